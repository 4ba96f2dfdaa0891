"""Limits: what `derive` proves with no hints, and the false variants that it refuses."""

from fractions import Fraction

import pytest

from ictheory.proof import (
    Unproved,
    all_of,
    at_most,
    below,
    blocks,
    define,
    derive,
    entry,
    equal,
    exp,
    for_all,
    gradient,
    hypothesis,
    identity,
    implies,
    index,
    inner,
    invertible,
    operators,
    scalars,
    sizes,
    sqrt,
    squared_norm,
    sum_over,
    tends_to,
    trace,
    unknown,
    use,
)
from ictheory.proof.expansion import normal_form
from ictheory.proof.library import contractions, iterations, limits, squeezing

d = sizes("d")
i, k, m = map(index, "ikm")
q, c, C, mu, L, s = scalars("q c C μ L s")
A, B, K = operators("A B K", d, d)
b, u, v = operators("b u v", d, 1)
x, y = (unknown(name, k, rows=d) for name in "xy")
X, Y = (unknown(name, k, rows=d, columns=d) for name in "XY")
a, r = (unknown(name, k) for name in "ar")
z = unknown("z", k, v, rows=d)
ONE, HALF = identity(d), Fraction(1, 2)

SMALL = at_most(0, q), below(q, 1)
UP_TO_ONE = at_most(0, q), at_most(q, 1)
CONTRACTS = at_most(A.T * A, q * ONE), below(q, 1)
BETWEEN = at_most(0, A), at_most(A, q * ONE), below(q, 1)
SPECTRUM = below(0, mu), at_most(mu, L), at_most(mu * ONE, K), at_most(K, L * ONE)
VECTORS = tends_to(k, x(k), u), tends_to(k, y(k), v)
OPERATORS = tends_to(k, X(k), A), tends_to(k, Y(k), B)


def error(j, limit=u):
    return squared_norm(x(j) - limit)


def energy(j):
    return inner(x(j) - u, K * (x(j) - u))


def always(*statements):
    return for_all(k, all_of(*statements))


