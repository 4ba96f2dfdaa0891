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
from . import _report
from ._study import study
from ._task import AuditedTask

__all__ = ["Audit", "audit"]


@dataclass(frozen=True, eq=False)
class Audit:
    """`results` is as in report.json."""

    algorithm: str
    results: dict[str, Any] = field(repr=False)
    _run: dict[str, Any] = field(repr=False)

    def __str__(self) -> str:
        return _report.text(self.results)

    def write(self, folder: str | os.PathLike[str], *, command: str = "") -> Path:
        """Write the report, which shows `command`. Give the page's path."""
        finding, *remarks = _report.sentences(self.results)
        shown = [*map(exhibits.note, remarks), *_report.tables(self.results)]
        shown += _report.plots(self.results)
        shown += [exhibits.note(_report.LEGEND)]
        shown += [exhibits.code("Repeat this run", command)] * bool(command)
        title = "Which algorithm do these layers run?"
        report = Report("code", title, finding, self._run, [], shown, results=self.results)
        with (place := ReportFolder(Path(folder))).replacing() as draft:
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
    Bad input, and any fault in these functions, raises ValueError.
    """
    run = Options(seed=seed).record()
    results = study(AuditedTask(layers, kernel, window, pairs), windows, seed)
    return Audit(results["algorithm"], results, run)
