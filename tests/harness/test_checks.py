"""No check that fails, raises, skips or says nothing may leave its claim verified."""

import contextlib
import importlib
import math
import sys
import tempfile
from pathlib import Path

import hypothesis
import numpy as np
import pytest
import sympy as sp
import torch
from hypothesis import strategies as st

from ictheory.harness.checks import Check, check
from ictheory.harness.ledger import LedgerError, find_claim, read_ledger
from ictheory.harness.options import Options, full_precision
from ictheory.report.claims import Claim, Result
from ictheory.report.exhibits import plain
from ictheory.report.verdicts import Finding, failed_supports, verdict

EPS = 2.0**-52


def claim(name="a", **words):
    return Claim(name, "title", "place", "statement", **words)


def run(body, role="support", options=None, **settings):
    return Check("a", role, "numerical", "name", body, **settings).run(options or Options())


def swallow(evidence):
    evidence.agree(1, 1, EPS)
    with contextlib.suppress(AssertionError):
        evidence.agree(2, 1, EPS)


BODIES = {
    "at 29 bounds": (lambda e: e.agree(1 + 29 * EPS, 1, EPS), "passed", "verified"),
    "at 30 bounds": (lambda e: e.agree(1 + 30 * EPS, 1, EPS), "failed", "failed"),
    "NaN": (lambda e: e.agree([1, math.nan], [1, 1], EPS), "failed", "failed"),
    "infinite on both sides": (lambda e: e.agree(math.inf, math.inf, EPS), "failed", "failed"),
    "NaN bound": (lambda e: e.agree(1, 1, math.nan), "failed", "failed"),
    "infinite bound": (lambda e: e.agree(2, 1, math.inf), "failed", "failed"),
    "negative bound": (lambda e: e.agree(2, 1, -1), "failed", "failed"),
    "NaN in an inequality": (lambda e: e.at_most(math.nan, 1, EPS), "failed", "failed"),
    "false inequality": (lambda e: e.at_most(2, 1, EPS), "failed", "failed"),
    "tiny but wrong": (lambda e: e.agree(2e-200, 1e-200, 1e-200 * EPS), "failed", "failed"),
    "false": (lambda e: e.holds(False), "failed", "failed"),
    "swallowed failure": (swallow, "failed", "failed"),
    "broadcast": (lambda e: e.agree(np.ones((2, 1)), np.ones(2), EPS), "error", "failed"),
    "raises": (lambda e: e.agree(1, 1, EPS) or 1 / 0, "error", "failed"),
    "exits": (lambda e: e.agree(1, 1, EPS) or sys.exit(0), "error", "failed"),
    "xfails": (lambda e: e.agree(1, 1, EPS) or pytest.xfail("known"), "error", "failed"),
    "skips": (lambda e: e.agree(1, 1, EPS) or pytest.skip("no"), "skipped", "not-run"),
    "no evidence": (lambda e: None, "inconclusive", "inconclusive"),
    "zero against zero": (lambda e: e.agree(0, 0, 0), "inconclusive", "inconclusive"),
    "vacuous bound": (lambda e: e.agree(1, 1, 0.01), "inconclusive", "inconclusive"),
    "only a rejection": (lambda e: e.differ(2, 1, EPS), "inconclusive", "inconclusive"),
    "undecided": (lambda e: e.holds(True) or e.undecided("stuck"), "inconclusive", "inconclusive"),
}


@pytest.mark.parametrize("name", BODIES)
def test_outcome_and_verdict(name):
    body, outcome, expected = BODIES[name]
    result, good = run(body), run(lambda e: e.holds(True))
    assert (result.outcome, verdict(claim(), [good, result])) == (outcome, expected)


@pytest.mark.parametrize("role", ["control", "counterexample"])
@pytest.mark.parametrize(
    ("body", "outcome"),
    [
        (lambda e: e.differ(1 + 30_000 * EPS, 1, EPS), "passed"),
        (lambda e: e.differ(1 + 29_999 * EPS, 1, EPS), "failed"),
        (lambda e: e.differ(math.nan, 1, EPS), "failed"),
        (lambda e: e.differ(math.inf, 1, EPS), "failed"),
        (lambda e: e.reject(-1, EPS), "failed"),
        (lambda e: e.fails(True), "failed"),
        (lambda e: e.agree(1, 1, EPS), "inconclusive"),
    ],
)
def test_a_rejection_needs_a_wide_finite_margin(role, body, outcome):
    assert run(body, role).outcome == outcome


def test_drawn_cases_count_once_and_the_worst_is_kept():
    seen = []

    def body(evidence, case):
        seen.append(case)
        evidence.accept(case, 1000, size=1e9)
        evidence.accept(0, 1000, size=1e9)

    result = run(body, cases=st.integers(1, 20_000))
    assert (result.examples, result.worst_case) == (len(seen), max(seen))
    assert result.worst_ratio == max(seen) / 1000


def test_the_seed_fixes_the_cases():
    def drawn(seed):
        seen = []
        run(lambda _, case: seen.append(case), options=Options(seed=seed), cases=st.integers())
        return seen

    assert drawn(1) == drawn(1) != drawn(2)


def test_the_cases_do_not_depend_on_which_source_files_are_imported(monkeypatch):
    def drawn():
        seen = []
        run(lambda _, case: seen.append(case), cases=st.integers(1000, 2000), effort=8)
        return seen

    before = drawn()
    # Hypothesis reads no source in a folder of tests, as tmp_path may be.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "numbers_in_source.py").write_text(f"X = {list(range(1500, 1600))}")
        monkeypatch.syspath_prepend(folder)
        importlib.import_module("numbers_in_source")
        assert drawn() == before


