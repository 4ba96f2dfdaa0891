"""Appendix H and Eq. 13: the kernels are the printed ones, and they are positive."""

import itertools
import math

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import distance, norm, rounding

from . import formulas
from .cases import FAMILIES, KINDS, KX, KY, Case, Opaque
from .drawing import fixed_cases, fixed_unlike_cases, unlike_cases, unlike_windows, windows
from .formulas import rows
from .spaces import GRIDS, drawn_and_fixed, grids, spaces

EACH_KX = {name: name for name in KX}
DIMENSIONS = {
    "1 dimension": st.tuples(st.integers(2, 17)),
    "2 dimensions": st.tuples(st.integers(2, 6), st.integers(2, 5)),
    "3 dimensions": st.tuples(st.integers(2, 3), st.integers(2, 4), st.integers(2, 3)),
}


def offset_windows(kx):
    return st.tuples(
        windows(kx, channels=st.sampled_from([None, 2]), space=spaces), st.sampled_from([0.0, 3e4])
    )


def input_kernel(case, x):
    """k_x at the width of these fields' own gaps, that width, and the rounding in one entry."""
    shape, space = case.input_grid.points, case.input_space
    size = math.sqrt(formulas.gaps("linear", shape, x, x, space).max())
    if case.family == "linear":
        return ict.kx.Linear(), None, rounding(size**2, case.dtype)
    sigma = case.width * (np.abs(formulas.gaps(case.family, shape, x, x, space)).max() or 1)
    # A shared offset must cost nothing: only the differences between fields may be rounded.
    spread = formulas.gaps("Laplacian", shape, x, x, space).max()
    gain = 2 * size if case.family == "energy" else 1
    if case.family == "gradient RBF":
        gain = math.sqrt(formulas.minus_laplacian(shape, space).max())
    return KINDS[case.family](sigma), sigma, rounding(1 + gain * spread / sigma, case.dtype)


WITH_AN_OFFSET = {
    space: [(case, 3e4) for case in cases] for space, cases in fixed_cases(*KINDS).items()
}


@check(
    "app-h-kx",
    "support",
    "numerical",
    **drawn_and_fixed({k: k for k in KINDS}, offset_windows, WITH_AN_OFFSET),
)
def test_kx_is_the_printed_formula(evidence, drawn):
    """k_x is the printed formula, also on rough fields and under a large shared offset"""
    case, offset = drawn
    x = torch.cat(case.window[::2]) + offset * case.input_scale
    k_x, sigma, entry = input_kernel(case, rows(x))
    table = k_x(case.grid, x.to(evidence.device), x[: case.pairs].to(evidence.device))
    fields = rows(x), rows(x)[: case.pairs]
    expected = formulas.k_x(case.family, sigma, case.grid.points, *fields, case.space)
    evidence.agree(table, expected, entry * math.sqrt(expected.size))
    if sigma:
        evidence.accept(distance(table.diagonal(), 1), 0, size=0)


@check("app-h-kx", "support", "numerical")
def test_kx_on_unlike_magnitudes(evidence):
    """At its default width, k_x is the formula beside a far larger field, and in any batch"""
    case = Case(gamma=4.0, seed=evidence.options.seed)
    f = case.on(evidence.device)[0]
    with_large = torch.cat([1e9 * f[:1], f[1:]])[None]
    for family in KINDS:
        kind = ict.kx.BY_NAME[family.lower().replace(" ", "-")]
        sigma = 2 * math.pi if family == "gradient RBF" else 1
        expected = formulas.k_x(family, sigma, case.shape, rows(f), rows(f))
        bound = rounding(norm(f) ** 2)
        found = rows(kind()(case.grid, with_large, with_large)[0])
        evidence.agree(found[1:, 1:], expected[1:, 1:], bound, case={"k_x": family})
        for pair in ((f[:, None], f), (f, f[:, None])):
            found = rows(kind()(case.grid, *pair))
            evidence.agree(found, expected, bound, case={"k_x": family})
        if family in ("Laplacian", "RBF", "gradient RBF"):
            # Windows of unlike scales, and enough fields for torch to prefer a matrix product.
            batch = torch.stack([f, 1e200 * f]).repeat(1, 7, 1, 1)
            found = rows(kind()(case.grid, batch, batch)[0])
            evidence.agree(found, np.tile(expected, (7, 7)), 7 * bound, case={"k_x": family})
        single = kind()(case.grid, f.float(), f.float())
        evidence.holds(single.dtype == torch.float32, case={"k_x": family})
        at_zero = kind()(case.grid, 0 * f, 0 * f)
        evidence.accept(distance(at_zero, family != "linear"), 0, size=0, case={"k_x": family})


