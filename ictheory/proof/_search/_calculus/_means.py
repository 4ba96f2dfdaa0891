"""What is particular to means: sums inside them, and the moments of a Gaussian."""

import itertools
from collections.abc import Callable
from fractions import Fraction

from ... import kernel
from ...expansion import name_of
from ...kernel import Step, Theorem
from ...library._exchange import exchange
from ...structure import is_known
from ...terms import INDEX, Function, Term, apply, fresh, identity, number
from .._equalities import at, chained, differ, replaced, then, value_of
from ._linear import Opened, pushed_in
from ._summands import embedding, summands, total

MAX_MOMENT = 6


def with_sums_outside(mean: Opened) -> Theorem | None:
    """The body is one product."""
    [part] = summands(mean.body)
    for letter in part.letters:
        if is_known(atom := part.atoms[letter.name], "sum") and mean.x in atom.free:
            i = fresh("i", INDEX, mean.body.free | mean.parameter.free)
            inside = pushed_in(part, letter, i)
            count, function = value_of(inside).parts
            both = Term("lambda", i, mean.x, apply(function, i))
            lemma = exchange(mean.kind, mean.parameter.type, mean.x.type, mean.body.shape)
            outside = at(lemma, mean.parameter, both, count)
            is_same = not differ(mean.body, value_of(inside))
            return chained(None if is_same else mean.under(inside), outside)
    return None


def moment(
    mean: Opened,
    is_covariance: Callable[[Term], Theorem],
    evaluated: Callable[[Term], Theorem | None],
) -> Theorem | None:
    """Of a product of a Gaussian's values, which has no constant at either end.

    `evaluated` takes other means apart, and leaves this one as it is.
    """
    [part] = summands(mean.body)
    atoms = [atom for letter in part.letters if mean.x in (atom := part.atoms[letter.name]).free]
    is_sequence = isinstance(mean.x.type, Function)
    if len(atoms) > MAX_MOMENT or any(mean.x not in (a, *a.parts[:is_sequence]) for a in atoms):
        return None
    space = atoms[0].shape.target
    if len(atoms) == 2 and (found := _second_moment(mean, atoms, is_covariance)):
        return found
    # The rotation gives the moment as a multiple of itself, and lower moments.
    c, s = map(number, (-1, 0) if len(atoms) % 2 else (Fraction(3, 5), Fraction(4, 5)))
    law = kernel.law("rotation", space, int(is_sequence), mean.body.shape)
    law = at(law, mean.parameter, mean.function(mean.body), c, s)
    rotated = then(kernel.modus_ponens(law, kernel.combine(law.statement.parts[0])), evaluated)
    assert rotated
    atom, value = rotated.statement.parts
    factor = 1 / (1 - c.label ** len(atoms) - s.label ** len(atoms))
    lower = (p for p in summands(value) if name_of(atom) not in (x.name for x in p.letters))
    rest = [part._replace(factor=part.factor * factor).term for part in lower]
    a, b = map(identity, atom.shape)
    step = Step(Term("scale", number(factor), a), rotated, b)
    return kernel.combine(Term("equal", atom, total(rest, atom.shape)), [step])


def _second_moment(
    mean: Opened, atoms: list[Term], is_covariance: Callable[[Term], Theorem]
) -> Theorem | None:
    """If the body is a block of x y*."""
    space, is_sequence = atoms[0].shape.target, isinstance(mean.x.type, Function)
    places = [embedding(space, place) for place in range(len(space))]
    for (x, y), a, b in itertools.product(itertools.permutations(atoms), places, places):
        outer, a = Term("compose", x, Term("adjoint", y)), Term("adjoint", a)
        if not differ(mean.body, Term("compose", a, Term("compose", outer, b))):
            law = at(kernel.law("covariance", space, int(is_sequence)), mean.parameter)
            law = kernel.modus_ponens(law, is_covariance(mean.parameter))
            law = at(law, *x.parts[1:], *y.parts[1:])
            if len(space) == 1:
                return law
            block = mean.linear(a, outer, b)
            return chained(block, replaced(value_of(block), {mean.of(outer): law}.get) or law)
    return None
