"""Lemma D.4, the direction of steepest descent, and the steps of its proof."""

import torch

from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove, refute
from ictheory.harness.tolerance import norm, rounding
from ictheory.proof import equal, inner, squared_norm

from .cases import Case
from .proofs.app_d import (
    MULTIPLIER,
    ORDER_OF_D,
    RESIDUAL,
    Op,
    kappa_D,
    multiplier,
    residual,
)
from .proofs.small_cases import ONE_PAIR, RANK_ONE, TWO_PAIRS, over_two_pairs
from .proofs.window import GRAM, KERNEL, K, Phi, U, alpha, at_context, f, g, v, w
from .rkhs import LINEAR, linear_rkhs


def against_autograd(case):
    """Lemma D.4's direction, autograd's gradient in T^-½ W, T^½, and what rounding explains."""
    (smoothing, matrix, sections), (f, u, _) = linear_rkhs(case), case.window
    root, weights = torch.linalg.cholesky(torch.tensor(smoothing)), torch.tensor(matrix)
    left = u - case.grid.unflatten(case.grid.flatten(f) @ (root @ weights.requires_grad_()).T)
    [gradient] = torch.autograd.grad(case.grid.inner(left, left).sum(), weights)
    left = left.detach()
    length = case.grid.inner(left, case.kernel.apply(f, f, left)).sum().sqrt().item()
    condition = (norm(f) * norm(left) / case.grid.size / length) ** 2
    return sections(left) / length, gradient / norm(gradient), root, rounding(1 + condition)


@check("lemma-d.4", "support", "numerical", cases=LINEAR, effort=0.4)
def test_steepest_direction_by_autograd(evidence, case):
    """For the linear kernel it is the unit vector against autograd's gradient in T^-½ W"""
    direction, gradient, root, bound = against_autograd(case)
    evidence.agree(direction, -root @ gradient, bound)


@check("lemma-d.4", "control", "numerical")
def test_gradient_in_other_coordinates(evidence):
    """Against the gradient in W itself, whose norm is not the RKHS's, it is told apart"""
    case = Case("linear", seed=evidence.options.seed)
    direction, gradient, root, bound = against_autograd(case)
    plain = torch.linalg.solve(root.T, gradient)
    evidence.differ(direction / norm(direction), -plain / norm(plain), bound, case=case)


@check("app-d-gram-norm", "counterexample", "exact")
def test_second_form_as_printed(evidence):
    """In Def D.2's order, the second form makes a squared norm negative"""
    actual = squared_norm(Phi(f).T * v + Phi(g).T * w)
    printed = over_two_pairs(lambda a, b, x, y: inner(x, kappa_D(a, b) * y))
    facts, called = (ORDER_OF_D, KERNEL, *RANK_ONE), ("‖G‖²", "the printed sum")
    refute(evidence, actual, printed, *facts, at=TWO_PAIRS, called=called)


@check("app-d-alpha", "counterexample", "exact")
def test_objective_as_printed(evidence):
    """The second line doubles the penalty"""
    rho, lam = residual(Op), multiplier(Op)
    first = 2 * inner(rho, K * alpha) + lam * inner(alpha, K * alpha)
    second = inner(2 * (rho + lam * alpha), K * alpha)
    at, called = ONE_PAIR | {U: 1, Op: 0, alpha: 1}, ("the first line", "the second line")
    refute(evidence, first, second, RESIDUAL, MULTIPLIER, GRAM, *RANK_ONE, at=at, called=called)


@check("app-d-constant", "counterexample", "exact")
def test_constant_as_printed(evidence):
    """With the printed c, the direction does not have unit length"""
    rho = residual(Op)
    printed = squared_norm(at_context.T * rho / inner(rho, K * rho))
    at, called = ONE_PAIR | {U: 2, Op: 0}, ("the printed ‖G*‖²", "the required ‖G*‖²")
    disprove(evidence, equal(printed, 1), RESIDUAL, GRAM, *RANK_ONE, at=at, called=called)
