"""The steps that proofs about limits share."""

from collections.abc import Callable, Sequence

from .. import kernel
from .._search import Reach
from ..kernel import Theorem
from ..notation import (
    Expression,
    Map,
    Written,
    identity,
    index,
    read,
    scalars,
    unknown,
    variable,
)
from ..statements import at_most, below, exists, for_all, hypothesis, implies
from ..tactics import choose, derive, discharge, generalise, parts, together, use
from ..terms import INDEX, LINE, Term, substitute
from ._making import proved_within
from .powers import powers_intertwine

m, p, N = map(index, "mpN")


def sequences(names: str, rows: Expression, columns: Expression) -> list[Map]:
    return [unknown(name, m, rows=rows, columns=columns) for name in names.split()]


def from_some_index(statement: Term) -> Term:
    return for_all(m, implies(at_most(N, m), statement))


def always(theorem: Theorem, start: Expression = N) -> Theorem:
    """What holds of any m holds from this index on."""
    return generalise(m, discharge(hypothesis("m is late", at_most(start, m)), theorem))


def within(error: Written, precision: Expression) -> Term:
    return at_most(precision * (error.T * error), identity(error.cols))


def becomes_small(size: Written) -> Term:
    """Convergence says this of D*D, for the error D."""
    return for_all(p, exists(N, from_some_index(at_most(p * size, identity(size.cols)))))


def by_estimate(
    statement: Term,
    estimate: Callable[..., Theorem],
    *limits: tuple[Theorem, Expression],
    start: Expression = 0,
    beyond: Expression = 0,
) -> Theorem:
    """Prove a limit at the precision p, from these limits, each at a precision of its own.

    `estimate` gets that start ≤ m, and the bound that each limit then gives at m + beyond.
    """

    def after(latest: Written, signs: list[Theorem], chosen: list[Theorem]) -> Theorem:
        late = hypothesis("m is late", at_most(latest, m))
        known = [late, *signs, counted(beyond)]
        bounds = (use(each, beyond + m, given=known) for each in chosen)
        shown = estimate(derive(at_most(start, m), *known), *bounds)
        always = generalise(m, discharge(late, shown))
        return kernel.witness(statement.parts[1], read(latest, INDEX), always)

    return kernel.restate(generalise(p, _with_starts(limits, start, after)), statement)


def at_late_index(
    proof: Callable[..., Theorem], *limits: tuple[Theorem, Expression], start: Expression = 0
) -> Theorem:
    """`proof` gets an index, that it is not before `start`, and each limit's bound there."""

    def at(latest: Written, signs: list[Theorem], chosen: list[Theorem]) -> Theorem:
        bounds = (use(each, latest, given=signs) for each in chosen)
        return proof(latest, derive(at_most(start, latest), *signs), *bounds)

    return _with_starts(limits, start, at)


def _with_starts(
    limits: Sequence[tuple[Theorem, Expression]], start: Expression, proof: Callable[..., Theorem]
) -> Theorem:
    """`proof` gets the sum of all starts, that each is not negative, and what holds from each."""
    starts = [index(f"N_{k}") for k in range(len(limits))]

    def after(*chosen: Theorem) -> Theorem:
        if (k := len(chosen)) < len(limits):
            return choose(use(*limits[k]), starts[k], lambda one: after(*chosen, one))
        return proof(sum(starts, start), [*map(counted, (*starts, start))], chosen)

    return after()


def by_induction(statement: Term, base: Theorem, step: Callable[[Theorem], Theorem]) -> Theorem:
    """The statement for all m. `step` gets it at m, and shows it at m + 1."""
    now = hypothesis("the case m", statement)
    return kernel.induction(for_all(m, statement), base, generalise(m, discharge(now, step(now))))


def at_index(statement: Term, value: Expression) -> Term:
    return substitute(statement, {variable(m): read(value, INDEX)})


def with_bound(a: Written, n: Written, proof: Callable[[Theorem], Theorem]) -> Theorem:
    """`proof` gets a*a ≤ nI."""
    return choose(use(kernel.law("bounded", read(a).shape), a), n, proof)


def square(x: Expression, middle: Theorem | None = None) -> Theorem:
    """0 ≤ x*x; or, from low ≤ high, 0 ≤ x*(high - low)x."""
    return kernel.square(read(x), middle)


def times(count: Expression, inequality: Theorem) -> Theorem:
    return kernel.product(counted(count), inequality)


def cancelled(statement: Term, large: Theorem, *facts: Theorem) -> Theorem:
    """An inequality, where 1 ≤ s and the facts show s times it."""
    s, (low, high) = Written(large.statement.parts[1]), statement.parts
    multiple = derive(at_most(s * low, s * high), *facts)
    inverts, positive = parts(use(reciprocal(), s, given=[large]))
    return derive(statement, inverts, kernel.product(parts(positive)[0], multiple))


def successor_is_large(count: Expression) -> Theorem:
    return derive(at_most(1, count + 1), counted(count))


@proved_within(Reach.ALGEBRA)
def reciprocal() -> Theorem:
    """If 1 ≤ s, then s is invertible and 0 < 1/s"""
    [s] = scalars("s")
    large = hypothesis("s is large", at_most(1, s))
    inverts = use(kernel.law("coercive", (LINE,)), s, given=[large])
    sign = derive(at_most(0, 1 / s), inverts, square(1 / s, large), square(1 / s))
    back = kernel.inverse(read(1 / s), read(s), together(*parts(inverts)[::-1]))
    both = together(inverts, derive(below(0, 1 / s), inverts, back, sign))
    return generalise(s, discharge(large, both))


def counted(count: Expression) -> Theorem:
    return kernel.counts(read(count, INDEX))


def power_steps(a: Written) -> list[Theorem]:
    """a⁰ = I, aᵐ⁺¹ = aᵐ a, and a aᵐ = aᵐ a."""
    first, further = parts(kernel.law("power", read(a).shape.target))
    commutes = use(powers_intertwine(a.rows, a.rows), a, a, a, given=[])
    return [use(first, a), use(further, a, m), use(commutes, m)]
