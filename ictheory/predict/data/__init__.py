"""A user's files or arrays, read and arranged as the transformer's windows."""

from ._axes import Layout
from ._load import Source, load_task, parse_range
from ._stored import Array, in_memory
from ._task import Task, Windows, pairs_task, trajectories_task

__all__ = [
    "Array",
    "Layout",
    "Source",
    "Task",
    "Windows",
    "in_memory",
    "load_task",
    "pairs_task",
    "parse_range",
    "trajectories_task",
]
