"""The values that a search or a sample tries."""

import itertools
import math
import random
from collections.abc import Iterable
from fractions import Fraction

import numpy as np

from .exact import Matrix

FAMILIES = ("generic", "unitary", "low rank", "positive", "unitary", "projection", "sparse")
"""The kinds of matrix that are drawn. A statement about all operators is tried at these and 0."""

SMALL_INDICES = 4
"""An index is drawn below this."""


def random_matrix(source: random.Random, rows: int, columns: int, family: str) -> Matrix:
    def plain(*shape: int, among: tuple[int, ...] = (-3, -2, -1, 1, 2, 3, 4)) -> Matrix:
        entries = [*map(Fraction, source.choices(among, k=math.prod(shape)))]
        return np.array(entries, object).reshape(shape)

    if family in ("sparse", "0"):
        return plain(rows, columns, among=(0, 0, 1, 1, -1) if family == "sparse" else (0,))
    if family == "low rank":
        rank = max(1, min(rows, columns) - 1)
        return plain(rows, rank) @ plain(rank, columns)
    if family == "positive" and rows == columns:
        root = plain(rows, source.randint(1, rows + 1))
        return np.asarray(root @ root.T / source.choice([1, (root * root).sum()]))
    if family in ("unitary", "projection"):
        size = max(rows, columns)
        normal, order = plain(size, 1), source.sample(range(size), size)
        projection = normal @ normal.T / (normal * normal).sum()
        mirror = (np.eye(size, dtype=int) - 2 * projection)[order] * plain(size, 1, among=(1, -1))
        return np.asarray((mirror if family == "unitary" else projection)[:rows, :columns])
    return plain(rows, columns)


def landmarks(numbers: Iterable[Fraction]) -> list[Fraction]:
    """Where a relation that holds these numbers may change its truth, between, and far beyond."""
    sizes = {abs(x) for x in numbers if x} | {Fraction(1)}
    marks = sorted({a / b for a in sizes for b in sizes} if len(sizes) < 5 else sizes)
    between = [(a + b) / 2 for a, b in itertools.pairwise([Fraction(0), *marks, marks[-1] + 2])]
    far = [marks[0] / 1000, *(marks[-1] ** 2 * scale for scale in (10, 100, 10**4, 10**9))]
    return [sign * x for x in (*marks, *between, *far) for sign in (1, -1)]
