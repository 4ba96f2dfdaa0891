"""From a task to a prediction: choose, solve, check, and only then score."""

import math
from dataclasses import replace
from typing import Any

import numpy as np
import torch

from ..harness.progress import tracked
from ..kernels import SeparableKernel
from ..report.exhibits import plain
from . import _diagnose
from ._depth import DEPTHS, DescentByDepth, best_depth, depth_needed
from ._errors import mean_relative, norms
from ._prediction import Prediction
from ._radius import radii
from ._select import KernelCandidate, KernelSearch
from ._settings import MAX_LAYERS, OUTPUT_KERNELS, PredictionSettings
from ._solve import FittedWindow, answer, calibrate, validate
from ._theorem import run_and_check
from .data import Array, PredictionTask

RESULTS_FORMAT = 1
MAX_PRODUCTS = 10**14


def study(task: PredictionTask, settings: PredictionSettings) -> Prediction:
    _refuse_hopeless(task, settings)
    candidates, offset, noise_warnings = _choose(task, settings)
    best, grid, (count, n) = candidates[0], task.outputs.grid, task.windows.f.shape[:2]
    ky = OUTPUT_KERNELS[settings.ky](settings.ky_sigma)
    kernel = SeparableKernel(grid, best.kernel(), ky, task.input_grid)
    windows = [
        FittedWindow(task.windows.f[w], task.windows.u[w], task.input_grid, best, offset)
        for w in tracked(range(count), "Fitting")
    ]
    # 1/λmax is half the stable limit, and the largest step at which no mode overshoots.
    step = 1 / (max(w.fit.largest for w in windows) * float(kernel.symbol.max()) or 1)
    descent = DescentByDepth(kernel, step, sorted({*DEPTHS, settings.layers or 1}))
    layers = DescentByDepth(kernel, step, [settings.layers]) if settings.layers else None
    validation = validate(task, windows, descent, settings.seed)
    calibration = calibrate(task, windows, layers, settings.seed)
    answers = answer(task, windows, descent)
    centred = replace(task.windows, u=task.windows.u - offset) if best.centred else task.windows
    output, finding = run_and_check(kernel, centred, step, settings)
    fields = answers.blup if output is None else output
    radius = radii(calibration, np.stack([norms(fields), answers.nearest], 1), settings.coverage)
    for stack in (answers.blup,) if output is None else (answers.blup, output):
        stack += offset

    errors, covered = None, None
    if task.truth is not None and task.truth.any():
        errors = _score(task, task.truth, fields, answers.blup)
        covered = float(np.mean(norms(fields - task.truth) <= radius))
    gram = _diagnose.describe_gram(kernel, windows)
    warnings = _diagnose.identity_warnings(gram)
    if best.sigma and not warnings:
        warnings = _diagnose.far_query_warnings(answers.attention)
    warnings += (
        noise_warnings
        + _diagnose.seam_warnings(task)
        + _diagnose.pair_warnings(task, answers.nearest)
    )
    if layers:
        unmixed = validate(task, windows, _unmixed(kernel, layers), settings.seed)
        (depth,) = layers.depths
        warnings += _diagnose.ky_warnings(validation[depth], unmixed[depth], best, grid)
    warnings += _diagnose.baseline_warnings(errors)
    warnings += _diagnose.radius_warnings(
        radius, len(calibration.errors), settings.coverage, covered
    )
    radius /= math.sqrt(grid.size)
    results = {
        "format": RESULTS_FORMAT,
        "axes": task.describe(),
        "grid": grid.points,
        "windows": count,
        "context": n,
        "queries": len(fields),
        "held_out": task.held_out,
        "kx": best.kx,
        "sigma": best.sigma,
        "ridge": best.ridge,
        "centred": best.centred,
        "ky": settings.ky,
        "ky_sigma": settings.ky_sigma,
        "step": step,
        "layers": settings.layers,
        "max_layers": _max_layers(task),
        "leave_one_out_error": best.error,
        "candidates": candidates,
        "errors": errors,
        "coverage": settings.coverage,
        "covered": covered,
        "median_radius": np.median(radius),
        "tolerance": settings.tolerance,
        "depth_needed": depth_needed(answers.gaps, settings.tolerance),
        "recommended_depth": best_depth(validation),
        "by_depth": {
            "depth": descent.depths,
            "gap": [*answers.gaps.values()],
            "error": [*answers.errors.values()] if errors else None,
            "validation": [*validation.values()],
        },
        "gram": gram,
        "theorem": finding.verdict,
        "warnings": warnings,
    }
    run = settings.options().record()
    return Prediction(fields, radius, _strict(plain(results)), task, finding, run)


def _choose(
    task: PredictionTask, settings: PredictionSettings
) -> tuple[list[KernelCandidate], Array, list[str]]:
    """The candidates, the best first; the offset to take off the outputs; any warning of noise."""
    search = KernelSearch(task, settings.seed)
    smoothed = best = (candidates := search.ranked(settings))[0]
    if settings.ridge is not None:
        smoothed = search.candidate(best.kx, best.sigma, None, raw=not best.centred)
    noise = [_diagnose.noise_warning(best, smoothed)] if search.finds_noise(smoothed) else []
    return candidates, search.mean * best.centred, noise


def _unmixed(kernel: SeparableKernel, descent: DescentByDepth) -> DescentByDepth:
    """The same descent under a k_y that mixes no points."""
    flat = SeparableKernel(kernel.grid, kernel.kx, lambda grid: torch.ones(grid.shape).double())
    return DescentByDepth(flat, descent.step, descent.depths)


def _refuse_hopeless(task: PredictionTask, settings: PredictionSettings) -> None:
    if not (task.tuning.u.any() and task.windows.u.any()):
        raise ValueError(
            "Every output in the context is zero, so there is nothing to learn. Check the keys, "
            "and the part of the data that was taken."
        )
    if settings.layers and settings.layers > (most := _max_layers(task)):
        raise ValueError(
            f"On data of this size the limit is {most:,} layers. Lower --layers, or leave it "
            "out: the report gives the error at every depth without running them."
        )


def _max_layers(task: PredictionTask) -> int:
    (count, n), q = task.windows.f.shape[:2], task.windows.query.shape[1]
    products = count * n * (n + q) * task.outputs.grid.size  # In one layer.
    return min(MAX_LAYERS, MAX_PRODUCTS // products)


def _score(task: PredictionTask, truth: Array, fields: Array, blup: Array) -> dict[str, float]:
    windows, sizes = task.windows, norms(truth)
    by_window = truth.reshape(*windows.query.shape[:2], *truth.shape[1:])
    guesses = {
        "prediction": fields.reshape(by_window.shape),
        "blup": blup.reshape(by_window.shape),
        "zero": np.zeros(1),
        "mean": windows.u.mean(1, keepdims=True),
    }
    if task.trajectories:
        guesses["persistence"] = windows.query
        guesses["extrapolation"] = 2 * windows.query - windows.f[:, -1:]
    return {
        name: mean_relative(norms((guess - by_window).reshape(truth.shape)), sizes)
        for name, guess in guesses.items()
    }


def _strict(value: Any) -> Any:
    """None in place of the words that `plain` writes for numbers that are not finite."""
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_strict(item) for item in value]
    return None if value in ("nan", "inf") else value
