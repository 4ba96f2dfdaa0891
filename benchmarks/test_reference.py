"""The reference solver and the samplers, which run on the CPU alone."""

import numpy as np
import pytest
import scipy.stats
import torch

import ictheory as ict
from ictheory import reference, sampling
from ictheory.harness.tolerance import chance, norm, rounding
from ictheory.theory.descent import limit_bound, window_bound

from .problems import problem

pytestmark = pytest.mark.cpu_only


@pytest.fixture
def paper():
    """The kernel, the window, the BLUP by a plain solve, and its bound."""
    kernel, (f, u, query) = problem()
    gram = kernel.weights(f, f)
    blup = torch.linalg.solve(gram, kernel.weights(f, query)).T @ u.flatten(1)
    return kernel, (f, u, query), blup.view_as(query), limit_bound(np.linalg.cond(gram), norm(u))


@pytest.mark.parametrize("method", ["auto", "modes"])
def test_blup(measure, evidence, paper, method):
    """The reference's BLUP, method {method}"""
    kernel, window, expected, bound = paper
    evidence.agree(measure(lambda: reference.blup(kernel, *window, method=method)), expected, bound)


@pytest.mark.filterwarnings("ignore::DeprecationWarning", "ignore::FutureWarning")
def test_blup_by_gpytorch(measure, evidence, paper):
    """The same by GPyTorch's exact solve"""
    from linear_operator import settings
    from linear_operator.operators import KroneckerProductLinearOperator

    kernel, (f, u, query), _, bound = paper
    points = kernel.grid.unflatten(torch.eye(kernel.grid.size, dtype=torch.float64))
    blur = kernel.grid.multiply(kernel.symbol, points).flatten(1)

    def solve():
        with settings.fast_computations(False, False, False):
            gram = KroneckerProductLinearOperator(kernel.weights(f, f), blur)
            coefficients = gram.solve(u.reshape(-1, 1))
        return KroneckerProductLinearOperator(kernel.weights(query, f), blur) @ coefficients

    # GPyTorch factors k_y and does not cancel it, so k_y's condition number enters.
    bound *= float(kernel.symbol.max() / kernel.symbol.min())
    evidence.agree(measure(solve).view_as(query), reference.blup(kernel, f, u, query), bound)


@pytest.mark.parametrize("depth", [10, 10**6])
def test_iterate(measure, evidence, paper, depth):
    """The reference's closed form at depth {depth:,}"""
    kernel, window, _, bound = paper
    found = measure(lambda: reference.iterate(kernel, *window, 0.01, depth))
    # Every mode, by repeated squaring of the affine map α ← (I - δK̂) α + δÛ.
    f, u, query = window
    symbols, mode = np.unique(kernel.symbol, return_inverse=True)
    gram, eye = kernel.weights(f, f).numpy(), np.eye(25)
    maps = np.stack(
        [np.block([[eye - 0.01 * s * gram, 0.01 * s * eye], [0 * eye, eye]]) for s in symbols]
    )
    weights = kernel.weights(query, f).numpy() @ np.linalg.matrix_power(maps, depth)[:, :25, 25:]
    expected = np.fft.ifft2(
        np.einsum("xyqn,nxy->qxy", weights[mode.reshape(64, 64)], np.fft.fft2(u))
    ).real
    evidence.agree(found, expected, bound + rounding(depth * norm(expected)))


def test_250_pairs_mode_by_mode(measure, evidence):
    """Three steps of the reference on 250 pairs, mode by mode"""
    kernel, window = problem(pairs=250)
    steps = [0.001] * 3
    found = measure(lambda: reference.gradient_descent(kernel, *window, steps, method="modes"))
    expected = reference.gradient_descent(kernel, *window, steps)
    evidence.agree(found, expected, window_bound(kernel, *window, steps))


def check_white(evidence, rows):
    """The sum of squares of white noise is χ². The false-alarm rate is 1e-9."""
    score = scipy.stats.norm.ppf(scipy.stats.chi2.cdf(norm(rows) ** 2, rows.numel()))
    evidence.accept(abs(score), chance(scipy.stats.norm.isf(0.5e-9)), size=rows.numel())


def test_random_fields(measure, evidence):
    """Drawing 250 random fields"""
    grid = ict.Torus(64, 64)
    covariance = sampling.field_covariance(grid, constant_mode=True)
    fields = measure(lambda: sampling.random_fields(grid, 250, seed=0, covariance=covariance))
    check_white(evidence, grid.hartley(fields) / (grid.size * covariance).sqrt())


def test_gaussian_outputs(measure, evidence, paper):
    """Drawing 10 sets of Gaussian outputs"""
    kernel, (f, _, _), *_ = paper
    u = measure(lambda: sampling.gaussian_outputs(kernel, f, 10, seed=0))
    modes = (kernel.grid.hartley(u) / (kernel.grid.size * kernel.symbol).sqrt()).flatten(2)
    check_white(evidence, torch.linalg.solve(torch.linalg.cholesky(kernel.weights(f, f)), modes))


def test_random_operator(measure, evidence):
    """Drawing a random operator, and applying it"""
    kernel, (f, _, _) = problem("linear")
    u = measure(lambda: sampling.random_operator(kernel, seed=0)(f))
    # With the linear k_x the operator is linear.
    summed = sampling.random_operator(kernel, seed=0)(f.sum(0, keepdim=True))
    evidence.agree(u.sum(0, keepdim=True), summed, rounding(5 * norm(u)))
