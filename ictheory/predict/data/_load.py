"""A task, from the files and the flags of the command."""

import re
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path

from ._axes import AxisFlags
from ._files import FileContents, open_file
from ._keys import declares_trajectories, find_pair, find_query, find_trajectories
from ._meshes import refuse_mesh
from ._stored import StoredArray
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
    asked_keys = (query.input_key, query.output_key) if query else (None, None)

    def arrays(file: FileContents, *keys: str | None) -> list[StoredArray]:
        if not layout.trust_grid:
            refuse_mesh(file, [key for key in keys if key], layout)
        return [file[key] for key in keys if key]

    with open_file(data.path) as known, open_file(query.path) if query else nullcontext() as asked:
        if layout.time_axis is None and declares_trajectories(
            known, data.input_key, data.output_key
        ):
            layout = replace(layout, time_axis=1)
        if layout.time_axis is not None:
            key = find_trajectories(known, data.output_key or data.input_key, "--output-key")
            (trajectories,), other = arrays(known, key), None
            if asked:
                named = asked_keys[1] or asked_keys[0] or (key if key in asked else None)
                (other,) = arrays(asked, find_trajectories(asked, named, "--query-output-key"))
            return trajectories_task(trajectories, other, layout, *ranges)
        if layout.frames:
            raise ValueError("--frames chooses a part of each trajectory. Give --time-axis.")
        keys = find_pair(known, data.input_key, data.output_key)
        inputs, outputs = arrays(known, *keys)
        others = arrays(asked, *find_query(asked, keys, *asked_keys)) if asked else []
        return pairs_task((inputs, outputs), others, layout, seed, *ranges)


def parse_range(text: str | None) -> slice | None:
    if text is None:
        return None
    if not re.fullmatch(r"\d+|(-?\d+)?:(-?\d+)?(:[1-9]\d*)?", text):
        raise ValueError(
            f"Cannot read {text!r} as a range. Give a count, such as 200, or a slice, such as "
            "800:1000 or ::5."
        )
    return slice(*(int(part) if part else None for part in text.split(":")))
