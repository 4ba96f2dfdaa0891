"""Gradient descent, its closed form and its limit, block by block."""

import math
from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from .. import _validate
from .._rank import rounding_level
from ..kernels import OperatorKernel, input_grid_of
from ._gram import Array, Blocks, Fields, Method, Window, in_float64, require_kernel


def gradient_descent(
    kernel: OperatorKernel,
    f: Fields,
    u: Fields,
    query: Fields,
    steps: ArrayLike,
    *,
    method: Method = "auto",
) -> Array:
    """O_m query, after one step `O += r Σ_i κ(·, f_i)(u_i - O f_i)` for each r in `steps`."""
    sizes = _validate.step_sizes(steps).numpy()

    def last(blocks: Blocks, data: Array) -> Array:
        coefficients = deque(_descend(blocks, data, sizes), maxlen=1)[0]
        return np.stack([blocks.scale * (blocks.cross @ coefficients)])

    return np.asarray(Window(kernel, f, query, method).solve(u, last)[0])


def descent_path(
    kernel: OperatorKernel,
    f: Fields,
    u: Fields,
    query: Fields,
    steps: ArrayLike,
    *,
    method: Method = "auto",
) -> Array:
    """O_ℓ query for ℓ = 0, ..., m, stacked on a new first axis."""
    sizes = _validate.step_sizes(steps).numpy()

    def every(blocks: Blocks, data: Array) -> Array:
        return np.stack([blocks.scale * (blocks.cross @ c) for c in _descend(blocks, data, sizes)])

    return Window(kernel, f, query, method).solve(u, every)


def iterate(
    kernel: OperatorKernel,
    f: Fields,
    u: Fields,
    query: Fields,
    step: float,
    depth: ArrayLike,
    *,
    method: Method = "auto",
) -> Array:
    """O_m query for a constant step δ, as νᵀ K̂⁻¹ (I - (I - δK̂)^m) Û, at one cost for any depth.

    A list of depths adds a first axis to the result.
    """
    _validate.positive("step", step)
    depths = np.asarray(depth, dtype=float)
    if not depths.size or not np.isfinite(depths).all() or (depths < 0).any() or (depths % 1).any():
        raise ValueError(
            f"depth must be a whole number of 0 or more, or a list of them; got {depth!r}."
        )

    def filtered(blocks: Blocks, data: Array) -> Array:
        values, vectors = blocks.eigen()
        cross, rotated = blocks.cross @ vectors, step * blocks.scale * (vectors.mT @ data)
        # In K̂'s null space, depth would magnify without limit what is only rounding error.
        noise = rounding_level(values, axis=1)
        null = np.abs(values) <= noise
        cross[null.mT & (np.abs(cross) <= noise)] = 0
        rates = step * blocks.scale * np.where(null, np.maximum(values, 0), values)
        return np.stack([cross @ (_neumann_sum(rates, m) * rotated) for m in depths.flat])

    answer = Window(kernel, f, query, method).solve(u, filtered)
    return answer.reshape(*depths.shape, *answer.shape[1:])


def blup(
    kernel: OperatorKernel,
    f: Fields,
    u: Fields,
    query: Fields,
    *,
    ridge: float = 0.0,
    method: Method = "auto",
) -> Array:
    """The best linear unbiased predictor νᵀ(K̂ + ridge)⁻¹Û, for noise of covariance ridge · I in u.

    If that operator is singular, it is the minimum-norm one. Batch axes hold separate windows.
    """
    require_kernel(kernel)
    _require_ridge(ridge)

    def weigh(blocks: Blocks, data: Array) -> Array:
        inverses, vectors = blocks.pseudo_inverse(ridge)
        cross = blocks.cross @ vectors
        if inverses.shape[2] == 1:  # All columns share their weights, which is cheaper.
            return np.stack([(cross * inverses.mT) @ vectors.mT @ data])
        return np.stack([cross @ (inverses * (vectors.mT @ data))])

    inputs = input_grid_of(kernel)
    if np.ndim(f) <= len(inputs.shape) + 1:
        return np.asarray(Window(kernel, f, query, method).solve(u, weigh)[0])
    f, u, query = in_float64("f", f), in_float64("u", u), in_float64("query", query)
    _validate.window(inputs, kernel.grid, f, u, query)
    windows = zip(f, u, query, strict=True)
    return np.stack([blup(kernel, *window, ridge=ridge, method=method) for window in windows])


def posterior_variance(
    kernel: OperatorKernel, f: Fields, query: Fields, *, ridge: float = 0.0, method: Method = "auto"
) -> Array:
    """E‖u - BLUP‖² = Tr(κ(query, query) - νᵀ(K̂ + ridge)⁻¹ν) for each query.

    The data are κ-Gaussian, and u is the query's output without noise.
    """
    _require_ridge(ridge)
    window = Window(kernel, f, query, method)
    variance = window.prior_variance()
    for blocks in window.blocks():
        inverses, vectors = blocks.pseudo_inverse(ridge)
        over_modes = np.einsum("cnk,cjk->cnj", inverses, blocks.scale)
        explained = (blocks.cross @ vectors) ** 2 @ over_modes
        variance -= explained.sum(0).reshape(len(variance), -1).sum(1)
    # The difference of two nearly equal traces can round below zero.
    return np.asarray(np.maximum(variance, 0))


def spectrum(kernel: OperatorKernel, f: Fields, *, method: Method = "auto") -> Array:
    """All n × size eigenvalues of K̂, in ascending order."""
    window = Window(kernel, f, f, method)
    return np.sort(np.concatenate([(b.eigen()[0] * b.scale).ravel() for b in window.blocks()]))


def max_step(kernel: OperatorKernel, f: Fields, *, method: Method = "auto") -> float:
    """2 / λmax(K̂). Descent is stable for the steps strictly between 0 and this."""
    largest = float(spectrum(kernel, f, method=method)[-1])
    return 2 / largest if largest > 0 else math.inf


def _require_ridge(ridge: float) -> None:
    if not 0 <= ridge < math.inf:
        raise ValueError(f"ridge is a variance: a finite number of 0 or more; got {ridge}.")


def _descend(blocks: Blocks, data: Array, steps: Array) -> Iterator[Array]:
    """The coefficients α of O_ℓ = Σ_i κ(·, f_i) α_i, for ℓ = 0, ..., m."""
    coefficients = np.zeros_like(data)
    yield coefficients
    for step in steps:
        coefficients = coefficients + step * (data - blocks.scale * (blocks.gram @ coefficients))
        yield coefficients


def _neumann_sum(x: Array, m: float) -> Array:
    """Σ_{k<m} (1 - x)^k = (1 - (1 - x)^m) / x, accurate also where x is far below eps."""
    with np.errstate(divide="ignore", invalid="ignore"):
        gained = -np.expm1(m * np.log1p(-x))
    overshoots = x >= 1
    gained[overshoots] = 1 - (1 - x[overshoots]) ** m
    return np.asarray(np.divide(gained, x, out=np.full_like(x, m), where=x != 0))
