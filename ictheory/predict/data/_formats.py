"""The arrays of each file format, by key. Values are read on demand, and nothing is unpickled."""

import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from posixpath import basename
from typing import Any

import h5py
import numpy as np
import scipy.io
import torch

from ._stored import UNNAMED, Array, Slices, StoredArray, in_memory

Arrays = dict[str, StoredArray | None]
"""None marks an entry that would need unpickling."""

FLOAT_FILL, INTEGER_FILLS = np.float64(15 * 2.0**119), {">i2": [-32767], ">i4": [-2147483647]}
"""What netCDF leaves in the entries that were never written, if it is given no `_FillValue`."""


class UnreadableFile(Exception):
    """A cause and a remedy, for a file that is not damaged."""


def read_hdf5(path: Path, opened: ExitStack) -> Arrays:
    def stored(key: str, dataset: h5py.Dataset) -> StoredArray:
        # MATLAB writes in column order, so HDF5 shows every axis reversed.
        if path.suffix.lower() == ".mat" or "MATLAB_class" in dataset.attrs:
            return StoredArray(dataset.shape[::-1], lambda at: _hdf5_part(dataset, at[::-1]).T)
        return StoredArray(dataset.shape, partial(_hdf5_part, dataset), *_hdf5_names(key, dataset))

    file = opened.enter_context(h5py.File(path, "r"))
    keys: list[str] = []
    file.visit_links(keys.append)
    items = {key: file.get(key) for key in keys if not key.startswith("#")}  # MATLAB's own groups.
    datasets = {k: v for k, v in items.items() if isinstance(v, h5py.Dataset) and v.shape}
    return {k: stored(k, v) for k, v in datasets.items() if v.ndim > 1 or not v.is_scale}


def _hdf5_names(key: str, dataset: h5py.Dataset) -> tuple[tuple[str, ...], dict[str, Array]]:
    """The dimensions and their coordinates, as netCDF-4, The Well or PDEBench gives them."""
    if "time_varying" in dataset.attrs:  # The Well. Its group names the order of a tensor field.
        first = [name for name in ("sample", "time") if dataset.attrs.get(f"{name}_varying", True)]
        order = int(key[1]) if re.match(r"t[12]_fields/", key) else 0
        last = ["channel", "channel2"][: min(order, 1 if dataset.shape[-1] > 3 else 2)]
        return (*first, *"xyz"[: dataset.ndim - len(first + last)], *last), {}
    if re.fullmatch(r"\d{4}/data", key) and dataset.ndim > 2 and dataset.shape[-1] <= 3:
        return ("t", *"xyz"[: dataset.ndim - 2], "channel"), {}
    names = [basename(axis[0].name) if len(axis) else axis.label for axis in dataset.dims]
    scales = {name: axis[0] for name, axis in zip(names, dataset.dims, strict=True) if len(axis)}
    # netCDF-4 stores a dimension that has no coordinates as a scale that was never written.
    coords = {name: s[()] for name, s in scales.items() if s.id.get_storage_size() and s.ndim == 1}
    return tuple(n or f"dim_{i}" for i, n in enumerate(names) if any(names)), coords


def _hdf5_part(dataset: h5py.Dataset, index: Slices) -> Array:
    made = dataset.id.get_create_plist()
    for code, *_ in map(made.get_filter, range(made.get_nfilters())):
        if not h5py.h5z.filter_avail(code):
            raise UnreadableFile(
                f"{dataset.name} is compressed with HDF5 filter {code}, and h5py needs a plugin "
                "for such filters as Zstandard. Save it with gzip, or set HDF5_PLUGIN_PATH."
            )
    raw = np.asarray(dataset[index])
    # netCDF's fill value for bytes is as likely to be data.
    fills = [dataset.fillvalue] if raw.itemsize > 1 and raw.dtype.kind in "iuf" else []
    values = _decoded(raw, dict(dataset.attrs), [fill for fill in fills if fill])
    written = _written(dataset, index)
    return values if written.all() else np.where(written, values, np.nan)


