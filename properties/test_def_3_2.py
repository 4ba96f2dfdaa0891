"""Def 3.2: κ-Gaussian outputs, and their sampler."""

import scipy.integrate
import scipy.linalg
import scipy.special
import scipy.stats
import sympy as sp

from ictheory import sampling
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding

from . import tail_bounds
from .cases import Case
from .formulas import POINTS, rows
from .spaces import SPACES
from .tail_bounds import DRAWS, FALSE_ALARM, gaussian_statistics, whiten

STRUCTURES = {name: name for name in ("linear", "Laplacian", "sum", "modulated")}


def outputs_against(case, stated):
    """Outputs drawn for one case, judged by the covariance of another kernel or of the same."""
    f = case.window[0]
    draws = sampling.gaussian_outputs(case.kernel, f, DRAWS, seed=case.seed)
    # <v, u> is the mean of the weighed values' products, so those have covariance size · κ.
    values = case.weighed(draws).reshape(DRAWS, -1)
    return gaussian_statistics(whiten(values, case.grid.size * stated.matrix(f, f).numpy()))


@check("def-3.2", "support", "statistical", over=STRUCTURES, false_alarm_rate=FALSE_ALARM)
def test_outputs_are_gaussian(evidence, family):
    """The sampled outputs are Gaussian, with mean zero and Cov(u_i, u_j) = κ(f_i, f_j)"""
    case = Case(family, shape=(3, 2), pairs=3, width=2, seed=evidence.options.seed)
    tail_bounds.accept(evidence, outputs_against(case, case.kernel), case)


@check(
    "def-3.2",
    "support",
    "statistical",
    over={space: space for space in SPACES[1:]},
    false_alarm_rate=FALSE_ALARM,
)
def test_outputs_on_other_spaces(evidence, space):
    """Off the torus, the outputs have that law too, for a sum and for a modulated kernel"""
    small = {"shape": (3,), "pairs": 2, "width": 2, "space": space, "seed": evidence.options.seed}
    cases = Case("sum", input_shape=(4,), input_space=POINTS, **small), Case("modulated", **small)
    statistics = [value for case in cases for value in outputs_against(case, case.kernel)]
    tail_bounds.accept(evidence, statistics, cases)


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
