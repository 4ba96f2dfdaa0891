"""An audit's results in words, tables and plots."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from rich import box
from rich.console import Console
from rich.table import Table

from ..report import exhibits
from ..report.exhibits import Exhibit
from ._choice import MOST_NOISE, NEGLIGIBLE, TOLERATED
from ._fitting import ROUNDING
from ._study import MOST_STEPS

AuditResults = dict[str, Any]

TITLES = {
    "blup": "the best linear predictor (BLUP)",
    "descent": "gradient descent",
    "conjugate-gradient": "conjugate gradients",
    "newton": "Newton-Schulz iteration",
    "momentum": "descent with momentum",
    "preconditioned": "descent in another kernel than the task's",
}

LEAST_PLOTTED = 1e-4

LEGEND = (
    "The path is the model's prediction after every layer. The unexplained share is the squared "
    "distance from a candidate's path over the squared size of the model's, with every layer "
    "counting alike. Errors and distances are root mean squares, relative to the size of the "
    "truth, the BLUP or the model's layer. A layer is worth m steps if plain descent, with the "
    "step 1/λmax, needs m steps to come as close to the BLUP. The plots show a value below "
    f"{LEAST_PLOTTED:g} at that level."
)


def text(results: AuditResults) -> str:
    """What the terminal shows."""
    console = Console(width=100, color_system=None, markup=False, emoji=False, highlight=False)
    with console.capture() as capture:
        for exhibit in tables(results):
            table = Table(*exhibit["header"], box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
            for row in exhibit["rows"]:
                table.add_row(*(f"{x:.3g}" if isinstance(x, float) else str(x or "") for x in row))
            console.print(table, "")
    lines = [line.rstrip() for line in capture.get().splitlines()]
    return "\n".join([*lines, *sentences(results)])


def sentences(results: AuditResults) -> list[str]:
    """The finding, and then whatever qualifies it."""
    return [_finding(results), *_remarks(results)]


def tables(results: AuditResults) -> list[Exhibit]:
    return [_candidates(results), _layers(results)]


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


def _finding(results: AuditResults) -> str:
    name, closest = results["algorithm"], results["closest"]
    if closest is None:
        return "Algorithm: none. Every candidate is ruled out."
    low, high = map(_percent, results["interval"])
    share = f"{_percent(results['unexplained'])} of the path unexplained"
    share += f" (95% interval {low} to {high})"
    if name == "none":
        return (
            f"Algorithm: none. The closest candidate, {closest}, leaves {share}. The limit is "
            f"{_percent(results['limit'])}."
        )
    form = results["candidates"][name]["form"]
    return f"Algorithm: {name}. The layers run {TITLES[name]}: {form}. That leaves {share}."


def _remarks(results: AuditResults) -> Iterator[str]:
    name, candidates, noise = results["algorithm"], results["candidates"], results["noise"]
    if others := results["indistinguishable"]:
        yield (
            f"⚠ These windows cannot tell {name} from {' or '.join(others)}, so the simplest is "
            "named. More layers, or windows with more pairs, may tell them apart."
        )
    if results["interval"] and results["interval"][0] < results["limit"] < results["interval"][1]:
        yield f"⚠ The limit of {_percent(results['limit'])} is in the interval. Use more windows."
    if name != "none" and results["unexplained"] > 2 * noise + NEGLIGIBLE:
        yield "The fit is close but not exact: it leaves more than the model's noise explains."
    if name == "preconditioned" and not candidates[name]["hermitian"]:
        yield (
            "⚠ The model's kernel is not Hermitian, as when W_q and W_k differ. The layers follow "
            "the recursion of descent, but it descends no loss."
        )
    if any(step < -2 * error for step, error in _steps(results)):
        yield "⚠ Some steps are negative: those layers climb the loss."
    if name == "none" and results["negated"]:
        yield "⚠ Minus the answer is far closer to the BLUP. Return the prediction, not the slot."
    if name == "none" and results["closest"] == "blup" and results["condition"] > 1e6:
        yield (
            f"⚠ K̂ has a condition number near {results['condition']:.0e} on these windows, so the "
            "BLUP itself depends on rounding. Use fewer pairs."
        )
    if name == "none" and results["closest"] == "conjugate-gradient" and noise > TOLERATED:
        yield (
            "⚠ Rounding delays deep runs of conjugate gradients, and differently in each "
            "implementation. Audit the first layers alone, or run the model in float64."
        )
    if count := results["skipped_layers"]:
        yield f"The first {count} of the layers predict zero, and were left out of the fits."
    if noise > NEGLIGIBLE:
        warning = "⚠ " * (noise > MOST_NOISE)
        yield f"{warning}The model's noise between calls is {_percent(noise)} of the path."
    kind, gap = "linear" if results["linear"] else "not linear", results["nonlinearity"] ** 0.5
    yield (
        f"The model is {kind} in the outputs: superposition has a relative error of {gap:.2g}"
        + (", which its noise explains." if results["linear"] and gap > 0.01 else ".")
    )
    pairs = " to ".join(dict.fromkeys(str(end(results["pairs"])) for end in (min, max)))
    yield (
        f"This holds on {results['windows']} windows of {pairs} pairs, half for fitting and half "
        f"for scoring. There the BLUP's own error is {results['blup_error']:.3g}."
    )


def _candidates(results: AuditResults) -> Exhibit:
    def row(name: str, fit: AuditResults) -> list[str]:
        note = f"Ruled out: {fit['objection']}" if fit["objection"] else fit["form"]
        if fit["unexplained"] is None:
            return [name, "", "", note]
        return [
            name,
            _percent(fit["unexplained"]),
            " to ".join(map(_percent, fit["interval"])),
            note,
        ]

    rows = [row(name, fit) for name, fit in results["candidates"].items()]
    header = ["Candidate", "Unexplained", "95% interval", "Best form"]
    return exhibits.table("The candidates, simplest first", header, rows)


def _layers(results: AuditResults) -> Exhibit:
    layers, fit = results["layers"], results["candidates"].get(results["algorithm"], {})
    columns = {
        "Layer": range(1, len(layers["error"]) + 1),
        "Error": layers["error"],
        "From the BLUP": layers["distance_from_blup"],
        "Worth in descent steps": [
            f"over {MOST_STEPS:,}" if steps is None else f"{steps:,.1f}"
            for steps in layers["descent_steps"]
        ],
    }
    fitted = {
        "Step": "steps",
        "Step ±": "step_errors",
        "Momentum": "momenta",
        "Step over the first": "relative_steps",
    }
    for heading, key in fitted.items():
        if key in fit:
            columns[heading] = [None] * results["skipped_layers"] + fit[key]
    return exhibits.table("Layer by layer", list(columns), zip(*columns.values(), strict=True))


def _steps(results: AuditResults) -> Iterator[tuple[float, float]]:
    fit = results["candidates"].get(results["algorithm"], {})
    return zip(fit.get("steps", []), fit.get("step_errors", []), strict=False)


def _percent(share: float) -> str:
    if share < ROUNDING:
        return "0%"
    return f"{100 * share:.0f}%" if 0.1 <= share < 1e3 else f"{100 * share:.2g}%"
