"""The transformer's error at every depth, from the reference's closed form of descent."""

import math
from collections.abc import Sequence

import numpy as np
import torch

from ..kernels import SeparableKernel
from ..reference import fitted_share
from ._context import RidgeFit
from ._errors import norms
from ._settings import MAX_LAYERS
from .data import Array

DEPTHS = sorted({int(m * 10**power) for power in range(12) for m in (1, 1.5, 2, 3, 5, 7, 10)})
"""Past 10¹² layers, descent would start to fit eigenvalues that are only rounding error."""

AS_GOOD = 1.001
"""An error within this factor of the least is as good, and fewer layers are then preferred."""

CHUNK_VALUES = 2**18


class DescentByDepth:
    """m steps fit the share 1 - (1 - step · λ)^m of the data along each eigenvector of K̂.

    K̂ = K_x ⊗ k_y, so λ is an eigenvalue of K_x times the symbol of k_y at one mode.
    """

    def __init__(self, kernel: SeparableKernel, step: float, depths: Sequence[int]) -> None:
        self.kernel, self.grid, self.step, self.depths = kernel, kernel.grid, step, depths
        symbol = kernel.symbol.numpy().ravel()
        # On a fine grid most modes never move, and many of the others share their symbol.
        self.moving = symbol * DEPTHS[-1] > np.finfo(float).eps * symbol.max()
        self.symbols, self.symbol_of = np.unique(symbol[self.moving], return_inverse=True)

    def modes(self, rows: Array) -> Array:
        """For each flattened field, the modes that move, and then the norm of the rest."""
        modes = self.grid.analyse(self.grid.unflatten(torch.from_numpy(rows))).flatten(1).numpy()
        return np.column_stack([modes.compress(self.moving, 1), norms(modes * ~self.moving)])

    def distances(self, fit: RidgeFit, u: Array, cross: Array, targets: Sequence[Array]) -> Array:
        """‖prediction - target‖, as (targets, depths, queries). Fields are given as `modes`."""
        data, parts = fit.basis.T @ u[:, :-1], []
        weights = cross @ fit.basis * fit.inverses()
        rates = self.step * np.outer(fit.values, self.symbols)
        for depths in _chunks(np.asarray(self.depths), rates.size):
            for shares in _chunks(fitted_share(rates, depths), sum(cross.shape) * data.shape[1]):
                path = weights @ (shares.take(self.symbol_of, 2) * data)
                misses = ((path - target[:, :-1], target[:, -1]) for target in targets)
                parts.append([np.sqrt(np.vecdot(miss, miss) + rest**2) for miss, rest in misses])
        return np.concatenate(parts, 1)


def _chunks(items: Array, values_of_each: int) -> list[Array]:
    count = math.ceil(len(items) * values_of_each / CHUNK_VALUES)
    return np.array_split(items, min(max(count, 1), len(items)))


def depth_needed(gaps: dict[int, float], tolerance: float) -> int | None:
    """The first depth from which the gap stays within the tolerance."""
    outside = max((depth for depth in DEPTHS if gaps[depth] > tolerance), default=0)
    return next((depth for depth in DEPTHS if depth > outside), None)


def best_depth(errors: dict[int, float]) -> int | None:
    """The first depth with the least error, of those that `--layers` runs."""
    depths = [depth for depth in DEPTHS if depth <= MAX_LAYERS]
    least = min(errors[depth] for depth in depths)
    return next((depth for depth in depths if errors[depth] <= AS_GOOD * least), None)
