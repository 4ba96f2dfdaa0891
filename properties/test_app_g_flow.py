"""Appendix G, first part: the gradient, and the 𝒮-flow."""

import numpy as np
import scipy.integrate
import sympy as sp

from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm

from .dense_layers import HALF, LINEAR, SCALAR, Layers, derivative, scalar_loss, scalar_phi, t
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


@check("def-g.2", "control", "numerical")
def test_gradient_is_not_its_adjoint(evidence):
    """On data with no symmetry, the gradient's adjoint does not"""
    case = Training(closed=False, seed=evidence.options.seed)
    layers, slope = Layers(case), case.slope(device=evidence.device)
    found, expected = (
        pairing(slope, (0, layers.direction.T, 0)),
        slope_along(layers, (0, layers.direction, 0)),
    )
    evidence.differ(found, expected, case.layers * layers.bound(slope), case=case)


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
    case = {**SCALAR, "Σ": 1, "L": sp.factor(loss), **start, "dL/dt": rate}
    evidence.fails(bool(rate <= 0), case=case)


def flow_rate(case, device):
    """dL/dt along the repaired flow; what the repair says; and a bound."""
    layers, slope = Layers(case), case.slope(device=device)
    velocity = flow_velocity(layers, slope)
    rate = -(norm(slope.r) ** 2) - layers.d * (norm(slope.query) ** 2 + norm(slope.key) ** 2)
    return slope_along(layers, velocity), rate, flow_bound(case, slope, velocity)


@check("app-g-flow", "support", "numerical", **LINEAR)
def test_repaired_flow_descends(evidence, case):
    """With minus signs, dL/dt is -(∂L/∂r)² - d‖∇L‖², at most minus the gradient's square"""
    evidence.agree(*flow_rate(case, evidence.device))


@check("app-g-flow", "control", "numerical")
def test_rate_needs_the_symmetry(evidence):
    """On data with no symmetry the gradient leaves 𝒮, and dL/dt is not that"""
    case = Training(closed=False, seed=evidence.options.seed)
    evidence.differ(*flow_rate(case, evidence.device), case=case)


@check("eq-31", "support", "numerical", **LINEAR)
def test_chain_rule(evidence, case):
    """Along the repaired flow, dL/dt is the sum of the three printed terms"""
    layers, slope = Layers(case), case.slope(device=evidence.device)
    velocity = flow_velocity(layers, slope)
    bound = flow_bound(case, slope, velocity)
    evidence.agree(pairing(slope, velocity), slope_along(layers, velocity), bound)


@check("eq-31", "control", "numerical")
def test_chain_rule_needs_the_repair(evidence):
    """Along the printed flow, the first of those terms has the wrong sign"""
    case = Training(seed=evidence.options.seed)
    layers, slope = Layers(case), case.slope(device=evidence.device)
    r, *moves = velocity = [-part for part in flow_velocity(layers, slope)]
    bound = flow_bound(case, slope, velocity)
    evidence.differ(pairing(slope, (-r, *moves)), slope_along(layers, velocity), bound, case=case)


def spent_and_drop(case, device, speed):
    """∫‖∇L‖² and L(0) - L(T) along the flow, at this multiple of its speed, on the loss's scale."""
    layers, scale = Layers(case), case.task.zero_loss

    def velocity(_, state):
        slope = case.slope(state[:3], device=device)
        r, *moves = flow_velocity(layers, slope)
        b, c = (move[0, 0, 0] / layers.frame[0, 0] for move in moves)
        return (
            np.array([*(speed * x for x in (r[0], b, c)), gradient_norm(slope) ** 2 / scale])
            / scale
        )

    start = [*case.point.ravel(), 0]
    flow = scipy.integrate.solve_ivp(
        velocity, (0, 1), start, "DOP853", rtol=FLOW_TOLERANCE, atol=FLOW_TOLERANCE
    )
    return flow.y[3, -1], (case.slope().loss - case.slope(flow.y[:3, -1]).loss) / scale


@check("app-g-conclusion", "support", "numerical")
def test_gradient_cannot_stay_large(evidence):
    """Up to time T the flow spends ∫‖∇L‖² ≤ L(0) - L(T), so ‖∇L‖² falls to L(0)/T or below

    The bound is the integrator's tolerance.
    """
    case = Training(layers=1, pairs=2, samples=1, seed=evidence.options.seed)
    evidence.at_most(*spent_and_drop(case, evidence.device, 1), FLOW_TOLERANCE, case=case)


@check("app-g-conclusion", "control", "numerical")
def test_slow_flow_spends_more(evidence):
    """A flow at a hundredth of that speed breaks the inequality"""
    case = Training(layers=1, pairs=2, samples=1, seed=evidence.options.seed)
    spent, drop = spent_and_drop(case, evidence.device, 0.01)
    evidence.reject(max(spent - drop, 0), FLOW_TOLERANCE, case=case)
