"""The reference solver's shortcuts give what the layers give."""

import decimal

import numpy as np

from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding
from ictheory.theory.descent import window_bound

from .cases import STRUCTURES, Case, unlike_windows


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
        evidence.agree(found, expected, bound)


@check("reference-solver", "support", "numerical", over=STRUCTURES, cases=unlike_windows)
def test_closed_form(evidence, case):
    """The closed-form iterate equals the layers, also where K̂ is singular or k_y underflows"""
    step, depth = case.steps[0], 3 * len(case.steps)
    expected = reference.iterate(case.kernel, *case.window, step, depth)
    evidence.agree(
        case.model([step] * depth)(*case.on(evidence.device)), expected, case.bound([step] * depth)
    )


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
