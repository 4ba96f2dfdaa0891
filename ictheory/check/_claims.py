"""The claims about a user's code, and their verdicts."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from importlib import resources

from ..harness import exhibits
from ..harness.checks import Check, Result
from ..harness.ledger import Claim, read_ledger
from ..harness.verdicts import Finding, verdict
from ..theory.symmetry import CLASSES

PARTS = {"code": "Your predict", "kernel": "Your KERNEL, on the built-in transformer"}


def claims_about(subject: str, names: Collection[str]) -> dict[str, Claim]:
    """These entries of the ledger, by their ids, which start with the subject."""
    ledger = read_ledger((resources.files(__package__) / "claims.toml").read_text("utf8"))
    return {
        (name := f"{subject}-{claim.id}"): replace(
            claim,
            id=name,
            part=PARTS[subject],
            rests_on=[f"{subject}-{other}" for other in claim.rests_on],
        )
        for claim in ledger
        if claim.id in names
    }


def findings(
    claims: Mapping[str, Claim], results: Mapping[Check, Result], symmetry: str | None
) -> list[Finding]:
    found = []
    for claim in claims.values():
        own = [result for check, result in results.items() if check.claim == claim.id]
        if all(result.outcome == "passed" for result in own):
            claim = replace(claim, hypothesis=_condition(claim, symmetry))
        notes = [exhibits.note(r.message) for r in own if r.outcome == "skipped"]
        found.append(Finding(claim, verdict(claim, own), own, exhibits=notes))
    return found


def _condition(claim: Claim, symmetry: str | None) -> str:
    """What makes a claim `conditional` although its own checks passed."""
    if claim.id.endswith("assumption-3.5") and symmetry != CLASSES[0]:
        return f"$S$ is {symmetry}." if symmetry else "$S = I$."
    return ""
