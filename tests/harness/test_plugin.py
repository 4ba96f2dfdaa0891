"""The plugin, run by a real pytest on a small suite of its own."""

import json
import re
import shlex
import shutil
from pathlib import Path

import pytest

LATEST = Path("reports/latest/report.json")
SETTINGS = "addopts = -p ictheory.harness.plugin\ntheorem_suite = suite"
PAPER = '[paper]\ntitle = "t"\n'
LEDGER = '[[claim]]\nid = "{}"\ntitle = "t"\nplace = "p"\nstatement = "s"\n'
HEAD = "import numpy, pytest\nfrom ictheory.harness.checks import check\n"
CHECK = '''
{mark}
@check("{claim}", "{role}", "numerical", over={{"x": 1, "y": 2}})
def test_{name}(evidence, value):
    """{name}"""
    {body}
'''
AGREES = "evidence.agree(numpy.float64(value), value, numpy.float64(1e-16), case=numpy.ones(2))"


def source(claim, name=None, body=AGREES, mark="", role="support"):
    return CHECK.format(claim=claim, name=name or claim, body=body, mark=mark, role=role)


@pytest.fixture
def run(tmp_path, run_pytest, monkeypatch):
    """A suite that is a package, and is named in the settings."""

    def run(checks, claims, *arguments, extra="", settings=SETTINGS, **environment):
        (suite := tmp_path / "suite").mkdir(exist_ok=True)
        (suite / "__init__.py").touch()
        (suite / "test_all.py").write_text(HEAD + "".join(checks))
        (suite / "ledger.toml").write_text(PAPER + "".join(map(LEDGER.format, claims)) + extra)
        (tmp_path / "pytest.ini").write_text(f"[pytest]\n{settings}\n")
        for name, text in environment.items():
            monkeypatch.setenv(name, text)
        status, output = run_pytest("-m", "theorem", *arguments)
        claims = latest()["claims"] if LATEST.exists() else []
        return status, {c["id"]: c["verdict"] for c in claims}, output

    return run


def latest():
    return json.loads(LATEST.read_text("utf-8"))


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


def test_a_claim_with_no_check_is_not_run(run):
    status, verdicts, _ = run([source("a")], "ab")
    assert (status, verdicts) == (1, {"a": "verified", "b": "not-run"})


def test_a_cited_claim_alone_is_no_error(run):
    status, verdicts, _ = run([source("a")], "ab", "--claim", "b", extra='cited = "a book"')
    assert (status, verdicts) == (0, {"a": "not-run", "b": "cited"})


