"""Prop 3.3: with depth, the prediction tends to the BLUP."""

import math

import numpy as np
import torch

import ictheory as ict
from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.tolerance import distance, norm, rounding
from ictheory.report import exhibits
from ictheory.theory.descent import descent_bound, limit_bound, window_bound

from .cases import FAMILIES, STRUCTURES, Case
from .drawing import UNLIKE, fixed_unlike_cases, regular_windows
from .spaces import drawn_and_fixed, spaces


def matrices(case):
    """K̂, νᵀ and Û on weighed values."""
    f, u, query = case.window
    return *(case.kernel.matrix(rows, f).numpy() for rows in (f, query)), case.weighed(u).ravel()


@check(
    "prop-3.3",
    "support",
    "numerical",
    over=FAMILIES,
    cases=lambda family: regular_windows(family, **UNLIKE),
    effort=0.6,
)
def test_error_identity(evidence, case):
    """After m layers of step δ, the prediction minus the BLUP is -νᵀ(I - δK̂)^m K̂⁻¹Û"""
    gram, cross, u = matrices(case)
    step, depth = case.steps[0], 3 * len(case.steps)
    decay = np.linalg.matrix_power(np.eye(len(gram)) - step * gram, depth)
    prediction = case.model([step] * depth)(*case.on(evidence.device)).cpu().numpy()
    error = case.weighed(prediction - reference.blup(case.kernel, *case.window))
    evidence.agree(
        error.ravel(), -cross @ decay @ np.linalg.solve(gram, u), case.limit_bound([step] * depth)
    )


@check(
    "prop-3.3",
    "support",
    "numerical",
    **drawn_and_fixed(
        STRUCTURES,
        lambda family: regular_windows(family, 10, **UNLIKE),
        fixed_unlike_cases(*STRUCTURES, blur=0.1, width=0.4),
    ),
    effort=0.4,
)
def test_limit(evidence, case):
    """Once ρ^m is below rounding the layers give the BLUP, as does depth 10⁹ in closed form"""
    steps = case.steps_to_converge()
    blup = reference.blup(case.kernel, *case.window)
    case.agree(
        evidence, case.model(steps)(*case.on(evidence.device)), blup, case.limit_bound(steps)
    )
    deep = reference.iterate(case.kernel, *case.window, steps[0], 10**9)
    case.agree(evidence, deep, blup, limit_bound(case.sensitivity, case.norm(case.window[1])))


@check("prop-3.3", "support", "numerical", cases=regular_windows("sum", space=spaces), effort=0.6)
def test_rate_is_attained(evidence, case):
    """Along K̂'s first and last eigenvectors the error changes by exactly 1 - δλ a layer"""
    f, _, query = case.window
    vectors = np.linalg.eigh(matrices(case)[0])[1]
    # Steps up to 1.5 times the limit: the same law gives the growth of a divergent run.
    steps = 1.5 * case.steps[:1].repeat(len(case.steps))
    for end in (0, -1):
        u = case.unweighed(vectors[:, end])
        blup = reference.blup(case.kernel, f, u, query)
        found = case.model(steps)(*(stack.to(evidence.device) for stack in (f, u, query)))
        factor = (1 - steps[0] * case.spectrum[end]) ** len(steps)
        bound = descent_bound(case.spectrum[-1], steps, 1, joint=case.joint)
        bound += limit_bound(case.sensitivity, max(1, abs(factor)))
        case.agree(evidence, found, (1 - factor) * blup, bound)


@check("prop-3.3", "support", "numerical", cases=regular_windows("sum", space=spaces), effort=0.4)
def test_stable_range_is_sharp(evidence, case):
    """At the end of the stable range, K̂'s top eigenvector swings between 0 and twice its BLUP"""
    f, _, query = case.window
    u = case.unweighed(np.linalg.eigh(matrices(case)[0])[1][:, -1])
    steps = [reference.max_step(case.kernel, f)] * 5
    found = case.model(steps)(*(stack.to(evidence.device) for stack in (f, u, query)))
    bound = window_bound(case.kernel, f, u, query, steps) + limit_bound(case.sensitivity, 2)
    case.agree(evidence, found, 2 * reference.blup(case.kernel, f, u, query), bound)


