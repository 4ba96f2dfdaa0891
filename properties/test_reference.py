"""The reference solver's shortcuts give what the layers give."""

import decimal
import math
import warnings
from dataclasses import replace

import numpy as np
import torch

import ictheory as ict
from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.tolerance import as_array, norm, rounding
from ictheory.theory.descent import limit_bound, window_bound

from .cases import STRUCTURES, Case
from .drawing import fixed_unlike_cases, unlike_cases, unlike_windows
from .formulas import TORUS
from .spaces import EACH_SPACE, drawn_and_fixed


@check(
    "reference-solver",
    "support",
    "numerical",
    over={"sum": "sum", "energy": "energy"},
    cases=unlike_windows,
)
def test_reference_methods_agree(evidence, case):
    """The reference gives one iterate in physical space and mode by mode, in any order of steps"""
    expected = reference.gradient_descent(case.kernel, *case.window, case.steps, method="dense")
    bound = window_bound(case.kernel, *case.window, case.steps)
    for method, steps in (("modes", case.steps), ("auto", case.steps[::-1])):
        found = reference.gradient_descent(case.kernel, *case.window, steps, method=method)
        case.agree(evidence, found, expected, bound)


@check(
    "reference-solver",
    "support",
    "numerical",
    **drawn_and_fixed(STRUCTURES, unlike_windows, fixed_unlike_cases(*STRUCTURES)),
)
def test_closed_form(evidence, case):
    """The closed-form iterate equals the layers, also where K̂ is singular or k_y underflows"""
    step, depth = case.steps[0], 3 * len(case.steps)
    expected = reference.iterate(case.kernel, *case.window, step, depth)
    found = case.model([step] * depth)(*case.on(evidence.device))
    case.agree(evidence, found, expected, case.bound([step] * depth))


@check("reference-solver", "control", "numerical")
def test_one_layer_fewer(evidence):
    """The closed form with one layer fewer is told apart"""
    case = Case("sum", seed=evidence.options.seed)
    steps = case.steps[:1].repeat(5)
    found = case.model(steps)(*case.on(evidence.device))
    fewer = reference.iterate(case.kernel, *case.window, steps[0], len(steps) - 1)
    evidence.differ(found, fewer, case.bound(steps), case=case)


@check("reference-solver", "support", "numerical")
def test_closed_form_at_great_depth(evidence):
    """For one pair and up to 10³⁰ layers, the closed form matches 80-digit arithmetic"""
    case = Case(ky="Gaussian", shape=(32,), pairs=1, blur=4.0, seed=evidence.options.seed)
    (f, u, query), symbol = case.window, case.kernel.symbol.tolist()
    for depth in (10**3, 10**6, 10**12, 10**30):
        with decimal.localcontext(prec=80):
            gained = [float(1 - (1 - decimal.Decimal(s) / 2) ** depth) for s in symbol]
        expected = case.kernel.weights(query, f).numpy() * np.fft.ifft(gained * np.fft.fft(u)).real
        found = reference.iterate(case.kernel, f, u, query, 0.5, float(depth))
        evidence.agree(found, expected, rounding(norm(u)), case={"depth": float(depth)})


def dense(kernel, f, u, query):
    """K̂, νᵀ and Û as whole matrices."""
    return kernel.matrix(f, f).numpy(), kernel.matrix(query, f).numpy(), as_array(u).ravel()


@check("reference-solver", "support", "numerical", over=EACH_SPACE)
def test_against_whole_matrices(evidence, space):
    """By every method, each of the solver's answers is that of whole matrices"""
    cases = unlike_cases(evidence.options.seed, "linear", "sum", "RBF", space=space)
    for case in cases if space == TORUS else [replace(cases[1], pairs=2)]:
        f, u, query = case.window
        for kernel, method in [
            *((case.kernel, method) for method in ("auto", "modes", "dense")),
            (case.kernel + (case.separable("energy") + case.kernel), "auto"),
            (case.kernel + case.modulated(case.kernel), "auto"),
        ]:
            gram, cross, data = dense(kernel, f, case.weighed(u), query)
            values, how = np.linalg.eigvalsh(gram), {"method": method}
            condition, step = values[-1] / values[0], 1.8 / values[-1]
            rest = np.eye(len(gram)) - step * gram
            sums = np.cumsum([0 * rest, *(np.linalg.matrix_power(rest, k) for k in range(3))], 0)
            path = (step * cross @ sums @ data).reshape(4, len(query), *case.grid.shape)
            weights = np.linalg.solve(gram, cross.T).T
            left = kernel.matrix(query, query).numpy() - weights @ cross.T
            for found, expected in [
                (reference.spectrum(kernel, f, **how), values),
                (reference.max_step(kernel, f, **how), 2 / values[-1]),
                (
                    case.weighed(reference.descent_path(kernel, f, u, query, [step] * 3, **how)),
                    path,
                ),
                (
                    case.weighed(reference.iterate(kernel, f, u, query, step, [[0, 3]], **how)),
                    path[None, ::3],
                ),
                (case.weighed(reference.blup(kernel, f, u, query, **how)).ravel(), weights @ data),
                (
                    reference.posterior_variance(kernel, f, query, **how),
                    left.diagonal().reshape(len(query), -1).sum(1),
                ),
            ]:
                bound = rounding(condition * (norm(data) + norm(expected)))
                evidence.agree(found, expected, bound, case={"kernel": kernel, **how})


