"""Sums and means are linear. Each step here takes one apart, or takes a constant out of it."""

from collections.abc import Callable
from typing import NamedTuple

from ... import kernel
from ...expansion import Letter, Word, name_of, readings, reverse
from ...kernel import Theorem
from ...library import sums
from ...library._making import spaces_of
from ...terms import INDEX, LINE, SCALAR, Term, apply, fresh, identity, number, substitute
from .._equalities import added, at, differ, replaced, unfolded, value_of
from ._summands import Summand, composed, summands, total


class Opened(NamedTuple):
    """A sum or a mean, opened. `parameter` is its count or its law."""

    kind: str
    parameter: Term
    x: Term
    body: Term

    @classmethod
    def at(cls, atom: Term, x: Term) -> "Opened":
        return cls(atom.label[0], atom.parts[0], x, apply(atom.parts[1], x))

    def of(self, body: Term) -> Term:
        return Term("known", self.parameter, self.function(body), label=(self.kind, body.shape))

    def function(self, body: Term) -> Term:
        return Term("lambda", self.x, body)

    def mean_law(self, name: str, *like: Term) -> Theorem:
        shapes = (term.shape for term in like)
        law = kernel.law(name, self.kind, self.parameter.type, self.x.type, *shapes)
        return at(law, self.parameter)

    def linear(self, a: Term, f: Term, b: Term, g: Term | None = None) -> Theorem:
        """L(a f b + g) = a L(f) b + L(g). With no g, the last summand is left out."""
        whole = Term("compose", a, Term("compose", f, b))
        values = a, self.function(f), b, self.function(g or Term("zero", label=whole.shape))
        if self.kind == "sum":
            spaces = spaces_of(a)[0], *spaces_of(f), spaces_of(b)[1]
            found = at(sums.sum_is_linear(*spaces), *values, self.parameter)
        else:
            found = at(self.mean_law("mean is linear", f, whole), *values)
        if g:
            return found
        nothing = self.multiple(number(1), Term("zero", label=whole.shape))
        return added(self.of(whole), composed(a, self.of(f), b), [found, nothing])

    def multiple(self, f: Term, a: Term) -> Theorem:
        """L(f a) = L(f) a, for a scalar f."""
        if self.kind == "sum":
            return at(sums.sum_of_multiples(*spaces_of(a)), self.function(f), a, self.parameter)
        return at(self.mean_law("mean of a multiple", a), self.function(f), a)

    def adjoint(self, f: Term) -> Theorem:
        """L(f*) = L(f)*."""
        if self.kind == "sum":
            return at(sums.sum_of_adjoints(*spaces_of(f)), self.function(f), self.parameter)
        return at(self.mean_law("mean of an adjoint", f), self.function(f))

    def under(self, equation: Theorem, bound: Theorem | None = None) -> Theorem:
        """From body = other: L(body) = L(other). In a sum, that may assume the `bound` x < n."""
        other = value_of(equation)
        if bound is None or bound.assumptions[0] not in equation.assumptions:
            everywhere = kernel.generalise(self.x, equation)
            return kernel.congruence(self.of(self.body), self.of(other), everywhere)
        functions = map(self.function, (self.body, other))
        lemma = at(sums.sum_of_equal_terms(*spaces_of(other)), *functions, self.parameter)
        return kernel.modus_ponens(
            lemma, kernel.generalise(self.x, kernel.discharge(bound, equation))
        )

    def taken_apart(self) -> Theorem | None:
        """One step towards a body that is one product, with no constant at either end."""
        parts, body = [*summands(self.body)], self.body
        if len(parts) > 1:
            terms, middle = [part.term for part in parts], len(parts) // 2
            f, g = (total(half, body.shape) for half in (terms[:middle], terms[middle:]))
            return self.linear(identity(body.shape.target), f, identity(body.shape.source), g)
        if not differ(body, number(1)):
            is_sum = self.kind == "sum"
            return (
                at(sums.sum_of_ones(), self.parameter) if is_sum else self.mean_law("mean of one")
            )
        if not parts or not parts[0].holds(self.x, *parts[0].letters):
            return self.multiple(number(1), total([part.term for part in parts], body.shape))
        return self._without_constants(parts[0]) or self._traced(parts[0])

    def oriented(self) -> Theorem | None:
        """Of L(f) and L(f*), one is written by the other."""
        mirrored = Term("adjoint", self.body)
        is_later = name_of(self.of(mirrored)) < name_of(self.of(self.body))
        return self.adjoint(mirrored) if is_later else None

    def _without_constants(self, part: Summand) -> Theorem | None:
        def varies(*letters: Letter) -> bool:
            return part.holds(self.x, *letters)

        loops = [loop for loop in part.loops if varies(*loop)]
        fixed = part._replace(loops=tuple(loop for loop in part.loops if not varies(*loop)))
        if part.shape != SCALAR and not varies(*part.word):
            return self.multiple(part.product(tuple(loops), (), LINE), fixed.term)
        before, core, after = _stripped(part.word, varies)
        # An end at ℝ can take on a loop, and so free the constant at that loop's end.
        for is_left in (True, False):
            ends = ((w, loop) for loop in loops for w in _from_the_line(loop) if not varies(w[0]))
            word, loop = next(ends, ((), ()))
            if word and (not core or (core[0].target if is_left else core[-1].source) == LINE):
                loops.remove(loop)
                joined = word + core if is_left else core + reverse(word)
                start, middle, end = _stripped(joined, varies)
                before, core, after = before + start, middle, end + after
        f = part.product(tuple(loops), core, LINE)
        if not differ(f, self.body):
            return None
        left, right = part.embeddings
        a = part.product(fixed.loops, before, f.shape.target[0])
        a = a if part.factor == 1 else Term("scale", number(part.factor), a)
        b = part.product((), after, f.shape.source[0])
        return self.linear(composed(left, a), f, composed(b, right))

    def _traced(self, part: Summand) -> Theorem | None:
        """L(Tr f) = Tr L(f), where f starts with as many constants as it can."""
        if part.word or len(part.loops) != 1:
            return None
        words = [word for word in readings(part.loops[0]) if word[0].target != LINE]
        if not words:
            return None
        word = min(words, key=lambda w: (-len(_stripped(w, lambda x: part.holds(self.x, x))[0]), w))
        f = part.product((), word, LINE)
        if self.kind == "sum":
            return at(sums.sum_of_traces(spaces_of(f)[0]), self.function(f), self.parameter)
        if not (cut := next((k for k, letter in enumerate(word) if letter.target == LINE), 0)):
            return None
        vectors = [part.product((), half, LINE) for half in (reverse(word[cut:]), word[:cut])]
        law = self.mean_law("mean of an inner product", vectors[0])
        return at(law, *map(self.function, vectors))


