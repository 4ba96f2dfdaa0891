"""Models that were really trained, and what their weights say they do.

`python -m tests.audit.training [NAME ...]` trains them again, into weights/. `load(name)` gives a
stored one as the audit takes it.
"""

import sys
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np
import torch
from torch import nn

import ictheory as ict
from examples.softmax_transformer import KERNEL as VECTORS
from examples.softmax_transformer import PAIRS, D, Transformer, layers_of
from ictheory.weights import BlockValue, Multiplier, Scalar

WEIGHTS = Path(__file__).with_name("weights")

ROTATION = np.linalg.qr(np.random.default_rng(0).standard_normal((D, D)))[0]
SIGMA = ROTATION @ np.diag([1, 1, 0.25, 2.25, 1]) @ ROTATION.T

GRID, FIELD_PAIRS = ict.Torus(8, 8), 25
FIELDS = ict.SeparableKernel(GRID, ict.kx.Linear(), ict.ky.Gaussian())


@dataclass(frozen=True)
class Regression:
    """u = wᵀf, for Gaussian f and w with these covariances."""

    inputs: np.ndarray
    tasks: np.ndarray

    def draw(self, rng, windows, queries):
        f = rng.standard_normal((windows, PAIRS + queries, D)) @ np.linalg.cholesky(self.inputs).T
        return f, f @ np.linalg.cholesky(self.tasks) @ rng.standard_normal((windows, D, 1))

    def window(self, rng):
        [f], [u] = self.draw(rng, 1, 1)
        return f[:-1], u[:-1], f[-1], u[-1]

    def batch(self, rng, windows, queries=12):
        f, u = (torch.tensor(x, dtype=torch.float32) for x in self.draw(rng, windows, queries))
        return f[:, :PAIRS], u[:, :PAIRS], f[:, PAIRS:], u[:, PAIRS:]


class Operators:
    """§5.1's random operators."""

    def draw(self, rng, queries):
        seed = torch.Generator().manual_seed(int(rng.integers(2**32)))
        operator = ict.sampling.random_operator(FIELDS, seed=seed)
        f = ict.sampling.random_fields(GRID, FIELD_PAIRS + queries, seed=seed)
        u = operator(f)
        return f[:FIELD_PAIRS], u[:FIELD_PAIRS], f[FIELD_PAIRS:], u[FIELD_PAIRS:]

    def window(self, rng):
        f, u, [query], [truth] = self.draw(rng, 1)
        return f, u, query, truth

    def batch(self, rng, windows, queries=1):
        drawn = (self.draw(rng, queries) for _ in range(windows))
        return [torch.stack(part).float() for part in zip(*drawn, strict=True)]


class LinearAttention(nn.Module):
    """Token j attends to pair i with the weight f_jᵀ A f_i / n, and subtracts that much of u_i.

    Given a start for B, a number or a matrix, it subtracts that much of B f_i from its input too.
    """

    def __init__(self, b=None, depth=3):
        super().__init__()
        self.a = nn.Parameter(0.01 * torch.randn(depth, D, D))
        # The last layer's inputs are never read.
        self.b = [] if b is None else nn.Parameter(torch.stack([b] * (depth - 1)))

    def path(self, f, u, query):
        n = f.shape[-2]
        f, u = torch.cat([f, query], -2), torch.cat([u, 0 * query[..., :1]], -2)
        for layer, a in enumerate(self.a):
            keys = a @ f[..., :n, :].mT / n
            u = u - f @ (keys @ u[..., :n, :])
            if layer < len(self.b):
                b = self.b[layer] if self.b.ndim > 1 else self.b[layer] * torch.eye(D)
                f = f - f @ (keys @ f[..., :n, :] @ b.T)
            yield -u[..., n:, :]

    def forward(self, f, u, query):
        return list(self.path(f, u, query))[-1]

    @torch.no_grad()
    def layers(self, f, u, query):
        stacks = (torch.tensor(x, dtype=torch.float32) for x in (f, u, query[None]))
        return torch.cat(list(self.path(*stacks)))


def continuum_transformer(depth=6):
    """§5.3's start: steps of 0.01, and multipliers that are uniform on [0, 1]."""
    query, key = (Multiplier(GRID, torch.rand(depth, *GRID.shape)) for _ in range(2))
    steps = Scalar(torch.full((depth,), -0.01))
    return ict.ContinuumTransformer(FIELDS, BlockValue(uu=steps), query, key)


