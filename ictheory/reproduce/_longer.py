"""§5.3's training on a small grid, for much longer than Table 1 says."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar

import torch
from torch import Tensor

from ..kx import PAPER
from ._setup import Window
from ._training import OnOperators, attention_of, draw_windows, model_at, window_losses
from ._trials import Tick, Trial

WARM_UP = 20
"""Steps over which an annealed stage's learning rate rises."""


@dataclass(frozen=True, kw_only=True)
class Longer(OnOperators):
    """Few layers and a quick optimiser, so that training can converge."""

    group: ClassVar[str] = "fig-2-long"
    size: int = 5
    layers: int = 3
    operators: int = 1024
    held_out: int = 1024
    batch: int = 16
    queries: int = 7
    steps: int = 3200
    stages: int = 6
    rate: float = 0.1
    r_rate: float = 0.005
    betas: tuple[float, float] = (0.9, 0.99)
    annealed: bool = True
    trials: int = 5


@dataclass(frozen=True, kw_only=True)
class LongerAndDeep(Longer):
    """Table 1's depth and optimiser."""

    group: ClassVar[str] = "fig-2-deep"
    layers: int = 250
    held_out: int = 256
    batch: int = 2
    queries: int = 1
    steps: int = 1280
    rate: float = 1e-3
    r_rate: float = 1e-3
    betas: tuple[float, float] = (0.0, 0.999)
    annealed: bool = False
    trials: int = 2


def trials(settings: Longer) -> list[Trial]:
    return [
        Trial(settings.group, f"{name}-{i}", settings, partial(train, settings, name, i))
        for i in range(settings.trials)
        for name in PAPER
    ]


def stage_ends(settings: Longer) -> list[int]:
    """Step 0, and the last step of each stage. A later stage doubles the training so far."""
    return [0, *(settings.steps >> halvings for halvings in reversed(range(settings.stages)))]


def train(settings: Longer, name: str, index: int, tick: Tick) -> dict[str, Any]:
    """The weights, and the loss on each held-out window, at each of `stage_ends`."""
    attention = attention_of(settings, name)
    generator = settings.generator(f"{settings.group} {name} {index}")
    length = settings.pairs + settings.queries
    pool, unseen = (
        draw_windows(attention, settings, count, pairs, generator)
        for count, pairs in ((settings.operators, 2 * length), (settings.held_out, length))
    )
    held_out = _window(settings, unseen.f, unseen.u)
    shape = (2 * settings.layers, *attention.grid.shape)
    model = model_at(attention, torch.rand(shape, generator=generator, dtype=torch.float32))
    weights = dict(model.to(settings.device).named_parameters())
    rates = dict.fromkeys(weights, settings.rate) | {"value.uu.values": settings.r_rate}
    groups = [{"params": weights[label]} for label in rates]
    optimiser = torch.optim.Adam(groups, betas=settings.betas)
    history: dict[str, list[Any]] = defaultdict(list)

    def batch() -> Window:
        """Some operators of the pool, each with a random half of its pairs."""
        chosen = torch.randint(settings.operators, (settings.batch, 1), generator=generator)
        pairs = torch.rand(settings.batch, 2 * length, generator=generator).argsort()[:, :length]
        return _window(settings, pool.f[chosen, pairs], pool.u[chosen, pairs])

    ends = stage_ends(settings)
    for begin, end in zip([0, *ends], ends, strict=False):
        for step in range(end - begin):
            share = min(1, (step + 1) / WARM_UP) * (1 - step / (end - begin))
            for group, rate in zip(optimiser.param_groups, rates.values(), strict=True):
                group["lr"] = rate * share if settings.annealed else rate
            optimiser.zero_grad()
            window_losses(model, batch(), settings.batch, learn=True)
            optimiser.step()
            tick(1 / settings.steps)
        history["windows"].append(losses := window_losses(model, held_out, 32).numpy())
        history["held_out"].append(losses.mean())
        for label, weight in weights.items():
            history[label].append(weight.detach().cpu().numpy().copy())
    return {**history, "held_out_zero": float(held_out.target.square().mean())}


def _window(settings: Longer, f: Tensor, u: Tensor) -> Window:
    n = settings.pairs
    return Window(f[:, :n], u[:, :n], f[:, n:], u[:, n:])
