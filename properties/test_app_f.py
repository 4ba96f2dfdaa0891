"""Appendix F: the steps of the paper's proof of Prop 3.3."""

import numpy as np
import sympy as sp

from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.proofs import refute
from ictheory.harness.tolerance import norm, rounding
from ictheory.proof import define
from ictheory.report.exhibits import written
from ictheory.theory.descent import limit_bound

from .cases import Case
from .drawing import regular_windows
from .proofs import app_f
from .proofs.app_f import F, K, U, at_context, delta, negated, nu, one_layer, outputs, pick
from .proofs.small_cases import RANK_ONE, xi
from .proofs.window import f, n

ONE_PAIR = define("Evaluation at the one input", {at_context: F * xi.T})
SMALL_TRANSFORMER = *app_f.DEEP.definitions, app_f.GRAM, app_f.CROSS, *RANK_ONE, ONE_PAIR
AT = {xi: 1, n: 1, pick: lambda _: 1, F: 1, U: 1, f: 1, delta: 1}
"""Here I - δK̂ = 0, so that the first layer reaches the limit."""

k = sp.Symbol("k", positive=True, integer=True)


@check("app-f-blup", "counterexample", "exact")
def test_blup_is_unbounded(evidence):
    """On ℓ², K̂ can be injective and of trace class while the formula diverges"""
    # Û_k = ξ_k / k for independent N(0, 1) variables ξ_k, and the target is their sum times e₁.
    gram, cross, observed = k**-2, k**-2, 1 / k
    trace, size, value = (
        sp.summation(term, (k, 1, sp.oo)) for term in (gram, observed**2, cross / gram * observed)
    )
    evidence.holds(trace.is_finite and size.is_finite)
    case = {
        "space": "ℓ², with k = 1, 2, …, and one pair",
        "K̂": f"diag({written(gram)})",
        "ν": f"({written(cross)}) e₁ᵀ",
        "κ(f, f)": f"({written(trace)}) e₁e₁ᵀ",
        "Û": f"({observed})",
        "‖Û‖²": size,
        "the first coordinate of νᵀK̂⁻¹Û": value,
    }
    evidence.fails(value.is_finite, case=case)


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


def contraction_margin(case, step):
    """1 - ‖I - δK̂‖ at δ = step/λmax; λmin/λmax; and a bound."""
    gram = case.kernel.matrix(case.window[0], case.window[0]).numpy()
    margin = 1 - np.linalg.norm(np.eye(len(gram)) - step * gram / case.spectrum[-1], 2)
    return margin, 1 / case.condition, rounding(len(gram))


@check("app-f-contraction", "support", "numerical", cases=regular_windows("sum"), effort=0.4)
def test_contraction_on_a_grid(evidence, case):
    """On a grid, δ = 1/λmax gives ‖I - δK̂‖ = 1 - λmin/λmax, which is below 1"""
    evidence.agree(*contraction_margin(case, 1))


@check("app-f-contraction", "control", "numerical")
def test_contraction_needs_a_small_step(evidence):
    """δ = 3/λmax does not"""
    case = Case("sum", seed=evidence.options.seed)
    evidence.differ(*contraction_margin(case, 3), case=case)


@check("app-f-contraction", "counterexample", "exact")
def test_no_contraction_in_the_continuum(evidence):
    """On the circle, I - δK̂ has eigenvalues that tend to 1, for every δ and every width"""
    step, sigma, frequency = sp.symbols("δ σ j", positive=True)
    level = (2 * sp.pi * sigma * frequency) ** 2
    for name, symbol in {"Laplace": 1 / (1 + level), "Gaussian": sp.exp(-level / 2)}.items():
        limit = sp.limit(1 - step * symbol, frequency, sp.oo)
        case = {
            "pairs": 1,
            "k_x(f₁, f₁)": 1,
            "k_y": name,
            "eigenvalue at frequency j": written(1 - step * symbol),
            "its limit": limit,
        }
        evidence.fails(bool(limit < 1), case=case)


@check("app-f-power", "counterexample", "exact")
def test_power_as_printed(evidence):
    """At ℓ = 0 the printed power says that the first layer does nothing"""
    called = "Û₁", "the printed (I − δK̂)⁰Û"
    refute(evidence, outputs(1), one_layer**0 * U, *SMALL_TRANSFORMER, at=AT, called=called)


@check("app-f-slot-sum", "counterexample", "exact")
def test_slot_sum_as_printed(evidence):
    """At ℓ = 1 the printed sum counts Û₁ twice, and Û₀ not at all"""
    called = "𝒯₂", "the printed −δνᵀ(Û₁ + Û₁)"
    refute(
        evidence,
        negated(2),
        -2 * delta * nu.T * outputs(1),
        *SMALL_TRANSFORMER,
        at=AT,
        called=called,
    )


@check("app-f-limit-sign", "counterexample", "exact")
def test_limit_sign_as_printed(evidence):
    """With I - δK̂ = 0 𝒯 is at its limit after one layer, and has the other sign"""
    called = "the limit of 𝒯", "the printed νᵀK̂⁻¹Û"
    refute(evidence, negated(1), nu.T * K**-1 * U, *SMALL_TRANSFORMER, at=AT, called=called)
