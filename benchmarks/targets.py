"""The stated targets. Unlike the baseline, they do not depend on an earlier run."""

from collections.abc import Callable
from typing import NamedTuple

from .comparison import SLOWER
from .problems import DTYPES, KX

ARITHMETIC = {
    "layers": {size: size for size in (25, 250, 2500)},
    "points": {size: size for size in (400, 4096, 40960)},
    "pairs": {size: size * (size + 1) for size in (25, 80, 250)},
}
"""For each axis of the scaling cases, how the arithmetic grows with the size."""


class Target(NamedTuple):
    """`figure`, of what the cases with these labels measured, is at most `limit`."""

    work: str
    limit: float
    figure: Callable[..., float]
    labels: list[str]

    def measured(self, cases):
        """The figure, or None if a case did not run."""
        if all(label in cases for label in self.labels):
            return self.figure(*(cases[label] for label in self.labels))
        return None

    def missed(self, cases):
        value = self.measured(cases)
        return value is not None and not value <= self.limit


def most_floors(*cases):
    return max(case["floors"] for case in cases)


def time_ratio(case, other):
    return case["floors"] / other["floors"]


def seconds(case):
    return case["floors"] * case["floor_ms"] / 1e3


def peak_mb(case):
    return case["peak_mb"]


def more_mb(large, small):
    """A difference below zero is the allocator's noise."""
    return max(0.0, large["added_mb"] - small["added_mb"])


def mb_for_each_mb_of_queries(large, small):
    return more_mb(large, small) / (large["queries_mb"] - small["queries_mb"])


def scaling(axis, small, large):
    """Time that follows the arithmetic exactly would miss a limit with no margin half the time."""
    growth = ARITHMETIC[axis][large] / ARITHMETIC[axis][small]
    work = f"Ten times the {axis}, which is {growth:.0f} times the arithmetic (time ratio)"
    return Target(work, SLOWER * growth, time_ratio, [f"{axis} {large}", f"{axis} {small}"])


def targets(threads):
    return [
        Target(
            "Forward pass, worst k_x and precision (floors)",
            1.2 if threads == 2 else 2,
            most_floors,
            [f"forward {kx} {dtype}" for kx in KX for dtype in DTYPES],
        ),
        Target(
            "Forward and backward pass, worst k_x (floors)",
            10,
            most_floors,
            [f"training {kx}" for kx in KX],
        ),
        Target("Training a batch of 32 (peak MB)", 2000, peak_mb, ["training a batch of 32"]),
        # One state of the paper's size takes 0.85 MB.
        Target(
            "Memory added by going from 250 to 2,500 layers (MB)",
            8.5,
            more_mb,
            ["layers 2500", "layers 250"],
        ),
        scaling("layers", 250, 2500),
        scaling("points", 4096, 40960),
        scaling("pairs", 25, 250),
        Target(
            "BLUP against GPyTorch's exact solve (time ratio)",
            1,
            time_ratio,
            ["blup auto", "blup by gpytorch"],
        ),
        Target(
            "Iterate at depth 10⁶ against depth 10 (time ratio)",
            SLOWER,
            time_ratio,
            ["iterate 1000000", "iterate 10"],
        ),
        Target(
            "Reference with 250 pairs, mode by mode (peak MB)",
            2000,
            peak_mb,
            ["250 pairs mode by mode"],
        ),
        Target(
            "predict against scikit-learn's grid search (time ratio)",
            1 / 5,
            time_ratio,
            ["predict", "predict by scikit learn"],
        ),
        *(
            Target(
                f"predict {how}, from 200 to 2,000 queries (MB added for each MB of queries)",
                10,
                mb_for_each_mb_of_queries,
                [f"predict queries {count} {variant}" for count in (2000, 200)],
            )
            for variant, how in (("blup", "by the BLUP"), ("layers", "with --layers"))
        ),
        Target("Every proof of both suites, one core (seconds)", 30, seconds, ["every proof"]),
        Target("A paper of 200 steps, one core (seconds)", 30, seconds, ["steps 200"]),
        Target(
            "Ten times the steps (time ratio)", SLOWER * 10, time_ratio, ["steps 200", "steps 20"]
        ),
    ]
