"""What an experiment must show to count as reproduced. Each is decided by a 95% interval."""

import graphlib
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import scipy.stats
from numpy.typing import ArrayLike

from ..harness.checks import Check
from ..report import exhibits

CONFIDENCE = 0.95

CONVERGENCE = 0.5
"""Figure 2, at any length: training closes this share of the gap between Eq. 15 at step 0 and 1."""

SETTLED = 0.1
"""A run has converged if doubling its training changes its held-out loss by under this share."""

WHITENING = 0.9
"""Thm 3.6: training closes this share of the gap between the identity's cosine with Σ⁻¹ and 1."""

LIKENESS = 0.9
"""Figures 3 to 6: the matched kernel's prediction has this cosine with the true field."""


class Interval(NamedTuple):
    """A mean and its confidence limits. One sample that is not finite makes them all NaN."""

    mean: float
    low: float
    high: float

    def __str__(self) -> str:
        if math.isnan(self.mean):
            return "diverged"
        # Enough digits to tell the limits apart, where the interval is narrow.
        spread = (self.high - self.low) / abs(self.mean) if self.mean else 1
        digits = 3 + min(3, max(0, -math.ceil(math.log10(spread or 1))))
        return "{:.{n}g} [{:.{n}g}, {:.{n}g}]".format(*self, n=digits)


def interval(samples: ArrayLike, *, choices: int = 1) -> Interval:
    """Student's interval for the mean, widened (Bonferroni) if the best of `choices` may count."""
    values = np.asarray(samples, dtype=float)
    if not np.isfinite(values).all():
        return Interval(math.nan, math.nan, math.nan)
    quantile = scipy.stats.t.isf((1 - CONFIDENCE) / 2 / choices, len(values) - 1)
    mean = float(values.mean())
    margin = float(quantile * values.std(ddof=1) / math.sqrt(len(values)))
    return Interval(mean, mean - margin, mean + margin)


def gap_closed(start: ArrayLike, end: ArrayLike) -> Interval:
    """The share of the way from `start` to 1 that `end` has come."""
    return interval(np.subtract(end, start) / np.subtract(1, start))


def loss_change(before: ArrayLike, after: ArrayLike) -> Interval:
    """The change in the loss of the same windows, as a share of the mean loss before."""
    return interval(np.subtract(after, before) / np.mean(np.asarray(before)))


def settled(change: Interval) -> bool:
    return change.low > -SETTLED and change.high < SETTLED


def curve(label: str, x: ArrayLike, samples: ArrayLike, *, log: bool = False) -> dict[str, Any]:
    """The mean of the rows, with its interval. With `log`, the interval is for the mean's log."""
    mean, low, high = np.array([interval(column) for column in np.transpose(samples)]).T
    if log:
        low, high = (mean * np.exp(limit / mean - 1) for limit in (low, high))
    return exhibits.line(label, x, mean, band=(low, high))


@dataclass(frozen=True)
class Criterion:
    """Every lower limit must be above a threshold: in all rows or, with `any_row`, in one.

    As a row's intervals must all pass, a false "reproduced" is no likelier than one wrong interval.
    """

    quantity: str
    rows: Mapping[str, Mapping[str, Interval]]
    above: float = 0.0
    any_row: bool = False

    @classmethod
    def read(cls, stored: Mapping[str, Any]) -> "Criterion":
        """From report.json, which has a number that is not finite as text."""
        rows = {
            label: {name: Interval(*map(float, cell)) for name, cell in row.items()}
            for label, row in stored["rows"].items()
        }
        return cls(stored["quantity"], rows, stored["above"], stored["any_row"])

    def diverged(self) -> bool:
        return any(math.isnan(cell.mean) for row in self.rows.values() for cell in row.values())

    def verdict(self) -> str:
        return "reproduced" if self._holds_with("✓") else "not-reproduced"

    def undecided(self) -> bool:
        """Whether it is missed only by intervals that lie on both sides of the threshold."""
        return self._holds_with("✓?") and not self._holds_with("✓")

    def table(self) -> exhibits.Exhibit:
        # A name that only some rows have goes where those rows put it.
        order = graphlib.TopologicalSorter[str]()
        for row in self.rows.values():
            for index, name in enumerate(row):
                order.add(name, *list(row)[:index])
        columns = list(order.static_order())
        scope = "In at least one row, every" if self.any_row else "Every"
        return exhibits.table(
            f"Criterion: {self.quantity}. {scope} lower limit must be above {self.above:g}.",
            ["", *columns],
            [
                [label, *(f"{self.mark(row[c])} {row[c]}" if c in row else "" for c in columns)]
                for label, row in self.rows.items()
            ],
        )

    def mark(self, cell: Interval) -> str:
        return "✓" if cell.low > self.above else "?" if cell.high > self.above else "✗"

    def meets(self, row: Mapping[str, Interval], marks: str) -> bool:
        return all(self.mark(cell) in marks for cell in row.values())

    def _holds_with(self, marks: str) -> bool:
        met = [self.meets(row, marks) for row in self.rows.values()]
        return any(met) if self.any_row else all(met)


@dataclass(frozen=True)
class Conclusion:
    """What an experiment has to say about one claim of claims.toml."""

    claim: str
    criterion: Criterion | None = None
    shown: Sequence[exhibits.Exhibit] = ()
    checks: Sequence[Check] = ()
