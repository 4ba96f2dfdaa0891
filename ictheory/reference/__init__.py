"""The dense reference solver, in NumPy and SciPy. It shares only the kernels with the transformer.

Each function takes a window, as arrays or tensors, and works on the CPU in float64. `method` says
how K̂ is split: by "modes", not at all ("dense"), or in the cheapest way ("auto").
To ask several questions of one factorisation, call the methods of `system_of(kernel, f, query)`.
"""

from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from .. import _validate
from ..kernels import OperatorKernel, input_grid_of
from ._factor import Factor, Floats, fitted_share
from ._structures import Splitting, require_kernel, system_of
from ._system import Blocks, Fields, System, in_float64

__all__ = ["blup", "descent_path", "gradient_descent", "iterate", "max_step", "spectrum"]
__all__ += ["Blocks", "Factor", "System", "fitted_share", "posterior_variance", "system_of"]


def gradient_descent(
    kernel: OperatorKernel,
    f: Fields,
    u: Fields,
    query: Fields,
    steps: ArrayLike,
    *,
    method: Splitting = "auto",
) -> Floats:
    """O_m query, after one step `O += r Σ_i κ(·, f_i)(u_i - O f_i)` for each r in `steps`."""
    sizes = _validate.step_sizes(steps).numpy()

    def last(blocks: Blocks, data: Floats) -> Floats:
        coefficients = deque(_descend(blocks, data, sizes), maxlen=1)[0]
        return np.stack([blocks.scale * (blocks.cross @ coefficients)])

    return np.asarray(system_of(kernel, f, query, method).solve(u, last)[0])


def descent_path(
    kernel: OperatorKernel,
    f: Fields,
    u: Fields,
    query: Fields,
    steps: ArrayLike,
    *,
    method: Splitting = "auto",
) -> Floats:
    """O_ℓ query for ℓ = 0, ..., m, stacked on a new first axis."""
    sizes = _validate.step_sizes(steps).numpy()

    def every(blocks: Blocks, data: Floats) -> Floats:
        return np.stack([blocks.scale * (blocks.cross @ c) for c in _descend(blocks, data, sizes)])

    return system_of(kernel, f, query, method).solve(u, every)


def iterate(
    kernel: OperatorKernel,
    f: Fields,
    u: Fields,
    query: Fields,
    step: float,
    depth: ArrayLike,
    *,
    method: Splitting = "auto",
) -> Floats:
    """O_m query for a constant step δ, as νᵀ K̂⁻¹ (I - (I - δK̂)^m) Û, at one cost for any depth.

    A list of depths adds a first axis to the result.
    """
    return system_of(kernel, f, query, method).iterate(u, step, depth)


def blup(
    kernel: OperatorKernel,
    f: Fields,
    u: Fields,
    query: Fields,
    *,
    ridge: float = 0.0,
    method: Splitting = "auto",
) -> Floats:
    """The best linear unbiased predictor νᵀ(K̂ + ridge)⁻¹Û, for noise of covariance ridge · I in u.

    If that operator is singular, it is the minimum-norm one. Batch axes hold separate windows.
    """
    require_kernel(kernel)
    inputs = input_grid_of(kernel)
    if np.ndim(f) <= len(inputs.shape) + 1:
        return system_of(kernel, f, query, method).blup(u, ridge)
    f, u, query = in_float64("f", f), in_float64("u", u), in_float64("query", query)
    _validate.window(inputs, kernel.grid, f, u, query)
    windows = zip(f, u, query, strict=True)
    return np.stack([blup(kernel, *window, ridge=ridge, method=method) for window in windows])


def posterior_variance(
    kernel: OperatorKernel,
    f: Fields,
    query: Fields,
    *,
    ridge: float = 0.0,
    method: Splitting = "auto",
) -> Floats:
    """E‖u - BLUP‖² = Tr(κ(query, query) - νᵀ(K̂ + ridge)⁻¹ν) for each query.

    The data are κ-Gaussian, and u is the query's output without noise.
    """
    return system_of(kernel, f, query, method).posterior_variance(ridge)


def spectrum(kernel: OperatorKernel, f: Fields, *, method: Splitting = "auto") -> Floats:
    """All n × size eigenvalues of K̂, in ascending order."""
    return system_of(kernel, f, None, method).spectrum()


def max_step(kernel: OperatorKernel, f: Fields, *, method: Splitting = "auto") -> float:
    """2 / λmax(K̂). Descent is stable for the steps strictly between 0 and this."""
    return system_of(kernel, f, None, method).max_step()


def _descend(blocks: Blocks, data: Floats, steps: Floats) -> Iterator[Floats]:
    """The coefficients α of O_ℓ = Σ_i κ(·, f_i) α_i, for ℓ = 0, ..., m."""
    gram, coefficients = blocks.factor.gram, np.zeros_like(data)
    yield coefficients
    for step in steps:
        coefficients = coefficients + step * (data - blocks.scale * (gram @ coefficients))
        yield coefficients
