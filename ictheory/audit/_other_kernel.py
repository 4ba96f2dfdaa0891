"""Descent in a kernel that is read off the model.

If the model runs descent, its first layer applies its own kernel, and its predictions at the
context's inputs give its residuals. Each later layer then adds a multiple of the first layer,
applied to those residuals.
"""

from collections.abc import Sequence

import numpy as np

from ..harness.progress import progress, tracked
from ..harness.user_code import Array, NotFinite
from . import _probes
from ._choice import limit
from ._fitting import FITTING, ROUNDING, PathFit, next_coefficients
from ._probes import Runner
from ._task import Draw

AVERAGES = "the first layer's weights have the same sum for every query, as an average's do"


def preconditioned(
    run: Runner,
    windows: Sequence[Draw],
    paths: Array,
    weights: Array,
    noise: float,
    nonlinearity: float,
    row_sum_spread: float,
) -> PathFit:
    """The last three arguments are measured on the first layer."""

    def first(f: Array, u: Array, query: Array) -> Array:
        # The factor keeps a model's noise from being read off and then explained by itself.
        return np.asarray(run(f, 1.001 * u, query)[0] / 1.001 if u.any() else u[0])

    def refused(objection: str) -> PathFit:
        return PathFit("", np.full_like(weights, np.inf), objection=objection)

    def moves(window: Draw) -> Array:
        fitted = np.stack([run(window.f, window.u, query)[:-1] for query in window.f], 1)
        residuals = [window.u, *(window.u - fitted)]
        return np.stack([first(window.f, residual, window.query) for residual in residuals])

    if nonlinearity > limit(noise):
        return refused("the first layer is not linear in the outputs")
    if row_sum_spread < _probes.tolerance(noise):
        return refused(AVERAGES)
    try:
        with progress("Probing the first layer"):
            if _probes.context_dependence(first, windows) > _probes.tolerance(noise):
                return refused("the first layer is not a sum of one term for each pair")
            asymmetry = _probes.asymmetry(first, windows)
        columns = np.stack([moves(w) for w in tracked(windows, "Reading the model's kernel")])
    except NotFinite:
        return refused("the model gives NaN on the calls that would read its kernel")

    columns, paths = (array.reshape(*weights.shape, -1) for array in (columns, paths))
    steps, errors, reached = [np.ones(1)], np.zeros_like(weights), np.zeros_like(paths[:, 0])
    for layer, root in enumerate(np.sqrt(weights.T[..., None])):
        column, target = root * columns[:, layer], root * (paths[:, layer] - reached)
        step, _ = next_coefficients(
            column[FITTING].reshape(1, -1), target[FITTING].ravel(), steps[-1]
        )
        steps.append(step)
        reached = reached + step * columns[:, layer]
        errors[:, layer] = _probes.squares(target - step * column, 1)
    parameters = {
        "relative_steps": np.concatenate(steps[1:]),
        "hermitian": asymmetry < _probes.tolerance(noise),
    }
    # The first layer fits by construction, so only what the others add to it is evidence.
    added = weights * _probes.squares(paths - paths[:, :1], 2)
    missed = errors.mean() > added.mean() / 10 + 3 * noise + ROUNDING
    objection = "the later layers do not apply the first layer's kernel" if missed else ""
    return PathFit("the one that the first layer applies", errors, parameters, objection)
