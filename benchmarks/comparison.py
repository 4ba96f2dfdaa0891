"""What counts as a regression."""

import math
from dataclasses import dataclass

SLOWER = math.sqrt(2)
"""Halfway, as a ratio, between no change and the twofold slowdown that must be caught."""

ALLOCATOR_MB = 64
"""Resident memory moves in steps of the allocator's arenas, whatever the code does."""


@dataclass(frozen=True)
class Row:
    name: str
    now: dict | None
    then: dict | None

    @property
    def label(self):
        return label_of(self.name)

    @property
    def change(self):
        return self.now["floors"] / self.then["floors"] if self.now and self.then else None

    @property
    def problem(self):
        if not self.now:
            return "did not run"
        if not self.then:
            return "not in the baseline"
        if not self.change < SLOWER:
            return "slower"
        if not self.now["added_mb"] < SLOWER * self.then["added_mb"] + ALLOCATOR_MB:
            return "more memory"
        return ""

    @property
    def regressed(self):
        return bool(self.now and self.then and self.problem)

    @property
    def summary(self):
        if self.change is None:
            return self.problem.upper()
        measured = (
            f"{self.now['floors']:7.2f} floors  ×{self.change:.2f}  {self.now['added_mb']:5.0f} MB"
        )
        return f"{measured}  {self.problem.upper()}".rstrip()


def label_of(name):
    """test_transformer.py::test_forward[cpu-linear-float64] -> forward linear float64."""
    function, _, parameters = name.partition("::test_")[2].rstrip("]").partition("[")
    words = [word for word in parameters.split("-") if word not in ("", "cpu", "cuda")]
    return " ".join([*function.split("_"), *words])


def by_label(cases):
    return {label_of(name): case for name, case in cases.items()}


def compare(cases, baseline):
    return [Row(name, cases.get(name), baseline.get(name)) for name in cases | baseline]