@check("reference-solver", "support", "numerical")
def test_batches_of_whole_numbers(evidence):
    """A batch of windows, in whole numbers too, has the BLUP of each window"""
    for case in unlike_cases(evidence.options.seed, "linear", "sum"):
        batch = [torch.stack([s, s.flip(-1), -s]).mul(2).round() for s in case.window]
        found = reference.blup(case.kernel, *(s.int().numpy() for s in batch), ridge=0.5)
        for answer, *window in zip(found, *batch, strict=True):
            gram, cross, data = dense(case.kernel, *window)
            expected = cross @ np.linalg.solve(gram + np.eye(len(gram)) / 2, data)
            bound = limit_bound(1 + norm(gram) + norm(cross), norm(data))
            evidence.agree(answer.ravel(), expected, bound, case=case)


@check("reference-solver", "support", "numerical")
def test_repeated_inputs(evidence):
    """An input that is repeated counts once with its mean output, also after 10³⁰ layers"""
    for case in unlike_cases(evidence.options.seed, "linear", "sum", "modulated"):
        (f, u, query), bound = case.window, limit_bound(case.sensitivity, norm(case.window[1]))
        expected = reference.blup(case.kernel, f, u, query)
        for size in (1e-9, 1e9) if case.family == "linear" else (1,):
            window = size * torch.cat([f, f]), torch.cat([3 * u, -u]), size * query
            evidence.agree(reference.blup(case.kernel, *window), expected, bound, case=case)
            step = reference.max_step(case.kernel, window[0]) / 2
            for found in reference.iterate(case.kernel, *window, step, [10**12, 10**30]):
                evidence.agree(found, expected, bound, case=case)
    nothing = Case("linear").kernel, *(0 * stack for stack in Case().window)
    evidence.holds(reference.max_step(*nothing[:2]) == math.inf, case={"inputs": 0})
    evidence.holds(not reference.blup(*nothing).any(), case={"inputs": 0})


@check("reference-solver", "support", "numerical")
def test_sums_of_unlike_symbols(evidence):
    """In a sum, each mode follows its largest term, also where all underflow or one is negative"""
    case = Case(ky="Gaussian", shape=(32,), blur=32.0, seed=evidence.options.seed)
    f, u, query = case.window
    u = u[:, :1] * torch.cos(2 * math.pi * (12 * torch.arange(32).double() / 32 % 1))
    table, cross = (case.kernel.weights(rows, f).numpy() for rows in (f, query))
    found = reference.blup(case.kernel + case.separable("RBF", blur=64.0), f, u, query)
    bound = limit_bound(np.linalg.cond(table), norm(u))
    evidence.agree(found, cross @ np.linalg.solve(table, u.numpy()), bound, case=case)
    mixed = case.kernel + case.separable("RBF", "Laplace", 0.3)
    steps = case.steps / 8
    found = ict.ContinuumTransformer.gradient_descent(mixed, steps)(*case.on(evidence.device))
    expected = reference.gradient_descent(mixed, *case.window, steps)
    evidence.agree(found, expected, window_bound(mixed, *case.window, steps), case=case)
    with warnings.catch_warnings(action="ignore"):
        less = ict.SeparableKernel(case.grid, case.kernel.kx, lambda _: -case.kernel.symbol / 4)
    f, u, query = case.window
    found = reference.gradient_descent(case.kernel + less, f, u, query, case.steps)
    expected = reference.gradient_descent(case.kernel, f, u, query, 0.75 * case.steps)
    evidence.agree(found, expected, case.bound(), case=case)


@check("reference-solver", "support", "numerical")
def test_modes_in_parts(evidence):
    """Where the blocks are too many to hold at once, the solver still equals the layers"""
    case = Case("linear", shape=(2100,), pairs=32, queries=96, seed=evidence.options.seed)
    found = reference.gradient_descent(case.kernel, *case.window, case.steps, method="modes")
    evidence.agree(found, case.model()(*case.on(evidence.device)), case.bound(), case=case)
