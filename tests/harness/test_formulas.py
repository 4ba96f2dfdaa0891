"""A ledger's formulas, read under its declarations and decided with no test function."""

import json
import subprocess
import sys

import jsonschema
import pytest

from ictheory.harness.ledger import LedgerError
from ictheory.harness.options import Options
from ictheory.harness.suite import Suite
from ictheory.report import Report, diff, run_record, write_report

from ..report.test_report import SCHEMA

HEAD = r"""
[paper]
title = "Transposes"

[macros]
T = '^\top'

[declarations]
squares = 'let A, B : n x n'
"""
TRUE, FALSE = r"(AB)\T = B\T A\T", r"(AB)\T = A\T B\T"
MENDED = {"repair": "Exchange the factors.", "repaired": TRUE}


@pytest.fixture
def suite_of(tmp_path):
    def suite_of(formula, *lines, **fields):
        fields = {"formula": formula, "declarations": "\n".join(["use squares", *lines])} | fields
        fields |= {"id": "one", "place": "Eq. 1", "title": "One", "statement": "It holds."}
        entry = "".join(f"{name} = '''{text}'''\n" for name, text in fields.items())
        (tmp_path / "ledger.toml").write_text(f"{HEAD}\n[[claim]]\n{entry}", "utf-8")
        return Suite(tmp_path)

    return suite_of


@pytest.fixture
def report_of(suite_of):
    def report_of(*parts, **fields):
        suite = suite_of(*parts, **fields)
        results = {key: check.run(Options()) for key, check in suite.checks.items()}
        run = run_record() | {"macros": suite.macros}
        return Report("paper", "Transposes", "", run, suite.findings(results, lambda _: ""))

    return report_of


@pytest.fixture
def finding_of(report_of):
    return lambda *parts, **fields: report_of(*parts, **fields).findings[0]


def outcomes(check):
    return [step["outcome"] for step in check.reading["steps"]]


def test_a_formula_is_the_whole_claim_only_if_the_ledger_says_so(finding_of):
    part, whole = finding_of(TRUE), finding_of(TRUE, proof="formula")
    assert (part.verdict, part.proved, part.partly_proved) == ("verified", False, True)
    assert (whole.verdict, whole.proved, whole.scope) == ("verified", True, "any")
    assert not finding_of(TRUE, proof="formula", unproved="The rest.").proved


@pytest.mark.parametrize(
    ("formula", "scope"),
    [(r"\mathrm{tr}(AB) = \mathrm{tr}(BA)", "trace-class"), (r"\mathrm{tr}(2 I_n) = 2n", "finite")],
)
def test_the_scope_is_the_kernels(finding_of, formula, scope):
    assert finding_of(formula, proof="formula").scope == scope


def test_a_slip_is_refuted_and_its_repair_proved(finding_of):
    found = finding_of(FALSE, **MENDED, proof="formula")
    printed, repaired = found.checks
    assert (found.verdict, found.proved) == ("corrected", True)
    assert len({*printed.counterexamples[0]["sides"]}) == 2
    assert [theorem["name"] for theorem in repaired.theorems] == ["The repaired formula"]


def test_a_wrong_shape_refutes(finding_of):
    found = finding_of("X A = X", "let X : n x p", slip="misprint")
    assert (found.verdict, found.checks[0].counterexamples) == ("refuted", [])
    assert "n × p" in found.checks[0].worst_case


@pytest.mark.parametrize(
    ("formula", "fields", "verdict", "said"),
    [
        (FALSE, {}, "failed", "give the claim a `repair`"),
        (TRUE, MENDED, "failed", "no step of the printed formula fails"),
        (FALSE, MENDED | {"repaired": r"(AB)\T = AB"}, "failed", "The repaired formula fails"),
        (FALSE, MENDED | {"repaired": "A Q = Q A"}, "inconclusive", "`Q` is not declared"),
        (r"A \otimes B = B", MENDED, "inconclusive", "Line 1 is unread"),
        (f"{TRUE}\nA \\approx B", {}, "inconclusive", "Line 2 is unread"),
        (f"{TRUE}\nA B", {}, "inconclusive", "Line 2 is unread"),
        ("C := A B", {"proof": "formula"}, "inconclusive", "no step that says more"),
    ],
)
def test_what_disagrees_with_the_ledger_is_not_passed(finding_of, formula, fields, verdict, said):
    found = finding_of(formula, **fields)
    assert (found.verdict, found.proved, found.partly_proved) == (verdict, False, False)
    assert said in " ".join(check.message for check in found.checks)


@pytest.mark.parametrize(
    ("formula", "line"),
    [
        ("C := A B", ""),
        ("C = A B", "assume C := A B"),
        ("A B = B A", "assume A B = B A"),
        ("A B - B A = 0", "assume A B = B A"),
        ("A B = B A", "given 1"),
        ("A = A", ""),
    ],
)
def test_what_is_only_declared_is_not_proved(finding_of, formula, line):
    found = finding_of(formula, line)
    [check] = found.checks
    assert (found.verdict, check.role, check.theorems) == ("not-run", "reading", [])


