"""Fields with channels, and inputs on another grid than the outputs."""

import numpy as np
import pytest
import torch

import ictheory as ict
from ictheory.predict import predict, predict_last_frame

from .conftest import as_flags, gives
from .data import pairs, save, trajectories

pytestmark = [
    pytest.mark.usefixtures("no_pages"),
    pytest.mark.filterwarnings("ignore::UserWarning"),
]

(A, B), (C, D) = pairs(20, (8, 6)), pairs(20, (8, 6), seed=1)
F, U = np.stack([A, C], 1)[..., ::2, :], np.stack([B, D, B * D], 1)
FIXED = {"kx": "gradient-rbf", "sigma": 3.0, "ridge": 0}
FLAGS = as_flags(FIXED)


@pytest.fixture(scope="module")
def expected():
    return predict(F[:16], U[:16], F[16:], channel_axis=1, **FIXED).fields


def test_the_blup_and_the_transformer_are_the_cores(expected):
    grids = ict.Torus(8, 6, channels=3), ict.Torus(4, 6, channels=2)
    kernel = ict.SeparableKernel(grids[0], ict.kx.GradientRBF(3), ict.ky.Gaussian(), grids[1])
    window = F[:16], U[:16], F[16:]
    np.testing.assert_allclose(expected, ict.reference.blup(kernel, *window), atol=1e-13)
    prediction = predict(*window, channel_axis=1, layers=9, **FIXED)
    model = ict.ContinuumTransformer.gradient_descent(kernel, [prediction.results["step"]] * 9)
    np.testing.assert_allclose(prediction.fields, model(*map(torch.tensor, window)), atol=1e-14)
    assert prediction.results["theorem"] == "verified"


@pytest.mark.parametrize(("name", "axis"), [("a.npz", 1), ("a.h5", 2), ("v73.mat", -1)])
def test_the_prediction_has_the_outputs_own_layout(run, expected, name, axis):
    f, u = np.moveaxis(F, 1, axis), np.moveaxis(U, 1, axis)
    files = f"{save(name, x=f[:16], y=u[:16])} --query {save('q.npz', x=f[16:], y=u[16:])}"
    gives(run(f"{files} --channel-axis {axis} {FLAGS}"), np.moveaxis(expected, 1, axis))


@pytest.mark.parametrize("axis", [1, -1])
def test_one_query_needs_no_sample_axis(expected, axis):
    f, u = np.moveaxis(F, 1, axis), np.moveaxis(U, 1, axis)
    one = predict(f[:16], u[:16], f[16], truth=u[16], channel_axis=axis, **FIXED)
    np.testing.assert_allclose(one.fields, np.moveaxis(expected[:1], 1, axis), atol=1e-13)


@pytest.mark.parametrize("axis", [1, 3, -1])
def test_either_side_may_have_one_channel_or_no_channel_axis(axis):
    u, single = np.moveaxis(U, 1, axis), np.expand_dims(A, axis)
    with_axis, without = (predict(f, u, f[:3], channel_axis=axis, **FIXED) for f in (single, A))
    np.testing.assert_array_equal(without.fields, with_axis.fields)
    assert with_axis.fields.shape == u[:3].shape
    for outputs in (single, A):
        assert predict(u, outputs, channel_axis=axis, **FIXED).fields.shape == outputs[:4].shape


def test_a_coarse_input_needs_no_flag(run):
    result = run(f"{save('a.npz', x=A[:, ::2], y=B)} {FLAGS}")
    assert result.fields.shape == (4, 8, 6)
    assert "from a grid of 4 × 6 points to a grid of 8 × 6 points" in result.out


def test_trajectories_with_channels():
    z = np.stack([trajectories(), trajectories(seed=1)], -1)
    last = predict_last_frame(z, channel_axis=-1, **FIXED)
    first = predict_last_frame(np.moveaxis(z, -1, 1), time_axis=2, channel_axis=1, **FIXED)
    np.testing.assert_array_equal(last.fields, np.moveaxis(first.fields, 1, -1))
    relative = np.linalg.norm(last.fields - z[:, -1], axis=(1, 2)) / np.linalg.norm(
        z[:, -1], axis=(1, 2)
    )
    assert last.results["errors"]["prediction"] == pytest.approx(relative.mean())
