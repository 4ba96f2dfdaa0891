"""Figure 2's plots and verdict."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from ...harness import exhibits
from ._criteria import CONVERGENCE, Criterion, Outcome, curve, gap_closed
from ._setup import PAIRS
from ._training import LEADING_ENERGY, VARIANTS, Training
from ._trials import Array, Numbers, diverged

Runs = Mapping[str, Sequence[Numbers]]


def outcomes(settings: Training, numbers: Mapping[str, Numbers], folder: Path) -> list[Outcome]:
    main = {name: [numbers[f"{name}-{i}"] for i in range(settings.trials)] for name in PAIRS}
    variants = {name.replace("-", " "): [numbers[name]] for name in VARIANTS}
    steps = np.arange(1 + settings.epochs * -(-settings.samples // settings.batch))

    def history(runs: Sequence[Numbers], key: str) -> Array:
        """One row for each run. A run that diverged has no values."""
        return np.array([steps * np.nan if diverged(run) else run[key] for run in runs])

    def plot(title: str, key: str, axis: str) -> exhibits.Exhibit:
        lines = [curve(name, steps, history(runs, key)) for name, runs in main.items()]
        control = history([numbers["shuffled-targets"]], key)[0]
        lines.append(exhibits.line("linear, shuffled targets", steps, control))
        return exhibits.plot(title, lines, x="step", y=axis, log="")

    criterion = Criterion(
        "the share of the gap between Eq. 15 at step 0 and 1 that training closes",
        {
            name: {"gap closed": gap_closed(*history(runs, "eq-15")[:, [0, -1]].T)}
            for name, runs in main.items()
        },
        above=CONVERGENCE,
    )
    rest = [
        exhibits.line(name, steps, history(runs, "eq-15")[0]) for name, runs in variants.items()
    ]
    figure = plot("Figure 2: Eq. 15 over all layers", "eq-15", "mean cosine")
    figure["lines"].insert(
        0, exhibits.line("the claimed limit", steps[[0, -1]], [1, 1], dashed=True)
    )
    shown = [
        *_tables(main | variants),
        figure,
        exhibits.plot(
            "Eq. 15 in the variants",
            rest,
            x=f"windows seen / {settings.batch}",
            y="mean cosine",
            log="",
        ),
        _loss_plot(main, numbers["shuffled-targets"], steps[1:]),
        plot("Eq. 15 of the change in the weights", "eq-15-change", "mean cosine"),
        plot("The weights' mean cosine with Σ^-½", "whitening", "mean cosine"),
    ]
    return [Outcome("fig-2", criterion, shown)]


def _loss_plot(main: Runs, control: Numbers, steps: Array) -> exhibits.Exhibit:
    def relative(run: Numbers) -> Array:
        return steps * np.nan if diverged(run) else run["loss"] / run["zero"]

    lines = [curve(name, steps, list(map(relative, runs)), log=True) for name, runs in main.items()]
    lines.append(exhibits.line("linear, shuffled targets", steps, relative(control)))
    return exhibits.plot("The training loss", lines, x="step", y="loss / loss of predicting zero")


def _tables(groups: Runs) -> list[exhibits.Exhibit]:
    def table(
        title: str, columns: Mapping[str, str], digits: str, unit: str = ""
    ) -> exhibits.Exhibit:
        """Means over the runs. A key that ends in → shows its first value and its last."""
        rows = []
        for name, runs in groups.items():
            cells = []
            for key in columns.values():
                values = [run[key.rstrip("→")] / (run[unit] if unit else 1) for run in runs]
                ends = np.mean([np.ravel(each)[[0, -1]] for each in values], 0)
                cells.append(" → ".join(f"{end:{digits}}" for end in ends[key[-1] != "→" :]))
            rows.append([name, *(["diverged"] * len(cells) if any(map(diverged, runs)) else cells)])
        return exhibits.table(title, ["", *columns], rows)

    first = next(iter(groups.values()))[0]
    leading = f"{first['leading-modes'][0]:.0f} modes that hold {LEADING_ENERGY:.1%} of the energy"
    return [
        table(
            "Eq. 15, at step 0 → after training",
            {
                "all pairs": "eq-15→",
                "key-key": "key-key",
                "key-query": "key-query",
                "query-query": "query-query",
                "step 0, had the start been centred": "centred_eq_15",
            },
            ".4f",
        ),
        table(
            "Loss on fresh windows, over that of predicting zero",
            {"step 0 → trained": "held_out→", "Thm 3.1's weights, untrained": "held_out_descent"},
            ".3g",
            "held_out_zero",
        ),
        table(
            "What training did to W_q and W_k",
            {
                "‖change‖ / ‖start‖": "relative-change",
                "largest change": "largest-change",
                "share of weights moved by over the learning rate": "moved",
                "Eq. 15 of the change": "eq-15-change",
                "cosine with Σ^-½": "whitening→",
            },
            ".3g",
        ),
        table(
            f"The same cosines on the {leading}",
            {"Eq. 15": "eq-15-leading→", "cosine with Σ^-½": "whitening-leading→"},
            ".4f",
        ),
    ]
