"""Appendix G: the tensor product and the trace, from their definitions."""

import numpy as np
import sympy as sp

from ictheory.harness.checks import check


def tensor(x1, x2):
    """Def G.9, as a function."""
    return lambda x: x1.dot(x) * x2


def trace(operator, basis):
    """Def G.10."""
    return sum(operator(basis.col(i)).dot(basis.col(i)) for i in range(basis.cols))


def rational_cases(evidence):
    """In 2, 3 and 4 dimensions: two matrices, and an orthonormal basis from a Cayley transform."""
    rng = np.random.default_rng(evidence.options.seed)
    for size in (2, 3, 4):
        a, b, c = (sp.Matrix(m) / 7 for m in rng.integers(-99, 100, (3, size, size)))
        evidence.case = {"dimension": size}
        yield a, b, (sp.eye(size) - c + c.T) * (sp.eye(size) + c - c.T).inv()


@check("def-g.10", "support", "exact")
def test_trace_in_any_basis(evidence):
    """The sum is the same in every orthonormal basis"""
    for a, _, basis in rational_cases(evidence):
        evidence.holds(trace(a.multiply, basis) == a.trace())


@check("def-g.10", "control", "exact")
def test_trace_in_a_skew_basis(evidence):
    """It changes in a basis that is not orthonormal"""
    for a, b, _ in rational_cases(evidence):
        evidence.fails(trace(a.multiply, b) == a.trace())


@check("lemma-g.11", "support", "exact")
def test_trace_of_a_tensor_product(evidence):
    """By Defs G.9 and G.10, in a random orthonormal basis, the trace is the inner product"""
    for a, b, basis in rational_cases(evidence):
        evidence.holds(trace(tensor(a.col(0), b.col(0)), basis) == a.col(0).dot(b.col(0)))


@check("app-g-cyclic", "support", "exact")
def test_cyclic_trace(evidence):
    """In finite dimension, Def G.10 gives AB and BA one trace"""
    for a, b, basis in rational_cases(evidence):
        evidence.holds(trace((a * b).multiply, basis) == trace((b * a).multiply, basis))


@check("app-g-cyclic", "control", "exact")
def test_trace_is_not_symmetric(evidence):
    """ABQ and BAQ, for a unitary Q, have different traces"""
    for a, b, basis in rational_cases(evidence):
        evidence.fails(
            trace((a * b * basis).multiply, basis) == trace((b * a * basis).multiply, basis)
        )
