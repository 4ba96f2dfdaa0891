"""Finding a gap as a sum of positive forms, each times a product of signs.

Each monomial of the gap suggests the forms that hold it, and their monomials suggest more. The
forms that differ only in x make one Gram matrix, which a linear program fills in.
"""

import functools
import itertools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from .. import kernel
from ..expansion import DIMENSION, UNIT, Polynomial, Word, expand, readings, reverse, times
from ..kernel import Theorem
from ..structure import is_known
from ..terms import LINE, SCALAR, Term
from . import _linear
from ._forms import SQUARE, Form, Forms, Root, Sign, unit
from ._linear import Direction, Gram, Vector, added
from ._rewriting import without

ROUNDS = 5
SMALL, LARGE = 150, 900
"""Limits on the entries of all the Gram matrices together."""
MAX_SPLITS = 16
"""The products of signs that are tried for one product of scalars."""

ONE: Polynomial = {UNIT: Fraction(1)}
Loops = tuple[Word, ...]


class Positive(NamedTuple):
    """A form at one monomial."""

    form: Form
    root: Root


class Block(NamedTuple):
    """A form, times scalar pieces."""

    form: Form
    factors: tuple[Positive, ...]

    @property
    def burdens(self) -> tuple[Hashable, ...]:
        forms = (self.form, *(piece.form for piece in self.factors))
        return tuple(dict.fromkeys(burden for form in forms for burden in form.burdens))


class Column(NamedTuple):
    """A block at one x. With no block, it is the term of which any multiple may be added."""

    vector: Vector
    block: Block | None
    x: Sequence[tuple[Fraction, Root]] = ()


class Certificate(NamedTuple):
    """gap + multiple · spare = Σ c · the gap of a theorem, given the equations."""

    signs: list[tuple[Fraction, Theorem]]
    multiple: Fraction


