"""Appendix G, first part: the gradient, and the 𝒮-flow."""

import numpy as np
import scipy.integrate
import sympy as sp

from ictheory.harness.checks import check
from ictheory.harness.proofs import Chain, Fact, inner, operators, prove, sizes, squared_norm, text
from ictheory.harness.tolerance import norm

from .dense_layers import HALF, LINEAR, Layers, derivative, scalar_loss, scalar_phi
from .symbols import FRAME, N, U, d, frame, root, t
from .training_cases import FLOW_TOLERANCE, Training, gradient_norm


@check("def-g.1", "counterexample", "exact")
def test_remainder_as_printed(evidence):
    """For L(x) = x₁² at 0, the remainder is no function of ‖h‖, whatever A is"""
    a1, a2, phi = sp.symbols("a₁ a₂ φ(1)")
    steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    equations = [h1**2 - (a1 * h1 + a2 * h2 + phi) for h1, h2 in steps]
    case = {
        "L(x)": "x₁² on R²",
        "f₀": 0,
        "φ(1), from ±e₁": sp.solve(equations[:2], [a1, phi])[phi],
        "φ(1), from ±e₂": sp.solve(equations[2:], [a2, phi])[phi],
    }
    evidence.fails(bool(sp.solve(equations, [a1, a2, phi])), case=case)


@check("def-g.1", "support", "symbolic")
def test_remainder(evidence):
    """A least-squares loss meets the repaired definition: its remainder is at most ‖Φ‖²‖h‖²"""
    [p] = sizes("p,")
    [features], (x, h) = operators("Φ", N, p), operators("f₀, h", p, 1)
    change = squared_norm(U - features * (x + h)) - squared_norm(U - features * x)
    linear = inner(-2 * features.T * (U - features * x), h)
    prove(evidence, Chain("L(f₀ + h) − L(f₀)", change).equals(linear + squared_norm(features * h)))


def slope_along(layers, velocity):
    """dL/dt from the explicit φ, when r, W_q and W_k move at this velocity."""

    def loss(time):
        start = layers.r, layers.w_q, layers.w_k
        moved = (x + time * v for x, v in zip(start, velocity, strict=True))
        phi = layers.product(layers.inputs, *moved)
        return layers.trace(phi, phi)

    return derivative(loss)


def pairing(slope, velocity):
    """The right side of Eq. 31 to 33."""
    return sum((g.numpy() * v).sum() for g, v in zip(slope[1:], velocity, strict=True))


@check("def-g.2", "support", "numerical", **LINEAR)
def test_gradient_represents_the_derivative(evidence, case):
    """The Hilbert-Schmidt gradient of the training loss gives its derivative along any operator"""
    layers, slope = Layers(case), case.slope(device=evidence.device)
    velocity = 0, layers.direction, layers.unitary
    bound = case.layers * layers.bound(slope)
    evidence.agree(pairing(slope, velocity), slope_along(layers, velocity), bound)


def flow_velocity(layers, slope):
    """The printed flow with minus signs."""
    b, c = ((g.numpy() * layers.root).sum((1, 2), keepdims=True) for g in slope[2:])
    return -slope.r.numpy(), -b * layers.frame, -c * layers.frame


def flow_bound(case, slope, velocity):
    return case.task.gradient_bound(slope, case.frame) * sum(map(norm, velocity))


@check("app-g-flow", "counterexample", "exact")
def test_printed_flow_climbs(evidence):
    """Along the printed flow the loss rises"""
    r, b, c = weights = sp.symbols("r W_q W_k")
    phi, start = scalar_phi([r], [b * c]), {r: -HALF, b: 1, c: 1}
    loss = scalar_loss(phi, phi)
    moved = {x: (x + t * loss.diff(x)).subs(start) for x in weights}
    rate = loss.subs(moved).diff(t).subs(t, 0)
    case = {"d = n = Σ": 1, "L": text(sp.factor(loss)), **start, "dL/dt": rate}
    evidence.fails(bool(rate <= 0), case=case)


@check("app-g-flow", "support", "numerical", **LINEAR)
def test_repaired_flow_descends(evidence, case):
    """With minus signs, dL/dt is -(∂L/∂r)² - d‖∇L‖², at most minus the gradient's square"""
    layers, slope = Layers(case), case.slope(device=evidence.device)
    velocity = flow_velocity(layers, slope)
    rate = -(norm(slope.r) ** 2) - layers.d * (norm(slope.query) ** 2 + norm(slope.key) ** 2)
    evidence.agree(slope_along(layers, velocity), rate, flow_bound(case, slope, velocity))


@check("eq-31", "support", "numerical", **LINEAR)
def test_chain_rule(evidence, case):
    """Along the repaired flow, dL/dt is the sum of the three printed terms"""
    layers, slope = Layers(case), case.slope(device=evidence.device)
    velocity = flow_velocity(layers, slope)
    bound = flow_bound(case, slope, velocity)
    evidence.agree(pairing(slope, velocity), slope_along(layers, velocity), bound)


@check("app-g-descent-bound", "support", "symbolic")
def test_descent_bound(evidence):
    """Eq. 32's term is -d‖∇L‖², which is at most -‖∇L‖²"""
    [gradient], beta = operators("∇L", d, d), sp.Symbol("β")
    equality = Fact("Prop G.6 as an equality, for every R", {gradient: beta * root})
    chain = (
        Chain("One term of Eq. 32", inner(gradient, -inner(gradient, root) * frame))
        .equals(-(beta**2) * squared_norm(root) * inner(root, frame), equality)
        .equals(-d * beta**2 * squared_norm(root), *FRAME)
        .equals(-d * squared_norm(gradient), equality)
    )
    prove(evidence, chain)


@check("app-g-conclusion", "support", "numerical")
def test_gradient_cannot_stay_large(evidence):
    """Up to time T the flow spends ∫‖∇L‖² ≤ L(0) - L(T), so ‖∇L‖² falls to L(0)/T or below

    The bound is the integrator's tolerance.
    """
    case = Training(layers=1, pairs=2, samples=1, seed=evidence.options.seed)
    layers, scale = Layers(case), case.task.zero_loss

    def velocity(_, state):
        slope = case.slope(state[:3], device=evidence.device)
        r, *moves = flow_velocity(layers, slope)
        b, c = (move[0, 0, 0] / layers.frame[0, 0] for move in moves)
        return np.array([r[0], b, c, gradient_norm(slope) ** 2 / scale]) / scale

    start = [*case.point.ravel(), 0]
    end = scipy.integrate.solve_ivp(
        velocity, (0, 1), start, "DOP853", rtol=FLOW_TOLERANCE, atol=FLOW_TOLERANCE
    ).y[:, -1]
    drop = (case.slope().loss - case.slope(end[:3]).loss) / scale
    evidence.at_most(end[3], drop, FLOW_TOLERANCE, case=case)
