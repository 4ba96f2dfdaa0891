"""The programs of the manual at release c644730 keep working. Never edit one to make it pass."""

import inspect
import json
import pkgutil
import runpy
import shutil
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
    assert names["velocity"].shape == (1, 2, 32, 32)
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
    for file in HERE.glob("stored/*/predict.json"):
        for key, value in json.loads(file.read_text("utf-8"))["results"].items():
            assert key in prediction.results
            if isinstance(value, dict):
                assert prediction.results[key].keys() >= value.keys()


def test_the_audit_and_check_pages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(HERE / "programs")
    assert runpy.run_path(HERE / "programs" / "audit_page.py")["found"].algorithm == "momentum"
    [mark] = runpy.run_path(HERE / "programs" / "check_page.py")["test_theory"].pytestmark
    name, tests = mark.args
    assert (name, tests[0].id) == ("check", "code-interface")
    tests[0].values[0]()


def test_a_suite_gives_the_report_that_it_gave_though_its_notation_has_changed(run_pytest):
    shutil.copytree(HERE / "programs", ".", dirs_exist_ok=True)
    flags = ["--profile", "quick", "--seed", "1", "--device", "cpu", "--no-shrink"]
    flags += [f"--expect={HERE / 'stored' / 'c644730' / 'suite.json'}"]
    status, output = run_pytest("-m", "theorem", *flags)
    assert (status, "No change from" in output) == (0, True), output
    assert "only in outline" in output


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