class Cover:
    """One search, for one gap."""

    def __init__(self, forms: Forms, signs: Sequence[Sign], gap: Term, room: int) -> None:
        self.forms, self.gap, self.target = forms, gap, forms.vector(gap)
        self.room, self.most_pieces = room, len(signs) + room // 5
        self.operators = [sign for sign in signs if sign.term.type != SCALAR]
        self.changes = [*_changes(forms)]
        self.pieces: dict[Positive, Vector] = {}
        self.by_word: dict[Any, list[tuple[Positive, Loops]]] = defaultdict(list)
        self.by_loop: dict[Word | None, list[tuple[Positive, Loops]]] = defaultdict(list)
        self.blocks: dict[Block, list[Root]] = defaultdict(list)
        self.grams: dict[Block, Gram] = defaultdict(dict)
        self.seen: set[Any] = set()
        self._splits = functools.cache(self._split)
        self._weight = functools.cache(self._multiply)
        self._middles = functools.cache(self._middles_on)
        for sign in signs:
            if sign.term.type == SCALAR:
                self._keep(Positive(Form(sign, unit(LINE), (LINE,)), Root(())))

    def find(self, seeds: Iterable[Term] = (), spare: Term | None = None) -> Certificate | None:
        """The monomials of `seeds` suggest forms too. Any multiple of `spare` may be added."""
        terms = [self.gap, *seeds, *filter(None, [spare])]
        waiting = [*dict.fromkeys(key for term in terms for key in self.forms.vector(term))]
        # An equation can hide a square: as ‖x‖² = 1 does, or a definition of x.
        for term in terms:
            for j, row in enumerate(expand(term)):
                self._discover(((j, j), m) for m in row[j])
        self._discover(((0, 0), (loops, ())) for loops, _ in self.forms.rules.leads.values())
        extra = [Column(added([(Fraction(-1), self.forms.vector(spare))]), None)] if spare else []
        covered, tried = set[Any](), 0
        for round_ in range(ROUNDS):
            covered.update(waiting)
            self._discover(waiting)
            self._splits.cache_clear()
            covers = [pair for key in waiting for pair in self._covers(*key)]
            covers += self._crosses() if round_ == 1 else []
            new = [vector for pair in covers for vector in self._add(*pair)]
            self.forms.rules.spend(sum(map(len, self.grams.values())))
            grams = _linear.pruned(
                self.target, [*self.grams.values(), *({(0, 0): c.vector} for c in extra)]
            )
            if grams is not None and (size := sum(map(len, grams))) >= tried:
                tried = size + 1
                if found := self._solve(grams, extra):
                    return found
            waiting = [*dict.fromkeys(k for v in new for k in v if k not in covered)]
            if self.room < 0 or (round_ and not waiting):
                break
        return None

    def _solve(self, grams: list[Gram], extra: list[Column]) -> Certificate | None:
        found = self._cheapest([*map(_linear.plain_directions, grams)], extra)
        if found or all(len(gram) < 2 for gram in grams):
            return found
        for chosen in _linear.directions(self.target, grams):
            self.forms.rules.spend(200 + 4 * sum(map(len, grams)))
            if chosen:
                both = [v + _linear.plain_directions(g) for v, g in zip(chosen, grams, strict=True)]
                return self._cheapest(both, extra)
        return None

    def _cheapest(self, chosen: list[list[Direction]], extra: list[Column]) -> Certificate | None:
        """A sum that no longer works if one of its burdens is left out."""
        columns = extra + [
            Column(_linear.along(self.grams[block], v), block, [(v[i], roots[i]) for i in v])
            for (block, roots), vectors in zip(self.blocks.items(), chosen, strict=False)
            for v in vectors
        ]
        if (used := self._sum(columns)) is None:
            return None
        needed = set[Hashable]()
        while open_ := [b for _, column in used for b in _burdens(column) if b not in needed]:
            others = [column for column in columns if open_[-1] not in _burdens(column)]
            if (lighter := self._sum(others)) is None:
                needed.add(open_[-1])
            else:
                columns, used = others, lighter
        signs = [(c, self._theorem(column.block, column.x)) for c, column in used if column.block]
        return Certificate(signs, sum((c for c, column in used if not column.block), Fraction(0)))

    def _sum(self, columns: list[Column]) -> list[tuple[Fraction, Column]] | None:
        if _linear.pruned(self.target, [{(0, 0): column.vector} for column in columns]) is None:
            return None
        self.forms.rules.spend(100 + len(columns))
        costs = [len(column.vector) * (1 + len(_burdens(column))) for column in columns]
        weights = _linear.combination(self.target, [column.vector for column in columns], costs)
        return None if weights is None else [(c, columns[k]) for k, c in weights.items()]

    def _theorem(self, block: Block, x: Sequence[tuple[Fraction, Root]]) -> Theorem:
        theorem = self.forms.theorem(block.form, x)
        for form, root in block.factors:
            theorem = kernel.product(self.forms.theorem(form, [(Fraction(1), root)]), theorem)
        return theorem

    def _add(self, block: Block, root: Root) -> list[Vector]:
        """The new entries of its Gram matrix."""
        if root in self.blocks.get(block, ()) or self.room < 0:
            return []
        roots, gram = self.blocks[block], self.grams[block]
        product = functools.partial(self.forms.product, block.form, self._weight(block.factors))
        last = len(roots)
        for k, other in enumerate(roots):
            gram[k, last] = added(
                (Fraction(1), product(*p)) for p in ((other, root), (root, other))
            )
        gram[last, last] = product(root, root)
        roots.append(root)
        self.room -= len(roots)
        return [gram[k, last] for k in range(last, -1, -1)]

    def _multiply(self, factors: tuple[Positive, ...]) -> Polynomial:
        polynomials = ({m: c for (_, m), c in self.pieces[piece].items()} for piece in factors)
        return functools.reduce(times, polynomials, ONE)

    def _covers(self, place: Any, key: tuple[Loops, Word]) -> Iterator[tuple[Block, Root]]:
        loops, word = key
        if self.gap.type == SCALAR:
            found = (pair for loop in (*dict.fromkeys(loops), None) for pair in self.by_loop[loop])
            mains = [
                (Positive(SQUARE, Root(())), ()),
                *(p for p in found if not (_is_fact(p[0]) and p[1])),
            ]
        else:
            mains = self.by_word[place, word]
        for (form, root), divisor in mains:
            rest = without(loops, divisor)
            for factors, half in self._splits(rest) if rest is not None else ():
                # Otherwise the same product comes again, with a trace as its form.
                if form is not SQUARE or all(map(_is_fact, factors)):
                    yield (
                        Block(form, factors),
                        root._replace(loops=tuple(sorted(root.loops + half))),
                    )

    def _crosses(self) -> Iterator[tuple[Block, Root]]:
        """A negative abc may come from a(b − c)², of which the gap shows nothing else."""
        for (_, (loops, _)), c in self.target.items():
            if self.gap.type == SCALAR and c < 0 and len({*loops}) == len(loops) == 3:
                for k in range(3):
                    for factors, _ in self._splits(loops[k : k + 1]):
                        others = loops[:k] + loops[k + 1 :]
                        yield from ((Block(SQUARE, factors), Root((loop,))) for loop in others)

    def _split(self, loops: Loops) -> list[tuple[tuple[Positive, ...], Loops]]:
        """Pieces, and a monomial whose square with them holds these loops."""
        if not loops:
            return [((), ())]
        found = []
        if loops[1:2] == loops[:1]:
            found += [(factors, (loops[0], *half)) for factors, half in self._splits(loops[2:])]
        for piece, divisor in self.by_loop[loops[0]]:
            if (rest := without(loops, divisor)) is not None:
                splits = (split for split in self._splits(rest) if piece not in split[0])
                found += [(self._sorted({piece, *factors}), half) for factors, half in splits]
        return sorted(dict.fromkeys(found), key=lambda split: len(split[0]))[:MAX_SPLITS]

    def _sorted(self, pieces: set[Positive]) -> tuple[Positive, ...]:
        return tuple(piece for piece in self.pieces if piece in pieces)

    def _discover(self, keys: Iterable[tuple[Any, tuple[Loops, Word]]]) -> None:
        """Keep the pieces that may hold a word or a loop of these monomials."""
        for (i, j), (loops, word) in keys:
            for loop in loops:
                if loop not in self.seen:
                    self.seen.add(loop)
                    self._in_loop(loop)
            if self.gap.type != SCALAR and i == j and (j, word) not in self.seen:
                self.seen.add((j, word))
                self._in_word(word, j)

    def _in_word(self, word: Word, column: int) -> None:
        source, loose = self.gap.shape.source, self._loose(word)
        for u, target in _stretches([word, reverse(word)], source[column]):
            if (rest := _between(word, u, loose)) is not None:
                for middle, row, inside in self._middles(target, loose):
                    if rest in inside:
                        self._keep(Positive(Form(middle, None, source), Root((), u, row, column)))

    def _in_loop(self, loop: Word) -> None:
        square = self.forms.product(SQUARE, ONE, Root((loop,)), Root((loop,)))
        if square and ((0, 0), ((loop, loop), ())) not in square:
            self._keep(Positive(SQUARE, Root((loop,))))
        spaces = [*dict.fromkeys(letter.source for letter in loop)]
        word, loose = () if loop[0].name == DIMENSION else loop, self._loose(loop)
        for source in [LINE] if LINE in spaces else spaces:
            for u, target in _stretches(readings(word) or [()], source):
                if (rest := _between(word, u, loose)) is None or not (u or source != LINE):
                    continue
                pairs = itertools.product(*(self._middles(s, loose) for s in (target, source)))
                for (middle, row, inside), (outer, column, outside) in pairs:
                    self.forms.rules.spend(1 / 4)
                    # Tr(x*PxQ) is also Tr(xQx*P).
                    is_new = self._rank(outer) <= self._rank(middle)
                    if is_new and any(sorted(a + b) == rest for a in inside for b in outside):
                        form = Form(middle, outer, outer.space)
                        self._keep(Positive(form, Root((), u, row, column)))

    def _rank(self, sign: Sign) -> int:
        return self.operators.index(sign) if sign in self.operators else -1

    def _loose(self, word: Word) -> frozenset[str]:
        """The letters that an equation may have added to this word, or taken from it."""
        names = {letter.name for letter in word}
        return frozenset[str]().union(*(some for needed, some in self.changes if needed <= names))

    def _middles_on(
        self, space: str, loose: frozenset[str]
    ) -> list[tuple[Sign, int, list[list[str]]]]:
        """Each sign's blocks on this space, and the letters of their words."""
        return [
            (sign, k, [_tight(m[1], loose) for p, m in self.forms.vector(sign.term) if p == (k, k)])
            for sign in (unit(space), *self.operators)
            for k, name in enumerate(sign.space)
            if name == space
        ]

    def _keep(self, piece: Positive) -> None:
        if piece in self.pieces or len(self.pieces) > self.most_pieces:
            return
        vector = self.pieces[piece] = self.forms.product(piece.form, ONE, piece.root, piece.root)
        for place, (loops, word) in vector:
            if piece.form.outer is None:
                self.by_word[place, word].append((piece, loops))
            elif loops or len(vector) == 1:
                self.by_loop[loops[0] if loops else None].append((piece, loops))


