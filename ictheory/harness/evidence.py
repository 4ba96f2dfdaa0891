"""What one check observed. A check makes its comparisons through this, and nowhere else."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NoReturn

from . import tolerance
from .exhibits import Exhibit, plain
from .options import Options
from .tolerance import Values

if TYPE_CHECKING:
    from .theorems import Proved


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


class Evidence:
    """Each comparison raises `Mismatch` when it fails. `case` says what was compared."""

    def __init__(self, options: Options | None = None) -> None:
        self.options = options or Options()
        self.accepted, self.rejected, self.failure = Tally(), Tally(), Tally()
        self.exhibits: list[Exhibit] = []
        self.theorems: list[Proved] = []
        self.counterexamples: list[dict[str, Any]] = []
        self.case: Any = None
        self.peak = 0.0

    @property
    def device(self) -> str:
        return self.options.device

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
        self.accept(tolerance.distance(actual, expected), bound, size=size, case=case)

    def differ(self, actual: Values, expected: Values, bound: float, *, case: Any = None) -> None:
        """The sides differ by 1000 times what `agree` would allow."""
        self.reject(tolerance.distance(actual, expected), bound, case=case)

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
        excess = float(value) - float(limit)
        excess = max(excess, 0.0) if math.isfinite(excess) else math.nan
        self.accept(excess, bound, size=abs(limit) if size is None else size, case=case)

    def accept(self, error: float, bound: float, *, size: float, case: Any = None) -> None:
        """The error is within the bound. It is evidence only if the bound is far below `size`."""
        ratio = tolerance.ratio(float(error), float(bound))
        if not ratio < tolerance.LIMIT:
            self._fail(
                f"The error {error:.3g} is {ratio:.3g} times its bound {bound:.3g}; "
                f"a pass needs less than {tolerance.LIMIT:g}.",
                ratio,
                case,
            )
        self.peak = max(self.peak, ratio)
        if tolerance.is_informative(bound, size):
            self._count(self.accepted, ratio, case, closer=ratio > (self.accepted.ratio or 0))

    def reject(self, error: float, bound: float, *, case: Any = None) -> None:
        """The error is far outside the bound."""
        ratio = tolerance.ratio(float(error), float(bound))
        if not ratio >= tolerance.REJECTION:
            self._fail(
                f"The difference {error:.3g} is {ratio:.3g} times its bound {bound:.3g}; "
                f"a rejection needs {tolerance.REJECTION:g}.",
                ratio,
                case,
            )
        self._count(self.rejected, ratio, case, closer=ratio < (self.rejected.ratio or math.inf))

    def holds(self, statement: bool, *, case: Any = None) -> None:
        """A statement that was decided with no rounding is true."""
        if not statement:
            self._fail("The statement is false.", None, case)
        self._count(self.accepted, None, case, closer=False)

    def fails(self, statement: bool, *, case: Any = None) -> None:
        """A statement that was decided with no rounding is false."""
        if statement:
            self._fail("The statement was expected to fail, and holds.", None, case)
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
