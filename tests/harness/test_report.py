"""The report's files."""

import json
import math
import re
from importlib import resources

import jsonschema
import numpy as np
import pytest

from ictheory.harness import exhibits
from ictheory.harness.checks import Result
from ictheory.harness.files import write_file
from ictheory.harness.ledger import Claim
from ictheory.harness.options import Options
from ictheory.harness.report import Report, terminal_summary, write_report
from ictheory.harness.verdicts import Finding

SCHEMA = json.loads(
    resources.files("ictheory.harness.report").joinpath("report.schema.json").read_text()
)
HOSTILE = "<script>alert(1)</script> | [x](http://y) $\\oops{$ [/bold]"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    shown = [
        exhibits.note(HOSTILE),
        exhibits.code(HOSTILE, HOSTILE),
        exhibits.table(HOSTILE, [HOSTILE], [[HOSTILE], [np.float32(2)], [math.inf]]),
        exhibits.plot(HOSTILE, [exhibits.line(HOSTILE, [1, 2], [1, math.nan])], x=HOSTILE, y="y"),
    ]
    failed = Result(
        HOSTILE,
        "support",
        "numerical",
        "failed",
        worst_case=HOSTILE,
        message=HOSTILE,
        exhibits=shown,
    )
    passed = [
        Result("name", role, "exact", "passed", 1, worst_case="x = 7")
        for role in ("support", "counterexample")
    ]
    findings = [
        Finding(
            Claim(
                "top", "t", "Thm 1", "If $a < b$.", "a^2", main=True, rests_on=["base"], repair="r"
            ),
            "corrected",
            passed,
        ),
        Finding(
            Claim("base", "t", "Eq. 2", "s", main=True, consequence="It survives."),
            "failed",
            [failed],
            HOSTILE,
        ),
    ]
    report = Report("paper", HOSTILE, HOSTILE, Options().record(), findings, shown)
    page = write_report(report, tmp_path_factory.mktemp("report"))
    assert "(support failed)" in terminal_summary(report, page)
    return page.parent


def test_json_is_strict_and_meets_the_schema(folder):
    record = json.loads((folder / "report.json").read_text(), parse_constant=pytest.fail)
    jsonschema.validate(record, SCHEMA)
    assert record["claims"][0]["failed_supports"] == ["base"]


def test_text_stays_text(folder):
    assert "<script" not in (folder / "index.html").read_text()
    assert not re.search(r"(?<!\\)(<script|\[x\])", (folder / "report.md").read_text())


def test_page_is_typeset_and_needs_no_network(folder):
    page = (folder / "index.html").read_text()
    assert "<msup>" in page
    links = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert all(link.startswith(("#", "data:", "errata.html")) for link in links)
    assert all(f'id="{link[1:]}"' in page for link in links if link.startswith("#"))


def test_a_failed_claim_is_not_said_to_survive(folder):
    assert "It survives." not in (folder / "index.html").read_text()


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch):
    write_file(target := tmp_path / "report.json", "old")
    monkeypatch.setattr("pathlib.Path.replace", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        write_file(target, "new")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("report.json", "old")
    ]


def test_the_graph_links_the_claims_and_marks_failed_support(folder):
    graph = re.search(r"<svg class=.graph.*?</svg>", (folder / "index.html").read_text(), re.S)[0]
    assert '<a href="#top" class="corrected broken">' in graph
    assert '<a href="#base" class="failed">' in graph


def test_errata_hold_only_what_was_shown(folder):
    page = (folder / "errata.html").read_text()
    assert all(text in page for text in ('id="top"', "x = 7", "incomplete"))
    assert not any(text in page for text in ('id="base"', "survives"))
