"""From a task to a prediction: choose, solve, check, and only then score."""

import math
from dataclasses import replace
from typing import Any

import numpy as np

from ..harness.progress import tracked
from ..report.exhibits import plain
from . import _diagnose
from ._depth import DescentByDepth, depth_needed
from ._errors import mean_relative, norms
from ._prediction import Prediction
from ._radius import radii
from ._select import KernelCandidate, KernelSearch
from ._settings import MAX_LAYERS, PredictionSettings
from ._solve import FittedWindow, answer, calibrate
from ._space import input_spaces, output_spaces, preferred, refuse_grid_kernels, space_named
from ._theorem import run_and_check
from ._trial import SpaceTrial
from .data import Array, PredictionTask

RESULTS_FORMAT = 1
MAX_PRODUCTS = 10**14


def study(task: PredictionTask, settings: PredictionSettings) -> Prediction:
    _refuse_hopeless(task, settings)
    inputs, (count, n) = input_spaces(task, settings), task.windows.f.shape[:2]
    candidates, gradients, offset, noise_warnings = _choose(task, inputs.names, settings)
    best, input_grid = candidates[0], space_named(preferred(gradients), task.input_grid)
    centred = replace(task.windows, u=task.windows.u - offset) if best.centred else task.windows
    outputs = output_spaces(task, centred.u, settings)
    windows = [
        FittedWindow(task.windows.f[w], task.windows.u[w], input_grid, best, offset)
        for w in tracked(range(count), "Fitting")
    ]
    trial = SpaceTrial(task, windows, outputs, settings)
    kernel, step = trial.descent.kernel, trial.descent.step
    layers = DescentByDepth(kernel, step, [settings.layers]) if settings.layers else None
    calibration = calibrate(task, windows, layers, settings.seed)
    answers = answer(task, windows, trial.descent)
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
    warnings += noise_warnings + _diagnose.pair_warnings(task, answers.nearest)
    if layers:
        warnings += _diagnose.ky_warnings(trial.errors | trial.unmixed, trial.space, best)
        warnings += [] if settings.ky == "identity" else _diagnose.seam_warnings(task, centred.u)
    warnings += _diagnose.baseline_warnings(errors)
    warnings += _diagnose.radius_warnings(
        radius, len(calibration.errors), settings.coverage, covered
    )
    radius /= math.sqrt(task.grid.size)
    results = {
        "format": RESULTS_FORMAT,
        "axes": task.describe(),
        "grid": task.outputs.grid.points,
        "windows": count,
        "context": n,
        "queries": len(fields),
        "held_out": task.held_out,
        **trial.results(inputs, gradients),
        "kx": best.kx,
        "sigma": best.sigma,
        "ridge": best.ridge,
        "centred": best.centred,
        "ky": type(kernel.ky).__name__.lower(),
        "ky_sigma": getattr(kernel.ky, "sigma", None),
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
        "recommended_depth": trial.recommended_depth,
        "by_depth": {
            "depth": trial.descent.depths,
            "gap": [*answers.gaps.values()],
            "error": [*answers.errors.values()] if errors else None,
            "validation": [*trial.validation[trial.space].values()],
        },
        "gram": gram,
        "theorem": finding.verdict,
        "warnings": warnings,
    }
    run = settings.options().record()
    return Prediction(fields, radius, _strict(plain(results)), task, finding, run)


def _choose(
    task: PredictionTask, spaces: list[str], settings: PredictionSettings
) -> tuple[list[KernelCandidate], dict[str, float], Array, list[str]]:
    """The candidates, the best first, and the gradient RBF's error in each of these spaces.

    Then the offset to take off the outputs, and any warning of noise.
    """
    search = KernelSearch(task, spaces, settings.seed)
    smoothed = best = (candidates := search.ranked(settings))[0]
    if settings.ridge is not None:
        smoothed = search.candidate(best.kx, best.sigma, None, raw=not best.centred)
    noise = [_diagnose.noise_warning(best, smoothed)] if search.finds_noise(smoothed) else []
    return candidates, search.by_space, search.mean * best.centred, noise


def _refuse_hopeless(task: PredictionTask, settings: PredictionSettings) -> None:
    if not (task.tuning.u.any() and task.windows.u.any()):
        raise ValueError(
            "Every output in the context is zero, so there is nothing to learn. Check the keys, "
            "and the part of the data that was taken."
        )
    refuse_grid_kernels(task, settings)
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
