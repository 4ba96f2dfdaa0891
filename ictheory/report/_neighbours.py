"""The reports around this one. A paper's folder may hold others, and they link to each other."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .migrations import completed
from .swap import DRAFT

COMPANIONS = {
    "experiments": "Experiments",
    "faults": "Planted faults",
    "mutants": "Mutants",
    "benchmarks": "Benchmarks",
}
"""Each one's subject, which is also its folder's name, and its label."""


@dataclass(frozen=True)
class Neighbours:
    """`root` leads from this page to the paper's folder, and is None if there is no paper."""

    root: str | None = None
    paper: dict[str, Any] | None = None
    companions: dict[str, dict[str, Any]] = field(default_factory=dict)
    lean_file: str | None = None


def neighbours(record: dict[str, Any], folder: Path) -> Neighbours:
    # A run's draft lies inside the folder that its files will move to.
    place = folder.resolve().parent if folder.name == DRAFT else folder.resolve()
    if record["subject"] == "paper":
        root, home, paper = "", place, record
    elif above := _read(place.parent, "paper"):
        root, home, paper = "../", place.parent, above
    else:
        return Neighbours()
    companions = {name: found for name in COMPANIONS if (found := _read(home / name, name))}
    lean_file = min((file.name for file in folder.glob("*.lean")), default=None)
    return Neighbours(root, paper, companions, lean_file)


def _read(folder: Path, subject: str) -> dict[str, Any] | None:
    """The report there, if it is one on this subject."""
    try:
        record = json.loads((folder / "report.json").read_bytes())
        is_wanted = record["subject"] == subject and (folder / "index.html").is_file()
        return completed(record) if is_wanted else None
    except (OSError, ValueError, LookupError, TypeError):
        return None
