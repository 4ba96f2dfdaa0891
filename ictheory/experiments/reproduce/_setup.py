"""The kernels and the context windows of §5.1."""

from typing import NamedTuple

import torch
from torch import Tensor

from ... import kx, ky, sampling
from ...kernels import SeparableKernel
from ...torus import Torus

STEP = 0.01

PAIRS = {
    "linear": (kx.Linear(), ky.Gaussian()),
    "laplacian": (kx.Laplacian(), ky.Gaussian()),
    "gradient-rbf": (kx.GradientRBF(), ky.Laplace()),
    "energy": (kx.Energy(), ky.Laplace()),
}
"""Appendix I's four (k_x, k_y), by the name of k_x."""


def kernel(name: str, grid: Torus, *, gaussian_ky: bool = False) -> SeparableKernel:
    on_inputs, on_outputs = PAIRS[name]
    return SeparableKernel(grid, on_inputs, ky.Gaussian() if gaussian_ky else on_outputs)


class Window(NamedTuple):
    """A context, one query and its true output. Batch axes come first."""

    f: Tensor
    u: Tensor
    query: Tensor
    target: Tensor


def split(grid: Torus, f: Tensor, u: Tensor) -> Window:
    """The last pair becomes the query and its target."""
    axis = grid.axes[0] - 1
    (f, query), (u, target) = (stack.split([f.shape[axis] - 1, 1], axis) for stack in (f, u))
    return Window(f, u, query, target)


def operator_window(
    data: SeparableKernel, pairs: int, bases: int, generator: torch.Generator
) -> Window:
    """A window of one of §5.1's random operators."""
    operator = sampling.random_operator(data, seed=generator, bases=bases)
    f = sampling.random_fields(data.grid, pairs + 1, seed=generator)
    return split(data.grid, f, operator(f))


def square_error(grid: Torus, prediction: Tensor, target: Tensor) -> Tensor:
    """‖prediction - target‖², averaged over the queries of a window."""
    error = prediction - target
    return grid.inner(error, error).mean(-1)
