"""`ictheory check` as a user runs it, and the same checks inside a user's pytest suite."""

import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import jsonschema
import numpy as np
import pytest
from typer.testing import CliRunner

from ictheory.check import _run
from ictheory.cli import app

ROOT = Path(__file__).parents[2]
CASE = Path("reports/check/code-hermitian.npz")


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


def check(*arguments):
    return CliRunner().invoke(app, ["check", *arguments], catch_exceptions=False)


def write(text, name="mine.py"):
    Path(name).write_text(text, encoding="utf8")
    return name


@pytest.mark.parametrize(
    ("example", "status"),
    [("numpy_model", 0), ("custom_kernel", 0), ("gp_blup", 0), ("half_cell_shift", 1)],
)
def test_examples(example, status):
    result = check(f"{example}.py", "--budget", "700")
    assert result.exit_code == status, result.output
    report = json.loads(Path("reports/check/report.json").read_text("utf8"))
    schema = (ROOT / "ictheory/report/report.schema.json").read_text("utf8")
    jsonschema.validate(report, json.loads(schema))
    assert report["subject"] == "code"
    assert all(claim["id"].startswith(("code-", "blup-", "kernel-")) for claim in report["claims"])
    assert Path("reports/check/index.html").exists()


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (None, "on Points(20"),
        (("z[:-1] * weights", "z[:-1]"), "the weights are ignored"),
        (("** 2 @ weights", "** 2 @ np.ones(20)"), "k_x ignores the weights"),
    ],
)
def test_the_manuals_mesh(fault, words):
    blocks = re.findall(r"```python\n(.*?)```", (ROOT / "docs/check.md").read_text("utf8"), re.S)
    source = next(block for block in blocks if "Points(20" in block)
    result = check(write(source.replace(*fault) if fault else source), "--budget", "700")
    assert result.exit_code == bool(fault)
    assert words in result.output


def test_the_printed_line_replays_the_failure_until_it_is_fixed():
    shutil.copy("half_cell_shift.py", "my model.py")
    output = check("my model.py", "--budget", "600", "--report-dir", "out put").output
    assert "a shifted stencil" in output
    line = next(line for line in output.splitlines() if line.startswith("Replay: ictheory check"))
    arguments = shlex.split(line)[3:]
    assert check(*arguments).exit_code == 1
    shutil.copy("numpy_model.py", "my model.py")
    assert check(*arguments).exit_code == 0


def test_a_file_may_use_siblings_dataclasses_and_print():
    source = """
from __future__ import annotations
import dataclasses
import numpy_model

@dataclasses.dataclass
class Settings:
    shape: list[int]

SHAPE = Settings([8, 8]).shape

def predict(f, u, query, steps):
    print("chatter")
    return numpy_model.predict(f, u, query, steps)

if __name__ == "__main__":
    raise SystemExit(3)
"""
    result = check(write(source), "--budget", "600")
    assert result.exit_code == 0
    assert "chatter" not in result.output


def test_an_exception_shows_the_users_traceback_as_text():
    source = "SHAPE = (4,)\ndef predict(*_):\n    raise KeyError('<b>$x$</b>')\n"
    result = check(write(source))
    assert result.exit_code == 1
    assert 'File "mine.py", line 3, in predict' in result.output
    assert "user_code.py" not in result.output
    assert "&lt;b&gt;$x$&lt;/b&gt;" in Path("reports/check/index.html").read_text("utf8")


