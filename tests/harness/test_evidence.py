"""A comparison is faithful to its values, or it is refused."""

import contextlib
import math
import sys
from decimal import Decimal
from fractions import Fraction

import hypothesis
import numpy as np
import pandas as pd
import pytest
import scipy.sparse
import sympy as sp
import torch
import xarray as xr
from hypothesis import strategies as st

from ictheory.harness.checks import Check
from ictheory.harness.options import Options
from ictheory.harness.tolerance import distance, rounding

from .test_checks import EPS, run

BIG = 2**60
X = sp.Symbol("x")
UNEQUAL = {
    "complex": ([1 + 5j], [1 - 5j]),
    "NumPy complex": (np.array([1 + 5j], np.complex64), np.array([1.0])),
    "torch conjugate": (torch.tensor([1 + 5j]).conj(), torch.tensor([1 + 5j])),
    "SymPy complex": (sp.Matrix([1 + sp.I]), sp.Matrix([1 - sp.I])),
    "int": (BIG + 1, BIG),
    "int and float": (BIG + 1, float(BIG)),
    "int beside a float": ([BIG + 1, 0.5], [BIG, 0.5]),
    "int beside a complex": ([BIG + 1, 1j], [BIG, 1j]),
    "int beyond float64": (10**400 + 1, 10**400),
    "int64": (np.array([BIG + 1]), np.array([BIG])),
    "int64 that would wrap": (np.array([-(2**63)]), np.array([2**63], np.uint64)),
    "torch int64": (torch.tensor([BIG + 1]), torch.tensor([BIG])),
    "Fraction": (Fraction(1, 3), 1 / 3),
    "Fraction below float64": (1 + Fraction(1, 10**400), 1),
    "Decimal": (Decimal("0.1"), 0.1),
    "Rational": (sp.Rational(1, 3), 1 / 3),
    "irrational": (sp.sqrt(2), math.sqrt(2)),
    "long Float": (sp.Float("1.00000000000000000000001", 30), 1),
    "longdouble": (1 + np.finfo(np.longdouble).eps, 1.0),
    "mixed columns": (pd.DataFrame({"n": [BIG + 1], "x": [0.5]}), [[BIG, 0.5]]),
    "xarray": (xr.DataArray([BIG + 1]), xr.DataArray([BIG])),
}


@pytest.mark.parametrize(("a", "b"), UNEQUAL.values(), ids=UNEQUAL)
def test_nothing_is_cast_away(a, b):
    assert run(lambda e: e.agree(a, b, 0)).outcome == "failed"
    assert run(lambda e: e.agree(a, a, 0)).outcome == "passed"
    assert run(lambda e: e.reject(distance(a, b), 0), "control").outcome == "passed"
    assert run(lambda e: e.differ(b, b, 0), "control").outcome == "failed"


@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        (lambda e: e.agree(sp.sqrt(2), math.sqrt(2), EPS), "passed"),
        (lambda e: e.agree(sp.sin(1) ** 2 + sp.cos(1) ** 2, 1, 0), "passed"),
        (lambda e: e.agree(np.ma.array([1.0]), [True], Fraction(1, 10**9)), "passed"),
        (lambda e: e.agree([torch.ones(2, requires_grad=True)], [[1, 1]], 0), "passed"),
        (lambda e: e.agree([BIG, math.nan], [BIG, math.nan], 0), "failed"),
        (lambda e: e.agree(sp.oo, sp.oo, 0), "failed"),
        (lambda e: e.agree(sp.oo, 1, EPS), "failed"),
        (lambda e: e.agree([], 1.0, EPS), "inconclusive"),
        (lambda e: e.agree([], [], EPS, size=1), "inconclusive"),
        (lambda e: e.at_most(BIG + 1, BIG, 0), "failed"),
        (lambda e: e.at_most(BIG, BIG + 1, 0), "passed"),
        (lambda e: e.at_most(1, 1 - Fraction(1, 10**400), 0), "failed"),
        (lambda e: e.at_most(1, 1 + Fraction(1, 10**400), 0), "passed"),
        (lambda e: e.at_most(torch.ones(1, 1), np.array([2 + 0j]), 0), "passed"),
        (lambda e: e.accept(Fraction(1, 10**400), 0, size=1), "failed"),
    ],
)
def test_the_outcome_is_that_of_the_exact_values(body, outcome):
    assert run(body).outcome == outcome


