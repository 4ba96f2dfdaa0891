"""From how a function varies along each line to its gradient."""

from typing import NamedTuple

from .. import kernel
from ..analysis import has_gradient
from ..kernel import Step, Theorem
from ..library import gradients
from ..terms import Term, apply, minus, number
from ._equalities import added, at, differ, turned

ONE = number(1)


def of_polynomial(
    atom: Term, value: Term, h: Term, t: Term, coefficients: list[Term], expansion: Theorem
) -> Theorem:
    """atom = value, for the gradient of f at a point.

    `expansion` is f(point + t h) = f(point) + t⟨value, h⟩ + t²(c₀ + c₁ t + ...). It assumes nothing
    of h and t, and the coefficients do not hold t.
    """
    return Line(atom, h, t).identified(
        value, _to_second_order(atom, value, h, t, coefficients, expansion)
    )


def polynomial_is_differentiable(
    atom: Term, value: Term, h: Term, t: Term, coefficients: list[Term], expansion: Theorem
) -> Theorem:
    """That this gradient exists. The arguments are those of `of_polynomial`."""
    return Line(atom, h, t).exists(
        value, _to_second_order(atom, value, h, t, coefficients, expansion)
    )


def along_every_line(
    atom: Term, value: Term, h: Term, t: Term, coefficients: list[Term], expansion: Theorem
) -> Theorem:
    """For all h, the value's error is o(t). The arguments are those of `of_polynomial`."""
    return kernel.generalise(h, _to_second_order(atom, value, h, t, coefficients, expansion))


class Line(NamedTuple):
    """The line point + t h, through the point of this gradient."""

    atom: Term
    h: Term
    t: Term

    def error(self, value: Term) -> Term:
        (function, point), t = self.atom.parts, self.t
        there = apply(function, Term("add", point, Term("scale", t, self.h)))
        along = Term("scale", t, Term("inner", value, self.h))
        return minus(minus(there, apply(function, point)), along)

    def identified(self, value: Term, small: Theorem) -> Theorem:
        """atom = value, since that value's error is o(t)."""
        law = at(kernel.law("gradient", self.atom.shape), *self.atom.parts, value)
        found = kernel.modus_ponens(law, kernel.generalise(self.h, small))
        return kernel.restate(found, Term("equal", self.atom, value))

    def exists(self, value: Term, small: Theorem) -> Theorem:
        (function, point), t = self.atom.parts, self.t
        sides = Term("inner", value, self.h), Term("inner", self.atom, self.h)
        equations = [turned(self.identified(value, small))] if differ(value, self.atom) else []
        along = kernel.congruence(sides[0], sides[1], *equations)
        same = Term("equal", self.error(self.atom), self.error(value))
        small = as_equal(t, kernel.combine(same, [Step(t, along, ONE)]), small)
        return kernel.restate(
            kernel.generalise(self.h, small), has_gradient(function, point, self.atom)
        )


def _to_second_order(
    atom: Term, value: Term, h: Term, t: Term, coefficients: list[Term], expansion: Theorem
) -> Theorem:
    """The value's error is o(t), as it is t² times a polynomial."""
    rest = bound = number(0)
    near = kernel.assume("t is small", Term("at_most", Term("power", t, label=2), ONE))
    bounded = kernel.generalise(t, kernel.discharge(near, kernel.square(rest)))
    for c in coefficients[::-1]:
        step = at(gradients.horner_bound(), Term("lambda", t, rest), bound, c)
        bounded, rest = kernel.modus_ponens(step, bounded), Term("add", c, Term("scale", t, rest))
        bound = bounded.statement.parts[1].parts[1].parts[1]
    lemma = at(gradients.second_order_is_negligible(), Term("lambda", t, rest), bound)
    error = Line(atom, h, t).error(value)
    same = added(error, Term("scale", Term("power", t, label=2), rest), [expansion])
    return as_equal(t, same, kernel.modus_ponens(lemma, bounded))


def as_equal(t: Term, equation: Theorem, small: Theorem) -> Theorem:
    """The left side is o(t), since the right side is."""
    sides = (Term("lambda", t, side) for side in equation.statement.parts)
    premise = kernel.conjoin(small, kernel.generalise(t, equation))
    return kernel.modus_ponens(at(gradients.negligible_if_equal(), *sides), premise)
