"""Reading the report.json of any release. Format 1 has gained keys, and has lost none."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from .claims import Claim
from .exhibits import plain
from .swap import recover
from .verdicts import UNSETTLED

RECORD = "report.json"
FORMAT = 1
"""The version of report.json."""

Record = Mapping[str, Any]


def record_file(report: Path) -> Path:
    return report / RECORD if report.is_dir() else report


def read_record(report: Path, read: Callable[[Record], object]) -> Record:
    """From a folder or its report.json. It is bad input, a ValueError, if `read` lacks a key."""
    file = record_file(report)
    recover(file.parent)
    try:
        record: Record = json.loads(file.read_bytes())
        if record["format"] in range(1, FORMAT + 1):
            read(record)
            return record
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


def completed(record: Mapping[str, Any]) -> dict[str, Any]:
    """The record with each key that an earlier release, or another subject, leaves out."""
    absent: dict[str, Any] = {"paper": None, "commit": None, "selected": None, "macros": {}}
    symbols = [each if "latex" in each else _typeset(each) for each in record.get("symbols", [])]
    claims = [*map(_completed_claim, record["claims"])]
    return {**absent, **record, "symbols": symbols, "claims": claims}


def _typeset(entry: Mapping[str, str]) -> dict[str, str]:
    from ..proof import latex, terms  # It loads SymPy.

    return {**entry, "latex": latex(terms.symbol(entry["name"], terms.SCALAR))}


def _completed_claim(claim: Mapping[str, Any]) -> dict[str, Any]:
    verdict = claim["verdict"]
    scope = None if verdict in UNSETTLED else "cited" if verdict == "cited" else "tested"
    absent = {"label": "", "proved": False, "scope": scope, "after_repairs": []}
    empty: dict[str, Any] = {"theorems": [], "counterexamples": [], "reading": {}}
    checks = [empty | check for check in claim["checks"]]
    is_open = claim.get("proved") or verdict in (*UNSETTLED, "refuted")
    absent["partly_proved"] = not is_open and any(check["theorems"] for check in checks)
    return {**plain(Claim("", "", "", "")), **absent, **claim, "checks": checks}
