"""Appendix G, last part: rotating the inputs, from Eq. 39 on. H̃ stands for its transpose."""

import numpy as np
import sympy as sp

from ictheory.harness.checks import check
from ictheory.harness.proofs import Chain, Fact, inner, operators, prove, refute
from ictheory.harness.tolerance import norm

from .dense_layers import HALF, LINEAR, Layers, scalar_phi
from .symbols import (
    CONJUGATE,
    FRAME,
    IN_S,
    ONE,
    UNITARY,
    N,
    W_k,
    W_q,
    X,
    assumption_3_5,
    attend,
    b,
    c,
    conjugate,
    d,
    frame,
    r,
    root,
    rotation,
    t,
)

[R], [mask] = operators("R", d, d), operators("M", N, N)
INVERSE = FRAME[1]
SETTING = CONJUGATE, IN_S, INVERSE, UNITARY
RECIPES = {**CONJUGATE.equations, **IN_S.equations, **INVERSE.recipes}
EQ_41 = Fact("Eq. 41", {W_q * conjugate: rotation * W_q}, RECIPES)
EQ_42 = Fact("Eq. 42, repaired", {W_k * conjugate: rotation * W_k}, RECIPES)
SWAP = {root: [[1, 0], [0, 2]], rotation: [[0, 1], [1, 0]], b: 1, c: 1}
"""The smallest Σ and U that do not commute."""


def rotated_attention(change):
    """Eq. 43 before it is differentiated, with `change` added to W_q."""
    queries, keys = rotation * W_q * X + change * conjugate * X, rotation * W_k * X
    return (
        Chain("The attention", attend((W_q + change) * conjugate * X, W_k * conjugate * X))
        .equals(attend(queries, keys), EQ_41, EQ_42)
        .equals(
            attend(W_q * X + rotation.T * change * conjugate * X, W_k * X),
            assumption_3_5(queries, keys, rotation.T, rotation.T),
            UNITARY,
        )
    )


def rotated_product(title, change):
    """The step of an induction over φ's factors: one more factor keeps the two sides equal."""
    left, right = operators("φ_ℓ(left side), φ_ℓ(right side)", N, N)
    attention = rotated_attention(change)
    chain = Chain(title, left * (ONE + r * mask * attention.start))
    for value, by in attention.links:
        chain = chain.equals(left * (ONE + r * mask * value), *by)
    return chain.equals(right * (ONE + r * mask * value), Fact("induction", {left: right}))


UNMOVED = sp.ZeroMatrix(d, d)


@check("eq-39", "support", "symbolic")
def test_phi_is_invariant(evidence):
    """By induction over the factors, from the empty product, φ is the same at every depth"""
    prove(evidence, rotated_product("Step", UNMOVED))


@check("eq-39", "control", "exact")
def test_invariance_needs_the_frame(evidence):
    """For weights outside 𝒮 the attention changes"""
    chain = rotated_attention(UNMOVED)
    refute(evidence, chain.start, chain.links[-1][0], CONJUGATE, INVERSE, UNITARY)


SLOPES = "the true slope", "the printed slope"


def linear_slope(direction, inputs):
    """The slope of the linear attention along a change of W_q, for one input."""
    return inner(direction * inputs, W_k * inputs)


@check("eq-40", "counterexample", "exact")
def test_direction_as_printed(evidence):
    """With the linear kernel and f₁ = query = F, the two slopes of the attention differ"""
    at = SWAP | {X: [1, 0], R: [[1, 0], [0, 1]]}
    printed = linear_slope(conjugate.T * R * conjugate, X)
    refute(evidence, linear_slope(R, conjugate * X), printed, *SETTING, at=at, called=SLOPES)


@check("eq-40", "support", "symbolic")
def test_direction(evidence):
    """By induction over the factors, φ(U_Σ F, tR) = φ(F, t UᵀRU_Σ) for every t"""
    prove(
        evidence,
        rotated_product("Step, at layer j", t * R),
        rotated_product("Step, at the other layers", UNMOVED),
    )


