"""The ledger covers the paper."""

import pytest

from ictheory.harness.ledger import find_claim
from ictheory.harness.suite import Suite

SUITE = Suite("properties")
STATEMENTS = {
    "thm": "3.1 3.6 d.3 e.1 f.1 g.5",
    "prop": "3.3 c.1 c.2 f.2 g.6",
    "lemma": "d.4 g.7 g.11",
    "cor": "g.8",
    "assumption": "3.4 3.5 g.3 g.4",
    "def": "3.2 d.1 d.2 g.1 g.2 g.9 g.10",
    # Eq. 1 only names an objective.
    "eq": " ".join(map(str, range(2, 44))),
}


@pytest.mark.parametrize("kind", STATEMENTS)
def test_every_numbered_item_resolves(kind):
    for number in STATEMENTS[kind].split():
        claim = find_claim(SUITE.claims, f"{kind}-{number}")
        assert any(check.claim == claim.id for check in SUITE.checks.values())


def test_the_algebra_of_the_proofs_is_symbolic():
    proved = {check.claim for check in SUITE.checks.values() if check.method == "symbolic"}
    assert proved >= {"thm-3.1", "eq-28", "eq-29", "app-f-neumann", "lemma-g.7", "cor-g.8"}
    assert proved >= {*(f"eq-{number}" for number in range(39, 44)), "app-j-invariance"}


def test_every_slip_says_what_survives():
    slips = [claim for claim in SUITE.claims if claim.repair or claim.hypothesis]
    assert slips
    assert [claim.id for claim in slips if not claim.consequence] == []


def test_every_slip_is_classed_as_the_one_that_it_repeats():
    classes = {claim.id: claim.slip for claim in SUITE.claims if claim.repair or claim.hypothesis}
    assert [name for name, kind in classes.items() if not kind] == []
    for claim in SUITE.claims:
        assert not (claim.hypothesis and claim.slip == "misprint"), claim.id
        if claim.same_slip_as:
            assert claim.slip == classes[claim.same_slip_as], claim.id


def test_every_numerical_claim_has_a_control():
    checks = SUITE.checks.values()
    numerical = {c.claim for c in checks if c.method == "numerical" and c.role == "support"}
    assert numerical - {check.claim for check in checks if check.role == "control"} == set()


def test_each_part_is_one_run_of_entries():
    parts = [claim.part for claim in SUITE.claims]
    assert parts == sorted(parts, key=parts.index)
