"""Scoring the fits on the windows that they have not seen, and naming one."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ..harness.user_code import Array
from ._fitting import SCORING, PathFit

TOLERATED = 1e-3
"""A candidate explains a noiseless model if it leaves no more than this share: 3% of its size."""

MOST_NOISE = 1e-2
"""More noise than this share, which is 10% of the size, excuses no more misfit."""

NEGLIGIBLE = 1e-6
"""No candidate is preferred for a share this small, which large steps in float32 can leave."""

RESAMPLES = 2000

CONTAINS_DESCENT = ("momentum", "preconditioned")


def limit(noise: float) -> float:
    """The largest share that a candidate may leave. Reading a kernel adds noise of its own."""
    return TOLERATED + 3 * min(noise, MOST_NOISE)


def choose(fits: Mapping[str, PathFit], sizes: Array, noise: float) -> dict[str, Any]:
    """`fits` come simplest first. `sizes` are the errors that a prediction of zero would have."""
    size = sizes[SCORING].mean(1)
    counts = np.random.default_rng(0).multinomial(len(size), [1 / len(size)] * len(size), RESAMPLES)
    shares, resampled, candidates = {}, {}, {}
    for name, fit in fits.items():
        errors = fit.errors[SCORING]
        finite = size.any() and np.isfinite(errors).all()
        if finite:
            shares[name] = float(errors.mean() / size.mean())
            resampled[name] = counts @ errors.mean(1) / (counts @ size)
        candidates[name] = {
            "form": fit.form,
            "unexplained": shares.get(name),
            "interval": np.nanquantile(resampled[name], [0.025, 0.975]) if finite else None,
            "distances": np.sqrt(errors.sum(0) / sizes[SCORING].sum(0)) if finite else None,
            "objection": fit.objection or ("" if finite else "its fit overflows"),
            **fit.parameters,
        }
    allowed = [name for name in shares if not fits[name].objection]
    closest = min(allowed, key=shares.__getitem__, default=None)

    def as_good(name: str) -> bool:
        """A richer candidate always fits a little better, so it must halve the misfit."""
        least = resampled[str(closest)]
        level = 1.1 * np.maximum(least, noise) + np.maximum(least - noise, 0) + NEGLIGIBLE
        return bool(np.nanquantile(resampled[name] - level, 0.025) <= 0)

    good = [name for name in allowed if shares[name] <= limit(noise) and as_good(name)]
    algorithm, *others = good or ["none"]
    shown = candidates.get(algorithm) or candidates.get(str(closest), {})
    return {
        "algorithm": algorithm,
        "unexplained": shown.get("unexplained"),
        "interval": shown.get("interval"),
        "limit": limit(noise),
        "closest": closest,
        "indistinguishable": [
            name for name in others if not (algorithm == "descent" and name in CONTAINS_DESCENT)
        ],
        "candidates": candidates,
    }
