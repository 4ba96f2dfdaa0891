import numpy as np
from hypothesis import strategies as st
from problem import descend, draw, loss, seeds

from ictheory.harness.checks import check
from ictheory.harness.tolerance import rounding


@check("descent", "support", "numerical", cases=st.tuples(seeds, st.floats(0.01, 2)))
def test_small_step(evidence, case):
    """A step of at most 2 / ‖A‖² does not raise the loss"""
    seed, share = case
    A, b, x = draw(seed)
    after = descend(A, b, x, share / np.linalg.norm(A, 2) ** 2, steps=1)
    evidence.at_most(loss(A, b, after), loss(A, b, x), rounding(loss(A, b, x) + b @ b))


@check("descent", "counterexample", "exact")
def test_large_step(evidence):
    """A step of 3 / ‖A‖² raises the loss"""
    A, b, x = np.array([[1]]), np.array([0]), np.array([2])
    before, after = loss(A, b, x), loss(A, b, descend(A, b, x, rate=3, steps=1))
    case = {"A": A, "b": b, "x0": x, "r": 3, "loss before": before, "loss after": after}
    evidence.fails(after <= before, case=case)
