"""The choice among the torus, the boxes and points, against the core run on each."""

import numpy as np
import pytest
import torch

import ictheory as ict
from ictheory.predict import predict, predict_last_frame

from .data import pairs
from .test_theory import error

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

N, K = 32, np.arange(1, 4)[:, None]
X = (np.arange(N) + 0.5) / N
MODES = {"dirichlet": np.sin(np.pi * K * X), "neumann": np.cos(np.pi * K * X)}
FIXED = {"kx": "rbf", "sigma": 1.0, "ridge": 0}


def walled(boundary, count=30, seed=0):
    """A linear map between fields of three modes that meet this boundary condition."""
    c = np.random.default_rng(seed).standard_normal((count, 3))
    return c @ MODES[boundary], (c / K.T) @ MODES[boundary]


@pytest.mark.parametrize("boundary", MODES)
def test_the_box_that_fits_the_walls_is_chosen_and_is_the_one_that_runs(boundary):
    (f, u), (query, truth) = walled(boundary), walled(boundary, 9, seed=1)
    boxed, wrapped = (
        predict(f, u, query, truth=truth, kx="linear", layers=30, space=space)
        for space in (None, "torus")
    )
    results, box = boxed.results, ict.Box(N, boundary=boundary)
    assert (results["space"], results["theorem"], results["warnings"]) == (boundary, "verified", [])
    kernel = ict.SeparableKernel(box, ict.kx.Linear(), ict.ky.Gaussian())
    assert results["step"] == pytest.approx(1 / ict.reference.spectrum(kernel, f)[-1])
    model = ict.ContinuumTransformer.gradient_descent(kernel, [results["step"]] * 30)
    np.testing.assert_allclose(boxed.fields, model(*map(torch.tensor, (f, u, query))), atol=1e-13)
    assert error(boxed.fields, truth) < error(wrapped.fields, truth) / 10

    at, validation = results["by_depth"]["depth"].index(30), results["spaces"]["validation"]
    assert results["by_depth"]["error"][at] == pytest.approx(error(boxed.fields, truth), abs=1e-12)
    assert validation[boundary] == results["by_depth"]["validation"][at]
    assert validation["torus"] == wrapped.results["by_depth"]["validation"][at]
    assert f"{validation['torus']:.4g} on the torus" in str(boxed)


def test_the_truth_does_not_sway_the_choice():
    (f, u), query = walled("dirichlet"), walled("neumann", 40)[0]
    blind = predict(f, u, query, layers=30, **FIXED)
    misled = predict(f, u, query, truth=walled("neumann", 40)[1], layers=30, **FIXED)
    assert misled.results["spaces"] == blind.results["spaces"]
    np.testing.assert_array_equal(misled.radius, blind.radius)


@pytest.mark.parametrize("ridge", [0, 0.1])
def test_the_blup_and_its_radius_are_the_same_in_every_space(ridge):
    torus, *others = (
        predict(*walled("dirichlet"), kx="rbf", sigma=1.0, ridge=ridge, space=space)
        for space in ("torus", None, "neumann", "points")
    )
    for other in others:
        np.testing.assert_allclose(other.fields, torus.fields, atol=1e-9)
        np.testing.assert_allclose(other.radius, torus.radius, rtol=1e-6)
    assert "The BLUP is the same on each" in str(others[0])


@pytest.mark.parametrize(
    "settings",
    [
        {"ky": "identity", "layers": 30, **FIXED},  # The bases cancel.
        {"ky_sigma": 1e-3, "layers": 30, **FIXED},  # They nearly do.
        {"ky_sigma": 0.01, "layers": 3000, "kx": "linear"},  # Only rounding is left.
    ],
)
def test_a_tie_is_no_gain(settings):
    results = predict(*walled("dirichlet"), **settings).results
    assert (results["space"], len(results["spaces"]["validation"])) == ("torus", 3)
    assert "No other space gains" in results["spaces"]["reason"]


