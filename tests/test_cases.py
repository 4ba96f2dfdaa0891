"""The cases of the built-in suite: every run meets each space, and a report's case rebuilds."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import ictheory as ict
from faults.catching import CHECKS
from ictheory.harness.options import Options
from ictheory.report.exhibits import plain
from properties.cases import STRUCTURES, Case
from properties.drawing import fixed_unlike_cases
from properties.spaces import SPACES

REPORT = Path(__file__).parent / "released" / "stored" / "7fe8b8a" / "suite.json"


@pytest.mark.parametrize(
    "claim",
    [
        "thm-3.1",
        "prop-3.3",
        "assumption-3.5",
        "thm-3.6",
        "eq-5",
        "eq-7",
        "reference-solver",
        "spaces",
    ],
)
def test_a_check_of_the_claim_names_each_space(claim):
    names = [check.name for check in CHECKS.values() if check.claim == claim]
    assert all(any(name.endswith(f"({space})") for name in names) for space in SPACES)


def test_a_quick_run_meets_every_fixed_case():
    fixed = [check for check in CHECKS.values() if hasattr(check.cases, "elements")]
    assert fixed
    for check in fixed:
        met = []
        replace(check, body=lambda _, case, met=met: met.append(case)).run(Options())
        assert set(met) == set(check.cases.elements), check.name


def test_a_case_rebuilds_from_its_record():
    for case in fixed_unlike_cases(*STRUCTURES)["inputs on another kind of space"]:
        rebuilt = Case(**json.loads(json.dumps(plain(case))))
        assert (rebuilt.grid, rebuilt.input_grid) == (case.grid, case.input_grid)
        assert rebuilt.model()(*rebuilt.window).equal(case.model()(*case.window))


def test_a_case_of_an_earlier_release_is_on_a_torus():
    [claim] = (c for c in json.loads(REPORT.read_bytes())["claims"] if c["id"] == "descent")
    stored = [check["worst_case"] for check in claim["checks"]]
    cases = [Case(**case) for case in stored if isinstance(case, dict) and "family" in case]
    assert cases
    for case in cases:
        assert case.grid == ict.Torus(*case.shape, channels=case.channels)
        assert case.model()(*case.window).isfinite().all()
