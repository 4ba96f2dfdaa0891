"""Thm 3.6: the weights of gradient descent, whitened, are stationary points of training."""

import itertools
from dataclasses import replace

import numpy as np
import scipy.integrate
import torch

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding
from ictheory.proof.terms import quantified
from ictheory.report import exhibits
from ictheory.theory.landscape import gradient_and_projection

from .dense_layers import Layers
from .formulas import DIRICHLET, NEUMANN, TORUS
from .proofs import stationary
from .spaces import SPACES, drawn_and_fixed
from .training_cases import (
    FLOW_TOLERANCE,
    Training,
    best_step,
    gradient_norm,
    hermite_task,
    linear_kernel,
    mode_loss,
    one_layer,
    trainings,
)
from .training_examples import example, sequences, small_law, transformer_loss, transformer_tangent


def on_every_space(**settings):
    fixed = {space: [Training(space=space, **settings)] for space in SPACES}
    return drawn_and_fixed({"": "linear"}, lambda kx: trainings(kx, SPACES, **settings), fixed)


def conclusion(theorem):
    """What it says of the r, b and c that exist: the bounds on Eq. 12's sum and on the loss."""
    statement = theorem.statement.parts[1]
    while statement.kind == "exists":
        statement = statement.parts[1]
    return statement.parts[0], quantified(statement.parts[1])[1]


def theorem_at(case, point, device):
    """Both sides of its two inequalities, at this (r, b, c) and a small ε."""
    theorem, layers = stationary.theorem_3_6(), Layers(case)
    given = sequences(stationary.POINT, point) | sequences(stationary.RIVAL, case.point)
    given[stationary.epsilon] = 1e-10 * case.task.zero_loss**2
    losses = (
        transformer_tangent(case.slope(np.ravel(point), device=device)),
        transformer_loss(case, device),
    )
    pairs = zip(conclusion(theorem), losses, strict=True)
    return np.reshape(
        [example(layers, theorem, given | loss).sides(s) for s, loss in pairs], (2, 2)
    )


def sums_of_eq_12(case, device, layers_counted):
    """The theorem's sum, from its own definitions; that of the transformer's gradients; a bound."""
    theorem, layers = stationary.theorem_3_6(), Layers(case)
    laws, task, weights = small_law(layers)
    found = example(layers, theorem, laws)(conclusion(theorem)[0].parts[0]).item()
    slope = task.slope(case.kernel, *weights, device)
    expected = sum(norm(gradient[:layers_counted]) ** 2 for gradient in slope[1:])
    return found, expected, task.gradient_bound(slope, case.frame) * gradient_norm(slope)


@check("thm-3.6", "support", "numerical", cases=trainings("linear", SPACES, shape=(2,)), effort=0.1)
def test_sum_is_the_transformers(evidence, case):
    """The theorem's sum, by its own mean and gradients, is that of the transformer's gradients"""
    evidence.agree(*sums_of_eq_12(case, evidence.device, case.layers))


@check("thm-3.6", "control", "numerical")
def test_sum_has_every_layer(evidence):
    """It is not the sum without the last layer"""
    case = Training(shape=(2,), seed=evidence.options.seed)
    evidence.differ(*sums_of_eq_12(case, evidence.device, case.layers - 1), case=case)


def accept_theorem(evidence, case, point):
    for left, right in theorem_at(case, point, evidence.device):
        evidence.at_most(left, right, rounding(right), case=case)


def best_single_layer(case, device):
    return -best_step(case.task, case.kernel, device, case.frame)[0], 1.0, 1.0


@check("thm-3.6", "support", "numerical", **on_every_space(layers=1), effort=0.3)
def test_theorem_in_the_transformer(evidence, case):
    """The theorem's inequalities hold of the transformer, at the best single layer of 𝒮"""
    accept_theorem(evidence, case, best_single_layer(case, evidence.device))


@check("thm-3.6", "control", "numerical")
def test_theorem_needs_symmetry(evidence):
    """Without Assumption 3.4, its bound on the sum fails there"""
    case = Training(layers=1, closed=False, seed=evidence.options.seed)
    (left, right), _ = theorem_at(case, best_single_layer(case, evidence.device), evidence.device)
    evidence.reject(max(left - right, 0), right, case=case)


def measure(compare, case, frame, device):
    """Compare the gradient among all operators with its part along the one direction of 𝒮."""
    slope = case.slope(frame=frame, device=device)
    compare(
        *gradient_and_projection(frame, slope), case.task.gradient_bound(slope, frame), case=case
    )


@check("thm-3.6", "support", "numerical", **on_every_space())
def test_gradient_is_along_the_root(evidence, case):
    """On all of 𝒮, the gradient among dense W_q and W_k is a multiple of Σ^½"""
    measure(evidence.agree, case, case.frame, evidence.device)


