"""Prop 3.3 as it is proved: a bound on the risk at every depth, in any dimension."""

import itertools
import math

import numpy as np
import scipy.special
import sympy as sp
import torch

import ictheory as ict
from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding
from ictheory.proof import Example, use
from ictheory.proof.structure import conclusions
from ictheory.report import exhibits

from .cases import FAMILIES, Case
from .drawing import regular_windows
from .proofs import app_f, errors, prop_3_3, window
from .rkhs import features, stacks_at
from .spaces import spaces


def proved_and_measured(case, device, depth, *, shortened=1):
    """The proved loss, distance and excess; those of the torch transformer; the rate; a bound."""
    (f, u, query), (at_context, at_query) = case.on(device), features(case)
    step, best = 1 / case.spectrum[-1], np.linalg.lstsq(at_context.T, at_query.T)[0]
    # A sum over the columns of a root of 𝕂 is the mean of a quadratic.
    outputs = torch.from_numpy(at_context.T).to(u).reshape(-1, *u.shape)
    batch = f.expand_as(outputs), outputs, query.expand(len(outputs), *query.shape)
    predictions = case.model([step / shortened] * depth)(*batch).flatten(1).cpu().numpy()
    loss, least, distance = (
        np.square(a - b).sum()
        for a, b in itertools.combinations([at_query.T, predictions, at_context.T @ best], 2)
    )

    values = {app_f.delta: step, errors.V: best, errors.m: depth}
    values[errors.c] = np.linalg.norm(best, 2) ** 2
    theorem = prop_3_3.proposition_3_3()
    example = Example(stacks_at(case) | values, theorem.assumptions, rounded=True)
    *_, (_, rate) = conclusions(prop_3_3.rate().statement)
    excess, limit = (side.item() for side in example.sides(rate))
    proved = [
        example(t).item() for t in (prop_3_3.loss(depth, app_f.F, window.f), prop_3_3.distance)
    ]
    bound = rounding(depth * case.joint * (len(at_query) + norm(best) ** 2))
    return [*proved, excess], [loss, distance, loss - least], limit, bound


def small_window(family, seed):
    return Case(family, shape=(3,), pairs=2, queries=1, width=2, seed=seed)


@check("prop-3.3", "support", "numerical", over={family: family for family in FAMILIES})
def test_proposition_in_torch(evidence, family):
    """The theorem's loss and distance from the BLUP are the torch transformer's, at its rate"""
    case = small_window(family, evidence.options.seed)
    proved, measured, limit, bound = proved_and_measured(case, evidence.device, 3)
    evidence.agree(measured, proved, bound, case=case)
    evidence.at_most(measured[-1], limit, bound, case=case)


@check("prop-3.3", "control", "numerical")
def test_proposition_tells_steps_apart(evidence):
    """Both fail for a transformer whose step is a hundred times too short"""
    case = small_window("modulated", evidence.options.seed)
    proved, measured, limit, bound = proved_and_measured(case, evidence.device, 20, shortened=100)
    evidence.differ(measured, proved, bound, case=case)
    evidence.reject(max(0, measured[-1] - limit), bound, case=case)


@check(
    "prop-3.3",
    "support",
    "numerical",
    cases=regular_windows("modulated", queries=1, space=spaces),
    effort=0.3,
)
def test_exact_error_in_torch(evidence, case):
    """Each side of the proved error is the torch transformer's prediction, less the BLUP"""
    theorem, step, depth = prop_3_3.exact_error(), case.steps[0], len(case.steps)
    example = Example(stacks_at(case) | {app_f.delta: step}, theorem.assumptions, rounded=True)
    prediction = case.model([step] * depth)(*case.on(evidence.device)).cpu().numpy()
    error = case.weighed(prediction - reference.blup(case.kernel, *case.window))
    bound = case.limit_bound([step] * depth)
    for side in example.sides(use(theorem, depth).statement):
        evidence.agree(error.ravel(), side.ravel(), bound * case.joint / case.spectrum[-1])


def refined(size, ky, device="cpu"):
    """One problem on a size × size grid: its kernel, three inputs, and the query."""
    kernel = ict.SeparableKernel(ict.Torus(size, size), ict.kx.Laplacian(), ky)
    x = torch.arange(size, dtype=torch.float64, device=device)[:, None].expand(size, size) / size
    fields = torch.stack([torch.cos(2 * math.pi * (x + k * x.T + k / 7)) for k in range(-2, 2)])
    return kernel, fields[:-1], fields[-1:]


def excess_and_bound(kernel, f, query, depths):
    """At each depth, the loss less the BLUP's and the proved ‖V‖² Tr K̂(I − δK̂)^2m, by modes."""
    gram, cross = np.hsplit(kernel.weights(f, torch.cat([f, query])).cpu().numpy(), [len(f)])
    (levels, vectors), best = np.linalg.eigh(gram), np.linalg.solve(gram, cross).ravel()
    symbol, counts = np.unique(kernel.symbol.cpu().numpy(), return_counts=True)
    spectrum = np.outer(symbol, levels)
    left = np.array([counts @ (spectrum * (1 - spectrum / levels[-1]) ** (2 * m)) for m in depths])
    return left @ (best @ vectors) ** 2, left.sum(1) * (best @ best)


RATES = {"Laplace": (ict.ky.Laplace(), -1 / 3), "Gaussian": (ict.ky.Gaussian(), -1)}
"""On the 2-torus, the exponent of m in the excess loss."""