@check("app-h-kx", "control", "numerical")
def test_finite_differences_are_told_apart(evidence):
    """A gradient RBF built on forward differences is told apart"""
    case = Case("gradient RBF", shape=(8,), seed=evidence.options.seed)
    f = case.window[0]
    k_x, sigma, entry = input_kernel(case, rows(f))
    slopes = rows(8 * (f.roll(-1, -1) - f))
    other = np.exp(-((formulas.gaps("Laplacian", (8,), slopes, slopes) / sigma) ** 2) / 2)
    evidence.differ(k_x(case.grid, f, f), other, entry * len(f), case=case)


def negative_part(gram):
    """How far a matrix is from symmetric and positive."""
    return norm(gram - gram.T) + max(0, -np.linalg.eigvalsh(gram)[0])


@check(
    "app-h-kx",
    "support",
    "numerical",
    over=EACH_KX,
    cases=lambda kx: windows(kx, pairs=st.integers(8, 30), precision="float64", space=spaces),
    effort=0.4,
)
def test_kx_is_positive(evidence, case):
    """The Gram matrix of k_x is symmetric, with no negative eigenvalue"""
    f = case.on(evidence.device)[0]
    k_x, _, entry = input_kernel(case, rows(f))
    gram = rows(k_x(case.grid, f, f))
    evidence.accept(negative_part(gram), entry * len(f), size=norm(gram))


@check("app-h-kx", "control", "numerical")
def test_a_fourth_power_is_not_positive(evidence):
    """The same measurement rejects exp(-‖f - g‖⁴)"""
    f = np.array([0, 0.5, 1])
    gram = np.exp(-((f[:, None] - f) ** 4))
    evidence.reject(negative_part(gram), rounding(3), case={"constant fields": f})


def smoothing(case):
    """The matrix of k_y's integral, and its error: the gap to a coarser rule, and rounding."""
    fine, coarse = (
        formulas.integrated_symbol(case.ky, case.kernel.ky.sigma, case.shape, nodes, case.space)
        for nodes in (16, 14)
    )
    matrix = formulas.convolution(case.shape, fine, case.space)
    return np.kron(np.eye(case.channels or 1), matrix), np.abs(fine - coarse).max() + rounding(1)


@check(
    "app-h-ky",
    "support",
    "numerical",
    over=DIMENSIONS,
    cases=lambda shapes: windows("linear", shape=shapes, precision="float64", space=grids),
    effort=0.6,
)
def test_ky_against_quadrature(evidence, case):
    """On every mode, k_y acts as quadrature of the sum of its images does, and is positive

    The bound is the gap between two quadrature rules.
    """
    grid, (expected, error) = case.grid, smoothing(case)
    basis = grid.unflatten(torch.eye(grid.size, dtype=torch.float64, device=evidence.device))
    evidence.agree(rows(grid.multiply(case.kernel.symbol, basis)), expected, error * grid.size)
    evidence.accept(negative_part(expected), error * grid.size, size=1)


@check("app-h-ky", "support", "numerical", over={k: k for k in KY})
def test_ky_as_printed(evidence, ky):
    """With the Euclidean distance on the unit square, k_y has no negative eigenvalue"""
    scattered = np.random.default_rng(evidence.options.seed).uniform(size=(40, 2))
    for x, sigma in itertools.product((formulas.points((4, 4)), scattered), (0.05, 0.5, 1.0, 5.0)):
        gram = formulas.k_y(ky, sigma, np.linalg.norm(x[:, None] - x, axis=-1))
        case = {"points": len(x), "σ": sigma}
        evidence.accept(negative_part(gram), rounding(norm(gram)), size=norm(gram), case=case)


@check(
    "app-h-ky",
    "control",
    "numerical",
    over={"Gaussian": ("Gaussian", 0.5, (4,)), "Laplace": ("Laplace", 1.0, (4, 4))},
)
def test_shortest_distance_is_not_positive(evidence, kernel):
    """With the shortest distance on the torus, k_y has a negative eigenvalue"""
    ky, sigma, shape = kernel
    x = formulas.points(shape)
    gram = formulas.k_y(ky, sigma, np.linalg.norm((x[:, None] - x + 0.5) % 1 - 0.5, axis=-1))
    case = {"grid": shape, "σ": sigma, "least eigenvalue": np.linalg.eigvalsh(gram)[0]}
    evidence.reject(negative_part(gram), rounding(norm(gram)), case=case)


