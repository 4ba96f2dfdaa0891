"""A task, from the files and the flags of the command."""

import re
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from posixpath import dirname

from ._axes import AxisFlags, FieldStack
from ._doubts import refuse_doubtful_samples, refuse_overlap
from ._files import FileContents, open_file
from ._keys import find_pair, find_query, find_trajectories, named_key, names_trajectories, stem
from ._mesh import Beside, on_meshes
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
        if layout.weights_key:
            layout = replace(layout, weights_key=named_key(known, layout.weights_key))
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
        beside = {
            role: _beside(asked if asked and role.startswith("query") else known, stack, task)
            for role, stack in task.stacks.items()
        }
        placed = on_meshes(task, beside, (ranges[0], ranges[1]))
    # A mesh's own arrays show which axis holds its points, unless another is as long.
    shown = placed.mesh and placed.mesh.positions is not None
    if layout.sample_axis is None and not (shown and task.outputs.count not in task.outputs.points):
        refuse_doubtful_samples(task, one_entry=keys[0] not in known.arrays)
    return placed


def _beside(file: FileContents, stack: FieldStack, task: PredictionTask) -> Beside:
    """The arrays that may describe a stack's points. Fields of another group, as test/x, do not."""
    used, own = [other.stored.key for other in task.stacks.values()], stack.stored.key
    fields = {stem(key) for key in used if key in file.every}
    return {
        key: stored
        for key, stored in file.every.items()
        if key in file.arrays or dirname(key) == dirname(own) or "/grid/" in key  # Or PDEBench's.
        if key not in used and (stem(key) not in fields or stored.rank == 1)
    }


def parse_range(text: str | None) -> slice | None:
    if text is None:
        return None
    if not re.fullmatch(r"\d+|(-?\d+)?:(-?\d+)?(:[1-9]\d*)?", text):
        raise ValueError(
            f"Cannot read {text!r} as a range. Give a count, such as 200, or a slice, such as "
            "800:1000 or ::5."
        )
    return slice(*(int(part) if part else None for part in text.split(":")))
