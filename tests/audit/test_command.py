"""`ictheory audit` as a user runs it, and what it and `check` say about broken code."""

import json
import re
import runpy
import signal
import sys
import tempfile
import time
from importlib import resources
from pathlib import Path

import jsonschema
import pytest

from ictheory.audit import _gd_plus, audit
from ictheory.audit._task import read_file
from ictheory.harness import progress

ROOT = Path(__file__).parents[2]
KERNEL = """
import numpy as np, ictheory as ict
KERNEL = ict.SeparableKernel(ict.Torus(4), ict.kx.Laplacian(), ict.ky.Laplace())
"""
MODEL = KERNEL + "layers = ict.ContinuumTransformer.gradient_descent(KERNEL, [0.1, 0.3, 0.2])\n"
SMALL = ("--windows", "8", "--pairs", "3")


@pytest.fixture
def run(ictheory, monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def on_file(source, *flags, command="audit"):
        Path("mine.py").write_text(source, encoding="utf8")
        return ictheory(command, "mine.py", *flags)

    return on_file


def read(path):
    return json.loads(Path(path).read_text("utf8"))


def test_the_report_and_the_command_that_repeats_it(run):
    status, output = run(MODEL, *SMALL, "--seed", "3")
    assert (status, "Algorithm: descent" in output) == (0, True)
    report = read("reports/audit/report.json")
    schema = resources.files("ictheory.report") / "report.schema.json"
    jsonschema.validate(report, read(schema))
    assert report["results"]["steps"] == pytest.approx([0.1, 0.3, 0.2])
    assert report["exhibits"][-1]["text"] == "ictheory audit mine.py --windows 8 --seed 3 --pairs 3"
    again = audit(*read_file(Path("mine.py")), windows=8, pairs=3, seed=3)
    assert again.results == report["results"]


@pytest.mark.parametrize("scales", [0, [[1], [0]]], ids=["zero", "a last layer of zero"])
def test_none_is_a_finding_too(run, scales):
    source = KERNEL + "def layers(f, u, query):\n print('chatter')\n return u[:2] * SCALES"
    source += f"\nSCALES = {scales}"
    status, output = run(source, *SMALL)
    assert (status, "chatter" in output) == (0, False)
    assert read("reports/audit/report.json")["results"]["algorithm"] == "none"


def layers(body):
    return f"{KERNEL}def layers(f, u, query): return {body}\n"


def window(body):
    return f"{MODEL}def window(rng): return {body}\n"


@pytest.mark.parametrize(
    ("source", "flags", "words"),
    [
        (KERNEL, [], "does not define layers"),
        ("layers = print", [], "KERNEL is missing"),
        (
            KERNEL + "def layers(f, u): ...",
            [],
            "layers takes (f, u). Define it as layers(f, u, query)",
        ),
        ("\n1 / 0", [], "at line 2 with ZeroDivisionError"),
        (layers("1 / 0"), [], "layers(f[16, 4], u[16, 4], query[4]) raised an exception"),
        (layers("query"), [], "shape (4,). Return float32 or float64 of shape (L, 4)"),
        (layers("u[: 1 + (u[0, 0] > 0)]"), [], "Return float32 or float64 of shape ("),
        (layers("u * np.nan"), [], "query[4]) returned NaN"),
        (layers("u * 1e200"), [], "exceed 1e150"),
        (MODEL + "def window(): ...", [], "Define it as window(rng)"),
        (window("1 / 0"), [], "window(rng) raised an exception"),
        (window("np.ones((2, 4)), np.ones((2, 4))"), [], "four arrays"),
        (window("*np.ones((2, 3, 4)), np.ones(4), np.ones(5)"), [], "For truth, window(rng)"),
        (window("*np.ones((2, 3, 4)), *np.ones((2, 4))"), [], "same outputs every time"),
        (window("*rng.normal(size=(2, 3, 4)), np.ones(4), np.zeros(4)"), [], "truth of zero"),
        (window("..."), ["--pairs", "3"], "Set the number in window(rng)"),
        (MODEL, ["--pairs", "0"], "1 to 2,000 pairs"),
        (MODEL, ["--windows", "7"], "8 windows or more"),
        (MODEL, ["--windows", "10000000"], "Use fewer windows"),
        (MODEL + "KERNEL = ict.ModulatedKernel(KERNEL)", ["--pairs", "257"], "limit is 1,024"),
        (MODEL + "KERNEL.kx = lambda *_: 1 / 0", [], "KERNEL.apply(query, key, value) raised"),
        (MODEL.replace("Laplacian()", "RBF(1e-9)"), SMALL, "The BLUP is zero"),
        (MODEL, ["--report-dir", "mine.py/out"], "Cannot write"),
    ],
)
def test_bad_input_gets_one_message(run, source, flags, words):
    status, output = run(source, *flags)
    assert (status, output[:7]) == (2, "Error: ")
    assert words in output
    assert not Path("reports").exists()


FUNCTIONS = {
    "audit": ("def layers(f, u, query):", "layers(f[16, 4]", 2),
    "check": ("def predict(f, u, query, steps):", "predict(f[1, 4]", 1),
}


@pytest.mark.parametrize("command", FUNCTIONS)
def test_a_huge_message_is_cut_and_kept(run, command, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    header, _, expected = FUNCTIONS[command]
    source = f"{KERNEL}{header} raise RuntimeError('start' + 'x' * 2**21 + 'end')"
    status, output = run(source, *["--budget", "99"] * (command == "check"), command=command)
    assert (status, "RuntimeError: startxxx" in output, len(output) < 10_000) == (
        expected,
        True,
        True,
    )
    whole = Path(re.search("characters are in (.*)", output)[1]).read_text("utf8")
    assert whole.endswith("start" + "x" * 2**21 + "end")
    assert not any(b"x" * 1001 in file.read_bytes() for file in Path().glob("reports/*/*"))


@pytest.mark.parametrize("command", FUNCTIONS)
def test_a_model_that_hangs_shows_progress_and_then_its_call(run, command, monkeypatch):
    monkeypatch.setattr(progress, "FIRST_LINE", 0.01)
    header, call, _ = FUNCTIONS[command]
    # It hangs until a line of progress has been written, and then Ctrl-C arrives.
    body = """
    while not sys.stderr.buffer.getvalue():
        time.sleep(0.01)
    signal.raise_signal(signal.SIGINT)"""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        status, output = run(f"import signal, sys, time{KERNEL}{header}{body}", command=command)
    finally:
        signal.signal(signal.SIGINT, previous)
    assert status == 130
    assert output.index("0% after") < output.index(f"Interrupted. It was in {call}")
    assert 'File "mine.py", line 7' in output


def test_a_slow_fit_shows_its_time_and_no_percentage_that_stands_still(run, monkeypatch):
    monkeypatch.setattr(progress, "FIRST_LINE", 0.01)
    plain = _gd_plus.plain

    def slow(seen):
        """It lasts until a line of progress has been written."""
        before, deadline = sys.stderr.buffer.getvalue(), time.monotonic() + 30
        while sys.stderr.buffer.getvalue() == before and time.monotonic() < deadline:
            time.sleep(0.01)
        return plain(seen)

    monkeypatch.setattr(_gd_plus, "plain", slow)
    status, output = run(MODEL, *SMALL)
    assert status == 0
    assert re.search(r"Fitting candidate [67] of 7 on 8 windows: running after 0:00:", output)
    assert not re.search(r"Fitting[^:]*: \d+%", output)


def test_the_training_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(ROOT / "examples/train_and_audit.py")["main"](updates=40, windows=8)
    before, after = (
        read(f"reports/training/{s}/report.json")["results"] for s in ("before", "after")
    )
    assert before["algorithm"] == after["algorithm"] == "preconditioned"
    assert max(before["cosines"]["identity"]) < 0.5 < min(after["cosines"]["identity"])
    assert after["layers"]["error"][-1] < before["layers"]["error"][-1]
