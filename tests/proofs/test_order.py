"""Signs, inverses and the order of operators need no hint, and their false variants are refused."""

import inspect
import math
from fractions import Fraction

import pytest

from ictheory.proof import (
    Fact,
    Unproved,
    all_of,
    at_most,
    below,
    blocks,
    derive,
    equal,
    for_all,
    hypothesis,
    identity,
    implies,
    index,
    inner,
    invertible,
    inverts,
    operators,
    scalars,
    sizes,
    sqrt,
    squared_norm,
    text,
    trace,
    unknown,
)
from ictheory.proof.counterexamples import counterexample
from ictheory.proof.library import order
from ictheory.proof.scope import trace_class

d, p = sizes("d p")
A, B, C, K, P, Sigma = operators("A, B, C, K, P, Σ", d, d)
(X, U), [V], [D] = operators("X, U", d, p), operators("V", p, d), operators("D", p, p)
u, v, w, x, y, z = operators("u, v, w, x, y, z", d, 1)
a, b, c, q, s, t, eps, eta, lam, mu, L = scalars("a, b, c, q, s, t, ε, η, λ, μ, L")
i, n = index("i"), index("n")
I_d, I_p = identity(d), identity(p)
le, lt, sq = at_most, below, squared_norm


def positive(*terms):
    return [le(0, term) for term in terms]


def norm(vector):
    return sqrt(sq(vector))


MANY = [each - 1 for each in (a, b, c, q, s, t, eps, eta)]
CONDITIONED = [lt(0, mu), le(mu, L)]
SPECTRUM = [*CONDITIONED, le(mu * I_d, K), le(K, L * I_d)]
STEP = I_d - K / L
PROJECTION = [equal(P * P, P), equal(P.T, P)]
WHOLE, COMPLEMENT = blocks([A, X], [X.T, D]), D - X.T * A**-1 * X
RIDGE, KERNEL = X.T * X + lam * I_p, X * X.T + lam * I_d
PIVOT = 1 + v.T * A**-1 * u
UPDATE = A**-1 * u * v.T * A**-1 / PIVOT
CAPACITANCE = D**-1 + V * A**-1 * U
CORRECTION = A**-1 * U * CAPACITANCE**-1 * V * A**-1
SPREAD = (n + 1) * Sigma + trace(Sigma) * I_d
BEST = n * SPREAD**-1


def risk(W):
    return trace(Sigma) - 2 * trace(Sigma * W * Sigma) + trace(W.T * Sigma * W * Sigma * SPREAD) / n


