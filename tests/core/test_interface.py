"""The public interface: shapes, dtypes, devices, errors, and what importing costs."""

import io
import math
import subprocess
import sys

import numpy as np
import pytest
import torch

import ictheory as ict
from ictheory import reference, sampling
from ictheory.transformer import State
from ictheory.weights import BlockValue, Multiplier, Scalar

from .common import KX, assert_rounding, descent, noise, separable, window

GRID = ict.Torus(4, 5)
KERNEL = separable(GRID)
F, U, Q = window(GRID)
ATTENTIONS = [
    KERNEL,
    KERNEL + separable(GRID, KX[2]),
    ict.ModulatedKernel(KERNEL),
    ict.Softmax(GRID),
]


@pytest.mark.parametrize("attention", ATTENTIONS)
def test_batches_and_queries_are_separate_windows(attention):
    model = descent(attention)
    f, u, query = (noise(2, 3, count, 4, 5, seed=seed) for seed, count in enumerate((4, 4, 2)))
    together = model(f, u, query)
    for a, b, i in np.ndindex(2, 3, 2):
        assert_rounding(together[a, b, i], model(f[a, b], u[a, b], query[a, b, i, None])[0])


@pytest.mark.parametrize("attention", ATTENTIONS[:3])
def test_states_hold_the_residuals_and_the_slot(attention):
    model, steps = descent(attention), (0.1, 0.2, 0.05)
    states, fitted = list(model.states(F, U, Q)), reference.descent_path(attention, F, U, F, steps)
    assert len(states) == 4
    for state, fit in zip(states, fitted, strict=True):
        assert torch.equal(state.f, F)
        assert_rounding(state.u, U.numpy() - fit)
    assert_rounding(torch.stack([state.slot for state in states]), model.slots(F, U, Q))
    assert_rounding(-states[-1].slot, model(F, U, Q))


@pytest.mark.parametrize("attention", ATTENTIONS)
def test_no_layers_predict_zero(attention):
    assert not descent(attention, [])(F, U, Q).any()


@pytest.mark.parametrize("attention", ATTENTIONS)
def test_single_layers_add_up_to_the_model(attention):
    model = descent(attention)
    state = State(F, U, Q, torch.zeros_like(Q))
    for index, expected in enumerate(list(model.states(F, U, Q))[1:]):
        state = model.layer(state, index)
        assert_rounding(state.u, expected.u)
        assert_rounding(state.slot, expected.slot)
    with pytest.raises(IndexError, match="numbered 0 to 2"):
        model.layer(state, 3)


def test_softmax_on_unlike_grids_averages_the_outputs():
    inputs = ict.Torus(7, channels=2)
    f, query = noise(4, 2, 7), noise(2, 2, 7, seed=1)
    scores = torch.einsum("icx,jcx->ij", query, f).div(14).exp()
    own = query.square().mean((1, 2)).exp()
    expected = torch.tensordot(scores / (scores.sum(1) + own)[:, None], U, 1)
    assert_rounding(descent(ict.Softmax(GRID, inputs), [1.0])(f, U, query), expected)


def test_a_random_operator_maps_one_grid_to_another():
    for grid in (GRID, ict.Torus(1)):
        kernel = ict.SeparableKernel(grid, KX[0], ict.ky.Laplace(), ict.Torus(7, channels=2))
        operator, f = sampling.random_operator(kernel, seed=0), noise(2, 3, 2, 7)
        assert operator(f).shape == (2, 3, *grid.shape)
        assert_rounding(operator(f).sum(0), operator(f.sum(0)), condition=10)


@pytest.mark.parametrize("kernel", ATTENTIONS[:3])
def test_blup_takes_batches_of_windows(kernel):
    f, u, query = (noise(2, 3, count, 4, 5, seed=seed) for seed, count in enumerate((4, 4, 2)))
    together = reference.blup(kernel, f, u, query, ridge=0.1)
    for i in np.ndindex(2, 3):
        assert np.array_equal(together[i], reference.blup(kernel, f[i], u[i], query[i], ridge=0.1))


