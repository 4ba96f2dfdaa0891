"""Which algorithm do a model's layers run?"""

import os
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from ..harness.options import Options
from ..kernels import OperatorKernel
from ..report import Report, exhibits, write_report
from ..report.folder import ReportFolder
from ..space import Space
from . import _grading, _report, _words
from ._pictures import FILES
from ._readout import ProbedLayers, read_out, readings
from ._study import study
from ._task import AuditedTask

__all__ = ["Audit", "audit", "read_out"]


@dataclass(frozen=True, eq=False)
class Audit:
    """`results` is as in report.json."""

    algorithm: str
    results: dict[str, Any] = field(repr=False)
    _run: dict[str, Any] = field(repr=False)
    _inputs: Space = field(repr=False)

    def __str__(self) -> str:
        return _report.text(self.results)

    def write(self, folder: str | os.PathLike[str], *, command: str = "") -> Path:
        """Write the report, which shows `command`. Give the page's path."""
        finding, *remarks = _words.sentences(self.results)
        title = "Which algorithm do these layers run?"
        with (place := ReportFolder(Path(folder), writes=FILES)).replacing() as draft:
            shown = [*map(exhibits.note, remarks), *_report.tables(self.results)]
            shown += _report.pictures(self.results, self._inputs, draft)
            if grading := self.results["grading"]:
                shown += _grading.shown(grading, draft)
            shown += _report.plots(self.results)
            shown += [exhibits.note(_report.LEGEND)]
            shown += [exhibits.code("Repeat this run", command)] * bool(command)
            report = Report("code", title, finding, self._run, [], shown, results=self.results)
            write_report(report, draft)
        return place.page


def audit(
    layers: Callable[..., Any],
    kernel: OperatorKernel,
    window: Callable[[np.random.Generator], Any] | None = None,
    *,
    windows: int = 48,
    pairs: int | None = None,
    seed: int = 0,
) -> Audit:
    """Name the algorithm that a model runs on a task with this kernel.

    `layers(f, u, query)` gives the prediction after each layer. A ContinuumTransformer serves as it
    is. `window(rng)` gives (f, u, query, truth); the default is κ-Gaussian data with `pairs` pairs.
    More than `windows` are drawn while the finding is in doubt. Bad input, and any fault in these
    functions, raises ValueError.
    """
    run = Options(seed=seed).record()
    for reading in readings(layers):
        results = study(task := AuditedTask(reading, kernel, window, pairs), windows, seed)
        if results["algorithm"] in results["candidates"]:
            break
    results["readout"] = reading.readout if isinstance(reading, ProbedLayers) else None
    return Audit(results["algorithm"], results, run, task.input_grid)
