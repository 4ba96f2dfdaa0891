"""Inequalities that are no sums of squares. Each is a lemma, taken where it may help."""

import functools
import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from .. import kernel
from ..expansion import DIMENSION, Word, normal_form, readings, reverse, word_as_term
from ..kernel import Theorem
from ..library import order
from ..library._making import spaces_of
from ..terms import LINE, Term, identity, minus, number, subterms
from ._forms import Forms, Sign, applied
from ._squares import composed, factors_of

MAX_SIGNS = 12
"""From one lemma."""


def commuting_products(
    forms: Forms, signs: Sequence[Sign], equal: Callable[[Term, Term], Theorem | None]
) -> list[Sign]:
    def product(a: Sign, b: Sign, commute: Theorem) -> Theorem:
        lemma = order.commuting_product(spaces_of(a.term)[0])
        return applied(lemma, [a.term, b.term], a.theorem, b.theorem, commute)

    found = []
    operators = [sign for sign in signs if any(word for _, (_, word) in forms.vector(sign.term))]
    for a, b in itertools.combinations(operators[:MAX_SIGNS], 2):
        if a.space == b.space:
            term = Term("compose", a.term, b.term)
            if commute := equal(term, Term("compose", b.term, a.term)):
                burdens = (*a.burdens, *b.burdens, *commute.assumptions, "commuting")
                found.append(Sign(term, burdens, functools.partial(product, a, b, commute)))
    return found[:MAX_SIGNS]


def flipped(facts: Sequence[Theorem], sign_of: Callable[[Term], Theorem | None]) -> list[Sign]:
    """A A* ≤ qI, from each A*A ≤ qI."""

    def flip(a: Term, q: Term, *premises: Theorem) -> Theorem:
        return applied(order.norm_of_the_adjoint(*spaces_of(a)), [a, q], *premises)

    found = []
    for fact in facts:
        low, high = fact.statement.parts
        scalars, rest = factors_of(high)
        q = functools.reduce(lambda a, b: Term("scale", a, b), scalars, number(1))
        factors = factors_of(low)[1]
        if factors and all(factor.kind == "identity" for factor in rest):
            a = composed(*factors[len(factors) // 2 :])
            is_square = a.shape.source == low.shape.source and normal_form(low) == normal_form(
                Term("compose", Term("adjoint", a), a)
            )
            if is_square and (sign := sign_of(q)):
                one, other = identity(a.shape.target), Term("compose", a, Term("adjoint", a))
                burdens = (*fact.assumptions, *sign.assumptions, "the adjoint")
                prove = functools.partial(flip, a, q, sign, fact)
                found.append(Sign(minus(Term("scale", q, one), other), burdens, prove))
    return found[:MAX_SIGNS]


def cauchy_schwarz(
    forms: Forms, signs: Sequence[Sign], written: Sequence[Term], gap: Term
) -> list[Sign]:
    """For the inner products that the gap multiplies by one another."""

    def bound(middle: Sign, x: Term, y: Term) -> Theorem:
        lemma = order.cauchy_schwarz_for_a_form(*spaces_of(x))
        return applied(lemma, [middle.term, x, y], middle.theorem)

    counts = (Counter(loops).items() for _, (loops, _) in forms.vector(gap))
    twice = [loop for pairs in counts for loop, count in pairs if count > 1 and _is_inner(loop)]
    if not twice:
        return []
    inners = (part for term in written for part in subterms(term) if part.kind == "inner")
    pairs = [part.parts for part in inners if forms.vector(part) and len({*part.parts}) > 1]
    pairs += [pair for loop in dict.fromkeys(twice) for pair in _halves(forms, loop)]
    found = []
    for x, z in dict.fromkeys(pairs):
        first, *rest = factors_of(z)[1] or [z]
        plain = Sign(one := identity(x.shape.target), (), functools.partial(kernel.square, one))
        options = [(plain, z)]
        if rest:
            y = composed(*rest)
            options += [(s, y) for s in signs if normal_form(s.term) == normal_form(first)]
        for middle, y in options:
            a, b, c = (
                Term("inner", u, Term("compose", middle.term, v))
                for u, v in ((x, x), (x, y), (y, y))
            )
            term = minus(Term("scale", a, c), Term("scale", b, b))
            prove = functools.partial(bound, middle, x, y)
            found.append(Sign(term, (*middle.burdens, "Cauchy-Schwarz"), prove))
    return found[:MAX_SIGNS]


def _is_inner(loop: Word) -> bool:
    return loop[0].name != DIMENSION and {letter.source for letter in loop} != {LINE}


def _halves(forms: Forms, loop: Word) -> Iterator[tuple[Term, Term]]:
    """The x and y with ⟨x, y⟩ as this loop. One with a vector in it is cut there."""
    words = [word for word in readings(loop) if word[0].target == LINE] or [loop]
    atoms = forms.algebra.atoms
    for word in words:
        for k in range(1, len(word)):
            yield word_as_term(reverse(word[:k]), atoms), word_as_term(word[k:], atoms)
    if len(loop) == 1:
        yield identity((loop[0].target,)), word_as_term(loop, atoms)
