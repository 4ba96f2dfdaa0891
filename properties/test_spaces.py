"""The spaces against explicit formulas, since the transformer and the reference share them."""

import itertools
import math

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory import reference
from ictheory.box import SHORT_AXIS
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding

from . import formulas
from .cases import KINDS, KY, Case
from .drawing import seeds, shapes
from .formulas import DIRICHLET, NEUMANN, TORUS, rows
from .series import resolved
from .spaces import EACH_GRID, EACH_SPACE, space_of

BOXES = {space: space for space in (DIRICHLET, NEUMANN)}


def compare_modes(evidence, space, shape, seed):
    grid, rng = space_of(space, shape, channels=2), np.random.default_rng(seed)
    shape, count = grid.points, math.prod(grid.points)
    waves, weights = formulas.waves(shape, space), formulas.weights(shape, space)
    if space == TORUS:  # The package counts ν from 0, and the formula from the most negative.
        waves = np.fft.ifftshift(waves.reshape(*shape, -1), range(len(shape))).reshape(count, -1)
    coefficients = rng.normal(size=(2, 2, count))
    values = coefficients @ waves
    f, c = (
        torch.tensor(x, device=evidence.device).reshape(2, *grid.shape)
        for x in (values, math.sqrt(count) * coefficients)
    )
    evidence.agree(grid.analyse(f), c, rounding(max(shape) * norm(c)))
    evidence.agree(grid.synthesise(c), f, rounding(max(shape) * norm(f)))
    mean = (weights * values[0] * values[1]).mean()
    evidence.agree(grid.inner(*f), mean, rounding(norm(c) ** 2 / grid.size))


@check(
    "spaces", "support", "numerical", over=EACH_SPACE, cases=st.tuples(shapes, seeds), effort=0.4
)
def test_modes(evidence, space, drawn):
    """The inner product is the weighted mean, and the coordinates are in the explicit modes"""
    compare_modes(evidence, space, *drawn)


@check("spaces", "support", "numerical", over=BOXES)
def test_modes_of_a_long_axis(evidence, space):
    """The modes are the explicit ones also on an axis so long that it is transformed by the FFT"""
    for shape in ((SHORT_AXIS + 1,), (SHORT_AXIS + 2, 1)):
        evidence.case = {"points": shape}
        compare_modes(evidence, space, shape, evidence.options.seed)


def gradient_gaps(space, shape, seed, device, top=False):
    """-2 log of the gradient RBF on two polynomials, the integral of |∇f - ∇g|², and a bound."""
    k = formulas.frequencies(shape, space)
    k = k if top else k[resolved(k, shape, space)]
    pair = np.random.default_rng(seed).normal(size=(2, len(k)))
    x, weights = formulas.gauss_rule(24, len(shape))
    # A complex step differentiates the explicit sines and cosines, and subtracts nothing.
    slopes = [formulas.modes(k, x + 1e-100j * e, space).imag * 1e100 for e in np.eye(len(shape))]
    integral = sum(((pair[0] - pair[1]) @ slope) ** 2 for slope in slopes) @ weights
    values = pair @ formulas.modes(k, formulas.points(shape, space), space)
    f, g = torch.tensor(values, device=device).reshape(2, 1, *shape)
    table = ict.kx.GradientRBF(math.sqrt(integral))(space_of(space, shape), f, g)
    return -2 * integral * math.log(table.item()), integral, rounding(max(shape) * integral)


@check("spaces", "support", "numerical", over=EACH_GRID)
def test_gradients(evidence, space):
    """On sums of resolved modes, the gradient RBF measures the integral of |∇f - ∇g|²"""
    for shape in ((6,), (5,), (4, 3)):
        sides = gradient_gaps(space, shape, evidence.options.seed, evidence.device)
        evidence.agree(*sides, case={"space": space, "points": shape})


@check("spaces", "control", "numerical")
def test_top_mode_is_not_resolved(evidence):
    """With sin πnx on n cells, which they do not resolve, the gradient RBF misses the integral"""
    sides = gradient_gaps(DIRICHLET, (3,), evidence.options.seed, evidence.device, top=True)
    evidence.differ(*sides, case={"space": DIRICHLET, "points": 3})


