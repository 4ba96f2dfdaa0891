"""Verdicts, computed from what ran."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from .claims import Claim, Result, beneath
from .exhibits import Exhibit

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
    "not-run": "A check was skipped, deselected or never reached, or there is none yet.",
}
LABELS = {
    # label: (the verdict whose sign and colour it takes, its meaning)
    "criterion met": ("reproduced", "The experiment's intervals meet its criterion."),
    "criterion missed": ("not-reproduced", "An interval lies on the wrong side of the threshold."),
    "undecided": ("", "An interval spans the threshold, so neither met nor contradicted."),
}
"""The words that a page shows in place of an experiment's verdict."""

UNSETTLED = ("failed", "inconclusive", "not-run")

SCOPES = ("any", "trace-class", "finite")
"""Where a theorem holds, from the widest to the narrowest."""

LIMIT = 30.0
"""A comparison passes at a ratio below this."""

REJECTION = 1000 * LIMIT
"""A control or a counterexample must reach this ratio."""


@dataclass
class Finding:
    """A claim, the checks of it, and the command that repeats them."""

    claim: Claim
    verdict: str
    checks: Sequence[Result] = ()
    command: str = ""
    exhibits: list[Exhibit] = field(default_factory=list)

    @property
    def proved(self) -> bool:
        """Whether one of its theorems is the claim's whole statement, or its repaired form."""
        return self.scope in SCOPES

    @property
    def partly_proved(self) -> bool:
        """Whether it has theorems, and they leave some of its statement unproved."""
        is_open = self.proved or self.verdict in (*UNSETTLED, "refuted")
        return not is_open and any(check.theorems for check in self.checks)

    @property
    def scope(self) -> str | None:
        """Where the verdict holds. "tested" is on the finite cases that ran, and no further."""
        if self.verdict in UNSETTLED:
            return None
        theorems = [] if self.claim.unproved else [t for c in self.checks for t in c.theorems]
        scopes = [theorem["scope"] for theorem in theorems if theorem["whole"]]
        without_proof = "cited" if self.verdict == "cited" else "tested"
        return str(max(scopes, key=SCOPES.index, default=without_proof))


def verdict(claim: Claim, results: Sequence[Result]) -> str:
    outcomes, roles = {r.outcome for r in results}, {r.role for r in results}
    if outcomes & {"failed", "error"}:
        return "failed"
    if outcomes & {"skipped", "not-run"}:
        return "not-run"
    if outcomes - {"passed"} or not all(result.examples for result in results):
        return "inconclusive"
    if "support" not in roles and "reading" in roles and (claim.repair or claim.hypothesis):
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
    return _supports(findings, lambda finding: finding.verdict in ("failed", "refuted"))


def repaired_supports(findings: Sequence[Finding]) -> dict[str, list[str]]:
    """For each claim, those beneath it whose repaired form it takes for granted."""
    return _supports(findings, lambda finding: bool(finding.claim.repair))


def _supports(
    findings: Sequence[Finding], wanted: Callable[[Finding], bool]
) -> dict[str, list[str]]:
    by_id = {finding.claim.id: finding for finding in findings}
    graph = {name: [s for s in f.claim.rests_on if s in by_id] for name, f in by_id.items()}
    return {
        name: [s for s in beneath(graph, supports) if wanted(by_id[s])]
        for name, supports in graph.items()
    }
