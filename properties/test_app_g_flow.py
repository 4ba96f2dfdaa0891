"""Appendix G, first part: the 𝒮-flow, and Prop G.6, which makes it descend."""

from dataclasses import replace

import numpy as np
import scipy.integrate
import sympy as sp

from ictheory.harness import exhibits
from ictheory.harness.checks import check
from ictheory.harness.proofs import Chain, Fact, inner, operators, prove, sizes, squared_norm, text
from ictheory.harness.tolerance import norm, rounding

from .dense_layers import HALF, Layers, derivative, scalar_loss, scalar_phi
from .symbols import FRAME, N, U, d, frame, root, t
from .test_thm_3_6 import FLOW_TOLERANCE, gradient_norm
from .training_cases import Training, trainings

LINEAR = {"cases": trainings("linear"), "effort": 0.3}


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


def both_directions(case, device):
    """dL/dt along R and along R̃, for each layer of W_q and of W_k."""
    layers, slope = Layers(case), case.slope(device=device)
    gradients = np.concatenate([slope.query, slope.key])
    directions = layers.direction, layers.projected(layers.direction)
    return *((gradients * r).sum((1, 2)) for r in directions), layers.bound(slope)


@check("prop-g.6", "support", "numerical", cases=trainings("linear"), effort=0.5)
def test_slope_sees_only_the_trace(evidence, case):
    """In every layer of W_q and of W_k, the slopes along R and along R̃ are equal"""
    evidence.agree(*both_directions(case, evidence.device))


@check("prop-g.6", "control", "numerical")
def test_without_symmetry(evidence):
    """Without Assumption 3.4 they differ, so R or -R breaks the inequality"""
    case = replace(Training(seed=evidence.options.seed), closed=False)
    evidence.differ(*both_directions(case, evidence.device), case=case)


@check("prop-g.6", "support", "numerical", without_hypothesis=True)
def test_projection_vanishes_with_dimension(evidence):
    """For Σ = I and a projection R of rank one, the rotations of R average to ‖R̃‖ = 1/d"""
    dimensions, sizes_found = [2, 4, 8, 16, 32, 64], []
    for size in dimensions:
        rank_one = np.diag(np.arange(size) == 0)
        average = np.mean([np.roll(rank_one, shift, (0, 1)) for shift in range(size)], 0)
        sizes_found.append(np.linalg.norm(average, 2))
        evidence.agree(sizes_found[-1], 1 / size, rounding(1), case={"d": size})
    lines = [exhibits.line("R of rank one", dimensions, sizes_found)]
    title = "R̃ fades as the dimension grows"
    evidence.show(exhibits.plot(title, lines, x="dimension d", y="‖R̃‖ / ‖R‖", log="xy"))


def layer_slopes(weights):
    """In the scalar model: dL/dt with every layer moving, and the sum with one moving at a time."""

    def slope(moving):
        moved = [w + t if layer in moving else w for layer, w in enumerate(weights)]
        phi = scalar_phi([-HALF] * len(weights), moved)
        return scalar_loss(phi, phi).diff(t)

    layers = range(len(weights))
    return slope(layers), sum(slope([layer]) for layer in layers)


@check("app-g-all-layers", "counterexample", "exact")
def test_sum_over_layers_as_printed(evidence):
    """Away from t = 0, the slope is not the sum of the layers' slopes"""
    together, apart = (side.subs(t, 1) for side in layer_slopes([0, 0]))
    case = {"d = n": 1, "layers": 2, "r": -HALF, "W_q": 0, "R = t": 1}
    evidence.fails(together == apart, case=case | {"left side": together, "right side": apart})


@check("app-g-all-layers", "support", "exact")
def test_sum_over_layers(evidence):
    """At t = 0 it is, for any weights of the scalar model at depths 2 and 3"""
    for depth in (2, 3):
        together, apart = layer_slopes(sp.symbols(f"w:{depth}"))
        evidence.holds(sp.expand((together - apart).subs(t, 0)) == 0, case={"layers": depth})
