"""From how a function varies along each line to its gradient."""

from . import kernel
from .analysis import has_gradient
from .kernel import Step, Theorem
from .library import gradients
from .terms import Term, apply, minus, number

ONE = number(1)


def of_polynomial(
    atom: Term, value: Term, h: Term, t: Term, coefficients: list[Term], expansion: Theorem
) -> Theorem:
    """atom = value, for the gradient of f at a point.

    `expansion` is f(point + t h) = f(point) + t⟨value, h⟩ + t²(c₀ + c₁ t + ...). It assumes nothing
    of h and t, and the coefficients do not hold t.
    """
    slopes = _to_second_order(atom, value, h, t, coefficients, [Step(ONE, expansion, ONE)])
    return _identified(atom, value, slopes)


def polynomial_is_differentiable(
    atom: Term, value: Term, h: Term, t: Term, coefficients: list[Term], expansion: Theorem
) -> Theorem:
    """That this gradient exists. The arguments are those of `of_polynomial`."""
    found = of_polynomial(atom, value, h, t, coefficients, expansion)
    slope = kernel.congruence(Term("inner", atom, h), Term("inner", value, h), found)
    steps = [Step(ONE, expansion, ONE), Step(Term("scale", number(-1), t), slope, ONE)]
    return _to_second_order(atom, atom, h, t, coefficients, steps)


def _to_second_order(
    atom: Term, value: Term, h: Term, t: Term, coefficients: list[Term], steps: list[Step]
) -> Theorem:
    """The value gives every slope, since the steps show its error to be t² times a polynomial."""
    rest, bound, bounded = _horner(t, coefficients)
    error = _error(atom, value, h, t)
    form = Term("equal", error, Term("scale", Term("power", t, label=2), rest))
    premises = bounded, kernel.generalise(t, kernel.combine(form, steps))
    values = Term("lambda", t, error), Term("lambda", t, rest), bound
    negligible = _applied(gradients.second_order_is_negligible(), values, kernel.conjoin(*premises))
    return kernel.restate(
        kernel.generalise(h, negligible), has_gradient(atom.parts[0], atom.parts[1], value)
    )


def _horner(t: Term, coefficients: list[Term]) -> tuple[Term, Term, Theorem]:
    """The polynomial r, a C, and that r² ≤ C wherever t² ≤ 1."""
    rest = bound = number(0)
    near = kernel.assume("t is small", Term("at_most", Term("power", t, label=2), ONE))
    vanishing = kernel.combine(Term("at_most", rest, bound))
    bounded = kernel.generalise(t, kernel.discharge(near, vanishing))
    for c in coefficients[::-1]:
        bounded = _applied(gradients.horner_bound(), (Term("lambda", t, rest), bound, c), bounded)
        rest = Term("add", c, Term("scale", t, rest))
        bound = bounded.statement.parts[1].parts[1].parts[1]
    return rest, bound, bounded


def _error(atom: Term, value: Term, h: Term, t: Term) -> Term:
    function, point = atom.parts
    rise = minus(apply(function, Term("add", point, Term("scale", t, h))), apply(function, point))
    return minus(rise, Term("scale", t, Term("inner", value, h)))


def _identified(atom: Term, value: Term, slopes: Theorem) -> Theorem:
    found = _applied(kernel.law("gradient", atom.shape), (*atom.parts, value), slopes)
    return kernel.restate(found, Term("equal", atom, value))


def _applied(lemma: Theorem, values: tuple[Term, ...], premise: Theorem) -> Theorem:
    for value in values:
        lemma = kernel.instantiate(lemma, value)
    return kernel.modus_ponens(lemma, premise)
