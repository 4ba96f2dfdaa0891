"""The benchmark gate, on made-up measurements and a made-up project. No test asserts a time."""

import json
import shutil
import subprocess

import pytest
import torch
import typer
from typer.testing import CliRunner

from benchmarks import comparison, gate, measuring, sides
from benchmarks.comparison import Row
from benchmarks.targets import Target, more_mb, seconds

NAME = "test_transformer.py::test_forward[cpu-linear-float64]"


def timed(time):
    return {"times": [time, time], "floor_ms": 1e3}


def row_of(ratios, now_mb=10, then_mb=10, name=NAME):
    passes = [[timed(ratio), timed(1)] for ratio in ratios]
    return Row(name, "In words", {"added_mb": now_mb}, {"added_mb": then_mb}, passes=passes)


@pytest.mark.parametrize(
    ("row", "verdict", "needs_a_pass"),
    [
        (row_of([0.97, 1, 1.03]), "ok", False),
        (row_of([0.5, 0.51, 0.52]), "faster", False),
        (row_of([1.23, 1.25, 1.27]), "slower", False),
        (row_of([1.18, 1.25, 1.32]), "slower", True),
        (row_of([1, 1, 2]), "too noisy to tell", True),
        (row_of([1] * 8 + [2]), "too noisy to tell", False),
        (row_of([1, 1]), "ok", True),
        (row_of([1] * 3, 4, 2), "more memory", False),
        (row_of([1] * 3, 13, 10), "ok", False),
        (row_of([1] * 3, 0.08, -0.1), "ok", False),
    ],
)
def test_decision(row, verdict, needs_a_pass):
    assert (row.verdict, row.needs_a_pass) == (verdict, needs_a_pass)
    assert row.problem == verdict * (verdict in ("slower", "more memory"))


def test_the_interval_is_students_over_the_passes():
    assert row_of([1, 2, 4]).ratio == pytest.approx((2, 0.35746, 11.190), rel=1e-4)


def test_memory_is_never_shown_below_zero():
    assert more_mb(row_of([], 8), row_of([], 9)) == 0


@pytest.fixture
def run(tmp_path):
    (app := typer.Typer()).command()(gate.main)
    flags = ["--report-dir", str(tmp_path / "out")]
    return lambda *more: CliRunner().invoke(app, [*flags, *map(str, more)], catch_exceptions=False)


@pytest.fixture
def taking(run, monkeypatch, tmp_path):
    """A run against the baseline `file`, in which each named case takes so many floors."""

    def taking(floors, *flags):
        def measure(roots, setting, recorded, long_cases):
            return [
                Row(name, name, {"added_mb": 1.0}, recorded.get(name), False, [[timed(time)]] * 3)
                for name, time in floors.items()
            ]

        monkeypatch.setattr(gate, "measure", measure)
        return run("--baseline", taking.file, *flags)

    taking.file = tmp_path / "baseline.json"
    return taking


def test_a_baseline_follows_one_machine(taking):
    result = taking({NAME: 1})
    assert (result.exit_code, f"BASELINE={taking.file}" in result.output) == (2, True)
    assert taking({NAME: 1}, "--record").exit_code == 0
    assert [taking({NAME: floors}).exit_code for floors in (1, 1.3, 2)] == [0, 0, 1]
    assert taking({"a.py::test_b": 2}, "--record", "--only", "b").exit_code == 0
    assert list(json.loads(taking.file.read_text())["cases"]) == [NAME, "a.py::test_b"]


@pytest.mark.parametrize("other", [{"processor": "Z80"}, {"hardware": "A card"}, {"threads": 8}])
def test_a_baseline_from_other_hardware_is_refused(taking, other):
    taking({NAME: 1}, "--record")
    taking.file.write_text(json.dumps(json.loads(taking.file.read_text()) | other))
    result = taking({NAME: 1})
    assert (result.exit_code, str(*other.values()) in result.output) == (2, True)


def test_a_baseline_that_names_no_processor_is_doubted_and_not_added_to(taking, tmp_path):
    taking({NAME: 1}, "--record")
    baseline = json.loads(taking.file.read_text())
    del baseline["processor"]
    taking.file.write_text(json.dumps(baseline))
    assert taking({NAME: 1}).exit_code == 0
    assert "if the baseline is of this" in (tmp_path / "out" / "report.md").read_text("utf-8")
    assert taking({NAME: 2}, "--record", "--only", "forward").exit_code == 2
    assert json.loads(taking.file.read_text()) == baseline


def test_a_run_that_compares_nothing_is_no_pass(taking, tmp_path):
    taking({NAME: 1}, "--record")
    taking({"a.py::test_b": 1})
    assert "⚠ No case was compared" in (tmp_path / "out" / "report.md").read_text("utf-8")
    assert "Drop BASE or BASELINE" in taking({NAME: 1}, "--base", "HEAD").output


@pytest.mark.parametrize("text", ['{"format": 2}', '{"format": 1}', '{"format": 1', "[]"])
def test_a_damaged_baseline_exits_2(taking, text):
    taking.file.write_text(text)
    result = taking({NAME: 1})
    assert (result.exit_code, "Cannot read" in result.output) == (2, True)


