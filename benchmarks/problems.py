"""The paper's problem, and variations of its size."""

import torch

import ictheory as ict

# Baselines know the gradient RBF as "gradient".
KX = {name.removesuffix("-rbf"): kind() for name, kind in ict.kx.PAPER.items()}
# The Laplace symbol keeps every mode alive, so it is the full arithmetic. The Gaussian underflows.
KY = {"laplace": ict.ky.Laplace(), "gaussian": ict.ky.Gaussian()}
DTYPES = {"float64": torch.float64, "float32": torch.float32}


def problem(kx="laplacian", ky="laplace", shape=(64, 64), pairs=25, queries=1, dtype=torch.float64):
    """A kernel, and a window of §5.1's data."""
    kernel = ict.SeparableKernel(ict.Torus(*shape), KX[kx], KY[ky])
    x = ict.sampling.random_fields(kernel.grid, pairs + queries, seed=0)
    u = ict.sampling.random_operator(kernel, seed=1)(x[:pairs])
    return kernel, [stack.to(dtype) for stack in (x[:pairs], u, x[pairs:])]
