"""report.json lists its run's other files with their SHA-256, and holds its own.

That is how a later run tells them from the user's files, and from files edited since.
"""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from .files import in_the_way, text_digest, unchanged
from .migrations import RECORD, Record


def as_json(record: Record) -> str:
    return json.dumps(record, indent=1, allow_nan=False, ensure_ascii=False) + "\n"


def sealed(record: Record, files: Mapping[str, str]) -> dict[str, Any]:
    """The record with these digests, and with that of its own text while `sha256` is empty."""
    listed = {**record, "files": files, "sha256": ""}
    return listed | {"sha256": text_digest(as_json(listed).encode())}


def files_of_run(folder: Path) -> dict[str, str]:
    """The digests of the files that are as their run left them. report.json must be one."""
    if not os.path.lexists(file := folder / RECORD):
        return {}
    try:
        record = json.loads(text := file.read_bytes())
        is_ours = "ictheory" in record["versions"] and not _is_edited(record, text)
        listed = dict(record.get("files", {}))
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        is_ours = False
    if not is_ours:
        raise in_the_way(file)
    if not listed:
        raise ValueError(
            f"{file} does not list the files of its run, so they cannot be told from yours. "
            "Move that report away, or choose another --report-dir."
        )
    return unchanged(folder, listed) | {RECORD: text_digest(text)}


def _is_edited(record: Record, text: bytes) -> bool:
    # A report of release 0.1 has no digest of itself.
    own: str | None = record.get("sha256")
    return own is not None and own != text_digest(text.replace(own.encode(), b""))
