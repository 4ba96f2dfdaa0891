"""The order of a convergence, from the errors on grids of which each doubles the one before."""

import math

MARGIN = 0.1


def measured(errors):
    """At the last doubling, where terms of a higher order matter least."""
    return math.log2(errors[-2] / errors[-1])


def accept(evidence, errors, order, case):
    case = case | {"order": order, "measured": measured(errors)}
    evidence.holds(abs(measured(errors) - order) < MARGIN, case=case)


def reject(evidence, errors, order, case):
    case = case | {"order": order, "measured": measured(errors)}
    evidence.fails(abs(measured(errors) - order) < MARGIN, case=case)
