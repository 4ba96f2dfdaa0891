"""Gradients. Along a line x + t h, each question about one is about real functions of t."""

from collections.abc import Callable

from .. import kernel
from .._search import Reach
from ..analysis import differentiable, gradient, sum_over
from ..expansion import gap
from ..kernel import Theorem
from ..notation import Expression, Written, index, inner, mapping, operators, read, scalars, unknown
from ..statements import all_of, at_most, below, equal, exists, for_all, hypothesis, implies
from ..tactics import choose, derive, discharge, generalise, parts, together, use, vanishes
from ..terms import LINE, SCALAR, Term
from ._estimates import by_induction, counted, m, p, reciprocal, square
from ._making import proved_within

_a, _b, _c, _t, _C, _epsilon, _delta = scalars("a b c t C ε δ")
_e, _r = (unknown(name, _t) for name in "er")


@proved_within(Reach.ORDER)
def horner_bound() -> Theorem:
    """A step of Horner's scheme keeps a polynomial bounded near 0"""
    given = hypothesis("r is bounded", _bounded(_r(_t), _C))
    near = hypothesis("t is small", at_most(_t**2, 1))
    facts = use(given, _t, given=[near]), square(_c - _t * _r(_t)), square(_r(_t), near)
    step = derive(at_most((_c + _t * _r(_t)) ** 2, 2 * _c**2 + 2 * _C), *facts)
    return generalise(_r, _C, _c, discharge(given, generalise(_t, discharge(near, step))))


@proved_within(Reach.ORDER)
def second_order_is_negligible() -> Theorem:
    """t² times a bounded function is o(t)"""
    given = hypothesis("r is bounded", _bounded(_r(_t), _C))

    def estimate(inside: Theorem, steep: Theorem) -> Theorem:
        bound = square(_t**2, use(given, _t, given=[inside]))
        return derive(_small(_t**2 * _r(_t)), bound, square(_t, steep))

    sign = derive(at_most(0, _C), use(given, 0, given=[]), square(_r(0)))
    return generalise(_r, _C, discharge(given, _by_estimate(estimate, sign)))


@proved_within(Reach.ORDER)
def negligible_if_equal() -> Theorem:
    """A function that equals one of order o(t) is o(t)"""
    given = hypothesis("e is r", _negligible(_r(_t)), for_all(_t, equal(_e(_t), _r(_t))))
    small, same = parts(given)

    def estimate(_: Theorem, __: Theorem, bound: Theorem) -> Theorem:
        return derive(_small(_e(_t)), bound, use(same, _t))

    return generalise(
        _e, _r, discharge(given, _by_estimate(estimate, square(0), (small, _epsilon)))
    )


@proved_within(Reach.ORDER)
def negligible_sum() -> Theorem:
    """A sum of functions of order o(t) is o(t)"""
    given = hypothesis("both are negligible", _negligible(_e(_t)), _negligible(_r(_t)))

    def estimate(_: Theorem, __: Theorem, *bounds: Theorem) -> Theorem:
        return derive(_small(_e(_t) + _r(_t)), *bounds, square(_e(_t) - _r(_t)))

    shown = _by_estimate(estimate, square(0), *((each, _epsilon / 4) for each in parts(given)))
    return generalise(_e, _r, discharge(given, shown))


@proved_within(Reach.ORDER)
def negligible_multiple() -> Theorem:
    """A multiple of a function of order o(t) is o(t)"""
    given, size = hypothesis("e is negligible", _negligible(_e(_t))), 1 + _c**2
    inverts, _ = parts(use(reciprocal(), size, given=[square(_c)]))

    def estimate(_: Theorem, __: Theorem, bound: Theorem) -> Theorem:
        return derive(_small(_c * _e(_t)), inverts, bound, square(_c, bound), square(_e(_t)))

    shown = _by_estimate(estimate, square(0), (given, _epsilon / size))
    return generalise(_c, _e, discharge(given, shown))


