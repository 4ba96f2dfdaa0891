"""Section 2.2: a continuum transformer does not depend on the grid."""

import math

import numpy as np
import torch

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding

from . import formulas
from .cases import KINDS, KX


def prediction_on(size, axes, family, highest, seed, device):
    """One trigonometric problem on a grid; the prediction at the 16-point grid's points."""
    rng, shape = np.random.default_rng(seed), (size,) * axes
    nu = np.concatenate([rng.integers(-3, 4, (5, axes)), np.full((1, axes), highest)])
    angles = 2 * math.pi * (formulas.points(shape) @ nu.T % 1) + rng.uniform(0, 6, 6)
    x = torch.from_numpy(rng.normal(size=(9, 6)) @ np.cos(angles).T / 2).reshape(9, *shape)
    grid = ict.Torus(*shape)
    if family == "softmax":
        attention = ict.Softmax(grid)
    else:
        sigma = 60.0 if family == "gradient RBF" else 1.0
        k_x = ict.kx.Linear() if family == "linear" else KINDS[family](sigma)
        attention = ict.SeparableKernel(grid, k_x, ict.ky.Laplace())
    model = ict.ContinuumTransformer.gradient_descent(attention, [0.1, 0.05, 0.15])
    shared = (..., *[slice(None, None, size // 16)] * axes)
    return model(*x.to(device).split(4))[shared], rounding(model.depth * norm(x[shared]))


@check("sec-2.2-grids", "support", "numerical", over={k: k for k in (*KX, "softmax")})
def test_discretisation_independence(evidence, family):
    """A band-limited problem has one answer on 16, 32 and 64 points an axis"""
    for axes in (1, 2):
        (coarse, bound), *finer = (
            prediction_on(size, axes, family, 7, evidence.options.seed, evidence.device)
            for size in (16, 32, 64)
        )
        for size, (fine, _) in zip((32, 64), finer, strict=True):
            evidence.agree(fine, coarse, bound, case={"axes": axes, "points": [16, size]})


@check("sec-2.2-grids", "control", "numerical")
def test_aliasing(evidence):
    """A frequency that 16 points cannot resolve changes the answer"""
    (coarse, bound), (fine, _) = (
        prediction_on(size, 1, "Laplacian", 11, evidence.options.seed, evidence.device)
        for size in (16, 32)
    )
    evidence.differ(fine, coarse, bound, case={"frequency": 11, "points": [16, 32]})
