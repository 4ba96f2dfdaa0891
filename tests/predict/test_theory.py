"""The choices and the numbers, each against a computation of its own."""

import numpy as np
import pytest
import torch

import ictheory as ict
from ictheory.predict import predict, predict_last_frame
from ictheory.predict._depth import DEPTHS
from ictheory.predict._select import leave_one_out

from .data import pairs, smooth, trajectories

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

(F, U), (Q, TRUTH) = pairs(16), pairs(4, seed=1)
KX = {"laplacian": ict.kx.Laplacian, "gradient-rbf": ict.kx.GradientRBF, "energy": ict.kx.Energy}
CHOICES = ("kx", "sigma", "step", "depth_needed", "candidates", "gram")


def kernel_of(choice, shape=(8, 6)):
    kx = KX[choice["kx"]](choice["sigma"]) if choice["sigma"] else ict.kx.Linear()
    return ict.SeparableKernel(ict.Torus(*shape), kx, ict.ky.Gaussian())


def error(fields, truth):
    return np.mean(
        [np.linalg.norm(a - b) / np.linalg.norm(b) for a, b in zip(fields, truth, strict=True)]
    )


def transformer(results, layers):
    steps = [results["step"]] * layers
    model = ict.ContinuumTransformer.gradient_descent(kernel_of(results), steps)
    return model(*map(torch.tensor, (F, U, Q))).numpy()


def test_the_choice_is_the_least_error_of_leaving_each_pair_out():
    results = predict(F, U, Q).results
    candidates = results["candidates"]
    assert results["leave_one_out_error"] == min(c["error"] for c in candidates)
    assert (results["kx"], results["sigma"]) == (candidates[0]["kx"], candidates[0]["sigma"])
    compared = set()
    for candidate in candidates:
        kernel = kernel_of(candidate)
        if np.linalg.cond(kernel.weights(torch.tensor(F), torch.tensor(F))) < 1e6:
            rest = [(np.delete(F, i, 0), np.delete(U, i, 0), F[i : i + 1]) for i in range(16)]
            guesses = [ict.reference.blup(kernel, *window)[0] for window in rest]
            assert candidate["error"] == pytest.approx(error(guesses, U), rel=1e-8)
            compared.add(candidate["kx"])
    assert compared == {*KX, "linear"}


def test_leave_one_out_of_a_singular_gram_is_that_of_the_minimum_norm_answer():
    x, y = np.random.default_rng(0).standard_normal((2, 9, 4))
    x[1:, 0] = x[5] = 0  # Row 0 lies outside the span of the others, and row 5 is zero.
    fits = [np.linalg.lstsq(np.delete(x, i, 0), np.delete(y, i, 0))[0] for i in range(9)]
    expected = [y[i] - x[i] @ fit for i, fit in enumerate(fits)]
    np.testing.assert_allclose(leave_one_out(x @ x.T, y), expected, atol=1e-10)


def test_a_linear_map_gets_the_linear_kernel_and_is_learned_exactly():
    f = np.random.default_rng(0).standard_normal((40, 12))
    results = predict(f, np.roll(f, 3, 1)).results
    assert (results["kx"], results["gram"]["kx_rank"]) == ("linear", 12)
    assert results["errors"]["prediction"] < 1e-12


def test_fields_scores_step_and_gram():
    prediction = predict(F, U, Q, truth=TRUTH, kx="laplacian", sigma=0.7)
    results, kernel = prediction.results, kernel_of({"kx": "laplacian", "sigma": 0.7})
    blup = ict.reference.blup(kernel, F, U, Q)
    np.testing.assert_array_equal(prediction.fields, blup)
    own, mean = error(blup, TRUTH), error([U.mean(0)] * 4, TRUTH)
    assert results["errors"] == pytest.approx(
        {"prediction": own, "blup": own, "zero": 1, "mean": mean}
    )
    values = ict.reference.spectrum(kernel, F, method="dense")
    assert results["step"] == pytest.approx(1 / values[-1])
    assert results["gram"]["rank"] == len(values)
    assert results["gram"]["condition"] == pytest.approx(values[-1] / values[0])


def test_depths_are_those_of_the_real_transformer():
    prediction = predict(F, U, Q, truth=TRUTH, layers=7, tolerance=0.05)
    results = prediction.results
    np.testing.assert_allclose(prediction.fields, transformer(results, 7), atol=1e-14)
    assert results["by_depth"]["error"][DEPTHS.index(7)] == pytest.approx(
        error(prediction.fields, TRUTH)
    )
    blup, needed = predict(F, U, Q).fields, results["depth_needed"]
    before = DEPTHS[DEPTHS.index(needed) - 1]
    assert (
        error(transformer(results, needed), blup)
        <= 0.05
        < error(transformer(results, before), blup)
    )


