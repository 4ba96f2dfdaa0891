import pytest

from ictheory.check import _folder, _run, _target


def leave_out_other_claims(part, claim, earlier_too):
    """Later checks have no effect on a verdict. Unrelated earlier ones only use up its budget."""
    last = max(i for i, check in enumerate(part.checks) if check.claim == claim)
    del part.checks[last + 1 :]
    needed = {claim}
    for check in reversed(part.checks):
        if check.claim in needed:
            needed.update(part.claims[check.claim].rests_on)
        elif earlier_too:
            part.results[check] = check.result("not-run", "Left out by the test.")


@pytest.fixture
def judge(tmp_path):
    """The report on a module-like object, as `report.json` holds it, with its claims by id."""

    def run(source, budget=_run.BUDGET, only=None, until=None):
        parts = _run.checkers(_target.load(source), budget, 0, tmp_path)
        if until:
            leave_out_other_claims(parts[0], until, earlier_too=budget < _run.BUDGET)
        record = _run.report([part for part in parts if only in (None, part.subject)]).record()
        for part in parts:
            _folder.save_cases(part)
        for claim in record["claims"]:
            claim["said"] = "\n".join(check["message"] for check in claim["checks"])
        record["claims"] = {claim["id"]: claim for claim in record["claims"]}
        record["unsettled"] = {
            name: claim["said"]
            for name, claim in record["claims"].items()
            if claim["verdict"] in ("failed", "inconclusive")
        }
        return record

    return run
