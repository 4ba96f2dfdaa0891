"""Checkpoints of each release still load, and a new one is tied to its kernel.

A stored file holds a release's `state_dict` of `model()`, with other weights, the width 0.7 and the
factor 0.5; a window; and that release's prediction. Never write them again.
"""

import io
import json
from pathlib import Path

import pytest
import torch

import ictheory as ict
from ictheory import kx, ky
from ictheory.weights import BlockValue, Multiplier, Scalar

from ..core.common import assert_rounding, descent

GRID = ict.Torus(4, 3)


class Stretched(torch.nn.Module):
    def __init__(self, factor):
        super().__init__()
        self.factor = torch.nn.Parameter(torch.tensor(factor, dtype=torch.float64))

    def forward(self, grid, f, g):
        return kx.Laplacian()(grid, self.factor * f, self.factor * g)


def kernel(k_x=None, k_y=None, grid=GRID):
    return ict.SeparableKernel(grid, k_x or kx.RBF(), k_y or ky.Gaussian())


def model(width=0.7, factor=0.5):
    sigma = torch.nn.Parameter(torch.tensor(width, dtype=torch.float64))
    both = kernel(kx.Laplacian(sigma)) + kernel(Stretched(factor), ky.Laplace())
    w_q, w_k = (Multiplier(GRID, torch.ones(2, 4, 3).double()) for _ in "qk")
    return ict.ContinuumTransformer(both, BlockValue(uu=Scalar(torch.zeros(2).double())), w_q, w_k)


# The first release did not save the factor, and neither saved the width.
@pytest.mark.parametrize(("release", "factor"), [("7fe8b8a", 0.5), ("c644730", 3.0)])
@pytest.mark.parametrize("prefix", ["", "0."])
def test_a_released_checkpoint_predicts_the_same_and_can_be_saved_again(release, factor, prefix):
    file = Path(__file__).with_name("stored") / release / "checkpoint.pt"
    stored, loaded, again = torch.load(file, weights_only=True), model(0.7, factor), model(2, 2)
    saved = {prefix + name: tensor for name, tensor in stored["state_dict"].items()}
    (torch.nn.Sequential(loaded) if prefix else loaded).load_state_dict(saved, strict=True)
    torch.save(loaded.state_dict(), buffer := io.BytesIO())
    again.load_state_dict(torch.load(io.BytesIO(buffer.getvalue()), weights_only=True))
    for each in (loaded, again):
        assert_rounding(each(*stored["window"]), stored["prediction"])


OTHERS = {
    "k_x": kernel(kx.Energy()),
    "k_x's width": kernel(kx.RBF(1.001)),
    "a learned width": kernel(kx.RBF(torch.nn.Parameter(torch.ones(())))),
    "one's own k_x": kernel(lambda *pair: kx.Linear()(*pair)),
    "k_y": kernel(k_y=ky.Laplace()),
    "k_y's width": kernel(k_y=ky.Gaussian(0.1)),
    "a sum": kernel() + kernel(),
    "a gain": ict.ModulatedKernel(kernel()),
    "softmax": ict.Softmax(GRID),
}


@pytest.mark.parametrize("other", OTHERS)
def test_another_kernel_is_refused_until_the_name_is_deleted(other):
    saved, target = descent(kernel(), [0.5]).state_dict(), descent(OTHERS[other], [0.25])
    with pytest.raises(RuntimeError, match=r"of the kernel RBF\(1\) \* Gaussian\(0.0625\), but"):
        target.load_state_dict(saved, strict=False)
    assert target.value["uu"].values == -0.25
    del saved["_extra_state"]
    target.load_state_dict(saved)
    assert target.value["uu"].values == -0.5


def test_an_average_of_checkpoints_loads_on_a_finer_grid():
    one, two = (descent(kernel(), [step]).state_dict() for step in (0.25, 0.75))
    finer = descent(kernel(kx.RBF(1), grid=ict.Torus(8, 6)), [1])
    finer.load_state_dict({name: (one[name] + two[name]) / 2 for name in one})
    assert finer.value["uu"].values == -0.5


def test_a_checkpoint_has_a_format_and_a_later_one_is_refused(monkeypatch):
    assert json.loads(bytes(model().state_dict()["_extra_state"].tolist()))["format"] == 1
    with monkeypatch.context() as patch:
        patch.setattr("ictheory._checkpoints.FORMAT", 2)
        later = model().state_dict()
    with pytest.raises(RuntimeError, match="Upgrade ictheory"):
        model().load_state_dict(later)
