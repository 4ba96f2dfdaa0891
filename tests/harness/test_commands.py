"""What all commands share: progress, and how they end."""

import shutil
import time
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from ictheory.cli._common import Commands, finish, plain_errors
from ictheory.harness import progress


def invoke(body, **settings):
    app = typer.Typer(cls=Commands)
    app.callback()(lambda: None)
    app.command("work")(lambda: body())
    return CliRunner(**settings).invoke(app, ["work"])


@pytest.mark.parametrize(
    ("verdict", "status"), [("corrected", 0), ("refuted", 0), ("failed", 1), ("inconclusive", 1)]
)
def test_the_status_follows_the_verdicts(verdict, status):
    assert invoke(lambda: finish(["verified", verdict])).exit_code == status


def test_bad_input_and_ctrl_c_end_in_one_line():
    def bad():
        with plain_errors(ValueError):
            raise ValueError("Give a file.")

    def interrupted():
        (interrupt := KeyboardInterrupt()).add_note("It resumes.")
        raise interrupt

    assert [(result.exit_code, result.output) for result in map(invoke, (bad, interrupted))] == [
        (2, "Error: Give a file.\n"),
        (130, "Interrupted. It resumes.\n"),
    ]


def test_a_cp1252_pipe_gets_the_message_and_the_status():
    result = invoke(lambda: (typer.echo("κ is off by ½"), finish(["failed"])), charset="cp1252")
    assert (result.exit_code, result.stdout_bytes) == (1, b"\\u03ba is off by \xbd\n")


def test_a_log_shows_long_work_and_not_short_work(monkeypatch, capsys):
    assert list(progress.tracked("abc", "Short")) == list("abc")
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(progress, "FIRST_LINE", 0.01)
    monkeypatch.setattr(progress, "NEXT_LINE", 0.01)
    logged, deadline = "", time.monotonic() + 30
    with progress.progress("Long", 4) as advance:
        advance(1)
        while "Long: 25% after 0:00:" not in logged and time.monotonic() < deadline:
            time.sleep(0.02)
            logged += capsys.readouterr().err
    assert "Long: 25% after 0:00:" in logged


@pytest.mark.parametrize("name", ["index.html", "fig-3.png", "trials/.gitignore"])
def test_reproduce_refuses_a_users_file_before_any_work(ictheory, tmp_path, name):
    (file := tmp_path / name).parent.mkdir(exist_ok=True)
    file.write_text("mine")
    status, output = ictheory("reproduce", "pde", "--quick", "--report-dir", ".")
    assert (status, name in output, file.read_text()) == (2, True, "mine")
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [file]


def test_reproduce_replaces_a_released_folder_and_keeps_its_trials(ictheory, tmp_path):
    stored = Path(__file__).parents[1] / "released" / "stored" / "c644730"
    shutil.copytree(stored / "trials", "trials")
    shutil.copy(stored / "fields.json", "report.json")
    status, output = ictheory("reproduce", "fields", "--quick", "--report-dir", ".")
    assert (status, "4 of 4 trials are finished" in output) == (0, True)
    assert len(list(tmp_path.glob("trials/*/*"))) == 4
