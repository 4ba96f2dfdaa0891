"""Each space's modes, by SciPy's transforms, so that the transformer's own are not relied on."""

import numpy as np
import scipy.fft

from ..box import Box
from ..space import Space
from ..torus import Torus
from ._factor import Floats


def to_modes(grid: Space, fields: Floats) -> Floats:
    """The modes that `grid.half` keeps, with their real parts, and any imaginary, on a new axis."""
    if isinstance(grid, Torus):
        modes = scipy.fft.rfftn(fields, axes=grid.point_axes)
        return np.stack([modes.real, modes.imag])
    if isinstance(grid, Box):
        transform = scipy.fft.dstn if grid.boundary == "dirichlet" else scipy.fft.dctn
        fields = transform(fields, axes=grid.point_axes)
    return fields[None]


def from_modes(grid: Space, parts: Floats) -> Floats:
    if isinstance(grid, Torus):
        return np.asarray(scipy.fft.irfftn(parts[0] + 1j * parts[1], grid.points, grid.point_axes))
    if isinstance(grid, Box):
        inverse = scipy.fft.idstn if grid.boundary == "dirichlet" else scipy.fft.idctn
        return np.asarray(inverse(parts[0], axes=grid.point_axes))
    return np.asarray(parts[0])
