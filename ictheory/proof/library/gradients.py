"""Gradients. Along a line x + t h, each question about one is about real functions of t."""

from collections.abc import Callable

from .. import kernel
from .._search import Reach
from ..kernel import Theorem
from ..notation import Expression, scalars, unknown
from ..statements import all_of, at_most, below, equal, exists, for_all, hypothesis, implies
from ..tactics import derive, discharge, generalise, parts, together, use
from ..terms import Term
from ._estimates import reciprocal
from ._making import proved_within

_a, _c, _t, _C, _epsilon, _delta = scalars("a c t C ε δ")
_e, _r = (unknown(name, _t) for name in "er")


@proved_within(Reach.ALGEBRA)
def horner_bound() -> Theorem:
    """A step of Horner's scheme keeps a polynomial bounded near 0"""
    given = hypothesis("r is bounded", _bounded(_r(_t), _C))
    near = hypothesis("t is small", at_most(_t**2, 1))
    step = derive(
        at_most((_c + _t * _r(_t)) ** 2, 2 * _c**2 + 2 * _C),
        use(given, _t, given=[near]),
        near,
        squares=[(_c - _t * _r(_t)) ** 2, _r(_t) ** 2 * (1 - _t**2)],
    )
    return generalise(_r, _C, _c, discharge(given, generalise(_t, discharge(near, step))))


@proved_within(Reach.ALGEBRA)
def second_order_is_negligible() -> Theorem:
    """t² times a bounded function is o(t)"""
    given = hypothesis(
        "e is of second order", _bounded(_r(_t), _C), for_all(_t, equal(_e(_t), _t**2 * _r(_t)))
    )
    bounded, form = parts(given)
    signed = derive(at_most(0, _C), use(bounded, 0, given=[]), squares=[_r(0) ** 2])

    def estimate(positive: Theorem) -> Theorem:
        signs = signed, positive, _reciprocal_sign(_epsilon, positive)
        large = derive(at_most(1, 1 + _C / _epsilon), *signs, squares=[_C / _epsilon])

        def error(near: Theorem) -> Theorem:
            inside = derive(at_most(_t**2, 1), near, *signs, squares=[_t**2 * _C / _epsilon])
            room = 1 - (1 + _C / _epsilon) * _t**2
            squares = [_epsilon * _t**2 * room, _epsilon * _t**4, _t**4 * (_C - _r(_t) ** 2)]
            facts = use(bounded, _t, given=[inside]), use(form, _t), near, positive
            return derive(_small(_e(_t)), *facts, squares=squares)

        return _near_zero(large, error)

    return generalise(_e, _r, _C, discharge(given, _for_every_epsilon(estimate)))


def _bounded(value: Expression, bound: Expression) -> Term:
    return for_all(_t, implies(at_most(_t**2, 1), at_most(value**2, bound)))


def _small(error: Expression) -> Term:
    return at_most(error**2, _epsilon * _t**2)


def _for_every_epsilon(proof: Callable[[Theorem], Theorem]) -> Theorem:
    positive = hypothesis("ε is positive", below(0, _epsilon))
    return generalise(_epsilon, discharge(positive, proof(positive)))


def _near_zero(large: Theorem, proof: Callable[[Theorem], Theorem]) -> Theorem:
    """From 1 ≤ a, and a proof of p from a t² ≤ 1: there is a δ > 0 such that t² ≤ δ gives p."""
    a = large.statement.parts[1]
    positive, shrinks = parts(use(_radius(), a, given=[large]))
    radius = positive.statement.parts[0].parts[1]
    near = hypothesis("t is small", at_most(_t**2, radius))
    shown = proof(use(shrinks, _t, given=[near]))
    there = for_all(_t, implies(at_most(_t**2, _delta), shown.statement))
    statement = exists(_delta, all_of(below(0, _delta), there))
    return kernel.witness(
        statement, radius, together(positive, generalise(_t, discharge(near, shown)))
    )


@proved_within(Reach.ALGEBRA)
def _radius() -> Theorem:
    """If 1 ≤ a, then 0 < 1/a, and t² ≤ 1/a gives a t² ≤ 1"""
    large = hypothesis("a is large", at_most(1, _a))
    inverts, positive = parts(use(reciprocal(), _a, given=[large]))
    known = inverts, derive(at_most(0, _a), large)
    near = hypothesis("t is small", at_most(_t**2, 1 / _a))
    shrunk = derive(at_most(_a * _t**2, 1), near, *known, squares=[_a * (1 / _a - _t**2)])
    both = together(positive, generalise(_t, discharge(near, shrunk)))
    return generalise(_a, discharge(large, both))


def _reciprocal_sign(a: Expression, *positive: Theorem) -> Theorem:
    return derive(at_most(0, 1 / a), *positive, squares=[a * (1 / a) ** 2])
