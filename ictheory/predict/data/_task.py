"""Stacks of fields, arranged as windows of the transformer."""

from dataclasses import dataclass

import numpy as np

from ...points import Points
from ...space import Space
from ._align import aligned, unevenly_spaced
from ._axes import AxisFlags, FieldStack
from ._stored import Array, StoredArray, role_of

EVERY = slice(None)
HELD_OUT_SHARE = 0.2


@dataclass(frozen=True)
class WindowArrays:
    """Contexts (windows, n, *shape) and queries (windows, q, *shape), with no true answer."""

    f: Array
    u: Array
    query: Array


@dataclass(frozen=True)
class Mesh:
    """`roots` are those of the weights over their mean, and `weights` says where these are from.

    `assumed` says that there is a query, whose file does not show its points.
    """

    channels: int | None
    roots: Array
    positions: Array | None
    weights: str | None
    reason: str
    assumed: bool

    @property
    def space(self) -> Points:
        """That of the values times the `roots`."""
        return Points(len(self.roots), channels=self.channels)


@dataclass(frozen=True)
class PredictionTask:
    """The kernel is chosen on `tuning`. `truth` has one field for each query of each window.

    On a mesh, all these hold the values times its `roots`.
    """

    windows: WindowArrays
    tuning: WindowArrays
    truth: Array | None
    stacks: dict[str, FieldStack]
    held_out: list[int] | None = None
    input_mesh: Mesh | None = None
    mesh: Mesh | None = None

    @property
    def trajectories(self) -> bool:
        return "trajectories" in self.stacks

    @property
    def input_grid(self) -> Space:
        return self.input_mesh.space if self.input_mesh else self.inputs.grid

    @property
    def grid(self) -> Space:
        return self.mesh.space if self.mesh else self.outputs.grid

    @property
    def inputs(self) -> FieldStack:
        return self.stacks["trajectories" if self.trajectories else "inputs"]

    @property
    def outputs(self) -> FieldStack:
        return self.stacks["trajectories" if self.trajectories else "outputs"]

    def describe(self) -> list[str]:
        """How the arrays were read, and what was made of them."""
        count, n = self.windows.f.shape[:2]
        if self.trajectories:
            parts = f"{count} windows of {n} consecutive pairs, each to predict its last frame"
        else:
            source = "" if self.held_out is None else " (held out at random)"
            parts = f"{n} in the context and {self.windows.query.shape[1]} to predict{source}"
        inputs, outputs = map(_in_words, (self.input_grid, self.grid))
        grids = f"on {outputs}" if inputs == outputs else f"from {inputs} to {outputs}"
        lines = [f"{role.capitalize()}: {stack}." for role, stack in self.stacks.items()]
        if any(mesh and mesh.assumed for mesh in (self.input_mesh, self.mesh)):
            lines.append("The query shows no mesh, so it is taken to lie on DATA's, in its order.")
        return [*lines, f"Samples: {parts}, {grids}."]


def pairs_task(
    pair: tuple[StoredArray, StoredArray],
    asked: list[StoredArray],
    layout: AxisFlags,
    seed: int,
    samples: slice = EVERY,
    query_samples: slice = EVERY,
) -> PredictionTask:
    """One window. `asked` has the query's inputs, and then any true outputs.

    With no query, a random part of the pairs takes its place.
    """
    axes = max(len(stored.shape) for stored in pair)
    inputs, outputs = (FieldStack(stored, layout, partner=axes) for stored in pair)
    _require_paired(inputs, outputs)
    stacks = {"inputs": inputs, "outputs": outputs}
    for stored, role in zip(asked, ("inputs", "outputs"), strict=False):
        stacks[f"query {role}"] = _like(stacks[role], stored, axes)
    query, truth = stacks.get("query inputs"), stacks.get("query outputs")
    if query and truth:
        _require_paired(query, truth)
    f, u = inputs.read(samples), outputs.read(samples)
    if query:
        windows = WindowArrays(f[None], u[None], query.read(query_samples)[None])
        return PredictionTask(
            windows, windows, truth.read(query_samples) if truth else None, stacks
        )
    if len(f) < 2:
        raise inputs.error("gives one sample, so none can be held out. Give more, or a --query.")
    held = np.random.default_rng(seed).permutation(len(f)) < max(1, round(HELD_OUT_SHARE * len(f)))
    windows = WindowArrays(f[None, ~held], u[None, ~held], f[None, held])
    return PredictionTask(
        windows, windows, u[held], stacks, np.arange(inputs.count)[samples][held].tolist()
    )


