"""The gradient of sums and products of polynomials and of functions that facts differentiate."""

from collections.abc import Callable, Iterator
from functools import reduce
from typing import NamedTuple

from .. import kernel
from ..expansion import expand, letters, loop_as_term
from ..kernel import Theorem
from ..laws import gradient_of, sum_of
from ..library import gradients
from ..structure import is_known, slope
from ..terms import INDEX, SCALAR, Operator, Term, apply, minus, number, substitute, symbol
from . import _slopes, arbitrary, search
from ._equalities import added, at, differ

Expansion = Callable[[Term], tuple[Term, Term, Term, list[Term], Theorem] | None]
"""For the gradient of a polynomial, the other arguments of `_slopes.of_polynomial`."""


class _Slope(NamedTuple):
    """With this value for the gradient of the body, the error along the line is o(t)."""

    body: Term
    value: Term
    small: Theorem


def gradient_by_rules(atom: Term, facts: list[Theorem], expansion: Expansion) -> Theorem | None:
    """atom = a term in simpler gradients, if the facts give one."""
    rules = _Rules(atom, facts, expansion)
    if (found := rules.whole()) and differ(atom, found.value):
        return rules.line.identified(found.value, found.small)
    return None


def differentiable_by_rules(
    atom: Term, facts: list[Theorem], expansion: Expansion
) -> Theorem | None:
    """That this gradient exists, if the facts show it."""
    rules = _Rules(atom, facts, expansion)
    found = rules.whole()
    return rules.line.exists(found.value, found.small) if found else None