@check("prop-3.3", "support", "numerical", over={name: ky for name, (ky, _) in RATES.items()})
def test_excess_by_modes_in_torch(evidence, ky):
    """The excess loss by modes is the torch transformer's, on a grid of 16×16"""
    (kernel, f, query), depths = refined(16, ky, evidence.device), (1, 10, 100)
    gram, cross = (kernel.weights(f, columns).cpu().numpy() for columns in (f, query))
    best, step = np.linalg.solve(gram, cross), 1 / np.linalg.norm(gram, 2)
    # The response to an impulse in each output holds the weights of every mode.
    impulses = f.new_zeros(len(f), *f.shape)
    impulses[..., 0, 0] = torch.eye(len(f))
    batch = f.expand_as(impulses), impulses, query.expand(len(f), *query.shape)
    symbol = kernel.symbol.cpu().numpy().ravel()
    for depth, excess in zip(depths, excess_and_bound(kernel, f, query, depths)[0], strict=True):
        responses = ict.ContinuumTransformer.gradient_descent(kernel, [step] * depth)(*batch)
        error = np.fft.fft2(responses.cpu()).real.reshape(len(f), -1) - best
        found = symbol @ (error * (gram @ error)).sum(0)
        evidence.agree(found, excess, rounding(depth * symbol.sum()), case={"layers": depth})


@check("prop-3.3", "support", "numerical")
def test_rate_on_a_fine_grid(evidence):
    """On 1024×1024, the excess loss and its bound fall about as m^(−1/3) or 1/m, according to k_y

    The exponents are fitted from 100 to 1,000 layers, and are within 0.05 of those. Much deeper,
    the layers reach the grid's last modes, and the fall turns geometric.
    """
    depths, lines = np.array([1, 3, 10, 30, 100, 200, 500, 1000]), []
    late = depths >= 100
    for name, (ky, exponent) in RATES.items():
        excess, bound = excess_and_bound(*refined(1024, ky), depths)
        evidence.holds(bool((excess <= bound).all()), case={"k_y": name})
        for label, values in {f"{name} k_y": excess, f"its bound, {name}": bound}.items():
            fitted = np.polyfit(np.log(depths[late]), np.log(values[late]), 1)[0]
            case = {"curve": label, "fitted exponent": fitted, "predicted": exponent}
            evidence.holds(bool(abs(fitted - exponent) < 0.05), case=case)
            label = f"{label}: slope {fitted:.2f}"
            lines.append(exhibits.line(label, depths, values, dashed=values is bound))
    title = "The loss above the BLUP's, and its proved bound, on 1024×1024"
    evidence.show(exhibits.plot(title, lines, x="layers", y="loss less the BLUP's", log="xy"))


@check("prop-3.3", "counterexample", "numerical")
def test_no_fixed_step_for_the_linear_kernel(evidence):
    """With the linear kernel and Gaussian inputs, Eq. 9's loss grows with depth at a fixed step

    The transformer's loss is taken by a Gauss-Hermite rule that is exact for it.
    """
    step, kernel = (
        sp.Rational(1, 100),
        ict.SeparableKernel(ict.Torus(1), ict.kx.Linear(), ict.ky.Gaussian()),
    )
    nodes, masses = np.polynomial.hermite_e.hermegauss(201)
    f = torch.tensor(nodes, device=evidence.device).reshape(-1, 1, 1)
    case = {
        "κ(f, g)": "fg on R",
        "f₁, query, w": "independent N(0, 1)",
        "outputs": "w f",
        "δ": step,
    }
    for depth in (10, 50, 100):
        terms = (
            sp.binomial(2 * depth, j) * (-step) ** j * sp.factorial2(2 * j - 1)
            for j in range(2 * depth + 1)
        )
        exact = float(sum(terms))
        # The error is linear in w and in the query, so each contributes its variance, 1.
        model = ict.ContinuumTransformer.gradient_descent(kernel, [float(step)] * depth)
        errors = model(f, f, torch.ones_like(f)).cpu().numpy().ravel() - 1
        loss, bound = masses @ errors**2 / masses.sum(), rounding(len(nodes) * depth * exact)
        evidence.agree(loss, exact, bound)
        case[f"the loss E(1 − δf₁²)^2m at m = {depth}"] = exact
    evidence.reject(max(0, loss - 1), bound, case=case | {"the BLUP's loss": 0})


@check("prop-3.3", "support", "numerical", without_hypothesis=True)
def test_shrinking_steps_need_no_bound(evidence):
    """With steps 1/ℓ the error is binom(m − λ, m), which falls like m^−λ for any eigenvalue λ"""
    kernel = ict.SeparableKernel(ict.Torus(1), ict.kx.Linear(), ict.ky.Gaussian())
    eigenvalues, depth = np.array([0.5, 2.5, 4.5]), 100
    f = torch.tensor(eigenvalues**0.5, device=evidence.device).reshape(-1, 1, 1)
    model = ict.ContinuumTransformer.gradient_descent(kernel, 1 / np.arange(1, depth + 1))
    errors = 1 - model(f, f, torch.ones_like(f)).flatten()
    expected = scipy.special.binom(depth - eigenvalues, depth)
    evidence.agree(errors, expected, rounding(depth), case={"λ": eigenvalues, "layers": depth})
