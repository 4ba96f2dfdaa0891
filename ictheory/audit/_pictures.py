"""Heat maps, side by side on one colour scale."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ..harness.user_code import Array
from ..report import write_figure
from ..report.exhibits import Exhibit

FILES = ("learned.png", "likeness.png")
"""What an audit may write beside its pages."""

MOST_TICKS = 8

Axis = tuple[str, Any]
"""Its title, and a label for each cell."""


def heat_maps(
    path: Path,
    title: str,
    panels: Mapping[str, Array],
    *,
    x: Axis,
    y: Axis,
    colour: str,
    limits: tuple[float, float] | None = None,
    marks: Mapping[str, Sequence[tuple[int, int]]] | None = None,
) -> Exhibit:
    """`marks` has cells as (row, column).

    Without `limits`, the scale is centred on zero.
    """
    # matplotlib takes a second to load.
    import matplotlib
    from matplotlib.figure import Figure

    peak = max(float(np.abs(panel).max()) for panel in panels.values()) or 1.0
    (low, high), colours = limits or (-peak, peak), "viridis" if limits else "RdBu_r"
    rows = math.ceil(len(panels) / 4)
    columns = math.ceil(len(panels) / rows)
    with matplotlib.rc_context({"font.size": 9, "axes.titlesize": 8.5, "text.parse_math": False}):
        size = 1.4 + 2.05 * columns, 0.5 + 2.3 * rows
        figure = Figure(figsize=size, dpi=150, layout="constrained")
        grid = figure.subplots(rows, columns, squeeze=False, gridspec_kw={"hspace": 0.08}).ravel()
        for axes, (name, panel) in zip(grid, panels.items(), strict=False):
            image = axes.imshow(panel, colours, vmin=low, vmax=high, interpolation="nearest")
            axes.set(title=name, aspect="auto", box_aspect=1)
            for axis, (_, labels) in ((axes.xaxis, x), (axes.yaxis, y)):
                cells = range(0, len(labels), math.ceil(len(labels) / MOST_TICKS))
                axis.set_ticks(cells, [str(labels[cell]) for cell in cells], fontsize=7.5)
            for row, column in (marks or {}).get(name, ()):
                axes.plot(column, row, "o", color="white", markeredgecolor="black", markersize=4)
        for axes in grid[len(panels) :]:
            axes.set_axis_off()
        figure.supxlabel(x[0], fontsize=9)
        figure.supylabel(y[0], fontsize=9)
        figure.colorbar(image, ax=list(grid), label=colour, shrink=0.9 / rows**0.5)
        return write_figure(figure, title, path)
