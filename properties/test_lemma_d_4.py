"""Lemma D.4, the direction of steepest descent, and the steps of its proof."""

import sympy as sp
import torch

from ictheory.harness.checks import check
from ictheory.harness.proofs import Chain, Fact, inner, prove, refute, squared_norm
from ictheory.harness.tolerance import norm, rounding

from .rkhs import (
    GRAM,
    LINEAR,
    SECTION,
    STEEPEST,
    TWISTED,
    WEIGHTS,
    Phi,
    alpha,
    c,
    first,
    g,
    lam,
    linear_rkhs,
    pairs,
    res,
    second,
    v,
    w,
)
from .symbols import K


@check("lemma-d.4", "support", "symbolic")
def test_steepest_direction(evidence):
    """For c > 0, no direction of the same length is steeper than cg"""
    prove(evidence, STEEPEST)


@check("lemma-d.4", "support", "numerical", cases=LINEAR, effort=0.4)
def test_steepest_direction_by_autograd(evidence, case):
    """For the linear kernel it is the unit vector against autograd's gradient in T^-½ W"""
    (smoothing, matrix, sections), (f, u, _) = linear_rkhs(case), case.window
    root, weights = torch.linalg.cholesky(torch.tensor(smoothing)), torch.tensor(matrix)
    residual = u - case.grid.unflatten(case.grid.flatten(f) @ (root @ weights.requires_grad_()).T)
    [gradient] = torch.autograd.grad(case.grid.inner(residual, residual).sum(), weights)
    residual = residual.detach()
    length = case.grid.inner(residual, case.kernel.apply(f, f, residual)).sum().sqrt().item()
    condition = (norm(f) * norm(residual) / case.grid.size / length) ** 2
    evidence.agree(
        sections(residual) / length, -root @ gradient / norm(gradient), rounding(1 + condition)
    )


@check("app-d-gram-norm", "counterexample", "exact")
def test_second_form_as_printed(evidence):
    """For κ(f, g) = g fᵀ, the second form makes a squared norm negative"""
    printed = pairs(lambda a, b, x, y: inner(x, b * a.T * y))
    refute(evidence, WEIGHTS, printed, at=TWISTED, called=("‖G‖²", "the printed sum"))


@check("app-d-gram-norm", "support", "symbolic")
def test_norm_of_sections(evidence):
    """The first form holds, and so does the second with κ(f_j, f_i). Each pair of terms is alike"""
    chain = (
        Chain("One term of ‖G‖²", inner(first.T * v, second.T * w))
        .equals(inner(second * first.T * v, w))
        .equals(inner(v, first * second.T * w))
    )
    prove(evidence, chain)


OBJECTIVE = 2 * inner(res, K * alpha) + lam * inner(alpha, K * alpha)


@check("app-d-alpha", "counterexample", "exact")
def test_objective_as_printed(evidence):
    """The second line doubles the penalty"""
    at = {K: 1, res: 1, alpha: 1, lam: 1}
    refute(
        evidence,
        OBJECTIVE,
        inner(2 * (res + lam * alpha), K * alpha),
        at=at,
        called=("the first line", "the second line"),
    )


@check("app-d-alpha", "support", "symbolic")
def test_objective(evidence):
    """With Eq. 25's sign repaired too, the objective is least at α = res/λ"""
    gap = alpha - res / lam
    chain = (
        Chain("The objective in α", -2 * inner(res, K * alpha) + lam * inner(alpha, K * alpha))
        .equals(inner(lam * alpha - 2 * res, K * alpha))
        .equals(lam * inner(gap, K * gap) - inner(res, K * res) / lam, GRAM)
    )
    prove(evidence, chain)


@check("app-d-constant", "counterexample", "exact")
def test_constant_as_printed(evidence):
    """With the printed c, the direction does not have unit length"""
    printed = Fact("the printed c", {c: 1 / inner(res, K * res)})
    at = {K: 1, Phi: 1, res: 2}
    refute(
        evidence,
        squared_norm(c * g),
        sp.Integer(1),
        printed,
        SECTION,
        GRAM,
        at=at,
        called=("‖G*‖²", "the required ‖G*‖²"),
    )


@check("app-d-constant", "support", "symbolic")
def test_constant(evidence):
    """The squared length is c² <res, K̂ res>, so c is the inverse square root"""
    chain = Chain("The length of G*", squared_norm(c * g))
    prove(evidence, chain.equals(c**2 * inner(res, K * res), SECTION, GRAM))
