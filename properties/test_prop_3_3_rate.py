"""Prop 3.3 as it is proved: a bound on the risk at every depth, in any dimension."""

import math

import numpy as np
import scipy.special
import sympy as sp
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding
from ictheory.proof import Example, parts, use
from ictheory.report import exhibits
from ictheory.theory.descent import limit_bound

from .cases import FAMILIES, Case, exact_windows, regular_windows
from .proofs import prop_3_3, window
from .proofs.prop_3_3 import WHOLE
from .rkhs import features, symbols_at


def proved_statements(case, device, step, depth, *, layers_step=None):
    """The sides of the prediction, the identity and the rate, and the size of their terms.

    W_m is read off the torch transformer, in place of its definition. The rival is the BLUP.
    """
    (f, u, query), (at_context, at_query) = case.on(device), features(case)
    units = torch.eye(u.numel()).to(u).reshape(-1, *u.shape)
    batch = f.expand_as(units), units, query.expand(len(units), *query.shape)
    model = case.model([layers_step or step] * (depth + 1))
    weights = -model.slots(*batch).reshape(depth + 2, len(units), -1).cpu().numpy()
    rival = np.linalg.solve(at_context @ at_context.T, at_context @ at_query.T)
    values = symbols_at(case) | {
        window.delta: step,
        WHOLE.rival: rival,
        prop_3_3.weights: lambda layer: weights[layer],
        # For a quadratic integrand, a sum over the columns of a root of 𝕂 is the mean.
        prop_3_3.mean: lambda integrand: sum(map(integrand, at_context.T, at_query.T)),
    }
    theorem = prop_3_3.proposition_3_3()
    others = [a for a in theorem.assumptions if a not in prop_3_3.PREDICTOR.assumptions]
    example, (linear, rate) = Example(values, others, rounded=True), parts(theorem)
    instances = [use(t, depth, WHOLE.rival) for t in (prop_3_3.potential_falls(WHOLE), rate)]
    sides = [example.sides(t.statement) for t in (use(linear, depth), *instances)]
    size = len(at_query) + norm(rival) ** 2 + norm(weights[depth]) ** 2
    return *sides, (1 + depth * step * case.joint) * size


@check(
    "prop-3.3",
    "support",
    "numerical",
    cases=st.sampled_from(list(FAMILIES)).flatmap(lambda family: exact_windows(family, queries=1)),
    effort=0.6,
)
def test_proposition_in_torch(evidence, case):
    """The proved statement and its identity hold, with W_m read off the torch transformer"""
    step, depth = case.steps[0] / 2, len(case.steps)
    linear, identity, rate, size = proved_statements(case, evidence.device, step, depth)
    evidence.agree(*linear, case.bound([step] * depth) * case.joint / case.spectrum[-1])
    evidence.agree(*identity, rounding(size))
    evidence.at_most(*(side.item() for side in rate), rounding(size))


@check("prop-3.3", "control", "numerical")
def test_proposition_tells_steps_apart(evidence):
    """Each of the three fails for a transformer whose step is a hundred times too short"""
    case = Case("modulated", shape=(3,), pairs=2, queries=1, width=2, seed=evidence.options.seed)
    step, depth = 1 / case.spectrum[-1], 20
    found = proved_statements(case, evidence.device, step, depth, layers_step=step / 100)
    linear, identity, rate, size = found
    evidence.differ(*linear, case.bound([step] * depth), case=case)
    evidence.differ(*identity, rounding(size), case=case)
    evidence.reject(max(0, (rate[0] - rate[1]).item()), rounding(size), case=case)


@check(
    "prop-3.3", "support", "numerical", cases=regular_windows("modulated", queries=1), effort=0.3
)
def test_exact_error_in_torch(evidence, case):
    """Each side of the proved error is the torch transformer's prediction, less the BLUP"""
    theorem, step, depth = prop_3_3.exact_error(), case.steps[0], len(case.steps)
    example = Example(symbols_at(case) | {window.delta: step}, theorem.assumptions, rounded=True)
    prediction = case.model([step] * depth)(*case.on(evidence.device)).cpu().numpy()
    error = prediction - reference.blup(case.kernel, *case.window)
    bound = case.bound([step] * depth) + limit_bound(case.sensitivity, norm(case.window[1]))
    for side in example.sides(use(theorem, depth).statement):
        evidence.agree(error.ravel(), side.ravel(), bound * case.joint / case.spectrum[-1])


def refined(size, device):
    """One problem on a size × size grid: its kernel, three inputs, and the query."""
    kernel = ict.SeparableKernel(ict.Torus(size, size), ict.kx.Laplacian(), ict.ky.Laplace())
    x = torch.arange(size, dtype=torch.float64, device=device)[:, None].expand(size, size) / size
    fields = torch.stack([torch.cos(2 * math.pi * (x + k * x.T + k / 7)) for k in range(-2, 2)])
    return kernel, fields[:-1], fields[-1:]


@check("prop-3.3", "support", "numerical")
def test_rate_on_finer_grids(evidence):
    """One bound on the excess risk holds on every grid, while the geometric rate decays to nothing

    On each Fourier mode the rival takes the BLUP's weights or zero, whichever bounds better.
    """
    sizes, depths, lines = (8, 16, 32, 64), np.array([1, 3, 10, 30, 100, 300, 1000]), []
    kernel, f, query = refined(sizes[-1], "cpu")
    gram, cross = kernel.weights(f, f).numpy(), kernel.weights(f, query).numpy()
    best, step = np.linalg.solve(gram, cross), 1 / np.linalg.norm(gram, 2)
    ignored, size = kernel.symbol.numpy() * np.vdot(best, cross), norm(best) ** 2
    limits = [np.minimum(ignored, size / (depth * step)).sum() for depth in depths]
    for points in sizes:
        kernel, f, query = refined(points, evidence.device)
        # The response to an impulse in each output holds the weights of every mode.
        impulses = f.new_zeros(len(f), *f.shape)
        impulses[..., 0, 0] = torch.eye(len(f))
        batch = f.expand_as(impulses), impulses, query.expand(len(f), *query.shape)
        excess, symbol = [], kernel.symbol.numpy().ravel()
        for depth, limit in zip(depths, limits, strict=True):
            responses = ict.ContinuumTransformer.gradient_descent(kernel, [step] * depth)(*batch)
            error = np.fft.fft2(responses.cpu()).real.reshape(len(f), -1) - best
            excess.append(symbol @ (error * (gram @ error)).sum(0))
            case = {"grid": kernel.grid, "layers": depth}
            evidence.at_most(excess[-1], limit, rounding(depth * ignored.sum()), case=case)
        rate = 1 - step * reference.spectrum(kernel, f)[0]
        geometric = symbol.sum() * np.vdot(best, cross) * rate ** (2 * depths)
        lines += [
            exhibits.line(f"{points}×{points}", depths, excess),
            exhibits.line(f"its geometric bound, ρ = {rate:.5f}", depths, geometric, dashed=True),
        ]
    lines.append(exhibits.line("the proved bound, for all four", depths, limits, dashed=True))
    title = "The proved rate survives refinement, and the geometric one does not"
    evidence.show(exhibits.plot(title, lines, x="layers", y="risk less the BLUP's", log="xy"))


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
