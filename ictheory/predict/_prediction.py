"""The outcome of a run, and the files that record it."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from ..report import Report, write_figure, write_report
from ..report.folder import ReportFolder
from ..report.verdicts import Finding
from ._exhibits import exhibits, summary
from ._pictures import draw_fields
from .data import Array, PredictionTask

FILES = ("prediction.npy", "radius.npy", "fields.png")


@dataclass(frozen=True, eq=False)
class Prediction:
    """`fields` and `radius` have one entry for each query. `results` is as in report.json."""

    _fields: Array = field(repr=False)
    radius: Array = field(repr=False)
    results: dict[str, Any] = field(repr=False)
    _task: PredictionTask = field(repr=False)
    _finding: Finding = field(repr=False)
    _run: dict[str, Any] = field(repr=False)

    @property
    def fields(self) -> Array:
        mesh = self._task.mesh
        return self._task.outputs.in_own_layout(self._fields / mesh.roots if mesh else self._fields)

    def __str__(self) -> str:
        return "\n".join(summary(self.results))

    def write(self, folder: str | os.PathLike[str], *, command: str = "") -> Path:
        """Write the arrays and the report, which shows `command`. Give the page's path."""
        target = ReportFolder(Path(folder), writes=FILES)
        with target.replacing() as draft:
            np.save(draft / "prediction.npy", np.ascontiguousarray(self.fields))
            np.save(draft / "radius.npy", self.radius)
            figure = draw_fields(self._task, self._fields, self.results)
            picture = write_figure(*figure, draft / "fields.png")
            report = Report(
                subject="data",
                title="In-context prediction on your data",
                intro=" ".join(summary(self.results)[:4]),
                run=self._run,
                findings=[replace(self._finding, command=command)],
                exhibits=exhibits(self.results, picture, self._task.trajectories),
                results=self.results,
            )
            write_report(report, draft)
        return target.page
