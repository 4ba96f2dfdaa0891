"""A plot exhibit as SVG."""

import io
import json
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

import matplotlib
import numpy as np
from matplotlib import ticker
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.transforms import offset_copy

from .exhibits import RAISED, Exhibit

# Okabe and Ito's colours, which readers with colour blindness can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555")
DASHES = ((0, (4, 2)), (0, (1, 1.5)), (0, (6, 1.5, 1, 1.5)), (0, (9, 3)))
MARKERS = "osv^DPX"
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
        lines = plot["lines"]
        columns = 1 + (max((len(line["label"]) for line in lines), default=0) < 24)
        # Narrow enough that a phone need not shrink the text. A long key takes no room from it.
        height = 3.3 + 0.22 * math.ceil(len(lines) / columns)
        figure = Figure(figsize=(4.7, height), layout="constrained")
        axes = figure.subplots()
        solids = [line for line in lines if not line["dashed"]]
        for line, (turn, colour, dashes) in zip(lines, _styles(lines), strict=True):
            x, y = (np.array(line[axis], dtype=float) for axis in "xy")
            axes.plot(x, y, linestyle=dashes, color=colour, label=line["label"], linewidth=1.3)
            if not line["dashed"]:
                # Curves take turns with their markers, so that those which coincide all show.
                gap = max(1, len(x) // 6)
                marks = slice(turn * gap // len(solids), None, gap)
                shape = MARKERS[turn % len(MARKERS)]
                axes.lines[-1].set(marker=shape, markersize=4.5, markevery=[])
                axes.plot(x[marks], y[marks], shape, color=colour, markersize=4.5, zorder=3)
            if line["band"]:
                low, high = np.array(line["band"], dtype=float)
                axes.fill_between(x, low, high, color=colour, alpha=0.15, linewidth=0)
            for at, *ends in np.array(line.get("bars", []), dtype=float):
                # Side by side, so that bars at one place do not hide each other.
                shifted = offset_copy(axes.transData, figure, x=2.5 * turn - 4, units="points")
                axes.plot([at, at], ends, "_-", color=colour, markersize=4, transform=shifted)
                axes.update_datalim([(at, end) for end in ends if end > 0])
        # There is no layer 1.25.
        whole = all((x == x.round()).all() for x in (np.array(c["x"], float) for c in lines))
        axes.locator_params("x", integer=whole)
        has_bars = any("bars" in line for line in lines)  # A bar may reach below zero.
        for name, axis in (("x", axes.xaxis), ("y", axes.yaxis)):
            if name in plot["log"]:
                getattr(axes, f"set_{name}scale")("log", nonpositive="clip" if has_bars else "mask")
                if name == "y":
                    _keep_to(lines, axes)
                _label_logarithms(axis)
        axes.set(xlabel=plot["x"], ylabel=plot["y"])
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
        figure.legend(loc="outside lower center", ncols=columns, frameon=False, handlelength=2.6)
        figure.savefig(
            buffer := io.BytesIO(), format="svg", metadata={"Date": None, "Creator": None}
        )
    return buffer.getvalue()


def _styles(lines: Sequence[Exhibit]) -> Iterator[tuple[int, str, Any]]:
    """How many solid lines come before each, its colour and its dashes.

    A dashed line right after a solid one predicts it, and takes its colour. Any other has dashes
    of its own, and a colour too if no line is solid.
    """
    solid, others = -1, 0
    for before, line in zip([None, *lines], lines, strict=False):
        solid += not line["dashed"]
        if not line["dashed"] or (before and not before["dashed"]):
            yield solid, COLOURS[solid % len(COLOURS)], DASHES[0] if line["dashed"] else "-"
        elif all(each["dashed"] for each in lines):
            yield solid, COLOURS[others % len(COLOURS)], DASHES[others % len(DASHES)]
            others += 1
        else:
            others += 1
            yield solid, "black", DASHES[others % len(DASHES)]


def _keep_to(lines: Sequence[Exhibit], axes: Axes) -> None:
    """Let a curve run off the foot of the plot, where following it would squeeze the others."""
    curves = ((line["dashed"], np.array(line["y"], dtype=float)) for line in lines)
    kept = [(dashed, y[seen]) for dashed, y in curves if (seen := np.isfinite(y) & (y > 0)).any()]
    if measured := [y.min() for dashed, y in kept if not dashed]:
        low, high = axes.get_ylim()
        # Twenty decades down, it is rounding that is plotted.
        foot = min(measured) / 1000 if min(measured) > high / 1e20 else high / 1e10
        axes.set_ylim(max(low, min(foot, *(y.max() / 10 for _, y in kept))), high)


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
