"""Statistics with a rigorous tail: if the draws have the stated law, P(statistic > t) ≤ 2e⁻ᵗ."""

import math

import numpy as np
import scipy.special

from ictheory._rank import rounding_level
from ictheory.harness.tolerance import chance, rounding

DRAWS = 2**16
FALSE_ALARM = 1e-9


def whiten(draws, covariance):
    """Coordinates that are independent N(0, 1) if the rows of `draws` are N(0, covariance)."""
    values, vectors = np.linalg.eigh(covariance)
    kept = values > rounding_level(values)
    return draws @ (vectors[:, kept] / np.sqrt(values[kept]))


def kolmogorov_statistic(sample, cdf):
    """2N times the squared Kolmogorov distance (the Dvoretzky-Kiefer-Wolfowitz inequality)."""
    excess = cdf(np.sort(sample)) - np.arange(len(sample)) / len(sample)
    return 2 * len(sample) * max(excess.max(), 1 / len(sample) - excess.min()) ** 2


def gaussian_statistics(white):
    """Chernoff's χ² bound along every e_a and e_a ± e_b, and the law of two of the coordinates.

    Those directions determine every entry of the second moment, so a mean shows too.
    """
    moments = white.T @ white / len(white)
    own, (a, b) = moments.diagonal(), np.triu_indices(len(moments), 1)
    pairs = (own[a] + own[b]) / 2
    squares = np.concatenate([own, pairs + moments[a, b], pairs - moments[a, b]])
    chernoff = len(white) / 2 * (squares - 1 - np.log(squares.clip(rounding(1))))
    return [
        *chernoff,
        *(kolmogorov_statistic(white[:, end], scipy.special.ndtr) for end in (0, -1)),
    ]


def _bound(statistics):
    """By the union bound, the largest statistic passes with probability 1 - FALSE_ALARM."""
    return chance(math.log(2 * len(statistics) / FALSE_ALARM))


def accept(evidence, statistics, case):
    evidence.accept(np.max(statistics), _bound(statistics), size=DRAWS, case=case)


def reject(evidence, statistics, case):
    evidence.reject(np.max(statistics), _bound(statistics), case=case)