@proved_within(Reach.ORDER)
def negligible_product() -> Theorem:
    """The product of the changes of two differentiable functions is o(t)"""
    given = hypothesis("both are negligible", _negligible(_e(_t)), _negligible(_r(_t)))
    u, v, A, B = _t * _a + _e(_t), _t * _b + _r(_t), 2 + 2 * _a**2, 2 + 2 * _b**2

    def estimate(_: Theorem, steep: Theorem, of_e: Theorem, of_r: Theorem) -> Theorem:
        of_u = derive(at_most(u**2, A * _t**2), of_e, square(_t * _a - _e(_t)))
        of_v = derive(at_most(v**2, B * _t**2), of_r, square(_t * _b - _r(_t)))
        squares = square(v, of_u), square(_t, of_v), square(_a * _t, of_v), square(_t, steep)
        return derive(_small(u * v), *squares)

    sign = derive(at_most(0, A * B), *map(square, (_a, _b, _a * _b)))
    shown = _by_estimate(estimate, sign, *((each, 1) for each in parts(given)))
    return generalise(_a, _e, _b, _r, discharge(given, shown))


@proved_within(Reach.ORDER)
def negligible_terms() -> Theorem:
    """A sum of m functions of order o(t) is o(t)"""
    i = index("i")
    e = unknown("e", i, _t)
    given = hypothesis("each is negligible", for_all(i, _negligible(e(i, _t))))
    total, terms = mapping(m, _t, sum_over(i, m, e(i, _t))), mapping(i, e(i, _t))
    empty, further = parts(kernel.law("sum", SCALAR))

    def by_equation(equation: Theorem, small: Theorem) -> Theorem:
        sides = (mapping(_t, side) for side in equation.statement.parts)
        return use(negligible_if_equal(), *sides, given=[small, generalise(_t, equation)])

    def step(now: Theorem) -> Theorem:
        both = mapping(_t, total(m, _t)), mapping(_t, e(m, _t))
        small = use(negligible_sum(), *both, given=[now, use(given, m)])
        return by_equation(use(further, terms, m), small)

    nothing = _by_estimate(
        lambda inside, steep: derive(_small(0 * _t), steep, square(_t, steep)), square(0)
    )
    shown = by_induction(_negligible(total(m, _t)), by_equation(use(empty, terms), nothing), step)
    return generalise(e, m, discharge(given, use(shown, m)))


@proved_within(Reach.ORDER)
def gradient_at_a_minimum(d: Expression, n: Expression = 1) -> Theorem:
    """The gradient vanishes at a minimum"""
    x, y = operators("x y", d, n)
    f = unknown("f", x)
    given = hypothesis("f is least at x", differentiable(x, f(x)), for_all(y, at_most(f(x), f(y))))
    (slopes, least), g = parts(given), gradient(x, f(x))
    error = mapping(_t, f(x + _t * g) - f(x) - _t * inner(g, g))
    facts = use(slopes, g), generalise(_t, use(least, x + _t * g))
    flat = use(_slope_at_a_minimum(), inner(g, g), error, given=facts)
    return generalise(f, x, discharge(given, vanishes(g, flat)))