def test_true_outputs_influence_nothing():
    first, *others = (predict(F, U, Q, truth=truth) for truth in (None, TRUTH, -9 * TRUTH, 0 * Q))
    for other in others:
        np.testing.assert_array_equal(other.fields, first.fields)
        assert all(other.results[key] == first.results[key] for key in CHOICES)


def test_held_out_outputs_influence_nothing():
    first, changed = predict(F, U, seed=3), U.copy()
    changed[first.results["held_out"]] = 5
    np.testing.assert_array_equal(predict(F, changed, seed=3).fields, first.fields)
    assert predict(F, U, seed=4).results["held_out"] != first.results["held_out"]


def test_each_trajectory_is_its_own_window_and_its_last_frame_is_hidden():
    z = trajectories()
    prediction = predict_last_frame(z)
    kernel, errors = kernel_of(prediction.results, (12,)), prediction.results["errors"]
    blups = [ict.reference.blup(kernel, one[:7], one[1:8], one[7:8])[0] for one in z]
    np.testing.assert_array_equal(prediction.fields, blups)
    assert errors["persistence"] == pytest.approx(error(z[:, 7], z[:, 8]))
    assert errors["prediction"] < errors["persistence"]
    z[:, -1] = 0
    np.testing.assert_array_equal(predict_last_frame(z).fields, prediction.fields)


@pytest.mark.parametrize("kx", [None, "linear", *KX])
@pytest.mark.parametrize(("a", "b"), [(1e-20, 1e20), (1e20, 1e-20), (1e-49, 1e-49), (1e49, 1e49)])
def test_the_scale_of_the_data_does_not_matter(kx, a, b):
    plain, scaled = (predict(s * F, t * U, s * Q, kx=kx, layers=20) for s, t in ((1, 1), (a, b)))
    assert error(scaled.fields / b, plain.fields) < 1e-10
    assert scaled.results["theorem"] == "verified"


def test_repeated_inputs_count_once_with_their_outputs_averaged():
    once = predict(F, U, Q)
    twice = predict(np.concatenate([F, F]), np.concatenate([U + 1, U - 1]), Q)
    assert twice.results["leave_one_out_error"] == pytest.approx(
        once.results["leave_one_out_error"]
    )
    assert twice.results["gram"]["kx_rank"] == 16
    assert error(twice.fields, once.fields) < 1e-9


@pytest.mark.parametrize("value", [0, 300])
def test_equal_inputs_predict_the_mean(value):
    prediction = predict(0 * F + value, U, 0 * Q + value)
    assert error(prediction.fields, [U.mean(0)] * 4) < 1e-12
    assert prediction.results["theorem"] == "verified"


def test_zero_fields_are_left_out_of_the_relative_error():
    f, u = (np.concatenate([z, 0 * z[:1]]) for z in (F, U))
    prediction = predict(f, u, Q, truth=np.concatenate([TRUTH[:3], 0 * TRUTH[:1]]))
    score = prediction.results["errors"]["prediction"]
    assert score == pytest.approx(error(prediction.fields[:3], TRUTH[:3]))


@pytest.mark.parametrize("layers", [1, 2, 3000])
@pytest.mark.parametrize(("n", "shape"), [(1, (9,)), (30, (5, 4, 6)), (200, (33,))])
def test_the_theorem_holds(layers, n, shape):
    prediction = predict(*pairs(n, shape), smooth(2, shape, 1), layers=layers, ky="laplace")
    assert prediction.results["theorem"] == "verified"


def test_a_large_context_is_sampled_for_the_choice_alone(monkeypatch):
    monkeypatch.setattr("ictheory.predict._select.MAX_PAIRS", 10)
    prediction = predict(F, U, F)
    assert error(prediction.fields, U) < 1e-8


@pytest.mark.filterwarnings("error")
def test_each_warning_has_its_cause():
    assert predict(F, U, Q, truth=TRUTH).results["warnings"] == []
    with pytest.warns(UserWarning, match="nearly the identity"):
        assert predict(F, U, Q, kx="laplacian", sigma=1e-5).results["theorem"] == "verified"
    with pytest.warns(UserWarning, match="4 of the 8 queries lie so far"):
        predict(F, U, np.concatenate([Q, 1e4 * Q]), kx="laplacian")
    with pytest.warns(UserWarning, match="The inputs look non-periodic"):
        predict(F + np.arange(6), U, Q + np.arange(6))
    with pytest.warns(UserWarning, match="The outputs look non-periodic"):  # A bend, with no jump.
        predict(F, U + 9 * np.sin(np.pi * np.arange(8) / 8)[:, None], Q)
    with pytest.warns(UserWarning, match="worse than the mean baseline. It needs more layers"):
        predict(F, U + 9 * F[0], Q, truth=TRUTH + 9 * F[0], layers=1, ky_sigma=1)
