"""One training run of §5.3, with the measurements that make Eq. 15 interpretable."""

import math
import warnings
from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from typing import Any

import torch
from torch import Tensor

from .. import ky, sampling
from ..kernels import SeparableKernel
from ..kx import PAPER
from ..torus import Torus
from ..transformer import ContinuumTransformer
from ..weights import BlockValue, Multiplier, Scalar
from ._setup import STEP, Sizes, Window, operator_window, square_error
from ._trials import Tick, Trial

AT_ONCE = 4
"""Windows in one backward pass. It sets the memory, and not the gradient."""

LEADING_ENERGY = 0.999
"""The leading modes are those that hold this share of the inputs' energy."""


@dataclass(frozen=True, kw_only=True)
class OnOperators(Sizes):
    bases: int = 30


@dataclass(frozen=True, kw_only=True)
class Alignment(OnOperators):
    samples: int = 128
    held_out: int = 32
    batch: int = 32
    epochs: int = 10
    rate: float = 1e-3
    trials: int = 5


@dataclass(frozen=True)
class Variant:
    """A departure from the main runs. It keeps the data and the draws of the first linear trial."""

    shuffled: bool = False
    centred: bool = False
    single: bool = False
    decay: float = 0.0


VARIANTS = {
    "shuffled-targets": Variant(shuffled=True),
    "centred-start": Variant(centred=True),
    "weight-decay": Variant(decay=1e-4),
    "decay-and-batches-of-1": Variant(decay=1e-4, single=True),
}


def trials(settings: Alignment) -> list[Trial]:
    """The first trial of each kernel and the variants come first, so that a look early tells."""
    runs = [(f"{name}-{i}", name, i, Variant()) for i in range(settings.trials) for name in PAPER]
    runs[len(PAPER) : len(PAPER)] = [(label, "linear", 0, v) for label, v in VARIANTS.items()]
    return [Trial("fig-2", run[0], settings, partial(train, settings, *run[1:])) for run in runs]


def mean_cosine(left: Tensor, right: Tensor) -> float:
    """The mean cosine over all pairs of a row of `left` and a row of `right`. Zero rows score 0."""
    means = [
        torch.nn.functional.normalize(rows, dim=1, eps=torch.finfo(rows.dtype).tiny).mean(0)
        for rows in (left, right)
    ]
    return float(means[0] @ means[1])


def leading_modes(variance: Tensor, share: float) -> Tensor:
    """A mask of the strongest modes, which hold this share of a total variance of 1."""
    ranked = variance.sort(descending=True).values
    return variance >= ranked[(ranked.cumsum(0) < share).sum()]


def alignment(grid: Torus, weights: Tensor, start: Tensor) -> dict[str, float]:
    """Eq. 15 and its relatives, for the multipliers of all queries and then all keys."""
    # The constant mode is dropped: the inputs have zero mean, so its weight has no effect.
    now, before = (grid.flatten(w.detach().cpu().double())[:, 1:] for w in (weights, start))
    variance = grid.flatten(sampling.field_covariance(grid))[1:]
    leading = leading_modes(variance, LEADING_ENERGY)
    (query, key), change = now.chunk(2), now - before
    parts = {
        "query-query": mean_cosine(query, query),
        "key-key": mean_cosine(key, key),
        "key-query": mean_cosine(key, query),
    }
    return parts | {
        "eq-15": (sum(parts.values()) + parts["key-query"]) / 4,
        "eq-15-change": mean_cosine(change, change),
        "eq-15-leading": mean_cosine(now[:, leading], now[:, leading]),
        "whitening": mean_cosine(now, variance.rsqrt()[None]),
        "whitening-leading": mean_cosine(now[:, leading], variance[leading].rsqrt()[None]),
        "leading-modes": float(leading.sum()),
        "largest-change": float(change.abs().max()),
        "relative-change": float(change.norm() / before.norm()),
    }


