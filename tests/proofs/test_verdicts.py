"""Honest mistakes that must neither prove a false statement nor refute a true one."""

from fractions import Fraction

import pytest
import sympy as sp

from ictheory.harness.checks import Check
from ictheory.harness.evidence import Evidence
from ictheory.harness.options import Options
from ictheory.harness.proofs import disprove, establish, prove, refute
from ictheory.proof import (
    Chain,
    Fact,
    ProofError,
    Unproved,
    all_of,
    at_most,
    blocks,
    cite,
    define,
    derive,
    equal,
    exp,
    for_all,
    hypothesis,
    identity,
    implies,
    index,
    inner,
    invertible,
    inverts,
    kernel,
    mapping,
    operators,
    scalars,
    sizes,
    sqrt,
    squared_norm,
    trace,
    unknown,
    use,
)

d = sizes("d")
A, B, C = operators("A, B, C", d, d)
x, y = operators("x, y", d, 1)
(s, t), ell, k, ONE = scalars("s, t"), index("ℓ"), index("k"), identity(d)
r, g = unknown("r", ell), unknown("g", t)


def run(action, *arguments, **keywords):
    role = "counterexample" if action in (refute, disprove) else "support"
    body = lambda evidence: action(evidence, *arguments, **keywords)  # noqa: E731
    return Check("claim", role, "symbolic", "name", body).run(Options())


def refusal(action, *arguments, **keywords):
    result = run(action, *arguments, **keywords)
    assert (result.outcome, result.theorems, result.counterexamples) == ("error", [], [])
    return result.message


@pytest.mark.parametrize(
    "statement", [equal(A * A**-1, ONE), equal(sqrt(A**2), A), equal(s / s, 1)]
)
def test_what_a_simplifier_takes_for_granted_is_not_proved(statement):
    with pytest.raises(Unproved):
        derive(statement)


@pytest.mark.parametrize(
    ("statement", "facts"),
    [
        (equal(2 * s**2 * (x / (2 * s**2)), x), [hypothesis("", invertible(s))]),
        (equal((A * B).T ** -1, A.inv().T * B.inv().T), [inverts(a**-1, a) for a in (A, B)]),
        (invertible(-A), [hypothesis("", invertible(A))]),
    ],
)
def test_a_product_is_inverted_if_its_factors_are(statement, facts):
    assert derive(statement, *facts).statement is statement
    with pytest.raises(Unproved):
        derive(statement, *facts[1:])


def test_a_root_of_a_number_divides():
    assert derive(equal((A / sqrt(2)) ** 2, A**2 / 2)).assumptions == ()


@pytest.mark.parametrize("outer", [lambda value: value, g])
def test_two_spellings_of_one_number_are_not_told_apart(outer):
    with pytest.raises(Unproved, match="undecided"):
        derive(equal(outer(sp.tanh(s)), outer((exp(2 * s) - 1) / (exp(2 * s) + 1))))


@pytest.mark.parametrize("tie", [define, lambda name, pairs: Fact(name, pairs)])
def test_a_variable_does_not_seem_to_reach_into_a_definition(tie):
    facts = tie("y", {y: t * x}), define("g", {g(t): squared_norm(y)})
    with pytest.raises(ProofError, match="one fixed t"):
        derive(equal(g(t), g(0)), *facts)
    assert "one fixed t" in refusal(disprove, equal(g(2), 4 * g(1)), *facts)


def test_a_hypothesis_does_not_seem_to_reach_into_a_mean():
    mean, resolvent = unknown("E", mapping(x, 1)), inverts(B, ONE + x * x.T)
    statement = equal(mean(mapping(x, trace(B * (ONE + x * x.T)))), mean(mapping(x, d)))
    assert "one fixed x" in refusal(disprove, statement, resolvent)


def test_huge_numbers_that_are_equal_are_not_told_apart():
    assert (
        run(refute, (exp(s) + 1) ** 2, exp(s) ** 2 + 2 * exp(s) + 1, at={s: 200}).outcome
        == "failed"
    )
    large = exp(squared_norm(A * x))
    assert (
        run(establish, derive(equal((large + 1) ** 2, large**2 + 2 * large + 1))).outcome
        == "passed"
    )
    with pytest.raises(Unproved, match="undecided"):
        derive(equal(exp(100 * s) * (1 + exp(100 * t)), exp(100 * s) + exp(100 * s + 100 * t)))


