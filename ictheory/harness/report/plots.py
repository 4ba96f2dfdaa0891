"""A plot exhibit as SVG."""

import io

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from ..exhibits import Exhibit

# Okabe and Ito's colours, which readers with colour blindness can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555")
MARKERS = "osv^DPX"


def plot_svg(plot: Exhibit) -> bytes:
    with matplotlib.rc_context({"svg.hashsalt": "ictheory", "svg.fonttype": "none"}):
        figure = Figure(figsize=(5.6, 3.7), layout="constrained")
        axes = figure.subplots()
        solid = -1
        for line in plot["lines"]:
            # A dashed line takes the colour of the solid one before it, which it predicts.
            solid += not line["dashed"]
            colour = COLOURS[solid % len(COLOURS)] if solid >= 0 else "black"
            x, y = (np.array(line[axis], dtype=float) for axis in "xy")
            marker = "" if line["dashed"] else MARKERS[solid % len(MARKERS)]
            axes.plot(
                x,
                y,
                "--" if line["dashed"] else "-",
                color=colour,
                label=line["label"],
                marker=marker,
                markersize=4,
                markevery=max(1, len(x) // 10),
                linewidth=1.3,
            )
            if line["band"]:
                low, high = np.array(line["band"], dtype=float)
                axes.fill_between(x, low, high, color=colour, alpha=0.15, linewidth=0)
        if "x" in plot["log"]:
            axes.set_xscale("log", nonpositive="mask")
        if "y" in plot["log"]:
            axes.set_yscale("log", nonpositive="mask")
        axes.set(xlabel=plot["x"], ylabel=plot["y"])
        axes.grid(alpha=0.25)
        axes.spines[["top", "right"]].set_visible(False)
        legend = figure.legend(loc="outside lower center", ncols=2, frameon=False, fontsize=9)
        for text in (*legend.get_texts(), axes.xaxis.label, axes.yaxis.label):
            text.set_parse_math(False)
        figure.savefig(
            buffer := io.BytesIO(), format="svg", metadata={"Date": None, "Creator": None}
        )
    return buffer.getvalue()
