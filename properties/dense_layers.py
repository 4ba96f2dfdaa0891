"""Appendix G's φ as an explicit matrix, for the linear k_x. It does not use the transformer."""

import itertools

import numpy as np
import sympy as sp
import torch

from ictheory.harness.tolerance import norm, rounding

from .formulas import rows
from .training_cases import trainings

HALF, t = sp.Rational(1, 2), sp.Symbol("t")
LINEAR = {"cases": trainings("linear"), "effort": 0.3}
"""The settings of a check on drawn training problems."""

SCALAR = {"problem": "κ(f, g) = f g on R; one pair, with f₁ = query = 1 and u₁ = u₂ ~ N(0, 1)"}
"""What `scalar_phi` and `scalar_loss` compute, as a counterexample shows it."""


def derivative(function):
    """d/dt at 0 of a polynomial in t, by a complex step, which subtracts nothing."""
    return function(1e-100j).imag * 1e100


def signed_shifts(d):
    """A finite group of unitaries that acts irreducibly, so its averages are those of all."""
    signs = itertools.product([1, -1], repeat=d)
    return [np.roll(np.diag(sign), shift, 0) for sign in signs for shift in range(d)]


def scalar_phi(steps, weights):
    """φ in exact arithmetic for d = n = 1 and f₁ = query = 1, where H̃ is W_q W_k throughout."""
    factors = (
        sp.eye(2) + r * w * sp.Matrix([[1, 1], [0, 0]]) for r, w in zip(steps, weights, strict=True)
    )
    return sp.prod(factors, sp.eye(2))


def scalar_loss(left, right):
    """Tr[(I - M) leftᵀ 𝕂 right (I - M)] there, with u₁ = u₂ of unit variance."""
    return (left.T * sp.ones(2) * right)[1, 1]


class Layers:
    """A training problem at its point of 𝒮, with one layer j and one direction R to perturb."""

    def __init__(self, case):
        grid, rng = case.grid, np.random.default_rng([case.seed, 3])
        self.case, self.d, self.frame = case, grid.size, case.frame.numpy()
        self.root = np.linalg.inv(self.frame)
        self.inputs = grid.flatten(grid.weighed(case.task.f[:: (case.pairs + 1) * self.d])).numpy()
        basis = grid.unflatten(torch.eye(self.d, dtype=torch.float64))
        self.smoothing = rows(grid.multiply(case.kernel.symbol, basis))
        white = case.fields(torch.from_numpy(self.inputs @ self.frame))
        gram = case.separable(case.data_kx).weights(white, white).numpy()
        self.covariance = np.kron(gram, self.smoothing) / len(gram)
        self.r, self.w_q, self.w_k = case.point[0], *case.point[1:, :, None, None] * self.frame
        self.j, self.direction = rng.integers(case.layers), rng.normal(size=(self.d, self.d))
        self.unitary = np.linalg.qr(rng.normal(size=(self.d, self.d)))[0]

    def conjugate(self, unitary):
        """U_Σ."""
        return self.root @ unitary @ self.frame

    def projected(self, direction):
        """R̃."""
        return np.trace(direction @ self.root) / self.d * self.frame

    def product(self, inputs, r, w_q, w_k):
        """∏ (I + r M H̃ᵀ) for each window."""
        mask = np.arange(inputs.shape[1])[:, None] < self.case.pairs
        phi = np.eye(inputs.shape[1] * self.d)
        for step, query, key in zip(r, w_q, w_k, strict=True):
            transposed = inputs @ key.T @ (inputs @ query.T).mT / self.d
            phi = phi + step * phi @ np.kron(mask * transposed, self.smoothing)
        return phi

    def phi(self, change=0.0, rotation=None):
        """φ(rotation · F, change): the change is added to W_q in layer j."""
        inputs = self.inputs if rotation is None else self.inputs @ rotation.T
        chosen = (np.arange(len(self.r)) == self.j)[:, None, None]
        return self.product(inputs, self.r, self.w_q + chosen * change, self.w_k)

    def phi_slope(self, direction, rotation=None):
        return derivative(lambda t: self.phi(t * direction, rotation))

    def trace(self, left, right):
        """E Tr[(I - M) leftᵀ 𝕂 right (I - M)]."""
        return (left[..., -self.d :] * (self.covariance @ right[..., -self.d :])).sum()

    def loss_slope(self, direction, rotation=None):
        """The right side of Eq. 38, for one rotation."""
        return 2 * self.trace(self.phi(0.0, rotation), self.phi_slope(direction, rotation))

    def bound(self, slope):
        """Rounding in a derivative of the loss along R."""
        return self.case.task.gradient_bound(slope, self.case.frame) * norm(self.direction)

    def phi_bound(self):
        """Rounding in φ or its slope along R, relative to their size."""
        return rounding(len(self.r) * (norm(self.frame) * norm(self.root)) ** 2)
