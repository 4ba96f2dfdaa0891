"""Boxes and weighted points: right code passes, and code for another space fails by that name."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch

import ictheory as ict
from ictheory.check import _run, _target

from . import zoo
from .meshes import Layers, Solver, covariance, function_of_laplacian, gradient, measure

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

BUDGET = 800
POINTS = (6, 5)
MILD, WILD = np.linspace(1, 3, 12), np.geomspace(1, 1e-12, 12)
ONE_HEAVY = np.r_[1, np.full(11, 1e-9)]
COMMUTING = "unitary and commuting with Δ"


def kernel(grid, input_grid=None, kx=None):
    ky = ict.ky.Identity() if isinstance(grid, ict.Points) else ict.ky.Gaussian()
    return ict.SeparableKernel(grid, kx or ict.kx.Laplacian(), ky, input_grid)


def in_box(boundary, walls=None, points=POINTS, channels=None, code=Layers, declared=False, **rest):
    box = ict.Box(*points, boundary=boundary, channels=channels)
    matrix = function_of_laplacian(points, walls or boundary)
    return code(box, box, matrix, KERNEL=kernel(box) if declared else None, **rest)


def on_mesh(weights, power=1, code=Layers, **rest):
    mesh, matrix = ict.Points(12, weights), covariance(12) * (weights / weights.sum()) ** power
    return code(mesh, mesh, matrix, **{"features": measure(weights)} | rest)


def unsmoothed(model):
    return replace(model, matrix=np.eye(12), KERNEL=kernel(model.OUTPUT_SHAPE))


def to_scalars(count, code=Layers, kx=zoo.rbf, **rest):
    declared = kernel(ict.Points(1), ict.Points(count), ict.kx.RBF()) if kx is zoo.rbf else None
    return code(ict.Points(count), ict.Points(1), np.eye(1), kx=kx, KERNEL=declared, **rest)


RIGHT = {
    # name: the model, and its symmetry class
    "Dirichlet, channels": (in_box("dirichlet", channels=2, declared=True), "unitary"),
    "Neumann, float32": (in_box("neumann", declared=True, dtype=np.float32), "unitary"),
    "gradient on a line": (
        in_box("dirichlet", points=(9,), features=gradient((9,), "dirichlet")),
        COMMUTING,
    ),
    "a pointwise gain on a line": (in_box("neumann", points=(3,), gain=zoo.modulation), "none"),
    "differences that stop at the walls": (
        in_box("dirichlet", points=(9,), features=np.diff),
        "none",
    ),
    "a stencil that the walls cut": (replace(in_box("neumann"), matrix=covariance(30)), "unitary"),
    "an offset, which suits any walls": (
        replace(in_box("dirichlet"), matrix=1 + np.eye(30), features=zoo.centred),
        "none",
    ),
    "mild weights": (unsmoothed(on_mesh(MILD)), "unitary"),
    "wild weights, linear": (on_mesh(WILD, kx=zoo.inner), "invertible"),
    "wild weights, float32": (on_mesh(WILD, kx=zoo.energy, dtype=np.float32), "unitary"),
    "one heavy point, exp": (on_mesh(ONE_HEAVY, gain=np.exp, dtype=np.float32), "none"),
    "from a mesh to a box": (
        replace(in_box("neumann"), INPUT_SHAPE=ict.Points(12, WILD), features=measure(WILD)),
        "unitary",
    ),
    "scalar outputs": (to_scalars(5), "unitary"),
    "scalars, not even": (to_scalars(1, kx=zoo.laplacian, gain=zoo.modulation), "none"),
    "blup on a box": (
        in_box("dirichlet", points=(4,), code=Solver, declared=True, RIDGE=0.1),
        None,
    ),
    "blup on a mesh": (unsmoothed(on_mesh(WILD, code=Solver, RIDGE=0.01)), None),
    "blup of a smooth k_y": (on_mesh(ONE_HEAVY, code=Solver, RIDGE=0.01), None),
    "blup of scalars": (to_scalars(1, Solver), None),
    "blup of rank two": (to_scalars(2, Solver, kx=zoo.inner), None),
    "blup of few heavy points": (
        replace(
            on_mesh(np.r_[np.ones(4), np.full(8, 1e-20)], code=Solver, kx=zoo.inner),
            matrix=np.eye(12),
        ),
        None,
    ),
}

PLAIN = {"features": lambda rows: rows}
WRONG = {
    # name: the model, the claim that fails, and words of the message
    "wraps": (in_box("dirichlet", "periodic"), "code-space", "k_y wraps round the walls"),
    "wraps, float32": (
        in_box("neumann", "periodic", (16,), 2, dtype=np.float32),
        "code-space",
        "k_y wraps round the walls",
    ),
    "other boundary": (in_box("neumann", "dirichlet"), "code-space", "has the other boundary"),
    "other boundary than KERNEL's": (
        in_box("dirichlet", "neumann", declared=True),
        "code-equals-kernel",
        "has the other boundary",
    ),
    "a periodic gradient": (
        in_box("neumann", features=gradient(POINTS, "periodic")),
        "code-space",
        "k_x wraps round the walls",
    ),
    "modes at the nodes": (
        in_box("dirichlet", "nodes", declared=True),
        "code-equals-kernel",
        "centres of the cells",
    ),
    "lopsided, and no shift": (
        in_box("dirichlet", kx=lambda a, b: zoo.laplacian(a, 1.1 * b)),
        "code-hermitian",
        "cause: unlike treatment of query and key",
    ),
    "negative between walls": (
        replace(
            in_box("dirichlet"),
            matrix=function_of_laplacian(POINTS, "dirichlet", lambda x: 1 - x / 590),
        ),
        "code-positive",
        "near frequency [6, 5]",
    ),
    "no weights in k_y": (on_mesh(MILD, 0), "code-hermitian", "the weights are ignored"),
    "none, float32": (on_mesh(WILD, 0, dtype=np.float32), "code-hermitian", "weights are ignored"),
    "weights twice": (on_mesh(MILD, 2), "code-hermitian", "applied twice"),
    "roots of the weights": (on_mesh(WILD, 1 / 2), "code-hermitian", "roots of the weights"),
    "weights on the left": (
        replace(on_mesh(MILD), matrix=on_mesh(MILD).matrix.T),
        "code-hermitian",
        "multiply the answer",
    ),
    "lopsided, with the weights": (
        on_mesh(WILD, kx=lambda a, b: zoo.laplacian(a, 1.1 * b)),
        "code-hermitian",
        "cause: unlike treatment of query and key",
    ),
    "negative at the lightest point": (
        replace(on_mesh(WILD), matrix=np.diag(np.r_[np.ones(11), -1e-3])),
        "code-positive",
        "κ(f, f) is not positive",
    ),
    "no weights in k_x": (on_mesh(MILD, **PLAIN), "code-space", "k_x ignores the weights"),
    "none of KERNEL's": (
        unsmoothed(on_mesh(WILD, **PLAIN)),
        "code-equals-kernel",
        "k_x ignores the weights",
    ),
    "scalars of a sum for a mean": (
        replace(
            to_scalars(5),
            kx=lambda a, b: a @ b.T,
            KERNEL=kernel(ict.Points(1), ict.Points(5), ict.kx.Linear()),
        ),
        "code-equals-kernel",
        "a sum in place of a mean",
    ),
    "blup that wraps": (
        in_box("neumann", "periodic", (5,), code=Solver, RIDGE=0.1),
        "blup-space",
        "k_y wraps round the walls",
    ),
    "blup without weights in k_x": (
        unsmoothed(on_mesh(MILD, code=Solver, **PLAIN)),
        "blup-value",
        "k_x ignores the weights",
    ),
    "blup without weights in k_y": (
        on_mesh(MILD, 0, Solver, RIDGE=0.1),
        "blup-interpolation",
        "the weights are ignored",
    ),
}


def subject(model):
    return "blup" if isinstance(model, Solver) else "code"


@pytest.mark.parametrize("name", RIGHT)
def test_right_code_passes(judge, name):
    model, symmetry = RIGHT[name]
    report = judge(model, BUDGET, only=subject(model))
    assert report["counts"].keys() <= {"verified", "conditional"}, report["unsettled"]
    assert report["results"][subject(model)]["symmetry"] == symmetry


@pytest.mark.parametrize("name", WRONG)
def test_wrong_code_fails_with_its_cause(judge, tmp_path, name):
    model, claim, words = WRONG[name]
    assert words in judge(model, BUDGET, only=subject(model), until=claim)["unsettled"][claim]
    assert not _run.replay(_target.load(model), tmp_path / f"{claim}.npz")[0]


MESH = ict.Points(12, WILD, channels=2)


class Outer(ict.OperatorKernel):
    """κ(f, g) v = f <g, v>, where `measured` is the space that the inner product is taken in."""

    measured = MESH

    def apply(self, query, key, value):
        total = self.measured.inner(key, value).sum(-1)
        return query * total[..., None, None, None]


class Unweighted(Outer):
    measured = ict.Points(12, channels=2)


KERNELS = {
    # name: the kernel, its symmetry class, and whether Thm 3.6 can be checked
    "gradient": (
        kernel(ict.Box(4, 3, boundary="neumann"), kx=ict.kx.GradientRBF()),
        COMMUTING,
        True,
    ),
    "gradient on a line": (kernel(ict.Box(7), kx=ict.kx.GradientRBF()), COMMUTING, False),
    "a mesh": (kernel(MESH), "unitary", True),
    "a line to a number": (kernel(ict.Points(1), ict.Box(7), ict.kx.Linear()), "invertible", True),
    "an adjoint with the weights": (Outer(MESH), "none", False),
}


@pytest.mark.parametrize("name", KERNELS)
def test_a_right_kernel_passes(judge, name):
    given, symmetry, trains = KERNELS[name]
    report = judge(SimpleNamespace(KERNEL=given), 700)
    assert report["unsettled"] == {}
    assert report["results"]["kernel"]["symmetry"] == symmetry
    assert report["claims"]["kernel-thm-3.6"]["verdict"] == ("verified" if trains else "not-run")


def test_an_adjoint_without_the_weights_fails(judge):
    report = judge(SimpleNamespace(KERNEL=Unweighted(MESH)), BUDGET, until="kernel-hermitian")
    assert "the weights are ignored" in report["unsettled"]["kernel-hermitian"]


def test_what_has_no_meaning_on_plain_vectors_is_left_out(judge):
    report = judge(to_scalars(5), BUDGET, only="code", until="code-assumption-3.5")
    assert "code-space" not in report["claims"]
    assert "commuting" not in str(report)


def test_a_case_holds_plain_values_and_its_spaces(judge, tmp_path):
    model = unsmoothed(on_mesh(WILD, **PLAIN))
    judge(model, BUDGET, only="code", until="code-equals-kernel")
    path = tmp_path / "code-equals-kernel.npz"
    with np.load(path) as case:
        assert (case["format"], case["input_space"], case["output_space"]) == (2, *["Points"] * 2)
        np.testing.assert_allclose(case["output_weights"], WILD / WILD.sum())
        f, u, query = case["f"], case["u"], case["query"]
        np.testing.assert_allclose(case["actual"], model.predict(f, u, query, np.ones(1)))
        expected = model.KERNEL.apply(*map(torch.from_numpy, (query[None], f, u)))[0]
        np.testing.assert_allclose(case["expected"], expected)
    assert _run.replay(_target.load(unsmoothed(on_mesh(3 * WILD))), path)[0]
    with pytest.raises(ValueError, match="saved for other weights"):
        _run.replay(_target.load(on_mesh(MILD)), path)
    with pytest.raises(ValueError, match="saved for a space of kind Points"):
        _run.replay(_target.load(in_box("neumann", points=(12,))), path)


def test_bare_sizes_take_the_space_of_the_kernel_and_a_space_must_equal_it():
    box = ict.Box(4, 4)
    assert _target.load(SimpleNamespace(SHAPE=(4, 4), KERNEL=kernel(box))).grid == box
    with pytest.raises(ValueError, match=r"SHAPE is Torus\(4, 4\), but KERNEL is on Box"):
        _target.load(SimpleNamespace(SHAPE=ict.Torus(4, 4), KERNEL=kernel(box)))
