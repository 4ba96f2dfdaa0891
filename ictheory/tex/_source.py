"""The files of a paper: which may be read, and how much of them."""

import os
from pathlib import Path

from .tokens import Token

MOST_BYTES = 10_000_000
MOST_READINGS = 5_000
"""Both are for a paper with all that it inputs. A file counts each time that it is read."""


class BadSource(ValueError):
    """One message, in the form `file:line: cause. Remedy.`"""


def place(token: Token) -> str:
    """The start of a message. A formula that was given as a string has no file."""
    return f"{token.file}:{token.line}: " if token.file else ""


class Sources:
    """All reading goes through here."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.files: list[Path] = []
        self.size = 0

    def find(self, names: list[str], at: Token) -> Path | None:
        """The first that exists in the paper's folder, or else beside the file that asks."""
        if names[0].startswith("|"):
            raise BadSource(
                f"{place(at)}{at.text} would run a command, which is never done. "
                "Save its output in a file, and input that."
            )
        home = os.path.realpath(self.folder)
        for folder in (self.folder, Path(at.file).parent):
            for name in names:
                if not Path(os.path.realpath(folder / name)).is_relative_to(home):
                    raise BadSource(
                        f"{place(at)}{name} is outside the paper's folder, where nothing is read. "
                        "Copy it into the folder."
                    )
                if os.path.exists(folder / name) and not os.path.isdir(folder / name):
                    return folder / name
        return None

    def read(self, path: Path, at: Token | None = None) -> str:
        """A byte that is not UTF-8 becomes U+FFFD, which is harmless outside a formula."""
        start = f"{place(at)}{path}" if at else f"{path}: it"
        try:
            self.size += path.stat().st_size
            if not path.is_file():
                raise BadSource(f"{start} is not a regular file. Name a file of text.")
            if self.size > MOST_BYTES or len(self.files) >= MOST_READINGS:
                raise BadSource(
                    f"{start} takes the paper past the limit of {MOST_BYTES // 10**6} MB or "
                    f"{MOST_READINGS:,} files. Check a part of the paper at a time."
                )
            text = path.read_text("utf-8-sig", errors="replace")
        except OSError as error:
            raise BadSource(f"{start} cannot be read: {error.strerror}. Check the path.") from None
        if "\0" in text:
            raise BadSource(f"{start} is not UTF-8 text. Give the source, saved as UTF-8.")
        self.files.append(path)
        return text
