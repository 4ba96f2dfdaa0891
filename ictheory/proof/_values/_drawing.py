"""The values that a search or a sample tries."""

import functools
import itertools
import math
import random
from fractions import Fraction

import numpy as np

from ..exact import Matrix

FAMILIES = ("generic", "unitary", "low rank", "positive", "unitary", "projection", "sparse")
"""The kinds of matrix that are drawn. A statement about all operators is tried at these and 0."""

TRIED_FAMILIES = (*FAMILIES, "symmetric", "definite", "contraction")
"""Those that a search for a model tries."""

SMALL_INDICES = 4
"""An index is drawn below this."""


def random_matrix(source: random.Random, rows: int, columns: int, family: str) -> Matrix:
    whole, below = _over_one_number(source, rows, columns, family)
    return np.fromiter((Fraction(x, below) for x in whole.flat), object).reshape(rows, columns)


def _over_one_number(
    source: random.Random, rows: int, columns: int, family: str
) -> tuple[Matrix, int]:
    def plain(*shape: int, among: tuple[int, ...] = (-3, -2, -1, 1, 2, 3, 4)) -> Matrix:
        return np.array(source.choices(among, k=math.prod(shape)), object).reshape(shape)

    if family in ("sparse", "0"):
        return plain(rows, columns, among=(0, 0, 1, 1, -1) if family == "sparse" else (0,)), 1
    if family == "low rank":
        rank = max(1, min(rows, columns) - 1)
        return plain(rows, rank) @ plain(rank, columns), 1
    if family == "positive" and rows == columns:
        root = plain(rows, source.randint(1, rows + 1))
        return root @ root.T, source.choice([1, (root * root).sum()])
    if family in ("symmetric", "definite", "contraction") and rows == columns:
        root = plain(rows, rows, among=(-1, 0, 1, 2))
        whole = root + root.T if family == "symmetric" else root @ root.T + np.eye(rows, dtype=int)
        return whole, 1 + whole.trace() if family == "contraction" else 1
    if family in ("unitary", "projection"):
        size = max(rows, columns)
        normal, order = plain(size, 1), source.sample(range(size), size)
        outer, length = normal @ normal.T, (normal * normal).sum()
        mirror = (length * np.eye(size, dtype=int) - 2 * outer)[order] * plain(
            size, 1, among=(1, -1)
        )
        return (mirror if family == "unitary" else outer)[:rows, :columns], length
    return plain(rows, columns), 1


@functools.lru_cache(1000)
def landmarks(numbers: frozenset[Fraction]) -> list[Fraction]:
    """Where a relation that holds these numbers may change its truth, between, and far beyond."""
    sizes = {abs(x) for x in numbers if x} | {Fraction(1)}
    marks = sorted({a / b for a in sizes for b in sizes} if len(sizes) < 5 else sizes)
    between = [(a + b) / 2 for a, b in itertools.pairwise([Fraction(0), *marks, marks[-1] + 2])]
    far = [
        marks[0] / 1000,
        *(max(marks[-1], 1 / marks[0]) ** 2 * scale for scale in (10, 100, 10**4, 10**9)),
    ]
    return [sign * x for x in (*marks, *between, *far) for sign in (1, -1)]
