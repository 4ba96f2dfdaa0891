"""Files that release 7fe8b8a wrote, in format 1, still open. Never write them again."""

import json
import shutil
from importlib import resources
from pathlib import Path

import jsonschema
import pytest
from typer.testing import CliRunner

from benchmarks.comparison import compare
from benchmarks.gate import read_baseline
from ictheory.cli import app

STORED, PROGRAMS = (Path(__file__).with_name(name) for name in ("stored", "programs"))


def read(path):
    return json.loads(path.read_text("utf-8"))


@pytest.mark.parametrize("name", ["suite", "check", "predict", "fields"])
def test_a_report_meets_the_schema(name):
    schema = resources.files("ictheory.report") / "report.schema.json"
    jsonschema.validate(read(STORED / f"{name}.json"), read(schema))


def test_trials_are_resumed_and_give_the_same_numbers(tmp_path):
    shutil.copytree(STORED / "trials", tmp_path / "trials")
    flags = ["--quick", "--seed", "0", "--device", "cpu", "--report-dir", str(tmp_path)]
    result = CliRunner().invoke(app, ["reproduce", "fields", *flags])
    assert (result.exit_code, "4 of 4 trials are finished" in result.output) == (0, True)
    now, then = (
        [claim["verdict"] for claim in read(path)["claims"]]
        for path in (tmp_path / "report.json", STORED / "fields.json")
    )
    assert now == then


@pytest.mark.parametrize(("model", "status"), [("half_cell_shift", 1), ("numpy_model", 0)])
def test_a_failing_case_replays(model, status):
    case = str(STORED / "code-hermitian.npz")
    result = CliRunner().invoke(app, ["check", str(PROGRAMS / f"{model}.py"), "--replay", case])
    assert result.exit_code == status
    assert f"code-hermitian {'fails' if status else 'passes'}" in result.output


def test_a_baseline_is_read_whole():
    cases = read_baseline(STORED / "baseline.json", "")
    assert cases == read(STORED / "baseline.json")["cases"]
    assert not any(row.problem for row in compare(cases, cases))
