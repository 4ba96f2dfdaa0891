"""Figures 3 to 6: each kernel's prediction beside the true field."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from matplotlib.figure import Figure

from ..harness.user_code import Array
from ..kx import PAPER
from ..report import exhibits, write_figure
from ..theory.kernels import paper_kernel
from ..torus import Torus
from ..transformer import ContinuumTransformer
from ._criteria import LIKENESS, Conclusion, Criterion, interval
from ._setup import STEP, Sizes, operator_window, square_error
from ._trials import Numbers, Tick, Trial


@dataclass(frozen=True, kw_only=True)
class Figures(Sizes):
    bases: int = 30
    draws: int = 20


def trials(settings: Figures) -> list[Trial]:
    return [Trial("fields", name, settings, partial(predict, settings, name)) for name in PAPER]


def predict(settings: Figures, name: str, tick: Tick) -> dict[str, Any]:
    """Scores of shape (draws, model kernels), and the fields of the first draw."""
    grid, generator = Torus(settings.size, settings.size), settings.generator(f"fields {name}")
    steps = [STEP] * settings.layers
    models = [
        ContinuumTransformer.gradient_descent(paper_kernel(each, grid), steps) for each in PAPER
    ]
    numbers: dict[str, Any] = {"cosine": [], "error": []}
    for draw in range(settings.draws):
        *prompt, truth = operator_window(
            paper_kernel(name, grid), settings.pairs, settings.bases, generator
        )
        prompt = [part.to(settings.device) for part in prompt]
        fields = torch.stack([model(*prompt).cpu() for model in models])
        error = square_error(grid, fields, truth) / truth.square().mean()
        numbers["error"].append(error.numpy())
        numbers["cosine"].append(
            torch.cosine_similarity(fields.flatten(1), truth.flatten(1)).numpy()
        )
        if draw == 0:
            numbers |= {"truth": truth[0].numpy(), "predictions": fields[:, 0].numpy()}
        tick(1 / settings.draws)
    return numbers


def outcomes(settings: Figures, numbers: Mapping[str, Numbers], folder: Path) -> list[Conclusion]:
    found = []
    for index, name in enumerate(PAPER):
        claim, trial = f"fig-{3 + index}", numbers[name]
        criterion = Criterion(
            f"the prediction's cosine with the true field, over {settings.draws} draws",
            {f"{name} (matched)": {"cosine": interval(trial["cosine"][:, index])}},
            above=LIKENESS,
        )
        scores = exhibits.table(
            "All four kernels on the same draws",
            ["model kernel", "cosine", "median of ‖error‖² / ‖true field‖²"],
            [
                [other, str(interval(trial["cosine"][:, i])), np.median(trial["error"][:, i])]
                for i, other in enumerate(PAPER)
            ],
        )
        figure = _figure(name, trial["truth"], trial["predictions"])
        title = f"The first draw of {name} data, after {settings.layers} layers"
        picture = write_figure(figure, title, folder / f"{claim}.png")
        found.append(Conclusion(claim, criterion, [scores, picture]))
    return found


def _figure(name: str, truth: Array, predictions: Array) -> Figure:
    """The true field and all predictions share one colour scale, and all errors another."""
    figure = Figure(figsize=(4.6, 6.6), dpi=110, layout="constrained")
    axes = figure.subplots(len(PAPER), 3, subplot_kw={"xticks": [], "yticks": []})
    fields = np.stack([np.broadcast_to(truth, predictions.shape), predictions], 1)
    for panels, stack, colours in [
        (axes[:, :2], fields, "RdBu_r"),
        (axes[:, 2], predictions - truth, "PuOr_r"),
    ]:
        peak = np.abs(stack).max()
        for panel, field in zip(panels.flat, stack.reshape(-1, *truth.shape), strict=True):
            image = panel.imshow(field, colours, vmin=-peak, vmax=peak, interpolation="nearest")
        figure.colorbar(image, ax=panels, location="bottom", aspect=10 * panels.ndim, pad=0.015)
    for panel, title in zip(axes[0], ("true field", "prediction", "error"), strict=True):
        panel.set_title(title, fontsize=11)
    for panel, other in zip(axes[:, 0], PAPER, strict=True):
        panel.set_ylabel(other, fontweight="bold" if other == name else "normal")
    return figure
