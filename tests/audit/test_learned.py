"""Kernels for each layer, GD++ and other widths: what is named, and what is read off."""

import numpy as np
import pytest
import torch
from scipy.spatial.distance import cdist
from scipy.special import softmax

import ictheory as ict
from ictheory.audit import audit
from ictheory.weights import BlockValue, Dense, Multiplier, Scalar

from . import models
from .attention import FullWeights, near_identity, regression, vectors, with_tables

rough = pytest.mark.usefixtures("rough_worths")

WHITE, A = regression(np.eye(3)), 0.5 * near_identity(3, 3, 0.5)
GD_PLUS = FullWeights.of(np.stack([np.eye(3)] * 2), 0.1, 0.7)


def on_vectors(layers, window=WHITE, kx=None, **options):
    return audit(layers, vectors(3, kx), window, **{"windows": 8} | options)


def rbf(x, f, width=1):
    return np.exp(-cdist(x, f, "sqeuclidean") / x.shape[1] / 2 / width**2)


def multiplier(grid, scale, seed):
    values = np.random.default_rng(seed).uniform(0.5, 1.5, (3, *grid.shape))
    return Multiplier(grid, torch.tensor(scale * values))


@rough
def test_each_layers_matrix_is_read_with_its_cosines(tmp_path):
    sigma = np.diag([1, 0.2, 2.0])
    a = np.stack([0.4 * np.linalg.inv(sigma), 0.3 * np.eye(3), A[0]])
    found = on_vectors(FullWeights.of(a, dtype=np.float32), regression(sigma))
    cosines = found.results["cosines"]
    assert (found.algorithm, found.results["indistinguishable"]) == ("preconditioned", [])
    np.testing.assert_allclose(found.results["preconditioners"], a / 20, atol=1e-6)
    for key, other in (("identity", np.eye(3)), ("inverse_covariance", np.linalg.inv(sigma))):
        expected = (a * other).sum((1, 2)) / np.linalg.norm(a, axis=(1, 2)) / np.linalg.norm(other)
        assert cosines[key] == pytest.approx(expected, abs=0.02)
    assert "not Hermitian" in str(found)
    assert 'alt="The matrix A in each layer' in found.write(tmp_path).read_text("utf8")


@rough
@pytest.mark.parametrize(("gamma", "algorithm"), [(0, "preconditioned"), (0.3, "gd++")])
def test_matrices_are_read_through_noise_of_a_fixed_size(gamma, algorithm):
    model, rng = FullWeights.of(A, gamma), np.random.default_rng(0)

    def layers(*window):
        return (
            model(*window) + 1e-3 * rng.standard_normal((3, 1))
            if gamma
            else model(*window).round(4)
        )

    results = on_vectors(layers).results
    assert results["algorithm"] == algorithm
    np.testing.assert_allclose(results["preconditioners"], A / 20, atol=1e-5)


@rough
@pytest.mark.parametrize(
    ("layers", "algorithm", "words"),
    [([0, 1, 2], "descent", "differ slightly"), ([0, 0, 0], "preconditioned", "In effect it is")],
)
def test_a_model_within_the_limit_of_descent_is_said_to_run_it(layers, algorithm, words):
    a = 0.5 * near_identity(3, 3, 0.005)[layers]
    found = on_vectors(FullWeights.of(a))
    assert (found.algorithm, words in str(found)) == (algorithm, True)
    np.testing.assert_allclose(found.results["preconditioners"], a / 20, atol=1e-8)


@rough
@pytest.mark.parametrize("keep", [1, 0])
def test_solvers_of_the_normal_equations(keep):
    def layers(f, u, query):
        iterates = models.conjugate_gradient(f.T @ f, f.T @ u[:, 0], keep)
        return np.array([[query @ next(iterates)] for _ in range(2)])

    results = on_vectors(layers).results
    assert results["algorithm"] == ("conjugate-gradient" if keep else "descent")
    assert results["unexplained"] < 1e-9


@rough
def test_a_step_that_depends_on_the_context_leaves_one_factor_open():
    a, steps = A[0] @ A[0].T, np.array([1, 0.5, 1.2])
    tables = [lambda x, f, s=s: s * x @ a @ f.T / np.linalg.norm(f @ a @ f.T, 2) for s in steps]
    results = on_vectors(with_tables(tables)).results
    read = np.array(results["preconditioners"])
    np.testing.assert_allclose(read / read[0, 0, 0], steps[:, None, None] * a / a[0, 0], rtol=1e-5)
    assert results["candidates"]["preconditioned"]["hermitian"]


