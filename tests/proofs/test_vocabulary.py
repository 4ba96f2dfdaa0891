"""The released vocabulary passes true identities, and nothing else."""

import pytest
import sympy as sp

from ictheory.harness.checks import Check
from ictheory.harness.options import Options
from ictheory.harness.proofs import (
    Chain,
    Fact,
    blocks,
    establish,
    function,
    inner,
    inverts,
    operators,
    prove,
    refute,
    self_adjoint,
    sizes,
    squared_norm,
    unitary,
)
from ictheory.proof import (
    define,
    derive,
    equal,
    for_all,
    hypothesis,
    implies,
    index,
    kernel,
    latex,
    text,
    use,
)
from ictheory.proof._search._equations import Algebra

d, n = sizes("d n")
A, B, C, K, U, V = operators("A, B, C, K, U, V", d, d)
x, y = operators("x, y", d, 1)
[J] = operators("J", d, n)
ONE, ZERO, r = sp.Identity(d), sp.ZeroMatrix(d, d), sp.Symbol("r")
H = function("H", d, sees=lambda a, b: a.T * b)


def run(action, *arguments, **keywords):
    role, method = ("counterexample", "exact") if action is refute else ("support", "symbolic")
    body = lambda evidence: action(evidence, *arguments, **keywords)  # noqa: E731
    return Check("claim", role, method, "name", body).run(Options())


def link(left, right, *by):
    return Chain("title", left).equals(right, *by)


