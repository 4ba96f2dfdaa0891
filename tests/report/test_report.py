"""The report's files."""

import json
import math
import re
from dataclasses import replace
from html import unescape
from importlib import resources
from pathlib import Path

import jsonschema
import numpy as np
import pytest

from ictheory.harness.options import Options
from ictheory.report import Report, exhibits, plots, rewrite_report, terminal_summary, write_report
from ictheory.report._cases import labelled
from ictheory.report.claims import Claim, Result
from ictheory.report.files import write_file
from ictheory.report.folder import ReportFolder
from ictheory.report.verdicts import Finding

from . import sample_report as sample

SCHEMA = json.loads(resources.files("ictheory.report").joinpath("report.schema.json").read_text())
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
    assert "<script>alert" not in (folder / "index.html").read_text()
    assert not re.search(r"(?<!\\)(<script|\[x\])", (folder / "report.md").read_text())


def test_page_is_typeset_and_needs_no_network(folder):
    page = (folder / "index.html").read_text()
    assert "<msup>" in page
    links = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert all(link.startswith(("#", "data:", "errata.html")) for link in links)
    assert "url(data:font/woff2" in page
    assert "SIL OPEN FONT LICENSE" in page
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
    graph = re.search(r"<svg .*?</svg>", (folder / "index.html").read_text(), re.S)[0]
    assert 'href="#top" class="corrected broken">' in graph
    assert 'href="#base" class="failed">' in graph


def test_errata_hold_only_what_was_shown(folder):
    page = (folder / "errata.html").read_text()
    assert all(text in page for text in ('id="top"', "x = 7", "incomplete"))
    assert not any(text in page for text in ('id="base"', "survives"))


def pages(report, folder):
    write_report(report, folder)
    return [(folder / name).read_text("utf-8") for name in ("index.html", "errata.html")]


def words(html):
    return " ".join(unescape(re.sub(r"<style.*?</style>|<[^>]*>", "", html, flags=re.S)).split())


def section(page, name):
    return re.search(f'<section class="\\w+" id="{name}">.*?</section>', page, re.S)[0]


def with_claims(*findings):
    return replace(sample.paper(), findings=findings)


@pytest.fixture(scope="module")
def paper(tmp_path_factory):
    return pages(sample.paper(), tmp_path_factory.mktemp("paper"))


def test_a_theorem_is_shown_with_its_scope_its_assumptions_and_its_steps(paper):
    html = section(paper[0], "thm-3.1")
    for expected in (
        "Proved with its condition, in every real Hilbert space",
        "Definition: the step",
        "Hypothesis: a small step",
        "Cited fact: Jensen (Rudin, 3.3)",
        "the size of a step",
        "A variable: a vector of d.",
        "By “It holds at k”, supposed for now:",
        "By induction, from (1); “Jensen”.",
        "The paper's own proof uses App. B, step",
    ):
        assert expected in words(html)
    assert '<a href="#eq-7/1">Eq. 7: Signs</a>' in html
    assert "in W<sub>q</sub>, for held_out data" in html
    assert paper[0].count('class="papers-own"') == 1


def test_the_theorem_that_sets_the_scope_leads_and_traces_are_listed(tmp_path):
    aside = sample.THEOREM | {"name": "Aside", "scope": "trace-class", "trace_class": ["Q Q"]}
    finite = sample.THEOREM | {"name": "Leader", "scope": "finite"}
    check = sample.passed("support", "symbolic", theorems=[aside, finite])
    report = with_claims(sample.finding("a", "Thm 1", "conditional", check))
    jsonschema.validate(report.record(), SCHEMA)
    page, errata = pages(report, tmp_path)
    assert re.search("Leader.*Aside.*What must be trace class.*QQ", words(section(page, "a")))
    assert "proved, finite dim." in words(errata)


def test_the_errata_leave_the_assumptions_to_the_full_report(paper):
    assert not re.search("Jensen|a small step|Definition:", words(paper[1]))


def test_misprints_are_counted_and_added_claims_are_not_the_papers(tmp_path):
    report = with_claims(
        sample.finding("a", "A", "verified", misprints=["Write 1.", "Write 2."], remarks=["Aside"]),
        sample.finding("b", "B", "corrected", slip="misprint"),
        sample.finding("c", "C", "corrected", slip="gap", own=True),
    )
    jsonschema.validate(report.record(), SCHEMA)
    page, errata = map(words, pages(report, tmp_path))
    assert "Checking 2 claims of the paper showed 3 misprints." in errata
    assert "2. A. Write 1. 3. A. Write 2." in errata
    assert "Aside" not in errata
    assert "Of 2 claims of the paper and 1 added here" in page
    assert "Misprint (erratum 3). Write 2." in page


def test_a_ledger_that_sets_no_misprints_apart_has_its_remarks_in_the_errata(tmp_path):
    report = with_claims(sample.finding("a", "A", "verified", remarks=["Write 1."]))
    assert "A. Write 1." in words(pages(report, tmp_path)[1])


