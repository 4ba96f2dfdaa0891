"""Limits that hold an inverse: of inverses, of an affine iteration, and of a geometric series."""

from .. import kernel
from .._search import Reach
from ..analysis import sum_over, tends_to
from ..kernel import Theorem
from ..notation import Expression, Written, identity, index, mapping, operators, read
from ..statements import all_of, at_most, equal, for_all, hypothesis, invertible
from ..tactics import derive, discharge, generalise, parts, together, use
from ._estimates import (
    always,
    at_index,
    at_late_index,
    by_estimate,
    by_induction,
    m,
    p,
    power_steps,
    sequences,
    square,
    times,
    within,
)
from ._making import proved_within
from .limits import limit_by_equal_errors, limit_of_left_multiple, limit_of_right_multiple
from .powers import geometric_sum

_i = index("i")


@proved_within(Reach.ALGEBRA)
def limit_of_inverse(d: Expression) -> Theorem:
    """The inverses tend to the inverse of an invertible limit"""
    [a], [A], one = sequences("a", d, d), operators("A", d, d), mapping(m, 1)
    given = hypothesis("a converges", tends_to(m, a(m), A), invertible(A))
    shown = use(limit_of_scaled_inverse(d), a, A, one, one, given=parts(given))
    return generalise(
        a, A, discharge(given, kernel.restate(shown, tends_to(m, a(m).inv(), A.inv())))
    )


