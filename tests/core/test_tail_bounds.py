"""The statistics of the sampling checks keep their tail bound, and see what they should."""

import math

import numpy as np
import pytest

from ictheory.harness.evidence import Evidence, Mismatch
from properties import tail_bounds
from properties.test_sec_5_1 import product_law


def test_the_tail_bound_holds_for_true_draws():
    draws = np.random.default_rng(0).normal(size=(2000, 50, 2))
    statistics = np.array([tail_bounds.gaussian_statistics(white) for white in draws])
    for t in (1, 2, 3):
        assert ((statistics > t).mean(0) < 2 * math.exp(-t)).all()
    assert (statistics > 1).mean(0).min() > 0.1, "the bound is not slack"


FAULTS = {
    "a variance 8% too large": lambda z: z * [1, 1.04, 1],
    "a correlation of 0.08": lambda z: z + 0.08 * z[:, [0, 0, 2]] * [0, 1, 0],
    "a mean of 0.05": lambda z: z + np.array([0.05, 0, 0]),
    "signs, which have the right covariance": np.sign,
    "NaN": lambda z: z * [1, math.nan, 1],
}


@pytest.mark.parametrize("fault", FAULTS.values(), ids=FAULTS)
def test_a_wrong_law_does_not_pass(fault):
    white = np.random.default_rng(0).normal(size=(tail_bounds.DRAWS, 3))
    tail_bounds.accept(Evidence(), tail_bounds.gaussian_statistics(white), None)
    with pytest.raises(Mismatch):
        tail_bounds.accept(Evidence(), tail_bounds.gaussian_statistics(fault(white)), None)


def test_the_law_of_a_product_is_told_from_a_gaussian():
    a, b = np.random.default_rng(0).normal(size=(2, tail_bounds.DRAWS))
    tail_bounds.accept(Evidence(), [tail_bounds.kolmogorov_statistic(a * b, product_law)], None)
    with pytest.raises(Mismatch):
        tail_bounds.accept(Evidence(), [tail_bounds.kolmogorov_statistic(a, product_law)], None)
