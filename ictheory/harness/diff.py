"""What changed between two reports: claims, verdicts, methods, scopes and assumptions."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .folder import FORMAT, RECORD

STRENGTH = ("none", "statistical", "numerical", "exact", "symbolic", "proof")
"""The methods, weakest first. A check with theorems is a proof, whatever method it names."""


@dataclass(frozen=True)
class Standing:
    """What is compared of one claim. An assumption is its kind, its name and its statement."""

    verdict: str
    method: str
    scope: str | None
    assumptions: frozenset[tuple[str, str, str]]


def record_file(report: Path) -> Path:
    return report / RECORD if report.is_dir() else report


def read_standings(report: Path) -> dict[str, Standing]:
    """The claims of a report's folder or its report.json. Bad input raises ValueError."""
    file = record_file(report)
    try:
        record = json.loads(file.read_bytes())
        if record["format"] in range(1, FORMAT + 1):
            return standings(record)
    except OSError as error:
        problem = f"Cannot read {file}: {error.strerror}."
    except (ValueError, LookupError, TypeError, AttributeError):
        problem = f"{file} is not a whole report of ictheory."
    else:
        raise ValueError(
            f"{file} has format {record['format']!r}, and this ictheory reads formats up to "
            f"{FORMAT}. Upgrade ictheory."
        )
    raise ValueError(f"{problem} Give a report's folder, or its {RECORD}.")


def standings(record: Mapping[str, Any]) -> dict[str, Standing]:
    return {str(claim["id"]): _standing(claim) for claim in record["claims"]}


def changes(old: Mapping[str, Standing], new: Mapping[str, Standing]) -> list[str]:
    """One line for each change, which starts with the claim's id."""
    return [
        f"{name}: {change}"
        for name in {**old, **new}
        for change in _changes(old.get(name), new.get(name))
    ]


def _standing(claim: Mapping[str, Any]) -> Standing:
    passed = [check for check in claim["checks"] if check["outcome"] == "passed"]
    # A counterexample's method must not hide that the support has become weaker.
    support, counterexamples = (
        [check for check in passed if check["role"] == role]
        for role in ("support", "counterexample")
    )
    methods = ["proof" if c.get("theorems") else c["method"] for c in support or counterexamples]
    assumptions = frozenset(
        (str(assumption["kind"]), str(assumption["name"]), str(assumption["statement"]))
        for check in passed
        for theorem in check.get("theorems") or []
        for assumption in theorem["assumes"]
    )
    method = max(methods, key=STRENGTH.index, default="none")
    return Standing(claim["verdict"], method, claim.get("scope"), assumptions)


def _changes(old: Standing | None, new: Standing | None) -> Iterator[str]:
    if old is None or new is None:
        yield f"added, as {new.verdict}" if new else "removed"
        return
    if old.verdict != new.verdict:
        yield f"verdict {old.verdict} -> {new.verdict}"
    if "not-run" in (old.verdict, new.verdict):
        return
    if old.method != new.method:
        yield f"strongest method {old.method} -> {new.method}"
    # An unsettled claim has no scope, and nor has one in a report of the first release.
    if old.scope and new.scope and old.scope != new.scope:
        yield f"scope {old.scope} -> {new.scope}"
    for kind, name, statement in sorted(old.assumptions - new.assumptions):
        yield f"no longer assumes {name} ({kind}): {statement}"
    for kind, name, statement in sorted(new.assumptions - old.assumptions):
        yield f"now assumes {name} ({kind}): {statement}"
