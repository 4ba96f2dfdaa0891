"""What was measured of a case, and what counts as a regression."""

import math
import statistics
from dataclasses import dataclass, field

import scipy.stats

from .sides import Measured

SLOWER = math.sqrt(1.25)
"""Halfway, as a ratio, between no change and the slowdown of 25% that must be caught."""

SLOWER_THAN_RECORDED = math.sqrt(2)
"""A baseline is from another hour, whose floors are only roughly today's."""

MORE_MEMORY, SLACK_MB = math.sqrt(2), 0.1
"""A doubling must be caught. The slack is for Python's own small objects."""

FEWEST_PASSES, MOST_PASSES = 3, 9


@dataclass
class Row:
    """`now` and `then` hold the memory. A pass has the times of both sides, or of today's alone."""

    name: str
    words: str
    now: Measured
    then: Measured | None
    is_long: bool = False
    """Such a case has one pass, on today's code alone."""
    passes: list[list[Measured]] = field(default_factory=list)

    @property
    def label(self) -> str:
        """test_transformer.py::test_forward[cpu-linear-float64] -> forward linear float64."""
        function, _, parameters = self.name.partition("::test_")[2].rstrip("]").partition("[")
        words = [word for word in parameters.split("-") if word not in ("", "cpu", "cuda")]
        return " ".join([*function.split("_"), *words])

    @property
    def seconds(self) -> float:
        return statistics.median(time for sides in self.passes for time in sides[0]["times"])

    @property
    def floors(self) -> float:
        return statistics.median(_floors(sides[0]) for sides in self.passes)

    @property
    def is_recorded(self) -> bool:
        return "floors" in (self.then or {})

    @property
    def limit(self) -> float:
        return SLOWER_THAN_RECORDED if self.is_recorded else SLOWER

    @property
    def ratio(self) -> tuple[float, float, float] | None:
        """Today's time over the other's, and its 95% interval.

        Two processes of one code differ by a few percent for as long as they live. So each pass has
        new ones and counts as one observation, however many rounds it has.
        """
        if self.then is None or len(self.passes) < 2:
            return None
        logs = [math.log(self._ratio_in(sides)) for sides in self.passes]
        mean = statistics.mean(logs)
        half = scipy.stats.t.ppf(0.975, len(logs) - 1) * scipy.stats.sem(logs)
        return math.exp(mean), math.exp(mean - half), math.exp(mean + half)

    def _ratio_in(self, sides: list[Measured]) -> float:
        if self.then and self.is_recorded:
            return float(_floors(sides[0]) / self.then["floors"])
        pairs = zip(sides[0]["times"], sides[1]["times"], strict=True)
        return math.exp(statistics.median(math.log(now / then) for now, then in pairs))

    @property
    def needs_a_pass(self) -> bool:
        """Until the interval is above the limit, or below the slowdown that must be caught."""
        if len(self.passes) < FEWEST_PASSES or not self.ratio:
            return len(self.passes) < (1 if self.is_long else FEWEST_PASSES)
        ratio, low, high = self.ratio
        clear = low > self.limit if ratio > self.limit else high < self.limit**2
        return not clear and len(self.passes) < MOST_PASSES

    @property
    def takes_more_memory(self) -> bool:
        if self.then is None:
            return False
        return bool(self.now["added_mb"] > MORE_MEMORY * max(self.then["added_mb"], 0) + SLACK_MB)

    @property
    def problem(self) -> str:
        if not (self.then and self.ratio):
            return ""
        slower = self.ratio[0] > self.limit and self.ratio[1] > 1
        return ", ".join(["slower"] * slower + ["more memory"] * self.takes_more_memory)

    @property
    def verdict(self) -> str:
        if not self.ratio:
            return "not compared" if self.is_long else "new"
        high = self.ratio[2]
        if self.problem or high >= self.limit**2:
            return self.problem or "too noisy to tell"
        return "faster" if high < 1 / self.limit else "ok"

    def record(self) -> Measured:
        """As a baseline and report.json hold it."""
        floor_ms = 1e3 * self.seconds / self.floors
        return {"floors": self.floors, "floor_ms": floor_ms, **self.now}


def _floors(side: Measured) -> float:
    return float(1e3 * statistics.median(side["times"]) / side["floor_ms"])
