import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from typer.testing import CliRunner

from ictheory.cli import app
from ictheory.predict.data import AxisFlags, FileChoice, load_task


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


def read(name, input_key=None, output_key=None, query=None, **flags):
    """The task. Its query is a copy of the file by default, so that no pair is held out."""
    paths = name, query or shutil.copy(name, f"copy of {name}")
    data, asked = (FileChoice(Path(path), input_key, output_key) for path in paths)
    return load_task(data, asked, AxisFlags(**flags), 0)


def holds_pairs(task, f, u):
    np.testing.assert_array_equal(task.windows.f[0], f)
    np.testing.assert_array_equal(task.windows.u[0], u)


def holds_trajectories(task, z):
    np.testing.assert_array_equal(task.windows.f, z[:, :-2])
    np.testing.assert_array_equal(task.truth, z[:, -1])


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run(tmp_path):
    """Run the command in tmp_path. What a user would see as a traceback is raised."""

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
