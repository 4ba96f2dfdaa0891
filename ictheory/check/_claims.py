"""The claims about a user's code, and their verdicts."""

from collections.abc import Mapping
from dataclasses import replace
from importlib import resources

from ..harness.checks import Check
from ..harness.ledger import read_ledger
from ..report import exhibits
from ..report.claims import Claim, Result
from ..report.verdicts import Finding, verdict
from ..theory.symmetry import CLASSES

PARTS = {
    "code": "Your predict",
    "blup": "Your blup",
    "kernel": "Your KERNEL, on the built-in transformer",
}


NO_DESCENT = (
    "The layers follow the recursion, but it is no gradient descent, since the kernel is not {}."
)


def claims_about(subject: str) -> dict[str, Claim]:
    """All that can be claimed, by id. An id starts with the subject."""
    file = resources.files(__package__) / (
        "blup_claims.toml" if subject == "blup" else "claims.toml"
    )
    return {
        (name := f"{subject}-{claim.id}"): replace(
            claim,
            id=name,
            part=PARTS[subject],
            rests_on=[f"{subject}-{other}" for other in claim.rests_on],
        )
        for claim in read_ledger(file.read_text("utf8"))
    }


def findings(
    claims: Mapping[str, Claim], results: Mapping[Check, Result], symmetry: str | None
) -> list[Finding]:
    """One for each claim that has a check."""
    failed = {
        check.claim.partition("-")[2] for check, r in results.items() if r.outcome == "failed"
    }
    lacking = "Hermitian" if "hermitian" in failed else "positive" if "positive" in failed else ""
    found = []
    for claim in claims.values():
        if not (own := [result for check, result in results.items() if check.claim == claim.id]):
            continue
        notes = [exhibits.note(r.message) for r in own if r.outcome == "skipped"]
        passed = all(result.outcome == "passed" for result in own)
        if passed and claim.id.endswith("assumption-3.5") and symmetry != CLASSES[0]:
            claim = replace(claim, hypothesis=f"$S$ is {symmetry}." if symmetry else "$S = I$.")
        if passed and claim.id.endswith("thm-3.1") and lacking:
            hypothesis = "The kernel is Hermitian and positive."
            claim = replace(claim, hypothesis=hypothesis, consequence=NO_DESCENT.format(lacking))
        found.append(Finding(claim, verdict(claim, own), own, exhibits=notes))
    return found
