"""The chosen kernel on each window: its answers to the queries, and to pairs left out of it."""

import math
from typing import NamedTuple

import numpy as np

from ..harness.progress import tracked
from ..torus import Torus
from ._context import DistinctPairs, PairTables, RidgeFit
from ._depth import DescentByDepth
from ._errors import mean_relative, norms
from ._radius import Calibration
from ._select import KernelCandidate
from ._settings import PredictionSettings
from .data import Array, PredictionTask

QUERIES_AT_ONCE = 200
VALIDATION, VALIDATION_FOR_RADIUS = (5, 200), (10, 1000)
"""Of this many folds, enough are left out to give this many errors. A radius needs more."""


class FittedWindow:
    """One context under the chosen kernel."""

    def __init__(self, f: Array, u: Array, grid: Torus, choice: KernelCandidate) -> None:
        self.context, self.grid, self.choice = DistinctPairs(f, u), grid, choice
        self.table, self.distances = self.measure(self.context.f)
        self.fit = RidgeFit(self.table, self.context.counts, self.context.u)

    def measure(self, inputs: Array) -> tuple[Array, Array]:
        """k_x, and the distance, from each of these inputs to each of the context's."""
        tables = PairTables(self.grid, inputs, self.context.f)
        return tables.of(self.choice.kernel()), tables.distance().numpy()

    def leave_one_out(self) -> Calibration:
        misses = self.fit.leave_one_out(self.choice.ridge)
        others = np.where(np.eye(len(misses), dtype=bool), math.inf, self.distances)
        signs = np.stack([norms(self.context.u - misses), others.min(1)], 1)
        return Calibration(np.hypot(norms(misses), self.context.scatter), signs)


class QueryAnswers(NamedTuple):
    """For each query, the BLUP, the nearest input's distance, and the attention to the context.

    By depth, the mean relative `gaps` to descent's limit, and `errors` if there are true outputs.
    """

    blup: Array
    nearest: Array
    attention: Array
    gaps: dict[int, float]
    errors: dict[int, float]


def answer(
    task: PredictionTask, windows: list[FittedWindow], descent: DescentByDepth
) -> QueryAnswers:
    count, q = task.windows.query.shape[:2]
    blup = np.empty((count, q, descent.grid.size))
    truth = blup if task.truth is None else task.truth.reshape(blup.shape)
    nearest, attention, limit_sizes = np.empty((3, count, q))
    distances = np.empty((2, len(descent.depths), count, q))
    spectra = [descent.modes(window.context.u) for window in windows]
    jobs = [(w, start) for w in range(count) for start in range(0, q, QUERIES_AT_ONCE)]
    for w, start in tracked(jobs, "Solving"):
        window, part = windows[w], slice(start, start + QUERIES_AT_ONCE)
        cross, apart = window.measure(task.windows.query[w, part])
        blup[w, part], limit = (window.fit.blup(cross, r) for r in (window.choice.ridge, 0))
        nearest[w, part], attention[w, part] = apart.min(1), cross @ window.context.counts
        limit_sizes[w, part] = norms(limit)
        targets = [descent.modes(limit), descent.modes(truth[w, part])]
        distances[..., w, part] = descent.distances(window.fit, spectra[w], cross, targets)
    gaps = _by_depth(descent, distances[0], limit_sizes.ravel())
    errors = _by_depth(descent, distances[1], norms(truth.reshape(count * q, -1)))
    fields = blup.reshape(-1, *descent.grid.shape)
    return QueryAnswers(fields, nearest.ravel(), attention.ravel(), gaps, errors)


def validate(
    task: PredictionTask,
    windows: list[FittedWindow],
    descent: DescentByDepth,
    settings: PredictionSettings,
) -> tuple[dict[int, float], Calibration]:
    """From the context alone: descent's error by depth, and the errors of the prediction made."""
    folds, wanted = VALIDATION_FOR_RADIUS if settings.layers else VALIDATION
    wanted, random = math.ceil(wanted / len(windows)), np.random.default_rng(settings.seed)
    jobs = [
        (w, kept, left)
        for w, window in enumerate(windows)
        for left, kept in (
            _latest(len(window.table), wanted)
            if task.trajectories
            else _folds(len(window.table), wanted, folds, random)
        )
    ]
    if not jobs:
        return dict.fromkeys(descent.depths, math.nan), Calibration(np.empty(0), np.empty((0, 2)))
    parts, spectra = [], [descent.modes(window.context.u) for window in windows]
    for w, kept, left in tracked(jobs, "Validating"):
        window, modes = windows[w], spectra[w]
        context, cross = window.context, window.table[np.ix_(left, kept)]
        fit = RidgeFit(window.table[np.ix_(kept, kept)], context.counts[kept], context.u[kept])
        distances = descent.distances(fit, modes[kept], cross, [modes[left], 0 * modes[left]])
        truth = context.u[left]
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


def _folds(
    n: int, wanted: int, folds: int, random: np.random.Generator
) -> list[tuple[Array, Array]]:
    """Random parts to leave out, each with the pairs that are kept."""
    parts = np.array_split(random.permutation(n), min(n, folds)) if n > 1 else []
    used = parts[: math.ceil(len(parts) * wanted / n)]
    return [(left, np.delete(np.arange(n), left)) for left in used]


def _latest(n: int, wanted: int) -> list[tuple[Array, Array]]:
    """Likewise for a trajectory: a pair in its later half, with those before it."""
    return [(np.array([i]), np.arange(i)) for i in range(n - 1, (n - 1) // 2, -1)[:wanted]]


def _by_depth(descent: DescentByDepth, distances: Array, sizes: Array) -> dict[int, float]:
    rows = zip(descent.depths, distances, strict=True)
    return {depth: mean_relative(row.ravel(), sizes) for depth, row in rows}
