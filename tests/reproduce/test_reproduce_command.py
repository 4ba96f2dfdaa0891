"""`ictheory reproduce` as a user meets it: its report, resuming, refusals and torchrun."""

import json
import os
import shutil
import socket
import subprocess
import sys
from importlib import resources

import jsonschema
import numpy as np
import pytest
import torch
from typer.testing import CliRunner

from ictheory.cli import app
from ictheory.report import exhibits, plots
from ictheory.reproduce import _experiments, _longer_report
from ictheory.reproduce._trials import Trial


def reproduce(folder, *arguments):
    return CliRunner().invoke(app, ["reproduce", "--quick", f"--report-dir={folder}", *arguments])


def report(folder):
    return json.loads((folder / "report.json").read_text("utf-8"))


def claims(folder):
    return {claim["id"]: claim for claim in report(folder)["claims"]}


def trial_numbers(folder, group):
    numbers = {}
    for path in (folder / "trials" / group).glob("*.npz"):
        with np.load(path, allow_pickle=False) as file:
            numbers[path.stem] = dict(file)
    assert numbers
    return numbers


def edit(path, changes):
    with np.load(path) as file:
        numbers = dict(file)
    np.savez(path, **numbers | {key: change(numbers[key]) for key, change in changes.items()})


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    state, threads = torch.get_rng_state(), torch.get_num_threads()
    result = reproduce(folder)
    assert result.exit_code == 0, result.output
    assert torch.equal(torch.get_rng_state(), state)
    assert torch.get_num_threads() == threads
    return folder


@pytest.fixture
def copy(finished, tmp_path, monkeypatch):
    """The finished trials in a new folder. Plots are not drawn again, which saves half the time."""
    for module in (_experiments, plots):
        monkeypatch.setattr(module, "plot_svg", lambda plot: b"")
    monkeypatch.setattr(_longer_report, "write_figure", lambda _, title, path: exhibits.note(title))
    shutil.copytree(finished / "trials", tmp_path / "trials")
    return tmp_path


def test_the_report_has_every_claim_and_its_plots(finished):
    schema = resources.files("ictheory.report").joinpath("report.schema.json").read_text()
    record = report(finished)
    jsonschema.validate(record, json.loads(schema))
    verdicts = {claim["id"]: claim["verdict"] for claim in record["claims"]}
    assert verdicts.pop("pde-solvers") == verdicts.pop("pde-descent") == "verified"
    assert set(verdicts) == set(record["results"]["criteria"]) >= {f"fig-{n}" for n in range(1, 7)}
    assert set(verdicts.values()) <= {"reproduced", "not-reproduced"}
    assert record["results"]["diverged"] == []
    assert "say nothing about the paper" in record["intro"]
    for name in (
        "fig-1-1.svg",
        "fig-2-1.svg",
        "fig-2-long.png",
        "fig-3.png",
        "pde-heat-1.svg",
        "index.html",
    ):
        assert (finished / name).stat().st_size
    assert str(finished) not in json.dumps(record)


def test_an_interrupted_run_resumes_and_gives_the_same_numbers(finished, tmp_path, monkeypatch):
    started, run = [], Trial.run

    def interrupt_the_third(trial, tick):
        started.append(trial.name)
        if len(started) == 3:
            raise KeyboardInterrupt
        return run(trial, tick)

    monkeypatch.setattr(Trial, "run", interrupt_the_third)
    result = reproduce(tmp_path, "pde")
    assert (result.exit_code, "The same command resumes" in result.stderr) == (130, True)
    assert reproduce(tmp_path, "pde").exit_code == 0
    assert started == ["poisson", "heat", "advection", "advection", "burgers"]
    np.testing.assert_equal(trial_numbers(tmp_path, "pde"), trial_numbers(finished, "pde"))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["fields", "--seed=1"], "other settings (seed 0, not 1)"),
        (["fig-7"], "Unknown experiment 'fig-7'"),
        (["--seed=-1"], "The seed must be"),
        (["--device=nowhere"], "Use --device cpu"),
    ],
)
def test_bad_usage_is_refused_before_any_work(copy, arguments, message):
    (copy / "trials/fields/linear.npz").unlink()
    before = sorted(copy.rglob("*"))
    result = reproduce(copy, *arguments)
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert sorted(copy.rglob("*")) == before