@rough
@pytest.mark.parametrize("grid", [ict.Torus(9, 8), ict.Torus(6)], ids=str)
def test_multipliers_are_read_as_symbols(grid, tmp_path):
    """The inputs have zero mean, so Σ is singular. On 9 × 8, matrices are too large to give."""
    kx = ict.kx.Linear() if grid.size > 64 else ict.kx.Laplacian()
    kernel = ict.SeparableKernel(grid, kx, ict.ky.Gaussian())
    query, key, value = (multiplier(grid, scale, i) for i, scale in enumerate([1, 1, -0.1]))
    model = ict.ContinuumTransformer(kernel, BlockValue(uu=value), query, key)
    found = audit(model, kernel, windows=8, pairs=8)
    product = grid.symbol_of(query.values.data).conj() * grid.symbol_of(key.values.data)
    expected, read = (product.real - product.imag).numpy(), np.array(found.results["symbols"])
    assert (found.algorithm, "preconditioners" in found.results) == ("preconditioned", False)
    assert found.results["cosines"]["rank"] == grid.size - 1
    if grid.size > 64:  # The step is shared between A and the outputs' multiplier.
        outputs = -value.values.data * kernel.symbol
        steps = outputs.norm(dim=(1, 2), keepdim=True) / kernel.symbol.norm()
        np.testing.assert_allclose(found.results["output_symbols"], outputs / steps, atol=1e-6)
        expected = expected * steps.numpy()
    np.testing.assert_allclose(read, expected, rtol=1e-4)
    assert 'alt="The symbol of' in found.write(tmp_path).read_text("utf8")


@rough
@pytest.mark.parametrize(
    "tables",
    [
        [lambda x, f, width=width: rbf(x, f, width) for width in (0.1, 0.2, 0.15)],
        [lambda x, f, power=power: 0.02 * (1 + x @ f.T / 3) ** power for power in (1, 2, 1)],
    ],
    ids=["a step that removes a residual", "a kernel that does not decay"],
)
def test_any_kernel_may_change_between_layers(tables):
    results = on_vectors(with_tables(tables), None, ict.kx.RBF(0.5), pairs=12).results
    assert (results["algorithm"], results["unexplained"] < 1e-9) == ("preconditioned", True)


@rough
@pytest.mark.parametrize("seed", range(5))
def test_two_layers_of_gd_plus_plus(seed):
    results = on_vectors(GD_PLUS, regression(np.eye(3), (10, 20)), seed=seed).results
    fit = results["candidates"]["gd++"]
    assert (results["algorithm"], results["indistinguishable"]) == ("gd++", [])
    assert fit["gammas"][0] / fit["steps"][0] == pytest.approx(0.1 / 0.7)
    assert "divided by the number of pairs" in fit["form"]


@rough
@pytest.mark.parametrize("mixing", [0, 0.005, 0.1])
def test_gd_plus_plus_with_full_weights(mixing):
    """Small blocks may mix inputs and outputs. Large ones make another algorithm."""
    b = 0.3 * near_identity(3, 3, 1, seed=3)
    results = on_vectors(FullWeights.of(A, b, mixing=mixing, dtype=np.float32)).results
    assert results["algorithm"] == ("gd++" if mixing < 0.1 else "none")
    if mixing < 0.1:
        assert results["unexplained"] < 1e-6
        np.testing.assert_allclose(results["preconditioners"], A / 20, atol=1e-5)
        np.testing.assert_allclose(results["candidates"]["gd++"]["input_maps"], b[:2], atol=0.003)


@rough
def test_gd_plus_plus_in_a_kernel_that_is_not_linear():
    kernel = ict.SeparableKernel(ict.Torus(6), ict.kx.RBF(), ict.ky.Gaussian())
    uu, ff = (Scalar(torch.tensor(x).double()) for x in ([-0.125] * 3, [-0.0625, -0.125, 0]))
    model = ict.ContinuumTransformer(kernel, BlockValue(uu=uu, ff=ff))

    def window(rng):
        """Smooth inputs would not show whether their update passes through k_y."""
        f, u = rng.standard_normal((2, 5, 6))
        return f[1:], u[1:], f[0], u[0]

    results = audit(model, kernel, window, windows=8).results
    assert results["algorithm"] == "gd++"
    assert results["candidates"]["gd++"]["gammas"] == pytest.approx([0.0625, 0.125])


def solving(solver, depth, a):
    def layers(f, u, query):
        iterates = solver(f @ a @ f.T / 20, u[:, 0])
        return np.array([[query @ a @ f.T @ next(iterates) / 20] for _ in range(depth)])

    return layers


