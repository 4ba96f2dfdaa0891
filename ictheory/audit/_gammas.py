"""GD++ with B = γI. A layer's γ shows only in the next layer, so they are fitted in turn."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from scipy.optimize import least_squares
from torch import Tensor

from ..harness.user_code import Array
from ..weights import FieldMap
from ._fitting import HOPELESS, ROUNDING, next_coefficients
from ._observed import Observed, squares
from ._tokens import AttentionLayer, Tokens

STARTS = (0.0, -0.3, -0.1, 0.03, 0.1, 0.2, 0.35, 0.5, 0.75, 1.0, 1.4)
"""Where the search for γ may start, as the share of their size by which it moves the inputs."""


class Targets:
    """The windows that are fitted, and the model's path on them."""

    def __init__(self, seen: Observed, rows: slice, pairs: float | None) -> None:
        self.start = Tokens.of(seen.windows[rows], pairs)
        weights = seen.weights[rows]
        self.paths = torch.from_numpy(seen.paths[rows].reshape(*weights.shape, -1))
        self.roots = torch.from_numpy(np.sqrt(weights / len(weights)))[..., None]

    def gaps(self, layer: int, prediction: Tensor) -> Tensor:
        """The sum of their squares is the share that is left unexplained."""
        return self.roots[:, layer] * (self.paths[:, layer] - prediction)


def _times(factor: float, operator: FieldMap | None) -> FieldMap:
    assert operator is not None
    return lambda fields: factor * operator(fields)


def first_step(targets: Targets, layer: AttentionLayer) -> tuple[float, float, float]:
    """The step, its standard error, and the share that it leaves."""
    column = (targets.roots[:, 0] * layer.added(targets.start)).numpy().reshape(1, -1)
    target = targets.gaps(0, targets.start.prediction).numpy().ravel()
    [step], [error] = next_coefficients(column, target, np.zeros(1), np.inf)
    return step, error, float(squares(target - step * column[0], 0))


def multiples(
    targets: Targets, layers: Sequence[AttentionLayer], with_steps: bool
) -> tuple[list[AttentionLayer], dict[str, Array]]:
    """The layers with each `move` times its γ and, `with_steps`, each `value` times its step."""
    step, error, _ = first_step(targets, layers[0]) if with_steps else (1.0, 0.0, 0.0)
    z, found, rows, gamma, loss = targets.start, [], [], 0.0, 0.0
    for index, layer in enumerate(layers[:-1]):
        layer = replace(layer, value=_times(step, layer.value))
        kept = step, error
        (gamma, step), (gamma_error, error), loss = next_gamma(
            targets, index, z, layer, layers[index + 1], gamma, with_steps, loss < HOPELESS
        )
        found.append(replace(layer, move=_times(gamma, layer.move)))
        rows.append((*kept, gamma, gamma_error))
        z = found[-1](z)
    found.append(replace(layers[-1], value=_times(step, layers[-1].value), move=None))
    steps, errors, gammas, gamma_errors = np.array([*rows, (step, error, 0, 0)]).T
    parameters = {"steps": steps, "step_errors": errors}
    return found, parameters | {"gammas": gammas[:-1], "gamma_errors": gamma_errors[:-1]}


def next_gamma(
    targets: Targets,
    index: int,
    z: Tokens,
    layer: AttentionLayer,
    following: AttentionLayer,
    previous: float,
    with_step: bool,
    search: bool,
) -> tuple[Array, Array, float]:
    """This layer's γ and the following layer's step, their standard errors, and the share left."""
    after = layer(z)
    move, target = z.x - after.x, targets.gaps(index + 1, after.prediction).numpy().ravel()
    unit = float((z.x.norm(dim=(1, 2)) / move.norm(dim=(1, 2))).nanmedian().nan_to_num(0, 0))

    def column(gamma: float) -> Array:
        added = following.added(after._replace(x=z.x - gamma * move))
        return (targets.roots[:, index + 1] * added).nan_to_num(0, 0, 0).numpy().ravel()

    def step_for(column: Array) -> float:
        return float(column @ target / (column @ column or 1)) if with_step else 1.0

    def gaps(gamma: float) -> Array:
        return np.asarray(np.nan_to_num(target - step_for(added := column(gamma)) * added))

    def loss(gamma: float) -> float:
        return float(squares(gaps(gamma), 0))

    def shifted(x: Array) -> Array:
        """SciPy's first step is as long as its start, so that must not be near zero."""
        return gaps((x[0] - 1) * unit)

    gamma = previous if search else 0.0
    # Once the path has converged, γ has no effect, and it stays as it was.
    if search and unit and loss(previous) > ROUNDING / 1000:
        start = min([previous / unit, *STARTS], key=lambda share: loss(share * unit))
        found = least_squares(shifted, [start + 1], gtol=1e-14, max_nfev=15).x[0]
        if loss(moved := (found - 1) * unit) < loss(previous) / 1.1:
            gamma = moved
    step, shift = step_for(here := column(gamma)), 1e-6 * (unit or 1)
    slopes = np.stack([step * (column(gamma + shift) - here) / shift, with_step * here])
    left = loss(gamma)
    variances = np.linalg.pinv(np.nan_to_num(slopes @ slopes.T)).diagonal() * left / len(target)
    return np.array([gamma, step]), np.sqrt(np.abs(variances)), left