# name: (the premises, what follows, what does not)
SCALARS = {
    "a product": (positive(q, s), le(0, q * s), le(q, q * s)),
    "many factors": (positive(*MANY), le(0, math.prod(MANY)), le(1, math.prod(MANY))),
    "two negatives": ([le(a, 0), le(b, 0)], le(0, a * b), le(a * b, 0)),
    "an index": ([], le(0, n * i + n), le(1, n * i + n)),
    "an index and a sign": (positive(q), le(q, (n + 1) * q), le(q, n * q)),
    "scaling": ([le(a, b), le(0, c)], le(a * c, b * c), le(a * a, b * b)),
    "two bounds": ([le(0, a), le(a, b), le(0, s), le(s, t)], le(a * s, b * t), le(a * t, b * s)),
    "cancelling": ([lt(0, c), le(a * c, b * c)], le(a, b), lt(a, b)),
    "a small square": ([le(0, q), le(q, 1)], le(q**2, q), le(q, q**2)),
    "a small power": ([le(0, q), le(q, 1)], le(q**5, 1), le(q**2, q**5)),
    "cubes": ([le(0, a), le(a, b)], le(a**3, b**3), le(a**2, b**3)),
    "from squares": ([le(0, b), le(a**2, b**2)], le(a, b), le(0, a)),
    "a reciprocal": ([lt(0, s)], lt(0, 1 / s), le(1 / s, 1)),
    "a negative reciprocal": ([lt(s, 0)], lt(1 / s, 0), le(1 / s, s)),
    "two reciprocals": ([lt(0, s), le(s, t)], le(1 / t, 1 / s), le(1 / s, 1 / t)),
    "a larger number": (CONDITIONED, lt(0, L), le(1, L)),
    "a rate": (CONDITIONED, all_of(le(0, 1 - mu / L), lt(1 - mu / L, 1)), lt(0, 1 - mu / L)),
    "its square": (CONDITIONED, lt((1 - mu / L) ** 2, 1), lt((1 + mu / L) ** 2, 1)),
    "a short step": (
        [*CONDITIONED, lt(0, eta), le(eta, 1 / L)],
        all_of(le(0, 1 - eta * mu), lt(1 - eta * mu, 1)),
        lt(eta * L, 1),
    ),
    "a successor": ([], invertible(n + 1), invertible(n)),
    "a positive index": ([le(1, n)], invertible(n), invertible(n - 1)),
    "a ratio of indices": ([], lt(n / (n + 1), 1), lt(0, n / (n + 1))),
    "harmonic terms": ([], le(1 / (n + 2), 1 / (n + 1)), le(1 / (n + 1), 1 / (n + 2))),
    "partial fractions": (
        [],
        equal(1 / (n + 1) - 1 / (n + 2), 1 / ((n + 1) * (n + 2))),
        equal(1 / (n + 1) + 1 / (n + 2), 1 / (2 * n + 3)),
    ),
    "one more than a square": ([], le(1 / (1 + s**2), 1), le(1 / (1 + s**2), s)),
    "two means": ([], le(a * b, ((a + b) / 2) ** 2), le(a * b, (a + b) / 2)),
    "AM-GM": (positive(a, b), le(sqrt(a * b), (a + b) / 2), le(sqrt(a * b), (a + b) / 3)),
    "AM-GM, by roots": (positive(a, b), le(2 * sqrt(a) * sqrt(b), a + b), le(sqrt(a), a + b)),
    "AM-GM, of three": (
        positive(a, b, c),
        le(3 * a * b * c, a**3 + b**3 + c**3),
        le(4 * a * b * c, a**3 + b**3 + c**3),
    ),
    "an uneven square": (
        [],
        le(42 * a * b + 70 * b * c, 9 * a**2 + 49 * b**2 + 25 * c**2 + 30 * a * c),
        le(42 * a * b + 70 * b * c, 9 * a**2 + 49 * b**2 + 25 * c**2),
    ),
    "a quartic": ([], le(a**3 * b + a * b**3, a**4 + b**4), le(2 * a**3 * b, a**4 + b**4)),
    "Young": (
        [lt(0, eps)],
        le(a * b, eps * a**2 / 2 + b**2 / (2 * eps)),
        le(a * b, eps * a**2 / 2 + eps * b**2 / 2),
    ),
    "a growing root": ([le(0, a), le(a, b)], le(sqrt(a), sqrt(b)), le(sqrt(a), b)),
    "the root of a square": (positive(a), equal(sqrt(a**2), a), equal(sqrt(a), a)),
    "a squeeze": ([le(a, b), le(b, a)], equal(a, b), equal(a, 0)),
}
VECTORS = {
    "Young, with vectors": (
        [lt(0, eps)],
        le(2 * inner(x, y), eps * sq(x) + sq(y) / eps),
        le(2 * inner(x, y), eps * sq(x) + sq(y)),
    ),
    "Peter and Paul": (
        [lt(0, eps)],
        le(sq(x + y), (1 + eps) * sq(x) + (1 + 1 / eps) * sq(y)),
        le(sq(x + y), (1 + eps) * sq(x) + sq(y)),
    ),
    "three vectors": (
        [],
        le(sq(x + y + z), 3 * (sq(x) + sq(y) + sq(z))),
        le(sq(x + y + z), 2 * (sq(x) + sq(y) + sq(z))),
    ),
    "a convex norm": (
        [le(0, t), le(t, 1)],
        le(sq(t * x + (1 - t) * y), t * sq(x) + (1 - t) * sq(y)),
        le(sq(t * x + (1 - t) * y), t**2 * sq(x) + (1 - t) ** 2 * sq(y)),
    ),
    "Cauchy-Schwarz": (
        [],
        le(inner(x - y, z) ** 2, sq(x - y) * sq(z)),
        le(inner(x - y, z) ** 2, sq(x + y) * sq(z)),
    ),
    "with roots": ([], le(inner(x, y), norm(x) * norm(y)), le(norm(x) * norm(y), inner(x, y))),
    "for a form": (
        positive(A),
        le(inner(x, A * y) ** 2, inner(x, A * x) * inner(y, A * y)),
        le(inner(x, y) ** 2, inner(x, A * x) * inner(y, A * y)),
    ),
    "for traces": (
        [],
        le(trace(A.T * B) ** 2, trace(A.T * A) * trace(B.T * B)),
        le(trace(A * B) ** 2, trace(A * A) * trace(B * B)),
    ),
    "the triangle": ([], le(norm(x + y), norm(x) + norm(y)), le(norm(x + y), norm(x) - norm(y))),
    "a unit vector": ([equal(sq(x), 1)], le(inner(x, y) ** 2, sq(y)), le(inner(x, y), sq(y))),
    "a conjugate": (
        [lt(0, A)],
        le(2 * inner(x, y), inner(x, A * x) + inner(y, A**-1 * y)),
        le(2 * inner(x, y), inner(x, A * x) + inner(y, A * y)),
    ),
    "no length": ([le(sq(x - y), 0)], equal(x, y), equal(x, 0)),
}
INVERSES = {
    "Sherman-Morrison": (
        [invertible(A), invertible(PIVOT)],
        all_of(invertible(A + u * v.T), equal((A + u * v.T) ** -1, A**-1 - UPDATE)),
        equal((A + u * v.T) ** -1, A**-1 + UPDATE),
    ),
    "told of both": (
        [invertible(A), invertible(PIVOT), invertible(A + u * v.T)],
        equal((A + u * v.T) ** -1, A**-1 - UPDATE),
        equal((A + u * v.T) ** -1, A**-1 - UPDATE.T),
    ),
    "told of the whole": (
        [invertible(A), invertible(A + u * v.T)],
        equal((A + u * v.T) ** -1, A**-1 - UPDATE),
        equal((A + u * v.T) ** -1, A**-1 - PIVOT * UPDATE),
    ),
    "a positive update": (
        [lt(0, A)],
        equal((A + u * u.T) ** -1 * u, A**-1 * u / (1 + inner(u, A**-1 * u))),
        equal((A + u * u.T) ** -1 * u, A**-1 * u),
    ),
    "Woodbury": (
        [*map(invertible, (A, D, CAPACITANCE))],
        equal((A + U * D * V) ** -1, A**-1 - CORRECTION),
        equal((A + U * D * V) ** -1, A**-1 + CORRECTION),
    ),
    "push-through": (
        [invertible(I_p + V * U)],
        equal((I_d + U * V) ** -1 * U, U * (I_p + V * U) ** -1),
        equal((I_d + U * V) ** -1 * U, U * (I_p + V * U)),
    ),
    "kernel ridge": (
        [lt(0, lam)],
        equal(RIDGE**-1 * X.T, X.T * KERNEL**-1),
        equal(RIDGE**-1 * X.T, X.T * KERNEL),
    ),
    "a ridge": ([lt(0, lam)], invertible(RIDGE), invertible(X.T * X)),
    "a hat matrix": ([lt(0, lam)], le(X * RIDGE**-1 * X.T, I_d), le(RIDGE**-1, I_p)),
    "a positive inverse": ([lt(0, A)], lt(0, A**-1), le(A**-1, A)),
    "a self-adjoint inverse": (
        [equal(A.T, A), invertible(A)],
        equal((A**-1).T, A**-1),
        le(0, A**-1),
    ),
    "above a multiple of I": (
        [lt(0, mu), le(mu * I_d, K)],
        invertible(K),
        invertible(K - mu * I_d),
    ),
    "a bound of the inverse": (
        [lt(0, mu), le(mu * I_d, K)],
        le(K**-1, I_d / mu),
        le(K**-1, mu * I_d),
    ),
    "above an invertible": ([lt(0, A), le(A, B)], invertible(B), invertible(B - A)),
    "a product": (
        [invertible(A), invertible(B), invertible(s)],
        all_of(invertible(s * A.T * B), equal((A * B) ** -1, B**-1 * A**-1)),
        equal((A * B) ** -1, A**-1 * B**-1),
    ),
    "an adjoint": ([invertible(A)], equal(A.T**-1, (A**-1).T), equal(A.T**-1, A**-1)),
    "a reversed order": ([lt(0, A), le(A, B)], le(B**-1, A**-1), le(A**-1, B**-1)),
    "the spread": ([le(0, Sigma), lt(0, trace(Sigma))], invertible(SPREAD), invertible(Sigma)),
}
OPERATORS = {
    "transitivity": ([le(A, B), le(B, C)], le(A, C), le(C, A)),
    "antisymmetry": ([le(A, B), le(B, A)], equal(A, B), equal(A, A.T)),
    "sums": ([le(A, B), le(C, K), le(0, s)], le(A + s * C, B + s * K), le(A - C, B - K)),
    "congruence": ([le(A, B)], le(X.T * A * X, X.T * B * X), le(X.T * A * U, X.T * B * U)),
    "a form": (
        [le(A, B)],
        le(inner(x - y, A * (x - y)), inner(x - y, B * (x - y))),
        le(sq(A * x), sq(B * x)),
    ),
    "traces": ([le(A, B), le(0, C)], le(trace(A), trace(B)), le(trace(A * A), trace(B * B))),
    "weighted traces": (
        [le(A, B), le(0, C)],
        le(trace(A * C), trace(B * C)),
        le(trace(A * K), trace(B * K)),
    ),
    "the trace of a product": (positive(A, B), le(0, trace(A * B)), le(0, A * B)),
    "the traces of squares": (
        [le(0, A), le(A, B)],
        le(trace(A * A), trace(B * B)),
        le(A * A, B * B),
    ),
    "a bounded square": (
        [le(0, A), le(A, q * I_d)],
        all_of(le(A * A, q * A), le(A * A, q**2 * I_d)),
        le(A * A, A),
    ),
    "both sides": ([le(-q * I_d, A), le(A, q * I_d)], le(A * A, q**2 * I_d), le(A * A, q * A)),
    "a norm": ([le(X.T * X, q * I_p)], le(sq(X * V * x), q * sq(V * x)), le(sq(X * V * x), sq(x))),
    "the adjoint's norm": (
        [le(0, q), le(X.T * X, q * I_p)],
        le(X * X.T, q * I_d),
        le(X * X.T, q**2 * I_d),
    ),
    "the norm of a product": (
        [le(0, s), le(A.T * A, s * I_d), le(B.T * B, t * I_d)],
        le((A * B).T * (A * B), s * t * I_d),
        le((A + B).T * (A + B), (s + t) * I_d),
    ),
    "commuting": ([*positive(A, B), equal(A * B, B * A)], le(0, A * B), le(A, A * B)),
    "a polynomial": ([le(0, A), le(A, I_d)], le(A**4, A), le(A, A**4)),
    "a projection": (PROJECTION, all_of(le(0, P), le(P, I_d)), le(I_d, P)),
    "it shortens": (PROJECTION, le(sq(P * x), sq(x)), le(sq(x), sq(P * x))),
    "a contraction": (
        SPECTRUM,
        le(STEP.T * STEP, (1 - mu / L) ** 2 * I_d),
        le(STEP.T * STEP, (1 - mu / L) ** 3 * I_d),
    ),
    "a step of descent": (
        [*SPECTRUM, equal(K * w, y)],
        le(sq(x - (K * x - y) / L - w), (1 - mu / L) ** 2 * sq(x - w)),
        le(sq(x - (K * x - y) / mu - w), (1 - mu / L) ** 2 * sq(x - w)),
    ),
    "a shorter step": (
        [le(mu * I_d, K), le(K, L * I_d), le(0, eta), le(eta * L, 1)],
        le(sq(x - eta * K * x), (1 - eta * mu) ** 2 * sq(x)),
        le(sq(x - eta * K * x), (1 - eta * L) ** 2 * sq(x)),
    ),
    "to a Schur complement": ([lt(0, A), le(0, WHOLE)], le(0, COMPLEMENT), le(D, COMPLEMENT)),
    "from a Schur complement": ([lt(0, A), le(0, COMPLEMENT)], le(0, WHOLE), lt(0, WHOLE)),
    "a root": (
        [le(0, A), le(A, B)],
        all_of(equal(sqrt(B + X * X.T) ** 2, B + X * X.T), le(0, sqrt(B))),
        equal(sqrt(A + B), sqrt(A) + sqrt(B)),
    ),
    "whitening": ([lt(0, A)], equal(sqrt(A) ** -1 * A * sqrt(A) ** -1, I_d), equal(sqrt(A), A)),
    "a weighted square": (
        [le(0, Sigma), le(1, n), invertible(SPREAD)],
        le(risk(BEST), risk(A)),
        le(risk(SPREAD**-1), risk(A)),
    ),
    "with its values named": (
        [
            *(le(0, Sigma), le(1, n), lt(0, trace(Sigma))),
            *(equal(s, risk(BEST)), equal(t, risk(A)), *positive(s, t)),
        ],
        le(s, t),
        le(t, s),
    ),
    "a step of an induction": (
        [*SPECTRUM, le(0, q), le(sq(x - K**-1 * y), q * sq(u - K**-1 * y))],
        le(sq(x - (K * x - y) / L - K**-1 * y), (1 - mu / L) ** 2 * q * sq(u - K**-1 * y)),
        le(sq(x - (K * x - y) / L - K**-1 * y), (1 - mu / L) ** 2 * q * sq(x - K**-1 * y)),
    ),
    "ridge regression": (
        [lt(0, lam)],
        le(
            sq(X.T * KERNEL**-1 * X * V * y - V * y) + lam * sq(KERNEL**-1 * X * V * y),
            sq(X.T * w - V * y) + lam * sq(w),
        ),
        le(sq(X.T * KERNEL**-1 * X * V * y - V * y), sq(X.T * w - V * y)),
    ),
}
CASES = SCALARS | VECTORS | INVERSES | OPERATORS

