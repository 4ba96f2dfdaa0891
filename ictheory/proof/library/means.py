"""Moments of Gaussians."""

from collections.abc import Callable

from .._search import Reach
from ..analysis import RandomVariable, expectation, gaussian, sum_over
from ..kernel import Theorem
from ..notation import Expression, Written, index, inner, operators, trace
from ..statements import at_most, equal, for_all, implies
from ..tactics import derive
from ..terms import Term
from ._making import proved_within

_lemma = proved_within(Reach.CALCULUS)
_i, _n = map(index, "in")


@_lemma
def mean_of_a_form(d: Expression) -> Theorem:
    """The mean of a quadratic form"""
    return _of_gaussians(d, lambda x, S, A: equal(expectation(inner(x, A * x)), trace(A * S)))


@_lemma
def fourth_moment(d: Expression) -> Theorem:
    """Isserlis' theorem, for the fourth moment"""

    def moment(x: RandomVariable, S: Written, A: Written) -> Term:
        return equal(expectation(x * x.T * A * x * x.T), S * (A + A.T) * S + trace(A * S) * S)

    return _of_gaussians(d, moment)


@_lemma
def wishart_moment(d: Expression) -> Theorem:
    """The second moment of the scatter of n independent tokens"""

    def moment(x: RandomVariable, S: Written, A: Written) -> Term:
        scatter = sum_over(_i, _n, x(_i) * x(_i).T)
        value = _n * (_n * S * A * S + S * A.T * S + trace(A * S) * S)
        return for_all(_n, equal(expectation(scatter * A * scatter), value))

    return _of_gaussians(d, moment)


def _of_gaussians(
    d: Expression, state: Callable[[RandomVariable, Written, Written], Term]
) -> Theorem:
    S, A = operators("Σ, A", d, d)
    return derive(for_all(S, A, implies(at_most(0, S), state(gaussian("x", S), S, A))))
