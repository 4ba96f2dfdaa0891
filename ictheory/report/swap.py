"""Replacing several files of a folder as one step.

The new files are written to a draft inside the folder, and last of all a plan. A draft with no
plan is thrown away. One with a plan is carried out, by the next process if this one is killed.
"""

import json
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ._lock import LOCK, locked
from .files import in_the_way, unchanged, write_file
from .interrupts import uninterrupted

DRAFT = ".ictheory.partial"
PLAN = ".plan"


@contextmanager
def settled(folder: Path, *, wait: bool = True) -> Iterator[None]:
    """Have the folder to oneself, with no swap half done at either end of the block."""
    with locked(folder, wait=wait):
        _settle(folder)
        try:
            yield
        finally:
            _settle(folder)


@contextmanager
def drafting(folder: Path) -> Iterator[Path]:
    """Give an empty draft. If the block commits it, its files are in place when the block ends."""
    folder.mkdir(parents=True, exist_ok=True)
    with settled(folder):
        # Not by tempfile, whose owner-only ACL on Windows would move out with the files.
        (folder / DRAFT).mkdir()
        yield folder / DRAFT


def commit(draft: Path, names: Sequence[str], earlier: Mapping[str, str]) -> None:
    """These files are to move in, in this order. Those in `earlier`, a name and a digest, go."""
    write_file(draft / PLAN, json.dumps({"names": names, "earlier": earlier}))


def recover(folder: Path) -> None:
    """Clear up after a killed run, if that can be done now. A reader need not wait or fail."""
    if any(os.path.lexists(folder / name) for name in (DRAFT, LOCK)):
        with suppress(OSError, ValueError), settled(folder, wait=False):
            pass


def _settle(folder: Path) -> None:
    draft = folder / DRAFT
    try:
        with uninterrupted():
            if (draft / PLAN).exists():
                _carry_out(draft, **json.loads((draft / PLAN).read_bytes()))
            if draft.exists():
                shutil.rmtree(draft)
    except OSError as error:
        raise ValueError(
            f"Cannot replace {error.filename2 or error.filename}: {error.strerror}. Close it or "
            f"mend its permissions, and run again. Until then {draft} holds the rest of the report."
        ) from None


def _carry_out(draft: Path, names: Sequence[str], earlier: Mapping[str, str]) -> None:
    """It can be cut off anywhere and begun again. The user may have edited a file in between."""
    folder = draft.parent
    replaced = unchanged(folder, earlier)
    waiting = sorted(set(names).intersection(os.listdir(draft)), key=names.index)
    for name in waiting:
        if os.path.lexists(folder / name) and name not in replaced:
            raise in_the_way(folder / name)
    for name in waiting:
        (draft / name).replace(folder / name)
    for name in replaced.keys() - names:
        (folder / name).unlink()
