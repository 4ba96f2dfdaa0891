"""The outcome of a run, and the files that record it."""

import io
import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from ..harness.files import require_writable, write_file
from ..harness.report import Report, write_figure, write_report
from ..harness.verdicts import Finding
from ._exhibits import exhibits, summary
from ._files import Array
from ._pictures import draw_fields
from ._task import Task


@dataclass(frozen=True, eq=False)
class Prediction:
    """`fields` has one field for each query, in order. `results` is as in report.json."""

    fields: Array = field(repr=False)
    results: dict[str, Any] = field(repr=False)
    _task: Task = field(repr=False)
    _finding: Finding = field(repr=False)
    _run: dict[str, Any] = field(repr=False)

    def __str__(self) -> str:
        return "\n".join(summary(self.results))

    def write(self, folder: str | os.PathLike[str], *, command: str = "") -> Path:
        """Write prediction.npy and the report, which shows `command`. Give the page's path."""
        require_writable(folder := Path(folder))
        np.save(buffer := io.BytesIO(), self.fields)
        write_file(folder / "prediction.npy", buffer.getvalue())
        picture = write_figure(*draw_fields(self._task, self.fields), folder / "fields.png")
        report = Report(
            subject="data",
            title="In-context prediction on your data",
            intro=" ".join(summary(self.results)[:2]),
            run=self._run,
            findings=[replace(self._finding, command=command)],
            exhibits=exhibits(self.results, picture),
            results=self.results,
        )
        return write_report(report, folder)
