"""What an experiment must show to count as reproduced. Each is decided by a 95% interval."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
import scipy.stats
from numpy.typing import ArrayLike

CONFIDENCE = 0.95

CONVERGENCE = 0.5
"""Figure 2: training closes this share of the gap between Eq. 15 at step 0 and 1."""

WHITENING = 0.9
"""Thm 3.6: training closes this share of the gap between the identity's cosine with Σ⁻¹ and 1."""


class Interval(NamedTuple):
    """A mean and its confidence limits. One sample that is not finite makes them all NaN."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        if math.isnan(self.mean):
            return "diverged"
        return f"{self.mean:.3g} [{self.low:.3g}, {self.high:.3g}]"


def interval(samples: ArrayLike) -> Interval:
    """Student's interval for the mean of independent samples."""
    values = np.asarray(samples, dtype=float)
    if not np.isfinite(values).all():
        return Interval(math.nan, math.nan, math.nan)
    quantile = scipy.stats.t.ppf((1 + CONFIDENCE) / 2, len(values) - 1)
    mean, margin = float(values.mean()), float(quantile * scipy.stats.sem(values))
    return Interval(mean, mean - margin, mean + margin)


def gap_closed(start: ArrayLike, end: ArrayLike) -> Interval:
    """The share of the way from `start` to 1 that `end` has come."""
    return interval(np.subtract(end, start) / np.subtract(1, start))


def verdict(intervals: Iterable[Interval], above: float = 0.0) -> str:
    """Every lower limit must be above the threshold.

    All must hold at once, so the chance of a false "reproduced" is at most that of one interval.
    """
    met = [each.low > above for each in intervals]
    return "reproduced" if met and all(met) else "not-reproduced"