@proved_within(Reach.ALGEBRA)
def limit_of_scaled_inverse(d: Expression) -> Theorem:
    """If s a tends to an invertible A, and r s = 1, then r a⁻¹ tends to A⁻¹"""
    [a], [A], (s, r) = sequences("a", d, d), operators("A", d, d), sequences("s r", 1, 1)
    weights = for_all(m, equal(r(m) * s(m), 1))
    given = hypothesis("s a converges", tends_to(m, s(m) * a(m), A), invertible(A), weights)
    (limit, inverts, reciprocal), B, one = parts(given), A.inv(), identity(d)
    v, quotient = B * (s(m) * a(m)), r(m) * a(m).inv() * A
    near = use(limit_of_left_multiple(d, d, d), B, mapping(m, s(m) * a(m)), A, given=[limit])

    def estimate(_: Theorem, bound: Theorem) -> Theorem:
        close = derive(within(v - one, 4 * p + 4), inverts, bound)
        facts = close, times(p, square(v - one))
        of_v, size = parts(use(_near_identity(d), v, given=facts))
        guess = s(m) * v.inv() * B
        sides = derive(all_of(equal(a(m) * guess, one), equal(guess * a(m), one)), of_v, inverts)
        of_a = kernel.inverse(read(a(m)), read(guess), sides)
        error = derive(
            equal(quotient - one, v.inv() * (one - v)), of_a, of_v, inverts, use(reciprocal, m)
        )
        small = derive(
            within(v.inv() * (one - v), p), close, times(p, square(v - one, size)), square(v - one)
        )
        return derive(within(quotient - one, p), error, small)

    unit = by_estimate(tends_to(m, quotient, one), estimate, (near, 4 * p + 4))
    whole = use(limit_of_right_multiple(d, d, d), mapping(m, quotient), one, B, given=[unit])
    same = derive(equal(r(m) * a(m).inv(), quotient * B), inverts)
    values = mapping(m, r(m) * a(m).inv()), B, mapping(m, quotient * B), B, 0
    shown = use(limit_by_equal_errors(d, d), *values, given=[whole, always(same, 0)])
    return generalise(a, A, s, r, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def stable_leaves_invertible(d: Expression) -> Theorem:
    """If Aᵐ tends to 0, then I - A is invertible"""
    [A], one = operators("A", d, d), identity(d)
    given = hypothesis("A is stable", tends_to(m, A**m, 0))

    def from_small(k: Written, _: Theorem, small: Theorem) -> Theorem:
        v, total = one - A**k, sum_over(_i, k, A**_i)
        inverts, _ = parts(use(_near_identity(d), v, given=[small]))
        inverses = one - A, v.inv() * total, total * v.inv()
        return use(
            _inverses_on_both_sides(d), *inverses, given=[inverts, use(geometric_sum(d), A, k)]
        )

    return generalise(A, discharge(given, at_late_index(from_small, (given, 4))))


@proved_within(Reach.ALGEBRA)
def limit_of_affine_iteration(d: Expression, n: Expression) -> Theorem:
    """If Aᵐ tends to 0, then the iteration of x ↦ Ax + b tends to its fixed point"""
    [x], [A], [b] = sequences("x", d, n), operators("A", d, d), operators("b", d, n)
    iterates = for_all(m, equal(x(m + 1), A * x(m) + b))
    given = hypothesis("x iterates a stable map", tends_to(m, A**m, 0), iterates)
    (stable, steps), point = parts(given), (identity(d) - A).inv() * b
    inverts = use(stable_leaves_invertible(d), A, given=[stable])
    fixed, (first, *further) = derive(equal(A * point + b, point), inverts), power_steps(A)
    case = equal(x(m) - point, A**m * (x(0) - point))
    closed = by_induction(
        case,
        derive(at_index(case, 0), first),
        lambda now: derive(at_index(case, m + 1), now, use(steps, m), fixed, *further),
    )
    error = use(limit_of_right_multiple(d, d, n), mapping(m, A**m), 0, x(0) - point, given=[stable])
    values = x, point, mapping(m, A**m * (x(0) - point)), 0, 0
    shown = use(limit_by_equal_errors(d, n), *values, given=[error, always(use(closed, m), 0)])
    return generalise(x, A, b, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def limit_of_geometric_series(d: Expression, n: Expression) -> Theorem:
    """A series converges if each term is A times the one before, and Aᵐ tends to 0"""
    [a], [A] = sequences("a", d, n), operators("A", d, d)
    given = hypothesis(
        "a is geometric", tends_to(m, A**m, 0), for_all(m, equal(a(m + 1), A * a(m)))
    )
    (stable, ratio), total = parts(given), mapping(m, sum_over(_i, m, a(_i)))
    empty, further = (use(law, a) for law in parts(kernel.law("sum", read(a(0)).shape)))
    case = equal(total(m + 1), A * total(m) + a(0))
    steps = use(further, m), use(further, m + 1), use(ratio, m)
    iterates = by_induction(
        case,
        derive(at_index(case, 0), empty, use(further, 0)),
        lambda now: derive(at_index(case, m + 1), now, *steps),
    )
    shown = use(limit_of_affine_iteration(d, n), total, A, a(0), given=[stable, iterates])
    return generalise(a, A, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def _near_identity(d: Expression) -> Theorem:
    """Within 1/2 of I, an operator has an inverse, of norm 2 at most"""
    [V], one = operators("V", d, d), identity(d)
    F, coercive = V - one, kernel.law("coercive", read(V).shape.target)
    given = hypothesis("V is near I", within(F, 4))
    adjoint = derive(within(F.T, 4), square(one - 4 * F * F.T), square(F.T, given))
    left = derive(at_most(one, 4 * V.T * V), given, square(V + F))
    right = derive(at_most(one, 4 * V * V.T), adjoint, square(V.T + F.T))
    L, R = 4 * V.T * V, 4 * V * V.T
    grams = use(coercive, L, given=[left]), use(coercive, R, given=[right])
    values = V, 4 * L.inv() * V.T, 4 * V.T * R.inv()
    inverts = use(_inverses_on_both_sides(d), *values, given=grams)
    size = derive(at_most(V.inv().T * V.inv(), 4 * one), inverts, square(V.inv(), left))
    return generalise(V, discharge(given, together(inverts, size)))


@proved_within(Reach.ALGEBRA)
def _inverses_on_both_sides(d: Expression) -> Theorem:
    """What has a left and a right inverse is invertible"""
    (A, L, R), one = operators("A L R", d, d), identity(d)
    given = hypothesis("A has inverses", equal(L * A, one), equal(A * R, one))
    sides = derive(all_of(equal(A * L, one), equal(L * A, one)), given)
    found = kernel.inverse(read(A), read(L), sides)
    return generalise(A, L, R, discharge(given, derive(invertible(A), found, sides)))
