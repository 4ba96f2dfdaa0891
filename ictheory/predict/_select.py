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
from ._context import DistinctPairs, PairTables, RidgeFit
from ._errors import ENOUGH_ERRORS, mean_relative, norms
from ._settings import WITH_WIDTH, PredictionSettings
from ._space import preferred, space_named
from .data import Array, PredictionTask

WIDTHS = [2.0**power for power in range(-3, 6)]
"""Multiples of the median of what the kernel measures between two inputs."""

RIDGES = [10.0**power for power in range(-11, 1)]
"""Multiples of the largest eigenvalue of K_x."""

RIDGE_GAIN = 0.01
"""A ridge must lower the error by this share, so that clean data keep their interpolant."""

NOISE_GAIN, NOISE_SHARE = 0.01, 0.4
"""Noise shows as this gain in score from a ridge, with this share of the error at seen pairs."""

OFFSET_RATIO = 2
"""Outputs are centred if their mean is this many times as large as their spread about it."""

MAX_PAIRS, MAX_WINDOWS = 1000, 200
"""Every width costs an eigendecomposition, so a larger context is sampled."""

FULL_SEARCH_PAIRS = 200
"""With more pairs, widths are tried outward from the median only while the error falls."""


@dataclass(frozen=True)
class KernelCandidate:
    """`error` is the leave-one-out error with the `ridge`, and `interpolant_error` with none.

    Candidates are ranked by `score`. That is `error`, unless the outputs have a large mean: it is
    then relative to the centred outputs, so that their origin does not sway the choice.
    """

    kx: str
    sigma: float | None
    error: float
    ridge: float
    interpolant_error: float
    centred: bool
    score: float

    def kernel(self) -> _BuiltIn:
        return _built_in(self.kx, self.sigma)


