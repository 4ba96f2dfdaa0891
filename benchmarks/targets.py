"""The stated targets. Each is a ratio within one run, or an amount of memory, where it can be."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .comparison import Row
from .problems import DTYPES, KX

LAST_RELEASE = "c644730"

NOISE = math.sqrt(2)
"""Allowed on a ratio between two cases that is expected to equal its limit."""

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

    def measured(self, rows: Sequence[Row]) -> float | None:
        """The figure, or None if a case did not run."""
        found = {row.label: row for row in rows}
        if all(label in found for label in self.labels):
            return self.figure(*(found[label] for label in self.labels))
        return None

    def missed(self, rows: Sequence[Row]) -> bool:
        value = self.measured(rows)
        return value is not None and not value <= self.limit


def worst_ratio(*rows):
    return max(row.ratio[0] for row in rows) if all(row.ratio for row in rows) else None


def time_ratio(row, other):
    return row.floors / other.floors


def seconds(row):
    return row.seconds


def peak_mb(row):
    return row.now["peak_mb"]


def more_mb(large, small):
    """A difference below zero is the allocator's noise."""
    return max(0.0, large.now["added_mb"] - small.now["added_mb"])


def mb_for_each_mb_of_queries(large, small):
    return more_mb(large, small) / (large.now["queries_mb"] - small.now["queries_mb"])


def scaling(axis, small, large):
    growth = ARITHMETIC[axis][large] / ARITHMETIC[axis][small]
    work = f"Ten times the {axis}, which is {growth:.0f} times the arithmetic (time ratio)"
    return Target(work, NOISE * growth, time_ratio, [f"{axis} {large}", f"{axis} {small}"])


def targets(*, beside_the_release: bool) -> list[Target]:
    forward = [f"forward {kx} {dtype}" for kx in KX for dtype in DTYPES]
    over_the_release = worst_ratio if beside_the_release else lambda *_: None
    faster = [
        ("Forward pass, worst k_x and precision", 1 / 3, forward),
        ("Figure 1", 1 / 3, ["figure 1"]),
        ("Forward and backward pass, worst k_x", 2 / 3, [f"training {kx}" for kx in KX]),
    ]
    return [
        *(
            Target(f"{work} (time over {LAST_RELEASE}'s)", limit, over_the_release, labels)
            for work, limit, labels in faster
        ),
        Target(
            "Training a small model, against plain torch (time ratio)",
            1.3,
            time_ratio,
            ["small model", "small model by plain torch"],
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
            NOISE,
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
            "Ten times the steps (time ratio)", NOISE * 10, time_ratio, ["steps 200", "steps 20"]
        ),
    ]
