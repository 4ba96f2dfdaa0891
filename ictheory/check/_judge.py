"""Comparing the two sides of a law, and shrinking a case that breaks it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from ..harness import tolerance
from ..harness.tolerance import distance, norm, rounding
from ..harness.user_code import Array, CodeError
from ._laws import CALL, Law
from ._model import BadCall, CodeCase, Model, OutOfBudget

MAX_NUDGES = 8
NUDGE = 32
"""In units of eps. It is enough to round every sum anew."""


@dataclass(frozen=True)
class Comparison:
    """If a call broke the interface, `code_error` says how, and there are no sides."""

    law: Law
    case: CodeCase
    actual: Array
    expected: Array
    bound: float = 0.0
    size: float = 0.0
    code_error: CodeError | None = None

    @classmethod
    def of_bad_call(cls, bad_call: BadCall) -> "Comparison":
        return cls(CALL, bad_call.case, np.zeros(()), np.zeros(()), code_error=bad_call.error)

    @property
    def error(self) -> float:
        return distance(self.actual, self.expected)

    @property
    def ratio(self) -> float:
        return tolerance.ratio(self.error, self.bound)

    @property
    def holds(self) -> bool:
        return not self.code_error and self.ratio < tolerance.LIMIT

    @property
    def informative(self) -> bool:
        return tolerance.is_informative(self.bound, self.size)


class Judge:
    """`excess_rounding` is the measured rounding over the bound, by law and input amplitude."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.excess_rounding: dict[tuple[str, float], float] = {}

    def compare(self, law: Law, case: CodeCase) -> Comparison:
        model = self.model
        try:
            bound, start = law.bound(model, case), model.spent
            with model.probe_step(case.f):
                actual, expected = law.sides(model, case)
            size = law.size(model, case) if law.size else norm(expected)
            bound += rounding(norm(expected), model.dtype)
            found = Comparison(law, case, actual, expected, bound, size)
            if found.holds or law.exact:
                return found
            return self._with_measured_rounding(found, cost=model.spent - start)
        except BadCall as bad_call:
            return Comparison.of_bad_call(bad_call)

    def _with_measured_rounding(self, found: Comparison, cost: int) -> Comparison:
        """Widen the bound to the rounding that the model shows in evaluating κ.

        A black box does not tell its condition number, so it is measured: the inputs move in their
        last bits. Rounding then changes by its own size, while a fault stays as it was. At most
        half the digits are excused, which is what the root of a rounded square distance loses, and
        more only as cancellation grows with the square of the amplitude.
        """
        model, case, rng = self.model, found.case, np.random.default_rng(0)
        key, eps = (found.law.name, case.scale_factor), rounding(1, model.dtype)
        most = max(case.scale_factor, 1 / case.scale_factor) ** 2 / eps**0.5

        def widened() -> Comparison:
            return replace(found, bound=found.bound * max(1, self.excess_rounding.get(key, 1)))

        if not found.ratio < tolerance.LIMIT * most:
            return found
        with model.allowance(model.budget), model.probe_step(case.f), suppress(OutOfBudget):
            for _ in range(min(MAX_NUDGES, 1 + model.left // (10 * cost))):
                if widened().holds:
                    break
                # One pattern for all fields, so that equal inputs stay equal.
                nudge = 1 + NUDGE * eps * (
                    rng.uniform(-1, 1) + rng.uniform(-1, 1, case.f.shape[1:])
                )
                nudged = replace(case, f=nudge * case.f, query=nudge * case.query)
                actual, expected = found.law.sides(model, nudged)
                moved = distance(actual - expected, found.actual - found.expected) / found.bound
                self.excess_rounding[key] = max(self.excess_rounding.get(key, 1), min(moved, most))
        return widened()

    def shrink(self, failure: Comparison) -> tuple[Comparison, dict[str, int]]:
        """The smallest failure that the allowance finds, and the largest sizes seen to pass."""
        passing = {"pairs": 0, "layers": 0}

        def fails(case: CodeCase) -> bool:
            nonlocal failure
            trial = self.compare(failure.law, case)
            if broken := not trial.holds and trial.law is failure.law:
                failure = trial
            return broken

        def cut(name: str, count: int, first: Callable[[int], CodeCase]) -> None:
            while count - passing[name] > 1:
                size = min(2 * passing[name] + 1, (passing[name] + count) // 2)
                if fails(first(size)):
                    count = size
                else:
                    passing[name] = size

        with suppress(OutOfBudget):
            cut("pairs", len(failure.case.f), lambda n: _pairs(failure.case, slice(n)))
            cut(
                "layers",
                len(failure.case.steps),
                lambda m: replace(failure.case, steps=failure.case.steps[:m]),
            )
            while len(failure.case.f) > 1 and fails(_pairs(failure.case, slice(1, None))):
                passing["pairs"] = 0
        return failure, passing


def _pairs(case: CodeCase, kept: slice) -> CodeCase:
    return replace(case, f=case.f[kept], u=case.u[kept], w=case.w[kept])
