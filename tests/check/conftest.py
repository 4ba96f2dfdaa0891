import pytest

from ictheory.check import _folder, _run, _target


@pytest.fixture
def judge(tmp_path):
    """The report on a module-like object, as `report.json` holds it, with its claims by id."""

    def run(source, budget=_run.BUDGET, only=None, until=None):
        parts = _run.checkers(_target.load(source), budget, 0, tmp_path)
        if until:  # Later checks have no effect on this claim's verdict.
            checks = parts[0].checks
            del checks[1 + max(i for i, check in enumerate(checks) if check.claim == until) :]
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
