"""The one measure of error: the relative L² error of each field, averaged."""

import math

import numpy as np

from ._files import Array


def norms(fields: Array, leading: int = 1) -> Array:
    """The norm of each field of a stack that has this many axes before the grid's."""
    return np.asarray(np.linalg.norm(fields.reshape(*fields.shape[:leading], -1), axis=-1))


def mean_relative(errors: Array, sizes: Array) -> float:
    """A field that is zero has no relative error, and is left out. NaN if all are."""
    counted = sizes > 0
    return float(np.mean(errors[counted] / sizes[counted])) if counted.any() else math.nan


def mean_error(fields: Array, truth: Array) -> float:
    return mean_relative(norms(fields - truth), norms(truth))
