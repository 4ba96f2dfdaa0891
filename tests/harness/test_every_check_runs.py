"""A check that was written runs and its first failure stands, or the run is not green."""

import json
import subprocess
import sys
from pathlib import Path
from textwrap import indent

import pytest

HEAD = "from ictheory.harness.checks import check\n"
LEDGER = '[paper]\ntitle = "t"\n[[claim]]\nid = "a"\ntitle = "t"\nplace = "p"\nstatement = "s"\n'


def source(name, body="evidence.holds(False)", decorator='check("a", "support", "exact")'):
    return f'@{decorator}\ndef {name}(evidence):\n    """{name}"""\n    {body}\n'


def under(line, text):
    return f"{line}\n{indent(text, '    ')}"


def write(files, folder="paper"):
    """A suite with one true check, and these files."""
    good = HEAD + source("test_good", "evidence.holds(True)")
    for name, text in {"ledger.toml": LEDGER, "test_good.py": good, **files}.items():
        Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
        Path(folder, name).write_text(text)
    settings = f"[pytest]\naddopts = -p ictheory.harness.plugin\ntheorem_suite = {folder}\n"
    Path("pytest.ini").write_text(settings)


def claim():
    return json.loads(Path("reports/latest/report.json").read_text("utf-8"))["claims"][0]


@pytest.fixture(params=["verify", "pytest"])
def run_suite(request, ictheory, run_pytest):
    if request.param == "verify":
        return lambda: ictheory("verify", "--suite", "paper")
    return lambda: run_pytest("-m", "theorem")


BAD, TRUE = source("test_b"), source("test_b", "evidence.holds(True)")
FALSE = HEAD + BAD
WRAPPER = HEAD + 'def mine(): return check("a", "support", "exact")\n'
WRAPPED = "from helpers import mine\n" + source("test_b", "evidence.holds(True)", "mine()")
NEVER_RUN = {
    "one name twice": {"test_b.py": FALSE + TRUE},
    "a loop": {"test_b.py": HEAD + under("for n in (0, 1):", BAD.replace("False", "n > 0"))},
    "shadowed": {"test_b.py": FALSE + "from test_good import test_good as test_b"},
    "file name": {"tests_b.py": FALSE},
    "function name": {"test_b.py": HEAD + source("b")},
    "class": {"test_b.py": HEAD + under("class Checks:", BAD)},
    "nested": {"test_b.py": HEAD + under("def make():", BAD)},
    "branch": {"test_b.py": HEAD + under("if __name__ == '__main__':", BAD)},
    "no package": {"more/test_b.py": FALSE},
    "alias": {"b.py": FALSE.replace("import check", "import check as c").replace("@check", "@c")},
    "passed on": {"helpers.py": HEAD, "b.py": "from helpers import check\n" + source("b")},
    "wrapped": {"helpers.py": WRAPPER, "test_b.py": WRAPPED, "tests_c.py": WRAPPED},
    "generator": {"test_b.py": HEAD + source("test_b", "yield")},
    "async": {"test_b.py": FALSE.replace("def ", "async def ")},
}


@pytest.mark.parametrize("files", NEVER_RUN.values(), ids=NEVER_RUN)
def test_a_check_that_would_never_run_is_refused(run_suite, files):
    write(files)
    status, output = run_suite()
    assert (status in (2, 4), len(output.strip().splitlines())) == (True, 1), output
    assert ("would never run" in output, list(files)[-1] in output) == (True, True), output


DROP = "def pytest_collection_modifyitems(items): del items[0]"
LEFT_OUT = {
    "build": {"build/__init__.py": "", "build/test_b.py": FALSE},
    "collect_ignore": {"test_b.py": FALSE, "conftest.py": "collect_ignore = ['test_b.py']"},
    "hook": {"test_b.py": FALSE, "conftest.py": DROP},
    "__test__": {"test_b.py": FALSE + "__test__ = False"},
}


