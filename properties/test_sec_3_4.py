"""Section 3.4: Assumption 3.4, and what the text says of Thm 3.6."""

from dataclasses import replace

import numpy as np
import torch

import ictheory as ict
from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding
from ictheory.weights import BlockValue, Multiplier, Scalar

from .cases import Case
from .drawing import seeds, windows
from .training_cases import BEST_STEP, PLANE, best_layer, gradient_norm, hermite_task, linear_kernel


def turned_losses(seed, variances, device):
    """One layer's loss at dense weights, before and after 𝒰_Σ turns the inputs, and a bound."""
    root, w_q, w_k, turn = torch.from_numpy(np.random.default_rng(seed).normal(size=(4, 2, 2)))
    kernel, r = linear_kernel(1, 1 / 2), torch.tensor([-1.0], dtype=torch.float64)
    white = hermite_task(kernel, pairs=1, variances=np.array(variances))
    halves = root @ root.T, root @ root.T @ torch.linalg.qr(turn)[0]
    tasks = (replace(white, f=white.f @ half.T) for half in halves)
    losses = [task.slope(kernel, r, w_q[None], w_k[None], device).loss for task in tasks]
    attention = norm(w_q) * norm(w_k) * norm(halves[0]) ** 2
    return *losses, rounding(white.zero_loss * (1 + attention) ** 2)


@check("assumption-3.4", "support", "numerical", cases=seeds, effort=0.3)
def test_rotation_keeps_the_loss(evidence, seed):
    """For Gaussian inputs on R², and outputs that see them whitened, no 𝒰_Σ changes the loss"""
    evidence.agree(*turned_losses(seed, [1, 1], evidence.device))


@check("assumption-3.4", "control", "numerical")
def test_sigma_must_be_the_covariance(evidence):
    """If Σ is not their covariance, it does"""
    evidence.differ(*turned_losses(evidence.options.seed, [1, 4], evidence.device))


def scaled_descent(case, device):
    """The prediction with W_q = bI and W_k = cI, descent with the steps -rbc, and a bound."""
    b, c = np.random.default_rng(case.seed).uniform(0.5, 2, (2, len(case.steps)))
    r, b, c = (Scalar(torch.from_numpy(x)) for x in (-case.steps / (b * c), b, c))
    model = ict.ContinuumTransformer(case.kernel, BlockValue(uu=r), b, c)
    expected = reference.gradient_descent(case.kernel, *case.window, case.steps)
    return model(*case.on(device)), expected, case.bound()


@check("sec-3.4-identity", "support", "numerical", cases=windows("linear"), effort=0.4)
def test_identity_frame_is_descent(evidence, case):
    """With the linear k_x, W_q = bI and W_k = cI perform descent with the steps -rbc"""
    evidence.agree(*scaled_descent(case, evidence.device))


@check("sec-3.4-identity", "control", "numerical")
def test_scales_change_other_kernels(evidence):
    """With the Laplacian k_x they do not"""
    evidence.differ(*scaled_descent(Case(seed=evidence.options.seed), evidence.device))


@check("sec-3.4-minimisers", "support", "numerical")
def test_descent_is_stationary(evidence):
    """The best descent layer is stationary in r, W_q and W_k"""
    _, task, slope, bound = best_layer(evidence)
    evidence.accept(gradient_norm(slope), bound, size=task.zero_loss, case=PLANE)


@check("sec-3.4-minimisers", "control", "numerical")
def test_other_steps_are_not_stationary(evidence):
    """At half that step it is not"""
    kernel, task, _, bound = best_layer(evidence)
    r, identity = torch.tensor([-BEST_STEP / 2]).double(), torch.eye(2).double()[None]
    slope = task.slope(kernel, r, identity, identity, evidence.device)
    evidence.reject(gradient_norm(slope), bound, case=PLANE)


@check("sec-3.4-minimisers", "counterexample", "numerical")
def test_descent_is_not_a_minimiser(evidence):
    """A value operator that undoes k_y beats the best descent layer"""
    kernel, task, slope, bound = best_layer(evidence)
    value = Multiplier(kernel.grid, -1 / (4 * kernel.symbol[None]))
    f, u = task.f.to(evidence.device), task.u.to(evidence.device)
    found = ict.ContinuumTransformer(kernel, BlockValue(uu=value))(f[:, :1], u[:, :1], f[:, 1:])
    loss = norm(found - u[:, 1:]) ** 2
    case = PLANE | {
        "W_q = W_k": "I",
        "loss with the value -diag(v)": "Σ_k (2 t_k - 4 v_k t_k² + 8 v_k² t_k³), with t = (1, ½)",
        "loss with the best scalar value, -5/18": slope.loss,
        "loss with the value -diag(1, 2)/4": loss,
    }
    evidence.agree([slope.loss, loss], [83 / 36, 9 / 4], bound, case=case)
    evidence.reject(slope.loss - loss, bound, case=case)
