import numpy as np
from problem import draw, gradient, loss, seeds

from ictheory.harness.checks import check
from ictheory.harness.tolerance import rounding


@check("gradient", "support", "numerical", cases=seeds)
def test_gradient(evidence, seed):
    """The formula agrees with central differences, which are exact for a quadratic"""
    A, b, x = draw(seed)
    ahead = np.array([loss(A, b, x + e) for e in np.eye(3)])
    behind = np.array([loss(A, b, x - e) for e in np.eye(3)])
    evidence.agree(gradient(A, b, x), (ahead - behind) / 2, rounding(sum(ahead + behind)))
