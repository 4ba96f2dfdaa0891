"""Appendix J.1: the linear kernel meets Assumption 3.5."""

from ictheory.harness.checks import check
from ictheory.harness.proofs import Chain, inner, inverts, operators, prove, refute

from .symbols import change, d, undo

f1, f2, smoothed = operators("f₁, f₂, k_y∗u", d, 1)


@check("app-j-invariance", "support", "symbolic")
def test_linear_kernel_is_invariant(evidence):
    """The linear kernel meets Assumption 3.5 for every invertible S"""
    chain = (
        Chain("H̃(S*f₁, S⁻¹f₂) u", inner(change.T * f1, undo * f2) * smoothed)
        .equals(inner(f1, change * undo * f2) * smoothed)
        .equals(inner(f1, f2) * smoothed, inverts(undo, change))
    )
    prove(evidence, chain)


@check("app-j-invariance", "control", "exact")
def test_invariance_needs_the_adjoint(evidence):
    """With S in place of S*, it does not"""
    refute(evidence, inner(change * f1, undo * f2), inner(f1, f2), inverts(undo, change))
