"""What a failure shows of k_y, in the words that suit the outputs' space."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..box import Box
from ..harness.tolerance import distance, norm, rounding
from ..harness.user_code import Array
from ..points import Points
from ..torus import Torus
from ._model import Model
from ._spectrum import from_modes, to_modes

NEGATED = "a negated prediction. Return O_m query; the paper's slot holds minus that."
ALSO_NEGATED = f"\nA second cause: {NEGATED}"


def impulse(model: Model, f: Array, at: Sequence[int]) -> Array:
    """The response to one grid point, summed over any channels."""
    point = np.zeros(model.grid.points)
    point[tuple(at)] = 1
    point = np.broadcast_to(point, model.grid.shape)
    return np.asarray(model.block(f, f, point).reshape(-1, *model.grid.points).sum(0))


def shifted(model: Model, f: Array) -> Iterator[str]:
    """A stencil is read in the middle of the grid, where padding does not cut it."""
    if not isinstance(model.grid, Torus):  # Between walls, the response is lopsided by right.
        return
    points = model.grid.points
    axes, middle = tuple(range(len(points))), np.array(points) // 2
    stencil = np.roll(impulse(model, f, tuple(middle)), tuple(-middle), axes)
    moved = np.roll(impulse(model, f, tuple(middle - 1)), tuple(1 - middle), axes)
    symbol, slack = np.fft.fftn(stencil), norm(stencil) * rounding(1, model.dtype) ** 0.5
    if distance(stencil, moved) < norm(stencil) / 10 and np.abs(symbol.imag).max() > slack:
        # A negative mass would turn every phase by half a period.
        sign = -1 if stencil.sum() < 0 else 1
        firsts = [symbol[tuple(int(a == b and n > 1) for b in axes)] for a, n in enumerate(points)]
        cells = np.round(-np.angle(sign * np.array(firsts)) * points / (2 * np.pi), 2) + 0.0
        yield (
            f"a shifted stencil: k_y is off centre by {cells.tolist()} cells. For an FFT, centre "
            "it on index 0, not on (N - 1)/2, and use signed frequencies. For conv2d, use an odd "
            "size, centre it on its middle entry, and pad circularly and equally on both sides."
        ) + ALSO_NEGATED * (sign < 0)


def nyquist_part(model: Model, field: Array) -> Array:
    """Zero, except on a torus with an axis of even length."""
    if not isinstance(model.grid, Torus):
        return np.zeros_like(field)
    frequencies = np.moveaxis(model.grid.frequencies().abs().numpy(), 0, -1)
    nyquist = (2 * frequencies == model.grid.points).any(-1)
    return from_modes(model, nyquist * to_modes(model, field))


def not_positive(model: Model, field: Array) -> str:
    """For a field of negative energy under one block."""
    if isinstance(model.grid, Points):
        return "κ(f, f) is not positive: a truncated or indefinite k_y, or a negative k_x(f, f)."
    index = np.abs(to_modes(model, field)).argmax()
    mode = model.grid.frequencies().flatten(1)[:, index].int().tolist()
    faults = (
        ", a truncated stencil, or a function of the shortest torus distance. Sum it over "
        "periodic images, in float64."
        if isinstance(model.grid, Torus)
        else " or a truncated stencil."
    )
    return f"k_y is not positive, near frequency {mode}: a Mexican hat{faults}"


def another_ky(model: Model) -> str:
    if isinstance(model.grid, Points):
        return "another k_y, or other weights."
    if isinstance(model.grid, Box):
        return (
            "another k_y: its width, its walls, or modes that are not sampled at the centres of "
            "the cells. SciPy's dst and dct give those with type=2."
        )
    return "another k_y: its width, its frequencies or its periodic images."
