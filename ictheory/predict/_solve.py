"""The chosen kernel on each window: its answers to the queries, and to pairs left out of it."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..harness.progress import tracked
from ..torus import Torus
from ._context import Context, Fit, Tables
from ._depth import Descent
from ._errors import mean_relative, norms
from ._radius import Calibration
from ._select import Candidate
from ._settings import Settings
from .data import Array, Task

QUERIES_AT_ONCE = 200
FOLDS = 10
VALIDATED, VALIDATED_FOR_RADIUS = 200, 1000
"""Folds are left out until this many pairs have been; more, if the radius rests on them."""


class Window:
    """One context under the chosen kernel."""

    def __init__(self, f: Array, u: Array, grid: Torus, choice: Candidate) -> None:
        self.context, self.grid, self.choice = Context(f, u), grid, choice
        self.table, self.distances = self.measure(self.context.f)
        self.fit = Fit(self.table, self.context.counts, self.context.u)

    def measure(self, inputs: Array) -> tuple[Array, Array]:
        """k_x, and the distance, from each of these inputs to each of the context's."""
        tables = Tables(self.grid, inputs, self.context.f)
        return tables.of(self.choice.kernel()), tables.distance().numpy()

    def leave_one_out(self) -> Calibration:
        misses = self.fit.leave_one_out(self.choice.ridge)
        others = np.where(np.eye(len(misses), dtype=bool), math.inf, self.distances)
        signs = np.stack([norms(self.context.u - misses), others.min(1)], 1)
        return Calibration(np.hypot(norms(misses), self.context.scatter), signs)


class Answers(NamedTuple):
    """For each query, the BLUP, the nearest input's distance, and the attention to the context.

    By depth, the mean relative `gaps` to descent's limit, and `errors` if there are true outputs.
    """

    blup: Array
    nearest: Array
    attention: Array
    gaps: dict[int, float]
    errors: dict[int, float]


def answer(task: Task, windows: list[Window], descent: Descent) -> Answers:
    count, q = task.windows.query.shape[:2]
    blup = np.empty((count, q, descent.grid.size))
    truth = blup if task.truth is None else task.truth.reshape(blup.shape)
    nearest, attention, limit_sizes = np.empty((3, count, q))
    distances = np.empty((2, len(descent.depths), count, q))
    jobs = [(w, start) for w in range(count) for start in range(0, q, QUERIES_AT_ONCE)]
    for w, start in tracked(jobs, "Solving"):
        window, part = windows[w], slice(start, start + QUERIES_AT_ONCE)
        cross, apart = window.measure(task.windows.query[w, part])
        blup[w, part], limit = (window.fit.blup(cross, r) for r in (window.choice.ridge, 0))
        nearest[w, part], attention[w, part] = apart.min(1), cross @ window.context.counts
        limit_sizes[w, part] = norms(limit)
        distances[..., w, part] = descent.distances(window.fit, cross, [limit, truth[w, part]])
    gaps = _by_depth(descent, distances[0], limit_sizes.ravel())
    errors = _by_depth(descent, distances[1], norms(truth.reshape(count * q, -1)))
    fields = blup.reshape(-1, *descent.grid.shape)
    return Answers(fields, nearest.ravel(), attention.ravel(), gaps, errors)


def validate(
    task: Task, windows: list[Window], descent: Descent, settings: Settings
) -> tuple[dict[int, float], Calibration]:
    """From the context alone: descent's error by depth, and the errors of the prediction made."""
    wanted = VALIDATED_FOR_RADIUS if settings.layers else VALIDATED
    wanted, random = math.ceil(wanted / len(windows)), np.random.default_rng(settings.seed)
    jobs = [
        (window, kept, left)
        for window in windows
        for kept, left in _folds(len(window.table), wanted, None if task.trajectories else random)
    ]
    if not jobs:
        return dict.fromkeys(descent.depths, math.nan), Calibration(np.empty(0), np.empty((0, 2)))
    parts = []
    for window, kept, left in tracked(jobs, "Validating"):
        context, cross = window.context, window.table[np.ix_(left, kept)]
        fit = Fit(window.table[np.ix_(kept, kept)], context.counts[kept], context.u[kept])
        distances = descent.distances(fit, cross, [truth := context.u[left], 0 * truth])
        if settings.layers:
            error, size = distances[:, descent.depths.index(settings.layers)]
        else:
            blup = fit.blup(cross, window.choice.ridge)
            error, size = norms(blup - truth), norms(blup)
        signs = np.stack([size, window.distances[np.ix_(left, kept)].min(1)], 1)
        parts.append((distances[0].T, norms(truth), np.hypot(error, context.scatter[left]), signs))
    misses, sizes, *calibration = map(np.concatenate, zip(*parts, strict=True))
    exact = not (settings.layers or task.trajectories)
    return (
        _by_depth(descent, misses.T, sizes),
        windows[0].leave_one_out() if exact else Calibration(*calibration),
    )


def _folds(n: int, wanted: int, random: np.random.Generator | None) -> Iterator[tuple[Array, ...]]:
    """The pairs kept and left out: at random or, in a trajectory, each late one and its past."""
    if random is None:
        for last in range(n - 1, (n - 1) // 2, -1)[:wanted]:
            yield np.arange(last), np.array([last])
    elif n > 1:
        folds = np.array_split(random.permutation(n), min(n, FOLDS))
        for left in folds[: math.ceil(len(folds) * wanted / n)]:
            yield np.delete(np.arange(n), left), left


def _by_depth(descent: Descent, distances: Array, sizes: Array) -> dict[int, float]:
    rows = zip(descent.depths, distances, strict=True)
    return {depth: mean_relative(row.ravel(), sizes) for depth, row in rows}