def _written(dataset: h5py.Dataset, index: Slices) -> Array:
    """Which entries lie in a chunk that exists. HDF5 reads the others as zeros, with no sign."""
    if not dataset.chunks:
        return np.array(dataset.is_virtual or dataset.id.get_storage_size() > 0)
    exists = np.zeros(-(-np.array(dataset.shape) // dataset.chunks), bool)
    chunks: list[Any] = []
    dataset.id.chunk_iter(chunks.append)
    for chunk in chunks:
        exists[tuple(np.floor_divide(chunk.chunk_offset, dataset.chunks))] = True
    taken = zip(dataset.shape, index, dataset.chunks, strict=True)
    return exists[np.ix_(*(np.array(range(n)[part]) // size for n, part, size in taken))]


def _decoded(raw: Array, attributes: Mapping[str, Any], fills: list[Any]) -> Array:
    """The values that the CF conventions define, with NaN for the missing ones.

    xarray ignores a valid range, and netCDF4 a mark of another type than the data, such as 1e20.
    """
    if raw.dtype.kind not in "iuf":
        return raw
    unsigned = raw.dtype.kind == "i" and attributes.get("_Unsigned") in ("true", b"true")
    packed = raw.view(raw.dtype.str.replace("i", "u")) if unsigned else raw

    def numbers(name: str, *default: Any) -> Array:
        given = np.ravel(attributes.get(name, default)).astype(float)
        given[(given < 0) & unsigned] += 256.0**raw.itemsize * (name in attributes)
        with np.errstate(over="ignore"):
            return given.astype(raw.dtype) if raw.dtype.kind == "f" else given

    values = packed
    if {"scale_factor", "add_offset"} & attributes.keys():
        values = packed * attributes.get("scale_factor", 1.0) + attributes.get("add_offset", 0.0)
    limits = numbers("valid_range", numbers("valid_min", -np.inf), numbers("valid_max", np.inf))
    # Limits that whole numbers cannot take are those of the unpacked values.
    limited = values if raw.dtype.kind != "f" and (limits != limits.round()).any() else packed
    missing = np.isin(packed, [*numbers("_FillValue", *fills), *numbers("missing_value")])
    missing |= (limited < limits[0]) | (limited > limits[1]) | (raw == FLOAT_FILL)
    return np.where(missing, np.nan, values) if missing.any() else values


def read_netcdf3(path: Path, opened: ExitStack) -> Arrays:
    def stored(variable: Any) -> StoredArray:
        fills = INTEGER_FILLS.get(variable.data.dtype.str, [])
        dims, data, attributes = variable.dimensions, variable.data, variable._attributes
        return StoredArray(
            data.shape, lambda at: _decoded(data[at], attributes, fills), dims, coords
        )

    if (stream := opened.enter_context(path.open("rb"))).peek(4).startswith(b"CDF\x05"):
        raise UnreadableFile("its format is CDF-5. Convert it with `nccopy -k nc4 OLD NEW`.")
    # The netCDF4 library would read the missing part of a truncated file as zeros.
    variables = scipy.io.netcdf_file(stream, mmap=False).variables
    coords = {
        key: v.data if v.data.ndim == 1 else v.data.view(f"S{v.shape[1]}").ravel()  # Or labels.
        for key, v in variables.items()
        if v.dimensions[:1] == (key,) and len(v.shape) == 1 + (v.typecode() == "c")
    }
    return {key: stored(variable) for key, variable in variables.items() if key not in coords}


def read_mat(path: Path, opened: ExitStack) -> Arrays:
    def read(key: str, index: Slices) -> Array:
        return np.asarray(scipy.io.loadmat(str(path), variable_names=[key])[key][index])

    stream: Any = opened.enter_context(path.open("rb"))
    try:
        listed = scipy.io.whosmat(stream)
    except TypeError:  # It cannot list an object, such as a datetime or a table.
        with warnings.catch_warnings(action="ignore"):  # To SciPy all objects have one name.
            whole = scipy.io.loadmat(str(path)).items()
        return {k: in_memory(v) for k, v in whole if type(v) is np.ndarray and k[0] != "_"}
    if stream.tell() > path.stat().st_size:  # It reads the headers, and skips over the values.
        raise EOFError
    shapes = {key: shape for key, shape, kind in listed if kind not in ("sparse", "char")}
    return {key: StoredArray(tuple(shape), partial(read, key)) for key, shape in shapes.items()}


def read_npz(path: Path, opened: ExitStack) -> Arrays:
    archive, npy = opened.enter_context(zipfile.ZipFile(path)), np.lib.format

    def stored(name: str) -> StoredArray | None:
        def read(index: Slices) -> Array:
            with archive.open(name) as member:
                return npy.read_array(member, allow_pickle=False)[index]

        with archive.open(name) as member:
            old = npy.read_magic(member) == (1, 0)
            read_header = npy.read_array_header_1_0 if old else npy.read_array_header_2_0
            shape, _, dtype = read_header(member)
        return None if dtype.hasobject else StoredArray(shape, read)

    return {name[:-4]: stored(name) for name in archive.namelist() if name.endswith(".npy")}


def read_npy(path: Path, opened: ExitStack) -> Arrays:
    return {UNNAMED: in_memory(np.lib.format.open_memmap(path, "r"))}


def read_pt(path: Path, opened: ExitStack) -> Arrays:
    with warnings.catch_warnings(action="ignore"):  # A refused file gets one message, not two.
        loaded = torch.load(path, "cpu", weights_only=True, mmap=zipfile.is_zipfile(path))
    return {key or UNNAMED: in_memory(tensor) for key, tensor in _tensors("", loaded)}


def _tensors(prefix: str, node: Any) -> Iterator[tuple[str, torch.Tensor]]:
    """Nested dictionaries and lists, named as HDF5 names its groups."""
    if isinstance(node, torch.Tensor):
        yield prefix, node
    elif isinstance(node, Mapping | list | tuple):
        for key, child in node.items() if isinstance(node, Mapping) else enumerate(node):
            yield from _tensors(f"{prefix}/{key}" if prefix else str(key), child)


READERS: dict[str, Callable[[Path, ExitStack], Arrays]] = {
    ".npz": read_npz,
    ".npy": read_npy,
    ".pt": read_pt,
    ".pth": read_pt,
    ".mat": read_mat,
    ".nc": read_netcdf3,
    **dict.fromkeys((".nc4", ".h5", ".hdf5", ".hdf", ".he5"), read_hdf5),
}
"""By suffix. The newer kinds of .mat and .nc file are HDF5."""
