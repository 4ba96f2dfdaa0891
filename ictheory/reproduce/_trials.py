"""Trials: independent pieces of an experiment, each kept in one file as soon as it ends."""

import io
import json
import zipfile
import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import ArrayLike

from ..harness.user_code import Array
from ..report.exhibits import plain

FORMAT = 1
"""Raise it when a trial's arrays, or the meaning of its settings, change."""

BLOW_UP = 100.0
"""Training has diverged if it ends at this many times the loss of predicting zero."""

Numbers = dict[str, Array]
Tick = Callable[[float], None]
"""Tells the progress bar that this further share of a trial is done."""


@dataclass(frozen=True, kw_only=True)
class TrialSettings:
    """Everything that an experiment's numbers depend on."""

    seed: int = 0
    device: str = "cpu"

    def generator(self, purpose: str) -> torch.Generator:
        """A stream of its own for each purpose, so that no draw depends on the order of trials."""
        entropy = np.random.SeedSequence([self.seed, zlib.crc32(purpose.encode())])
        return torch.Generator().manual_seed(int(entropy.generate_state(1)[0]))


@dataclass(frozen=True)
class Trial:
    """`work(tick)` gives the arrays to keep. They are stored in the folder `group`."""

    group: str
    name: str
    settings: TrialSettings
    work: Callable[[Tick], Mapping[str, ArrayLike]]

    def path(self, folder: Path) -> Path:
        return folder / self.group / f"{self.name}.npz"

    def run(self, tick: Tick) -> bytes:
        """The content of the trial's file."""
        header = {"format": FORMAT, "settings": plain(self.settings)}
        arrays: dict[str, Any] = {"header": json.dumps(header), **self.work(tick)}
        np.savez_compressed(buffer := io.BytesIO(), **arrays)
        return buffer.getvalue()

    def load(self, folder: Path) -> Numbers:
        return read(self.path(folder), self.settings)


def read(path: Path, settings: TrialSettings) -> Numbers:
    """The arrays of a trial's file, which must have been made with these settings."""
    try:
        with np.load(path, allow_pickle=False) as file:
            numbers = dict(file)
        header = json.loads(numbers.pop("header").item())
        version, stored = header["format"], dict(header["settings"])
    except (OSError, EOFError, ValueError, KeyError, TypeError, zipfile.BadZipFile, zlib.error):
        raise ValueError(f"{path} is not a trial's file. Delete it, and run again.") from None
    if version != FORMAT:
        raise ValueError(
            f"{path} has format {version}, and this ictheory reads format {FORMAT}. "
            "Choose another --report-dir."
        )
    wanted = plain(settings)
    if changes := [
        f"{key} {stored.get(key)}, not {wanted.get(key)}"
        for key in wanted | stored
        if stored.get(key) != wanted.get(key)
    ]:
        raise ValueError(
            f"{path.parent} holds trials with other settings ({'; '.join(changes)}). "
            "Choose another --report-dir, or delete that folder."
        )
    return numbers


def diverged(numbers: Numbers) -> bool:
    if "held_out" in numbers and numbers["held_out"][-1] > BLOW_UP * numbers["held_out_zero"]:
        return True
    return not all(np.isfinite(array).all() for array in numbers.values())
