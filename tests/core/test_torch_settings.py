"""The core among torch's own tools: training, transforms, autocast and the default device."""

import copy

import pytest
import torch
from torch import nn

import ictheory as ict
from ictheory import kx, reference, sampling
from ictheory.harness.options import full_precision
from ictheory.weights import BlockValue, Scalar

from .common import KX, assert_rounding, descent, learned, noise, separable, window

GRID = ict.Torus(4, 5)
KERNEL, WINDOW = separable(GRID), window(GRID, n=2, q=1)


def number(value):
    return nn.Parameter(torch.tensor(value))


@pytest.mark.parametrize("build", [descent, learned])
@pytest.mark.parametrize("kind", [kx.Laplacian, kx.GradientRBF, kx.Energy, kx.RBF])
def test_a_learned_width_acts_as_its_size_and_has_the_right_gradient(kind, build):
    model = build(separable(GRID, kind(number(2.0))))

    def predict(sigma):
        return torch.func.functional_call(model, {"kernel_modules.0.sigma": sigma}, WINDOW)

    sigma = torch.tensor(-0.75, dtype=torch.float64, requires_grad=True)
    assert_rounding(predict(sigma), build(separable(GRID, kind(0.75)))(*WINDOW))
    assert torch.autograd.gradcheck(predict, sigma)


class Holding(ict.OperatorKernel):
    def __init__(self, held):
        super().__init__(GRID)
        self.held = held

    def apply(self, query, key, value):
        if isinstance(self.held, ict.OperatorKernel):
            return self.held.apply(query, key, value)
        return self.held * KERNEL.apply(query, key, value)


class Features(nn.Module):
    """A float32 layer, as torch makes it, under a built-in k_x."""

    def __init__(self, inner=KX[1]):
        super().__init__()
        self.inner, self.matrix = inner, nn.Parameter(noise(5, 5, dtype=torch.float32) / 2)

    def forward(self, grid, f, g):
        return self.inner(grid, f @ self.matrix, g @ self.matrix)


HOLDERS = {
    "a term": lambda p: KERNEL + ict.ModulatedKernel(separable(GRID, kx.RBF(p))),
    "a module": lambda p: separable(GRID, Features(kx.RBF(p)).double()),
    "one's own kernel": Holding,
    "a kernel in one's own": lambda p: Holding(separable(GRID, kx.RBF(p))),
}


@pytest.mark.parametrize("holder", HOLDERS)
def test_a_kernels_parameter_is_trained_and_saved(holder):
    trained = number(2.0)
    model, fresh = (descent(HOLDERS[holder](p)) for p in (trained, number(3.0)))
    model(*WINDOW).square().sum().backward()
    torch.optim.Adam(model.parameters(), 0.25).step()
    assert abs(trained.item() - 2) == pytest.approx(0.25, rel=0.01)
    fresh.load_state_dict(model.state_dict())
    for other in (fresh, copy.deepcopy(model)):
        assert torch.equal(other(*WINDOW), model(*WINDOW))


PATHS = {
    "tiles": descent(separable(GRID, kx.GradientRBF())),
    "a sum": descent(KERNEL + separable(GRID, kx.Linear())),
    "transposed": learned(KERNEL, 2),
    "learned width": descent(separable(GRID, kx.Energy(number(2.0)))),
    "plain": descent(ict.ModulatedKernel(KERNEL), [0.1]),
    "softmax": descent(ict.Softmax(GRID), [0.1, 0.2]),
}


@pytest.mark.parametrize("path", PATHS)
def test_vmap_is_a_batch_and_still_refuses_nan(path):
    f, u, query = (torch.stack([stack, stack / 2]) for stack in WINDOW)
    assert_rounding(torch.vmap(PATHS[path])(f, u, query), PATHS[path](f, u, query))
    with pytest.raises(ValueError, match="u holds NaN"):
        torch.vmap(PATHS[path], (None, 0, None))(f[0], u / 0, query[0])


def test_vmap_runs_an_ensemble():
    models = [descent(KERNEL, [step, 0.1]) for step in (0.2, 0.3)]
    weights, _ = torch.func.stack_module_state(models)
    found = torch.vmap(lambda w: torch.func.functional_call(models[0], w, WINDOW))(weights)
    assert_rounding(found, torch.stack([model(*WINDOW) for model in models]))


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("path", ["tiles", "transposed", "softmax"])
def test_the_model_compiles_to_one_graph(path):
    compiled = torch.compile(PATHS[path], fullgraph=True, backend="eager")
    assert_rounding(compiled(*WINDOW), PATHS[path](*WINDOW))


@pytest.mark.parametrize("path", PATHS)
def test_autocast_changes_nothing(path):
    model, inputs = PATHS[path], [stack.float() for stack in WINDOW]

    def everything():
        states = list(model.states(*inputs))
        return model(*inputs), model.slots(*inputs), states[-1].u, model.layer(states[0], 0).u

    with torch.autocast("cpu"):
        found = everything()
        assert all(torch.is_autocast_enabled("cpu") for _ in model.states(*inputs))
    assert all(map(torch.equal, found, everything()))


def answers(kernel):
    """Of the samplers and the reference."""
    f = sampling.random_fields(GRID, 3, seed=0)
    u = sampling.gaussian_outputs(kernel, f, seed=1)
    found = [sampling.field_covariance(GRID), f, u, sampling.random_operator(kernel, seed=2)(f)]
    solved = [
        reference.blup(kernel, f[:2], u[:2], f[2:]),
        reference.gradient_descent(kernel, f[:2], u[:2], f[2:], [0.1]),
        reference.posterior_variance(kernel, f[:2], f[2:]),
    ]
    return found + [torch.from_numpy(array) for array in solved]


def assert_same_answers(found, expected):
    for one, other in zip(found, expected, strict=True):
        assert (one.device.type, one.dtype) == ("cpu", torch.float64)
        assert_rounding(one, other, condition=100)


STRUCTURES = [
    lambda k: k,
    lambda k: k + ict.SeparableKernel(GRID, kx.GradientRBF(), ict.ky.Gaussian()),
    ict.ModulatedKernel,
]


@pytest.mark.parametrize("structure", STRUCTURES)
def test_a_float32_module_and_another_default_device_give_float64_on_the_cpu(structure):
    single = Features()
    with torch.device("meta"):
        found = answers(structure(separable(GRID, single)))
    assert single.matrix.dtype == torch.float32
    assert_same_answers(found, answers(structure(separable(GRID, single.double()))))


@pytest.mark.parametrize("block", ["ff", "fu", "uf"])
def test_a_missing_uu_is_zero(block):
    given = {block: Scalar(noise(2))}
    found, expected = (
        list(ict.ContinuumTransformer(KERNEL, BlockValue(**given, **uu)).states(*WINDOW))[-1]
        for uu in ({}, {"uu": Scalar(torch.zeros(2))})
    )
    assert all(map(torch.equal, found, expected))


@pytest.mark.parametrize("allowed", [False, True])
def test_convolutions_have_full_precision_in_a_check(allowed):
    cudnn, mkldnn = torch.backends.cudnn, torch.backends.mkldnn

    def settings():
        layers = cudnn.conv, cudnn.rnn, mkldnn.conv, mkldnn.rnn
        return [cudnn.allow_tf32, *(layer.fp32_precision for layer in layers)]

    with cudnn.flags(allow_tf32=allowed):
        before = settings()
        with full_precision():
            assert settings() == [False, *["ieee"] * 4]
        assert settings() == before
