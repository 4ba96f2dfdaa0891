"""A user's files or arrays, read and arranged as the transformer's windows."""

from ._axes import AxisFlags
from ._load import FileChoice, load_task, parse_range
from ._stored import Array, in_memory
from ._task import PredictionTask, WindowArrays, pairs_task, trajectories_task

__all__ = [
    "Array",
    "AxisFlags",
    "FileChoice",
    "PredictionTask",
    "WindowArrays",
    "in_memory",
    "load_task",
    "pairs_task",
    "parse_range",
    "trajectories_task",
]
