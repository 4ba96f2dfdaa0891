"""Models and counterexamples for sums, means, gradients, limits and facts about all values."""

from contextlib import suppress
from fractions import Fraction

import pytest

from ictheory.harness.proofs import disprove, establish
from ictheory.proof import (
    Example,
    ProofError,
    all_of,
    at_most,
    below,
    define,
    derive,
    differentiable,
    equal,
    exists,
    exp,
    expectation,
    for_all,
    gaussian,
    gradient,
    hypothesis,
    identity,
    implies,
    index,
    inner,
    invertible,
    kernel,
    operators,
    random_variable,
    scalars,
    sizes,
    squared_norm,
    sum_over,
    tends_to,
    trace,
    unknown,
    witness,
)
from ictheory.proof.counterexamples import Uncertain, counterexample
from ictheory.proof.guards import models_of, require_content
from ictheory.proof.models import Setting

from .test_verdicts import run

d = sizes("d")
i, j, m, n = map(index, "ijmn")
s, t, mu, L, eta = scalars("s, t, μ, L, η")
[A, B, K, S], [u, v], ONE = operators("A, B, K, S", d, d), operators("u, v", d, 1), identity(d)
a, b, k = unknown("a", i), unknown("b", i), unknown("k", i, j)
X, Y, z = (unknown(name, i, rows=d, columns=c) for name, c in zip("XYz", (d, d, 1), strict=True))
f, g = unknown("f", u), unknown("g", u, rows=d)
x, y, q = gaussian("x", S), random_variable("y", u), random_variable("q", s)
noise = random_variable("e", u, given=y)
TRUE = equal(A * (B + K), A * B + A * K)

SYMMETRIC, POSITIVE = for_all(i, equal(X(i).T, X(i))), for_all(i, at_most(0, X(i)))
SIGNS = for_all(i, implies(below(i, n), at_most(0, a(i))))
BETWEEN = all_of(below(0, mu), at_most(mu * ONE, K), at_most(K, L * ONE))
DESCENT = for_all(m, equal(z(m + 1), z(m) - eta * K * z(m)))
SLOPE = f(u) + inner(gradient(u, f(u)), v - u)
MET = {
    "symmetric": [SYMMETRIC],
    "positive": [POSITIVE],
    "contractions": [POSITIVE, for_all(i, at_most(X(i), ONE))],
    "signs": [SIGNS],
    "weights": [for_all(i, below(0, a(i))), equal(sum_over(i, n, a(i)), 1)],
    "small steps": [for_all(i, all_of(below(0, a(i)), at_most(a(i), Fraction(1, 10))))],
    "between": [BETWEEN, below(0, eta), at_most(eta * L, 1)],
    "a narrow band": [at_most(5 * ONE, K), at_most(K, 6 * ONE)],
    "definite": [below(0, S)],
    "an order": [below(0, A), below(A, B), at_most(A + B, K)],
    "inverses": [for_all(i, equal(X(i) * Y(i), ONE))],
    "a kernel": [for_all(i, j, equal(k(i, j), k(j, i)))],
    "descent": [DESCENT, BETWEEN],
    "increasing": [for_all(i, below(a(i), a(i + 1)))],
    "a limit": [tends_to(m, z(m), u)],
    "a positive sequence that vanishes": [for_all(i, below(0, a(i))), tends_to(m, a(m), 0)],
    "powers that vanish": [tends_to(m, A**m, 0)],
    "a solution": [exists(u, equal(A * u, v))],
    "a bound": [exists(t, for_all(i, at_most(a(i), t)))],
    "smooth and convex": [
        for_all(u, differentiable(u, f(u))),
        for_all(u, v, at_most(SLOPE, f(v))),
        for_all(u, v, at_most(f(v), SLOPE + L * squared_norm(v - u) / 2)),
    ],
    "Lipschitz": [for_all(u, v, at_most(squared_norm(g(u) - g(v)), L * squared_norm(u - v)))],
    "isotropic": [equal(expectation(y), 0), equal(expectation(y * y.T), ONE)],
    "of full rank": [equal(expectation(y), 0), equal(expectation(y * y.T), K), below(0, K)],
    "moments": [equal(expectation(q**p), moment) for p, moment in ((1, 0), (2, 1), (4, 3))],
    "noise": [equal(expectation(noise), 0), equal(expectation(noise * noise.T), ONE)],
    "centred": [equal(expectation(y), 0), equal(expectation(g(x)), u)],
}


def assuming(*statements):
    facts = [hypothesis(f"h{place}", each) for place, each in enumerate(statements)]
    return kernel.conjunct(kernel.conjoin(derive(TRUE), *facts), 0)


def model(theorem, seed=0):
    return models_of(theorem, "it", [{}], seed, 1)[0]


@pytest.mark.parametrize("name", MET)
def test_a_model_is_found_with_no_given_value(name):
    for seed in range(3):
        assert all(map(model(assuming(*MET[name]), seed).meets, MET[name]))