[TWO], [FIVE] = operators("T", 2, 2), operators("F", 5, 5)
TRUE = {
    "a square": link((A + r * B) ** 2, A * A + r * A * B + r * B * A + r**2 * B * B),
    "a transposed rule": link(C.T * x, B.T * A.T * x, Fact("C", {C: A * B})),
    "an inverse": link(A * V * A * B, A * B, inverts(V, A)),
    "a unitary inside a trace": link(sp.Trace(U * A * U.T), sp.Trace(A), unitary(U)),
    "the trace of the identity": link(squared_norm(U), d, unitary(U)),
    "a fixed size": link(sp.Trace(FIVE.T * FIVE), sp.Integer(5), unitary(FIVE)),
    "a size of two": link(TWO * TWO.T * TWO, TWO, unitary(TWO)),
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


@pytest.mark.parametrize("chain", TRUE.values(), ids=TRUE)
def test_a_true_identity_is_proved_and_cannot_be_refuted(chain):
    assert run(prove, chain).outcome == "passed"
    assert run(refute, chain.start, chain.links[0][0], *chain.facts).outcome == "failed"


@pytest.mark.parametrize("chain", FALSE.values(), ids=FALSE)
def test_a_false_identity_is_refuted(chain):
    result = run(prove, chain)
    assert result.outcome == "failed"
    assert len(result.worst_case) > 1, "the report shows the matrices"
    assert run(refute, chain.start, chain.links[0][0], *chain.facts).outcome == "passed"


def test_the_examples_catch_a_kernel_that_accepts_anything(monkeypatch):
    monkeypatch.setattr(kernel, "_require", lambda *_: None)
    monkeypatch.setattr(Algebra, "prove", lambda _, statement: kernel.combine(statement))
    result = run(prove, FALSE["commuting factors"])
    assert (result.outcome, result.message, result.theorems) == (
        "failed",
        "The statement is false.",
        [],
    )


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
    assert (result.outcome, result.worst_case["link"]) == ("failed", "A B + A C = B A + A C")


@pytest.mark.parametrize(
    ("chain", "reason"),
    [
        (Chain("title", A), "ends where it starts"),
        (link(A * (B + C), A * B + A * C).equals(A * (B + C)), "ends where it starts"),
        (link(C, A * B, Fact("C", {C: A * B})), "assumes its own conclusion"),
        (link(A * x, A * y, Fact("zero", {x: 2 * x, y: 2 * y})), "at zero"),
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


def test_a_contradiction_behind_a_premise_has_no_model():
    """No drawn value meets the premise, so only the instance that the proof uses shows it."""
    s = sp.Symbol("s")
    rare = hypothesis("rare", for_all(s, implies(equal(s**3, 1331), equal(1, 0))))
    result = run(establish, derive(equal(A, B), use(rare, 11, given=[])))
    assert (result.outcome, "which the proof takes" in result.message) == ("error", True)


def test_a_variable_cannot_hide_a_symbol_of_its_name():
    number = sp.Symbol("ℓ")
    hidden = derive(for_all(index("ℓ"), equal(number, 0)), define("start", {number: 0}))
    assert "Rename one" in run(establish, hidden).message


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


def test_a_fact_is_a_hypothesis_that_the_theorem_shows():
    [theorem] = run(prove, link(A * B * x, B * A * x, Fact("commute", {A * B: B * A}))).theorems
    assert theorem["assumes"] == [
        {"name": "commute", "kind": "hypothesis", "statement": r"A \, B = B \, A"}
    ]
    assert (theorem["scope"], theorem["whole"]) == ("any", False)


def test_a_division_assumes_that_the_divisor_is_not_zero():
    [theorem] = run(prove, link((r * x + r * r * y) / r, x + r * y)).theorems
    assert [a["statement"] for a in theorem["assumes"]] == [r"r \neq 0"]


def test_it_has_the_kernels_strength():
    [W], [Q] = operators("W", n, d), operators("Q", n, n)
    facts = inverts(V, ONE + J * W), inverts(Q, sp.Identity(n) + W * J)
    assert run(prove, link(V * J, J * Q, *facts)).outcome == "passed"


@pytest.mark.parametrize(
    "chain",
    [
        link(ONE, sp.Identity(n)),
        link(H(ONE, ONE), H(sp.Identity(n), sp.Identity(n))),
        link(4 * A * B**2 * A**2, C * B**2 * C**2, Fact("halves", {2 * A: C})),
    ],
)
def test_what_is_ill_typed_or_false_is_not_proved(chain):
    result = run(prove, chain)
    assert (result.outcome in ("failed", "error"), result.theorems) == (True, [])


@pytest.mark.parametrize(
    "sides",
    [
        (x.T * y, inner(x, y)),
        ((1 + sp.sqrt(2)) ** 2, 3 + 2 * sp.sqrt(2)),
        (0.5 * x, x / 2),
        (sp.Trace(sp.Identity(2 * d)), 2 * d),
        (sp.pi * (x + y) * sp.exp(r), sp.exp(r) * sp.pi * x + sp.exp(r) * sp.pi * y),
        (sp.det(A) * (r + 1), sp.det(A) * r + sp.det(A)),
    ],
)
def test_a_true_identity_is_not_accused(sides):
    assert run(refute, *sides).message == "The statement was expected to fail, and did not."


def test_an_inexact_value_is_refused():
    result = run(refute, (A + B) * C, A * C + B * C, at={A: 0.1, B: 0.2, C: 0.7})
    assert "0.1 is not exact" in result.message


@pytest.mark.parametrize(
    ("expression", "plain", "typeset"),
    [
        ((A * B) ** 2, "(A B)²", r"\left(A \, B\right)^{2}"),
        (A**10, "A¹⁰", "A^{10}"),
        ((A**2).T, "(A²)ᵀ", r"\left(A^{2}\right)^{*}"),
        (A - -B, "A − (−B)", r"A - \left(-B\right)"),
        (-x / 2, "−(1/2) x", r"-\frac{1}{2} \, x"),
        (x.T * y * A, "(xᵀ y) A", r"\left(x^{*} \, y\right) \, A"),
        (ONE - r * (A - B), "I − r (A − B)", r"I - r \, \left(A - B\right)"),
        (squared_norm(A), "‖A‖²", r"\left\| A \right\|_{\mathrm{HS}}^{2}"),
        (operators("A^*", d, d)[0], "“A^*”", r"\text{“A··”}"),
        (operators("A²", d, d)[0], "“A²”", r"\text{“A²”}"),
        (sp.Symbol("1"), "“1”", r"\text{“1”}"),
        (operators("K̂_ℓ", d, d)[0] * sp.Symbol("δ"), "δ K̂_ℓ", r"\delta \, \hat{K}_{\ell}"),
    ],
)
def test_a_term_is_printed_with_its_meaning(expression, plain, typeset):
    assert (text(expression), latex(expression)) == (plain, typeset)


@pytest.mark.parametrize("at", [{A: [[1]], d: 2}, {A: [[1, 2], [3]]}])
def test_a_value_that_does_not_fit_is_refused(at):
    assert "ProofError" in run(refute, sp.Trace(A), d, at=at).message
