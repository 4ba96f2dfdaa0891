"""Prop G.6: on 𝒮, only one direction changes the loss. Also the last steps of its proof."""

from dataclasses import replace

import numpy as np
import sympy as sp
import torch

from ictheory.harness.checks import check
from ictheory.harness.tolerance import rounding
from ictheory.proof import parts
from ictheory.report import exhibits

from .dense_layers import HALF, SCALAR, Layers, scalar_loss, scalar_phi, signed_shifts, t
from .proofs.slopes import slope_sees_only_the_trace
from .training_cases import Training, hermite_task, linear_kernel, trainings
from .training_examples import example, transformer_tangent


def theorem_at(case, device):
    """The theorem's left sides, its right sides and a bound, with the transformer's loss."""
    layers, theorem = Layers(case), slope_sees_only_the_trace()
    slope = case.slope(device=device)
    values = example(layers, theorem, transformer_tangent(slope))
    left, right = np.stack([values.sides(part.statement) for part in parts(theorem)], 1)
    return left, right, layers.bound(slope)


@check("prop-g.6", "support", "numerical", cases=trainings("linear"), effort=0.15)
def test_theorem_in_the_transformer(evidence, case):
    """The two sides of the theorem are equal for the transformer's loss"""
    evidence.agree(*theorem_at(case, evidence.device))


def both_directions(case, device):
    """dL/dt along R and along R̃, for each layer of W_q and of W_k."""
    layers, slope = Layers(case), case.slope(device=device)
    found = np.concatenate([slope.query, slope.key])
    directions = layers.direction, layers.projected(layers.direction)
    return *((found * r).sum((1, 2)) for r in directions), layers.bound(slope)


@check("prop-g.6", "support", "numerical", cases=trainings("linear"), effort=0.5)
def test_slope_sees_only_the_trace(evidence, case):
    """In every layer of W_q and of W_k, the slopes along R and along R̃ are equal"""
    evidence.agree(*both_directions(case, evidence.device))


@check("prop-g.6", "control", "numerical")
def test_without_symmetry(evidence):
    """Without Assumption 3.4 they differ, so R or -R breaks the inequality"""
    case = replace(Training(seed=evidence.options.seed), closed=False)
    for measure in (both_directions, theorem_at):
        evidence.differ(*measure(case, evidence.device), case=case)


@check("prop-g.6", "support", "numerical", without_hypothesis=True)
def test_slope_vanishes_with_dimension(evidence):
    """For one Gaussian pair and Σ = I, a projection R of rank one has 1/d of the slope along I"""
    rng, dimensions, shares = np.random.default_rng(evidence.options.seed), [1, 2, 3], []
    for d in dimensions:
        kernel, identity, x = (
            linear_kernel(*[1] * d),
            torch.eye(d).double()[None],
            rng.normal(size=d),
        )
        r = torch.tensor([-1.0], dtype=torch.float64)
        slope = hermite_task(kernel, pairs=1).slope(kernel, r, identity, identity, evidence.device)
        [gradient] = slope.query.numpy()
        shares.append(x @ gradient @ x / (x @ x) / gradient.trace())
        evidence.agree(shares[-1], 1 / d, rounding(2 * d), case={"d": d})
    far = np.geomspace(1, 1000, 30)
    lines = [
        exhibits.line("measured", dimensions, shares),
        exhibits.line("1 / d", far, 1 / far, dashed=True),
    ]
    title = "The slope along a direction of rank one fades with the dimension"
    evidence.show(
        exhibits.plot(title, lines, x="dimension d", y="relative to the slope along I", log="xy")
    )


def layer_slopes(weights):
    """In the scalar model: dL/dt with every layer moving, and the sum with one moving at a time."""

    def slope(moving):
        moved = [w + t if layer in moving else w for layer, w in enumerate(weights)]
        phi = scalar_phi([-HALF] * len(weights), moved)
        return scalar_loss(phi, phi).diff(t)

    layers = range(len(weights))
    return slope(layers), sum(slope([layer]) for layer in layers)


@check("app-g-all-layers", "counterexample", "exact")
def test_sum_over_layers_away_from_zero(evidence):
    """Away from t = 0, the slope is not the sum of the layers' slopes"""
    together, apart = (side.subs(t, 1) for side in layer_slopes([0, 0]))
    case = {"layers": 2, "r": -HALF, "W_q": 0, "W_k = R = t": 1}
    evidence.fails(
        together == apart, case=SCALAR | case | {"left side": together, "right side": apart}
    )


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


def last_display(case, device):
    """The value of each line, the transformer's slope along R, and a bound."""
    layers, slope = Layers(case), case.slope(device=device)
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
    return lines, (gradient * layers.direction).sum(), layers.bound(slope)


@check("app-g-last-display", "support", "numerical")
def test_last_display(evidence):
    """Every line, as printed, equals the transformer's slope along R"""
    case = Training(pairs=2, samples=1, seed=evidence.options.seed)
    lines, expected, bound = last_display(case, evidence.device)
    for number, line in enumerate(lines, 1):
        evidence.agree(line, expected, bound, case={"line": number, "problem": case})


@check("app-g-last-display", "control", "numerical")
def test_last_display_needs_symmetry(evidence):
    """Without Assumption 3.4 the last line does not"""
    case = Training(pairs=2, samples=1, closed=False, seed=evidence.options.seed)
    lines, expected, bound = last_display(case, evidence.device)
    evidence.differ(lines[-1], expected, bound, case=case)