def _burdens(column: Column) -> tuple[Hashable, ...]:
    return column.block.burdens if column.block else ()


def _is_fact(piece: Positive) -> bool:
    return piece.root == Root(()) and piece.form.source == (LINE,)


def _stretches(words: list[Word], source: str) -> list[tuple[Word, str]]:
    """Those from this space, each with its target: up to half a word, or nearly all of it.

    The long ones serve a word that is a projection, or nearly one.
    """
    found = (
        word[start:stop]
        for word in words
        for stop in range(len(word), 0, -1)
        for start in range(stop - 1, -1, -1)
        if stop - start <= (len(word) + 1) // 2 or (stop == len(word) and start < 2)
        if word[stop - 1].source == source and word[start].target + source != 2 * LINE
    )
    return [((), source), *((u, u[0].target) for u in dict.fromkeys(found))]


def _tight(word: Word, loose: frozenset[str]) -> list[str]:
    return sorted(letter.name for letter in word if letter.name not in loose)


def _between(word: Word, u: Word, loose: frozenset[str]) -> list[str] | None:
    """The letters that the signs must have, if the word is to come from u* and u."""
    rest = Counter(_tight(word, loose))
    rest.subtract(_tight(u + u, loose))
    return None if min(rest.values(), default=0) < 0 else sorted(rest.elements())


def _changes(forms: Forms) -> Iterator[tuple[set[str], set[str]]]:
    """The letters of each rule that does more than reorder them, after the inverses among them.

    A word without those inverses is taken not to have come from the rule.
    """
    for rule, (loops, lead) in forms.rules.leads.items():
        words = {tuple(_tight(word, frozenset())) for _, word in rule.polynomial}
        if len(words) > 1 and (loops or len(lead) > 1):
            inverses = {x.name for x in lead if is_known(forms.algebra.atoms[x.name], "inverse")}
            yield inverses, set[str]().union(*words)
