"""A task, from the files and the flags of the command."""

import re
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from ._axes import AxisFlags
from ._doubts import refuse_doubtful_samples, refuse_mesh, refuse_overlap
from ._files import open_file
from ._keys import find_pair, find_query, find_trajectories, names_trajectories
from ._task import EVERY, PredictionTask, pairs_task, trajectories_task


@dataclass(frozen=True)
class FileChoice:
    """A file, and the flags that choose a part of it."""

    path: Path
    input_key: str | None = None
    output_key: str | None = None
    samples: str | None = None


def load_task(
    data: FileChoice, query: FileChoice | None, layout: AxisFlags, seed: int
) -> PredictionTask:
    ranges = [parse_range(part.samples if part else None) or EVERY for part in (data, query)]
    given = (query.input_key, query.output_key) if query else (None, None)
    with open_file(data.path) as known, open_file(query.path) if query else nullcontext() as asked:
        if layout.time_axis is not None or names_trajectories(
            known, data.input_key, data.output_key
        ):
            keys = [find_trajectories(known, data.output_key or data.input_key, "--output-key")]
            other = None
            if asked:
                named = given[1] or given[0] or (keys[0] if keys[0] in asked.every else None)
                other = asked.every[find_trajectories(asked, named, "--query-output-key")]
            task = trajectories_task(known.every[keys[0]], other, layout, *ranges)
        elif layout.frames:
            raise ValueError("--frames chooses a part of each trajectory. Give --time-axis.")
        else:
            keys = find_pair(known, data.input_key, data.output_key)
            others = [asked.every[key] for key in find_query(asked, keys, *given)] if asked else []
            inputs, outputs = (known.every[key] for key in keys)
            task = pairs_task((inputs, outputs), others, layout, seed, *ranges)
            if query and query.path.samefile(data.path) and others[0].key == inputs.key:
                refuse_overlap(task.stacks["inputs"], *ranges)
        for role, stack in task.stacks.items() if not layout.trust_grid else ():
            refuse_mesh(asked if asked and role.startswith("query") else known, stack, task)
    if layout.sample_axis is None:
        refuse_doubtful_samples(task, one_entry=keys[0] not in known.arrays)
    return task


def parse_range(text: str | None) -> slice | None:
    if text is None:
        return None
    if not re.fullmatch(r"\d+|(-?\d+)?:(-?\d+)?(:[1-9]\d*)?", text):
        raise ValueError(
            f"Cannot read {text!r} as a range. Give a count, such as 200, or a slice, such as "
            "800:1000 or ::5."
        )
    return slice(*(int(part) if part else None for part in text.split(":")))
