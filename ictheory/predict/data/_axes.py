"""Which axes of an array are samples, time, channels and grid; and reading a part as float64."""

import math
from dataclasses import dataclass

import numpy as np

from ...torus import Torus
from ._keys import POINT_LISTS, stem
from ._stored import Array, StoredArray

SPACES = {
    "torus": "the torus",
    "dirichlet": "the Dirichlet box",
    "neumann": "the Neumann box",
    "points": "points",
}
BY_INDEX = (
    "Interpolate the fields onto one set of points. If the i-th point means the same in every "
    "field, pass --trust-grid to match them by index, with --space points unless they form a grid."
)
MAX_SAMPLES = 5000
MAX_VALUES = 2**26
MAX_MAGNITUDE = 1e50
"""The linear kernel's descent multiplies three such numbers, and its norms square them."""


@dataclass(frozen=True)
class AxisFlags:
    """What the user says of axes and points. `trust_grid` ignores signs of channels or a mesh."""

    sample_axis: int | None = None
    time_axis: int | None = None
    channel_axis: int | None = None
    stride: int = 1
    frames: slice | None = None
    trust_grid: bool = False
    space: str | None = None
    input_space: str | None = None
    weights_key: str | None = None

    def __post_init__(self) -> None:
        for flag, name in (("--space", self.space), ("--input-space", self.input_space)):
            if name not in (None, *SPACES):
                raise ValueError(f"Unknown {flag} {name!r}. Use one of {', '.join(SPACES)}.")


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
        timed: bool = False,
        like: "FieldStack | None" = None,
        partner: int = 0,
    ) -> None:
        self.stored, self.layout, self.error, shape = stored, layout, stored.error, stored.shape
        if not shape or 0 in shape:
            raise self.error("is empty, or a single number. Give a stack of fields.")
        self.roles: dict[int, str] = {}
        self.time_axis = self._assign("time", layout.time_axis, 1) if timed else None
        free = [axis for axis in range(len(shape)) if axis not in stored.axes("grid", "channel")]
        single = (
            free in ([], [self.time_axis])
            or (like and self.lengths(self._without_role()) == like.lengths(like.field_axes))
            or (timed and len(shape) == 2)
        )
        self.sample_axis = None if single else self._assign("sample", layout.sample_axis, free[0])
        self.field_axes: list[int] = self._without_role()
        self.channel_axes: list[int] = self._channel_axes(like, partner)
        self.roles |= dict.fromkeys(self.channel_axes, "channel")
        self.grid_axes = self._without_role()
        self.roles |= dict.fromkeys(self.grid_axes, "grid")
        self.points = self.lengths(self.grid_axes)
        self.channels = math.prod(self.lengths(self.channel_axes))
        self.count = 1 if self.sample_axis is None else shape[self.sample_axis]
        frames = range(1 if self.time_axis is None else shape[self.time_axis])
        self.frames = frames[layout.frames or slice(None)]
        if not layout.trust_grid:
            self._refuse_other_than_grid()
        self._refuse_grid()
        taken = (len(range(0, n, layout.stride)) for n in self.points)
        self.grid = Torus(*taken, channels=self.channels if self.channels > 1 else None)

    def __str__(self) -> str:
        names = ", ".join(self.roles.get(axis, "dropped") for axis in range(len(self.stored.shape)))
        return f"{self.stored.label}, shape {self.stored.shape}, read as ({names})"

    def lengths(self, axes: list[int]) -> list[int]:
        return [self.stored.shape[axis] for axis in axes]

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

    def _without_role(self) -> list[int]:
        return [a for a, n in enumerate(self.stored.shape) if n > 1 and a not in self.roles]

    def _assign(self, role: str, given: int | None, usual: int = 0) -> int:
        """The axis that the flag gives, or else the one named for this role, or else the usual."""
        rank, flag = len(self.stored.shape), f"--{role}-axis"
        axis = [*self.stored.axes(role), usual][0] if given is None else given
        if not -rank <= axis < rank:
            raise self.error(f"has no axis {axis}. Give {flag} from {-rank} to {rank - 1}.")
        if role != "channel" and axis % rank in self.stored.axes("grid", "channel"):
            raise self.error(f"does not vary in {role} on axis {axis}. Check {flag} and the key.")
        if (other := self.roles.setdefault(axis % rank, role)) != role:
            raise self.error(
                f"cannot have both {other} and {role} on axis {axis}. Give another {flag}, "
                "counting from 0. A single trajectory needs a first axis of length 1."
            )
        return axis % rank

    def _channel_axes(self, like: "FieldStack | None", partner: int) -> list[int]:
        rank, given = len(self.stored.shape), self.layout.channel_axis
        if named := self.stored.axes("channel"):
            return [axis for axis in named if axis in self.field_axes or given is not None]
        if like and like.lengths(like.field_axes) == self.lengths(self.field_axes):
            matched = zip(self.field_axes, like.field_axes, strict=True)
            return [own for own, other in matched if other in like.channel_axes]
        if given is None:
            return []
        if rank < partner and not (-rank <= given < rank and self._looks_like_channels(given)):
            return []
        return [self._assign("channel", given)]

    def _looks_like_channels(self, axis: int) -> bool:
        n, longest = self.stored.shape[axis], max(self.lengths(self.field_axes), default=0)
        return n < longest and (n <= 3 or (n < 8 and 3 * n <= longest))

    def _refuse_other_than_grid(self) -> None:
        stored = self.stored
        listed = POINT_LISTS.fullmatch(stem(stored.key)) and {2, 3} & {*stored.shape[-2:]}
        if listed and stored.rank <= 3:
            raise self.error(f"describes a mesh for each sample. {BY_INDEX}")
        for axis in self.grid_axes:
            if axis in self.stored.axes("sample", "time"):
                raise self.error(
                    f"has samples or time on axis {axis}, which is left for the grid. Give that as "
                    "--sample-axis or --time-axis, or pass --trust-grid."
                )
            outer = axis in (self.grid_axes[0], self.grid_axes[-1])
            if outer and axis not in self.stored.axes("grid") and self._looks_like_channels(axis):
                raise self.error(
                    f"seems to have {self.stored.shape[axis]} channels on axis {axis}. If so, pass "
                    f"--channel-axis {axis}. If that axis is time, pass --time-axis {axis}; if it "
                    "belongs to the grid, --trust-grid."
                )

    def _refuse_grid(self) -> None:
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
        shorter = "fewer frames with --frames, or " * (frames > 1) + f"fewer samples with {fewer}"
        for size, what, limit, remedy in (
            (count, "samples", MAX_SAMPLES, f"fewer with {fewer}"),
            (count * frames * self.grid.size, "values", MAX_VALUES, f"a --stride, or {shorter}"),
            (count * frames**2, "attention weights (samples × frames²)", MAX_VALUES, shorter),
        ):
            if size > limit:
                raise self.error(f"gives {size:,} {what}. The limit is {limit:,}. Take {remedy}.")

    def _refuse_values(self, fields: Array, chosen: range) -> None:
        peaks = np.abs(fields).reshape(len(fields), -1).max(1)
        if len(bad := np.flatnonzero(~np.isfinite(peaks))):
            raise self.error(
                f"has missing values in {len(bad)} of its samples, first in sample "
                f"{chosen[bad[0]]} (counting from 0): NaN, infinite, never written, or outside its "
                "valid_range. Remove them, or fill the gaps."
            )
        if peaks.any() and not 1 / MAX_MAGNITUDE <= peaks.max() <= MAX_MAGNITUDE:
            raise self.error(
                f"peaks at {peaks.max():.3g}, outside the limits of {1 / MAX_MAGNITUDE:g} to "
                f"{MAX_MAGNITUDE:g}. Rescale it."
            )