@pytest.mark.parametrize(("condition", "of"), [(SYMMETRIC, X), (POSITIVE, X), (SIGNS, a)])
def test_a_sequence_of_a_model_varies(condition, of):
    example = model(assuming(condition))
    assert example.holds(all_of(equal(of(0), of(1)), equal(of(1), of(2)))) is False


ZERO = (exp(s) + 1) ** 2 - exp(s) ** 2 - 2 * exp(s) - 1
HARMLESS = at_most(0, t), equal(A.T, A), SYMMETRIC


@pytest.mark.parametrize(
    "culprits",
    [
        [at_most(1, s), at_most(s, 0)],
        [invertible(ZERO)],
        [tends_to(m, 2**m, 0)],
        [all_of(tends_to(m, s**m, 0)), at_most(1, s)],
        [tends_to(m, a(m), 0), for_all(m, at_most(Fraction(1, 100), a(m)))],
        [tends_to(m, sum_over(i, m, 1 / (i + 1)), s)],
        [exists(s, equal(s * s, -1))],
        [exists(s, equal(exp(s), 0))],
        [for_all(i, exists(j, below(j, i)))],
        [for_all(i, below(a(i), 0)), at_most(0, a(7))],
        [equal(sum_over(i, n, 1 + a(i) ** 2), 0)],
    ],
    ids=str,
)
def test_just_what_has_no_model_is_named(culprits):
    with pytest.raises(ProofError, match="does not meet") as refusal:
        model(assuming(HARMLESS[0], *culprits, *HARMLESS[1:]))
    named = [place for place in range(6) if f"“h{place}”" in str(refusal.value)]
    assert named == [*range(1, len(culprits) + 1)]


@pytest.mark.parametrize("term", [a(m), t**m], ids=str)
def test_what_tends_to_zero_is_not_bounded_away_from_it(term):
    statement = all_of(tends_to(m, term, 0), below(0, s), for_all(m, at_most(s, term)))
    assert not any(Setting([assuming(statement)], {}, TRUE).models(0))


def test_a_premise_needs_a_witness():
    with pytest.raises(ProofError, match="its premise"):
        model(derive(implies(exists(s, equal(exp(s), 0)), TRUE)))


def test_the_advice_on_a_law_can_be_followed():
    theorem = assuming(equal(expectation(q), 0), equal(expectation(q**3), 2))
    with pytest.raises(ProofError, match=r"values for q .* list of equally likely values"):
        model(theorem)
    assert models_of(theorem, "it", [{q: [-1, -1, 2]}], 0, 1)
    found = counterexample(equal(expectation(y), 0), [], {y: [[1, 0], [0, 1], [2, 2]]})
    assert found.table()["P_y"] == "(1, 0) or (0, 1) or (2, 2), equally likely"


@pytest.mark.parametrize("at", [{y: 1}, {y: []}, {y: [[1, 2], [1]]}, {x: [[1, 2]]}], ids=str)
def test_a_law_is_a_list_of_values_of_one_size(at):
    with pytest.raises(ProofError, match="Give"):
        Example(at)


@pytest.mark.parametrize(
    ("statement", "facts", "reason"),
    [
        (equal(gaussian("w", 0 * ONE), 0), [], "is random"),
        (at_most(0, sum_over(i, n, a(i))), [at_most(0, a(i))], "one fixed i"),
        (equal(gradient(s, a(1)), 1), [equal(a(1), a(0) + s)], "one fixed s"),
        (implies(equal(A * u, v), equal(gradient(u, v.T * v), 2 * A.T * v)), [], "one fixed u"),
    ],
    ids=str,
)
def test_what_may_be_read_another_way_is_not_refuted(statement, facts, reason):
    with pytest.raises(Uncertain, match=reason):
        counterexample(statement, facts_of(facts), {})


def test_a_covariance_must_have_a_model():
    wrong = expectation(squared_norm(gaussian("w", -ONE)))
    with pytest.raises(ProofError, match="a covariance"):
        model(kernel.combine(equal(wrong * 2, wrong + wrong)))


