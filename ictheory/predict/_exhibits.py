"""A run's results, in words, tables and plots."""

import math
from typing import Any

from .. import kx
from ..report.exhibits import Exhibit, code, line, note, plot, table
from .data import SPACES

Results = dict[str, Any]

BASELINES = {
    "zero": "Zero",
    "mean": "Mean of the context's outputs",
    "persistence": "Persistence (the frame before)",
    "extrapolation": "Linear extrapolation from the two frames before",
}
CURVES = {"error": "Error", "validation": "Validation error", "gap": "Distance from the limit"}
GUARANTEE = (
    "The radius is calibrated on pairs left out of the context. Its coverage holds on average, "
    "over queries drawn independently from the same source as the context. It does not hold for "
    "queries unlike the context, or where pairs depend on each other, as frames of one run do."
)
NO_GUARANTEE = (
    "The radius is calibrated on the latest known frames, each predicted from those before it. "
    "Frames depend on each other and change in kind over time, so its coverage is not guaranteed."
)


def summary(results: Results) -> list[str]:
    return [
        _accuracy(results),
        _radius(results),
        _depths(results),
        results["spaces"]["reason"],
        _kernel(results),
        _gram(results),
        f"Theorem 3.1 on this data: {results['theorem']}.",
    ]


def exhibits(results: Results, picture: Exhibit, trajectories: bool) -> list[Exhibit]:
    shown = [note(f"⚠ {warning}") for warning in results["warnings"]]
    if errors := results["errors"]:
        rows = [[_method(results), errors["prediction"]]]
        rows += [["The BLUP", errors["blup"]]] if results["layers"] else []
        rows += [[label, errors[name]] for name, label in BASELINES.items() if name in errors]
        shown.append(table(f"Mean relative {_norm(results)} error", ["Predictor", "Error"], rows))
    return [
        *shown,
        note(NO_GUARANTEE if trajectories else GUARANTEE),
        picture,
        *_by_depth(results),
        *_choices(results),
        note(_gram(results)),
        code("How the data were read", "\n".join(results["axes"])),
    ]


def _norm(results: Results) -> str:
    return "weighted L²" if results["weights"] else "L²"


def _method(results: Results) -> str:
    return f"The transformer of depth {results['layers']:,}" if results["layers"] else "The BLUP"


def _kernel(results: Results) -> str:
    width, ky_width = (
        "" if results[key] is None else f" of width {results[key]:.4g}"
        for key in ("sigma", "ky_sigma")
    )
    centred = " The outputs are centred on their mean." if results["centred"] else ""
    return (
        f"Kernel: k_x {results['kx']}{width}, k_y {results['ky']}{ky_width}; "
        f"ridge {results['ridge']:.4g}; step {results['step']:.4g}.{centred}"
    )


def _accuracy(results: Results) -> str:
    if errors := results["errors"]:
        baselines = ", ".join(f"{name} {errors[name]:.3g}" for name in BASELINES if name in errors)
        return (
            f"{_method(results)} has a mean relative {_norm(results)} error of "
            f"{errors['prediction']:.3g} (baselines: {baselines})."
        )
    estimate = results["leave_one_out_error"]
    return (
        f"{_method(results)} is not scored, since there are no true outputs, or all are zero."
        + ("" if estimate is None else f" The BLUP's leave-one-out error is {estimate:.3g}.")
    )


def _radius(results: Results) -> str:
    start = f"The radius for a coverage of {100 * results['coverage']:g}%"
    if results["median_radius"] is None:
        return f"{start} is infinite."
    covered = results["covered"]
    return f"{start} has a median of {results['median_radius']:.3g}" + (
        "."
        if covered is None
        else f", and covers {covered:.0%} of the {results['queries']:,} true outputs."
    )


def _depths(results: Results) -> str:
    best, needed = results["recommended_depth"], results["depth_needed"]
    within = f"within {100 * results['tolerance']:g}% of descent's limit, the BLUP with no ridge"
    space = results["spaces"]["recommended"]
    elsewhere = f", on {SPACES[space]}" * (space != results["space"])
    parts = [f"The recommended depth is {best:,}{elsewhere}."] if best else []
    if needed:
        parts.append(f"A depth of {needed:,} comes {within}.")
    elif not results["ridge"]:
        parts.append(
            f"No depth up to {results['by_depth']['depth'][-1]:.0e} comes {within}; a smaller "
            f"{'--ky-sigma or ' * bool(results['ky_sigma'])}--sigma converges sooner."
        )
    if max(best or 0, needed or 0) >= (most := results["max_layers"]):
        parts.append(f"The most that --layers runs on these data is {most:,}.")
    return " ".join(parts)


def _by_depth(results: Results) -> list[Exhibit]:
    curves = results["by_depth"]
    marked = {
        "--layers": results["layers"],
        "recommended": results["recommended_depth"],
        "within the tolerance": results["depth_needed"],
    }
    last = 100 * max(filter(None, marked.values())) if results["depth_needed"] else math.inf
    depths = [depth for depth in curves["depth"] if depth <= last]
    columns = {
        title: curves[key][: len(depths)]
        for key, title in CURVES.items()
        if curves[key] and None not in curves[key]
    }
    # A dashed line takes the colour of the curve before it.
    levels = {CURVES["gap"]: ("Tolerance", results["tolerance"])}
    if results["errors"]:
        levels[CURVES["error"]] = ("Error of the BLUP", results["errors"]["blup"])
    lines = []
    for title, values in columns.items():
        lines.append(line(title, depths, values))
        if title in levels:
            label, level = levels[title]
            lines.append(line(label, [1, depths[-1]], [level] * 2, dashed=True))
    rows = [
        [f"{depth:,}", *values, ", ".join(mark for mark in marked if marked[mark] == depth)]
        for depth, *values in zip(depths, *columns.values(), strict=True)
        if depth in marked.values() or str(depth).rstrip("0") == "1"
    ]
    return [
        plot("The transformer by depth", lines, x="layers", y="mean relative L² norm", log="xy"),
        table("The transformer by depth", ["Layers", *columns, "Note"], rows),
        note(
            f"These curves are on {SPACES[results['space']]}. The validation error is that on "
            "pairs left out of the context. The recommended depth has the least, when each depth "
            "takes its own best space. The limit is the BLUP with no ridge."
        ),
    ]


def _choices(results: Results) -> list[Exhibit]:
    best: dict[str, list[Any]] = {}
    for c in results["candidates"]:
        best.setdefault(c["kx"], [kx.BY_NAME[c["kx"]].title, c["sigma"], c["ridge"], c["error"]])
    header = ["k_x", "Width", "Ridge", "Leave-one-out error"]
    return [
        table("Each k_x at its best", header, best.values()),
        note(f"{_kernel(results)} The step is 1/λmax of the Gram operator."),
    ]


def _gram(results: Results) -> str:
    gram = results["gram"]
    whole, inputs, outputs = (
        "infinite" if gram[key] is None else f"{gram[key]:.3g}"
        for key in ("condition", "kx_condition", "ky_condition")
    )
    return (
        f"Gram operator{', in the worst window' * (results['windows'] > 1)}: rank {gram['rank']:,} "
        f"of {gram['size']:,}, condition {whole} ({inputs} from k_x and {outputs} from k_y)."
    )
