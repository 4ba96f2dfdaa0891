"""The proof checker passes true identities, and nothing else."""

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from ictheory.harness import proofs
from ictheory.harness.checks import Check
from ictheory.harness.options import Options
from ictheory.harness.proofs import (
    Chain,
    Fact,
    blocks,
    function,
    inner,
    inverts,
    operators,
    prove,
    refute,
    self_adjoint,
    sizes,
    squared_norm,
    text,
    unitary,
)
from ictheory.proof._examples import Example
from ictheory.proof._reduction import reduces

d, n = sizes("d n")
A, B, C, K, U, V = operators("A, B, C, K, U, V", d, d)
x, y = operators("x, y", d, 1)
[J] = operators("J", d, n)
ONE, ZERO, r = sp.Identity(d), sp.ZeroMatrix(d, d), sp.Symbol("r")
H = function("H", d, sees=lambda a, b: a.T * b)


def run(action, *arguments, **keywords):
    role, method = ("support", "symbolic") if action is prove else ("counterexample", "exact")
    body = lambda evidence: action(evidence, *arguments, **keywords)  # noqa: E731
    return Check("claim", role, method, "name", body).run(Options())


def link(left, right, *by):
    return Chain("title", left).equals(right, *by)


TRUE = {
    "a square": link((A + r * B) ** 2, A * A + r * A * B + r * B * A + r**2 * B * B),
    "a transposed rule": link(C.T * x, B.T * A.T * x, Fact("C", {C: A * B})),
    "an inverse": link(A * V * A * B, A * B, inverts(V, A)),
    "a unitary inside a trace": link(sp.Trace(U * A * U.T), sp.Trace(A), unitary(U)),
    "the trace of the identity": link(squared_norm(U), d, unitary(U)),
    "a cyclic trace": link(sp.Trace(A * B * C), sp.Trace(C * A * B)),
    "a symmetric form": link(inner(x, K * y), inner(y, K * x), self_adjoint(K)),
    "a function's argument": link(H(U.T * U * x, y), H(x, y), unitary(U)),
    "blocks": link(blocks([A, B]) * blocks([x], [y]), blocks([A * x + B * y])),
}
FALSE = {
    "commuting factors": link(A * B, B * A),
    "a scalar's square": link((A + B) ** 2, A * A + 2 * A * B + B * B),
    "an unreversed transpose": link((A * B).T, A.T * B.T),
    "a sign": link(inner(x - y, x), squared_norm(x) + inner(x, y)),
    "one part in 10⁸": link(A * (1 + sp.Rational(1, 10**8)), A),
    "a permuted trace": link(sp.Trace(A * B * C), sp.Trace(B * A * C)),
    "one transposed factor in a trace": link(sp.Trace(A * B), sp.Trace(A * B.T)),
    "a form that is not symmetric": link(inner(x, A * y), inner(y, A * x)),
    "a unitary that commutes": link(U * A * U.T, A, unitary(U)),
    "a self-adjoint operator that commutes": link(K * A, A * K, self_adjoint(K)),
    "an inverse that is the adjoint": link(A.T * V, ONE, inverts(V, A)),
    "a linear function": link(H(2 * x, y), 2 * H(x, y)),
    "a symmetric function": link(H(x, y), H(x, y).T),
    "one wrong block": link(blocks([A, B], [ZERO, C]), blocks([A, B], [ZERO, C.T])),
}


def follows(chain):
    right, by = chain.links[0]
    return reduces(chain.start, right, [pair for fact in by for pair in fact.equations.items()])


@pytest.mark.parametrize("chain", TRUE.values(), ids=TRUE)
def test_a_true_identity_is_proved_and_cannot_be_refuted(chain):
    assert run(prove, chain).outcome == "passed"
    assert run(refute, chain.start, chain.links[0][0], *chain.facts).outcome == "failed"


@pytest.mark.parametrize("chain", FALSE.values(), ids=FALSE)
def test_a_false_identity_is_caught_by_each_half_of_the_checker(chain):
    result = run(prove, chain)
    assert result.outcome == "failed"
    assert len(result.worst_case) > 1, "the report shows the matrices"
    assert not follows(chain)
    assert run(refute, chain.start, chain.links[0][0], *chain.facts).outcome == "passed"


