"""Values on a mesh have the shape of values on a line. Only names and nearby arrays tell."""

import math
import re

import numpy as np

from ._axes import AxisFlags, FieldStack
from ._files import FileContents
from ._keys import COORDINATES, stem
from ._stored import StoredArray

CONNECTIVITY = re.compile(r"cells|faces|triangles|elements|edges|edge_index|connectivity")
POINT_LISTS = re.compile(r"pos|positions?|points|nodes|vertices|.*normals")


def refuse_mesh(file: FileContents, keys: list[str], layout: AxisFlags) -> None:
    """`keys` name the fields."""
    for key in keys:
        field = file[key]
        if POINT_LISTS.fullmatch(stem(key)) and field.rank <= 3 and {2, 3} & {*field.shape[-2:]}:
            raise _mesh(field)
        try:
            points = FieldStack(field, layout).points
        except ValueError:  # The task says what is wrong with it, or reads it beside its partner.
            continue
        for other, stored in file.arrays.items():
            if other not in keys and _describes_mesh(stem(other), stored, points):
                raise _mesh(stored)


def _mesh(stored: StoredArray) -> ValueError:
    return ValueError(
        f"{stored.label}, of shape {stored.shape}, describes a mesh or unevenly spaced "
        "points, and the fields must lie on a regular grid. Interpolate them onto one, "
        "with an axis for each dimension. If they already do, pass --trust-grid."
    )


def _describes_mesh(name: str, stored: StoredArray, grid: list[int]) -> bool:
    if CONNECTIVITY.fullmatch(name):
        return len(grid) == 1 and stored.rank > 1
    if not COORDINATES.fullmatch(name):
        return False
    if stored.rank > 1:
        return len(grid) == 1 and any(set(stored.shape[-2:]) == {grid[0], d} for d in (2, 3))
    if math.prod(stored.shape) not in grid:
        return False
    points = stored.read((slice(None),) * len(stored.shape)).ravel()
    if points.dtype.kind not in "iuf":
        return False
    gaps = np.diff(points.astype(float))
    # Coordinates are often rounded, so a gap must be well off the others to count as uneven.
    return bool(np.ptp(gaps) > np.abs(gaps).mean() / 2)