def test_a_missed_target_is_shown_and_fails_only_if_required(taking, monkeypatch, tmp_path):
    target = Target("The work", 1, seconds, ["forward linear float64"])
    monkeypatch.setattr(gate, "targets", lambda **_: [target])
    assert taking({NAME: 1.2}, "--record").exit_code == 0
    assert "missed by 20.0%" in (tmp_path / "out" / "index.html").read_text("utf-8")
    result = taking({NAME: 1.2}, "--require-targets")
    assert (result.exit_code, "Missed: The work" in result.output) == (1, True)
    result = taking({"a.py::test_renamed": 1}, "--require-targets")
    assert (result.exit_code, "Not measured: The work" in result.output) == (1, True)


CASES = '''
import ictheory

def test_shared(measure):
    """A case of both commits"""
    assert measure(ictheory.work) == 42

def test_added(measure):
    """A case of the later one"""
    from ictheory import steps

    measure(steps.work)

def test_growing(measure, calls=[]):
    """A case in which a table grows once, in the later one's second call"""
    def work():
        calls.append(0)
        return len(b"x" * (10**7 if len(calls) == 2 and ictheory.MARK == "B" else 10**6))

    measure(work)
'''

PACKAGE = """
import time

MARK = {mark!r}

def work():
    with open({log!r}, "a") as log:
        log.write(MARK)
    time.sleep(0.11)
    return len(b"x" * {size}) and 42
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Its working tree has a module more than its commit, and holds 30 MB where that holds 15."""
    root, log = tmp_path / "project", tmp_path / "log"
    shutil.copytree(
        sides.ROOT / "benchmarks",
        root / "benchmarks",
        ignore=lambda _, names: [
            name for name in names if name.startswith(("test_", "__pycache__"))
        ],
    )
    (root / "ictheory" / "harness").mkdir(parents=True)
    files = {
        "pytest.ini": "",
        "benchmarks/test_cases.py": CASES,
        "ictheory/__init__.py": PACKAGE.format(log=str(log), mark="a", size=15_000_000),
        "ictheory/harness/__init__.py": "",
        "ictheory/harness/evidence.py": "Evidence = None",
        "ictheory/harness/options.py": "from contextlib import nullcontext as full_precision",
    }
    for name, text in files.items():
        (root / name).write_text(text)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for command in (["init"], ["add", "."], ["commit", "-m", "The old code"]):
        subprocess.run([*git, *command], cwd=root, check=True, capture_output=True)
    (root / "ictheory/__init__.py").write_text(
        PACKAGE.format(log=str(log), mark="B", size=30_000_000)
    )
    (root / "ictheory/steps.py").write_text("from time import time as work")
    monkeypatch.setattr(sides, "ROOT", root)
    for limit in ("FEWEST_PASSES", "MOST_PASSES"):
        monkeypatch.setattr(comparison, limit, 2)
    return log


def test_two_commits_take_turns(run, project, tmp_path):
    result = run("--base", "HEAD")
    assert result.exit_code == 1, result.output
    assert project.read_text().endswith("aBBa")
    report = json.loads((tmp_path / "out" / "report.json").read_text("utf-8"))
    shared, added, growing = report["results"].values()
    assert (shared["added_mb"], added["verdict"]) == (pytest.approx(30, abs=1), "new")
    assert "more memory" in shared["verdict"]
    assert growing["added_mb"] == pytest.approx(1, abs=0.1)
    page = (tmp_path / "out" / "index.html").read_text("utf-8")
    for words in ("(The old code), with uncommitted", measuring.processor(), "A case of both"):
        assert words in page


def test_a_new_import_cannot_make_the_old_cases_new(run, project):
    (sides.ROOT / "benchmarks/test_cases.py").write_text("import ictheory.steps" + CASES)
    result = run("--base", "HEAD")
    assert (result.exit_code, "test_cases.py does not load" in result.output) == (2, True)
    assert "There is no commit HEAD..HEAD" in run("--base", "HEAD..HEAD").output


def test_without_history_one_message_says_what_to_do(run, monkeypatch, tmp_path):
    monkeypatch.setattr(sides, "ROOT", tmp_path)
    result = run()
    assert (result.exit_code, result.output.count("\n"), "BASELINE=" in result.output) == (
        2,
        1,
        True,
    )


def test_the_clock_leaves_out_a_wait_that_begins_while_it_is_read(monkeypatch):
    monkeypatch.setattr(measuring, "_waited", iter([0, 4e9, 4e9, 4e9]).__next__)
    monkeypatch.setattr(measuring.time, "perf_counter_ns", lambda: 5e9)
    assert measuring.clock() == 1


def test_a_timed_cuda_call_ends_by_synchronising(monkeypatch):
    calls = []
    monkeypatch.setattr(torch.cuda, "synchronize", lambda _: calls.append("synchronise"))
    measuring.synchronised(lambda: calls.append("work"), torch.device("cuda"))()
    assert calls == ["work", "synchronise"]
