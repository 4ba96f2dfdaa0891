"""Random operators S for Assumption 3.5, by class. They are matrix-free, so any grid will do."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..torus import Torus
from ..weights import FieldMap

CLASSES = ("invertible", "unitary", "unitary and commuting with Δ")
"""Each class contains the next."""

CONDITION = 4.0
"""No S that is drawn has a larger condition number."""


class Change(NamedTuple):
    """S* and S⁻¹, on float64 CPU fields."""

    adjoint: FieldMap
    inverse: FieldMap


def random_change(kind: str, grid: Torus, seed: int) -> Change:
    rng = np.random.default_rng(seed)
    if kind == "invertible":
        # S* = A D B and S⁻¹ = A D⁻¹ B, for unitary A and B and positive diagonal D.
        outer, inner = _unitary(grid, rng), _unitary(grid, rng)
        gain = torch.from_numpy(CONDITION ** rng.uniform(-0.5, 0.5, grid.shape))
        return Change(lambda f: outer(gain * inner(f)), lambda f: outer(inner(f) / gain))
    unitary = {CLASSES[1]: _unitary, CLASSES[2]: _commuting_unitary}[kind](grid, rng)
    return Change(unitary, unitary)


def _unitary(grid: Torus, rng: np.random.Generator) -> FieldMap:
    """A signed shuffle of the points, and then a few reflections."""
    order = torch.from_numpy(rng.permutation(grid.size))
    signs = torch.from_numpy(rng.choice([-1.0, 1.0], grid.size))
    normals = torch.from_numpy(
        np.linalg.qr(rng.standard_normal((grid.size, min(8, (grid.size + 1) // 2))))[0]
    )

    def apply(fields: Tensor) -> Tensor:
        rows = grid.flatten(fields)[..., order] * signs
        return grid.unflatten(rows - 2 * rows @ normals @ normals.T)

    return apply


def _commuting_unitary(grid: Torus, rng: np.random.Generator) -> FieldMap:
    """A random rotation within each eigenspace of Δ."""
    levels = grid.frequencies().square().sum(0).flatten()
    spaces = [(levels == level).nonzero()[:, 0] for level in levels.unique()]
    rotations = [
        torch.from_numpy(np.linalg.qr(rng.standard_normal((len(s), len(s))))[0]) for s in spaces
    ]

    def apply(fields: Tensor) -> Tensor:
        modes = grid.flatten(grid.hartley(fields))
        for space, rotation in zip(spaces, rotations, strict=True):
            modes[..., space] = modes[..., space] @ rotation
        return grid.hartley(grid.unflatten(modes))

    return apply
