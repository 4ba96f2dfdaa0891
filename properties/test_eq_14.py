"""Eq. 14: the series for a random field, and its sampler."""

import math

import numpy as np
import sympy as sp

import ictheory as ict
from ictheory import sampling
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding

from . import formulas, tail_bounds
from .formulas import DIRICHLET, NEUMANN, POINTS, ROUGH, rows, stated_covariance
from .spaces import space_of
from .tail_bounds import DRAWS, FALSE_ALARM, gaussian_statistics, whiten

k = sp.Symbol("k", positive=True, integer=True)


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


OTHER_FIELDS = {
    DIRICHLET: (DIRICHLET, (3, 2), ROUGH),
    NEUMANN: (NEUMANN, (2, 3), ROUGH | {"constant_mode": False}),
    f"white noise, on {POINTS}": (POINTS, (5,), {"alpha": 2.0}),
}


@check("eq-14", "support", "statistical", over=OTHER_FIELDS, false_alarm_rate=FALSE_ALARM)
def test_fields_on_other_spaces(evidence, law):
    """Off the torus, the sampled fields are that series in the space's own modes"""
    space, shape, settings = law
    grid, waves = space_of(space, shape), formulas.waves(shape, space)
    variances = np.full(grid.size, settings["alpha"])
    if space != POINTS:
        levels = formulas.minus_laplacian(shape, space)
        variances *= (levels + settings["beta"]) ** -settings["gamma"] * (levels > 0)
    covariance = sampling.field_covariance(grid, **settings)
    draws = sampling.random_fields(grid, DRAWS, seed=evidence.options.seed, covariance=covariance)
    coefficients = rows(draws) * formulas.weights(shape, space) @ waves.T / grid.size
    drawn, case = variances > 0, {"space": grid, **settings}
    evidence.accept(norm(coefficients[:, ~drawn]), rounding(norm(draws)), size=0, case=case)
    white = coefficients[:, drawn] / np.sqrt(variances[drawn])
    tail_bounds.accept(evidence, gaussian_statistics(white), case)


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
