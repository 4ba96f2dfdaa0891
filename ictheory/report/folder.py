"""A report's folder. A run replaces the earlier run whole, and touches no other file."""

import json
import os
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path

from . import swap
from ._listing import as_json, files_of_run, sealed
from .files import digest, in_the_way, require_writable
from .migrations import RECORD

PAGES = ("index.html", "report.md")


class ReportFolder:
    """Make it before the work starts: it raises ValueError if the run could not be stored.

    `writes` has the names or glob patterns of what the run may write beside the report's pages.
    `inputs` are the files that the run reads.
    """

    def __init__(
        self, path: Path, *, writes: Sequence[str] = (), inputs: Iterable[Path | None] = ()
    ) -> None:
        self.path, self.page = path, path / "index.html"
        # A user's code may change the working directory before the run ends.
        self._home = path.absolute()
        require_writable(path)
        if self._home.is_dir():
            with swap.settled(self._home):
                self._refuse_inputs(inputs, earlier := self._earlier_run())
                self._refuse_others([*PAGES, *writes], earlier)

    @contextmanager
    def replacing(self) -> Iterator[Path]:
        """Give an empty folder for the run's files, which must include report.json.

        If the block ends without an error, they take the place of the earlier run's files.
        Another run into this folder waits until then.
        """
        with swap.drafting(self._home) as draft:
            yield draft
            files = {f.name: digest(f) for f in sorted(draft.iterdir()) if f.name != RECORD}
            record = sealed(json.loads((draft / RECORD).read_bytes()), files)
            (draft / RECORD).write_bytes(as_json(record).encode())
            self._refuse_others(list(files), earlier := self._earlier_run())
            swap.commit(draft, [*files, RECORD], earlier)

    def _earlier_run(self) -> dict[str, str]:
        """The files that this run replaces, with their digests."""
        return files_of_run(self._home)

    def _refuse_inputs(self, inputs: Iterable[Path | None], earlier: Collection[str]) -> None:
        for source in inputs:
            if source and source.exists() and any(source.samefile(self._home / n) for n in earlier):
                raise ValueError(
                    f"{source} is an input, and this run would replace it. "
                    f"Copy it out of {self.path}, or choose another --report-dir."
                )

    def _refuse_others(self, patterns: Sequence[str], earlier: Collection[str]) -> None:
        for name in sorted(os.listdir(self._home)):
            if _matches(name, [RECORD, *patterns]) and name not in earlier:
                raise in_the_way(self.path / name)


def _matches(name: str, patterns: Sequence[str]) -> bool:
    # Windows and macOS take Index.html and index.html for one file.
    return any(fnmatchcase(name.lower(), pattern.lower()) for pattern in patterns)
