"""What `check_steps` gives."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..harness.lean import SecondCheck
from ..proof.lean import export
from ..report import Report, exhibits, run_record, write_report
from ..report.folder import ReportFolder
from ..tex.derivation.outcomes import Derivation
from . import _report
from ._record import results_of


class CheckedDocument:
    """`steps` are in order, each with its `file`, `line` and `outcome`.

    `results` is as in report.json. `inputs` are the files that were read, the document first.
    """

    def __init__(
        self,
        derivation: Derivation,
        inputs: Iterable[Path],
        *,
        has_symbols_file: bool = False,
        lean: bool = False,
    ) -> None:
        self.steps = derivation.steps
        self.inputs = [file.absolute() for file in inputs]
        self.results = results_of(derivation, "" if has_symbols_file else "%ict ")
        self._run = run_record("numpy", "sympy", "lark")
        self._second: SecondCheck | None = None
        self._of_lean = self._ask_lean() if lean else []

    @property
    def passed(self) -> bool:
        """There is a step, all are proved, and Lean, if it was asked, accepted each theorem."""
        return bool(self.results["passed"])

    def __str__(self) -> str:
        return _report.text(self.results, self._of_lean)

    def __repr__(self) -> str:
        return f"<{self.inputs[0].name}: {_report.finding(self.results)}>"

    def write(self, folder: str | os.PathLike[str], *, command: str = "") -> Path:
        """Write the report, which shows `command`. Give the page's path."""
        shown = [*map(exhibits.note, _report.unchecked(self.results))]
        if self._of_lean:
            alert = "✗ " * bool(self._second and self._second.complaints)
            shown.append(exhibits.note(alert + " ".join(map(str.strip, self._of_lean))))
        shown += [exhibits.code("Repeat this run", command)] * bool(command)
        title, intro = f"The steps of {self.inputs[0].name}", _report.finding(self.results)
        report = Report("steps", title, intro, self._run, [], shown, results=self.results)
        with (place := ReportFolder(Path(folder), inputs=self.inputs)).replacing() as draft:
            if self._second:
                self._second.add_to(report, draft)
            write_report(report, draft)
        return place.page

    def _ask_lean(self) -> list[str]:
        """Mark each proved step with Lean's answer, and give that answer in words."""
        records, entries = [], []
        for step, record in zip(self.steps, self.results["steps"], strict=True):
            if step.theorem:
                name = f"{step.file}:{step.line}"
                exported = export(step.theorem, name)._asdict()
                records.append(record)
                entries.append({"name": name, "scope": step.theorem.scope, "lean": exported})
        if not entries:
            return ["No step is proved, so Lean had nothing to check."]
        self._second = SecondCheck(entries)
        for record, entry in zip(records, entries, strict=True):
            record["lean"] = "lean" in entry
        self.results["passed"] &= not self._second.complaints
        return self._second.summary
