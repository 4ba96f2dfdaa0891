"""Grading a model that no candidate explains: how like each layer is to each of their iterations.

Nothing is fitted here. Each candidate runs with textbook parameters, and for longer than the model.
Likeness is the cosine of two errors, a layer's and an iteration's, each taken from the BLUP.
"""

from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

import numpy as np

from ..harness.user_code import Array
from ..report import exhibits
from ..report.exhibits import Exhibit
from . import _iterations
from ._choice import interval, resamples
from ._growth import CONVERGED, growth
from ._iterations import Iterates
from ._observed import squares
from ._pictures import heat_maps
from ._problem import Problem

ITERATIONS = np.array([1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 20, 24, 32, 48, 64, 128, 256, 512, 1024])

MOST_VALUES = 2**18
"""In the systems of the windows that are graded. Fields need fewer windows than scalars do."""

RESAMPLES = 200

UNLIKE = 0.5
"""A mean cosine below this is no likeness."""

LEGEND = (
    "Likeness is the cosine, over all windows, of a layer's error and an iteration's, both taken "
    "from the BLUP. A dot marks each layer's best. Descent has the step 1/λmax, and momentum is "
    "Nesterov's with the same step. Newton-Schulz starts from K̂/λmax². From I/λmax, its iteration "
    "m would be descent's 2^m. GD++ has the step 1/λmax and γ = 1/(3λmax), for the λmax of each "
    "iteration's inputs. An iteration that has converged, or was not run, is left blank."
)


