"""The spaces that fields may lie in, and the choice among them.

The outputs' space is the basis of k_y, which sways descent and cancels in the BLUP, also with the
ridge, since that is added to K_x. The inputs' space matters only to the gradient RBF.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple, cast

import numpy as np

from ..box import Boundary, Box
from ..harness.tolerance import rounding
from ..points import Points
from ..space import Space
from ..torus import Torus
from ._depth import AS_GOOD
from ._errors import norms
from ._settings import PredictionSettings
from .data import ROUGH, SPACES, Array, PredictionTask, roughness

SEAM_RATIO = 1.5


class OpenSpaces(NamedTuple):
    """The names of the spaces to try, the default first, and why it is these."""

    names: list[str]
    reason: str


def space_named(name: str, like: Space) -> Space:
    if name == "points":
        return Points(like.points[0], channels=like.channels)
    if name == "torus":
        return Torus(*like.points, channels=like.channels)
    return Box(*like.points, boundary=cast(Boundary, name), channels=like.channels)


def input_spaces(task: PredictionTask, settings: PredictionSettings) -> OpenSpaces:
    layout, gradient = task.outputs.layout, settings.kx == "gradient-rbf"
    if task.input_mesh:
        return OpenSpaces(["points"], task.input_mesh.reason)
    if fixed := layout.input_space or layout.space:
        return OpenSpaces([fixed], "that was asked for")
    if not gradient and not layout.trust_grid and _is_vector(task.tuning.f, task.input_grid):
        return OpenSpaces(["points"], "their neighbouring values are unrelated")
    if (gradient or not settings.kx) and has_seam(task.tuning.f, task.input_grid):
        return OpenSpaces(["torus", "dirichlet", "neumann"], "they look non-periodic")
    return OpenSpaces(["torus"], "they show no seam")


def output_spaces(task: PredictionTask, u: Array, settings: PredictionSettings) -> OpenSpaces:
    """`u` holds the context's outputs as they are fitted."""
    if task.mesh:
        return OpenSpaces(["points"], task.mesh.reason)
    if fixed := task.outputs.layout.space:
        return OpenSpaces([fixed], "that was asked for")
    boxes = ["dirichlet", "neumann"] * has_seam(u, task.grid)
    if not (settings.smooths or task.outputs.layout.trust_grid) and _is_vector(u, task.grid):
        return OpenSpaces(["points", "torus", *boxes], "neighbouring output values are unrelated")
    look = "look non-periodic" if boxes else "show no seam where opposite edges meet"
    return OpenSpaces(["torus", *boxes], f"the outputs {look}")


def preferred(errors: Mapping[str, float]) -> str:
    """The space of least error. The first wins a tie, as when all have reached the BLUP."""
    first, best = next(iter(errors)), min(errors, key=errors.__getitem__)
    gains = AS_GOOD * errors[best] + math.sqrt(rounding(1)) < errors[first]
    return best if gains else first


def explain(spaces: OpenSpaces, errors: Mapping[str, float], measure: str) -> str:
    """The space that is preferred, and why. `measure` says what the errors are."""
    chosen = preferred(errors)
    if len(errors) == 1:
        return f"{SPACES[chosen]}, since {spaces.reason}."
    start = f"{SPACES[chosen]}. {spaces.reason.capitalize()}"
    if math.isnan(errors[chosen]):
        return f"{start}, but there are too few pairs to compare spaces."
    figures = ", ".join(f"{error:.4g} on {SPACES[name]}" for name, error in errors.items())
    tie = f" No other space gains {AS_GOOD - 1:.1%}." * (chosen == spaces.names[0])
    return f"{start}, and {measure} is {figures}.{tie}"


def refuse_grid_kernels(task: PredictionTask, settings: PredictionSettings) -> None:
    for asked, mesh, what, remedy in (
        (
            settings.kx == "gradient-rbf",
            task.input_mesh,
            "--kx gradient-rbf",
            "Choose another --kx",
        ),
        (settings.smooths, task.mesh, "A k_y that smooths", "Leave out --ky and --ky-sigma"),
    ):
        if asked and mesh:
            raise ValueError(
                f"{what} needs a regular grid, and the fields lie on points, since {mesh.reason}. "
                f"{remedy}."
            )


def _is_vector(windows: Array, grid: Space) -> bool:
    """Whether fields with one axis vary as if their entries came in no order."""
    return len(grid.points) == 1 and roughness(windows - windows.mean((0, 1)), -1) > ROUGH


def has_seam(stack: Array, grid: Space) -> bool:
    """Whether, on some axis, first or second differences are largest by far across the edge."""
    floor = rounding(stack.size * np.abs(stack).max())
    for axis in grid.point_axes:
        change = np.moveaxis(stack, axis, 0).reshape(stack.shape[axis], -1)
        for order in (1, 2):
            change = np.roll(change, -1, 0) - change
            sizes = norms(change)
            inside, across = sizes[:-order], sizes[-order:]
            if len(inside) and across.max() > SEAM_RATIO * inside.max() + floor:
                return True
    return False
