"""Appendix D: the descent step, and the slope of the loss."""

import sympy as sp

from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove, refute
from ictheory.proof import at_most, inner

from .proofs.app_d import (
    LOSS,
    MULTIPLIER,
    RESIDUAL,
    STEEPEST,
    G,
    Op,
    loss,
    residual,
    steepest,
    t,
)
from .proofs.small_cases import ONE_PAIR, RANK_ONE, xi
from .proofs.window import GRAM, F, Phi_stacked, U, at_context


@check("sec-3.2-minimum", "counterexample", "exact")
def test_minimum_as_printed(evidence):
    """The least loss is 0, at O = 2. Taken as an operator, 0 has the loss 4"""
    statement, at = at_most(loss(loss(Op) * xi), loss(Op)), ONE_PAIR | {U: 2, Op: 2}
    called = "the loss of the printed O*", "the least loss"
    disprove(evidence, statement, LOSS, RESIDUAL, *RANK_ONE, at=at, called=called)


@check("eq-22", "counterexample", "exact")
def test_printed_step_ascends(evidence):
    """Subtracting the direction of steepest descent raises the loss"""
    statement = at_most(loss(Op - t * steepest(Op)), loss(Op))
    facts = LOSS, RESIDUAL, STEEPEST, MULTIPLIER, GRAM, *RANK_ONE
    at, called = ONE_PAIR | {U: 1, Op: 0, t: "1/2"}, ("the loss after", "the loss before")
    disprove(evidence, statement, *facts, at=at, called=called)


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
    actual, printed = (loss(Op + G) - loss(Op - G)) / 2, 2 * inner(residual(Op), at_context * G)
    at, called = ONE_PAIR | {U: 1, Op: 0, G: 1}, ("dL/dt", "the printed slope")
    refute(evidence, actual, printed, LOSS, RESIDUAL, *RANK_ONE, at=at, called=called)


@check("app-d-chain-rule", "counterexample", "exact")
def test_inner_derivative_as_printed(evidence):
    """The derivative of L₁ is not Gu, nor the Gf of the next line"""
    actual, at = residual(Op + G) - residual(Op), ONE_PAIR | {U: 2, G: 1, Op: 0}
    for name, inputs in {"Gu": U, "Gf": F}.items():
        printed, called = Phi_stacked(inputs) * G, ("L₁′", f"the printed {name}")
        refute(evidence, actual, printed, RESIDUAL, *RANK_ONE, at=at, called=called)