# Where a variant fails only near an edge, which random values may miss.
HALF, ONE = Fraction(1, 2), [[1]]
FALSE_AT = {
    "an index": {n: 0, i: 0},
    "cubes": {a: HALF, b: HALF},
    "a larger number": {mu: HALF, L: HALF},
    "AM-GM, by roots": {a: HALF**2, b: 0},
    "a quartic": {a: 4, b: 3},
    "Young": {eps: HALF, a: 1, b: 1},
    "a growing root": {a: HALF**2, b: HALF**2},
    "Young, with vectors": {eps: HALF, x: ONE, y: ONE},
    "three vectors": {x: ONE, y: ONE, z: ONE},
    "a convex norm": {t: HALF, x: ONE, y: ONE},
    "a unit vector": {x: ONE, y: [[HALF]]},
    "a bound of the inverse": {mu: HALF, K: [[HALF]]},
    "above an invertible": {A: ONE, B: ONE},
    "the norm of a product": {A: ONE, B: ONE, s: 1, t: 1},
    "from a Schur complement": {A: ONE, X: ONE, D: ONE},
    "a weighted square": {Sigma: ONE, n: 2, A: [[HALF]]},
    "ridge regression": {X: ONE, V: ONE, y: ONE, w: ONE, lam: 1},
}