class KernelSearch:
    """A sample of the windows, measured once for all the candidates.

    `spaces` are those in which the gradient RBF is tried. `by_space` then has its error in each.
    """

    def __init__(self, task: PredictionTask, spaces: list[str], seed: int) -> None:
        windows, grid = task.tuning, task.input_grid
        random, (count, n) = np.random.default_rng(seed), windows.f.shape[:2]
        pairs = np.sort(random.permutation(n)[:MAX_PAIRS]) if n > MAX_PAIRS else slice(None)
        chosen = (w for w in random.permutation(count) if windows.u[w].any())
        room = min(MAX_WINDOWS, max(1, MAX_PAIRS**2 // n**2))
        contexts = [
            DistinctPairs(windows.f[w, pairs], windows.u[w, pairs])
            for w in itertools.islice(chosen, room)
        ]
        self.inputs, self.spaces = [c.f for c in contexts], spaces
        self.by_space = {spaces[0]: math.nan}
        self.grid = space_named(spaces[0], grid)
        self.tables = [PairTables(self.grid, f, f) for f in self.inputs]
        self.counts = [c.counts for c in contexts]
        self.mean = windows.u.mean((0, 1))
        if task.trajectories:  # Frames resemble their mean field, and validation forecasts them.
            roots = task.mesh.roots if task.mesh else 1
            level = (windows.u[:, 0] * roots).mean((0, *task.grid.point_axes), keepdims=True)[0]
            self.mean = np.broadcast_to(level, task.grid.shape) * roots
        size = float(np.linalg.norm(self.mean))
        spread = float(np.linalg.norm(windows.u - self.mean)) / math.sqrt(count * n)
        self.centres = rounding(size) < OFFSET_RATIO * spread < size
        # Only inner products of outputs matter, and the triangular factor has the same ones.
        self.outputs = {
            centred: [
                np.asarray(np.linalg.qr((c.u - centred * self.mean.ravel()).T, mode="r")).T
                for c in contexts
            ]
            for centred in {False, self.centres}
        }
        self.sizes, self.spreads = (
            np.concatenate([norms(u) for u in self.outputs[centred]])
            for centred in (False, self.centres)
        )
        self.peak = float(np.abs(windows.f).max()) or 1.0
        self.full = n <= FULL_SEARCH_PAIRS

    def ranked(self, settings: PredictionSettings) -> list[KernelCandidate]:
        """The candidates that the settings leave open, each at its best ridge, the best first."""
        tried = []
        for name in tracked([settings.kx] if settings.kx else [*WITH_WIDTH, "linear"], "Choosing"):
            if name != "gradient-rbf":
                tried += self._widths(name, settings)
            elif self.spaces != ["points"]:
                tried += self._gradients(settings)
            if name == "linear" and self.centres:  # Centring would spoil a linear map.
                tried.append(self.candidate(name, None, settings.ridge, raw=True))
        if (best := min(tried, key=attrgetter("score"))).sigma and settings.sigma is None:
            between = (best.sigma / math.sqrt(2), best.sigma * math.sqrt(2))
            tried += [self.candidate(best.kx, sigma, settings.ridge) for sigma in between]
        return sorted(tried, key=attrgetter("score"))

    def candidate(
        self, name: str, sigma: float | None, ridge: float | None, raw: bool = False
    ) -> KernelCandidate:
        """This kernel with this ridge or, if that is None, with its best one."""
        fits = self._fits(_built_in(name, sigma), centred := self.centres and not raw)

        @cache
        def misses(ridge: float) -> Array:
            return np.concatenate([norms(fit.leave_one_out(ridge)) for fit in fits])

        def score(ridge: float, sizes: Array = self.spreads) -> float:
            # Errors that differ only by rounding are a tie, which the earlier candidate wins.
            return round(mean_relative(misses(ridge), sizes), 12)

        if ridge is None:
            # A ridge far below every eigenvalue changes nothing.
            least = RIDGE_GAIN * min(fit.values[0] for fit in fits)
            ridges = np.multiply(RIDGES, max(fit.largest for fit in fits))
            ridge = min(ridges[ridges > least].tolist() or [0.0], key=score)
            ridge = min(ridge, ridge / 10 ** (1 / 3), ridge * 10 ** (1 / 3), key=score)
            ridge = ridge if score(ridge) < (1 - RIDGE_GAIN) * score(0) else 0.0
        error, exact = score(ridge, self.sizes), score(0, self.sizes)
        return KernelCandidate(name, sigma, error, ridge, exact, centred, score(ridge))

    def finds_noise(self, smoothed: KernelCandidate) -> bool:
        """Whether the ridge gains much, and much of the error stays at the pairs that were seen.

        On clean outputs a ridge may gain as much, by steadying an ill-conditioned kernel.
        """
        gain = smoothed.interpolant_error / smoothed.error - 1 if smoothed.error else 0
        if len(self.sizes) < ENOUGH_ERRORS or not gain * smoothed.score > NOISE_GAIN:
            return False
        fits = self._fits(smoothed.kernel(), smoothed.centred)
        left = np.concatenate([norms(fit.residuals(smoothed.ridge)) for fit in fits])
        return mean_relative(left, self.spreads) > NOISE_SHARE * smoothed.score

    def _fits(self, kx: _BuiltIn, centred: bool) -> list[RidgeFit]:
        parts = zip(self.tables, self.counts, self.outputs[centred], strict=True)
        return [RidgeFit(tables.of(kx), counts, u) for tables, counts, u in parts]

    def _gradients(self, settings: PredictionSettings) -> list[KernelCandidate]:
        """The gradient RBF's candidates in the preferred space, in which the search then stays."""
        tried = {}
        for space in self.spaces:
            self._move_to(space)
            tried[space] = self._widths("gradient-rbf", settings)
        self.by_space = {s: min(found, key=attrgetter("score")).error for s, found in tried.items()}
        self._move_to(space := preferred(self.by_space))
        return tried[space]

    def _move_to(self, space: str) -> None:
        if (grid := space_named(space, self.grid)) != self.grid:
            self.grid, self.tables = grid, [PairTables(grid, f, f) for f in self.inputs]

    def _widths(self, name: str, settings: PredictionSettings) -> list[KernelCandidate]:
        if name == "linear" or settings.sigma is not None:
            return [self.candidate(name, settings.sigma, settings.ridge)]
        median, middle, ridge = self._median_gap(name), WIDTHS.index(1), settings.ridge
        tried = [self.candidate(name, median, ridge)]
        for outward in (WIDTHS[middle - 1 :: -1], WIDTHS[middle + 1 :]):
            last = tried[0]
            for width in outward:
                tried.append(self.candidate(name, median * width, ridge))
                if not self.full and tried[-1].score > last.score:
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
