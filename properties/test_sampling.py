"""Def 3.2, Eq. 14 and §5.1: what each sampler draws."""

import itertools
import math

import numpy as np
import scipy.integrate
import scipy.linalg
import scipy.special
import scipy.stats
import sympy as sp
import torch

import ictheory as ict
from ictheory import sampling
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding

from . import formulas, tail_bounds
from .cases import Case, unlike_cases
from .formulas import rows
from .tail_bounds import DRAWS, FALSE_ALARM, gaussian_statistics, whiten

STRUCTURES = {name: name for name in ("linear", "Laplacian", "sum", "modulated")}


def outputs_against(case, stated):
    """Outputs drawn for one case, judged by the covariance of another kernel or of the same."""
    f = case.window[0]
    draws = sampling.gaussian_outputs(case.kernel, f, DRAWS, seed=case.seed)
    # <v, u> is a mean over the points, so the point values have covariance size · κ.
    return gaussian_statistics(whiten(rows(draws), case.grid.size * stated.matrix(f, f).numpy()))


@check("def-3.2", "support", "statistical", over=STRUCTURES, false_alarm_rate=FALSE_ALARM)
def test_outputs_are_gaussian(evidence, family):
    """The sampled outputs are Gaussian, with mean zero and Cov(u_i, u_j) = κ(f_i, f_j)"""
    case = Case(family, shape=(3, 2), pairs=3, width=2, seed=evidence.options.seed)
    tail_bounds.accept(evidence, outputs_against(case, case.kernel), case)


@check(
    "def-3.2",
    "support",
    "statistical",
    over={name: name for name in ("sum", "modulated")},
    false_alarm_rate=FALSE_ALARM,
)
def test_batches_of_outputs(evidence, family):
    """Windows of a batch are independent, also with channels and with inputs on another grid"""
    case = Case(family, shape=(2,), channels=2, input_shape=(3,), seed=evidence.options.seed)
    windows = case.window[0].reshape(2, 2, 3)
    draws = sampling.gaussian_outputs(case.kernel, windows, DRAWS, seed=case.seed)
    stated = scipy.linalg.block_diag(*(case.kernel.matrix(f, f) for f in windows))
    white = whiten(rows(draws), case.grid.size * stated)
    tail_bounds.accept(evidence, gaussian_statistics(white), case)


@check("def-3.2", "control", "statistical", false_alarm_rate=FALSE_ALARM)
def test_outputs_of_another_kernel(evidence):
    """Outputs drawn with a narrower k_y are rejected"""
    case = Case(shape=(4,), pairs=2, seed=evidence.options.seed)
    tail_bounds.reject(evidence, outputs_against(case, case.separable("Laplacian", blur=1.2)), case)


@check("def-3.2", "support", "numerical", over=STRUCTURES)
def test_equal_inputs(evidence, family):
    """Equal inputs get equal outputs, since Eq. 10 gives their difference no variance"""
    case = Case(family, shape=(3, 2), pairs=2, seed=evidence.options.seed)
    u = sampling.gaussian_outputs(case.kernel, case.window[0][[0, 1, 0]], 3, seed=case.seed)
    evidence.agree(u[:, 2], u[:, 0], rounding(case.condition * norm(u)), case=case)


k = sp.Symbol("k", positive=True, integer=True)


@check("def-3.2", "counterexample", "exact")
def test_kernel_without_a_trace(evidence):
    """On ℓ², a bounded and even compact kernel can ask for an output of infinite mean square"""
    variance = 1 / k
    total = sp.summation(variance, (k, 1, sp.oo))
    case = {"space": "ℓ², with k = 1, 2, …", "κ(f, g), for all f and g": f"diag({variance})"}
    evidence.fails(total.is_finite, case=case | {"E‖u‖², by Eq. 10": total})


def shell_sum(level, gamma):
    """Σ (4π² level)^-γ over the square rings |ν|∞ = k of Z², each of which has 8k modes."""
    return 8 * (4 * sp.pi**2) ** -gamma * sp.summation(k * level**-gamma, (k, 1, sp.oo))


@check("eq-14-parameters", "support", "exact")
def test_variances_add_up(evidence):
    """For γ > 1 the variances have a finite sum, since ‖ν‖² is at least k² on the k-th ring"""
    for gamma in map(sp.Rational, ("101/100", "3/2", 2, 4)):
        total = 1 + shell_sum(k**2, gamma)
        evidence.holds(total.is_finite, case={"α = β": 1, "γ": gamma, "E‖φ‖² at most": total})