@pytest.mark.parametrize("files", LEFT_OUT.values(), ids=LEFT_OUT)
def test_a_whole_run_that_leaves_a_check_out_fails(run_suite, files):
    write(files)
    status, output = run_suite()
    assert (status, "never run: 1, such as “a: test_b”" in output) == (1, True), output


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        (["-qk", "good"], 0),
        (["paper/test_good.py"], 0),
        (["--ignore=paper/test_b.py"], 0),
        (["--seed", "1", "paper"], 1),
        (["--claim", "a"], 1),
        (["-m", "theorem", "-n", "1"], 1),
        ([], 1),
    ],
)
def test_only_the_command_line_may_cut_a_run_short(run_pytest, arguments, status):
    write(LEFT_OUT["collect_ignore"])
    assert run_pytest(*arguments)[0] == status


def test_helpers_factories_and_other_folders_are_allowed(run_suite):
    factory = under("def make():", source("test_c", "evidence.holds(True)") + "return test_c")
    files = {"helpers.py": WRAPPER + factory, "test_b.py": WRAPPED}
    files["test_c.py"] = "from helpers import make\ntest_c = make()"
    files["scripts/plot.py"] = files["plot.py"] = "raise SystemExit"
    files["scripts/old.py"] = "print 'check'"
    files["unit/test_unit.py"] = HEAD + under("def test_a_check():", BAD)
    files |= {"other/ledger.toml": LEDGER, "other/b.py": FALSE}
    write(files)
    status, output = run_suite()
    assert (status, len(claim()["checks"])) == (0, 3), output


def test_a_file_that_pytest_imports_again_is_no_second_check(run_pytest):
    write({})
    assert run_pytest("--import-mode=importlib")[0] == 0


def test_verify_imports_nothing_from_a_folder_that_is_no_package(ictheory):
    write({"unit/test_unit.py": "import no_such_package", "unit/conftest.py": "1 / 0"})
    assert ictheory("verify", "--suite", "paper")[0] == 0


def test_a_suites_path_may_hold_a_bracket(ictheory):
    fixture = "import pytest\n@pytest.fixture(autouse=True)\ndef mark(): open('ran', 'w').close()"
    write({"conftest.py": fixture}, "notes [v2]/paper")
    assert ictheory("verify", "--suite", "notes [v2]/paper")[0] == 0
    assert (claim()["verdict"], Path("ran").exists()) == ("verified", True)


def test_a_check_that_ends_the_process_with_status_0_fails_verify(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write({"test_b.py": HEAD + source("test_b", "import os; os._exit(0)")})
    command = [sys.executable, "-m", "ictheory", "verify", "--suite", "paper"]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, b"ended before its report" in done.stderr) == (1, True)


ONCE = "import os; seen = os.path.exists('seen'); open('seen', 'w').close(); evidence.holds(seen)"
TWICE = """
from _pytest.runner import runtestprotocol
def pytest_runtest_protocol(item, nextitem):
    runtestprotocol(item, log={}, nextitem=nextitem)
    runtestprotocol(item, nextitem=nextitem)
    return True
"""
REPEAT = """
import pytest
@pytest.fixture(autouse=True, params=[1, 2])
def repeat(): pass
"""


@pytest.mark.parametrize(
    ("plugin", "workers"),
    [
        (TWICE.format(True), "0"),
        (TWICE.format(False), "0"),
        (TWICE.format(False), "1"),
        (REPEAT, "0"),
    ],
    ids=["each try reported", "last try reported", "under xdist", "as two tests"],
)
def test_a_check_that_is_false_once_stays_failed(run_pytest, plugin, workers):
    write({"test_b.py": HEAD + source("test_b", ONCE), "conftest.py": plugin})
    assert run_pytest("-m", "theorem", "-n", workers)[0] == 1
    assert claim()["checks"][0]["message"] == "The statement is false."
    assert claim()["verdict"] == "failed"


def test_a_lost_worker_gives_its_reason(run_pytest):
    write({"test_b.py": HEAD + source("test_b", "import os; os._exit(0)")})
    assert run_pytest("-m", "theorem", "-n", "1", "--max-worker-restart=0")[0] == 1
    assert (claim()["verdict"], "crashed" in claim()["checks"][0]["message"]) == ("failed", True)
