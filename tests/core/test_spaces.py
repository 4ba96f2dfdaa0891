"""Boxes and points, another resolution, and tokens: the interface. The claims check the values."""

import copy
import re

import numpy as np
import pytest
import torch
from torch import nn

import ictheory as ict
from ictheory import Box, Points, Torus, kx, ky, reference, sampling
from ictheory.weights import BlockValue, Dense, Multiplier, Scalar

from .common import assert_rounding, descent, learned, noise, separable, window

MESH = Points(6, weights=[1, 30, 2, 0.1, 4, 9])
SPACES = [Box(4, 3), Box(5, boundary="neumann", channels=2), Box(1, 2, 3), MESH, Points(1)]
LONG = [Box(300), Box(2, 257, boundary="neumann")]


def kernel_on(grid, k_x=None):
    k_y = ky.Identity() if isinstance(grid, Points) else ky.Laplace()
    return ict.SeparableKernel(grid, k_x or kx.RBF(), k_y)


@pytest.mark.parametrize("grid", SPACES + LONG, ids=repr)
def test_the_basis_is_orthonormal(grid):
    f, g = noise(2, 3, *grid.shape)
    assert_rounding(grid.synthesise(grid.analyse(f)), f)
    assert_rounding((grid.analyse(f) * grid.analyse(g)).mean(grid.axes), grid.inner(f, g))


def test_spaces_compare_by_value():
    same = [Points(3), Points(3, np.full(3, 0.1)), Points(np.int64(3), torch.ones(3))]
    assert len({*same, *map(copy.deepcopy, same)}) == 1
    others = [
        Points(3, [1, 2, 3]),
        Box(3),
        Box(3, boundary="neumann"),
        Torus(3),
        Points(3, None, 1),
    ]
    assert len({*same, *others}) == 6
    assert Points(6, MESH.weights) == MESH
    assert repr([same[1], others[1]]) == '[Points(3), Box(3, boundary="dirichlet")]'
    assert repr(Points(4, [1, 1, 4, 2])) == "Points(4, weights=[0.125, 0.125, 0.5, ...])"
    assert_rounding(others[0].weights, np.array([1, 2, 3]) / 6)


@pytest.mark.parametrize("grid", SPACES, ids=repr)
@pytest.mark.parametrize("build", [descent, learned])
def test_vmap_and_the_compiler_take_any_space(grid, build):
    model, stacks = build(kernel_on(grid)), window(grid, 3, 1)
    expected = model(*stacks)
    assert_rounding(torch.vmap(model)(*(stack[None] for stack in stacks))[0], expected)
    if grid in (SPACES[0], MESH):
        torch.compiler.reset()
        assert_rounding(torch.compile(model, fullgraph=True, backend="eager")(*stacks), expected)


@pytest.mark.parametrize("grid", [Torus(7, 7), Box(2, 5), Points(2, weights=[1, 7])], ids=repr)
def test_a_second_hessian_is_the_first(grid):
    """The first call fills the caches of a space that no other test has."""
    model, (f, u, query) = descent(kernel_on(grid)), window(grid)
    hessian = torch.func.hessian(lambda outputs: model.slots(f, outputs, query).square().sum())
    assert torch.equal(hessian(u), hessian(u))


@pytest.mark.parametrize("grid", [SPACES[0], MESH], ids=repr)
def test_a_model_can_be_copied_after_a_transform(grid):
    model = descent(ict.ModulatedKernel(kernel_on(copy.deepcopy(grid))))
    f, u, query = window(grid)
    torch.func.grad(lambda outputs: model(f, outputs, query).sum())(u)
    assert torch.equal(copy.deepcopy(model)(f, u, query), model(f, u, query))


@pytest.mark.parametrize("grid", [SPACES[0], MESH], ids=repr)
def test_arrays_have_an_inner_product_and_integers_are_refused(grid):
    assert float(grid.inner(np.ones(grid.shape), np.ones(grid.shape))) == pytest.approx(1)
    with pytest.raises(TypeError, match="floating-point"):
        grid.analyse(torch.ones(grid.shape, dtype=torch.int64))


def test_plain_vectors_with_scalar_outputs_are_least_squares():
    kernel = ict.SeparableKernel(Points(1), kx.Linear(), ky.Identity(), input_grid=Points(5))
    f = sampling.random_fields(Points(5), 21, seed=0)
    u = sampling.random_operator(kernel, seed=1)(f) + noise(21, 1)
    expected = f[20:].numpy() @ np.linalg.lstsq(f[:20].numpy(), u[:20].numpy())[0]
    assert_rounding(reference.blup(kernel, f[:20], u[:20], f[20:]), expected, condition=10)


