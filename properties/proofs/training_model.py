"""An exact example that meets each instance of an assumption that Appendix G's proofs use.

In the plane, take one layer, linear attention, and one pair whose input is the query: Σ^½ times a
uniformly random unit vector. The outputs are (1, 1) or (1, 0), by a coin. The least loss on 𝒮 is
1/4, and that of predicting zero is 1/2.

An expectation or a derivative is exact on the polynomials that this problem gives. A function that
is no such polynomial counts as having no expectation, and gets the value 0. Ekeland's
point is given for this loss alone, so no other function counts as differentiable.
"""

import itertools
import math
from fractions import Fraction

import numpy as np

from .average import over_unitaries
from .stationary import differentiable, epsilon, near_best
from .training import (
    H,
    M,
    W_k,
    W_q,
    columns,
    covariance,
    derivative,
    frame,
    gradients,
    layers,
    m,
    over_inputs,
    over_outputs,
    root,
    rotation,
    unit,
)

ROOT, INVERSE = np.array([[2, 1], [1, 1]], object), np.array([[1, -1], [-1, 2]], object)
TURN = np.array([[5, -12], [12, 5]], object) * Fraction(1, 13)
OUTPUTS = np.array([[[1], [1]], [[1], [0]]], object)
FIELDS = ROOT @ np.array([[5, 0, 3, 3, 4, 4], [0, 5, 4, -4, 3, -3]]) * Fraction(1, 5)
INPUTS = FIELDS.T[:, :, None].repeat(2, 2)
SHARES = np.array([Fraction(share, 4608) for share in (1054, 1054, 625, 625, 625, 625)])
"""At these six inputs, they give the mean over the circle of an even polynomial of degree 4."""
RELATION = np.array([14, -14, 25, 25, -25, -25])
"""Five values fix such a polynomial on the circle, so its six are orthogonal to this."""


def _over_inputs(function):
    values = np.array([function(inputs).item() for inputs in INPUTS])
    return values @ SHARES if values @ RELATION == 0 else 0


def _over_unitaries(function):
    """The symmetries of a square give the mean of a polynomial of degree 2."""
    square = [
        np.roll(np.diag(signs), k, 0)
        for signs in itertools.product((1, -1), repeat=2)
        for k in (0, 1)
    ]
    first, second = (sum(function(u @ turn) for u in square) / 8 for turn in (TURN, TURN.T))
    return first * int((first == second).all())


def _derivative(function):
    """The central difference errs by far less than the gaps between such fractions."""
    step = Fraction(1, 10**40)
    return ((function(step) - function(-step)).item() / (2 * step)).limit_denominator(10**30)


def _gradient(step, moving, other):
    """By hand, from the loss E[(1 + a)² + a²] / 2 with a = r ⟨W_q f, W_k f⟩."""
    attention = step * (moving @ FIELDS * (other @ FIELDS)).sum(0)
    return step * (other @ FIELDS * SHARES * (1 + 2 * attention)) @ FIELDS.T


def _point(*entries):
    return np.array([[Fraction(entry)] for entry in entries])


def _is_the_loss(function):
    """By its values at a few points (r, b, c). With a = r b c, the loss on 𝒮 is 1/2 + a + a²."""
    points = [(k, k + 1, 1 - 2 * k) for k in range(-1, 3)]
    values = ((function(_point(*point)).item(), math.prod(point)) for point in points)
    return int(all(value == Fraction(1, 2) + a + a**2 for value, a in values))


def _vertex(function, _):
    """The loss on 𝒮 is a parabola in r b c."""
    left, middle, right = (function(_point(step, 1, 1)).item() for step in (-1, 0, 1))
    return [(left - right) / (2 * (left - 2 * middle + right)), 1, 1]


MODEL = {
    columns: 2,
    layers: 1,
    m: 0,
    epsilon: Fraction(1, 100),
    root: ROOT,
    frame: INVERSE,
    rotation: TURN * [1, -1],
    M: [[1, 0], [0, 0]],
    H: lambda queries, keys: queries.T @ keys,
    unit: lambda _: 1,
    covariance: lambda _: sum(u @ u.T for u in OUTPUTS) * Fraction(1, 2),
    over_inputs: _over_inputs,
    over_outputs: lambda _, function: sum(map(function, OUTPUTS)) / 2,
    over_unitaries: _over_unitaries,
    derivative: _derivative,
    gradients[W_q]: lambda _, r, q, k: _gradient(r(0).item(), q(0), k(0)),
    gradients[W_k]: lambda _, r, q, k: _gradient(r(0).item(), k(0), q(0)),
    differentiable: _is_the_loss,
    near_best: _vertex,
}
DEEP_MODEL = MODEL | {m: 2}
"""For the theorems that take no expectation over the inputs."""
