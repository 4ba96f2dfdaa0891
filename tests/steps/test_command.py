"""`ictheory steps` as an author meets it: the terminal, the report, diff and Lean."""

import json
import os
import re
import shutil
import subprocess
import sys
from importlib import resources
from pathlib import Path

import jsonschema
import pytest

from ictheory.report import rewrite_report
from ictheory.steps import check_steps

from ..proofs.test_lean import STAND_IN

SCHEMA = json.loads((resources.files("ictheory.report") / "report.schema.json").read_bytes())
OUT = Path("reports/steps")

DECLARED = "%ict let A, B, C : n x n\n"
TRUE = r"\[ (A B)^\top = B^\top A^\top \]" + "\n"
FALSE = r"\[ (A B)^\top = A^\top B^\top \]" + "\n"
UNDECLARED = r"\[ A Z = Z A \]" + "\n"


@pytest.fixture
def steps(ictheory):
    """Runs the command on this text, as paper.tex."""

    def run(text, *flags):
        Path("paper.tex").write_text(text)
        return ictheory("steps", "paper.tex", *flags)

    return run


def stored():
    jsonschema.validate(record := json.loads((OUT / "report.json").read_bytes()), SCHEMA)
    return record


def problems(output):
    return re.findall(r"^paper\.tex:(\d+): (\w+): \S", output, re.M)


def test_a_true_paper_passes(steps):
    status, output = steps(DECLARED + TRUE)
    assert status == 0
    assert output.splitlines() == [
        "1 step: 1 proved, 0 fails, 0 undecided, 0 unread.",
        f"Report: {OUT / 'index.html'}",
    ]
    [step] = stored()["results"]["steps"]
    assert (step["file"], step["line"], step["outcome"]) == ("paper.tex", 2, "proved")


