"""A check: a function that names its claim, its role and its method, and records evidence."""

import inspect
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import Any, get_args
from unittest import mock

import hypothesis
import numpy as np
import pytest
from hypothesis import HealthCheck, Phase
from hypothesis.strategies import SearchStrategy

from ..proof import Unproved
from ..proof.labels import first_paragraph
from ..report.claims import Method, Outcome, Result, Role
from ._values import Incomparable
from ._written import callers, register
from .evidence import Evidence, Mismatch, Undecided
from .observing import Skipped, observe
from .options import EXAMPLES, Options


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
    body: Callable[..., object]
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
        def body(evidence: Evidence) -> None:
            try:
                self._run_body(evidence)
            except Unproved as reason:
                # An open link leaves the claim open. Only a counterexample makes it fail.
                evidence.failure.case = reason.case
                raise (Mismatch if reason.case else Undecided)(str(reason)) from None
            except pytest.skip.Exception as reason:
                raise Skipped(str(reason)) from None
            except pytest.fail.Exception as failure:
                raise RuntimeError("The check told pytest to fail it.") from failure

        return observe(body, self.result("passed"), options)

    def _run_body(self, evidence: Evidence) -> None:
        if self.cases is None:
            _require_no_answer(self.body(evidence))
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
            _require_no_answer(self.body(evidence, case))
            # A drawn case counts once, however many comparisons it makes.
            for tally, count in zip(tallies, before, strict=True):
                tally.count = min(tally.count, count + 1)
            hypothesis.target(evidence.peak, label="ratio to the bound")

        with _same_cases_anywhere(), _no_endless_climb():
            each()


def _require_no_answer(returned: object) -> None:
    if isinstance(returned, bool | np.bool_):
        raise Incomparable("A check's return value is not read. Hand it to evidence.holds.")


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


@contextmanager
def _no_endless_climb() -> Iterator[None]:
    """End Hypothesis's search for a larger ratio at its first climb that finds none.

    It would climb again while it makes any call, and calls that draw no valid case use up none of
    its cases, so that it can stall for minutes. The cases that are left are then drawn at random.
    """
    with ExitStack() as patches:
        with suppress(ImportError, AttributeError):
            from hypothesis.internal.conjecture.optimiser import Optimiser

            climb, stuck = Optimiser.run, False

            def until_stuck(optimiser: Optimiser) -> None:
                nonlocal stuck
                if not stuck:
                    climb(optimiser)
                    stuck = not optimiser.improvements

            patches.enter_context(mock.patch.object(Optimiser, "run", until_stuck))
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
        if {"hypothesis_explicit_examples", "pytestmark"} & set(vars(function)):
            raise ValueError(
                f"A decorator beneath @check on {function.__name__} would be lost. Put a mark "
                "above it, give examples in over=, and write one function for each @check."
            )
        if not isinstance(over or {}, Mapping) or not (
            callable(cases) or isinstance(cases, SearchStrategy | None)
        ):
            raise ValueError(
                f"{function.__name__}: over= takes a dictionary of labelled values, and cases= a "
                "Hypothesis strategy."
            )
        if not inspect.getdoc(function):
            raise ValueError(f"{function.__name__} needs a docstring that says what it shows.")
        name = first_paragraph(function)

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
        test = as_test({f"{claim} {label}": each for label, each in checks.items()})
        test.__name__, test.__module__ = function.__name__, function.__module__
        keys = tuple(f"{claim}: {each.name}" for each in checks.values())
        test.made = register(function.__name__, keys, called_at)  # type: ignore[attr-defined]
        return test

    return decorate


def as_test(checks: Mapping[str, Check]) -> Callable[..., None]:
    """A function that pytest runs once for each of these checks, by their labels."""

    def test(run_check: Callable[[Check], None], theorem_check: Check) -> None:
        run_check(theorem_check)

    test.checks = list(checks.values())  # type: ignore[attr-defined]
    ids = [label.strip().replace(" ", "-") for label in checks]
    each = pytest.mark.parametrize("theorem_check", checks.values(), ids=ids)
    return pytest.mark.theorem(each(test))
