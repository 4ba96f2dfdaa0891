"""A plot exhibit as SVG."""

import io
import json
import math
from functools import lru_cache
from typing import Any

import matplotlib
import numpy as np
from matplotlib import ticker
from matplotlib.axis import Axis
from matplotlib.figure import Figure

from .exhibits import Exhibit

# Okabe and Ito's colours, which readers with colour blindness can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555")
MARKERS = "osv^DPX"
RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
STYLE: Any = {
    "svg.hashsalt": "ictheory",
    "svg.fonttype": "none",
    "text.parse_math": False,
    "axes.formatter.useoffset": False,
    "font.size": 10.5,
}


def plot_svg(plot: Exhibit) -> bytes:
    return _drawn(json.dumps(plot))


@lru_cache(maxsize=64)
def _drawn(stored: str) -> bytes:
    """A plot may go both to a file and into a page, and drawing it is slow."""
    plot = json.loads(stored)
    with matplotlib.rc_context(STYLE):
        # Narrow enough that a phone need not shrink the text.
        figure = Figure(figsize=(4.7, 3.7), layout="constrained")
        axes = figure.subplots()
        solid, solids = -1, sum(not line["dashed"] for line in plot["lines"])
        whole = True  # There is no layer 1.25.
        for line in plot["lines"]:
            # A dashed line takes the colour of the solid one before it, which it predicts.
            solid += not line["dashed"]
            colour = COLOURS[solid % len(COLOURS)] if solid >= 0 else "black"
            x, y = (np.array(line[axis], dtype=float) for axis in "xy")
            # Curves take turns with their markers, so that those which coincide all show.
            gap = max(1, len(x) // 6)
            axes.plot(
                x,
                y,
                "--" if line["dashed"] else "-",
                color=colour,
                label=line["label"],
                linewidth=1.3,
            )
            if not line["dashed"]:
                marks = slice(solid * gap // solids, None, gap)
                shape = MARKERS[solid % len(MARKERS)]
                axes.lines[-1].set(marker=shape, markersize=4.5, markevery=[])
                axes.plot(x[marks], y[marks], shape, color=colour, markersize=4.5, zorder=3)
            if line["band"]:
                low, high = np.array(line["band"], dtype=float)
                axes.fill_between(x, low, high, color=colour, alpha=0.15, linewidth=0)
            whole &= bool((x == x.round()).all())
        axes.locator_params("x", integer=whole)
        for name, axis in (("x", axes.xaxis), ("y", axes.yaxis)):
            if name in plot["log"]:
                getattr(axes, f"set_{name}scale")("log", nonpositive="mask")
                _label_logarithms(axis)
        axes.set(xlabel=plot["x"], ylabel=plot["y"])
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
        longest = max((len(line["label"]) for line in plot["lines"]), default=0)
        figure.legend(loc="outside lower center", ncols=1 + (longest < 24), frameon=False)
        figure.savefig(
            buffer := io.BytesIO(), format="svg", metadata={"Date": None, "Creator": None}
        )
    return buffer.getvalue()


def _label_logarithms(axis: Axis) -> None:
    """A few short labels. matplotlib's own run into each other on an axis of about one decade."""
    low, high = sorted(axis.get_view_interval())
    if high < 4 * low:
        axis.set_major_locator(ticker.MaxNLocator(4))
    else:
        axis.set_major_locator(ticker.LogLocator(subs=(1, 2, 5) if high < 100 * low else (1,)))
    axis.set_minor_locator(ticker.NullLocator())
    axis.set_major_formatter(lambda value, _: _short(value))


def _short(value: float) -> str:
    if value <= 0 or 0.01 <= value <= 1000:
        return f"{value:g}"
    exponent = math.floor(math.log10(value) + 1e-9)
    return f"{value / 10.0**exponent:g}×10{str(exponent).translate(RAISED)}".removeprefix("1×")
