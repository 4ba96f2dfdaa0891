"""Grading a model that no candidate explains, and saying what was found."""

from pathlib import Path
from typing import Any

import numpy as np

from ..harness.user_code import Array
from ..report import exhibits
from ..report.exhibits import Exhibit
from ._growth import growth
from ._likeness import ITERATIONS, UNLIKE, likeness_of
from ._pictures import heat_maps
from ._problem import Problem

ACCELERATED, CLOSE = ("momentum", "conjugate-gradient"), 0.8

LEGEND = (
    "Likeness is the cosine, over all windows, of a layer's error and an iteration's, both taken "
    f"from the BLUP. Dots mark a layer's best iterations, if some cosine is above {UNLIKE} and "
    "above that with the error of predicting zero. Descent has the step 1/λmax, and momentum is "
    "Nesterov's with the same step. Newton-Schulz starts from K̂/λmax²; from I/λmax, its iteration "
    "m would be descent's 2^m. GD++ has the step 1/λmax and γ = 1/(3λmax), for the λmax of each "
    "iteration's inputs. An iteration that has converged, or was not run, is left blank."
)


def grade(problem: Problem, worth: Array) -> dict[str, Any]:
    """`results.grading`. `worth` is each layer's in steps, and then the same in each resample."""
    found, distances = likeness_of(problem, worth.shape[1] - problem.path.shape[1])
    # Where no likeness is close, a tie with an accelerated method counts too.
    close = any(entry["mean"] > CLOSE for entry in found["likeness"].values())
    rivals = (name for name in found["likest"][: 1 if close else None] if name in ACCELERATED)
    return found | {"growth": growth(worth, distances, next(rivals, None))}


def sentences(grading: dict[str, Any]) -> list[str]:
    return [_likeness_sentence(grading), _growth_sentence(grading["growth"])]


def _likeness_sentence(grading: dict[str, Any]) -> str:
    if not grading["likest"]:
        return "No layer's errors are like those of an iteration of any candidate."
    name, *others = grading["likest"]
    found, count = grading["likeness"][name], len(grading["alike_layers"])
    doubles = bool(name == "descent" and grading["growth"]["word"] == "exponential")
    return (
        f"In {count} of {len(found['cosines'])} layers the errors are like some iteration's, "
        f"and most like those of {name}, with a mean cosine of "
        + _with_interval(found, "mean", ".2f")
        + f". That is not clearly above {' or '.join(others)}" * bool(others)
        + ". Newton-Schulz from a multiple of I has descent's errors too" * doubles
        + ". Likeness does not show that the model runs it."
    )


def _growth_sentence(found: dict[str, Any]) -> str:
    if found["word"] == "linear":
        text = "Depth buys steps of descent linearly, as descent does: each layer adds "
        text += _with_interval(found, "steps_per_layer", ".2g")
    elif found["word"] == "exponential":
        text = "Depth buys steps of descent exponentially, as Newton's method does: each later "
        text += "layer multiplies them by " + _with_interval(found, "factor_per_layer", ".2f")
    else:
        text = "The audit cannot tell whether depth buys steps of descent linearly or "
        text += f"exponentially: {found['reason']}"
    if found["layers"]:
        text += (
            ". Of layers {} to {}, the later half buys ".format(*found["layers"])
            + _with_interval(found, "ratio", ".3g")
            + " times the steps of the earlier, where descent has 1 and an accelerated method 3"
        )
    endings = {
        None: ".",
        "converged": ". Layers that have all but reached the BLUP are left out.",
        "stalled": ". The model stalls short of the BLUP, and layers near that floor are left out.",
    }
    return text + endings[found["cut"]]


def _with_interval(found: dict[str, Any], key: str, form: str) -> str:
    value, low, high = (format(float(x), form) for x in (found[key], *found["intervals"][key]))
    return f"{value} (95% interval {low} to {high})"


def shown(grading: dict[str, Any], folder: Path) -> list[Exhibit]:
    """The heat maps, and each layer's best iteration of each candidate."""
    likeness, panels, marks = grading["likeness"], {}, {}
    layers = range(1, len(likeness["descent"]["cosines"]) + 1)
    for name, found in likeness.items():
        blank = [(0, 0), (0, len(ITERATIONS) - len(found["iterations"]))]
        panels[name] = np.pad(np.array(found["cosines"], float), blank, constant_values=np.nan)
        best = enumerate(found["best_iteration"])
        marks[name] = [(row, found["iterations"].index(m)) for row, m in best if m]

    width = 1 + max(np.flatnonzero(~np.isnan([*panels.values()]).all((0, 1))), default=0)

    def cell(found: dict[str, Any], row: int) -> str:
        if (best := found["best_iteration"][row]) is None:
            return ""
        low, high = found["intervals"]["best_iteration"][row]
        return f"{best}{f' ({low} to {high})' * (low < high)}: {found['best_cosine'][row]:.2f}"

    rows = [[n, *(cell(f, n - 1) for f in likeness.values())] for n in grading["alike_layers"]]
    means = ["Mean cosine", *(f"{found['mean']:.2f}" for found in likeness.values())]
    title = "Each layer's likest iteration, with its 95% interval, and their cosine"
    return [
        heat_maps(
            folder / "likeness.png",
            "How like each layer is to each iteration of each candidate",
            {name: panel[:, :width] for name, panel in panels.items()},
            x=("iteration", ITERATIONS[:width]),
            y=("layer", layers),
            colour="cosine of the errors",
            limits=(0, 1),
            marks=marks,
        ),
        *[exhibits.table(title, ["Layer", *likeness], [*rows, means])] * bool(rows),
        exhibits.note(LEGEND),
    ]
