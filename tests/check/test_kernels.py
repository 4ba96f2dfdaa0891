"""A user's KERNEL, alone and beside predict."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
import torch

import ictheory as ict
from ictheory.check import _symmetry

from . import zoo

GRID = ict.Torus(8, 8)
BUDGET = 600


def separable(kx=None, ky=None, grid=GRID):
    return ict.SeparableKernel(grid, kx or ict.kx.Laplacian(), ky or ict.ky.Gaussian())


def through_numpy(grid, f, g):
    return torch.from_numpy(ict.kx.Laplacian()(grid, f, g).numpy())


class Shifted(ict.OperatorKernel):
    def apply(self, query, key, value):
        return separable().apply(query, key, value.roll(1, -1))


class Normalised(ict.OperatorKernel):
    def apply(self, query, key, value):
        return separable().apply(query, key, value) / key.shape[-3]


VALID = {
    # name: the kernel, its symmetry class, and whether Thm 3.6 can be checked
    "linear": (separable(ict.kx.Linear()), "invertible", True),
    "narrow energy": (separable(ict.kx.Energy(1e-12), grid=ict.Torus(3, 5, 4)), "unitary", True),
    "gradient RBF": (separable(ict.kx.GradientRBF()), "unitary and commuting with Δ", True),
    "sum": (separable() + separable(ict.kx.Linear(), ict.ky.Laplace()), "unitary", True),
    "modulated": (ict.ModulatedKernel(separable()), "none", False),
    "not differentiable": (separable(through_numpy), "unitary", False),
    "channels on unlike grids": (
        ict.SeparableKernel(
            ict.Torus(6, channels=2),
            ict.kx.Laplacian(),
            ict.ky.Gaussian(),
            ict.Torus(4, 3, channels=3),
        ),
        "unitary",
        True,
    ),
    "two points": (separable(grid=ict.Torus(2)), "unitary", True),
    "one point": (separable(grid=ict.Torus(1)), "unitary", False),
}

with pytest.warns(UserWarning, match="k_y is not positive"):
    NEGATIVE = separable(ky=lambda grid: 1 - grid.minus_laplacian() / 1000)

INVALID = {
    "negative k_y": (NEGATIVE, "positive"),
    "negative k_x": (separable(lambda *x: ict.kx.Linear()(*x).tanh()), "positive"),
    "lopsided k_x": (separable(lambda grid, f, g: ict.kx.Energy()(grid, f, 2 * g)), "hermitian"),
    "shifted": (Shifted(GRID), "hermitian"),
    "normalised": (Normalised(GRID), "thm-3.1"),
    "zero": (separable(ky=lambda grid: torch.zeros(grid.shape)), "attention"),
    "raises": (separable(lambda grid, f, g: 1 / 0), "interface"),
}


@pytest.mark.parametrize("name", VALID)
def test_a_valid_kernel_passes(judge, name):
    kernel, symmetry, trains = VALID[name]
    report = judge(SimpleNamespace(KERNEL=kernel), BUDGET)
    assert report["unsettled"] == {}
    assert report["results"]["kernel"]["symmetry"] == symmetry
    training = report["claims"]["kernel-thm-3.6"]
    assert training["verdict"] == ("verified" if trains else "not-run")
    assert ("Not checked" in training["said"]) != trains


@pytest.mark.parametrize("name", INVALID)
def test_an_invalid_kernel_fails(judge, name):
    kernel, claim = INVALID[name]
    report = judge(SimpleNamespace(KERNEL=kernel), BUDGET, until=f"kernel-{claim}")
    assert report["claims"][f"kernel-{claim}"]["verdict"] == "failed"


def test_thm_3_6_fails_without_the_symmetry(judge, monkeypatch):
    monkeypatch.setattr(_symmetry, "widest", lambda found: "unitary")
    report = judge(SimpleNamespace(KERNEL=VALID["modulated"][0]), BUDGET, until="kernel-thm-3.6")
    assert list(report["unsettled"]) == ["kernel-thm-3.6"]


def test_the_transformer_is_held_to_the_kernel_at_one_layer(judge, monkeypatch):
    forward = ict.ContinuumTransformer.forward
    monkeypatch.setattr(ict.ContinuumTransformer, "forward", lambda *x: 2 * forward(*x))
    report = judge(SimpleNamespace(KERNEL=separable()), BUDGET, until="kernel-equals-kernel")
    assert "factor 2" in report["unsettled"]["kernel-equals-kernel"]


def forward_differences(a, b):
    a, b = (rows.reshape(-1, 8, 8) for rows in (a, b))
    a, b = (np.hstack([8 * (np.roll(x, 1, k) - x).reshape(-1, 64) for k in (1, 2)]) for x in (a, b))
    return np.exp(-zoo.squares(a, b) / (2 * np.pi) ** 2)


class NoNyquist(zoo.Model):
    @property
    def symbol(self):
        return zoo.Model().symbol * (np.arange(8) != 4)


MODULATED = ict.ModulatedKernel(separable(), lambda f: 1 + f.tanh() / 2)
BESIDE = {
    "equal": (zoo.Model(), separable(), None),
    "equal in float32": (zoo.Model(modulated=True, dtype=np.float32), MODULATED, None),
    "swapped": (zoo.Model(modulated=True, swapped=True), MODULATED, "swapped arguments"),
    "no Nyquist mode": (NoNyquist(), separable(), "Nyquist"),
    "sum for mean": (
        zoo.Model((9, 9), kx=lambda a, b: a @ b.T),
        separable(ict.kx.Linear(), grid=ict.Torus(9, 9)),
        "the factor 81 is the number of grid points",
    ),
    "forward differences": (
        zoo.Model(kx=forward_differences),
        separable(ict.kx.GradientRBF()),
        "derivative",
    ),
    "epsilon under the root": (
        zoo.Model(kx=lambda a, b: np.exp(-np.sqrt(zoo.squares(a, b) + 1e-20))),
        separable(),
        "epsilon under a root",
    ),
    "clipped inputs": (
        replace(zoo.Model(), before=lambda f, u, steps: (f.clip(-1e3, 1e3), u, steps)),
        separable(),
        "input amplitude",
    ),
    "another k_y": (zoo.Model(ky=zoo.laplace_symbol), separable(), "another k_y"),
}


@pytest.mark.parametrize("name", BESIDE)
def test_predict_must_equal_the_kernel(judge, name):
    model, kernel, words = BESIDE[name]
    source = SimpleNamespace(predict=model.predict, KERNEL=kernel)
    report = judge(source, 1200, only="code", until=words and "code-equals-kernel")
    if words is None:
        assert report["unsettled"] == {}
        assert report["claims"]["code-equals-kernel"]["verdict"] == "verified"
    else:
        assert words in report["unsettled"]["code-equals-kernel"]
