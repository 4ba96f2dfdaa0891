"""Exact examples of the one-layer theorem's assumptions, in the plane."""

import itertools
from fractions import Fraction

import numpy as np

from . import one_layer as proof

SIGNS = [((1, 1), Fraction(1, 2)), ((1, -1), Fraction(1, 2))]
"""Points and weights with the second moments of N(0, I) on R², for a function that is even."""

GAUSSIAN = [
    ((0, 0), Fraction(16, 81)),
    *((point, Fraction(32, 81)) for point in ((1.5, 0), (0, 1.5))),
    *((point, Fraction(1, 162)) for point in ((3, 3), (3, -3))),
]
"""Likewise, with its fourth moments too."""


def columns(rule, count):
    """Independent draws from a rule, as the columns of a matrix, with their weight."""
    for chosen in itertools.product(rule, repeat=count):
        points, weights = zip(*chosen, strict=True)
        yield np.array([[*map(Fraction, point)] for point in points]).T, np.prod(weights)


def expectations(input_root, output_root, pairs):
    """The theorem's symbols on R², for these roots of Σ and T, with each expectation a sum."""

    def mean(rule, count, drawn):
        return lambda g: sum(w * g(drawn(white)) for white, w in columns(rule, count))

    return {
        proof.pairs: pairs,
        proof.n: pairs,
        proof.Sigma: input_root @ input_root.T,
        proof.T: output_root @ output_root.T,
        proof.over_context: mean(GAUSSIAN, pairs, lambda white: input_root @ white),
        proof.over_query: mean(SIGNS, 1, lambda white: input_root @ white),
        # Each column's sign is drawn too, or the columns would be correlated.
        proof.over_outputs: lambda x, g: (
            sum(
                mean(SIGNS, 2, lambda white, s=s: output_root @ (white * [1, s]) @ x)(g)
                for s in (1, -1)
            )
            / 2
        ),
    }


MODELS = [
    expectations(np.array(root), np.array([[2, 1], [0, 1]]), pairs=1)
    for root in ([[1, 0], [1, 2]], [[1, 0], [0, 1]])
]
"""The second has Σ = I, where the best layer does whiten."""