def follow_flow(case, device):
    """The corrected 𝒮-flow: ṙ = -∂L/∂r, ḃ = -<∇_q L, Σ^½> / d, and likewise for c."""
    root = torch.linalg.inv(case.frame)

    def velocity(_, point):
        slope = case.slope(point, device=device)
        b, c = ((gradient * root).sum((1, 2)) / len(root) for gradient in (slope.query, slope.key))
        return -torch.cat([slope.r, b, c]).numpy() / case.task.zero_loss

    # The limit attracts the path, so it does not inherit the errors made on the way.
    flow = scipy.integrate.solve_ivp(velocity, (0, 1e7), case.point.ravel(), "LSODA", rtol=1e-5)
    return flow.t, flow.y.T


@check("thm-3.6", "support", "numerical", over={"one layer": 1, "two layers": 2})
def test_flow_limit(evidence, layers):
    """On linear data, the 𝒮-flow's limit beats zero, and is stationary among all operators

    The gradient's scale is the loss of predicting zero.
    """
    case = Training(layers=layers, seed=evidence.options.seed)
    times, points = follow_flow(case, evidence.device)
    shown = np.unique(np.linspace(1, len(times) - 1, 40).astype(int))
    slopes = [case.slope(points[index], device=evidence.device) for index in shown]
    zero, limit = case.task.zero_loss, slopes[-1]
    bound = FLOW_TOLERANCE * zero
    evidence.accept(gradient_norm(limit), bound, size=gradient_norm(slopes[0]), case=case)
    evidence.reject(zero - limit.loss, bound, case=case)
    accept_theorem(evidence, case, points[-1])
    for earlier, later in itertools.pairwise(slopes):
        evidence.at_most(later.loss, earlier.loss, bound, size=0, case=case)
    lines = [
        exhibits.line("loss", times[shown], [slope.loss / zero for slope in slopes]),
        exhibits.line(
            "‖gradient‖, all operators", times[shown], [gradient_norm(s) / zero for s in slopes]
        ),
    ]
    title = f"The flow at depth {layers} ends at {limit.loss / zero:.2f} of the loss of zero"
    evidence.show(
        exhibits.plot(title, lines, x="time", y="relative to the loss of predicting zero", log="xy")
    )


CONTROLS = {
    "the sample is not closed under the group": lambda case: (
        replace(case, closed=False),
        case.frame,
    ),
    "W = I in place of Σ^-½": lambda case: (case, torch.eye(4, dtype=torch.float64)),
    "the data kernel is not in the whitened frame": lambda case: (
        replace(case, whitened=False),
        case.frame,
    ),
}


@check("thm-3.6", "control", "numerical", over=CONTROLS)
def test_broken_premise(evidence, broken):
    """The gradient leaves that direction"""
    case = Training(shape=(4,), pairs=5, seed=evidence.options.seed)
    measure(evidence.differ, *broken(case), evidence.device)


@check("thm-3.6", "control", "numerical")
def test_trivial_point(evidence):
    """b = c = 0 satisfies Eq. 12 for data that break Assumption 3.4, but is no optimum"""
    case = Training(closed=False, whitened=False, seed=evidence.options.seed)
    trivial = case.slope(case.point * [[1], [0], [0]], device=evidence.device)
    bound = case.task.gradient_bound(trivial, case.frame)
    evidence.accept(gradient_norm(trivial), bound, size=case.task.zero_loss, case=case)
    evidence.agree(trivial.loss, case.task.zero_loss, bound, case=case)
    # The loss is first order in r b c, so one sign of r lowers it.
    nearby = [
        case.slope(case.point * [[sign], [0.01], [0.01]], device=evidence.device)
        for sign in (1, -1)
    ]
    evidence.reject(trivial.loss - min(slope.loss for slope in nearby), bound, case=case)


@check("thm-3.6", "support", "numerical")
def test_one_layer_closed_form(evidence):
    """For one layer, Gaussian inputs and Σ = I, the best step is Σλ² / ((n + d + 1) Σλ³)"""
    for d, n in [(1, 1), (1, 4), (2, 1), (2, 2), (3, 1)]:
        kernel, expected = one_layer(d, n)
        step, _ = best_step(hermite_task(kernel, n), kernel, evidence.device)
        evidence.agree(step, expected, rounding(expected * d * (n + 1)), case={"d": d, "n": n})


@check("thm-3.6", "control", "numerical")
def test_one_layer_needs_fourth_moments(evidence):
    """Inputs with the same covariance and other fourth moments have another best step"""
    kernel, gaussian = one_layer(d=2, n=2)
    step, _ = best_step(hermite_task(kernel, 2, nodes=2), kernel, evidence.device)
    evidence.differ(
        step, gaussian, rounding(gaussian * 6), case={"d": 2, "n": 2, "inputs": "±1", "step": step}
    )


