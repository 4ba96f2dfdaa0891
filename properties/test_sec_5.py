"""Sections 5.2 and 5.3: the Fourier multipliers, and what Eq. 15 measures."""

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.proofs import Chain, inverts, prove
from ictheory.harness.tolerance import norm, rounding
from ictheory.weights import Multiplier

from .cases import seeds, shapes
from .formulas import rows
from .symbols import W_k, W_q, X, assumption_3_5, attend, change, undo
from .training_cases import best_layer, gradient_norm, one_layer


def filtered(grid, symbol, fields):
    return next(Multiplier(grid, symbol[None]).operators(fields))(fields)


@check("sec-5.2-identity", "counterexample", "numerical")
def test_quarter_of_the_modes(evidence):
    """Ones on (N/2)² modes are a low-pass filter"""
    field, symbol = torch.tensor([[[1.0, -1], [-1, 1]], [[1, 0], [0, 0]]], dtype=torch.float64)
    found = filtered(ict.Torus(2, 2), symbol, field.to(evidence.device))
    evidence.differ(found, field, rounding(norm(field)), case={"N": 2, "f": field, "W f": found})


def random_stack(shape, seed, count):
    return torch.from_numpy(np.random.default_rng(seed).normal(size=(count, *shape)))


@check("sec-5.2-identity", "support", "numerical", cases=st.tuples(shapes, seeds), effort=0.4)
def test_all_of_the_modes(evidence, drawn):
    """Ones on all the modes are the identity"""
    fields = random_stack(*drawn, 2).to(evidence.device)
    found = filtered(ict.Torus(*drawn[0]), torch.ones(drawn[0]).double(), fields)
    evidence.agree(found, fields, rounding(norm(fields)))


@check("sec-5.3-frobenius", "support", "numerical", cases=st.tuples(shapes, seeds), effort=0.4)
def test_inner_product_of_multipliers(evidence, drawn):
    """Tr(W₁ᵀW₂) is the Frobenius product of the symbols, and of the stored weights"""
    grid, weights = ict.Torus(*drawn[0]), random_stack(*drawn, 2)
    basis = grid.unflatten(torch.eye(grid.size, dtype=torch.float64, device=evidence.device))
    first, second = (rows(filtered(grid, weight, basis)) for weight in weights)
    symbols = [np.fft.fftn(matrix[0].reshape(grid.shape)) for matrix in (first, second)]
    for product in (np.vdot(*symbols).real, weights.prod(0).sum()):
        evidence.agree(product, (first * second).sum(), rounding(norm(weights) ** 2))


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
    w_k, r = sign * w_q.inverse(), -sign * one_layer(d=2, n=1)[1]
    slope = task.slope(kernel, r, w_q, w_k, evidence.device)
    bound = task.gradient_bound(slope, w_q[0])
    evidence.accept(gradient_norm(slope) + abs(slope.loss - best.loss), bound, size=best.loss)
    units = torch.cat([w_q / norm(w_q), w_k / norm(w_k)]).flatten(1)
    cosine = (units @ units.T).mean().item()
    case = {"Σ": "I on R²", "W_q": w_q[0], "W_k": w_k[0], "r": r.item(), "Eq. 15": cosine}
    evidence.differ(cosine, 1, rounding(1), case=case)


@check("eq-15", "support", "symbolic")
def test_loss_sees_only_the_product(evidence):
    """S*W_q and S⁻¹W_k give the same attention, and the same product W_q* W_k"""
    inverse = inverts(undo, change)
    assumption = assumption_3_5(change.T * W_q * X, undo * W_k * X, undo.T, change)
    attention = Chain("The attention", attend(change.T * W_q * X, undo * W_k * X))
    product = Chain("The product", (change.T * W_q).T * undo * W_k)
    prove(
        evidence,
        attention.equals(attend(W_q * X, W_k * X), assumption, inverse),
        product.equals(W_q.T * W_k, inverse),
    )