# The term, its limit, and the hypotheses.
LIMITS = {
    "a constant": (A, A),
    "powers of a small number": (q**m, 0, *SMALL),
    "powers of either sign": (q**m, 0, below(-1, q), below(q, 1)),
    "powers of a half": (HALF**m, 0),
    "powers of one": (1**m, 1),
    "even powers": (q ** (2 * m), 0, *SMALL),
    "odd powers": (c + q ** (2 * m + 1), c, below(q**2, 1)),
    "a contraction": (A**m * u, 0, *CONTRACTS),
    "a strict contraction": (A**m, 0, below(A.T * A, ONE)),
    "a positive contraction": (A**m * u, 0, *BETWEEN),
    "the step of descent": ((ONE - K / L) ** m, 0, *SPECTRUM),
    "reciprocals of powers": (c / (1 + mu) ** m + 1 / 2**m, 0, below(0, mu)),
    "c/(m + 1)": (c / (m + 1), 0),
    "1/m": (1 / m, 0),
    "m/(m + 1)": (m / (m + 1), 1),
    "a quotient of quadratics": ((2 * m**2 + c) / (3 * m**2 + m + 7), Fraction(2, 3)),
    "a rate with a step size": (C / (1 + 2 * m * mu), 0, below(0, mu)),
    "a root": (C / sqrt(m + 1), 0),
    "a vanishing ridge": ((K + ONE / (m + 1)) ** -1, K**-1, invertible(K)),
    "the best layer": (m * ((m + 1) * K + c * ONE) ** -1, K**-1, invertible(K)),
    "the geometric series": (sum_over(i, m, q**i), 1 / (1 - q), *SMALL),
    "halves": (sum_over(i, m, HALF ** (i + 1)), 1),
    "even terms": (sum_over(i, m + 1, c * q ** (2 * i)), c / (1 - q**2), *SMALL),
    "Neumann's series": (sum_over(i, m, A**i), (ONE - A) ** -1, *CONTRACTS),
    "Neumann's series at a vector": (sum_over(i, m, A**i * u), (ONE - A) ** -1 * u, *BETWEEN),
    "a linear combination": (2 * x(m) - A * y(m) + b, 2 * u - A * v + b, *VECTORS),
    "an inner product": (inner(x(m), y(m)) * x(m), inner(u, v) * u, *VECTORS),
    "a trace of rank one": (trace(A * x(m) * y(m).T), inner(v, A * u), *VECTORS),
    "a product": (X(m) ** 3 * Y(m).T * K, A**3 * B.T * K, *OPERATORS),
    "an inverse": (X(m) ** -1, A**-1, *OPERATORS, invertible(A)),
    "blocks": (blocks([x(m)], [y(m)]), blocks([u], [v]), *VECTORS),
    "a block": (entry(blocks([x(m)], [y(m)]), 2), v, *VECTORS),
    "a shift": (x(m + 1) - x(2 * m + i), 0, *VECTORS),
    "a shift back": (x(m), u, tends_to(k, x(k + 1), u)),
    "a vanishing error": (A * x(m), A * u, tends_to(k, x(k) - u, 0)),
    "a vanishing norm": (x(m), u, tends_to(k, error(k), 0)),
    "an equal limit": (x(m), v, VECTORS[0], equal(u, v)),
    "equal terms": (y(m), u, VECTORS[0], always(equal(x(k), y(k)))),
    "a closed form": (x(m), u, always(equal(x(k) - u, A**k * (x(0) - u))), *CONTRACTS),
    "a linear rate": (x(m), u, always(at_most(error(k), q ** (2 * k) * error(0))), *SMALL),
    "a sublinear rate": (x(m), u, always(at_most(error(k), C / (k + 1)))),
    "a rate from 1 on": (x(m), u, always(implies(at_most(1, k), at_most(error(k), C / k)))),
    "a rate for positive k": (x(m), u, always(implies(below(0, k), at_most(error(k), C / k)))),
    "a rate in the norm of K": (x(m), u, always(at_most(energy(k), C / (k + 1))), below(0, K)),
    "a limit under a premise": (x(m), u, implies(below(0, c), VECTORS[0]), at_most(1, c)),
    "a limit from every start": (z(m, b), u, for_all(v, tends_to(k, z(k, v), u))),
    "a rate from every start": (z(m, b), 0, for_all(k, v, equal(z(k, v), HALF**k * v))),
    "a rate after a step": (x(m), u, always(at_most(error(k + 1), C / (k + 1)))),
    "a rate of the norm": (x(m), u, always(at_most(sqrt(error(k)), C * q**k)), *SMALL),
    "a rate of a residual": (A * x(m), b, always(at_most(squared_norm(A * x(k) - b), C / (k + 1)))),
    "a rate through the loss": (
        *(x(m), u, below(0, mu)),
        always(at_most(mu * error(k), a(k)), at_most(0, a(k)), at_most(a(k), C / (k + 1))),
    ),
    "a rate of operators": (
        X(m),
        0,
        always(at_most(X(k).T * X(k), r(k) * ONE)),
        tends_to(k, r(k), 0),
    ),
    "a sandwich": (a(m), 0, always(at_most(0, a(k)), at_most(a(k), r(k))), tends_to(k, r(k), 0)),
    "two slices": (a(m), c, always(at_most(c - 1 / (k + 1), a(k)), at_most(a(k), c + HALF**k))),
    "a contracting error": (x(m), u, always(at_most(error(k + 1), q * error(k))), below(q, 1)),
    "a contracting gap": (a(m), 0, always(at_most(0, a(k)), at_most(a(k + 1), a(k) / 2))),
    "an affine iteration": (
        *(x(m), (ONE - A) ** -1 * b),
        *(always(equal(x(k + 1), A * x(k) + b)), *CONTRACTS),
    ),
    "an average": (a(m), c, always(equal(a(k + 1), (a(k) + c) / 2))),
    "descent, by its rate": (
        *(x(m), K**-1 * b, *SPECTRUM),
        always(at_most(error(k, K**-1 * b), (1 - mu / L) ** (2 * k) * error(0, K**-1 * b))),
    ),
}

