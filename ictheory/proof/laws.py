"""What sums, powers, means and gradients are. Trusted: each law is true as it stands.

A law of means holds where its means exist, which `scope` lists.
"""

from collections.abc import Callable
from functools import reduce

from .terms import (
    GAUSSIAN,
    INDEX,
    LINE,
    SCALAR,
    Function,
    Operator,
    ProofError,
    Space,
    Term,
    Type,
    apply,
    are_inverses,
    identity,
    inverse,
    minus,
    number,
    symbol,
)

i, j, n = (symbol(name, INDEX) for name in "ijn")
c, s, t, epsilon, radius = (symbol(name, SCALAR) for name in "cstεδ")
FIRST, ZERO, ONE = Term("count", label=0), number(0), number(1)


def sum_of(count: Term, variable: Term, body: Term) -> Term:
    return Term("known", count, Term("lambda", variable, body), label=("sum", body.shape))


def power_of(base: Term, exponent: Term) -> Term:
    return Term("known", base, exponent, label=("power", base.shape))


def delta_of(first: Term, second: Term) -> Term:
    return Term("known", first, second, label=("delta", SCALAR))


def mean_of(kind: str, law: Term, variable: Term, body: Term) -> Term:
    """A Gaussian's `law` is its covariance, and a sequence's terms are independent.

    Of any other kind of mean, `law` only tells one law from another.
    """
    return Term("known", law, Term("lambda", variable, body), label=(kind, body.shape))


def gradient_of(variable: Term, body: Term, at: Term) -> Term:
    return Term("known", Term("lambda", variable, body), at, label=("gradient", variable.shape))


def is_below(low: Term, high: Term) -> Term:
    gap = high if low.kind == "zero" or low is ZERO else minus(high, low)
    return Term("and", Term("at_most", low, high), are_inverses(gap, inverse(gap)))


def has_gradient(f: Term, x: Term, g: Term, h: Term, t: Term, epsilon: Term, radius: Term) -> Term:
    """In each direction h, the slope of f at x is ⟨g, h⟩. The last four symbols are bound."""
    rise = minus(apply(f, Term("add", x, Term("scale", t, h))), apply(f, x))
    error, step = _square(minus(rise, Term("scale", t, Term("inner", g, h)))), _square(t)
    small = Term("at_most", error, Term("scale", epsilon, step))
    near = _all(t, Term("implies", Term("at_most", step, radius), small))
    found = Term("exists", radius, Term("and", is_below(ZERO, radius), near))
    return _all(h, epsilon, Term("implies", is_below(ZERO, epsilon), found))


def _sum(of: Operator) -> Term:
    f = _function("f", INDEX, of)
    empty, now, after = (sum_of(k, i, apply(f, i)) for k in (FIRST, n, Term("next", n)))
    base, step = _equal(empty, Term("zero", label=of)), _equal(after, Term("add", now, apply(f, n)))
    return Term("and", _all(f, base), _all(f, n, step))


def _power(space: Space) -> Term:
    a = symbol("A", Operator(space, space))
    step = _equal(power_of(a, Term("next", n)), Term("compose", power_of(a, n), a))
    return Term("and", _all(a, _equal(power_of(a, FIRST), identity(space))), _all(a, n, step))


def _delta() -> Term:
    return Term(
        "and",
        _equal(delta_of(FIRST, FIRST), ONE),
        _all(i, _equal(delta_of(Term("next", i), FIRST), ZERO)),
        _all(j, _equal(delta_of(FIRST, Term("next", j)), ZERO)),
        _all(i, j, _equal(delta_of(Term("next", i), Term("next", j)), delta_of(i, j))),
    )


def _bounded(of: Operator) -> Term:
    a, bound = symbol("A", of), Term("scale", Term("real", n), identity(of.source))
    return _all(a, Term("exists", n, Term("at_most", _square(a), bound)))


def _archimedean(space: Space) -> Term:
    a = symbol("A", Operator(space, space))
    small = _all(n, Term("at_most", Term("scale", Term("real", n), a), identity(space)))
    return _all(a, Term("implies", small, Term("at_most", a, Term("zero", label=a.shape))))


def _coercive(space: Space) -> Term:
    a = symbol("A", Operator(space, space))
    return _all(
        a, Term("implies", Term("at_most", identity(space), a), are_inverses(a, inverse(a)))
    )


def _gradient(of: Operator) -> Term:
    f, (x, g, h) = _function("f", of, SCALAR), (symbol(name, of) for name in "xgh")
    is_it = _equal(gradient_of(x, apply(f, x), x), g)
    return _all(f, x, g, Term("implies", has_gradient(f, x, g, h, t, epsilon, radius), is_it))


def _of_means(state: Callable[..., Term]) -> Callable[..., Term]:
    """The law for one kind of mean, over a variable of one type."""

    def law(kind: str, law_type: Type, of: Type, *types: Operator) -> Term:
        p, x = symbol("P", law_type), symbol("x", of)
        if kind not in ("mean", GAUSSIAN):
            raise ProofError(f"“{kind}” is no kind of mean.")
        return _all(p, state(lambda body: mean_of(kind, p, x, body), x, *types))

    return law


