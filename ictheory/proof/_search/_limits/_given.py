"""The limit of a term that a fact speaks of: by its limit, its value or a bound."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from ... import kernel
from ...expansion import gap
from ...kernel import Theorem
from ...laws import is_below
from ...library import contractions, limits, squeezing
from ...structure import is_known
from ...terms import SCALAR, Term, are_inverses, inverse, minus, number
from .. import search
from .._equalities import differ
from .._unproved import Unproved
from ._sequences import Sequences, applied, limit_in, term_in, tidy, zero_like

if TYPE_CHECKING:
    from ._finding import Finder

Proof = Callable[[], Theorem]
"""It may raise `Unproved`. It runs only if its term is the one that is wanted."""


def stated(finder: "Finder", term: Term) -> Theorem | None:
    """From a fact that gives the limit of this term, up to constants."""
    for fact in (fact for fact in finder.known.limits if fact not in finder.in_use):
        if found := _up_to_constants(finder.known, term, term_in(fact), _held(fact)):
            return found
    return None


def implied(finder: "Finder", term: Term) -> Theorem | None:
    """From a fact about the term at m, or else at m + 1."""
    known = finder.known
    if found := _implied(finder, term):
        return found
    if not (found := _implied(finder, known.at_index(term, Term("next", known.m)))):
        return None
    values = known.function(term), limit_in(found)
    return applied(limits.limit_by_shift, term.shape, values, found)


def _implied(finder: "Finder", term: Term) -> Theorem | None:
    known = finder.known
    for fact in (fact for fact in (*known.limits, *known.relations) if fact not in finder.in_use):
        with finder.without(fact):
            for subject, proof in _subjects(finder, fact, term):
                with suppress(Unproved):
                    if found := _up_to_constants(known, term, subject, proof):
                        return found
    return None


def _up_to_constants(known: Sequences, term: Term, subject: Term, proof: Proof) -> Theorem | None:
    if (share := known.share(term, subject)) is None:
        return None
    if known.varying(rest := minus(term, Term("scale", number(share), subject))):
        return None
    found = known.multiple(number(share), proof())
    return known.moved(found, term, tidy(Term("add", limit_in(found), rest)))


def _subjects(finder: "Finder", fact: Theorem, term: Term) -> Iterator[tuple[Term, Proof]]:
    """The terms whose limits this fact may give."""
    known = finder.known
    if fact in known.limits:
        yield from _inside(known, term_in(fact), _held(fact))
    elif fact.statement.kind == "equal":
        yield term, partial(_solved, finder, fact, term)
        for side in fact.statement.parts:
            yield from _inside(known, side, partial(_solved, finder, fact, side))
    else:
        low, high = fact.statement.parts
        if high.kind == "scale" and known.late.assumptions[0] not in fact.assumptions:
            for q, size in (high.parts, high.parts[::-1]):
                is_step = not differ(low, known.at_index(size, Term("next", known.m)))
                if is_step and q.type == SCALAR and known.m not in q.free:
                    yield from _inside(known, size, partial(_contracted, known, fact, q, size))
        yield from _inside(known, low, partial(_squeezed, finder, fact))


def _inside(known: Sequences, term: Term, proof: Proof) -> Iterator[tuple[Term, Proof]]:
    """The term, and what converges because it does: a in c a, a*a, ⟨a, Ka⟩ and √a."""
    yield term, proof
    if is_known(term, "sqrt"):
        yield from _inside(known, term.parts[0], partial(_squared, known, term, proof))
    if term.kind not in ("scale", "compose", "inner", "power"):
        return
    root = term.parts[-1]
    if not differ(term, Term("compose", Term("adjoint", root), root)):
        yield from _inside(known, root, partial(_of_square, known, root, proof))
    if weighted := _as_weighted(term):
        weight, root = weighted
        yield from _inside(known, root, partial(_of_weighted, known, weight, root, proof))
    for c, rest in (term.parts, term.parts[::-1]) if term.kind == "scale" else ():
        if c.type == SCALAR and known.m not in c.free:
            yield from _inside(known, rest, partial(_divided, known, c, rest, proof))


def _held(fact: Theorem) -> Proof:
    return lambda: fact


def _solved(finder: "Finder", equation: Theorem, term: Term) -> Theorem:
    known, (left, right) = finder.known, equation.statement.parts
    if (share := known.share(term, gap(equation.statement))) is None:
        raise Unproved(f"{equation.statement} gives no value of {term}.")
    # A side is kept as it is written, since other facts may speak of its parts.
    value = tidy(minus(term, Term("scale", number(share), gap(equation.statement))))
    found = finder.limit(next((s for s in (left, right) if not differ(s, value)), value))
    return known.moved(found, term, limit_in(found), equation)


def _squeezed(finder: "Finder", bound: Theorem) -> Theorem:
    """From a ≤ b, if a is also above the limit of b, or above a sequence with that limit."""
    known, (term, high) = finder.known, bound.statement.parts
    above = finder.limit(high)
    pairs = (fact.statement.parts for fact in known.relations if fact.statement.kind == "at_most")
    floors = [low for low, other in pairs if not differ(other, term) and known.varying(low)]
    for floor in (*floors, limit_in(above)):
        with suppress(Unproved):
            under = finder.limit(floor)
            width = known.sum(above, known.multiple(number(-1), under))
            width, rise = known.at_limit(width, zero_like(term)), minus(term, floor)
            sign = known.shown_late(Term("at_most", floor, term))
            values = known.function(rise), known.pair(width)[0], known.start
            premises = width, sign, known.eventually(bound)
            small = applied(squeezing.limit_by_sandwich, term.shape[:1], values, *premises)
            return known.sum(small, under)
    raise Unproved(f"The facts do not bound {term} from below.")


def _contracted(known: Sequences, step: Theorem, q: Term, size: Term) -> Theorem:
    sign = search(Term("at_most", zero_like(size), size), known.facts, [])
    premises = (
        *(kernel.generalise(known.m, each) for each in (sign, step)),
        known.shown(is_below(q, number(1))),
    )
    values = known.function(size), q
    return applied(contractions.geometric_decay, size.shape[:1], values, *premises)


def _of_square(known: Sequences, root: Term, proof: Proof) -> Theorem:
    square = Term("compose", Term("adjoint", root), root)
    small = known.at_limit(proof(), zero_like(square))
    bound = known.eventually(kernel.combine(Term("at_most", square, square)))
    values = known.function(root), zero_like(root), known.function(square), known.start
    return applied(squeezing.limit_by_squeezing, root.shape, values, small, bound)


def _as_weighted(term: Term) -> tuple[Term, ...] | None:
    """K and a, if the term is ⟨a, Ka⟩ for a vector a."""
    for image, a in (term.parts, term.parts[::-1]) if term.kind == "inner" else ():
        if image.kind == "compose" and image.parts[1] is a and a.shape.source == SCALAR.source:
            return image.parts
    return None


def _of_weighted(known: Sequences, weight: Term, root: Term, proof: Proof) -> Theorem:
    if known.m in weight.free:
        raise Unproved(f"The weight {weight} varies.")
    positive = known.shown(is_below(zero_like(weight), weight))
    premises = known.at_limit(proof(), number(0)), positive
    values = known.function(root), weight
    return applied(contractions.limit_in_weighted_norm, root.shape, values, *premises)


def _squared(known: Sequences, root: Term, proof: Proof) -> Theorem:
    inside, found = root.parts[0], proof()
    sign = search(Term("at_most", zero_like(inside), inside), known.facts, [])
    square = known.product(found, found)
    return known.moved(square, inside, limit_in(square), kernel.root(inside, sign))


def _divided(known: Sequences, c: Term, term: Term, proof: Proof) -> Theorem:
    found, inverts = proof(), known.shown(are_inverses(c, inverse(c)))
    quotient = known.multiple(inverse(c), found)
    return known.moved(quotient, term, limit_in(quotient), inverts)
