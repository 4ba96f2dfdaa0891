"""Appendix E: the proof of Thm 3.1."""

import sympy as sp
from hypothesis import strategies as st

from ictheory.harness.checks import check
from ictheory.harness.proofs import Chain, Fact, blocks, operators, prove, refute
from ictheory.harness.tolerance import norm, rounding

from .cases import FAMILIES, windows
from .symbols import F, H, K, M, N, U, U_next, U_now, d, eq_29, f, nu, r, slot, slot_next, zero

CONTEXT, SLOT = eq_29(r)
O_f, O_next_f = operators("O_ℓ f, O_ℓ₊₁ f", d, 1)
O_F, slots = operators("O_ℓ F̂, T_ℓ(F̂)", N, 1)
[swapped] = operators("[κ(f_i,f)]", d, N)

EQ_28 = Fact("Eq. 28", {U_now: U + slots})
INDUCTION = Fact("induction, at f and at each f_i", {slot: -O_f, slots: -O_F})
DESCENT = Fact("the descent step", {O_next_f: O_f + r * swapped * (U - O_F)})
SELF_ADJOINT = Fact("self-adjoint blocks", {swapped: nu.T})


def layer(z, mask=M):
    """Eq. 7 at Thm 3.1's weights, on Zᵀ: its columns are the inputs and the outputs."""
    value = blocks([zero(1), zero(1)], [zero(1), -r * sp.Identity(1)])
    return z + H * mask * z * value.T


@check("app-e-step", "support", "symbolic")
def test_descent_step(evidence):
    """A step of length η along Lemma D.4's direction is the printed step, with r = ηc"""
    (eta, c), [direction] = sp.symbols("η c"), operators("G* f", d, 1)
    chain = (
        Chain("The descent step", O_next_f)
        .equals(O_f + eta * direction, Fact("Eq. 22, repaired", {O_next_f: O_f + eta * direction}))
        .equals(
            O_f + eta * c * swapped * (U - O_F),
            Fact("Lemma D.4", {direction: c * swapped * (U - O_F)}),
        )
        .equals(O_f + r * swapped * (U - O_F), Fact("the choice of r", {r: eta * c}))
    )
    prove(evidence, chain)


@check("app-e-inputs", "support", "symbolic")
def test_inputs_stay(evidence):
    """A layer leaves the first row of Z as it is, whatever Z holds"""
    first_row = blocks([sp.Identity(1)], [zero(1)])
    after = layer(blocks([F, U_now], [f, slot])) * first_row
    prove(evidence, Chain("The inputs after a layer", after).equals(blocks([F], [f])))


@check("app-e-first-layer", "support", "symbolic")
def test_first_layer(evidence):
    """Eq. 7 at Z₀ gives the printed Z₁"""
    start, printed = blocks([F, U], [f, zero(d)]), blocks([F, U - r * K * U], [f, -r * nu.T * U])
    prove(evidence, Chain("Z₁ᵀ", layer(start)).equals(printed))


Z = blocks([F, U_now], [f, slot])
EQ_29 = Z - r * blocks([zero(N), K * U_now], [zero(d), nu.T * U_now])


@check("eq-29", "support", "symbolic")
def test_any_layer(evidence):
    """Eq. 7 at any Z_ℓ gives Eq. 29"""
    chain = Chain("Z_ℓ₊₁ᵀ", layer(Z)).equals(EQ_29)
    prove(evidence, chain.equals(blocks([F, U_next], [f, slot_next]), CONTEXT, SLOT))


@check("eq-29", "control", "exact")
def test_without_the_mask(evidence):
    """Without the mask, Eq. 29 is false"""
    refute(evidence, layer(Z, mask=sp.Identity(N + d)), EQ_29)


[pick] = operators("E_j", d, N)
AT_CONTEXT = Fact("the query is f_j", {nu: K.T * pick.T})
EQ_28_SO_FAR = Fact("induction", {slot: pick * U_now - pick * U})


