"""`ictheory verify`, from a folder of the user's."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ictheory import harness
from ictheory.harness.suite import BUILT_IN, Suite

EXAMPLE = Path(__file__).parents[2] / "examples" / "least_squares"
VERIFY = [sys.executable, "-m", "ictheory", "verify"]
VERDICTS = {
    "gradient": "verified",
    "error": "corrected",
    "descent": "conditional",
    "least": "verified",
}


@pytest.fixture
def suite(tmp_path):
    return shutil.copytree(EXAMPLE, tmp_path / "my paper", ignore=lambda *_: ["__pycache__"])


def read(folder="reports/latest"):
    return json.loads(Path(folder, "report.json").read_text("utf-8"))


def verdicts(report):
    return {claim["id"]: claim["verdict"] for claim in report["claims"]}


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def test_it_ignores_the_users_pytest_settings_and_leaves_only_the_report(tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = -k nothing\n")
    (tmp_path / "conftest.py").write_text("raise SystemExit\n")
    done = subprocess.run(
        [*VERIFY, "EQ-19", "--report-dir", "my out", "--seed", "3"],
        cwd=tmp_path,
        env=os.environ | {"PYTEST_ADDOPTS": "-k no", "PYTHONIOENCODING": "cp1252"},
        capture_output=True,
    )
    assert (done.returncode, b"\\" in done.stdout) == (0, False), done.stdout
    assert {path.name for path in tmp_path.iterdir()} == {"pytest.ini", "conftest.py", "my out"}
    found = verdicts(report := read(tmp_path / "my out"))
    assert (found["prop-c.1"], found["thm-3.1"], report["seed"]) == ("verified", "not-run", 3)
    assert report["claims"][0]["command"].startswith("ictheory verify thm-3.1 --profile")


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["thm-31"], "thm-3.1"),
        (["--profile", "slow"], "quick or thorough"),
        (["--device", "cuda:99"], "--device cpu"),
        (["--report-dir", "taken/out"], "another --report-dir"),
        (["--report-dir", "link"], "link is a link that leads nowhere"),
        (["--suite", "missing"], "missing is not a folder"),
        (["--suite", "taken"], "taken is not a folder"),
        (["--suite", "."], "Cannot read ledger.toml"),
        (["--expect", "missing"], "Give a report's folder"),
    ],
)
def test_bad_usage_exits_2_with_one_message(ictheory, tmp_path, arguments, remedy):
    (tmp_path / "taken").touch()
    (tmp_path / "link").symlink_to("nowhere")
    status, output = ictheory("verify", *arguments)
    assert (status, remedy in output, len(output.strip().splitlines())) == (2, True, 1), output
    assert {path.name for path in tmp_path.iterdir()} == {"taken", "link"}


def test_a_users_suite_gets_a_report_of_its_own_paper(ictheory, suite):
    # As Notepad saves it.
    ledger = suite / "ledger.toml"
    ledger.write_text(ledger.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    (suite / "pytest.ini").write_text("[pytest]\naddopts = -k nothing\n")
    (suite / "conftest.py").write_text("def pytest_addoption(parser): parser.addoption('--seed')")
    assert ictheory("verify", "--suite", suite.name, "--seed", "5")[0] == 0
    report = read()
    assert verdicts(report) == VERDICTS
    assert (report["seed"], report["commit"], report["selected"]) == (5, None, None)
    for page in Path("reports/latest").iterdir():
        text = page.read_text("utf-8")
        assert "Notes on gradient descent for least squares" in text
        assert not any(word in text for word in ("ontinuum", "Mishra", "2505.17838", "thm-3.1"))
    claim = report["claims"][1]
    assert ictheory(*shlex.split(claim["command"])[1:])[0] == 0
    assert (read()["selected"], read()["claims"][1]) == (["error"], claim)


def test_each_support_check_of_the_example_can_fail(ictheory, suite):
    edit(suite / "problem.py", "return A.T @", "return 2 * A.T @")
    edit(suite / "problem.py", "st.integers(0, 2**32 - 1)", "st.integers(0, 3)")
    assert ictheory("verify", "--suite", suite.name)[0] == 1
    checks = [check for claim in read()["claims"] for check in claim["checks"]]
    assert [c["outcome"] for c in checks if c["role"] == "support"] == ["failed"] * 3 + ["passed"]


def test_a_suite_may_be_a_package(ictheory, suite):
    (package := suite.rename(suite.with_name("notes")) / "__init__.py").touch()
    for file in package.parent.glob("test_*.py"):
        edit(file, "from problem", "from .problem")
    assert ictheory("verify", "--suite", "notes", "error")[0] == 0


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("ledger.toml", "[paper]", "[paper", "ledger.toml: It is not valid TOML"),
        ("ledger.toml", "[paper]", "[papers]", "ledger.toml: It has the unknown table or key"),
        ("ledger.toml", "[paper]\ntitle", "[paper]\nauthors", "[paper] has no title"),
        ("ledger.toml", "repair =", "repare =", "The claim error has the unknown field repare"),
        ("test_error.py", '@check("error", "counterexample", "exact")', "", "names no claim"),
        ("test_error.py", '"error", "sup', '"eror", "sup', "test_as_repaired names the claim"),
        ("test_error.py", "def test_as_repaired", "def as_repaired", "would never run"),
        ("test_error.py", '"exact"', '"exactly"', "test_error.py, line 9): ValueError"),
        ("test_error.py", "import numpy", "import no_such_package", "Install what is missing"),
        ("test_error.py", "from problem", "from .problem", "`from helpers import x`"),
        ("test_error.py", "import numpy as np", "raise SystemExit(0)", "Cannot import"),
        ("problem.py", "def loss(A, b, x):", "def loss(", "(problem.py, line 13)"),
    ],
)
def test_a_broken_suite_gets_one_message_with_the_file(ictheory, suite, file, old, new, message):
    edit(suite / file, old, new)
    status, output = ictheory("verify", "--suite", suite.name)
    assert (status, len(output.strip().splitlines())) == (2, 1), output
    assert (message in output, file in output) == (True, True), output
    assert not Path("reports").exists()


def test_the_report_records_the_suites_commit(ictheory, suite):
    def git(*words):
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        return subprocess.check_output(["git", *identity, *words], text=True).strip()

    def revision():
        assert ictheory("verify", "--suite", suite.name, "descent")[0] == 0
        return read()["commit"], read()["uncommitted_changes"]

    git("init", "-q")
    git("commit", "--allow-empty", "-m", "Something else")
    assert revision() == (None, False)
    git("add", suite.name)
    git("commit", "-m", "Add the suite")
    commit = git("rev-parse", "HEAD")
    assert revision() == (commit, False)
    edit(suite / "problem.py", "(6, 3)", "(6,  3)")
    assert revision() == (commit, True)
    assert commit[:12] in Path("reports/latest/index.html").read_text("utf-8")


def test_the_harness_names_neither_the_built_in_paper_nor_its_claims():
    built_in = Suite(BUILT_IN)
    words = [built_in.paper.title, built_in.paper.authors, built_in.paper.url]
    words += [claim.id for claim in built_in.claims if re.search(r"\d", claim.id)]
    for file in Path(harness.__file__).parent.rglob("*.*"):
        if file.suffix not in (".pyc", ".woff2"):
            text = file.read_text("utf-8")
            assert [word for word in words if word in text] == [], file