HEAVY = models.descent([0.5], beta=lambda layer: 0.5)
OTHERS = {
    "two layers of momentum": (solving(HEAVY, 2, np.eye(3)), "momentum"),
    "two of Newton": (solving(models.newton(lambda _: 0.4 * np.eye(20)), 2, np.eye(3)), "newton"),
    "preconditioned momentum": (solving(HEAVY, 4, 3 * A[0] @ A[0].T), "none"),
    "softmax on residuals": (with_tables([lambda x, f: softmax(x @ f.T / 3, 1)] * 3), "none"),
    "narrowing smoothers": (
        lambda f, u, query: np.vstack([rbf(query[None], f, w) @ u for w in (1, 0.7, 0.5)]),
        "none",
    ),
}


@rough
@pytest.mark.parametrize("name", OTHERS)
def test_the_flexible_candidates_swallow_nothing_else(name):
    model, algorithm = OTHERS[name]
    assert on_vectors(model).algorithm == algorithm


@rough
def test_descent_at_another_width():
    model = with_tables([lambda x, f: 0.15 * rbf(x, f)] * 3)
    found = on_vectors(model, None, ict.kx.RBF(1.2), pairs=6)
    assert (found.algorithm, found.results["widths"]) == ("descent", {"kx": pytest.approx(1)})
    assert found.results["steps"] == pytest.approx([0.15] * 3)
    assert "k_x of width 1 (the task's is 1.2)" in " ".join(str(found).split())


@rough
@pytest.mark.parametrize(
    ("share", "algorithm"), [(6e-4, "blup"), (1e-3, "inconclusive"), (2e-3, "none")]
)
def test_windows_are_drawn_while_the_limit_is_in_doubt(share, algorithm):
    def layers(f, u, query):
        factor = 1 + np.sign(query[0]) * (share / (1 - share)) ** 0.5
        return factor * query[None] @ np.linalg.lstsq(f, u)[0]

    results = on_vectors(layers).results
    assert (results["algorithm"], results["windows"], results["budget"]) == (algorithm, 128, 128)


@rough
def test_the_headline_says_why_the_closest_candidate_is_ruled_out():
    found = audit(models.VARIANTS["frozen residuals"][0], models.KERNEL, windows=8, pairs=8)
    assert "The closest candidate, momentum, leaves 0%, but is ruled out: the" in str(found)


def test_a_layers_worth_does_not_depend_on_the_seed():
    model = FullWeights.of(np.multiply.outer([0.5, 1, 0.7], np.eye(3)))
    tables = [on_vectors(model, windows=48, seed=seed).results["layers"] for seed in range(3)]
    worths = np.array([table["descent_steps"] for table in tables])
    assert (np.ptp(worths, axis=0) < np.maximum(0.2 * worths.mean(0), 0.5)).all()
    for key, ends in tables[0]["intervals"].items():
        assert all(a <= x <= b for x, (a, b) in zip(tables[0][key], ends, strict=True))


MESH = ict.Points(4, [1, 2, 30, 0.5])
SPACES = {
    "box": ict.SeparableKernel(ict.Box(6), ict.kx.RBF(), ict.ky.Laplace()),
    "mesh": ict.SeparableKernel(MESH, ict.kx.RBF(), ict.ky.Identity(), ict.Box(3, 2)),
    "not separable": ict.ModulatedKernel(
        ict.SeparableKernel(MESH, ict.kx.RBF(), ict.ky.Identity())
    ),
}


@rough
@pytest.mark.parametrize("name", SPACES)
def test_errors_are_in_the_spaces_own_norm(name):
    def window(rng):
        f = torch.tensor(rng.standard_normal((4, *kernel.input_grid.shape)))
        u = torch.tensor(rng.standard_normal((4, *kernel.grid.shape)))
        drawn.append((f[1:], u[1:], f[0], u[0]))
        return drawn[-1]

    kernel, drawn = SPACES[name], []
    model = ict.ContinuumTransformer.gradient_descent(kernel, [0.25, 0.5])
    results = audit(model, kernel, window, windows=8).results
    assert results["steps"] == pytest.approx([0.25, 0.5])
    f, u, query, truth = map(torch.stack, zip(*drawn, strict=True))
    gap, inner = model(f, u, query[:, None])[:, 0] - truth, kernel.grid.inner
    expected = (inner(gap, gap).sum() / inner(truth, truth).sum()).sqrt()
    assert results["layers"]["error"][-1] == pytest.approx(float(expected))


@rough
def test_a_matrix_on_a_mesh_acts_on_plain_values():
    kernel = ict.SeparableKernel(MESH, ict.kx.Linear(), ict.ky.Identity())
    key = torch.tensor(near_identity(2, 4, 0.5))
    value = BlockValue(uu=Scalar(torch.full((2,), -0.125)))
    model = ict.ContinuumTransformer(kernel, value, key=Dense(MESH, key))
    results = audit(model, kernel, windows=8).results
    np.testing.assert_allclose(results["preconditioners"], MESH.weights[:, None] * key / 8, 1e-5)
