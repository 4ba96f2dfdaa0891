"""A lock on a folder. It ends with its process, and leaves no file behind."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from .interrupts import signals_as_interrupt, uninterrupted

LOCK = ".ictheory.lock"


@contextmanager
def locked(folder: Path, *, wait: bool = True) -> Iterator[None]:
    """Without `wait`, a folder that is in use raises TimeoutError."""
    lock = FileLock(folder / LOCK)
    with signals_as_interrupt():
        try:
            if not _acquired(lock, 1 if wait else 0):
                if not wait:
                    raise TimeoutError
                print(f"Waiting for another run that is writing to {folder}.", file=sys.stderr)
                while not _acquired(lock, 1):
                    pass
            yield
        finally:
            with uninterrupted():
                if lock.is_locked:
                    # A waiter that then gets the deleted file sees that, and tries again.
                    # Windows refuses, and there filelock deletes the file.
                    with suppress(OSError):
                        (folder / LOCK).unlink()
                    lock.release()


def _acquired(lock: FileLock, seconds: float) -> bool:
    try:
        with uninterrupted(), suppress(Timeout):
            lock.acquire(seconds)
    except OSError as error:
        raise ValueError(
            f"Cannot lock {lock.lock_file}: {error.strerror}. Choose another --report-dir."
        ) from None
    return lock.is_locked
