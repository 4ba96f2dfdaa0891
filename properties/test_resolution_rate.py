"""How fast the prediction converges on rough fields, as the grid is refined.

Let the coefficients fall like |k|^-p in d < p dimensions. Sampling on N points an axis drops the
modes past N and adds them to the others, which changes each by O(N^-p). So each inner product of
inputs changes by O(N^-p) + O(N^(d - 2p)), which is O(N^-p), and so does the table of k_x. Mode k
of the prediction is t_k, the symbol of k_y, times a polynomial in t_k and that table, applied to
mode k of the outputs. The squared error is therefore O(N^-2p) Σ t_k² over the grid's modes, plus
Σ t_k² |k|^-2p over the rest. That is N^(d - 2p) if t is bounded, and N^-2p if Σ t_k² is finite.
"""

import functools
import math

import numpy as np
import torch

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import as_array, norm
from ictheory.report import exhibits

from . import orders, series
from .cases import KINDS
from .formulas import TORUS
from .spaces import EACH_GRID, space_of

STEPS, SIGMA = (0.3, 0.2, 0.4), 0.2
SIZES = {1: (16, 32, 64, 128), 2: (8, 16, 32)}
TERMS = {1: 4096, 2: 256}
"""The modes along an axis at which each series is cut, far past the finest grid."""
PROBLEMS = [(1, 2, "linear"), (1, 3, "Laplacian"), (1, 4, "energy"), (2, 4, "RBF")]
"""The dimension d, the decay p, and k_x."""


def predicted_order(d, p, ky):
    return p - d / 2 if ky == "Identity" else p


def rough_functions(d, p, space):
    """Seven series, and the symbol of -Δ. Each is a multiple of (1 - Δ/π²)^(-p/2) of a point mass.

    That point has the same place in a cell on every grid, so the error is a clean power of N. A few
    slow modes make the series differ.
    """
    line = (2 if space == TORUS else 1) * math.pi * series.line(TERMS[d], space)
    levels = functools.reduce(np.add.outer, [line**2] * d)
    mass = functools.reduce(
        np.multiply.outer, [series.line_modes(TERMS[d], 1 / 4, space)[:, 0]] * d
    )
    rng = np.random.default_rng(0)
    functions = np.multiply.outer(
        rng.uniform(0.5, 1.5, 7), mass * (1 + levels / math.pi**2) ** (-p / 2)
    )
    functions[(..., *[slice(2)] * d)] += rng.normal(size=(7, *[2] * d)) / 3
    return functions, levels


def in_the_continuum(functions, kx, symbol):
    """Descent on the coefficients themselves, with no grid."""
    x, u = (functions[part].reshape(-1, symbol.size) for part in ([0, 1, 2, 6], [3, 4, 5]))
    inner, energy = x @ x[:3].T, (x**2).sum(1)[:, None]
    squares = np.array([((one - x[:3]) ** 2).sum(1) for one in x])
    table = {
        "linear": inner,
        "Laplacian": np.exp(-np.sqrt(squares)),
        "RBF": np.exp(-squares / 2),
        "energy": np.exp(-((energy - energy[:3].T) ** 2) / 2),
    }[kx]
    fitted = np.zeros_like(x)
    for step in STEPS:
        fitted += step * symbol.ravel() * (table @ (u - fitted[:3]))
    return fitted[3].reshape(symbol.shape)


def errors(d, p, kx, space, device):
    """For each k_y, the relative L² error on each grid of one model, built on the coarsest."""
    (functions, levels), found = rough_functions(d, p, space), {}
    grids = [space_of(space, (n,) * d) for n in SIZES[d]]
    fields = [torch.tensor(series.sample(functions, g.points, space), device=device) for g in grids]
    for ky, symbol in {
        ict.ky.Identity(): np.ones_like(levels),
        ict.ky.Laplace(SIGMA): (1 + SIGMA**2 * levels) ** (-(d + 1) / 2),
    }.items():
        limit, curve = in_the_continuum(functions, kx, symbol), []
        kernel = ict.SeparableKernel(grids[0], KINDS[kx](), ky)
        model = ict.ContinuumTransformer.gradient_descent(kernel, STEPS)
        for grid, x in zip(grids, fields, strict=True):
            [prediction], error = as_array(model.on(grid)(*x.split(3))), limit.copy()
            error[(*map(slice, grid.points),)] -= series.interpolate(prediction, grid.points, space)
            curve.append(norm(error) / norm(limit))
        found[type(ky).__name__] = curve
    return found


@check("resolution-rate", "support", "numerical", over=EACH_GRID)
def test_rate(evidence, space):
    """The order is within 0.1 of p − d/2 with the identity for k_y, and of p with Laplace's"""
    table, lines = [], []
    for d, p, kx in PROBLEMS:
        for ky, curve in errors(d, p, kx, space, evidence.device).items():
            case, order = {"d": d, "p": p, "k_x": kx, "k_y": ky}, predicted_order(d, p, ky)
            orders.accept(evidence, curve, order, case)
            table.append([*case.values(), f"{order:g}", f"{orders.measured(curve):.2f}"])
            if d == 1:
                lines.append(exhibits.line(f"p = {p}, {ky} k_y", SIZES[d], curve))
    header = ["d", "p", "k_x", "k_y", "Derived", "Measured"]
    evidence.show(exhibits.table(f"The order at the last doubling, on the {space}", header, table))
    if space == TORUS:
        title = "The distance from the continuum's prediction, on the circle"
        evidence.show(exhibits.plot(title, lines, x="points N", y="relative L² error", log="xy"))


@check("resolution-rate", "control", "numerical")
def test_other_orders(evidence):
    """An order that is ¼ higher or lower is told apart"""
    for d, p, kx in PROBLEMS[:2]:
        for ky, curve in errors(d, p, kx, TORUS, evidence.device).items():
            for slip in (-1 / 4, 1 / 4):
                order = predicted_order(d, p, ky) + slip
                orders.reject(evidence, curve, order, {"d": d, "p": p, "k_y": ky})