def grade(problem: Problem, worth: Array) -> dict[str, Any]:
    """`results.grading`. `worth` is each layer's in steps, and then the same in each resample."""
    problem = problem.part(slice(0, max(16, MOST_VALUES // problem.k[0].size)), None)
    largest = problem.k.max((1, 2), keepdims=True)
    largest = np.where(largest > 0, largest, 1)
    k, u = problem.k / largest, np.where(problem.k > 0, problem.u, 0) / largest
    blups = problem.predict(next(_iterations.solve(k, u)))
    # A window with a large BLUP counts as a typical one.
    sizes = squares(blups, 1)
    scale = np.maximum(sizes, np.median(sizes) or sizes.max())[:, None, None] ** -0.5

    def errors(predictions: Array) -> Array:
        return (predictions - blups[:, None]).reshape(*predictions.shape[:2], -1) * scale

    skipped = worth.shape[1] - problem.path.shape[1]
    ours = errors(np.pad(problem.path, [(0, 0), (skipped, 0), (0, 0), (0, 0)]))
    counts = np.vstack([np.ones(len(k)), resamples(len(k))[:RESAMPLES]])
    likeness, means = {}, {}
    for name, iterates in _candidates(k, u, ours.shape[1]).items():
        theirs = errors(np.stack([problem.predict(alpha) for alpha in iterates], 1))
        cosines = _cosines(ours, theirs, counts)
        # A layer or an iteration that has converged has no error to compare.
        cosines[:, _converged(ours)] = cosines[:, :, _converged(theirs)] = np.nan
        likeness[name], means[name] = _summary(cosines, skipped)
    likest = _likest(means)
    distances = np.sqrt(squares(ours, 2)).sum(0) / np.sqrt(squares(scale * blups, 1)).sum()
    return {
        "likeness": likeness,
        "likest": likest,
        "growth": growth(worth, distances, next(iter(likest), None)),
        "windows": len(k),
    }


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
        last = ITERATIONS[min(np.searchsorted(ITERATIONS, most), len(ITERATIONS) - 1)]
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
    return np.asarray(products / np.sqrt(rows[:, :, None] * columns[:, None] + 1e-300))


def _converged(errors: Array) -> Array:
    return np.asarray(~(squares(errors, 2).mean(0) > CONVERGED**2))


def _summary(cosines: Array, skipped: int) -> tuple[dict[str, Any], Array]:
    """A candidate's entry, and the mean of its layers' best cosines in each resample."""
    known, filled = ~np.isnan(cosines[0]), np.nan_to_num(cosines, nan=-1.0)
    known[:skipped] = False
    graded, best, where = known.any(1), filled.max(2), ITERATIONS[filled.argmax(2)]
    means = best[:, graded].mean(1) if graded.any() else np.zeros(len(best))
    ends = np.quantile(where[1:], [0.025, 0.975], axis=0, method="nearest").T

    def by_layer(values: Array) -> list[Any]:
        return [value if kept else None for value, kept in zip(values, graded, strict=True)]

    return {
        "iterations": ITERATIONS[: known.shape[1]],
        "cosines": np.where(known, cosines[0].round(4), None),
        "best_iteration": by_layer(where[0]),
        "best_cosine": by_layer(best[0]),
        "mean": means[0],
        "intervals": {
            "best_iteration": by_layer(ends),
            "best_cosine": by_layer(interval(best[1:])),
            "mean": interval(means[1:]),
        },
    }, means


def _likest(means: dict[str, Array]) -> list[str]:
    """The candidate with the largest mean cosine, and then any that is not clearly below it."""
    top, *others = sorted(means, key=lambda name: -means[name][0])
    if means[top][0] < UNLIKE:
        return []
    return [top, *(name for name in others if interval((means[top] - means[name])[1:])[0] < 0.01)]


def sentences(grading: dict[str, Any]) -> list[str]:
    return [_likeness_sentence(grading), _growth_sentence(grading["growth"])]


def _likeness_sentence(grading: dict[str, Any]) -> str:
    if not grading["likest"]:
        return f"The layers' errors are like no candidate's: every mean cosine is below {UNLIKE}."
    name, *others = grading["likest"]
    found = grading["likeness"][name]
    return (
        f"The layers' errors are most like those of {name}: their best cosines have the mean "
        + _with_interval(found, "mean", ".2f")
        + f", which is not clearly above {' or '.join(others)}" * bool(others)
        + ". Likeness does not show that the model runs it."
    )


def _growth_sentence(found: dict[str, Any]) -> str:
    if found["word"] == "linear":
        text = "Depth buys steps of descent linearly, as descent does: each layer adds "
        text += _with_interval(found, "steps_per_layer", ".2g")
    elif found["word"] == "exponential":
        text = "Depth buys steps of descent exponentially, as Newton's method does: each later "
        text += "layer multiplies them by " + _with_interval(found, "factor_per_layer", ".2f")
    else:
        text = "The audit cannot tell whether depth buys steps of descent linearly or "
        text += f"exponentially: {found['reason']}"
    if found["layers"]:
        text += (
            ". Of layers {} to {}, the later half buys ".format(*found["layers"])
            + _with_interval(found, "ratio", ".3g")
            + " times the steps of the earlier, where descent has 1 and an accelerated method 3"
        )
    endings = {
        None: ".",
        "converged": ". Layers that have all but reached the BLUP are left out.",
        "stalled": ". The model stalls short of the BLUP, and layers near that floor are left out.",
    }
    return text + endings[found["cut"]]


def _with_interval(found: dict[str, Any], key: str, form: str) -> str:
    value, low, high = (format(float(x), form) for x in (found[key], *found["intervals"][key]))
    return f"{value} (95% interval {low} to {high})"


def shown(grading: dict[str, Any], folder: Path) -> list[Exhibit]:
    """The heat maps, and each layer's best iteration of each candidate."""
    likeness, panels, marks = grading["likeness"], {}, {}
    layers = range(1, len(likeness["descent"]["cosines"]) + 1)
    for name, found in likeness.items():
        blank = [(0, 0), (0, len(ITERATIONS) - len(found["iterations"]))]
        panels[name] = np.pad(np.array(found["cosines"], float), blank, constant_values=np.nan)
        best = enumerate(found["best_iteration"])
        marks[name] = [(row, found["iterations"].index(m)) for row, m in best if m]

    def cell(found: dict[str, Any], row: int) -> str:
        if (best := found["best_iteration"][row]) is None:
            return ""
        low, high = found["intervals"]["best_iteration"][row]
        return f"{best}{f' ({low} to {high})' * (low < high)}: {found['best_cosine'][row]:.2f}"

    rows: list[list[Any]] = [[n, *(cell(f, n - 1) for f in likeness.values())] for n in layers]
    rows += [["Mean cosine", *(f"{found['mean']:.2f}" for found in likeness.values())]]
    return [
        heat_maps(
            folder / "likeness.png",
            "How like each layer is to each iteration of each candidate",
            panels,
            x=("iteration", ITERATIONS),
            y=("layer", layers),
            colour="cosine of the errors",
            limits=(0, 1),
            marks=marks,
        ),
        exhibits.table(
            "Each layer's likest iteration, with its 95% interval, and their cosine",
            ["Layer", *likeness],
            rows,
        ),
        exhibits.note(LEGEND),
    ]
