"""What must hold of a black box on one case: two sides, and the rounding that may part them."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from ..harness.tolerance import RESOLUTION, as_array, norm, rounding
from ..theory.descent import descent_bound
from ._box import ARGUMENTS, Array, Box, Case, built_in, rms

Sides = tuple[Array, Array]

BOLDEST_RATE = 1.5
"""No run of several layers has a larger step · λmax. Descent is stable below 2."""

STAIR = 2 * float(np.finfo(np.float32).eps)


@dataclass(frozen=True)
class Law:
    """An `exact` law excuses no rounding in κ beyond its bound. `size` defaults to ‖expected‖."""

    name: str
    sides: Callable[[Box, Case], Sides]
    bound: Callable[[Box, Case], float]
    size: Callable[[Box, Case], float] | None = None
    exact: bool = False


def read(box: Box, case: Case) -> Array:
    return box.layer(case.f, case.u, case.query)


def descend(box: Box, case: Case) -> Array:
    """Gradient descent with the κ that is read off the box, one layer at a time."""
    coefficients = case.steps[0] * case.u
    for step in case.steps[1:]:
        coefficients = coefficients + step * (case.u - box.gram(case.f, coefficients))
    # Read at the outputs' amplitude: the coefficients are of the size of a step.
    total = case.steps.sum()
    return np.asarray(total * box.layer(case.f, coefficients / total, case.query))


def declared_layer(box: Box, case: Case) -> Array:
    assert box.declared is not None
    arrays = (case.f.copy(), case.u.copy(), case.query.copy(), np.ones(1))
    return as_array(built_in(box.declared)(*arrays))


def decoy(case: Case, *names: str) -> Case:
    """A call of the same shapes, with other values in these arguments."""
    return replace(case, **{name: 0.7 * getattr(case, name)[::-1] for name in names})


def _call(box: Box, case: Case) -> Sides:
    answer = box.call(case)
    return answer, answer


def _precision(box: Box, case: Case) -> Sides:
    """Over a few float32 units of the query, κ is a line in float64, but a stair in float32."""
    ends = [box.layer(case.f, case.u, (1 + shift) * case.query) for shift in (-STAIR, STAIR)]
    return read(box, case), (ends[0] + ends[1]) / 2


def _repeat(box: Box, case: Case) -> Sides:
    answers = []
    for name in ARGUMENTS:
        box.call(decoy(case, name))
        answers.append(box.call(case))
    return np.stack(answers), np.stack([box.call(case, fresh=True)] * len(answers))


def _linear(box: Box, case: Case) -> Sides:
    # The right side calls at amplitude 1, and with the other sign.
    factor = -(rms(case.u) or 1)
    parts = [box.layer(case.f, part, case.query) for part in (case.u / factor - case.w, case.w)]
    return read(box, case), factor * (parts[0] + parts[1])


def _hermitian(box: Box, case: Case) -> Sides:
    f, g, v, w = case.query, case.f[0], case.u[0], case.w[0]
    return np.sum(w * box.block(f, g, v)), np.sum(box.block(g, f, w) * v)


def _positive(box: Box, case: Case) -> Sides:
    return np.minimum(np.sum(case.u * box.gram(case.f, case.u)), 0), np.zeros(())


def _additive(box: Box, case: Case) -> Sides:
    blocks = [box.block(case.query, g, v) for g, v in zip(case.f, case.u, strict=True)]
    return box.call(case), case.steps[0] * np.sum(blocks, 0)


def _every_size(box: Box, case: Case) -> Sides:
    """The layer on the first 1, 2, ... pairs. The oracle of descent trusts it at each size."""
    layers = [box.layer(case.f[:n], case.u[:n], case.query) for n in range(1, len(case.f) + 1)]
    blocks = [box.block(case.query, g, v) for g, v in zip(case.f, case.u, strict=True)]
    return np.stack(layers), np.cumsum(blocks, 0)


def _resume(box: Box, case: Case) -> Sides:
    """One step of descent, and then the box's other layers on the residuals that it leaves."""
    step, whole = case.steps[0], box.call(case)
    first = step * read(box, case)
    if len(case.steps) == 1:
        return whole, first
    rest = replace(case, u=case.u - step * box.gram(case.f, case.u), steps=case.steps[1:])
    return whole, first + box.call(rest)


