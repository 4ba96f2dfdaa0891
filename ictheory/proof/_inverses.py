"""Showing that an operator is invertible: by a guess at its inverse, or by its sign."""

import itertools
from collections.abc import Iterator
from fractions import Fraction

from . import kernel
from ._forms import applied
from ._inequalities import Known
from .expansion import Word, readings
from .kernel import Theorem
from .library import order
from .library._making import spaces_of
from .structure import is_known
from .terms import LINE, SCALAR, Term, are_inverses, identity, inverse, minus, number, subterms

MAX_FLOORS = 10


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
        for b in self._guesses(a):
            if b.type == inverse(a).type and (shown := known.inverts(a, b)):
                found = _by_its_inverse(a, b, shown)
                known.learn(found, kernel.inverse(a, b, shown))
                break
        else:
            if found := self._by_sign(a):
                known.learn(found)
        if found:
            self.failed.discard(a)
        return found

    def _guesses(self, a: Term) -> Iterator[Term]:
        known = self.known
        yield from [pair.b for pair in known.inverses if pair.a.type == a.type]
        equations = (p for goal in known.goals for p in subterms(goal) if p.kind == "equal")
        for sides in (p.parts for p in equations if inverse(a) in p.parts):
            yield from (side for side in sides if side is not inverse(a))
        if guess := self._by_factors(a):
            yield guess
        if len(a.shape.target) == 1 and a.shape.target == a.shape.source:
            vector = known.forms.vector(a)
            if len(vector) == 1 and a.kind not in ("symbol", "known", "apply"):
                monomial = {m: c for (_, m), c in vector.items()}
                term = known.algebra.rules.term(monomial, *a.shape.target * 2)
                yield from filter(None, [self._by_factors(term)])
            yield from self._updates(a)
            whole, used = known.cleared(a)
            if used and self._is_cleared_invertible(whole):
                guess = inverse(self._reduced(whole))
                for pair, sign in used:
                    guess = Term("scale", pair.a if sign else Term("scale", pair.a, pair.a), guess)
                yield guess

    def _is_cleared_invertible(self, whole: Term) -> bool:
        return bool(self.invertible(self._reduced(whole)))

    def _reduced(self, a: Term) -> Term:
        polynomial = {m: c for (_, m), c in self.known.forms.vector(a).items()}
        return self.known.algebra.rules.term(polynomial, *a.shape.target * 2)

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
        return given or self._by_factors(a) or (self.invertible(a) and inverse(a))

    def _updates(self, a: Term) -> Iterator[Term]:
        """The inverse of h + U C V is h⁻¹ − h⁻¹ U Z V h⁻¹, where Z is another inverse."""
        known, [space] = self.known, a.shape.target
        one, term = identity((space,)), known.algebra.rules.term
        heads = [(pair.a, pair.b) for pair in known.inverses if pair.a.type == a.type]
        constant = {m: c for (_, m), c in known.forms.vector(a).items() if not m[1]}
        if space == LINE:
            constant = {m: c for m, c in constant.items() if all(len(loop) == 1 for loop in m[0])}
        if constant and len(constant) < len(known.forms.vector(a)):
            scalar = term(constant, LINE, LINE)
            if (over := self._of(scalar)) is not None:
                heads.append((Term("scale", scalar, one), Term("scale", over, one)))
        for head, undone in heads:
            if len(rest := known.forms.vector(minus(a, head))) != 1:
                continue
            [((_, key), c)] = rest.items()
            for loops, word in _opened(*key):
                for i, skipped in itertools.product(range(len(word)), (0, 1)):
                    pieces = word[:i], word[i + skipped :]
                    if not all(pieces):
                        continue
                    u, v = (term({((), w): Fraction(1)}, w[0].target, w[-1].source) for w in pieces)
                    factors = term({(loops, ()): c}, LINE, LINE), number(c / abs(c))
                    for z in (p.b for p in known.inverses if p.b.type == (u.shape[1], v.shape[0])):
                        middle = Term("compose", undone, Term("compose", u, Term("compose", z, v)))
                        for s, last in itertools.product(dict.fromkeys(factors), (undone, one)):
                            yield minus(undone, Term("scale", s, Term("compose", middle, last)))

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
        yield one
        given = [pair.a for pair in known.inverses if not is_known(pair.a, "inverse")]
        strict = [known.cleared(term)[0] for term in dict.fromkeys(given) if term.free]
        scalars = [term for term in strict if term.type == SCALAR]
        alike = [term for term in strict if term.type == a.type != SCALAR]
        floors = alike + [Term("scale", s, one) for s in scalars]
        yield from floors
        vector = known.forms.vector(a)
        if len(a.shape.target) == 1 and len(vector) > 1:
            for m in (m for (_, m), c in vector.items() if c > 0 and any(m)):
                yield known.algebra.rules.term({m: Fraction(1)}, *a.shape.target * 2)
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


def _opened(loops: tuple[Word, ...], word: Word) -> Iterator[tuple[tuple[Word, ...], Word]]:
    """A scalar's inner product is read as a word."""
    if word:
        yield loops, word
    for k, loop in enumerate(() if word else loops):
        others = loops[:k] + loops[k + 1 :]
        yield from ((others, w) for w in readings(loop) if w[0].target == LINE)
