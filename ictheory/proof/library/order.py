"""Inequalities and inverses.

The search uses the lemmas that are proved by algebra alone. The rules allow no argument by cases,
so where a textbook would divide by q ≥ 0, these divide by mq + 1 and let m grow.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial, wraps

from .. import kernel
from .._search import Reach
from ..kernel import Theorem
from ..notation import (
    Expression,
    Written,
    blocks,
    identity,
    index,
    inner,
    operators,
    read,
    scalars,
    sizes,
    sqrt,
    squared_norm,
    trace,
    zero,
)
from ..statements import (
    all_of,
    at_most,
    below,
    equal,
    for_all,
    hypothesis,
    implies,
    invertible,
)
from ..tactics import choose, derive, discharge, generalise, parts, together, use
from ..terms import LINE, Term
from ..transport import specialise
from ._making import Lemma, proved_within

_j, _k, _m = map(index, "jkm")
_c, _q, _t, _epsilon = scalars("c, q, t, ε")


def _for_any_spaces(reach: Reach) -> Callable[[Lemma], Lemma]:
    """On ℝ or a direct sum, the search would see scalars or blocks. So it works on named spaces."""

    def decorate(proof: Lemma) -> Lemma:
        @proved_within(reach)
        @wraps(proof)
        def lemma(*given: Expression) -> Theorem:
            spaces = [read(identity(size)).shape.target for size in given]
            if all(len(space) == 1 and LINE not in space for space in spaces):
                return proof(*given)
            named = sizes("d, n")[: len(given)]
            return specialise(lemma(*named), dict(zip(named, given, strict=True)))

        return lemma

    return decorate


def _given(
    variables: Sequence[Expression], premises: Sequence[Term], proof: Callable[..., Theorem]
) -> Theorem:
    """For all these variables, the premises imply what `proof` shows from them."""
    premise = hypothesis("the premise", *premises)
    each = parts(premise) if len(premises) > 1 else [premise]
    return generalise(*variables, discharge(premise, proof(*each)))


def _always(variables: Sequence[Expression], premises: Sequence[Term], claim: Term) -> Theorem:
    return derive(for_all(*variables, implies(all_of(*premises), claim)))


def _law(name: str, a: Written, *facts: Theorem) -> Theorem:
    return use(kernel.law(name, read(a).shape.target), a, given=facts)


def _reciprocal(p: Written, *facts: Theorem) -> Theorem:
    """0 < 1/p, if the facts add up to 1 ≤ p."""
    has_inverse, sign = _law("coercive", p, *facts), derive(at_most(0, p), *facts)
    square = kernel.square(read(1 / p), sign)
    return together(derive(at_most(0, 1 / p), has_inverse, square), has_inverse)


def _in_the_limit(low: Written, high: Written, p: Written, *facts: Theorem) -> Theorem:
    """low ≤ high, if the facts add up to 1 ≤ p and to p m (low − high) ≤ p I."""
    one, excess = identity(low.rows), _m * (low - high)
    sign, has_inverse = parts(_reciprocal(p, *facts))
    divided = kernel.product(sign, derive(at_most(p * excess, p * one), *facts))
    small = generalise(_m, derive(at_most(excess, one), divided, has_inverse))
    return kernel.restate(_law("archimedean", low - high, small), at_most(low, high))


def _by_form(term: Written, *facts: Theorem) -> Theorem:
    return derive(at_most(0, term), *facts, squares=[term])


@_for_any_spaces(Reach.ALGEBRA)
def antisymmetry(d: Expression) -> Theorem:
    """The order of operators is antisymmetric"""
    A, B = operators("A, B", d, d)

    def proof(up: Theorem, down: Theorem) -> Theorem:
        R, root = sqrt(B - A), kernel.root(read(B - A), up)
        vanishes = kernel.vanishes(read(R), derive(at_most(R.T * R, 0), root, down))
        return derive(equal(A, B), root, vanishes)

    return _given([A, B], [at_most(A, B), at_most(B, A)], proof)


@_for_any_spaces(Reach.ALGEBRA)
def trace_of_product(d: Expression) -> Theorem:
    """The trace of a product of two positive operators is not negative"""
    A, B = operators("A, B", d, d)

    def proof(first: Theorem, second: Theorem) -> Theorem:
        R, root = sqrt(A), kernel.root(read(A), first)
        # By hand, since each word that is traced on the way must be trace class.
        between = derive(at_most(0, R * B * R), root, kernel.square(read(R), second))
        same = derive(equal(A * B, R * R * B), root)
        traces = kernel.congruence(read(trace(A * B)), read(trace(R * R * B)), same)
        steps, signs = (
            [kernel.Step(read(-1), traces, read(1))],
            [(Fraction(1), kernel.trace(between))],
        )
        return kernel.combine(at_most(0, trace(A * B)), steps, signs)

    return _given([A, B], [at_most(0, A), at_most(0, B)], proof)


@_for_any_spaces(Reach.ALGEBRA)
def coercivity(d: Expression) -> Theorem:
    """An operator is invertible if a multiple of it lies above a positive invertible one"""
    A, B = operators("A, B", d, d)

    def proof(strict: Theorem, above: Theorem) -> Theorem:
        (sign, has_inverse), R = parts(strict), sqrt(A)
        root = kernel.root(read(A), sign)
        S, one = R**-1, identity(d)
        inverts = all_of(equal(R * (R * A**-1), one), equal(R * A**-1 * R, one))
        found = kernel.inverse(read(R), read(R * A**-1), derive(inverts, root, has_inverse))
        undoes = derive(invertible(R), found, root, has_inverse)
        M = _c * S * B * S
        large = derive(at_most(one, M), root, undoes, kernel.square(read(S), above))
        Z = _c * S * M**-1 * S
        inverts = all_of(equal(B * Z, one), equal(Z * B, one))
        shown = derive(inverts, undoes, _law("coercive", M, large))
        return derive(invertible(B), shown, kernel.inverse(read(B), read(Z), shown))

    return _given([A, B, _c], [below(0, A), at_most(A, _c * B)], proof)


@_for_any_spaces(Reach.ALGEBRA)
def root_of_a_bound(d: Expression) -> Theorem:
    """A self-adjoint operator whose square is at most q² is at most q"""
    [A], one = operators("A", d, d), identity(d)

    def proof(sign: Theorem, symmetric: Theorem, bound: Theorem) -> Theorem:
        p, slack = _m * _q + 1, _by_form(_m * _q, sign)
        x = p * one - _m * A
        squares = kernel.square(read(x)), kernel.square(read(_m * one), bound)
        rest = kernel.product(slack, kernel.square(read(one)))
        large = derive(at_most(p * _m * (A - _q * one), p * one), symmetric, *squares, rest)
        return _in_the_limit(A, _q * one, p, slack, large)

    return _given([A, _q], [at_most(0, _q), equal(A.T, A), at_most(A * A, _q**2 * one)], proof)


@_for_any_spaces(Reach.ALGEBRA)
def norm_of_the_adjoint(d: Expression, n: Expression) -> Theorem:
    """An operator and its adjoint have the same bounds"""
    [A], one = operators("A", d, n), identity(d)

    def proof(sign: Theorem, bound: Theorem) -> Theorem:
        p, slack = _m * _q + 1, _by_form(_m * _q, sign)
        squares = kernel.square(read(p * one - _m * A * A.T)), kernel.square(read(_m * A.T), bound)
        rest = kernel.product(_by_form(_m), kernel.square(read(A.T)))
        return _in_the_limit(A * A.T, _q * one, p, slack, *squares, rest)

    return _given([A, _q], [at_most(0, _q), at_most(A.T * A, _q * identity(n))], proof)


@_for_any_spaces(Reach.ALGEBRA)
def cauchy_schwarz_for_a_form(d: Expression, n: Expression) -> Theorem:
    """The Cauchy-Schwarz inequality, for the form of a positive operator"""
    [P], (x, y) = operators("P", d, d), operators("x, y", d, n)
    a, b, c = inner(x, P * x), inner(x, P * y), inner(y, P * y)

    def proof(sign: Theorem) -> Theorem:
        k, signs = _m * (a + 1), (_by_form(a, sign), _by_form(c, sign))
        p, z = k * c + 1, (k * c + 1) * x - k * b * y
        squares = _by_form(inner(z, P * z), sign), _by_form(k * b**2, *signs)
        positive, has_inverse = parts(_reciprocal(p, _by_form(k * c, *signs)))
        large = derive(at_most(p * k * b**2, p * p * a), sign, *squares)
        divided = derive(at_most(k * b**2, p * a), kernel.product(positive, large), has_inverse)
        return _in_the_limit(b**2, a * c, a + 1, signs[0], divided)

    return _given([P, x, y], [at_most(0, P)], proof)


def _nearly_positive(B: Written, sign: Theorem, bound: Theorem) -> Theorem:
    """With B*B ≤ k, every X between 0 and I that commutes with B has 0 ≤ k + 1 + tXB.

    By induction on a bound of t, since X = X² + Y/4, where Y = 4(X − X²) is such an operator too.
    """
    [X], one = operators("X", B.rows, B.rows), identity(B.rows)
    rest, Y, claim = one - X, 4 * (X - X * X), at_most(0, (_k + 1) * one + _t * X * B)
    inside = X.T * rest * X, rest.T * X * rest

    def premises(most: Expression) -> list[Term]:
        return [
            at_most(0, X),
            at_most(X, one),
            equal(X * B, B * X),
            at_most(0, _t),
            at_most(_t, most),
        ]

    def base(*facts: Theorem) -> Theorem:
        squares = [*inside, (X + B).T * (X + B), _k * one]
        whole = (_k + 1) * one + X * B
        at_one = derive(at_most(0, whole), sign, bound, *facts[:3], squares=squares)
        spare = kernel.product(facts[4], _by_form((_k + 1) * one))
        return derive(claim, kernel.product(facts[3], at_one), spare)

    def step(before: Theorem, *facts: Theorem) -> Theorem:
        order = all_of(at_most(0, Y), at_most(Y, one))
        between = derive(order, *facts[:3], squares=[*inside, (rest - X).T * (rest - X)])
        smaller = use(before, Y, _t / 4, given=[between, *facts, _by_form(_m)])
        return derive(claim, smaller, *facts, sign, squares=[_t * (X.T * B * X)])

    so_far = for_all(X, _t, implies(all_of(*premises(_m + 1)), claim))
    onward = _given(
        [_m], [so_far], lambda before: _given([X, _t], premises(_m + 2), partial(step, before))
    )
    return kernel.induction(for_all(_m, so_far), _given([X, _t], premises(1), base), onward)


@_for_any_spaces(Reach.ALGEBRA)
def commuting_product(d: Expression) -> Theorem:
    """Positive operators that commute have a positive product"""
    (A, B), one = operators("A, B", d, d), identity(d)
    bounded = kernel.law("bounded", read(A).shape)

    def proof(first: Theorem, second: Theorem, commute: Theorem) -> Theorem:
        def within(of_a: Theorem, of_b: Theorem) -> Theorem:
            sign, has_inverse = parts(_reciprocal(_j + 1, _by_form(_j)))
            squares = [(one - A).T * (one - A), _j * one]
            above = derive(at_most(A, (_j + 1) * one), first, of_a, squares=squares)
            t, scaled = _m * (_j + 1) * (_k + 1), (kernel.product(sign, p) for p in (first, above))
            facts = [*scaled, has_inverse, commute, _by_form(t)]
            nearly = use(_nearly_positive(B, second, of_b), t, A / (_j + 1), t, given=facts)
            return _in_the_limit(zero(d, d), A * B, _k + 1, _by_form(_k), nearly, has_inverse)

        return choose(
            use(bounded, A), _j, lambda a: choose(use(bounded, B), _k, partial(within, a))
        )

    return _given([A, B], [at_most(0, A), at_most(0, B), equal(A * B, B * A)], proof)


@_for_any_spaces(Reach.ORDER)
def cauchy_schwarz(d: Expression, n: Expression) -> Theorem:
    """The Cauchy-Schwarz inequality"""
    x, y = operators("x, y", d, n)
    return derive(for_all(x, y, at_most(inner(x, y) ** 2, squared_norm(x) * squared_norm(y))))


@_for_any_spaces(Reach.ORDER)
def triangle_inequality(d: Expression, n: Expression) -> Theorem:
    """The triangle inequality"""
    x, y = operators("x, y", d, n)
    whole, first, second = (sqrt(squared_norm(z)) for z in (x + y, x, y))
    return derive(for_all(x, y, at_most(whole, first + second)))


@_for_any_spaces(Reach.ORDER)
def young(d: Expression, n: Expression) -> Theorem:
    """Young's inequality, with a weight ε"""
    x, y = operators("x, y", d, n)
    bound = _epsilon * squared_norm(x) + squared_norm(y) / _epsilon
    return _always([x, y, _epsilon], [below(0, _epsilon)], at_most(2 * inner(x, y), bound))


