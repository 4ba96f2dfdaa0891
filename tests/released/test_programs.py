"""Programs written against release 7fe8b8a keep working. Add to these tests; never weaken them."""

import inspect
import json
import pkgutil
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import typer

from ictheory.cli import app

HERE = Path(__file__).parent
SURFACE = json.loads((HERE / "surface.json").read_text("utf-8"))


def test_the_python_page(capsys):
    names = runpy.run_path(HERE / "programs" / "python_page.py")
    assert float(capsys.readouterr().out) < 1e-12 * abs(names["expected"]).max()
    assert names["w_q"].values.grad.any()
    assert names["own"].apply(names["query"], names["f"], names["u"]).shape == (1, 64, 64)


@pytest.mark.filterwarnings("ignore")
def test_the_predict_page(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    x = np.random.default_rng(0).standard_normal((90, 3, 1))
    f = (x * np.sin(2 * np.pi * np.arange(1, 4)[:, None] * np.arange(32) / 32)).sum(1)
    np.savez("pairs.npz", f=f, u=np.tanh(f))
    prediction = runpy.run_path(HERE / "programs" / "predict_page.py")["prediction"]
    assert np.array_equal(np.load("reports/predict/prediction.npy"), prediction.fields)
    assert prediction.fields.shape == (10, 32)
    stored = json.loads((HERE / "stored" / "predict.json").read_text("utf-8"))["results"]
    for key, value in stored.items():
        assert key in prediction.results
        if isinstance(value, dict):
            assert prediction.results[key].keys() >= value.keys()


def test_the_checks_as_pytest_parameters(tmp_path):
    from ictheory.harness.outside import parametrize_with_checks

    model = HERE / "programs" / "numpy_model.py"
    name, tests = parametrize_with_checks(model, budget=5500, seed=1, report_dir=tmp_path).args
    assert (name, tests[0].id) == ("check", "code-interface")
    tests[0].values[0]()


def test_a_suite_of_checks(tmp_path):
    folder = shutil.copytree(HERE / "programs", tmp_path / "programs")
    flags = ["--profile", "quick", "--seed", "1", "--device", "cpu", "--no-shrink"]
    command = [sys.executable, "-m", "pytest", "-m", "theorem", *flags, "--report-dir", "out"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    now, then = (
        {claim["id"]: claim["verdict"] for claim in json.loads(path.read_text("utf-8"))["claims"]}
        for path in (folder / "out" / "report.json", HERE / "stored" / "suite.json")
    )
    assert now == then


@pytest.mark.parametrize("module", SURFACE["names"])
def test_names_and_their_arguments(module):
    for name, released in SURFACE["names"][module].items():
        member = pkgutil.resolve_name(f"{module}:{name}")
        if released is None:
            continue
        today = inspect.signature(member).parameters
        positional = [argument for argument in released if not argument.endswith("=")]
        assert list(today)[: len(positional)] == positional, name
        assert {argument.rstrip("=") for argument in released} <= set(today), name


@pytest.mark.parametrize("command", SURFACE["flags"])
def test_flags(command):
    parameters = typer.main.get_command(app).commands[command].params
    assert {flag for p in parameters for flag in p.opts} >= set(SURFACE["flags"][command])


def test_claim_ids():
    from ictheory.harness.ledger import find_claim
    from ictheory.harness.suite import Suite

    claims = Suite("properties").claims
    assert all(find_claim(claims, name) for name in SURFACE["claims"])
