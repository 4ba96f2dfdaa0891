"""Appendix D.1: operator-valued kernels, their RKHS, and the representer theorem."""

import numpy as np
import scipy.linalg
import scipy.optimize
import sympy as sp

from ictheory.harness.checks import check
from ictheory.harness.proofs import Chain, Fact, inner, operators, prove, refute, squared_norm
from ictheory.harness.tolerance import norm, rounding

from .formulas import rows
from .rkhs import GRAM, LINEAR, TWISTED, WEIGHTS, Op, Phi, alpha, first, linear_rkhs, p, pairs, q, v
from .symbols import K, N, U, d, zero


@check("def-d.1", "counterexample", "exact")
def test_covariance_is_rejected(evidence):
    """For the covariance κ(f, g) = f gᵀ, the printed matrix sums to less than zero"""
    printed = pairs(lambda a, b, x, y: inner(a * b.T * x, y))
    refute(evidence, WEIGHTS, printed, at=TWISTED, called=("Var Σ<v_i, u_i>", "the printed sum"))


@check("def-d.1", "support", "symbolic")
def test_covariance_is_positive(evidence):
    """In the repaired order, the sum is a square for every covariance Φ(f)Φ(g)ᵀ"""
    stacked = Chain("Any number of pairs", inner(U, K * U)).equals(squared_norm(Phi.T * U), GRAM)
    two = Chain("Two pairs, written out", pairs(lambda a, b, x, y: inner(x, a * b.T * y)))
    prove(evidence, stacked, two.equals(WEIGHTS))


@check("def-d.2", "support", "symbolic")
def test_reproducing_property(evidence):
    """The section κ(f, ·)u has the weights Φ(f)ᵀu, which reproduce"""
    [section], [value] = operators("κ(f₁,·)v₁", p, 1), operators("O f₁", d, 1)
    chain = (
        Chain("The reproducing property", inner(Op, section))
        .equals(inner(Op, first.T * v), Fact("the section's weights", {section: first.T * v}))
        .equals(inner(value, v), Fact("evaluation", {value: first * Op}))
    )
    prove(evidence, chain)


@check("def-d.2", "support", "numerical", cases=LINEAR, effort=0.4)
def test_linear_kernel_reproduces(evidence, case):
    """The linear kernel of Eq. 13 reproduces, under the inner product Tr(Wᵀ T⁻¹ W′)"""
    (smoothing, matrix, sections), (f, u, _) = linear_rkhs(case), case.window
    found = (matrix * np.linalg.solve(smoothing, sections(u))).sum()
    scale = np.linalg.cond(smoothing) * norm(matrix) * norm(f) * norm(u) / case.grid.size
    evidence.agree(found, (rows(f) @ matrix.T * rows(u)).mean(1).sum(), rounding(scale))


@check("thm-d.3", "support", "symbolic")
def test_representer_theorem(evidence):
    """A part z orthogonal to that form leaves the loss alone and adds to the penalty"""
    [z], [basis], [weights] = operators("z", p, 1), operators("E", p, q), operators("d", q, 1)
    away = sp.Identity(p) - z * z.T / squared_norm(z)
    unseen = Fact("z ⟂ κ(f_i,·)α", {Phi * z: zero(N)}, {Phi: operators("Φ₀", N, p)[0] * away})
    outside = Fact("z ⟂ 𝒪₀", {basis.T * z: zero(q)}, {basis: away * operators("E₀", p, q)[0]})
    form, project = basis * weights + Phi.T * alpha, sp.Identity(p) - basis * basis.T
    values = Chain("The values at the inputs", Phi * (form + z)).equals(Phi * form, unseen)
    penalty = Chain("The penalised norm", squared_norm(project * (form + z))).equals(
        squared_norm(project * form) + squared_norm(z), unseen, outside
    )
    prove(evidence, values, penalty)


OPTIMISER_TOLERANCE = 1e-7


def minimiser_outside_span(seed, power):
    """Minimise a log-cosh loss plus Σ|w|^power on 𝒪₁; give the part outside Thm D.3's form."""
    rng = np.random.default_rng(seed)
    features, outputs, penalised = rng.normal(size=(3, 8)), 3 * rng.normal(size=3), np.arange(8) > 0

    def objective(x):
        error = features @ x - outputs
        value = np.logaddexp(error, -error).sum() + (penalised * x**power).sum()
        return value, features.T @ np.tanh(error) + penalised * power * x ** (power - 1)

    best = scipy.optimize.minimize(objective, np.ones(8), jac=True, tol=OPTIMISER_TOLERANCE).x
    return norm(scipy.linalg.null_space(np.vstack([features, ~penalised])).T @ best), norm(best)


@check("thm-d.3", "support", "numerical")
def test_minimiser_has_the_form(evidence):
    """The minimiser of a loss that is not quadratic has that form, to the optimiser's tolerance"""
    outside, size = minimiser_outside_span(evidence.options.seed, power=2)
    evidence.accept(outside, OPTIMISER_TOLERANCE, size=size)


@check("thm-d.3", "control", "numerical")
def test_another_penalty(evidence):
    """With a penalty that is no function of the RKHS norm, it has not"""
    evidence.reject(minimiser_outside_span(evidence.options.seed, power=4)[0], OPTIMISER_TOLERANCE)
