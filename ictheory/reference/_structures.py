"""How K̂ splits into independent blocks: one class for each structure, and the choice of one."""

from collections.abc import Iterable, Iterator
from typing import Literal, get_args

import numpy as np
import torch
from torch import Tensor

from .._modules import placed
from .._placement import on_cpu
from ..kernels import OperatorKernel, SeparableKernel, input_grid_of, separable_terms
from ..ky import Gaussian
from ._bases import from_modes, to_modes
from ._factor import Factor, Floats
from ._system import Blocks, BlockSolver, Fields, System, one_stack

Splitting = Literal["auto", "modes", "dense"]

CHUNK_ENTRIES = 2**22


@on_cpu
def system_of(
    kernel: OperatorKernel, f: Fields, query: Fields | None, method: Splitting = "auto"
) -> System:
    """The kernel, evaluated on these inputs. With no query, the first input stands in."""
    require_kernel(kernel)
    if method not in get_args(Splitting):
        raise ValueError(f"method must be one of {get_args(Splitting)}; got {method!r}.")
    terms = 0 if method == "dense" else len(separable_terms(kernel))
    if method == "modes" and not terms:
        raise ValueError("Only a sum of separable kernels splits into modes. Use method='dense'.")
    structure = Whole if not terms else ByMode if terms > 1 or method == "modes" else Kronecker
    f = one_stack(input_grid_of(kernel), "f", f)
    query = f[:1] if query is None else one_stack(input_grid_of(kernel), "query", query)
    return structure(placed(kernel), f, query)


class Whole(System):
    """Any kernel: K̂ is one block, on the weighed values."""

    def __init__(self, kernel: OperatorKernel, f: Tensor, query: Tensor) -> None:
        super().__init__(kernel, f, query)
        gram, cross = (_array(kernel.matrix(rows, f))[None] for rows in (f, query))
        self.block = Blocks(Factor(gram), cross, np.ones((1, 1, 1)))

    def blocks(self, *, half: bool = False) -> Iterator[Blocks]:
        yield self.block

    def _by_block(self, u: Floats, solver: BlockSolver) -> Floats:
        roots = self.grid.weighed(
            torch.ones(self.grid.shape, dtype=torch.float64, device="cpu")
        ).numpy()
        answers = solver(self.block, (u * roots).reshape(1, -1, 1))
        return np.asarray(answers.reshape(-1, len(self.query), *u.shape[1:]) / roots)

    def _trace(self, single: Tensor) -> float:
        return float(_array(self.kernel.matrix(single, single)).trace())


class ByMode(System):
    """A sum of separable kernels: each mode has a block. They are too many to keep."""

    def __init__(self, kernel: OperatorKernel, f: Tensor, query: Tensor) -> None:
        super().__init__(kernel, f, query)
        self.terms = separable_terms(kernel)
        self.grams, self.crosses = (
            np.stack([_array(term.weights(rows, f)) for term in self.terms]) for rows in (f, query)
        )

    def blocks(self, *, half: bool = False) -> Iterator[Blocks]:
        symbols = self._stacked((term.symbol for term in self.terms), half)
        # Logarithms keep each term's share of a mode where the symbols themselves underflow.
        logs, peak = self._stacked(map(_log_symbol, self.terms), half), np.abs(symbols).max(0)
        shares = np.copysign(np.exp(logs - logs.max(0)), symbols).T
        chunk = max(1, CHUNK_ENTRIES // (self.grams[0].size + self.crosses[0].size))
        for start in range(0, len(peak), chunk):
            modes = slice(start, start + chunk)
            gram, cross = (np.tensordot(shares[modes], t, 1) for t in (self.grams, self.crosses))
            yield Blocks(Factor(gram), cross, peak[modes, None, None], modes)

    def _by_block(self, u: Floats, solver: BlockSolver) -> Floats:
        # The blocks are real, so real and imaginary parts are solved as separate columns.
        parts = to_modes(self.grid, u)
        answers = self._by_mode(parts.reshape(*parts.shape[:2], -1), solver)
        return from_modes(self.grid, answers.reshape(*answers.shape[:3], *parts.shape[2:]))

    def _by_mode(self, parts: Floats, solver: BlockSolver) -> Floats:
        """From (parts, n, modes) to (parts, layers, q, modes)."""
        chunks = [solver(blocks, parts.T[blocks.modes]) for blocks in self.blocks(half=True)]
        return np.concatenate(chunks, 1).transpose(3, 0, 2, 1)

    def _trace(self, single: Tensor) -> float:
        return sum(_array(t.weights(single, single) * t.symbol.sum()).item() for t in self.terms)

    def _stacked(self, symbols: Iterable[Tensor], half: bool) -> Floats:
        return np.stack([(self.grid.half(s) if half else s).numpy().ravel() for s in symbols])


class Kronecker(ByMode):
    """One separable kernel: K̂ = K_x ⊗ k_y, so all modes share the factor of K_x."""

    def __init__(self, kernel: OperatorKernel, f: Tensor, query: Tensor) -> None:
        super().__init__(kernel, f, query)
        self.factor = Factor(self.grams)

    def blocks(self, *, half: bool = False) -> Iterator[Blocks]:
        yield Blocks(self.factor, self.crosses, self._stacked([self.terms[0].symbol], half)[None])

    def _by_mode(self, parts: Floats, solver: BlockSolver) -> Floats:
        return solver(next(self.blocks(half=True)), parts).swapaxes(0, 1)


def require_kernel(kernel: object) -> None:
    if not isinstance(kernel, OperatorKernel):
        raise TypeError(f"The reference needs an OperatorKernel; got {type(kernel).__name__}.")


@on_cpu
def _log_symbol(term: SeparableKernel) -> Tensor:
    if type(term.ky) is Gaussian:
        return term.ky._log_symbol(term.grid)
    return term.symbol.abs().log().nan_to_num()


def _array(table: Tensor) -> Floats:
    if not np.isfinite(array := table.detach().double().numpy()).all():
        raise ValueError("The kernel gave NaN or infinite values on these inputs. Rescale them.")
    return array