def test_a_failure_reports_the_shrunk_case():
    result = run(lambda e, case: e.holds(case < 100), cases=st.integers(0, 10**6))
    assert (result.outcome, result.worst_case) == ("failed", 100)


@pytest.mark.parametrize(
    ("roles", "words", "expected"),
    [
        (["support", "control"], {}, "verified"),
        (["support", "counterexample"], {"repair": "x"}, "corrected"),
        (["support", "counterexample"], {"repair": "x", "hypothesis": "x"}, "conditional"),
        (["counterexample"], {}, "refuted"),
        (["counterexample"], {"repair": "x"}, "refuted"),
        ([], {"cited": "x"}, "cited"),
        (["support"], {"cited": "x"}, "cited"),
        (["control"], {}, "not-run"),
        ([], {}, "not-run"),
    ],
)
def test_verdict_follows_from_the_roles_that_passed(roles, words, expected):
    results = [Result("name", role, "exact", "passed", examples=1) for role in roles]
    assert verdict(claim(**words), results) == expected


def test_a_failure_is_flagged_on_all_that_rests_on_it():
    findings = [
        Finding(claim("top", rests_on=["middle"]), "verified"),
        Finding(claim("middle", rests_on=["base"]), "verified"),
        Finding(claim("base"), "failed"),
    ]
    assert failed_supports(findings) == {"top": ["base"], "middle": ["base"], "base": []}


ENTRY = '[[claim]]\nid = "a"\ntitle = "t"\nplace = "p"\nstatement = "s"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ENTRY + 'verdict = "verified"', "verdict"),
        (ENTRY + 'rests_on = "b"', "write rests_on as a list"),
        (ENTRY + 'main = "no"', "write main as true or false"),
        (ENTRY.replace('"t"', "1"), "write title as text"),
        (ENTRY.replace('place = "p"', ""), "The claim a has no place"),
        (ENTRY.replace("[[claim]]", "[claim]"), "lists no claims"),
        (ENTRY + 'formula = "\\kappa"', "not valid TOML.*line 6.*single quotes"),
        (ENTRY * 2, "twice"),
        (ENTRY + ENTRY.replace("claim", "claims"), "'claims'. The nearest valid name is 'claim'"),
        (ENTRY + ENTRY.replace("claim", "CLAIM"), "'CLAIM'. The nearest valid name is 'claim'"),
        (ENTRY + "[[symbols]]", "'symbols'. The nearest valid name is 'symbol'"),
        ('title = "t"\n' + ENTRY, "unknown table or key 'title'"),
        (ENTRY + 'rests_on = ["b"]', "lacks"),
        (ENTRY + 'rests_on = ["a"]', "each other"),
    ],
)
def test_a_malformed_ledger_is_refused(text, message):
    with pytest.raises(LedgerError, match=message):
        read_ledger(text)


def test_a_claim_is_found_by_alias_in_any_case():
    assert find_claim([claim("thm-3.1", aliases=["thm-e.1"])], "Thm-E.1").id == "thm-3.1"
    assert find_claim([claim("Lemma-A")], "lemma-a").id == "Lemma-A"


@pytest.mark.parametrize("device", ["meta", "nonsense", f"cuda:{torch.cuda.device_count()}"])
def test_a_missing_device_is_a_clear_error(device):
    with pytest.raises(ValueError, match="--device cpu"):
        Options(device=device)


def test_torch_gives_its_reason_for_a_refused_device(monkeypatch):
    def refuse(*_, **__):
        raise RuntimeError("The NVIDIA driver on your system is too old\n(found version 11040).")

    monkeypatch.setattr(torch, "ones", refuse)
    with pytest.raises(ValueError, match=r"driver on your system is too old \(found.*--device cpu"):
        Options(device="cuda")


@pytest.mark.parametrize("own", ["none", "ieee", "tf32"])
@pytest.mark.parametrize("general", ["none", "tf32"])
def test_the_callers_tf32_settings_are_as_they_were(general, own):
    cuda, cpu = torch.backends.cuda.matmul, torch.backends.mkldnn.matmul
    try:
        torch.backends.fp32_precision, cuda.fp32_precision = general, own
        with full_precision():
            assert (cuda.fp32_precision, cpu.fp32_precision) == ("ieee", "ieee")
        assert torch.backends.fp32_precision == general
        torch.backends.fp32_precision = "none"
        assert (cuda.fp32_precision, cpu.fp32_precision) == (own, "none")
    finally:
        torch.backends.fp32_precision = cuda.fp32_precision = cpu.fp32_precision = "none"


def test_a_sympy_value_is_written_for_a_reader():
    k = sp.Symbol("k")
    values = [k**-2, 2 * sp.pi**2 / 3, k**k, k**1.5, -sp.oo]
    assert plain(values) == ["k⁻²", "2·π²/3", "k^k", "k^1.5", "-∞"]


def test_a_returned_truth_value_is_refused():
    assert "evidence.holds" in run(lambda e: e.holds(True) or 1 == 2).message


@pytest.mark.parametrize("decorator", [hypothesis.example(2), pytest.mark.skip])
def test_a_decorator_that_would_be_lost_is_refused(decorator):
    def body(evidence, case):
        """It is tried"""

    with pytest.raises(ValueError, match="beneath @check"):
        check("a", "support", "exact", cases=st.just(1))(decorator(body))