@pytest.mark.parametrize(
    ("label", "value", "expected"),
    [
        ("loss with the best value, -5/18", 2.3055, "loss with the best value, −5/18: 2.31"),
        ("for a > 0", "∞", "for a > 0: ∞"),
        ("L at m = 10", 0.8438, "L at m = 10: 0.844"),
        ("m = 10", 8.715e11, "m = 10: 8.72 × 10¹¹"),
        ("Eq. 15", -0.0, "Eq. 15: 0"),
        ("a, b", "independent", "a, b: independent"),
        ("W = V", -5 / 18, "W = V = −5/18"),
        ("Var(f)", 0.3362, "Var(f) ≈ 0.336"),
        ("z", "0.085+0.132j", "z ≈ 0.085 + 0.132i"),
        ("x", [0.0, 1.0000000000000002], "x = (0, 1)"),
        ("the k-th term", "(1 - x)^2m <f, g>", "the k-th term: (1 − x)2m ⟨f, g⟩"),
        ("W", [[2.0, 1], [1, 2 / 3]], "W = [2112/3]"),
    ],
)
def test_a_case_prints_no_false_equation_and_no_code(label, value, expected):
    assert words(labelled(label, value)) == expected


def test_a_lemma_that_a_stored_report_does_not_show_is_not_linked(tmp_path):
    step = {"statement": "a", "by": [{"lemma": "Signs", "claim": "b"}], "induction": False}
    check = sample.passed("support", "symbolic", theorems=[sample.THEOREM | {"steps": [step]}])
    findings = sample.finding("a", "A", "verified", check), sample.finding("b", "B", "verified")
    page, _ = pages(with_claims(*findings), tmp_path)
    assert '“Signs”, a step towards <a href="#b">B</a>' in page


def test_an_id_in_prose_is_a_link_from_either_page(tmp_path):
    slip = sample.finding("a", "A", "corrected", repair="Use $x$, as eq-2.1 does.")
    page, errata = pages(with_claims(slip, sample.finding("eq-2.1", "B", "verified")), tmp_path)
    assert 'as <a href="#eq-2.1">B</a> does' in page
    assert 'as <a href="index.html#eq-2.1">B</a> does' in errata


def test_a_symbolic_check_without_a_theorem_is_no_proof(paper):
    shown = words(section(paper[0], "prop-3.3"))
    assert "Tested on finite cases only" in shown
    assert "takes for granted the repairs of Eq. 7; Eq. 10" in shown
    assert not re.search("proof|proved", shown, re.I)


def test_the_theorem_of_a_failed_check_is_not_shown(tmp_path):
    check = Result("name", "support", "symbolic", "failed", theorems=[sample.THEOREM])
    page, _ = pages(with_claims(sample.finding("a", "Thm 1", "failed", check)), tmp_path)
    assert not re.search("proof|proved", words(section(page, "a")), re.I)


def test_a_counterexample_has_its_values_and_only_typed_formulas_are_marked(paper):
    for page in paper:
        shown = words(section(page, "eq-7"))
        expected = ("47", "(the layer's) is −58", "(the printed) is 69")
        assert all(part in shown for part in expected)
    assert "takes as given" in words(shown := section(paper[0], "eq-7"))
    assert shown.count("not machine-read") == 1
    assert "are typed, and no program has read them" in words(paper[1])
    assert "not machine-read" not in section(paper[0], "thm-3.1")


def test_errata_count_each_slip_once_by_class(paper):
    for page in paper:
        for count in ("1 slip that changes a statement", "1 gap in a proof", "7 misprints"):
            assert count in words(page)
    assert "It also shows in Eq. 10. Repair: Drop the sign." in words(section(paper[1], "eq-7"))
    assert "Every main result survives" in words(paper[1])


def test_a_ledger_without_classes_or_main_claims(tmp_path):
    report = with_claims(
        sample.finding("a", "A", "conditional"),
        sample.finding("b", "B", "corrected", matters=True),
        sample.finding("c", "C", "corrected", same_slip_as="d"),
        sample.finding("d", "D", "corrected", same_slip_as="c"),
    )
    shown = words(pages(report, tmp_path)[1])
    assert "2 points that change a statement or an argument and 1 misprint." in shown
    assert "survives" not in shown


def test_the_index_has_the_papers_names_in_its_order(paper):
    names = re.findall(r'data-ids=.*\n<a href="[^"]*">(.*)</a>', paper[0])
    assert names[:8] == [
        *("Theorem 3.1", "Proposition 3.3", "Theorem 3.6", "Theorem 3.10", "Theorem E.1"),
        *("Equation 1", "Equation 7", "Equation 10"),
    ]
    assert names[-1] == "Appendix B, step"