@proved_within(Reach.ORDER)
def _slope_at_a_minimum() -> Theorem:
    """A function that is least at 0 has no positive slope there"""
    least = for_all(_t, at_most(0, _t * _a + _e(_t)))
    given = hypothesis("0 is a minimum", _negligible(_e(_t)), least)
    (small, above), size = parts(given), 1 + p**2
    of_size, precision = parts(use(reciprocal(), size, given=[square(p)]))

    def from_radius(radius: Theorem) -> Theorem:
        (positive, near), far = parts(radius), 1 + 1 / _delta
        sign = _reciprocal_sign(_delta, positive)
        inverts, step = parts(use(reciprocal(), far, given=[sign]))
        t, known = -1 / far, (positive, inverts)
        inside = derive(
            at_most(t**2, _delta), *known, square(t, sign), square(t, parts(positive)[0]), square(t)
        )
        bound, rise = use(near, t, given=[inside]), use(above, t)
        error = derive(
            at_most(p**2 * _e(t) ** 2, t**2), of_size, bound, square(p, bound), square(_e(t))
        )
        falls = kernel.product(counted(p), kernel.product(parts(step)[0], rise))
        scaled = derive(at_most(t**2 * p * _a, t**2), error, falls, square(t + p * _e(t)))
        return derive(at_most(p * _a, 1), inverts, square(far, scaled))

    close = choose(use(small, 1 / size, given=[precision]), _delta, from_radius)
    shown = use(kernel.law("archimedean", (LINE,)), _a, given=[generalise(p, close)])
    return generalise(_a, _e, discharge(given, shown))


def _bounded(value: Expression, bound: Expression) -> Term:
    return for_all(_t, implies(at_most(_t**2, 1), at_most(value**2, bound)))


def _small(error: Expression) -> Term:
    return at_most(error**2, _epsilon * _t**2)


def _near_zero(statement: Term) -> Term:
    there = for_all(_t, implies(at_most(_t**2, _delta), statement))
    return exists(_delta, all_of(below(0, _delta), there))


def _negligible(error: Expression) -> Term:
    return for_all(_epsilon, implies(below(0, _epsilon), _near_zero(_small(error))))


def _by_estimate(
    estimate: Callable[..., Theorem], sign: Theorem, *errors: tuple[Theorem, Expression]
) -> Theorem:
    """Prove that something is o(t), from 0 ≤ C and from these errors, each at an ε of its own.

    `estimate` gets t² ≤ 1, C t² ≤ ε, and the bound on each error.
    """
    positive = hypothesis("ε is positive", below(0, _epsilon))
    C, radii = Written(gap(sign.statement)), scalars(" ".join(f"δ_{k}" for k in range(len(errors))))

    def after(*chosen: Theorem) -> Theorem:
        if (k := len(chosen)) < len(errors):
            existence = use(*errors[k], given=[positive])
            return choose(existence, radii[k], lambda one: after(*chosen, one))
        # Each summand of a is the reciprocal of one bound on t², so a t² ≤ 1 gives them all.
        strict = [positive, *(parts(each)[0] for each in chosen)]
        signs = [*map(_reciprocal_sign, (_epsilon, *radii), strict)]
        signs[0] = kernel.product(sign, signs[0])
        a = sum((1 / radius for radius in radii), 1 + C / _epsilon)
        inverts, radius = parts(use(reciprocal(), a, given=signs))
        near = hypothesis("t is small", at_most(_t**2, 1 / a))
        room = derive(
            at_most(a * _t**2, 1), inverts, kernel.product(derive(at_most(0, a), *signs), near)
        )
        shares = room, square(_t), *(square(_t, each) for each in signs)

        def below_bound(low: Written, high: Written, of_high: Theorem) -> Theorem:
            share = derive(at_most(low / high, 1), *shares)
            return derive(at_most(low, high), of_high, kernel.product(parts(of_high)[0], share))

        bounds = [
            use(parts(each)[1], _t, given=[below_bound(_t**2, high, parts(each)[0])])
            for each, high in zip(chosen, radii, strict=True)
        ]
        inside = derive(at_most(_t**2, 1), *shares)
        shown = estimate(inside, below_bound(C * _t**2, _epsilon, positive), *bounds)
        both = together(radius, generalise(_t, discharge(near, shown)))
        return kernel.witness(_near_zero(shown.statement), read(1 / a), both)

    return generalise(_epsilon, discharge(positive, after()))


def _reciprocal_sign(a: Written, positive: Theorem) -> Theorem:
    return derive(at_most(0, 1 / a), positive, square(1 / a, parts(positive)[0]))
