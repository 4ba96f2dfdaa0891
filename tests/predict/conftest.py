import json
from dataclasses import dataclass

import numpy as np
import pytest
from typer.testing import CliRunner

from ictheory.cli import app


@dataclass
class Run:
    status: int
    out: str
    err: str
    folder: object

    @property
    def fields(self):
        return np.load(self.folder / "prediction.npy")

    @property
    def report(self):
        return json.loads((self.folder / "report.json").read_text())


def as_flags(settings):
    return " ".join(f"--{name} {value}" for name, value in settings.items())


def gives(run, expected):
    assert run.status == 0, run.err
    np.testing.assert_array_equal(run.fields, expected, strict=True)


def refused(run, *words):
    assert run.status == 2
    assert run.err.count("Error: ") == 1
    assert run.err.startswith("Error: ")
    assert all(word in run.err for word in words), run.err
    assert not run.folder.exists()


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command in tmp_path. What a user would see as a traceback is raised."""
    monkeypatch.chdir(tmp_path)

    def invoke(arguments):
        result = CliRunner().invoke(app, ["predict", *arguments.split()], catch_exceptions=False)
        return Run(result.exit_code, result.stdout, result.stderr, tmp_path / "reports/predict")

    return invoke


@pytest.fixture
def no_pages(monkeypatch):
    """Drawing takes most of a small run's time, and test_command.py covers it."""

    def write_record(report, folder):
        (folder / "report.json").write_text(json.dumps(report.record()))

    monkeypatch.setattr("ictheory.predict._prediction.draw_fields", lambda *_: ())
    monkeypatch.setattr("ictheory.predict._prediction.write_figure", lambda *_: {})
    monkeypatch.setattr("ictheory.predict._prediction.write_report", write_record)
