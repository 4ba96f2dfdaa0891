"""An audit's results in tables, plots and pictures."""

from collections.abc import Sequence
from itertools import zip_longest
from pathlib import Path
from typing import Any

import numpy as np
from rich import box
from rich.console import Console
from rich.table import Table

from ..harness.user_code import Array
from ..points import Points
from ..report import exhibits
from ..report.exhibits import Exhibit
from ..space import Space
from ..torus import Torus
from ._layers import MOST_STEPS
from ._pictures import Axis, heat_maps
from ._words import AuditResults, percent, sentences

LEAST_PLOTTED = 1e-4

LEGEND = (
    "The path is the model's prediction after every layer. The unexplained share is the squared "
    "distance from a candidate's path over the squared size of the model's, with every layer "
    "counting alike. Errors and distances are root mean squares, relative to the size of the "
    "truth, the BLUP or the model's layer. A layer is worth m steps if plain descent, with the "
    "step 1/λmax, needs m steps to come as close to the BLUP, in the mean over the "
    "windows. Brackets and ± give 95% intervals; a step's takes the earlier layers as fitted. "
    f"The plots show a value below {LEAST_PLOTTED:g} at that level."
)

FITTED = {
    "Step": ("steps", "step_errors"),
    "Momentum": ("momenta", "momentum_errors"),
    "γ": ("gammas", "gamma_errors"),
    "Step over the first": ("relative_steps", "relative_step_errors"),
}

MOST_PANELS = 24


