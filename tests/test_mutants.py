"""The parts of `make mutants`, on a few mutants. The whole run is too long for CI."""

import json

import pytest

from faults.catching import CHECKS
from mutants import judging, making, running, scoring
from mutants.judging import CRASH, SURVIVED, WRONG


@pytest.fixture(scope="module")
def mutants():
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(making.PARTS, "core", ["ky.py", "_rank.py", "_validate.py"])
        return list(making.mutants_of("core"))


@pytest.fixture(scope="module")
def checks():
    return judging.survey([key for key in CHECKS if "quadrature" in key and "1 dimension" in key])


def changed_to(text, mutants):
    return next(x for x in mutants if x.file.endswith("ky.py") and text in x.difference[1])


def test_a_sample_is_seeded_and_shares_nothing_with_tuning(mutants):
    def ids(*settings):
        return [mutant.id for mutant in making.sample(mutants, *settings)]

    assert ids(0, 9) == ids(0, 9) != ids(1, 9)
    assert sum(mutant.in_reach for mutant in making.sample(mutants, 0, 9)) == 9
    assert set(ids(0, 20)).isdisjoint(ids(0, 4, True))
    with pytest.raises(ValueError, match="Lower --size"):
        ids(0, len(mutants))


def test_only_messages_and_refusals_are_out_of_reach(mutants):
    reach = {(x.function, x.in_reach) for x in mutants}
    assert {("positive", False), ("step_sizes", True), ("Laplace.__call__", True)} <= reach
    assert reach.isdisjoint({("positive", True), ("Laplace.__call__", False)})


@pytest.mark.parametrize(
    ("change", "outcome"),
    [("(2 + self._levels", WRONG), ("sigma: float = 2 / 16", SURVIVED), ("positive(self", CRASH)],
)
def test_a_wrong_value_is_told_from_a_crash(mutants, checks, change, outcome):
    mutant = changed_to(change, mutants)
    homes = {key: check["home"] for key, check in checks.items()}
    assert judging.judge(mutant, homes, 10)[0] == outcome


def test_a_survivor_says_that_time_ran_out(mutants, checks):
    [home] = (check["home"] for check in checks.values())
    mutant = changed_to("sigma: float = 2 / 16", mutants)
    cause = "Time ran out after 1 of the 2 checks that run this line. None of them failed."
    assert judging.judge(mutant, {"a": home, "b": home}, 0) == (SURVIVED, cause)


def test_a_kernel_without_a_side_condition_gives_a_wrong_value(monkeypatch):
    monkeypatch.setitem(making.PARTS, "kernel", ["proof/kernel.py"])
    mutant = next(x for x in making.side_conditions() if x.function == "generalise")
    outcome, test = judging.judge(mutant, {}, 0)
    assert (outcome, "generalising" in test) == (WRONG, True)


def test_a_run_resumes_until_the_code_changes(mutants, checks, tmp_path, monkeypatch):
    judged, some = [], [changed_to("(2 + self._levels", mutants), mutants[0]]
    monkeypatch.setattr(running, "baseline", lambda: checks)
    monkeypatch.setattr(running, "judge", lambda x, keys, _: judged.append(keys) or (WRONG, ""))
    running.outcomes(some[:1], 1, tmp_path)
    running.outcomes(some, 1, tmp_path)
    assert [len(keys) for keys in judged] == [1, 0]
    monkeypatch.setattr(running, "_fingerprint", lambda: "edited")
    running.outcomes(some, 1, tmp_path)
    assert len(judged) == 4


def test_a_note_excuses_a_survivor_and_nothing_else(mutants, monkeypatch):
    noted, other = [mutant for mutant in mutants if mutant.in_reach][:2]
    monkeypatch.setitem(scoring.NOTES["equivalent"], noted.id, "Why.")
    assert scoring.entry(noted, CRASH, "")["outcome"] == CRASH
    excused, caught, missed = (
        scoring.entry(*x, "") for x in ((noted, SURVIVED), (other, WRONG), (other, SURVIVED))
    )
    assert scoring.meets_target(scoring.scores([excused, missed, *[caught] * 19], [caught]))
    assert not scoring.meets_target(scoring.scores([excused, missed, *[caught] * 18], [caught]))
    assert not scoring.meets_target(scoring.scores([caught], [missed]))


def test_a_check_that_fails_with_no_mutant_catches_none(mutants, checks, tmp_path, monkeypatch):
    monkeypatch.setattr(running, "baseline", lambda: checks)
    monkeypatch.setattr("hypothesis.target", lambda _: 1 / 0)
    with pytest.raises(ValueError, match="fails with no mutant"):
        running.outcomes([changed_to("(2 + self._levels", mutants)], 1, tmp_path)


def test_the_manual_has_the_released_scores():
    report = json.loads((making.ROOT / "reports/release/mutants/report.json").read_bytes())
    page = (making.ROOT / "docs" / "mutants.md").read_text("utf-8")
    for name in ("in reach", "out of reach", "side conditions"):
        counts = (str(report["results"]["scores"][name][outcome]) for outcome in scoring.OUTCOMES)
        assert f"| {' | '.join(counts)} |" in page
