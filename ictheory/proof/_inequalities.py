"""Showing that a term is not negative, from what is known so far."""

import functools
import itertools
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from . import kernel
from ._consequences import cauchy_schwarz, commuting_products, flipped
from ._covers import Cover
from ._equations import WORK, Algebra
from ._forms import Forms, Sign, applied, bare, positive, sign_of
from ._squares import composed, factors_of, nonnegative
from .expansion import Word, expand, name_of, normal_form
from .kernel import Theorem
from .library import order
from .library._making import spaces_of
from .structure import is_known
from .terms import (
    INDEX,
    LINE,
    SCALAR,
    Term,
    are_inverses,
    fresh,
    identity,
    minus,
    number,
    substitute,
    subterms,
)

ALL_WORK = 3 * WORK
COMPLETION = WORK // 5
"""The part of the work that may go into the equations, each time that there are new ones."""

MAX_MULTIPLIERS = 3
MAX_CENTRES = 12


class Inverse(NamedTuple):
    """The theorem is that a b = I and b a = I."""

    a: Term
    b: Term
    theorem: Theorem


class Known:
    """Facts, with their equations completed. All searches in it share one bound on their work."""

    def __init__(self, facts: Sequence[Theorem], goals: Sequence[Term]) -> None:
        self.facts, self.goals = list(facts), list(goals)
        self._start(ALL_WORK)

    def learn(self, *facts: Theorem) -> None:
        self.facts += facts
        self._start(self.algebra.rules.work)

    def _start(self, work: float) -> None:
        self.algebra = algebra = Algebra(self.facts, self.goals, unfold=True)
        algebra.rules.work = work
        for name, atom in algebra.atoms.items():
            if is_known(atom, "sqrt"):  # So that √x √x becomes x, and not the other way.
                algebra.values.setdefault((name, (0, 0)), []).append(expand(atom.parts[0])[0][0])
        for _ in algebra.stages():
            if algebra.rules.work < work - COMPLETION:
                break
        self.forms = Forms(algebra)
        self.signs = [*map(sign_of, dict.fromkeys(algebra.inequalities))]
        self.signs += [sign_of(kernel.counts(i)) for i in self.atoms if i.type == INDEX]
        self.inverses = [*self._inverses()]
        self.plainly = functools.cache(self._plainly)
        self._denominators = functools.cache(self._find_denominators)
        self._signs_for = functools.cache(self._find_signs)

    @property
    def atoms(self) -> list[Term]:
        """Those that are not about a bound variable."""
        terms = (*self.goals, *(fact.statement for fact in self.facts))
        free = frozenset[Term]().union(*(term.free for term in terms))
        return [atom for atom in self.algebra.atoms.values() if atom.free <= free]

    def equal(self, a: Term, b: Term) -> Theorem | None:
        return None if self.forms.vector(minus(a, b)) else self.algebra.prove(Term("equal", a, b))

    def inverts(self, a: Term, b: Term) -> Theorem | None:
        first, second = are_inverses(a, b).parts
        one = self.equal(*first.parts)
        other = one and self.equal(*second.parts)
        return kernel.conjoin(one, other) if one and other else None

    def follows(self, term: Term, *theorems: Theorem | None) -> Theorem | None:
        """0 ≤ term, if that is the sum of these inequalities."""
        signs = [(Fraction(1), theorem) for theorem in theorems if theorem]
        return self.algebra.prove(positive(term), signs) if all(theorems) else None

    def nonnegative(self, term: Term, depth: int = 2) -> Theorem | None:
        """0 ≤ term, by any means."""
        if found := self.plainly(term):
            return found
        if depth:
            found = self._completing_a_square(term, depth) or self._by_squaring(term, depth)
        return found or self._with_lemmas(term) or self._by_cancelling(term)

    def above(self, term: Term, floor: Term) -> tuple[Fraction, Theorem] | None:
        """A number c, and floor ≤ c · term."""
        cover = Cover(self.forms, self._signs_for(True, False), Term("scale", number(-1), floor))
        if (found := cover.find(spare=term)) is None:
            return None
        statement = Term("at_most", floor, Term("scale", number(found.multiple), term))
        theorem = self.algebra.prove(statement, found.signs)
        return theorem and (found.multiple, theorem)

    def contradiction(self) -> Theorem | None:
        """0 ≤ −1."""
        signs = [sign for sign in self._signs_for(True, False) if sign.term.type == SCALAR]
        return self._sum(number(-1), self._signs_for(True, False), [s.term for s in signs])

    def cleared(self, term: Term) -> tuple[Term, list[tuple[Inverse, Theorem | None]]]:
        """The term times its denominators: by one with its sign, or else by its square."""
        used = []
        for loop, pair, sign in self._denominators():
            degree = max(
                (loops.count(loop) for _, (loops, _) in self.forms.vector(term)), default=0
            )
            for _ in range(0, degree, 1 if sign else 2):
                term = Term("scale", pair.a if sign else Term("scale", pair.a, pair.a), term)
                used.append((pair, sign))
        return term, used

    def _plainly(self, term: Term) -> Theorem | None:
        found = nonnegative(bare(term), [sign.theorem for sign in self.signs])
        return found or self._by_factors(bare(term)) or self._covered(term, with_lemmas=False)

    def _with_lemmas(self, term: Term) -> Theorem | None:
        has_more = len(self._signs_for(False, True)) > len(self._signs_for(False, False))
        more = cauchy_schwarz(self.forms, self.signs, [term, *self.goals], self.cleared(term)[0])
        return self._covered(term, True, more) if has_more or more else None

    def _covered(self, term: Term, with_lemmas: bool, more: Sequence[Sign] = ()) -> Theorem | None:
        whole, used = self.cleared(term)
        if found := self._sum(whole, [*self._signs_for(True, with_lemmas), *more]):
            for pair, sign in used:
                found = _times(pair.b, sign and kernel.square(pair.b, sign), found)
            return self.follows(term, found)
        return self._sum(term, [*self._signs_for(False, with_lemmas), *more]) if used else None

    def _sum(self, term: Term, signs: Sequence[Sign], seeds: Sequence[Term] = ()) -> Theorem | None:
        if not self.forms.vector(term):
            return self.follows(term)
        found = Cover(self.forms, signs, term).find(seeds)
        return found and self.algebra.prove(positive(term), found.signs)

    def _find_signs(self, cleared: bool, with_lemmas: bool) -> list[Sign]:
        signs = [*map(self._clear, self.signs)] if cleared else [*self.signs]
        if not cleared:
            signs += [sign_of(kernel.square(p.b, s)) for _, p, s in self._denominators() if s]
        if with_lemmas:
            signs += flipped(self.algebra.inequalities, self.plainly)
            signs += commuting_products(self.forms, signs, self.equal)
        distinct: dict[object, Sign] = {}
        for sign in sorted(signs, key=lambda sign: len(sign.burdens)):
            if vector := self.forms.vector(sign.term):
                distinct.setdefault((sign.space, frozenset(vector.items())), sign)
        return [*distinct.values()]

    def _clear(self, sign: Sign) -> Sign:
        theorem = sign.theorem
        for pair, of_a in self.cleared(sign.term)[1]:
            theorem = _times(pair.a, of_a, theorem)
        return sign_of(theorem)

    def _find_denominators(self) -> list[tuple[Word, Inverse, Theorem | None]]:
        """Each scalar inverse, outermost first, with the sign of what it inverts if that shows."""
        found: list[tuple[Word, Inverse, Theorem | None]] = []
        signs = list(self.signs)
        for atom in (atom for atom in self.atoms if atom.type == SCALAR):
            pairs = (p for p in self.inverses if p.b is atom and not is_known(p.a, "inverse"))
            if (pair := next(pairs, None)) and all(pair.a is not old.b for _, old, _ in found):
                [[[([loop], _)]]] = expand(atom)
                if not (sign := self._sum(pair.a, signs)):
                    a, b = (Term("scale", number(-1), part) for part in pair[:2])
                    sign = self._sum(a, signs)
                    pair = Inverse(a, b, pair.theorem) if sign else pair
                signs += [sign_of(kernel.square(pair.b, sign))] if sign else []
                found.insert(0, (loop, pair, sign))
        return found

    def _inverses(self) -> Iterator[Inverse]:
        seen = set()
        for equation in self.algebra.equations:
            for product, one in (equation.statement.parts, equation.statement.parts[::-1]):
                is_product = product.kind == "compose" or (product.kind, one.type) == (
                    "scale",
                    SCALAR,
                )
                if is_product and normal_form(one) == normal_form(identity(one.shape.target)):
                    for a, b in (product.parts, product.parts[::-1]):
                        if (a, b) not in seen and (theorem := self.inverts(a, b)):
                            seen.add((a, b))
                            yield Inverse(a, b, theorem)

    def _by_factors(self, term: Term) -> Theorem | None:
        """A product in which each factor has a sign, so that nothing is multiplied out."""
        scalars, operators = factors_of(term)
        rest = [composed(*operators)] if operators else []
        if len([factor for factor in scalars + rest if factor.free]) < 2:
            return None
        signs = []
        for factor in scalars + rest:
            if not (
                sign := self.plainly(factor) or self.plainly(Term("scale", number(-1), factor))
            ):
                return None
            signs.append(sign)
        return self.follows(term, functools.reduce(kernel.product, signs))

    def _by_cancelling(self, term: Term) -> Theorem | None:
        """From 0 ≤ c · term, for a positive c."""
        pairs = [(pair, sign) for _, pair, sign in self._denominators() if sign and pair.a.free]
        if not any(len(self.forms.vector(sign.term)) > 1 for sign in self.signs):
            return None
        for pair, sign in pairs[:MAX_MULTIPLIERS]:
            if found := self._covered(Term("scale", pair.a, term), with_lemmas=False):
                return self.follows(term, kernel.product(kernel.square(pair.b, sign), found))
        return None

    def _by_squaring(self, term: Term, depth: int) -> Theorem | None:
        """A ≤ qI, from 0 ≤ q and A² ≤ q²I."""
        vector, (space, *others) = self.forms.vector(term), term.shape.target
        keys = [key for sign in self.signs for key in self.forms.vector(sign.term)]
        has_root = any(is_known(atom, "sqrt") for atom in self.atoms)
        if others or not (
            has_root or max(map(_degree, keys), default=0) > max(map(_degree, vector))
        ):
            return None
        high = {m: c for (_, m), c in vector.items() if c > 0 and not m[1]}
        high = {m: c for m, c in high.items() if self.plainly(self.forms.scalar(m[0]))}
        q, one = self.algebra.rules.term(high, LINE, LINE), identity((space,))
        a = minus(Term("scale", q, one), term)
        if not (high and (sign := self.plainly(q))):
            return None
        symmetric = self.equal(Term("adjoint", a), a)
        squares = minus(Term("scale", Term("scale", q, q), one), Term("compose", a, a))
        if not (symmetric and (bound := self.nonnegative(squares, depth - 1))):
            return None
        return applied(order.root_of_a_bound(spaces_of(a)[0]), [a, q], sign, symmetric, bound)

    def _completing_a_square(self, term: Term, depth: int) -> Theorem | None:
        """For a gap of degree 2 in x, that is least at a term in sight."""
        vector = self.forms.vector(term)
        if len(term.shape.target) > 1:
            return None
        [space] = term.shape.target
        whole = self.algebra.rules.term({m: c for (_, m), c in vector.items()}, space, space)
        for x in (x for x in self.atoms if x.kind == "symbol" and x.type != INDEX):
            degrees = {m: _degree((p, m), name_of(x)) for p, m in vector}
            if not {1, 2} <= {*degrees.values()} <= {0, 1, 2}:
                continue
            top = {m: c for (_, m), c in vector.items() if degrees[m] == 2}
            quadratic = self.algebra.rules.term(top, space, space)
            for centre in self._in_sight(x):
                square = substitute(quadratic, {x: minus(x, centre)})
                rest = minus(whole, square)
                if not any(_degree(key, name_of(x)) for key in self.forms.vector(rest)):
                    sign = self._at(quadratic, x, minus(x, centre), depth - 1)
                    return sign and self.follows(term, sign, self.nonnegative(rest, depth - 1))
        return None

    def _in_sight(self, x: Term) -> list[Term]:
        atoms = set(self.atoms)
        terms = (*self.goals, *(fact.statement for fact in self.facts))
        parts = dict.fromkeys(part for term in terms for part in subterms(term))
        fitting = [p for p in parts if p.type == x.type and x not in p.free and p.free]
        fitting = [p for p in fitting if all(s in atoms for s in subterms(p) if s.kind == "known")]
        return [p for p in fitting if p.free <= frozenset().union(*(t.free for t in terms))][
            :MAX_CENTRES
        ]

    def _at(self, term: Term, x: Term, value: Term, depth: int) -> Theorem | None:
        """0 ≤ term at a value of x, because that holds of every x."""
        assumed = (a.statement for fact in self.facts for a in fact.assumptions)
        taken = {s for t in (*assumed, *self.algebra.atoms.values()) for s in t.free}
        h = fresh(x.label[0], x.type, taken)
        self.algebra.atoms[name_of(h)] = h
        found = self.nonnegative(substitute(term, {x: h}), depth)
        return found and kernel.instantiate(kernel.generalise(h, found), value)


def _times(a: Term, sign: Theorem | None, theorem: Theorem) -> Theorem:
    """An inequality times a scalar with this sign, or else times its square."""
    if sign:
        return kernel.product(sign, theorem)
    return kernel.product(kernel.square(a), theorem)


def _degree(key: tuple[object, tuple[tuple[Word, ...], Word]], name: str | None = None) -> int:
    loops, word = key[1]
    return sum(name in (None, letter.name) for letter in itertools.chain(word, *loops))
