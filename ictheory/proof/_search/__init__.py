"""Taking a goal apart by its logic, and handing each part to the search that suits it."""

import itertools
from contextlib import suppress
from contextvars import ContextVar
from enum import IntEnum

from .. import kernel
from ..arithmetic import index_of
from ..expansion import TooLarge, normal_form
from ..kernel import Theorem
from ..models import PREMISE
from ..structure import assumptions_of, convergence, inverted, slope
from ..terms import INDEX, Operator, Term, fresh, identity, substitute, subterms
from . import _algebraic
from ._unproved import Unproved

MAX_WITNESSES = 8


class Reach(IntEnum):
    """How much of the library a search uses. Each part is proved with the parts below it."""

    ALGEBRA, ORDER, CALCULUS, LIMITS = range(4)


REACH = ContextVar("reach", default=Reach.LIMITS)


def search(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    """A theorem with the goal's normal form, or else `Unproved`."""
    from . import _calculus, _limits, _order  # They use the library, whose proofs use this.

    with suppress(TooLarge):
        for fact in facts:
            if normal_form(fact.statement) == normal_form(goal):
                return fact
    reach = REACH.get()
    if reach >= Reach.LIMITS and convergence(goal):
        return _limits.prove(goal, facts, squares)
    if reach >= Reach.CALCULUS and slope(goal):
        return _calculus.differentiable(goal, facts)
    if goal.kind == "and" and not (reach >= Reach.ORDER and inverted(goal)):
        return kernel.conjoin(*(search(part, facts, squares) for part in goal.parts))
    if goal.kind == "implies":
        premise = kernel.assume(PREMISE, goal.parts[0])
        return kernel.discharge(premise, search(goal.parts[1], [*facts, premise], squares))
    if goal.kind == "forall":
        # A fact that holds the variable, and assumes nothing of it, is about this very one.
        variable, body = _opened(goal, [a.statement for a in assumptions_of(facts)])
        return kernel.generalise(variable, search(body, facts, squares))
    if existence := next((fact for fact in facts if fact.statement.kind == "exists"), None):
        variable, body = _opened(existence.statement, [goal, *_statements(facts)])
        chosen, others = kernel.assume(PREMISE, body), [f for f in facts if f is not existence]
        found = kernel.discharge(chosen, search(goal, [*others, chosen], squares))
        return kernel.choose(existence, kernel.generalise(variable, found))
    if goal.kind == "exists":
        return _exists(goal, facts, squares)
    provers = _algebraic.prove, _order.prove, _calculus.prove, _limits.prove_relation
    return provers[reach](goal, facts, squares)


def arbitrary(like: Term, facts: list[Theorem], *terms: Term) -> Term:
    """A symbol like this one, of which neither the facts nor the terms say anything."""
    return fresh(
        like.label[0], like.type, {s for t in (*_statements(facts), *terms) for s in t.free}
    )


def _statements(facts: list[Theorem]) -> list[Term]:
    return [fact.statement for fact in facts] + [a.statement for a in assumptions_of(facts)]


def _opened(statement: Term, others: list[Term]) -> tuple[Term, Term]:
    bound, body = statement.parts
    taken = statement.free.union(*(other.free for other in others))
    variable = fresh(bound.label[0], bound.type, taken) if bound in taken else bound
    return variable, substitute(body, {bound: variable})


def _exists(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    """Try what the goal sets the variable equal to, the plainest values, and the terms in sight."""
    bound, body = goal.parts
    sides = (p.parts for p in subterms(body) if p.kind == "equal")
    values = [*itertools.chain(*sides)]
    if bound.type == INDEX:
        values = [*filter(None, map(index_of, values)), Term("count", label=0)]
    elif isinstance(of := bound.type, Operator):
        values += [Term("zero", label=of), *[identity(of.target)] * (of.target == of.source)]
    statements = [body, *(fact.statement for fact in facts)]
    free = goal.free.union(*(statement.free for statement in statements[1:]))
    values += [part for statement in statements for part in subterms(statement)]
    fitting = (v for v in dict.fromkeys(values) if v.type == bound.type and v.free <= free)
    for value in itertools.islice(fitting, MAX_WITNESSES):
        with suppress(Unproved):
            shown = search(substitute(body, {bound: value}), facts, squares)
            return kernel.witness(goal, value, shown)
    raise Unproved(f"No value of {bound} was found for {goal}. Give one with `witness`.")
