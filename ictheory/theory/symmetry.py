"""Random operators S for Assumption 3.5, by class. They are matrix-free, so any space will do."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..points import Points
from ..space import Space
from ..weights import FieldMap

CLASSES = ("invertible", "unitary", "unitary and commuting with Δ")
"""Each class contains the next."""

CONDITION = 4.0
"""No S that is drawn has a larger condition number."""


class Change(NamedTuple):
    """S* and S⁻¹, on float64 CPU fields. The adjoint is that of the space's inner product."""

    adjoint: FieldMap
    inverse: FieldMap


def classes(grid: Space) -> tuple[str, ...]:
    """Those of `CLASSES` that have a meaning on this space."""
    return CLASSES[:2] if isinstance(grid, Points) else CLASSES


def mode_levels(grid: Space) -> Tensor:
    """Each mode's squared frequency. Bare points have no smoother or rougher modes: all are 0."""
    if isinstance(grid, Points):
        return torch.zeros(grid.shape, dtype=torch.float64)
    return grid.frequencies().square().sum(0)


def random_change(kind: str, grid: Space, seed: int) -> Change:
    if kind not in classes(grid):
        raise ValueError(f"No S on {grid} is {kind}. Choose from {classes(grid)}.")
    rng = np.random.default_rng(seed)
    if kind == "invertible":
        # S* = A D B and S⁻¹ = A D⁻¹ B, for unitary A and B and positive diagonal D.
        outer, inner = _unitary(grid, rng), _unitary(grid, rng)
        gain = torch.from_numpy(CONDITION ** rng.uniform(-0.5, 0.5, grid.shape))
        return Change(lambda f: outer(gain * inner(f)), lambda f: outer(inner(f) / gain))
    unitary = {CLASSES[1]: _unitary, CLASSES[2]: _commuting_unitary}[kind](grid, rng)
    return Change(unitary, unitary)


def eigenspaces(grid: Space) -> list[Tensor]:
    """The flat indices of the modes of each level, from the lowest up."""
    levels, order = mode_levels(grid).flatten().sort(stable=True)
    return list(torch.split(order, levels.unique_consecutive(return_counts=True)[1].tolist()))


def _unitary(grid: Space, rng: np.random.Generator) -> FieldMap:
    """A signed shuffle of the weighed values, and then a few reflections."""
    order = torch.from_numpy(rng.permutation(grid.size))
    signs = torch.from_numpy(rng.choice([-1.0, 1.0], grid.size))
    signs[0] = 1  # On one value, a sign would undo the reflection.
    normals = torch.from_numpy(
        np.linalg.qr(rng.standard_normal((grid.size, min(8, (grid.size + 1) // 2))))[0]
    )

    def apply(fields: Tensor) -> Tensor:
        rows = grid.flatten(grid.weighed(fields))[..., order] * signs
        return grid.unweighed(grid.unflatten(rows - 2 * rows @ normals @ normals.T))

    return apply


def _commuting_unitary(grid: Space, rng: np.random.Generator) -> FieldMap:
    """A random rotation within each eigenspace of Δ."""
    spaces = eigenspaces(grid)
    rotations = [
        torch.from_numpy(np.linalg.qr(rng.standard_normal((len(s), len(s))))[0]) for s in spaces
    ]
    # QR leaves a lone mode as it is, and a line between walls has no others. The first signs are
    # fixed, so that S is neither ±I nor a mirror.
    signs = [-1.0, 1.0, 1.0, *rng.choice([-1.0, 1.0], len(spaces)).tolist()]

    def apply(fields: Tensor) -> Tensor:
        modes = grid.flatten(grid.analyse(fields))
        for space, rotation, sign in zip(spaces, rotations, signs, strict=False):
            modes[..., space] = sign * modes[..., space] @ rotation
        return grid.synthesise(grid.unflatten(modes))

    return apply
