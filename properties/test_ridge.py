"""Beyond Prop 3.3: the BLUP of noisy outputs, and what it has to do with stopping early."""

import math

import numpy as np
from hypothesis import strategies as st

from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.tolerance import rounding
from ictheory.theory.descent import limit_bound

from .cases import Case
from .drawing import unlike_windows

STRUCTURES = st.sampled_from(["linear", "RBF", "sum", "modulated"])
WINDOWS = STRUCTURES.flatmap(lambda family: unlike_windows(family, precision="float64"))


def sensitivity(case, ridge):
    """The condition of K̂ + ridge, with the queries counted in. K̂ itself may be singular."""
    return 1 + case.joint / ridge


@check("ridge", "support", "numerical", cases=st.tuples(WINDOWS, st.floats(-4, 1)))
def test_ridge_against_the_dense_solve(evidence, drawn):
    """With a ridge, the BLUP and its variance are those of a dense solve"""
    case, exponent = drawn
    (f, u, query), kernel, ridge = case.window, case.kernel, 10**exponent * case.spectrum[-1]
    gram, cross, prior = (kernel.matrix(*p).numpy() for p in ((f, f), (query, f), (query, query)))
    weights = np.linalg.solve(gram + ridge * np.eye(len(gram)), cross.T).T
    condition = sensitivity(case, ridge)
    found = reference.blup(kernel, f, u, query, ridge=ridge)
    expected = case.unweighed(weights @ case.weighed(u).ravel())
    case.agree(evidence, found, expected, limit_bound(condition, case.norm(u)))
    traces = (prior - weights @ cross.T).diagonal().reshape(len(query), -1).sum(1)
    variance = reference.posterior_variance(kernel, f, query, ridge=ridge)
    evidence.agree(variance, traces, rounding(condition * prior.trace()))


def stopped_at_random(case, chance, device):
    """The mean prediction if descent stops before each layer by this chance, and its rounding.

    Σ_m p (1 - p)^m (I - δK̂)^m = ridge (K̂ + ridge)⁻¹, where ridge = p / (δ (1 - p)).
    """
    steps = case.steps[:1].repeat(math.ceil(math.log(rounding(1)) / math.log(1 - chance)))
    slots = case.model(steps).slots(*case.on(device)).cpu().numpy()
    mean = -np.tensordot(chance * (1 - chance) ** np.arange(len(slots)), slots, 1)
    ridge = chance / (steps[0] * (1 - chance))
    bound = limit_bound(sensitivity(case, ridge), case.norm(case.window[1]))
    return mean, ridge, bound + case.bound(steps[: math.ceil(1 / chance)])


@check("ridge", "support", "numerical", cases=st.tuples(WINDOWS, st.floats(0.25, 0.8)), effort=0.6)
def test_ridge_is_random_early_stopping(evidence, drawn):
    """A ridge averages the layers, over a geometric depth of mean 1/(δ ridge)"""
    case, chance = drawn
    mean, ridge, bound = stopped_at_random(case, chance, evidence.device)
    case.agree(evidence, mean, reference.blup(case.kernel, *case.window, ridge=ridge), bound)


@check("ridge", "control", "numerical")
def test_another_ridge(evidence):
    """A ridge that is 1% larger is told apart from that average"""
    case = Case(seed=evidence.options.seed)
    mean, ridge, bound = stopped_at_random(case, 0.5, evidence.device)
    other = reference.blup(case.kernel, *case.window, ridge=1.01 * ridge)
    evidence.differ(mean, other, bound, case=case)


@check("ridge", "support", "numerical", cases=st.tuples(WINDOWS, st.integers(1, 40)), effort=0.4)
def test_early_stopping_is_near_a_ridge(evidence, drawn):
    """m layers fit the context within (0.204 + 1/(e m)) ‖Û‖ of the ridge 1/(δm)

    For t = mδλ and δλ ≤ 1, the residuals are (1 - t/m)^m and 1/(1 + t). The first is within
    1/(e m) of exp(-t), and the second within 0.204.
    """
    case, depth = drawn
    (f, u, _), steps = case.on(evidence.device), case.steps[:1].repeat(depth) / 2
    fitted = reference.blup(case.kernel, f, u, f, ridge=1 / steps.sum())
    limit = (0.204 + 1 / (math.e * depth)) * case.norm(u)
    found = case.model(steps)(f, u, f).cpu().numpy()
    evidence.at_most(case.norm(found - fitted), limit, case.bound(steps))