def train(
    settings: Alignment, name: str, index: int, variant: Variant, tick: Tick
) -> dict[str, Any]:
    grid, attention = Torus(settings.size, settings.size), attention_of(settings, name)
    generator = settings.generator(f"fig-2 {name} {index}")
    data, held_out = (
        draw_windows(attention, settings, count, settings.pairs, generator)
        for count in (settings.samples, settings.held_out)
    )
    if variant.shuffled:
        data = data._replace(target=data.target.roll(1, 0))
    uniform = torch.rand(2 * settings.layers, *grid.shape, generator=generator, dtype=torch.float32)
    start = uniform - 0.5 if variant.centred else uniform
    model = model_at(attention, start).to(settings.device)
    steps, query, key = (model.get_parameter(f"{w}.values") for w in ("value.uu", "query", "key"))
    # Table 1's "Momentum: 0.0" is Adam's first coefficient.
    optimiser = torch.optim.Adam(
        model.parameters(), settings.rate, betas=(0.0, 0.999), weight_decay=variant.decay
    )
    history: dict[str, list[float]] = defaultdict(list)

    def record(**numbers: float) -> None:
        for label, number in numbers.items():
            history[label].append(number)

    def measure() -> None:
        record(**alignment(grid, torch.cat([query, key]), start))

    measure()
    record(held_out=_loss(model, held_out))
    for _ in range(settings.epochs):
        for batch in torch.randperm(settings.samples, generator=generator).split(settings.batch):
            losses = []
            for chosen in batch.split(1 if variant.single else settings.batch):
                optimiser.zero_grad()
                losses.append(_loss(model, Window(*(part[chosen] for part in data)), learn=True))
                optimiser.step()
            record(loss=sum(losses) / len(losses), zero=float(data.target[batch].square().mean()))
            measure()
        tick(1 / settings.epochs)
        if not math.isfinite(history["loss"][-1]):
            break
    record(held_out=_loss(model, held_out))
    descent = ContinuumTransformer.gradient_descent(attention, [STEP] * settings.layers)
    return {
        **history,
        "held_out_zero": float(held_out.target.square().mean()),
        "held_out_descent": _loss(descent, held_out),
        "centred_eq_15": alignment(grid, uniform - 0.5, uniform)["eq-15"],
        "steps": -steps.detach().cpu().numpy(),
        "moved": float(
            ((torch.cat([query, key]).cpu() - start).abs() > settings.rate).double().mean()
        ),
    }


def attention_of(settings: Sizes, name: str) -> SeparableKernel:
    """§5.3 pairs every k_x with the Gaussian k_y."""
    return SeparableKernel(Torus(settings.size, settings.size), PAPER[name](), ky.Gaussian())


def model_at(attention: SeparableKernel, multipliers: Tensor) -> ContinuumTransformer:
    """§5.3's model, with Table 1's r_ℓ and the multipliers of all queries and then all keys."""
    query, key = (Multiplier(attention.grid, half) for half in multipliers.chunk(2))
    steps = Scalar(torch.full((len(query),), -STEP, dtype=multipliers.dtype))
    return ContinuumTransformer(attention, BlockValue(uu=steps), query, key)


def draw_windows(
    data: SeparableKernel, settings: OnOperators, count: int, pairs: int, generator: torch.Generator
) -> Window:
    drawn = (operator_window(data, pairs, settings.bases, generator) for _ in range(count))
    singles = [[part.to(settings.device, torch.float32) for part in window] for window in drawn]
    return Window(*map(torch.stack, zip(*singles, strict=True)))


def window_losses(
    model: ContinuumTransformer, windows: Window, at_once: int, *, learn: bool = False
) -> Tensor:
    """Each window's loss. With `learn`, the gradient of their mean is added to the model's."""
    losses = []
    with torch.set_grad_enabled(learn), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The prediction overflowed")  # The report says so.
        for f, u, query, target in zip(*(part.split(at_once) for part in windows), strict=True):
            loss = square_error(model.grid, model(f, u, query), target)
            if learn:
                (loss.sum() / len(windows.f)).backward()
            losses.append(loss.detach())
    return torch.cat(losses).cpu()


def _loss(model: ContinuumTransformer, windows: Window, *, learn: bool = False) -> float:
    parts = window_losses(model, windows, AT_ONCE, learn=learn).split(AT_ONCE)
    return sum((part.sum() / len(windows.f)).item() for part in parts)
