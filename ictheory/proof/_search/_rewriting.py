"""A bounded Gröbner completion, in letters that do not commute. It only proposes certificates."""

import functools
import heapq
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

from .. import expansion, kernel
from ..expansion import (
    Letter,
    Monomial,
    Polynomial,
    Word,
    loop_as_term,
    monomial,
    times,
    total,
    word_as_term,
)
from ..kernel import Step, Theorem
from ..structure import is_known
from ..terms import LINE, Operator, Term, identity, number

OPERATOR_WEIGHT = 100
"""Against a scalar's 1, so that no power of a scalar outweighs an operator."""


class OutOfWork(Exception):
    """The search reached its limit."""


@dataclass(eq=False)
class Equation:
    """polynomial = 0, between two spaces. The kernel is asked only if the equation is used."""

    polynomial: Polynomial
    target: str
    source: str
    prove: Callable[[], Theorem]

    @functools.cached_property
    def theorem(self) -> Theorem:
        return self.prove()


Multiple = tuple[Fraction, Monomial, Equation, Word]
"""c · left · equation · right."""


class Rewriter:
    """Equations, each read as a rule that replaces its heaviest monomial.

    `atoms` has the term behind each letter's name. `work` counts down, a unit for each monomial.
    With `keeps_scope`, no trace is rewritten as one that is less likely to exist.
    """

    def __init__(self, atoms: Mapping[str, Term], weigh: Callable[[Letter], int], work: float):
        self.atoms, self.weigh, self.work = atoms, weigh, work
        self.keeps_scope = self.has_refrained = False
        self.leads: dict[Equation, Monomial] = {}
        self.by_word: dict[Word, list[Equation]] = defaultdict(list)
        self.waiting: list[tuple[int, int, str, str, list[Multiple]]] = []
        self.tickets = itertools.count()
        self.rank = functools.cache(self._rank)
        self._inside_loops = functools.cache(self._rule_inside_loops)
        self._asked: set[Word] = set()
        self._settled: set[tuple[Word, ...]] = set()

    def add(self, equation: Equation) -> None:
        self._wait(0, equation.target, equation.source, [(Fraction(1), ((), ()), equation, ())])

    def advance(self) -> bool:
        """Find one more rule. False if the rules are complete."""
        while self.waiting:
            *_, target, source, multiples = heapq.heappop(self.waiting)
            rest, used = self.reduce(total(t for m in multiples for t in _terms(m)), target)
            if rest:
                lead = max(rest, key=self.rank)
                multiples += [(-c, *more) for c, *more in used]  # type: ignore[misc]
                multiples = [(c / rest[lead], *more) for c, *more in multiples]  # type: ignore[misc]
                monic = total((m, c / rest[lead]) for m, c in rest.items())
                self._adopt(self._derived(monic, target, source, multiples), lead)
                return True
        return False

    def reduce(
        self, polynomial: Polynomial, target: str, *, inside_loops: bool = True
    ) -> tuple[Polynomial, list[Multiple]]:
        """What no rule changes, and the multiples of rules that were taken off to leave it."""
        left, rest, used = dict(polynomial), [], []
        while left:
            self.spend(len(left) / 16)
            largest = max(left, key=self.rank)
            found = next(self._matches(largest, target), None)
            if found is None and inside_loops:
                found = self._inside_loops(largest)
            if found is None:
                rest.append((largest, left.pop(largest)))
                continue
            used.append((left[largest], *found))
            for key, value in _terms(used[-1]):
                self.spend(1 + len(key[1]) / 8)
                left[key] = left.get(key, 0) - value
                if not left[key]:
                    del left[key]
        return total(rest), used

    def step(self, multiple: Multiple, target: str, source: str) -> Step:
        c, left, equation, right = multiple
        a = self.term({left: c}, target, left[1][-1].source if left[1] else target)
        b = self.term({((), right): Fraction(1)}, right[0].target if right else source, source)
        return Step(a, equation.theorem, b)

    def term(self, polynomial: Polynomial, target: str, source: str) -> Term:
        summands = []
        for (loops, word), c in sorted(polynomial.items(), key=lambda term: (term[1] < 0, term)):
            factors = [
                *(loop_as_term(loop, self.atoms) for loop in loops),
                word_as_term(word, self.atoms) if word else identity((target,)),
            ]
            if len(factors) > 1 and not word and target == LINE:
                del factors[-1]
            factors[:0] = [number(c)] * (c != 1)
            summands.append(functools.reduce(lambda b, a: Term("scale", a, b), factors[::-1]))
        if len(summands) == 1:
            return summands[0]
        return (
            Term("add", *summands)
            if summands
            else Term("zero", label=Operator((target,), (source,)))
        )

    def spend(self, work: float) -> None:
        self.work -= work
        if self.work < 0:
            raise OutOfWork

    def weight(self, key: Monomial) -> int:
        """If Tr A outweighs A, a rule for (Tr A) B + A B takes no A out of a trace."""
        loops, word = key
        traces = sum(not _has_rank_one(loop) for loop in loops) if self.keeps_scope else 0
        letters = sum(map(self.weigh, itertools.chain(word, *loops)))
        return letters + traces * OPERATOR_WEIGHT // 2

    def _rank(self, key: Monomial) -> tuple[int, int, Word, int, tuple[Word, ...]]:
        loops, word = key
        return self.weight(key), len(word), word, len(loops), loops[::-1]

    def _matches(self, key: Monomial, target: str) -> Iterator[tuple[Monomial, Equation, Word]]:
        loops, word = key
        self.spend(len(word) ** 2 / 64)
        spaces = [target, *(letter.source for letter in word)]
        for start, stop in itertools.combinations_with_replacement(range(len(word) + 1), 2):
            for rule in self.by_word.get(word[start:stop], ()):
                fits = start < stop or rule.target in (LINE, spaces[start])
                if fits and (others := without(loops, self.leads[rule][0])) is not None:
                    yield (others, word[:start]), rule, word[stop:]

    def _rule_inside_loops(self, key: Monomial) -> tuple[Monomial, Equation, Word] | None:
        """Cut a loop open, reduce it, and close it again."""
        loops = key[0]
        for place, loop in enumerate(loops):
            others, closed = loops[:place] + loops[place + 1 :], (loops, ())
            # Only the scalars that a rule for words asks for can make a difference.
            case = loop, *(other for other in others if other in self._asked)
            if case in self._settled:
                continue
            cut = self._as_vector if self.keeps_scope and _has_rank_one(loop) else self._as_operator
            for word in expansion.readings(loop):
                if rule := cut(closed, others, word):
                    return ((), ()), rule, key[1]
            self._settled.add(case)
        return None

    def _as_operator(
        self, closed: Monomial, others: tuple[Word, ...], word: Word
    ) -> Equation | None:
        space, opened = word[0].target, {(others, word): Fraction(1)}
        if space == LINE or not next(self._matches((others, word), space), None):
            return None
        rest, used = self.reduce(opened, space, inside_loops=False)
        if not (difference := self._lowered(closed, expansion.trace(rest, space))):
            return None
        if self.keeps_scope and not self._inverts(word) and any(self._inverts(w) for _, w in rest):
            self.has_refrained = True
            return None
        prove = functools.partial(self._close, opened, rest, space, used)
        return Equation(difference, LINE, LINE, prove)

    def _as_vector(self, closed: Monomial, others: tuple[Word, ...], word: Word) -> Equation | None:
        """Of ⟨x, y⟩ only y is reduced, so that it stays an inner product."""
        if word[0].target != LINE or not word[1:]:
            return None
        rest, used = self.reduce(
            {(others, word[1:]): Fraction(1)}, word[0].source, inside_loops=False
        )
        if not (difference := self._lowered(closed, times({((), word[:1]): Fraction(1)}, rest))):
            return None
        multiples = [(c, (s, word[:1] + left), rule, right) for c, (s, left), rule, right in used]
        return self._derived(difference, LINE, LINE, multiples)

    def _lowered(self, key: Monomial, value: Polynomial) -> Polynomial | None:
        """The monomial less its value, if that is simpler."""
        is_lower = all(self.rank(m) < self.rank(key) for m in value)
        return (
            total([(key, Fraction(1)), *((m, -c) for m, c in value.items())]) if is_lower else None
        )

    def _inverts(self, word: Word) -> bool:
        """A product of inverses, like I, has no trace in infinite dimension."""
        return all(
            x.name not in self.atoms or is_known(self.atoms[x.name], "inverse") for x in word
        )

    def _close(self, a: Polynomial, b: Polynomial, space: str, used: list[Multiple]) -> Theorem:
        sides = [self.term(side, space, space) for side in (a, b)]
        inside = kernel.combine(Term("equal", *sides), (self.step(m, space, space) for m in used))
        return kernel.congruence(Term("trace", sides[0]), Term("trace", sides[1]), inside)

    def _derived(self, p: Polynomial, target: str, source: str, sum_of: list[Multiple]) -> Equation:
        def prove() -> Theorem:
            if len(sum_of) == 1 and sum_of[0][2].polynomial == p and sum_of[0][2].target == target:
                return sum_of[0][2].theorem
            statement = Term("equal", self.term(p, target, source), self.term({}, target, source))
            return kernel.combine(statement, (self.step(m, target, source) for m in sum_of))

        return Equation(p, target, source, prove)

    def _adopt(self, rule: Equation, lead: Monomial) -> None:
        self.leads[rule] = lead
        self.has_refrained |= _has_rank_one(lead[1][:-1])
        self.by_word[lead[1]].append(rule)
        self._forget()
        for old, key in list(self.leads.items()):
            self.spend(1)
            by_another = any(match[1] is not old for match in self._matches(key, old.target))
            if old is not rule and (by_another or self._inside_loops(key)):
                del self.leads[old]
                self.by_word[key[1]].remove(old)
                self._forget()
                self.add(old)
        for other in self.leads:
            self._overlap(rule, other)
            if other is not rule:
                self._overlap(other, rule)

    def _forget(self) -> None:
        """The rules have changed."""
        self._inside_loops.cache_clear()
        self._settled.clear()
        leads = (lead for rule, lead in self.leads.items() if lead[1] or rule.target != LINE)
        self._asked = {loop for loops, _ in leads for loop in loops}

    def _overlap(self, first: Equation, second: Equation) -> None:
        """Where two rules apply to one monomial, the difference of their results is an equation."""
        (loops, word), (other_loops, other) = self.leads[first], self.leads[second]
        mine, theirs = Counter(loops), Counter(other_loops)
        needs = [tuple(sorted(lacking.elements())) for lacking in (theirs - mine, mine - theirs)]
        starts = range(len(word)) if other else [0] * bool(mine & theirs and second.target == LINE)
        for start in starts:
            shared = min(len(other), len(word) - start)
            if word[start : start + shared] == other[:shared] and (start or first is not second):
                after, longer = word[start + shared :], other[shared:]
                pair = [
                    (Fraction(1), (needs[0], ()), first, longer),
                    (Fraction(-1), (needs[1], word[:start]), second, after),
                ]
                weight = self.rank(monomial(loops + needs[0], word + longer))[0]
                self.spend(1)
                self._wait(weight, first.target, (second if longer else first).source, pair)

    def _wait(self, weight: int, target: str, source: str, multiples: list[Multiple]) -> None:
        heapq.heappush(self.waiting, (weight, next(self.tickets), target, source, multiples))


def _terms(multiple: Multiple) -> list[tuple[Monomial, Fraction]]:
    c, left, equation, right = multiple
    return list(times(times({left: c}, equation.polynomial), {((), right): Fraction(1)}).items())


def _has_rank_one(word: Word) -> bool:
    return any(letter.source == LINE for letter in word)


def without(loops: tuple[Word, ...], removed: tuple[Word, ...]) -> tuple[Word, ...] | None:
    rest = list(loops)
    for loop in removed:
        if loop not in rest:
            return None
        rest.remove(loop)
    return tuple(rest)