def assumed(premises):
    return [hypothesis(f"premise {k}", premise) for k, premise in enumerate(premises)]


@pytest.mark.parametrize("name", CASES)
def test_it_follows_with_no_hint(name):
    premises, true, _ = CASES[name]
    theorem = derive(true, *assumed(premises))
    assert theorem.statement is true
    assert theorem.scope == ("trace-class" if "Tr" in text(theorem) else "any")


@pytest.mark.parametrize("name", CASES)
def test_its_false_variant_has_a_counterexample(name):
    premises, _, false = CASES[name]
    with pytest.raises(Unproved) as caught:
        derive(false, *assumed(premises))
    assert caught.value.counterexample or counterexample(false, assumed(premises), FALSE_AT[name])


@pytest.mark.parametrize(
    ("premises", "claim"),
    [
        ([le(0, s)], le(s / s, 1)),
        ([le(0, lam)], invertible(RIDGE)),
        ([le(0, A), le(A, B)], equal(B * B**-1, I_d)),
        ([], equal(sqrt(A) ** 2, A)),
    ],
    ids=["s = 0", "λ = 0", "B = 0", "no root"],
)
def test_what_may_not_exist_is_not_taken_to(premises, claim):
    with pytest.raises(Unproved):
        derive(claim, *assumed(premises))


