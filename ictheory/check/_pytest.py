"""The checks as tests in a user's own suite."""

from functools import partial
from pathlib import Path

import pytest

from ..harness.checks import Check
from ._checker import Checker
from ._folder import save_cases
from ._run import BUDGET, checkers
from ._target import load


def parametrize_with_checks(
    source: object,
    *,
    budget: int = BUDGET,
    seed: int = 0,
    report_dir: str | Path = "reports/check",
) -> pytest.MarkDecorator:
    """One test for each check of `ictheory check`, on a module or the path of a file.

        @parametrize_with_checks(my_model)
        def test_theory(check):
            check()

    A failing case is saved in `report_dir`.
    """
    tests = [
        pytest.param(partial(_require, checker, check), id=check.claim)
        for checker in checkers(load(source), budget, seed, Path(report_dir))
        for check in checker.checks
    ]
    return pytest.mark.parametrize("check", tests)


def _require(checker: Checker, check: Check) -> None:
    result = checker.result(check)
    save_cases(checker)
    if result.outcome == "skipped":
        pytest.skip(result.message)
    if result.outcome != "passed":
        pytest.fail(f"{check.claim} {result.outcome}: {check.name}\n{result.message}", False)
