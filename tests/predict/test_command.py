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

SCHEMA = json.loads(resources.files("ictheory.report").joinpath("report.schema.json").read_text())


@pytest.mark.parametrize(
    ("shape", "flags"), [((12,), ""), ((2, 5, 4, 6), "--channel-axis 1 --stride 2")]
)
def test_the_report_has_the_warnings_and_keys_stay_text(run, shape, flags):
    f, u = pairs(20, shape)
    save("a.npz", **{"<b>$f$": f, "u": u})
    result = run(f"a.npz --input-key <b>$f$ --output-key u --coverage 0.99 {flags}")
    assert result.status == 0
    assert result.fields.shape == ((4, 2, 3, 2, 3) if flags else (4, 12))
    assert np.load(result.folder / "radius.npy").shape == (4,)
    jsonschema.validate(report := result.report, SCHEMA)
    assert [(c["id"], c["verdict"]) for c in report["claims"]] == [("data-thm-3.1", "verified")]
    assert f"{report['results']['errors']['prediction']:.3g}" in result.out
    page = (result.folder / "index.html").read_text()
    assert page.count("<img") == 2
    assert "too few for a coverage" in result.err
    assert "too few for a coverage" in page
    assert "&lt;b&gt;$f$" in page
    assert "<b>$f$" not in page


def test_a_query_of_inputs_alone_is_not_scored(run, no_pages):
    f, u = pairs()
    result = run(f"{save('a.npz', x=f, y=u)} --query {save('q.npz', x=f[[5, 2]])} --ridge 0")
    np.testing.assert_allclose(result.fields, u[[5, 2]], atol=1e-9)
    assert "not scored" in result.out
    assert result.report["results"]["errors"] is None


def test_the_command_in_the_report_repeats_the_run(run, no_pages):
    first = run(f"{save('z.npz', z=trajectories())} --time-axis 1 --layers 9 --trust-grid")
    fields, command = first.fields, first.report["claims"][0]["command"]
    assert "persistence" in first.out
    assert command == "ictheory predict z.npz --time-axis 1 --trust-grid --layers 9"
    np.testing.assert_array_equal(run(shlex.join(shlex.split(command)[2:])).fields, fields)


def test_a_faulty_transformer_fails_the_check(run, no_pages, monkeypatch):
    slot = SpectralLayers.last_slot
    monkeypatch.setattr(SpectralLayers, "last_slot", lambda *state: slot(*state) * (1 + 1e-8))
    f, u = pairs()
    result = run(save("a.npz", x=f, y=u))
    assert (result.status, result.report["results"]["theorem"]) == (1, "failed")


def test_a_check_that_compares_zero_with_zero_is_no_pass(run, no_pages):
    f, u = pairs()
    result = run(f"{save('a.npz', x=0 * f, y=u)} --kx linear")
    assert (result.status, result.report["results"]["theorem"]) == (1, "inconclusive")


def test_python_writes_the_same_files(tmp_path, no_pages):
    prediction = predict(*pairs())
    assert prediction.write(str(tmp_path)) == tmp_path / "index.html"
    np.testing.assert_array_equal(np.load(tmp_path / "prediction.npy"), prediction.fields)
    np.testing.assert_array_equal(np.load(tmp_path / "radius.npy"), prediction.radius)
    assert json.loads((tmp_path / "report.json").read_text())["results"] == prediction.results


def test_the_table_of_depths_has_a_row_for_the_layers_asked(run, no_pages):
    f, u = pairs()
    report = run(f"{save('a.npz', x=f, y=u)} --layers 37").report
    (table,) = (e for e in report["exhibits"] if e.get("header", [""])[0] == "Layers")
    rows = {row[0]: row for row in table["rows"]}
    assert rows["37"][1] == pytest.approx(report["results"]["errors"]["prediction"])
    assert rows["37"][-1] == "--layers"
    assert "recommended" in rows[f"{report['results']['recommended_depth']:,}"][-1]


def test_a_recommended_depth_that_layers_would_refuse_comes_with_the_limit(
    run, no_pages, monkeypatch
):
    monkeypatch.setattr("ictheory.predict._study.MAX_PRODUCTS", 3 * 16 * 20 * 48)
    f, u = pairs()
    assert "The most that --layers runs on these data is 3." in run(save("a.npz", x=f, y=u)).out
    assert [run(f"a.npz --layers {layers}").status for layers in (3, 4)] == [0, 2]


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_an_input_in_the_report_folder_is_not_overwritten(run, no_pages, monkeypatch):
    f, u = pairs()
    before = contents(run(save("a.npz", x=f, y=u)).folder)
    monkeypatch.delattr("ictheory.predict._study.KernelSearch")
    result = run("a.npz --query reports/predict/prediction.npy")
    assert (result.status, "is an input" in result.err) == (2, True)
    assert contents(result.folder) == before


@pytest.mark.parametrize("name", ["index.html", "fields.png", "prediction.npy", "radius.npy"])
def test_a_users_own_file_is_not_overwritten(run, tmp_path, monkeypatch, name):
    f, u = pairs()
    (tmp_path / name).write_text("mine")
    monkeypatch.delattr("ictheory.predict._study.KernelSearch")
    result = run(f"{save('a.npz', x=f, y=u)} --report-dir .")
    assert (result.status, name in result.err, (tmp_path / name).read_text()) == (2, True, "mine")


def test_ctrl_c_while_drawing_leaves_the_older_run_whole(run, no_pages, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    f, u = pairs()
    before = contents(run(save("a.npz", x=f, y=u)).folder)
    monkeypatch.setattr("ictheory.predict._prediction.draw_fields", interrupt)
    result = run("a.npz --seed 1")
    assert (result.status, contents(result.folder)) == (130, before)