def _order(box: Box, case: Case) -> Sides:
    order = np.roll(np.arange(len(case.f))[::-1], (len(case.f) - 1) // 2)
    return box.call(replace(case, f=case.f[order], u=case.u[order])), box.call(case)


def _limit(box: Box, case: Case) -> Sides:
    """With outputs K̂α the BLUP is νᵀα, and no solve is needed. `case.u` holds α."""
    left = case.u
    for step in case.steps:
        left = left - step * box.gram(case.f, left)
    found = box.call(replace(case, u=box.gram(case.f, case.u)))
    return found, box.layer(case.f, case.u - left, case.query)


def _cross_gain(box: Box, case: Case) -> float:
    """A bound on ‖ν‖, by Cauchy-Schwarz."""
    return math.sqrt(box.gain(case.f)) * math.sqrt(box.gain(case.query[None]))


def _rounding(box: Box, scale: float) -> float:
    """A sum or a transform over the grid rounds log₂(size) times, like a random walk."""
    return rounding(scale * math.sqrt(1 + math.log2(box.grid.size)), box.dtype)


def layer_bound(box: Box, case: Case) -> float:
    return _rounding(box, _cross_gain(box, case) * norm(case.u))


def _chord_bound(box: Box, case: Case) -> float:
    # The chord's own error, for a kernel that bends up to RESOLUTION times its size.
    return layer_bound(box, case) + RESOLUTION * STAIR**2 * _cross_gain(box, case) * norm(case.u)


def _step_bound(box: Box, case: Case) -> float:
    # A closed form in 1 - rλ rounds a small step as it does a step of 1/λ.
    return layer_bound(box, case) * max(float(case.steps[0]), 1 / (box.gain(case.f) or math.inf))


def _run_bound(box: Box, case: Case) -> float:
    own = min(box.gain(case.f), BOLDEST_RATE / case.steps.max())
    joint = box.gain(case.f) + box.gain(case.query[None])
    return descent_bound(own, case.steps, norm(case.u), box.dtype) * math.sqrt(joint / (own or 1))


def _energy(box: Box, case: Case) -> float:
    return box.gain(case.f) * norm(case.u) ** 2


CALL = Law("call", _call, lambda box, case: 0.0, size=lambda box, case: 1.0)
PRECISION = Law("precision", _precision, _chord_bound, exact=True)
REPEAT = Law("repeat", _repeat, lambda box, case: 2 * _run_bound(box, case), exact=True)
LINEAR = Law(
    "linear",
    _linear,
    lambda box, case: 3 * layer_bound(box, case if case.u.any() else replace(case, u=case.w)),
    exact=True,
)
HERMITIAN = Law("hermitian", _hermitian, lambda box, case: layer_bound(box, case) * norm(case.w))
POSITIVE = Law("positive", _positive, lambda box, case: _rounding(box, _energy(box, case)), _energy)
ADDITIVE = Law("additive", _additive, _step_bound)
EVERY_SIZE = Law(
    "every size", _every_size, lambda box, case: math.sqrt(len(case.f)) * layer_bound(box, case)
)
DESCENT = Law("descent", lambda box, case: (box.call(case), descend(box, case)), _run_bound)
RESUME = Law("resume", _resume, _run_bound)
ORDER = Law("order", _order, _run_bound)
LIMIT = Law("limit", _limit, lambda box, case: box.gain(case.f) * _run_bound(box, case))
EQUAL = Law("equal", lambda box, case: (read(box, case), declared_layer(box, case)), layer_bound)

LAWS = {law.name: law for law in globals().copy().values() if isinstance(law, Law)}
