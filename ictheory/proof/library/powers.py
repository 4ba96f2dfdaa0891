"""Powers."""

from .._search import Reach
from ..analysis import sum_over
from ..kernel import Theorem
from ..notation import Expression, identity, index, operators, scalars
from ..statements import all_of, at_most, equal, for_all, hypothesis
from ..tactics import discharge, generalise, parts, use
from ._making import by_recursion, proved_within

_lemma = proved_within(Reach.ORDER)
_i, _m, _n = map(index, "imn")


@_lemma
def exponents_add(d: Expression) -> Theorem:
    """Exponents add"""
    [A] = operators("A", d, d)
    return generalise(A, _m, by_recursion(for_all(_n, equal(A ** (_m + _n), A**_m * A**_n))))


@_lemma
def exponents_multiply(d: Expression) -> Theorem:
    """Exponents multiply"""
    [A] = operators("A", d, d)
    law = for_all(_n, equal((A**_m) ** _n, A ** (_m * _n)))
    return generalise(A, _m, by_recursion(law, use(exponents_add(d), A, _m * _n, _m)))


@_lemma
def powers_of_the_identity(d: Expression) -> Theorem:
    """The powers of I"""
    return by_recursion(for_all(_n, equal(identity(d) ** _n, identity(d))))


@_lemma
def powers_intertwine(c: Expression, d: Expression) -> Theorem:
    """What carries one operator to another, carries its powers too"""
    [X], [A], [B] = operators("X", c, d), operators("A", d, d), operators("B", c, c)
    given = hypothesis("once", equal(X * A, B * X))
    law = by_recursion(for_all(_n, equal(X * A**_n, B**_n * X)), given)
    return generalise(X, A, B, discharge(given, law))


@_lemma
def power_of_an_adjoint(d: Expression) -> Theorem:
    """A power of an adjoint"""
    [A] = operators("A", d, d)
    return generalise(A, by_recursion(for_all(_n, equal(A.T**_n, (A**_n).T)), _commutes(d, A, A)))


@_lemma
def power_of_a_product(d: Expression) -> Theorem:
    """A power of a product of commuting factors"""
    A, B = operators("A, B", d, d)
    given = hypothesis("they commute", equal(A * B, B * A))
    law = for_all(_n, equal((A * B) ** _n, A**_n * B**_n))
    return generalise(A, B, discharge(given, by_recursion(law, _commutes(d, A, B, given))))


@_lemma
def power_of_a_multiple(d: Expression) -> Theorem:
    """A power of a multiple"""
    [s], [A] = scalars("s"), operators("A", d, d)
    return generalise(s, A, by_recursion(for_all(_n, equal((s * A) ** _n, s**_n * A**_n))))


@_lemma
def power_is_positive(d: Expression) -> Theorem:
    """A power of a positive operator is positive"""
    [A] = operators("A", d, d)
    given = hypothesis("positive", at_most(0, A))
    now = all_of(at_most(0, A**_n), at_most(0, A ** (_n + 1)))
    facts = given, _commutes(d, A, A)
    both = by_recursion(for_all(_n, now), *facts, squares=[A.T * A**_n * A])
    law = generalise(_n, parts(use(both, _n))[0])
    return generalise(A, discharge(given, law))


@_lemma
def powers_keep_order() -> Theorem:
    """Powers keep the order of numbers that are not negative"""
    s, t = scalars("s, t")
    given = hypothesis("order", at_most(0, s), at_most(s, t))
    sign = use(use(power_is_positive(1), s, given=[given]), _n)
    squares = [s**_n * (t - s), (t**_n - s**_n) * (t - s), (t**_n - s**_n) * s]
    law = by_recursion(for_all(_n, at_most(s**_n, t**_n)), given, sign, squares=squares)
    return generalise(s, t, discharge(given, law))


@_lemma
def powers_of_a_bound(d: Expression) -> Theorem:
    """A bound on the norm of an operator bounds its powers"""
    [q], [A], one = scalars("q"), operators("A", d, d), identity(d)
    given = hypothesis("bound", at_most(0, q), at_most(A.T * A, q * one))
    sign = use(use(power_is_positive(1), q, given=[given]), _n)
    size = (A**_n).T * A**_n
    squares = [A.T * (q**_n * one - size) * A, q**_n * (q * one - A.T * A)]
    law = by_recursion(for_all(_n, at_most(size, q**_n * one)), given, sign, squares=squares)
    return generalise(A, q, discharge(given, law))


@_lemma
def geometric_sum(d: Expression) -> Theorem:
    """The geometric sum"""
    [A], one = operators("A", d, d), identity(d)
    total, rest = sum_over(_i, _n, A**_i), one - A**_n
    law = all_of(equal((one - A) * total, rest), equal(total * (one - A), rest))
    return generalise(A, by_recursion(for_all(_n, law), _commutes(d, A, A)))


def _commutes(d: Expression, X: Expression, A: Expression, *facts: Theorem) -> Theorem:
    return use(use(powers_intertwine(d, d), X, A, A, given=facts), _n)
