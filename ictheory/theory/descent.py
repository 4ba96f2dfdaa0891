"""What rounding explains in gradient descent and in its limit. Norms are `tolerance.norm`."""

import math

import numpy as np
import torch
from numpy.typing import ArrayLike

from .. import reference
from ..harness.tolerance import Values, as_array, norm, rounding
from ..kernels import OperatorKernel


def descent_bound(
    largest: float, steps: ArrayLike, outputs: float, dtype: torch.dtype = torch.float64
) -> float:
    """The error in O_m query, for ‖Û‖ = `outputs` and Gram operators of norm `largest` at most.

    Let t = largest · Σr. The coefficients of O_m reach t‖Û‖ / largest, so rounding ν costs t, and
    rounding K̂ changes the residual by t. Each layer rounds the residual once more, which adds
    up like a random walk. For a positive kernel, a change in the residual reaches the prediction
    magnified by min(t, √(2t)) at most. A step past 2 / largest multiplies all of this.
    """
    rates = largest * np.asarray(steps, dtype=float)
    t, growth = float(rates.sum()), float(np.maximum(rates - 1, 1).prod())
    scale = t + min(t, math.sqrt(2 * t)) * (t + math.sqrt(len(rates)))
    return rounding(growth * scale * outputs, dtype)


def window_bound(
    kernel: OperatorKernel,
    f: Values,
    u: Values,
    query: Values,
    steps: ArrayLike,
    dtype: torch.dtype = torch.float64,
) -> float:
    """`descent_bound` for one window. The Gram operator of all its inputs bounds both K̂ and ν."""
    own = float(reference.spectrum(kernel, f)[-1])
    joint = float(reference.spectrum(kernel, np.concatenate([as_array(f), as_array(query)]))[-1])
    # Only K̂ decides stability, so a large query scales the bound and does not make it grow.
    return descent_bound(own, steps, norm(u), dtype) * (math.sqrt(joint / own) if own > 0 else 1)


def limit_bound(condition: float, outputs: float, dtype: torch.dtype = torch.float64) -> float:
    """The error in νᵀK̂⁻¹Û: `condition` from the solve, magnified by ‖νᵀK̂⁻¹‖ ≲ √condition."""
    return rounding(condition * (1 + math.sqrt(condition)) * outputs, dtype)
