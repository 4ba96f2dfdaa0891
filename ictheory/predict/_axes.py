"""Which axes of an array are samples, time and grid; and reading a part of it as float64."""

import math
from dataclasses import dataclass

import numpy as np

from ._files import Array, Stored

MAX_SAMPLES = 5000
MAX_VALUES = 2**26
MAX_MAGNITUDE = 1e50
"""The linear kernel's descent multiplies three such numbers, and its norms square them."""


@dataclass(frozen=True)
class Layout:
    """What the user says about the axes. `trust_grid` rules out channels and meshes."""

    sample_axis: int = 0
    time_axis: int | None = None
    stride: int = 1
    trust_grid: bool = False


class Stack:
    """A stored array with named axes. An axis of length 1 that has no role is dropped.

    A single field of the shape `like` needs no sample axis, and nor does a single 1D trajectory.
    """

    def __init__(self, stored: Stored, layout: Layout, like: tuple[int, ...] = ()) -> None:
        self.stored, self.stride = stored, layout.stride
        shape = stored.shape
        if not shape or 0 in shape:
            raise self.error("is empty, or a single number. Give a stack of fields.")
        self.time_axis = self._axis("--time-axis", layout.time_axis)
        self.sample_axis = self._axis("--sample-axis", layout.sample_axis)
        rest = [axis for axis, n in enumerate(shape) if n > 1 and axis != self.time_axis]
        if tuple(shape[axis] for axis in rest) == like or (
            self.time_axis is not None and len(shape) == 2
        ):
            self.sample_axis = None
        elif self.sample_axis == self.time_axis:
            raise self.error(
                f"cannot have both samples and time on axis {self.time_axis}. Name the samples' "
                "axis with --sample-axis, or give a single trajectory a first axis of length 1."
            )
        self.grid_axes = [axis for axis in rest if axis != self.sample_axis]
        self.grid = tuple(shape[axis] for axis in self.grid_axes)
        self.count = 1 if self.sample_axis is None else shape[self.sample_axis]
        self.frames = 1 if self.time_axis is None else shape[self.time_axis]
        if not layout.trust_grid:
            self._refuse_channels()
        if not 1 <= len(self.grid) <= 3:
            raise self.error(
                f"has {len(self.grid)} axes left for the grid, which needs 1 to 3. Give one "
                "channel, as (samples, *grid), and name any axis of time with --time-axis."
            )
        if not 1 <= self.stride < min(self.grid):
            raise self.error(f"takes a --stride from 1 to {min(self.grid) - 1}; got {self.stride}.")

    def __str__(self) -> str:
        roles = dict.fromkeys(self.grid_axes, "grid")
        roles |= {
            a: r
            for a, r in ((self.sample_axis, "sample"), (self.time_axis, "time"))
            if a is not None
        }
        names = ", ".join(roles.get(axis, "dropped") for axis in range(len(self.stored.shape)))
        return f"{self.stored.label}, shape {self.stored.shape}, read as ({names})"

    def error(self, text: str) -> ValueError:
        return ValueError(f"{self.stored.label}, of shape {self.stored.shape}, {text}")

    def read(self, samples: slice) -> Array:
        """These samples, as (samples, *grid) or (samples, frames, *grid)."""
        chosen = range(self.count)[samples]
        grid = [len(range(0, n, self.stride)) for n in self.grid]
        self._refuse_size(len(chosen), math.prod(grid))
        index = [slice(None)] * len(self.stored.shape)
        for axis in self.grid_axes:
            index[axis] = slice(None, None, self.stride)
        if self.sample_axis is not None:
            index[self.sample_axis] = slice(chosen.start, chosen.stop, chosen.step)
        part = self.stored.read(tuple(index))
        if part.dtype.kind not in "biuf":
            raise self.error(f"holds {part.dtype}. Give real numbers or booleans.")
        leading = [axis for axis in (self.sample_axis, self.time_axis) if axis is not None]
        frames = [] if self.time_axis is None else [self.frames]
        with np.errstate(over="ignore"):
            fields = np.array(np.moveaxis(part, leading, range(len(leading))), float, order="C")
        fields = fields.reshape(len(chosen), *frames, *grid)
        self._refuse_values(fields, chosen)
        return fields

    def _axis(self, flag: str, axis: int | None) -> int | None:
        rank = len(self.stored.shape)
        if axis is not None and not -rank <= axis < rank:
            raise self.error(f"has no axis {axis}. Give {flag} from {-rank} to {rank - 1}.")
        return None if axis is None else axis % rank

    def _refuse_channels(self) -> None:
        longest = max(self.grid, default=0)
        for axis in self.grid_axes[:1] + self.grid_axes[-1:]:
            n = self.stored.shape[axis]
            if n < longest and (n <= 3 or (n < 8 and 3 * n <= longest)):
                raise self.error(
                    f"seems to have {n} channels (or the coordinates of a mesh) on axis {axis}, "
                    "and a field has one channel on a regular grid. Save one channel. If that "
                    "axis is time, pass --time-axis; if it belongs to the grid, --trust-grid."
                )

    def _refuse_size(self, count: int, points: int) -> None:
        fewer = "--samples (--query-samples for the query)"
        if not count:
            raise self.error(f"has no sample in the range given. Widen {fewer}.")
        if count > MAX_SAMPLES:
            raise self.error(
                f"gives {count:,} samples, and the limit is {MAX_SAMPLES:,}. Take fewer with "
                f"{fewer}."
            )
        if (values := count * self.frames * points) > MAX_VALUES:
            raise self.error(
                f"gives {values:,} values, and the limit is {MAX_VALUES:,}. Take every k-th grid "
                f"point with --stride, or fewer samples with {fewer}."
            )
        if (weights := count * self.frames**2) > MAX_VALUES:
            raise self.error(
                f"needs {weights:,} attention weights (samples × frames²), and the limit is "
                f"{MAX_VALUES:,}. Save fewer frames, or take fewer samples with {fewer}."
            )

    def _refuse_values(self, fields: Array, chosen: range) -> None:
        peaks = np.abs(fields).reshape(len(fields), -1).max(1)
        if len(bad := np.flatnonzero(~np.isfinite(peaks))):
            raise self.error(
                f"holds NaN or infinite values in {len(bad)} of its samples, first in sample "
                f"{chosen[bad[0]]} (counting from 0). Remove those samples, or fill the gaps."
            )
        if peaks.any() and not 1 / MAX_MAGNITUDE <= peaks.max() <= MAX_MAGNITUDE:
            raise self.error(
                f"peaks at {peaks.max():.3g}, outside the limits of {1 / MAX_MAGNITUDE:g} to "
                f"{MAX_MAGNITUDE:g}. Rescale it."
            )


def require_alike(first: Stack, second: Stack, *, paired: bool) -> None:
    """Both have one grid and, if `paired`, one count."""
    if paired and first.count != second.count:
        cause, remedy = "counts", "Give one output for each input, or name the --sample-axis."
    elif first.grid != second.grid:
        cause, remedy = "grids", "Resample them onto one grid, or name a --time-axis."
    else:
        return
    raise ValueError(f"The {cause} of these arrays differ:\n  {first}\n  {second}\n{remedy}")
