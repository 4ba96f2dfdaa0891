"""Showing that an operator is invertible: by a guess at its inverse, or by its sign."""

import itertools
from collections.abc import Iterable, Iterator
from fractions import Fraction

from .. import kernel
from ..expansion import Word, readings, word_as_term
from ..kernel import Theorem
from ..library import order
from ..library._making import spaces_of
from ..structure import is_known
from ..terms import (
    LINE,
    SCALAR,
    Operator,
    Term,
    are_inverses,
    identity,
    inverse,
    minus,
    number,
    subterms,
)
from ._forms import applied
from ._known import Known
from ._squares import composed

MAX_FLOORS = 10
ATOMS = ("symbol", "known", "apply")


class Inverter:
    """What it finds on the way, it teaches to `known`."""

    def __init__(self, known: Known) -> None:
        self.known = known
        self.failed: set[Term] = set()

    def invertible(self, a: Term) -> Theorem | None:
        known = self.known
        if a in self.failed:
            return None
        if found := known.inverts(a, inverse(a)):
            return found
        self.failed.add(a)  # Also while it is being tried, so that no argument is circular.
        if shown := self._first(a, self._plain_guesses(a)):
            known.learn(found := _by_its_inverse(a, *shown), kernel.inverse(a, *shown))
        elif shown := self._first(a, self._far_guesses(a)):
            known.learn(found := _by_its_inverse(a, *shown))
        elif found := self._by_sign(a):
            known.learn(found)
        if found:
            self.failed.discard(a)
        return found

    def formulas(self, a: Term) -> Iterator[Theorem]:
        """What the completion would miss about an operator's inverse.

        It commutes with all that the operator commutes with, and it may be an update of rank one.
        """
        known, b = self.known, inverse(a)
        for x in (x for x in known.atoms if x.type == a.type == b.type):
            sides = Term("compose", x, b), Term("compose", b, x)
            commutes = known.equal(Term("compose", a, x), Term("compose", x, a))
            if commutes and not known.equal(*sides) and (both := known.inverts(a, b)):
                first, second = (kernel.conjunct(both, k) for k in (0, 1))
                one, opposite = identity(a.shape.target), Term("scale", number(-1), b)
                steps = [
                    kernel.Step(opposite, commutes, b),
                    kernel.Step(one, second, sides[0]),
                    kernel.Step(Term("compose", opposite, x), first, one),
                ]
                yield kernel.combine(Term("equal", *sides[::-1]), steps)
        guesses = (*self._stated(a), *self._updates(a, through=SCALAR))
        if shown := self._first(a, (guess for guess in guesses if not known.equal(b, guess))):
            yield kernel.inverse(a, *shown)

    def _first(self, a: Term, guesses: Iterable[Term]) -> tuple[Term, Theorem] | None:
        fitting = (b for b in guesses if b.type == inverse(a).type)
        return next(((b, shown) for b in fitting if (shown := self.known.inverts(a, b))), None)

    def _stated(self, a: Term) -> Iterator[Term]:
        """What the goal says that the inverse is."""
        equations = (p for goal in self.known.goals for p in subterms(goal) if p.kind == "equal")
        for sides in (p.parts for p in equations if inverse(a) in p.parts):
            yield from (side for side in sides if side is not inverse(a))

    def _plain_guesses(self, a: Term) -> Iterator[Term]:
        known = self.known
        yield from [pair.b for pair in known.inverses if pair.a.type == a.type]
        yield from self._stated(a)
        yield from filter(None, [self._by_factors(a)])
        if _is_square_block(a) and a.kind not in ATOMS and len(known.forms.vector(a)) == 1:
            yield from filter(None, [self._by_factors(self._reduced(a))])

    def _far_guesses(self, a: Term) -> Iterator[Term]:
        """These would make poor rules for rewriting."""
        if a.type == SCALAR and (equations := [*self._through_a_vector(a)]):
            self.known.learn(*equations)
        yield from self._updates(a)
        whole, used = self.known.cleared(a)
        if used and _is_square_block(a) and self.invertible(whole := self._reduced(whole)):
            guess = inverse(whole)
            for factor in used:
                guess = Term("scale", factor.term, guess)
            yield guess

    def _reduced(self, a: Term) -> Term:
        return self.known.written(self.known.polynomial(a), a)

    def _by_factors(self, a: Term) -> Term | None:
        """What the inverse is, if each factor has one."""
        if a.kind == "number":
            return number(1 / a.label) if a.label else None
        if is_known(a, "inverse"):
            return self._of(a.parts[0]) and a.parts[0]
        if is_known(a, "sqrt"):
            return (inside := self._of(a.parts[0])) and Term("compose", a, inside)
        if a.kind not in ("scale", "compose", "power", "adjoint", "identity"):
            return None
        parts = [*itertools.takewhile(bool, map(self._of, a.parts))]
        if len(parts) < len(a.parts):
            return None
        return Term(
            a.kind, *filter(None, parts[:: -1 if a.kind == "compose" else 1]), label=a.label
        )

    def _of(self, a: Term) -> Term | None:
        given = next((pair.b for pair in self.known.inverses if pair.a is a), None)
        return given or self._by_factors(a) or (inverse(a) if self.invertible(a) else None)

    def _updates(self, a: Term, through: Operator | None = None) -> Iterator[Term]:
        """The inverse of h + U C V is h⁻¹ − h⁻¹ U Z V h⁻¹, where Z is another inverse."""
        known, one = self.known, identity(a.shape.target)
        for head, undone in self._heads(a) if _is_square_block(a) else ():
            if len(rest := known.forms.vector(minus(a, head))) != 1:
                continue
            [((_, key), c)] = rest.items()
            for loops, left, right in _cuts(*key):
                u, v = (word_as_term(word, known.algebra.atoms) for word in (left, right))
                factors = Term("scale", number(c), known.forms.scalar(loops)), number(c / abs(c))
                between = Operator(u.shape.source, v.shape.target)
                pivots = [pair.b for pair in known.inverses if pair.b.type == between]
                if through in (None, between):
                    for z, s, last in itertools.product(pivots, factors, (undone, one)):
                        yield minus(undone, Term("scale", s, composed(undone, u, z, v, last)))

    def _through_a_vector(self, a: Term) -> Iterator[Theorem]:
        """x* B Z y = x* y, for each x* y in a and each inverse Z of a B that has a part y v*.

        The completion misses it, as that part falls apart into two scalars.
        """
        known = self.known
        cuts = (cut for m in known.polynomial(a) for cut in _cuts(*m) if len(cut[2]) == 1)
        for (_, *words), (whole, z, theorem) in itertools.product(cuts, known.inverses):
            x, y = (word_as_term(word, known.algebra.atoms) for word in words)
            fits = z.type == (x.shape.source, y.shape.target) == whole.type != SCALAR
            if fits and any(
                m[1][-2:] == (*words[1], words[0][0]) for _, m in known.forms.vector(whole)
            ):
                sides = composed(x, whole, z, y), composed(x, y)
                if not known.equal(*sides):
                    step = kernel.Step(x, kernel.conjunct(theorem, 0), y)
                    yield kernel.combine(Term("equal", *sides), [step])

    def _heads(self, a: Term) -> list[tuple[Term, Term]]:
        """What is known to be invertible, and the multiple of I in a: each with its inverse."""
        known, one = self.known, identity(a.shape.target)
        heads = [(pair.a, pair.b) for pair in known.inverses if pair.a.type == a.type]
        vector = known.forms.vector(a)
        constant = {m: c for (_, m), c in vector.items() if not any(_cuts(*m)) and not m[1]}
        if 0 < len(constant) < len(vector) and any(any(_cuts(*m)) for _, m in vector):
            scalar = known.algebra.rules.term(constant, LINE, LINE)
            if over := self._of(scalar):
                heads.append((Term("scale", scalar, one), Term("scale", over, one)))
        return heads

    def _by_sign(self, a: Term) -> Theorem | None:
        if a.shape.target != a.shape.source:
            return None
        for side in (1, -1):
            if self.known.plainly(term := Term("scale", number(side), a)):
                for floor in itertools.islice(self._floors(term), MAX_FLOORS):
                    if (found := self.known.above(term, floor)) and (strict := self._strict(floor)):
                        lemma, c = order.coercivity(spaces_of(a)[0]), number(side * found[0])
                        return applied(lemma, [floor, a, c], strict, found[1])
        return None

    def _floors(self, a: Term) -> Iterator[Term]:
        """What may be positive and invertible, and lie below a multiple of this."""
        known, one = self.known, identity(a.shape.target)
        if len(a.shape.target) == 1 and len(polynomial := known.polynomial(a)) > 1:
            plainest = sorted((m for m, c in polynomial.items() if c > 0), key=lambda m: len(m[1]))
            yield from (known.written({m: Fraction(1)}, a) for m in plainest)
        yield one
        given = [pair.a for pair in known.inverses if not is_known(pair.a, "inverse")]
        strict = [known.cleared(term)[0] for term in dict.fromkeys(given) if term.free]
        scalars = [term for term in strict if term.type == SCALAR]
        alike = [term for term in strict if term.type == a.type != SCALAR]
        floors = alike + [Term("scale", s, one) for s in scalars]
        yield from floors
        yield from (Term("scale", s, floor) for s in scalars for floor in floors)

    def _strict(self, floor: Term) -> Theorem | None:
        sign = self.known.plainly(floor)
        b = sign and self._of(floor)
        shown = b and self.known.inverts(floor, b)
        if not (sign and b and shown):
            return None
        return kernel.conjoin(sign, _by_its_inverse(floor, b, shown))