def pushed_in(part: Summand, letter: Letter, i: Term) -> Theorem:
    """A product that holds a sum, as the sum over i of such products."""
    atom = part.atoms[letter.name]
    count, function = atom.parts
    k = fresh("k", INDEX, {i, *part.term.free})
    partial = Term("known", k, function, label=atom.label)
    so_far, term = part.with_value(letter, partial), part.with_value(letter, apply(function, i))
    lemma = sums.sum_telescopes(*spaces_of(term))
    lemma = at(lemma, Term("lambda", k, so_far), Term("lambda", i, term))
    cases = []
    for index in (Term("count", label=0), Term("next", k)):
        whole, inside = (substitute(each, {k: index}) for each in (so_far, partial))
        found = replaced(whole, {inside: unfolded(inside)}.get)
        assert found
        cases.append(found)
    return at(
        kernel.modus_ponens(lemma, kernel.conjoin(cases[0], kernel.generalise(k, cases[1]))), count
    )


def _stripped(word: Word, varies: Callable[[Letter], bool]) -> tuple[Word, Word, Word]:
    """The constants before, what is from the first letter that varies to the last, and the rest."""
    places = [k for k, letter in enumerate(word) if varies(letter)] or [0, -1]
    return word[: places[0]], word[places[0] : places[-1] + 1], word[places[-1] + 1 :]


def _from_the_line(loop: Word) -> list[Word]:
    return [word for word in readings(loop) if word[0].target == LINE]
