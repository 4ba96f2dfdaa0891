"""Which axes of an array are samples, time, channels and grid; and reading a part as float64."""

import math
from dataclasses import dataclass

import numpy as np

from ...torus import Torus
from ._stored import Array, StoredArray

MAX_SAMPLES = 5000
MAX_VALUES = 2**26
MAX_MAGNITUDE = 1e50
"""The linear kernel's descent multiplies three such numbers, and its norms square them."""


@dataclass(frozen=True)
class AxisFlags:
    """What the user says about the axes. `trust_grid` takes every axis with no role as grid."""

    sample_axis: int = 0
    time_axis: int | None = None
    channel_axis: int | None = None
    stride: int = 1
    frames: slice | None = None
    trust_grid: bool = False


class FieldStack:
    """A stored array with a role for each axis. An axis of length 1 that has none is dropped.

    A query is given the stack that it is `like`: one field of that shape needs no sample axis, and
    nor does a single 1D trajectory. An array with fewer axes than its `partner` in a pair has no
    channel axis, unless that axis is as short as channels are.
    """

    def __init__(
        self,
        stored: StoredArray,
        layout: AxisFlags,
        like: "FieldStack | None" = None,
        partner: int = 0,
    ) -> None:
        self.stored, self.layout, shape = stored, layout, stored.shape
        if not shape or 0 in shape:
            raise self.error("is empty, or a single number. Give a stack of fields.")
        self.time_axis = self._time_axis()
        self.sample_axis = self._axis("--sample-axis", layout.sample_axis)
        rest = [axis for axis, n in enumerate(shape) if n > 1 and axis != self.time_axis]
        if stored.declared and (self.time_axis is not None or not layout.trust_grid):
            self.sample_axis = 0 if stored.declared.sample else None
        elif (like and [shape[axis] for axis in rest] == like.lengths(like.field_axes)) or (
            self.time_axis is not None and len(shape) == 2
        ):
            self.sample_axis = None
        elif self.sample_axis == self.time_axis:
            raise self.error(
                f"cannot have both samples and time on axis {self.time_axis}. Name the samples' "
                "axis with --sample-axis, or give a single trajectory a first axis of length 1."
            )
        self.field_axes: list[int] = [axis for axis in rest if axis != self.sample_axis]
        self.channel_axes: list[int] = self._channel_axes(like, partner)
        self.grid_axes = [axis for axis in self.field_axes if axis not in self.channel_axes]
        self.points = self.lengths(self.grid_axes)
        self.channels = math.prod(self.lengths(self.channel_axes))
        self.count = 1 if self.sample_axis is None else shape[self.sample_axis]
        self.frames = range(1 if self.time_axis is None else shape[self.time_axis])
        self.frames = self.frames[layout.frames or slice(None)]
        self._refuse_grid()
        self.grid = Torus(
            *(len(range(0, n, layout.stride)) for n in self.points),
            channels=self.channels if self.channels > 1 else None,
        )

    def __str__(self) -> str:
        roles: dict[int | None, str] = {self.sample_axis: "sample", self.time_axis: "time"}
        for axes, role in ((self.grid_axes, "grid"), (self.channel_axes, "channel")):
            roles |= dict.fromkeys(axes, role)
        names = ", ".join(roles.get(axis, "dropped") for axis in range(len(self.stored.shape)))
        return f"{self.stored.label}, shape {self.stored.shape}, read as ({names})"

    def lengths(self, axes: list[int]) -> list[int]:
        return [self.stored.shape[axis] for axis in axes]

    def error(self, text: str) -> ValueError:
        return ValueError(f"{self.stored.label}, of shape {self.stored.shape}, {text}")

    def read(self, samples: slice) -> Array:
        """These samples, as (samples, *grid.shape) or (samples, frames, *grid.shape)."""
        chosen = range(self.count)[samples]
        self._refuse_size(len(chosen))
        index = [slice(None)] * len(self.stored.shape)
        for axis in self.grid_axes:
            index[axis] = slice(None, None, self.layout.stride)
        leading = {self.sample_axis: chosen, self.time_axis: self.frames}
        first = [axis for axis in leading if axis is not None]
        for axis in first:
            index[axis] = slice(leading[axis].start, leading[axis].stop, leading[axis].step)
        part = self.stored.read(tuple(index))
        if part.dtype.kind not in "biuf":
            raise self.error(f"holds {part.dtype}. Give real numbers or booleans.")
        first += self.channel_axes
        with np.errstate(over="ignore"):
            fields = np.array(np.moveaxis(part, first, range(len(first))), float, order="C")
        frames = [] if self.time_axis is None else [len(self.frames)]
        fields = fields.reshape(len(chosen), *frames, *self.grid.shape)
        self._refuse_values(fields, chosen)
        return fields

    def in_own_layout(self, fields: Array) -> Array:
        """A stack on `grid`, with the channels moved back to where this array has them."""
        fields = fields.reshape(len(fields), *self.lengths(self.channel_axes), *self.grid.points)
        return fields.transpose(0, *1 + np.argsort(self.channel_axes + self.grid_axes))

    def _axis(self, flag: str, axis: int | None) -> int | None:
        rank = len(self.stored.shape)
        if axis is not None and not -rank <= axis < rank:
            raise self.error(f"has no axis {axis}. Give {flag} from {-rank} to {rank - 1}.")
        return None if axis is None else axis % rank

    def _time_axis(self) -> int | None:
        declared, given = self.stored.declared, self._axis("--time-axis", self.layout.time_axis)
        if not declared or (given is None and (self.layout.trust_grid or not declared.time)):
            return given
        if not declared.time:
            raise self.error("does not vary in time, its file says. Choose another --output-key.")
        # `--time-axis 1` serves a whole collection, also the arrays that lack a sample axis.
        if given not in (own := int(declared.sample), 1):
            raise self.error(
                f"has time on axis {own}, its file says. Read it as trajectories with "
                f"--time-axis {own}. To read pairs with time as a plain axis, pass --trust-grid."
            )
        return own

    def _channel_axes(self, like: "FieldStack | None", partner: int) -> list[int]:
        rank, given = len(self.stored.shape), self.layout.channel_axis
        if self.stored.declared and (given is None or self.stored.declared.channels):
            last = range(rank - self.stored.declared.channels, rank)
            return [axis for axis in last if axis in self.field_axes or given is not None]
        if like and like.lengths(like.field_axes) == self.lengths(self.field_axes):
            matched = zip(self.field_axes, like.field_axes, strict=True)
            return [own for own, other in matched if other in like.channel_axes]
        if given is None or (rank < partner and not -rank <= given < rank):
            return []
        axis = self._axis("--channel-axis", given) or 0
        if axis in (self.sample_axis, self.time_axis):
            raise self.error(
                f"has samples or time on axis {axis}. Give another --channel-axis, counting from 0."
            )
        return [axis] if rank >= partner or self._looks_like_channels(axis) else []

    def _looks_like_channels(self, axis: int) -> bool:
        n, longest = self.stored.shape[axis], max(self.lengths(self.field_axes), default=0)
        return n < longest and (n <= 3 or (n < 8 and 3 * n <= longest))

    def _refuse_grid(self) -> None:
        for axis in [] if self.layout.trust_grid else self.grid_axes[:1] + self.grid_axes[-1:]:
            if self._looks_like_channels(axis):
                raise self.error(
                    f"seems to have {self.stored.shape[axis]} channels on axis {axis}. If so, pass "
                    f"--channel-axis {axis}. If that axis is time, pass --time-axis {axis}; if it "
                    "belongs to the grid, --trust-grid. A mesh must be interpolated onto a grid."
                )
        if not 1 <= len(self.points) <= 3:
            raise self.error(
                f"has {len(self.points)} axes left for the grid, which needs 1 to 3. Give "
                "(samples, *grid), and name any other axis with --time-axis or --channel-axis."
            )
        if not 1 <= (stride := self.layout.stride) < min(self.points):
            raise self.error(f"takes a --stride from 1 to {min(self.points) - 1}; got {stride}.")

    def _refuse_size(self, count: int) -> None:
        fewer, frames = "--samples (--query-samples for the query)", len(self.frames)
        if not count:
            raise self.error(f"has no sample in the range given. Widen {fewer}.")
        if count > MAX_SAMPLES:
            raise self.error(
                f"gives {count:,} samples, and the limit is {MAX_SAMPLES:,}. Take fewer with "
                f"{fewer}."
            )
        if (values := count * frames * self.grid.size) > MAX_VALUES:
            raise self.error(
                f"gives {values:,} values, and the limit is {MAX_VALUES:,}. Take every k-th grid "
                f"point with --stride, {'fewer frames with --frames, ' * (frames > 1)}or fewer "
                f"samples with {fewer}."
            )
        if (weights := count * frames**2) > MAX_VALUES:
            raise self.error(
                f"needs {weights:,} attention weights (samples × frames²), and the limit is "
                f"{MAX_VALUES:,}. Take fewer frames with --frames, or fewer samples with {fewer}."
            )

    def _refuse_values(self, fields: Array, chosen: range) -> None:
        peaks = np.abs(fields).reshape(len(fields), -1).max(1)
        if len(bad := np.flatnonzero(~np.isfinite(peaks))):
            raise self.error(
                f"holds missing, NaN or infinite values in {len(bad)} of its samples, first in "
                f"sample {chosen[bad[0]]} (counting from 0). Remove them, or fill the gaps."
            )
        if peaks.any() and not 1 / MAX_MAGNITUDE <= peaks.max() <= MAX_MAGNITUDE:
            raise self.error(
                f"peaks at {peaks.max():.3g}, outside the limits of {1 / MAX_MAGNITUDE:g} to "
                f"{MAX_MAGNITUDE:g}. Rescale it."
            )
