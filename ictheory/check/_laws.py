"""What must hold of a black box on one case: two sides, and the rounding that may part them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import torch

from ..harness.tolerance import RESOLUTION, as_array, norm, rounding
from ..harness.user_code import Array
from ..theory.descent import descent_bound
from ..theory.symmetry import Change
from ._model import BadCall, CodeCase, Model, rms

Sides = tuple[Array, Array]

LARGEST_RATE = 1.5
"""No run of several layers has a larger step · λmax. Descent is stable below 2."""

FLOAT32_STEP = 2 * float(np.finfo(np.float32).eps)


@dataclass(frozen=True)
class Law:
    """An `exact` law excuses no rounding in κ beyond its bound. `size` defaults to ‖expected‖.

    The sides are outputs, unless they are `numbers`.
    """

    name: str
    sides: Callable[[Model, CodeCase], Sides]
    bound: Callable[[Model, CodeCase], float]
    size: Callable[[Model, CodeCase], float] | None = None
    exact: bool = False
    numbers: bool = False


def one_layer(model: Model, case: CodeCase) -> Array:
    return model.layer(case.f, case.u, case.query)


def descend(model: Model, case: CodeCase) -> Array:
    """Gradient descent with the κ that is read off the model, one layer at a time."""
    coefficients = case.steps[0] * case.u
    for step in case.steps[1:]:
        coefficients = coefficients + step * (case.u - model.gram(case.f, coefficients))
    # Read at the outputs' amplitude: the coefficients are of the size of a step.
    total = case.steps.sum()
    return np.asarray(total * model.layer(case.f, coefficients / total, case.query))


def declared_layer(model: Model, case: CodeCase) -> Array:
    assert model.declared is not None
    stacks = (torch.from_numpy(a.copy()) for a in (case.query[None], case.f, case.u / model.roots))
    return np.asarray(as_array(model.declared.apply(*stacks)[0]) * model.roots)


def changed_layer(model: Model, case: CodeCase, change: Change) -> Array:
    """One layer with κ(S* query, S⁻¹ f)."""
    query = change.adjoint(torch.from_numpy(case.query)).numpy()
    f = change.inverse(torch.from_numpy(case.f)).numpy()
    try:
        return model.layer(f, case.u, query)
    except BadCall as bad_call:
        # What S moves to a point of little weight becomes a huge value. If that overflows, κ has
        # changed, which is no fault.
        if bad_call.may_be_overflow and rms(f) + rms(query) > 10 * (rms(case.f) + rms(case.query)):
            return np.zeros(model.grid.shape)
        raise


def perturbed(case: CodeCase, *names: str) -> CodeCase:
    """A call of the same shapes, with other values in these arguments."""
    return replace(case, **{name: 0.7 * getattr(case, name)[::-1] for name in names})


def _call(model: Model, case: CodeCase) -> Sides:
    return model.call(case), model.call(case)


def _precision(model: Model, case: CodeCase) -> Sides:
    """Over a few float32 units of the query, κ is a line in float64, but a stair in float32."""
    ends = [
        model.layer(case.f, case.u, (1 + shift) * case.query)
        for shift in (-FLOAT32_STEP, FLOAT32_STEP)
    ]
    return one_layer(model, case), (ends[0] + ends[1]) / 2


def _repeat(model: Model, case: CodeCase) -> Sides:
    answers = []
    for name in model.ARGUMENTS:
        model.call(perturbed(case, name))
        answers.append(model.call(case))
    return np.stack(answers), np.stack([model.call(case, fresh=True)] * len(answers))


def _linear(model: Model, case: CodeCase) -> Sides:
    # The right side calls at amplitude 1, and with the other sign.
    factor = -(rms(case.u) or 1)
    parts = [model.layer(case.f, part, case.query) for part in (case.u / factor - case.w, case.w)]
    return one_layer(model, case), factor * (parts[0] + parts[1])


def _hermitian(model: Model, case: CodeCase) -> Sides:
    f, g, v, w = case.query, case.f[0], case.u[0], case.w[0]
    return np.sum(w * model.block(f, g, v)), np.sum(model.block(g, f, w) * v)


def _positive(model: Model, case: CodeCase) -> Sides:
    return np.minimum(np.sum(case.u * model.gram(case.f, case.u)), 0), np.zeros(())


def _additive(model: Model, case: CodeCase) -> Sides:
    blocks = [model.block(case.query, g, v) for g, v in zip(case.f, case.u, strict=True)]
    return model.call(case), case.steps[0] * np.sum(blocks, 0)


def _every_size(model: Model, case: CodeCase) -> Sides:
    """The layer on the first 1, 2, ... pairs. The oracle of descent trusts it at each size."""
    layers = [model.layer(case.f[:n], case.u[:n], case.query) for n in range(1, len(case.f) + 1)]
    blocks = [model.block(case.query, g, v) for g, v in zip(case.f, case.u, strict=True)]
    return np.stack(layers), np.cumsum(blocks, 0)


def _resume(model: Model, case: CodeCase) -> Sides:
    """One step of descent, and then the model's other layers on the residuals that it leaves."""
    step, whole = case.steps[0], model.call(case)
    first = step * one_layer(model, case)
    if len(case.steps) == 1:
        return whole, first
    rest = replace(case, u=case.u - step * model.gram(case.f, case.u), steps=case.steps[1:])
    return whole, first + model.call(rest)


