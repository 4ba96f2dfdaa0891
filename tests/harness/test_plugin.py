"""The plugin, run by a real pytest on a small suite of its own."""

import json
import os
import subprocess
import sys

import pytest

LEDGER = '[[claim]]\nid = "{}"\ntitle = "t"\nplace = "p"\nstatement = "s"\n'
HEAD = "import numpy, pytest\nfrom ictheory.harness.checks import check\n"
CHECK = '''
{mark}
@check("{claim}", "support", "numerical", over={{"x": 1, "y": 2}})
def test_{name}(evidence, value):
    """{name}"""
    {body}
'''
AGREES = "evidence.agree(numpy.float64(value), value, numpy.float64(1e-16), case=numpy.ones(2))"


def source(claim, name=None, body=AGREES, mark=""):
    return CHECK.format(claim=claim, name=name or claim, body=body, mark=mark)


@pytest.fixture
def run(tmp_path):
    def run(checks, claims, *arguments, extra="", **environment):
        (suite := tmp_path / "suite").mkdir(exist_ok=True)
        (suite / "__init__.py").touch()
        (suite / "test_all.py").write_text(HEAD + "".join(checks))
        (suite / "ledger.toml").write_text("".join(map(LEDGER.format, claims)) + extra)
        settings = "addopts = -p ictheory.harness.plugin\npythonpath = .\ntheorem_suite = suite"
        (tmp_path / "pytest.ini").write_text(f"[pytest]\n{settings}\n")
        done = subprocess.run(
            [sys.executable, "-m", "pytest", "-m", "theorem", *arguments],
            cwd=tmp_path,
            env=os.environ | environment,
            capture_output=True,
            text=True,
        )
        report = tmp_path / "reports" / "latest" / "report.json"
        claims = json.loads(report.read_text())["claims"] if report.exists() else []
        return done.returncode, {c["id"]: c["verdict"] for c in claims}, done.stdout + done.stderr

    return run


@pytest.mark.parametrize("workers", ["0", "2"])
def test_every_way_to_go_wrong_shows_in_the_verdict(run, workers):
    checks = {
        "good": ({}, "verified"),
        "wrong": ({"body": "evidence.agree(value, 1, 1e-16)"}, "failed"),
        "nan": ({"body": "evidence.agree(numpy.nan, 1, 1e-16)"}, "failed"),
        "raises": ({"body": "1 / 0"}, "failed"),
        "empty": ({"body": "pass"}, "inconclusive"),
        "skipped": ({"mark": "@pytest.mark.skip"}, "not-run"),
        "excused": ({"mark": "@pytest.mark.xfail", "body": "evidence.holds(False)"}, "failed"),
        "unfixtured": ({"mark": "@pytest.mark.usefixtures('missing')"}, "failed"),
        "deselected": ({}, "not-run"),
    }
    sources = [source(claim, **how) for claim, (how, _) in checks.items()]
    status, verdicts, output = run(
        sources, checks, "-n", workers, PYTEST_ADDOPTS="-k 'not deselected-y'"
    )
    assert status == 1
    assert verdicts == {claim: expected for claim, (_, expected) in checks.items()}
    assert "1 verified" in output


def test_a_check_that_was_never_collected_is_not_run(run):
    status, verdicts, _ = run([source("a"), source("a", "other")], "a", "suite/test_all.py::test_a")
    assert (status, verdicts) == (0, {"a": "not-run"})


def test_a_skip_does_not_leave_the_run_green(run):
    assert run([source("a"), source("b", mark="@pytest.mark.skip")], "ab")[0] == 1


def test_claims_deselected_by_the_environment_do_not_leave_the_run_green(run):
    status, _, output = run([source("a"), source("b")], "ab", PYTEST_ADDOPTS="-k a-x")
    assert (status, "Unset it" in output) == (1, True)


def test_a_cited_claim_alone_is_no_error(run):
    status, verdicts, _ = run([source("a")], "ab", "--claim", "b", extra='cited = "a book"')
    assert (status, verdicts) == (0, {"a": "not-run", "b": "cited"})


@pytest.mark.parametrize(
    ("checks", "claims", "extra", "message"),
    [
        ([source("a")], "ab", "", "b needs a check or a reason for citing"),
        ([source("a"), source("b")], "a", "", "A check names b"),
        ([source("a")], "a", 'repair = "x"', "needs a counterexample"),
        ([source("a")], "a", 'hypothesis = "x"', "needs a check without it"),
        ([source("a"), "def test_bare(): pass"], "a", "", "test_bare names no claim"),
    ],
)
def test_ledger_and_checks_must_match(run, checks, claims, extra, message):
    status, verdicts, output = run(checks, claims, extra=extra)
    assert (status, verdicts) == (4, {})
    assert message in output
    assert "Traceback" not in output
