"""What is particular to sums: their counts, Kronecker's δ, and exchanging two."""

from collections.abc import Callable
from functools import partial

from ... import kernel
from ...arithmetic import predecessor
from ...expansion import name_of
from ...kernel import Theorem
from ...library import sums
from ...library._making import spaces_of
from ...structure import is_known
from ...terms import INDEX, Term, apply, fresh, identity, number
from .._equalities import added, at, chained, differ, then, unfolded, value_of
from ._linear import Opened, pushed_in
from ._summands import only_summand, summands, total

Less = Callable[[Term, Term], Theorem | None]
"""i + 1 ≤ j, if that is plain from the facts."""

MAX_NESTING = 4


def by_its_count(atom: Term) -> Theorem | None:
    count, function = atom.parts
    if (found := unfolded(atom)) or count.kind != "plus":
        return found
    return at(sums.sum_in_two_parts(*spaces_of(atom)), function, *count.parts)


def delta_value(atom: Term, less: Less) -> Theorem | None:
    i, j = atom.parts
    if not differ(i, j):
        return at(sums.delta_on_the_diagonal(), i)
    if (a := predecessor(i)) and (b := predecessor(j)):
        return at(kernel.conjunct(kernel.law("delta"), 3), a, b)
    if found := less(i, j):
        return kernel.modus_ponens(at(sums.delta_off_the_diagonal(), j, i), found)
    is_turned = less(j, i) or name_of(Term("known", j, i, label=atom.label)) < name_of(atom)
    return at(sums.delta_is_symmetric(), i, j) if is_turned else None


def picked(opened: Opened, less: Less) -> Theorem | None:
    """The one term that a δ leaves of a sum. The body is one product."""
    [part] = summands(opened.body)
    for letter in part.letters:
        if not is_known(delta := part.atoms[letter.name], "delta") or opened.x not in delta.parts:
            continue
        j = delta.parts[delta.parts[0] is opened.x]
        if opened.x in j.free or not (inside := less(j, opened.parameter)):
            continue
        rest = part.with_value(letter, number(1))
        lemma = sums.delta_picks_a_term(*spaces_of(rest))
        found = kernel.modus_ponens(at(lemma, opened.parameter, opened.function(rest), j), inside)
        if j is delta.parts[1]:
            return found
        mirrored = apply(found.statement.parts[0].parts[1], opened.x)
        symmetry = at(sums.delta_is_symmetric(), j, opened.x)
        same = kernel.combine(
            Term("equal", opened.body, mirrored),
            [kernel.Step(identity(rest.shape.target), symmetry, rest)],
        )
        return chained(opened.under(same), found)
    return None


def nested(term: Term) -> Theorem | None:
    """The term with each product inside all the sums that it holds, in one order.

    Taking constants out of a sum can end in several ways. Taking them in ends in one.
    """
    equations, terms = [], []
    for part in summands(term):
        found = then(_nested(part.monic, 0), _ordered)
        terms.append(Term("scale", number(part.factor), value_of(found)) if found else part.term)
        if found:
            a = Term("scale", number(part.factor), identity(term.shape.target))
            equations.append(kernel.Step(a, found, identity(term.shape.source)))
    statement = Term("equal", term, total(terms, term.shape))
    return kernel.combine(statement, equations) if equations else None


def _nested(product: Term, depth: int) -> Theorem | None:
    if (part := only_summand(product)) is None or depth == MAX_NESTING:
        return None
    if not (letter := next((x for x in part.letters if is_known(part.atoms[x.name], "sum")), None)):
        return None
    i = fresh("i", INDEX, product.free)
    return then(
        pushed_in(part, letter, i), lambda atom: _inside(atom, lambda b: _nested(b, depth + 1))
    )


def _inside(atom: Term, step: Callable[[Term], Theorem | None]) -> Theorem | None:
    opened = Opened.at(atom, fresh("i", INDEX, atom.free))
    found = step(opened.body)
    return opened.under(found) if found and differ(opened.body, value_of(found)) else None


def _ordered(atom: Term) -> Theorem:
    """Of all the orders of its nested sums, the one with the least name."""
    reached = {name_of(atom): added(atom, atom)}
    waiting = [*reached.values()]
    for so_far in waiting:
        for depth in range(MAX_NESTING - 1):
            found = then(so_far, partial(_exchanged, depth=depth))
            if found and reached.setdefault(name_of(value_of(found)), found) is found is not so_far:
                waiting.append(found)
    return reached[min(reached)]


def _exchanged(atom: Term, depth: int) -> Theorem | None:
    if not is_known(atom, "sum"):
        return None
    if depth:
        return _inside(atom, lambda body: _exchanged(body, depth - 1))
    outer = Opened.at(atom, fresh("i", INDEX, atom.free))
    if not is_known(outer.body, "sum") or outer.x in outer.body.parts[0].free:
        return None
    inner = Opened.at(outer.body, fresh("j", INDEX, {outer.x, *atom.free}))
    function = Term("lambda", outer.x, inner.x, inner.body)
    return at(sums.sums_exchange(*spaces_of(atom)), function, inner.parameter, outer.parameter)
