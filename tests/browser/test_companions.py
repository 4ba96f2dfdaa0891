"""The pages of the experiments, and of a failed check of code."""

import base64
import json
import re
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ictheory.harness.options import Options
from ictheory.report import Report, exhibits, rewrite_report, write_report
from ictheory.report.verdicts import Finding
from ictheory.reproduce._criteria import Criterion
from ictheory.reproduce._report import claim_named, publish

from .conftest import RELEASE

FIGURE = "fig-1-gaussian"
"""The released figure that is undecided."""


@pytest.fixture(scope="module")
def experiments(browser, tmp_path_factory):
    """The released experiments with one figure's plots, since drawing is slow."""
    record = json.loads((RELEASE / "experiments/report.json").read_bytes())
    criteria = {name: Criterion.read(c) for name, c in record["results"]["criteria"].items()}
    findings = [
        Finding(claim_named(c["id"]), c["verdict"], exhibits=c["exhibits"] * (c["id"] == FIGURE))
        for c in record["claims"]
    ]
    folder = tmp_path_factory.mktemp("experiments")
    results = record["results"] | {"criteria": criteria}
    return folder, publish(findings, results, Options().record(), folder)


def test_experiments_have_one_vocabulary_and_the_key_has_it(experiments, visit):
    page = visit(experiments[0] / "index.html")
    key = page.locator("#legend + ul .badge")
    colours = key.evaluate_all("(all) => all.map((badge) => getComputedStyle(badge).color)")
    words = [re.sub(r"^\W+", "", text) for text in key.all_text_contents()]
    assert words[-3:] == ["criterion met", "criterion missed", "undecided"]
    assert not any("reproduced" in word for word in words)
    assert len(set(colours[-3:])) == 3
    assert set(page.locator(".badge").all_text_contents()) == set(key.all_text_contents())


def test_figure_1s_bars_reach_the_matched_curve_where_its_table_is_undecided(experiments, visit):
    folder, report = experiments
    expect(visit(folder / "index.html").locator(".plot img")).to_have_count(4)
    panels = (e for f in report.findings for e in f.exhibits if e["kind"] == "plot")
    criterion, marks = report.results["criteria"][FIGURE], []
    for panel, row in zip(panels, criterion.rows.values(), strict=True):
        assert not any(curve["band"] for curve in panel["lines"])
        [matched] = (curve for curve in panel["lines"] if "(matched)" in curve["label"])
        for rival in (curve for curve in panel["lines"] if curve["label"] in row):
            depth, low, high = rival["bars"][0]
            marks.append(criterion.mark(row[rival["label"]]))
            assert (low <= matched["y"][matched["x"].index(depth)] < high) == (marks[-1] == "?")
    assert {"?", "✓"} <= set(marks)


def test_a_long_key_and_a_steep_bound_leave_the_curves_their_room(tmp_path, visit):
    lines = []
    for k in range(4):
        lines.append(exhibits.line(f"grid {k}", [1, 100], [1, 10.0 ** -(k + 1)]))
        lines.append(exhibits.line("its bound, in many words", [1, 100], [1, 1e-99], dashed=True))
    shown = [exhibits.plot("Rates", lines, x="depth", y="risk", log="xy")]
    page = visit(write_report(Report("data", "", "", Options().record(), [], shown), tmp_path))
    svg = base64.b64decode(page.locator(".plot img").get_attribute("src").partition(",")[2])
    page.set_content(svg.decode())
    heights = page.locator("path[clip-path][style*='1.3']:not([style*=dash])").evaluate_all(
        "(curves) => curves.map((curve) => curve.getBBox().height)"
    )
    assert len(heights) == 4
    assert all(b - a > 15 for a, b in pairwise(heights))


def test_a_failed_check_opens_with_its_cause_and_its_replay(tmp_path, visit):
    stored = Path(__file__).parents[1] / "released/stored/c644730/check.json"
    failure = visit(rewrite_report(tmp_path, json.loads(stored.read_bytes()))).locator(".failure")
    expect(failure).to_be_in_viewport(ratio=1)
    opening = (tmp_path / "report.md").read_text("utf-8").partition("|")[0]
    for line in ("Likely cause: a shifted stencil", "Replay: ictheory check half_cell_shift.py"):
        expect(failure).to_contain_text(line)
        assert line in opening
