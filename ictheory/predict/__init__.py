"""The theory, tried on a user's own data."""

import warnings
from typing import Any

from ..harness.tolerance import Values
from ._prediction import Prediction
from ._settings import PredictionSettings
from ._study import study
from .data import AxisFlags, PredictionTask, in_memory, on_meshes, pairs_task, trajectories_task

__all__ = ["Prediction", "predict", "predict_last_frame"]


def predict(
    f: Values,
    u: Values,
    query: Values | None = None,
    *,
    truth: Values | None = None,
    channel_axis: int | None = None,
    trust_grid: bool = False,
    space: str | None = None,
    input_space: str | None = None,
    weights: Values | None = None,
    **settings: Any,
) -> Prediction:
    """Predict the query's outputs from the pairs (f, u), each of shape (samples, *grid).

    With no query, a fifth of the pairs is held out. `truth` is used for scores alone. `weights`
    are a mesh's quadrature weights. The settings are the flags of `ictheory predict`: kx, sigma,
    ridge, ky, ky_sigma, layers, tolerance, coverage, seed and device.
    """
    if query is None and truth is not None:
        raise ValueError("truth holds the outputs of a query. Pass the query too.")
    chosen = PredictionSettings(**settings)
    layout = AxisFlags(
        channel_axis=channel_axis,
        trust_grid=trust_grid,
        space=space,
        input_space=input_space,
        weights_key=None if weights is None else "weights",
    )
    given = {"query": query, "truth": truth}
    asked = [in_memory(values, name) for name, values in given.items() if values is not None]
    task = pairs_task((in_memory(f, "f"), in_memory(u, "u")), asked, layout, chosen.seed)
    return _study_aloud(task, weights, chosen)


def predict_last_frame(
    trajectories: Values,
    query: Values | None = None,
    *,
    time_axis: int | None = None,
    channel_axis: int | None = None,
    trust_grid: bool = False,
    space: str | None = None,
    input_space: str | None = None,
    weights: Values | None = None,
    **settings: Any,
) -> Prediction:
    """Predict each trajectory's last frame from its earlier ones, as in Appendix B.

    Time is on axis 1, unless `time_axis` or a DataArray's dimensions say otherwise.
    With a query, `trajectories` only choose the kernel, and the query's last frames are predicted.
    """
    chosen = PredictionSettings(**settings)
    layout = AxisFlags(
        time_axis=time_axis,
        channel_axis=channel_axis,
        trust_grid=trust_grid,
        space=space,
        input_space=input_space,
        weights_key=None if weights is None else "weights",
    )
    asked = None if query is None else in_memory(query, "query")
    task = trajectories_task(in_memory(trajectories, "trajectories"), asked, layout)
    return _study_aloud(task, weights, chosen)


def _study_aloud(
    task: PredictionTask, weights: Values | None, settings: PredictionSettings
) -> Prediction:
    beside = {} if weights is None else {"weights": in_memory(weights, "the argument `weights`")}
    prediction = study(on_meshes(task, dict.fromkeys(task.stacks, beside)), settings)
    for warning in prediction.results["warnings"]:
        warnings.warn(warning, stacklevel=3)
    return prediction
