"""Whether one statement follows from some facts: a theorem, a counterexample, or neither."""

import functools
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ...proof import Theorem, Unproved, at_most, for_all, induct, kernel
from ...proof._search import search
from ...proof.counterexamples import ATTEMPTS, Counterexample, Uncertain, counterexample
from ...proof.examples import Example, variable_of
from ...proof.expansion import TooLarge, normal_form
from ...proof.labels import stated
from ...proof.models import Setting
from ...proof.structure import is_known
from ...proof.tactics import is_derivable
from ...proof.terms import INDEX, LINE, Operator, ProofError, Term, substitute, subterms
from ..reading import Reading
from ._facts import WRITTEN, Knowledge, Said, fact, lengths, replaced, taken_for_granted

GIVING_UP = (Unproved, Uncertain, TooLarge, ProofError, RecursionError)
MODEL_ATTEMPTS = 40
GLANCE = 2
"""This many examples are tried before the search, which is slow to give up on what is false."""


@dataclass(frozen=True)
class Question:
    """A statement, and all that bears on it."""

    reading: Reading
    knowledge: Knowledge
    counts: dict[Term, Term]
    premises: tuple[Said, ...] = ()

    def given(self, *premises: Said) -> "Question":
        return replace(self, premises=(*self.premises, *premises))

    @functools.cached_property
    def _assumed(self) -> list[Said]:
        statements = self.reading.term, *(said.statement for said in self.premises)
        return [*self.knowledge.assumed.tied_to(*statements), *self.premises]

    @functools.cached_property
    def _as_indices(self) -> dict[Term, Term]:
        """Where n counts the terms of a sum, it is that index throughout."""
        free = self.reading.term.free.union(*(said.statement.free for said in self._assumed))
        return {size: index for size, index in self.counts.items() if index.free <= free}

    def _fitted(self, statement: Term) -> Term:
        return substitute(replaced(statement, self._as_indices), self.reading.shifts)

    @functools.cached_property
    def goal(self) -> Term:
        shifted = {k: substitute(v, self.reading.shifts) for k, v in self._as_indices.items()}
        return replaced(self.reading.term, shifted)

    @functools.cached_property
    def facts(self) -> list[Theorem]:
        assumed = [fact(f"line {s.line}", self._fitted(s.statement)) for s in self._assumed]
        return [*assumed, *taken_for_granted(self.goal, *(each.statement for each in assumed))]

    @functools.cached_property
    def _earlier(self) -> list[Theorem]:
        """Inverses that stand above, and that no sum is empty."""
        statements = self.goal, *(each.statement for each in self.facts)
        above = (
            self._fitted(said.statement) for said in self.knowledge.written.recent(*statements)
        )
        counted = (at_most(1, Term("real", n)) for n in lengths(*statements))
        found = [fact(WRITTEN, each) for each in above]
        found += [fact("a sum has a term", each) for each in counted]
        return [each for each in found if each not in self.facts]

    def plain_proof(self) -> Theorem | None:
        """By multiplying out alone."""
        with suppress(*GIVING_UP):
            if self.goal.kind == "equal" and len({*map(normal_form, self.goal.parts)}) == 1:
                return kernel.combine(self.goal, [])
        return None

    def proof(self, *, thoroughly: bool = True) -> Theorem | None:
        """Earlier steps only shorten the search, and may also lead it astray. So they come last."""
        steps = [said.theorem for said in self.knowledge.proved.recent(self.goal) if said.theorem]
        steps = [each for each in steps if self._fitted(each.statement) is each.statement]
        steps, earlier = ([*filter(self._is_usable, each)] for each in (steps, self._earlier))
        later = [steps[-1:], earlier + steps] * thoroughly
        for more in dict.fromkeys(map(tuple, [[], *later])):
            with suppress(*GIVING_UP):
                facts = [*self.facts, *more]
                return stated(search(self.goal, facts, []), self.goal, facts)
        return self._by_induction() if thoroughly else None

    def _is_usable(self, theorem: Theorem) -> bool:
        granted = self.knowledge.nearby.union(each.statement for each in self.facts)
        return all(a.statement in granted for a in theorem.assumptions if a.name == WRITTEN)

    def _by_induction(self) -> Theorem | None:
        """On an index of the statement, if a recursion is assumed."""
        said = [fact.statement for fact in self.facts]
        steps = (p for s in said if s.kind == "forall" for p in subterms(s) if p.kind == "next")
        indices = self.goal.free.difference(*(statement.free for statement in said))
        for k in sorted((x for x in indices if x.type == INDEX), key=str) if any(steps) else ():
            with suppress(*GIVING_UP):
                return kernel.instantiate(induct(for_all(k, self.goal), *self.facts), k)
        return None

    def refutation(self, attempts: int = ATTEMPTS) -> Counterexample | None:
        """Small indices come first, and values that are known to meet what is assumed."""
        facts = [*self.facts, *self._earlier]
        more = self.knowledge.assumed.tied_to(*(each.statement for each in self._earlier))
        facts += [fact(f"line {said.line}", self._fitted(said.statement)) for said in more]
        indices, counts = [x for x in self.goal.free if x.type == INDEX], lengths(self.goal)
        small = [dict.fromkeys(indices, 1), {x: 2 * (x in counts) for x in indices}]
        tries = [(self._met | each, 1) for each in small[:attempts]] if indices else []
        tries = tries or [(self._met, min(attempts, GLANCE))]
        tries += [(each, GLANCE) for each in [_diagonal(self.goal)] if each and attempts > 1]
        for start, count in [*tries, *[({}, attempts)] * (attempts > GLANCE)]:
            with suppress(*GIVING_UP):
                if found := counterexample(self.goal, facts, {}, 0, is_derivable, count, start):
                    return self._about_the_goal(found, facts)
        return None

    def _about_the_goal(self, found: Counterexample, met: list[Theorem]) -> Counterexample:
        """Without the symbols that only an earlier inverse brought in."""
        needed = self.goal.free.union(*(each.statement.free for each in self.facts))
        others = {x for each in met for x in each.statement.free} - needed
        return replace(found, values=[v for v in found.values if not v.term.free & others])

    @property
    def _met(self) -> dict[Term, Any]:
        return {} if self.premises else _values_meeting(tuple(self.facts[: len(self._assumed)]))

    def example(self) -> Example | None:
        with suppress(*GIVING_UP):
            return next(Setting(self.facts, self._met, self.goal).models(0, GLANCE), None)
        return None

    def is_met(self, theorem: Theorem) -> bool:
        """From assumptions that cannot be met, anything follows."""
        known = self.knowledge.has_model
        if (key := frozenset(theorem.assumptions)) and key not in known:
            known[key] = False
            for start, attempts in ((self._met, GLANCE), ({}, MODEL_ATTEMPTS)):
                with suppress(*GIVING_UP):
                    setting = Setting([theorem], start, theorem.assumptions[0].statement)
                    known[key] = known[key] or any(setting.models(0, attempts))
        return not key or known[key]


def _diagonal(goal: Term) -> dict[Term, Any]:
    """An example takes the root of a diagonal matrix alone."""
    roots = [part.parts[0] for part in subterms(goal) if is_known(part, "sqrt")]
    symbols = [x for x in roots if x.kind == "symbol" and LINE not in x.shape.target]
    return {x: [[1, 0], [0, k * k]] for k, x in enumerate(dict.fromkeys(symbols), 2)}


@functools.cache
def _values_meeting(facts: tuple[Theorem, ...]) -> dict[Term, Any]:
    """Assumptions may be hard to meet, and are the same for many steps."""
    for first in facts[:1]:
        with suppress(*GIVING_UP):
            facts += (*taken_for_granted(*(each.statement for each in facts)),)
            for example in Setting(facts, {}, first.statement).models(0, MODEL_ATTEMPTS):
                plain = (x for x in example.drawn if isinstance(x.type, Operator))
                values = {x: example.values[x] for x in plain if variable_of(x) is None}
                if all(value.any() for value in values.values()):
                    return values
    return {}
