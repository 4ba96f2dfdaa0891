"""How like each layer is to each iteration of each candidate.

Nothing is fitted here. Each candidate runs with textbook parameters, and for longer than the model.
Likeness is the cosine of two errors, a layer's and an iteration's, each taken from the BLUP.
"""

from collections.abc import Iterator
from itertools import count, islice
from typing import Any

import numpy as np

from ..harness.user_code import Array
from . import _iterations
from ._choice import interval, resamples
from ._growth import CONVERGED
from ._iterations import Iterates
from ._observed import squares
from ._problem import Problem

ITERATIONS = np.array([1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 32, 48, 64, 128, 256, 512, 1024])

MOST_VALUES = 2**18
"""In the systems of the windows that are graded. Fields need fewer windows than scalars do."""

RESAMPLES = 200

UNLIKE = 0.5
"""A layer with no cosine above this is like nothing, and has no best iteration."""


def likeness_of(problem: Problem, skipped: int) -> tuple[dict[str, Any], Array]:
    """The results, and each layer's mean distance from the BLUP. `skipped` layers predict zero."""
    problem = problem.part(slice(0, max(16, MOST_VALUES // problem.k[0].size)), None)
    largest = problem.k.max((1, 2), keepdims=True)
    largest = np.where(largest > 0, largest, 1)
    k, u = problem.k / largest, np.where(problem.k > 0, problem.u, 0) / largest
    blups = problem.predict(next(_iterations.solve(k, u)))
    # A window with a large BLUP counts as a typical one.
    sizes = squares(blups, 1)
    scale = np.maximum(sizes, np.median(sizes) or sizes.max())[:, None, None] ** -0.5

    def errors(predictions: Array) -> Array:
        gaps = predictions - blups[:, None]
        return np.asarray(gaps.reshape(*gaps.shape[:2], -1) * scale)

    ours = errors(np.pad(problem.path, [(0, 0), (skipped, 0), (0, 0), (0, 0)]))
    counts = np.vstack([np.ones(len(k)), resamples(len(k))[:RESAMPLES]])
    cosines = {
        name: _cosines(ours, errors(np.stack([*map(problem.predict, iterates)], 1)), counts)
        for name, iterates in _candidates(k, u, ours.shape[1]).items()
    }
    best = {name: np.nan_to_num(each, nan=-1).max(2) for name, each in cosines.items()}
    # A prediction of zero has errors much like a first iteration's, and is like nothing.
    idle = _cosines(ours, errors(0 * blups[:, None]), counts[:1])[0, :, 0]
    alike = np.max([each[0] for each in best.values()], 0) >= np.maximum(idle, UNLIKE)
    means = {name: each[:, alike].sum(1) / max(alike.sum(), 1) for name, each in best.items()}
    likest = _likest(means) if alike.any() else []
    distances = np.sqrt(squares(ours, 2)).sum(0) / np.sqrt(squares(scale * blups, 1)).sum()
    return {
        "likeness": {name: _entry(cosines[name], alike, means[name]) for name in cosines},
        "alike_layers": 1 + np.flatnonzero(alike),
        "likest": likest,
        "windows": len(k),
    }, distances


def _candidates(k: Array, u: Array, depth: int) -> dict[str, Iterator[Array]]:
    """Each one's α after as many of ITERATIONS as it is worth running. The largest of `k` is 1."""
    solution, layer = next(_iterations.solve(k, u)), count()

    def descent(rates: Array, steps: Array) -> Iterator[Array]:
        logs = np.log1p(-np.minimum(rates, 1 - 1e-16))
        return (-np.expm1(m * logs) * solution for m in steps)

    def look_ahead(residual: Array, move: Array, change: Array) -> Array:
        done = next(layer)
        return np.asarray(residual + done / (done + 3) * (move + change))

    def sampled(iterates: Iterates, most: int) -> Iterator[Array]:
        last = ITERATIONS[min(int(np.searchsorted(ITERATIONS, most)), len(ITERATIONS) - 1)]
        return (a for m, a in enumerate(islice(iterates, last), 1) if m in ITERATIONS)

    return {
        "descent": descent(k, ITERATIONS),
        "momentum": sampled(_iterations.nesterov(k, u, look_ahead), max(64, 2 * depth)),
        "conjugate-gradient": sampled(_iterations.conjugate_gradient(k, u), max(32, 2 * depth)),
        # Iteration m of Newton-Schulz from K̂ is 2^m steps of descent on K̂².
        "newton": descent(k**2, 2.0 ** ITERATIONS[ITERATIONS <= 64]),
        "gd++": sampled(_gd_plus(k, u), 32),
    }


def _gd_plus(k: Array, u: Array) -> Iterates:
    """The inputs' update multiplies K̂, and the query's row, by (1 - γK̂)². `k` is at most 1."""
    alpha, gain = np.zeros_like(u), np.ones_like(k)
    while True:
        alpha = alpha + gain * (u - k * alpha)
        yield alpha
        gain = gain * (1 - gain * k / 3) ** 2
        gain /= np.maximum((gain * k).max((1, 2), keepdims=True), 1e-100)


def _cosines(ours: Array, theirs: Array, counts: Array) -> Array:
    """For each resample, layer and iteration."""
    products = np.tensordot(counts, ours @ theirs.mT, 1)
    rows, columns = (counts @ squares(errors, 2) for errors in (ours, theirs))
    cosines = products / np.sqrt(rows[:, :, None] * columns[:, None] + 1e-300)
    # A layer or an iteration that has converged has no error to compare.
    rounding = CONVERGED**2 * len(ours)
    return np.where((rows[0, :, None] > rounding) & (columns[0] > rounding), cosines, np.nan)


def _entry(cosines: Array, alike: Array, means: Array) -> dict[str, Any]:
    """What `results.grading.likeness` holds for one candidate."""
    filled = np.nan_to_num(cosines, nan=-1)
    best, where = filled.max(2), ITERATIONS[filled.argmax(2)]

    def by_layer(values: Array) -> list[Any]:
        kept = alike & (best[0] > -1)
        return [value if keep else None for value, keep in zip(values, kept, strict=True)]

    return {
        "iterations": ITERATIONS[: cosines.shape[2]],
        "cosines": np.where(np.isnan(cosines[0]), None, cosines[0].round(4)),
        "best_iteration": by_layer(where[0]),
        "best_cosine": by_layer(best[0]),
        "mean": means[0],
        "intervals": {
            "best_iteration": by_layer(
                np.quantile(where[1:], [0.025, 0.975], 0, method="nearest").T
            ),
            "best_cosine": by_layer(interval(best[1:])),
            "mean": interval(means[1:]),
        },
    }


def _likest(means: dict[str, Array]) -> list[str]:
    """The candidate with the largest mean cosine, and then any that is not clearly below it."""
    top, *others = sorted(means, key=lambda name: -means[name][0])
    return [top, *(name for name in others if interval((means[top] - means[name])[1:])[0] < 0.01)]