class Stretched(torch.nn.Module):
    def __init__(self, factor):
        super().__init__()
        self.factor = torch.nn.Parameter(torch.tensor(factor, dtype=torch.float64))

    def forward(self, grid, f, g):
        return ict.kx.RBF()(grid, self.factor * f, self.factor * g)


@pytest.mark.parametrize("wrap", [lambda k: k, lambda k: k + KERNEL + k, ict.ModulatedKernel])
def test_a_kx_that_is_a_module_is_trained_and_saved_with_the_model(wrap):
    model, other = (descent(wrap(separable(GRID, Stretched(factor)))) for factor in (2.0, 3.0))
    [factor] = [parameter for parameter in model.parameters() if parameter.requires_grad]
    model(F, U, Q).sum().backward()
    assert factor.grad != 0
    other.load_state_dict(model.state_dict())
    assert torch.equal(other(F, U, Q), model(F, U, Q))
    assert not sampling.gaussian_outputs(model.attention, F, seed=0).requires_grad


def test_own_kernels_are_plain_callables():
    def cubic(grid, f, g):
        return (1 + grid.flatten(f) @ grid.flatten(g).mT / grid.size) ** 3

    kernel = ict.SeparableKernel(GRID, cubic, lambda grid: 1 / (1 + grid.minus_laplacian()))
    expected = reference.gradient_descent(kernel, F, U, Q, [0.01] * 3, method="dense")
    assert_rounding(descent(kernel, [0.01] * 3)(F, U, Q), expected)


def test_reference_takes_any_real_array():
    f = (F > 0).numpy()
    expected = reference.blup(KERNEL, f.astype(float), U, Q)
    odd = np.asfortranarray(U.numpy()[::-1].astype(">f8"))[::-1]
    assert np.array_equal(reference.blup(KERNEL, f, odd, Q.clone().requires_grad_()), expected)


def test_reference_works_through_the_modes_in_chunks(monkeypatch):
    whole = reference.blup(ATTENTIONS[1], F, U, Q)
    monkeypatch.setattr("ictheory.reference._structures.CHUNK_ENTRIES", 120)
    assert_rounding(reference.blup(ATTENTIONS[1], F, U, Q), whole, condition=10)


def test_one_factorisation_gives_every_answer(monkeypatch):
    system, variance = reference.system_of(KERNEL, F, Q), reference.posterior_variance(KERNEL, F, Q)
    blup, path = reference.blup(KERNEL, F, U, Q, ridge=1), reference.iterate(KERNEL, F, U, Q, 1, 5)
    assert system.max_step() == reference.max_step(KERNEL, F)
    monkeypatch.delattr("numpy.linalg.eigh")
    assert np.array_equal(system.blup(U, 1), blup)
    assert np.array_equal(system.iterate(U, 1, 5), path)
    assert np.array_equal(system.posterior_variance(), variance)


def test_iterate_takes_a_list_of_depths():
    path = reference.descent_path(KERNEL, F, U, Q, [0.3] * 5)
    assert_rounding(reference.iterate(KERNEL, F, U, Q, 0.3, [0, 2, 5]), path[[0, 2, 5]])


@pytest.mark.parametrize("attention", ATTENTIONS)
def test_shapes_are_known_on_the_meta_device(attention):
    prediction = descent(attention).to("meta")(*(stack.to("meta") for stack in (F, U, Q)))
    assert (prediction.is_meta, prediction.shape) == (True, Q.shape)


def test_forward_mode_derivatives_reach_the_steps():
    model, steps = descent(KERNEL), -torch.tensor([0.1, 0.2], dtype=torch.float64)

    def predict(values):
        return torch.func.functional_call(model, {"value.uu.values": values}, (F, U, Q))

    forward = torch.func.jvp(predict, (steps,), (steps,))[1]
    assert_rounding(forward, torch.autograd.functional.jvp(predict, steps, steps)[1])


def test_iterate_reaches_the_blup_of_a_singular_window_at_any_depth():
    f = torch.cat([F[:3], F[:1]])
    for found in reference.iterate(KERNEL, f, U, Q, 0.3, [1e9, 1e15, 1e30]):
        assert_rounding(found, reference.blup(KERNEL, f, U, Q), condition=10)


