"""The kinds of space that checks draw, and how a check meets each of them in every run."""

import copy
import math

from hypothesis import strategies as st

import ictheory as ict

from .formulas import DIRICHLET, NEUMANN, POINTS, TORUS, weights

GRIDS = (TORUS, DIRICHLET, NEUMANN)
SPACES = (*GRIDS, POINTS)
EACH_GRID = {space: space for space in GRIDS}
EACH_SPACE = {space: space for space in SPACES}
grids, spaces = st.sampled_from(GRIDS), st.sampled_from(SPACES)


def space_of(space, shape, channels=None):
    """On points, only the product of the shape counts."""
    if space == TORUS:
        return ict.Torus(*shape, channels=channels)
    if space == POINTS:
        # Only the ratios of the weights may matter.
        return ict.Points(math.prod(shape), 7 * weights(shape, space), channels)
    boundary = "dirichlet" if space == DIRICHLET else "neumann"
    return ict.Box(*shape, boundary=boundary, channels=channels)


def drawn_and_fixed(over, cases, fixed):
    """The settings of a check: `cases` for each value of `over`, then each list of `fixed` whole.

    Hypothesis repeats no case, so it meets all of a list that is no longer than its allowance.
    """
    variants = {label: cases(value) for label, value in over.items()}
    # Copies, so that what a case caches in one run does not reach another.
    variants |= {label: st.sampled_from(each).map(copy.deepcopy) for label, each in fixed.items()}
    return {"over": variants, "cases": lambda strategy: strategy}
