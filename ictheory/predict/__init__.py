"""The theory, tried on a user's own data."""

import warnings
from typing import Any

from ..harness.tolerance import Values
from ._axes import Layout, Stack
from ._files import in_memory
from ._prediction import Prediction
from ._settings import Settings
from ._study import study
from ._task import Task, pairs_task, rollout_task

__all__ = ["Prediction", "predict", "predict_last_frame"]


def predict(
    f: Values,
    u: Values,
    query: Values | None = None,
    *,
    truth: Values | None = None,
    trust_grid: bool = False,
    **settings: Any,
) -> Prediction:
    """Predict the query's outputs from the pairs (f, u), each of shape (samples, *grid).

    With no query, a fifth of the pairs is held out. `truth` is used for scores alone. The settings
    are the flags of `ictheory predict`: kx, sigma, ky, ky_sigma, layers, tolerance, seed, device.
    """
    if query is None and truth is not None:
        raise ValueError("truth holds the outputs of a query. Pass the query too.")
    chosen, layout = Settings(**settings), Layout(trust_grid=trust_grid)
    inputs, outputs = Stack(in_memory("f", f), layout), Stack(in_memory("u", u), layout)
    asked, known = (
        None if values is None else Stack(in_memory(name, values), layout, inputs.grid)
        for name, values in (("query", query), ("truth", truth))
    )
    return _study_aloud(pairs_task(inputs, outputs, asked, known, chosen.seed), chosen)


def predict_last_frame(
    trajectories: Values,
    query: Values | None = None,
    *,
    time_axis: int = 1,
    trust_grid: bool = False,
    **settings: Any,
) -> Prediction:
    """Predict each trajectory's last frame from its earlier ones, as in Appendix B.

    With a query, `trajectories` only choose the kernel, and the query's last frames are predicted.
    """
    chosen, layout = Settings(**settings), Layout(time_axis=time_axis, trust_grid=trust_grid)
    known = Stack(in_memory("trajectories", trajectories), layout)
    asked = None if query is None else Stack(in_memory("query", query), layout, known.grid)
    return _study_aloud(rollout_task(known, asked), chosen)


def _study_aloud(task: Task, settings: Settings) -> Prediction:
    prediction = study(task, settings)
    for warning in prediction.results["warnings"]:
        warnings.warn(warning, stacklevel=3)
    return prediction
