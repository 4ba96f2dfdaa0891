"""The facts of a goal, read at a late index m, and the steps from one limit to another."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import reduce

from ... import kernel
from ...arithmetic import dimension, index_of, over
from ...expansion import expand
from ...kernel import Theorem
from ...library import limits
from ...library._making import Lemma
from ...notation import Written
from ...structure import assumptions_of, convergence, convergent, slope
from ...terms import INDEX, SCALAR, Space, Term, fresh, inverse, minus, number, substitute, subterms
from .. import _algebraic, search
from .._calculus._summands import Summand, summands, total
from .._equalities import at, differ
from .._unproved import Unproved

FIRST = Term("count", label=0)


class Sequences:
    """`limits` holds the facts that are limits, and `relations` each = and ≤ about every late m.

    Each theorem that a method gives is a limit as m grows, and assumes nothing of m.
    """

    def __init__(
        self, like: Term, facts: list[Theorem], goal: Term, squares: Sequence[Term]
    ) -> None:
        given = [part for fact in facts for part in _conjuncts(fact)]
        stated = [part.statement for part in given if convergence(part.statement)]
        others = [goal, *stated, *(each.statement for each in assumptions_of(facts))]
        self.m = fresh(like.label[0], INDEX, {s for other in others for s in other.free})
        self.facts, self.squares = list(facts), list(squares)
        self.statements = [part.statement for part in given]
        instances = [each for part in given for each in self._instances(part, goal)]
        fixed = (each for each in instances if self.m not in each.statement.free)
        self.limits = [self._renamed(each) for each in fixed if convergence(each.statement)]
        starts = [*filter(None, (self._start_of(each.statement) for each in instances))]
        # From 1 on, so that m has an inverse.
        self.start = reduce(lambda a, b: Term("plus", a, b), starts, Term("next", FIRST))
        is_late = Term("at_most", Term("real", self.start), Term("real", self.m))
        self.late = kernel.assume("the index is late", is_late)
        for each in [each for each in instances if each.statement.kind == "implies"]:
            with suppress(Unproved):
                premise = search(each.statement.parts[0], [self.late], [])
                instances += _conjuncts(kernel.modus_ponens(each, premise))
        self.relations = [each for each in instances if each.statement.kind in ("equal", "at_most")]

    def varying(self, term: Term) -> list[Summand]:
        return [part for part in summands(term) if part.holds(self.m, *part.letters)]

    def share(self, term: Term, whole: Term) -> Fraction | None:
        """The c for which c · whole has the first summand of the term that varies."""
        for part in self.varying(term)[:1] if term.type == whole.type else []:
            factor = expand(whole)[part.block[0]][part.block[1]].get((part.loops, part.word))
            return part.factor / factor if factor else None
        return None

    def at_index(self, term: Term, index: Term) -> Term:
        return substitute(term, {self.m: index})

    def function(self, term: Term) -> Term:
        return Term("lambda", self.m, term)

    def pair(self, theorem: Theorem) -> tuple[Term, Term]:
        """The sequence and its limit, as a lemma takes them."""
        return self.function(term_in(self._renamed(theorem))), limit_in(theorem)

    def eventually(self, theorem: Theorem) -> Theorem:
        return kernel.generalise(self.m, kernel.discharge(self.late, theorem))

    def shown(self, goal: Term) -> Theorem:
        """Something that does not vary with m."""
        return search(goal, self.facts, [])

    def shown_late(self, goal: Term) -> Theorem:
        """That something holds from the start on."""
        with suppress(Unproved):
            return self.eventually(search(goal, [], []))
        return self.eventually(search(goal, [*self.facts, *self.relations, self.late], []))

    def moved(self, theorem: Theorem, term: Term, limit: Term, *equations: Theorem) -> Theorem:
        """This term has this limit, since the equations give it the theorem's error."""
        goal, old = convergent(self.m, term, limit), self._renamed(theorem)
        same = Term("equal", minus(term, limit), minus(term_in(old), limit_in(old)))
        if not differ(*same.parts):
            return kernel.restate(theorem, goal)
        equation = _algebraic.prove(same, list(equations), [])
        values = self.function(term), limit, *self.pair(old), self.start
        found = applied(
            limits.limit_by_equal_errors, term.shape, values, old, self.eventually(equation)
        )
        return kernel.restate(found, goal)

    def at_limit(self, theorem: Theorem, limit: Term) -> Theorem:
        """The theorem with this limit, which the facts show to be its own."""
        term, old = term_in(self._renamed(theorem)), limit_in(theorem)
        if not differ(old, limit):
            return self.moved(theorem, term, limit)
        equation = search(Term("equal", old, limit), self.facts, self.squares)
        return self.moved(theorem, term, limit, equation)

    def constant(self, value: Term) -> Theorem:
        return self._renamed(applied(limits.limit_of_constant, value.shape, [value]))

    def sum(self, first: Theorem, second: Theorem) -> Theorem:
        values = *self.pair(first), *self.pair(second)
        return self._tidied(applied(limits.limit_of_sum, values[1].shape, values, first, second))

    def product(self, first: Theorem, second: Theorem) -> Theorem:
        """The first may be a scalar."""
        a, b = limit_in(first).shape, limit_in(second).shape
        lemma, spaces = limits.limit_of_product, [a.target, *b]
        if a == SCALAR and a.source != b.target:
            lemma, spaces = limits.limit_of_scalar_multiple, [*b]
        values = *self.pair(first), *self.pair(second)
        return self._tidied(applied(lemma, spaces, values, first, second))

    def multiple(self, factor: Term, theorem: Theorem) -> Theorem:
        if factor not in (number(1), number(-1)):
            return self.product(self.constant(factor), theorem)
        sides = (Term("scale", factor, f(self._renamed(theorem))) for f in (term_in, limit_in))
        return kernel.restate(theorem, convergent(self.m, *sides))

    def _renamed(self, theorem: Theorem) -> Theorem:
        bound, term, limit = convergence(theorem.statement) or theorem.statement.parts
        if bound is self.m:
            return theorem
        return kernel.restate(theorem, convergent(self.m, substitute(term, {bound: self.m}), limit))

    def _tidied(self, theorem: Theorem) -> Theorem:
        return self.moved(theorem, term_in(self._renamed(theorem)), tidy(limit_in(theorem)))

    def _instances(self, fact: Theorem, goal: Term) -> Iterator[Theorem]:
        """A variable takes the values that it has in the goal's sequences, and an index also m."""
        statement = fact.statement
        if convergence(statement) or (self.m in statement.free and statement.kind != "forall"):
            yield fact
        elif statement.kind == "and":
            yield from (each for part in _conjuncts(fact) for each in self._instances(part, goal))
        elif statement.kind == "implies" and statement.parts[1].kind in ("forall", "and"):
            with suppress(Unproved):
                met = kernel.modus_ponens(fact, self.shown(statement.parts[0]))
                yield from self._instances(met, goal)
        elif statement.kind == "forall" and not slope(statement):
            variable, body = statement.parts
            values = [self.m] * (variable.type == INDEX and self.m not in statement.free)
            for value in dict.fromkeys([*values, *_arguments(variable, body, goal)]):
                for part in _conjuncts(at(fact, value)):
                    yield from self._instances(part, goal)

    def _start_of(self, statement: Term) -> Term | None:
        """N, if the statement is that N ≤ m implies something."""
        if statement.kind != "implies" or statement.parts[0].kind != "at_most":
            return None
        low, high = statement.parts[0].parts
        is_bound = high is Term("real", self.m) and self.m not in low.free
        return index_of(low) if is_bound else None


