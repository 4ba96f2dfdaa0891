"""The system K̂α = Û of one window's inputs, and its answers for any outputs, ridge or depth."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import ArrayLike

from .. import _validate
from .._placement import on_cpu
from ..kernels import OperatorKernel
from ..space import Space
from ._factor import Factor, Floats

Fields = ArrayLike | torch.Tensor


class Blocks(NamedTuple):
    """c independent systems K̂ = scale · gram and νᵀ = scale · cross, for k columns of data."""

    factor: Factor  # of gram (c, n, n)
    cross: Floats  # (c, q, n)
    scale: Floats  # (c, 1, k)
    modes: slice = slice(None)


BlockSolver = Callable[[Blocks, Floats], Floats]
"""From blocks and their data (c, n, k) to answers (layers, c, q, k)."""


class System(ABC):
    """A subclass says how K̂ splits into blocks. The answers are those of `reference`."""

    def __init__(self, kernel: OperatorKernel, f: torch.Tensor, query: torch.Tensor) -> None:
        self.kernel, self.grid, self.f, self.query = kernel, kernel.grid, f, query

    @abstractmethod
    def blocks(self, *, half: bool = False) -> Iterator[Blocks]:
        """The blocks of every mode or, with `half`, of those that `grid.half` keeps."""

    @abstractmethod
    def _by_block(self, u: Floats, solver: BlockSolver) -> Floats: ...

    @abstractmethod
    def _trace(self, single: torch.Tensor) -> float:
        """Of κ(f, f), for a stack of one input."""

    def solve(self, u: Fields, solver: BlockSolver) -> Floats:
        """The solver's answers as fields, (layers, q, *shape)."""
        data = one_stack(self.grid, "u", u).numpy()
        if len(data) != len(self.f):
            raise ValueError(
                f"f and u must hold as many fields; got {len(self.f)} and {len(data)}."
            )
        return self._by_block(data, solver)

    def iterate(self, u: Fields, step: float, depth: ArrayLike) -> Floats:
        _validate.positive("step", step)
        depths = np.asarray(depth, dtype=float)
        if not depths.size or not all(m >= 0 and m.is_integer() for m in depths.flat):
            raise ValueError(
                f"depth must be a whole number of 0 or more, or a list of them; got {depth!r}."
            )

        def filtered(blocks: Blocks, data: Floats) -> Floats:
            (values, vectors), level = blocks.factor.eigen, blocks.factor.level
            cross, rotated = blocks.cross @ vectors, vectors.mT @ data
            # In K̂'s null space, depth would magnify without limit what is only rounding error.
            cross[(np.abs(values.mT) <= level) & (np.abs(cross) <= level)] = 0
            gains = (blocks.factor.gains(step, m, blocks.scale) for m in depths.flat)
            return np.stack([cross @ (gain * rotated) for gain in gains])

        return self.solve(u, filtered).reshape(*depths.shape, len(self.query), *self.grid.shape)

    def blup(self, u: Fields, ridge: float = 0.0) -> Floats:
        _require_ridge(ridge)

        def weigh(blocks: Blocks, data: Floats) -> Floats:
            inverses, vectors = blocks.factor.inverses(ridge, blocks.scale), blocks.factor.eigen[1]
            cross = blocks.cross @ vectors
            if inverses.shape[2] == 1:  # All columns share their weights, which is cheaper.
                return np.stack([(cross * inverses.mT) @ vectors.mT @ data])
            return np.stack([cross @ (inverses * (vectors.mT @ data))])

        return np.asarray(self.solve(u, weigh)[0])

    @on_cpu
    def posterior_variance(self, ridge: float = 0.0) -> Floats:
        _require_ridge(ridge)
        variance = np.array([self._trace(single) for single in self.query[:, None]])
        for factor, cross, scale, _ in self.blocks():
            over_modes = np.einsum("cnk,cjk->cnj", factor.inverses(ridge, scale), scale)
            explained = (cross @ factor.eigen[1]) ** 2 @ over_modes
            variance -= explained.sum(0).reshape(len(variance), -1).sum(1)
        # The difference of two nearly equal traces can round below zero.
        return np.asarray(np.maximum(variance, 0))

    def spectrum(self) -> Floats:
        return np.sort(np.concatenate([b.factor.eigen[0] * b.scale for b in self.blocks()], None))

    def max_step(self) -> float:
        largest = float(self.spectrum()[-1])
        return 2 / largest if largest > 0 else math.inf


def in_float64(name: str, fields: Fields) -> torch.Tensor:
    array = fields.detach().cpu().numpy() if torch.is_tensor(fields) else np.asarray(fields)
    if array.dtype.kind not in "biuf":
        raise TypeError(f"{name} must hold real numbers, not {array.dtype}.")
    return torch.from_numpy(np.array(array, dtype=float, order="C"))


def one_stack(grid: Space, name: str, fields: Fields) -> torch.Tensor:
    _validate.fields(grid, name, stack := in_float64(name, fields))
    if stack.ndim != len(grid.shape) + 1:
        raise ValueError(
            f"This function takes one window, but {name} has shape {tuple(stack.shape)} on "
            f"{grid}. Loop over the batch axes."
        )
    return stack


def _require_ridge(ridge: float) -> None:
    if not 0 <= ridge < math.inf:
        raise ValueError(f"ridge is a variance: a finite number of 0 or more; got {ridge}.")
