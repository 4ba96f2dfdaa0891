"""The choices and the numbers, each against a computation of its own."""

import numpy as np
import pytest
import torch
from scipy.spatial.distance import cdist

import ictheory as ict
from ictheory.predict import predict, predict_last_frame
from ictheory.predict._context import PairTables, RidgeFit
from ictheory.predict._depth import DEPTHS

from .data import pairs, smooth, trajectories

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

(F, U), (Q, TRUTH) = pairs(16), pairs(4, seed=1)
CHOICES = (
    "kx",
    "sigma",
    "ridge",
    "step",
    "depth_needed",
    "recommended_depth",
    "candidates",
    "gram",
)


def flat(grid):
    return torch.ones(grid.shape)


def kernel_of(choice, shape=(8, 6), ky=None):
    kx = ict.kx.BY_NAME[choice["kx"]](choice["sigma"]) if choice["sigma"] else ict.kx.Linear()
    return ict.SeparableKernel(ict.Torus(*shape), kx, ky or ict.ky.Gaussian())


def error(fields, truth):
    return np.mean(
        [np.linalg.norm(a - b) / np.linalg.norm(b) for a, b in zip(fields, truth, strict=True)]
    )


def transformer(results, layers):
    steps = [results["step"]] * layers
    model = ict.ContinuumTransformer.gradient_descent(kernel_of(results), steps)
    return model(*map(torch.tensor, (F, U, Q))).numpy()


@pytest.mark.parametrize("noise", [0, 1])
def test_the_choice_is_the_least_error_of_leaving_each_pair_out(noise):
    u = U + noise * U.std() * np.random.default_rng(0).standard_normal(U.shape)
    results = predict(F, u, Q).results
    candidates = results["candidates"]
    assert results["leave_one_out_error"] == min(c["error"] for c in candidates)
    assert all(results[key] == candidates[0][key] for key in ("kx", "sigma", "ridge"))
    assert all(c["error"] < 0.99 * c["interpolant_error"] for c in candidates if c["ridge"])
    compared = set()
    for candidate in candidates:
        kernel, ridge = kernel_of(candidate, ky=flat), candidate["ridge"]
        gram = kernel.weights(torch.tensor(F), torch.tensor(F)).numpy() + ridge * np.eye(16)
        if candidate["kx"] not in compared and np.linalg.cond(gram) < 1e6:
            rest = [(np.delete(F, i, 0), np.delete(u, i, 0), F[i : i + 1]) for i in range(16)]
            guesses = [ict.reference.blup(kernel, *window, ridge=ridge)[0] for window in rest]
            assert candidate["error"] == pytest.approx(error(guesses, u), rel=1e-8)
            compared.add(candidate["kx"])
    assert compared == set(ict.kx.BY_NAME)


@pytest.mark.parametrize("name", ict.kx.BY_NAME)
def test_the_quick_tables_are_the_kernels_own_even_for_near_pairs(name):
    f, grid = 300 + np.concatenate([F, F[:3] + 1e-9 * Q[:3], F[:1]]), ict.Torus(8, 6)
    tables, kx = PairTables(grid, f, f), ict.kx.BY_NAME[name]()
    np.testing.assert_allclose(tables.of(kx), kx(grid, *[torch.tensor(f)] * 2), rtol=1e-13)
    np.testing.assert_allclose(
        tables.distance(), cdist(*[grid.flatten(torch.tensor(f))] * 2) / 48**0.5, 1e-13
    )


def test_leave_one_out_of_a_singular_gram_is_that_of_the_minimum_norm_answer():
    x, y = np.random.default_rng(0).standard_normal((2, 9, 4))
    x[1:, 0] = x[5] = 0  # Row 0 lies outside the span of the others, and row 5 is zero.
    fits = [np.linalg.lstsq(np.delete(x, i, 0), np.delete(y, i, 0))[0] for i in range(9)]
    expected = [y[i] - x[i] @ fit for i, fit in enumerate(fits)]
    np.testing.assert_allclose(
        RidgeFit(x @ x.T, np.ones(9), y).leave_one_out(0), expected, atol=1e-10
    )


def test_a_linear_map_gets_the_linear_kernel_and_is_learned_exactly():
    f = np.random.default_rng(0).standard_normal((40, 12))
    results = predict(f, np.roll(f, 3, 1)).results
    assert (results["kx"], results["gram"]["kx_rank"]) == ("linear", 12)
    assert results["errors"]["prediction"] < 1e-12


