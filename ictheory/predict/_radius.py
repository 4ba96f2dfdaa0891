"""Error bars, by conformal calibration on pairs that were left out of the context."""

import math
from typing import NamedTuple

import numpy as np
import scipy.optimize

from ._errors import ENOUGH_ERRORS
from .data import Array

MAX_POWER = 2


class Calibration(NamedTuple):
    """For each pair left out: the error, and the two `signs` of it that a query has too.

    These are the norm of the prediction, and the distance to the nearest input in the context.
    """

    errors: Array
    signs: Array


def radii(calibration: Calibration, signs: Array, coverage: float) -> Array:
    """A radius for each row of `signs`. It is infinite if there are too few errors to give one.

    It is c · norm^a · distance^b, where a and b are fitted to the errors. Then c is the least for
    which a new error, exchangeable with these, is covered with probability `coverage`.
    """
    errors, known = calibration
    if (rank := math.ceil(round((len(errors) + 1) * coverage, 9))) > len(errors):
        return np.full(len(signs), math.inf)
    # A query on top of an input is as noisy as any, so no sign counts as less than was seen.
    floors = np.where(known > 0, known, math.inf).min(0)
    seen = np.isfinite(floors)
    known, signs = (np.log(np.maximum(x[:, seen] / floors[seen], 1)) for x in (known, signs))
    powers = np.zeros(seen.sum())
    if seen.any() and (fitted := errors > 0).sum() >= ENOUGH_ERRORS:
        x, y = (z - z.mean(0) for z in (known[fitted], np.log(errors[fitted])))
        powers = scipy.optimize.lsq_linear(x, y, (0, MAX_POWER), "bvls").x
    factor = np.sort(errors / np.exp(known @ powers))[rank - 1]
    return np.asarray(factor * np.exp(signs @ powers))