def _linear(mean: Callable[[Term], Term], x: Term, of: Operator, whole: Operator) -> Term:
    f, g = _function("f", x.type, of), _function("g", x.type, whole)
    a = symbol("A", Operator(whole.target, of.target))
    b = symbol("B", Operator(of.source, whole.source))

    def image(first: Term, second: Term) -> Term:
        return Term("add", Term("compose", a, Term("compose", first, b)), second)

    values = apply(f, x), apply(g, x)
    return _all(a, f, b, g, _equal(mean(image(*values)), image(*map(mean, values))))


def _scale(mean: Callable[[Term], Term], x: Term, of: Operator) -> Term:
    f, a = _function("f", x.type, SCALAR), symbol("A", of)
    scaled = _equal(mean(Term("scale", apply(f, x), a)), Term("scale", mean(apply(f, x)), a))
    return _all(f, a, scaled)


def _adjoint(mean: Callable[[Term], Term], x: Term, of: Operator) -> Term:
    f = _function("f", x.type, of)
    return _all(f, _equal(mean(Term("adjoint", apply(f, x))), Term("adjoint", mean(apply(f, x)))))


def _inner(mean: Callable[[Term], Term], x: Term, of: Operator) -> Term:
    """For vectors alone: the trace of another mean may differ from the mean of the trace."""
    f, g = (_function(name, x.type, Operator(of.target, (LINE,))) for name in "fg")
    outer = Term("compose", apply(g, x), Term("adjoint", apply(f, x)))
    return _all(f, g, _equal(mean(Term("trace", outer)), Term("trace", mean(outer))))


def _positive(mean: Callable[[Term], Term], x: Term, of: Operator) -> Term:
    f, zero = _function("f", x.type, of), Term("zero", label=of)
    everywhere = _all(x, Term("at_most", zero, apply(f, x)))
    return _all(f, Term("implies", everywhere, Term("at_most", zero, mean(apply(f, x)))))


def _covariance(space: Space, is_sequence: int) -> Term:
    x, sigma = _gaussian("x", space, is_sequence), symbol("Σ", Operator(space, space))
    a, b = (apply(x, k) if is_sequence else x for k in (i, j))
    moment = mean_of(GAUSSIAN, sigma, x, Term("compose", a, Term("adjoint", b)))
    law = _equal(moment, Term("scale", delta_of(i, j), sigma) if is_sequence else sigma)
    is_covariance = Term("at_most", Term("zero", label=sigma.shape), sigma)
    return _all(sigma, Term("implies", is_covariance, _all(*(i, j)[: 2 * is_sequence], law)))


def _rotation(space: Space, is_sequence: int, of: Operator) -> Term:
    """If c² + s² = 1, then cx + sy has the law of x and of y. This gives every moment."""
    x, y = (_gaussian(name, space, is_sequence) for name in "xy")
    f, sigma = _function("f", x.type, of), symbol("Σ", Operator(space, space))
    a, b = (apply(each, i) if is_sequence else each for each in (x, y))
    mixed = Term("add", Term("scale", c, a), Term("scale", s, b))
    inside = mean_of(
        GAUSSIAN, sigma, y, apply(f, Term("lambda", i, mixed) if is_sequence else mixed)
    )
    law = _equal(*(mean_of(GAUSSIAN, sigma, x, body) for body in (apply(f, x), inside)))
    is_unit = _equal(Term("add", _square(c), _square(s)), ONE)
    return _all(sigma, f, c, s, Term("implies", is_unit, law))


LAWS: dict[str, Callable[..., Term]] = {
    "sum": _sum,
    "power": _power,
    "delta": _delta,
    "bounded": _bounded,
    "archimedean": _archimedean,
    "coercive": _coercive,
    "gradient": _gradient,
    "mean of one": _of_means(lambda mean, x: _equal(mean(ONE), ONE)),
    "mean is linear": _of_means(_linear),
    "mean of a multiple": _of_means(_scale),
    "mean of an adjoint": _of_means(_adjoint),
    "mean of an inner product": _of_means(_inner),
    "mean is positive": _of_means(_positive),
    "covariance": _covariance,
    "rotation": _rotation,
}


def _gaussian(name: str, space: Space, is_sequence: int) -> Term:
    vector = Operator(space, (LINE,))
    return _function(name, INDEX, vector) if is_sequence else symbol(name, vector)


def _function(name: str, argument: Type, result: Operator) -> Term:
    return symbol(name, Function((argument,), result))


def _square(a: Term) -> Term:
    return Term("compose", Term("adjoint", a), a)


def _equal(left: Term, right: Term) -> Term:
    return Term("equal", left, right)


def _all(*variables_and_statement: Term) -> Term:
    return reduce(lambda body, x: Term("forall", x, body), variables_and_statement[::-1])