@dataclass(frozen=True)
class Recipe:
    build: object
    task: object
    updates: int
    batch: dict
    rate: float
    as_in_table_1: bool = False


MATCHED, WHITE_TASKS = Regression(SIGMA, np.linalg.inv(SIGMA)), Regression(SIGMA, np.eye(D))
WHITE = Regression(np.eye(D), np.eye(D))

RECIPES = {
    "matched-tasks": Recipe(LinearAttention, MATCHED, 2500, {"windows": 512}, 0.02),
    "white-tasks": Recipe(LinearAttention, WHITE_TASKS, 2500, {"windows": 512}, 0.02),
    "scalar-gamma": Recipe(
        partial(LinearAttention, torch.tensor(0.3)), MATCHED, 2000, {"windows": 512}, 0.05
    ),
    "full-weights": Recipe(
        partial(LinearAttention, 0.3 * torch.eye(D)), MATCHED, 3000, {"windows": 512}, 0.05
    ),
    "fields-briefly": Recipe(continuum_transformer, Operators(), 40, {"windows": 32}, 1e-3, True),
    "fields-at-length": Recipe(
        continuum_transformer, Operators(), 2000, {"windows": 8, "queries": 8}, 0.02
    ),
    "softmax": Recipe(Transformer, WHITE, 5000, {"windows": 32}, 4e-3),
}


def train(name):
    recipe, rng = RECIPES[name], np.random.default_rng(0)
    torch.manual_seed(0)
    model, plain = recipe.build(), recipe.as_in_table_1
    optimiser = torch.optim.Adam(model.parameters(), betas=(0.0, 0.999) if plain else (0.9, 0.99))
    for update in range(recipe.updates):
        share = update / recipe.updates
        decay = 1 if plain else min(20 * share + 0.01, (1 + np.cos(np.pi * share)) / 2)
        optimiser.param_groups[0]["lr"] = recipe.rate * decay
        *window, truth = recipe.task.batch(rng, **recipe.batch)
        loss = (model(*window) - truth).square().mean() / truth.square().mean()
        optimiser.zero_grad()
        loss.backward()
        # A rare window on which the layers diverge would undo the training.
        nn.utils.clip_grad_norm_(model.parameters(), np.inf if plain else 1.0)
        optimiser.step()
        if (update + 1) % (recipe.updates // 10) == 0:
            print(f"{name}: update {update + 1}, relative loss {loss.item():.4f}", flush=True)
    arrays = {key: value.detach().numpy() for key, value in model.named_parameters()}
    np.savez_compressed(WEIGHTS / f"{name}.npz", **arrays)


@cache
def stored(name):
    with torch.random.fork_rng(devices=[]):
        model = RECIPES[name].build()
    with np.load(WEIGHTS / f"{name}.npz") as arrays, torch.no_grad():
        for key, parameter in model.named_parameters():
            parameter.copy_(torch.from_numpy(arrays[key]))
    return model.eval()


@cache
def load(name):
    """The audit's arguments: layers, kernel and window."""
    model, window = stored(name), RECIPES[name].task.window
    if isinstance(model, ict.ContinuumTransformer):
        return model, FIELDS, window
    return layers_of(model) if name == "softmax" else model.layers, VECTORS, window


def matrices(name):
    """Each layer's A, for which the layer adds Σ_i (fᵀ A f_i) times pair i's residual."""
    return stored(name).a.detach().double().numpy() / PAIRS


def input_steps(name):
    """Each layer's B but the last's. With "full-weights" it does not end as a multiple of I."""
    return stored(name).b.detach().double().numpy()


def symbols(name):
    """Each layer's r W_q* W_k, for which the layer's weights are ⟨f, r W_q* W_k f_i⟩."""
    model, impulse = stored(name), torch.zeros(GRID.shape, dtype=torch.float64)
    impulse[0, 0] = 1
    with torch.no_grad():
        query, key = (
            np.fft.fft2([operator(impulse).numpy() for operator in weight.operators(impulse)])
            for weight in (model.query, model.key)
        )
        return -model.value["uu"].values.numpy()[:, None, None] * query.conj() * key


if __name__ == "__main__":
    for chosen in sys.argv[1:] or RECIPES:
        train(chosen)
