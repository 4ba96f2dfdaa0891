"""A check: a function that names its claim, its role and its method, and records evidence."""

import inspect
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Literal, get_args
from unittest import mock

import hypothesis
import pytest
from hypothesis import HealthCheck, Phase
from hypothesis.strategies import SearchStrategy

from ..proof import Unproved
from ._values import Incomparable
from ._written import callers, register
from .evidence import Evidence, Mismatch, Undecided
from .exhibits import Exhibit, plain
from .options import EXAMPLES, Options, full_precision

Role = Literal["support", "counterexample", "control"]
Method = Literal["symbolic", "exact", "numerical", "statistical"]
Outcome = Literal["passed", "failed", "error", "inconclusive", "skipped", "not-run"]


@dataclass
class Result:
    """One check's entry in a report. "failed" is a wrong value, and "error" an exception."""

    name: str
    role: Role
    method: Method
    outcome: Outcome
    examples: int = 0
    worst_ratio: float | None = None
    worst_case: Any = None
    message: str = ""
    false_alarm_rate: float | None = None
    exhibits: list[Exhibit] = field(default_factory=list)
    theorems: list[dict[str, Any]] = field(default_factory=list)
    counterexamples: list[dict[str, Any]] = field(default_factory=list)

    def record(self) -> dict[str, Any]:
        """Only a check that has theorems has that key, and only such a check is a proof."""
        absent = [key for key in ("theorems", "counterexamples") if not getattr(self, key)]
        return {key: value for key, value in plain(self).items() if key not in absent}


@dataclass(frozen=True)
class Check:
    """`body(evidence)`, or `body(evidence, case)` for each case that Hypothesis draws from `cases`.

    `effort` scales the profile's number of cases. `without_hypothesis` marks a check that shows
    what becomes of a conditional claim when its hypothesis is dropped.
    """

    claim: str
    role: Role
    method: Method
    name: str
    body: Callable[..., None]
    cases: SearchStrategy[Any] | None = None
    effort: float = 1.0
    false_alarm_rate: float | None = None
    without_hypothesis: bool = False

    def __post_init__(self) -> None:
        if self.role not in get_args(Role) or self.method not in get_args(Method):
            raise ValueError(
                f"{self.name}: use a role of {get_args(Role)} and a method of {get_args(Method)}."
            )
        if (self.method == "statistical") != (self.false_alarm_rate is not None):
            raise ValueError(
                f"{self.name}: a statistical check, and no other, states false_alarm_rate."
            )

    def result(self, outcome: Outcome, message: str = "") -> Result:
        """A result with no evidence."""
        return Result(
            self.name,
            self.role,
            self.method,
            outcome,
            message=message,
            false_alarm_rate=self.false_alarm_rate,
        )

    def run(self, options: Options) -> Result:
        evidence = Evidence(options)
        tally = evidence.accepted if self.role == "support" else evidence.rejected
        result = self.result("passed")
        try:
            with full_precision():
                self._run_body(evidence)
            if not tally.count:
                raise Undecided("No comparison could have told true from false.")
            if self.role == "support":
                result.theorems = [proved.record() for proved in evidence.theorems]
            result.counterexamples = evidence.counterexamples
        except Unproved as reason:
            # An open link leaves the claim open. Only a counterexample makes it fail.
            result = self.result("failed" if reason.case else "inconclusive", str(reason))
            evidence.failure.case = reason.case
        except Undecided as reason:
            result = self.result("inconclusive", str(reason))
        except pytest.skip.Exception as reason:
            result = self.result("skipped", str(reason))
        except Mismatch as mismatch:
            result = self.result("failed", str(mismatch))
        except Incomparable as refusal:
            result = self.result("error", str(refusal))
            evidence.failure.case = plain(evidence.case)
        except (Exception, pytest.fail.Exception, SystemExit):
            result = self.result("error", traceback.format_exc())
            evidence.failure.case = plain(evidence.case)
        if evidence.failure.count and result.outcome not in ("failed", "error"):
            result = self.result("failed", "A comparison failed, and the check went on.")
        if evidence.refusal and result.outcome not in ("failed", "error"):
            result = self.result("error", evidence.refusal)
        shown = evidence.failure if result.outcome in ("failed", "error") else tally
        result.examples, result.worst_case, result.exhibits = (
            tally.count,
            shown.case,
            evidence.exhibits,
        )
        if isinstance(ratio := plain(shown.ratio), float):
            result.worst_ratio = ratio
        return result

    def _run_body(self, evidence: Evidence) -> None:
        if self.cases is None:
            self.body(evidence)
            return
        options = evidence.options

        @hypothesis.seed(options.seed)
        @hypothesis.settings(
            max_examples=max(2, round(self.effort * EXAMPLES[options.profile])),
            phases=[Phase.generate, Phase.target, *[Phase.shrink] * options.shrink],
            database=None,
            deadline=None,
            derandomize=False,
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
        )
        @hypothesis.given(self.cases)
        def each(case: Any) -> None:
            tallies = (evidence.accepted, evidence.rejected)
            before = [tally.count for tally in tallies]
            evidence.case, evidence.peak = case, 0.0
            self.body(evidence, case)
            # A drawn case counts once, however many comparisons it makes.
            for tally, count in zip(tallies, before, strict=True):
                tally.count = min(tally.count, count + 1)
            hypothesis.target(evidence.peak, label="ratio to the bound")

        with _same_cases_anywhere():
            each()


