"""Arrays whose shape is known, and whose values may still be on disk."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

Array = NDArray[Any]
Slices = tuple[slice, ...]

UNNAMED = "array"
"""The key of an array to which its file gives no name."""

NUMBERED = re.compile(r"(.*?/)??(\d+)(/.*)?")


class DeclaredAxes(NamedTuple):
    """Which of (sample, time, *grid, *channels) a file says that an array has."""

    sample: bool
    time: bool
    channels: int


@dataclass(frozen=True)
class StoredArray:
    """A stack of numbered entries keeps their `numbers`."""

    shape: tuple[int, ...]
    read: Callable[[Slices], Array]
    declared: DeclaredAxes | None = None
    label: str = ""
    numbers: tuple[int, ...] = ()

    @property
    def rank(self) -> int:
        """The number of axes, less those of length 1."""
        return sum(length != 1 for length in self.shape)


def in_memory(values: Any, label: str = "") -> StoredArray:
    if not isinstance(values, torch.Tensor):
        array = np.asarray(values)
        if np.ma.is_masked(values):  # As the netCDF4 library returns missing values.
            array = np.where(values.mask, np.nan, array)
        return StoredArray(array.shape, array.__getitem__, label=label)
    tensor = values.detach().cpu().to_dense()
    dtype = torch.cdouble if tensor.is_complex() else torch.double  # NumPy has no bfloat16.
    return StoredArray(
        tuple(tensor.shape), lambda index: tensor[index].to(dtype).numpy(force=True), label=label
    )


def stack_numbered(arrays: Mapping[str, StoredArray]) -> tuple[dict[str, StoredArray], set[str]]:
    """Stack 0/x, 1/x, ... or x/0, x/1, ... as the samples of x, where all have one shape.

    Also give the keys that these stacks stand for. Two entries stay in sight beside their stack,
    since they may as well be inputs and outputs, or a training set and a test set.
    """
    families: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for key in arrays:
        if match := NUMBERED.fullmatch(key):
            name = "/".join(part.strip("/") for part in match.group(1, 3) if part)
            families[name or UNNAMED].append((int(match[2]), key))
    stacks, covered = {}, set[str]()
    for name, family in families.items():
        numbers, keys = zip(*sorted(family), strict=True)
        samples = [arrays[key] for key in keys]
        if name in arrays or len({sample.shape for sample in samples}) > 1:
            continue
        if name.startswith("grid/"):  # PDEBench repeats the coordinates in every sample.
            stacks[name] = samples[0]
            covered.update(keys)
        elif (declared := samples[0].declared) and not declared.sample:
            stacks[name] = _stack(samples, numbers, declared._replace(sample=True))
            covered.update(keys)
        elif len(keys) > 1 and numbers[0] <= 1:  # Years or resolutions are no samples.
            stacks[name] = _stack(samples, numbers, None)
            covered.update(keys if len(keys) > 2 else ())
    return stacks, covered


def _stack(
    samples: list[StoredArray], numbers: tuple[int, ...], declared: DeclaredAxes | None
) -> StoredArray:
    def read(index: Slices) -> Array:
        return np.stack([sample.read(index[1:]) for sample in samples[index[0]]])

    return StoredArray((len(samples), *samples[0].shape), read, declared, numbers=numbers)
