"""The laws of a user's `blup`, and the cases on which they are tried."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice

import numpy as np
import pytest

from .. import ky, reference
from ..harness.tolerance import distance, norm, rounding
from ..harness.user_code import Array
from ..kernels import OperatorKernel, SeparableKernel
from . import _laws as laws
from ._cases import Trials
from ._inputs import CLEAR_CONTRAST, HALF_DECADES, PAIRS, Inputs
from ._laws import Law, Sides, one_layer
from ._lookalikes import space_law
from ._model import BadCall, CodeCase, Model, Solver, roots_of

LIBRARY_SLACK = 1e-7
"""Libraries add a little jitter, and keep widths in float32. Neither is a fault."""


def sensitivity(model: Model, f: Array, query: Array) -> float:
    """The rounding in the answer, over ‖u‖. It is measured, since K̂'s condition is not known.

    As the inputs grow in small steps, the fourth difference of the answers is rounding alone.
    """
    u = np.random.default_rng(0).standard_normal((len(f), *model.grid.shape))
    eps = rounding(1, model.dtype)

    @cache
    def answer(growth: float) -> Array:
        return model.layer((1 + growth) * f, u, (1 + growth) * query)

    step = eps ** (1 / 3)
    # Far inside its width, a kernel rounds to the same values, which would hide all its rounding.
    while step < 1 / 100 and answer(0).any() and np.array_equal(answer(0), answer(4 * step)):
        step *= 30
    answers = [answer(k * step) for k in range(5)]
    return max(eps, norm(np.diff(answers, 4, axis=0)) / (8 * norm(u)))


class SolverInputs(Inputs):
    """The amplitude is one at which the answer depends on the query and K̂ is well conditioned."""

    NEVER_VARIES = (
        "At no input amplitude does the answer depend on the query, so faults could hide. Look at "
        "the kernel's width and at the ridge."
    )

    def __init__(self, model: Model, seed: int) -> None:
        super().__init__(model, seed)
        self.most_pairs = self._most_pairs()

    @property
    def _rank(self) -> int:
        """Past this many pairs a linear k_x is singular. Points of little weight add none."""
        return int(np.sum(roots_of(self.model.input_grid) > rounding(1, self.model.dtype) ** 0.25))

    def _most_pairs(self) -> int:
        """Up to this many pairs, and the query, K̂ is well conditioned."""
        limit = rounding(1, self.model.dtype) ** 0.75
        for count in range(2, PAIRS + 1):
            try:
                found = sensitivity(self.model, self.f[:count], self.f[-1])
            except BadCall:
                if count < self._rank:
                    raise
                found = np.inf
            if count == 2:  # Some kernels lose digits at any size.
                limit = max(limit, 30 * found)
            if found > limit or found == np.inf:
                return max(1, count - 2)
        return PAIRS

    def window(self, pairs: int) -> CodeCase:
        u, w = self.white(pairs), self.white(pairs)
        return CodeCase(self.f[1 : pairs + 1], u, self.f[0], w=w)

    def windows(self) -> Iterator[CodeCase]:
        """Growing contexts."""
        for pairs in sorted({min(n, self.most_pairs) for n in (1, 2, 3, 5, 9, 16, PAIRS)}):
            yield self.window(pairs)

    def _search(self) -> tuple[float, float]:
        model, pairs = self.model, 3 if self._rank > 2 else 2
        noise = self.white(pairs)
        # A ridge on a smooth k_y leaves little of noise, and one number can cancel by chance.
        constants = np.multiply.outer([1.0, -1.0, 0.5][:pairs], model.roots)

        def contrast(f: Array) -> float:
            """How much the answer differs between two queries."""
            found = 0.0
            for u, queries in ((noise, f[3:5]), (constants, f[5:7])):
                if found < CLEAR_CONTRAST:
                    answers = (model.layer(f[:pairs], u, query) for query in queries)
                    found = max(found, distance(*answers) / norm(u))
            return found

        best, best_score = (0.0, 1.0), 0.0
        for scale in 10**HALF_DECADES:
            f = scale * self.f
            with suppress(BadCall):  # Far from the kernel's width, K̂ is singular.
                score = min((found := contrast(f)) / CLEAR_CONTRAST, 1)
                if score > best_score:
                    error = sensitivity(model, f[:pairs], f[3]) / rounding(30, model.dtype)
                    score /= max(error, 1) ** 0.25
                if score > best_score:
                    best, best_score = (found, scale), score
            if best_score == 1:
                break
        return best

    def _farthest(self, factor: float) -> float:
        return 1.0


def right_answer(model: Model, case: CodeCase, ridge: float, *, with_ky: bool = True) -> Array:
    """The BLUP of the declared kernel. Without k_y, the ridge is added to k_x's Gram matrix."""
    kernel: OperatorKernel | None = model.declared
    assert kernel is not None
    if not with_ky and isinstance(kernel, SeparableKernel):
        kernel = SeparableKernel(kernel.grid, kernel.kx, ky.Identity(), kernel.input_grid)
    answer = reference.blup(kernel, case.f, case.u / model.roots, case.query[None], ridge=ridge)
    return np.asarray(answer[0] * model.roots)


