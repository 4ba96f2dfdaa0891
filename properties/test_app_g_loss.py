"""Appendix G, second part: the loss as a trace, from Lemma G.7 to Eq. 38."""

import math

import numpy as np
import torch

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove
from ictheory.harness.tolerance import distance, norm, rounding
from ictheory.proof import equal, use
from ictheory.weights import BlockValue, Dense, Scalar

from .dense_layers import HALF, LINEAR, SCALAR, Layers, scalar_loss, scalar_phi, t
from .proofs import trace_loss as proof
from .proofs.training import (
    LAST,
    MASK,
    A,
    F,
    M,
    U,
    covariance,
)
from .training_cases import Training, trainings
from .training_examples import example, small_law


@check("lemma-g.7", "control", "exact")
def test_target_leaks_without_the_mask(evidence):
    """Without the mask, a layer whose attention is A spreads the target to the other columns"""
    at = {U: [0, 1], M: [[1, 0], [0, 0]], A: [[1, 1], [1, 1]]}
    disprove(evidence, equal(U + A * U, M * U + A * M * U + LAST * U), MASK, at=at)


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


@check("cor-g.8", "counterexample", "numerical")
def test_product_as_printed(evidence):
    """Where H̃ is not symmetric, the printed product fails at its first factor"""
    first_layer_as_printed(evidence)


def last_state(case, device, *, exchanged=False):
    """Outside 𝒮: the outputs by the transformer, and by the theorem and `Layers`."""
    layers, grid = Layers(case), case.grid
    layers.w_q, x = layers.w_q + layers.direction, torch.from_numpy(layers.inputs[0])
    u = torch.from_numpy(np.random.default_rng(case.seed).normal(size=x.shape))
    u[-1] = 0
    weights = [layers.w_q, layers.w_k][:: -1 if exchanged else 1]
    dense = (Dense(grid, torch.from_numpy(w)) for w in weights)
    model = ict.ContinuumTransformer(
        case.kernel, BlockValue(uu=Scalar(torch.from_numpy(layers.r))), *dense
    )
    window = (grid.unflatten(stack).to(device) for stack in (x[:-1], u[:-1], x[-1:]))
    *_, last = model.states(*window)
    theorem, row = use(proof.outputs_as_a_product(), case.layers), u.numpy().reshape(1, -1)
    sides = example(layers, theorem, {F: x.numpy().T, U: row.T}).sides(theorem.statement)
    [product] = layers.product(layers.inputs[:1], layers.r, layers.w_q, layers.w_k)
    bound = layers.phi_bound() * norm(u) * norm(product)
    moved = distance(torch.cat([last.f, last.query]).flatten(1), x)
    return torch.cat([last.u, last.slot]).reshape(1, -1), [*sides, row @ product], bound, moved


@check("cor-g.8", "support", "numerical", **LINEAR)
def test_product_in_the_transformer(evidence, case):
    """The transformer leaves the inputs alone and gives both sides, for any dense weights"""
    found, sides, bound, moved = last_state(case, evidence.device)
    evidence.accept(moved, 0, size=0)
    for side in sides:
        evidence.agree(found, side, bound)


@check("cor-g.8", "control", "numerical")
def test_queries_are_not_keys(evidence):
    """A transformer with W_q and W_k exchanged does not"""
    case = Training(seed=evidence.options.seed)
    found, sides, bound, _ = last_state(case, evidence.device, exchanged=True)
    evidence.differ(found, sides[1], bound, case=case)


def defined_loss(case, device, given=None):
    """Both sides of that theorem, from their definitions; the transformer's loss; and a bound."""
    layers, theorem = Layers(case), proof.loss_through_phi()
    laws, task, weights = small_law(layers)
    sides = example(layers, theorem, laws | (given or {})).sides(theorem.statement)
    found = task.slope(case.kernel, *weights, device).loss
    return np.ravel(sides), found, layers.phi_bound() * (found + task.zero_loss)


@check(
    "app-g-phi-loss",
    "support",
    "numerical",
    cases=trainings("linear", shape=(2,), samples=1),
    effort=0.15,
)
def test_definition_is_the_training_loss(evidence, case):
    """The loss that the theorems define is the transformer's, and so is the trace"""
    evidence.agree(*defined_loss(case, evidence.device))


@check("app-g-phi-loss", "control", "numerical")
def test_trace_needs_the_second_moment(evidence):
    """If the outputs have another second moment than 𝕂, it is not"""
    case = Training(shape=(2,), samples=1, seed=evidence.options.seed)
    white = {covariance: lambda inputs: np.eye(inputs.size)}
    evidence.differ(*defined_loss(case, evidence.device, white), case=case)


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
    case = {**SCALAR, "W_q = W_k = R": 1, "r": -HALF, "dL/dt": actual, "the middle line": printed}
    evidence.fails(actual == printed, case=case)


def slopes_after(case, device, rotation):
    """The slope by Eq. 38, with the inputs moved by `rotation`; the transformer's; and a bound."""
    layers, slope = Layers(case), case.slope(device=device)
    expected = (slope.query[layers.j].numpy() * layers.direction).sum()
    return layers.loss_slope(layers.direction, rotation(layers)), expected, layers.bound(slope)


@check("eq-38", "support", "numerical", **LINEAR)
def test_derivative_after_a_rotation(evidence, case):
    """The repaired lines equal the transformer's slope, before and after rotating the inputs"""
    for rotation in (lambda _: None, lambda layers: layers.conjugate(layers.unitary)):
        evidence.agree(*slopes_after(case, evidence.device, rotation))


@check("eq-38", "control", "numerical")
def test_rotation_needs_the_conjugate(evidence):
    """Rotating the inputs by 𝒰 itself, and not by 𝒰_Σ, changes the slope"""
    case = Training(seed=evidence.options.seed)
    evidence.differ(*slopes_after(case, evidence.device, lambda layers: layers.unitary), case=case)
