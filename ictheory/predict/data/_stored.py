"""Arrays whose shape is known, and whose values may still be on disk."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

Array = NDArray[Any]
Slices = tuple[slice, ...]

UNNAMED = "array"
NUMBERED = re.compile(r"(.*?/)??([A-Za-z_-]*?)[_-]?(\d+)(/.*)?")
ROLES = {
    "sample": r"sample|batch|member|ensemble|reali[sz]ation|number|case|run|sim|trajectory",
    "time": r"t|(valid_)?time|frame",
    "channel": r"channel|component|variable",
    "grid": r"[xyz]|lat(itude)?|lon(gitude)?",
}


def role_of(name: str) -> str | None:
    return next((r for r in ROLES if re.fullmatch(rf"({ROLES[r]})s?\d?", name.lower())), None)


@dataclass(frozen=True)
class StoredArray:
    """`dims` name the axes, if the file does. Entries' numbers are the coordinate `sample`."""

    shape: tuple[int, ...]
    read: Callable[[Slices], Array]
    dims: tuple[str, ...] = ()
    coords: Mapping[str, Array] = field(default_factory=dict)
    label: str = ""
    key: str = ""

    @property
    def rank(self) -> int:
        """The number of axes, less those of length 1."""
        return sum(length != 1 for length in self.shape)

    def axes(self, *roles: str) -> list[int]:
        """The axes whose names give them one of these roles."""
        return [axis for axis, name in enumerate(self.dims) if role_of(name) in roles]

    def along(self, axis: int) -> Array:
        """The coordinate of this axis, which is empty if the file gives none."""
        return np.asarray(self.coords.get(self.dims[axis], ()) if self.dims else ())

    def error(self, text: str) -> ValueError:
        names = f" and dimensions ({', '.join(self.dims)})" if self.dims else ""
        return ValueError(f"{self.label}, of shape {self.shape}{names}, {text}")


def in_memory(values: Any, label: str = "") -> StoredArray:
    if isinstance(values, torch.Tensor):
        tensor = values.detach().cpu().to_dense()
        dtype = torch.cdouble if tensor.is_complex() else torch.double  # NumPy has no bfloat16.
        return StoredArray(
            tuple(tensor.shape), lambda at: tensor[at].to(dtype).numpy(force=True), label=label
        )
    array, dims = np.asarray(values), getattr(values, "dims", ())  # Those of an xarray.DataArray.
    if np.ma.is_masked(values):  # As the netCDF4 library returns missing values.
        array = np.where(values.mask, np.nan, array)
    coords = {
        name: values[name].to_numpy() for name in dims if name in getattr(values, "coords", ())
    }
    return StoredArray(array.shape, array.__getitem__, dims, coords, label)


def stack_numbered(arrays: Mapping[str, StoredArray]) -> tuple[dict[str, StoredArray], set[str]]:
    """Stack 0/x, 1/x, ... or sample_0/x, ... or x/0, ... as the samples of x, if of one shape.

    Also give the keys that these stacks stand for. Two entries stay in sight beside their stack,
    since they may as well be inputs and outputs, or a training set and a test set.
    """
    families: dict[tuple[str, bool], list[tuple[int, str]]] = defaultdict(list)
    for key, stored in arrays.items():
        if match := NUMBERED.fullmatch(key):
            before, word, number, after = match.groups("")
            sure = role_of(word) == "sample" or (not word and stored.dims[:1] == ("t",))  # PDEBench
            if sure or after or not word:  # u1 and u2 are two fields.
                name = f"{before}{'' if sure else word}{after}".replace("//", "/").strip("/")
                families[name or UNNAMED, sure].append((int(number), key))
    stacks, covered = {}, set[str]()
    for (name, sure), family in families.items():
        numbers, keys = zip(*sorted(family), strict=True)
        samples = [arrays[key] for key in keys]
        if name in arrays or len({(sample.shape, sample.dims) for sample in samples}) > 1:
            continue
        repeated = name.startswith("grid/")  # PDEBench has the coordinates in every sample.
        if repeated or sure or (len(keys) > 1 and numbers[0] <= 1):  # Years are no samples.
            stacks[name] = samples[0] if repeated else _stack(samples, numbers)
            covered.update(keys if repeated or sure or len(keys) > 2 else ())
    return stacks, covered


def _stack(samples: list[StoredArray], numbers: tuple[int, ...]) -> StoredArray:
    def read(index: Slices) -> Array:
        return np.stack([sample.read(index[1:]) for sample in samples[index[0]]])

    shape, dims = (len(samples), *samples[0].shape), samples[0].dims
    coords = {**samples[0].coords, "sample": np.array(numbers)}
    return StoredArray(shape, read, dims and ("sample", *dims), coords)