@contextmanager
def _same_cases_anywhere() -> Iterator[None]:
    """Keep Hypothesis from drawing the numbers that it finds in the source of imported modules.

    It reads those of a checkout and not those of an installed package, so one seed would give
    different cases. It has no setting for this. If it renames what is patched here, the cases
    may differ, and the checks are as sound as before.
    """
    with ExitStack() as patches:
        with suppress(ImportError, AttributeError):
            from hypothesis.internal.conjecture import providers
            from hypothesis.internal.constants_ast import Constants

            patches.enter_context(
                mock.patch.multiple(providers, _get_local_constants=Constants, CONSTANTS_CACHE={})
            )
        yield


def check(
    claim: str,
    role: Role,
    method: Method,
    *,
    over: Mapping[str, Any] | None = None,
    cases: SearchStrategy[Any] | Callable[[Any], SearchStrategy[Any]] | None = None,
    **settings: Any,
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Make a function a theorem test. The first paragraph of its docstring is its name.

    It is called with `evidence`, and then with a drawn case if there are `cases`. With `over`,
    there is one check for each labelled value: that value is passed to `cases`, which is then a
    function, or else to the check itself. Other settings are those of `Check`.
    """
    called_at, _ = callers()

    def decorate(function: Callable[..., None]) -> Callable[..., None]:
        lazy = inspect.isgeneratorfunction, inspect.iscoroutinefunction, inspect.isasyncgenfunction
        if any(is_lazy(function) for is_lazy in lazy):
            raise ValueError(
                f"The body of {function.__name__} would never run. Write it with no async or yield."
            )
        if not (doc := inspect.getdoc(function)):
            raise ValueError(f"{function.__name__} needs a docstring that says what it shows.")
        name = " ".join(doc.split("\n\n")[0].split())

        def variant(label: str, value: Any) -> Check:
            body, strategy = function, cases(value) if callable(cases) else cases
            if over is not None and not callable(cases):
                body = lambda evidence, *case: function(evidence, value, *case)  # noqa: E731
            return Check(
                claim,
                role,
                method,
                f"{name} ({label})" if label else name,
                body,
                strategy,
                **settings,
            )

        checks = {
            label: variant(label, value)
            for label, value in ({"": None} if over is None else over).items()
        }
        if not checks:
            raise ValueError(f"{function.__name__} is run over nothing.")

        def test(run_check: Callable[[Check], None], theorem_check: Check) -> None:
            run_check(theorem_check)

        test.__name__, test.__module__ = function.__name__, function.__module__
        test.checks = list(checks.values())  # type: ignore[attr-defined]
        keys = tuple(f"{claim}: {each.name}" for each in checks.values())
        test.made = register(function.__name__, keys, called_at)  # type: ignore[attr-defined]
        ids = [f"{claim} {label}".strip().replace(" ", "-") for label in checks]
        return pytest.mark.theorem(
            pytest.mark.parametrize("theorem_check", checks.values(), ids=ids)(test)
        )

    return decorate
