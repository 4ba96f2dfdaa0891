"""The arrays of a file, by name. Nothing is ever unpickled."""

import pickle
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import h5py
import numpy as np
import scipy.io
import torch
from numpy.typing import NDArray

Array = NDArray[Any]
Index = tuple[slice, ...]

MAX_WHOLE_FILE_BYTES = 2**33
HDF5_SUFFIXES = (".h5", ".hdf5", ".hdf", ".he5")
BARE = "array"
"""The name of a file's only array, if the file gives it none."""


@dataclass(frozen=True)
class Stored:
    """An array whose shape is known, and whose values may still be on disk."""

    label: str
    shape: tuple[int, ...]
    read: Callable[[Index], Array]


@dataclass(frozen=True)
class Contents:
    """`pickled` names the entries that were left unread."""

    name: str
    arrays: Mapping[str, Stored]
    pickled: tuple[str, ...] = ()


def in_memory(label: str, values: Any) -> Stored:
    if isinstance(values, torch.Tensor):
        tensor = values.detach().cpu().to_dense()
        # NumPy has no bfloat16.
        return Stored(
            label,
            tuple(tensor.shape),
            lambda index: (
                tensor[index].to(torch.cdouble if tensor.is_complex() else torch.double)
            ).numpy(force=True),
        )
    array = np.asarray(values)
    return Stored(label, array.shape, array.__getitem__)


@contextmanager
def open_file(path: Path) -> Iterator[Contents]:
    suffix = path.suffix.lower()
    if not path.is_file():
        cause = "is a folder" if path.is_dir() else "does not exist"
        raise ValueError(f"{path} {cause}. Give the path of one data file.")
    if suffix not in (*_WHOLE_FILE_READERS, *HDF5_SUFFIXES):
        raise ValueError(
            f"The suffix of {path.name} names no known format. Save the arrays as "
            f"{', '.join(_WHOLE_FILE_READERS)} or HDF5 ({', '.join(HDF5_SUFFIXES)})."
        )
    with ExitStack() as stack:
        with _reading(path):
            is_hdf5 = suffix in HDF5_SUFFIXES or (suffix == ".mat" and h5py.is_hdf5(path))
        if not is_hdf5 and (size := path.stat().st_size) > MAX_WHOLE_FILE_BYTES:
            raise ValueError(
                f"{path.name} has {size / 2**30:.1f} GiB, and the limit for a file that is read "
                f"whole is {MAX_WHOLE_FILE_BYTES / 2**30:g} GiB. Save it as HDF5, or save a part."
            )
        with _reading(path):
            if is_hdf5:
                contents = _datasets(path, stack.enter_context(h5py.File(path, "r")))
            else:
                contents = _whole(path, _WHOLE_FILE_READERS[suffix](path))
        yield contents


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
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


def _datasets(path: Path, file: h5py.File) -> Contents:
    def stored(key: str, dataset: h5py.Dataset) -> Stored:
        # MATLAB writes in column order, so HDF5 shows every axis reversed.
        order = -1 if path.suffix.lower() == ".mat" or "MATLAB_class" in dataset.attrs else 1

        def read(index: Index) -> Array:
            with _reading(path):
                part = np.asarray(dataset[index[::order]])
                if "_FillValue" in dataset.attrs:  # netCDF's mark of a missing value.
                    part = np.where(part == dataset.attrs["_FillValue"], np.nan, part)
            return part if order == 1 else part.T

        return Stored(f"{key!r} of {path.name}", dataset.shape[::order], read)

    keys: list[str] = []
    file.visit_links(keys.append)
    items = {key: file.get(key) for key in keys if not key.startswith("#")}  # MATLAB's own groups.
    return Contents(
        path.name,
        {k: stored(k, v) for k, v in items.items() if isinstance(v, h5py.Dataset) and v.shape},
    )


def _whole(path: Path, loaded: Any) -> Contents:
    leaves = {key or BARE: leaf for key, leaf in _leaves("", loaded)}
    return Contents(
        path.name,
        {
            key: in_memory(f"{key!r} of {path.name}", leaf)
            for key, leaf in leaves.items()
            if isinstance(leaf, np.ndarray | torch.Tensor) and leaf.ndim
        },
        tuple(key for key, leaf in leaves.items() if leaf is _PICKLED),
    )


def _leaves(prefix: str, node: Any) -> Iterator[tuple[str, Any]]:
    """Nested dictionaries and lists, named as HDF5 names its groups."""
    if not isinstance(node, Mapping | list | tuple):
        yield prefix, node
        return
    for key, child in node.items() if isinstance(node, Mapping) else enumerate(node):
        yield from _leaves(f"{prefix}/{key}" if prefix else str(key), child)


_PICKLED = object()


def _read_npz(path: Path) -> dict[str, Any]:
    with path.open("rb") as stream, np.load(stream, allow_pickle=False) as archive:
        entries = dict.fromkeys(archive.files, _PICKLED)
        for key in entries:
            # Notes saved as objects beside the fields must not make the fields unreadable.
            with suppress(ValueError):
                entries[key] = archive[key]
    return entries


def _read_pt(path: Path) -> Any:
    with warnings.catch_warnings(action="ignore"):  # A refused file gets one message, not two.
        return torch.load(path, map_location="cpu", weights_only=True)


_WHOLE_FILE_READERS: dict[str, Callable[[Path], Any]] = {
    ".npz": _read_npz,
    ".npy": lambda path: np.load(path, allow_pickle=False),
    ".pt": _read_pt,
    ".pth": _read_pt,
    ".mat": lambda path: scipy.io.loadmat(str(path)),
}