# The same, and words of the refusal.
REFUSED = {
    "q may be 1": ("is false", q**m, 0, *UP_TO_ONE),
    "q may be below -1": ("is false", q**m, 0, below(q, 1)),
    "signs alternate": ("is false", (-1) ** m, 0),
    "powers of two": ("is false", 2**m, 0),
    "A may be an isometry": ("is false", A**m * u, 0, at_most(A.T * A, ONE)),
    "A may be very negative": ("is false", A**m, 0, *BETWEEN[1:]),
    "a quotient grows": ("may grow", m**2 / (m + 1), 1),
    "the step size may be 0": ("false at μ = 0", 1 / (1 + m * mu), 0, at_most(0, mu)),
    "the limit may be singular": ("invertible", X(m) ** -1, A**-1, *OPERATORS),
    "the series may diverge": ("between −1 and 1", sum_over(i, m, q**i), 1 / (1 - q), *UP_TO_ONE),
    "the harmonic series": ("no geometric series", sum_over(i, m, 1 / (i + 1)), c),
    "a trace": ("a trace does not keep limits", trace(X(m)), trace(A), *OPERATORS),
    "factors swapped": ("limit is A B", X(m) * Y(m), B * A, *OPERATORS),
    "an adjoint forgotten": ("limit is Aᵀ", X(m).T, A, *OPERATORS),
    "another sequence": ("y_m has no known limit", x(m) + y(m), u, VECTORS[0]),
    "a subsequence alone": ("no known limit", x(m), u, tends_to(k, x(2 * k), u)),
    "a product of indices": ("no known limit", x(i * m), u, *VECTORS),
    "a function of a sequence": ("no known limit", exp(1 / (m + 1)), 1),
    "a bound that stays": ("is false", x(m), u, always(at_most(error(k), C))),
    "a bound at one index": ("no known limit", x(m), u, at_most(error(m), C / (m + 1))),
    "a bound on one side": ("no known limit", a(m), 0, always(at_most(a(k), 1 / (k + 1)))),
    "a weight that may be 0": (
        *("no known limit", x(m), u, at_most(0, mu)),
        always(at_most(mu * error(k), 1 / (k + 1))),
    ),
    "K may be singular": ("is false", x(m), u, tends_to(k, energy(k), 0), at_most(0, K)),
    "a premise is not met": ("is false", x(m), u, implies(below(0, c), VECTORS[0])),
    "no contraction": ("is false", x(m), u, always(at_most(error(k + 1), error(k)))),
    "a circle of equations": (
        "is false",
        x(m),
        u,
        always(equal(x(k), y(k)), equal(y(k), x(k))),
    ),
}

# The term, a wrong limit, the true one as it is printed, and the hypotheses.
FALSE = {
    "powers of one": (1**m, 0, "1"),
    "powers of a small number": (q**m, 1, "0", *SMALL),
    "m/(m + 1)": (m / (m + 1), 0, "1"),
    "halves": (sum_over(i, m, HALF**i), 1, "2"),
    "the geometric series": (sum_over(i, m, q**i), q / (1 - q), "(1 − q)⁻¹", *SMALL),
    "Neumann's series": (sum_over(i, m, A**i), ONE + A, "(I − A)⁻¹", at_most(A.T * A, ONE / 2)),
}


def assumed(statements):
    return [hypothesis(f"hypothesis {place}", each) for place, each in enumerate(statements)]


@pytest.mark.parametrize("name", LIMITS)
def test_a_limit_needs_no_hints(name):
    term, limit, *given = LIMITS[name]
    theorem = derive(goal := tends_to(m, term, limit), *assumed(given))
    assert theorem.statement is goal
    assert {each.statement for each in theorem.assumptions} <= {*given}
    assert theorem.scope == "any"


@pytest.mark.parametrize("name", REFUSED)
def test_a_limit_that_does_not_follow_is_refused_with_its_cause(name):
    words, term, limit, *given = REFUSED[name]
    with pytest.raises(Unproved) as refusal:
        derive(tends_to(m, term, limit), *assumed(given))
    assert words in str(refusal.value)