def test_blup_of_a_sum_follows_the_larger_term_where_both_symbols_underflow():
    grid = ict.Torus(32)
    narrow, wide = (
        ict.SeparableKernel(grid, kx, ict.ky.Gaussian(s)) for kx, s in ((KX[1], 1), (KX[2], 2))
    )
    f, u, query = window(grid)
    u = u[:, :1] * torch.cos(2 * math.pi * 12 * torch.arange(32).double() / 32)
    assert narrow.symbol[12] == 0
    expected = reference.blup(narrow, f, u, query)
    assert_rounding(reference.blup(narrow + wide, f, u, query), expected, condition=100)


def test_weights_are_saved_and_loaded_without_unpickling():
    torch.save(descent(KERNEL, [0.3, 0.1]).state_dict(), buffer := io.BytesIO())
    model = descent(KERNEL, [1.0, 1.0])
    model.load_state_dict(torch.load(io.BytesIO(buffer.getvalue()), weights_only=True))
    assert torch.equal(model(F, U, Q), descent(KERNEL, [0.3, 0.1])(F, U, Q))


def test_samplers_repeat_and_leave_global_state_alone():
    def draw(seed):
        f = sampling.random_fields(GRID, 3, seed=seed)
        return torch.stack(
            [
                f,
                sampling.gaussian_outputs(KERNEL, F[:3], seed=seed),
                sampling.random_operator(KERNEL, seed=seed)(F[:3]),
            ]
        )

    before = torch.get_rng_state()
    assert torch.equal(draw(1), draw(1))
    assert (draw(1) != draw(2)).all()
    assert torch.equal(torch.get_rng_state(), before)


class Pooled(ict.OperatorKernel):
    def apply(self, query, key, value):
        return value.sum(-3, keepdim=True)


