"""The one measure of error: the relative L² error of each field, averaged."""

import math

import numpy as np

from .data import Array

ENOUGH_ERRORS = 50
"""With fewer errors than this, a pattern in them cannot be told from chance."""


def norms(fields: Array) -> Array:
    """The norm of each field of a stack."""
    rows = fields.reshape(len(fields), -1)
    return np.asarray(np.sqrt(np.vecdot(rows, rows)))


def mean_relative(errors: Array, sizes: Array) -> float:
    """A field that is zero has no relative error, and is left out. NaN if all are."""
    counted = sizes > 0
    return float(np.mean(errors[counted] / sizes[counted])) if counted.any() else math.nan