def trajectories_task(
    stored: StoredArray,
    asked: StoredArray | None,
    layout: AxisFlags,
    samples: slice = EVERY,
    query_samples: slice = EVERY,
) -> PredictionTask:
    """Appendix B: each trajectory is a window of its own, and its last frame is the answer."""
    stacks = {"trajectories": (trajectories := FieldStack(stored, layout, timed=True))}
    if asked:
        stacks["query trajectories"] = _like(trajectories, asked)
    parts = list(map(_frames, stacks.values(), (samples, query_samples)))
    tuning, windows = (
        WindowArrays(z[:, :-2], z[:, 1:-1], z[:, -2:-1]) for z in (parts[0], parts[-1])
    )
    return PredictionTask(windows, tuning, parts[-1][:, -1], stacks)


def _frames(stack: FieldStack, samples: slice) -> Array:
    if len(stack.frames) < 3:
        raise stack.error(
            f"gives {len(stack.frames)} frames on axis {stack.time_axis}, and a window needs 3 "
            "or more. Check --time-axis, which counts from 0, and any --frames."
        )
    times = stack.stored.along(stack.time_axis or 0)[stack.layout.frames or EVERY]
    backwards = times.dtype.kind in "iufmM" and (times[1:] < times[:-1]).any()
    if (backwards or unevenly_spaced(times)) and not stack.layout.trust_grid:
        raise stack.error(
            "has times that do not rise in even steps. Sort them, or take an even part with "
            "--frames. To read the frames as they are, pass --trust-grid."
        )
    frames = stack.read(samples)
    live: Array = np.asarray(frames.reshape(*frames.shape[:2], -1).any(2))
    if (padded := live.any(1) & ~live[:, -2:].any(1)).any():
        raise stack.error(
            f"ends in two or more frames of zeros, in {padded.sum()} of its trajectories. Only the "
            "last frame is predicted, so append one at most, or cut the others with --frames."
        )
    return frames


def _like(known: FieldStack, stored: StoredArray, partner: int = 0) -> FieldStack:
    stored = aligned(stored, known.stored, known.field_axes)
    stack = FieldStack(stored, known.layout, known.time_axis is not None, known, partner)
    if (stack.points, stack.channels) != (known.points, known.channels):
        raise _mismatch("grids or channels", known, stack, "Resample the query onto DATA's grid.")
    return stack


def _require_paired(inputs: FieldStack, outputs: FieldStack) -> None:
    if inputs.count != outputs.count:
        remedy = "Give one output for each input, or name the --sample-axis."
        raise _mismatch("counts", inputs, outputs, remedy)
    first, second = inputs.stored.coords, outputs.stored.coords
    for name in first.keys() & second.keys():
        if role_of(name) == "sample" and not np.array_equal(first[name], second[name]):
            remedy = "Give both the same samples, in the same order."
            raise _mismatch("samples' numbers", inputs, outputs, remedy)
    points = outputs.points
    if not inputs.layout.trust_grid and any(
        points[:axis] + points[axis + 1 :] == inputs.points for axis in range(len(points))
    ):
        remedy = (
            "The outputs have one more axis. Name it with --time-axis or --channel-axis or, if it "
            "belongs to their grid, pass --trust-grid."
        )
        raise _mismatch("grids", inputs, outputs, remedy)


def _mismatch(what: str, first: FieldStack, second: FieldStack, remedy: str) -> ValueError:
    return ValueError(f"The {what} of these arrays differ:\n  {first}\n  {second}\n{remedy}")


def _in_words(grid: Space) -> str:
    channels = f" with {grid.channels} channels" if grid.channels else ""
    kind = "set" if isinstance(grid, Points) else "grid"
    return f"a {kind} of {' × '.join(map(str, grid.points))} points{channels}"