def test_each_problem_is_one_line_however_narrow_the_terminal(steps, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    status, output = steps(DECLARED + TRUE + FALSE + UNDECLARED)
    _, false, _ = stored()["results"]["steps"]
    assert status == 1
    assert problems(output) == [("3", "fails"), ("4", "unread")]
    assert f"paper.tex:3: fails: {false['message']}" in output.splitlines()
    assert "3 steps: 1 proved, 1 fails, 0 undecided, 1 unread." in output
    assert len(set(false["counterexample"]["sides"])) == 2
    assert false["suggestion"] not in (None, false["reading"])


def test_one_wrong_side_is_one_problem(steps):
    chain = r"""\begin{align}
      (A B)^\top &= A^\top B^\top \\
      &= B^\top A^\top
    \end{align}"""
    _, output = steps(DECLARED + chain)
    assert problems(output) == [("3", "fails")]
    assert "on line 4, fails by the same slip" in output
    assert "2 fails (1 slip)" in output


def test_a_step_that_follows_from_an_unproved_line_says_so(steps):
    status, output = steps(DECLARED + r"\[ A = B \implies C A = C B \]")
    assert status == 1
    assert "0 proved, 0 fails, 2 undecided" in output
    assert [step["follows"] for step in stored()["results"]["steps"]] == [None, 2]


def test_each_missing_declaration_is_given_once_and_can_be_pasted(steps):
    _, output = steps(DECLARED + UNDECLARED * 2)
    [line] = [line for line in output.splitlines() if line.startswith("%ict")]
    assert line == "%ict let Z : ?"
    _, output = steps(line.replace("?", "scalar\n") + DECLARED + UNDECLARED * 2)
    assert "2 steps: 2 proved" in output


def test_lines_for_a_symbols_file_are_no_comments(steps):
    Path("symbols.txt").write_text("let A : n x n\n")
    _, output = steps(UNDECLARED + r"\[ A^\top A = A A \]", "--symbols", "symbols.txt")
    assert "let Z : ?" in output.splitlines()
    assert stored()["results"]["steps"][1]["offer"].startswith("assume ")


def test_a_paper_with_no_step_does_not_pass_and_says_what_was_left(steps):
    status, output = steps(f"{DECLARED}%ict skip\n{FALSE}" + r"\[ A \approx B \]")
    assert status == 1
    assert "No step was found" in output
    assert r"Not checked: 1 skipped display, 1 other sign (\approx)." in output
    assert "paper.tex:3: a skipped display" in (OUT / "report.md").read_text("utf-8")


def test_the_record_has_what_a_proof_rests_on(steps):
    text = DECLARED + "%ict assume A^\\top = A\n%ict assume C^\\top = C\n"
    assert steps(text + r"\[ B^{-1} B A^\top = A \]")[0] == 0
    results = stored()["results"]
    [step] = results["steps"]
    assert step["inverses"] == ["B"]
    assumed = [assumption["statement"] for assumption in step["assumes"]]
    assert r"A^{\top} = A" in assumed
    assert r"C^{\top} = C" not in assumed
    assert [told["line"] for told in results["told"] if told["kind"] == "assumed"] == [2, 3]


def test_the_pages_can_be_made_again_from_the_record(steps):
    steps(DECLARED + TRUE + FALSE + UNDECLARED)
    (again := Path("again")).mkdir()
    rewrite_report(again, stored())
    for page in ("index.html", "report.md"):
        assert (again / page).read_bytes() == (OUT / page).read_bytes()


@pytest.mark.parametrize(
    ("text", "flags", "named"),
    [
        (TRUE, ["--symbols", "absent.txt"], "absent.txt"),
        ("%ict lett A : n\n" + TRUE, [], "paper.tex:1"),
        (DECLARED + TRUE, ["--report-dir", "paper.tex/out"], "--report-dir"),
        (DECLARED + TRUE, ["--lean"], "Lean is not on PATH"),
    ],
)
def test_bad_input_is_one_message_and_no_report(steps, monkeypatch, text, flags, named):
    monkeypatch.setenv("PATH", "")
    status, output = steps(text, *flags)
    [message] = output.splitlines()
    assert (status, message[:7]) == (2, "Error: ")
    assert named in message
    assert not OUT.exists()


def test_no_input_is_overwritten(steps, ictheory):
    steps(DECLARED + TRUE)
    before = (page := OUT / "report.md").read_bytes()
    status, output = ictheory("steps", str(page))
    assert (status, "is an input" in output) == (2, True)
    with pytest.raises(ValueError, match="is an input"):
        check_steps(page).write(OUT)
    assert page.read_bytes() == before


def test_python_gives_what_the_command_does(steps):
    _, output = steps(DECLARED + TRUE + FALSE)
    checked = check_steps("paper.tex")
    assert [(step.line, step.outcome) for step in checked.steps] == [(2, "proved"), (3, "fails")]
    assert not checked.passed
    assert output.startswith(f"{checked}\n")
    assert checked.results == stored()["results"]
    assert "The steps of paper.tex" in checked.write("mine").read_text("utf-8")


@pytest.mark.parametrize(
    ("new", "changes"),
    [
        ("\n\n" + DECLARED + FALSE + "\n" + TRUE.replace("A B", "AB"), []),
        (DECLARED + TRUE, ["paper.tex:3: removed, was fails"]),
        (DECLARED + TRUE * 2 + FALSE, ["paper.tex:3: added, as proved"]),
        (
            DECLARED + "%ict assume A B = B A\n" + TRUE + FALSE,
            ["now assumed", "paper.tex:4: fails -> proved"],
        ),
    ],
)
def test_diff_shows_what_changed_and_not_what_moved(steps, ictheory, new, changes):
    steps(DECLARED + TRUE + FALSE, "--report-dir", "old")
    steps(new)
    status, output = ictheory("diff", "old", str(OUT))
    assert status == bool(changes)
    shown = [line.rpartition(": ")[0] for line in output.splitlines()]
    assert shown == (changes or ["No change. Steps compared"])


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    """In Lean's place. It finds a `sorry` in the answer that UNSOUND numbers."""
    (program := tmp_path / "lean").write_text(STAND_IN)
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("UNSOUND", "None")


def test_a_theorem_that_lean_does_not_accept_fails_the_run(steps, ictheory, stand_in, monkeypatch):
    text = DECLARED + TRUE + r"\[ A (B + C) = A B + A C \]"
    assert steps(text, "--lean", "--report-dir", "old")[0] == 0
    monkeypatch.setenv("UNSOUND", "2")
    status, output = steps(text, "--lean")
    assert status == 1
    assert "Lean checked 1 of 2 theorems" in output
    assert "Not checked: paper.tex:3" in output
    assert [step["lean"] for step in stored()["results"]["steps"]] == [True, False]
    for page in ("index.html", "report.md"):
        assert "not accepted by Lean" in (OUT / page).read_text("utf-8")
    assert "paper.tex:3: not accepted by Lean" in ictheory("diff", "old", str(OUT))[1]


def test_lean_is_not_credited_where_nothing_is_proved(steps, stand_in):
    status, output = steps(DECLARED + FALSE, "--lean")
    assert (status, "Lean had nothing to check" in output) == (1, True)
    assert "lean" not in stored()["versions"]


@pytest.mark.skipif(not shutil.which("lean"), reason="Lean is not on the PATH.")
def test_lean_accepts_steps_that_use_assumptions_definitions_and_inverses(steps):
    text = r"""%ict let X : n x p
    %ict let y : n
    %ict let S : n x n
    %ict assume S^\top = S
    \begin{align}
      H &:= X (X^\top X)^{-1} X^\top \\
      H H &= H \\
      (S y)^\top y &= y^\top S y \\
      y^\top X X^\top y &\ge 0
    \end{align}"""
    status, output = steps(text, "--lean")
    assert (status, "Lean checked 3 of 3 theorems" in output) == (0, True), output
    assert "Theorems.lean" in stored()["files"]


def test_a_whole_run_loads_no_torch_pytest_or_hypothesis(tmp_path, stand_in):
    (tmp_path / "paper.tex").write_text(DECLARED + TRUE + FALSE)
    program = """import sys; from ictheory.cli import app
app(["steps", "paper.tex", "--lean"], standalone_mode=False)
print([name for name in ("torch", "pytest", "hypothesis", "matplotlib") if name in sys.modules])"""
    command = [sys.executable, "-c", program]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=tmp_path)
    assert done.stdout.splitlines()[-2:] == [f"Report: {OUT / 'index.html'}", "[]"], done.stderr
