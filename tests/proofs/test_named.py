"""A claim names its proof in the ledger, and the gate sees what is claimed."""

import ast
import json
import re
from pathlib import Path

import pytest

import ictheory.proof

LEDGER = """
[paper]
title = "Squares"

[macros]
sq = '#1^2'

[[claim]]
id = "product"
place = "Lemma 1"
title = "A product"
statement = 'It multiplies out, for $A$ and $B$.'
formula = 'A (A + B) = A^2 + A B'
proof = "algebra:product"

[[claim]]
id = "square"
place = "Lemma 2"
title = "A square"
statement = "So does a square."
rests_on = ["product"]
assumes = ["commute"]
proof = "algebra:square"
"""
ALGEBRA = '''
from ictheory.proof import *

d = sizes("d")
A, B = operators("A, B", d, d)
COMMUTE = Fact("commute", {A * B: B * A})
DIAGONAL, CLASHING = {A: 1, B: 2}, {A: [[0, 1], [0, 0]], B: [[0, 0], [1, 0]]}


@lemma
def product():
    """A product multiplies out"""
    return derive(for_all(A, B, equal(A * (A + B), A**2 + A * B)))


@lemma
def square():
    """A square multiplies out"""
    theorem = derive(equal((A + B) ** 2, A**2 + 2 * A * B + B**2), COMMUTE)
    return together(theorem, use(product(), B, A))
'''
CHECK = '''
from ictheory.harness.checks import check


@check("product", "support", "exact", over={"one": 1, "two": 2})
def test_numbers(evidence, a):
    """It holds of numbers"""
    evidence.holds(a * (a + 1) == a**2 + a)
'''


@pytest.fixture
def run(ictheory, tmp_path):
    """Verify the suite with these texts replaced."""

    def run(*replacements, flags=("--report-dir", "out"), folder=""):
        files = {"ledger.toml": LEDGER, f"{folder}algebra.py": ALGEBRA, "test_it.py": CHECK}
        for old, new in zip(replacements[::2], replacements[1::2], strict=True):
            assert any(old in text for text in files.values())
            files = {name: text.replace(old, new) for name, text in files.items()}
        for name, text in files.items():
            (file := tmp_path / "suite" / name).parent.mkdir(exist_ok=True, parents=True)
            file.write_text(text, "utf-8")
        return ictheory("verify", "--suite", "suite", *flags)

    return run


def claims():
    return json.loads(Path("out/report.json").read_text("utf-8"))["claims"]


@pytest.mark.parametrize("folder", ["", "proofs/"])
def test_a_named_lemma_proves_its_claim_and_is_of_it(run, folder):
    status, output = run(folder=folder)
    assert (status, output.count("proved, any space")) == (0, 2), output
    [check] = claims()[1]["checks"]
    assert (check["name"], check["method"]) == ("A square multiplies out", "symbolic")
    assert check["theorems"][0]["uses"] == ["product", "square"]


@pytest.mark.parametrize(
    ("new", "left"),
    [
        ('unproved = "The <cube>."\nproof = "algebra:square"', "The &lt;cube&gt;."),
        ('lemmas = ["algebra:square"]', "The statement as a whole"),
    ],
)
def test_what_is_left_unproved_stands_beside_the_verdict(run, new, left):
    status, output = run('proof = "algebra:square"', new)
    assert (status, "partly proved" in output) == (0, True)
    assert [(c["proved"], c["partly_proved"]) for c in claims()] == [(True, False), (False, True)]
    assert f"<b>Left unproved:</b> {left}" in Path("out/index.html").read_text("utf-8")
    assert "Left unproved" in Path("out/report.md").read_text("utf-8")


def test_a_theorem_about_numbers_is_not_said_to_hold_in_every_space(run):
    _, output = run('operators("A, B", d, d)', 'operators("A, B", 1, 1)', "COMMUTE)", ")")
    assert output.count("proved, fixed sizes") == 2
    assert "every real Hilbert space" not in Path("out/index.html").read_text("utf-8")


