"""What only a real GPU can show."""

import pytest
import torch

import ictheory as ict
from ictheory.harness.options import full_precision

from ..core.common import KX, assert_rounding, descent, learned, noise, separable, window
from ..core.test_torch_settings import GRID, STRUCTURES, Features, answers, assert_same_answers

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")


def test_a_convolution_has_no_tf32_in_a_check():
    images, filters = (noise(64, 64, n, n, seed=n, dtype=torch.float32) for n in (32, 3))
    with torch.backends.cudnn.flags(enabled=True, allow_tf32=True), full_precision():
        found = torch.conv2d(images.cuda(), filters.cuda())
    assert_rounding(found, torch.conv2d(images.double(), filters.double()), 4, torch.float32)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64])
@pytest.mark.parametrize("queries", [1, 20])
@pytest.mark.parametrize("kx", KX)
def test_gradients_repeat_bit_for_bit(kx, queries, dtype):
    grid = ict.Torus(64, 64)
    model = learned(separable(grid, kx), 8, noise).to("cuda", dtype)
    inputs = [stack.cuda() for stack in window(grid, 8, queries, dtype)]
    first, *others = (
        torch.autograd.grad(model(*inputs).square().sum(), list(model.parameters()))
        for _ in range(10)
    )
    assert all(all(map(torch.equal, first, other)) for other in others)


@pytest.mark.parametrize("structure", STRUCTURES)
def test_the_reference_and_the_samplers_stay_on_the_cpu(structure):
    there, here = Features().cuda(), Features().double()
    with torch.device("cuda"):
        found = answers(structure(separable(GRID, there)))
    assert there.matrix.is_cuda
    assert_same_answers(found, answers(structure(separable(GRID, here))))


@pytest.mark.parametrize("attention", [ict.Softmax(GRID), separable(GRID, KX[0])])
def test_autocast_changes_nothing(attention):
    model, inputs = descent(attention).cuda(), [s.cuda() for s in window(GRID, dtype=torch.float32)]
    with torch.autocast("cuda"):
        found = model(*inputs)
    assert torch.equal(found, model(*inputs))
