"""The table of layers: each one's error, and how many steps of plain descent it is worth."""

from typing import Any

import numpy as np

from ..harness.progress import tracked
from ..harness.user_code import Array
from ._choice import interval, resamples
from ._fitting import ROUNDING
from ._observed import Observed, squares
from ._problem import factor

MOST_STEPS = 10**6
DEPTHS = np.unique([0, *np.geomspace(1, MOST_STEPS, 61).round()])

PRECISION = 0.1, 0.25
"""Windows are drawn until each worth is known to this share of itself, or to this many steps."""

RESAMPLES = 400


def layer_results(
    seen: Observed, budget: int, rng: np.random.Generator
) -> tuple[dict[str, Any], Observed, Array]:
    """The entries of `results`, the windows that they rest on, and the worths in each resample."""
    blups, curves = _references(seen, 0)
    while True:
        counts = np.vstack([np.ones(len(blups)), resamples(len(blups))[:RESAMPLES]])
        worth = _worth(counts, squares(seen.whole - blups[:, None], 2), curves)
        low, high = interval(worth[1:]).T
        allowed = np.maximum(PRECISION[0] * worth[0], PRECISION[1])
        if len(blups) >= budget or (high - low <= 2 * allowed).all():
            break
        seen = seen.extended(min(2 * len(blups), budget), rng)
        more = _references(seen, len(blups))
        blups, curves = np.concatenate([blups, more[0]]), np.concatenate([curves, more[1]])

    def error(paths: Array, targets: Array) -> Array:
        gaps = squares(paths - targets[:, None], 2)
        return np.asarray(np.sqrt(counts @ gaps / (counts @ squares(targets, 1))[:, None]))

    truths = np.stack([window.truth for window in seen.windows])
    errors = {"error": error(seen.whole, truths), "distance_from_blup": error(seen.whole, blups)}
    layers = {name: values[0] for name, values in errors.items()}
    intervals = {name: interval(values[1:]) for name, values in errors.items()}
    results = {
        "layers": {
            **layers,
            "descent_steps": _capped(worth[0]),
            "intervals": intervals | {"descent_steps": _capped(interval(worth[1:]))},
            "windows": len(blups),
        },
        "blup_error": error(blups[:, None], truths)[0, 0],
        "negated": error(-seen.whole, blups)[0, -1] < min(layers["distance_from_blup"][-1] / 2, 1),
    }
    return results, seen, worth


def _references(seen: Observed, first: int) -> tuple[Array, Array]:
    """Each window's BLUP, and the squared distance from it of descent at each of DEPTHS."""
    blups, curves = [], []
    for window in tracked(seen.windows[first:], "Comparing with plain descent"):
        blup, bases = factor(seen.task.kernel, window)
        k, u, cross, _ = bases["K̂"]
        terms = cross * np.divide(u, k, out=np.zeros_like(k), where=k > 0)[:, None]
        logs = np.log1p(-np.minimum(k / (k.max() or 1), 1 - 1e-16))
        unfitted = np.exp(np.maximum(logs[..., None] * DEPTHS, -100))
        blups.append(blup)
        curves.append(np.square(terms @ unfitted).sum((0, 1)))
    return np.stack(blups), np.stack(curves)


def _worth(counts: Array, distances: Array, curves: Array) -> Array:
    """How many steps of 1/λmax come as close to the BLUP, in each resample.

    Both distances are means over the windows. A mean square would rest on the few worst of them.
    """
    # A window with a large BLUP counts as a typical one.
    sizes = np.maximum(curves[:, :1], np.median(curves[:, 0]) or curves.max())

    def typical(squared: Array) -> Array:
        shares = counts @ np.sqrt(squared / sizes) / (counts @ np.sqrt(curves[:, :1] / sizes))
        return np.asarray(np.log(np.maximum(np.nan_to_num(shares**2, nan=1) / ROUNDING, 1)))

    found = []
    for curve, reached in zip(typical(curves), typical(distances), strict=True):
        # Once descent has converged, more steps are worth no more.
        curve, first = np.unique(np.minimum.accumulate(curve), return_index=True)
        found.append(np.interp(reached, curve, DEPTHS[first], left=2 * MOST_STEPS))
    return np.stack(found)


def _capped(steps: Array) -> Any:
    return np.where(steps > MOST_STEPS, np.array(None), steps.astype(object))