def test_a_function_that_writes_into_its_argument_changes_no_other_value():
    def relu(v):
        v[v < 0] = 0
        return v

    f, at = unknown("f", x, rows=d), {x: [1, -2], A: [[1, 0], [0, 1]]}
    assert (
        run(refute, f(A * x) + 2 * (A * x), 2 * A * x + f(A * x), at=at | {f: relu}).outcome
        == "failed"
    )


def test_a_large_fixed_size_is_refused_at_once():
    W, Z = operators("W, Z", 768, 768)
    assert "Name the size" in refusal(establish, derive(equal((W * Z).T, Z.T * W.T)))


X = unknown("X", ell, rows=d, columns=d)


@pytest.mark.parametrize(
    ("first", "name"),
    [(X(0), "X_0"), (X(0), "X₀"), (X(ell + 1), "X_ℓ₊₁"), (X(ell), "X_1"), (A**-1, "A⁻¹")],
)
def test_two_things_are_not_printed_alike(first, name):
    [other] = operators(name, d, d)
    theorem = derive(equal(first * x, 2 * other * x), Fact("twice", {first: 2 * other}))
    assert "Rename one" in refusal(establish, theorem)
    assert "Rename one" in refusal(disprove, equal(first, other))


SWAP = Fact("swap", {A * B - B * A: 0})
EMPTY = {
    "one term": (Chain("t", A * B).equals(A * B), "ends where it starts"),
    "a fact rearranged": (Chain("t", A * B).equals(B * A, SWAP), "own conclusion"),
    "a fact turned round": (Chain("t", B * A).equals(A * B, SWAP), "own conclusion"),
    "an instance": (
        Chain("t", g(2)).equals(4, cite("c", "A book", for_all(t, equal(g(t), 2 * t)))),
        "own conclusion",
    ),
    "no model": (Chain("t", A).equals(B, hypothesis("h", equal(1, 0))), "does not meet"),
}


@pytest.mark.parametrize("name", EMPTY)
def test_establish_and_prove_refuse_the_same_theorems(name):
    chain, reason = EMPTY[name]
    assert reason in refusal(prove, chain)
    assert reason in refusal(establish, chain.theorem())


@pytest.mark.parametrize(
    "chain",
    [
        Chain("t", (A + B) ** 2).equals(A**2 + 2 * A * B + B**2, SWAP),
        Chain("t", A**-1 * (A + B)).equals(ONE + A**-1 * B),
        Chain("t", (ONE + A) ** -1 * A).equals(ONE - (ONE + A) ** -1),
    ],
)
def test_a_step_that_uses_a_fact_does_not_merely_repeat_it(chain):
    assert run(prove, chain).outcome == "passed"
    assert "own conclusion" in refusal(prove, Chain("t", A * A**-1).equals(ONE))


TRUE = equal(A * (B + C), A * B + A * C)


@pytest.mark.parametrize(
    ("statement", "facts", "reason"),
    [
        (for_all(A, equal(A, A)), [], "ends where it starts"),
        (equal(A / 0 + A / 0, 2 * A / 0), [], "divides by zero"),
        (equal(A * (B * C), A * B * C), [], "ends where it starts"),
        (all_of(TRUE, at_most(s, s)), [], "ends where it starts"),
        (all_of(TRUE, equal(A * B, B * A)), [SWAP], "own conclusion"),
        (implies(SWAP.statement, equal(A * B, B * A)), [], "own conclusion"),
        (
            for_all(s, equal(g(s), s)),
            [hypothesis("", for_all(t, equal(g(t), t)))],
            "own conclusion",
        ),
        (equal(g(s), 2 * s), [define("g", {g(t): 2 * t})], "repeats a definition"),
        (implies(all_of(at_most(1, s), at_most(2 * s, 1)), at_most(1, 0)), [], "its premise"),
        (implies(at_most(s, 0), at_most(s, -5)), [hypothesis("", at_most(1, s))], "its premise"),
        (for_all(s, implies(at_most(1, s), implies(at_most(s, 0), at_most(1, 0)))), [], "premise"),
    ],
)
def test_a_statement_that_says_nothing_proves_no_claim(statement, facts, reason):
    assert reason in refusal(establish, derive(statement, *facts), whole=True)