@check("thm-3.6", "support", "numerical", without_hypothesis=True)
def test_gain_vanishes_with_dimension(evidence):
    """For one Gaussian pair, Σ = I and k_y = I, the best layer removes 1 / (d + 2) of the loss"""
    dimensions, gains = [1, 2, 3, 4], []
    for d in dimensions:
        kernel = linear_kernel(*[1] * d)
        task = hermite_task(kernel, pairs=1)
        gains.append(1 - best_step(task, kernel, evidence.device)[1].loss / task.zero_loss)
        evidence.agree(gains[-1], 1 / (d + 2), rounding(2 * d), case={"d": d, "n": 1})
    far = np.geomspace(1, 1000, 30)
    lines = [
        exhibits.line("measured", dimensions, gains),
        exhibits.line("1 / (d + 2)", far, 1 / (far + 2), dashed=True),
    ]
    evidence.show(
        exhibits.plot(
            "What one layer gains fades with the dimension",
            lines,
            x="dimension d",
            y="share of the loss removed",
            log="xy",
        )
    )


def gains(d):
    """For Σ = diag(1/k²): the share of the loss that the best layer removes, in 𝒮 and overall."""
    variances = np.arange(1, d + 1) ** -2.0
    trace = variances.sum()
    products = 1 / ((d + 2) * variances), 1 / (2 * variances + trace)
    return variances, products, [1 - mode_loss(variances, trace, a).sum() / trace for a in products]


@check("thm-3.6", "support", "numerical", without_hypothesis=True)
def test_whitening_falls_behind(evidence):
    """For Σ = diag(1/k²) and κ = ⟨f, g⟩I, the gain of 𝒮 fades with d, unlike the best layer's"""
    for d in (1, 2, 3):
        (variances, products, expected), kernel = gains(d), linear_kernel(*[1] * d)
        task = hermite_task(kernel, pairs=1, variances=variances)
        for product, gain in zip(products, expected, strict=True):
            step, best = best_step(
                task, kernel, evidence.device, torch.from_numpy(np.diag(product**0.5))
            )
            evidence.agree(
                [step, 1 - best.loss / task.zero_loss], [1, gain], rounding(2 * d), case={"d": d}
            )
    far = np.unique(np.geomspace(1, 1000, 30).astype(int))
    curves = zip(
        ("the best whitened layer", "the best layer"),
        np.transpose([gains(d)[2] for d in far]),
        strict=True,
    )
    lines = [exhibits.line(label, far, curve, dashed=True) for label, curve in curves]
    title = "With finite energy, whitening falls behind (closed forms, measured up to d = 3)"
    evidence.show(
        exhibits.plot(title, lines, x="dimension d", y="share of the loss removed", log="xy")
    )


@check("thm-3.6", "support", "numerical")
def test_best_point_may_predict_zero(evidence):
    """With the energy kernel's data and linear attention, the best step is 0"""
    kernel = linear_kernel(1, 1 / 2)
    task = hermite_task(ict.SeparableKernel(kernel.grid, ict.kx.Energy(), kernel.ky), pairs=1)
    step, _ = best_step(task, kernel, evidence.device)
    evidence.agree(step, 0, rounding(4), size=1, case={"inputs": "N(0, I) on R²", "n": 1})


@check(
    "thm-3.6",
    "support",
    "numerical",
    over={k: k for k in ("Laplacian", "energy")},
    cases=lambda kx: trainings(kx, SPACES),
    effort=0.5,
)
def test_extension_to_unitary_kernels(evidence, case):
    """Beyond the paper: the gradient is along Σ^½ for kernels invariant only under unitary S"""
    measure(evidence.agree, case, case.frame, evidence.device)


@check(
    "thm-3.6",
    "support",
    "numerical",
    cases=trainings("gradient RBF", (TORUS, NEUMANN), zero_mean=True)
    | trainings("gradient RBF", [DIRICHLET]),
    effort=0.5,
)
def test_extension_to_the_gradient_rbf(evidence, case):
    """Beyond the paper: where -Δ is invertible, the gradient RBF has that law at (-Δ)^-½ Σ^-½"""
    grid, symbol = case.grid, case.grid.minus_laplacian()
    smoothing = torch.where(symbol > 0, symbol.rsqrt(), 0)
    frame = grid.flatten(grid.multiply(smoothing, grid.unflatten(case.frame.T))).T
    measure(evidence.agree, case, frame, evidence.device)


@check("thm-3.6", "control", "numerical")
def test_gradient_rbf_at_the_plain_root(evidence):
    """Beyond the paper: the gradient RBF does not have that law at Σ^-½ itself"""
    case = Training("gradient RBF", shape=(4,), zero_mean=True, seed=evidence.options.seed)
    measure(evidence.differ, case, case.frame / (2 * np.pi), evidence.device)
