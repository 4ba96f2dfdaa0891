"""A few queries, with their predictions and any true outputs."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.figure import Figure

from ..space import Space
from ._errors import norms
from .data import Array, Mesh, PredictionTask

ROWS = 3
MARKED_AREA = 10_000
"""The area of all a mesh's markers, in square points. It about fills a panel."""

SLENDER = 4
"""A mesh this many times as long as it is wide is stretched, and one as thin is taken as flat."""


class _Canvas:
    """How the fields of one side are drawn. `notes` say what the picture leaves out."""

    def __init__(self, grid: Space, mesh: Mesh | None, unordered: bool) -> None:
        self.grid, self.unordered, self.roots = grid, unordered, mesh.roots if mesh else 1
        self.positions = mesh.positions if mesh else None
        self.order: Array | slice = slice(None)
        self.notes = ["in the first channel"] * bool(grid.channels)
        if self.positions is None:
            self.notes += ["cut at the middle of the first axis"] * (len(grid.points) == 3)
            self.notes += ["with points placed by their index"] * unordered
        elif self.positions.shape[1] == 3:
            extents = np.ptp(self.positions, axis=0)
            depth = self.positions[:, extents.argmin()]
            self.order = depth.argsort()
            if extents.min() > extents.max() / SLENDER:  # The far side would show through.
                self.order = self.order[len(depth) // 2 :]
                self.notes.append("on the nearer half of the points")
            self.notes += ["seen along the mesh's shortest axis"] * bool(extents.min())
            self.positions = np.delete(self.positions, extents.argmin(), 1)

    def cut(self, field: Array) -> Array:
        """The part of a field that a picture can show, in the user's own values."""
        field = (field / self.roots).reshape(self.grid.shape)
        field = field[0] if self.grid.channels else field
        return field[len(field) // 2] if field.ndim == 3 else field

    def draw(self, axes: Axes, field: Array, scale: Array, signed: bool) -> None:
        """`scale` holds the values that the panel must have room for."""
        peak, at = np.abs(scale).max(), self.positions
        low, high = (-peak, peak) if signed else (scale.min(), scale.max())
        colours: dict[str, Any] = {"vmin": low, "vmax": high}
        colours["cmap"] = "RdBu_r" if signed else "viridis"
        axes.set_xticks([])
        if at is not None and at.shape[1] > 1:
            at, extents = at[self.order], np.ptp(at, axis=0)
            if extents.min() > extents.max() / SLENDER:
                axes.set_aspect("equal", "datalim")
            area = np.clip(MARKED_AREA / len(at), 0.5, 60)
            image: ScalarMappable = axes.scatter(
                at[:, 0], at[:, 1], area, field.ravel()[self.order], linewidths=0, **colours
            )
        elif field.ndim == 2:
            image = axes.imshow(field, aspect="auto", **colours)
        else:
            x = np.arange(len(field)) if at is None else at[:, 0]
            style = "." if self.unordered else "-"
            axes.plot(x, field, style, color="#d55e00" if signed else "#0072b2", markersize=3)
            axes.update_datalim([(x[0], low), (x[0], high)])
            axes.autoscale_view()
            axes.ticklabel_format(axis="y", scilimits=(-2, 3))
            return
        axes.set_yticks([])
        axes.figure.colorbar(image, ax=axes)


def draw_fields(task: PredictionTask, fields: Array, results: dict[str, Any]) -> tuple[Figure, str]:
    """The figure, and its title."""
    title, labels = _examples(fields, task.truth)
    left = _Canvas(task.inputs.grid, task.input_mesh, results["input_space"] == "points")
    right = _Canvas(task.outputs.grid, task.mesh, results["space"] == "points")
    first = "frame before" if task.trajectories else "input"
    inputs, panels = task.windows.query.reshape(-1, *task.input_grid.shape), [first, "prediction"]
    panels += [] if task.truth is None else ["truth", "error"]
    figure = Figure(figsize=(2.3 * len(panels), 1.6 * len(labels) + 0.3), layout="constrained")
    table = figure.subplots(len(labels), len(panels), squeeze=False)
    for row, (index, label) in zip(table, labels.items(), strict=True):
        shown = {first: left.cut(inputs[index]), "prediction": right.cut(fields[index])}
        if task.truth is not None:
            truth = right.cut(task.truth[index])
            shown |= {"truth": truth, "error": shown["prediction"] - truth}
        outputs = np.stack([shown[name] for name in ("prediction", "truth") if name in shown])
        for axes, (name, field) in zip(row, shown.items(), strict=True):
            scale = outputs if name in ("prediction", "truth") else field
            (left if name == first else right).draw(axes, field, scale, name == "error")
        row[0].set_ylabel(label, fontsize=12)
    for axes, name in zip(table[0], panels, strict=True):
        axes.set_title(name, fontsize=13)
    return figure, ", ".join([title, *dict.fromkeys(left.notes + right.notes)])


def _examples(fields: Array, truth: Array | None) -> tuple[str, dict[int, str]]:
    if truth is None or not truth.any():
        return "The first queries", {i: f"query {i}" for i in range(min(ROWS, len(fields)))}
    sizes = norms(truth)
    scored = np.flatnonzero(sizes)
    errors = norms(fields - truth)[scored] / sizes[scored]
    picks = errors.argsort()[[0, len(errors) // 2, -1]]
    labels = {int(scored[i]): f"query {scored[i]}\nerror {errors[i]:.2g}" for i in picks}
    return "The best, median and worst predictions", labels
