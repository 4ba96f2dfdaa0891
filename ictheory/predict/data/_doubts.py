"""Arrays that fit the usual reading, where their names or values suggest another."""

import math

import numpy as np

from ._axes import FieldStack
from ._stored import Array
from ._task import PredictionTask

SMOOTH, ROUGH, ENOUGH = 0.4, 0.7, 64


def refuse_overlap(inputs: FieldStack, samples: slice, query_samples: slice) -> None:
    if shared := {*range(inputs.count)[samples]} & {*range(inputs.count)[query_samples]}:
        raise inputs.error(
            f"is both the context and the query, in {len(shared)} samples. Name other queries with "
            "--query-input-key, or split the array with --samples and --query-samples."
        )


def refuse_doubtful_samples(task: PredictionTask, one_entry: bool) -> None:
    """Neighbouring points of a grid are alike, and neighbouring samples seldom are.

    `one_entry` says that the array is one of a file's numbered entries.
    """
    stack = task.outputs
    stored, axis, points = stack.stored, stack.sample_axis, stack.points
    if axis is None or axis in stored.axes("sample", "time") or stored.axes("grid"):
        return
    sides = (task.tuning.f, task.input_grid), (task.tuning.u, task.grid)
    part = np.s_[:ENOUGH, -1] if task.trajectories else np.s_[0, :ENOUGH]
    profiles = [[roughness(z[part], a) for a in (0, *grid.point_axes)] for z, grid in sides]
    if "sample" in stored.coords:  # A stack of numbered entries.
        rough = not any(profile[1] <= ROUGH for profile in profiles)
        if (len(points) > 1 and rough) or (len(points) == 3 and points[0] != points[1]):
            raise stored.error(
                f"is made of {stack.count} entries, and each may be a batch of {points[0]} fields. "
                "If so, join them into one array. If each is one field, pass --sample-axis 0."
            )
    elif {*points[:-1]} == {stack.count} != {*points[-1:]} or any(
        first < SMOOTH and (one_entry or stack.count in points or max(rest) > ROUGH)
        for first, *rest in profiles
    ):
        raise stored.error(
            f"may have a grid on axis {axis}, and not samples. Give --sample-axis {axis}, or -1 if "
            "samples are last. For numbered groups, leave the number out of the key."
        )


def roughness(fields: Array, axis: int) -> float:
    """About 1 if neighbours along this axis are unrelated, and near 0 if they are alike."""
    spread = fields.var(axis, ddof=1).mean() if fields.shape[axis] > 1 else 0
    return float(np.mean(np.diff(fields, axis=axis) ** 2) / (2 * spread)) if spread else math.nan