def test_a_distance_on_a_mesh_keeps_its_digits_under_a_shared_offset():
    f = (8 * noise(4, 6)).round() / 8
    assert_rounding(kx.Laplacian()(MESH, f + 2**40, f + 2**40), kx.Laplacian()(MESH, f, f))


def test_a_checkpoint_is_refused_on_another_kind_of_space():
    grids = Torus(4, 3), Box(4, 3), Box(4, 3, boundary="neumann")
    models = [learned(separable(grid)) for grid in grids]
    for saved, other in zip(models, [*models[1:], models[0]], strict=True):
        copy.deepcopy(saved).load_state_dict(saved.state_dict())
        with pytest.raises(RuntimeError, match="Box"):
            other.load_state_dict(saved.state_dict())


@pytest.mark.parametrize("kind", [Torus, Box])
@pytest.mark.parametrize("sizes", [((4, 5), (8, 6)), ((4, 2), (5, 2)), ((3, 1), (4, 7))])
def test_a_multiplier_comes_back_from_a_finer_grid_and_is_zero_on_its_new_modes(kind, sizes):
    coarse, fine = (kind(*size) for size in sizes)
    model = learned(separable(coarse), values=noise)
    finer = model.on(fine)
    assert torch.equal(finer.on(coarse).query.values, model.query.values)
    highest = coarse.frequencies().abs().amax((1, 2), keepdim=True)
    new = (fine.frequencies().abs() > highest).any(0)
    assert torch.equal(finer.key.values == 0, new.expand(5, -1, -1))


def test_a_model_at_another_resolution_is_a_copy_that_trains_as_the_original_does():
    grid, sigma = Torus(4), nn.Parameter(torch.tensor(2.0))
    tied = Multiplier(grid, noise(2, 4).float())
    value = BlockValue(uu=Multiplier(grid, noise(2, 4)).requires_grad_(False))
    kernel = ict.ModulatedKernel(separable(grid, kx.RBF(sigma)) + separable(grid))
    model = ict.ContinuumTransformer(kernel, value, tied, tied).eval()
    before = model(*window(grid))
    finer = model.on(Torus(8))
    assert (finer.query is finer.key, finer.training) == (True, False)
    described = [
        [(name, p.dtype, p.requires_grad) for name, p in m.named_parameters()]
        for m in (model, finer)
    ]
    assert described[0] == described[1]
    finer(*window(Torus(8))).square().sum().backward()
    assert all(p.grad.any() for p in finer.parameters() if p.requires_grad)
    torch.optim.SGD(finer.parameters(), 1).step()
    assert torch.equal(model(*window(grid)), before)


def test_inputs_on_a_grid_of_their_own_move_only_if_asked():
    inputs = Box(3)
    kernel = ict.SeparableKernel(Torus(4), kx.RBF(), ky.Laplace(), inputs)
    value = BlockValue(uu=Scalar(-torch.ones(1)))
    model = ict.ContinuumTransformer(kernel, value, Dense(inputs, noise(1, 3, 3))).on(Torus(6))
    assert model(noise(2, 3), noise(2, 6), noise(1, 3)).shape == (1, 6)
    assert descent(kernel).on(Torus(6), Box(9)).input_grid == Box(9)
    assert descent(ict.Softmax(MESH)).on(Points(2)).input_grid == Points(2)


def tokens_model(grid, attention=ict.Softmax):
    weights = (Multiplier(grid, noise(2, *grid.shape, seed=seed)) for seed in range(3))
    return ict.TokenTransformer(attention(grid), *weights)


@pytest.mark.parametrize("attention", [ict.Softmax, kernel_on])
def test_tokens_are_batched_saved_and_permuted(attention):
    model, x = tokens_model(MESH, attention), noise(3, 4, 6)
    assert_rounding(model(x)[1].flip(0), model(x[1].flip(0), [True] * 4))
    assert torch.equal(model(x, np.zeros(4)), x)
    fresh = copy.deepcopy(model)
    nn.init.zeros_(fresh.value.values)
    fresh.load_state_dict(model.state_dict())
    assert torch.equal(fresh(x.float()), model(x.float()))


def test_tokens_that_overflow_give_a_warning():
    model = ict.TokenTransformer(kernel_on(MESH, kx.Linear()), Scalar(torch.ones(12)))
    with pytest.warns(RuntimeWarning, match="overflowed"):
        model(noise(4, 6))


class Own(ict.OperatorKernel):
    def apply(self, query, key, value):
        return query


