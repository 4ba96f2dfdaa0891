"""`ictheory diff`, on reports that the first release wrote and on changed copies of them."""

import json
from pathlib import Path

import pytest

from ictheory.report._outline import may_be_the_same

STORED = Path(__file__).parents[1] / "released" / "stored" / "7fe8b8a"
FACT = {"name": "unitary", "kind": "hypothesis", "statement": "U^* U = I"}


def report(name, change=lambda claims: None):
    """The stored suite. Its first claim, eq-42, has a counterexample and then symbolic support."""
    record = json.loads((STORED / "suite.json").read_text("utf-8"))
    change(record["claims"])
    Path(name).mkdir()
    Path(name, "report.json").write_text(json.dumps(record), "utf-8-sig")
    return name


def support(**changes):
    return lambda claims: claims[0]["checks"][1].update(changes)


def proof(*assumes):
    return support(theorems=[{"name": "t", "statement": "s", "scope": "any", "assumes": assumes}])


def scope(name):
    return lambda claims: claims[0].update(scope=name)


def test_other_cases_and_other_words_are_no_change(ictheory):
    new = report("new", support(examples=400, worst_ratio=3.0, name="Reworded", theorems=[]))
    assert ictheory("diff", str(STORED / "suite.json"), new)[0] == 0


def test_a_scope_that_the_older_report_lacks_is_no_change(ictheory):
    assert ictheory("diff", report("old"), report("new", scope("any")))[0] == 0


@pytest.mark.parametrize(
    ("old", "new", "lines"),
    [
        (support(), list.pop, ["book: removed"]),
        (list.pop, support(), ["book: added, as cited"]),
        (support(), lambda c: c[3].update(verdict="failed"), ["book: verdict cited -> failed"]),
        (support(), proof(), ["eq-42: strongest method symbolic -> proof"]),
        (support(method="exact"), support(method="numerical"), ["method exact -> numerical"]),
        (scope("any"), scope("finite"), ["eq-42: scope any -> finite"]),
        (proof(), proof(FACT), ["eq-42: now assumes unitary (hypothesis): U^* U = I"]),
        (proof(FACT), proof(FACT | {"statement": "U = I"}), ["no longer assumes", "now assumes"]),
    ],
)
def test_each_change_gets_a_line_and_exit_1(ictheory, old, new, lines):
    status, output = ictheory("diff", report("old", old), report("new", new))
    assert status == 1
    assert all(line in shown for line, shown in zip(lines, output.splitlines(), strict=True))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, "Cannot read"),
        (b"", "not a whole report"),
        (b"\x89PNG\xff", "not a whole report"),
        (b"[]", "not a whole report"),
        (b'{"format": 1, "cases": {}}', "not a whole report"),
        (b'{"format": 1, "claims": [{"id": "a"}]}', "not a whole report"),
        (b'{"format": 99, "claims": []}', "Upgrade ictheory"),
    ],
)
def test_bad_input_exits_2_with_one_message(ictheory, content, message):
    if content is not None:
        Path("bad.json").write_bytes(content)
    status, output = ictheory("diff", report("old"), "bad.json")
    assert (status, message in output, "bad.json" in output) == (2, True, True)
    assert len(output.splitlines()) == 1


LATER, RELEASE = STORED.with_name("c644730"), Path(__file__).parents[2] / "reports" / "release"


def changed(source, change):
    record = json.loads(source.read_text("utf-8"))
    change(record)
    Path("changed.json").write_text(json.dumps(record), "utf-8")
    return str(source), "changed.json"


@pytest.mark.parametrize(
    ("source", "results", "line"),
    [
        (LATER / "audit.json", {"algorithm": "none"}, "algorithm: momentum -> none"),
        (RELEASE / "faults" / "report.json", {"caught": 1}, " -> 1"),
    ],
)
def test_a_report_with_no_claims_is_compared_by_its_findings(ictheory, source, results, line):
    assert ictheory("diff", *changed(source, lambda record: None))[0] == 0
    status, output = ictheory("diff", *changed(source, lambda r: r["results"].update(results)))
    assert (status, line in output) == (1, True)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (RELEASE / "faults", RELEASE / "benchmarks", "two reports of one command"),
        (LATER / "audit.json", LATER / "check.json", "two reports of one command"),
        (RELEASE / "benchmarks", RELEASE / "benchmarks", "no verdicts"),
    ],
)
def test_what_cannot_be_compared_exits_2(ictheory, old, new, message):
    status, output = ictheory("diff", str(old), str(new))
    assert (status, message in output) == (2, True)


@pytest.mark.parametrize(
    ("old", "new", "alike"),
    [
        (r"\forall \, x : \; a + b \, x = 0", r"\forall \, x : \; x \, b + a = 0", True),
        (r"B^{*} \, A^{*} \leq A^{2}", r"\left(A \, B\right)^{*} \leq A \, A", True),
        (r"\frac{1}{2} \, s + \frac{1}{2} \, t", r"\frac{1}{2} \, \left(s + t\right)", True),
        (r"{g}_{k}\left(s\right)^{2}", r"{g}_{k}\left(s\right) \, {g}_{k}\left(s\right)", True),
        (r"I + A \text{ is invertible}", r"A + I \text{ is invertible}", True),
        (r"\frac{1}{2} \, \left(s + t\right)", r"\frac{1}{3} \, \left(s + t\right)", False),
        (r"a - b - c = 0", r"a - b + c = 0", False),
        (r"A \, B = C", r"A^{*} \, B = C", False),
        (r"A = B", r"A \leq B", False),
        ("0 \\leq r\nr \\neq 0", "0 < r", True),
        ("0 \\leq r\ns \\neq 0", "0 < r", False),
        ("r < 0", "0 < r", False),
    ],
)
def test_an_outline_survives_rearranging_and_little_else(old, new, alike):
    assert may_be_the_same(old, new) == alike