@pytest.mark.parametrize(
    "premises",
    [
        [le(i + 1, 0)],
        [equal(i + 1, 0)],
        [lt(n, i), le(i, n)],
        [lt(0, s), le(s, 0)],
        [le(s**2 + sq(x), -1)],
        [le(1, s), le(1, t), le(2 * s * t, 1)],
    ],
    ids=lambda premises: text(all_of(*premises)),
)
def test_anything_follows_from_a_contradiction(premises):
    for claim in (equal(X, U), le(A, B), invertible(A)):
        assert not derive(implies(all_of(*premises), claim)).assumptions


def test_an_inverse_may_have_a_name():
    facts = inverts(P, A), hypothesis("A is positive", le(0, A)), Fact("st is 1", {s * t: 1})
    for claim in (le(0, P), equal(A**-1, P), invertible(s * A), le(0, s * t**3)):
        assert derive(claim, *facts).statement is claim
    with pytest.raises(Unproved):
        derive(le(0, t), *facts)


def test_it_works_under_quantifiers():
    claim = for_all(X, lam, implies(lt(0, lam), for_all(n, invertible(RIDGE + n * I_p))))
    assert not derive(claim).assumptions


def test_facts_that_are_not_needed_are_not_assumed():
    needed = hypothesis("needed", le(0, s))
    others = assumed([le(1, t), le(0, A), le(A, I_d), invertible(s), equal(K, B * B)])
    assert (
        derive(le(2 * s * inner(x, A * y), s * sq(x) + s * sq(A * y)), *others, needed).assumptions
        == needed.assumptions
    )
    assert not derive(le(2 * inner(x, K * y), sq(x) + sq(K * y)), *others).assumptions


