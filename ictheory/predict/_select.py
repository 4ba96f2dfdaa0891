"""The choice of k_x, its width and the ridge, by leave-one-out error on the context."""

import itertools
import math
from dataclasses import dataclass
from functools import cache
from operator import attrgetter
from typing import cast

import numpy as np

from ..harness.progress import tracked
from ..harness.tolerance import rounding
from ..kx import Linear, _BuiltIn
from ..torus import Torus
from ._context import DistinctPairs, PairTables, RidgeFit
from ._errors import mean_relative, norms
from ._settings import WITH_WIDTH, PredictionSettings
from .data import WindowArrays

WIDTHS = [2.0**power for power in range(-3, 6)]
"""Multiples of the median of what the kernel measures between two inputs."""

RIDGES = [10.0**power for power in range(-11, 1)]
"""Multiples of the largest eigenvalue of K_x."""

RIDGE_GAIN = 0.01
"""A ridge must lower the error by this share, so that clean data keep their interpolant."""

MAX_PAIRS, MAX_WINDOWS = 1000, 200
"""Every width costs an eigendecomposition, so a larger context is sampled."""

FULL_SEARCH_PAIRS = 200
"""With more pairs, widths are tried outward from the median only while the error falls."""


@dataclass(frozen=True)
class KernelCandidate:
    """`error` is the leave-one-out error with the `ridge`, and `interpolant_error` with none."""

    kx: str
    sigma: float | None
    error: float
    ridge: float
    interpolant_error: float

    def kernel(self) -> _BuiltIn:
        return _built_in(self.kx, self.sigma)


class KernelSearch:
    """A sample of the windows, measured once for all the candidates."""

    def __init__(self, windows: WindowArrays, grid: Torus, seed: int) -> None:
        random, (count, n) = np.random.default_rng(seed), windows.f.shape[:2]
        pairs = np.sort(random.permutation(n)[:MAX_PAIRS]) if n > MAX_PAIRS else slice(None)
        chosen = (w for w in random.permutation(count) if windows.u[w].any())
        room = min(MAX_WINDOWS, max(1, MAX_PAIRS**2 // n**2))
        contexts = [
            DistinctPairs(windows.f[w, pairs], windows.u[w, pairs])
            for w in itertools.islice(chosen, room)
        ]
        self.tables = [PairTables(grid, c.f, c.f) for c in contexts]
        self.counts = [c.counts for c in contexts]
        # Only inner products of outputs matter, and the triangular factor has the same ones.
        self.outputs = [np.asarray(np.linalg.qr(c.u.T, mode="r")).T for c in contexts]
        self.sizes = np.concatenate([norms(u) for u in self.outputs])
        self.grid, self.peak = grid, float(np.abs(windows.f).max()) or 1.0
        self.full = n <= FULL_SEARCH_PAIRS

    def ranked(self, settings: PredictionSettings) -> list[KernelCandidate]:
        """The candidates that the settings leave open, each at its best ridge, the best first."""
        tried = []
        for name in tracked([settings.kx] if settings.kx else [*WITH_WIDTH, "linear"], "Choosing"):
            if name in WITH_WIDTH and settings.sigma is None:
                tried += self._widths(name, settings.ridge)
            else:
                tried.append(self.candidate(name, settings.sigma, settings.ridge))
        if (best := min(tried, key=attrgetter("error"))).sigma and settings.sigma is None:
            between = (best.sigma / math.sqrt(2), best.sigma * math.sqrt(2))
            tried += [self.candidate(best.kx, sigma, settings.ridge) for sigma in between]
        return sorted(tried, key=attrgetter("error"))

    def candidate(self, name: str, sigma: float | None, ridge: float | None) -> KernelCandidate:
        """This kernel with this ridge or, if that is None, with its best one."""
        parts = zip(self.tables, self.counts, self.outputs, strict=True)
        fits = [
            RidgeFit(tables.of(_built_in(name, sigma)), counts, u) for tables, counts, u in parts
        ]

        @cache
        def error(ridge: float) -> float:
            misses = np.concatenate([norms(fit.leave_one_out(ridge)) for fit in fits])
            # Errors that differ only by rounding are a tie, which the earlier candidate wins.
            return round(mean_relative(misses, self.sizes), 12)

        if ridge is None:
            # A ridge far below every eigenvalue changes nothing.
            least = RIDGE_GAIN * min(fit.values[0] for fit in fits)
            ridges = np.multiply(RIDGES, max(fit.largest for fit in fits))
            ridge = min(ridges[ridges > least].tolist() or [0.0], key=error)
            ridge = min(ridge, ridge / 10 ** (1 / 3), ridge * 10 ** (1 / 3), key=error)
            ridge = ridge if error(ridge) < (1 - RIDGE_GAIN) * error(0) else 0.0
        return KernelCandidate(name, sigma, error(ridge), ridge, error(0))

    def _widths(self, name: str, ridge: float | None) -> list[KernelCandidate]:
        median, middle = self._median_gap(name), WIDTHS.index(1)
        tried = [self.candidate(name, median, ridge)]
        for outward in (WIDTHS[middle - 1 :: -1], WIDTHS[middle + 1 :]):
            last = tried[0]
            for width in outward:
                tried.append(self.candidate(name, median * width, ridge))
                if not self.full and tried[-1].error > last.error:
                    break
                last = tried[-1]
        return tried

    def _median_gap(self, name: str) -> float:
        """The median gap between two inputs, in the kernel's own measure. Rounding is no gap."""
        units = {
            "gradient-rbf": self.peak * math.pi * max(self.grid.points),
            "energy": self.peak**2,
        }
        unit, gap = units.get(name, self.peak), WITH_WIDTH[name].gap
        gaps = np.concatenate([gap(tables).abs().numpy().ravel() for tables in self.tables])
        gaps = gaps[gaps > rounding(unit * self.grid.size)]
        return float(np.median(gaps)) if len(gaps) else unit


def _built_in(name: str, sigma: float | None) -> _BuiltIn:
    return Linear() if sigma is None else cast(_BuiltIn, WITH_WIDTH[name](sigma))
