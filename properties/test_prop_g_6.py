"""Prop G.6: on 𝒮, only one direction changes the loss. Also the last steps of its proof."""

from dataclasses import replace

import numpy as np
import sympy as sp

from ictheory.harness import exhibits
from ictheory.harness.checks import check
from ictheory.harness.tolerance import rounding

from .dense_layers import HALF, Layers, scalar_loss, scalar_phi, signed_shifts
from .symbols import t
from .training_cases import Training, trainings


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


def exact_average(group, seed):
    """The mean of UᵀRU_Σ over a group, and R̃, for a random rational R and Σ^½."""
    size = len(group[0])
    direction, a = map(sp.Matrix, np.random.default_rng(seed).integers(-99, 100, (2, size, size)))
    half = a * a.T + sp.eye(size)
    total = sum((sp.Matrix(u).T * direction * half * sp.Matrix(u) for u in group), sp.zeros(size))
    return total * half.inv() / len(group), (direction * half).trace() / size * half.inv()


@check("app-g-average", "support", "exact")
def test_average_rotation(evidence):
    """The mean over the signed shifts is R̃. The uniform law, which they preserve, gives the same"""
    for size in (2, 3, 4):
        mean, projected = exact_average(signed_shifts(size), evidence.options.seed)
        evidence.holds(mean == projected, case={"d": size})


@check("app-g-average", "control", "exact")
def test_average_over_shifts_alone(evidence):
    """The mean over the shifts without signs, which fix a line, is not"""
    mean, projected = exact_average(signed_shifts(3)[:3], evidence.options.seed)
    evidence.fails(mean == projected, case={"d": 3})


@check("app-g-last-display", "support", "numerical")
def test_last_display(evidence):
    """Every line, as printed, equals the transformer's slope along R"""
    case = Training(pairs=2, samples=1, seed=evidence.options.seed)
    layers, slope = Layers(case), case.slope(device=evidence.device)
    group = [layers.unitary @ u @ layers.unitary.T for u in signed_shifts(layers.d)]
    turned = [(u.T @ layers.direction @ layers.conjugate(u), layers.conjugate(u)) for u in group]
    gradient, projected = slope.query[layers.j].numpy(), layers.projected(layers.direction)
    lines = [
        np.mean([layers.loss_slope(*pair) for pair in turned]),
        np.mean([layers.loss_slope(direction) for direction, _ in turned]),
        layers.loss_slope(np.mean([direction for direction, _ in turned], 0)),
        layers.loss_slope(projected),
        (gradient * projected).sum(),
    ]
    for number, line in enumerate(lines, 1):
        expected = (gradient * layers.direction).sum()
        evidence.agree(line, expected, layers.bound(slope), case={"line": number, "problem": case})
