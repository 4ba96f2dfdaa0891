"""Appendix C: the scalar cases of Thm 3.1 and Prop 3.3."""

import math

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding
from ictheory.theory.descent import descent_bound, limit_bound, window_bound

from . import formulas
from .cases import Case
from .drawing import regular_windows, windows
from .formulas import rows


def scalar_descent(case, steps):
    """Functional gradient descent with exp(-‖x - x'‖ / σ) on R^d, and the window that holds it."""
    f, u, query = case.window
    x, y = torch.cat([f, query]).double().numpy(), u[:, 0].double().numpy()
    gram = np.exp(-np.sqrt(((x[:, None] - x[: len(y)]) ** 2).mean(-1)) / case.kernel.kx.sigma)
    values = np.zeros(len(x))
    for step in steps:
        values = values + step * gram @ (y - values[: len(y)])
    # A number is a constant field, which k_y leaves alone.
    return (f, u[:, :1].expand_as(u), query), np.broadcast_to(values[len(y) :, None], query.shape)


@check(
    "prop-c.1",
    "support",
    "numerical",
    cases=windows("Laplacian", shape=st.tuples(st.integers(2, 9))),
)
def test_scalar_case(evidence, case):
    """With scalar outputs, the layers perform functional gradient descent"""
    window, expected = scalar_descent(case, case.steps)
    found = case.model()(*(stack.to(evidence.device) for stack in window))
    evidence.agree(found, expected, window_bound(case.kernel, *window, case.steps, case.dtype))


@check("prop-c.1", "control", "numerical")
def test_scalar_case_with_mean_loss(evidence):
    """Descent on the mean loss, with steps divided by n, is told apart"""
    case = Case(shape=(3,), seed=evidence.options.seed)
    window, expected = scalar_descent(case, case.steps / case.pairs)
    found = case.model()(*(stack.to(evidence.device) for stack in window))
    evidence.differ(found, expected, window_bound(case.kernel, *window, case.steps), case=case)


def scalar_limit(case, device, noise=0.0):
    """A deep transformer's prediction; the posterior mean under this noise; and a bound."""
    f, u, query = case.window
    window, sigma = (f, u[:, :1].expand_as(u), query), case.kernel.kx.sigma
    gram, cross = (
        formulas.k_x("Laplacian", sigma, case.shape, rows(x), rows(f)) for x in (f, query)
    )
    condition = np.linalg.cond(gram)
    steps = [1 / np.linalg.norm(gram, 2)] * math.ceil(-math.log(rounding(1)) * condition)
    found = case.model(steps)(*(stack.to(device) for stack in window))
    mean = cross @ np.linalg.solve(gram + noise * np.eye(len(f)), rows(u)[:, :1])
    bound = window_bound(case.kernel, *window, steps) + limit_bound(condition, norm(window[1]))
    return found, np.broadcast_to(mean, found.shape), bound


@check(
    "prop-c.2",
    "support",
    "numerical",
    cases=regular_windows("Laplacian", 30, shape=st.tuples(st.integers(2, 9))),
    effort=0.4,
)
def test_scalar_limit(evidence, case):
    """With a small step, the layers tend to the Gaussian process's posterior mean"""
    evidence.agree(*scalar_limit(case, evidence.device))


@check("prop-c.2", "control", "numerical")
def test_scalar_limit_has_no_noise(evidence):
    """The posterior mean under observation noise of variance 0.01 is told apart"""
    case = Case(shape=(3,), seed=evidence.options.seed)
    evidence.differ(*scalar_limit(case, evidence.device, noise=0.01), case=case)


@check("prop-c.2", "counterexample", "numerical")
def test_scalar_limit_with_a_large_step(evidence):
    """With a step of 2/λmax, the prediction swings between 2 and 0, about a posterior mean of 1"""
    kernel = ict.SeparableKernel(ict.Torus(1), ict.kx.Linear(), ict.ky.Gaussian())
    one, steps = torch.ones(1, 1, dtype=torch.float64, device=evidence.device), [2.0] * 6
    path = (
        0 - ict.ContinuumTransformer.gradient_descent(kernel, steps).slots(one, one, one).flatten()
    )
    case = {"κ = x₁ = y₁ = query": 1, "step": 2, "predictions": path}
    evidence.reject((path - 1).abs().min(), descent_bound(1, steps, 1), case=case)
