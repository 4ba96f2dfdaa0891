"""The transformer, on the CPU and on CUDA."""

import pytest
import torch

import ictheory as ict
from ictheory.harness.tolerance import norm
from ictheory.theory.descent import descent_gap, window_bound
from ictheory.weights import BlockValue, Multiplier, Scalar
from properties.cases import Opaque

from .problems import DTYPES, KX, problem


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
    forward(*problem(kx, dtype=DTYPES[dtype]))


@pytest.mark.parametrize("dtype", DTYPES)
def test_forward_with_gaussian_ky(forward, dtype):
    forward(*problem(ky="gaussian", dtype=DTYPES[dtype]))


def test_forward_with_ffts_in_every_layer(forward):
    kernel, window = problem()
    forward(kernel, window, attention=Opaque(kernel))


@pytest.mark.parametrize("layers", [25, 250, 2500])
def test_layers(forward, layers):
    forward(*problem(), layers)


@pytest.mark.parametrize("points", [400, 4096, 40960])
def test_points(forward, points):
    forward(*problem(shape={400: (20, 20), 4096: (64, 64), 40960: (256, 160)}[points]))


@pytest.mark.parametrize("pairs", [25, 80, 250])
def test_pairs(forward, pairs):
    forward(*problem(pairs=pairs), layers=50)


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
    train(*problem(kx, dtype=torch.float32))


def test_training_with_gaussian_ky(train):
    train(*problem(ky="gaussian", dtype=torch.float32))


def test_training_a_batch_of_32(train):
    train(*problem(ky="gaussian", dtype=torch.float32), batch=32, together=4)
