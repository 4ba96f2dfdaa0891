"""Sums, powers, recursions, means, gradients, witnesses and limits at concrete values."""

from fractions import Fraction

import numpy as np
import pytest
import sympy as sp

from ictheory.proof import (
    Example,
    at_most,
    below,
    define,
    differentiable,
    equal,
    exists,
    exp,
    expectation,
    for_all,
    gaussian,
    gradient,
    identity,
    implies,
    index,
    inner,
    mapping,
    operators,
    random_variable,
    scalars,
    sizes,
    sqrt,
    squared_norm,
    sum_over,
    tends_to,
    trace,
    unknown,
)
from ictheory.proof.exact import Unclear, Undefined
from ictheory.proof.terms import Operator, symbol

d = sizes("d")
i, j, m, n = map(index, "ijmn")
s, t = scalars("s, t")
[A, S], [u, v] = operators("A, S", d, d), operators("u, v", d, 1)
x, w, y = gaussian("x", S), gaussian("w", identity(d)), random_variable("y", u)
f = unknown("f", u)
LAW = symbol("P_y", Operator(("d",), ("ℝ", "ℝ")))
AT = {
    A: [[1, 2, 0], [-1, 3, 1], [2, 0, 1]],
    S: [[2, 1, 1], [1, 1, 0], [1, 0, 1]],  # It is singular.
    u: [1, -2, 3],
    v: [2, 1, 1],
    s: Fraction(1, 2),
    n: 3,
    m: 2,
    LAW: [[1, 3], [0, 2], [-1, 1]],
}
MOMENT = sum_over(i, n, x(i) * x(i).T)
SQUARE = n * (n + 1) * S * S + n * trace(S) * S
LOSS = expectation((w.T * x - x.T * A * MOMENT * w) ** 2)

VALUES = {
    "a sum": (sum_over(i, n * m + n, i), 36),
    "an empty sum": (sum_over(i, 0, A), 0 * A),
    "a triangle": (sum_over(i, n, sum_over(j, i, A**j)), 2 * identity(d) + A),
    "a power": (A ** (n + m), A * A * A * A * A),
    "a fourth moment": (expectation(x * x.T * A * x * x.T), S * (A + A.T) * S + trace(A * S) * S),
    "an odd moment": (expectation(x * x.T * (x + u)), S * u),
    "tokens": (expectation(MOMENT * MOMENT), SQUARE),
    "nested means": (LOSS, trace(S - 2 * n * S * A * S + S * A * SQUARE * A.T)),
    "a random covariance": (
        expectation(squared_norm(gaussian("z", w * w.T + S)) * squared_norm(w)),
        15 + 3 * trace(S),
    ),
    "two values": (expectation((y.T * u) ** 2), 4),
    "a gradient": (gradient(u, u.T * A * u, v), (A + A.T) * v),
    "in an operator": (gradient(A, trace(A**n)), 3 * A.T * A.T),
    "of a mean": (gradient(A, LOSS), 2 * S * A * SQUARE - 2 * n * S * S),
    "in a covariance": (gradient(A, expectation(squared_norm(gaussian("z", A * A.T)))), 2 * A),
    "twice": (gradient(u, inner(v, gradient(u, (u.T * u) ** 2))), 56 * v + 24 * u),
    "of an inverse": (gradient(A, trace(A**-1)), -(A**-2).T),
    "of a determinant": (gradient(A, sp.det(A)), sp.det(A) * (A**-1).T),
    "of exp": (gradient(s, gradient(s, exp(s * s))), 3 * exp(s * s)),
    "of a norm": (gradient(u, sqrt(u.T * u)), u / sqrt(u.T * u)),
}


@pytest.mark.parametrize("name", VALUES)
def test_a_term_has_its_value_exactly_and_in_floats(name):
    term, value = VALUES[name]
    assert Example(AT).holds(equal(term, value)) is True
    rounded = Example(AT, rounded=True)(term)
    assert rounded.dtype == float
    np.testing.assert_allclose(rounded, Example(AT)(value).astype(float), atol=1e-9)