def test_a_full_run_is_not_mixed_with_a_quick_one(copy):
    result = CliRunner().invoke(app, ["reproduce", "fig-2", f"--report-dir={copy}"])
    assert (result.exit_code, "size 16, not 64" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:99]), "is not a trial's file"),
        (lambda path: path.write_bytes(b""), "is not a trial's file"),
        (lambda path: np.savez(path, header=np.array({}, dtype=object)), "is not a trial's file"),
        (lambda path: np.savez(path, header='{"format": 2, "settings": {}}'), "has format 2"),
    ],
)
def test_a_foreign_file_is_refused_and_kept(copy, damage, message):
    damage(path := copy / "trials/fields/energy.npz")
    content = path.read_bytes()
    result = reproduce(copy, "fields")
    assert (result.exit_code, message in result.stderr) == (2, True)
    assert path.read_bytes() == content


def test_a_run_that_diverged_is_named_and_cannot_reproduce(copy):
    converged = {"eq-15": lambda values: np.linspace(values[0], 1, len(values))}
    for path in (copy / "trials/fig-2").glob("*.npz"):
        edit(path, converged)
    assert reproduce(copy, "fig-2").exit_code == 0
    assert claims(copy)["fig-2"]["verdict"] == "reproduced"

    cut_short = dict.fromkeys(("eq-15", "loss", "zero"), lambda values: values[:2] * np.nan)
    edit(copy / "trials/fig-2/energy-1.npz", cut_short)
    result = reproduce(copy, "fig-2")
    assert (result.exit_code, "fig-2 energy-1 diverged" in result.stderr) == (0, True)
    assert claims(copy)["fig-2"]["verdict"] == "not-reproduced"
    assert "fig-2 energy-1 diverged" in (copy / "index.html").read_text("utf-8")


def test_numbers_that_fail_a_check_give_no_verdict_on_the_figure(copy):
    edit(copy / "trials/fig-1/gaussian-linear.npz", {"loss energy": lambda loss: 3 * loss})
    off_by_1e_9 = {"descent linear": lambda gaps: np.add(gaps, [1e-9, 0, 0])}
    edit(copy / "trials/fig-1/operators-energy.npz", off_by_1e_9)
    assert reproduce(copy, "fig-1").exit_code == 1
    assert claims(copy)["fig-1"]["verdict"] == "failed"
    assert claims(copy)["fig-1-gaussian-deep"]["verdict"] == "failed"


def torchrun(*options):
    command = [sys.executable, "-m", "torch.distributed.run", "--master-addr=127.0.0.1", *options]
    loopback = next(name for _, name in socket.if_nameindex() if name.startswith("lo"))
    environment = os.environ | {"GLOO_SOCKET_IFNAME": loopback}
    return subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True)


def test_two_processes_share_the_trials_with_no_shared_disk(finished, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
    nodes = [
        torchrun(
            *("--nnodes=2", f"--node-rank={rank}", f"--master-port={port}", "-m", "ictheory"),
            *("reproduce", "fig-2", "--quick", f"--report-dir={tmp_path / str(rank)}"),
        )
        for rank in range(2)
    ]
    try:
        logs = [node.communicate(timeout=600)[1] for node in nodes]
    finally:
        for node in nodes:
            node.terminate()
    assert [node.returncode for node in nodes] == [0, 0], logs
    assert [log.count(" done, ") for log in logs] == [16, 16]
    for group in ("fig-2", "fig-2-long", "fig-2-small"):
        np.testing.assert_equal(
            trial_numbers(tmp_path / "0", group), trial_numbers(finished, group)
        )
    assert claims(tmp_path / "0")["fig-2"] == claims(finished)["fig-2"]
    assert not (tmp_path / "1/report.json").exists()
