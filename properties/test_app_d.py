"""Appendix D: the descent step, and the slope of the loss."""

import sympy as sp

from ictheory.harness.checks import check
from ictheory.harness.proofs import Chain, inner, operators, prove, refute, squared_norm

from .rkhs import RESIDUAL, SECTION, STEEPEST, G, Op, Phi, g, lam, loss, res, s, slope
from .symbols import N, U, r, t


@check("eq-22", "counterexample", "exact")
def test_printed_step_ascends(evidence):
    """Subtracting the direction of steepest descent raises the loss"""
    u, step = 1, sp.Rational(1, 2)
    direction = min((-1, 1), key=lambda unit: sp.diff((u - t * unit) ** 2, t).subs(t, 0))
    after = (u + step * direction) ** 2
    case = {"κ = u₁": 1, "O₀": 0, "r": step, "∇L": direction, "L(O₀)": u**2, "L(O₁)": after}
    evidence.fails(bool(after <= u**2), case=case)


@check("eq-22", "support", "symbolic")
def test_repaired_step_descends(evidence):
    """Adding it lowers the loss, for a small enough step"""
    chain = Chain("The change in the loss", loss(Op + r * g) - loss(Op))
    chain = chain.equals(r * slope(g) + r**2 * squared_norm(Phi * g), RESIDUAL)
    prove(evidence, chain.equals(-2 * r * squared_norm(g) + r**2 * squared_norm(Phi * g), SECTION))


@check("app-d-norm", "counterexample", "exact")
def test_operator_norm(evidence):
    """In the operator norm, the identity is steeper than Lemma D.4's direction"""
    outputs = sp.diag(2, 1)

    def unit_slope(direction):
        residual = outputs - t * direction / direction.norm(2)
        return (residual.T * residual).trace().diff(t).subs(t, 0)

    lemma, rival = unit_slope(outputs), unit_slope(sp.eye(2))
    case = {
        "κ(f, g)": "<f, g> I on R²",
        "f": "e₁, e₂",
        "u": "2e₁, e₂",
        "slope along the lemma's diag(1, 1/2)": lemma,
        "slope along I": rival,
    }
    evidence.fails(bool(lemma <= rival), case=case)


@check("app-d-norm", "support", "symbolic")
def test_rkhs_norm(evidence):
    """In the RKHS norm, no direction is steeper than Lemma D.4's"""
    prove(evidence, STEEPEST)


@check("eq-24", "support", "symbolic")
def test_lagrange_multiplier(evidence):
    """The penalised slope is least at G = g/λ, which has unit length for λ = ‖g‖"""
    chain = Chain("Completing the square", slope(G) + lam * squared_norm(G))
    square = lam * squared_norm(G - g / lam) - squared_norm(g) / lam
    prove(evidence, chain.equals(square, SECTION))


@check("eq-25", "counterexample", "exact")
def test_slope_as_printed(evidence):
    """The printed slope has the wrong sign. Here κ(f, g) = fg, so Φ is f"""
    # A parabola's slope is its central difference.
    at = {U: 1, Phi: 1, Op: 0, G: 1}
    refute(
        evidence,
        (loss(Op + G) - loss(Op - G)) / 2,
        2 * inner(res, Phi * G),
        RESIDUAL,
        at=at,
        called=("dL/dt", "the printed slope"),
    )


@check("eq-25", "support", "symbolic")
def test_slope(evidence):
    """The term of L(O + tG) that is linear in t is -2t <res, Gf>"""
    expanded = squared_norm(res) + t * slope(G) + t**2 * squared_norm(Phi * G)
    prove(evidence, Chain("The loss along a line", loss(Op + t * G)).equals(expanded, RESIDUAL))


def along_line(time):
    return U - Phi * (Op + time * G)


@check("app-d-chain-rule", "counterexample", "exact")
def test_inner_derivative_as_printed(evidence):
    """The derivative of L₁ is not Gu, nor the Gf of the next line. Here κ(f, g) = fg, so Φ is f"""
    at = {U: 2, Phi: 1, G: 1, Op: 0}
    for name, printed in {"Gu": U * G.T, "Gf": Phi * G}.items():
        called = "L₁′", f"the printed {name}"
        refute(evidence, along_line(1) - along_line(0), printed, at=at, called=called)


@check("app-d-chain-rule", "support", "symbolic")
def test_chain_rule(evidence):
    """L₁ has the derivative s ↦ -sGf, and L₂ the derivative h ↦ 2<y, h>"""
    y, h = operators("y, h", N, 1)
    inside = Chain("L₁(t + s) − L₁(t)", along_line(t + s) - along_line(t)).equals(-s * Phi * G)
    outside = Chain("L₂(y + h) − L₂(y)", squared_norm(y + h) - squared_norm(y))
    prove(evidence, inside, outside.equals(2 * inner(y, h) + squared_norm(h)))
