"""Powers that tend to 0, and the series and the iterations that converge because of them."""

from contextlib import suppress
from typing import TYPE_CHECKING

from ... import kernel
from ...expansion import name_of
from ...kernel import Theorem
from ...laws import is_below, power_of
from ...library import contractions, iterations
from ...terms import SCALAR, Operator, Term, apply, are_inverses, identity, inverse, minus, number
from .. import _calculus, search
from .._calculus._summands import Summand, total
from .._equalities import at, differ, value_of
from .._unproved import Unproved
from ._sequences import FIRST, Sequences, applied, limit_in, reciprocal, tidy, zero_like

if TYPE_CHECKING:
    from ._finding import Finder


def of_powers(known: Sequences, a: Term) -> Theorem:
    """aᵐ tends to 0."""
    one = identity(a.shape.target)
    size = Term("compose", Term("adjoint", a), a)
    ends = [is_below(Term("scale", number(-1), one), a), is_below(a, one)]
    ways = [
        (contractions.powers_of_self_adjoint_vanish, [a], ends),
        (contractions.powers_vanish, [a], [is_below(size, one)]),
    ]
    # A search that fails is slow, so the way that a fact suggests comes first.
    bounds = [s for s in known.statements if s.kind == "at_most" and not differ(s.parts[0], size)]
    ways = ways[::-1] if bounds else ways
    for bound in bounds:
        high = bound.parts[1]
        q = high.parts[0] if high.kind == "scale" and high.type != SCALAR else high
        if q.type == SCALAR and not differ(high, Term("scale", q, one)):
            premises = [bound, is_below(q, number(1))]
            ways.insert(0, (contractions.powers_of_contraction_vanish, [a, q], premises))
    for lemma, values, premises in ways:
        with suppress(Unproved):
            return applied(lemma, a.shape[:1], values, *map(known.shown, premises))
    needed = "A with AᵀA < I or −I < A < I" if a.type != SCALAR else "strictly between −1 and 1"
    raise Unproved(
        f"{power_of(a, known.m)} has no known limit. It tends to 0 for a base {needed}, and the "
        f"facts do not show that of {a}."
    )


def of_inverse_powers(finder: "Finder", atom: Term) -> Theorem:
    """1/aᵐ, as (1/a)ᵐ."""
    known, (a, exponent) = finder.known, atom.parts[0].parts
    lemma, inverts = contractions.inverse_of_a_power, known.shown(are_inverses(a, inverse(a)))
    equation = at(applied(lemma, a.shape[:1], [a], inverts), exponent)
    found = finder.limit(value_of(equation))
    return known.moved(found, atom, limit_in(found), equation)


def of_series(finder: "Finder", atom: Term) -> Theorem:
    """The terms start at I, and each is the second times the one before."""
    known, terms = finder.known, atom.parts[1]
    indices = FIRST, Term("next", FIRST), known.m, Term("next", known.m)
    first, second, now, after = (apply(terms, index) for index in indices)
    first, ratio = (value_of(_calculus.simplified(each, known.facts)) for each in (first, second))
    step = None
    if not differ(first, identity(atom.shape.target)):
        with suppress(Unproved):
            step = search(Term("equal", after, Term("compose", ratio, now)), known.facts, [])
    if step is None:
        raise Unproved(
            f"{atom} has no known limit, as it is no geometric series. Prove its closed form for "
            f"all {known.m}, and name that as a fact."
        )
    premises = _stable(finder, tidy(ratio)), kernel.generalise(known.m, step)
    found = applied(
        iterations.limit_of_geometric_series, atom.shape, (terms, tidy(ratio)), *premises
    )
    return known.at_limit(found, reciprocal(tidy(minus(first, ratio))))


def of_iteration(finder: "Finder", atom: Term) -> Theorem | None:
    """If the facts give x(m + 1) = A x(m) + b."""
    known = finder.known
    step = _calculus.simplified(known.at_index(atom, Term("next", known.m)), known.facts)
    factors = [_factor(part, atom) for part in known.varying(value_of(step))]
    a = total([*filter(None, factors)], Operator(atom.shape.target, atom.shape.target))
    rest = minus(value_of(step), Term("compose", a, atom))
    if known.m in a.free or known.varying(rest):
        return None
    premises = _stable(finder, a), kernel.generalise(known.m, step)
    values = known.function(atom), a, tidy(rest)
    return applied(iterations.limit_of_affine_iteration, atom.shape, values, *premises)


def _factor(part: Summand, x: Term) -> Term | None:
    """The A, if the summand is A x. Of an x with several columns of blocks, the first decides."""
    word, loops = part.word, part.loops
    if not word and (loop := next((s for s in loops if s[-1].name == name_of(x)), None)):
        word, loops = loop, tuple(s for s in loops if s is not loop)
    if not word or word[-1].name != name_of(x) or part.block[1]:
        return None
    shape, block = Operator(x.shape.target, x.shape.target), (part.block[0], word[-1].entry[0])
    return part._replace(shape=shape, block=block, loops=loops, word=word[:-1]).term


def _stable(finder: "Finder", a: Term) -> Theorem:
    """aᵐ tends to 0. That I - a is invertible then joins the facts."""
    known, found = finder.known, finder.limit(power_of(a, finder.m))
    if differ(limit_in(found), zero_like(a)):
        raise Unproved(f"{power_of(a, finder.m)} tends to {limit_in(found)}, where 0 is needed.")
    known.facts.append(applied(iterations.stable_leaves_invertible, a.shape[:1], [a], found))
    return found