def _interpolation(model: Model, case: CodeCase) -> Sides:
    """A singular kernel cannot fit all outputs, so these are ones that it has fitted."""
    fitted = model.gram(case.f, case.u)
    return model.gram(case.f, fitted), fitted


def _shrinkage(model: Model, case: CodeCase) -> Sides:
    """The fit K̂(K̂ + ridge)⁻¹ is symmetric, with eigenvalues between 0 and 1."""
    u, w = case.u, case.u + case.w
    fitted = model.gram(case.f, u)
    actual = [np.vdot(w, fitted), min(np.vdot(u - fitted, fitted), 0)]
    return np.array(actual) / norm(w), np.array([np.vdot(model.gram(case.f, w), u), 0]) / norm(w)


def _consistency(model: Model, case: CodeCase) -> Sides:
    f = np.concatenate([case.f, case.query[None]])
    u = np.concatenate([case.u, one_layer(model, case)[None]])
    queries = [case.query, case.f[0], 0.6 * case.query + 0.3 * case.f[-1]]
    after = np.stack([model.layer(f, u, query) for query in queries])
    return after, np.stack([model.layer(case.f, case.u, query) for query in queries])


def _value(model: Model, case: CodeCase) -> Sides:
    assert isinstance(model, Solver)
    answer = one_layer(model, case)
    right = [right_answer(model, case, model.ridge, with_ky=with_ky) for with_ky in (True, False)]
    return answer, min(right, key=lambda one: distance(answer, one))


def _bound(model: Model, case: CodeCase) -> float:
    outputs = norm(case.u) or norm(case.w)
    return (sensitivity(model, case.f, case.query) + LIBRARY_SLACK) * outputs


# A measured bound would excuse noise as rounding, so the first law has a fixed one.
CALL = Law("blup call", laws.CALL.sides, lambda m, c: rounding(norm(c.u), m.dtype), exact=True)
REPEAT = replace(CALL, name="blup repeat", sides=laws.REPEAT.sides)
LINEAR = Law("blup linear", laws.LINEAR.sides, _bound)
ORDER = Law("blup order", laws.ORDER.sides, _bound)
INTERPOLATION = Law("blup interpolation", _interpolation, _bound)
SHRINKAGE = Law("blup shrinkage", _shrinkage, _bound, numbers=True)
CONSISTENCY = Law("blup consistency", _consistency, _bound)
VALUE = Law("blup value", _value, _bound)
SPACE = space_law("blup space", _bound)

LAWS = (CALL, REPEAT, LINEAR, ORDER, INTERPOLATION, SHRINKAGE, CONSISTENCY, VALUE, SPACE)


def calls(inputs: SolverInputs) -> Trials:
    for law in (CALL, REPEAT):
        for case in map(inputs.window, (1, 2)):
            yield law, case
            yield law, replace(case, query=case.f[0])


def linear(inputs: SolverInputs) -> Trials:
    for case in inputs.windows():
        yield LINEAR, case
    case = inputs.window(min(3, inputs.most_pairs))
    for amplitude in (0, 10.0**inputs.decades, 10.0**-inputs.decades):
        yield LINEAR, replace(case, u=amplitude * case.u)


def on_windows(law: Law, inputs: SolverInputs) -> Trials:
    return ((law, case) for case in inputs.windows())


def spaces(inputs: SolverInputs) -> Trials:
    return ((SPACE, case) for case in islice(inputs.windows(), 3))


def values(inputs: SolverInputs) -> Trials:
    try:
        right_answer(inputs.model, inputs.window(inputs.most_pairs), 0.0)
    except ValueError as error:
        pytest.skip(f"Not checked, since KERNEL has no BLUP. {error}")
    for case in inputs.windows():
        yield VALUE, case
        yield VALUE, replace(case, query=case.f[0])
