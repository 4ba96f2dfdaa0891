"""The one place that says how close is close enough.

As in LAPACK's test suite, a comparison is a ratio: the error over the bound that rounding alone
(or a method's own error) explains.
"""

import math

import numpy as np
import torch
from numpy.typing import ArrayLike

from ..report.verdicts import LIMIT as LIMIT
from ..report.verdicts import REJECTION as REJECTION
from ._values import as_array as as_array
from ._values import as_floats, difference, real

Values = ArrayLike | torch.Tensor

RESOLUTION = 100.0
"""A case is evidence only if the answer is this many times the largest error that would pass."""

SAMPLE_RESOLUTION = 10.0
"""The same for a sample mean, where each further digit costs 100 times the draws."""


def norm(values: Values) -> float:
    """The root of the sum of squares of all entries, safe from overflow. NaN stays NaN."""
    sizes = np.abs(as_floats(values))
    peak = float(sizes.max(initial=0))
    return peak * float(np.linalg.norm(sizes / peak)) if 0 < peak < math.inf else peak


def distance(actual: Values, expected: Values) -> float:
    """‖actual - expected‖. Only a scalar `expected` is broadcast, so no wrong shape slips by."""
    return norm(difference(actual, expected))


def rounding(scale: float, dtype: torch.dtype = torch.float64) -> float:
    """The error that rounding explains, for a scale made of norms, depth and condition."""
    return torch.finfo(dtype).eps * real(scale, "scale")


def ratio(error: float, bound: float) -> float:
    """error / bound; NaN, which fails every test, unless both are finite and not negative."""
    if not (0 <= error < math.inf and 0 <= bound < math.inf):
        return math.nan
    if bound == 0:
        return 0.0 if error == 0 else math.inf
    return error / bound


def is_informative(bound: float, size: float) -> bool:
    """Whether a pass under this bound says anything about an answer of this size."""
    return RESOLUTION * LIMIT * bound < size


def chance(critical_value: float) -> float:
    """The bound under which a statistic passes exactly when it is below its critical value."""
    return critical_value / LIMIT
