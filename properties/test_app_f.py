"""Appendix F: the proof of Prop 3.3."""

import numpy as np
import sympy as sp

from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.proofs import (
    Chain,
    Fact,
    inverts,
    operators,
    prove,
    refute,
    self_adjoint,
    text,
)
from ictheory.harness.tolerance import norm, rounding
from ictheory.theory.descent import limit_bound

from .cases import Case, regular_windows
from .symbols import ONE, K, N, U, U_next, U_now, d, delta, eq_29, nu, slot, slot_next, zero

CONTEXT, SLOT = eq_29(delta)
# A power or a sum of symbolic length is a symbol, defined by its recursion.
K_inv, power, power_next, total, total_next = operators(
    "K̂⁻¹, (I−δK̂)^ℓ, (I−δK̂)^(ℓ+1), S_ℓ, S_ℓ₊₁", N, N
)
POWER = Fact("the definition of a power", {power_next: (ONE - delta * K) * power})
SUM = Fact("S_ℓ sums the powers below ℓ", {total_next: total + power})
EMPTY = Fact("ℓ = 0", {power: ONE, total: zero(N, N)})
START = Fact("Eq. 6, at ℓ = 0", {U_now: U, slot: zero(d)})
INVERSE = inverts(K_inv, K)


def context_law(name):
    return Fact(name, {U_now: power * U})


def slot_law(name):
    return Fact(name, {slot: -delta * nu.T * total * U})


def neumann_law(name):
    return Fact(name, {power: ONE - delta * K * total})


@check("thm-f.1", "support", "symbolic")
def test_best_linear_predictor(evidence):
    """In any finite dimension, LX's error is uncorrelated with X, and any other B loses more"""
    [best, other], [prior] = operators("L, B", d, N), operators("κ(f,f)", d, d)
    defined = Fact("the definition of L", {best: nu.T * K_inv})
    normal = Fact("the first chain", {nu: K.T * best.T})

    def loss(b):
        return sp.Trace(prior - b * nu - nu.T * b.T + b * K * b.T)

    uncorrelated = Chain("Cov(u − LÛ, Û)", nu.T - best * K).equals(zero(d, N), defined, INVERSE)
    excess = Chain("E‖u − BÛ‖² − E‖u − LÛ‖²", loss(other) - loss(best)).equals(
        sp.Trace((other - best) * K * (other - best).T), normal, self_adjoint(K)
    )
    prove(evidence, uncorrelated, excess)


def printed_blup(case, transposed):
    """Σ_ij ν_iᵀ [K̂⁻¹]_ij u_j, where ν_i = κ(f_i, query) and `transposed` says what ᵀ does."""
    f, u, query = case.window
    solved = np.linalg.solve(case.kernel.matrix(f, f).numpy(), u.numpy().ravel()).reshape(
        len(f), -1
    )
    column = case.kernel.matrix(f, query[:1]).numpy().reshape(len(f), case.grid.size, -1)
    found = sum(transposed(block) @ part for block, part in zip(column, solved, strict=True))
    blup = reference.blup(case.kernel, f, u, query[:1]).ravel()
    return found, blup, limit_bound(case.sensitivity, norm(u))


@check("app-f-blup", "support", "numerical", cases=regular_windows("modulated"), effort=0.4)
def test_blup_formula(evidence, case):
    """With νᵀ the adjoint of ν, the formula is the reference solver's BLUP"""
    evidence.agree(*printed_blup(case, np.transpose))


@check("app-f-blup", "control", "numerical")
def test_blup_needs_the_adjoint(evidence):
    """Laying ν's blocks in a row without taking their adjoints is told apart"""
    case = Case("modulated", seed=evidence.options.seed)
    evidence.differ(*printed_blup(case, np.asarray), case=case)


@check("app-f-contraction", "support", "numerical", cases=regular_windows("sum"), effort=0.4)
def test_contraction_on_a_grid(evidence, case):
    """On a grid, δ = 1/λmax gives ‖I - δK̂‖ = 1 - λmin/λmax, which is below 1"""
    gram = case.kernel.matrix(case.window[0], case.window[0]).numpy()
    margin = 1 - np.linalg.norm(np.eye(len(gram)) - gram / case.spectrum[-1], 2)
    evidence.agree(margin, 1 / case.condition, rounding(len(gram)))


