"""Train a small transformer from random weights, and audit it before and after.

Run it with `python examples/train_and_audit.py`. The reports go to reports/training.
"""

import torch

import ictheory as ict
from ictheory.audit import audit
from ictheory.weights import BlockValue, Multiplier, Scalar

GRID = ict.Torus(16)
KERNEL = ict.SeparableKernel(GRID, ict.kx.Linear(), ict.ky.Gaussian())
LAYERS, PAIRS, BATCH = 3, 16, 128

# The task sees white inputs through the linear kernel, so Σ = I and W_q* W_k should become c·I.
WHITE = torch.ones(GRID.shape, dtype=torch.float64) / GRID.size


def draw(*batch, seed):
    f = ict.sampling.random_fields(GRID, *batch, PAIRS + 1, seed=seed, covariance=WHITE)
    return f, ict.sampling.gaussian_outputs(KERNEL, f, seed=seed)


def window(rng):
    f, u = draw(seed=torch.Generator().manual_seed(int(rng.integers(2**32))))
    return f[:-1], u[:-1], f[-1], u[-1]


def random_model(seed):
    """Every layer has a step, and a W_q and a W_k that are Fourier multipliers, all random."""
    query, key = 0.5 * torch.randn(2, LAYERS, *GRID.shape, generator=seed)
    value = BlockValue(uu=Scalar(0.3 * torch.randn(LAYERS, generator=seed)))
    return ict.ContinuumTransformer(KERNEL, value, Multiplier(GRID, query), Multiplier(GRID, key))


def train(model, updates, seed):
    optimiser = torch.optim.Adam(model.parameters(), lr=0.03)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, updates)
    for update in range(updates):
        f, u = (stack.float() for stack in draw(BATCH, seed=seed))
        loss = (model(f[:, :-1], u[:, :-1], f[:, -1:]) - u[:, -1:]).square().mean()
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        if update % 300 == 0:
            print(f"Update {update} of {updates}: loss {loss.item():.3f}", flush=True)


def show(model, stage, windows):
    found = audit(model, KERNEL, window, windows=windows)
    print(f"\n{stage.capitalize()} training\n\n{found}")
    print(f"Report: {found.write(f'reports/training/{stage}')}\n")


def main(updates=1500, windows=48):
    seed = torch.Generator().manual_seed(0)
    model = random_model(seed)
    show(model, "before", windows)
    train(model, updates, seed)
    show(model, "after", windows)


if __name__ == "__main__":
    main()
