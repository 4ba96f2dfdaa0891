"""Appendix J.1: the linear kernel meets Assumption 3.5."""

from ictheory.harness.checks import check
from ictheory.harness.proofs import refute
from ictheory.proof import inner

from .proofs.invariance import INVERTIBLE, f, f_key
from .proofs.training import S


@check("app-j-invariance", "control", "exact")
def test_invariance_needs_the_adjoint(evidence):
    """With S in place of S*, it is not"""
    at = {S: [[1, 1], [0, 1]], f: [0, 1], f_key: [1, 0]}
    refute(evidence, inner(S * f, S**-1 * f_key), inner(f, f_key), INVERTIBLE, at=at)
