"""What the experiments share: §5.1's windows, and the check of Thm 3.1."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import product
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from .. import kx, sampling
from ..harness.checks import Check
from ..harness.evidence import Evidence
from ..harness.user_code import Array
from ..kernels import SeparableKernel
from ..space import Space
from ..theory.descent import Gap
from ._trials import Numbers, TrialSettings

STEP = 0.01


@dataclass(frozen=True, kw_only=True)
class Sizes(TrialSettings):
    """Table 1's grid, depth and context."""

    size: int = 64
    layers: int = 250
    pairs: int = 25


class Window(NamedTuple):
    """A context, one query and its true output. Batch axes come first."""

    f: Tensor
    u: Tensor
    query: Tensor
    target: Tensor


def split(grid: Space, f: Tensor, u: Tensor) -> Window:
    """The last pair becomes the query and its target."""
    axis = grid.stack_axis
    (f, query), (u, target) = (stack.split([f.shape[axis] - 1, 1], axis) for stack in (f, u))
    return Window(f, u, query, target)


def operator_window(
    data: SeparableKernel, pairs: int, bases: int, generator: torch.Generator
) -> Window:
    """A window of one of §5.1's random operators."""
    operator = sampling.random_operator(data, seed=generator, bases=bases)
    f = sampling.random_fields(data.grid, pairs + 1, seed=generator)
    return split(data.grid, f, operator(f))


def square_error(grid: Space, prediction: Tensor, target: Tensor) -> Tensor:
    """‖prediction - target‖², averaged over the queries of a window."""
    error = prediction - target
    return grid.inner(error, error).mean(-1)


def descent_check(claim: str, trials: Mapping[str, Numbers]) -> Check:
    """Judge the rows of `descent_gap` that trials have kept."""

    def body(evidence: Evidence) -> None:
        for (data, trial), model in product(trials.items(), kx.PAPER):
            for draw, gap in enumerate(trial[f"descent {model}"]):
                Gap(*gap).judge(evidence, {"data": data, "model": model, "draw": draw})

    name = "The transformer's last layer equals the reference's gradient descent (Thm 3.1)."
    return Check(claim, "support", "numerical", name, body)


def log_spaced(layers: int) -> Array:
    """The layers that a plot on a logarithmic axis shows."""
    return np.unique(np.geomspace(1, layers, 16).round().astype(int))
