"""The verdict on longer training: whether it converged, Eq. 15, and what the layers learned."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from ..harness.user_code import Array
from ..kx import PAPER
from ..report import exhibits, write_figure
from ..torus import Torus
from . import _symbols
from ._criteria import SETTLED, Conclusion, curve, interval, loss_change, settled
from ._longer import Longer, stage_ends
from ._symbols import EXCITED_ENERGY, agreement, cosine
from ._training_report import alignment_criterion
from ._trials import Numbers, diverged

SPIKE = 0.9
"""A window with this share of the loss is pointed out, since the mean then says little."""

Histories = Mapping[str, Array]
"""For each k_x, a row for each trial and a column for each of `stage_ends`."""


def outcomes(settings: Longer, numbers: Mapping[str, Numbers], folder: Path) -> list[Conclusion]:
    grid, steps = Torus(settings.size, settings.size), stage_ends(settings)
    runs = {n: [_blanked(numbers[f"{n}-{i}"]) for i in range(settings.trials)] for n in PAPER}
    weights = {n: [_symbols.multipliers(grid, run) for run in runs[n]] for n in PAPER}
    symbols = {n: [_symbols.symbols(grid, n, run) for run in runs[n]] for n in PAPER}
    excited, every = _symbols.mode_sets(grid).values()
    layers = sorted({0, settings.layers // 2, settings.layers - 1})

    eq_15 = _measured(weights, lambda r: cosine(r, r, every))
    losses = {n: np.array([r["held_out"] / r["held_out_zero"] for r in runs[n]]) for n in PAPER}

    def plot(title: str, histories: Histories, y: str, log: str = "") -> exhibits.Exhibit:
        # Two trials give bands that hide the curves.
        lines = [
            curve(name, steps, rows, log=bool(log)) | ({} if len(rows) > 2 else {"band": None})
            for name, rows in histories.items()
        ]
        return exhibits.plot(title, lines, x="step", y=y, log=log)

    shown = [
        *_convergence(runs, losses, eq_15),
        plot("Eq. 15 over all layers", eq_15, "mean cosine"),
        plot("The loss on held-out windows", losses, "relative loss", log="y"),
        _ends(
            f"Eq. 15, at step 0 → after training. The excited modes are the {int(excited.sum())} "
            f"of {int(every.sum())} that hold over {EXCITED_ENERGY:.0%} of the inputs' energy.",
            {
                "all modes": eq_15,
                "excited modes": _measured(weights, lambda r: cosine(r, r, excited)),
                "of |R|, all modes": _measured(weights, lambda r: cosine(r.abs(), r.abs(), every)),
            },
        ),
        _ends(
            "The mean cosine between two layers' symbols, at step 0 → after training",
            {
                "all modes": _measured(symbols, lambda s: agreement(s, every)),
                "excited modes": _measured(symbols, lambda s: agreement(s, excited)),
            },
        ),
        _likeness(grid, symbols, layers),
        write_figure(
            _symbols.figure(grid, {name: symbols[name][0][-1] for name in PAPER}, layers),
            "The real part of each layer's symbol after the first trial, over its mean size at "
            "|ν| = 1. The constant mode is in the centre.",
            folder / f"{settings.group}.png",
        ),
    ]
    return [Conclusion(settings.group, alignment_criterion(eq_15), shown)]


def _blanked(run: Numbers) -> Numbers:
    """A run that diverged has no values."""
    return {key: values * np.nan for key, values in run.items()} if diverged(run) else run


def _measured(
    stacks: Mapping[str, Sequence[Tensor]], measure: Callable[[Tensor], float]
) -> Histories:
    return {name: np.array([list(map(measure, run)) for run in stacks[name]]) for name in stacks}


def _convergence(
    runs: Mapping[str, Sequence[Numbers]], losses: Histories, eq_15: Histories
) -> list[exhibits.Exhibit]:
    changes = {name: [loss_change(*run["windows"][-2:]) for run in runs[name]] for name in runs}
    done = {name: sum(map(settled, changes[name])) for name in runs}
    count, total = sum(done.values()), sum(map(len, runs.values()))
    headline = (
        f"All {total} runs have converged."
        if count == total
        else f"⚠ Convergence is shown for {count or 'none'} of the {total} runs."
    )
    rule = (
        " A run has converged if the second half of its training changes its loss on held-out "
        f"windows by less than {SETTLED:.0%}, at both limits of the interval over those windows. "
        "That is a test of the loss: weights that the loss hardly sees may still move."
    )

    def row(name: str) -> list[str]:
        limits = np.array(changes[name])[:, 1:]
        return [
            name,
            f"{done[name]} of {len(limits)}",
            "diverged" if np.isnan(limits).any() else f"{limits.min():+.1%} to {limits.max():+.1%}",
            str(interval(np.diff(eq_15[name])[:, -1])),
            _from_to(losses[name]),
        ]

    header = ["", "converged", "change in the loss", "change in Eq. 15", "relative loss"]
    title = (
        "Changes over the second half of training, and the loss at step 0 → after training. "
        "The loss's change spans the intervals of all runs."
    )
    spikes = [
        exhibits.note(f"In the run {name}-{i}, one window has {share:.0%} of the final loss.")
        for name in runs
        for i, run in enumerate(runs[name])
        if (share := run["windows"][-1].max() / run["windows"][-1].sum()) > SPIKE
    ]
    return [exhibits.note(headline + rule), exhibits.table(title, header, map(row, runs)), *spikes]


def _from_to(history: Array) -> str:
    start, end = interval(history[:, 0]), interval(history[:, -1])
    return str(end) if np.isnan(end.mean) else f"{start.mean:.3g} → {end}"


def _ends(title: str, columns: Mapping[str, Histories]) -> exhibits.Exhibit:
    rows = [[name, *(_from_to(column[name]) for column in columns.values())] for name in PAPER]
    return exhibits.table(title, ["", *columns], rows)


def _likeness(
    grid: Torus, symbols: Mapping[str, Sequence[Tensor]], layers: Sequence[int]
) -> exhibits.Exhibit:
    targets = {"I": torch.ones(1, *grid.shape), "Σ⁻¹": _symbols.precision(grid)[None]}
    sets = _symbols.mode_sets(grid)
    columns = {
        f"{label}, {kind} modes": (target, modes)
        for kind, modes in sets.items()
        for label, target in targets.items()
    }

    def cells(runs: Sequence[Tensor], layer: int) -> list[str]:
        return [
            str(interval([cosine(run[-1, [layer]], *column) for run in runs]))
            for column in columns.values()
        ]

    rows = [[f"{n}, layer {k + 1}", *cells(symbols[n], k)] for n in symbols for k in layers]
    mutual = " and ".join(
        f"{cosine(targets['I'], targets['Σ⁻¹'], modes):.3f} on {kind} modes"
        for kind, modes in sets.items()
    )
    title = f"Each trained symbol's cosine with I and with Σ⁻¹. Their own cosine is {mutual}."
    return exhibits.table(title, ["", *columns], rows)
