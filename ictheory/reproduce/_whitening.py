"""The experiment that Thm 3.6 speaks to: does training take W_q*W_k to a multiple of Σ⁻¹?"""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from .. import sampling
from ..kernels import SeparableKernel
from ..report import exhibits
from ..theory.kernels import paper_kernel
from ..torus import Torus
from ..transformer import ContinuumTransformer
from ..weights import BlockValue, Dense, Scalar, inverse_sqrt
from ._criteria import WHITENING, Conclusion, Criterion, curve, gap_closed
from ._setup import STEP, Window, split, square_error
from ._trials import Numbers, Tick, Trial, TrialSettings, diverged

RECORDS = 30


@dataclass(frozen=True, kw_only=True)
class Whitening(TrialSettings):
    dimension: int = 5
    condition: float = 10.0
    layers: int = 2
    pairs: int = 10
    batch: int = 512
    held_out: int = 4096
    steps: int = 600
    rate: float = 0.02
    trials: int = 5


def trials(settings: Whitening) -> list[Trial]:
    runs = [(f"trial-{i}", i, True) for i in range(settings.trials)] + [("control", 0, False)]
    return [
        Trial("fig-2-small", run[0], settings, partial(train, settings, *run[1:])) for run in runs
    ]


def windows(
    attention: SeparableKernel,
    root: Tensor,
    shape: tuple[int, int],
    whitened: bool,
    generator: torch.Generator,
) -> tuple[Tensor, Tensor]:
    """F = Σ^½ Z for white Z, and U | F κ-Gaussian for the linear kernel at Z (or else at F)."""
    grid = attention.grid
    white = sampling.random_fields(
        grid, *shape, seed=generator, covariance=torch.ones_like(attention.symbol)
    )
    images = sampling.random_fields(
        grid, shape[0], grid.size, seed=generator, covariance=attention.symbol
    )
    # A field's coordinates in an orthonormal basis are its values over √size.
    return white @ root, (white if whitened else white @ root) @ images / math.sqrt(grid.size)


def train(settings: Whitening, index: int, whitened: bool, tick: Tick) -> dict[str, Any]:
    size, generator = settings.dimension, settings.generator(f"fig-2-small {index}")
    grid = Torus(size)
    attention = paper_kernel("linear", grid)
    normal = partial(torch.randn, generator=generator, dtype=torch.float64)
    basis = torch.linalg.qr(normal(size, size)).Q
    variances = torch.from_numpy(np.geomspace(1, settings.condition, size))
    precision = basis * (variances.sum() / variances) @ basis.T
    root = inverse_sqrt(precision)

    def draw(count: int) -> Window:
        pair = windows(attention, root, (count, settings.pairs + 1), whitened, generator)
        return split(grid, *(stack.to(settings.device) for stack in pair))

    query, key = (Dense(grid, normal(settings.layers, size, size) / size**0.5) for _ in "qk")
    steps = Scalar(torch.full((settings.layers,), -STEP, dtype=torch.float64))
    model = ContinuumTransformer(attention, BlockValue(uu=steps), query, key).to(settings.device)
    optimiser = torch.optim.Adam(model.parameters(), settings.rate)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, settings.steps)
    held_out = draw(settings.held_out)
    history: dict[str, list[Any]] = defaultdict(list)

    def loss(window: Window) -> Tensor:
        return square_error(grid, model(*window[:3]), window.target).mean()

    for step in range(settings.steps + 1):
        if step:
            optimiser.zero_grad()
            loss(draw(settings.batch)).backward()
            optimiser.step()
            schedule.step()
            tick(1 / settings.steps)
        if step % math.ceil(settings.steps / RECORDS) == 0 or step == settings.steps:
            history["step"].append(step)
            history["product"].append(_worst_cosine(query.values.mT @ key.values, precision))
            history["query"].append(_worst_cosine(query.values, precision @ root))
            history["held_out"].append(loss(held_out).item())
    return {
        **history,
        "identity": _worst_cosine(torch.eye(size, dtype=torch.float64)[None], precision),
        "held_out_zero": held_out.target.square().mean().item(),
    }


def _worst_cosine(layers: Tensor, target: Tensor) -> float:
    """The least |cosine| over the layers. Thm 3.6 allows a multiple of either sign."""
    rows = layers.detach().cpu().flatten(1)
    return float(torch.cosine_similarity(rows, target.reshape(1, -1)).abs().min())


def outcomes(settings: Whitening, numbers: Mapping[str, Numbers], folder: Path) -> list[Conclusion]:
    runs = [numbers[f"trial-{i}"] for i in range(settings.trials)]
    steps, identity = runs[0]["step"], float(runs[0]["identity"])
    closed = gap_closed(identity, [math.nan if diverged(r) else r["product"][-1] for r in runs])
    criterion = Criterion(
        "the share of the gap between the identity's cosine with Σ⁻¹ and 1 that W_q*W_k closes",
        {"worst layer": {"gap closed": closed}},
        above=WHITENING,
    )
    table = exhibits.table(
        f"Cosines of the worst layer after training. The identity scores {identity:.3f} with Σ⁻¹.",
        ["run", "W_q*W_k with Σ⁻¹", "W_q with Σ^-½", "relative loss"],
        [
            [
                name,
                f"{run['product'][-1]:.5f}",
                run["query"][-1],
                run["held_out"][-1] / run["held_out_zero"],
            ]
            for name, run in numbers.items()
        ],
    )
    lines = [
        exhibits.line("the identity with Σ⁻¹", steps[[0, -1]], [identity] * 2, dashed=True),
        curve("W_q*W_k with Σ⁻¹", steps, [run["product"] for run in runs]),
        curve("W_q with Σ^-½", steps, [run["query"] for run in runs]),
        exhibits.line("control: W_q*W_k with Σ⁻¹", steps, numbers["control"]["product"]),
    ]
    plot = exhibits.plot("Training from a random start", lines, x="step", y="|cosine|", log="")
    return [Conclusion("thm-3.6-training", criterion, [table, plot])]
