"""Scoring the fits on the windows that they have not seen, and naming one."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from ..harness.user_code import Array
from ._fitting import ROUNDING, SCORING, PathFit

TOLERATED = 1e-3
"""A candidate explains a noiseless model if it leaves no more than this share: 3% of its size."""

MOST_NOISE = 1e-2
"""More noise than this share, which is 10% of the size, excuses no more misfit."""

NEGLIGIBLE = 1e-6
"""No kernel is read off for a share this small, which large steps in float32 can leave."""

MARGIN = 3
"""Misfits have heavy tails, which a few windows miss. An interval must clear by this factor."""

RESAMPLES = 2000

CONTAINED_IN = {"descent": ("momentum", "preconditioned", "gd++"), "preconditioned": ("gd++",)}


def limit(noise: float) -> float:
    """The largest share that a candidate may leave. Reading a kernel adds noise of its own."""
    return TOLERATED + 3 * min(noise, MOST_NOISE)


@lru_cache(maxsize=12)
def resamples(count: int) -> Array:
    """How often each of this many windows is in each resample."""
    return np.random.default_rng(0).multinomial(count, [1 / count] * count, RESAMPLES).astype(float)


def interval(resampled: Array) -> Array:
    return np.asarray(np.nanquantile(resampled, [0.025, 0.975], axis=0).T)


class Score:
    """`sizes` are the errors that a prediction of zero would have."""

    def __init__(self, fit: PathFit, sizes: Array) -> None:
        errors, sizes = fit.errors[SCORING], sizes[: len(fit.errors)][SCORING]
        counts = resamples(len(sizes))
        self.fit, self.share = fit, float(errors.sum() / sizes.sum())
        self.distances = np.sqrt(errors.sum(0) / sizes.sum(0))
        self.resampled = counts @ errors.sum(1) / (counts @ sizes.sum(1))
        self.finite = self.share < 1e100
        self.objection = fit.objection or ("" if self.finite else "its fit overflows")
        ends = interval(self.resampled) if self.finite else np.full(2, np.inf)
        self.low, self.high = float(ends[0]), float(ends[1])

    def results(self) -> dict[str, Any]:
        return {
            "form": self.fit.form,
            "unexplained": self.share if self.finite else None,
            "interval": [self.low, self.high] if self.finite else None,
            "distances": self.distances if self.finite else None,
            "objection": self.objection,
            "windows": len(self.fit.errors),
            **self.fit.parameters,
        }


def choose(scores: Mapping[str, Score], noise: float) -> tuple[dict[str, Any], list[str]]:
    """The finding, and the candidates that more windows should decide between, if any.

    `scores` come simplest first.
    """
    allowed = {name: score for name, score in scores.items() if not score.objection}
    closest = min(allowed, key=lambda name: allowed[name].share, default=None)
    most, floor = limit(noise), min(noise, MOST_NOISE)

    def excess(name: str) -> Array:
        """A richer candidate always fits a little better, so it must halve the misfit."""
        least = allowed[str(closest)]
        slight = NEGLIGIBLE if least.fit.flexible else min(NEGLIGIBLE, ROUNDING + 1e4 * least.share)
        level = 1.1 * np.maximum(least.resampled, noise) + np.maximum(least.resampled - noise, 0)
        return interval(allowed[name].resampled - level - slight)

    def clears(score: Score) -> bool:
        return floor + MARGIN * (score.high - floor) <= most

    good = [name for name, score in allowed.items() if score.high <= most and excess(name)[0] <= 0]
    open_ = any(score.low <= most for score in allowed.values())
    algorithm, *others = good or ["inconclusive" if open_ else "none"]

    if good:
        simpler = [*allowed][: [*allowed].index(algorithm) + 1]
        settled = clears(allowed[algorithm])
        settled &= excess(algorithm)[1] <= 0 and all(excess(name)[0] > 0 for name in simpler[:-1])
    else:
        settled = all(score.low > MARGIN * most for score in allowed.values())
    contenders = [name for name, score in allowed.items() if score.low <= MARGIN**2 * most]

    # A kernel for each layer holds any linear attention exactly, so it must do more than halve.
    refined = False
    if good and allowed[algorithm].fit.layered and (descent := allowed.get("descent")):
        if refined := descent.high <= most:
            algorithm, others = "descent", []
        if settled and not clears(descent) and descent.low <= MARGIN * most:
            settled, contenders = False, ["descent"]

    candidates = {name: score.results() for name, score in scores.items()}
    shown = candidates.get(algorithm) or candidates.get(str(closest), {})
    return {
        "algorithm": algorithm,
        "unexplained": shown.get("unexplained"),
        "interval": shown.get("interval"),
        "limit": most,
        "closest": closest,
        "refined": refined,
        "indistinguishable": [n for n in others if n not in CONTAINED_IN.get(algorithm, ())],
        "candidates": candidates,
    }, [] if settled else contenders