@check("app-f-contraction", "counterexample", "exact")
def test_no_contraction_in_the_continuum(evidence):
    """On the circle, I - δK̂ has eigenvalues that tend to 1, for every δ and every width"""
    step, sigma, frequency = sp.symbols("δ σ ν", positive=True)
    level = (2 * sp.pi * sigma * frequency) ** 2
    for name, symbol in {"Laplace": 1 / (1 + level), "Gaussian": sp.exp(-level / 2)}.items():
        limit = sp.limit(1 - step * symbol, frequency, sp.oo)
        case = {
            "pairs": 1,
            "k_x(f₁, f₁)": 1,
            "k_y": name,
            "eigenvalue at frequency ν": text(1 - step * symbol),
            "its limit": limit,
        }
        evidence.fails(bool(limit < 1), case=case)


@check("app-f-recursion", "support", "symbolic")
def test_recursion(evidence):
    """Eq. 29 with a constant step is the printed recursion"""
    prove(evidence, Chain("One layer", U_next).equals((ONE - delta * K) * U_now, CONTEXT))


@check("app-f-power", "counterexample", "exact")
def test_power_as_printed(evidence):
    """At ℓ = 0 the printed power says that the first layer does nothing"""
    refute(
        evidence,
        U_next,
        power * U,
        CONTEXT,
        START,
        EMPTY,
        at={K: 1, delta: 1, U: 1},
        called=("Û₁", "the printed (I − δK̂)⁰Û"),
    )


@check("app-f-power", "support", "symbolic")
def test_power(evidence):
    """By induction, Û_ℓ = (I - δK̂)^ℓ Û at every depth"""
    step = (
        Chain("Step", U_next)
        .equals((ONE - delta * K) * U_now, CONTEXT)
        .equals((ONE - delta * K) * power * U, context_law("induction"))
        .equals(power_next * U, POWER)
    )
    prove(evidence, Chain("Base", U_now).equals(U, START).equals(power * U, EMPTY), step)


@check("app-f-slot-sum", "counterexample", "exact")
def test_slot_sum_as_printed(evidence):
    """At ℓ = 1 the printed sum counts Û₁ twice, and Û₀ not at all"""
    first = Fact("the first layer", {U_now: U - delta * K * U, slot: -delta * nu.T * U})
    at = {K: 1, nu: 1, delta: 1, U: 1}
    refute(
        evidence,
        slot_next,
        -2 * delta * nu.T * U_now,
        SLOT,
        first,
        at=at,
        called=("the slot after 2 layers", "the printed −δνᵀ(Û₁ + Û₁)"),
    )


@check("app-f-slot-sum", "support", "symbolic")
def test_slot_sum(evidence):
    """By induction, the slot is -δνᵀ Σ_k (I - δK̂)^k Û at every depth"""
    base = Chain("Base", slot).equals(zero(d), START).equals(-delta * nu.T * total * U, EMPTY)
    step = (
        Chain("Step", slot_next)
        .equals(slot - delta * nu.T * U_now, SLOT)
        .equals(slot - delta * nu.T * power * U, context_law("the power law"))
        .equals(-delta * nu.T * (total + power) * U, slot_law("induction"))
        .equals(-delta * nu.T * total_next * U, SUM)
    )
    prove(evidence, base, step)


@check("app-f-neumann", "support", "symbolic")
def test_neumann_sum(evidence):
    """By induction, δ times a partial sum is K̂⁻¹ less a remainder K̂⁻¹(I - δK̂)^ℓ"""
    base = Chain("Base", power).equals(ONE - delta * K * total, EMPTY)
    step = (
        Chain("Step", power_next)
        .equals(power - delta * K * power, POWER)
        .equals(ONE - delta * K * total - delta * K * power, neumann_law("induction"))
        .equals(ONE - delta * K * total_next, SUM)
    )
    solved = Chain("Hence", delta * total).equals(
        K_inv - K_inv * power, neumann_law("the induction"), INVERSE
    )
    prove(evidence, base, step, solved)


SLOT_AT_DEPTH = (
    Chain("The slot at depth ℓ", slot)
    .equals(-delta * nu.T * total * U, slot_law("the slot's sum"))
    .equals(-nu.T * K_inv * U + nu.T * K_inv * power * U, neumann_law("the Neumann sum"), INVERSE)
)


@check("app-f-limit-sign", "counterexample", "exact")
def test_limit_sign_as_printed(evidence):
    """With I - δK̂ = 0 the slot is at its limit after one layer, and has the other sign"""
    at = {K: 1, nu: 1, delta: 1, U: 1}
    refute(
        evidence,
        slot_next,
        nu.T * K_inv * U,
        SLOT,
        START,
        INVERSE,
        at=at,
        called=("the slot's limit", "the printed νᵀK̂⁻¹Û"),
    )


@check("app-f-limit-sign", "support", "symbolic")
def test_limit_sign(evidence):
    """The slot is -νᵀK̂⁻¹Û, plus a term that falls like ‖I - δK̂‖^ℓ"""
    prove(evidence, SLOT_AT_DEPTH)
