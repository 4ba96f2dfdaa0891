"""Limits and the order of operators."""

from .. import kernel
from .._search import Reach
from ..analysis import tends_to
from ..kernel import Theorem
from ..notation import Expression, Map, Written, identity, mapping, operators, read
from ..statements import at_most, equal, hypothesis
from ..tactics import derive, discharge, generalise, parts, use
from ._estimates import (
    N,
    always,
    at_late_index,
    becomes_small,
    by_estimate,
    from_some_index,
    m,
    p,
    sequences,
    square,
    times,
    within,
)
from ._making import proved_within
from .limits import limit_by_equal_errors, limit_of_adjoint, limit_of_sum


@proved_within(Reach.ALGEBRA)
def limit_by_squeezing(d: Expression, n: Expression) -> Theorem:
    """A sequence converges if its squared error is below a sequence that tends to 0"""
    [a], [A], [r] = sequences("a", d, n), operators("A", d, n), sequences("r", n, n)
    size = (a(m) - A).T * (a(m) - A)
    bound = from_some_index(at_most(size, r(m)))
    given = hypothesis("r bounds the error", tends_to(m, r(m), 0), bound)
    sign = always(square(a(m) - A))
    shown = use(_below_what_vanishes(n), mapping(m, size), r, N, given=[*parts(given), sign])
    return generalise(a, A, r, N, discharge(given, kernel.restate(shown, tends_to(m, a(m), A))))


@proved_within(Reach.ALGEBRA)
def limit_by_sandwich(d: Expression) -> Theorem:
    """A positive sequence tends to 0 if a larger one does"""
    a, r = sequences("a r", d, d)
    given = _sandwich(a, r)
    small = use(_below_what_vanishes(d), a, r, N, given=[given])
    shown = use(limit_of_small_positives(d), a, N, given=[parts(given)[1], small])
    return generalise(a, r, N, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def limit_of_small_positives(d: Expression) -> Theorem:
    """A positive sequence tends to 0 if it falls below every I/p"""
    [a], one = sequences("a", d, d), identity(d)
    given = hypothesis("a falls", from_some_index(at_most(0, a(m))), becomes_small(a(m)))
    (positive, small), X = parts(given), (p + 1) * a(m)

    def estimate(late: Theorem, high: Theorem) -> Theorem:
        sign = use(positive, m, given=[late])
        products = square(X, high), square(one - X, times(p + 1, sign))
        return derive(within(a(m), p), sign, high, *products, times(p * p + p + 1, square(a(m))))

    shown = by_estimate(tends_to(m, a(m), 0), estimate, (small, p + 1), start=N)
    return generalise(a, N, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def limit_is_unique(d: Expression, n: Expression) -> Theorem:
    """A sequence has one limit at most"""
    [a], (A, B) = sequences("a", d, n), operators("A B", d, n)
    given = hypothesis("a has two limits", tends_to(m, a(m), A), tends_to(m, a(m), B))

    def estimate(k: Written, _: Theorem, *bounds: Theorem) -> Theorem:
        return derive(within(A - B, p), *bounds, times(p, square(2 * a(k) - A - B)))

    close = at_late_index(estimate, *((limit, 4 * p) for limit in parts(given)))
    nothing = kernel.vanishes(read(A - B), _at_every_precision((A - B).T * (A - B), close))
    return generalise(a, A, B, discharge(given, kernel.restate(nothing, equal(A, B))))


@proved_within(Reach.ALGEBRA)
def limit_keeps_order(d: Expression) -> Theorem:
    """An inequality that holds from some index on holds in the limit"""
    (a, b), (A, B) = sequences("a b", d, d), operators("A B", d, d)
    ordered = from_some_index(at_most(a(m), b(m)))
    given = hypothesis("both converge", tends_to(m, a(m), A), tends_to(m, b(m), B), ordered)
    (of_a, of_b, order), c, C = parts(given), mapping(m, b(m) - a(m)), B - A
    limit = use(limit_of_sum(d, d), mapping(m, -a(m)), -A, b, B, given=[of_a, of_b])

    late = hypothesis("m is late", at_most(N, m))
    alike = derive(equal(c(m), c(m).T), use(order, m, given=[late]))
    adjoint = use(limit_of_adjoint(d, d), c, C, given=[limit])
    values = c, C.T, mapping(m, c(m).T), C.T, N
    flipped = generalise(m, discharge(late, alike))
    also = use(limit_by_equal_errors(d, d), *values, given=[adjoint, flipped])
    symmetric = use(limit_is_unique(d, d), c, C, C.T, given=[limit, also])

    def estimate(k: Written, late: Theorem, bound: Theorem) -> Theorem:
        sign, rest = use(order, k, given=[late]), square(identity(d) - p * (c(k) - C))
        return derive(at_most(-p * C, identity(d)), symmetric, sign, times(p, sign), bound, rest)

    shown = _at_every_precision(-C, at_late_index(estimate, (limit, p * p), start=N))
    return generalise(a, A, b, B, N, discharge(given, kernel.restate(shown, at_most(A, B))))


@proved_within(Reach.ALGEBRA)
def _below_what_vanishes(d: Expression) -> Theorem:
    """A positive sequence below one that tends to 0 falls below every I/p"""
    (a, r), one = sequences("a r", d, d), identity(d)
    given = _sandwich(a, r)
    limit, *bounds = parts(given)

    def estimate(late: Theorem, small: Theorem) -> Theorem:
        low, high = (use(bound, m, given=[late]) for bound in bounds)
        facts = low, high, times(p, high), small, square(one - p * r(m))
        return derive(at_most(p * a(m), one), *facts)

    shown = by_estimate(becomes_small(a(m)), estimate, (limit, p * p), start=N)
    return generalise(a, r, N, discharge(given, shown))


def _sandwich(a: Map, r: Map) -> Theorem:
    low, high = (from_some_index(at_most(*pair)) for pair in ((0, a(m)), (a(m), r(m))))
    return hypothesis("r bounds a", tends_to(m, r(m), 0), low, high)


def _at_every_precision(a: Written, small: Theorem) -> Theorem:
    """From p a ≤ I for any p: a ≤ 0."""
    law = kernel.law("archimedean", read(a).shape.target)
    return use(law, a, given=[generalise(p, small)])
