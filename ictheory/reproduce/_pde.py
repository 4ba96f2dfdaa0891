"""In-context learning of PDE solution operators, as Appendix B and §6 propose."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from .. import reference, sampling
from ..harness import tolerance
from ..harness.checks import Check
from ..harness.evidence import Evidence
from ..kx import PAPER
from ..report import exhibits
from ..report.claims import Role
from ..theory.descent import descent_gap
from ..theory.kernels import paper_kernel
from ..torus import Torus
from ..transformer import ContinuumTransformer
from ._criteria import Conclusion, Criterion, curve, interval
from ._equations import EQUATIONS, frame_times
from ._setup import Sizes, Window, descent_check, log_spaced, split, square_error
from ._trials import Numbers, Tick, Trial

BASELINES = ("zero", "mean", "persistence")


@dataclass(frozen=True, kw_only=True)
class Pde(Sizes):
    draws: int = 50


def trials(settings: Pde) -> list[Trial]:
    return [Trial("pde", name, settings, partial(learn, settings, name)) for name in EQUATIONS]


def draw_window(name: str, grid: Torus, pairs: int, generator: torch.Generator) -> Window:
    """Poisson's pairs are independent. The others are the consecutive frames of one rollout."""
    equation, times = EQUATIONS[name], frame_times(pairs + 2)
    a = torch.empty((), dtype=torch.float64).uniform_(*equation.coefficients, generator=generator)
    if name == "poisson":
        sources = sampling.random_fields(grid, pairs + 1, seed=generator)
        return split(grid, sources, equation.solve(grid, float(a), sources, times))
    frames = equation.solve(grid, float(a), sampling.random_fields(grid, seed=generator), times)
    return split(grid, frames[:-1], frames[1:])


def learn(settings: Pde, name: str, tick: Tick) -> dict[str, Any]:
    """Each array has one row for each draw. A loss is over that of predicting zero."""
    grid, generator = EQUATIONS[name].grid(settings.size), settings.generator(f"pde {name}")
    numbers: dict[str, list[Any]] = defaultdict(list)
    for _ in range(settings.draws):
        window = draw_window(name, grid, settings.pairs, generator)
        f, u, query, target = window
        guesses = dict(zip(BASELINES, (0 * query, u.mean(0, keepdim=True), query), strict=True))
        for label in PAPER:
            attention = paper_kernel(label, grid)
            system = reference.system_of(attention, f, query)
            values, step = next(system.blocks()).factor.eigen[0], system.max_step() / 2
            model = ContinuumTransformer.gradient_descent(attention, [step] * settings.layers)
            path = -model.slots(*(part.to(settings.device) for part in (f, u, query))).cpu()
            guesses[label] = path
            guesses[f"blup {label}"] = torch.from_numpy(system.blup(u))
            gap = descent_gap(attention, *window[:3], [step] * settings.layers, path[-1])
            numbers[f"descent {label}"].append(gap)
            numbers[f"rank {label}"].append(
                int((values > tolerance.rounding(len(f) * values.max())).sum())
            )
        for label, guess in guesses.items():
            loss = square_error(grid, guess, target) / target.square().mean()
            numbers[label].append(loss.numpy())
        tick(1 / settings.draws)
    return numbers


def outcomes(settings: Pde, numbers: Mapping[str, Numbers], folder: Path) -> list[Conclusion]:
    ranks = exhibits.table(
        f"Median numerical rank of the {settings.pairs} × {settings.pairs} Gram matrix of k_x",
        ["", *PAPER],
        [[n, *(np.median(numbers[n][f"rank {label}"]) for label in PAPER)] for n in EQUATIONS],
    )
    return [
        *(_against_baselines(settings, name, numbers[name]) for name in EQUATIONS),
        Conclusion("pde-solvers", checks=solver_checks(settings)),
        Conclusion("pde-descent", shown=[ranks], checks=[descent_check("pde-descent", numbers)]),
    ]


def _against_baselines(settings: Pde, name: str, trial: Numbers) -> Conclusion:
    criterion = Criterion(
        "a baseline's relative loss minus the transformer's, window by window",
        {
            label: {
                base: interval(trial[base] - trial[label][:, -1], choices=len(PAPER))
                for base in BASELINES
            }
            for label in PAPER
        },
        any_row=True,
    )
    table = exhibits.table(
        "Mean relative loss",
        ["", f"{settings.layers} layers, or baseline", "BLUP (infinite depth)"],
        [[label, trial[label][:, -1].mean(), trial[f"blup {label}"].mean()] for label in PAPER]
        + [[base, trial[base].mean(), None] for base in BASELINES],
    )
    layers = log_spaced(settings.layers)
    best = min(BASELINES, key=lambda base: trial[base].mean())
    level = [trial[best].mean()] * 2
    lines = [exhibits.line(f"best baseline ({best})", layers[[0, -1]], level, dashed=True)]
    lines += [curve(label, layers, trial[label][:, layers], log=True) for label in PAPER]
    plot = exhibits.plot("Loss by depth", lines, x="depth", y="relative loss", log="xy")
    return Conclusion(f"pde-{name}", criterion, [table, plot])


def solver_checks(settings: Pde) -> list[Check]:
    roles: dict[Role, str] = {
        "support": "The {} solver gives the analytic solution.",
        "control": "With a coefficient 1% too large, the {} solver does not.",
    }
    return [
        Check(
            "pde-solvers",
            role,
            "numerical",
            text.format(name),
            partial(_solves, settings, name, role),
        )
        for name in EQUATIONS
        for role, text in roles.items()
    ]


def _solves(settings: Pde, name: str, role: Role, evidence: Evidence) -> None:
    equation, times = EQUATIONS[name], frame_times(settings.pairs + 2)
    grid = equation.grid(settings.size)
    compare, error = (evidence.agree, 1.0) if role == "support" else (evidence.differ, 1.01)
    for a in equation.coefficients:
        field, solution, accuracy = equation.analytic(grid, a, times)
        # Each of a transform's log(size) stages rounds, on the scale of the larger side.
        scale = max(tolerance.norm(field), tolerance.norm(solution))
        bound = tolerance.rounding(math.log2(grid.size) * scale) + accuracy * scale
        compare(equation.solve(grid, a * error, field, times), solution, bound, case={"a": a})
