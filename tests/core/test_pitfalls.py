"""Numerical faults that users of similar libraries have reported."""

import math

import numpy as np
import pytest
import torch

import ictheory as ict
from ictheory import reference
from ictheory.harness.checks import Check
from ictheory.harness.options import Options
from ictheory.weights import Dense, Multiplier, inverse_sqrt

from .common import KX, assert_rounding, descent, learned, noise, separable, window

GRID = ict.Torus(6, 5)


@pytest.mark.parametrize("shape", [(15, 15), (15, 16), (16, 15), (32, 16)])
def test_identity_multiplier_returns_the_field(shape):
    field = noise(3, *shape)
    identity = next(Multiplier(ict.Torus(*shape), torch.ones(1, *shape)).operators(field))
    assert_rounding(identity(field), field)


def test_multiplier_on_the_nyquist_mode_is_real_and_equals_the_dense_operator():
    grid, values = ict.Torus(4, 6), noise(1, 4, 6)
    field = (-1.0) ** (torch.arange(4)[:, None] + torch.arange(6)).double()
    operator = next(Multiplier(grid, values).operators(field))
    matrix = grid.flatten(operator(grid.unflatten(torch.eye(24).double()))).T
    assert operator(field).dtype == torch.float64
    assert_rounding(operator(field), values[0, 2, 3] * field)
    assert_rounding(operator(field), next(Dense(grid, matrix[None]).operators(field))(field))


@pytest.mark.parametrize("shape", [(4, 6), (5, 4), (3, 2, 4)])
def test_every_parameter_of_a_multiplier_counts_once_in_a_cosine(shape):
    grid, values = ict.Torus(*shape), noise(2, *shape)
    points = grid.unflatten(torch.eye(grid.size).double())
    matrices = torch.stack([w(points) for w in Multiplier(grid, values).operators(points)]).flatten(
        1
    )
    assert_rounding(matrices @ matrices.T, values.flatten(1) @ values.flatten(1).T)


@pytest.mark.parametrize("kx", [ict.kx.Laplacian(0.01), ict.kx.GradientRBF(0.3)])
def test_a_large_offset_changes_no_distance(kx):
    fields = 300 + 0.01 * noise(30, 16, 16, dtype=torch.float32)
    grid, exact = ict.Torus(16, 16), fields.double() - 300
    table = kx(grid, fields, fields)
    assert_rounding(table, kx(grid, exact, exact), dtype=torch.float32)
    assert (table.diagonal() == 1).all()


@pytest.mark.parametrize(
    "kx", [ict.kx.Laplacian(0.01), ict.kx.GradientRBF(0.2), ict.kx.Energy(1.0)]
)
def test_a_large_offset_does_not_harm_learned_multipliers(kx):
    f, u, query = window(GRID, dtype=torch.float32)
    f, query, model = 300 + 0.01 * f, 300 + 0.01 * query, learned(separable(GRID, kx))
    assert_rounding(
        model(f, u, query), model(f.double(), u.double(), query.double()), 5, torch.float32
    )


@pytest.mark.parametrize("build", [descent, learned])
def test_laplacian_with_the_query_in_the_context_has_finite_gradients(build):
    f, u, _ = window(GRID)
    model = build(separable(GRID)).requires_grad_()
    model(f.requires_grad_(), u, f[:1]).square().sum().backward()
    assert all(p.grad.isfinite().all() and p.grad.any() for p in (f, *model.parameters()))
    assert (model.attention.weights(f, f).diagonal() == 1).all()


@pytest.mark.parametrize("method", ["auto", "modes", "dense"])
@pytest.mark.parametrize(("kx", "sign"), [(KX[1], 1), (KX[3], -1)])
def test_conflicting_outputs_of_one_input_are_averaged(kx, sign, method):
    f, u, _ = window(GRID, n=2)
    found = reference.blup(
        separable(GRID, kx), torch.cat([f[:1], sign * f[:1]]), u, f[:1], method=method
    )
    assert_rounding(found, u.mean(0, keepdim=True), condition=10)


def test_a_rollout_of_low_rank_gives_the_minimum_norm_answer():
    x, t = np.arange(16) / 16, np.arange(17)[:, None] / 16
    frames = np.exp(-t) * np.sin(2 * math.pi * x) + t * np.exp(-4 * t) * np.sin(4 * math.pi * x)
    f, u, query = frames[:15], frames[1:16], frames[15:16]
    found = reference.blup(separable(ict.Torus(16), KX[0]), f, u, query)
    assert_rounding(
        found,
        query @ np.linalg.pinv(f) @ u,
        condition=(np.linalg.svd(f)[1][0] / np.linalg.svd(f)[1][1]) ** 2,
    )


def test_a_zero_field_under_the_linear_kernel_is_ignored_on_every_call():
    kernel, (f, u, query) = separable(GRID, KX[0]), window(GRID, n=3)
    f[0] = 0
    answers = [reference.blup(kernel, f, u, query) for _ in range(5)]
    assert all(np.array_equal(answer, answers[0]) for answer in answers)
    assert_rounding(answers[0], reference.blup(kernel, f[1:], u[1:], query), condition=10)


