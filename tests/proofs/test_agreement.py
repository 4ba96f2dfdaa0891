"""What a report calls a proof, and how the ledger holds it."""

import json

import pytest

LEDGER = """
[paper]
title = "Commuting operators"

[[claim]]
id = "swap"
place = "Lemma 1"
title = "t"
statement = "s"
{swap}

[[claim]]
id = "square"
place = "Lemma 2"
title = "t"
statement = "s"
{square}
"""
CHECKS = '''
from ictheory.harness.checks import check
from ictheory.harness.proofs import establish, prove
from ictheory.proof import *

d, l = sizes("d"), index("ℓ")
(A, B), [x] = operators("A, B", d, d), operators("x", d, 1)
COMMUTE = Fact("commute", {{A * B: B * A}})
SQUARE = equal((A + B) ** 2 * x, A**2 * x + 2 * A * B * x + B**2 * x)
P = unknown("P", l, rows=d, columns=d)
POWERS = define("powers", {{P(0): A, P(l + 1): A * P(l)}})


@lemma("swap")
def swap():
    """A and B commute at x"""
    return derive(equal(A * B * x, B * A * x), COMMUTE)


@check("swap", "support", "symbolic")
def test_swap(evidence):
    """swap"""
    establish(evidence, swap(), whole=True)


@check("square", "support", "symbolic")
def test_square(evidence):
    """square"""
    {body}
'''
DECLARED, RESTS = 'assumes = ["commute"]', 'rests_on = ["swap"]'
ALL_INVERTIBLE = (
    "establish(evidence, derive(SQUARE, use(hypothesis('commute', for_all(A, invertible(A))), 0)))"
)
BY_LEMMA = "establish(evidence, derive(SQUARE, swap()), whole=True)"


@pytest.fixture
def run(ictheory, tmp_path):
    def run(body=BY_LEMMA, swap=DECLARED, square=RESTS, folder="suite"):
        (suite := tmp_path / folder).mkdir()
        (suite / "ledger.toml").write_text(LEDGER.format(swap=swap, square=square), "utf-8")
        (suite / "test_all.py").write_text(CHECKS.format(body=body), "utf-8")
        status, output = ictheory("verify", "--suite", folder, "--report-dir", f"{folder}/out")
        report = json.loads((suite / "out" / "report.json").read_text("utf-8"))
        return status, output, report["claims"][1]

    return run


def test_a_proof_shows_what_its_lemmas_assume(run):
    status, _, claim = run()
    assert (status, claim["verdict"], claim["proved"], claim["scope"]) == (
        0,
        "verified",
        True,
        "any",
    )
    [theorem] = claim["checks"][0]["theorems"]
    assert [(a["name"], a["kind"]) for a in theorem["assumes"]] == [("commute", "hypothesis")]
    [by] = theorem["steps"][-1]["by"]
    assert (by["lemma"], by["claim"]) == ("A and B commute at x", "swap")
    assert "=" in by["statement"]


@pytest.mark.parametrize(
    ("how", "remedy"),
    [
        ({"swap": ""}, "list it under `assumes`"),
        ({"square": DECLARED}, "Add that to the rests_on"),
        ({"body": "establish(evidence, derive(SQUARE, COMMUTE))"}, "uses no theorem of swap"),
        (
            {"body": "establish(evidence, derive(SQUARE, hypothesis('commute', SQUARE)))"},
            "own conclusion",
        ),
        ({"body": ALL_INVERTIBLE}, "does not meet"),
        ({"body": "establish(evidence, SQUARE)"}, "takes a theorem"),
        (
            {"body": "establish(evidence, derive(equal(A, B), hypothesis('x', equal(1, 0))))"},
            "does not meet",
        ),
        (
            {"body": "establish(evidence, induct(for_all(l, equal(P(l), A)), POWERS))"},
            "is false at",
        ),
    ],
)
def test_a_proof_that_disagrees_fails(run, how, remedy):
    status, output, claim = run(**how)
    assert (status, claim["verdict"], claim["proved"], claim["scope"]) == (1, "failed", False, None)
    assert "theorems" not in claim["checks"][0]
    assert remedy in output


@pytest.mark.parametrize(
    ("body", "is_proof"),
    [
        ("evidence.holds(True)", False),
        ("establish(evidence, derive(equal(P(0), A), POWERS))", True),
        ("prove(evidence, Chain('c', A * B * x).equals(B * A * x, COMMUTE))", True),
    ],
    ids=["no theorem", "a base case alone", "a released chain"],
)
def test_less_than_the_whole_statement_passes_and_is_not_proved(run, body, is_proof):
    status, _, claim = run(body, square="")
    assert (status, claim["verdict"], claim["proved"], claim["scope"]) == (
        0,
        "verified",
        False,
        "tested",
    )
    assert ("theorems" in claim["checks"][0]) == is_proof


def test_diff_sees_a_new_assumption(run, ictheory):
    run()
    more = "all_of(SQUARE, equal(A.T * x, A * x))"
    body = f"establish(evidence, derive({more}, swap(), self_adjoint(A)))"
    run(body, square=f'{RESTS}\nassumes = ["A is self-adjoint"]', folder="other")
    status, output = ictheory("diff", "suite/out", "other/out")
    assert (status, "square: now assumes A is self-adjoint" in output) == (1, True)
