"""The arrays of each file format, by key. Values are read on demand, and nothing is unpickled."""

import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any

import h5py
import numpy as np
import scipy.io
import torch

from ._stored import UNNAMED, Array, DeclaredAxes, Slices, StoredArray, in_memory

Arrays = dict[str, StoredArray | None]
"""None marks an entry that would need unpickling."""

CF_ENCODING = ("scale_factor", "add_offset", "_FillValue", "missing_value", "_Unsigned")
NETCDF_FILLS = {"i2": -32767, "i4": -2147483647, "f4": 15 * 2.0**119, "f8": 15 * 2.0**119}
"""What netCDF leaves in the entries that were never written, if it is given no `_FillValue`."""


def read_hdf5(path: Path, opened: ExitStack) -> Arrays:
    file = opened.enter_context(h5py.File(path, "r"))

    def stored(key: str, dataset: h5py.Dataset) -> StoredArray:
        # MATLAB writes in column order, so HDF5 shows every axis reversed.
        order = -1 if path.suffix.lower() == ".mat" or "MATLAB_class" in dataset.attrs else 1

        def read(index: Slices) -> Array:
            part = _decoded(np.asarray(dataset[index[::order]]), dataset.attrs, _fill(dataset))
            return part if order == 1 else part.T

        return StoredArray(dataset.shape[::order], read, _declared_axes(key, dataset))

    keys: list[str] = []
    file.visit_links(keys.append)
    items = {key: file.get(key) for key in keys if not key.startswith("#")}  # MATLAB's own groups.
    return {k: stored(k, v) for k, v in items.items() if isinstance(v, h5py.Dataset) and v.shape}


def _fill(dataset: h5py.Dataset) -> Any:
    """The fill value that the writer set, or 0. netCDF's for bytes is as likely to be data."""
    chosen = dataset.id.get_create_plist().fill_value_defined() == h5py.h5d.FILL_VALUE_USER_DEFINED
    return dataset.fillvalue if chosen and dataset.dtype.itemsize > 1 else 0


def _declared_axes(key: str, dataset: h5py.Dataset) -> DeclaredAxes | None:
    if "time_varying" in dataset.attrs:  # The Well. Its group names the order of a tensor field.
        order = re.match(r"t([12])_fields/", key)
        sample, time = (bool(dataset.attrs.get(f"{a}_varying", True)) for a in ("sample", "time"))
        channels = int(order[1]) if order else 0
        if channels == 2 and dataset.shape[-1] > 3:  # The D × D entries lie on one axis.
            channels = 1
        return DeclaredAxes(sample, time, channels)
    if re.fullmatch(r"\d{4}/data", key) and dataset.ndim > 2 and dataset.shape[-1] <= 3:  # PDEBench
        return DeclaredAxes(sample=False, time=True, channels=1)
    return None


def _decoded(raw: Array, attributes: Mapping[str, Any], fill: float) -> Array:
    """The values that netCDF's CF conventions define, with NaN for the missing ones.

    `fill` marks the entries that were never written, unless it is 0.
    """
    if raw.dtype.kind not in "iuf":
        return raw
    values, missing = raw, raw == np.float64(NETCDF_FILLS["f8"])
    if fill and not {"_FillValue", "_Unsigned"} & {*attributes}:
        missing |= raw == fill
    if encoding := {name: attributes[name] for name in CF_ENCODING if name in attributes}:
        import xarray  # It takes a second to load.

        if isinstance(unsigned := encoding.get("_Unsigned"), bytes):
            encoding["_Unsigned"] = unsigned.decode()
        for mark in encoding.keys() & {"_FillValue", "missing_value"}:
            # A mark may be saved as text, or in float64 for data that round it to float32.
            if raw.dtype.kind == "f" or isinstance(encoding[mark], str | bytes):
                encoding[mark] = np.asarray(encoding[mark], float).astype(raw.dtype)
        native = raw.astype(raw.dtype.newbyteorder("="), copy=False)
        with warnings.catch_warnings(action="ignore"):  # It remarks on several fill values.
            packed = xarray.Dataset({"values": ("entry", native.ravel(), encoding)})
            values = xarray.decode_cf(packed)["values"].to_numpy().reshape(raw.shape)
    # xarray leaves the valid range to its caller. One of another type is in unpacked units.
    limits = attributes.get("valid_range", [attributes.get(f"valid_{e}") for e in ("min", "max")])
    for limit, beyond in zip(limits, (np.less, np.greater), strict=True):
        if limit is not None:
            as_stored = np.asarray(limit).dtype.kind == raw.dtype.kind
            missing |= "_Unsigned" not in encoding and beyond(raw if as_stored else values, limit)
    return np.where(missing, np.nan, values) if missing.any() else values


def read_netcdf3(path: Path, opened: ExitStack) -> Arrays:
    def read(variable: Any, index: Slices) -> Array:
        fill = NETCDF_FILLS.get(variable.data.dtype.str[1:], 0)
        return _decoded(variable.data[index], variable._attributes, fill)

    file = scipy.io.netcdf_file(opened.enter_context(path.open("rb")), mmap=False)
    return {k: StoredArray(v.shape, partial(read, v)) for k, v in file.variables.items() if v.shape}


def read_mat(path: Path, opened: ExitStack) -> Arrays:
    def read(key: str, index: Slices) -> Array:
        return np.asarray(scipy.io.loadmat(str(path), variable_names=[key])[key][index])

    stream: Any = opened.enter_context(path.open("rb"))
    listed = scipy.io.whosmat(stream)
    if stream.tell() > path.stat().st_size:  # It reads the headers, and skips over the values.
        raise EOFError
    return {
        key: StoredArray(tuple(shape), partial(read, key))
        for key, shape, kind in listed
        if kind not in ("sparse", "char")
    }


def read_npz(path: Path, opened: ExitStack) -> Arrays:
    archive, npy = opened.enter_context(zipfile.ZipFile(path)), np.lib.format

    def stored(name: str) -> StoredArray | None:
        def read(index: Slices) -> Array:
            with archive.open(name) as member:
                return npy.read_array(member, allow_pickle=False)[index]

        with archive.open(name) as member:
            old = npy.read_magic(member) == (1, 0)
            shape, _, dtype = (npy.read_array_header_1_0 if old else npy.read_array_header_2_0)(
                member
            )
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
