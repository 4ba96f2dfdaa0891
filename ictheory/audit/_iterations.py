"""The candidates, as iterations for K̂α = Û. Each yields α after every layer.

They are written in K̂'s eigenbasis, where K̂ is the array `k` of its eigenvalues and acts entry by
entry. The axes of `k`, `u` and α are the window, the block of K̂, and the eigenvector.
"""

from collections.abc import Callable, Iterator

import numpy as np

from ..harness.user_code import Array

Iterates = Iterator[Array]

Combine = Callable[..., Array]
"""Weighs its arguments by the next layer's coefficients, and adds them."""


def descent(k: Array, u: Array, combine: Combine) -> Iterates:
    """α += r (Û - K̂α)."""
    alpha = np.zeros_like(u)
    while True:
        alpha = alpha + combine(u - k * alpha)
        yield alpha


def heavy_ball(k: Array, u: Array, combine: Combine) -> Iterates:
    """Descent, plus β times the last move."""
    alpha = move = np.zeros_like(u)
    while True:
        move = combine(u - k * alpha, move)
        alpha = alpha + move
        yield alpha


def nesterov(k: Array, u: Array, combine: Combine) -> Iterates:
    """The heavy ball, with its residual taken a little way along the last move."""
    alpha = move = np.zeros_like(u)
    while True:
        move = combine(u - k * alpha, move, -k * move)
        alpha = alpha + move
        yield alpha


def conjugate_gradient(
    k: Array, u: Array, axes: tuple[int, ...] = (1, 2), *, conjugate: bool = True, power: int = 0
) -> Iterates:
    """Inner products run over `axes`. Without `conjugate` it is descent with exact line search.

    They are weighted by K̂ to this power. At 1 they are those of the normal equations.
    """
    metric = k**power

    def ratio(above: Array, below: Array) -> Array:
        above, below = ((metric * x).sum(axes, keepdims=True) for x in (above, below))
        return np.asarray(np.divide(above, below, out=np.zeros_like(above), where=below > 0))

    alpha, residual, direction = np.zeros_like(u), u, u
    while True:
        step = ratio(residual**2, k * direction**2)
        alpha, after = alpha + step * direction, residual - step * k * direction
        residual, direction = after, after + conjugate * ratio(after**2, residual**2) * direction
        yield alpha


def newton(k: Array, u: Array, inverse: Array) -> Iterates:
    """Newton-Schulz: X ← X(2 - K̂X) tends to K̂⁻¹. The first α comes from the starting X."""
    while True:
        yield inverse * u
        inverse = inverse * (2 - k * inverse)


def solve(k: Array, u: Array, cutoff: float = 0.0) -> Iterates:
    """K̂⁻¹Û at once, on the eigenvalues above `cutoff` times the largest."""
    alpha = np.divide(u, k, out=np.zeros_like(u), where=k > cutoff * k.max((1, 2), keepdims=True))
    while True:
        yield alpha
