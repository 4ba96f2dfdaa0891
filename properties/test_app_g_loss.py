"""Appendix G, second part: the loss as a trace, from Lemma G.7 to Eq. 38."""

import math

import numpy as np
import sympy as sp
import torch

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.proofs import (
    Chain,
    Fact,
    blocks,
    operators,
    prove,
    refute,
    self_adjoint,
    squared_norm,
)
from ictheory.harness.tolerance import norm, rounding
from ictheory.weights import BlockValue, Dense, Scalar

from .dense_layers import HALF, LINEAR, Layers, scalar_loss, scalar_phi
from .symbols import ONE, H, K, M, N, U_next, U_now, d, eq_29, nu, r, slot, slot_next, t, zero

# From Eq. 36 on, all n + 1 fields are stacked into one row, and operators act from the right.
mask, attention, phi, phi_next, covariance = operators("M, H̃, φ_ℓ, φ_ℓ₊₁, 𝕂", N, N)
row_start, row, row_next = operators("U₀, U_ℓ, U_ℓ₊₁", 1, N)
MASK = self_adjoint(mask)
LAST = ONE - mask


@check("lemma-g.7", "support", "symbolic")
def test_unmasked_slot(evidence):
    """By induction, a target c put in the slot is carried along, and changes nothing else"""
    [c] = operators("c", d, 1)
    unmasked = blocks([U_now], [slot + c])
    step = (
        Chain("Step: one layer on Ū_ℓ = U_ℓ + [0, c]", unmasked + r * H * M * unmasked)
        .equals(blocks([U_now + r * K * U_now], [slot + c + r * nu.T * U_now]))
        .equals(blocks([U_next], [slot_next + c]), *eq_29(-r))
    )
    base = Chain("Base", blocks([U_now], [c])).equals(unmasked, Fact("Eq. 6", {slot: zero(d)}))
    last = Chain("Eq. 37: I − M keeps the slot alone", unmasked - M * unmasked)
    prove(evidence, base, step, last.equals(blocks([zero(N)], [slot + c])))


@check("lemma-g.7", "control", "exact")
def test_target_leaks_without_the_mask(evidence):
    """Without the mask, the target reaches the other columns"""
    [c] = operators("c", d, 1)
    masked, target = blocks([U_now], [slot]), blocks([zero(N)], [c])
    refute(evidence, masked + target + r * H * (masked + target), masked + r * H * masked + target)


def first_layer_as_printed(evidence):
    kernel = ict.SeparableKernel(ict.Torus(1), ict.kx.Laplacian(), ict.ky.Gaussian())
    one = torch.ones(1, 1, dtype=torch.float64, device=evidence.device)
    model = ict.ContinuumTransformer(kernel, BlockValue(uu=Scalar(one[0])), Scalar(2 * one[0]))
    found, x = model.slots(one, one, 2 * one)[1].item(), torch.cat([one, 2 * one])
    printed = kernel.weights(2 * x, x)[0, 1].item()
    case = {
        "κ(f, g)": "exp(-|f - g|) on R",
        "f₁ = u₁ = r = W_k": 1,
        "query = W_q": 2,
        "slot by Eq. 7": found,
        "slot by U M H̃": printed,
    }
    evidence.agree(found, math.exp(-3), rounding(1), case=case)
    evidence.differ(found, printed, rounding(1), case=case)


@check("eq-36", "counterexample", "numerical")
def test_row_form_as_printed(evidence):
    """Where H̃ is not symmetric, U M H̃ is not the update of Eq. 7"""
    first_layer_as_printed(evidence)


@check("eq-36", "support", "symbolic")
def test_row_form(evidence):
    """Either row's values V give the update V M H̃ᵀ"""
    [values] = operators("V", 1, N)
    chain = Chain("(H̃ M Vᵀ)ᵀ", (attention * mask * values.T).T)
    prove(evidence, chain.equals(values * mask * attention.T, MASK))


@check("cor-g.8", "counterexample", "numerical")
def test_product_as_printed(evidence):
    """Where H̃ is not symmetric, the printed product fails at its first factor"""
    first_layer_as_printed(evidence)


@check("cor-g.8", "support", "symbolic")
def test_product(evidence):
    """By induction, U_ℓ is U₀ times the product φ_ℓ of the factors below ℓ, from left to right"""
    factor = ONE + r * mask * attention.T
    base = Chain("Base", row).equals(row_start * phi, Fact("ℓ = 0", {row: row_start, phi: ONE}))
    step = (
        Chain("Step", row_next)
        .equals(row * factor, Fact("Eq. 36", {row_next: row + r * row * mask * attention.T}))
        .equals(row_start * phi * factor, Fact("induction", {row: row_start * phi}))
        .equals(row_start * phi_next, Fact("the product", {phi_next: phi * factor}))
    )
    prove(evidence, base, step)