def applied(
    lemma: Lemma, spaces: Iterable[Space], values: Iterable[Term], *premises: Theorem
) -> Theorem:
    found = at(lemma(*(Written(dimension(space)) for space in spaces)), *values)
    if not premises:
        return found
    return kernel.modus_ponens(found, kernel.conjoin(*premises) if premises[1:] else premises[0])


def term_in(theorem: Theorem) -> Term:
    return (convergence(theorem.statement) or theorem.statement.parts)[1]


def limit_in(theorem: Theorem) -> Term:
    return (convergence(theorem.statement) or theorem.statement.parts)[2]


def tidy(term: Term) -> Term:
    """The term multiplied out."""
    if term.type != SCALAR:
        return total([part.term for part in summands(term)], term.shape)
    found = [part.term if part.loops else number(part.factor) for part in summands(term)]
    return total(found or [number(0)], SCALAR)


def reciprocal(term: Term) -> Term:
    return over(number(1), term) if term.type == SCALAR else inverse(term)


def zero_like(term: Term) -> Term:
    return Term("zero", label=term.shape)


def _arguments(variable: Term, body: Term, goal: Term) -> Iterator[Term]:
    """The constants that the goal gives to a function where the body gives it this variable."""
    used, wanted = ([p.parts for p in subterms(t) if p.kind == "apply"] for t in (body, goal))
    for mine, other in itertools.product(used, wanted):
        if mine[0] is other[0] and variable in mine and len(mine) > 2:
            value = other[mine.index(variable)]
            yield from [value] * (value.free <= goal.free)


def _conjuncts(fact: Theorem) -> list[Theorem]:
    if fact.statement.kind != "and":
        return [fact]
    parts = (kernel.conjunct(fact, k) for k in range(len(fact.statement.parts)))
    return [each for part in parts for each in _conjuncts(part)]
