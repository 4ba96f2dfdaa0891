"""The committed report, and the README. `make test` holds the verdicts to it with --expect."""

import json
from pathlib import Path

import jsonschema
import pytest

from ictheory.report._proofs import reach

from .report.test_report import SCHEMA

ROOT = Path(__file__).parent.parent
RELEASE = ROOT / "reports" / "release"


def read(path):
    return json.loads(path.read_text("utf-8"))


def test_the_release_is_a_whole_thorough_run():
    released = read(RELEASE / "report.json")
    assert (released["profile"], released["counts"].get("not-run")) == ("thorough", None)


@pytest.mark.parametrize("part", ["", "experiments", "faults", "mutants", "benchmarks"])
def test_released_reports_meet_the_schema(part):
    jsonschema.validate(read(RELEASE / part / "report.json"), SCHEMA)


def theorems(claim):
    return [theorem for check in claim["checks"] for theorem in check.get("theorems", [])]


@pytest.fixture(scope="module")
def claims():
    return read(RELEASE / "report.json")["claims"]


def test_the_main_results_have_theorems_from_few_cited_facts(claims):
    main = {claim["id"]: claim for claim in claims if claim["main"]}
    assert {name: (c["proved"], reach(theorems(c))) for name, c in main.items()} == {
        "thm-3.1": (True, "any"),
        "prop-3.3": (True, "trace-class"),
        "assumption-3.5": (True, "any"),
        "thm-3.6": (True, "finite"),
    }
    most = {"thm-3.1": 8, "prop-3.3": 12, "thm-3.6": 12}
    assert all(len(t["assumes"]) <= most[name] for name in most for t in theorems(main[name]))
    cited = {
        name: {a["name"] for t in theorems(claim) for a in t["assumes"] if a["kind"] == "cited"}
        for name, claim in main.items()
    }
    assert cited["thm-3.1"] == set()
    assert len(set().union(*cited.values())) <= 8


def test_the_repairs_of_the_appendices_have_theorems(claims):
    repaired = [c for c in claims if c["repair"] and c["part"].startswith("Appendix")]
    assert [c["id"] for c in repaired if not theorems(c)] == ["app-g-all-layers"]


def test_lean_checked_each_theorem_in_its_own_scope(claims):
    found = [theorem for claim in claims for theorem in theorems(claim)]
    assert [t["name"] for t in found if t.get("lean_scope") != t["scope"]] == []


def test_the_readme_has_the_released_counts(claims):
    counts = read(RELEASE / "report.json")["counts"]
    headline = ", ".join(f"{count} {verdict}" for verdict, count in counts.items())
    whole, partly = (sum(bool(c[key]) for c in claims) for key in ("proved", "partly_proved"))
    readme = (ROOT / "README.md").read_text("utf-8")
    assert headline in readme
    assert f"{whole} are proved and {partly} partly proved" in readme
