"""Single files: writing one so that it is never left half done, and telling if it has changed."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

TEXT = (".html", ".json", ".lean", ".md", ".svg")


def write_file(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}.partial")
    try:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def require_writable(folder: Path) -> None:
    """Refuse a folder before the work starts, not after. It creates nothing that stays."""
    existing = next(filter(os.path.lexists, (folder, *folder.absolute().parents)))
    try:
        if not existing.exists():
            raise ValueError(
                f"Cannot write to {folder}: {existing} is a link that leads nowhere. "
                "Make the folder that it names, or choose another --report-dir."
            )
        if sys.platform == "win32":
            # There, tempfile answers a refusal by trying another name, for hours.
            flags = os.O_WRONLY | os.O_CREAT | os.O_EXCL | os.O_TEMPORARY
            os.close(os.open(existing / f".{os.urandom(8).hex()}", flags))
        else:
            tempfile.TemporaryFile(dir=existing).close()
    except OSError as error:
        raise ValueError(
            f"Cannot write to {folder}: {error.strerror}. Choose another --report-dir."
        ) from None


def digest(file: Path) -> str:
    if file.suffix in TEXT:
        return text_digest(file.read_bytes())
    with file.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def text_digest(text: bytes) -> str:
    # Git on Windows changes the line ends of a report that is committed. That is no edit.
    return hashlib.sha256(text.replace(b"\r\n", b"\n")).hexdigest()


def unchanged(folder: Path, digests: Mapping[str, str]) -> dict[str, str]:
    """Those of these files that are in the folder, and still have their digests."""
    files = (file for file in folder.iterdir() if file.name in digests and file.is_file())
    return {file.name: digests[file.name] for file in files if digest(file) == digests[file.name]}


def in_the_way(file: Path) -> ValueError:
    return ValueError(
        f"This run would overwrite {file}, which ictheory did not write, or which was edited "
        "since. Move it away, or choose another --report-dir."
    )
