"""What the command prints and writes."""

import json
import shlex
from importlib import resources

import jsonschema
import numpy as np
import pytest

from ictheory._fast.spectral import SpectralLayers
from ictheory.predict import predict

from .data import pairs, save, trajectories

SCHEMA = json.loads(
    resources.files("ictheory.harness.report").joinpath("report.schema.json").read_text()
)


@pytest.mark.parametrize("shape", [(12,), (8, 6), (5, 4, 6)])
def test_the_report(run, shape):
    f, u = pairs(20, shape)
    result = run(save("a.npz", x=f, y=u))
    assert result.status == 0
    assert result.fields.shape == (4, *shape)
    jsonschema.validate(report := result.report, SCHEMA)
    assert [(c["id"], c["verdict"]) for c in report["claims"]] == [("data-thm-3.1", "verified")]
    assert f"{report['results']['errors']['prediction']:.3g}" in result.out
    assert (result.folder / "index.html").read_text().count("<img") == 2


def test_a_query_of_inputs_alone_is_not_scored(run):
    f, u = pairs()
    result = run(f"{save('a.npz', x=f, y=u)} --query {save('q.npz', x=f[[5, 2]])}")
    np.testing.assert_allclose(result.fields, u[[5, 2]], atol=1e-9)
    assert "not scored" in result.out
    assert result.report["results"]["errors"] is None


def test_the_command_in_the_report_repeats_the_run(run):
    first = run(f"{save('z.npz', z=trajectories())} --time-axis 1 --layers 9 --trust-grid")
    fields, command = first.fields, first.report["claims"][0]["command"]
    assert "persistence" in first.out
    assert command == "ictheory predict z.npz --time-axis 1 --trust-grid --layers 9"
    np.testing.assert_array_equal(run(shlex.join(shlex.split(command)[2:])).fields, fields)


def test_a_faulty_transformer_fails_the_check(run, monkeypatch):
    slot = SpectralLayers.slot
    monkeypatch.setattr(SpectralLayers, "slot", lambda *state: slot(*state) * (1 + 1e-8))
    f, u = pairs()
    result = run(save("a.npz", x=f, y=u))
    assert (result.status, result.report["results"]["theorem"]) == (1, "failed")


def test_a_check_that_compares_zero_with_zero_is_no_pass(run):
    f, u = pairs()
    result = run(f"{save('a.npz', x=0 * f, y=u)} --kx linear")
    assert (result.status, result.report["results"]["theorem"]) == (1, "inconclusive")


def test_warnings_reach_the_terminal_and_keys_stay_text(run):
    f, u = pairs()
    save("a.npz", **{"<b>$f$": f + np.arange(6), "u": u})
    result = run("a.npz --input-key <b>$f$ --output-key u")
    page = (result.folder / "index.html").read_text()
    assert "non-periodic" in result.err
    assert "non-periodic" in page
    assert "&lt;b&gt;$f$" in page
    assert "<b>$f$" not in page


def test_python_writes_the_same_files(tmp_path):
    prediction = predict(*pairs())
    assert prediction.write(str(tmp_path)) == tmp_path / "index.html"
    np.testing.assert_array_equal(np.load(tmp_path / "prediction.npy"), prediction.fields)
    assert json.loads((tmp_path / "report.json").read_text())["results"] == prediction.results
