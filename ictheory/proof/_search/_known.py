"""What a search has learnt so far, and the signs that plainly follow from it."""

import functools
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from .. import kernel
from ..arithmetic import negative
from ..expansion import Polynomial, Word, expand, normal_form
from ..kernel import Theorem
from ..structure import is_known
from ..terms import INDEX, SCALAR, Term, are_inverses, identity, minus, number
from ._covers import LARGE, SMALL, Cover
from ._equations import WORK, Algebra
from ._forms import Forms, Sign, bare, positive, sign_of
from ._squares import composed, factors_of, nonnegative

ALL_WORK = 2 * WORK
COMPLETION = WORK // 8
"""The part of the work that may go into the equations, each time that there are new ones."""

FEW = 6
"""A gap with more monomials than this is large."""


class Inverse(NamedTuple):
    """The theorem is that a b = I and b a = I."""

    a: Term
    b: Term
    theorem: Theorem


class Denominator(NamedTuple):
    """A scalar, its reciprocal, and that the scalar is not negative."""

    term: Term
    reciprocal: Term
    sign: Theorem

    def undo(self, theorem: Theorem) -> Theorem:
        return kernel.product(kernel.square(self.reciprocal, self.sign), theorem)


class Known:
    """Facts, with their equations completed. All searches in it share one bound on their work."""

    def __init__(self, facts: Sequence[Theorem], goals: Sequence[Term]) -> None:
        self.facts, self.goals, self.keeps_scope = list(facts), list(goals), True
        self._start(ALL_WORK)

    def learn(self, *facts: Theorem) -> None:
        self.facts += facts
        self._start(self.algebra.rules.work)

    def _start(self, work: float) -> None:
        self.algebra = algebra = Algebra(self.facts, self.goals, unfold=True)
        algebra.rules.work, algebra.rules.keeps_scope = work, self.keeps_scope
        algebra.rules.spend(20 * len(self.facts))
        for name, atom in algebra.atoms.items():
            if is_known(atom, "sqrt"):  # So that √x √x becomes x, and not the other way.
                algebra.values.setdefault((name, (0, 0)), []).append(expand(atom.parts[0])[0][0])
        for _ in algebra.stages():
            if algebra.rules.work < work - COMPLETION:
                break
        self.forms = Forms(algebra)
        self.terms = [*self.goals, *(fact.statement for fact in self.facts)]
        self.free = frozenset[Term]().union(*(term.free for term in self.terms))
        # Algebra also lists the atoms that are about a bound variable.
        self.atoms = [atom for atom in algebra.atoms.values() if atom.free <= self.free]
        self.signs = [*map(sign_of, dict.fromkeys(algebra.inequalities))]
        self.signs += [sign_of(kernel.counts(i)) for i in self.atoms if i.type == INDEX]
        self.inverses = [*self._inverses()]
        self.plainly = functools.cache(self._plainly)
        self.denominators = functools.cache(self._denominators)
        self.cleared_signs = functools.cache(self._cleared_signs)

    def polynomial(self, term: Term) -> Polynomial:
        """Of a term that has one block."""
        return {m: c for (_, m), c in self.forms.vector(term).items()}

    def written(self, polynomial: Polynomial, like: Term) -> Term:
        return self.algebra.rules.term(polynomial, like.shape.target[0], like.shape.source[0])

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

    def covered(self, term: Term, signs: Sequence[Sign], room: int = LARGE) -> Theorem | None:
        if not self.forms.vector(term):
            return self.follows(term)
        found = Cover(self.forms, signs, term, room).find()
        return found and self.algebra.prove(positive(term), found.signs)

    def above(self, term: Term, floor: Term) -> tuple[Fraction, Theorem] | None:
        """A number c, and floor ≤ c · term."""
        found = Cover(self.forms, self.cleared_signs(), negative(floor), SMALL).find(spare=term)
        if found is None:
            return None
        statement = Term("at_most", floor, Term("scale", number(found.multiple), term))
        theorem = self.algebra.prove(statement, found.signs)
        return (found.multiple, theorem) if theorem else None

    def contradiction(self) -> Theorem | None:
        """0 ≤ −1."""
        signs, absurd = self.cleared_signs(), number(-1)
        for *_, factor in self.denominators():
            if opposite := self.covered(negative(factor.term), signs, SMALL):
                return self.follows(absurd, factor.undo(opposite))
        seeds = [sign.term for sign in signs if sign.term.type == SCALAR]
        found = Cover(self.forms, signs, absurd, SMALL).find(seeds)
        return found and self.algebra.prove(positive(absurd), found.signs)

    def cleared(self, term: Term) -> tuple[Term, list[Denominator]]:
        """The term times its denominators, and those."""
        used = []
        for loop, power, factor in self.denominators():
            counts = (loops.count(loop) for _, (loops, _) in self.forms.vector(term))
            for _ in range(0, max(counts, default=0), power):
                term = Term("scale", factor.term, term)
                used.append(factor)
        return term, used

    def once_cleared(self, term: Term, show: Callable[[Term], Theorem | None]) -> Theorem | None:
        """0 ≤ term, if `show` gets that of the term times its denominators."""
        whole, used = self.cleared(term)
        if not ((found := show(whole)) and used):
            return found
        for factor in used:
            found = factor.undo(found)
        return self.follows(term, found)

    def by_form(self, term: Term) -> Theorem | None:
        """With nothing multiplied out."""
        found = nonnegative(bare(term), [sign.theorem for sign in self.signs])
        return found or self._by_factors(bare(term))

    def _plainly(self, term: Term) -> Theorem | None:
        """0 ≤ term, with no lemma."""
        found = self.by_form(term)
        found = found or self.once_cleared(term, lambda t: self.covered(t, self.cleared_signs()))
        if found or not self.denominators() or len(self.forms.vector(term)) > FEW:
            return found
        reciprocals = (kernel.square(f.reciprocal, f.sign) for *_, f in self.denominators())
        return self.covered(term, self.distinct([*self.signs, *map(sign_of, reciprocals)]))

    def distinct(self, signs: Sequence[Sign]) -> list[Sign]:
        """Of those that say the same, the one that assumes least."""
        found: dict[object, Sign] = {}
        for sign in sorted(signs, key=lambda sign: len(sign.burdens)):
            if vector := self.forms.vector(sign.term):
                found.setdefault((sign.space, frozenset(vector.items())), sign)
        return [*found.values()]

    def clear(self, sign: Sign) -> Sign:
        term, used = self.cleared(sign.term)
        burdens = (*sign.burdens, *(a for factor in used for a in factor.sign.assumptions))

        def prove() -> Theorem:
            return functools.reduce(
                lambda t, factor: kernel.product(factor.sign, t), used, sign.theorem
            )

        return Sign(term, burdens, prove) if used else sign

    def _cleared_signs(self) -> list[Sign]:
        return self.distinct([*map(self.clear, self.signs)])

    def _denominators(self) -> list[tuple[Word, int, Denominator]]:
        """Each reciprocal, outermost first, and a factor that cancels this power of it."""
        found: list[tuple[Word, int, Denominator]] = []
        signs = list(self.signs)
        for atom in (atom for atom in self.atoms if atom.type == SCALAR):
            pairs = (p for p in self.inverses if p.b is atom and not is_known(p.a, "inverse"))
            if (pair := next(pairs, None)) and not any(
                normal_form(pair.a) == normal_form(self.forms.scalar((old[0],))) for old in found
            ):
                (a, b, _), [([loop], _)] = pair, expand(atom)[0][0]
                if sign := self.covered(a, signs):
                    power, factor = 1, Denominator(a, b, sign)
                elif sign := self.covered(negative(a), signs):
                    power, factor = 1, Denominator(negative(a), negative(b), sign)
                else:
                    power, factor = 2, Denominator(composed(a, a), composed(b, b), kernel.square(a))
                signs.append(sign_of(kernel.square(factor.reciprocal, factor.sign)))
                found.insert(0, (loop, power, factor))
        return found

    def _inverses(self) -> Iterator[Inverse]:
        sides = (e.statement.parts[::way] for e in self.algebra.equations for way in (1, -1))
        products = (
            product.parts
            for product, one in sides
            if (product.kind == "compose" or (product.kind, one.type) == ("scale", SCALAR))
            and normal_form(one) == normal_form(identity(one.shape.target))
        )
        for a, b in dict.fromkeys(parts[::way] for parts in products for way in (1, -1)):
            if theorem := self.inverts(a, b):
                yield Inverse(a, b, theorem)

    def _by_factors(self, term: Term) -> Theorem | None:
        scalars, operators = factors_of(term)
        factors = [*scalars, composed(*operators)] if operators else scalars
        if len([factor for factor in factors if factor.free]) < 2:
            return None
        signs = []
        for factor in factors:
            if not (sign := self.plainly(factor) or self.plainly(negative(factor))):
                return None
            signs.append(sign)
        return self.follows(term, functools.reduce(kernel.product, signs))
