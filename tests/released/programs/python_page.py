"""The examples of the page python.md."""

import ictheory as ict

grid = ict.Torus(64, 64)
kernel = ict.SeparableKernel(grid, ict.kx.Laplacian(sigma=1.0), ict.ky.Gaussian(sigma=1 / 16))
x = ict.sampling.random_fields(grid, 26, seed=0)
f, query = x[:25], x[25:]
u = ict.sampling.random_operator(kernel, seed=1)(f)

steps = [0.01] * 250
model = ict.ContinuumTransformer.gradient_descent(kernel, steps)
prediction = model(f, u, query)
expected = ict.reference.gradient_descent(kernel, f, u, query, steps)
print(abs(prediction.numpy() - expected).max())  # rounding error


def cubic(grid, f, g):  # stacks of a and b fields -> (..., a, b)
    return (1 + grid.flatten(f) @ grid.flatten(g).mT / grid.size) ** 3


def green(grid):  # a real, even symbol
    return 1 / (1 + grid.minus_laplacian())


class RankOne(ict.OperatorKernel):  # κ(f, g) v = f <g, v>
    def apply(self, query, key, value):  # Σ_j κ(query_i, key_j) value_j
        total = self.grid.inner(key, value).sum(-1)[..., None, None]
        return self.grid.unflatten(total * self.grid.flatten(query))


own = ict.SeparableKernel(grid, cubic, green) + RankOne(grid)

coarse, fine = ict.Torus(16, 16), ict.Torus(32, 32, channels=2)
upscale = ict.SeparableKernel(fine, ict.kx.RBF(), ict.ky.Laplace(), input_grid=coarse)
inputs = ict.sampling.random_fields(coarse, 11, seed=0)  # (11, 16, 16)
outputs = ict.sampling.gaussian_outputs(upscale, inputs, seed=1)  # (11, 2, 32, 32)
velocity = ict.reference.blup(upscale, inputs[:10], outputs[:10], inputs[10:])

import torch

from ictheory.weights import BlockValue, Multiplier, Scalar

w_q, w_k = (Multiplier(grid, torch.ones(10, 64, 64, dtype=torch.float64)) for _ in range(2))
value = BlockValue(uu=Scalar(torch.full((10,), -0.01, dtype=torch.float64)))
learned = ict.ContinuumTransformer(kernel, value, query=w_q, key=w_k)
learned(f, u, query).square().mean().backward()
