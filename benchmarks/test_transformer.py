"""The transformer, on the CPU and on CUDA."""

import pytest
import torch

import ictheory as ict
from ictheory.harness.tolerance import norm
from ictheory.theory.descent import descent_gap, window_bound
from ictheory.weights import BlockValue, Multiplier, Scalar

from .problems import DTYPES, KX, problem


class Opaque(ict.OperatorKernel):
    def __init__(self, kernel):
        super().__init__(kernel.grid)
        self.kernel = kernel

    def apply(self, query, key, value):
        return self.kernel.apply(query, key, value)


@pytest.fixture
def forward(device, measure, evidence):
    def forward(kernel, window, layers=250, attention=None):
        # Small steps take the same time, and keep the answer sensitive to every layer.
        steps = [0.025 / len(window[0])] * layers
        model = ict.ContinuumTransformer.gradient_descent(attention or kernel, steps).to(device)
        inputs, dtype = [stack.to(device) for stack in window], window[0].dtype
        found = measure(lambda: model(*inputs), dtype, device)
        descent_gap(kernel, *window, steps, found).judge(evidence)

    return forward


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("kx", KX)
def test_forward(forward, kx, dtype):
    """Forward pass, {kx} k_x, {dtype}"""
    forward(*problem(kx, dtype=DTYPES[dtype]))


@pytest.mark.parametrize("dtype", DTYPES)
def test_forward_with_gaussian_ky(forward, dtype):
    """Forward pass, Gaussian k_y, {dtype}"""
    forward(*problem(ky="gaussian", dtype=DTYPES[dtype]))


def test_forward_with_ffts_in_every_layer(forward):
    """Forward pass of a kernel that takes no tuned path"""
    kernel, window = problem()
    forward(kernel, window, attention=Opaque(kernel))


@pytest.mark.parametrize("layers", [25, 250, 2500])
def test_layers(forward, layers):
    """Forward pass, {layers:,} layers"""
    forward(*problem(), layers)


@pytest.mark.parametrize("points", [400, 4096, 40960])
def test_points(forward, points):
    """Forward pass, {points:,} points"""
    forward(*problem(shape={400: (20, 20), 4096: (64, 64), 40960: (256, 160)}[points]))


@pytest.mark.parametrize("pairs", [25, 80, 250])
def test_pairs(forward, pairs):
    """Forward pass, {pairs} pairs, 50 layers"""
    forward(*problem(pairs=pairs), layers=50)


@pytest.mark.parametrize("queries", [4, 100])
def test_queries(forward, queries):
    """Forward pass, {queries} queries, 50 layers"""
    forward(*problem(queries=queries), layers=50)


@pytest.fixture
def train(device, measure, evidence):
    def train(kernel, window, batch=1, together=1):
        # Each layer turns each mode by its own phase. No k_x sees that, so the answer is known.
        generator, steps = torch.Generator().manual_seed(2), [0.0002] * 250
        signs = torch.randn(250, *kernel.grid.shape, generator=generator).sign()
        weights = [Multiplier(kernel.grid, signs) for _ in "qk"]
        value = BlockValue(uu=Scalar(-torch.tensor(steps)))
        model = ict.ContinuumTransformer(kernel, value, *weights).to(device)
        inputs = [stack.to(device).expand(together, *stack.shape) for stack in window]

        def step():
            model.zero_grad()
            for _ in range(batch // together):
                prediction = model(*inputs)
                (prediction.square().sum() / (2 * batch)).backward()
            return prediction[0]

        found = measure(step, torch.float32, device)
        path = ict.reference.descent_path(kernel, *window, steps)
        bound = window_bound(kernel, *window, steps, torch.float32)
        evidence.agree(found, path[-1], bound)
        # The first layer's gradient needs the whole backward pass. Steps commute, so it equals
        # the last layer's: the prediction, against what that layer adds to it.
        slope = -(path[-1] * (path[-1] - path[-2])).sum() / steps[0]
        evidence.agree(value["uu"].values.grad[0], slope, 2 * bound * norm(found) / sum(steps))
        # Scaling W_q and W_k scales the inputs. A central difference is far finer than float32.
        f, u, query = (stack.double() for stack in window)
        up, down = (
            norm(ict.reference.iterate(kernel, s * f, u, s * query, steps[0], 250)) ** 2 / 2
            for s in (1 + 1e-5, 1 - 1e-5)
        )
        radial = sum((weight.values.grad * weight.values).sum() for weight in weights)
        evidence.agree(radial, (up - down) / 2e-5, 2 * bound * norm(found))
        assert evidence.accepted.count == 3

    return train


@pytest.mark.parametrize("kx", KX)
def test_training(train, kx):
    """Forward and backward, learned multipliers, {kx} k_x, float32"""
    train(*problem(kx, dtype=torch.float32))


def test_training_with_gaussian_ky(train):
    """Forward and backward, learned multipliers, Gaussian k_y, float32"""
    train(*problem(ky="gaussian", dtype=torch.float32))


def test_training_a_batch_of_32(train):
    """The same for a batch of 32, four windows at a time"""
    train(*problem(ky="gaussian", dtype=torch.float32), batch=32, together=4)


@pytest.fixture
def small(device, measure, evidence):
    """Time a training step of `predict(f, u, query)`, which starts as three steps of descent."""
    kernel, window = problem("linear", shape=(8, 8), dtype=torch.float32)
    weights = [Multiplier(kernel.grid, torch.ones(3, 8, 8)) for _ in "qk"]
    value = BlockValue(uu=Scalar(torch.full((3,), -0.01)))
    model = ict.ContinuumTransformer(kernel, value, *weights).to(device)
    inputs = [stack.to(device).expand(32, *stack.shape).contiguous() for stack in window]

    def small(predict):
        def step():
            model.zero_grad()
            (prediction := predict(model, *inputs)).square().sum().backward()
            return prediction[0]

        found = measure(step, torch.float32, device)
        descent_gap(kernel, *window, [0.01] * 3, found).judge(evidence)
        assert all(weight.values.grad.any() for weight in weights)

    return small


def test_small_model(small):
    """Forward and backward, 32 windows on 8 × 8, 3 layers, linear k_x, float32"""
    small(lambda model, *window: model(*window))


def test_small_model_by_plain_torch(small):
    """The same in plain torch, with even symbols only and no checks"""

    def predict(model, f, u, query):
        hartley, n = model.grid.hartley, f.shape[1]
        x, z = (hartley(torch.cat(row, 1)).flatten(2) for row in ([f, query], [u, 0 * query]))
        symbol = model.attention.symbol.flatten().to(x)
        layers = model.value["uu"].values, model.query.values, model.key.values
        for r, w_q, w_k in zip(*layers, strict=True):
            table = (x * w_q.flatten()) @ (x[:, :n] * w_k.flatten()).mT / 64
            z = z + r * table @ (z[:, :n] * symbol)
        return -hartley(z[:, n:].unflatten(2, (8, 8)))

    small(predict)
