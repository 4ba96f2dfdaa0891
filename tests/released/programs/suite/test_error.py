import numpy as np
from numpy.linalg import cond, lstsq, matrix_power, norm
from problem import descend, draw, seeds

from ictheory.harness.checks import check
from ictheory.harness.tolerance import rounding


@check("error", "counterexample", "exact")
def test_as_printed(evidence):
    """With A Aᵀ, the formula is wrong after one step"""
    A, b, x = np.array([[1, 1], [0, 1]]), np.array([0, 0]), np.array([1, 0])  # So x* = 0.
    actual, printed = descend(A, b, x, rate=1, steps=1), x - A @ A.T @ x
    case = {"A": A, "b": b, "x0": x, "r": 1, "x1": actual, "printed": printed}
    evidence.fails(np.array_equal(actual, printed), case=case)


@check("error", "support", "numerical", cases=seeds)
def test_as_repaired(evidence, seed):
    """With Aᵀ A, the formula gives the error after five steps"""
    A, b, x = draw(seed)
    best, rate = lstsq(A, b)[0], 1 / norm(A, 2) ** 2
    expected = matrix_power(np.eye(3) - rate * A.T @ A, 5) @ (x - best)
    bound = rounding(5 * cond(A) * (norm(x) + norm(best)))
    evidence.agree(descend(A, b, x, rate, 5) - best, expected, bound)
