"""A report, and its JSON form. The pages are rendered from that form."""

import platform
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from importlib.metadata import version
from typing import Any, Literal

from .._version import VERSION
from .exhibits import Exhibit, plain
from .migrations import FORMAT
from .verdicts import MEANINGS, Finding, failed_supports, repaired_supports


@dataclass
class Report:
    """`subject` says what the verdicts are about; `run` is a `run_record`.

    `exhibits` stand before the claims. `results` is for programs: it goes to report.json, and only
    the pages of `steps` show it. `labels` maps a claim's id to the words to show for its verdict,
    where the verdict's own name would mislead.
    """

    subject: Literal[
        "paper", "code", "experiments", "data", "benchmarks", "faults", "mutants", "steps"
    ]
    title: str
    intro: str
    run: Mapping[str, Any]
    findings: Sequence[Finding]
    exhibits: Sequence[Exhibit] = ()
    results: Mapping[str, Any] = field(default_factory=dict)
    labels: Mapping[str, str] = field(default_factory=dict)

    def counts(self) -> dict[str, int]:
        counts = Counter(finding.verdict for finding in self.findings)
        return {verdict: counts[verdict] for verdict in MEANINGS if counts[verdict]}

    def record(self) -> dict[str, Any]:
        flagged, repaired = failed_supports(self.findings), repaired_supports(self.findings)
        claims = [
            {
                **plain(finding.claim),
                "verdict": finding.verdict,
                "label": self.labels.get(finding.claim.id, ""),
                "proved": finding.proved,
                "partly_proved": finding.partly_proved,
                "scope": finding.scope,
                "failed_supports": flagged[finding.claim.id],
                "after_repairs": repaired[finding.claim.id],
                "command": finding.command,
                "exhibits": finding.exhibits,
                "checks": [check.record() for check in finding.checks],
            }
            for finding in self.findings
        ]
        record = {
            "format": FORMAT,
            "subject": self.subject,
            "title": self.title,
            "intro": self.intro,
            **self.run,
            "counts": self.counts(),
            "links": {},  # The format has this key. Pages now find the reports around them.
            "results": self.results,
            "exhibits": list(self.exhibits),
            "claims": claims,
        }
        return dict(plain(record))


def run_record(*libraries: str) -> dict[str, Any]:
    """When and with what a run was made, if its settings were the defaults."""
    return {
        "created": datetime.now(UTC).isoformat(timespec="seconds"),
        "profile": "quick",
        "seed": 0,
        "device": "cpu",
        "hardware": platform.machine(),
        "caller_tf32": False,
        "versions": {"ictheory": VERSION, "python": platform.python_version()}
        | {name: version(name) for name in libraries},
    }


def listed(record: Mapping[str, Any]) -> list[Any]:
    """The claims to show: all of them, or those that a run of some claims selected."""
    selected = record.get("selected")
    return [claim for claim in record["claims"] if selected is None or claim["id"] in selected]


def unlisted(record: Mapping[str, Any]) -> str:
    """One line for the other claims, if there are any."""
    count = len(record["claims"]) - len(listed(record))
    rest = "1 other claim was" if count == 1 else f"{count} other claims were"
    return f"{rest} not run." if count else ""


def failures(claims: Sequence[Mapping[str, Any]]) -> list[tuple[Any, Any]]:
    """Each check that went wrong, after its claim. A message that several share is given once."""
    found: dict[str, tuple[Any, Any]] = {}
    for claim in claims:
        for check in claim["checks"]:
            if check["outcome"] in ("failed", "error"):
                found.setdefault(check["message"] or check["name"], (claim, check))
    return list(found.values())


def totals(checks: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    """A claim's row in a summary. Its worst ratio is that of its support, where small is good."""
    ratios = [
        c["worst_ratio"] for c in checks if c["role"] == "support" and c["worst_ratio"] is not None
    ]
    return {
        "checks": f"{sum(c['outcome'] == 'passed' for c in checks)}/{len(checks)}"
        if checks
        else "",
        "cases": str(sum(c["examples"] for c in checks)) if checks else "",
        "ratio": f"{max(ratios):.2g}" if ratios else "",
    }