def smoothed_windows(families):
    return st.sampled_from(families).flatmap(lambda kx: unlike_windows(kx, space=grids))


SMOOTHED = {
    label: on_grids
    for label, cases in fixed_unlike_cases("linear", "Laplacian", channels=2).items()
    if (on_grids := [case for case in cases if case.space in GRIDS])
}


@check("eq-13", "support", "numerical", **drawn_and_fixed({"": KX}, smoothed_windows, SMOOTHED))
def test_separable_kernel(evidence, case):
    """κ(f, g) u is k_x(f, g) times the integral of k_y against u, taken by quadrature"""
    f, u, query = map(rows, case.window)
    k_x, sigma, entry = input_kernel(case, np.concatenate([f, query]))
    kernel = ict.SeparableKernel(case.grid, k_x, case.kernel.ky, case.input_grid)
    table, (integral, error) = (
        formulas.k_x(case.family, sigma, case.input_grid.points, query, f, case.input_space),
        smoothing(case),
    )
    keys, values, queries = case.on(evidence.device)
    bound = (entry * math.sqrt(table.size) + error * norm(table)) * norm(u)
    evidence.agree(rows(kernel.apply(queries, keys, values)), table @ u @ integral, bound)


@check(
    "eq-13",
    "support",
    "numerical",
    cases=st.sampled_from(list(FAMILIES)).flatmap(lambda f: unlike_windows(f, precision="float64")),
)
def test_block_gram_is_positive(evidence, case):
    """The block Gram operator is self-adjoint and positive, as are its sums and modulations"""
    f = case.on(evidence.device)[0]
    gram = rows(case.kernel.matrix(f, f))
    evidence.accept(negative_part(gram), rounding(norm(gram)), size=norm(gram))


class WindowByWindow(Opaque):
    """It broadcasts nothing, as a user's kernel need not."""

    def apply(self, query, key, value):
        return torch.stack([self.kernel.apply(*w) for w in zip(query, key, value, strict=True)])


@check("eq-13", "support", "numerical")
def test_kernels_made_of_kernels(evidence):
    """Sums and modulations of such kernels, with k_y as a stencil too, are their formulas"""
    for case in unlike_cases(evidence.options.seed, "linear", "RBF", "energy"):
        (f, u, query), grid, plain = case.on(evidence.device), case.grid, case.kernel
        applied, bound = plain.apply(query, f, u), rounding(norm(plain.weights(query, f)) * norm(u))
        stencil = torch.fft.ifftn(plain.symbol, dim=grid.point_axes).real
        symbols = {
            1: torch.fft.fftn(stencil, dim=grid.point_axes),
            0: torch.zeros(grid.shape).int(),
        }
        for factor, symbol in symbols.items():
            other = ict.SeparableKernel(grid, plain.kx, lambda _, s=symbol: s, case.input_grid)
            found = (plain + other).apply(query, f, u)
            evidence.agree(found, (1 + factor) * applied, bound, case=case)
        matrix = WindowByWindow(plain).matrix(query, f)
        evidence.agree(matrix @ u.flatten(), applied.flatten(), bound, case=case)
        own = case.input_grid != grid
        kernel = ict.ModulatedKernel(plain, *[case.gain] * own)
        gain = case.gain if own else lambda x: 1 / (1 + (-x).exp())
        expected = gain(query) * plain.apply(query, f, gain(f) * u)
        evidence.agree(kernel.apply(query, f, u), expected, bound, case=case)
    for ky in KY:
        printed = getattr(ict.ky, ky)(1 / 16)(grid)
        evidence.agree(getattr(ict.ky, ky)()(grid), printed, rounding(1), case={"default": ky})


@check("eq-13", "control", "numerical")
def test_ky_that_is_not_positive(evidence):
    """With a k_y whose symbol has a negative value, the same measurement rejects the kernel"""
    case = Case(shape=(4,), seed=evidence.options.seed)
    table = formulas.k_x("Laplacian", 1, case.shape, *[rows(case.window[0])] * 2)
    gram = np.kron(table, formulas.convolution(case.shape, np.array([-0.1, 0.5, 1, 0.5])))
    evidence.reject(negative_part(gram), rounding(norm(gram)), case=case)
