"""Putting a run's report and failing cases on disk."""

from collections.abc import Sequence
from pathlib import Path

from ..report import Report, write_report
from ..report.files import digest, in_the_way, write_file
from ..report.folder import ReportFolder
from ._checker import Checker
from ._claims import PARTS, claims_about
from ._saved import is_saved_case


class CheckFolder(ReportFolder):
    """Under pytest, failing cases are saved with no report. They too belong to an earlier run."""

    def __init__(self, path: Path, file: Path) -> None:
        names = [f"{claim}.npz" for subject in PARTS for claim in claims_about(subject)]
        self._cases = [path.absolute() / name for name in names]
        super().__init__(path, writes=names, inputs=[file])

    def write(self, report: Report, parts: Sequence[Checker]) -> None:
        with self.replacing() as draft:
            for part in parts:
                for name, content in part.failing.items():
                    (draft / name).write_bytes(content)
            write_report(report, draft)

    def _earlier_run(self) -> dict[str, str]:
        saved = {case.name: digest(case) for case in filter(is_saved_case, self._cases)}
        return super()._earlier_run() | saved


def save_cases(checker: Checker) -> None:
    """Save the cases that have failed since the last call."""
    while checker.failing:
        name, content = checker.failing.popitem()
        if (path := checker.folder / name).exists() and not is_saved_case(path):
            raise in_the_way(path)
        write_file(path, content)