def _by_its_inverse(a: Term, b: Term, shown: Theorem) -> Theorem:
    """a is invertible, from a b = I and b a = I."""
    same, (first, second) = kernel.inverse(a, b, shown), are_inverses(a, inverse(a)).parts
    left, right = map(identity, a.shape)
    return kernel.conjoin(
        kernel.combine(
            first, [kernel.Step(a, same, left), kernel.Step(left, kernel.conjunct(shown, 0), left)]
        ),
        kernel.combine(
            second,
            [kernel.Step(right, same, a), kernel.Step(right, kernel.conjunct(shown, 1), right)],
        ),
    )


def _is_square_block(a: Term) -> bool:
    return len(a.shape.target) == 1 and a.shape.target == a.shape.source


def _cuts(loops: tuple[Word, ...], word: Word) -> Iterator[tuple[tuple[Word, ...], Word, Word]]:
    """The scalars, U and V of a monomial U C V, in which C is one letter or none."""
    opened = [(loops, word)]
    for k, loop in enumerate(() if word else loops):
        opened += [(loops[:k] + loops[k + 1 :], w) for w in readings(loop) if w[0].target == LINE]
    for others, whole in opened:
        for k, skipped in itertools.product(range(1, len(whole)), (0, 1)):
            if k + skipped < len(whole):
                yield others, whole[:k], whole[k + skipped :]
