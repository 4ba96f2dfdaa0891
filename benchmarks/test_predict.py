"""`predict` beside scikit-learn's grid search, and its memory as the queries grow."""

import numpy as np
import pytest
from scipy.spatial.distance import pdist
from sklearn.kernel_ridge import KernelRidge
from sklearn.model_selection import GridSearchCV

from ictheory.predict import predict
from ictheory.predict._select import RIDGES, WIDTHS

pytestmark = [
    pytest.mark.cpu_only,
    pytest.mark.filterwarnings("ignore::UserWarning", "ignore::RuntimeWarning"),
]

NOISE = 0.3


def noisy_pairs(count, side):
    """Smooth inputs of four degrees of freedom, their outputs with noise, and without."""
    random, angles = np.random.default_rng(0), 2 * np.pi * np.indices((side, side)) / side
    waves = np.concatenate([np.sin(angles), np.cos(angles)])
    f = np.tensordot(random.standard_normal((count, 4)), waves, 1)
    clean = np.tanh(f / 2)
    return f, clean + NOISE * clean.std() * random.standard_normal(f.shape), clean


def error(fields, truth):
    return np.linalg.norm(fields.ravel() - truth.ravel()) / np.linalg.norm(truth)


@pytest.fixture
def noisy(benchmark):
    """The context, the queries and their clean outputs. An untimed run takes a small problem."""
    n, side = (60, 4) if benchmark.disabled else (150, 48)
    f, u, clean = noisy_pairs(n + 100, side)
    return f[:n], u[:n], f[n:], clean[n:]


def test_predict(measure, noisy):
    """predict on 150 pairs of 48 × 48, with its choice of kernel, depths, radii and check"""
    f, u, query, clean = noisy
    prediction = measure(lambda: predict(f, u, query))
    assert prediction.results["theorem"] == "verified"
    assert error(prediction.fields, clean) < NOISE


@pytest.mark.for_targets
def test_predict_by_scikit_learn(measure, noisy, benchmark):
    """scikit-learn's grid search over one kernel, on the same data"""
    f, u, query, clean = (stack.reshape(len(stack), -1) for stack in noisy)
    # The largest eigenvalue, of which RIDGES are multiples, is at most the number of pairs.
    grid = {
        "gamma": 1 / (2 * (np.median(pdist(f)) * np.array(WIDTHS)) ** 2),
        "alpha": len(f) * np.array(RIDGES),
    }
    if benchmark.disabled:
        grid = {name: values[::3] for name, values in grid.items()}
    search = GridSearchCV(KernelRidge(kernel="rbf"), grid, scoring="neg_mean_squared_error", cv=5)
    assert error(measure(lambda: search.fit(f, u).predict(query)), clean) < NOISE


@pytest.mark.parametrize("how", ["the BLUP", "10 layers"], ids=["blup", "layers"])
@pytest.mark.parametrize("queries", [200, pytest.param(2000, marks=pytest.mark.for_targets)])
def test_predict_queries(measure, benchmark, queries, how):
    """predict on 100 pairs of 32 × 32 and {queries:,} queries, by {how}"""
    layers = None if how == "the BLUP" else 10
    count, side = (queries // 8, 4) if benchmark.disabled else (queries, 32)
    f, u, clean = noisy_pairs(100 + count, side)
    window = f[:100], u[:100], f[100:]
    prediction = measure(lambda: predict(*window, truth=u[100:], kx="rbf", layers=layers))
    benchmark.extra_info["queries_mb"] = f[100:].nbytes / 1e6
    assert prediction.results["theorem"] == "verified"
    assert error(prediction.fields, clean[100:]) < (1 if layers else NOISE)
