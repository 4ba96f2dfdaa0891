"""Figure 2's plots and verdict."""

import math
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from ..harness.user_code import Array
from ..kx import PAPER
from ..report import exhibits
from ._criteria import CONVERGENCE, Conclusion, Criterion, curve, gap_closed
from ._training import LEADING_ENERGY, VARIANTS, Alignment
from ._trials import Numbers, diverged

Groups = Mapping[str, Sequence[Numbers]]

CONTROL = "shuffled-targets"
FIGURE = "Figure 2: Eq. 15 over all layers"
MAGNIFIED = "The same curves, magnified: the change since step 0"


def outcomes(settings: Alignment, numbers: Mapping[str, Numbers], folder: Path) -> list[Conclusion]:
    runs = {name: _with_relative_losses(run) for name, run in numbers.items()}
    main = {name: [runs[f"{name}-{i}"] for i in range(settings.trials)] for name in PAPER}
    variants = {name: [runs[name]] for name in VARIANTS}
    steps = np.arange(1 + settings.epochs * math.ceil(settings.samples / settings.batch))

    def history(group: Sequence[Numbers], key: str, x: Array = steps) -> Array:
        """One row for each run. A run that diverged has no values."""
        return np.array([x * np.nan if diverged(run) else run[key] for run in group])

    def curves(key: str, x: Array = steps, log: bool = False) -> list[exhibits.Exhibit]:
        lines = [curve(name, x, history(group, key, x), log=log) for name, group in main.items()]
        control = history(variants[CONTROL], key, x)[0]
        return [*lines, exhibits.line("linear, shuffled targets", x, control)]

    def cosines(title: str, lines: list[exhibits.Exhibit], x: str = "step") -> exhibits.Exhibit:
        limit = exhibits.line("full alignment", steps[[0, -1]], [1, 1], dashed=True)
        return exhibits.plot(title, [limit, *lines], x=x, y="mean cosine", log="")

    criterion = alignment_criterion({name: history(group, "eq-15") for name, group in main.items()})
    others = [
        exhibits.line(name, steps, history(one, "eq-15")[0]) for name, one in variants.items()
    ]
    losses = curves("loss", steps[1:], log=True)
    shown = [
        cosines(FIGURE, curves("eq-15")),
        cosines("Eq. 15 in the variants", others, f"windows seen / {settings.batch}"),
        exhibits.plot("The loss on each batch", losses, x="step", y="relative loss"),
        cosines("Eq. 15 of the change in the weights", curves("eq-15-change")),
        cosines("The weights' cosine with Σ^-½", curves("whitening")),
        *_tables(main | variants, int(runs[CONTROL]["leading-modes"][0])),
    ]
    return [Conclusion("fig-2", criterion, shown)]


def alignment_criterion(eq_15: Mapping[str, Array]) -> Criterion:
    """From the history of Eq. 15 for each k_x, with a row for each trial."""
    return Criterion(
        "the share of the gap between Eq. 15 at step 0 and 1 that training closes",
        {name: {"gap closed": gap_closed(*rows[:, [0, -1]].T)} for name, rows in eq_15.items()},
        above=CONVERGENCE,
    )


def with_magnified(shown: Sequence[exhibits.Exhibit]) -> list[exhibits.Exhibit]:
    """On the scale of Figure 2 its curves may coincide, so a plot of their changes follows it."""
    kept = []
    for exhibit in shown:
        kept += [exhibit] * (exhibit.get("title") != MAGNIFIED)
        if exhibit.get("title") == FIGURE:
            curves = ((c, np.array(c["y"], float)) for c in exhibit["lines"] if not c["dashed"])
            lines = [exhibits.line(c["label"], c["x"], y - y[0]) for c, y in curves]
            kept.append(exhibits.plot(MAGNIFIED, lines, x="step", y="change in the cosine", log=""))
    return kept


def _with_relative_losses(run: Numbers) -> Numbers:
    held_out = ("held_out", "held_out_descent", "held_out_zero")
    relative = {key: run[key] / run["held_out_zero"] for key in held_out}
    return run | relative | {"loss": run["loss"] / run["zero"]}


def _tables(groups: Groups, leading: int) -> list[exhibits.Exhibit]:
    table = partial(_table, groups)
    return [
        table(
            "Eq. 15, at step 0 → after training",
            {
                "all pairs": "eq-15",
                "key-key": "key-key",
                "key-query": "key-query",
                "query-query": "query-query",
                "at step 0, if centred": "centred_eq_15",
            },
        ),
        table(
            "Relative loss on fresh windows",
            {"step 0 → trained": "held_out", "Thm 3.1's weights, untrained": "held_out_descent"},
            digits=".3g",
        ),
        table(
            "The change in W_q and W_k",
            {
                "‖change‖ / ‖start‖": "relative-change",
                "largest change": "largest-change",
                "share moved by more than the learning rate": "moved",
                "Eq. 15 of the change": "eq-15-change",
            },
            digits=".3g",
            start=False,
        ),
        table(
            f"On all modes, and on the leading {leading}, which hold {LEADING_ENERGY:.1%} of the "
            "inputs' energy",
            {
                "cosine with Σ^-½": "whitening",
                "leading: cosine with Σ^-½": "whitening-leading",
                "leading: Eq. 15": "eq-15-leading",
            },
        ),
    ]


def _table(
    groups: Groups, title: str, columns: Mapping[str, str], digits: str = ".4f", start: bool = True
) -> exhibits.Exhibit:
    """Means over each group's runs. Of a history, it shows the end, and the start if asked."""

    def cell(runs: Sequence[Numbers], key: str) -> str:
        if any(map(diverged, runs)):
            return "diverged"
        mean = np.ravel(np.mean([run[key] for run in runs], 0))
        ends = mean[[0, -1]] if start and len(mean) > 1 else mean[-1:]
        return " → ".join(format(end, digits) for end in ends)

    rows = [[name, *(cell(runs, key) for key in columns.values())] for name, runs in groups.items()]
    return exhibits.table(title, ["", *columns], rows)