def text(results: AuditResults) -> str:
    """What the terminal shows."""
    console = Console(width=120, color_system=None, markup=False, emoji=False, highlight=False)
    with console.capture() as capture:
        for exhibit in tables(results):
            table = Table(*exhibit["header"], box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
            for row in exhibit["rows"]:
                table.add_row(*(f"{x:.3g}" if isinstance(x, float) else str(x or "") for x in row))
            console.print(table, "")
    lines = [line.rstrip() for line in capture.get().splitlines()]
    return "\n".join([*lines, *sentences(results)])


def tables(results: AuditResults) -> list[Exhibit]:
    return [_candidates(results), _layers(results), *_cosines(results)]


def plots(results: AuditResults) -> list[Exhibit]:
    """Two plots, and the numbers of the second."""
    layers, first = results["layers"], results["skipped_layers"] + 1
    every = range(1, len(layers["error"]) + 1)
    errors = [
        _line("model, against the truth", every, layers["error"]),
        _line("BLUP, against the truth", every, [results["blup_error"]] * len(every), dashed=True),
        _line("model, against the BLUP", every, layers["distance_from_blup"]),
    ]
    fitted = every[first - 1 :]
    distances = {n: c["distances"] for n, c in results["candidates"].items() if c["distances"]}
    lines = [_line(name, fitted, values) for name, values in distances.items()]
    shown = [exhibits.plot("Error after each layer", errors, x="layer", y="relative error")]
    if lines:
        title = "Distance from each candidate, on the scoring windows"
        shown.append(exhibits.plot(title, lines, x="layer", y="relative distance"))
        rows = zip(fitted, *distances.values(), strict=True)
        shown.append(exhibits.table(title, ["Layer", *distances], rows))
    return shown


def _line(name: str, layers: range, values: list[float], *, dashed: bool = False) -> dict[str, Any]:
    """A value at the level of rounding would flatten every other curve."""
    raised = np.maximum(np.array(values, float), LEAST_PLOTTED)
    return exhibits.line(name, layers, raised, dashed=dashed)


def _candidates(results: AuditResults) -> Exhibit:
    def row(name: str, fit: AuditResults) -> list[str]:
        note = f"Ruled out: {fit['objection']}" if fit["objection"] else fit["form"]
        if fit["unexplained"] is None:
            return [name, "", "", note]
        return [
            name,
            percent(fit["unexplained"]),
            " to ".join(map(percent, fit["interval"])),
            note,
        ]

    rows = [row(name, fit) for name, fit in results["candidates"].items()]
    header = ["Candidate", "Unexplained", "95% interval", "Best form"]
    return exhibits.table("The candidates, simplest first", header, rows)


def _layers(results: AuditResults) -> Exhibit:
    layers, fit = results["layers"], results["candidates"].get(results["algorithm"], {})

    def measured(key: str, style: str) -> list[str]:
        both = zip(layers[key], layers["intervals"][key], strict=True)
        return [_with_interval(value, ends, style) for value, ends in both]

    columns = {
        "Layer": [*range(1, len(layers["error"]) + 1)],
        "Error": measured("error", ".3g"),
        "From the BLUP": measured("distance_from_blup", ".3g"),
        "Worth in descent steps": measured("descent_steps", ",.1f"),
    }
    for heading, (key, errors) in FITTED.items():
        if key in fit:
            cells = map(_plus_minus, fit[key], fit[errors])
            columns[heading] = [*[None] * results["skipped_layers"], *cells]
    return exhibits.table("Layer by layer", list(columns), zip_longest(*columns.values()))


def _cosines(results: AuditResults) -> list[Exhibit]:
    if not (cosines := results.get("cosines")):
        return []
    numbers = zip(
        *(cosines[k] for k in ("identity", "inverse_covariance", "interval")), strict=True
    )
    rows = [
        [layer, f"{identity:.3f}", _with_interval(inverse, ends, ".3f")]
        for layer, (identity, inverse, ends) in enumerate(numbers, 1)
    ]
    name = results["learned"]
    header = ["Layer", f"Cosine of {name} to I", f"Cosine of {name} to Σ⁻¹"]
    return [exhibits.table(f"What each layer's {name} resembles", header, rows)]


def pictures(results: AuditResults, space: Space, folder: Path) -> list[Exhibit]:
    """Each layer's symbol, if the inputs' space has frequencies to draw it on, or its matrix."""
    if not (cosines := results.get("cosines")):
        return []
    name, depth = results["learned"], len(cosines["identity"])
    if "symbols" in results and not isinstance(space, Points):
        panels, x, y = _symbols(np.array(results["symbols"]), space)
        title = f"The symbol of {name} in each layer"
        colour = "(Re - Im)" if isinstance(space, Torus) else "symbol"
    else:
        matrices = results.get("preconditioners") or results.get("query_key_products")
        panels = np.array(matrices or np.array(results["symbols"]).reshape(depth, 1, -1))
        x = "value of the context's input", range(1, panels.shape[2] + 1)
        y = "value of the query" * bool(matrices), range(1, panels.shape[1] + 1)
        title, colour = f"The matrix {name} in each layer", "entry"
    shown = np.unique(np.linspace(results["skipped_layers"], depth - 1, MOST_PANELS).round())
    heading = "Layer {}: size {:.3g}\ncos {:.3f} to I, {:.3f} to Σ⁻¹".format
    named = {}
    for i in shown.astype(int):
        size = np.abs(panels[i]).max()
        alike = cosines["identity"][i], cosines["inverse_covariance"][i]
        named[heading(i + 1, size, *alike)] = panels[i] / (size or 1)
    title += ", over its size, which is that of its largest entry"
    return [heat_maps(folder / "learned.png", title, named, x=x, y=y, colour=f"{colour} / size")]


def _symbols(symbols: Array, space: Space) -> tuple[Array, Axis, Axis]:
    """In ascending frequencies. Channels, and a third axis, are stacked along the rows."""
    frequencies = space.frequencies().cpu().numpy().astype(int)
    for axis, each in zip(space.point_axes, frequencies.copy(), strict=True):
        order = np.argsort(np.moveaxis(each, axis, -1).reshape(-1, each.shape[axis])[0])
        symbols, frequencies = symbols.take(order, axis), frequencies.take(order, axis)
    columns = frequencies[-1].reshape(-1, space.shape[-1])[0]
    rows = frequencies[:-1].reshape(len(frequencies) - 1, space.size)[:, :: len(columns)].T
    channels = np.arange(len(rows)) * (space.channels or 1) // len(rows) + 1
    labels = [
        f"{channel}: " * bool(space.channels) + ", ".join(map(str, row))
        for channel, row in zip(channels, rows, strict=True)
    ]
    down = ["channel"] * bool(space.channels) + ["frequency"] * (len(space.points) > 1)
    panels = symbols.reshape(len(symbols), -1, len(columns))
    return panels, ("frequency along the last axis", columns), (": ".join(down), labels)


def _with_interval(value: float | None, ends: Sequence[float | None], style: str) -> str:
    def written(number: float | None) -> str:
        return f"over {MOST_STEPS:,}" if number is None else format(float(number), style)

    if value is None and ends[0] is None:
        return written(None)
    return f"{written(value)} ({' to '.join(map(written, ends))})"


def _plus_minus(value: float, error: float) -> str:
    """An error at the level of rounding is shown as zero."""
    value, half = float(value), 1.96 * float(error)
    return f"{value:.4g} ± {half if half > 1e-7 * abs(value) else 0:.1g}"
