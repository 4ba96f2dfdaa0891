"""A few queries, with their predictions and any true outputs."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ._errors import norms
from ._files import Array
from ._task import Task

ROWS = 3


def draw_fields(task: Task, fields: Array) -> tuple[Figure, str]:
    """The figure, and its title."""
    inputs = task.windows.query.reshape(fields.shape)
    title, labels = _examples(fields, task.truth)
    panels = {"frame before" if task.rollout else "input": inputs, "prediction": fields}
    if task.truth is not None:
        panels |= {"truth": task.truth, "error": fields - task.truth}
    figure = Figure(figsize=(2.2 * len(panels), 1.9 * len(labels) + 0.3), layout="constrained")
    table = figure.subplots(len(labels), len(panels), squeeze=False)
    for row, (index, label) in zip(table, labels.items(), strict=True):
        shown = {name: stack[index] for name, stack in panels.items()}
        if fields.ndim == 4:
            shown = {name: field[len(field) // 2] for name, field in shown.items()}
        outputs = np.stack([shown[name] for name in ("prediction", "truth") if name in shown])
        for axes, (name, field) in zip(row, shown.items(), strict=True):
            _draw(
                axes, field, outputs if name in ("prediction", "truth") else field, name == "error"
            )
        row[0].set_ylabel(label, fontsize=12)
    for axes, name in zip(table[0], panels, strict=True):
        axes.set_title(name, fontsize=13)
    return figure, title + (", cut at the middle of the first axis" if fields.ndim == 4 else "")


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
