"""Lemma D.4, the direction of steepest descent, and the steps of its proof."""

import torch

from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove, refute
from ictheory.harness.tolerance import norm, rounding
from ictheory.proof import equal, inner, mapping, squared_norm, sum_over

from .cases import Case
from .proofs import app_d
from .proofs.app_d import LOSS, MULTIPLIER, ORDER_OF_D, alpha, form, kappa_D, multiplier, rho
from .proofs.small_cases import RANK_ONE, TWO_PAIRS, pairs
from .proofs.window import Op, i, inputs, j, n, outputs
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
    actual = squared_norm(app_d.sections(outputs))
    term = inner(outputs(i), kappa_D(inputs(i), inputs(j)) * outputs(j))
    printed = sum_over(i, n, sum_over(j, n, term))
    facts, called = (ORDER_OF_D, *RANK_ONE), ("‖G‖²", "the printed sum")
    refute(evidence, actual, printed, *facts, at=TWO_PAIRS, called=called)


@check("app-d-alpha", "counterexample", "exact")
def test_objective_as_printed(evidence):
    """The second line doubles the penalty"""
    lam = multiplier(Op)
    first = 2 * form(rho, alpha) + lam * form(alpha, alpha)
    second = form(mapping(i, 2 * (rho(i) + lam * alpha(i))), alpha)
    at, called = pairs((1, 1)) | {Op: 0, alpha: lambda _: 1}, ("the first line", "the second line")
    refute(evidence, first, second, LOSS, MULTIPLIER, *RANK_ONE, at=at, called=called)


@check("app-d-constant", "counterexample", "exact")
def test_constant_as_printed(evidence):
    """With the printed c, the direction does not have unit length"""
    printed = squared_norm(app_d.sections(rho) / form(rho, rho))
    at, called = pairs((1, 2)) | {Op: 0}, ("the printed ‖G*‖²", "the required ‖G*‖²")
    disprove(evidence, equal(printed, 1), *RANK_ONE, at=at, called=called)
