"""Appendix G, last part: rotating the inputs, from Eq. 39 on. H̃ stands for its transpose."""

import numpy as np
import sympy as sp

from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove
from ictheory.harness.tolerance import norm
from ictheory.proof import equal, inner, squared_norm

from .dense_layers import HALF, LINEAR, SCALAR, Layers, scalar_phi, t
from .proofs.training import (
    CONJUGATE,
    FRAME,
    UNITARY,
    F,
    R,
    conjugate,
    frame,
    root,
    rotation,
)
from .training_cases import Training

SETTING = CONJUGATE, FRAME, UNITARY
SWAP = {root: [[1, 0], [0, 2]], rotation: [[0, 1], [1, 0]]}
"""The smallest Σ and 𝒰 that do not commute. In every counterexample here, W_q = W_k = Σ^-½."""


def linear(query, key, inputs):
    """The linear attention of one input with itself. It is also its slope, if `query` is R."""
    return inner(query * inputs, key * inputs)


@check("eq-39", "control", "exact")
def test_invariance_needs_the_frame(evidence):
    """With W_q = W_k = I, which is outside 𝒮, the linear attention changes"""
    statement = equal(squared_norm(conjugate * F), squared_norm(F))
    disprove(evidence, statement, *SETTING, at=SWAP | {F: [1, 0]})


@check("eq-40", "counterexample", "exact")
def test_direction_as_printed(evidence):
    """With the linear kernel, W_k = Σ^-½ and f₁ = query = F, the attention's two slopes differ"""
    statement = equal(
        linear(R, frame, conjugate * F), linear(conjugate.T * R * conjugate, frame, F)
    )
    disprove(evidence, statement, *SETTING, at=SWAP | {F: [1, 0], R: [[1, 0], [0, 1]]})


def two_slopes(layers):
    """Both sides of the repaired Eq. 40, by the explicit product, and a bound."""
    turned = layers.conjugate(layers.unitary)
    left = layers.phi_slope(layers.direction, turned)
    right = layers.phi_slope(layers.unitary.T @ layers.direction @ turned)
    return left, right, layers.phi_bound() * norm(right)


@check("eq-40", "support", "numerical", **LINEAR)
def test_direction_in_the_product(evidence, case):
    """The two slopes of the explicit product agree"""
    evidence.agree(*two_slopes(Layers(case)))


@check("eq-40", "control", "numerical")
def test_direction_needs_a_unitary(evidence):
    """With 2𝒰, which is not unitary, they do not"""
    layers = Layers(Training(seed=evidence.options.seed))
    layers.unitary *= 2
    evidence.differ(*two_slopes(layers), case=layers.case)


@check("eq-42", "counterexample", "exact")
def test_key_weight_as_printed(evidence):
    """W_k = Σ^-½ does not commute with 𝒰_Σ"""
    disprove(evidence, equal(frame * conjugate, conjugate * frame), *SETTING, at=SWAP)


@check("app-g-rotation-step", "counterexample", "exact")
def test_rotation_step_as_printed(evidence):
    """𝒰_Σ is not unitary, so it changes even the linear attention at W_q = W_k = Σ^-½"""
    statement = equal(linear(conjugate * frame, conjugate * frame, F), linear(frame, frame, F))
    disprove(evidence, statement, *SETTING, at=SWAP | {F: [1, 0]})


def product_rule_terms(factors, slopes):
    """Term j has the slope of factor j in that factor's place."""
    return [
        sp.prod([*factors[:j], slope, *factors[j + 1 :]], sp.eye(slope.rows))
        for j, slope in enumerate(slopes)
    ]


@check(
    "app-g-product-rule",
    "counterexample",
    "exact",
    over={"no r": ([-HALF], 1), "a product over j": ([1, 1], 2)},
)
def test_product_rule_as_printed(evidence, weights):
    """The printed rule gives another slope of the prediction, with the linear kernel"""
    steps, w = weights
    factors = [scalar_phi([1], [w + t])] * len(steps)
    terms = product_rule_terms(factors, [factor.diff(t) for factor in factors])
    actual = scalar_phi(steps, [w + t] * len(steps)).diff(t).subs(t, 0)[0, 1]
    printed = sp.prod(terms, sp.eye(2)).subs(t, 0)[0, 1]
    case = {**SCALAR, "W_k = R": 1, "W_q": w, "r": steps, "layers that move": "all"}
    case |= {"slope": actual, "printed": printed}
    evidence.fails(actual == printed, case=case)


@check("app-g-product-rule", "support", "exact")
def test_product_rule(evidence):
    """The repaired sum is the derivative, at depths 1 to 3, for factors that do not commute"""
    rng = np.random.default_rng(evidence.options.seed)
    for depth in (1, 2, 3):
        factors, slopes = ([*map(sp.Matrix, m)] for m in rng.integers(-9, 10, (2, depth, 2, 2)))
        moved = sp.prod([a + t * s for a, s in zip(factors, slopes, strict=True)], sp.eye(2))
        total = sum(product_rule_terms(factors, slopes), sp.zeros(2))
        evidence.holds(moved.diff(t).subs(t, 0) == total, case={"layers": depth})


@check("app-g-product-end", "counterexample", "exact")
def test_last_line_as_printed(evidence):
    """With the linear kernel, W_k = Σ^-½ and f₁ = query = F, the second R changes the slope"""
    printed = linear(rotation.T * R * conjugate * R, frame, conjugate * F)
    at = {root: 1, rotation: 1, F: 1, R: 2}
    disprove(evidence, equal(linear(R, frame, conjugate * F), printed), *SETTING, at=at)