def test_a_whole_statement_has_no_part_that_is_assumed(finding_of):
    found = finding_of(f"{TRUE}\nA B = B A", "assume A B = B A", proof="formula")
    assert (found.verdict, found.proved) == ("inconclusive", False)


def test_a_repair_that_only_defines_shows_nothing(finding_of):
    assert finding_of(FALSE, **MENDED | {"repaired": "C := A B"}).verdict == "inconclusive"


def test_a_theorem_lists_what_was_assumed(finding_of):
    [check] = finding_of(r"(A B)\T = B\T A", r"assume A\T = A").checks
    assert [each["kind"] for each in check.theorems[0]["assumes"]] == ["hypothesis"]
    assert [each["kind"] for each in check.reading["told"]].count("assumed") == 1


def test_lines_go_on_and_can_be_skipped(finding_of):
    lines = [r"(A + B)\T = A\T + B\T", r"= \int A", r"= B\T + A\T"]
    [check] = finding_of("\n".join(lines), "skip 2").checks
    assert (outcomes(check), check.reading["skipped"]) == (["proved", "proved"], [2])
    aligned = r"\begin{aligned} (A + B)\T &= A\T + B\T \\ &= B\T + A\T \end{aligned}"
    assert outcomes(finding_of(aligned).checks[0]) == ["proved", "proved"]


def test_a_papers_own_notation(finding_of):
    commutator = "read [#1, #2] as (#1 #2 - #2 #1)"
    assert finding_of("[A, [A, B]] = -[[A, B], A]", commutator).verdict == "verified"
    assert finding_of("[A, B] = [B, A]", commutator).verdict == "failed"


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("let X : n x", "`let X : n x`: .* is no shape"),
        ("assume Q = A Q", "`assume Q = A Q`: `Q` is not declared"),
        ("define X", "`define X`: Start it with let"),
        ("use circles", "`use circles` names nothing"),
        ("read [#1] as A", "the same holes"),
        ("read #1 as A", "Write it as in"),
        ("read A", "Write it as in"),
        ("skip", "Give the lines"),
        ("skip 2", "no line 2"),
    ],
)
def test_a_bad_declaration_is_refused_with_its_claim(suite_of, line, said):
    with pytest.raises(LedgerError, match=f"ledger.toml: The claim one: .*{said}") as refusal:
        suite_of(TRUE, line)
    assert "\n" not in str(refusal.value)


@pytest.mark.parametrize(
    ("formula", "fields", "said"),
    [
        ("", {}, "needs a formula"),
        (TRUE, {"declarations": "", "proof": "formula"}, "needs declarations"),
        (FALSE, {"slip": "misprint", "proof": "formula"}, "needed in `repaired`"),
        (TRUE, {"declarations": "use squares\ngiven 1", "proof": "formula"}, "no line of it"),
    ],
)
def test_fields_that_do_not_fit_are_refused(suite_of, formula, fields, said):
    with pytest.raises(LedgerError, match=said):
        suite_of(formula, **fields)


def test_diff_sees_a_changed_declaration(report_of):
    def changes(*lines):
        old, new = (report_of(TRUE, *each).record() for each in (["let c : scalar"], lines))
        return diff.compare(old, new).changes

    assert changes("% A remark.", "let c:scalar") == []
    assert changes("let c : n") == [
        "one: no longer declares “let c : scalar”",
        "one: now declares “let c : n”",
    ]


def test_the_page_says_what_was_read(report_of, tmp_path):
    def page(*parts, **fields):
        (folder := tmp_path / "report").mkdir(exist_ok=True)
        write_report(report := report_of(*parts, **fields), folder)
        jsonschema.validate(report.record(), SCHEMA)
        return (folder / "index.html").read_text("utf-8")

    shown = page(FALSE, "% Any two operators.", **MENDED)
    said = "machine-read, and refuted", "and proved from its declarations", "Any two operators."
    assert [words for words in said if words not in shown] == []
    assert "not machine-read" not in shown
    partly = page(f"{TRUE}\n= \\int A", "skip 2").replace("\N{NO-BREAK SPACE}", " ")
    assert (partly.count("(not read)"), "but for what is marked" in partly) == (1, True)
    assert "<small>not decided" in page("A Q = Q A")
    assert "typed, not machine-read" in page(TRUE, declarations="")


def test_a_ledger_alone_is_a_suite(suite_of, tmp_path):
    def verify():
        command = [sys.executable, "-m", "ictheory", "verify", "--suite", "."]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    suite_of(FALSE, **MENDED)
    assert verify().returncode == 0
    report = json.loads((tmp_path / "reports/latest/report.json").read_text("utf-8"))
    assert report["counts"] == {"corrected": 1}
    (ledger := tmp_path / "ledger.toml").write_text(ledger.read_text().replace("n x n", "n x"))
    assert ((done := verify()).returncode, "Traceback" in done.stderr) == (2, False)