@_for_any_spaces(Reach.ORDER)
def congruence(d: Expression, n: Expression) -> Theorem:
    """A congruence keeps the order"""
    (A, B), [X] = operators("A, B", d, d), operators("X", d, n)
    return _always([A, B, X], [at_most(A, B)], at_most(X.T * A * X, X.T * B * X))


@_for_any_spaces(Reach.ORDER)
def positive_inverse(d: Expression) -> Theorem:
    """The inverse of a positive operator is positive"""
    [A] = operators("A", d, d)
    return _always([A], [below(0, A)], below(0, A**-1))


@_for_any_spaces(Reach.ORDER)
def inverse_reverses_order(d: Expression) -> Theorem:
    """Taking inverses reverses the order of positive operators"""
    A, B = operators("A, B", d, d)
    claim = all_of(invertible(B), at_most(B**-1, A**-1))
    return _always([A, B], [below(0, A), at_most(A, B)], claim)


@_for_any_spaces(Reach.ORDER)
def ridge(n: Expression, d: Expression) -> Theorem:
    """A Gram operator with a ridge is positive and invertible"""
    [X], [ridge] = operators("X", n, d), scalars("λ")
    return _always([X, ridge], [below(0, ridge)], below(0, X.T * X + ridge * identity(d)))


@_for_any_spaces(Reach.ORDER)
def push_through(d: Expression, n: Expression) -> Theorem:
    """The push-through identity"""
    [U], [V] = operators("U", d, n), operators("V", n, d)
    P, Q = identity(d) + U * V, identity(n) + V * U
    return _always([U, V], [invertible(Q)], all_of(invertible(P), equal(P**-1 * U, U * Q**-1)))


