"""The forms x*Px and Tr(x*PxQ), for positive P and Q: as polynomials, and as theorems."""

import functools
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from .. import expansion, kernel
from ..expansion import Monomial, Polynomial, Word, expand, gap, reverse, times
from ..kernel import Theorem
from ..library import order
from ..library._making import spaces_of
from ..terms import LINE, SCALAR, Space, Term, identity, number
from ._equations import Algebra, embedding
from ._linear import Vector, added


@dataclass(eq=False)
class Sign:
    """0 ≤ term. The kernel is asked only if it is used.

    `burdens` is what a proof takes on with it: assumptions, or the name of a lemma.
    """

    term: Term
    burdens: tuple[Hashable, ...]
    prove: Callable[[], Theorem]

    @functools.cached_property
    def theorem(self) -> Theorem:
        return self.prove()

    @property
    def space(self) -> Space:
        return self.term.shape.target

    @property
    def is_unit(self) -> bool:
        return self is unit(self.space[0])


def sign_of(theorem: Theorem) -> Sign:
    return Sign(bare(gap(theorem.statement)), theorem.assumptions, lambda: theorem)


def bare(term: Term) -> Term:
    """Without the 0 that the gap of 0 ≤ x subtracts."""
    if term.kind != "add":
        return term
    parts = [part for part in term.parts if any(map(any, expand(part)))]
    return parts[0] if len(parts) == 1 else term


@functools.cache
def unit(space: str) -> Sign:
    return Sign(one := identity((space,)), (), lambda: kernel.square(one))


def applied(lemma: Theorem, values: Iterable[Term], *premises: Theorem) -> Theorem:
    """The conclusion of a lemma at these values."""
    instance = functools.reduce(kernel.instantiate, values, lemma)
    return kernel.modus_ponens(instance, kernel.conjoin(*premises) if premises[1:] else premises[0])


class Root(NamedTuple):
    """A summand of x: a monomial in one of its blocks."""

    loops: tuple[Word, ...]
    word: Word = ()
    row: int = 0
    column: int = 0


class Form(NamedTuple):
    """Tr(x*PxQ) with P in the middle, or x*Px if there is no outer Q. `source` is that of x."""

    middle: Sign
    outer: Sign | None
    source: Space

    @property
    def burdens(self) -> tuple[Hashable, ...]:
        if self.outer is None or self.outer.is_unit:
            return self.middle.burdens
        return (*self.middle.burdens, *self.outer.burdens, "the trace of a root")


SQUARE = Form(unit(LINE), unit(LINE), (LINE,))


class Forms:
    """Polynomials as the equations of an algebra leave them. A key is a block and a monomial."""

    def __init__(self, algebra: Algebra) -> None:
        self.algebra, self.rules = algebra, algebra.rules
        self._reduced = functools.cache(self._reduce)
        self._between = functools.cache(self._between_words)
        self.vector = functools.cache(self._vector)

    def product(self, form: Form, weight: Polynomial, a: Root, b: Root) -> Vector:
        """A scalar weight, times the form with a on the left and b on the right."""
        place = (0, 0) if form.outer else (a.column, b.column)
        scalar = times(weight, {(tuple(sorted(a.loops + b.loops)), ()): Fraction(1)})
        between = self._between(form, a[1:], b[1:])
        return self._placed(
            place, times(scalar, between), LINE if form.outer else form.source[a.column]
        )

    def theorem(self, form: Form, summands: Iterable[tuple[Fraction, Root]]) -> Theorem:
        """That the form is positive at this x."""
        middle, outer, source = form
        x = Term("add", *(self._term(form, c, root) for c, root in summands))
        square = kernel.square(x, None if middle.is_unit else middle.theorem)
        if outer is None or source == (LINE,):
            return square
        if outer.is_unit:
            return kernel.trace(square)
        lemma = order.trace_of_product(spaces_of(outer.term)[0])
        return applied(lemma, [outer.term, gap(square.statement)], outer.theorem, square)

    def scalar(self, loops: tuple[Word, ...]) -> Term:
        return self.rules.term({(loops, ()): Fraction(1)}, LINE, LINE)

    def _term(self, form: Form, c: Fraction, root: Root) -> Term:
        target, source = form.middle.space, form.source
        term = self.rules.term({root[:2]: c}, target[root.row], source[root.column])
        if len(target) > 1:
            term = Term("compose", embedding(target, root.row), term)
        if len(source) > 1:
            term = Term("compose", term, Term("adjoint", embedding(source, root.column)))
        return term

    def _between_words(
        self, form: Form, a: tuple[Word, int, int], b: tuple[Word, int, int]
    ) -> Polynomial:
        left: Polynomial = {((), reverse(a[0])): Fraction(1)}
        right: Polynomial = {((), b[0]): Fraction(1)}
        found = times(times(left, self._block(form.middle, a[1], b[1])), right)
        if form.outer is None:
            return found
        return expansion.trace(times(found, self._block(form.outer, b[2], a[2])), form.source[a[2]])

    def _block(self, sign: Sign, row: int, column: int) -> Polynomial:
        return {m: c for (place, m), c in self.vector(sign.term).items() if place == (row, column)}

    def _vector(self, term: Term) -> Vector:
        rows = enumerate(zip(expand(term), term.shape.target, strict=True))
        entries = (
            self._placed((i, j), p, space) for i, (row, space) in rows for j, p in enumerate(row)
        )
        return {key: c for entry in entries for key, c in entry.items()}

    def _placed(self, place: tuple[int, int], p: Polynomial, space: str) -> Vector:
        self.rules.spend(1 + 1.5 * len(p))
        rest = added((c, self._reduced(m, space)) for m, c in p.items())
        return {(place, m): c for m, c in rest.items()}

    def _reduce(self, key: Monomial, space: str) -> Polynomial:
        return self.rules.reduce({key: Fraction(1)}, space)[0]


def positive(term: Term) -> Term:
    return Term(
        "at_most", number(0) if term.type == SCALAR else Term("zero", label=term.shape), term
    )
