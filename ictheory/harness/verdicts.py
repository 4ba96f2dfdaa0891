"""Verdicts, computed from what ran."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .checks import Result
from .exhibits import Exhibit
from .ledger import Claim, beneath

MEANINGS = {
    "failed": "A check did not give its expected result, or raised.",
    "inconclusive": "No case told true from false.",
    "refuted": "Has a counterexample and no repair.",
    "verified": "Holds as stated in every check.",
    "conditional": "Holds under a named extra hypothesis, and fails or says nothing without it.",
    "corrected": "The printed form has a counterexample, and a repaired form holds.",
    "not-reproduced": "The experiment missed its criterion.",
    "reproduced": "The experiment met its criterion.",
    "cited": "Rests on an outside theorem that computation cannot reach.",
    "not-run": "A check was skipped, deselected or never reached.",
}
UNSETTLED = ("failed", "inconclusive", "not-run")


@dataclass
class Finding:
    """A claim, the checks of it, and the command that repeats them."""

    claim: Claim
    verdict: str
    checks: Sequence[Result] = ()
    command: str = ""
    exhibits: list[Exhibit] = field(default_factory=list)


def verdict(claim: Claim, results: Sequence[Result]) -> str:
    outcomes, roles = {r.outcome for r in results}, {r.role for r in results}
    if outcomes & {"failed", "error"}:
        return "failed"
    if outcomes & {"skipped", "not-run"}:
        return "not-run"
    if outcomes - {"passed"} or not all(result.examples for result in results):
        return "inconclusive"
    if "support" not in roles:
        return "refuted" if "counterexample" in roles else "cited" if claim.cited else "not-run"
    if claim.hypothesis:
        return "conditional"
    if "counterexample" in roles:
        return "corrected" if claim.repair else "refuted"
    return "cited" if claim.cited else "verified"


def failed_supports(findings: Sequence[Finding]) -> dict[str, list[str]]:
    """For each claim, the failed or refuted claims that it rests on, directly or not."""
    by_id = {finding.claim.id: finding for finding in findings}
    graph = {name: [s for s in f.claim.rests_on if s in by_id] for name, f in by_id.items()}
    return {
        name: [s for s in beneath(graph, supports) if by_id[s].verdict in ("failed", "refuted")]
        for name, supports in graph.items()
    }