@check("eq-40", "support", "numerical", **LINEAR)
def test_direction_in_the_product(evidence, case):
    """The two slopes of the explicit product agree"""
    layers = Layers(case)
    turned = layers.conjugate(layers.unitary)
    left = layers.phi_slope(layers.direction, turned)
    right = layers.phi_slope(layers.unitary.T @ layers.direction @ turned)
    evidence.agree(left, right, layers.phi_bound() * norm(right))


def commutation(weight, scale):
    return (
        Chain(f"{weight} after a rotation", weight * conjugate)
        .equals(scale * frame * root * rotation * frame, IN_S, CONJUGATE)
        .equals(scale * rotation * frame, INVERSE)
        .equals(rotation * weight, IN_S)
    )


@check("eq-41", "support", "symbolic")
def test_query_weight(evidence):
    """W_q turns U_Σ into U"""
    prove(evidence, commutation(W_q, b))


@check("eq-42", "counterexample", "exact")
def test_key_weight_as_printed(evidence):
    """W_k does not commute with U_Σ"""
    refute(evidence, W_k * conjugate, conjugate * W_k, *SETTING, at=SWAP)


@check("eq-42", "support", "symbolic")
def test_key_weight(evidence):
    """W_k turns U_Σ into U, as W_q does"""
    prove(evidence, commutation(W_k, c))


@check("app-g-rotation-step", "counterexample", "exact")
def test_rotation_step_as_printed(evidence):
    """U_Σ is not unitary, so even the linear attention is not invariant under it"""
    printed = inner(conjugate * W_q * X, conjugate * W_k * X)
    refute(evidence, inner(W_q * X, W_k * X), printed, *SETTING, at=SWAP | {X: [1, 0]})


@check("app-g-rotation-step", "support", "symbolic")
def test_rotation_step(evidence):
    """With U in the middle line, both equalities hold"""
    prove(evidence, rotated_attention(UNMOVED))


@check("eq-43", "support", "symbolic")
def test_perturbed_attention(evidence):
    """Both equalities hold for every t, and so do their derivatives"""
    prove(evidence, rotated_attention(t * R))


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
    """The printed rule gives another slope of the slot, with the linear kernel"""
    steps, w = weights
    factors = [scalar_phi([1], [w + t])] * len(steps)
    terms = product_rule_terms(factors, [factor.diff(t) for factor in factors])
    actual = scalar_phi(steps, [w + t] * len(steps)).diff(t).subs(t, 0)[0, 1]
    printed = sp.prod(terms, sp.eye(2)).subs(t, 0)[0, 1]
    case = {"f₁ = query = W_k = R": 1, "W_q": w, "r": steps, "slope": actual, "printed": printed}
    evidence.fails(actual == printed, case=case)


@check("app-g-product-rule", "support", "symbolic")
def test_product_rule_step(evidence):
    """One more factor multiplies the old terms, and adds one: so the terms form a sum"""
    product, terms, h, slope = operators("φ, φ′, H̃, H̃′", N, N)
    factor = ONE + r * mask * h
    chain = Chain("Step", (product + t * terms) * (factor + t * r * mask * slope)).equals(
        product * factor
        + t * (terms * factor + product * r * mask * slope)
        + t**2 * r * terms * mask * slope
    )
    prove(evidence, chain)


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
    """With the linear kernel and f₁ = query = F, the second R changes the attention's slope"""
    at = {root: 1, rotation: 1, b: 1, c: 1, X: 1, R: 2}
    printed = linear_slope(rotation.T * R * conjugate * R, conjugate * X)
    refute(evidence, linear_slope(R, conjugate * X), printed, *SETTING, at=at, called=SLOPES)


@check("app-g-product-end", "support", "symbolic")
def test_last_line(evidence):
    """The perturbed factor is that of φ(F, t UᵀRU_Σ)"""
    prove(evidence, rotated_product("The factor of layer j", t * R))
