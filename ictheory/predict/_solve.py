"""The chosen kernel on each window: its answers to the queries, and to pairs left out of it."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ..harness.progress import tracked
from ..space import Space
from ._context import DistinctPairs, PairTables, RidgeFit
from ._depth import DescentByDepth
from ._errors import mean_relative, norms
from ._radius import Calibration
from ._select import KernelCandidate
from .data import Array, PredictionTask

QUERIES_AT_ONCE = 200
VALIDATION, VALIDATION_FOR_RADIUS = (5, 200), (10, 1000)
"""Of this many folds, enough are left out to give this many errors. A radius needs more."""


class FittedWindow:
    """One context under the chosen kernel. It is fitted to the outputs less `offset`."""

    def __init__(
        self, f: Array, u: Array, grid: Space, choice: KernelCandidate, offset: Array
    ) -> None:
        self.context, self.grid, self.choice = DistinctPairs(f, u - offset), grid, choice
        self.offset = offset.ravel()
        self.table, self.distances = self.measure(self.context.f)
        self.fit = RidgeFit(self.table, self.context.counts, self.context.u)

    def measure(self, inputs: Array) -> tuple[Array, Array]:
        """k_x, and the distance, from each of these inputs to each of the context's."""
        tables = PairTables(self.grid, inputs, self.context.f)
        return tables.of(self.choice.kernel()), tables.distance().numpy()

    def without(self, left: Array, kept: Array) -> tuple[RidgeFit, Array]:
        """The fit to the kept pairs, and k_x from those left out to them."""
        table, context = self.table, self.context
        fit = RidgeFit(table[np.ix_(kept, kept)], context.counts[kept], context.u[kept])
        return fit, table[np.ix_(left, kept)]

    def leave_one_out(self) -> Calibration:
        misses = self.fit.leave_one_out(self.choice.ridge)
        others = np.where(np.eye(len(misses), dtype=bool), math.inf, self.distances)
        signs = np.stack([norms(self.context.u - misses), others.min(1)], 1)
        return Calibration(np.hypot(norms(misses), self.context.scatter), signs)


class QueryAnswers(NamedTuple):
    """For each query, the BLUP less the offset, the nearest input's distance and the attention.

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
        targets = [descent.modes(limit), descent.modes(truth[w, part] - window.offset)]
        distances[..., w, part] = descent.distances(window.fit, spectra[w], cross, targets)
    gaps = _by_depth(descent, distances[0], limit_sizes.ravel())
    errors = _by_depth(descent, distances[1], norms(truth.reshape(count * q, -1)))
    fields = blup.reshape(-1, *descent.grid.shape)
    return QueryAnswers(fields, nearest.ravel(), attention.ravel(), gaps, errors)


def validate(
    task: PredictionTask, windows: list[FittedWindow], descents: list[DescentByDepth], seed: int
) -> list[dict[int, float]]:
    """Each descent's error by depth, from the context alone, and on the same folds."""
    misses, sizes = [[np.empty((len(one.depths), 0))] for one in descents], [np.empty(0)]
    for window, parts in _left_out(task, windows, *VALIDATION, seed):
        spectra = [descent.modes(window.context.u) for descent in descents]
        for left, kept in parts:
            fit, cross = window.without(left, kept)
            for descent, modes, found in zip(descents, spectra, misses, strict=True):
                found.append(descent.distances(fit, modes[kept], cross, [modes[left]])[0])
            sizes.append(norms(window.context.u[left] + window.offset))
    return [
        _by_depth(descent, np.concatenate(found, 1), np.concatenate(sizes))
        for descent, found in zip(descents, misses, strict=True)
    ]


def calibrate(
    task: PredictionTask, windows: list[FittedWindow], layers: DescentByDepth | None, seed: int
) -> Calibration:
    """The errors, on pairs left out, of the BLUP or of descent at the one depth of `layers`."""
    if not (layers or task.trajectories):
        return windows[0].leave_one_out()
    errors, signs = [np.empty(0)], [np.empty((0, 2))]
    plan = VALIDATION_FOR_RADIUS if layers else VALIDATION
    for window, parts in _left_out(task, windows, *plan, seed):
        u = layers.modes(window.context.u) if layers else window.context.u
        for left, kept in parts:
            fit, cross = window.without(left, kept)
            if layers:
                error, size = layers.distances(fit, u[kept], cross, [u[left], 0 * u[left]])[:, 0]
            else:
                blup = fit.blup(cross, window.choice.ridge)
                error, size = norms(blup - u[left]), norms(blup)
            errors.append(np.hypot(error, window.context.scatter[left]))
            signs.append(np.stack([size, window.distances[np.ix_(left, kept)].min(1)], 1))
    return Calibration(np.concatenate(errors), np.concatenate(signs))


def _left_out(
    task: PredictionTask, windows: list[FittedWindow], folds: int, wanted: int, seed: int
) -> Iterator[tuple[FittedWindow, Iterable[tuple[Array, Array]]]]:
    """Each window, with the parts to leave out of it and the pairs that are then kept."""
    wanted, random = math.ceil(wanted / len(windows)), np.random.default_rng(seed)
    if task.trajectories:
        for window in tracked(windows, "Validating"):
            yield window, _latest(len(window.table), wanted)
    else:
        parts = _folds(len(windows[0].table), wanted, folds, random)
        yield windows[0], tracked(parts, "Validating")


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
