"""A task, from the files and the flags of the command."""

import re
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from ._axes import Layout, Stack
from ._files import Contents, open_file
from ._keys import find_pair, find_query, find_trajectories, refuse_mesh
from ._task import EVERY, Task, pairs_task, rollout_task


@dataclass(frozen=True)
class Source:
    """A file, and the flags that choose a part of it."""

    path: Path
    input_key: str | None = None
    output_key: str | None = None
    samples: str | None = None


def load_task(data: Source, query: Source | None, layout: Layout, seed: int) -> Task:
    ranges = _range(data.samples), _range(query.samples if query else None)
    with open_file(data.path) as known, open_file(query.path) if query else nullcontext() as asked:
        asked_keys = (query.input_key, query.output_key) if query else (None, None)
        if layout.time_axis is not None:
            key = find_trajectories(known, data.output_key or data.input_key, "--output-key")
            (trajectories,), other = _stacks(known, [key], layout), None
            if asked:
                same = key if key in asked.arrays else None
                named = asked_keys[1] or asked_keys[0] or same
                key = find_trajectories(asked, named, "--query-output-key")
                (other,) = _stacks(asked, [key], layout, trajectories.grid)
            return rollout_task(trajectories, other, *ranges)
        keys = find_pair(known, data.input_key, data.output_key)
        inputs, outputs = _stacks(known, list(keys), layout)
        if not asked:
            return pairs_task(inputs, outputs, None, None, seed, *ranges)
        found = [key for key in find_query(asked, keys, *asked_keys) if key]
        queries, *truth = _stacks(asked, found, layout, inputs.grid)
        return pairs_task(inputs, outputs, queries, truth[0] if truth else None, seed, *ranges)


def _stacks(
    file: Contents, keys: list[str], layout: Layout, like: tuple[int, ...] = ()
) -> list[Stack]:
    stacks = [Stack(file.arrays[key], layout, like) for key in keys]
    if not layout.trust_grid:
        refuse_mesh(file, tuple(keys), stacks[0].grid)
    return stacks


def _range(text: str | None) -> slice:
    if text is None:
        return EVERY
    if not re.fullmatch(r"\d+|(-?\d+)?:(-?\d+)?(:[1-9]\d*)?", text):
        raise ValueError(
            f"Cannot read {text!r} as samples. Give a count, such as 200, or a slice, such as "
            "800:1000 or ::5."
        )
    return slice(*(int(part) if part else None for part in text.split(":")))
