"""Sequences that shrink by a factor at each step, and powers that tend to 0."""

from collections.abc import Callable

from .. import kernel
from .._search import Reach
from ..analysis import tends_to
from ..kernel import Theorem
from ..notation import Expression, Map, Written, identity, index, mapping, operators, read, scalars
from ..statements import all_of, at_most, below, equal, exists, for_all, hypothesis, invertible
from ..tactics import choose, derive, discharge, generalise, parts, use, witness
from ..terms import Term
from ._estimates import (
    always,
    at_index,
    becomes_small,
    by_estimate,
    by_induction,
    cancelled,
    counted,
    m,
    p,
    power_steps,
    sequences,
    square,
    times,
    with_bound,
    within,
)
from ._making import proved_within, spaces_of
from .squeezing import limit_of_small_positives

[_q], _i, _j = scalars("q"), index("i"), index("j")


@proved_within(Reach.ALGEBRA)
def geometric_rate(d: Expression) -> Theorem:
    """What shrinks by a factor q at each step has the rate qᵐ"""
    [a] = sequences("a", d, d)
    given = hypothesis("a shrinks", at_most(0, _q), _shrinks(a))
    (sign, shrinks), (first, further, _) = parts(given), power_steps(_q)
    case = at_most(a(m), _q**m * a(0))

    def step(now: Theorem) -> Theorem:
        return derive(at_index(case, m + 1), further, use(shrinks, m), kernel.product(sign, now))

    shown = by_induction(case, derive(at_index(case, 0), first), step)
    return generalise(a, _q, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def geometric_decay(d: Expression) -> Theorem:
    """A positive sequence that shrinks by a factor below 1 tends to 0"""
    [a] = sequences("a", d, d)
    given = _contracting(a)
    facts = always(use(parts(given)[0], m), 0), use(_contracting_is_small(d), a, _q, given=[given])
    return generalise(a, _q, discharge(given, use(limit_of_small_positives(d), a, 0, given=facts)))


@proved_within(Reach.ALGEBRA)
def contraction_rate(d: Expression, n: Expression) -> Theorem:
    """The squared size of a contraction's iterates has the rate qᵐ"""
    [e] = sequences("e", d, n)
    return generalise(e, _q, use(geometric_rate(n), mapping(m, e(m).T * e(m)), _q))


@proved_within(Reach.ALGEBRA)
def contraction_vanishes(d: Expression, n: Expression) -> Theorem:
    """The iterates of a contraction tend to 0"""
    [e] = sequences("e", d, n)
    size = mapping(m, e(m).T * e(m))
    given = hypothesis("e contracts", _shrinks(size), below(_q, 1))
    facts = generalise(m, square(e(m))), *parts(given)
    shown = use(_contracting_is_small(n), size, _q, given=facts)
    return generalise(e, _q, discharge(given, kernel.restate(shown, tends_to(m, e(m), 0))))


@proved_within(Reach.ALGEBRA)
def powers_vanish(d: Expression) -> Theorem:
    """If A*A < I, then Aᵐ tends to 0"""
    [A] = operators("A", d, d)
    given = hypothesis("A contracts", below(A.T * A, identity(d)))
    shown = _with_gain(
        given, _i, lambda gain: use(_powers_fall(d), A, _i, given=[parts(given)[0], gain])
    )
    return generalise(A, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def powers_of_contraction_vanish(d: Expression) -> Theorem:
    """If A*A ≤ qI and q < 1, then Aᵐ tends to 0"""
    [A], one = operators("A", d, d), identity(d)
    given = hypothesis("A contracts", at_most(A.T * A, _q * one), below(_q, 1))
    bound, strict = parts(given)

    def from_gain(gain: Theorem) -> Theorem:
        scaled = (kernel.product(each, square(one)) for each in (parts(strict)[0], gain))
        return use(_powers_fall(d), A, _i, given=[bound, times(_i, bound), *scaled])

    return generalise(A, _q, discharge(given, _with_gain(strict, _i, from_gain)))


@proved_within(Reach.ALGEBRA)
def powers_of_self_adjoint_vanish(d: Expression) -> Theorem:
    """If -I < A < I, then Aᵐ tends to 0"""
    [A], one = operators("A", d, d), identity(d)
    given = hypothesis("A contracts", below(-one, A), below(A, one))
    low, high = parts(given)
    # Twice I - A² is the sum of these two.
    first, second = square(one - A, parts(low)[0]), square(one + A, parts(high)[0])

    def from_gains(of_low: Theorem, of_high: Theorem) -> Theorem:
        gains = square(one - A, of_low), square(one + A, of_high)
        rest = times(_j, first), times(_i, second), square(A)
        facts = parts(low)[0], first, second, *gains, *rest
        return use(_powers_fall(d), A, _i + _j, given=facts)

    shown = _with_gain(low, _i, lambda a: _with_gain(high, _j, lambda b: from_gains(a, b)))
    return generalise(A, discharge(given, shown))


@proved_within(Reach.ALGEBRA)
def inverse_of_a_power(d: Expression) -> Theorem:
    """The inverse of a power is the power of the inverse"""
    [A], one = operators("A", d, d), identity(d)
    given, B = hypothesis("A is invertible", invertible(A)), A.inv()
    case = all_of(equal(A**m * B**m, one), equal(B**m * A**m, one))
    (first, *of_A), (second, *of_B) = power_steps(A), power_steps(B)
    undone = by_induction(
        case,
        derive(at_index(case, 0), first, second),
        lambda now: derive(at_index(case, m + 1), now, given, *of_A, *of_B),
    )
    shown = kernel.inverse(read(A**m), read(B**m), use(undone, m))
    return generalise(A, discharge(given, generalise(m, shown)))


@proved_within(Reach.ALGEBRA)
def limit_in_weighted_norm(d: Expression, n: Expression) -> Theorem:
    """If 0 < K, then a sequence tends to 0 if its size in the form of K does"""
    [e], [K] = sequences("e", d, n), operators("K", d, d)
    size = e(m).T * K * e(m)
    given = hypothesis("e vanishes in K's form", tends_to(m, size, 0), below(0, K))
    limit, strict = parts(given)

    def from_gain(gain: Theorem) -> Theorem:
        def estimate(_: Theorem, bound: Theorem) -> Theorem:
            facts = parts(strict)[0], bound, square(identity(n) - p * _i * size)
            return derive(within(e(m), p), times(p, square(e(m), gain)), *facts)

        return by_estimate(tends_to(m, e(m), 0), estimate, (limit, (p * _i) ** 2))

    return generalise(e, K, discharge(given, _with_gain(strict, _i, from_gain)))


@proved_within(Reach.ALGEBRA)
def _powers_fall(d: Expression) -> Theorem:
    """If A takes a fixed share off each squared norm, then Aᵐ tends to 0"""
    [A], one = operators("A", d, d), identity(d)
    given = hypothesis("A gains", at_most(A.T * A, one), at_most(one, _i * (one - A.T * A)))
    size, (_, *steps) = mapping(m, (A**m).T * A**m), power_steps(A)
    falls = derive(_falls(size), *steps, square(A**m), *(square(A**m, f) for f in parts(given)))
    shown = use(_falling_is_small(d), size, _i, given=[generalise(m, falls)])
    return generalise(A, _i, discharge(given, kernel.restate(shown, tends_to(m, A**m, 0))))


@proved_within(Reach.ALGEBRA)
def _contracting_is_small(d: Expression) -> Theorem:
    """A positive sequence that shrinks by a factor below 1 falls below every I/p"""
    [a] = sequences("a", d, d)
    given = _contracting(a)
    positive, shrinks, strict = parts(given)

    def from_gain(gain: Theorem) -> Theorem:
        sign, step = use(positive, m), use(shrinks, m)
        scaled = (kernel.product(each, sign) for each in (parts(strict)[0], gain))
        falls = derive(_falls(a), sign, step, times(_i, step), *scaled)
        return use(_falling_is_small(d), a, _i, given=[generalise(m, falls)])

    return generalise(a, _q, discharge(given, _with_gain(strict, _i, from_gain)))


@proved_within(Reach.ALGEBRA)
def _falling_is_small(d: Expression) -> Theorem:
    """A positive sequence that loses a fixed share at each step falls below every I/p"""
    [a], one = sequences("a", d, d), identity(d)
    given = hypothesis("a falls", for_all(m, _falls(a)))
    sign, less, share = parts(use(given, m))
    most = _i * (_j + 1)
    case = at_most((_i + m) * a(m), most * one)

    def from_bound(bound: Theorem) -> Theorem:
        facts = parts(use(given, 0))[0], bound, square(one - a(0)), times(_j, square(one))
        base = times(_i, derive(at_most(a(0), (_j + 1) * one), *facts))
        rate = by_induction(
            case, base, lambda now: derive(at_index(case, m + 1), now, share, times(m + 1, less))
        )

        def estimate(late: Theorem) -> Theorem:
            large = derive(at_most(1, m), late, counted(p * most))
            facts = kernel.product(late, square(one)), times(p, use(rate, m)), times(p * _i, sign)
            return cancelled(at_most(p * a(m), one), large, *facts)

        return by_estimate(becomes_small(a(m)), estimate, start=p * most + 1)

    return generalise(a, _i, discharge(given, with_bound(a(0), _j, from_bound)))


@proved_within(Reach.ALGEBRA)
def _has_gain(d: Expression) -> Theorem:
    """If 0 < G, then some multiple of G is above I"""
    [G], one = operators("G", d, d), identity(d)
    given = hypothesis("G is positive", below(0, G))
    (sign, inverts), H = parts(given), G.inv()
    symmetric = derive(equal(H.T, H), inverts, sign)

    def from_bound(bound: Theorem) -> Theorem:
        squares = square((_j + 1) * one - H, sign), square(one - H), times(_j, square(one))
        facts = symmetric, inverts, sign, bound, *squares
        return witness(exists(_i, at_most(one, _i * G)), (_j + 1) * (_j + 1), *facts)

    return generalise(G, discharge(given, with_bound(H, _j, from_bound)))


def _with_gain(strict: Theorem, n: Written, proof: Callable[[Theorem], Theorem]) -> Theorem:
    """From low < high, `proof` gets I ≤ n (high - low)."""
    low, high = map(Written, strict.statement.parts[0].parts)
    d, _ = spaces_of(read(low))
    return choose(use(_has_gain(d), high - low, given=[strict]), n, proof)


def _shrinks(a: Map) -> Term:
    return for_all(m, at_most(a(m + 1), _q * a(m)))


def _contracting(a: Map) -> Theorem:
    return hypothesis("a contracts", for_all(m, at_most(0, a(m))), _shrinks(a), below(_q, 1))


def _falls(a: Map) -> Term:
    loss = a(m) - a(m + 1)
    return all_of(at_most(0, a(m)), at_most(0, loss), at_most(a(m), _i * loss))
