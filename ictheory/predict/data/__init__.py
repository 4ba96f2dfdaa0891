"""A user's files or arrays, read and arranged as the transformer's windows."""

from ._axes import SPACES, AxisFlags
from ._doubts import ROUGH, roughness
from ._load import FileChoice, load_task, parse_range
from ._mesh import on_meshes
from ._stored import Array, in_memory
from ._task import Mesh, PredictionTask, WindowArrays, pairs_task, trajectories_task

__all__ = [
    "ROUGH",
    "SPACES",
    "Array",
    "AxisFlags",
    "FileChoice",
    "Mesh",
    "PredictionTask",
    "WindowArrays",
    "in_memory",
    "load_task",
    "on_meshes",
    "pairs_task",
    "parse_range",
    "roughness",
    "trajectories_task",
]
