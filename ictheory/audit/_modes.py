"""A space's modes, for arrays of weighed values. The audit holds every output in that form."""

import numpy as np
import torch

from ..harness.user_code import Array
from ..space import Space
from ..torus import Torus


def roots(space: Space) -> Array:
    """What a field is multiplied by to weigh it."""
    return space.weighed(torch.from_numpy(np.ones(space.shape))).numpy()


def coordinates(space: Space, values: Array) -> Array:
    return space.analyse(space.unweighed(torch.from_numpy(values))).numpy()


def spectrum(space: Space, values: Array) -> Array:
    """Coordinates in which every multiplier is diagonal, even one that is not symmetric."""
    if isinstance(space, Torus):
        return np.fft.fftn(values, axes=space.point_axes, norm="ortho")
    return coordinates(space, values)


def impulse(space: Space) -> Array:
    """The field that holds every mode once, in plain values."""
    return space.synthesise(torch.from_numpy(np.ones(space.shape))).numpy()


def white(space: Space, count: int) -> Array:
    """Fields of no special form, which are the same in every run."""
    return np.random.default_rng(0).standard_normal((count, *space.shape))
