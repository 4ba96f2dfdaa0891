"""Finite sums."""

from .. import kernel
from .._search import Reach
from .._search._equalities import unfolded
from ..analysis import delta, sum_over
from ..kernel import Theorem
from ..notation import Expression, Map, Written, identity, index, mapping, operators, unknown
from ..notation import trace as trace_of
from ..statements import all_of, at_most, below, equal, for_all, hypothesis, implies
from ..tactics import derive, discharge, generalise, induct, parts, together, under, use
from ..terms import Term
from ._making import by_recursion, proved_within

_lemma = proved_within(Reach.ORDER)
_i, _j, _k, _m, _n = map(index, "ijkmn")


@_lemma
def sum_is_linear(a: Expression, b: Expression, c: Expression, d: Expression) -> Theorem:
    """A sum is linear"""
    f, g = _sequence("f", b, c), _sequence("g", a, d)
    [A], [B] = operators("A", a, b), operators("B", c, d)
    law = equal(_sum(A * f(_i) * B + g(_i)), A * _sum(f(_i)) * B + _sum(g(_i)))
    return generalise(A, f, B, g, by_recursion(for_all(_n, law)))


@_lemma
def sum_of_multiples(c: Expression, d: Expression) -> Theorem:
    """A sum of multiples of one operator"""
    f, [A] = _sequence("f", 1, 1), operators("A", c, d)
    return generalise(f, A, by_recursion(for_all(_n, equal(_sum(f(_i) * A), _sum(f(_i)) * A))))


@_lemma
def sum_of_ones() -> Theorem:
    """A sum counts its terms"""
    return by_recursion(for_all(_n, equal(_sum(1), _n)))


@_lemma
def sum_of_adjoints(c: Expression, d: Expression) -> Theorem:
    """A sum of adjoints"""
    f = _sequence("f", c, d)
    return generalise(f, by_recursion(for_all(_n, equal(_sum(f(_i).T), _sum(f(_i)).T))))


@_lemma
def sum_of_traces(d: Expression) -> Theorem:
    """A sum of traces"""
    f = _sequence("f", d, d)
    law = equal(_sum(trace_of(f(_i))), trace_of(_sum(f(_i))))
    return generalise(f, by_recursion(for_all(_n, law)))


@_lemma
def sum_of_equal_terms(c: Expression, d: Expression) -> Theorem:
    """Sums of equal terms are equal"""
    f, g = _sequence("f", c, d), _sequence("g", c, d)
    return generalise(f, g, _termwise(equal(f(_i), g(_i)), equal(_sum(f(_i)), _sum(g(_i)))))


@_lemma
def sum_is_positive(d: Expression) -> Theorem:
    """A sum of positive terms is positive"""
    f = _sequence("f", d, d)
    return generalise(f, _termwise(at_most(0, f(_i)), at_most(0, _sum(f(_i)))))


@_lemma
def sum_telescopes(c: Expression, d: Expression) -> Theorem:
    """A sum telescopes"""
    total, f = _sequence("F", c, d), _sequence("f", c, d)
    steps = all_of(equal(total(0), 0), for_all(_k, equal(total(_k + 1), total(_k) + f(_k))))
    given = hypothesis("the steps", steps)
    summed = by_recursion(for_all(_n, equal(total(_n), _sum(f(_i)))), given)
    return generalise(total, f, discharge(given, summed))


@_lemma
def sum_in_two_parts(c: Expression, d: Expression) -> Theorem:
    """A sum splits in two"""
    f = _sequence("f", c, d)
    law = equal(_sum(f(_i), _m + _n), _sum(f(_i), _m) + _sum(f(_m + _i)))
    return generalise(f, _m, by_recursion(for_all(_n, law)))


@_lemma
def sum_from_its_first_term(c: Expression, d: Expression) -> Theorem:
    """A sum is its first term and the rest"""
    f = _sequence("f", c, d)
    law = equal(_sum(f(_i), _n + 1), f(0) + _sum(f(_i + 1)))
    return generalise(f, by_recursion(for_all(_n, law)))


@_lemma
def sums_exchange(c: Expression, d: Expression) -> Theorem:
    """Two sums can be exchanged"""
    f, (A, B) = unknown("f", _i, _j, rows=c, columns=d), map(identity, (c, d))

    def outer(g: Map) -> Written:
        return sum_over(_j, _m, g(_j))

    def inner(count: Expression) -> Written:
        return _sum(f(_i, _j), count)

    law = equal(_sum(sum_over(_j, _m, f(_i, _j))), sum_over(_j, _m, inner(_n)))
    inside = [under(outer, generalise(_j, _unfolded(inner(count)))) for count in (0, _n + 1)]
    linear = use(
        sum_is_linear(c, c, d, d), A, mapping(_j, inner(_n)), B, mapping(_j, f(_n, _j)), _m
    )
    nothing = use(sum_of_multiples(c, d), mapping(_j, 1), 0, _m)
    return generalise(f, _m, by_recursion(for_all(_n, law), *inside, linear, nothing))


@_lemma
def delta_is_symmetric() -> Theorem:
    """Kronecker's δ is symmetric"""
    laws = _deltas(_i, _j), _deltas(_j, _i)
    start = induct(for_all(_j, equal(delta(0, _j), delta(_j, 0))), *laws)
    statement = for_all(_i, _j, equal(delta(_i, _j), delta(_j, _i)))
    earlier = hypothesis("the case before", statement.parts[1])
    after = for_all(_j, equal(delta(_i + 1, _j), delta(_j, _i + 1)))
    step = discharge(earlier, induct(after, use(earlier, _j), *laws))
    return kernel.induction(statement, start, generalise(_i, step))


