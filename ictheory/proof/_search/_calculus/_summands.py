"""A term multiplied out, as summands that can be made terms again."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import reduce
from typing import NamedTuple

from ...expansion import Letter, Word, expand, letters, loop_as_term, word_as_term
from ...terms import Operator, Space, Term, identity, number

HOLE = "a hole"


class Summand(NamedTuple):
    """factor · loops · word, in one block of an operator of this shape."""

    shape: Operator
    block: tuple[int, int]
    factor: Fraction
    loops: tuple[Word, ...]
    word: Word
    atoms: Mapping[str, Term]

    @property
    def term(self) -> Term:
        left, right = self.embeddings
        found = self.product(self.loops, self.word, left.shape.source[0])
        found = found if self.factor == 1 else Term("scale", number(self.factor), found)
        return composed(left, found, right)

    @property
    def monic(self) -> Term:
        return self._replace(factor=Fraction(1)).term

    @property
    def embeddings(self) -> tuple[Term, Term]:
        left, right = map(embedding, self.shape, self.block)
        return left, right if right.kind == "identity" else Term("adjoint", right)

    @property
    def letters(self) -> list[Letter]:
        """Those that stand for a term, as a dimension does not."""
        return [x for word in (*self.loops, self.word) for x in word if x.name in self.atoms]

    def holds(self, symbol: Term, *letters: Letter) -> bool:
        return any(symbol in self.atoms[x.name].free for x in letters if x.name in self.atoms)

    def product(self, loops: tuple[Word, ...], word: Word, space: str) -> Term:
        """An empty word is the identity of the space."""
        factors = [loop_as_term(loop, self.atoms) for loop in loops]
        last = word_as_term(word, self.atoms) if word else identity((space,))
        factors += [] if factors and not word and last.type == factors[0].type else [last]
        return reduce(lambda b, a: Term("scale", a, b), factors[::-1])

    def with_value(self, letter: Letter, value: Term) -> Term:
        """The summand, with this value for its atom at the letter's first place alone."""
        words = [*self.loops, self.word]
        place = next(k for k, word in enumerate(words) if letter in word)
        at = words[place].index(letter)
        words[place] = (*words[place][:at], letter._replace(name=HOLE), *words[place][at + 1 :])
        atoms = {**self.atoms, HOLE: value}
        return self._replace(loops=tuple(words[:-1]), word=words[-1], atoms=atoms).term


def summands(term: Term) -> Iterator[Summand]:
    for i, row in enumerate(expand(term)):
        for j, polynomial in enumerate(row):
            for (loops, word), factor in sorted(polynomial.items()):
                yield Summand(term.shape, (i, j), factor, loops, word, letters(term))


def only_summand(term: Term) -> Summand | None:
    parts = [*summands(term)]
    return parts[0] if len(parts) == 1 else None


def total(terms: list[Term], shape: Operator) -> Term:
    return Term("add", *terms) if terms[1:] else terms[0] if terms else Term("zero", label=shape)


def composed(*factors: Term) -> Term:
    needed = [factor for factor in factors if factor.kind != "identity"] or [factors[0]]
    return reduce(lambda a, b: Term("compose", a, b), needed)


def embedding(space: Space, place: int) -> Term:
    """Of one summand into a direct sum."""
    parts = [Term("zero", label=Operator((name,), (space[place],))) for name in space]
    parts[place] = identity((space[place],))
    return Term("stack", *parts) if parts[1:] else parts[0]
