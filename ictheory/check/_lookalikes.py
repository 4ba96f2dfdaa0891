"""Code that was written for another space of the same shape: other walls, or other weights.

Such a kernel can be Hermitian and positive. It shows itself by having the symmetry of that other
space, and lacking the symmetry of its own.
"""

from collections.abc import Callable, Iterator
from typing import get_args

import numpy as np
import torch

from ..box import Boundary, Box
from ..harness.tolerance import LIMIT, distance, norm, rounding
from ..harness.user_code import Array
from ..points import Points
from ..space import Space
from ..theory.symmetry import CONDITION, classes, random_change
from ..torus import Torus
from ._laws import Law, Sides, changed_layer, layer_bound, one_layer
from ._model import CodeCase, Model, unit

MARGIN = 10
"""A symmetry clearly fails at this many times the largest error that would pass."""

MISWEIGHED = {
    0: "the weights are ignored: κ(f, f) is self-adjoint in the plain sum over points.",
    -1: "the weights multiply the answer, where they should multiply what is summed.",
    1 / 2: "the roots of the weights stand in place of the weights.",
    2: "the weights are applied twice.",
}
"""By the power of the weights under which the code is Hermitian."""

ADJOINT = " With weights W, a symmetric C acts as C W v, and the adjoint of A is W⁻¹AᵀW."


def lookalikes(space: Space) -> list[Space]:
    """The spaces that code may mistake for this one. A bare shape is a torus, which has none."""
    points, channels = space.points, space.channels
    alike: list[Space] = []
    if isinstance(space, Box):
        boxes = [Box(*points, boundary=walls, channels=channels) for walls in get_args(Boundary)]
        alike = [Torus(*points, channels=channels), *boxes]
    elif isinstance(space, Points):
        alike = [Points(points[0], channels=channels)]
    return [other for other in alike if other != space]


def can_be_mistaken(model: Model) -> bool:
    """Among the outputs, only walls can: wrong weights there make κ not Hermitian."""
    return isinstance(model.grid, Box) or bool(lookalikes(model.input_grid))


def space_law(name: str, of_one_layer: Callable[[Model, CodeCase], float]) -> Law:
    """The law that no lookalike fits where the declared space does not."""

    def bound(model: Model, case: CodeCase) -> float:
        return CONDITION * of_one_layer(model, case)

    def sides(model: Model, case: CodeCase) -> Sides:
        gap, _ = next(mistakes(model, case, bound(model, case)), (0.0, ""))
        return np.array(gap), np.zeros(())

    return Law(name, sides, bound, lambda m, c: norm(one_layer(m, c)), exact=True, numbers=True)


SPACE = space_law("space", layer_bound)


def mistakes(model: Model, case: CodeCase, bound: float) -> Iterator[tuple[float, str]]:
    """How far the layer is from its own space's symmetry, and why, where a lookalike's holds."""
    answer, own = one_layer(model, case), model.grid
    if isinstance(own, Box):
        gaps = {s: _commutator(model, case, answer, s) for s in (own, *lookalikes(own))}
        if (found := _only_fit(gaps, bound)) not in (None, own):
            fault = (
                "wraps round the walls" if isinstance(found, Torus) else "has the other boundary"
            )
            yield gaps[own], f"k_y {fault}: {_remedy('it commutes with Δ on', found, own)}"
    if others := lookalikes(own := model.input_grid):
        changes = {s: random_change(classes(s)[-1], s, 0) for s in (own, *others)}
        gaps = {s: distance(changed_layer(model, case, S), answer) for s, S in changes.items()}
        # Differences that stop at the walls are Neumann's, and a fair gradient on either box.
        if (found := _only_fit(gaps, bound)) not in (None, own) and not isinstance(found, Box):
            fault = "wraps round the walls" if isinstance(found, Torus) else "ignores the weights"
            yield gaps[own], f"k_x {fault}: {_remedy('it has the symmetry of', found, own)}"


def _remedy(sign: str, found: Space | None, own: Space) -> str:
    return f"{sign} {found}, but the file declares {own}. If that is meant, declare the former."


def _only_fit(gaps: dict[Space, float], bound: float) -> Space | None:
    """The one space whose symmetry holds, if that of every other clearly does not."""
    best = min(gaps, key=gaps.__getitem__)
    others = min(gap for space, gap in gaps.items() if space != best)
    return best if gaps[best] < LIMIT * bound < others / MARGIN else None


def _commutator(model: Model, case: CodeCase, answer: Array, space: Space) -> float:
    """With cos Δ, which is bounded, and tells all of Δ's eigenvalues apart on any grid."""
    symbol = space.minus_laplacian().cos()
    u, after = (space.multiply(symbol, torch.from_numpy(x)).numpy() for x in (case.u, answer))
    return distance(model.layer(case.f, u, case.query), after)


def misweighed(model: Model, f: Array) -> Iterator[str]:
    """The fault, if κ(f, f) is self-adjoint under another power of the weights than 1."""

    def self_adjoint(power: float) -> bool:
        scale = model.roots ** (power - 1)
        v, noise = np.random.default_rng(0).standard_normal((2, *model.grid.shape))
        image = scale * model.block(f, f, v / scale)
        w = noise + unit(image)
        back = scale * model.block(f, f, w / scale)
        size = norm(w) * norm(image) + norm(back) * norm(v)
        return bool(
            abs(np.vdot(w, image) - np.vdot(back, v)) <= LIMIT * rounding(size, model.dtype)
        )

    if np.ptp(model.roots) and not self_adjoint(1):
        yield from (fault + ADJOINT for power, fault in MISWEIGHED.items() if self_adjoint(power))