@pytest.mark.parametrize("name", FALSE)
def test_a_wrong_limit_is_refuted_by_the_true_one(name):
    term, limit, actual, *given = FALSE[name]
    with pytest.raises(Unproved) as refusal:
        derive(tends_to(m, term, limit), *assumed(given))
    assert refusal.value.counterexample
    assert str(refusal.value).endswith(f"the limit is {actual}.")


def test_descent_converges_by_its_definition_alone():
    loss = inner(v, K * v) / 2 - inner(b, v)
    descent = define("descent", {x(0): u, x(k + 1): x(k) - gradient(v, loss, at=x(k)) / L})
    theorem = derive(tends_to(k, x(k), K**-1 * b), descent, *assumed(SPECTRUM))
    assert theorem.scope == "any"
    with pytest.raises(Unproved, match="no known limit"):
        derive(tends_to(k, x(k), K**-1 * b), descent, *assumed(SPECTRUM[:3]))


STRICT = below(q, 1), at_most(q, 1)
SHRINKS = always(at_most(squared_norm(x(k + 1)), q * squared_norm(x(k))))
# The lemma, its spaces and values, what it gives, a premise with a weaker one, and the others.
LEMMAS = {
    "a factor on the left": (
        *(limits.limit_of_left_multiple, (d, d, 1), (A, x, u), tends_to(m, A * x(m), A * u)),
        (VECTORS[0], VECTORS[1]),
    ),
    "a factor on the right": (
        *(limits.limit_of_right_multiple, (d, d, 1), (X, A, u), tends_to(m, X(m) * u, A * u)),
        (OPERATORS[0], OPERATORS[1]),
    ),
    "an inverse": (
        *(iterations.limit_of_inverse, (d,), (X, A), tends_to(m, X(m) ** -1, A**-1)),
        *((invertible(A), at_most(0, A)), OPERATORS[0]),
    ),
    "uniqueness": (
        *(squeezing.limit_is_unique, (d, 1), (x, u, v), equal(u, v)),
        *((tends_to(k, x(k), v), VECTORS[1]), VECTORS[0]),
    ),
    "order": (
        *(squeezing.limit_keeps_order, (d,), (X, A, Y, B, 0), at_most(A, B)),
        *((always(at_most(X(k), Y(k))), at_most(X(0), Y(0))), *OPERATORS),
    ),
    "the rate of a contraction": (
        *(contractions.contraction_rate, (d, 1), (x, q)),
        always(at_most(squared_norm(x(k)), q**k * squared_norm(x(0)))),
        *((at_most(0, q), at_most(-1, q)), SHRINKS),
    ),
    "the limit of a contraction": (
        *(contractions.contraction_vanishes, (d, 1), (x, q), tends_to(m, x(m), 0)),
        *(STRICT, SHRINKS),
    ),
}


@pytest.mark.parametrize("name", LEMMAS)
def test_a_lemma_gives_what_it_says_and_needs_its_premise(name):
    lemma, spaces, values, conclusion, (premise, weaker), *others = LEMMAS[name]
    found = use(lemma(*spaces), *values, given=assumed([premise, *others]))
    assert normal_form(found.statement) == normal_form(conclusion)
    with pytest.raises(Unproved):
        use(lemma(*spaces), *values, given=assumed([weaker, *others]))


# What follows, a near miss, and the hypotheses.
IN_THE_LIMIT = {
    "uniqueness": (equal(u, v), equal(u, b), VECTORS[0], tends_to(m, x(m), v)),
    "a fixed point": (
        *(equal(u, A * u + b), equal(u, b)),
        *(VECTORS[0], always(equal(x(k + 1), A * x(k) + b))),
    ),
    "a sign": (at_most(0, A), below(0, A), OPERATORS[0], always(below(0, X(k)))),
    "a bound": (
        *(at_most(c, 1), at_most(c, 0)),
        *(tends_to(k, a(k), c), always(at_most(a(k), 1 + 1 / (k + 1)))),
    ),
}


@pytest.mark.parametrize("name", IN_THE_LIMIT)
def test_equations_and_inequalities_pass_to_the_limit(name):
    goal, near_miss, *given = IN_THE_LIMIT[name]
    assert derive(goal, *assumed(given)).scope == "any"
    with pytest.raises(Unproved):
        derive(near_miss, *assumed(given))
