"""The audit names each candidate, and no impostor."""

import itertools

import numpy as np
import pytest
import torch

import ictheory as ict
from ictheory.audit import audit

from . import models
from .models import CANDIDATES, KERNEL, STEPS, VARIANTS, Model

SMALL = {"windows": 8, "pairs": 4}

pytestmark = pytest.mark.usefixtures("rough_worths")


@pytest.mark.parametrize(
    "change", [{}, {"dtype": np.float32}, {"noise": 0.01}], ids=["exact", "float32", "1% noise"]
)
@pytest.mark.parametrize("name", CANDIDATES)
def test_each_candidate_is_named(name, change):
    results = audit(CANDIDATES[name].but(**change), KERNEL, **SMALL).results
    assert (results["algorithm"], results["indistinguishable"]) == (name, [])
    low, high = results["interval"]
    assert low <= results["unexplained"] <= high < (5e-4 if "noise" in change else 1e-9)
    assert results["linear"] == (name != "conjugate-gradient")
    if "noise" in change:
        assert results["noise"] == pytest.approx(1e-4, rel=0.2)
    if name == "descent":
        errors = np.array(results["candidates"][name]["step_errors"])
        assert (abs(np.array(results["steps"]) - STEPS) < 1e-5 + 5 * errors).all()
        assert errors.max() < 0.02
    else:
        assert results["steps"] is None


@pytest.mark.parametrize("name", VARIANTS)
def test_variants_and_impostors(name):
    model, algorithm, words = VARIANTS[name]
    found = audit(model, KERNEL, **SMALL)
    assert found.algorithm == algorithm
    assert words in " ".join(str(found).split())


def test_a_noisy_path_that_has_converged_is_still_fitted():
    model = CANDIDATES["momentum"].but(depth=60, noise=0.01)
    fit = audit(model, KERNEL, windows=8, pairs=3).results["candidates"]["momentum"]
    assert fit["unexplained"] < 2e-4


def test_candidates_that_agree_are_said_to():
    """Two steps of one size are the start and first iterate of Newton-Schulz."""
    found = audit(Model(models.descent([0.2]), depth=2), KERNEL, **SMALL)
    assert (found.algorithm, found.results["indistinguishable"]) == ("descent", ["newton"])
    assert "cannot tell descent from newton" in str(found)


def test_the_fit_is_scored_on_other_windows():
    """The model runs descent on every other window, which are the ones that are fitted."""
    signs = itertools.cycle([1, -1])

    def window(rng):
        f, u = rng.standard_normal((2, 5, models.POINTS))
        f[0, 0] = next(signs)
        return f[:4], u[:4], f[4], u[4]

    def layers(f, u, query):
        return CANDIDATES["descent" if f[0, 0] > 0 else "blup"](f, u, query)

    descent = audit(layers, KERNEL, window, windows=12).results["candidates"]["descent"]
    assert descent["steps"] == pytest.approx(STEPS)
    assert descent["unexplained"] > 0.01


def test_the_layers_of_plain_descent_are_worth_their_number():
    def window(rng):
        f, u = rng.standard_normal((2, rng.integers(3, 7), models.POINTS))
        windows.append((f[1:], u[1:], f[0], u[0]))
        return windows[-1]

    windows, model = [], Model(models.descent([1], models.norm))
    results = audit(model, KERNEL, window, windows=12).results
    assert (results["algorithm"], results["pairs"]) == ("descent", [3, 4, 5])
    assert results["layers"]["descent_steps"] == pytest.approx(range(1, 6), rel=0.01)
    truths, paths = (
        np.array(x) for x in zip(*((w[3], model(*w[:3])) for w in windows), strict=True)
    )
    blups = np.array([CANDIDATES["blup"](*w[:3])[0] for w in windows])
    for key, target in (("error", truths), ("distance_from_blup", blups)):
        errors = np.linalg.norm(paths - target[:, None], axis=(0, 2)) / np.linalg.norm(target)
        assert results["layers"][key] == pytest.approx(errors)


SMOOTH = ict.SeparableKernel(ict.Torus(8), ict.kx.Laplacian(), ict.ky.Laplace())
KERNELS = {
    "channels on unlike grids": ict.SeparableKernel(
        ict.Torus(3, 4, channels=2), ict.kx.RBF(), ict.ky.Gaussian(), ict.Torus(8)
    ),
    "a sum": SMOOTH + ict.SeparableKernel(ict.Torus(8), ict.kx.Linear(), ict.ky.Gaussian(0.2)),
    "not separable": ict.ModulatedKernel(SMOOTH),
}


@pytest.mark.parametrize("name", KERNELS)
def test_a_transformer_needs_no_adapter(name):
    model = ict.ContinuumTransformer.gradient_descent(KERNELS[name], STEPS[:3]).requires_grad_()
    results = audit(model, KERNELS[name], windows=8, pairs=3).results
    assert results["steps"] == pytest.approx(STEPS[:3], rel=1e-9)


def test_a_transformer_may_have_a_float32_module():
    class Features(torch.nn.Module):
        def __init__(self):
            super().__init__()
            self.matrix = torch.nn.Parameter(torch.eye(8).cumsum(0) / 4)

        def forward(self, grid, f, g):
            return (f @ self.matrix).tanh() @ (g @ self.matrix).tanh().mT / grid.size

    kernel = ict.SeparableKernel(SMOOTH.grid, Features(), ict.ky.Laplace())
    model = ict.ContinuumTransformer.gradient_descent(kernel, [1.0, 2.0])
    assert audit(model, SMOOTH, windows=8, pairs=3).algorithm == "preconditioned"


ILL_CONDITIONED = ict.SeparableKernel(KERNEL.grid, ict.kx.Linear(), ict.ky.Laplace())


def test_rounding_in_a_solver_is_not_called_nonlinearity():
    def layers(f, u, query):
        f, u, query = (x.astype(np.float32) for x in (f, u, query))
        return query @ f.T @ np.linalg.solve(f @ f.T, u)[None]

    found = audit(layers, ILL_CONDITIONED, windows=8, pairs=14)
    assert (found.algorithm, found.results["linear"]) == ("blup", True)
    assert found.results["nonlinearity"] ** 0.5 < 0.01


def test_a_softmax_transformer_is_no_descent():
    model = ict.ContinuumTransformer.gradient_descent(ict.Softmax(SMOOTH.grid), STEPS[:3])
    assert audit(model, SMOOTH, windows=8, pairs=5).algorithm == "none"


def test_layers_may_be_a_list_of_tensors_in_half_precision():
    def layers(f, u, query):
        path = torch.tensor(CANDIDATES["descent"](f, u, query), requires_grad=True)
        u[:] = 0
        return list(path.bfloat16())

    assert audit(layers, KERNEL, **SMALL).algorithm == "descent"