def by_images(ky, sigma, shape, space, sign):
    """Row k is ∫ k_y(x, y) mode_k(y) dy over the box, where a mirror image counts with this sign.

    The panels end at the cells' centres, where the Laplace kernel has its kink.
    """
    x, axes, (nodes, weights) = (
        formulas.points(shape, space),
        len(shape),
        formulas.gauss_rule(10, len(shape)),
    )
    panels = tuple(2 * n for n in shape)
    y = (formulas.points(panels)[:, None] + nodes / panels).reshape(-1, axes)
    weights = np.tile(weights, math.prod(panels)) / math.prod(panels)
    reach = math.ceil(
        (40 if ky == "Laplace" else 9) * sigma / 2
    )  # Further images are below rounding.
    line = [(flip, 2 * m) for flip in (1, -1) for m in range(-reach, reach + 2)]
    kernel = 0
    for image in itertools.product(line, repeat=axes):
        flips, shifts = np.transpose(image)
        gaps = np.linalg.norm(x[:, None] - (flips * y + shifts), axis=-1)
        kernel += sign ** (flips < 0).sum() * formulas.k_y(ky, sigma, gaps)
    mass = 2 * sigma if ky == "Laplace" else (2 * math.pi * sigma**2) ** (axes / 2)
    return formulas.modes(formulas.frequencies(shape, space), y, space) * weights @ kernel.T / mass


def smoothed_modes(ky, sigma, shape, space, device):
    grid = space_of(space, shape)
    values = formulas.modes(
        formulas.frequencies(shape, space), formulas.points(shape, space), space
    )
    fields = grid.unflatten(torch.tensor(values, device=device))
    return rows(grid.multiply(getattr(ict.ky, ky)(sigma)(grid), fields)), rounding(norm(values))


@check("spaces", "support", "numerical", over=BOXES)
def test_mirror_images(evidence, space):
    """k_y is the printed kernel, summed over mirror images: odd for Dirichlet, even for Neumann"""
    for ky, shape in [*((ky, (5,)) for ky in KY), ("Gaussian", (2, 3))]:
        found, bound = smoothed_modes(ky, 0.2, shape, space, evidence.device)
        expected = by_images(ky, 0.2, shape, space, -1 if space == DIRICHLET else 1)
        evidence.agree(found, expected, bound, case={"k_y": ky, "σ": 0.2, "points": shape})


@check("spaces", "control", "numerical", over=BOXES)
def test_images_of_the_other_sign(evidence, space):
    """Images of the other sign are told apart"""
    found, bound = smoothed_modes("Laplace", 0.2, (5,), space, evidence.device)
    other = by_images("Laplace", 0.2, (5,), space, 1 if space == DIRICHLET else -1)
    evidence.differ(found, other, bound, case={"k_y": "Laplace", "σ": 0.2, "points": 5})


def repeated_points(kx, seed, device, weights=(2, 1, 3)):
    """The layers and the BLUP on 3 weighted points, and on 6 that repeat them 2, 1 and 3 times."""
    case, copies, sides = Case(shape=(3,), pairs=2, seed=seed), [0, 0, 1, 2, 2, 2], []
    for grid, index in ((ict.Points(3, weights), [0, 1, 2]), (ict.Points(6), copies)):
        window = [stack[:, index] for stack in case.on(device)]
        if kx == "softmax":
            attention, answers = ict.Softmax(grid), []
        else:
            attention = ict.SeparableKernel(grid, KINDS[kx](), ict.ky.Identity())
            answers = [reference.blup(attention, *window, ridge=1, method="dense")]
        model = ict.ContinuumTransformer.gradient_descent(attention, [0.2, 0.1])
        sides.append(np.stack([*answers, rows(model(*window))]))
    return sides[0][..., copies], sides[1], rounding(math.prod(map(norm, case.window)))


@check("spaces", "support", "numerical")
def test_repeated_points(evidence):
    """A point of weight 2 is a point that is listed twice, in the layers and in the BLUP"""
    for kx in ("linear", "Laplacian", "energy", "RBF", "softmax"):
        sides = repeated_points(kx, evidence.options.seed, evidence.device)
        evidence.agree(*sides, case={"attention": kx, "weights": [2, 1, 3]})


@check("spaces", "control", "numerical")
def test_even_weights(evidence):
    """With even weights, the points that are listed twice are told apart"""
    evidence.differ(
        *repeated_points("Laplacian", evidence.options.seed, evidence.device, (1, 1, 1)),
        case={"weights": [1, 1, 1]},
    )


@check("spaces", "support", "numerical", over=EACH_SPACE)
def test_identity(evidence, space):
    """With the identity for k_y, κ(f, g) is k_x(f, g) times the identity matrix"""
    case = Case("linear", shape=(3, 2), space=space, seed=evidence.options.seed)
    f, _, query = case.on(evidence.device)
    kernel = ict.SeparableKernel(case.grid, ict.kx.Linear(), ict.ky.Identity())
    table = formulas.gaps("linear", case.grid.points, rows(query), rows(f), space)
    bound = rounding(case.norm(f) * case.norm(query))
    evidence.agree(
        kernel.matrix(query, f), np.kron(table, np.eye(6)), bound, case={"space": case.grid}
    )
