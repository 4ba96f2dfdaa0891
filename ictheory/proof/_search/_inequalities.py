"""Showing that a term is not negative: by parts, by lemmas, by squaring or by cancelling."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterator

from .. import kernel
from ..expansion import Monomial, Polynomial, name_of
from ..kernel import Theorem
from ..library import order
from ..library._making import spaces_of
from ..structure import is_known
from ..terms import INDEX, SCALAR, Term, fresh, identity, minus, number, subterms
from ._consequences import cauchy_schwarz, commuting_products, flipped
from ._forms import applied
from ._known import Known
from ._rewriting import Rewriter, without

DEPTH = 3
MAX_MULTIPLIERS = 3
MAX_CENTRES = 12


def nonnegative(known: Known, term: Term, depth: int = DEPTH) -> Theorem | None:
    """0 ≤ term, by any means. A large term is first taken apart, if it can be."""
    ways = [_plainly, _by_parts] if len(known.forms.vector(term)) < 4 else [_by_parts, _plainly]
    found = (way(known, term, depth) for way in (*ways, _by_squaring, _by_lemmas, _by_cancelling))
    return known.by_form(term) or next(filter(None, found), None)


def _plainly(known: Known, term: Term, _: int) -> Theorem | None:
    return known.plainly(term)


def _by_lemmas(known: Known, term: Term, _: int) -> Theorem | None:
    signs = known.cleared_signs()
    more = [*map(known.clear, flipped(known.algebra.inequalities, known.plainly))]
    more += commuting_products(known.forms, [*signs, *more], known.equal)
    bounds = cauchy_schwarz(known.forms, known.signs, [term, *known.goals], known.cleared(term)[0])
    more = known.distinct([*signs, *more, *map(known.clear, bounds)])
    if len(more) == len(signs):
        return None
    return known.once_cleared(term, functools.partial(known.covered, signs=more))


def _by_cancelling(known: Known, term: Term, _: int) -> Theorem | None:
    """From 0 ≤ c · term, for a positive c. Only a fact with c in it can help with that."""
    signs = known.cleared_signs()
    keys = [m for s in signs if len(vector := known.forms.vector(s.term)) > 1 for _, m in vector]
    names = {name for m in keys if _degree(m) > 1 for name in _names(m)}
    for *_rest, factor in known.denominators()[:MAX_MULTIPLIERS]:
        if any(names.intersection(_names(m)) for m in known.polynomial(factor.term)):
            larger = Term("scale", factor.term, term)
            if found := known.once_cleared(larger, functools.partial(known.covered, signs=signs)):
                return known.follows(term, factor.undo(found))
    return None


def _by_squaring(known: Known, term: Term, depth: int) -> Theorem | None:
    """A ≤ qI, from 0 ≤ q and A² ≤ q²I."""
    if not depth or len(term.shape.target) > 1:
        return None
    gap, one = known.polynomial(term), identity(term.shape.target)
    given = (m for sign in known.signs for _, m in known.forms.vector(sign.term))
    roots = {name_of(atom) for atom in known.atoms if is_known(atom, "sqrt")}
    has_root = any(roots.intersection(_names(m)) for m in gap)
    is_low = depth == DEPTH and max(map(_degree, given), default=0) >= 2 * max(map(_degree, gap))
    if not (has_root or is_low):
        return None
    high = {m: c for m, c in gap.items() if c > 0 and not m[1]}
    high = {m: c for m, c in high.items() if known.plainly(known.forms.scalar(m[0]))}
    q = known.written(high, number(1))
    a = minus(Term("scale", q, one), term)
    sign, symmetric = known.plainly(q), known.equal(Term("adjoint", a), a)
    squares = minus(Term("scale", Term("scale", q, q), one), Term("compose", a, a))
    if high and sign and symmetric and (bound := nonnegative(known, squares, depth - 1)):
        return applied(order.root_of_a_bound(spaces_of(a)[0]), [a, q], sign, symmetric, bound)
    return None


def _by_parts(known: Known, term: Term, depth: int) -> Theorem | None:
    """Take off a part that holds all of one letter, and go on with the rest."""

    def show(whole: Term) -> Theorem | None:
        ways = functools.partial(_less_a_square, is_all=True), _less_a_fact, _less_a_square
        if not (found := next(filter(None, (way(known, whole, depth - 1) for way in ways)), None)):
            return None
        part, sign = found
        rest = known.written(known.polynomial(minus(whole, part)), whole)
        return known.follows(whole, sign, nonnegative(known, rest, depth - 1))

    return known.once_cleared(term, show) if depth and len(term.shape.target) == 1 else None


def _less_a_fact(known: Known, term: Term, depth: int) -> tuple[Term, Theorem] | None:
    """A multiple of the one fact that bounds a letter, as an induction's step needs."""
    gap, signs = known.polynomial(term), known.cleared_signs()
    counts = _bounds(known)
    for sign in (sign for sign in signs if sign.term.type == term.type):
        given = known.polynomial(sign.term)
        if len(given) < 2 or max(map(_degree, given)) < 2:
            continue
        for name in dict.fromkeys(x for m in given for x in _names(m) if counts[x] == 1):
            lead = max((m for m in given if name in _names(m)), key=known.algebra.rules.rank)
            quotients = ((without(m[0], lead[0]), c) for m, c in gap.items() if m[1] == lead[1])
            multiple: Polynomial = {(q, ()): c / given[lead] for q, c in quotients if q is not None}
            part = Term("scale", scalar := known.written(multiple, number(1)), sign.term)
            rest = known.polynomial(minus(term, part))
            is_gone = len(rest) < len(gap) and not any(name in _names(m) for m in rest)
            if is_gone and (found := nonnegative(known, scalar, depth)):
                return part, kernel.product(found, sign.theorem)
    return None


