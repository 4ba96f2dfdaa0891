"""Thm 3.1 as a measurement, and what rounding explains in descent and in its limit.

Norms are `tolerance.norm` of `weighed` values: up to a constant, those of the outputs' space.
"""

import math
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray

from .. import reference
from ..harness.evidence import Evidence
from ..harness.tolerance import Values, as_array, distance, norm, rounding
from ..kernels import OperatorKernel
from ..space import Space


class Gap(NamedTuple):
    """A distance from the right answer, the distance that rounding explains, and ‖answer‖."""

    error: float
    bound: float
    size: float

    def judge(self, evidence: Evidence, case: Any = None) -> None:
        evidence.accept(self.error, self.bound, size=self.size, case=case)


def weighed(grid: Space, fields: Values) -> NDArray[Any]:
    """Fields as values whose plain sums of products are the space's, to compare or to measure."""
    roots = grid.weighed(torch.ones(grid.shape, dtype=torch.float64, device="cpu"))
    values = as_array(fields)
    if values.shape[grid.axes[0] :] != grid.shape:  # It would broadcast in silence.
        raise ValueError(f"Fields on {grid} end in the shape {grid.shape}; got {values.shape}.")
    return np.asarray(values * roots.numpy())


def descent_gap(
    kernel: OperatorKernel,
    f: Values,
    u: Values,
    query: Values,
    steps: ArrayLike,
    prediction: Values,
) -> Gap:
    """Thm 3.1 on one window: how far a prediction is from O_m query. A tensor's dtype counts."""
    sizes = np.asarray(steps, dtype=float)
    if len(sizes) > 1 and sizes.min() == sizes.max() > 0:  # The closed form is cheap at any depth.
        expected = reference.iterate(kernel, f, u, query, sizes[0], len(sizes))
    else:
        expected = reference.gradient_descent(kernel, f, u, query, sizes)
    dtype = prediction.dtype if torch.is_tensor(prediction) else torch.float64
    bound = window_bound(kernel, f, u, query, sizes, dtype)
    found, right = (weighed(kernel.grid, side) for side in (prediction, expected))
    return Gap(distance(found, right), bound, norm(right))


def descent_bound(
    largest: float,
    steps: ArrayLike,
    outputs: float,
    dtype: torch.dtype = torch.float64,
    *,
    joint: float | None = None,
) -> float:
    """The error in O_m query, for ‖Û‖ = `outputs` and Gram operators of norm `largest` at most.

    Let t = largest · Σr. The coefficients of O_m reach t‖Û‖ / largest, so rounding ν costs t, and
    rounding K̂ changes the residual by t. Each layer rounds the residual once more, which adds
    up like a random walk. For a positive kernel, a change in the residual reaches the prediction
    magnified by min(t, √(2t)) at most. A step past 2 / largest multiplies all of this.

    `joint` bounds the Gram operator with the queries included, where that is larger. Only K̂
    decides stability, so a large query scales the bound and does not make it grow.
    """
    rates = largest * np.asarray(steps, dtype=float)
    t, growth = float(rates.sum()), float(np.maximum(rates - 1, 1).prod())
    scale = t + min(t, math.sqrt(2 * t)) * (t + math.sqrt(len(rates)))
    if joint is not None and largest > 0:
        scale *= math.sqrt(joint / largest)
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
    return descent_bound(own, steps, norm(weighed(kernel.grid, u)), dtype, joint=joint)


def limit_bound(condition: float, outputs: float, dtype: torch.dtype = torch.float64) -> float:
    """The error in νᵀK̂⁻¹Û: `condition` from the solve, magnified by ‖νᵀK̂⁻¹‖ ≲ √condition."""
    return rounding(condition * (1 + math.sqrt(condition)) * outputs, dtype)
