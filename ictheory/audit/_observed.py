"""The model's path on some windows, and how much each window and layer counts."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ..harness.progress import tracked
from ..harness.user_code import Array
from ._task import AuditedTask, Draw

GROWTH = 1 + 1e-6
"""A repeated call is scaled by this, so that rounding and noise seeded by the data change too."""


class Observed:
    """Layers of zeros at the start, such as the state before the first layer, are `skipped`.

    `whole` has them. `paths`, `run` and `ask` do not.
    """

    def __init__(
        self, task: AuditedTask, windows: Sequence[Draw], whole: Array, skipped: int | None = None
    ) -> None:
        if not np.isfinite(squares(whole, 0)):
            raise ValueError(
                "The predictions exceed 1e150. Use windows on which the model is stable."
            )
        self.task, self.windows, self.whole = task, windows, whole
        self.skipped = int(np.argmax(squares(whole, 2).any(0))) if skipped is None else skipped
        self.paths = whole[:, self.skipped :]
        self.weights = _weights(squares(self.paths, 2))
        self.sizes = self.weights * squares(self.paths, 2)

    def run(self, f: Array, u: Array, query: Array) -> Array:
        return self.task.run(f, u, query)[self.skipped :]

    def ask(self, f: Array, u: Array, queries: Array) -> Array:
        return self.task.ask(f, u, queries)[:, self.skipped :]

    @cached_property
    def noise(self) -> Array:
        """For each layer, the share that changes at random from call to call."""
        again = [self.run(*(GROWTH * array for array in window[:3])) for window in self.windows]
        return np.asarray((self.weights * squares(np.stack(again) - self.paths, 2)).mean(0) / 2)

    def errors(self, gaps: Array) -> Array:
        """As in `Problem.errors`, from the gaps to the paths of the first windows and layers."""
        errors = self.weights[: len(gaps), : gaps.shape[1]] * squares(abs(gaps), 2)
        return np.where(np.isnan(errors), np.inf, errors)

    def extended(self, count: int, rng: np.random.Generator) -> "Observed":
        """With more windows, up to this count."""
        windows, whole = observe(self.task, count - len(self.windows), rng)
        whole = np.concatenate([self.whole, whole])
        return Observed(self.task, [*self.windows, *windows], whole, self.skipped)

    def standard(self, count: int) -> "Observed":
        """Other windows, which no seed changes."""
        rng = np.random.default_rng(np.random.SeedSequence(0, spawn_key=[1]))
        return Observed(self.task, *observe(self.task, count, rng, shown=False), self.skipped)


def observe(
    task: AuditedTask, count: int, rng: np.random.Generator, *, shown: bool = True
) -> tuple[list[Draw], Array]:
    """Progress is not `shown` within work that shows its own."""
    windows, paths = [], []
    for _ in tracked(range(count), "Running the model") if shown else range(count):
        windows.append(window := task.draw(rng))
        paths.append(task.run(*window[:3]))
        task.require_room(count, window, paths[-1])
    return windows, np.stack(paths)


def squares(array: Array, axes: int) -> Array:
    """The sum of squares over all but the first axes."""
    return np.asarray(np.square(array).reshape(*array.shape[:axes], -1).sum(-1))


def increments(paths: Array) -> Array:
    """What each layer adds, for paths (queries, layers, ...)."""
    return np.diff(paths, axis=1, prepend=0)


def _weights(sizes: Array) -> Array:
    """Every layer counts alike, and a window with large predictions counts as a typical one."""
    totals = sizes.sum(1, keepdims=True)
    windows = 1 / np.maximum(totals, np.median(totals) or totals.max() or 1)
    layers = (windows * sizes).mean(0)
    return np.asarray(windows / np.where(layers > 0, layers, layers.max() or 1))
