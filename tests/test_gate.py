"""The benchmark gate's decisions, on made-up measurements. No test here times anything."""

import json
import math

import pytest
import torch
import typer
from typer.testing import CliRunner

from benchmarks import gate, measuring, page
from benchmarks.comparison import label_of
from benchmarks.targets import targets

BASELINE = json.loads((gate.FOLDER / "baselines" / "cpu.json").read_text())
CASES = BASELINE["cases"]
NAME = "test_transformer.py::test_forward[cpu-linear-float64]"


@pytest.fixture
def run(tmp_path, monkeypatch):
    (tmp_path / "baselines").mkdir()
    (tmp_path / "baselines" / "cpu.json").write_text(json.dumps(BASELINE))
    monkeypatch.setattr(gate, "FOLDER", tmp_path)
    monkeypatch.setattr(page, "ARITHMETIC", {})  # Drawing the plots would take most of the time.
    (app := typer.Typer()).command()(gate.main)

    def run(*measurements, flags=()):
        queue = list(measurements)
        monkeypatch.setattr(
            gate, "run_benchmarks", lambda *_: dict(queue.pop(0) if queue[1:] else queue[0])
        )
        return CliRunner().invoke(
            app, ["--report-dir", str(tmp_path / "out"), *flags], catch_exceptions=False
        )

    return run


def scaled(key, factor, plus=0):
    return CASES | {NAME: CASES[NAME] | {key: CASES[NAME][key] * factor + plus}}


@pytest.mark.parametrize(
    ("cases", "status", "message"),
    [
        (CASES, 0, "×1.00"),
        (scaled("floors", 1.3), 0, "×1.30"),
        (scaled("floor_ms", 5), 0, "×1.00"),
        (scaled("floors", 2), 1, "SLOWER"),
        (scaled("floors", math.nan), 1, "SLOWER"),
        (scaled("added_mb", 1, plus=200), 1, "MORE MEMORY"),
        ({name: case for name, case in CASES.items() if name != NAME}, 1, "DID NOT RUN"),
        (CASES | {"test_x.py::test_new": CASES[NAME]}, 1, "NOT IN THE BASELINE"),
    ],
)
def test_decision(run, tmp_path, cases, status, message):
    result = run(cases)
    assert (result.exit_code, message in result.output) == (status, True)
    assert ("make baseline" in result.output) == bool(status)
    assert json.loads((tmp_path / "baselines" / "cpu.json").read_text()) == BASELINE


def test_a_slow_moment_is_measured_again(run):
    assert run(scaled("floors", 2), CASES).exit_code == 0


def test_a_named_baseline_leaves_the_devices_own_alone(run, tmp_path):
    other = tmp_path / "other.json"
    slower, flags = scaled("floors", 3), ["--baseline", str(other)]
    assert f"BASELINE={other}" in run(slower, flags=flags).output
    assert run(slower, flags=[*flags, "--record"]).exit_code == 0
    assert run(slower, flags=flags).exit_code == 0
    assert json.loads((tmp_path / "baselines" / "cpu.json").read_text()) == BASELINE


def test_a_missing_baseline_fails_until_it_is_recorded(run):
    result = run(CASES, flags=["--threads", "3"])
    assert (result.exit_code, "make baseline DEVICE=cpu THREADS=3" in result.output) == (1, True)
    assert run(CASES, flags=["--threads", "3", "--record"]).exit_code == 0
    assert run(CASES, flags=["--threads", "3"]).exit_code == 0


def test_some_cases_are_recorded_and_the_others_kept(run, tmp_path):
    new = {"test_x.py::test_new": CASES[NAME]}
    assert run(new, flags=["--only", "new"]).exit_code == 1
    assert run(new, flags=["--only", "new", "--record"]).exit_code == 0
    assert json.loads((tmp_path / "baselines" / "cpu.json").read_text())["cases"] == CASES | new
    assert run(CASES | new).exit_code == 0


@pytest.fixture
def forward_target(monkeypatch):
    """One target alone, which the baseline meets and a slowdown that is no regression misses."""
    target = targets(1)[0]._replace(limit=1.1 * CASES[NAME]["floors"], labels=[label_of(NAME)])
    for module in (gate, page):
        monkeypatch.setattr(module, "targets", lambda _: [target])
    return target


def test_a_missed_target_is_explained_and_fails_a_release(run, tmp_path, forward_target):
    slow, release = scaled("floors", 1.3), ["--require-targets"]
    assert run(slow).exit_code == 0
    text = (tmp_path / "out" / "index.html").read_text("utf-8")
    assert all(words in text for words in ("No regression", "a fixed goal", "missed by 18%"))
    result = run(slow, flags=release)
    assert (result.exit_code, f"Missed: {forward_target.work}" in result.output) == (1, True)
    assert run(slow, CASES, flags=release).exit_code == 0, "a slow moment is measured again"


def test_a_target_whose_case_is_gone_fails_a_release(run, forward_target):
    forward_target.labels[0] = "renamed"
    result = run(CASES, flags=["--require-targets"])
    assert (result.exit_code, "Not measured" in result.output) == (1, True)


def test_memory_is_never_shown_below_zero():
    cases = {"layers 250": {"added_mb": 9.0}, "layers 2500": {"added_mb": 8.0}}
    [target] = [target for target in targets(1) if target.work.startswith("Memory added")]
    assert page.target_row(target, cases)[1::2] == ["none measurable", "✓ met"]


@pytest.mark.parametrize("text", ['{"format": 2}', '{"format": 1', "[]"])
def test_a_damaged_baseline_exits_2(run, tmp_path, text):
    (tmp_path / "baselines" / "cpu.json").write_text(text)
    result = run(CASES)
    assert (result.exit_code, "Cannot read" in result.output) == (2, True)


def test_a_timed_cuda_call_ends_by_synchronising(monkeypatch):
    calls = []
    monkeypatch.setattr(torch.cuda, "synchronize", lambda _: calls.append("synchronise"))
    measuring.synchronised(lambda: calls.append("work"), torch.device("cuda"))()
    assert calls == ["work", "synchronise"]
