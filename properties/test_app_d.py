"""Appendix D: the descent step, and the slope of the loss."""

import sympy as sp

from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove, refute
from ictheory.proof import Example, at_most, for_all, inner, sum_over

from .proofs.app_d import LOSS, STEEPEST, G, loss, residuals, rho, steepest, t
from .proofs.small_cases import FEATURES, pairs, xi
from .proofs.window import Op, Phi, i, inputs, n, outputs


@check("sec-3.2-minimum", "counterexample", "exact")
def test_minimum_as_printed(evidence):
    """The least loss is 0, at O = 2. Taken as an operator, 0 has the loss 4"""
    statement, at = at_most(loss(loss(Op) * xi), loss(Op)), pairs((1, 2)) | {Op: 2}
    called = "the loss of the printed O*", "the least loss"
    disprove(evidence, statement, LOSS, FEATURES, at=at, called=called)


@check("sec-3.2-minimum", "support", "exact")
def test_argmin(evidence):
    """In that example the argmin, O = 2, is an operator, and no other has a smaller loss"""
    example = Example(pairs((1, 2)) | {Op: 2}, [*LOSS.assumptions, *FEATURES.assumptions])
    evidence.holds(example.meets(for_all(G, at_most(loss(Op), loss(G))), surely=True))


@check("eq-22", "counterexample", "exact")
def test_printed_step_ascends(evidence):
    """Subtracting the direction of steepest descent raises the loss"""
    statement = at_most(loss(Op - t * steepest(Op)), loss(Op))
    at, called = pairs((1, 1)) | {Op: 0, t: "1/2"}, ("the loss after", "the loss before")
    disprove(evidence, statement, LOSS, STEEPEST, FEATURES, at=at, called=called)


@check("app-d-norm", "counterexample", "exact")
def test_operator_norm(evidence):
    """In the operator norm, the identity is steeper than Lemma D.4's direction"""
    outputs, distance = sp.diag(2, 1), sp.Symbol("t")

    def unit_slope(direction):
        left = outputs - distance * direction / direction.norm(2)
        return (left.T * left).trace().diff(distance).subs(distance, 0)

    printed, rival = unit_slope(outputs), unit_slope(sp.eye(2))
    case = {
        "κ(f, g)": "<f, g> I on R², so that the RKHS holds the 2×2 matrices",
        "f₁, f₂": "e₁, e₂",
        "u₁, u₂": "2e₁, e₂",
        "L(O)": "‖u₁ − O f₁‖² + ‖u₂ − O f₂‖²",
        "O": 0,
        "slope along the lemma's diag(1, 1/2)": printed,
        "slope along I, of the same operator norm": rival,
    }
    evidence.fails(bool(printed <= rival), case=case)


@check("eq-25", "counterexample", "exact")
def test_slope_as_printed(evidence):
    """The printed slope has the wrong sign. A parabola's slope is its central difference"""
    actual = (loss(Op + G) - loss(Op - G)) / 2
    printed = 2 * sum_over(i, n, inner(rho(i), Phi(inputs(i)) * G))
    at, called = pairs((1, 1)) | {Op: 0, G: 1}, ("dL/dt", "the printed slope")
    refute(evidence, actual, printed, LOSS, FEATURES, at=at, called=called)


@check("app-d-chain-rule", "counterexample", "exact")
def test_inner_derivative_as_printed(evidence):
    """The derivative of L₁ is not Gu, nor the Gf of the next line"""
    actual, at = residuals(Op + G)(0) - rho(0), pairs((1, 2)) | {G: 1, Op: 0}
    for name, fields in {"Gu": outputs, "Gf": inputs}.items():
        printed, called = Phi(fields(0)) * G, ("L₁′", f"the printed {name}")
        refute(evidence, actual, printed, FEATURES, at=at, called=called)
