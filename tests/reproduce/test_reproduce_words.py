"""The experiments' results in words, and their page made again from a stored report."""

import json
import shutil
from pathlib import Path

from ictheory.report import plots, write_report
from ictheory.reproduce import _report
from ictheory.reproduce._criteria import Criterion, Interval
from ictheory.reproduce._words import UNTRAINED, in_words
from tests.report import sample_report as sample
from tools.finish_release import bind

EXPERIMENTS = Path(__file__).parents[2] / "reports/release/experiments"
WINS, LEVEL = Interval(0.2, 0.1, 0.3), Interval(0.0, -0.1, 0.1)


def test_figure_1_in_words_names_the_best_rival_and_those_that_are_level():
    loses, loses_more = Interval(-0.02, -0.03, -0.01), Interval(-0.25, -0.3, -0.2)
    rows = {
        "linear data": {UNTRAINED: WINS, "laplacian": WINS, "energy": WINS},
        "laplacian data": {UNTRAINED: WINS, "linear": loses, "energy": loses_more},
        "energy data": {UNTRAINED: LEVEL, "linear": LEVEL, "laplacian": LEVEL},
    }
    assert in_words("fig-1", Criterion("", rows)).split(". ") == [
        "The matched kernel's loss clearly falls with depth on 2 of the 3 kinds of data, "
        "and is clearly the lowest on 1",
        "On Laplacian data the energy kernel does better, by 25.0% of the loss of predicting zero",
        "On energy data these draws do not separate it from the linear and Laplacian kernels.",
    ]


def test_binding_a_release_links_its_parts_and_changes_no_result(tmp_path, monkeypatch):
    for module in (plots, _report):
        monkeypatch.setattr(module, "plot_svg", lambda plot: b"")
    write_report(sample.paper(), tmp_path)
    shutil.copytree(EXPERIMENTS, tmp_path / "experiments")
    bind(tmp_path)
    before, after = (
        json.loads((folder / "report.json").read_bytes())
        for folder in (EXPERIMENTS, tmp_path / "experiments")
    )
    assert (after["results"], after["counts"]) == (before["results"], before["counts"])
    assert "The matched kernel&#39;s loss" in (tmp_path / "index.html").read_text("utf-8")
    assert 'href="../index.html">Home' in (tmp_path / "experiments/index.html").read_text("utf-8")