MOMENT = sum_over(i, n, x(i) * x(i).T)
STEPS = define("steps", {z(0): u, z(m + 1): z(m) - K * z(m)})
FALSE = {
    "a product of sums": [
        equal(sum_over(i, n, a(i) * b(i)), sum_over(i, n, a(i)) * sum_over(i, n, b(i)))
    ],
    "a geometric sum": [equal((ONE - A) * sum_over(i, n, A**i), ONE - A ** (n + 1))],
    "its limit": [tends_to(m, sum_over(i, m, s**i), 1 / (1 + s)), below(0, s), below(s, 1)],
    "a power's limit": [tends_to(m, s**m, 0), at_most(0, s)],
    "a long step": [tends_to(m, z(m), 0), STEPS, BETWEEN],
    "a fourth moment": [equal(expectation(x * x.T * x * x.T), 3 * S * S), at_most(0, S)],
    "tokens": [equal(expectation(MOMENT * MOMENT), 2 * n * S * S + n * trace(S) * S)],
    "a variance": [equal(expectation(y * y.T), expectation(y) * expectation(y).T)],
    "a conditional law": [equal(expectation(y * noise.T), expectation(y) * expectation(noise).T)],
    "a gradient": [equal(gradient(u, u.T * A * u), 2 * A * u)],
    "a trace's": [equal(gradient(A, trace(A * B)), B)],
    "a product rule": [equal(gradient(u, f(u) ** 2), f(u) * gradient(u, f(u)))],
    "a product": [equal((X(0) * X(1)).T, X(0) * X(1)), SYMMETRIC],
    "a sum's bound": [at_most(sum_over(i, n, X(i)), X(0)), POSITIVE],
    "signs": [at_most(0, sum_over(i, n + 1, a(i))), SIGNS],
    "a rate": [at_most(squared_norm(z(1)), squared_norm(z(0))), DESCENT, BETWEEN],
    "a quadratic form": [equal(A.T, A), for_all(u, at_most(0, u.T * A * u))],
    "a witness": [exists(t, below(t * t + s, 0))],
}


def facts_of(statements):
    return [hypothesis("h", e) if not isinstance(e, kernel.Theorem) else e for e in statements]


@pytest.mark.parametrize("name", FALSE)
def test_a_false_variant_has_a_counterexample(name):
    statement, *facts = FALSE[name]
    result = run(disprove, statement, *facts_of(facts))
    assert (result.outcome, len(result.counterexamples)) == ("passed", 1), result.message


@pytest.mark.parametrize(
    "true",
    [
        [at_most(0, X(9)), POSITIVE],
        [at_most(0, sum_over(i, n, a(i))), SIGNS],
        [tends_to(m, s**m, 0), below(0, s), below(s, 1)],
        [tends_to(m, z(m), 0), STEPS, BETWEEN, at_most(L, 1)],
        [at_most(0, expectation(x * x.T))],
        [exists(t, equal(t * t, s * s + 1))],
        [at_most(s, 0), for_all(m, at_most(s, 1 / (m + 1)))],
        [at_most(0, s), for_all(t, at_most(0, s + (t * t - 2) ** 2))],
    ],
    ids=str,
)
def test_a_true_statement_has_none(true):
    statement, *facts = true
    with suppress(Uncertain):
        assert counterexample(statement, facts_of(facts), {}) is None


def test_a_counterexample_shows_a_whole_sequence_and_a_law():
    def shown(name):
        statement, *facts = FALSE[name]
        return counterexample(statement, facts_of(facts), {}).table()

    assert {"X(0)", "X(1)", "X(ℓ + 2)"} <= shown("a product").keys()
    assert {"z_0", "K", "η"} <= shown("a rate").keys()
    assert shown("a variance")["P_y"].endswith("equally likely")


LIMIT, SOME = tends_to(m, a(m), s), exists(t, all_of(at_most(0, t), equal(t * t, s)))


@pytest.mark.parametrize(
    ("statement", "assumed"),
    [
        (LIMIT, [LIMIT]),
        (tends_to(j, a(j), s), [LIMIT]),
        (tends_to(m, a(m) - s, 0), [LIMIT]),
        (implies(LIMIT, LIMIT), []),
        (exists(mu, all_of(at_most(0, mu), equal(mu * mu, s))), [SOME]),
        (exists(mu, equal(mu * mu, s)), [SOME]),
        (below(0, s), [below(0, s)]),
        (below(0, s), [at_most(0, s), invertible(s)]),
        (at_most(0, s), [below(0, s)]),
    ],
    ids=str,
)
def test_a_theorem_that_assumes_its_limit_its_witness_or_its_sign_is_refused(statement, assumed):
    with pytest.raises(ProofError, match="own conclusion"):
        require_content(derive(statement, *facts_of(assumed)), "it", whole=True)


def test_a_witness_that_is_assumed_or_idle_is_refused():
    bound = hypothesis("bound", at_most(K, L * ONE))
    with pytest.raises(ProofError, match="own conclusion"):
        require_content(witness(exists(t, at_most(K, t * ONE)), L, bound), "it", whole=False)
    with pytest.raises(ProofError, match="ends where it starts"):
        require_content(derive(exists(t, equal(t, t))), "it", whole=False)


@pytest.mark.parametrize(
    ("statement", "assumed"),
    [
        (below(0, s), [at_most(0, s), equal(s * s, 1)]),
        (exists(t, equal(t * t * t * t, s * s)), [SOME]),
        (exists(t, all_of(at_most(0, t), equal(t, 2 * s))), [at_most(0, s)]),
    ],
    ids=str,
)
def test_a_theorem_that_does_some_work_is_not(statement, assumed):
    theorem = derive(statement, *facts_of(assumed))
    assert run(establish, theorem, whole=True).outcome == "passed"