@pytest.mark.parametrize(
    ("statement", "facts"),
    [
        (implies(all_of(at_most(1, 7 * s), at_most(6 * s, 1)), at_most(s, 1)), []),
        (for_all(ell, implies(at_most(50, ell), at_most(10, ell))), []),
        (implies(all_of(invertible(A), equal(A * x, 0)), equal(x, 0)), []),
        (all_of(implies(at_most(1, s), at_most(0, s)), implies(at_most(s, -1), at_most(s, 0))), []),
        (at_most(0, r(3) + 1), [hypothesis("", for_all(ell, at_most(0, r(ell))))]),
        (equal(X(1).T * x, X(1) * x), [hypothesis("", for_all(ell, equal(X(ell).T, X(ell))))]),
    ],
)
def test_a_model_is_found_where_there_is_a_plain_one(statement, facts):
    assert run(establish, derive(statement, *facts), whole=True).outcome == "passed"


count = unknown("c", ell)
COUNT = define("c", {count(0): 0, count(ell + 1): count(ell) + 1})


@pytest.mark.parametrize(
    "false",
    [
        for_all(ell, at_most(ell, 10)),
        for_all(ell, at_most(ell, 10**12)),
        for_all(ell, at_most(ell, t)),
        for_all(ell, at_most(count(ell), 30)),
        for_all(ell, k, equal(ell, k)),
        for_all(s, at_most(s, s**2)),
        for_all(s, at_most(s**2, 10**6)),
        for_all(s, at_most(0, (s - Fraction(1, 3)) ** 2 - Fraction(1, 10**9))),
    ],
    ids=str,
)
def test_a_false_fact_about_all_numbers_has_no_model(false):
    theorem = kernel.conjoin(hypothesis("false", false), COUNT, derive(TRUE))
    assert "does not meet “false”" in refusal(establish, kernel.conjunct(theorem, 2))


@pytest.mark.parametrize(
    ("assume", "scope"),
    [
        (lambda fact: cite("", "A book", fact), "finite"),
        (lambda fact: hypothesis("", fact), "finite"),
        (lambda fact: cite("", "A book", fact, scope="any"), "any"),
    ],
)
def test_a_cited_fact_holds_in_finite_dimension_unless_it_says_more(assume, scope):
    fact = assume(for_all(B, C, implies(equal(B * C, ONE), equal(C * B, ONE))))
    assert use(fact, A.T, A, given=[Fact("isometry", {A.T * A: ONE})]).scope == scope


@pytest.mark.parametrize("seed", [2, 3])
def test_a_miscopied_fact_does_not_hide_in_one_dimension(seed):
    slip, goal = (
        equal(trace(A * B * C), trace(B * A * C)),
        equal(trace(A * B * C) * x, trace(A * C * B) * x),
    )
    for fact in (
        cite("", "A book", for_all(A, B, C, slip)),
        hypothesis("", for_all(A, B, C, slip)),
    ):
        theorem = derive(goal, use(fact, A, B, C))
        with pytest.raises(ProofError, match=r"false as written|does not meet"):
            establish(Evidence(Options(seed=seed)), theorem)


def test_a_number_is_not_named_like_a_size_or_a_term_of_a_sequence():
    assert "and a size" in refusal(disprove, equal(trace(A + ONE), trace(A) + sp.Symbol("d")))
    [fixed] = operators("X_ℓ", d, d)
    steps = define("X", {X(0): ONE, X(ell + 1): A * fixed})
    assert "reads as a sequence" in refusal(establish, derive(equal(X(5), X(1)), steps))


def test_the_listed_products_are_enough():
    """On ℓ², four operators Q C P with P Q = 0 can add up to a projection of rank one."""
    P, Q = operators("P, Q", d, d)
    theorem = derive(equal(trace(Q * C * P), 0), Fact("", {P * Q: 0}))
    [record] = run(establish, theorem).theorems
    assert r"Q \, C \, P" in record["trace_class"]


def test_a_trace_of_blocks_needs_those_off_the_diagonal():
    [record] = run(establish, derive(equal(trace(blocks([A, B], [C, -A])), 0))).theorems
    assert record["trace_class"] == ["A", "B", "C"]
    assert derive(equal(trace(blocks([0, ONE], [ONE, 0])), 0)).scope == "finite"


AT_MOST_ONE = hypothesis("small", for_all(ell, at_most(r(ell), 1)))


@pytest.mark.parametrize(
    ("statement", "at"),
    [
        (at_most(r(5), 1), {}),
        (at_most(r(5), 1), {r: lambda ell: Fraction(ell, 4)}),
        (at_most(r(5), 1), {r: mapping(ell, ell / 4)}),
        (at_most(r(77), 1), {r: lambda ell: 2 * int(ell == 77)}),
        (at_most(r(5), 0), {r: lambda _: 1}),
    ],
)
def test_a_fact_that_can_only_be_sampled_accuses_nobody(statement, at):
    result = run(disprove, statement, AT_MOST_ONE, at=at)
    assert (result.outcome in ("error", "inconclusive"), result.counterexamples) == (True, [])


