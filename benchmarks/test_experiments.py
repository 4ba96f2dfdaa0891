"""The trials of `ictheory reproduce`."""

from ictheory.reproduce._depth import Depth, panel
from ictheory.theory.descent import Gap


def test_figure_1(measure, evidence, device, benchmark):
    """Figure 1: four draws of one panel, with all four kernels"""
    size = {"size": 16, "layers": 20} if benchmark.disabled else {}
    settings = Depth(seed=0, device=str(device), draws=4, **size)
    numbers = measure(
        lambda: panel(settings, "operators", "laplacian", lambda _: None), device=device
    )
    Gap(*numbers["descent laplacian"][0]).judge(evidence)