@pytest.mark.parametrize("kind", [ict.kx.Laplacian, ict.kx.GradientRBF, ict.kx.Energy])
def test_posterior_variance_is_not_negative_at_a_huge_bandwidth(kind):
    kernel, (f, _, query) = separable(GRID, kind(1000 * kind().sigma)), window(GRID, n=25)
    variance = reference.posterior_variance(kernel, f, torch.cat([f, query]))
    assert (variance >= 0).all()
    assert variance.max() < 1e-2 * kernel.symbol.sum()


def test_double_leaves_nothing_in_single_precision():
    kernel = separable(GRID)
    expected = reference.gradient_descent(kernel, *window(GRID), [0.125] * 5)
    assert_rounding(learned(kernel).float().double()(*window(GRID)), expected)


def test_inverse_root_is_differentiable_at_the_identity():
    sigma, probe = torch.eye(4).double().requires_grad_(), noise(4, 4)
    inverse_sqrt(sigma).backward(probe)
    assert_rounding(sigma.grad, -(probe + probe.T) / 4)
    general = noise(4, 9) @ noise(4, 9).T
    assert_rounding(inverse_sqrt(general) @ general @ inverse_sqrt(general), torch.eye(4), 10)
    assert torch.autograd.gradcheck(inverse_sqrt, general.requires_grad_())


@pytest.mark.parametrize("dtype", [torch.float64, torch.float32])
@pytest.mark.parametrize("scale", [1e-20, 1e20])
@pytest.mark.parametrize("kind", [ict.kx.Laplacian, ict.kx.GradientRBF])
@pytest.mark.parametrize("build", [descent, learned])
def test_extreme_scales_give_the_scaled_answer(build, kind, scale, dtype):
    scaled = build(separable(GRID, kind(scale * kind().sigma)))
    found = scaled(*(scale * stack for stack in window(GRID, dtype=dtype)))
    expected = scale * build(separable(GRID, kind()))(
        *(s.double() for s in window(GRID, dtype=dtype))
    )
    assert_rounding(found, expected, dtype=dtype)


@pytest.mark.parametrize("dtype", [torch.float64, torch.float32])
@pytest.mark.parametrize("scale", [0, 1e-20, 1e20])
@pytest.mark.parametrize("kx", KX[1:])
def test_extreme_inputs_at_the_default_width_give_no_nan(kx, scale, dtype):
    kernel, (f, u, _) = separable(GRID, kx), window(GRID, dtype=dtype)
    expected = reference.gradient_descent(kernel, scale * f, u, scale * f, [0.1])
    assert_rounding(descent(kernel, [0.1])(scale * f, u, scale * f), expected, dtype=dtype)


@pytest.mark.parametrize("kx", KX)
def test_zero_fields_give_zero(kx):
    kernel, zeros = separable(GRID, kx), [0 * stack for stack in window(GRID)]
    assert not descent(kernel)(*zeros).any()
    assert not reference.blup(kernel, *zeros).any()
    assert not reference.iterate(kernel, *zeros, 0.1, 10**6).any()


@pytest.mark.parametrize("switch", [("allow_tf32", True), ("fp32_precision", "tf32")])
def test_tf32_is_off_in_a_check_and_is_recorded_and_put_back(switch):
    matmul, seen = torch.backends.cuda.matmul, []
    before = matmul.fp32_precision
    setattr(matmul, *switch)
    try:
        Check("a", "support", "exact", "a", lambda _: seen.append(matmul.allow_tf32)).run(Options())
        assert seen == [False]
        assert getattr(matmul, switch[0]) == switch[1]
        assert Options().record()["caller_tf32"]
    finally:
        matmul.allow_tf32 = False
        matmul.fp32_precision = before


def test_divergence_is_announced():
    with pytest.warns(RuntimeWarning, match="max_step"):
        descent(separable(GRID, KX[0]), [1e30] * 32)(*window(GRID))


def test_a_kernel_that_is_not_positive_is_not_accepted_in_silence():
    with pytest.warns(UserWarning, match="not positive"):
        kernel = ict.SeparableKernel(GRID, KX[1], lambda grid: 1 - grid.minus_laplacian() / 100)
    with pytest.raises(ValueError, match="not positive"):
        reference.blup(kernel, *window(GRID))
    with pytest.raises(ValueError, match="not positive"):
        ict.sampling.gaussian_outputs(kernel, window(GRID)[0], seed=0)


def test_a_stencil_that_is_off_centre_is_refused():
    with pytest.raises(ValueError, match="not Hermitian"):
        ict.SeparableKernel(
            ict.Torus(4), KX[0], lambda _: torch.fft.fft(torch.tensor([0.5, 0.5, 0, 0]))
        )