def test_a_fact_about_all_values_is_met_where_the_kernel_proves_it():
    result = run(disprove, at_most(r(5), 0), AT_MOST_ONE, at={r: mapping(ell, s), s: "1/2"})
    assert result.worst_case == {"s": "1/2", "r": "ℓ ↦ s", "r_5": "1/2", "0": "0"}


def test_a_hypothesis_about_one_index_is_not_held_against_all():
    one = hypothesis("small", at_most(r(ell), 1))
    assert run(disprove, for_all(ell, at_most(r(ell) + r(0), 2)), one).outcome == "inconclusive"


@pytest.mark.parametrize(
    ("facts", "at", "reason"),
    [
        ([hypothesis("sign", at_most(0, s))], {s: -1}, "does not meet “sign”: 0 ≤ s"),
        ([define("s", {s: t**2})], {s: -1, t: 1}, "has a definition"),
        ([define("s", {s: t**2}), define("s", {s: -1})], {}, "two definitions"),
        ([], {s: "I"}, "no real number"),
        ([], {s: 1, 2 * s: -1}, "Only a symbol"),
        ([], {s: -1, ell: -1}, "whole number"),
    ],
)
def test_values_that_defy_what_is_given_are_refused(facts, at, reason):
    assert reason in refusal(disprove, at_most(0, 2 * s), *facts, at=at)


@pytest.mark.parametrize("at", [{}, {g: lambda t: t * t, s: 1, t: 2}])
def test_a_counterexample_shows_each_value_of_a_function(at):
    result = run(refute, g(s + t), g(s) + g(t), at=at, called=("left", "right"))
    shown = {name: Fraction(value) for name, value in result.worst_case.items()}
    a, b = shown["s"], shown["t"]
    assert shown["left"] == shown[f"g({a + b})"] != shown[f"g({a})"] + shown[f"g({b})"]
    assert len(result.counterexamples[0]["values"]) == len(shown) - 2


def test_a_function_has_one_value_at_one_number():
    statement, at = equal(g((s + 1) ** 2), g(3 + 2 * s)), {s: sp.sqrt(2)}
    assert run(disprove, statement, hypothesis("", equal(s * s, 2)), at=at).outcome == "failed"


def test_a_counterexample_shows_its_dimension_its_witness_and_its_premise():
    assert run(disprove, equal(trace(ONE), 7)).worst_case["d"] in ("2", "3")
    statement = for_all(x, implies(equal(A * x, 0), at_most(inner(x, x), 0)))
    result = run(disprove, statement, at={A: [[1, 0], [0, 0]]})
    assert result.worst_case["x"].startswith("(0, ")
    assert [a["statement"] for a in result.counterexamples[0]["assumes"]] == [r"A \, x = 0"]
    assert (
        run(
            disprove, invertible(A + B), *(inverts(a**-1, a) for a in (A, B)), at={A: 1, B: -1}
        ).outcome
        == "passed"
    )


@pytest.mark.parametrize(
    "statement",
    [
        equal(A**10000, A),
        equal((ONE + A) ** 1000, (A + ONE) ** 1000),
        equal((A**200) ** 200, (A**100) ** 400),
        at_most(0, (s + t + 1) ** 10**9),
    ],
    ids=str,
)
def test_a_huge_power_is_undecided(statement):
    with pytest.raises(Unproved, match=r"undecided.*too large"):
        derive(statement)


def test_a_theorem_prints_itself():
    theorem = derive(equal(trace(A * B * C), trace(B * A * C)), SWAP)
    assert repr(theorem) == (
        "⊢ Tr(A B C) = Tr(B A C)  [assumes: A B − B A = 0]  [scope: trace-class]"
        "  [trace class: A B C; B A C; C A B; C B A]"
    )
    assert r"\vdash" in theorem._repr_latex_()
    assert (repr(A.T), A.T._repr_latex_()) == ("Aᵀ", "$A^{*}$")


def test_a_fact_about_all_indices_may_need_that_they_are_not_negative():
    positive = hypothesis("positive", for_all(ell, at_most(0, r(ell))))
    assert (
        run(disprove, at_most(r(1), r(0)), positive, at={r: mapping(ell, ell)}).outcome == "passed"
    )