@_lemma
def delta_on_the_diagonal() -> Theorem:
    """Kronecker's δ is 1 on the diagonal"""
    return induct(for_all(_i, equal(delta(_i, _i), 1)), _deltas(_i, _i))


@_lemma
def delta_off_the_diagonal() -> Theorem:
    """Kronecker's δ is 0 off the diagonal"""

    def at(i: Expression, j: Expression) -> Term:
        return implies(at_most(i + 1, j), equal(delta(i, j), 0))

    laws = _deltas(_i, _j)
    earlier = hypothesis("the case before", for_all(_i, at(_i, _j)))
    given = hypothesis("the bound", at_most(_i + 2, _j + 1))
    shifted = derive(equal(delta(_i + 1, _j + 1), 0), laws, use(earlier, _i, given=[given]))
    cases = _by_cases(_i, at(_i, _j + 1), derive(at(0, _j + 1), laws), discharge(given, shifted))
    step = generalise(_j, discharge(earlier, cases))
    return kernel.induction(for_all(_j, _i, at(_i, _j)), _never(_i, at(_i, 0)), step)


@_lemma
def delta_picks_a_term(c: Expression, d: Expression) -> Theorem:
    """Kronecker's δ picks one term of a sum"""
    f = _sequence("f", c, d)

    def at(j: Expression, n: Expression) -> Term:
        return implies(at_most(j + 1, n), equal(_sum(delta(_i, j) * f(_i), n), f(j)))

    def shifted(j: Expression, value: Expression) -> list[Theorem]:
        """The sum up to n + 1, from its first term. In the rest, δ has this value."""
        whole = use(sum_from_its_first_term(c, d), mapping(_i, delta(_i, j) * f(_i)), _n)
        term = equal(delta(_i + 1, j) * f(_i + 1), value * f(_i + 1))
        return [whole, under(lambda g: _sum(g(_i)), generalise(_i, derive(term, _deltas(_i, _j))))]

    nothing, laws = use(sum_of_multiples(c, d), mapping(_i, 1), 0, _n), _deltas(_i, _j)
    first = derive(at(0, _n + 1), *shifted(0, 0), nothing, laws)
    earlier = hypothesis("the case before", for_all(f, _j, at(_j, _n)))
    given = hypothesis("the bound", at_most(_j + 2, _n + 1))
    rest = use(earlier, mapping(_i, f(_i + 1)), _j, given=[given])
    later = derive(at(_j + 1, _n + 1).parts[1], *shifted(_j + 1, delta(_i, _j)), rest, laws)
    cases = generalise(f, _by_cases(_j, at(_j, _n + 1), first, discharge(given, later)))
    base, step = generalise(f, _never(_j, at(_j, 0))), generalise(_n, discharge(earlier, cases))
    return kernel.induction(for_all(_n, f, _j, at(_j, _n)), base, step)


def _sequence(name: str, rows: Expression, columns: Expression) -> Map:
    return unknown(name, _i, rows=rows, columns=columns)


def _sum(body: Expression, count: Expression = _n) -> Written:
    return sum_over(_i, count, body)


def _unfolded(total: Written) -> Theorem:
    found = unfolded(total.term)
    assert found
    return found


def _deltas(i: Expression, j: Expression) -> Theorem:
    corner, column, row, inside = parts(kernel.law("delta"))
    return together(corner, use(column, i), use(row, j), use(inside, i, j))


def _termwise(term: Term, whole: Term) -> Theorem:
    """What holds of each term below n, holds of the sum."""
    each = for_all(_i, implies(below(_i, _n), term))
    statement = for_all(_n, implies(each, whole))
    base, step = kernel.induction_goals(statement)
    before, after = step.parts[1].parts
    earlier, given = hypothesis("the case before", before), hypothesis("terms", after.parts[0])
    inside = hypothesis("the bound", below(_i, _n))
    fewer = generalise(_i, discharge(inside, use(given, _i, given=[inside])))
    facts = kernel.modus_ponens(earlier, fewer), use(given, _n, given=[])
    sums = [[*filter(None, map(unfolded, s.parts))] for s in (base.parts[1], after.parts[1])]
    start = discharge(hypothesis("terms", base.parts[0]), derive(base.parts[1], *sums[0]))
    last = discharge(earlier, discharge(given, derive(after.parts[1], *facts, *sums[1])))
    return kernel.induction(statement, start, generalise(_n, last))


def _by_cases(k: Written, statement: Term, at_zero: Theorem, at_next: Theorem) -> Theorem:
    step = discharge(hypothesis("not used", statement), at_next)
    return kernel.induction(for_all(k, statement), at_zero, generalise(k, step))


def _never(k: Written, statement: Term) -> Theorem:
    """For all k: k + 1 ≤ 0 implies any equation."""
    premise, (left, right) = hypothesis("absurd", statement.parts[0]), statement.parts[1].parts
    gap = (Written(left) - right).term
    size = kernel.square(gap)
    negative = kernel.product(derive(at_most(1, 0), premise, squares=[k]), size)
    small = kernel.restate(negative, at_most(size.statement.parts[1], 0))
    is_zero = kernel.restate(kernel.vanishes(gap, small), equal(left, right))
    return generalise(k, discharge(premise, is_zero))
