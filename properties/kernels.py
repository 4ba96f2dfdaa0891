"""The kernels of a drawn case that the package does not have."""

from dataclasses import dataclass
from functools import cached_property

import torch

import ictheory as ict

from .formulas import DIRICHLET, POINTS, weights


@dataclass(frozen=True)
class Diagonal:
    """A k_y for bare points, whose symbol falls from 1 along the points."""

    sigma: float

    def __call__(self, grid):
        return 1 / (1 + (self.sigma * torch.arange(*grid.points).double().expand(grid.shape)) ** 2)


def name_on(space, ky):
    """Points have no Δ, so there two other kernels stand in for the paper's."""
    return {"Gaussian": "Identity", "Laplace": "Diagonal"}.get(ky, ky) if space == POINTS else ky


def output_kernel(ky, sigma, space):
    if space == POINTS:
        return ict.ky.Identity() if name_on(space, ky) == "Identity" else Diagonal(3 * sigma)
    # Every mode of a Dirichlet box is damped, and a wider k_y would need steps that overflow.
    return getattr(ict.ky, ky)(min(sigma, 1 / 3) if space == DIRICHLET else sigma)


class Modulated(ict.ModulatedKernel):
    """It keeps the matrix of these inputs, whose blocks a check and the reference ask for often."""

    def __init__(self, base, gain, inputs):
        super().__init__(base, gain)
        self.inputs = inputs.double()

    def apply(self, query, key, value):
        return self.mixed(super().apply(query, key, self.mixed(value)))

    def mixed(self, fields):
        """On points k_y is diagonal, and a kernel that mixed none could not feel their weights."""
        if not isinstance(self.grid, ict.Points):
            return fields
        shares = torch.from_numpy(weights(self.grid.points, POINTS)).to(fields)
        return fields - (shares * fields).mean(-1, keepdim=True) / 4

    @cached_property
    def blocks(self):
        return (
            super().matrix(self.inputs, self.inputs).reshape([len(self.inputs), self.grid.size] * 2)
        )

    def matrix(self, f, g):
        if f.is_cpu and f.dtype == torch.float64:
            i, j = ((x[:, None] == self.inputs).flatten(2).all(2).max(1) for x in (f, g))
            if i.values.all() and j.values.all():
                return self.blocks[i.indices][:, :, j.indices].flatten(2).flatten(0, 1)
        return super().matrix(f, g)
