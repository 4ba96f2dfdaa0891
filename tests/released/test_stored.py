"""Files that each release wrote, in format 1, still open. Never write them again."""

import json
import shutil
from importlib import resources
from pathlib import Path

import jsonschema
import pytest
from typer.testing import CliRunner

from benchmarks.baseline import read_baseline
from benchmarks.comparison import Row
from ictheory.cli import app
from ictheory.report import rewrite_report

PROGRAMS = Path(__file__).with_name("programs")


@pytest.fixture(params=["7fe8b8a", "c644730"])
def stored(request):
    return Path(__file__).with_name("stored") / request.param


def read(path):
    return json.loads(path.read_text("utf-8"))


@pytest.mark.parametrize("name", ["suite", "check", "predict", "fields"])
def test_a_report_meets_the_schema_and_can_be_compared(stored, name):
    schema = resources.files("ictheory.report") / "report.schema.json"
    jsonschema.validate(read(stored / f"{name}.json"), read(schema))
    result = CliRunner().invoke(app, ["diff", *[str(stored / f"{name}.json")] * 2])
    assert (result.exit_code, result.output.startswith("No change")) == (0, True)


def test_a_suites_report_can_be_shown_again(stored, tmp_path):
    page = rewrite_report(tmp_path, record := read(stored / "suite.json")).read_text("utf-8")
    assert all(f'id="{claim["id"]}"' in page for claim in record["claims"])


def test_trials_are_resumed_and_give_the_same_numbers(stored, tmp_path):
    shutil.copytree(stored / "trials", tmp_path / "trials")
    flags = ["--quick", "--seed", "0", "--device", "cpu", "--report-dir", str(tmp_path)]
    result = CliRunner().invoke(app, ["reproduce", "fields", *flags])
    assert (result.exit_code, "4 of 4 trials are finished" in result.output) == (0, True)
    now, then = (
        [claim["verdict"] for claim in read(path)["claims"]]
        for path in (tmp_path / "report.json", stored / "fields.json")
    )
    assert now == then


@pytest.mark.parametrize(("model", "status"), [("half_cell_shift", 1), ("numpy_model", 0)])
def test_a_failing_case_replays(stored, model, status):
    case = str(stored / "code-hermitian.npz")
    result = CliRunner().invoke(app, ["check", str(PROGRAMS / f"{model}.py"), "--replay", case])
    assert result.exit_code == status
    assert f"code-hermitian {'fails' if status else 'passes'}" in result.output


def test_a_baseline_is_read_whole(stored):
    run = {"hardware": "x86_64", "processor": "any", "threads": 1}
    cases = read_baseline(stored / "baseline.json", run, "")["cases"]
    assert cases == read(stored / "baseline.json")["cases"]
    for name, case in cases.items():
        same = [{"times": [case["floors"]], "floor_ms": 1e3}]
        assert Row(name, "", case, case, passes=[same] * 3).verdict == "ok"
