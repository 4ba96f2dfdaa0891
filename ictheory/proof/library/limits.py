"""The arithmetic of convergence in norm."""

from .. import kernel
from .._search import Reach
from ..analysis import tends_to
from ..kernel import Theorem
from ..notation import Expression, identity, index, mapping, operators, read, scalars
from ..statements import at_most, equal, hypothesis, implies
from ..tactics import choose, derive, discharge, generalise, parts, use
from ..terms import INDEX
from ._estimates import (
    N,
    at_index,
    by_estimate,
    by_induction,
    cancelled,
    from_some_index,
    m,
    p,
    reciprocal,
    sequences,
    square,
    successor_is_large,
    times,
    with_bound,
    within,
)
from ._making import proved_within


@proved_within(Reach.ALGEBRA)
def limit_of_constant(d: Expression, n: Expression) -> Theorem:
    """A constant sequence converges"""
    [A] = operators("A", d, n)
    trivial = square(identity(n))
    return generalise(A, by_estimate(tends_to(m, A, A), lambda _: trivial))


@proved_within(Reach.ALGEBRA)
def limit_by_equal_errors(d: Expression, n: Expression) -> Theorem:
    """Sequences that are equal from some index on, up to a constant, converge together"""
    (a, b), (A, B) = sequences("a b", d, n), operators("A B", d, n)
    alike = from_some_index(equal(a(m) - A, b(m) - B))
    given = hypothesis("b converges, and a follows it", tends_to(m, b(m), B), alike)
    limit, follows = parts(given)

    def estimate(late: Theorem, bound: Theorem) -> Theorem:
        return derive(within(a(m) - A, p), bound, use(follows, m, given=[late]))

    shown = by_estimate(tends_to(m, a(m), A), estimate, (limit, p), start=N)
    return generalise(a, A, b, B, N, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def limit_of_sum(d: Expression, n: Expression) -> Theorem:
    """The limit of a sum"""
    (a, b), (A, B) = sequences("a b", d, n), operators("A B", d, n)
    given = hypothesis("both converge", tends_to(m, a(m), A), tends_to(m, b(m), B))
    D, E = a(m) - A, b(m) - B

    def estimate(_: Theorem, *bounds: Theorem) -> Theorem:
        return derive(within(D + E, p), *bounds, times(p, square(D - E)))

    limits = ((limit, 4 * p) for limit in parts(given))
    shown = by_estimate(tends_to(m, a(m) + b(m), A + B), estimate, *limits)
    return generalise(a, A, b, B, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def limit_of_product(d: Expression, k: Expression, n: Expression) -> Theorem:
    """The limit of a product"""
    [a], [A] = sequences("a", d, k), operators("A", d, k)
    [b], [B] = sequences("b", k, n), operators("B", k, n)
    given = hypothesis("both converge", tends_to(m, a(m), A), tends_to(m, b(m), B))
    D, E, i, j = a(m) - A, b(m) - B, index("i"), index("j")

    def from_bounds(of_A: Theorem, of_B: Theorem) -> Theorem:
        def estimate(_: Theorem, of_D: Theorem, of_E: Theorem) -> Theorem:
            size = at_most(a(m).T * a(m), 2 * (i + 1) * identity(k))
            of_a = derive(size, of_A, of_D, square(A - D), times(p * (j + 1), square(D)))
            first = derive(within(a(m) * E, 4 * p), of_E, times(p, square(E, of_a)))
            facts = of_B, square(B, of_D), square(D * B)
            second = cancelled(within(D * B, 4 * p), successor_is_large(j), *facts)
            cross = times(p, square(a(m) * E - D * B))
            return derive(within(a(m) * E + D * B, p), first, second, cross)

        limits = zip(parts(given), (4 * p * (j + 1) + 1, 8 * p * (i + 1)), strict=True)
        return by_estimate(tends_to(m, a(m) * b(m), A * B), estimate, *limits)

    shown = with_bound(A, i, lambda of_A: with_bound(B, j, lambda of_B: from_bounds(of_A, of_B)))
    return generalise(a, A, b, B, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def limit_of_left_multiple(d: Expression, k: Expression, n: Expression) -> Theorem:
    """A constant factor on the left keeps a limit"""
    [A], [b], [B] = operators("A", d, k), sequences("b", k, n), operators("B", k, n)
    given = hypothesis("b converges", tends_to(m, b(m), B))
    both = use(limit_of_constant(d, k), A), given
    shown = use(limit_of_product(d, k, n), mapping(m, A), A, b, B, given=both)
    return generalise(A, b, B, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def limit_of_right_multiple(d: Expression, k: Expression, n: Expression) -> Theorem:
    """A constant factor on the right keeps a limit"""
    [a], [A], [B] = sequences("a", d, k), operators("A", d, k), operators("B", k, n)
    given = hypothesis("a converges", tends_to(m, a(m), A))
    both = given, use(limit_of_constant(k, n), B)
    shown = use(limit_of_product(d, k, n), a, A, mapping(m, B), B, given=both)
    return generalise(a, A, B, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def limit_of_scalar_multiple(d: Expression, n: Expression) -> Theorem:
    """The limit of a scalar times an operator"""
    [s], [c], [a], [A] = (
        sequences("s", 1, 1),
        scalars("c"),
        sequences("a", d, n),
        operators("A", d, n),
    )
    given = hypothesis("both converge", tends_to(m, s(m), c), tends_to(m, a(m), A))
    (of_s, of_a), one = parts(given), identity(d)
    as_operator = by_estimate(
        tends_to(m, s(m) * one, c * one),
        lambda _, bound: kernel.product(bound, square(one)),
        (of_s, p),
    )
    values = mapping(m, s(m) * one), c * one, a, A
    shown = use(limit_of_product(d, d, n), *values, given=[as_operator, of_a])
    return generalise(
        s, c, a, A, discharge(given, kernel.restate(shown, tends_to(m, s(m) * a(m), c * A)))
    )


@proved_within(Reach.ALGEBRA)
def limit_of_adjoint(d: Expression, n: Expression) -> Theorem:
    """The limit of an adjoint"""
    [a], [A] = sequences("a", d, n), operators("A", d, n)
    given, D = hypothesis("a converges", tends_to(m, a(m), A)), a(m) - A

    def estimate(_: Theorem, bound: Theorem) -> Theorem:
        squares = square(identity(d) - p * D * D.T), times(p, square(D.T, bound))
        return derive(within(D.T, p), *squares)

    shown = by_estimate(tends_to(m, a(m).T, A.T), estimate, (given, p))
    return generalise(a, A, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def limit_of_subsequence(d: Expression, n: Expression) -> Theorem:
    """The terms at (i + 1)m + j have the limit of all"""
    [a], [A], i, j = sequences("a", d, n), operators("A", d, n), index("i"), index("j")
    given = hypothesis("a converges", tends_to(m, a(m), A))
    statement = tends_to(m, a((i + 1) * m + j), A)
    shown = by_estimate(statement, lambda _, bound: bound, (given, p), beyond=i * m + j)
    return generalise(a, A, i, j, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def limit_by_shift(d: Expression, n: Expression) -> Theorem:
    """The first term does not matter to a limit"""
    [a], [A] = sequences("a", d, n), operators("A", d, n)
    given = hypothesis("a converges after one step", tends_to(m, a(m + 1), A))
    statement = tends_to(m, a(m), A)
    case = implies(at_most(N + 1, m), within(a(m) - A, p))

    def from_start(tail: Theorem) -> Theorem:
        absurd = hypothesis("0 is late", at_most(N + 1, 0))
        negative = derive(at_most(1, 0), absurd, squares=[N])
        anything = kernel.product(negative, times(p, square(a(0) - A)))
        base = discharge(absurd, derive(at_index(case, 0).parts[1], anything))
        always = by_induction(case, base, lambda _: use(tail, m))
        return kernel.witness(statement.parts[1], read(N + 1, INDEX), always)

    shown = kernel.restate(generalise(p, choose(use(given, p), N, from_start)), statement)
    return generalise(a, A, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def limit_of_reciprocals() -> Theorem:
    """1/(m + 1) tends to 0"""
    w = 1 / (m + 1)
    inverts, _ = parts(use(reciprocal(), m + 1, given=[successor_is_large(m)]))

    def estimate(late: Theorem) -> Theorem:
        return derive(
            within(w, p), inverts, square(w, late), square(w), times(m * (m + 1), square(w))
        )

    return by_estimate(tends_to(m, w, 0), estimate, start=p)
