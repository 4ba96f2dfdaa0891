"""Solving equations between matrices for one unknown in which they are linear."""

import random
from collections.abc import Callable
from fractions import Fraction

import numpy as np

from ..exact import Matrix, is_rational, reduced


def solved(
    gaps: Callable[[Matrix], list[Matrix]], probe: Matrix, source: random.Random
) -> Matrix | None:
    """A value like the probe at which the first gap is zero, and each other one that is linear.

    It is the shortest, which is what a pseudoinverse gives, or else one at random.
    """
    units = np.eye(probe.size, dtype=int) * np.array(Fraction(1))
    start, *moved = (gaps(unit.reshape(probe.shape)) for unit in (0 * units[0], *units))
    rows = []
    for k, found in enumerate(gaps(probe)):
        slopes = np.stack([(each[k] - start[k]).ravel() for each in moved], 1)
        system = np.column_stack([slopes, -start[k].ravel()])
        if is_rational(system) and (slopes @ probe.ravel() == (found - start[k]).ravel()).all():
            rows.append(system)
        elif k == 0:
            return None
    if not rows:
        return None
    table, pivots = reduced(np.concatenate(rows))
    if probe.size in pivots:
        return None
    a, b = table[:, :-1], table[:, -1]
    if any(b) and source.random() < 1 / 2:
        return np.reshape(a.T @ reduced(np.column_stack([a @ a.T, b]))[0][:, -1], probe.shape)
    solution = probe.flatten()
    solution[pivots] = Fraction(0)
    solution[pivots] = b - a @ solution
    return solution.reshape(probe.shape)
