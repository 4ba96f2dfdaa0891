"""Thm 3.6 and Appendix G on ℓ². Every operator is diagonal, so every sum is exact."""

from functools import cache

import sympy as sp

from ictheory.harness.checks import check

from .training_cases import mode_loss

k, a = sp.Symbol("k", integer=True, positive=True), sp.Symbol("a", positive=True)
VARIANCE = k**-2
PROBLEM = {
    "inputs": "N(0, C) on ℓ², with C = diag(1/k²); one pair",
    "attention and outputs": "κ(f, g) = ⟨f, g⟩ e₁e₁ᵀ",
    "one layer's loss, if -r W_qᵀW_k = diag(a_k)": (
        "the sum over k of C_k - 2 a_k C_k² + a_k² C_k² (2 C_k + Tr C)"
    ),
}


def total(term):
    """Σ over k = 1, 2, ..."""
    return sp.expand(
        sum(sp.summation(part, (k, 1, sp.oo)) for part in sp.expand(term).as_ordered_terms())
    )


@cache
def best_point():
    """For Σ = I: the diagonal of the gradient in W_q at the best point of 𝒮, and that point."""
    change = mode_loss(VARIANCE, total(VARIANCE), a).diff(a)
    [step] = sp.solve(total(change), a)
    gradient = sp.expand((a * change).subs(a, step))
    return gradient, PROBLEM | {"Σ = W_q = W_k": "I", "r, the best step": -step}


@check("thm-3.6", "control", "exact")
def test_bounded_sigma(evidence):
    """With Σ = I on ℓ², only F = 0 meets Assumption 3.4; on other data, 𝒮's best has a slope"""
    gradient, case = best_point()
    # A swap of two coordinates is unitary, so the assumption gives them all one variance.
    energy, first = total(a), sp.factor(gradient.subs(k, 1))
    evidence.holds(energy.is_finite is False)
    found = {"E‖f‖², if every coordinate has one variance a > 0": energy, "⟨∇_q L, e₁e₁ᵀ⟩": first}
    evidence.fails(first.equals(0), case=case | found)


@check("thm-3.6", "control", "exact")
def test_sigma_is_the_covariance(evidence):
    """If Σ is the inputs' covariance on ℓ², the loss on 𝒮 is infinite unless r b c = 0"""
    term = sp.expand(mode_loss(VARIANCE, total(VARIANCE), a / VARIANCE))
    limit = sp.limit(term, k, sp.oo)
    case = {
        "Σ": "C",
        "a_k, with a = -r b c": a / VARIANCE,
        "the limit of the loss's k-th term": limit,
    }
    evidence.fails(limit == 0, case=PROBLEM | case)


def compare_slopes(evidence):
    """Whatever 1/d is taken to be, R̃ is a multiple of I."""
    gradient, case = best_point()
    along_r, along_identity = sp.factor(gradient.subs(k, 1)), total(gradient)
    evidence.holds(along_identity == 0)
    found = {
        "R": "e₁e₁ᵀ",
        "slope along R": along_r,
        "slope along any multiple of I": along_identity,
    }
    evidence.fails(bool(along_r <= along_identity), case=case | found)


@check("prop-g.6", "counterexample", "exact")
def test_projection_on_sequences(evidence):
    """On ℓ², where no data but F = 0 are symmetric, no value of 1/d gives the inequality"""
    compare_slopes(evidence)


@check("app-g-last-display", "counterexample", "exact")
def test_last_display_on_sequences(evidence):
    """On ℓ², where no data but F = 0 are symmetric, its first and last lines differ"""
    compare_slopes(evidence)


@check("app-g-descent-bound", "counterexample", "exact")
def test_descent_bound_on_sequences(evidence):
    """On ℓ², where no data but F = 0 are symmetric, the flow stops at a gradient that is not 0"""
    gradient, case = best_point()
    term, limit = -(total(gradient) ** 2), -total(gradient**2)
    evidence.fails(bool(term <= limit), case=case | {"Eq. 32": term, "-‖∇_q L‖²": limit})


@check("app-g-average", "counterexample", "exact")
def test_no_uniform_unitary(evidence):
    """On ℓ² no unitary is uniformly random: e₁e₁ᵀ would average to some aI of trace 1"""
    traces = {"the trace of aI, for a = 0": total(sp.Integer(0)), "for a > 0": total(a)}
    evidence.fails(1 in traces.values(), case={"Σ": "I", "R": "e₁e₁ᵀ", **traces})