def _order(model: Model, case: CodeCase) -> Sides:
    order = np.roll(np.arange(len(case.f))[::-1], (len(case.f) - 1) // 2)
    return model.call(replace(case, f=case.f[order], u=case.u[order])), model.call(case)


def _limit(model: Model, case: CodeCase) -> Sides:
    """With outputs K̂α the BLUP is νᵀα, and no solve is needed. `case.u` holds α."""
    left = case.u
    for step in case.steps:
        left = left - step * model.gram(case.f, left)
    found = model.call(replace(case, u=model.gram(case.f, case.u)))
    return found, model.layer(case.f, case.u - left, case.query)


def _cross_norm(model: Model, case: CodeCase) -> float:
    """A bound on ‖ν‖, by Cauchy-Schwarz."""
    return math.sqrt(model.norm_bound(case.f)) * math.sqrt(model.norm_bound(case.query[None]))


def _rounding(model: Model, scale: float) -> float:
    """A sum or a transform over the grid rounds log₂(size) times, like a random walk."""
    return rounding(scale * math.sqrt(1 + math.log2(model.grid.size)), model.dtype)


def layer_bound(model: Model, case: CodeCase) -> float:
    return _rounding(model, _cross_norm(model, case) * norm(case.u))


def _chord_bound(model: Model, case: CodeCase) -> float:
    # The chord's own error, for a kernel that bends up to RESOLUTION times its size.
    return layer_bound(model, case) + RESOLUTION * FLOAT32_STEP**2 * _cross_norm(
        model, case
    ) * norm(case.u)


def _step_bound(model: Model, case: CodeCase) -> float:
    # A closed form in 1 - rλ rounds a small step as it does a step of 1/λ.
    return layer_bound(model, case) * max(
        float(case.steps[0]), 1 / (model.norm_bound(case.f) or math.inf)
    )


def _run_bound(model: Model, case: CodeCase) -> float:
    own = min(model.norm_bound(case.f), LARGEST_RATE / case.steps.max())
    joint = model.norm_bound(case.f) + model.norm_bound(case.query[None])
    return descent_bound(own, case.steps, norm(case.u), model.dtype, joint=joint)


def _energy(model: Model, case: CodeCase) -> float:
    return model.norm_bound(case.f) * norm(case.u) ** 2


CALL = Law("call", _call, lambda model, case: 2 * _run_bound(model, case), exact=True)
PRECISION = Law("precision", _precision, _chord_bound, exact=True)
REPEAT = Law("repeat", _repeat, lambda model, case: 2 * _run_bound(model, case), exact=True)
LINEAR = Law(
    "linear",
    _linear,
    lambda model, case: 3 * layer_bound(model, case if case.u.any() else replace(case, u=case.w)),
    exact=True,
)
HERMITIAN = Law(
    "hermitian",
    _hermitian,
    lambda model, case: layer_bound(model, case) * norm(case.w),
    numbers=True,
)
POSITIVE = Law(
    "positive",
    _positive,
    lambda model, case: _rounding(model, _energy(model, case)),
    _energy,
    numbers=True,
)
ADDITIVE = Law("additive", _additive, _step_bound)
EVERY_SIZE = Law(
    "every size", _every_size, lambda model, case: math.sqrt(len(case.f)) * layer_bound(model, case)
)
DESCENT = Law("descent", lambda model, case: (model.call(case), descend(model, case)), _run_bound)
RESUME = Law("resume", _resume, _run_bound)
ORDER = Law("order", _order, _run_bound)
LIMIT = Law("limit", _limit, lambda model, case: model.norm_bound(case.f) * _run_bound(model, case))
EQUAL = Law(
    "equal", lambda model, case: (one_layer(model, case), declared_layer(model, case)), layer_bound
)

LAWS = (
    *(CALL, PRECISION, REPEAT, LINEAR, HERMITIAN, POSITIVE, EQUAL),
    *(ADDITIVE, EVERY_SIZE, DESCENT, RESUME, ORDER, LIMIT),
)
