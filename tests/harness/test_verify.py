"""`ictheory verify`, from a folder of the user's."""

import json
import os
import subprocess
import sys

import pytest


def verify(folder, *arguments, **environment):
    command = [sys.executable, "-m", "ictheory", "verify", *arguments]
    return subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )


def test_it_ignores_the_users_pytest_settings_and_leaves_only_the_report(tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = -k nothing\n")
    (tmp_path / "conftest.py").write_text("raise SystemExit\n")
    done = verify(
        tmp_path, "EQ-19", "--report-dir", "my out", "--seed", "3", PYTEST_ADDOPTS="-k no"
    )
    assert done.returncode == 0, done.stdout
    assert {path.name for path in tmp_path.iterdir()} == {"pytest.ini", "conftest.py", "my out"}
    report = json.loads((tmp_path / "my out" / "report.json").read_text())
    verdicts = {claim["id"]: claim["verdict"] for claim in report["claims"]}
    assert (verdicts["prop-c.1"], verdicts["thm-3.1"], report["seed"]) == ("verified", "not-run", 3)


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        (["thm-31"], "thm-3.1"),
        (["--profile", "slow"], "quick or thorough"),
        (["--device", "cuda:99"], "--device cpu"),
        (["--report-dir", "taken/out"], "another --report-dir"),
    ],
)
def test_bad_usage_exits_2_with_one_message(tmp_path, arguments, remedy):
    (tmp_path / "taken").touch()
    done = verify(tmp_path, *arguments)
    assert done.returncode == 2
    assert remedy in done.stderr
    assert len(done.stderr.strip().splitlines()) == 1
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]
