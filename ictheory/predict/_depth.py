"""The BLUP, and how the transformer nears it with depth. The closed form serves every depth."""

import math
from dataclasses import dataclass

import numpy as np

from .. import reference
from ..kernels import SeparableKernel
from ._errors import mean_relative, norms
from ._files import Array
from ._progress import tracked
from ._task import Windows

DEPTHS = sorted({int(m * 10**power) for power in range(12) for m in (1, 1.5, 2, 3, 5, 7, 10)})
"""Past 10¹² layers, descent would start to fit eigenvalues that are only rounding error."""

CHUNK_VALUES = 2**25


@dataclass(frozen=True)
class Approach:
    """At each of DEPTHS, the mean relative distance from the BLUP, and from any true outputs."""

    blup: Array
    gaps: list[float]
    errors: list[float]

    def depth_needed(self, tolerance: float) -> int | None:
        """The first depth from which the gap stays within the tolerance."""
        outside = [i for i, gap in enumerate(self.gaps) if gap > tolerance]
        index = max(outside, default=-1) + 1
        return DEPTHS[index] if index < len(DEPTHS) else None


def approach(
    kernel: SeparableKernel, windows: Windows, step: float, truth: Array | None
) -> Approach:
    shape = windows.query.shape
    blup = np.empty(shape)
    gaps, errors = np.full((2, len(DEPTHS), *shape[:2]), math.nan)
    chunk = max(1, CHUNK_VALUES // math.prod(shape[1:]))
    jobs = [(w, start) for w in range(shape[0]) for start in range(0, len(DEPTHS), chunk)]
    for w, start in tracked(jobs, "Solving"):
        window, part = (windows.f[w], windows.u[w], windows.query[w]), slice(start, start + chunk)
        if start == 0:
            blup[w] = reference.blup(kernel, *window)
        path = reference.iterate(kernel, *window, step, DEPTHS[part])
        gaps[part, w] = norms(path - blup[w], 2)
        if truth is not None:
            errors[part, w] = norms(path - truth.reshape(shape)[w], 2)
    blup = blup.reshape(-1, *shape[2:])
    limit_sizes, true_sizes = norms(blup), norms(blup if truth is None else truth)
    return Approach(
        blup,
        [mean_relative(row.ravel(), limit_sizes) for row in gaps],
        [mean_relative(row.ravel(), true_sizes) for row in errors],
    )
