"""One window's context, and the reference's factor of K_x, from which every answer follows."""

import math
from functools import cache, cached_property

import numpy as np
import torch
from torch import Tensor

from .._pairs import FieldPairs
from ..kx import _BuiltIn
from ..reference import Factor
from ..space import Space
from ._errors import norms
from .data import Array

NEAR = 1 / 64
"""Below this share of ‖f‖² + ‖g‖², subtracting 2<f, g> would lose too many digits."""


class _QuickPairs(FieldPairs):
    """Distances from one matrix product. Only near pairs are subtracted point by point.

    With no f, these are the pairs of g with itself.
    """

    def _split(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        return super()._split(rows) if self.count else (rows, rows)

    def _distance(self, rows: Tensor) -> Tensor:
        f, g = (part.numpy() for part in self._split(rows))
        left, right = (part.numpy() for part in self._split(rows - rows[self.count :].mean(0)))
        sizes = np.add.outer(norms(left) ** 2, norms(right) ** 2)
        squares = sizes - 2 * (left @ right.T)
        for i, near in enumerate(squares < NEAR * sizes):
            if near.any():
                squares[i, near] = norms(g[near] - f[i]) ** 2
        return torch.from_numpy(np.sqrt(squares / self.grid.size)) * self.unit


class PairTables:
    """What the kernels measure on the pairs of two stacks, each table computed at most once."""

    def __init__(self, grid: Space, f: Array, g: Array) -> None:
        pairs = _QuickPairs(grid, torch.from_numpy(f[:0] if f is g else f), torch.from_numpy(g))
        self.inner, self.energy_gap = cache(pairs.inner), cache(pairs.energy_gap)
        self.distance = cache(pairs.distance)
        self.gradient_distance = cache(pairs.gradient_distance)

    def of(self, kx: _BuiltIn) -> Array:
        return kx._formula(self).numpy()


class DistinctPairs:
    """A window's distinct inputs `f`, their `counts`, and the mean output `u` of each, flattened.

    Merging repeats changes neither the BLUP nor descent. Left apart, a copy would predict its twin
    perfectly under every kernel. `scatter` is how far an input's outputs lie from their mean.
    """

    def __init__(self, f: Array, u: Array) -> None:
        seen: dict[bytes, int] = {}
        # Adding 0.0 makes -0.0 equal to 0.0 in its bytes.
        first = np.array([seen.setdefault((one + 0.0).tobytes(), i) for i, one in enumerate(f)])
        distinct, self.counts = np.unique(first, return_counts=True)
        self.f, self.u, self.scatter = f, u.reshape(len(u), -1), np.zeros(len(distinct))
        if len(distinct) < len(f):
            groups = [self.u[first == i] for i in distinct]
            self.f, self.u = f[distinct], np.stack([group.mean(0) for group in groups])
            self.scatter = np.sqrt([group.var(0).sum() for group in groups])


class RidgeFit:
    """Kernel ridge regression of the outputs `u` on inputs with this table of k_x.

    (K_x + ridge / counts)⁻¹ is basis · diag(1 / (values + ridge)) · basisᵀ.
    """

    def __init__(self, table: Array, counts: Array, u: Array) -> None:
        roots = np.sqrt(counts)[:, None]
        factor = Factor(roots * table * roots.T)  # Not kept, since it holds two n × n matrices.
        values, vectors = factor.eigen
        vectors *= roots
        self.values, self.basis = np.maximum(values[:, 0], 0), vectors
        self.u, self.counts = u, counts
        self.largest, self.level = float(self.values[-1]), factor.level.item()

    @cached_property
    def rotated(self) -> Array:
        return np.asarray(self.basis.T @ self.u)

    @cached_property
    def squares(self) -> Array:
        return np.asarray(self.basis**2)

    def inverses(self, ridge: float = 0.0) -> Array:
        """1 / (values + ridge), and 0 on the null space."""
        shifted = self.values + ridge
        return 1 / np.where(shifted > self.level, shifted, math.inf)

    def blup(self, cross: Array, ridge: float) -> Array:
        """The prediction at inputs whose table of k_x with the context is `cross`."""
        return np.asarray(cross @ self.basis * self.inverses(ridge) @ self.basis.T @ self.u)

    def residuals(self, ridge: float) -> Array:
        """u_i less the BLUP at f_i from all the pairs, for a ridge above 0."""
        shares = ridge / (self.values + ridge)
        return np.asarray(self.basis * shares @ self.rotated / self.counts[:, None])

    def leave_one_out(self, ridge: float) -> Array:
        """u_i less the BLUP at f_i from the other pairs: (K⁻¹U)_i / (K⁻¹)_ii, a row for each i.

        For a singular K this is the limit of a vanishing ridge, the minimum-norm BLUP: K⁻¹ becomes
        the projector on the null space where the other inputs span f_i, and K⁺ elsewhere.
        """
        if not self.largest:
            return self.u
        shifted = self.values + ridge
        weights, null = shifted[-1] / np.maximum(shifted, self.level), shifted <= self.level
        if not null.any():
            misses = self.basis @ (weights[:, None] * self.rotated)
            return np.asarray(misses / (self.squares @ weights)[:, None])
        spanned = self.squares @ (weights * null) > self.squares @ (weights * ~null)
        rows = self.basis * weights * (null == spanned[:, None])
        return np.asarray(rows @ self.rotated / np.vecdot(rows, self.basis)[:, None])
