"""From a task to a prediction: choose, solve, check, and only then score."""

import hashlib
import math
from typing import Any

import numpy as np
from torch import Tensor

from .. import reference
from ..harness.exhibits import plain
from ..harness.tolerance import rounding
from ..kernels import SeparableKernel
from ..kx import InputKernel
from ..torus import Torus
from ._depth import DEPTHS, approach
from ._diagnose import describe_gram, identity_warnings, reach_warnings, seam_warnings
from ._errors import mean_error
from ._files import Array
from ._prediction import Prediction
from ._progress import tracked
from ._select import rank_candidates
from ._settings import OUTPUT_KERNELS, Settings
from ._task import Task, Windows
from ._theorem import run_and_check

RESULTS_FORMAT = 1
CHECK_LAYERS = 50
MAX_PRODUCTS = 1e14


def study(task: Task, settings: Settings) -> Prediction:
    windows = task.windows
    _refuse_hopeless(task, settings)
    candidates = rank_candidates(task.tuning, settings)
    best, grid = candidates[0], Torus(*windows.f.shape[2:])
    ky = OUTPUT_KERNELS[settings.ky](settings.ky_sigma)
    kernel = SeparableKernel(grid, best.kernel(), ky)
    remembering = SeparableKernel(grid, _remembering(best.kernel()), ky)

    # Half the stable limit is 1/λmax, the largest step at which no mode overshoots.
    limit = min(reference.max_step(remembering, f) for f in tracked(windows.f, "Finding the step"))
    step = limit / 2 if math.isfinite(limit) else 1.0
    path = approach(remembering, windows, step, task.truth)
    layers, options = settings.layers or CHECK_LAYERS, settings.options()
    output, finding = run_and_check(kernel, remembering, windows, step, layers, options)
    fields = output if settings.layers else path.blup

    gram = describe_gram(remembering, windows.f)
    errors = None if task.truth is None else _score(task, task.truth, fields, path.blup)
    warnings = identity_warnings(gram)
    if best.sigma and not warnings:
        warnings = reach_warnings(remembering, windows)
    results = {
        "format": RESULTS_FORMAT,
        "axes": task.describe(),
        "grid": grid.shape,
        "windows": len(windows.f),
        "context": windows.f.shape[1],
        "queries": len(fields),
        "held_out": task.held_out,
        "kx": best.kx,
        "sigma": best.sigma,
        "ky": settings.ky,
        "ky_sigma": settings.ky_sigma,
        "step": step,
        "layers": settings.layers,
        "leave_one_out_error": best.error,
        "candidates": candidates,
        "errors": errors,
        "tolerance": settings.tolerance,
        "depth_needed": path.depth_needed(settings.tolerance),
        "by_depth": {"depth": DEPTHS, "gap": path.gaps, "error": path.errors if errors else None},
        "gram": gram,
        "theorem": finding.verdict,
        "warnings": warnings + seam_warnings(windows.f, windows.u) + _baseline_warnings(errors),
    }
    return Prediction(fields, _strict(plain(results)), task, finding, options.record())


def _refuse_hopeless(task: Task, settings: Settings) -> None:
    if not (task.tuning.u.any() and task.windows.u.any()):
        raise ValueError(
            "Every output in the context is zero, so there is nothing to learn. Check the keys, "
            "and the part of the data that was taken."
        )
    if settings.layers and settings.layers > (most := MAX_PRODUCTS // _products(task.windows)):
        raise ValueError(
            f"On data of this size the limit is {most:,.0f} layers. Lower --layers, or leave it "
            "out: the report gives the error at every depth without running them."
        )


def _products(windows: Windows) -> int:
    """The multiplications in one layer."""
    return len(windows.f[0]) * (windows.f.size + windows.query.size)


def _score(task: Task, truth: Array, fields: Array, blup: Array) -> dict[str, float] | None:
    if not truth.any():
        return None
    windows = task.windows
    guesses = {
        "prediction": fields,
        "blup": blup,
        "zero": np.zeros_like(truth),
        "mean": windows.u.mean(1).repeat(windows.query.shape[1], 0),
    }
    if task.rollout:
        guesses["persistence"] = windows.query[:, 0]
    return {name: mean_error(guess, truth) for name, guess in guesses.items()}


def _baseline_warnings(errors: dict[str, float] | None) -> list[str]:
    if not errors:
        return []
    best = min(sorted(errors.keys() - {"prediction", "blup"}), key=errors.__getitem__)
    if errors["prediction"] <= errors[best] + math.sqrt(rounding(1)):
        return []
    remedy = "more layers" if errors["blup"] < errors[best] else "more pairs, or another kernel"
    return [f"The prediction is worse than the {best} baseline. It needs {remedy}."]


def _strict(value: Any) -> Any:
    """None in place of the words that `plain` writes for numbers that are not finite."""
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_strict(item) for item in value]
    return None if value in ("nan", "inf") else value


def _remembering(kx: InputKernel) -> InputKernel:
    """The same k_x, measuring each pair of stacks once. On a fine grid that is most of the work."""
    tables: dict[tuple[bytes, ...], Tensor] = {}

    def remembered(grid: Torus, f: Tensor, g: Tensor) -> Tensor:
        key = tuple(hashlib.sha256(stack.contiguous().numpy().data).digest() for stack in (f, g))
        if key not in tables:
            tables[key] = kx(grid, f, g)
        return tables[key]

    return remembered
