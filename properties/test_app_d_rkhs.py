"""Appendix D.1: operator-valued kernels, their RKHS, and the representer theorem."""

import numpy as np
import scipy.linalg
import scipy.optimize
import sympy as sp

from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove
from ictheory.harness.tolerance import norm, rounding
from ictheory.proof import at_most, inner, sum_over
from ictheory.report.exhibits import written

from .cases import Case
from .formulas import rows
from .proofs.small_cases import RANK_ONE, TWO_PAIRS
from .proofs.window import i, inputs, j, kappa, n, outputs
from .rkhs import LINEAR, linear_rkhs


@check("def-d.1", "control", "exact")
def test_the_other_order(evidence):
    """With κ's arguments exchanged, the entries can add up to less than zero"""
    entries = sum_over(j, n, inner(kappa(inputs(i), inputs(j)) * outputs(i), outputs(j)))
    statement = at_most(0, sum_over(i, n, entries))
    disprove(evidence, statement, *RANK_ONE, at=TWO_PAIRS, called=("0", "the sum"))


def reproduced(case, weighted=True):
    """<W, Σ κ(·, f_i) u_i>, Σ <W f_i, u_i>, and what rounding explains."""
    (smoothing, matrix, sections), (f, u, _) = linear_rkhs(case), case.window
    found = (matrix * (np.linalg.solve(smoothing, sections(u)) if weighted else sections(u))).sum()
    scale = np.linalg.cond(smoothing) * norm(matrix) * norm(f) * norm(u) / case.grid.size
    return found, (rows(f) @ matrix.T * rows(u)).mean(1).sum(), rounding(scale)


@check("def-d.2", "support", "numerical", cases=LINEAR, effort=0.4)
def test_linear_kernel_reproduces(evidence, case):
    """The linear kernel of Eq. 13 reproduces, under the inner product Tr(Wᵀ T⁻¹ W′)"""
    evidence.agree(*reproduced(case))


@check("def-d.2", "control", "numerical")
def test_another_inner_product(evidence):
    """Under Tr(Wᵀ W′) it does not"""
    case = Case("linear", seed=evidence.options.seed)
    evidence.differ(*reproduced(case, weighted=False), case=case)


@check("thm-d.3", "counterexample", "exact")
def test_span_that_is_not_closed(evidence):
    """On ℓ², the only minimiser needs a coefficient α that is no element of the space"""
    k = sp.Symbol("k", positive=True, integer=True)
    feature, output, price = 1 / k, k**-2, 2
    interpolant, coefficient = output / feature, output / feature**2
    penalty, size = (sp.summation(x**2, (k, 1, sp.oo)) for x in (interpolant, coefficient))
    evidence.holds(bool(penalty < price))
    case = {
        "space": "ℓ², with k = 1, 2, …, one pair, and 𝒪₀ = {0}",
        "κ(f, g), for all f and g": f"diag({written(feature**2)})",
        "u₁": f"({written(output)})",
        "loss": f"0 if O f₁ = u₁, and else {written(price)}",
        "ψ(‖O‖)": "‖O‖²",
        "objective of the only O with O f₁ = u₁": penalty,
        "its α": f"({coefficient}, {coefficient}, …)",
        "‖α‖²": size,
    }
    evidence.fails(size.is_finite, case=case)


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
