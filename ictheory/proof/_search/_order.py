"""Proving an equation, an inequality or invertibility, with the library's facts on order."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from .. import kernel
from ..arithmetic import negative
from ..expansion import TooLarge, gap, normal_form
from ..kernel import Theorem
from ..library import order
from ..library._making import spaces_of
from ..structure import inverted, is_known
from ..terms import SCALAR, Term, identity, inverse, minus, subterms
from . import _algebraic
from ._covers import SMALL
from ._forms import applied
from ._inequalities import nonnegative
from ._instances import instances
from ._inverses import Inverter
from ._known import FEW, Known
from ._rewriting import OutOfWork
from ._unproved import Unproved

MAX_ROUNDS = 4
"""Of learning what the facts imply."""


def prove(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    """By algebra alone if that is enough, since it costs least."""
    try:
        if goal.kind == "and":
            return kernel.conjoin(*(_algebraic.prove(part, facts, squares) for part in goal.parts))
        return _algebraic.prove(goal, facts, squares)
    except Unproved as failure:
        with suppress(OutOfWork, TooLarge):
            if found := _search(goal, facts, squares):
                return found
        raise failure from None


def _search(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem | None:
    # An equation among the facts would rewrite the goal, and so be assumed, though not needed.
    if facts and goal.kind == "at_most" and (found := Known([], [goal]).plainly(gap(goal))):
        return found
    known = Known(facts, [goal, *squares])
    if found := _with_consequences(known, goal, squares):
        return found
    if known.algebra.rules.has_refrained:
        known.keeps_scope = False
        known.learn()
        if found := _with_consequences(known, goal, squares):
            return found
    terms, taken = [goal, *(fact.statement for fact in facts)], set[object]()
    general = list(known.algebra.unmatched)
    for by_type in (False, True):
        others = [term for term in terms if term.kind != "forall"]
        found_now = (each for fact in general for each in instances(fact, others, by_type=by_type))
        if new := [each for each in found_now if each.statement not in taken]:
            taken.update(each.statement for each in new)
            known.learn(*new)
            if found := _with_consequences(known, goal, squares):
                return found
    absurd = known.contradiction()
    return absurd and _anything(goal, absurd)


def _with_consequences(known: Known, goal: Term, squares: list[Term]) -> Theorem | None:
    for _ in range(MAX_ROUNDS):
        count = len(known.facts)
        _learn_atoms(known)
        _learn_conclusions(known)
        if len(known.facts) == count:
            break
    if hints := [nonnegative(known, square) for square in squares]:
        known.learn(*filter(None, hints))
    return _shown(known, goal, thoroughly=True)


def _learn_atoms(known: Known) -> None:
    """That each inverse and each root exists, and its sign, where the facts show it."""
    inverter = Inverter(known)
    for atom in known.atoms:
        if is_known(atom, "inverse"):
            inverter.invertible(atom.parts[0])
        is_new_root = is_known(atom, "sqrt") and not _is_given(known, atom)
        if is_new_root and (sign := nonnegative(known, atom.parts[0])):
            known.learn(kernel.root(atom.parts[0], sign))
    found: list[Theorem] = []
    for a, b, _ in [pair for pair in known.inverses if pair.a.type != SCALAR]:
        if b is inverse(a):
            found += inverter.formulas(a)
        if a.type == b.type and not _is_given(known, b) and (sign := known.plainly(a)):
            found += filter(None, [known.follows(b, kernel.square(b, sign))])
    if found:
        known.learn(*found)


def _is_given(known: Known, term: Term) -> bool:
    return any(normal_form(sign.term) == normal_form(term) for sign in known.signs)


def _learn_conclusions(known: Known) -> None:
    found, stated = [], {fact.statement for fact in known.facts}
    for fact in list(known.algebra.conditionals):
        premise, conclusion = fact.statement.parts
        if conclusion not in stated and (shown := _shown(known, premise, thoroughly=False)):
            stated.add(conclusion)
            found.append(kernel.modus_ponens(fact, shown))
    if found:
        known.learn(*found)


def _shown(known: Known, goal: Term, *, thoroughly: bool) -> Theorem | None:
    if goal.kind == "at_most":
        return nonnegative(known, gap(goal)) if thoroughly else known.plainly(gap(goal))
    if goal.kind == "equal":
        return known.equal(*goal.parts) or (_by_order(known, goal) if thoroughly else None)
    if goal.kind != "and":
        return next((f for f in known.facts if normal_form(f.statement) == normal_form(goal)), None)
    if a := inverted(goal):
        return Inverter(known).invertible(a)
    parts = []
    for part in goal.parts:
        if not (shown := _shown(known, part, thoroughly=thoroughly)):
            return None
        parts.append(shown)
    return kernel.conjoin(*parts)


def _by_order(known: Known, goal: Term) -> Theorem | None:
    """Each side is at most the other, or the square of their difference is at most 0."""
    (a, b), x = goal.parts, minus(*goal.parts)
    is_small = len(known.forms.vector(x)) <= FEW
    has_root = any(is_known(part, "sqrt") for part in subterms(goal))
    show: Callable[[Term], Theorem | None] = (
        partial(nonnegative, known) if has_root else known.plainly
    )
    if not is_small:
        show = partial(known.covered, signs=known.signs, room=SMALL)
    if a.shape.target == a.shape.source and known.algebra.inequalities:
        up = show(gap(goal))
        if up and (down := show(x)):
            return applied(order.antisymmetry(spaces_of(a)[0]), [a, b], up, down)
    if is_small and (known.algebra.inequalities or known.algebra.equations):
        for y in (x, Term("adjoint", x))[: 1 if x.type == SCALAR else 2]:
            size = Term("compose", Term("adjoint", y), y)
            if shown := known.covered(negative(size), known.signs, SMALL):
                return _vanishes(goal, y, shown)
    return None


def _vanishes(goal: Term, x: Term, shown: Theorem) -> Theorem:
    """The equation, from x*x ≤ 0, where x is the difference of its sides or the adjoint of that."""
    zero = kernel.vanishes(x, shown)
    if x.kind == "adjoint":
        left, right = (Term("adjoint", side) for side in zero.statement.parts)
        zero = kernel.congruence(left, right, zero)
    return kernel.restate(zero, goal)


def _anything(goal: Term, absurd: Theorem) -> Theorem:
    """From 0 ≤ −1."""
    if goal.kind == "and":
        return kernel.conjoin(*(_anything(part, absurd) for part in goal.parts))
    x = minus(*goal.parts)
    same = _vanishes(Term("equal", *goal.parts), x, kernel.product(absurd, kernel.square(x)))
    return kernel.combine(goal, [kernel.Step(identity(x.shape[0]), same, identity(x.shape[1]))])
