"""The block Gram operator of one window, split into independent blocks."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal, get_args

import numpy as np
import scipy.fft
import torch
from numpy.typing import ArrayLike, NDArray

from .. import _validate
from .._rank import rounding_level
from ..kernels import OperatorKernel, SeparableKernel, input_grid_of, separable_terms
from ..ky import Gaussian
from ..torus import Torus

Array = NDArray[Any]
Fields = ArrayLike | torch.Tensor
Method = Literal["auto", "modes", "dense"]

CHUNK_ENTRIES = 2**22
HALF_DIGITS = np.sqrt(np.finfo(float).eps)
"""A defect this large is no rounding error, however κ is evaluated."""


@dataclass
class Blocks:
    """c independent systems K̂ = scale · gram and νᵀ = scale · cross, each for k columns of data.

    The scale holds k_y's symbol, so that rank is judged mode by mode and the BLUP can cancel it.
    """

    gram: Array  # (c, n, n)
    cross: Array  # (c, q, n)
    scale: Array  # (c, 1, k)
    modes: slice

    def eigen(self) -> tuple[Array, Array]:
        """Eigenvalues (c, n, 1) and eigenvectors (c, n, n) of `gram`."""
        size = np.abs(self.gram).max((1, 2), keepdims=True)
        if (np.abs(self.gram - self.gram.mT) > HALF_DIGITS * size).any():
            raise ValueError("The kernel is not Hermitian: κ(f, g) must be the adjoint of κ(g, f).")
        values, vectors = np.linalg.eigh(self.gram)
        return values[..., None], vectors

    def pseudo_inverse(self, ridge: float) -> tuple[Array, Array]:
        """Like `eigen`, for scale · (K̂ + ridge)⁺. With a ridge, its eigenvalues are (c, n, k)."""
        values, vectors = self.eigen()
        largest = np.abs(values).max(1, keepdims=True)
        negative_symbol = self.scale.min() < -HALF_DIGITS * self.scale.max()
        if negative_symbol or (values < -HALF_DIGITS * largest).any():
            raise ValueError(
                "The kernel is not positive on these inputs, so it is no covariance and has no "
                "BLUP. reference.spectrum(kernel, f) shows the negative eigenvalues."
            )
        level = rounding_level(values, axis=1)
        if ridge:
            # Where k_y is zero this is infinite: the data are all noise, and get no weight.
            with np.errstate(divide="ignore", over="ignore"):
                values = values + ridge / np.abs(self.scale)
        rank = np.abs(values) > level
        return np.divide(1, values, out=np.zeros_like(values), where=rank), vectors


class Window:
    """A kernel evaluated on the inputs f and the queries."""

    def __init__(self, kernel: OperatorKernel, f: Fields, query: Fields, method: Method) -> None:
        require_kernel(kernel)
        if method not in get_args(Method):
            raise ValueError(f"method must be one of {get_args(Method)}; got {method!r}.")
        self.kernel, self.grid, self.input_grid = kernel, kernel.grid, input_grid_of(kernel)
        self.f = _one_stack(self.input_grid, "f", f)
        self.query = _one_stack(self.input_grid, "query", query)
        self.terms = [] if method == "dense" else separable_terms(kernel)
        self.shared = method == "auto" and len(self.terms) == 1
        if method == "modes" and not self.terms:
            raise ValueError(
                "Only a sum of separable kernels splits into modes. Use method='dense'."
            )

    def blocks(self, *, half: bool = False) -> Iterator[Blocks]:
        """The blocks of every mode or, with `half`, of those that `rfftn` keeps."""
        if not self.terms:
            gram, cross = (
                _array(self.kernel.matrix(rows, self.f)) for rows in (self.f, self.query)
            )
            yield Blocks(gram[None], cross[None], np.ones((1, 1, 1)), slice(None))
            return
        grams = np.stack([_array(term.weights(self.f, self.f)) for term in self.terms])
        crosses = np.stack([_array(term.weights(self.query, self.f)) for term in self.terms])

        def stacked(symbols: Iterable[torch.Tensor]) -> Array:
            return np.stack([(self.grid.half(s) if half else s).numpy().ravel() for s in symbols])

        symbols = stacked(term.symbol for term in self.terms)
        if self.shared:
            yield Blocks(grams, crosses, symbols[None], slice(None))
            return
        # Logarithms keep each term's share of a mode where the symbols themselves underflow.
        logs, peak = stacked(map(_log_symbol, self.terms)), np.abs(symbols).max(0)
        shares = np.copysign(np.exp(logs - logs.max(0)), symbols)
        chunk = max(1, CHUNK_ENTRIES // (grams[0].size + crosses[0].size))
        for start in range(0, len(peak), chunk):
            modes = slice(start, start + chunk)
            gram, cross = (np.tensordot(shares[:, modes].T, part, 1) for part in (grams, crosses))
            yield Blocks(gram, cross, peak[modes, None, None], modes)

    def prior_variance(self) -> Array:
        """The trace of κ(query, query), for each query."""
        singles = self.query[:, None]
        if not self.terms:
            return np.array([_array(self.kernel.matrix(one, one)).trace() for one in singles])
        traces = [
            [_array(t.weights(one, one)).item() * t.symbol.sum().item() for one in singles]
            for t in self.terms
        ]
        return np.asarray(np.sum(traces, 0))

    def solve(self, u: Fields, solver: Callable[[Blocks, Array], Array]) -> Array:
        """Run `solver(blocks, data (c, n, k)) -> (layers, c, q, k)`; give (layers, q, *shape)."""
        outputs = _one_stack(self.grid, "u", u)
        _validate.window(self.input_grid, self.grid, self.f, outputs, self.query)
        data, axes = outputs.numpy(), self.grid.point_axes
        if not self.terms:
            answer = solver(next(self.blocks()), data.reshape(1, -1, 1))
            return answer.reshape(len(answer), len(self.query), *self.grid.shape)
        transformed = scipy.fft.rfftn(data, axes=axes)
        columns = transformed.reshape(len(data), -1)
        # The blocks are real, so real and imaginary parts are solved as separate columns.
        parts = np.stack([columns.real, columns.imag])
        if self.shared:
            answer = solver(next(self.blocks(half=True)), parts).swapaxes(0, 1)
        else:
            chunks = [solver(b, parts.T[b.modes]) for b in self.blocks(half=True)]
            answer = np.concatenate(chunks, 1).transpose(3, 0, 2, 1)
        modes = (answer[0] + 1j * answer[1]).reshape(*answer.shape[1:3], *transformed.shape[1:])
        return np.asarray(scipy.fft.irfftn(modes, self.grid.points, axes=axes))


def require_kernel(kernel: object) -> None:
    if not isinstance(kernel, OperatorKernel):
        raise TypeError(f"The reference needs an OperatorKernel; got {type(kernel).__name__}.")


def in_float64(name: str, fields: Fields) -> torch.Tensor:
    array = fields.detach().cpu().numpy() if torch.is_tensor(fields) else np.asarray(fields)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold real numbers, not {array.dtype}.")
    return torch.from_numpy(np.array(array, dtype=float, order="C"))


def _one_stack(grid: Torus, name: str, fields: Fields) -> torch.Tensor:
    _validate.fields(grid, name, stack := in_float64(name, fields))
    if stack.ndim != len(grid.shape) + 1:
        raise ValueError(
            f"This function takes one window, but {name} has shape {tuple(stack.shape)} on "
            f"{grid}. Loop over the batch axes."
        )
    return stack


def _log_symbol(term: SeparableKernel) -> torch.Tensor:
    if type(term.ky) is Gaussian:
        return term.ky._log_symbol(term.grid)
    return term.symbol.abs().log().nan_to_num()


def _array(table: torch.Tensor) -> Array:
    if not table.isfinite().all():
        raise ValueError("The kernel gave NaN or infinite values on these inputs. Rescale them.")
    return table.detach().double().numpy()
