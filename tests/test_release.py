"""The committed report says what today's code finds, and the README says what the report does."""

import json
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

from .harness.test_report import SCHEMA

ROOT = Path(__file__).parent.parent
RELEASE = ROOT / "reports" / "release"


def read(path):
    return json.loads(path.read_text("utf-8"))


def verdicts(report):
    return {claim["id"]: claim["verdict"] for claim in report["claims"]}


def test_every_released_verdict_is_todays(tmp_path):
    command = [sys.executable, "-m", "pytest", "-m", "theorem", f"--report-dir={tmp_path}"]
    subprocess.run(command, cwd=ROOT, check=True)
    released = read(RELEASE / "report.json")
    assert released["profile"] == "thorough"
    assert verdicts(released) == verdicts(read(tmp_path / "report.json")), "Run `make release`."


@pytest.mark.parametrize("part", ["", "experiments", "faults", "benchmarks"])
def test_released_reports_meet_the_schema(part):
    jsonschema.validate(read(RELEASE / part / "report.json"), SCHEMA)


def test_the_readme_has_the_released_counts():
    counts = read(RELEASE / "report.json")["counts"]
    headline = ", ".join(f"{count} {verdict}" for verdict, count in counts.items())
    assert headline in (ROOT / "README.md").read_text("utf-8")
