"""Running the trials that have no file yet, in one process or shared out under torchrun."""

import os
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import timedelta
from itertools import groupby
from pathlib import Path
from typing import Any

import torch
import torch.distributed as dist
from rich.console import Console

from ..harness.options import full_precision, one_thread
from ..harness.progress import progress
from ..report.files import write_file
from ._trials import Trial, read

PATIENCE = timedelta(days=7)
"""How long a process waits for the others. torch's default would cut a long trial short."""


def complete(trials: Sequence[Trial], folder: Path) -> bool:
    """Give every trial its file. True in the one process that then holds them all, to report."""
    for group, settings in {trial.group: trial.settings for trial in trials}.items():
        for path in (folder / group).glob("*.npz"):
            read(path, settings)
    with _team() as (rank, size):
        plan = [(trial.group, trial.name, trial.settings) for trial in trials]
        if any(other != plan for other in _everyone(plan)):
            raise ValueError("The processes were given different commands. Give all the same one.")
        done = {index for part in _everyone(list(_files(trials, folder))) for index in part}
        missing = [trial for index, trial in enumerate(trials) if index not in done]
        console = Console(stderr=True, highlight=False, markup=False, soft_wrap=True)
        if done and rank == 0:
            console.print(f"{len(done)} of {len(trials)} trials are finished, and are skipped.")
        write_file(folder / ".gitignore", "*\n")
        with _repeatable(trials[0].settings.device):
            for group, own in groupby(missing[rank::size], lambda trial: trial.group):
                _work(group, list(own), folder, console, bar=size == 1)
        # The machines need not share a disk.
        for part in _everyone(_files(trials, folder)):
            for index, content in part.items():
                if rank == 0 and not trials[index].path(folder).exists():
                    write_file(trials[index].path(folder), content)
        return rank == 0


def _files(trials: Sequence[Trial], folder: Path) -> dict[int, bytes]:
    paths = enumerate(trial.path(folder) for trial in trials)
    return {index: path.read_bytes() for index, path in paths if path.exists()}


def _work(group: str, trials: list[Trial], folder: Path, console: Console, *, bar: bool) -> None:
    """A bar on a terminal, and a line for each trial, which a log file keeps."""
    started = time.monotonic()
    with progress(group, len(trials), bar=bar) as advance:
        for count, trial in enumerate(trials, 1):
            write_file(trial.path(folder), trial.run(advance))
            left = timedelta(
                seconds=round((time.monotonic() - started) * (len(trials) / count - 1))
            )
            console.print(f"{group} {trial.name}: {count} of {len(trials)} done, {left} left")


@contextmanager
def _team() -> Iterator[tuple[int, int]]:
    """This process's rank, and the number of processes."""
    if not dist.is_available() or not dist.is_torchelastic_launched():
        yield 0, 1
        return
    dist.init_process_group("gloo", timeout=PATIENCE)
    try:
        yield dist.get_rank(), dist.get_world_size()
    finally:
        dist.destroy_process_group()


def _everyone(mine: Any) -> list[Any]:
    """What each process passes here."""
    if not dist.is_available() or not dist.is_initialized():
        return [mine]
    gathered: list[Any] = [None] * dist.get_world_size()
    dist.all_gather_object(gathered, mine)
    return gathered


@contextmanager
def _repeatable(device: str) -> Iterator[None]:
    """One thread, since the thread count changes rounding, and under torchrun one GPU each."""
    with ExitStack() as stack:
        stack.enter_context(full_precision())
        stack.enter_context(one_thread())
        if device == "cuda" and "LOCAL_RANK" in os.environ:
            index = int(os.environ["LOCAL_RANK"]) % torch.cuda.device_count()
            stack.enter_context(torch.cuda.device(index))
        yield
