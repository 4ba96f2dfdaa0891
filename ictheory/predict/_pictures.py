"""A few queries, with their predictions and any true outputs."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ..torus import Torus
from ._errors import norms
from .data import Array, PredictionTask

ROWS = 3


def draw_fields(task: PredictionTask, fields: Array) -> tuple[Figure, str]:
    """The figure, and its title."""
    title, labels = _examples(fields, task.truth)
    grids, first = (
        (task.input_grid, task.outputs.grid),
        "frame before" if task.trajectories else "input",
    )
    inputs, panels = task.windows.query.reshape(-1, *grids[0].shape), [first, "prediction"]
    panels += [] if task.truth is None else ["truth", "error"]
    figure = Figure(figsize=(2.3 * len(panels), 1.6 * len(labels) + 0.3), layout="constrained")
    table = figure.subplots(len(labels), len(panels), squeeze=False)
    for row, (index, label) in zip(table, labels.items(), strict=True):
        shown = {first: _cut(inputs[index], grids[0]), "prediction": _cut(fields[index], grids[1])}
        if task.truth is not None:
            truth = _cut(task.truth[index], grids[1])
            shown |= {"truth": truth, "error": shown["prediction"] - truth}
        outputs = np.stack([shown[name] for name in ("prediction", "truth") if name in shown])
        for axes, (name, field) in zip(row, shown.items(), strict=True):
            _draw(
                axes, field, outputs if name in ("prediction", "truth") else field, name == "error"
            )
        row[0].set_ylabel(label, fontsize=12)
    for axes, name in zip(table[0], panels, strict=True):
        axes.set_title(name, fontsize=13)
    title += ", in the first channel" * any(grid.channels for grid in grids)
    title += ", cut at the middle of the first axis" * any(len(grid.points) == 3 for grid in grids)
    return figure, title


def _cut(field: Array, grid: Torus) -> Array:
    """The part of a field that a picture can show."""
    field = field[0] if grid.channels else field
    return field[len(field) // 2] if field.ndim == 3 else field


def _examples(fields: Array, truth: Array | None) -> tuple[str, dict[int, str]]:
    if truth is None or not truth.any():
        return "The first queries", {i: f"query {i}" for i in range(min(ROWS, len(fields)))}
    sizes = norms(truth)
    scored = np.flatnonzero(sizes)
    errors = norms(fields - truth)[scored] / sizes[scored]
    picks = errors.argsort()[[0, len(errors) // 2, -1]]
    labels = {int(scored[i]): f"query {scored[i]}\nerror {errors[i]:.2g}" for i in picks}
    return "The best, median and worst predictions", labels


def _draw(axes: Axes, field: Array, scale: Array, signed: bool) -> None:
    """`scale` holds the values that the panel must have room for."""
    peak = np.abs(scale).max()
    low, high = (-peak, peak) if signed else (scale.min(), scale.max())
    axes.set_xticks([])
    if field.ndim == 1:
        axes.plot(field, color="#d55e00" if signed else "#0072b2")
        axes.update_datalim([(0, low), (0, high)])
        axes.autoscale_view()
        axes.ticklabel_format(axis="y", scilimits=(-2, 3))
        return
    image = axes.imshow(
        field, vmin=low, vmax=high, cmap="RdBu_r" if signed else "viridis", aspect="auto"
    )
    axes.set_yticks([])
    axes.figure.colorbar(image, ax=axes)