@pytest.mark.parametrize(
    "latex",
    [
        r"\text{<script>alert(1)</script>}",
        r"\text{&#x3C;script&#x3E;alert(1)}",
        r"\href{javascript:alert(1)}{x} \style{position:fixed}{y}",
        r'\hspace{1" onclick="alert(1)}',
        "<script>alert(1)</script> x^",
        "{" * 3000,
        *("x^", "x_", "^", r"\frac{a}", r"\hat", r"\left(", r"\begin{bmatrix}1", "{x_}_1", "}"),
    ],
)
def test_a_users_latex_and_names_stay_text(latex, tmp_path):
    assumes = [{"name": HOSTILE, "kind": "cited", "statement": latex, "source": HOSTILE}]
    symbols = [{"name": HOSTILE, "latex": latex, "type": HOSTILE}]
    theorem = sample.THEOREM | {"statement": latex, "assumes": assumes, "symbols": symbols}
    check = sample.passed("support", "symbolic", theorems=[theorem])
    fields = {"formula": latex, "repair": f"${latex}$ $", "aliases": [f'"{HOSTILE}']}
    report = with_claims(sample.finding(f'">{HOSTILE}', HOSTILE, "corrected", check, **fields))
    report.run["paper"]["url"] = "javascript:alert(1)"
    report.run["symbols"].append({"name": HOSTILE + "2", "meaning": HOSTILE})
    for page in pages(report, tmp_path):
        assert not re.search('<script>alert|href="javascript|onclick="|style="position', page)


@pytest.mark.parametrize(
    ("scope", "checked", "limit"),
    [
        ("trace-class", {"lean_scope": "trace-class"}, ""),
        ("trace-class", {"lean_scope": "finite"}, " in finite dimension"),
        ("any", {"lean_scope": "trace-class"}, " for trace-class operators"),
        ("finite", {"lean_scope": "finite"}, ""),
    ],
)
def test_leans_mark_says_where_it_checked_less_than_is_proved(tmp_path, scope, checked, limit):
    theorem = sample.THEOREM | {"scope": scope, "lean": True} | checked
    check = sample.passed("support", "symbolic", theorems=[theorem])
    report = with_claims(sample.finding("a", "Thm 1", "verified", check))
    jsonschema.validate(report.record(), SCHEMA)
    assert f'"lean">checked by Lean{limit}<' in pages(report, tmp_path)[0]


def test_lean_marks_exactly_its_theorems_and_the_folder_stays_ours(tmp_path):
    with ReportFolder(tmp_path).replacing() as draft:
        assert "Lean" not in words(pages(sample.paper(), draft)[0])
    record = json.loads((tmp_path / "report.json").read_bytes())
    theorems = record["claims"][0]["checks"][0]["theorems"]
    theorems.append(theorems[0] | {"lean": True, "whole": False})
    theorems.append(theorems[1] | {"scope": "trace-class"})
    (tmp_path / "Proofs.lean").touch()
    page = rewrite_report(tmp_path, record).read_text("utf-8")
    marks = re.findall('<a class="lean" href="Proofs.lean">(.*?)</a>', page)
    assert marks == ["checked by Lean", "checked by Lean in finite dimension"]
    jsonschema.validate(record, SCHEMA)
    ReportFolder(tmp_path, writes=["errata.html"])


@pytest.mark.parametrize("name", ["suite", "check", "predict", "fields"])
def test_reports_of_the_first_release_still_render(name, tmp_path, monkeypatch):
    monkeypatch.setattr(plots, "plot_svg", lambda plot: b"")
    stored = (Path(__file__).parents[1] / "released/stored/7fe8b8a" / f"{name}.json").read_text(
        "utf-8"
    )
    for picture in re.findall(r'"file": "(.*)"', stored):
        (tmp_path / picture).touch()
    page = rewrite_report(tmp_path, record := json.loads(stored)).read_text("utf-8")
    assert all(f'id="{claim["id"]}"' in page for claim in record["claims"])
    assert record["title"] in words(page)
    assert json.loads((tmp_path / "report.json").read_bytes()) == record


def test_a_logarithmic_axis_of_about_one_decade_has_few_labels():
    curve = exhibits.line("a", [2, 4, 8], [0.5, 0.2, 0.03])
    svg = plots.plot_svg(exhibits.plot("t", [curve], x="x", y="y", log="xy")).decode()
    assert re.findall(r">([\d.]+)</text>", svg) == ["2", "5", "0.05", "0.1", "0.2", "0.5"]


def test_an_axis_of_whole_numbers_has_whole_labels():
    curve = exhibits.line("a", [1, 2, 3], [100, 200, 900])
    svg = plots.plot_svg(exhibits.plot("t", [curve], x="x", y="y", log="")).decode()
    assert re.findall(r">([\d.]+)</text>", svg)[:4] == ["1", "2", "3", "100"]


def test_no_two_curves_share_a_style():
    for kinds in ([True, True], [False, True, False, True, True], [True, False, False]):
        lines = [exhibits.line("a", [1], [1], dashed=dashed) for dashed in kinds]
        assert len({style[1:] for style in plots._styles(lines)}) == len(lines)
