"""A suite uses the lemmas of another, and of the library, with no entry in its ledger."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest

from ictheory.harness.suite import Suite

from ..report.test_report import SCHEMA, words

ROOT = Path(__file__).parents[2]
CLAIM = '\n[[claim]]\nid = "{}"\nplace = "{}"\ntitle = "t"\nstatement = "s"\nproof = "lemmas:{}"\n'
SYMBOLS = """
from ictheory.harness.proofs import borrow
from ictheory.proof import *

d = sizes("d")
(A, B), [x] = operators("A, B", d, d), operators("x", d, 1)
SQUARE = equal((A + B) ** 2 * x, A**2 * x + 2 * A * B * x + B**2 * x)
"""
THEIRS = '''
from facts import *


@lemma
def swap():
    """A and B commute at x"""
    return derive(equal(A * B * x, B * A * x), COMMUTE)


@lemma
def swap_by(fact=COMMUTE):
    """They commute at x, by any fact"""
    return derive(equal(A * B * x, B * A * x), fact)


@lemma("swap")
def by_the_book():
    """As in the book"""
    book = cite("A book's fact", "Book, 1.2", equal(A * B, B * A))
    return derive(equal(A * B * x, B * A * x), book)


def swap_given(fact):
    return lemma(lambda: derive(equal(A * B * x, B * A * x), fact))
'''
OWN = "Fact('commute', {A: B})"


def write(folder, **files):
    Path(folder).mkdir(exist_ok=True)
    for name, text in files.items():
        Path(folder, name + (".toml" if name == "ledger" else ".py")).write_text(text, "utf-8")


def ledger(title, *claims):
    return f'[paper]\ntitle = "{title}"\n' + "".join(claims)


def proving(body, name="mine"):
    return f'\n\n@lemma\ndef {name}():\n    """My {name}"""\n    return {body}\n'


@pytest.fixture
def verify(ictheory):
    """The status, the output and the claims of the suite in the folder `mine`."""

    def verify(*flags):
        status, output = ictheory("verify", "--suite", "mine", "--report-dir", "out", *flags)
        if status == 2:
            return status, output, []
        jsonschema.validate(report := json.loads(page("report.json")), SCHEMA)
        return status, output, report["claims"]

    return verify


@pytest.fixture
def run(verify):
    """Both suites have a claim `swap`, and the files lemmas.py and facts.py."""
    swap = CLAIM.format("swap", "Lemma 7", "swap") + 'assumes = ["commute"]\n'
    facts = SYMBOLS + 'COMMUTE = Fact("commute", {A * B: B * A})'
    write("theirs", ledger=ledger("Commuting", swap), facts=facts, lemmas=THEIRS)

    def run(body, fields="", code=""):
        start = "from facts import *\ntheirs = borrow('../theirs/lemmas.py')\nimport facts\n"
        claim = CLAIM.format("swap", "Thm 1", "mine") + fields
        lemmas = f"{start}assert not hasattr(facts, 'COMMUTE')\n{code}{proving(body)}"
        write("mine", ledger=ledger("Mine", claim), facts=SYMBOLS, lemmas=lemmas)
        return verify()

    return run


def page(name):
    return Path("out", name).read_text("utf-8")


def theorem(claim):
    [found] = claim["checks"][0]["theorems"]
    return found


def test_a_borrowed_lemma_needs_no_entry_and_hides_no_assumption(run):
    also = "derive(equal(A * A * B, B * A * A), theirs.COMMUTE)"
    status, output, [claim] = run(f"together(derive(SQUARE, theirs.swap()), {also})", "main = true")
    assert (status, claim["proved"], theorem(claim)["uses"]) == (0, True, ["swap"]), output
    origin = {"paper": "Commuting", "url": "", "claim": "swap", "place": "Lemma 7"}
    commute = {"name": "commute", "kind": "hypothesis", "statement": r"A \, B = B \, A"}
    [lemma] = theorem(claim)["borrowed"]
    assert (lemma["origin"], lemma["assumes"]) == (origin, [commute])
    assert theorem(claim)["assumes"] == [commute | {"origin": "Commuting"}]
    assert "under borrowed assumptions" in page("report.md")
    assert r"Hypothesis “commute”: `A \, B = B \, A`" in page("report.md")
    assert "swap assumes, from “Commuting”: commute." in output
    shown = words(page("index.html"))
    assert shown.count("It takes 1 hypothesis from “Commuting”: commute.") == 2
    assert "From Lemma 7 of “Commuting”: A and B commute at x" in shown
    assert "Hypothesis: commute from “Commuting”" in shown


def test_a_borrowed_cited_fact_stays_cited(run):
    status, output, [claim] = run("derive(SQUARE, theirs.by_the_book())")
    [assumed] = theorem(claim)["assumes"]
    assert (status, assumed["kind"], claim["scope"]) == (0, "cited", "finite"), output
    assert theorem(claim)["borrowed"][0]["origin"]["place"] == "Lemma 7"
    assert "(Book, 1.2) from “Commuting”" in words(page("index.html"))


def test_a_lemma_with_arguments_brings_the_hypotheses_of_its_module(run):
    status, output, [claim] = run("derive(SQUARE, theirs.swap_by())")
    assert (status, theorem(claim)["assumes"][0]["origin"]) == (0, "Commuting"), output


ESCAPES = {
    "its name": f"together(derive(SQUARE, theirs.swap()), derive(equal(A * x, B * x), {OWN}))",
    "an own lemma": f"derive(SQUARE, lemma(lambda: derive(equal(A * x, B * x), {OWN}))(), {OWN})",
    "an argument": f"derive(SQUARE, theirs.swap_by({OWN}))",
    "a closure": f"derive(SQUARE, theirs.swap_given({OWN})())",
    "a wrapper": f"lemma(functools.wraps(theirs.swap)(lambda: derive(SQUARE, {OWN})))()",
    "a folder with no ledger": "derive(SQUARE, loose.swap())",
    "no lemma of theirs": "derive(SQUARE, theirs.COMMUTE)",
    "discharging theirs": (
        "derive(SQUARE, specialise(theirs.swap(), {}, given=[Fact('commute', {A * B: B * A})]))"
    ),
}


@pytest.mark.parametrize("body", ESCAPES.values(), ids=ESCAPES)
def test_an_own_hypothesis_must_be_declared(run, body):
    write("common", loose=SYMBOLS + proving(f"derive(equal(A * B * x, B * A * x), {OWN})", "swap"))
    code = "import functools, os, sys\nsys.path.append(os.path.abspath('common'))\nimport loose"
    status, output, [claim] = run(body, code=code)
    assert (status, claim["verdict"], "list it under `assumes`" in output) == (1, "failed", True)
    status, output, [claim] = run(body, 'assumes = ["commute"]', code)
    assert (status, "origin" in theorem(claim)["assumes"][-1]) == (0, False), output


def test_a_claim_may_name_a_borrowed_lemma_and_does_not_take_it_over(run):
    again = CLAIM.format("again", "Thm 2", "swap")
    for fields in (again, f'rests_on = ["again"]\n{again}'):
        status, output, claims = run("derive(SQUARE, swap())", fields, "swap = theirs.swap")
        assert (status, [theorem(c)["uses"] for c in claims]) == (0, [["swap"], []]), output
        for claim in claims:
            [[reason]] = (step["by"] for step in theorem(claim)["steps"])
            assert reason["origin"]["place"] == "Lemma 7"


def test_a_lemma_at_my_own_symbols_keeps_its_origin(run):
    code = "n = sizes('n')\n[P], [y] = operators('P', n, n), operators('y', n, 1)"
    body = "specialise(theirs.swap(), {d: n, A: P, B: P.T, x: y}, given=[self_adjoint(P)])"
    status, output, [claim] = run(body, 'assumes = ["P is self-adjoint"]', code)
    assert (status, "borrowed assumptions" in output) == (0, False), output
    [lemma] = theorem(claim)["borrowed"]
    assert lemma["statement"] == theorem(claim)["statement"] == r"P \, P^{*} \, y = P^{*} \, P \, y"
    assert lemma["origin"]["paper"] == "Commuting"


@pytest.mark.parametrize(
    ("path", "message"),
    [("../theirs/none.py", "There is no Python file"), ("facts.py", "Import it as usual")],
)
def test_a_wrong_path_is_refused(run, path, message):
    status, output, _ = run("None", code=f"borrow({path!r})")
    assert (status, message in output) == (2, True)


def test_a_broken_ledger_of_the_other_suite_is_named(run):
    write("theirs", ledger="[paper")
    status, output, _ = run("derive(SQUARE, theirs.swap())")
    assert (status, "theirs/ledger.toml: It is not valid TOML" in output) == (1, True)


def test_two_suites_in_one_process_keep_their_own_files_and_claims(run, monkeypatch):
    run("derive(SQUARE, theirs.swap())")
    monkeypatch.setattr(sys, "path", list(sys.path))
    suites = [Suite(Path(name)) for name in ("theirs", "mine", "theirs")]
    names = [[check.name for check in suite.checks.values()] for suite in suites]
    swap = sys.modules.pop("lemmas").swap()
    del sys.modules["facts"]
    assert names == [["A and B commute at x"], ["My mine"], ["A and B commute at x"]]
    assert [suite.origins.claim_of(swap) for suite in suites[1:]] == ["", "swap"]


def test_a_suite_uses_the_example_suite_as_the_manual_does(verify):
    shutil.copytree(ROOT / "examples" / "least_squares", "least_squares")
    manual = (ROOT / "docs" / "claims.md").read_text("utf-8").partition("## Lemmas of another")[2]
    lemmas = SYMBOLS + re.findall("```python\n(.*?)```", manual, re.S)[0] + proving("least")
    write("mine", ledger=ledger("Mine", CLAIM.format("least", "Thm 1", "mine")), lemmas=lemmas)
    status, output, [claim] = verify()
    assert (status, claim["scope"]) == (0, "any"), output
    assert theorem(claim)["borrowed"][0]["origin"]["place"] == "Lemma 4"


def test_a_suite_uses_thm_3_1_and_loads_no_torch_for_it(verify):
    lemmas = """
