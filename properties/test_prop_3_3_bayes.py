"""Prop 3.3: the limit is Bayes optimal for jointly Gaussian data."""

import math
from dataclasses import replace

import numpy as np
import scipy.integrate
import scipy.stats
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm
from ictheory.theory.descent import limit_bound

from .cases import FAMILIES, STRUCTURES, Case
from .drawing import SMALL, exact_windows, fixed_unlike_cases
from .rkhs import features
from .spaces import drawn_and_fixed, spaces


def small_windows(family):
    return exact_windows(
        family, input_shape=st.none() | SMALL, input_channels=2, space=spaces, input_space=spaces
    )


def root_columns(case):
    """Weighed outputs and targets whose sum of squares is the expectation under N(0, 𝕂(F))."""
    return [part.T.reshape(part.shape[1], -1, *case.grid.shape) for part in features(case)]


def blups(kernel, case, outputs):
    """νᵀK̂⁻¹Û for each of these outputs, from one solve."""
    f, _, query = case.window
    gram, cross = (kernel.matrix(rows, f).numpy() for rows in (f, query))
    found = cross @ np.linalg.solve(gram, outputs.reshape(len(outputs), -1).T)
    return found.T.reshape(len(outputs), len(query), *case.grid.shape)


def loss_bound(case, outputs, targets):
    return limit_bound(case.sensitivity, norm(outputs) ** 2 + norm(targets) ** 2)


@check(
    "prop-3.3",
    "support",
    "numerical",
    **drawn_and_fixed(FAMILIES, small_windows, fixed_unlike_cases(*STRUCTURES)),
    effort=0.3,
)
def test_expected_loss_is_the_posterior_variance(evidence, case):
    """The BLUP's exact expected loss is the posterior variance"""
    outputs, targets = root_columns(case)
    losses = (
        ((blups(case.kernel, case, outputs) - targets) ** 2).sum(0).reshape(case.queries, -1).sum(1)
    )
    variance = reference.posterior_variance(case.kernel, *case.window[::2])
    evidence.agree(losses, variance, loss_bound(case, outputs, targets), size=norm(targets) ** 2)


@check("ridge", "support", "numerical", cases=small_windows("sum"), effort=0.2)
def test_expected_loss_under_noise(evidence, case):
    """With noise of covariance ridge · I, the exact expected loss is the posterior variance"""
    (outputs, targets), ridge = root_columns(case), 1 / case.steps[0]
    noise = math.sqrt(ridge) * np.eye(outputs[0].size).reshape(-1, *outputs.shape[1:])
    batch = np.concatenate([outputs, noise])
    f, query = (stack.expand(len(batch), *stack.shape) for stack in case.window[::2])
    found = case.weighed(reference.blup(case.kernel, f, batch / case.roots, query, ridge=ridge))
    loss = norm(found[: len(targets)] - targets) ** 2 + norm(found[len(targets) :]) ** 2
    variance = reference.posterior_variance(case.kernel, *case.window[::2], ridge=ridge)
    evidence.agree(loss, variance.sum(), loss_bound(case, outputs, targets))


@check(
    "prop-3.3",
    "support",
    "numerical",
    cases=st.tuples(*[st.sampled_from(list(FAMILIES))] * 2)
    .flatmap(lambda pair: st.tuples(small_windows(pair[0]), st.just(pair[1])))
    .filter(lambda drawn: replace(drawn[0], family=drawn[1]).exists),
    effort=0.6,
)
def test_no_other_kernel_does_better(evidence, drawn):
    """A transformer with any kernel loses the posterior variance plus its distance from the BLUP"""
    case, rival = drawn[0], replace(drawn[0], family=drawn[1])
    outputs, targets = root_columns(case)
    f, _, query = (stack.expand(len(outputs), *stack.shape) for stack in case.on(evidence.device))
    u = torch.from_numpy(outputs / case.roots).to(f)
    found = case.weighed(rival.model(np.tile(rival.steps, 5))(f, u, query))
    variance = reference.posterior_variance(case.kernel, *case.window[::2]).sum()
    excess = norm(found - blups(case.kernel, case, outputs)) ** 2
    bound = loss_bound(case, outputs, np.concatenate([targets, found]))
    evidence.agree(norm(found - targets) ** 2, variance + excess, bound)


@check("prop-3.3", "control", "numerical")
def test_mismatched_limit_is_worse(evidence):
    """The limit of a mismatched kernel loses more than the posterior variance"""
    case = Case("sum", shape=(3, 2), pairs=3, seed=evidence.options.seed)
    outputs, targets = root_columns(case)
    variance = reference.posterior_variance(case.kernel, *case.window[::2]).sum()
    for family in [name for name in FAMILIES if name != case.family]:
        loss = norm(blups(replace(case, family=family).kernel, case, outputs) - targets) ** 2
        shown = {"model": family, "loss": loss, "variance": variance, "data": case}
        evidence.reject(loss - variance, loss_bound(case, outputs, targets), case=shown)


@check("thm-f.1", "control", "numerical")
def test_gaussian_marginals_are_not_enough(evidence):
    """With Gaussian marginals alone, and no joint Gaussian law, another predictor beats the BLUP"""

    def second(u):  # Flipping the sign on a symmetric set leaves N(0, 1) as it is.
        return u if abs(u) > 1 else -u

    def mean(function):
        pieces = [(-math.inf, -1), (-1, 1), (1, math.inf)]
        return np.sum(
            [
                scipy.integrate.quad(lambda u: function(u) * scipy.stats.norm.pdf(u), *piece)
                for piece in pieces
            ],
            0,
        )

    covariance, error = mean(lambda u: u * second(u))
    # The Laplacian k_x has exactly this covariance at a distance of -log(covariance).
    kernel = ict.SeparableKernel(ict.Torus(1), ict.kx.Laplacian(), ict.ky.Gaussian())
    weight = reference.blup(kernel, [[0.0]], [[1.0]], [[-math.log(covariance)]]).item()
    loss, loss_error = mean(lambda u: (second(u) - weight * u) ** 2)
    case = {
        "u₁": "N(0, 1)",
        "u₂": "u₁ if |u₁| > 1, else -u₁",
        "loss of the BLUP": loss,
        "loss of that rule": 0,
    }
    # The bound is the quadrature's own estimate of its error.
    evidence.reject(loss, error + loss_error, case=case)
