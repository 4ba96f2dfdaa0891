"""Section 5.3: the Fourier multipliers, and what Eq. 15 measures."""

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove
from ictheory.harness.tolerance import norm, rounding
from ictheory.proof import equal
from ictheory.weights import Multiplier

from .drawing import seeds, shapes
from .formulas import rows
from .proofs.training import (
    CONJUGATE,
    FRAME,
    UNITARY,
    F,
    conjugate,
    root,
    rotation,
)
from .training_cases import (
    BEST_STEP,
    PLANE,
    best_layer,
    best_step,
    gradient_norm,
    hermite_task,
    linear_kernel,
)


def products(shape, seed, device):
    """Tr(W₁ᵀW₂) for two multipliers, their symbols, their stored weights, and a bound."""
    grid, weights = (
        ict.Torus(*shape),
        torch.from_numpy(np.random.default_rng(seed).normal(size=(2, *shape))),
    )
    basis = grid.unflatten(torch.eye(grid.size, dtype=torch.float64, device=device))
    first, second = (
        rows(operator(basis)) for operator in Multiplier(grid, weights).operators(basis)
    )
    symbols = [np.fft.fftn(matrix[0].reshape(grid.shape)) for matrix in (first, second)]
    return (first * second).sum(), symbols, weights, rounding(norm(weights) ** 2)


@check("sec-5.3-frobenius", "support", "numerical", cases=st.tuples(shapes, seeds), effort=0.4)
def test_inner_product_of_multipliers(evidence, drawn):
    """Tr(W₁ᵀW₂) is the Frobenius product of the symbols, and of the stored weights"""
    trace, symbols, weights, bound = products(*drawn, evidence.device)
    for product in (np.vdot(*symbols).real, weights.prod(0).sum()):
        evidence.agree(product, trace, bound)


@check("sec-5.3-frobenius", "control", "numerical")
def test_product_needs_the_conjugate(evidence):
    """Without conjugating one symbol, it is not"""
    trace, symbols, _, bound = products((5, 4), evidence.options.seed, evidence.device)
    evidence.differ(np.prod(symbols, 0).sum().real, trace, bound)


def mean_cosine(*weights):
    units = torch.stack([weight.flatten() / norm(weight) for weight in weights])
    return (units @ units.T).mean().item()


@check(
    "eq-15",
    "counterexample",
    "numerical",
    over={"within 𝒮": ((-1, 0), (0, -1)), "outside 𝒮": ((2, 1), (1, 2))},
)
def test_cosine_need_not_be_one(evidence, w_q):
    """A stationary point with the loss of the best descent layer has a mean cosine below 1"""
    kernel, task, best, _ = best_layer(evidence)
    w_q = torch.tensor([w_q], dtype=torch.float64)
    # A change of sign in W_q alone is absorbed by r.
    sign = w_q[0, 0, :1].sign()
    w_k, r = sign * w_q.inverse(), -sign * BEST_STEP
    slope = task.slope(kernel, r, w_q, w_k, evidence.device)
    bound = task.gradient_bound(slope, w_q[0])
    evidence.accept(gradient_norm(slope) + abs(slope.loss - best.loss), bound, size=best.loss)
    cosine = mean_cosine(w_q, w_k)
    case = PLANE | {"W_q": w_q[0], "W_k": w_k[0], "r": r.item(), "Eq. 15": cosine}
    evidence.differ(cosine, 1, rounding(1), case=case)


@check("eq-15", "counterexample", "numerical")
def test_cosine_of_one_outside_s(evidence):
    """Where the outputs' kernel sees F itself, a minimiser with a mean cosine of 1 beats 𝒮"""
    kernel, variances = linear_kernel(1, 1), np.array([1.0, 4.0])
    task = hermite_task(kernel, pairs=1, variances=variances)
    weight, frame = (torch.from_numpy(np.diag(x**-0.5)) for x in (2 * variances + 5, variances))
    (_, best), (_, whitened) = (
        best_step(task, kernel, evidence.device, w) for w in (weight, frame)
    )
    case = {
        "inputs": "N(0, Σ) with Σ = diag(1, 4), one pair",
        "attention and outputs": "κ(f, g) = ⟨f, g⟩ I",
        "loss, if -r W_qᵀW_k = diag(a)": "2 Σ_k (s_k - 2 a_k s_k² + a_k² s_k² (2 s_k + 5))",
        "s": "(1, 4)",
        "loss at r = -1 and W_q = W_k = diag(7, 13)^-½": best.loss,
        "least loss on 𝒮, at r b c = -1/4": whitened.loss,
    }
    bound = task.gradient_bound(best, weight)
    evidence.accept(gradient_norm(best), bound, size=best.loss, case=case)
    evidence.agree([best.loss, whitened.loss], [660 / 91, 15 / 2], bound, case=case)
    evidence.reject(whitened.loss - best.loss, bound, case=case)


@check("eq-15", "counterexample", "exact")
def test_experiments_are_not_symmetric(evidence):
    """The data kernel of §5.1 sees F itself, so it breaks Assumption 3.4. Here k_x is linear"""
    at = {root: [[1, 0], [0, 2]], rotation: [[0, 1], [1, 0]], F: [1, 0]}
    turned = conjugate * F
    disprove(
        evidence,
        equal(turned.T * turned, F.T * F),
        CONJUGATE,
        FRAME,
        UNITARY,
        at=at,
        called=("𝕂(𝒰_Σ F)", "𝕂(F)"),
    )