def test_periodic_fields_stay_on_the_torus_untried():
    results = predict(*pairs(), layers=5, **FIXED).results
    assert (results["space"], [*results["spaces"]["validation"]]) == ("torus", ["torus"])
    assert results["input_space"] is None


def test_layers_do_not_move_the_recommended_depth_though_they_move_the_space():
    f, u = walled("dirichlet")
    found = [
        predict(f, u, kx="linear", ky_sigma=0.025, layers=layers).results
        for layers in (None, 2, 3000)
    ]
    assert len({results["space"] for results in found}) > 1
    assert len({results["recommended_depth"] for results in found}) == 1
    assert {results["spaces"]["recommended"] for results in found} == {found[0]["space"]}


def test_the_inputs_gradient_has_a_boundary_of_its_own():
    """The inputs jump across the torus's seam, and that jump would swamp their gradient."""
    c = np.random.default_rng(0).standard_normal((45, 3)) / K.T
    f, u = c @ MODES["neumann"], (np.exp(-((c * K.T) ** 2) / 2) - 0.7) @ MODES["dirichlet"]
    prediction = predict(f[:40], u[:40], f[40:], kx="gradient-rbf", ridge=0, layers=30)
    results, errors = prediction.results, prediction.results["spaces"]["gradient"]
    assert (results["input_space"], results["space"]) == ("neumann", "dirichlet")
    assert results["leave_one_out_error"] <= errors["neumann"] < errors["torus"]
    kx, inputs = ict.kx.GradientRBF(results["sigma"]), ict.Box(N, boundary="neumann")
    kernel = ict.SeparableKernel(ict.Box(N), kx, ict.ky.Gaussian(), inputs)
    expected = ict.reference.iterate(kernel, f[:40], u[:40], f[40:], results["step"], 30)
    np.testing.assert_allclose(prediction.fields, expected, atol=1e-12)
    fixed = predict(f, u, kx="gradient-rbf", sigma=1.0, space="neumann", input_space="torus")
    assert (fixed.results["input_space"], fixed.results["space"]) == ("torus", "neumann")


def test_trajectories_between_walls():
    decay = np.exp(-0.05 * np.arange(12)[:, None] * K.T**2)
    z = np.random.default_rng(0).standard_normal((4, 1, 3)) * decay @ MODES["dirichlet"]
    results = predict_last_frame(z, kx="linear", layers=1000).results
    assert (results["space"], results["theorem"]) == ("dirichlet", "verified")


def test_the_radius_covers_its_share_after_the_choice():
    f, u = walled("neumann", 1200)
    u = u + 0.2 * np.random.default_rng(1).standard_normal(u.shape) * np.abs(u)
    results = predict(f[:200], u[:200], f[200:], truth=u[200:], layers=30, **FIXED).results
    assert results["space"] == "neumann"
    assert results["covered"] == pytest.approx(0.9, abs=3 * np.sqrt(0.09 * (1 / 200 + 1 / 1000)))


def test_plain_vectors_are_points_and_their_order_does_not_matter():
    random = np.random.default_rng(0)
    f, order = random.standard_normal((40, 6)) + np.arange(6), random.permutation(6)
    plain, shuffled = (predict(z, np.tanh(z - f.mean()), layers=20) for z in (f, f[:, order]))
    results = plain.results
    assert (results["space"], results["input_space"]) == ("points", "points")
    assert (results["ky"], results["ky_sigma"], results["theorem"]) == (
        "identity",
        None,
        "verified",
    )
    assert "gradient-rbf" not in {candidate["kx"] for candidate in results["candidates"]}
    np.testing.assert_allclose(shuffled.fields, plain.fields[:, order], atol=1e-12)
    asked = predict(f, f, kx="gradient-rbf", ky="laplace").results
    assert "points" not in (asked["space"], asked["input_space"])


def test_parameters_may_map_to_a_field():
    c = np.random.default_rng(0).standard_normal((30, 3))
    results = predict(c, c @ MODES["dirichlet"], kx="linear", layers=30).results
    assert (results["input_space"], results["space"]) == ("points", "dirichlet")