def _less_a_square(
    known: Known, term: Term, depth: int, *, is_all: bool = False
) -> tuple[Term, Theorem] | None:
    """The square that completes a quadratic in x, if it is least at a term in sight.

    With `is_all`, nothing may be left over.
    """
    gap, rules = known.polynomial(term), known.algebra.rules
    free = (x for x in known.atoms if x.type != INDEX and not is_known(x, "inverse"))
    bounded = _bounds(known)
    for x in sorted(free, key=lambda x: (x.type == SCALAR, bounded[name_of(x)])):
        name = name_of(x)
        if not {1, 2} <= {_names(m).count(name) for m in gap} <= {0, 1, 2}:
            continue
        quadratic = {m: c for m, c in gap.items() if _names(m).count(name) == 2}

        def at(value: Term, quadratic: Polynomial = quadratic, name: str = name) -> Term:
            writer = Rewriter({**rules.atoms, name: value}, rules.weigh, 0)
            return writer.term(quadratic, *term.shape.target * 2)

        for centre in itertools.islice(_in_sight(known, x), MAX_CENTRES):
            part = at(minus(x, centre))
            rest = known.polynomial(minus(term, part))
            if not any(name in _names(m) for m in rest) and bool(rest) != is_all:
                # That holds of any h, so the search need not multiply x − centre out.
                assumed = (a.statement for fact in known.facts for a in fact.assumptions)
                taken = {s for t in (*assumed, *known.algebra.atoms.values()) for s in t.free}
                h = fresh("h", x.type, taken | known.free)
                known.algebra.atoms[name_of(h)] = h
                if found := nonnegative(known, at(h), depth):
                    return part, kernel.instantiate(kernel.generalise(h, found), minus(x, centre))
                return None
    return None


def _bounds(known: Known) -> Counter[str]:
    """For each letter, how many facts compare it with something else."""
    vectors = (known.forms.vector(sign.term) for sign in known.cleared_signs())
    return Counter(x for v in vectors if len(v) > 1 for x in {x for _, m in v for x in _names(m)})


def _in_sight(known: Known, x: Term) -> Iterator[Term]:
    """The other terms of its type. Those with an inverse in them come first."""
    parts = dict.fromkeys(part for term in known.terms for part in subterms(term))
    fitting = (p for p in parts if p.type == x.type and p.free and p.free <= known.free)
    others = [p for p in fitting if x not in subterms(p)]
    yield from sorted(others, key=lambda p: not any(is_known(s, "inverse") for s in subterms(p)))


def _names(key: Monomial) -> list[str]:
    return [letter.name for letter in itertools.chain(key[1], *key[0])]


def _degree(key: Monomial) -> int:
    return len(_names(key))
