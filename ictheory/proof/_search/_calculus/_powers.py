"""Powers whose exponent is an index."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import reduce

from ... import kernel
from ...expansion import loop_as_term
from ...kernel import Theorem
from ...laws import power_of
from ...library import powers
from ...library._making import spaces_of
from ...structure import is_known
from ...terms import SCALAR, Term, identity, number
from .. import search
from .._equalities import at, differ, unfolded
from .._unproved import Unproved
from ._summands import Summand, only_summand, summands

Shown = Callable[[Term], Theorem | None]


def power_value(atom: Term) -> Theorem | None:
    """One step towards powers of single letters, whose exponents are products of symbols."""
    (base, exponent), d = atom.parts, spaces_of(atom)[0]
    if found := unfolded(atom):
        return found
    first, *others = (i for part in summands(Term("real", exponent)) for i in _indices(part))
    if others:
        rest = reduce(lambda a, b: Term("plus", a, b), others)
        return at(powers.exponents_add(d), base, first, rest)
    if not differ(base, identity(base.shape.target)):
        return at(powers.powers_of_the_identity(d), exponent)
    part = only_summand(base)
    return _of_a_product(part, exponent) if part and len(base.shape.target) == 1 else None


def _of_a_product(base: Summand, exponent: Term) -> Theorem | None:
    d, is_scalar = spaces_of(base.term)[0], base.shape == SCALAR
    if base.factor != 1 and (base.loops or not is_scalar):
        return at(powers.power_of_a_multiple(d), number(base.factor), base.monic, exponent)
    if len(base.loops) > is_scalar:
        scalar, rest = loop_as_term(base.loops[0], base.atoms), base._replace(loops=base.loops[1:])
        return at(powers.power_of_a_multiple(d), scalar, rest.term, exponent)
    if len(base.word) > 1 and len({*base.word}) == 1:
        a, b = (base._replace(word=word).term for word in (base.word[:1], base.word[1:]))
        lemma = at(powers.power_of_a_product(d), a, b)
        return at(kernel.modus_ponens(lemma, kernel.combine(lemma.statement.parts[0])), exponent)
    if len(base.word) == 1 and base.word[0].is_adjoint:
        return at(powers.power_of_an_adjoint(d), Term("adjoint", base.term), exponent)
    if is_known(base.term, "power"):
        return at(powers.exponents_multiply(d), *base.term.parts, exponent)
    return None


def _indices(part: Summand) -> list[Term]:
    """The summand 2 k m of an exponent, as k m and k m."""
    symbols = [part.atoms[letter.name] for letter in part.letters]
    return [reduce(lambda a, b: Term("times", a, b), symbols)] * int(part.factor)


def facts_about(atom: Term, others: Iterable[Term], shown: Shown) -> Iterator[Theorem]:
    """What a power commutes with, and its adjoint. `shown` proves an equation, if it is plain."""
    (base, exponent), d = atom.parts, spaces_of(atom)[0]
    if base.type == SCALAR:
        return
    if shown(Term("equal", Term("adjoint", base), base)):
        yield at(powers.power_of_an_adjoint(d), base, exponent)
    for other in dict.fromkeys(
        [base, *(o for o in others if o.type == base.type and o is not atom)]
    ):
        once = Term("equal", Term("compose", other, base), Term("compose", base, other))
        if found := shown(once):
            lemma = at(powers.powers_intertwine(d, d), other, base, base)
            yield at(kernel.modus_ponens(lemma, found), exponent)


def geometric(atom: Term) -> Theorem | None:
    """The closed form, if the atom is a sum of powers."""
    count, (i, body) = atom.parts[0], atom.parts[1].parts
    for part in [*summands(body)][:1]:
        for power in (part.atoms[letter.name] for letter in part.letters):
            base = power.parts[0] if is_known(power, "power") else None
            if base and i not in base.free and not differ(body, power_of(base, i)):
                return at(powers.geometric_sum(spaces_of(base)[0]), base, count)
    return None


def signs(atom: Term, facts: list[Theorem]) -> Iterator[Theorem]:
    """0 ≤ Aᵏ from 0 ≤ A, and for a scalar qᵏ ≤ 1 from q ≤ 1."""
    (base, exponent), d = atom.parts, spaces_of(atom)[0]
    lemmas = [at(powers.power_is_positive(d), base)]
    lemmas += [
        at(powers.powers_keep_order(), *pair)
        for pair in ((base, number(1)), (number(1), base))
        if base.type == SCALAR
    ]
    for lemma in lemmas:
        with suppress(Unproved):
            yield at(
                kernel.modus_ponens(lemma, search(lemma.statement.parts[0], facts, [])), exponent
            )
    if base.type == SCALAR:
        yield at(powers.powers_of_the_identity(d), exponent)
