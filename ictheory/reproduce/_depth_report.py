"""Figure 1's plots and verdicts."""

import math
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import numpy as np

from ..harness.checks import Check
from ..harness.evidence import Evidence
from ..kx import PAPER
from ..report import exhibits
from ._criteria import Conclusion, Criterion, interval
from ._depth import DEEP, SOURCES, Depth
from ._setup import STEP, descent_check, log_spaced
from ._trials import Numbers
from ._words import UNTRAINED

FALSE_ALARM_RATE = 1e-6

MATCHED = " (matched)"
JUDGED = {"": -len(DEEP) - 1, "-deep": -1}
"""By the ending of a claim's id, the point of a curve at which that claim is judged."""

Panels = Mapping[str, Numbers]


def outcomes(settings: Depth, numbers: Mapping[str, Numbers], folder: Path) -> list[Conclusion]:
    operators, gaussian = ({name: numbers[f"{s}-{name}"] for name in PAPER} for s in SOURCES)
    last, deepest = settings.layers, settings.layers + len(DEEP)

    def outcome(claim: str, panels: Panels, column: int, *shown: exhibits.Exhibit) -> Conclusion:
        checks = []
        if column == last:
            shown = (*shown, *(_plot(settings, name, panel) for name, panel in panels.items()))
            checks.append(descent_check(claim, panels))
        if panels is gaussian:
            checks.append(_closed_form_check(claim, panels, column, column == deepest))
        tables = [_losses(panels, column, column == deepest), _wins(panels, column)]
        return Conclusion(claim, _criterion(panels, column), [*tables, *shown], checks)

    return [
        outcome("fig-1", operators, last, _regime(operators)),
        outcome("fig-1-deep", operators, deepest),
        outcome("fig-1-gaussian", gaussian, last),
        outcome("fig-1-gaussian-deep", gaussian, deepest),
    ]


def _unit(panel: Numbers) -> float:
    """The mean loss at depth 0, which is that of predicting zero."""
    return float(panel["loss linear"][:, 0].mean())


def _criterion(panels: Panels, column: int) -> Criterion:
    rows = {}
    for name, panel in panels.items():
        matched = panel[f"loss {name}"]
        rivals = {UNTRAINED: matched[:, 0]}
        rivals |= {other: panel[f"loss {other}"][:, column] for other in PAPER if other != name}
        rows[f"{name} data"] = {
            label: interval((loss - matched[:, column]) / _unit(panel))
            for label, loss in rivals.items()
        }
    return Criterion("a rival's relative loss minus the matched kernel's, draw by draw", rows)


def _losses(panels: Panels, column: int, deep: bool) -> exhibits.Exhibit:
    rows = []
    for name, panel in panels.items():
        measured = [*(panel[f"loss {other}"][:, column] for other in PAPER), panel["blup"]]
        rows.append([f"{name} data", *(loss.mean() / _unit(panel) for loss in measured)])
        if "posterior" in panel:
            expected = [*(panel[f"expected {o}"][:, int(deep)] for o in PAPER), panel["posterior"]]
            rows.append(["… in closed form", *(loss.mean() / _unit(panel) for loss in expected)])
    return exhibits.table("Relative loss of each model kernel", ["", *PAPER, "matched BLUP"], rows)


def _wins(panels: Panels, column: int) -> exhibits.Exhibit:
    """A count, which one huge loss cannot sway as it sways an interval."""
    rows = []
    for name, panel in panels.items():
        lowest = np.argmin([panel[f"loss {other}"][:, column] for other in PAPER], 0)
        rows.append([f"{name} data", *np.bincount(lowest, minlength=len(PAPER))])
    return exhibits.table("Draws in which each kernel has the lowest loss", ["", *PAPER], rows)


def _regime(panels: Panels) -> exhibits.Exhibit:
    return exhibits.table(
        f"The regime: attention from the query to the context, and the room for a step of {STEP}",
        ["k_x", "mean", "standard deviation", "smallest stability limit 2/λmax"],
        [
            [name, panel["attention"].mean(), panel["attention"].std(), panel["max-step"].min()]
            for name, panel in panels.items()
        ],
    )


def _plot(settings: Depth, name: str, panel: Numbers) -> exhibits.Exhibit:
    layers = log_spaced(settings.layers)
    depths = [*layers, *DEEP]
    columns = [*layers, *range(-len(DEEP), 0)]
    lines = []
    for other in PAPER:
        losses = panel[f"loss {other}"][:, columns] / _unit(panel)
        lines.append(exhibits.line(other + MATCHED * (other == name), depths, losses.mean(0)))
        if other == name:
            level = panel["blup"].mean() / _unit(panel)
            lines.append(exhibits.line("matched BLUP", [1, DEEP[-1]], [level] * 2, dashed=True))
    axis = f"depth (transformer to {settings.layers}, then the reference)"
    return exhibits.plot(f"Data from the {name} kernel", lines, x=axis, y="relative loss", log="xy")


def with_bars(
    claim: str, shown: exhibits.Exhibit, criteria: Mapping[str, Criterion]
) -> exhibits.Exhibit:
    """A panel of Figure 1 with its verdicts' own intervals, set on top of the matched curve.

    The kernels see the same draws, so a band for each curve alone would tell another story.
    """
    matched = next((c for c in shown.get("lines", []) if c["label"].endswith(MATCHED)), None)
    if matched is None:
        return shown
    data = f"{matched['label'].removesuffix(MATCHED)} data"
    rows = {point: criteria[claim + ending].rows[data] for ending, point in JUDGED.items()}

    def bars(rival: str) -> list[list[float]]:
        return [
            [matched["x"][point], *(float(matched["y"][point]) + end for end in row[rival][1:])]
            for point, row in rows.items()
            if rival in row
        ]

    lines = [curve | {"band": None, "bars": bars(curve["label"])} for curve in shown["lines"]]
    return shown | {"lines": exhibits.plain(lines)}


def _closed_form_check(claim: str, panels: Panels, column: int, deep: bool) -> Check:
    name = "The measured losses agree with their closed form, within a χ² tail bound."
    body = partial(_agrees_with_closed_form, panels, column, int(deep))
    return Check(claim, "support", "statistical", name, body, false_alarm_rate=FALSE_ALARM_RATE)


def _agrees_with_closed_form(panels: Panels, column: int, which: int, evidence: Evidence) -> None:
    """Given the inputs, the mean of loss / expected is Σ a χ²₁ with Σ a = 1 and a known ‖a‖.

    By Laurent and Massart's Lemma 1 it is within 2‖a‖√x + 2 max(a) x of 1, but for a chance of
    2 exp(-x). No draw's largest a is above the norm of that draw's a.
    """
    x = math.log(2 * len(panels) * len(PAPER) / FALSE_ALARM_RATE)
    for name, panel in panels.items():
        for other in PAPER:
            expected = panel[f"expected {other}"][:, which]
            norms = np.sqrt(panel[f"expected-squares {other}"][:, which]) / expected / len(expected)
            allowed = 2 * np.linalg.norm(norms) * math.sqrt(x) + 2 * norms.max() * x
            ratio = (panel[f"loss {other}"][:, column] / expected).mean()
            case = {"data": name, "model": other, "loss / expected": ratio, "allowed ±": allowed}
            evidence.holds(bool(abs(ratio - 1) <= allowed), case=case)