@check("prop-3.3", "support", "numerical")
def test_rate(evidence):
    """The error stays below ‖ν‖ ρ^m ‖K̂⁻¹Û‖, where ρ = ‖I - δK̂‖"""
    lines, depths = [], np.arange(0, 301, 5)
    for family in STRUCTURES:
        case = Case(family, blur=0.2, seed=evidence.options.seed)
        (gram, cross, u), (step, rate) = matrices(case), case.best_step
        slots = case.model([step] * depths[-1]).slots(*case.on(evidence.device))
        blup = reference.blup(case.kernel, *case.window)
        errors = [distance(-slots[depth], blup) for depth in depths]
        limits = np.linalg.norm(cross, 2) * norm(np.linalg.solve(gram, u)) * rate**depths
        for depth, error, limit in zip(depths, errors, limits, strict=True):
            evidence.at_most(
                error,
                limit,
                case.limit_bound([step] * depth),
                case={"depth": depth, "window": case},
            )
        shown = limits > rounding(norm(blup))
        lines += [
            exhibits.line(family, depths, errors),
            exhibits.line(f"bound, ρ = {rate:.3f}", depths[shown], limits[shown], dashed=True),
        ]
    evidence.show(
        exhibits.plot(
            "Error by depth against the predicted rate", lines, x="layers", y="‖prediction − BLUP‖"
        )
    )


@check("prop-3.3", "control", "numerical", over={"δλmax = 2": 2.0, "δλmax = 2.1": 2.1})
def test_large_step_diverges(evidence, step):
    """With a step of 2/λmax or more, the prediction never approaches the BLUP"""
    kernel = ict.SeparableKernel(ict.Torus(1), ict.kx.Linear(), ict.ky.Gaussian())
    one = torch.ones(1, 1, dtype=torch.float64, device=evidence.device)
    blup = reference.blup(kernel, one, one, one)
    for depth in (100, 101):
        found = ict.ContinuumTransformer.gradient_descent(kernel, [step] * depth)(one, one, one)
        case = {
            "κ = f₁ = u₁ = query": 1,
            "step": step,
            "layers": depth,
            "prediction": found.item(),
            "BLUP": blup.item(),
        }
        evidence.differ(found, blup, descent_bound(1, [step] * depth, 1), case=case)


@check(
    "prop-3.3",
    "support",
    "numerical",
    over={k: k for k in ("energy", "sum", "modulated")},
    cases=lambda family: regular_windows(family, 5, space=spaces),
    effort=0.4,
)
def test_singular_gram(evidence, case):
    """A repeated input gives the minimum-norm answer: its outputs are averaged"""
    f, u, query = case.window
    twin = -f[:1] if case.family == "energy" else f[:1]
    singular = torch.cat([f, twin]), torch.cat([u, -3 * u[:1]]), query
    expected = reference.blup(case.kernel, f, torch.cat([-u[:1], u[1:]]), query)
    # The twin at most doubles λmax, and leaves the other eigenvalues no smaller.
    bound = limit_bound(2 * case.sensitivity, case.norm(singular[1]))
    case.agree(evidence, reference.blup(case.kernel, *singular), expected, bound)
    step = 2 / (2 * case.spectrum[-1] + case.spectrum[0])
    steps = [step] * math.ceil(math.log(rounding(1)) / math.log(1 - step * case.spectrum[0]))
    found = case.model(steps)(*(stack.to(evidence.device) for stack in singular))
    case.agree(evidence, found, expected, bound + window_bound(case.kernel, *singular, steps))


@check("prop-3.3", "support", "numerical", without_hypothesis=True)
def test_contraction_decays(evidence):
    """As the grid is refined, the best margin 1 - ‖I - δK̂‖ falls to zero like k_y's last symbol"""
    sizes, margins, predicted = [8, 16, 32, 64, 128], [], []
    for size in sizes:
        grid = ict.Torus(size, size)
        kernel = ict.SeparableKernel(grid, ict.kx.Laplacian(), ict.ky.Laplace())
        # The same five functions on every grid.
        x = torch.arange(size, dtype=torch.float64)[:, None].expand(size, size) / size
        f = torch.stack([torch.cos(2 * math.pi * (x + k * x.T + k / 7)) for k in range(-2, 3)])
        spectrum, own = reference.spectrum(kernel, f), np.linalg.eigvalsh(kernel.weights(f, f))
        margins.append(1 - np.abs(1 - 2 / (spectrum[0] + spectrum[-1]) * spectrum).max())
        last_symbol = (1 + 2 * (math.pi * size / 16) ** 2) ** -1.5
        predicted.append(2 / (1 + own[-1] / (own[0] * last_symbol)))
        evidence.agree(margins[-1], predicted[-1], rounding(len(f)), case={"grid": grid})
    margin_lines = [
        exhibits.line("measured", sizes, margins),
        exhibits.line("from the Nyquist symbol", sizes, predicted, dashed=True),
    ]
    evidence.show(
        exhibits.plot(
            "The contraction premise fades as the grid is refined",
            margin_lines,
            x="points per axis",
            y="1 − ‖I − δK̂‖",
            log="xy",
        ),
    )
