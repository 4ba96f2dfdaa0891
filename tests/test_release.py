"""The committed report, and the README. `make test` holds the verdicts to it with --expect."""

import json
from pathlib import Path

import jsonschema
import pytest

from .harness.test_report import SCHEMA

ROOT = Path(__file__).parent.parent
RELEASE = ROOT / "reports" / "release"


def read(path):
    return json.loads(path.read_text("utf-8"))


def test_the_release_is_a_whole_thorough_run():
    released = read(RELEASE / "report.json")
    assert (released["profile"], released["counts"].get("not-run")) == ("thorough", None)


@pytest.mark.parametrize("part", ["", "experiments", "faults", "benchmarks"])
def test_released_reports_meet_the_schema(part):
    jsonschema.validate(read(RELEASE / part / "report.json"), SCHEMA)


def test_the_readme_has_the_released_counts():
    counts = read(RELEASE / "report.json")["counts"]
    headline = ", ".join(f"{count} {verdict}" for verdict, count in counts.items())
    assert headline in (ROOT / "README.md").read_text("utf-8")
