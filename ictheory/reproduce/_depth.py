"""Figure 1's trials: the loss by depth, for one data kernel and all four model kernels."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import torch

from .. import reference, sampling
from ..harness.user_code import Array
from ..kernels import SeparableKernel
from ..kx import PAPER
from ..theory.descent import descent_gap
from ..theory.kernels import paper_kernel
from ..torus import Torus
from ..transformer import ContinuumTransformer
from ._setup import STEP, Sizes, operator_window, split, square_error
from ._trials import Tick, Trial

DEEP = (10**3, 10**4, 10**5, 10**6)
"""The depths past the transformer's, which the reference's closed form reaches."""

SOURCES = ("operators", "gaussian")


@dataclass(frozen=True, kw_only=True)
class Depth(Sizes):
    bases: int = 30
    draws: int = 50


def trials(settings: Depth) -> list[Trial]:
    return [
        Trial("fig-1", f"{source}-{name}", settings, partial(panel, settings, source, name))
        for source in SOURCES
        for name in PAPER
    ]


def panel(settings: Depth, source: str, name: str, tick: Tick) -> dict[str, Any]:
    """Each array has one row for each draw. All model kernels see the same windows."""
    grid = Torus(settings.size, settings.size)
    kernels = {label: paper_kernel(label, grid) for label in PAPER}
    generator, data = settings.generator(f"fig-1 {source} {name}"), kernels[name]
    steps = [STEP] * settings.layers
    numbers: dict[str, list[Any]] = defaultdict(list)
    for draw in range(settings.draws):
        if source == "gaussian":
            f = sampling.random_fields(grid, settings.pairs + 1, seed=generator)
            window = split(grid, f, sampling.gaussian_outputs(data, f, seed=generator))
        else:
            window = operator_window(data, settings.pairs, settings.bases, generator)
        prompt = [part.to(settings.device) for part in window[:3]]
        systems = {label: reference.system_of(kernels[label], *window[:3:2]) for label in PAPER}
        for label, attention in kernels.items():
            slots = ContinuumTransformer.gradient_descent(attention, steps).slots(*prompt).cpu()
            deep = torch.from_numpy(systems[label].iterate(window.u, STEP, DEEP))
            # A few layers at a time stay in the cache.
            losses = [square_error(grid, -some, window.target) for some in slots.split(16)]
            losses.append(square_error(grid, deep, window.target))
            numbers[f"loss {label}"].append(torch.cat(losses).numpy())
            if source == "gaussian":
                modes = expected_loss(data, systems[label], [settings.layers, DEEP[-1]])
                numbers[f"expected {label}"].append(modes.sum(1))
                numbers[f"expected-squares {label}"].append((modes**2).sum(1))
            if draw == 0:
                gap = descent_gap(attention, *window[:3], steps, -slots[-1])
                numbers[f"descent {label}"].append(gap)
        best = torch.from_numpy(systems[name].blup(window.u))
        numbers["blup"].append(float(square_error(grid, best, window.target)))
        if source == "gaussian":
            numbers["posterior"].append(systems[name].posterior_variance()[0])
        numbers["attention"].append(data.weights(window.query, window.f)[0].numpy())
        numbers["max-step"].append(systems[name].max_step())
        tick(1 / settings.draws)
    return numbers


def expected_loss(data: SeparableKernel, model: reference.System, depths: list[int]) -> Array:
    """E|error|² of descent on each mode, (depths, modes), if the outputs are κ-Gaussian for `data`.

    On a mode where the model's k_y is λ, the prediction is wᵀu for w = K⁻¹(I - (I - δλK)^m)k.
    Where the data's k_y is t, the error's variance is t (w, -1)ᵀ K_data (w, -1).
    """
    [(factor, cross, scale, _)], inputs = model.blocks(), torch.cat([model.f, model.query])
    vectors, covariance = factor.eigen[1], data.weights(inputs, inputs).numpy()
    symbols, where = np.unique(scale.ravel(), return_inverse=True)
    weights = (factor.gains(STEP, depths, symbols).mT * (cross @ vectors) @ vectors.mT)[:, 0]
    error = np.pad(weights, [(0, 0), (0, 0), (0, 1)], constant_values=-1)
    return np.asarray((error @ covariance * error).sum(-1)[:, where] * data.symbol.numpy().ravel())