def test_fields_scores_step_and_gram():
    prediction = predict(F, U, Q, truth=TRUTH, kx="laplacian", sigma=0.7, ridge=0)
    results, kernel = prediction.results, kernel_of({"kx": "laplacian", "sigma": 0.7})
    blup = ict.reference.blup(kernel, F, U, Q)
    np.testing.assert_allclose(prediction.fields, blup, atol=1e-14)
    own, mean = error(blup, TRUTH), error([U.mean(0)] * 4, TRUTH)
    assert results["errors"] == pytest.approx(
        {"prediction": own, "blup": own, "zero": 1, "mean": mean}
    )
    values = ict.reference.spectrum(kernel, F, method="dense")
    assert results["step"] == pytest.approx(1 / values[-1])
    assert results["gram"]["rank"] == len(values)
    assert results["gram"]["condition"] == pytest.approx(values[-1] / values[0])


def test_depths_are_those_of_the_real_transformer():
    prediction = predict(F, U, Q, truth=TRUTH, layers=8, ridge=0, tolerance=0.05)
    results = prediction.results
    np.testing.assert_allclose(prediction.fields, transformer(results, 8), atol=1e-14)
    assert results["by_depth"]["error"][results["by_depth"]["depth"].index(8)] == pytest.approx(
        error(prediction.fields, TRUTH)
    )
    blup, needed = predict(F, U, Q, ridge=0).fields, results["depth_needed"]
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
        np.testing.assert_array_equal(other.radius, first.radius)
        assert all(other.results[key] == first.results[key] for key in CHOICES)


def test_held_out_outputs_influence_nothing():
    first, changed = predict(F, U, seed=3), U.copy()
    changed[first.results["held_out"]] = 5
    np.testing.assert_array_equal(predict(F, changed, seed=3).fields, first.fields)
    assert predict(F, U, seed=4).results["held_out"] != first.results["held_out"]


def test_each_trajectory_is_its_own_window_and_its_last_frame_is_hidden():
    z = trajectories()
    prediction = predict_last_frame(z, kx="laplacian", ridge=0)
    kernel, errors = kernel_of(prediction.results, (12,)), prediction.results["errors"]
    blups = [ict.reference.blup(kernel, one[:7], one[1:8], one[7:8])[0] for one in z]
    np.testing.assert_allclose(prediction.fields, blups, atol=1e-11)
    prediction = predict_last_frame(z)
    errors = prediction.results["errors"]
    assert errors["persistence"] == pytest.approx(error(z[:, 7], z[:, 8]))
    assert errors["extrapolation"] == pytest.approx(error(2 * z[:, 7] - z[:, 6], z[:, 8]))
    assert errors["prediction"] < errors["persistence"]
    z[:, -1] = 0
    np.testing.assert_array_equal(predict_last_frame(z).fields, prediction.fields)


@pytest.mark.parametrize("kx", [None, *ict.kx.BY_NAME])
def test_the_scale_of_the_data_does_not_matter(kx):
    plain = predict(F, U, Q, kx=kx, layers=20)
    for a, b in (1e-20, 1e20), (1e20, 1e-20), (1e-49, 1e-49), (1e49, 1e49):
        scaled = predict(a * F, b * U, a * Q, kx=kx, layers=20)
        assert error(scaled.fields / b, plain.fields) < 1e-10
        np.testing.assert_allclose(scaled.radius / b, plain.radius, rtol=1e-10)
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


@pytest.mark.parametrize(("n", "shape"), [(1, (9,)), (30, (5, 4, 6)), (200, (33,))])
def test_the_theorem_holds(n, shape):
    window, chosen = (*pairs(n, shape), smooth(2, shape, 1)), {}
    for layers in (1, 2, 3000):
        results = predict(*window, layers=layers, ky="laplace", **chosen).results
        assert results["theorem"] == "verified"
        chosen = {key: results[key] for key in ("kx", "sigma", "ridge")}


def test_repeats_weigh_in_the_ridge_and_in_descent_as_they_do_in_the_reference():
    f, u = np.concatenate([F, F[:5], F[:2]]), np.concatenate([U, TRUTH, -U[:3]])
    prediction = predict(f, u, Q, truth=TRUTH, kx="rbf", ridge=0.1)
    results = prediction.results
    blup = ict.reference.blup(kernel_of(results, ky=flat), f, u, Q, ridge=0.1)
    np.testing.assert_allclose(prediction.fields, blup, atol=1e-13)
    path = ict.reference.iterate(kernel_of(results), f, u, Q, results["step"], DEPTHS[::9])
    assert results["by_depth"]["error"][::9] == pytest.approx([error(p, TRUTH) for p in path])