BIG = ict.ModulatedKernel(separable(ict.Torus(64, 64)))
UNLIKE = ict.SeparableKernel(GRID, KX[1], ict.ky.Laplace(), input_grid=ict.Torus(3))
BAD_INPUT = {
    "channels must be": lambda: ict.Torus(4, channels=0),
    "needs a grid": lambda: ict.SeparableKernel(GRID, KX[1], ict.ky.Laplace(), (3,)),
    r"fields on Torus\(3\) has": lambda: descent(UNLIKE)(F, U, Q),
    "same grids": lambda: KERNEL + UNLIKE,
    "Give a gain": lambda: ict.ModulatedKernel(UNLIKE),
    "only a block uu": lambda: ict.ContinuumTransformer(
        UNLIKE, BlockValue(uu=Scalar(noise(2)), ff=Scalar(noise(2)))
    ),
    r"W_k on Torus\(3\)": lambda: ict.ContinuumTransformer(
        UNLIKE, BlockValue(uu=Scalar(noise(2))), Multiplier(GRID, noise(2, 4, 5))
    ),
    "ridge is a variance": lambda: reference.blup(KERNEL, F, U, Q, ridge=-1),
    "0 or more; got nan": lambda: reference.posterior_variance(KERNEL, F, Q, ridge=math.nan),
    "same batch axes": lambda: reference.blup(KERNEL, F[None], U[None], Q),
    "1 to 3 positive": lambda: ict.Torus(2, 2, 2, 2),
    "whole sizes": lambda: ict.Torus((8, 8)),
    "sigma must be a positive": lambda: ict.kx.Laplacian(0),
    "got nan": lambda: ict.kx.GradientRBF(math.nan),
    "got -2": lambda: ict.kx.RBF(torch.nn.Parameter(torch.tensor(-2.0))),
    "at least one block": BlockValue,
    "give W_v only": lambda: ict.ContinuumTransformer(UNLIKE, BlockValue(ff=Scalar(noise(2)))),
    "got -1": lambda: ict.ky.Gaussian(-1),
    "must be callables": lambda: ict.SeparableKernel(GRID, ict.kx.Linear, ict.ky.Gaussian()),
    r"symbol of shape \(4, 5\)": lambda: ict.SeparableKernel(
        GRID, KX[0], lambda _: torch.ones(4, 3)
    ),
    "one entry for each pair": lambda: descent(separable(GRID, lambda grid, f, g: f))(F, U, Q),
    "digits are lost": lambda: reference.blup(
        separable(GRID, lambda *a: KX[0](*a).float()), F, U, Q
    ),
    "one field for each query": lambda: descent(Pooled(GRID))(F, U, Q),
    "cannot be trained": lambda: ict.SeparableKernel(
        GRID, KX[0], lambda _: torch.ones(4, 5, requires_grad=True)
    ),
    "same grid": lambda: KERNEL + separable(ict.Torus(5, 4)),
    r"query\[None\]": lambda: descent(KERNEL)(F, U, Q[0]),
    r"f has shape \(4, 5, 4\)": lambda: descent(KERNEL)(F.mT, U, Q),
    "count of 1 or more": lambda: descent(KERNEL)(F[:0], U[:0], Q),
    "f and u must hold as many": lambda: reference.blup(KERNEL, F, U[:2], Q),
    "u holds NaN": lambda: descent(KERNEL)(F, U / 0, Q),
    "query holds NaN": lambda: reference.blup(KERNEL, F, U, Q * math.nan),
    "torch.as_tensor": lambda: descent(KERNEL)(F.numpy(), U, Q),
    "differ in dtype": lambda: descent(KERNEL)(F, U.float(), Q),
    "real numbers": lambda: reference.blup(KERNEL, F, U * 1j, Q),
    "one window": lambda: reference.spectrum(KERNEL, F[None]),
    "one size for each layer": lambda: descent(KERNEL, 0.01),
    "minus sign": lambda: descent(KERNEL, [-0.01]),
    "steps holds NaN": lambda: reference.gradient_descent(KERNEL, F, U, Q, [math.inf]),
    "whole number": lambda: reference.iterate(KERNEL, F, U, Q, 0.1, 2.5),
    "needs an OperatorKernel": lambda: reference.blup(ATTENTIONS[3], F, U, Q),
    "method='dense'": lambda: reference.blup(ATTENTIONS[2], F, U, Q, method="modes"),
    "not Hermitian": lambda: reference.blup(separable(GRID, lambda *a: KX[1](*a).tril()), F, U, Q),
    "102400 × 102400 .* 78.1 GiB": lambda: reference.spectrum(BIG, torch.zeros(25, 64, 64)),
    "same number of layers": lambda: ict.ContinuumTransformer(
        KERNEL, BlockValue(uu=Scalar(noise(2))), Scalar(noise(3))
    ),
    "'layers', 4, 5": lambda: Multiplier(GRID, noise(4, 5)),
    "positive eigenvalues": lambda: ict.weights.inverse_sqrt(torch.zeros(2, 2)),
}


@pytest.mark.parametrize("message", BAD_INPUT)
def test_bad_input_gets_a_clear_error(message):
    with pytest.raises((ValueError, TypeError), match=message):
        BAD_INPUT[message]()


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        ("from ictheory import *", {"pytest", "sympy", "matplotlib"}),
        ("import ictheory.proof", {"torch"}),
        ("from ictheory.cli import app; app(['--help'], standalone_mode=False)", {"torch"}),
    ],
)
def test_imports_stay_light(code, unwanted):
    script = f"{code}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "ictheory" in loaded
    assert not unwanted & set(loaded)


@pytest.mark.parametrize("counts", [(3, 4), (1, 3), (9, 1)])
def test_distances_between_long_fields_are_those_of_their_differences(counts):
    grid = ict.Torus(32, 40)
    f, g = 1e6 + noise(2, counts[0], 32, 40), 1e6 + noise(counts[1], 32, 40, seed=1)
    g[0] = f[0, 0]
    distances = (f[:, :, None] - g).square().mean((-2, -1)).sqrt()
    assert_rounding(ict.kx.Laplacian()(grid, f, g), torch.exp(-distances))
