"""One audit: run the model, probe it, fit every candidate, and gather the results."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from .. import reference
from ..harness.progress import progress, tracked
from ..harness.user_code import Array
from ..report.exhibits import plain
from . import _fitting, _probes, _problem
from ._choice import choose
from ._fitting import PathFit
from ._other_kernel import AVERAGES, preconditioned
from ._probes import Runner, squares
from ._problem import Problem
from ._task import AuditedTask, Draw

FEWEST_WINDOWS = 8
MOST_VALUES = 2**26
"""In the contexts' outputs of all windows, and in their paths."""

MOST_STEPS = 10**6


def study(task: AuditedTask, count: int, seed: int) -> dict[str, Any]:
    """The `results` of report.json."""
    windows, paths = _observe(task, count, np.random.default_rng(seed))
    with np.errstate(all="ignore"):  # A wrong candidate may overflow.
        return dict(plain(_results(task, windows, paths)))


def _observe(task: AuditedTask, count: int, rng: np.random.Generator) -> tuple[list[Draw], Array]:
    if count < FEWEST_WINDOWS:
        raise ValueError(f"An audit needs {FEWEST_WINDOWS} windows or more; got {count}.")
    windows, paths = [], []
    for _ in tracked(range(count), "Running the model"):
        windows.append(window := task.draw(rng))
        paths.append(task.run(*window[:3]))
        if (needed := count * max(window.u.size, paths[-1].size)) > MOST_VALUES:
            raise ValueError(
                f"{count:,} windows of this size hold {needed:,} values, and the limit is "
                f"{MOST_VALUES:,}. Use fewer windows or a coarser grid."
            )
    if all(np.array_equal(window.u, windows[0].u) for window in windows):
        raise ValueError("window(rng) gave the same outputs every time. Draw them from rng.")
    if not any(squares(window.truth, 0) for window in windows):
        raise ValueError("window(rng) gave a truth of zero every time. Give the query's output.")
    return windows, np.stack(paths)


def _results(task: AuditedTask, windows: Sequence[Draw], whole: Array) -> dict[str, Any]:
    if not np.isfinite(squares(whole, 0)):
        raise ValueError("The predictions exceed 1e150. Use windows on which the model is stable.")
    # Layers of zeros at the start, such as the state before the first layer, are not fitted.
    skipped = int(np.argmax(squares(whole, 2).any(0)))
    paths, weights = whole[:, skipped:], _weights(squares(whole[:, skipped:], 2))

    def run(f: Array, u: Array, query: Array) -> Array:
        return task.run(f, u, query)[skipped:]

    with progress("Probing the model"):
        answers, bases = zip(*(_problem.factor(task.kernel, w) for w in windows), strict=True)
        if not (blups := np.stack(answers)).any():
            raise ValueError(
                "The BLUP is zero on every window, so there is nothing to learn from the context. "
                "Look at the width of KERNEL, and at the amplitude of the windows."
            )
        noise = _probes.noise(run, windows, paths, weights)
        nonlinearity, its_noise = _probes.nonlinearity(run, windows, paths, weights)
        spread = _probes.row_sum_spread(lambda *window: run(*window)[0], windows)
        gains = np.array([_gain(run, task, window) for window in windows])
        build = partial(_problem.build, task.kernel, windows, paths, weights, gains)
        problems = {name: build(name, [each.pop(name) for each in bases]) for name in [*bases[0]]}

    fits = _fits(problems, noise.mean())
    first_layer = noise[0], nonlinearity[0], spread
    fits["preconditioned"] = preconditioned(run, windows, paths, weights, *first_layer)
    averages = spread < _probes.tolerance(noise[0])
    if averages and spread < _probes.row_sum_spread(task.attend, windows) / 10:
        fits |= {name: replace(fits[name], objection=AVERAGES) for name in ("descent", "momentum")}
    if not whole.any():
        fits = {
            name: replace(fit, objection="the model predicts zero") for name, fit in fits.items()
        }

    chosen = choose(fits, weights * squares(paths, 2), noise.mean())
    steps = fits["descent"].parameters["steps"] if chosen["algorithm"] == "descent" else None
    truths = np.stack([window.truth for window in windows])
    from_blup = _relative_error(whole, blups)
    return chosen | {
        "steps": None if steps is None else [0.0] * skipped + list(steps),
        "noise": noise.mean(),
        "linear": all(nonlinearity < [*map(_probes.tolerance, np.maximum(noise, its_noise))]),
        "nonlinearity": nonlinearity.max(),
        "negated": bool(_relative_error(-whole, blups)[-1] < min(from_blup[-1] / 2, 1)),
        "condition": problems["K̂"].condition(),
        "skipped_layers": skipped,
        "layers": {
            "error": _relative_error(whole, truths),
            "distance_from_blup": from_blup,
            "descent_steps": _worth(problems["K̂"], from_blup),
        },
        "blup_error": _relative_error(blups[:, None], truths)[0],
        "windows": len(windows),
        "pairs": sorted({len(window.f) for window in windows}),
        "calls": task.calls,
    }


def _fits(problems: dict[str, Problem], noise: float) -> dict[str, PathFit]:
    """The candidates in the task's kernel, simplest first."""
    forms = {
        "blup": _fitting.blup(problems),
        "descent": _fitting.descent(problems["K̂"]),
        "conjugate-gradient": _fitting.conjugate_gradient(problems),
        "newton": _fitting.newton(problems),
        "momentum": _fitting.momentum(problems["K̂"]),
    }
    return {name: _fitting.best(forms[name], noise) for name in tracked(forms, "Fitting")}


def _weights(sizes: Array) -> Array:
    """Every layer counts alike, and a window with large predictions counts as a typical one."""
    totals = sizes.sum(1, keepdims=True)
    windows = 1 / np.maximum(totals, np.median(totals) or totals.max() or 1)
    layers = (windows * sizes).mean(0)
    return np.asarray(windows / np.where(layers > 0, layers, layers.max() or 1))


def _gain(run: Runner, task: AuditedTask, window: Draw) -> float:
    """The first layer over the task's own attention. It is read at another query than is scored."""
    seen, own = run(*window[:2], window.f[0])[0], task.attend(*window[:2], window.f[0])
    return float(np.vdot(own, seen) / np.vdot(own, own))


def _relative_error(paths: Array, targets: Array) -> Array:
    return np.asarray(np.sqrt(squares(paths - targets[:, None], 2).sum(0) / squares(targets, 0)))


def _worth(problem: Problem, distances: Array) -> list[float | None]:
    """How many steps of 1/λmax come as close to the BLUP. None stands for more than MOST_STEPS."""
    k = problem.k
    solution = np.divide(problem.u, k, out=np.zeros_like(k), where=k > 0)
    rates = k / k.max((1, 2), keepdims=True)
    depths = np.unique([0, *np.geomspace(1, MOST_STEPS, 61).round()])
    unfitted = (solution * (1 - reference.fitted_share(rates, m)) for m in depths)
    left = np.array([squares(problem.predict(rest), 0) for rest in unfitted])
    curve = np.minimum.accumulate(np.log(np.maximum(left / left[0], _fitting.ROUNDING)))
    # Once descent has converged, more steps are worth no more.
    curve, first = np.unique(curve, return_index=True)
    logs = np.log(np.maximum(distances**2, _fitting.ROUNDING))
    return [float(np.interp(x, curve, depths[first])) if x >= curve[0] else None for x in logs]
