"""Input fields, and the amplitudes at which this kernel is worth testing."""

import itertools
import math
from functools import cache

import numpy as np
import torch

from ..harness.tolerance import RESOLUTION, distance, norm
from ..harness.user_code import Array
from ..space import Space
from ..theory.symmetry import mode_levels
from ._model import BadCall, Model, rms, unit

PAIRS, LAYERS = 25, 250
"""The paper's sizes."""

PROBES = np.array([[1, 0, 0], [0, 1.5, 0], [-0.5, 0, 2]])
"""The first three inputs, in an orthogonal basis: on no seed are they parallel or of one energy."""

SEARCH_DECADES = 12
HALF_DECADES = np.array(sorted(range(-2 * SEARCH_DECADES, 2 * SEARCH_DECADES + 1), key=abs)) / 2
"""The powers of ten at which an amplitude is sought, outwards from 1."""

CLEAR_CONTRAST = 1 / 10
"""The search may stop at a peak this high. A kernel with a constant diagonal can reach 1/2."""

LEAST_GAIN = 1.1
"""The search moves only for a contrast this much better, so that it stays put on a plateau."""


class Inputs:
    """`f` holds PAIRS + 1 fields at the amplitude `scale`. A sweep multiplies them by each of
    `scale_factors`, and multiplies the outputs by each of `amplitudes`.

    The fields lie near a space of three dimensions. Independent ones on a large grid would all be
    equally far apart and have equal energies, and their Gram matrix would show little. Their
    values are of one size at every point, whatever its weight: a gain like exp(f) needs that.
    """

    NEVER_VARIES = (
        f"At every input amplitude from 1e-{SEARCH_DECADES} to 1e{SEARCH_DECADES}, attention is "
        "the identity or constant, so faults could hide. Look at the kernel's width, and for "
        "normalised rows."
    )

    def __init__(self, model: Model, seed: int) -> None:
        self.model, self.rng = model, np.random.default_rng(seed)
        grid = model.input_grid
        drawn = np.stack(
            [(self.smooth(grid) + self.white(1, grid)[0] / 2).ravel() for _ in range(4)]
        )
        left, _, right = np.linalg.svd(drawn, full_matrices=False)
        basis = unit(left @ right).reshape(4, *grid.shape)
        weights = np.concatenate([PROBES, self.rng.standard_normal((PAIRS + 1 - len(PROBES), 3))])
        self.f = (
            basis[0] + np.tensordot(weights, basis[1:], 1) / 2 + self.white(PAIRS + 1, grid) / 8
        )
        self._probe, self.responds = self.white(1)[0], False
        self.contrast, self.scale = self._search()
        self.f = self.scale * self.f
        self.decades = 3 if model.dtype == torch.float32 else 6
        ends = [self._farthest(factor) for factor in (1 / 2, 2)]
        self.scale_factors = [end**power for power in (1 / 4, 1 / 2, 1) for end in ends if end != 1]
        self.amplitudes = [10.0 ** (k * self.decades) for k in (-3, 3, -1, 1)]

    @property
    def varies(self) -> bool:
        return self.contrast > 1 / RESOLUTION

    @property
    def largest(self) -> Array:
        return np.asarray(max(self.f, key=rms))

    def white(self, count: int, grid: Space | None = None) -> Array:
        """Noise on this grid, which by default is that of the outputs."""
        return self.rng.standard_normal((count, *(grid or self.model.grid).shape))

    def smooth(self, grid: Space) -> Array:
        symbol = (1 + mode_levels(grid)) ** -1.5
        return unit(grid.multiply(symbol, torch.from_numpy(self.white(1, grid)[0])).numpy())

    def outputs(self, f: Array) -> Array:
        """Noise, which excites every mode, and what the kernel passes best, for a large answer."""
        strong = np.stack([self.rng.uniform(1, 2) * self.model.top_eigenpair(one)[1] for one in f])
        return unit(strong + self.white(len(f)))

    def _search(self) -> tuple[float, float]:
        """The best contrast and its amplitude, by half decades outwards from 1, then uphill."""
        contrast = cache(lambda power: self._contrast(10**power))
        best = 0.0
        for power in HALF_DECADES:
            if contrast(power) > max(LEAST_GAIN * contrast(best), 1 / RESOLUTION):
                best = power
            while contrast(best) > 1 / RESOLUTION:
                peak = max(best - 1 / 4, best + 1 / 4, key=contrast)
                if contrast(peak) < LEAST_GAIN * contrast(best):
                    break
                best = peak
            if contrast(best) >= CLEAR_CONTRAST:
                break
        return contrast(best), 10**best

    def _contrast(self, scale: float) -> float:
        """How far κ(f, g) is both from zero and from κ(f, f), or 0 where overflow is near."""
        model, f, v = self.model, scale * self.f[:3], self._probe
        pairs, beyond = list(itertools.combinations(range(3), 2)), 2 * scale * self.largest
        try:
            blocks = [model.block(one, one, v) for one in (*f, beyond)]
            blocks += [model.block(f[i], f[j], v) for i, j in pairs]
        except BadCall as bad_call:
            if bad_call.may_be_overflow:
                return 0.0
            raise
        largest, room = max(map(rms, blocks)), torch.finfo(model.dtype).max ** (1 / 2)
        self.responds |= largest > 0
        if not 1 / room < largest < room:
            return 0.0
        # A constant plus the identity differs from both, yet tells no two inputs apart.
        spread = max(distance(*two) for two in itertools.combinations(blocks[-3:], 2))
        if spread < max(map(norm, blocks[-3:])) / RESOLUTION:
            return 0.0
        shares = []
        for (i, j), across in zip(pairs, blocks[-3:], strict=True):
            level = max(norm(across), math.sqrt(norm(blocks[i]) * norm(blocks[j])))
            change = max(distance(across, blocks[i]), distance(across, blocks[j]))
            shares.append(min(norm(across), change) / (level or 1))
        return float(np.median(shares))

    def _farthest(self, factor: float) -> float:
        """Scale the inputs by this factor until the sweep ends, or κ nears its dtype's limits."""
        model, f, scale_factor = self.model, self.largest, 1.0
        start = last = norm(model.block(f, f, self._probe))
        room = torch.finfo(model.dtype).max ** (1 / 5)
        for _ in range(math.ceil(self.decades * math.log2(10))):
            further = factor * scale_factor * f
            size = norm(model.block(further, further, self._probe))
            # A sudden drop is no underflow. It may be a fault, so the sweep takes it in.
            if size >= start * room or (size < start / room and last < start / 2):
                break
            scale_factor, growth, last = factor * scale_factor, size / (last or 1), size
            # At an exponential's rate, the next doubling would overflow.
            if growth > math.sqrt(room):
                break
        return scale_factor