SQUARE = xr.DataArray(np.eye(2), dims=("a", "b"))
REFUSED = [
    (lambda e: e.agree("1", 1, EPS), "type str"),
    (lambda e: e.agree(np.array(["1"], object), [1], EPS), "type str"),
    (lambda e: e.agree([1, None], [1, 1], EPS), "None"),
    (lambda e: e.agree(X, X, EPS), "SymPy expression x"),
    (lambda e: e.agree(np.timedelta64(1, "s"), 1, EPS), "timedelta"),
    (lambda e: e.agree(scipy.sparse.eye(2), 1, EPS), "dense"),
    (lambda e: e.agree([np.ma.array([1], mask=True)], [[1]], EPS), "masked"),
    (lambda e: e.agree([[1], [1, 1]], 1, EPS), "differ in shape"),
    (lambda e: e.agree([1, 1], [1], EPS), "shapes"),
    (lambda e: e.agree(pd.Series([1, 2]), pd.Series([1, 2], [1, 0]), EPS), "labels"),
    (lambda e: e.agree(SQUARE, SQUARE.T, EPS), "labels"),
    (lambda e: e.agree(1, 1, "0"), "type str"),
    (lambda e: e.agree(1, 1, np.zeros(2)), "`bound` must be one number"),
    (lambda e: e.agree(1, 1, 0, size=np.complex128(1 + 1j)), "`size` must be real"),
    (lambda e: e.at_most(np.complex128(5j), 1, EPS), "`value` must be real"),
    (lambda e: e.at_most(0, np.ones(2), EPS), "`limit` must be one number"),
    (lambda e: e.accept(np.complex128(5j), EPS, size=1), "`error` must be real"),
    (lambda e: e.reject(torch.ones(2), EPS), "`error` must be one number"),
    (lambda e: e.mean_agrees(1.0, 1), "not their mean"),
    (lambda e: e.mean_agrees(np.ones((100, 2)), np.ones(100)), "shapes"),
]
NO_TRUTH = [(n < 0 for n in range(3)), [False], None, 1, 0.0, "no", X > 0, sp.S.One, np.all]
NO_TRUTH += [np.ones(2, bool), np.ones(0, bool), torch.ones(1), np.ma.array(True, mask=True)]
REFUSED += [(lambda e, s=s: e.holds(s), "one truth value") for s in NO_TRUTH]
REFUSED += [(lambda e, s=s: e.fails(s), "one truth value") for s in NO_TRUTH]


@pytest.mark.parametrize(("body", "cause"), REFUSED)
def test_a_refusal_is_one_message_and_cannot_be_swallowed(body, cause):
    def swallow(evidence):
        evidence.holds(True)
        with contextlib.suppress(Exception):
            body(evidence)

    for result in (run(body), run(swallow)):
        assert (result.outcome, len(result.message.splitlines())) == ("error", 1)
        assert cause in result.message


@pytest.mark.parametrize("kind", [bool, np.bool_, np.atleast_2d, torch.tensor, sp.sympify])
def test_a_truth_value_of_any_library_is_taken(kind):
    assert run(lambda e: e.holds(kind(True))).outcome == "passed"
    assert run(lambda e: e.holds(kind(False))).outcome == "failed"
    assert run(lambda e: e.fails(kind(False)), "control").outcome == "passed"


def test_a_complex_scale_is_refused():
    with pytest.raises(ValueError, match="must be real"):
        rounding(np.complex128(1j))


Z = np.random.default_rng(0).standard_normal(65_536)


@pytest.mark.parametrize(
    ("draws", "expected", "outcome"),
    [
        (Z**2, 1, "passed"),
        (Z**2, 1.05, "failed"),
        (Z, 0, "passed"),
        (Z - Z.mean() + 4.9 * Z.std() / 256, 0, "passed"),
        (Z - Z.mean() + 5.1 * Z.std() / 256, 0, "failed"),
        (Z > 0, Fraction(1, 2), "passed"),
        (Z + 1j, -1j, "failed"),
        (1e-200 * Z**2, 1e-200, "passed"),
        (1e200 * Z**2, 2e200, "failed"),
        (np.stack([Z, Z**2, 0 * Z], 1), [0, 1, 0], "passed"),
        (np.stack([Z, 1e-6 * Z**2], 1), [0, 2e-6], "failed"),
        (np.append(Z, math.nan), 0, "failed"),
        (np.append(Z, math.inf), 0, "failed"),
        (1 + 1000 * Z, 2, "inconclusive"),
        (Z[:100], 0, "inconclusive"),
        (1 + Z**-2, 0, "inconclusive"),
        (np.exp(5 * Z), 0, "inconclusive"),
    ],
)
def test_a_sample_mean(draws, expected, outcome):
    assert run(lambda e: e.mean_agrees(draws, expected)).outcome == outcome


def test_a_check_may_steer_hypothesis():
    result = run(lambda e, x: e.holds(hypothesis.target(x) >= 0), cases=st.integers(0, 99))
    assert result.outcome == "passed"


def test_a_check_runs_if_hypothesis_moves_its_internals(monkeypatch):
    monkeypatch.setitem(sys.modules, "hypothesis.internal.constants_ast", None)
    assert run(lambda e, x: e.holds(x >= 0), cases=st.integers(0, 9)).outcome == "passed"


def observed(body, role="support", method="exact"):
    return Check("a", role, method, "name", body).run(Options())


def test_a_check_that_allows_an_error_is_not_recorded_as_exact():
    assert observed(lambda e: e.agree(3, 3, 0)).method == "exact"
    assert observed(lambda e: e.agree(1.0, 1.00001, 1e-6)).method == "numerical"


def test_rounding_alone_is_no_counterexample():
    assert observed(lambda e: e.differ(0.1 + 0.2, 0.3, 0), "counterexample").outcome == "failed"
    assert observed(lambda e: e.differ(2**60 + 1, 2**60, 0), "counterexample").outcome == "passed"


def test_a_large_mean_does_not_vouch_for_one_that_is_not_resolved():
    draws = np.random.default_rng(0).normal([1e4, 1], [1, 1000], (65536, 2))
    assert observed(lambda e: e.mean_agrees(draws, [1e4, 5])).outcome == "inconclusive"
