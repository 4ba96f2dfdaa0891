"""Proving that a sequence converges: its limit is found, and then compared with the one stated."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from ...counterexamples import Uncertain, counterexample
from ...exact import Unclear
from ...kernel import Theorem
from ...library import squeezing
from ...structure import conjuncts, convergence
from ...terms import INDEX, Term, substitute, symbol
from .. import REACH, Reach, _calculus
from .._unproved import Unproved
from ._finding import Finder
from ._sequences import Sequences, applied, limit_in


def prove(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    bound, term, stated = convergence(goal) or goal.parts
    with _without_limits():
        known = Sequences(bound, facts, goal, squares)
        found = Finder(known).limit(substitute(term, {bound: known.m}))
        try:
            return known.at_limit(found, stated)
        except Unproved as reason:
            raise _another_limit(goal, limit_in(found), stated, facts, reason) from None


def prove_relation(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    """A goal that is no limit may need that a limit is unique, or that it keeps = and ≤."""
    with _without_limits():
        try:
            return _calculus.prove(goal, facts, squares)
        except Unproved:
            if not (more := _in_the_limit(goal, facts)):
                raise
        return _calculus.prove(goal, [*facts, *more], squares)


@contextmanager
def _without_limits() -> Iterator[None]:
    """The searches on the way do not come back here."""
    token = REACH.set(Reach.CALCULUS)
    try:
        yield
    finally:
        REACH.reset(token)


def _in_the_limit(goal: Term, facts: list[Theorem]) -> list[Theorem]:
    if not any(convergence(part) for fact in facts for part in conjuncts(fact.statement)):
        return []
    known, found = Sequences(symbol("m", INDEX), facts, goal, []), []
    for fact in (*known.limits, *known.relations):
        finder = Finder(known)
        with suppress(Unproved), finder.without(fact):
            found.append(_passed(fact, finder))
    return found


def _passed(fact: Theorem, finder: Finder) -> Theorem:
    known = finder.known
    if sides := convergence(fact.statement):
        term, first, second = sides[1], fact, finder.limit(sides[1])
    else:
        term, other = fact.statement.parts
        first, second = finder.limit(term), finder.limit(other)
        if fact.statement.kind == "at_most":
            both = *known.pair(first), *known.pair(second), known.start
            premises = first, second, known.eventually(fact)
            return applied(squeezing.limit_keeps_order, term.shape[:1], both, *premises)
        second = known.moved(second, term, limit_in(second), fact)
    values = *known.pair(first), limit_in(second)
    return applied(squeezing.limit_is_unique, term.shape, values, first, second)


def _another_limit(
    goal: Term, actual: Term, stated: Term, facts: list[Theorem], reason: Unproved
) -> Unproved:
    """A limit is unique, so the goal is false wherever these two differ."""
    with suppress(Uncertain, Unclear):
        if found := counterexample(Term("equal", actual, stated), facts, {}):
            where = f" at {found}" if found.values else ""
            return Unproved(f"{goal} is false{where}: the limit is {actual}.", found)
    return Unproved(f"The limit is {actual}, which was not shown to be {stated}. {reason}")