@_for_any_spaces(Reach.ORDER)
def sherman_morrison(d: Expression) -> Theorem:
    """The Sherman-Morrison formula"""
    [A], (u, v) = operators("A", d, d), operators("u, v", d, 1)
    whole, pivot = A + u * v.T, 1 + v.T * A**-1 * u
    formula = equal(whole**-1, A**-1 - A**-1 * u * v.T * A**-1 / pivot)
    return _always(
        [A, u, v], [invertible(A), invertible(pivot)], all_of(invertible(whole), formula)
    )


@_for_any_spaces(Reach.ORDER)
def woodbury(d: Expression, n: Expression) -> Theorem:
    """The Woodbury identity"""
    [A], [C] = operators("A", d, d), operators("C", n, n)
    [U], [V] = operators("U", d, n), operators("V", n, d)
    whole, pivot = A + U * C * V, C**-1 + V * A**-1 * U
    formula = equal(whole**-1, A**-1 - A**-1 * U * pivot**-1 * V * A**-1)
    premises = [*map(invertible, (A, C, pivot))]
    return _always([A, U, C, V], premises, all_of(invertible(whole), formula))


@_for_any_spaces(Reach.ORDER)
def schur_complement(d: Expression, n: Expression) -> Theorem:
    """An operator with a positive invertible corner is positive just if its Schur complement is"""
    [A], [B], [C] = operators("A", d, d), operators("B", d, n), operators("C", n, n)
    whole, rest = at_most(0, blocks([A, B], [B.T, C])), at_most(0, C - B.T * A**-1 * B)
    return _always([A, B, C], [below(0, A)], all_of(implies(whole, rest), implies(rest, whole)))


@_for_any_spaces(Reach.ORDER)
def descent_contracts(d: Expression) -> Theorem:
    """Between μ and L, a step of length 1/L contracts by the factor 1 − μ/L"""
    [K], (mu, L), one = operators("K", d, d), scalars("μ, L"), identity(d)
    step, premises = one - K / L, [below(0, L), at_most(mu * one, K), at_most(K, L * one)]
    return _always([K, mu, L], premises, at_most(step.T * step, (1 - mu / L) ** 2 * one))
