"""Functions on the torus or the box, as series that any grid can sample. In plain NumPy."""

import math

import numpy as np

from . import formulas
from .formulas import DIRICHLET, TORUS


def resolved(k, shape, space):
    """Whether the grid resolves each mode: its inner product is then the integral."""
    return (np.abs(k) * (2 if space == TORUS else 1) < shape).all(-1)


def line(count, space):
    """The first modes along one axis, slowest first. A grid of n points has the first n."""
    j = np.arange(count)
    return (j + 1) // 2 * (-1) ** (j + 1) if space == TORUS else j + (space == DIRICHLET)


def line_modes(count, x, space):
    """Those modes at the points x, (count, len(x)), orthonormal in L²(0, 1)."""
    k = line(count, space)[:, None]
    values = formulas.modes(k, np.reshape(x, (-1, 1)), space)
    return values if space == TORUS else values * np.where(k, math.sqrt(2), 1)


def _along_axes(array, matrices):
    for axis, matrix in enumerate(matrices, -len(matrices)):
        array = np.moveaxis(np.moveaxis(array, axis, -1) @ matrix, -1, axis)
    return array


def _on_a_line(count, n, space):
    return line_modes(count, formulas.points((n,), space), space)


def sample(coefficients, shape, space):
    """The values on a grid of series in products of `line_modes`, which the last axes count."""
    counts = coefficients.shape[-len(shape) :]
    return _along_axes(
        coefficients, [_on_a_line(*each, space) for each in zip(counts, shape, strict=True)]
    )


def interpolate(values, shape, space):
    """The coefficients of the series in the grid's own modes that has these values."""
    return _along_axes(values, [np.linalg.inv(_on_a_line(n, n, space)) for n in shape])


def shared(shapes, space):
    """Along each axis, the number of modes that all these grids resolve."""
    least = np.min(shapes, 0)
    return tuple(int(resolved(line(n, space)[:, None], n, space).sum()) for n in least)


def split_nyquist(coefficients, axes, space):
    """The same values on their own grid, with a top mode of the torus as the cosine of ±n/2."""
    if space != TORUS:
        return coefficients
    matrices = [np.eye(n, n + 1 - n % 2) for n in coefficients.shape[-axes:]]
    for matrix in matrices:
        if len(matrix) % 2 == 0:
            matrix[-1, -2:] = 1 / 2
    return _along_axes(coefficients, matrices)
