"""Opening a user's file, with one plain message for whatever goes wrong."""

import pickle
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

import h5py

from ._formats import READERS, UnreadableFile, read_hdf5
from ._stored import StoredArray, stack_numbered

MAX_FILE_BYTES = 2**33
"""For the formats other than HDF5, of which an array or the whole file may be read at once."""


@dataclass(frozen=True)
class FileContents:
    """`arrays` leaves out the numbered entries that a stack stands for. `every` has them too."""

    name: str
    arrays: dict[str, StoredArray]
    every: dict[str, StoredArray]
    pickled: list[str]


@contextmanager
def open_file(path: Path) -> Iterator[FileContents]:
    if not path.is_file():
        cause = "is a folder" if path.is_dir() else "does not exist"
        raise ValueError(f"{path} {cause}. Give the path of one data file.")
    if (suffix := path.suffix.lower()) not in READERS:
        raise ValueError(
            f"The suffix of {path.name} names no known format. Save the arrays as "
            f"{', '.join(READERS)}."
        )
    with _reading(path):
        reader = read_hdf5 if suffix in (".mat", ".nc") and h5py.is_hdf5(path) else READERS[suffix]
    if reader is not read_hdf5 and (size := path.stat().st_size) > MAX_FILE_BYTES:
        raise ValueError(
            f"{path.name} has {size / 2**30:.1f} GiB, and the limit for its format is "
            f"{MAX_FILE_BYTES / 2**30:g} GiB. Save it as HDF5, or save a part."
        )
    with ExitStack() as opened:
        with _reading(path):
            entries = reader(path, opened)
        found = {key: entry for key, entry in entries.items() if entry and entry.shape}
        stacks, covered = stack_numbered(found)
        every = {
            key: replace(v, key=key, label=f"{key!r} of {path.name}", read=_reading(path)(v.read))
            for key, v in (stacks | found).items()
        }
        arrays = {key: stored for key, stored in every.items() if key not in covered}
        yield FileContents(path.name, arrays, every, [key for key in entries if not entries[key]])


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except UnreadableFile as cause:
        raise ValueError(f"Cannot read {path.name}: {cause}") from None
    except pickle.UnpicklingError:
        raise ValueError(
            f"{path.name} is damaged, or holds objects that need unpickling, which could run code. "
            "Save plain tensors, as in torch.save({'x': x, 'y': y}, file)."
        ) from None
    except (PermissionError, BlockingIOError):
        raise ValueError(
            f"Cannot open {path}. Check its permissions, and close any program that is writing it."
        ) from None
    except MemoryError:
        raise ValueError(f"{path.name} does not fit in memory. Save a part of it.") from None
    except Exception as error:  # On a damaged file these libraries raise a dozen kinds.
        raise ValueError(
            f"Cannot read {path.name}: it is truncated, damaged, or not a {path.suffix} file of "
            f"plain arrays ({type(error).__name__}). Copy it, or save it, again."
        ) from error