from ictheory.proof import derive, equal, lemma
from ictheory.properties.proofs.app_e import iterate, theorem_3_1
from ictheory.properties.proofs.window import Phi, T, f
""" + proving("derive(equal(T(2, f), -Phi(f) * iterate(2)), theorem_3_1())")
    write("mine", ledger=ledger("Mine", CLAIM.format("thm-3.1", "Cor 1", "mine")), lemmas=lemmas)
    status, output, [claim] = verify()
    assert (status, claim["scope"], theorem(claim)["uses"]) == (0, "any", ["thm-3.1"]), output
    [[reason]] = (step["by"] for step in theorem(claim)["steps"])
    assert (reason["origin"]["claim"], reason["origin"]["place"]) == ("thm-3.1", "Thm 3.1")
    assert {a["origin"] for a in theorem(claim)["assumes"]} == {reason["origin"]["paper"]}
    program = "import sys, lemmas; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-B", "-c", program], cwd="mine").returncode == 0


def test_the_library_is_cited_and_not_unfolded(run):
    code = "from ictheory.proof.library.powers import exponents_add\nj, k = map(index, 'jk')"
    law = "equal(A ** (j + k + 1) * x, A**j * A**k * A * x)"
    status, output, [claim] = run(f"derive({law}, use(exponents_add(d), A, j, k))", code=code)
    assert (status, "borrowed" in theorem(claim)) == (0, False), output
    [step] = theorem(claim)["steps"]
    names = [reason["library"] for reason in step["by"]]
    assert (len(names), names.count("Exponents add")) == (len(set(names)), 1)
    assert re.search("By “.*”, from the library.*takes from the library", words(page("index.html")))


MEANS = """
y, f = random_variable("y", x), unknown("f", x, rows=d)
LINEAR = all_of(
    equal(expectation(A * f(y) + x), A * expectation(f(y)) + x), equal(A * (y + x), A * y + A * x)
)
"""
PRINTED = '''
from ictheory.harness.checks import check
from ictheory.harness.proofs import refute
from lemmas import expectation, y


@check("swap", "counterexample", "exact")
def test_printed(evidence):
    """A mean does not pass a product"""
    refute(evidence, expectation(y * y.T), expectation(y) * expectation(y).T)
'''


def test_a_mean_that_must_exist_is_shown_and_compared(run, verify):
    write("mine", test_printed=PRINTED)
    fields = 'main = true\nrepair = "Keep the mean outside."'
    status, output, [claim] = run("derive(LINEAR)", fields, MEANS)
    found = theorem(claim)
    assert (status, "proved, any space, if integrable" in output) == (0, True), output
    assert len(found["integrable"]) == len(found["fingerprints"]["integrable"]) == 1
    assert found["integrable"][0] in page("report.md")
    for shown in (words(page(name)) for name in ("index.html", "errata.html")):
        after = set(re.findall("every real Hilbert space(.{27})", shown))
        assert after == {", where certain means exist"}
        assert "is uniform on" in shown
    for expected in ("The means that must exist", "the law of a vector of d"):
        assert expected in words(page("index.html"))
    assert "\u2063" not in page("report.json").replace("\\u2063", "\u2063")
    report = json.loads(page("report.json"))
    Path("same.json").write_text(json.dumps(report), "utf-8")
    del theorem(report["claims"][0])["integrable"]
    del theorem(report["claims"][0])["fingerprints"]["integrable"]
    Path("less.json").write_text(json.dumps(report), "utf-8")
    assert verify("--expect", "same.json")[0] == 0
    status, output, _ = verify("--expect", "less.json")
    assert (status, "swap: now assumes (integrable)" in output) == (1, True)