def test_the_examples_catch_a_reduction_that_accepts_anything(monkeypatch):
    monkeypatch.setattr(proofs, "reduces", lambda *_: True)
    assert run(prove, FALSE["commuting factors"]).outcome == "failed"


def test_a_true_identity_that_does_not_reduce_is_undecided():
    assert run(prove, link(H(U * x, y), H(x, U.T * y))).outcome == "inconclusive"


def test_a_link_cannot_borrow_a_fact_from_another():
    chain = link(U.T * U * A, A, unitary(U)).equals(A * U * U.T)
    assert run(prove, chain).outcome == "inconclusive"


def test_rules_that_never_settle_leave_the_link_undecided():
    loop = Fact("loop", {A: B, B: A}, {A: C})
    assert run(prove, link(H(A * x, y), H(x, A.T * y), loop)).outcome == "inconclusive"


def test_a_false_link_late_in_a_chain_is_named():
    result = run(prove, link(A * (B + C), A * B + A * C).equals(B * A + A * C))
    assert (result.outcome, result.worst_case["link"]) == ("failed", "A B + A C = A C + B A")


@pytest.mark.parametrize(
    ("chain", "reason"),
    [
        (Chain("title", A), "ends where it starts"),
        (link(A * (B + C), A * B + A * C).equals(A * (B + C)), "ends where it starts"),
        (link(C, A * B, Fact("C", {C: A * B})), "assumes its own conclusion"),
        (link(A * (B + C), A * B + A * C, unitary(U)), "does not need"),
        (link(A * B * x, B * A * x, Fact("commute", {A * B: B * A})), "does not meet"),
        (link(A * x, x, Fact("0", {A: ZERO}), Fact("I", {A: ONE})), "does not meet"),
    ],
)
def test_an_empty_or_inconsistent_proof_is_refused(chain, reason):
    result = run(prove, chain)
    assert result.outcome == "error"
    assert reason in result.message


def test_no_chain_is_no_proof():
    assert run(prove).outcome != "passed"


def test_the_report_shows_the_chain_and_its_reasons():
    [shown] = run(prove, link(inner(U * x, U * y - U * x), inner(x, y - x), unitary(U))).exhibits
    assert shown["text"].splitlines() == [
        "  ⟨U x, U y − U x⟩",
        "= ⟨x, y − x⟩",
        "      by U is unitary: Uᵀ U = I, U Uᵀ = I",
    ]


def test_a_counterexample_shows_its_values_and_both_sides():
    at = {A: [[0, 1], [0, 0]], x: [1, "1/2"]}
    assert run(refute, A * x, A.T * x, at=at).worst_case == {
        "A": "[[0, 1], [0, 0]]",
        "x": "(1, 1/2)",
        "A x": "(1/2, 0)",
        "the printed Aᵀ x": "(0, 1)",
    }


def test_a_counterexample_must_meet_the_facts_and_hide_no_value():
    assert "does not meet" in run(refute, U * U.T, ONE, unitary(U), at={U: 2}).message
    assert "every value" in run(refute, A * B, B * A, at={A: [[0, 1], [0, 0]]}).message


def test_a_one_sided_inverse_is_not_two_sided():
    rules = [(J.T * J, sp.Identity(n))]
    assert not reduces(J * J.T, ONE, rules)
    assert reduces(sp.Trace(J * J.T), n, rules)
    assert not reduces(sp.Trace(J * J.T), d, rules)


words = st.lists(st.sampled_from([A, A.T, V, K, U, U.T, ONE + K]), min_size=1, max_size=5)


@settings(max_examples=150, deadline=None, derandomize=True, database=None)
@given(words.flatmap(lambda word: st.tuples(st.just(word), st.permutations(word))), st.booleans())
def test_whatever_reduces_is_true_on_rational_matrices(pair, traced):
    facts = unitary(U), self_adjoint(K), inverts(V, A)
    left, right = ((sp.Trace if traced else sp.MatAdd)(sp.prod(word)) for word in pair)
    example = Example({k: v for fact in facts for k, v in fact.recipes.items()}, {d: 4}, "0")
    if follows(link(left, right, *facts)):
        assert example(left) == example(right), f"{text(left)} = {text(right)}"
