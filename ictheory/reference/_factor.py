"""A Gram matrix, diagonalised once. The BLUP and descent are then functions of its eigenvalues."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._rank import rounding_level

Floats = NDArray[Any]

HALF_DIGITS = np.sqrt(np.finfo(float).eps)
"""A defect this large is no rounding error, however κ is evaluated."""


class Factor:
    """Matrices `gram` (..., n, n). A block of K̂ is one of them times a `scale` (..., 1, k).

    The scale holds k_y's symbol, so that rank is judged mode by mode and the BLUP can cancel it.
    """

    def __init__(self, gram: Floats) -> None:
        self.gram = gram

    @cached_property
    def eigen(self) -> tuple[Floats, Floats]:
        """Ascending eigenvalues (..., n, 1) and eigenvectors (..., n, n)."""
        size = np.abs(self.gram).max((-2, -1), keepdims=True)
        if (self.gram - self.gram.mT > HALF_DIGITS * size).any():
            raise ValueError("The kernel is not Hermitian: κ(f, g) must be the adjoint of κ(g, f).")
        values, vectors = np.linalg.eigh(self.gram)
        return values[..., None], vectors

    @cached_property
    def level(self) -> Floats:
        """An eigenvalue no larger than this is zero."""
        return rounding_level(self.eigen[0], axis=-2)

    def inverses(self, ridge: float, scale: Floats | float = 1.0) -> Floats:
        """The eigenvalues of scale · (K̂ + ridge)⁺: (..., n, k), or (..., n, 1) with no ridge."""
        values, _ = self.eigen
        largest = np.abs(values).max(-2, keepdims=True)
        if np.min(scale) < -HALF_DIGITS * np.max(scale) or (values < -HALF_DIGITS * largest).any():
            raise ValueError(
                "The kernel is not positive on these inputs, so it is no covariance and has no "
                "BLUP. reference.spectrum(kernel, f) shows the negative eigenvalues."
            )
        if ridge:
            # Where k_y is zero this is infinite: the data are all noise, and get no weight.
            with np.errstate(divide="ignore", over="ignore"):
                values = values + ridge / np.abs(scale)
        return np.divide(1, values, out=np.zeros_like(values), where=np.abs(values) > self.level)

    def gains(self, step: float, depth: ArrayLike, scale: Floats) -> Floats:
        """Descent's counterpart of `inverses`: of scale · δ Σ_{j<m} (I - δK̂)^j, for each depth."""
        values, _ = self.eigen
        # An eigenvalue that only rounding made negative would diverge at a great depth.
        rates = step * scale * np.where(values < -self.level, values, np.maximum(values, 0))
        with np.errstate(invalid="ignore"):
            sums = fitted_share(rates, depth) / rates
        sums[..., rates == 0] = np.expand_dims(depth, -1)
        return np.asarray(step * scale * sums)


def fitted_share(rates: Floats, depth: ArrayLike) -> Floats:
    """1 - (1 - δλ)^m: what m steps fit along an eigenvector, accurate also for δλ far below eps.

    `rates` holds δλ. The axes of `depth` come first.
    """
    with np.errstate(divide="ignore", invalid="ignore"):
        share = -np.expm1(np.multiply.outer(depth, np.log1p(-rates)))
    if (overshoots := rates >= 1).any():
        share[..., overshoots] = 1 - (1 - rates[overshoots]) ** np.expand_dims(depth, -1)
    return np.asarray(share)
