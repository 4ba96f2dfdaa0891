"""Section 5.1: the random operators, and their sampler."""

import itertools
import math

import numpy as np
import scipy.integrate
import scipy.linalg
import scipy.special
import scipy.stats
import torch

import ictheory as ict
from ictheory import sampling
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding

from . import tail_bounds
from .cases import Case
from .drawing import unlike_cases
from .formulas import ROUGH, rows, stated_covariance
from .spaces import SPACES
from .tail_bounds import DRAWS, FALSE_ALARM, gaussian_statistics, whiten


class Recorded(ict.OperatorKernel):
    """A kernel that keeps the φ_s and α_s ψ_s that an operator hands it."""

    def __init__(self, kernel):
        super().__init__(kernel.grid, kernel.input_grid)
        self.kernel = kernel

    def apply(self, query, key, value):
        self.terms = key, value
        return self.kernel.apply(query, key, value)


def product_law(t):
    """The distribution function of a product of two independent N(0, 1)."""
    return 0.5 + np.sign(t) * scipy.special.iti0k0(np.abs(t))[1] / math.pi


def terms_against(evidence, sigma, stated_sigma):
    case = Case(shape=(4,), seed=evidence.options.seed)
    kernel, f = Recorded(case.kernel), case.window[0]
    covariance = sampling.field_covariance(case.grid, **ROUGH)
    found = sampling.random_operator(
        kernel, seed=case.seed, bases=DRAWS, sigma=sigma, covariance=covariance
    )(f)
    expected = case.kernel.apply(f, *kernel.terms)
    evidence.accept(norm(found - expected), rounding(norm(expected)), size=0, case=case)
    phi, values = (whiten(rows(t), stated_covariance((4,), **ROUGH)) for t in kernel.terms)
    evidence.accept(abs(len(phi) - DRAWS), 0, size=0, case=case)
    # Along a direction that φ chooses, α ψ has the same law only if it is independent of φ.
    along_phi = (values * phi).sum(1) / np.linalg.norm(phi, axis=1)
    products = [
        tail_bounds.kolmogorov_statistic(v / stated_sigma, product_law)
        for v in (*values.T, along_phi)
    ]
    return [*gaussian_statistics(phi), *products]


@check("sec-5.1-operators", "support", "statistical", false_alarm_rate=FALSE_ALARM)
def test_operator_terms(evidence):
    """An operator is Σ_s α_s κ(·, φ_s) ψ_s, with independent Gaussian α_s, φ_s and ψ_s"""
    tail_bounds.accept(evidence, terms_against(evidence, 3.0, 3.0), {"σ": 3, **ROUGH})


@check("sec-5.1-operators", "support", "numerical")
def test_operator_of_a_seed(evidence):
    """A seed gives one operator on any grids and batch, by default of 30 terms with σ = 1"""
    families = "linear", "sum", "modulated"
    cases = [c for s in SPACES for c in unlike_cases(evidence.options.seed, *families, space=s)]
    for case in [*cases, Case(shape=(1,), input_shape=(4,), seed=evidence.options.seed)]:
        grid, f = case.grid, case.on(evidence.device)[0]
        stream = torch.Generator().manual_seed(case.seed)
        phi, psi = sampling.random_fields(case.input_grid, 2, 30, seed=stream)
        if grid != case.input_grid:
            covariance = sampling.field_covariance(grid) if grid.size > 1 else torch.ones(1)
            psi = sampling.random_fields(grid, 30, seed=stream, covariance=covariance)
        alpha = torch.randn(30, generator=stream, dtype=torch.float64)
        values = torch.einsum("s,s...->s...", alpha, psi)
        expected = case.kernel.apply(f, phi.to(f), values.to(f)).unflatten(0, (2, 2))
        found = sampling.random_operator(case.kernel, seed=case.seed)(f.unflatten(0, (2, 2)))
        case.agree(evidence, found, expected, rounding(case.norm(values)))


@check("sec-5.1-operators", "control", "statistical", false_alarm_rate=FALSE_ALARM)
def test_operator_of_another_scale(evidence):
    """Terms drawn with another σ are rejected"""
    tail_bounds.reject(evidence, terms_against(evidence, 1e-4, 3.0), {"σ": 1e-4, "stated σ": 3})


@check("sec-5.1-operators", "support", "numerical")
def test_operator_covariance(evidence):
    """Its covariance is Sσ² E[k_x k_x] T C T, by a sum over every outcome of a finite law

    Random signs have the second moments of α and ψ, which are all that enter. φ takes two values.
    """
    case, sigma, bases = Case(shape=(2,), pairs=2, seed=evidence.options.seed), 3.0, 2
    (f, _, phi), covariance = case.window, stated_covariance((2,), **ROUGH)
    signs = np.array(list(itertools.product([1, -1], repeat=2)))
    psi = torch.from_numpy(signs @ np.linalg.cholesky(covariance).T)
    terms = torch.stack([torch.stack([key, sigma * value]) for key in phi for value in psi])
    outcomes = terms[torch.cartesian_prod(*[torch.arange(len(terms))] * bases)]
    u = rows(case.kernel.apply(f.expand(len(outcomes), 2, 2), *outcomes.unbind(2)))
    table = case.kernel.weights(f, phi).numpy()
    smoothing = rows(case.grid.multiply(case.kernel.symbol, torch.eye(2).double()))
    expected = np.kron(table @ table.T / len(phi), smoothing @ covariance @ smoothing)
    expected *= bases * sigma**2
    evidence.agree(u.T @ u / len(u), expected, rounding(norm(expected)), case=case)


@check("sec-5.1-operators", "counterexample", "numerical")
def test_operator_variance(evidence):
    """Var(O f) depends on f where κ(f, f) does not, so no multiple of κ is the covariance

    The bound is the quadrature's own estimate of its error.
    """

    def variance(f):  # E[α²] E[ψ²] E[k_x(φ, f)²], where all three are N(0, 1).
        def term(phi):
            return math.exp(-2 * abs(phi - f)) * scipy.stats.norm.pdf(phi)

        pieces = [(-math.inf, f), (f, math.inf)]
        return np.sum([scipy.integrate.quad(term, *piece) for piece in pieces], 0)

    (near, near_error), (far, far_error) = variance(0), variance(2)
    case = {
        "space": "R, where k_y is 1",
        "α_s, φ_s, ψ_s": "independent N(0, 1)",
        "Var(O f) / S": "E exp(-2|φ - f|)",
        "κ(f, g)": "exp(-|f - g|)",
        "Var(O 0) / S": near,
        "Var(O 2) / S": far,
        "κ(0, 0) = κ(2, 2)": 1,
    }
    evidence.differ(near, far, near_error + far_error, case=case)


@check("sec-5.1-operators", "control", "numerical")
def test_operator_rank(evidence):
    """The outputs of one operator span at most S dimensions, while κ-Gaussian ones span more"""
    case = Case(shape=(3,), pairs=2, gamma=1.0, seed=evidence.options.seed)
    f = case.window[0]
    sampled, gaussian = (
        torch.linalg.svdvals(u)
        for u in (
            sampling.random_operator(case.kernel, seed=case.seed, bases=1)(f),
            sampling.gaussian_outputs(case.kernel, f, seed=case.seed),
        )
    )
    shown = {"S": 1, "outputs": 2, "singular values": sampled, "κ-Gaussian ones": gaussian}
    evidence.accept(sampled[1], rounding(sampled[0]), size=0, case=shown)
    evidence.reject(gaussian[1], rounding(gaussian[0]), case=shown)