@pytest.mark.parametrize(
    ("checks", "claims", "extra", "message"),
    [
        ([source("a", role="control")], "a", "", "a has only a control"),
        ([source("a"), source("b")], "a", "", "test_b names the claim 'b'"),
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


def test_the_last_line_says_how_many_claims_were_run(run):
    checks = [source("one"), source("two"), source("three")]
    claims = ["one", "two", "three", "book"]
    status, _, output = run(checks, claims, "-k", "one or two-x", extra='cited = "a book"')
    last = "1 of 4 claims were run: 2 not run, 1 cited with nothing to run."
    assert (status, output.splitlines()[-1]) == (0, last)
    assert " passed in " in run(checks, claims[:3])[2].splitlines()[-1]


def test_a_run_of_some_claims_lists_those_and_one_line_for_the_rest(run):
    claims = ["first", "second", "third"]
    _, verdicts, output = run(map(source, claims), claims, "--claim", "second")
    assert verdicts == {"first": "not-run", "second": "verified", "third": "not-run"}
    pages = [LATEST.with_name(name).read_text("utf-8") for name in ("report.md", "index.html")]
    for text in (output, *pages):
        shown = re.sub(r"<style.*</style>|<[^>]*>", "", text, flags=re.S)
        assert ("second" in shown, "third" in shown) == (True, False)
        assert "2 other claims were not run" in shown


def test_expect_fails_a_run_whose_verdict_changed_though_every_check_passed(run):
    run([source("a"), source("b")], "ab")
    shutil.copytree(LATEST.parent, "agreed")
    assert run([source("a"), source("b")], "ab", "--expect", "agreed")[0] == 0
    changed = [source("a"), source("b", body="evidence.fails(False)", role="counterexample")]
    assert run(changed, "ab")[0] == 0
    status, _, output = run(changed, "ab", "--expect", "agreed")
    assert (status, "b: verdict verified -> refuted" in output) == (1, True)
    assert run(changed, "ab", "--expect", "agreed", "--claim", "a")[0] == 0
    assert run(changed, "ab", "--expect", "agreed", "--claim", "b")[0] == 1
    assert run([source("a"), source("b")], "ab", "--expect", "agreed", "-k", "a-x")[0] == 1
    status, _, output = run(changed, "ab", "--expect", str(LATEST.parent))
    assert (status, "is an input" in output, "passed" in output) == (4, True, False)


def test_ctrl_c_or_a_collection_error_leaves_the_earlier_report(run):
    run([source("a"), source("b")], "ab")
    before = latest()
    assert run([source("a"), source("b", body="raise KeyboardInterrupt")], "ab")[0] == 2
    Path("test_broken.py").write_text("import no_such_package")
    assert run([source("a"), source("b")], "ab")[0] == 2
    assert latest() == before


@pytest.mark.parametrize("marks", ["theorem", ""])
def test_a_users_file_in_the_folder_is_refused_before_any_check(run, marks):
    LATEST.parent.mkdir(parents=True)
    (page := LATEST.with_name("errata.html")).write_text("mine")
    status, _, output = run([source("a", body="open('ran', 'x').close()")], "a", "-m", marks)
    assert (status, "errata.html" in output) == (4, True)
    assert (page.read_text(), Path("ran").exists()) == ("mine", False)


OWN_FLAGS = """
def pytest_addoption(parser):
    parser.addoption("--device", choices=["gpu", "tpu"], required=True)
    parser.addoption("--seed", dest="rng")
    parser.addoption("--profile", action="store_true")
"""
OWN_TEST = """
def test_own(pytestconfig):
    flags = pytestconfig.option
    assert (flags.device, flags.rng, flags.profile) == ("gpu", "abc", True)
"""


@pytest.mark.parametrize("by_conftest", [False, True])
def test_a_conftest_keeps_its_own_flags_and_ours_have_a_long_form(run, run_pytest, by_conftest):
    loading = 'pytest_plugins = ["ictheory.harness.plugin"]' * by_conftest
    Path("conftest.py").write_text(loading + OWN_FLAGS)
    Path("test_own.py").write_text(OWN_TEST)
    own = ["--device=gpu", "--seed", "abc", "--profile"]
    settings = SETTINGS.splitlines()[1] if by_conftest else SETTINGS
    flags = ["-m", "", *own, "--ictheory-seed", "7", "--no-shrink"]
    status, verdicts, output = run([source("a")], "a", *flags, settings=settings)
    assert (status, verdicts, "3 passed" in output) == (0, {"a": "verified"}, True)
    report = latest()
    assert (report["seed"], report["device"], report["profile"]) == (7, "cpu", "quick")
    shutil.rmtree("reports")
    assert run_pytest(*shlex.split(report["claims"][0]["command"])[1:], own[0])[0] == 0
    assert latest()["seed"] == 7


def test_a_flags_value_does_not_hide_the_conftest_of_the_test_paths(run):
    Path("out").mkdir()
    Path("suite").mkdir()
    Path("suite/conftest.py").write_text("def pytest_addoption(parser): parser.addoption('--own')")
    flags = ["--seed", "3", "--report-dir", "out", "--own=1"]
    assert run([source("a")], "a", *flags, settings=f"{SETTINGS}\ntestpaths = suite")[0] == 0
    assert json.loads(Path("out/report.json").read_text("utf-8"))["seed"] == 3


def test_a_wrong_setting_or_a_check_outside_the_suite_is_named(run):
    status, _, output = run([source("a")], "a", settings=f"{SETTINGS}s")
    assert (status, "theorem_suite is 'suites'" in output) == (4, True)
    Path("test_stray.py").write_text(HEAD + source("a", "stray"))
    status, verdicts, output = run([source("a")], "a")
    assert (status, verdicts, "test_stray.py: the check" in output) == (4, {}, True)


def test_a_conftest_that_is_found_late_keeps_its_own_flag(run):
    (unit := Path("tests/unit")).mkdir(parents=True)
    flag = "def pytest_addoption(parser): parser.addoption('--device', default='tpu')"
    (unit / "conftest.py").write_text(flag)
    own = "{pytestconfig.getoption('--device'), pytestconfig.option.device} == {'tpu'}"
    (unit / "test_own.py").write_text(f"def test_own(pytestconfig): assert {own}")
    status, verdicts, output = run([source("a")], "a", "-m", "")
    assert (status, verdicts, "3 passed" in output) == (0, {"a": "verified"}, True), output
    assert latest()["device"] == "cpu"
