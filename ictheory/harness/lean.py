"""`--lean`: Lean checks the theorems of a run, and their entries in the report are marked."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..proof import lean
from ..report import Report
from .progress import progress

FILE = "Theorems.lean"


class SecondCheck:
    """Each entry arrives with its own export under "lean". That becomes True, or is removed."""

    def __init__(self, entries: Sequence[dict[str, Any]]) -> None:
        self.exports = [lean.Export(**entry.pop("lean")) for entry in entries]
        with progress("Lean is checking the theorems", None):
            accepted, self.complaints, self.version = lean.check(self.exports)
        for entry, export in zip(entries, self.exports, strict=True):
            if export.name in accepted:
                entry |= {"lean": True, "lean_scope": export.scope}
            else:
                self.complaints.append(f"Not checked: {entry['name'] or entry['statement']}")
        checked = [entry for entry in entries if "lean" in entry]
        self.summary = [f"Lean checked {len(checked)} of {len(entries)} theorems, in {FILE}."]
        if narrowed := sum(entry["lean_scope"] != entry["scope"] for entry in checked):
            self.summary.append(
                f"  Theorems of a wider scope, in finite dimension only: {narrowed}."
            )
        self.summary += [f"  {complaint}" for complaint in self.complaints]

    def add_to(self, report: Report, folder: Path) -> None:
        report.run["versions"]["lean"] = self.version
        (folder / FILE).write_bytes(lean.source(self.exports).encode())
