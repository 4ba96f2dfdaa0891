"""What one check observed. A check makes its comparisons through this, and nowhere else."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Concatenate, NoReturn, ParamSpec

import numpy as np

from ..report.exhibits import Exhibit, plain
from . import tolerance
from ._values import Incomparable, as_array, as_floats, difference, real, truth
from .options import Options
from .tolerance import Values

if TYPE_CHECKING:
    from .theorems import Proved

Arguments = ParamSpec("Arguments")

FEWEST_DRAWS = 100
"""Fewer draws give too rough a standard error."""


class Mismatch(AssertionError):
    """A comparison gave the wrong result, as opposed to the check crashing."""


class Undecided(Exception):
    """The check could not tell true from false."""


@dataclass
class Tally:
    """The comparisons of one kind that count as evidence, and the closest call among them."""

    count: int = 0
    ratio: float | None = None
    case: Any = None


def _comparison(
    method: Callable[Concatenate["Evidence", Arguments], None],
) -> Callable[Concatenate["Evidence", Arguments], None]:
    """Keep the reason why a comparison could not be made, in case the check swallows it."""

    @functools.wraps(method)
    def compare(self: "Evidence", /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> None:
        try:
            method(self, *args, **kwargs)
        except Exception as error:
            if not isinstance(error, Mismatch):
                self.refusal = str(error) or repr(error)
            raise

    return compare


class Evidence:
    """Each comparison raises `Mismatch` when it fails. `case` says what was compared."""

    def __init__(self, options: Options | None = None) -> None:
        self.options = options or Options()
        self.accepted, self.rejected, self.failure = Tally(), Tally(), Tally()
        self.exhibits: list[Exhibit] = []
        self.theorems: list[Proved] = []
        self.counterexamples: list[dict[str, Any]] = []
        self.reading: dict[str, Any] = {}
        self.case: Any = None
        self.peak = 0.0
        self.refusal = ""
        self.is_exact = True

    @property
    def device(self) -> str:
        return self.options.device

    @_comparison
    def agree(
        self,
        actual: Values,
        expected: Values,
        bound: float,
        *,
        size: float | None = None,
        case: Any = None,
    ) -> None:
        """Both sides are equal. Give `size` if the answer's scale is not ‖expected‖."""
        size = tolerance.norm(expected) if size is None else size
        errors = difference(actual, expected)
        # With no entries nothing was compared, whatever the size.
        self.accept(tolerance.norm(errors), bound, size=size if errors.size else 0, case=case)

    @_comparison
    def mean_agrees(
        self,
        draws: Values,
        expected: Values,
        *,
        standard_errors: float = 5.0,
        size: float | None = None,
        case: Any = None,
    ) -> None:
        """The mean of independent draws, along the first axis, is `expected` in every entry.

        Each entry's scale is `size`, or else its mean, or the mean size of a draw if that is zero.
        """
        sample, mean = as_floats(draws), as_floats(expected)
        limit = real(standard_errors, "standard_errors")
        if not sample.ndim or len(sample) < FEWEST_DRAWS or not sample.size:
            raise Incomparable(
                f"The draws have shape {sample.shape}. Give the draws and not their mean: "
                f"at least {FEWEST_DRAWS}, along the first axis."
            )
        difference(sample[0], mean)  # It refuses a mean of the wrong shape.
        answer = np.broadcast_to(np.abs(mean), sample.shape[1:])
        with np.errstate(all="ignore"):
            errors = sample - mean
            # Scaled, so that the squares neither overflow nor vanish.
            scale = np.abs(errors).max(0).clip(np.finfo(float).tiny)
            spread = (errors / scale).std(0, ddof=1) * scale
            # An entry that does not vary is still rounded.
            unit = spread / math.sqrt(len(errors)) + tolerance.rounding(1) * answer
            gap = np.abs(errors.mean(0))
            score = float(np.where(gap == 0, 0, gap / unit).max())
        ratio = tolerance.ratio(score, tolerance.chance(limit))
        if not ratio < tolerance.LIMIT:
            message = f"The mean is {score:.3g} standard errors off; a pass needs under {limit:g}."
            self._fail(message, ratio, case)
        self.is_exact = False
        # Not the spread: a few large draws would inflate it as they do the standard error.
        typical = np.abs(errors).mean(0)
        scales = np.where(answer > 0, answer, typical) if size is None else real(size, "size")
        # A large entry must not vouch for one that the draws say nothing about.
        if np.any(unit) and np.all(tolerance.SAMPLE_RESOLUTION * limit * unit <= scales):
            self._count(self.accepted, ratio, case, closer=ratio > (self.accepted.ratio or 0))

    @_comparison
    def differ(self, actual: Values, expected: Values, bound: float, *, case: Any = None) -> None:
        """The sides differ by 1000 times what `agree` would allow."""
        if real(bound, "bound") == 0 and any(
            as_array(x).dtype.kind in "fc" for x in (actual, expected)
        ):
            bound = tolerance.rounding(tolerance.norm(expected))  # 0.1 + 0.2 is not 0.3.
        self.reject(tolerance.distance(actual, expected), bound, case=case)

    @_comparison
    def at_most(
        self,
        value: float,
        limit: float,
        bound: float,
        *,
        size: float | None = None,
        case: Any = None,
    ) -> None:
        """value ≤ limit, up to the bound."""
        _, scale = real(value, "value"), abs(real(limit, "limit"))
        excess = real(difference(as_array(value).ravel(), as_array(limit).ravel()), "value")
        excess = max(excess, 0.0) if math.isfinite(excess) else math.nan
        self.accept(excess, bound, size=scale if size is None else size, case=case)

    @_comparison
    def accept(self, error: float, bound: float, *, size: float, case: Any = None) -> None:
        """The error is within the bound. It is evidence only if the bound is far below `size`."""
        error, bound, size = real(error, "error"), real(bound, "bound"), real(size, "size")
        ratio = tolerance.ratio(error, bound)
        if not ratio < tolerance.LIMIT:
            self._fail(
                f"The error {error:.3g} is {ratio:.3g} times its bound {bound:.3g}; "
                f"a pass needs less than {tolerance.LIMIT:g}.",
                ratio,
                case,
            )
        self.is_exact &= bound == 0
        self.peak = max(self.peak, ratio)
        if tolerance.is_informative(bound, size):
            self._count(self.accepted, ratio, case, closer=ratio > (self.accepted.ratio or 0))

    @_comparison
    def reject(self, error: float, bound: float, *, case: Any = None) -> None:
        """The error is far outside the bound."""
        error, bound = real(error, "error"), real(bound, "bound")
        ratio = tolerance.ratio(error, bound)
        if not ratio >= tolerance.REJECTION:
            self._fail(
                f"The difference {error:.3g} is {ratio:.3g} times its bound {bound:.3g}; "
                f"a rejection needs {tolerance.REJECTION:g}.",
                ratio,
                case,
            )
        self.is_exact &= bound == 0
        self._count(self.rejected, ratio, case, closer=ratio < (self.rejected.ratio or math.inf))

    @_comparison
    def holds(self, statement: bool, *, case: Any = None) -> None:
        """A statement that was decided with no rounding is true."""
        if not truth(statement):
            self._fail("The statement is false.", None, case)
        self._count(self.accepted, None, case, closer=False)

    @_comparison
    def fails(self, statement: bool, *, case: Any = None) -> None:
        """A statement that was decided with no rounding is false."""
        if truth(statement):
            self._fail("The statement was expected to fail, and did not.", None, case)
        self._count(self.rejected, None, case, closer=False)

    def undecided(self, reason: str) -> NoReturn:
        raise Undecided(reason)

    def show(self, *exhibits: Exhibit) -> None:
        self.exhibits += exhibits

    def _count(self, tally: Tally, ratio: float | None, case: Any, *, closer: bool) -> None:
        if closer or not tally.count:
            tally.ratio, tally.case = ratio, plain(self.case if case is None else case)
        tally.count += 1

    def _fail(self, message: str, ratio: float | None, case: Any) -> NoReturn:
        self._count(self.failure, ratio, case, closer=True)
        raise Mismatch(message)