class _Rules:
    def __init__(self, atom: Term, facts: list[Theorem], expansion: Expansion) -> None:
        self.facts, self.expansion, (self.function, self.point) = facts, expansion, atom.parts
        self.given = [each for fact in facts for each in _about_gradients(fact)]
        self.x = arbitrary(self.function.parts[0], facts, atom)
        self.h = arbitrary(symbol("h", atom.type), facts, atom, self.x)
        self.t = arbitrary(symbol("t", SCALAR), facts, atom, self.x)
        self.line = _slopes.Line(atom, self.h, self.t)

    def whole(self) -> _Slope | None:
        return self._slope(apply(self.function, self.x)) if self.given else None

    def _slope(self, body: Term) -> _Slope | None:
        [[polynomial]], atoms, summands = expand(body), letters(body), []
        for (loops, _), c in sorted(polynomial.items()):
            factors = [loop_as_term(loop, atoms) for loop in loops]
            slopes = [self._factor(factor) for factor in factors if self.x in factor.free]
            if not all(slopes):
                return self._assumed(body)
            fixed = (factor for factor in factors if self.x not in factor.free)
            constant = reduce(_times, fixed, number(c))
            if slopes:
                product = reduce(self._product, filter(None, slopes))
                summands.append(self._multiple(constant, product))
        # A constant summand changes no error.
        return reduce(self._sum, summands)._replace(body=body) if summands else self._factor(body)

    def _factor(self, body: Term) -> _Slope | None:
        if found := self.expansion(atom := self._gradient(body)):
            return _Slope(body, found[0], at(_slopes.along_every_line(atom, *found), self.h))
        if is_known(body, "sum") and (summed := self._summed(body)):
            return summed
        return self._assumed(body) or self._composed(body)

    def _assumed(self, body: Term) -> _Slope | None:
        shown = self._exists(atom := self._gradient(body))
        return _Slope(body, atom, at(shown, self.h)) if shown else None

    def _composed(self, body: Term) -> _Slope | None:
        """f(φ(x)) for an affine φ, which takes the line to a line."""
        places = [k for k, part in enumerate(body.parts) if self.x in part.free]
        if body.kind not in ("apply", "known") or len(places) != 1:
            return None
        if not isinstance((inside := body.parts[places[0]]).type, Operator):
            return None
        image, y = self._here(inside), arbitrary(symbol("y", inside.type), [], body)
        direction = minus(self._moved(inside, number(1)), image)
        if differ(self._moved(inside, self.t), Term("add", image, _times(self.t, direction))):
            return None
        parts = (y if k in places else part for k, part in enumerate(body.parts))
        outer = gradient_of(y, Term(body.kind, *parts, label=body.label), image)
        shown = self._exists(outer)
        if not (shown and (pulled := self.expansion(self._gradient(Term("inner", outer, inside))))):
            return None
        error = _slopes.Line(outer, direction, self.t).error(outer)
        return self._with_error(body, pulled[0], error, at(shown, direction))

    def _summed(self, body: Term) -> _Slope | None:
        count, terms = body.parts
        i = arbitrary(symbol(terms.parts[0].label[0], INDEX), self.facts, body, self.line.atom)
        if not (each := self._slope(apply(terms, i))):
            return None
        error = self._error(each.body, each.value)
        lemma = at(gradients.negligible_terms(), Term("lambda", i, self.t, error), count)
        small = kernel.modus_ponens(lemma, kernel.generalise(i, each.small))
        return self._with_error(body, sum_of(count, i, each.value), sum_of(count, i, error), small)

    def _sum(self, a: _Slope, b: _Slope) -> _Slope:
        errors = self._error(a.body, a.value), self._error(b.body, b.value)
        small = self._both(gradients.negligible_sum(), [*map(self._of_t, errors)], a.small, b.small)
        return _Slope(Term("add", a.body, b.body), Term("add", a.value, b.value), small)

    def _multiple(self, c: Term, a: _Slope) -> _Slope:
        if c is number(1):
            return a
        lemma = at(gradients.negligible_multiple(), c, self._of_t(self._error(a.body, a.value)))
        return _Slope(_times(c, a.body), _times(c, a.value), kernel.modus_ponens(lemma, a.small))

    def _product(self, a: _Slope, b: _Slope) -> _Slope:
        """Its error is that of u(x)v(point) + u(point)v(x), plus the product of the changes."""
        first = self._sum(
            self._multiple(self._here(b.body), a), self._multiple(self._here(a.body), b)
        )
        values: list[Term] = []
        for body, value, _ in (a, b):
            values += Term("inner", value, self.h), self._of_t(self._error(body, value))
        second = self._both(gradients.negligible_product(), values, a.small, b.small)
        changes = (minus(self._moved(each.body, self.t), self._here(each.body)) for each in (a, b))
        errors = map(self._of_t, (self._error(first.body, first.value), _times(*changes)))
        small = self._both(gradients.negligible_sum(), [*errors], first.small, second)
        return _Slope(_times(a.body, b.body), first.value, small)

    def _with_error(self, body: Term, value: Term, error: Term, small: Theorem) -> _Slope:
        """The facts show the value's error to be this one, which is o(t)."""
        same = Term("equal", self._error(body, value), error)
        found = search(same, self.facts, []) if differ(*same.parts) else added(error, error)
        return _Slope(body, value, _slopes.as_equal(self.t, kernel.restate(found, same), small))

    def _exists(self, atom: Term) -> Theorem | None:
        for fact, variables, pattern in self.given:
            values = dict(_matches(pattern, atom))
            chosen = [values.get(variable, variable) for variable in variables]
            if not differ(substitute(pattern, dict(zip(variables, chosen, strict=True))), atom):
                return at(fact, *chosen)
        return None

    def _both(self, lemma: Theorem, values: list[Term], *premises: Theorem) -> Theorem:
        return kernel.modus_ponens(at(lemma, *values), kernel.conjoin(*premises))

    def _gradient(self, body: Term) -> Term:
        return gradient_of(self.x, body, self.point)

    def _error(self, body: Term, value: Term) -> Term:
        return self.line._replace(atom=self._gradient(body)).error(value)

    def _here(self, term: Term) -> Term:
        return substitute(term, {self.x: self.point})

    def _moved(self, term: Term, step: Term) -> Term:
        return substitute(term, {self.x: Term("add", self.point, _times(step, self.h))})

    def _of_t(self, term: Term) -> Term:
        return Term("lambda", self.t, term)


def _about_gradients(fact: Theorem) -> Iterator[tuple[Theorem, list[Term], Term]]:
    """Each part that says a gradient exists, with its variables and that gradient."""
    statement, variables = fact.statement, list[Term]()
    if statement.kind == "and":
        for place in range(len(statement.parts)):
            yield from _about_gradients(kernel.conjunct(fact, place))
    while statement.kind == "forall":
        if found := slope(statement):
            yield fact, variables, found[2]
            return
        variables.append(statement.parts[0])
        statement = statement.parts[1]


def _matches(pattern: Term, term: Term) -> Iterator[tuple[Term, Term]]:
    """What stands where the pattern has a symbol. The last is the point."""
    if pattern.kind == "symbol" and pattern.type == term.type:
        yield pattern, term
    elif (pattern.kind, len(pattern.parts)) == (term.kind, len(term.parts)):
        for pair in zip(pattern.parts, term.parts, strict=True):
            yield from _matches(*pair)


def _times(scalar: Term, term: Term) -> Term:
    return Term("scale", scalar, term)