def test_modes_that_never_move_count_in_the_error():
    f, u = np.random.default_rng(0).standard_normal((2, 12, 128))
    results = predict(f[:9], u[:9], f[9:], truth=u[9:], kx="laplacian", space="torus").results
    kernel = kernel_of(results, (128,))
    path = ict.reference.iterate(kernel, f[:9], u[:9], f[9:], results["step"], DEPTHS[::9])
    assert results["by_depth"]["error"][::9] == pytest.approx([error(p, u[9:]) for p in path])


@pytest.mark.parametrize("layers", [None, 5])
def test_queries_in_batches_get_the_same_answers(monkeypatch, layers):
    query, truth = pairs(40, seed=2)
    whole = predict(F, U, query, truth=truth, kx="rbf", layers=layers)
    for module in ("_solve", "_theorem"):
        monkeypatch.setattr(f"ictheory.predict.{module}.QUERIES_AT_ONCE", 7)
    batched = predict(F, U, query, truth=truth, kx="rbf", layers=layers)
    assert error(batched.fields, whole.fields) < 1e-10
    assert batched.results["by_depth"]["error"] == pytest.approx(whole.results["by_depth"]["error"])


def test_the_short_search_of_a_large_context_finds_the_same_kernel(monkeypatch):
    full = predict(F, U, Q).results
    monkeypatch.setattr("ictheory.predict._select.FULL_SEARCH_PAIRS", 10)
    short = predict(F, U, Q).results
    assert short["candidates"][0] == full["candidates"][0]
    assert len(short["candidates"]) < len(full["candidates"])


def test_a_large_context_is_sampled_for_the_choice_alone(monkeypatch):
    monkeypatch.setattr("ictheory.predict._select.MAX_PAIRS", 10)
    prediction = predict(F, U, F, ridge=0)
    assert error(prediction.fields, U) < 1e-8


def warned(words, *window, **settings):
    results = predict(*window, kx="laplacian", sigma=0.2, **settings).results
    return any(words in warning for warning in results["warnings"])


def test_a_warning_tells_ky_from_depth_as_the_cause():
    f, u = pairs(40, (64,))
    mesh = np.random.default_rng(0).permutation(64)
    shuffled, words = (f[:, mesh], u[:, mesh]), "k_y, and not the depth"
    assert warned(f"{words}, holds", *shuffled, layers=50, trust_grid=True)
    assert warned(f"{words}, would hold", *shuffled, layers=50)
    for remedy in {"ky_sigma": 0.002}, {"ky": "identity"}, {"space": "points"}:
        assert not warned(words, *shuffled, layers=50, trust_grid=True, **remedy)
    assert not warned(words, f, u, layers=2)


def test_scores_that_mislead_come_with_a_warning():
    query, truth = pairs(40, seed=1)
    assert warned("covers 0% of the true outputs", F, U, query, truth=truth + 1)
    assert warned("3 of the 3 queries are inputs of the context", F, U, F[:3], truth=U[:3])
    assert warned("4 outputs of the context are all zero", F, np.concatenate([U[:12], 0 * Q]), Q)


@pytest.mark.filterwarnings("error")
def test_each_warning_has_its_cause():
    assert predict(F, U, Q, truth=TRUTH).results["warnings"] == []
    with pytest.warns(UserWarning, match="nearly the identity"):
        assert predict(F, U, Q, kx="laplacian", sigma=1e-5).results["theorem"] == "verified"
    with pytest.warns(UserWarning, match="radius is infinite"):
        assert np.isinf(predict(F[:8], U[:8], Q, ridge=0).radius).all()
    with pytest.warns(UserWarning, match="4 of the 8 queries lie so far"):
        predict(F, U, np.concatenate([Q, 1e4 * Q]), kx="laplacian")
    with pytest.warns(UserWarning, match="The outputs look non-periodic"):  # A bend, with no jump.
        predict(
            F,
            U + 9 * np.sin(np.pi * np.arange(8) / 8)[:, None] * F[:, :1, :1],
            layers=9,
            space="torus",
        )
    with pytest.warns(UserWarning, match="worse than the mean baseline. It needs another depth"):
        predict(F, U + 2 * F[0], Q, truth=TRUTH + 2 * F[0], layers=1, ky_sigma=1)