@check("eq-28", "support", "symbolic")
def test_context_holds_the_residual(evidence):
    """By induction, at every depth. E_j picks the j-th field of a stack"""
    start = Fact("Eq. 6, at ℓ = 0", {U_now: U, slot: zero(d)})
    base = Chain("Base", pick * U_now).equals(pick * U + slot, start)
    step = (
        Chain("Step", pick * U_next)
        .equals(pick * U_now - r * pick * K * U_now, CONTEXT)
        .equals(pick * U + slot - r * pick * K * U_now, EQ_28_SO_FAR)
        .equals(pick * U + slot - r * nu.T * U_now, AT_CONTEXT)
        .equals(pick * U + slot_next, SLOT)
    )
    prove(evidence, base, step)


@check("eq-28", "control", "exact")
def test_at_another_query(evidence):
    """With a query other than f_j, the step is false"""
    refute(evidence, pick * U_next, pick * U + slot_next, CONTEXT, SLOT, EQ_28_SO_FAR)


@check(
    "eq-28",
    "support",
    "numerical",
    cases=st.sampled_from(list(FAMILIES)).flatmap(windows),
    effort=0.5,
)
def test_context_in_the_transformer(evidence, case):
    """In the transformer, each context output is u_j plus the slot of the query f_j"""
    inputs, outputs, _ = case.on(evidence.device)
    *_, last = case.model().states(inputs, outputs, inputs)
    bound = case.bound() + rounding(len(case.steps) * norm(outputs), case.dtype)
    evidence.agree(last.u, outputs + last.slot, bound)


RECURSION = (
    Chain("The slot's recursion", slot_next)
    .equals(slot - r * nu.T * U_now, SLOT)
    .equals(slot - r * nu.T * (U + slots), EQ_28)
)
LAST_DISPLAY = RECURSION.equals(-O_f - r * nu.T * (U - O_F), INDUCTION)


@check("app-e-recursion", "support", "symbolic")
def test_recursion(evidence):
    """Eq. 28 turns Eq. 29 into a recursion for the slot alone"""
    prove(evidence, RECURSION)


@check("app-e-last-display", "counterexample", "exact")
def test_last_display_as_printed(evidence):
    """With O_ℓ f in the residual, the second layer is wrong: κ(f, g) = fg, f₁ = u₁ = 1, f = 2"""
    [copies] = operators("copies of O_ℓ f", N, d)
    at = {r: "1/2", U: 1, nu: 2, O_f: 1, O_F: "1/2", copies: 1}
    printed = -O_f - r * nu.T * (U - copies * O_f)
    refute(
        evidence,
        slot_next,
        printed,
        *LAST_DISPLAY.facts,
        at=at,
        called=("the next slot", "the printed slot"),
    )


@check("app-e-last-display", "support", "symbolic")
def test_last_display(evidence):
    """With O_ℓ f_i in the residual, the display holds"""
    prove(evidence, LAST_DISPLAY)


@check("thm-3.1", "support", "symbolic")
def test_theorem(evidence):
    """By induction, the slot is -O_ℓ f at every depth, if the blocks are self-adjoint"""
    base = (
        Chain("Base", slot)
        .equals(zero(d), Fact("Eq. 6, at ℓ = 0", {slot: zero(d)}))
        .equals(-O_f, Fact("O₀ = 0", {O_f: zero(d)}))
    )
    step = (
        Chain("Step", slot_next, LAST_DISPLAY.links)
        .equals(-O_f - r * swapped * (U - O_F), SELF_ADJOINT)
        .equals(-O_next_f, DESCENT)
    )
    prove(evidence, base, step)


@check("thm-3.1", "control", "exact")
def test_theorem_needs_self_adjoint_blocks(evidence):
    """Without self-adjoint blocks, the induction step is false"""
    refute(evidence, slot_next, -O_next_f, *LAST_DISPLAY.facts, DESCENT)