@pytest.mark.parametrize(("example", "status"), [("DIAGONAL", 0), ("CLASHING", 1)])
def test_the_ledger_names_the_values_of_a_model(run, example, status):
    assert run("rests_on", f'example = "algebra:{example}"\nrests_on')[0] == status


@pytest.mark.parametrize(
    ("reference", "message"),
    [
        ("algebra.py:square", "there is no file"),
        ("square", '"module:name"'),
        ("algebra:cube", "has no cube"),
        ("algebra:DIAGONAL", "no lemma"),
    ],
)
def test_a_wrong_name_is_refused_before_any_check(run, reference, message):
    status, output = run("algebra:square", reference)
    assert (status, message in output, Path("out").exists()) == (2, True, False)


CHANGES = {
    "a weaker theorem": ("A * (A + B), A**2 + A * B", "A + B, B + A", "product: now proves"),
    "a hypothesis": ("{A * B: B * A}", "{A: B}", "square: now assumes commute"),
    "a formula": ("= A^2 + A B", "= A^2", "product: formula"),
    "the statement's mathematics": ("$B$", "$B > 0$", "product: statement"),
    "a sign in plain text": ("So does a square.", "So does a square ≥ 0.", "square: statement"),
    "a type": ('operators("A, B", d, d)', 'operators("A, B", 3, 3)', "A was (d → d), and is now"),
    "a macro": ("#1^2", "#1^3", "macro sq"),
    "a check less": (', "two": 2', "", "product: support checks 2 exact, 1 symbolic -> 1 exact"),
    "no longer whole": ('proof = "algebra:square"', 'lemmas = ["algebra:square"]', "scope any"),
}


def test_the_gate_sees_each_change_of_what_is_claimed_and_no_other(run, monkeypatch):
    run()
    for old, new, line in CHANGES.values():
        status, output = run(old, new, flags=["--expect", "out"])
        assert (status, line in output) == (1, True), output
    monkeypatch.setitem(ictheory.proof.printing._FORMS, "times", (" ", r" \circ "))
    reworded = "multiplies out", "expands", "A product", "Products", "A (A + B) =", "A(A+B)="
    status, output = run(*reworded, flags=["--expect", "out"])
    assert (status, "No change" in output, "LaTeX" in output) == (0, True, False)


@pytest.mark.parametrize(
    ("statement", "status"),
    [
        ("A * (B + A), A * B + A * A", 0),
        ("A + B, B + A", 1),
        ("A * (A + 2 * B), A**2 + 2 * A * B", 1),
    ],
)
def test_a_report_with_no_fingerprints_is_compared_on_what_it_holds(run, statement, status):
    run()
    record = json.loads(Path("out/report.json").read_text("utf-8"))
    for check in (check for claim in record["claims"] for check in claim["checks"]):
        for theorem in check.get("theorems", []):
            del theorem["fingerprints"]
    Path("old.json").write_text(json.dumps(record), "utf-8")
    found, output = run("A * (A + B), A**2 + A * B", statement, flags=["--expect", "old.json"])
    assert found == status
    assert ("only in outline: product" in output) == (status == 0)


def test_the_papers_proofs_use_the_documented_vocabulary_alone():
    page = (Path(__file__).parents[2] / "docs" / "proofs.md").read_text("utf-8")
    library = (Path(__file__).parents[2] / "docs" / "library.md").read_text("utf-8")
    spans = re.findall("`([^`]+)`", re.sub("```.*?```", "", page, flags=re.S))
    assert set(ictheory.proof.__all__) - set(re.findall(r"\w+", " ".join(spans))) == set()
    for file in (Path(__file__).parents[2] / "properties" / "proofs").glob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("ictheory"):
                if node.module.startswith("ictheory.proof.library."):
                    assert all(f"`{alias.name}(" in library for alias in node.names), file
                    continue
                assert node.module == "ictheory.proof", file
                assert {alias.name for alias in node.names} <= set(ictheory.proof.__all__), file