@check("cor-g.8", "support", "numerical", **LINEAR)
def test_product_in_the_transformer(evidence, case):
    """The transformer leaves the inputs alone and gives that product, for any dense weights"""
    layers, grid = Layers(case), case.grid
    w_q, x = layers.w_q + layers.direction, torch.from_numpy(layers.inputs[0])
    u = torch.from_numpy(np.random.default_rng(case.seed).normal(size=x.shape))
    u[-1] = 0
    dense = (Dense(grid, torch.from_numpy(w)) for w in (w_q, layers.w_k))
    model = ict.ContinuumTransformer(
        case.kernel, BlockValue(uu=Scalar(torch.from_numpy(layers.r))), *dense
    )
    window = (grid.unflatten(stack).to(evidence.device) for stack in (x[:-1], u[:-1], x[-1:]))
    *_, last = model.states(*window)
    [product] = layers.product(layers.inputs[:1], layers.r, w_q, layers.w_k)
    bound = layers.phi_bound() * norm(u) * norm(product)
    evidence.agree(torch.cat([last.u, last.slot]).flatten(), u.numpy().ravel() @ product, bound)
    evidence.agree(torch.cat([last.f, last.query]).flatten(1), x, 0, size=0)


@check("app-g-trace-loss", "support", "symbolic")
def test_loss_as_a_trace(evidence):
    """The squared norm is the trace of the masked tensor product"""
    chain = Chain("The loss of one window", squared_norm(LAST * row.T))
    prove(evidence, chain.equals(sp.Trace(LAST * row.T * row * LAST), MASK))


@check("app-g-phi-loss", "support", "symbolic")
def test_loss_through_phi(evidence):
    """The loss is linear in U₀ ⊗ U₀, whose expectation is 𝕂"""
    chain = Chain("The loss of one window", sp.Trace(LAST * row.T * row * LAST)).equals(
        sp.Trace(LAST * phi.T * row_start.T * row_start * phi * LAST),
        Fact("Cor G.8", {row: row_start * phi}),
    )
    prove(evidence, chain)


@check("app-g-phi-loss", "support", "numerical", **LINEAR)
def test_trace_is_the_training_loss(evidence, case):
    """The trace formula equals Eq. 9, computed through the transformer"""
    layers, loss = Layers(case), case.slope(device=evidence.device).loss
    bound = layers.phi_bound() * (loss + case.task.zero_loss)
    evidence.agree(layers.trace(layers.phi(), layers.phi()), loss, bound)


@check("eq-38", "counterexample", "exact")
def test_middle_line_as_printed(evidence):
    """The middle line differentiates φ(F₀, 0), which does not depend on t"""
    moved, still = scalar_phi([-HALF], [1 + t]), scalar_phi([-HALF], [1])
    actual = scalar_loss(moved, moved).diff(t).subs(t, 0)
    printed = 2 * scalar_loss(moved, still.diff(t))
    case = {"d = n = W_q = W_k = R": 1, "r": -HALF, "dL/dt": actual, "the middle line": printed}
    evidence.fails(actual == printed, case=case)


@check("eq-38", "support", "symbolic")
def test_derivative_of_the_trace(evidence):
    """The term that is linear in t is twice the repaired trace"""
    [change] = operators("φ′", N, N)

    def form(left, right):
        return sp.Trace(LAST * left.T * covariance * right * LAST)

    expanded = form(phi, phi) + 2 * t * form(phi, change) + t**2 * form(change, change)
    chain = Chain("The loss along a line", form(phi + t * change, phi + t * change))
    prove(evidence, chain.equals(expanded, MASK, self_adjoint(covariance)))


@check("eq-38", "support", "numerical", **LINEAR)
def test_derivative_after_a_rotation(evidence, case):
    """The repaired lines equal the transformer's slope, before and after rotating the inputs"""
    layers, slope = Layers(case), case.slope(device=evidence.device)
    expected = (slope.query[layers.j].numpy() * layers.direction).sum()
    for rotation in (None, layers.conjugate(layers.unitary)):
        evidence.agree(layers.loss_slope(layers.direction, rotation), expected, layers.bound(slope))