@check("eq-14-parameters", "control", "exact")
def test_variances_do_not_add_up(evidence):
    """For γ = 1 the variances have no finite sum, since ‖ν‖² + 1/4π² ≤ 3k² on the k-th ring"""
    total = shell_sum(3 * k**2, sp.Integer(1))
    case = {
        "α = β = γ": 1,
        "modes with |ν|∞ = k": "8k",
        "the variance of each, at least": "1/(12π²k²)",
    }
    evidence.fails(total.is_finite, case=case | {"E‖φ‖², at least": total})


def stated_covariance(shape, alpha=None, beta=1.0, gamma=4.0, constant_mode=False):
    """Cov(φ(x), φ(y)) = Σ_ν α(4π²|ν|² + β)^-γ cos 2πν·(x - y), which depends on x - y alone."""
    levels, x = formulas.minus_laplacian(shape), formulas.points(shape)
    variances = (levels + beta) ** -gamma * (constant_mode | (levels > 0))
    variances *= alpha or 1 / variances.sum()
    return np.cos(2 * math.pi * (x[:, None] - x) @ formulas.frequencies(shape).T) @ variances


ROUGH = {"alpha": 2.0, "beta": 30.0, "gamma": 1.5, "constant_mode": True}
FIELDS = {
    "the defaults, on 8 points": ((8,), {}),
    "the defaults, on 3×4": ((3, 4), {}),
    **{f"a given α, on {'×'.join(map(str, s))}": (s, ROUGH) for s in [(5,), (4, 3), (2, 3, 2)]},
}


def fields(shape, settings, seed):
    grid = ict.Torus(*shape)
    covariance = sampling.field_covariance(grid, **settings) if settings else None
    return rows(sampling.random_fields(grid, DRAWS, seed=seed, covariance=covariance))


@check("eq-14", "support", "statistical", over=FIELDS, false_alarm_rate=FALSE_ALARM)
def test_fields_have_the_stated_covariance(evidence, law):
    """The sampled fields are Gaussian and stationary, with covariance α(-Δ + βI)^-γ"""
    shape, settings = law
    draws = fields(shape, settings, evidence.options.seed)
    white = whiten(draws, stated_covariance(shape, **settings))
    tail_bounds.accept(evidence, gaussian_statistics(white), {"grid": shape, **settings})
    if not settings:
        evidence.accept(norm(draws.mean(1)), rounding(norm(draws)), size=0)


@check("eq-14", "support", "numerical", over=FIELDS)
def test_repaired_series(evidence, law):
    """The repaired series, with the sampler's variances, has exactly the stated covariance"""
    shape, settings = law
    symbol = sampling.field_covariance(ict.Torus(*shape), **settings).numpy()
    variances, waves = symbol[tuple(formulas.frequencies(shape).T)], formulas.waves(shape)
    stated = stated_covariance(shape, **settings)
    bound = rounding(len(waves) * norm(stated))
    evidence.agree(waves.T * variances @ waves, stated, bound, case={"grid": shape, **settings})


@check("eq-14", "support", "numerical")
def test_nyquist_modes(evidence):
    """Summed to |ν|∞ = N/2, it counts a Nyquist mode twice, and the corner mode four times"""
    shape = 4, 4
    angles = 2 * math.pi * formulas.frequencies((5, 5)) @ formulas.points(shape).T
    on_grid = (np.cos(angles) + np.sin(angles)) @ formulas.waves(shape).T / math.prod(shape)
    expected = 2 ** (formulas.frequencies(shape) == -2).sum(1)
    evidence.agree((on_grid**2).sum(0), expected, rounding(norm(angles)), case={"grid": shape})


@check("eq-14", "control", "statistical", false_alarm_rate=FALSE_ALARM)
def test_even_fields(evidence):
    """The real part of the printed series, which is even in x, is rejected"""
    draws = fields((5,), ROUGH, evidence.options.seed)
    even = (draws + draws[:, -np.arange(5)]) / 2
    white = whiten(even, stated_covariance((5,), **ROUGH))
    tail_bounds.reject(evidence, gaussian_statistics(white), {"grid": (5,), **ROUGH})


@check("eq-14", "counterexample", "numerical")
def test_printed_series(evidence):
    """The printed series is neither real nor periodic on the unit torus"""
    nu, z = np.array([-1, 0, 1]), np.array([0, 0, 1])
    start, end = ((z * (4 * math.pi**2 * nu**2 + 1) ** -0.5) @ np.exp(1j * nu * x) for x in (0, 1))
    case = {"space": "the circle, with N = 2", "α = β = γ": 1, "Z₋₁, Z₀, Z₁": z}
    case |= {"φ(0)": start.real, "φ(1)": f"{end:.3f}"}
    evidence.differ(end.real, start.real, rounding(abs(start)), case=case)
    evidence.differ(end.imag, 0, rounding(abs(start)), case=case)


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
    cases = unlike_cases(evidence.options.seed, "linear", "sum", "modulated")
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
        evidence.agree(found, expected, rounding(norm(values)), case=case)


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