KERNEL = (
    "import ictheory as i\nKERNEL = i.SeparableKernel(i.Torus(4), i.kx.Linear(), i.ky.Laplace())\n"
)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (None, "def predict(f, u, query, steps)"),
        ("x = 1", "def predict(f, u, query, steps)"),
        ("predict = print", "SHAPE in mine.py must be"),
        ("predict = print; SHAPE = 8", "SHAPE in mine.py must be"),
        ("predict = print; SHAPE = (2, 2, 2, 2)", "SHAPE in mine.py must be"),
        ("predict = print; SHAPE = (1024, 1024)", "the limit is 262,144"),
        ("def predict(f, u, query): ...", "Define it as predict(f, u, query, steps)"),
        ("def blup(f, u): ...", "Define it as blup(f, u, query)"),
        ("blup = print; RIDGE = -1", "RIDGE in mine.py must be"),
        ("predict = print; STEPS_DIVIDED_BY_N = 'no'", "True or False"),
        (KERNEL + "OUTPUT_SHAPE = (2, 4)", "OUTPUT_SHAPE is (2, 4)"),
        ("predict = 3; SHAPE = (4,)", "not a function"),
        ("KERNEL = print", "not an ictheory kernel"),
        (KERNEL + "SHAPE = (5,)", "Use one grid"),
        ("def broken(:", "SyntaxError"),
        ("\nimport no_such_module", "at line 2 with ModuleNotFoundError"),
        ("raise SystemExit(0)", "SystemExit"),
    ],
)
def test_a_bad_file_gets_one_message(source, words):
    result = check("mine.py" if source is None else write(source))
    assert result.exit_code == 2
    assert words in result.output
    assert not Path("reports").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--budget", "0"], "positive number of layers"),
        (["--seed", "-1"], "The seed must be"),
        (["--report-dir", "numpy_model.py/out"], "Cannot write"),
        (["--replay", "absent.npz"], "Cannot replay"),
        (["--replay", "custom_kernel.py"], "Cannot replay"),
        (["--replay", "newer.npz"], "its format is 3"),
    ],
)
def test_bad_options_get_one_message(arguments, words):
    np.savez("newer.npz", format=3)
    result = check("numpy_model.py", *arguments)
    assert result.exit_code == 2
    assert words in result.output


def test_a_case_is_not_replayed_on_another_grid():
    check("half_cell_shift.py", "--budget", "300")
    result = check("custom_kernel.py", "--replay", "reports/check/code-hermitian.npz")
    assert result.exit_code == 2
    assert "holds fields of shape (8, 8)" in result.output


def test_help_states_the_default_budget():
    assert str(_run.BUDGET) in check("--help").output


def test_the_checks_run_in_a_users_own_suite(run_pytest):
    source = """
import numpy_model
from ictheory.check import parametrize_with_checks

@parametrize_with_checks(numpy_model, budget=600)
def test_good(check):
    check()

@parametrize_with_checks("half_cell_shift.py", budget=600)
def test_bad(check):
    check()
"""
    _, output = run_pytest("-v", write(source, "test_mine.py"))
    assert "3 failed, 19 passed" in output
    assert "test_bad[code-hermitian] FAILED" in output
    assert f"--replay {CASE}" in output
    assert check("half_cell_shift.py", "--replay", str(CASE)).exit_code == 1
    # The command takes over the folder, although pytest wrote no report there.
    assert check("numpy_model.py", "--budget", "600").exit_code == 0
    assert not CASE.exists()


def test_the_folder_holds_one_run_and_the_users_files():
    assert check("half_cell_shift.py", "--budget", "300").exit_code == 1
    shutil.copy(CASE, kept := CASE.with_name("code-kept.npz"))
    assert check("numpy_model.py", "--budget", "600").exit_code == 0
    assert list(CASE.parent.glob("*.npz")) == [kept]
    CASE.write_text("mine")
    refused = check("half_cell_shift.py")
    assert (refused.exit_code, CASE.read_text()) == (2, "mine")
    assert f"would overwrite {CASE}" in refused.output


def test_a_failure_is_printed_on_a_cp1252_pipe():
    arguments = ["check", "half_cell_shift.py", "--budget", "600"]
    result = CliRunner(charset="cp1252").invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == 1
    assert r"code-hermitian failed: <w, \u03ba(f, g) v>" in result.output
    assert "code-thm-3.1 conditional: The layers follow the recursion, but" in result.output


def test_a_helper_called_blup_is_left_alone():
    source = "from numpy_model import *\ndef blup(gram, u): ..."
    result = check(write(source), "--budget", "600")
    assert result.exit_code == 0
    assert "blup was not checked: blup takes (gram, u)" in result.output