def test_recursions_of_two_steps_and_mutual_ones():
    a, b, c = (unknown(name, m) for name in "abc")
    rabbits = define("rabbits", {a(0): 0, a(1): 1, a(m + 2): a(m + 1) + a(m)})
    pair = define("pair", {b(0): 1, c(0): s, b(m + 1): b(m) + c(m), c(m + 1): b(m + 1) + c(m)})
    example = Example({s: 1}, rabbits.assumptions + pair.assumptions)
    assert example(a(10)).item() == 55
    assert example.holds(equal(c(40), a(82)))


def test_a_gradient_reaches_through_definitions_and_given_functions():
    g, h = unknown("g", m, u, rows=d), unknown("h", u)
    steps = define("steps", {g(0, u): u, g(m + 1, u): A * g(m, u)})
    given = {f: mapping(u, u.T * u), h: lambda u: u.T @ u / 2}
    slope = gradient(u, f(g(2, u)) + h(u))
    assert Example(AT | given, steps.assumptions).holds(equal(slope, 2 * (A**2).T * A**2 * u + u))


@pytest.mark.parametrize(
    "term",
    [
        expectation(exp(x.T * x)),
        expectation(f(x)),
        expectation(squared_norm(gaussian("z", (w.T * u) * S))),
        gradient(u, f(u)),
        gradient(s, abs(s), 0),
        gradient(u, sqrt(u.T * u), 0),
    ],
)
def test_what_cannot_be_computed_is_unclear(term):
    with pytest.raises(Unclear):
        Example(AT)(term)
    with pytest.raises(Unclear):
        Example(AT | {f: lambda u: 1 if u[0, 0] > 0 else 0})(term)


@pytest.mark.parametrize("rounded", [False, True])
def test_a_covariance_must_be_positive(rounded):
    with pytest.raises(Undefined, match="not positive"):
        Example({S: [[1, 2], [2, 1]]}, rounded=rounded)(expectation(x.T * x))


@pytest.mark.parametrize(
    ("statement", "holds", "is_met"),
    [
        (exists(t, equal(3 * t, s + 7)), True, True),
        (exists(u, equal(A * u, v)), True, True),
        (exists(u, equal(S * u, A * v)), None, False),
        (exists(t, equal(t * t, 2)), None, False),
        (exists(t, at_most(t * t + 1, 0)), False, False),
        (exists(i, below(i, 0)), False, False),
        (exists(i, for_all(j, at_most(j, i))), None, False),
        (exists(t, for_all(u, at_most(u.T * S * u, t * u.T * u))), True, True),
        (for_all(t, exists(i, at_most(i, t))), False, False),
        (for_all(s, exists(t, equal(t * t, s * s + 1))), None, False),
        (implies(for_all(i, at_most(0, i)), equal(s, 0)), False, False),
        (tends_to(m, s**m, 0), True, True),
        (tends_to(m, sum_over(i, m, s**i), 2), True, True),
        (tends_to(m, 1 / (m + 1), 0), None, True),
        (tends_to(m, A + 0 * m * A, A), True, True),
        (tends_to(m, m * s, 0), False, False),
        (tends_to(m, 2**m, 0), False, False),
        (tends_to(m, (-1) ** m, 1), False, False),
        (tends_to(m, s**m, Fraction(1, 1000)), False, False),
        (tends_to(m, 1 / (m + 1), Fraction(1, 1000)), None, False),
        (tends_to(m, 2**m / (m + 1), 0), None, False),
        (tends_to(m, sum_over(i, m, 1 / (i + 1)), 5), None, False),
        (tends_to(m, sum_over(i, m, 1 / ((i + 1) * (i + 2))), 1), None, True),
        (for_all(m, at_most(Fraction(1, 1000), (1 - s / 100) ** m)), False, False),
        (differentiable(u, exp(u.T * A * u)), True, True),
        (differentiable(s, abs(s), 0), None, False),
        (for_all(u, equal(gradient(u, f(u)), 0)), None, False),
    ],
    ids=str,
)
def test_an_answer_is_certain_and_a_model_needs_its_witnesses_and_limits(statement, holds, is_met):
    assert Example(AT).holds(statement) is holds
    assert Example(AT).meets(statement) is is_met
