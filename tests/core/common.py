import torch

import ictheory as ict
from ictheory.harness.evidence import Evidence
from ictheory.harness.tolerance import norm, rounding
from ictheory.weights import BlockValue, Multiplier, Scalar

KX = [kind() for kind in ict.kx.BY_NAME.values()]


def noise(*shape, seed=0, dtype=torch.float64):
    return torch.randn(*shape, generator=torch.Generator().manual_seed(seed), dtype=dtype)


def separable(grid, kx=KX[1]):
    return ict.SeparableKernel(grid, kx, ict.ky.Laplace())


def window(grid, n=4, q=2, dtype=torch.float64):
    x = ict.sampling.random_fields(grid, n + q, seed=0).to(dtype)
    return x[:n], noise(n, *grid.shape, dtype=dtype), x[n:]


def descent(kernel, steps=(0.1, 0.2, 0.05)):
    return ict.ContinuumTransformer.gradient_descent(kernel, steps)


def learned(kernel, layers=5, values=None):
    shape = (layers, *kernel.grid.shape)
    weights = [
        Multiplier(kernel.grid, torch.ones(shape) if values is None else values(*shape, seed=s))
        for s in (1, 2)
    ]
    return ict.ContinuumTransformer(
        kernel, BlockValue(uu=Scalar(torch.full((layers,), -0.125))), *weights
    )


def assert_rounding(actual, expected, condition=1, dtype=torch.float64):
    """Equal up to rounding, with no absolute tolerance, and by a comparison that says something."""
    evidence = Evidence()
    evidence.agree(actual, expected, rounding(condition * norm(expected), dtype))
    assert evidence.accepted.count