def test_no_trace_is_needed_but_those_of_the_statement():
    def needed(name):
        premises, true, _ = CASES[name]
        return [*map(text, trace_class(derive(true, *assumed(premises))))]

    assert needed("traces") == ["A", "B"]
    assert needed("a weighted square") == ["Σ"]
    assert derive(le(0, trace(X * RIDGE**-1 * X.T)), *assumed([lt(0, lam)])).scope == "trace-class"


def test_the_dimension_is_used_where_the_statement_has_it():
    assert derive(le(trace(RIDGE**-1 * X.T * X), p), *assumed([lt(0, lam)])).scope == "finite"


def test_a_fact_about_all_vectors_is_taken_at_those_in_sight():
    monotone = hypothesis("A is monotone", for_all(x, le(0, inner(x, A * x))))
    for claim in (le(0, inner(y - z, A * (y - z)) + sq(u)), le(0, trace(A * y * y.T))):
        assert derive(claim, monotone).assumptions == monotone.assumptions
    with pytest.raises(Unproved):
        derive(le(0, A), monotone)


def test_an_implication_is_used_where_its_premise_follows():
    f = unknown("f", s)
    bound = hypothesis("f is small", for_all(s, implies(le(0, s), le(f(s), s))))
    assert derive(le(f(t**2), 1 + t**2), bound).assumptions == bound.assumptions
    with pytest.raises(Unproved):
        derive(le(f(t), t), bound)


def test_a_lemma_is_taken_at_the_terms_of_the_goal():
    grows = hypothesis("", for_all(A, B, implies(le(A, B), le(sqrt(A), sqrt(B)))))
    claim = le(sqrt(K), sqrt(K + X * X.T))
    assert derive(claim, grows).assumptions == grows.assumptions


LEMMAS = [f for name, f in vars(order).items() if hasattr(f, "cache_info") and name[0] != "_"]


@pytest.mark.parametrize("lemma", LEMMAS, ids=lambda lemma: lemma.__name__)
@pytest.mark.parametrize("spaces", [(d, p), (1, 1), ((d, p), 1)], ids=str)
def test_a_lemma_holds_at_any_spaces(lemma, spaces):
    theorem = lemma(*spaces[: len(inspect.signature(lemma).parameters)])
    assert not theorem.assumptions
    assert theorem.scope != "finite"
