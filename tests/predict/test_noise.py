"""Noisy outputs: the ridge, the recommended depth and the radius."""

import numpy as np
import pytest
from numpy.linalg import norm
from sklearn.kernel_ridge import KernelRidge

from ictheory.predict import predict, predict_last_frame
from ictheory.predict._radius import Calibration, radii

from .data import pairs, trajectories

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

N = 200
F, CLEAN = pairs(N + 1000, (8,))
NOISY = CLEAN + 0.3 * CLEAN.std() * np.random.default_rng(1).standard_normal(CLEAN.shape)


def study(u=NOISY, truth=NOISY, kx="rbf", **settings):
    return predict(F[:N], u[:N], F[N:], truth=truth[N:], kx=kx, **settings)


def kernel_ridge(ridge, sigma):
    model = KernelRidge(ridge, kernel="rbf", gamma=1 / (2 * 8 * sigma**2))
    return model.fit(F[:N], NOISY[:N]).predict(F[N:])


@pytest.fixture(scope="module")
def smoothed():
    return study(truth=CLEAN)


def test_the_ridge_is_scikit_learns_alpha(smoothed):
    expected = kernel_ridge(smoothed.results["ridge"], smoothed.results["sigma"])
    np.testing.assert_allclose(smoothed.fields, expected, atol=1e-10)


def test_the_chosen_ridge_beats_the_interpolant_and_both_warn(smoothed):
    exact = study(truth=CLEAN, kx="laplacian", ridge=0).results
    chosen, sigma = smoothed.results["errors"]["blup"], smoothed.results["sigma"]
    others = [kernel_ridge(ridge, sigma) for ridge in np.logspace(-3, 1, 13)]
    best = min(np.mean(norm(u - CLEAN[N:], axis=1) / norm(CLEAN[N:], axis=1)) for u in others)
    assert chosen < 1.05 * best < exact["errors"]["blup"]
    assert "look noisy" in smoothed.results["warnings"][0]
    assert "Leave out --ridge" in exact["warnings"][0]


@pytest.mark.parametrize("layers", [None, 30])
def test_a_shift_of_the_outputs_only_shifts_the_prediction(layers):
    u, clean, shift = NOISY[:60] - NOISY[:60].mean(0), CLEAN[N : N + 50], 300 + np.arange(8)
    plain, shifted = (
        predict(F[:60], u + c, F[N : N + 50], truth=clean + c, kx="rbf", layers=layers)
        for c in (0, shift)
    )
    np.testing.assert_allclose(shifted.fields - shift, plain.fields, atol=1e-9)
    np.testing.assert_allclose(shifted.radius, plain.radius, rtol=1e-8)
    assert (plain.results["centred"], shifted.results["centred"]) == (False, True)
    assert "look noisy" in shifted.results["warnings"][0]
    relative = norm(shifted.fields - clean - shift, axis=1) / norm(clean + shift, axis=1)
    assert shifted.results["errors"]["prediction"] == pytest.approx(relative.mean())
    assert shifted.results["theorem"] == "verified"


def test_a_linear_map_with_a_large_mean_is_still_learned_exactly():
    f = 300 + np.random.default_rng(0).standard_normal((40, 12))
    assert predict(f, np.roll(f, 3, 1), kx="linear").results["errors"]["prediction"] < 1e-9


def test_the_manuals_example_is_not_noisy_and_has_one_recommended_depth():
    x = np.random.default_rng(0).standard_normal((100, 3, 1))
    f = (x * np.sin(2 * np.pi * np.arange(1, 4)[:, None] * np.arange(32) / 32)).sum(1)
    blup, layers = (
        predict(f[:90], np.tanh(f[:90]), f[90:], kx="rbf", layers=m).results for m in (None, 250)
    )
    assert blup["ridge"] > 0
    assert blup["warnings"] == layers["warnings"] == []
    assert blup["recommended_depth"] == layers["recommended_depth"]


def test_the_recommended_depth_is_near_the_best(smoothed):
    curves, depth = smoothed.results["by_depth"], smoothed.results["recommended_depth"]
    error = curves["error"][curves["depth"].index(depth)]
    assert error < 1.1 * min(curves["error"]) < 0.5 * curves["error"][-1]


@pytest.mark.parametrize(
    ("u", "settings"),
    [(NOISY, {}), (CLEAN, {}), (NOISY, {"coverage": 0.5}), (NOISY, {"layers": 2})],
)
def test_the_radius_covers_its_share(u, settings):
    prediction, nominal = study(u, u, **settings), settings.get("coverage", 0.9)
    errors = np.sqrt(np.mean((prediction.fields - u[N:]) ** 2, 1))
    assert prediction.results["covered"] == np.mean(errors <= prediction.radius)
    # Three standard deviations, from the context's draw and the queries'.
    spread = 3 * np.sqrt(nominal * (1 - nominal) * (1 / N + 1 / len(errors)))
    assert prediction.results["covered"] == pytest.approx(nominal, abs=spread)
    if u is CLEAN:
        assert np.corrcoef(np.log(errors), np.log(prediction.radius))[0, 1] > 0.5


def test_a_query_that_repeats_an_input_still_has_the_noise_in_its_radius():
    radius = predict(F[:N], NOISY[:N], F[:20], kx="rbf").radius
    assert radius.min() > 0.3 * CLEAN.std()


def test_the_radius_is_the_conformal_quantile():
    def radius(count, coverage):
        calibration = Calibration(np.arange(count, 0, -1.0), np.ones((count, 2)))
        return radii(calibration, np.ones((1, 2)), coverage)[0]

    assert [radius(n, 0.9) for n in (0, 8, 9, 19, 20, 99)] == [np.inf, np.inf, 9, 18, 19, 90]
    assert radius(24, 0.28) == 7  # 25 × 0.28 rounds to just above 7.


def test_a_trajectorys_radius_is_the_error_of_forecasting_known_frames():
    z, fixed = trajectories(1, 6), {"kx": "laplacian", "sigma": 1.0, "ridge": 0}
    earlier = [predict_last_frame(z[:, :end], **fixed).fields - z[:, end - 1] for end in (4, 5)]
    radius = predict_last_frame(z, coverage=0.6, **fixed).radius
    assert radius == pytest.approx(max(np.sqrt(np.mean(miss**2)) for miss in earlier))
