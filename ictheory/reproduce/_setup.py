"""What the experiments share: §5.1's kernels and windows, and the check of Thm 3.1."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from .. import kx, ky, reference, sampling
from ..harness import tolerance
from ..harness.checks import Check
from ..harness.evidence import Evidence
from ..kernels import SeparableKernel
from ..theory.descent import window_bound
from ..torus import Torus
from ._trials import Array, Numbers, Settings

STEP = 0.01

PAIRS: dict[str, tuple[kx.InputKernel, ky.OutputKernel]] = {
    "linear": (kx.Linear(), ky.Gaussian()),
    "laplacian": (kx.Laplacian(), ky.Gaussian()),
    "gradient-rbf": (kx.GradientRBF(), ky.Laplace()),
    "energy": (kx.Energy(), ky.Laplace()),
}
"""Appendix I's four (k_x, k_y), by the name of k_x."""


@dataclass(frozen=True, kw_only=True)
class Sizes(Settings):
    """Table 1's grid, depth and context."""

    size: int = 64
    layers: int = 250
    pairs: int = 25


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


def descent_gap(
    attention: SeparableKernel, window: Window, step: float, layers: int, prediction: Tensor
) -> tuple[float, float, float]:
    """Thm 3.1 on one window: the distance from the reference, its bound, and the answer's size."""
    expected = reference.iterate(attention, *window[:3], step, layers)
    bound = window_bound(attention, *window[:3], [step] * layers)
    return tolerance.distance(prediction, expected), bound, tolerance.norm(expected)


def descent_check(claim: str, trials: Mapping[str, Numbers]) -> Check:
    """Judge the rows of `descent_gap` that trials have kept."""

    def body(evidence: Evidence) -> None:
        for (data, trial), model in product(trials.items(), PAIRS):
            for draw, (error, bound, size) in enumerate(trial[f"descent {model}"]):
                case = {"data": data, "model": model, "draw": draw}
                evidence.accept(error, bound, size=size, case=case)

    name = "The transformer's last layer equals the reference's gradient descent (Thm 3.1)."
    return Check(claim, "support", "numerical", name, body)


def log_spaced(layers: int) -> Array:
    """The layers that a plot on a logarithmic axis shows."""
    return np.unique(np.geomspace(1, layers, 16).round().astype(int))
