"""A report's folder. A run replaces the earlier run whole, and touches no other file.

report.json lists the run's other files with their SHA-256. That is how a later run tells them from
the user's own files, and from files that the user has edited since.
"""

import hashlib
import json
import os
import signal
import tempfile
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path

from .files import require_writable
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
        replaced = self._earlier_run()
        for source in inputs:
            if source and source.exists() and any(source.samefile(file) for file in replaced):
                raise ValueError(
                    f"{source} is an input, and this run would replace it. "
                    f"Copy it out of {path}, or choose another --report-dir."
                )
        self._refuse_others([RECORD, *PAGES, *writes], replaced)

    @contextmanager
    def replacing(self) -> Iterator[Path]:
        """Give an empty folder for the run's files, which must include report.json.

        If the block ends without an error, they take the place of the earlier run's files.
        """
        self._home.mkdir(parents=True, exist_ok=True)
        with (
            sigterm_as_interrupt(),
            tempfile.TemporaryDirectory(".partial", ".", self._home) as name,
        ):
            yield (draft := Path(name))
            files = {f.name: _digest(f) for f in sorted(draft.iterdir()) if f.name != RECORD}
            record = json.loads((draft / RECORD).read_bytes()) | {"files": files}
            text = json.dumps(record, indent=1, ensure_ascii=False) + "\n"
            (draft / RECORD).write_bytes(text.encode())
            self._refuse_others([RECORD, *files], replaced := self._earlier_run())
            # Python interrupts only its main thread, so Ctrl-C waits until the swap is complete.
            with ThreadPoolExecutor(1) as worker:
                worker.submit(self._swap, replaced, draft, list(files)).result()

    def _swap(self, replaced: list[Path], draft: Path, names: list[str]) -> None:
        # In this order report.json lists every file of ours that is there, even after a power cut.
        for file in replaced:
            if file.name != RECORD:
                file.unlink()
        for name in (RECORD, *names):
            (draft / name).replace(self._home / name)

    def _earlier_run(self) -> list[Path]:
        try:
            record = json.loads((self._home / RECORD).read_bytes())
            if "ictheory" not in record["versions"]:
                return []
            listed = dict(record["files"])
        except (OSError, ValueError, LookupError, TypeError):
            return []
        files = [file for file in self._home.iterdir() if file.is_file()]
        unchanged = [f for f in files if f.name in listed and _digest(f) == listed[f.name]]
        return [self._home / RECORD, *unchanged]

    def _refuse_others(self, patterns: Sequence[str], replaced: list[Path]) -> None:
        for name in sorted(os.listdir(self._home)) if self._home.is_dir() else []:
            if _matches(name, patterns) and self._home / name not in replaced:
                raise in_the_way(self.path / name)


def in_the_way(file: Path) -> ValueError:
    return ValueError(
        f"This run would overwrite {file}, which ictheory did not write, or which was edited "
        "since. Move it away, or choose another --report-dir."
    )


@contextmanager
def sigterm_as_interrupt() -> Iterator[None]:
    """Let SIGTERM unwind like Ctrl-C, so that the block can clean up after itself."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, previous)


def _matches(name: str, patterns: Sequence[str]) -> bool:
    # Windows and macOS take Index.html and index.html for one file.
    return any(fnmatchcase(name.lower(), pattern.lower()) for pattern in patterns)


def _digest(file: Path) -> str:
    if file.suffix in (".html", ".md", ".svg"):
        # Git on Windows changes the line ends of a report that is committed. That is no edit.
        return hashlib.sha256(file.read_bytes().replace(b"\r\n", b"\n")).hexdigest()
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()