class Gated(ict.ModulatedKernel):
    def __init__(self, grid):
        super().__init__(separable(grid), torch.tanh)


class Tempered(ict.Softmax):
    def __init__(self, grid, input_grid=None, temperature=1):
        super().__init__(grid, input_grid)
        self.temperature = temperature


@pytest.mark.parametrize(
    ("parent", "first"), [(ict.ModulatedKernel, separable(Box(2))), (ict.Softmax, Box(2))]
)
def test_a_subclass_that_keeps_the_constructor_moves_as_itself(parent, first):
    subclass = type("Mine", (parent,), {})
    moved = descent(subclass(first)).on(Box(4)).attention
    assert (type(moved), moved.grid) == (subclass, Box(4))


def with_dense(grid):
    return ict.ContinuumTransformer(
        separable(grid), BlockValue(uu=Dense(grid, noise(1, grid.size, grid.size)))
    )


REFUSED = {
    'boundary="dirichlet" or': lambda: Box(4, boundary="periodic"),
    'or boundary="neumann"': lambda: Box(4, "neumann"),
    "as in Box(64, 64)": lambda: Box(0),
    "as in Points(5)": lambda: Points((2, 3)),
    "one weight for each of the 3 points": lambda: Points(3, [1, 2]),
    "Weights must be positive and finite. Drop": lambda: Points(2, [1, 0]),
    "Weights must be positive and finite.": lambda: Points(2, [-1, -1]),
    "Weights must be positive and": lambda: Points(2, [1, np.inf]),
    "Weights must be positive": lambda: Points(2, [1, np.nan]),
    "ky.Gaussian needs derivatives": lambda: ict.SeparableKernel(MESH, kx.RBF(), ky.Gaussian()),
    "ky.Laplace needs derivatives": lambda: ky.Laplace()(MESH),
    "kx.GradientRBF needs derivatives": lambda: kernel_on(MESH, kx.GradientRBF()),
    "kx.GradientRBF needs": lambda: kernel_on(MESH, kx.GradientRBF(nn.Parameter(torch.ones(())))),
    "gamma=2 needs derivatives": lambda: sampling.field_covariance(MESH, gamma=2),
    "no frequencies, gradient or -Δ": MESH.minus_laplacian,
    "is not Torus(4) at another resolution": lambda: descent(separable(Torus(4))).on(Box(8)),
    "at another resolution. Keep": lambda: separable(Box(4)).on(Box(8, boundary="neumann")),
    "number of axes": lambda: separable(Box(4)).on(Box(4, 4)),
    "its channels": lambda: separable(Box(4)).on(Box(8, channels=2)),
    "A Dense weight is tied to the points": lambda: with_dense(Box(2)).on(Box(4)),
    "is tied to those points": lambda: learned(kernel_on(MESH)).on(Points(6)),
    "Own does not say what it is": lambda: descent(Own(Box(2)) + separable(Box(2))).on(Box(4)),
    "Gated does not say what it is": lambda: descent(Gated(Box(2))).on(Box(4)),
    "Tempered does not say what it is": lambda: Tempered(Box(2), temperature=3).on(Box(4)),
    "one number for each of 4 tokens": lambda: tokens_model(MESH)(noise(4, 6), [1, 0]),
    "tokens holds NaN": lambda: tokens_model(MESH)(noise(4, 6) * np.nan),
    "no input_grid": lambda: ict.TokenTransformer(ict.Softmax(MESH, Box(2)), Scalar(noise(1))),
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_has_no_meaning_is_refused_by_name(message):
    with pytest.raises(ValueError, match=re.escape(message)):
        REFUSED[message]()


@pytest.mark.parametrize("queries", [30, 2000])
def test_many_queries_on_a_mesh_make_no_tensor_much_larger_than_the_state(queries):
    class Largest(torch.overrides.TorchFunctionMode):
        size = 0

        def __torch_function__(self, function, types, arguments=(), keywords=None):
            result = function(*arguments, **keywords or {})
            self.size = max(self.size, result.numel() if torch.is_tensor(result) else 0)
            return result

    kernel = ict.SeparableKernel(Points(3000), kx.RBF(), ky.Identity(), Points(2))
    stacks = noise(3, 2), noise(3, 3000), noise(queries, 2, seed=1)
    with Largest() as largest:
        found = descent(kernel)(*stacks)
    assert largest.size < 2 * (3 + queries) * 3000
    assert_rounding(found, reference.gradient_descent(kernel, *stacks, (0.1, 0.2, 0.05)))
