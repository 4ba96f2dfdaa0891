"""A file of one machine's or card's figures, to follow it over time."""

import json
from pathlib import Path
from typing import Any

from ictheory.report.files import write_file

from .sides import Measured

FORMAT = 1


def read_baseline(path: Path, run: dict[str, Any], command: str) -> dict[str, Any]:
    """`run` describes today's run, and `command` records a new file."""
    if not path.exists():
        raise ValueError(f"There is no baseline {path}. Record one with: {command}")
    try:
        baseline = json.loads(path.read_text("utf-8-sig"))
        if baseline["format"] != FORMAT:
            raise ValueError(f"its format is {baseline['format']}, and this release reads {FORMAT}")
        then, _ = _machine(run | baseline), baseline["cases"]
    except (ValueError, KeyError, TypeError) as error:
        raise ValueError(f"Cannot read {path}: {error}. Restore it, or run: {command}") from None
    if then != _machine(run):
        raise ValueError(
            f"{path} is of {then}, and this is {_machine(run)}. Times do not carry over. Compare "
            "two commits with plain `make bench`, or record this machine under another BASELINE=."
        )
    return dict(baseline)


def write_baseline(path: Path, run: dict[str, Any], cases: dict[str, Measured]) -> None:
    rounded = {
        name: {key: float(f"{value:.3g}") for key, value in case.items()}
        for name, case in cases.items()
    }
    path.parent.mkdir(parents=True, exist_ok=True)
    write_file(path, json.dumps({"format": FORMAT, **run, "cases": rounded}, indent=1) + "\n")


def _machine(run: dict[str, Any]) -> str:
    return f"{run['processor']} ({run['hardware']}, THREADS={run['threads']})"
