"""Proving one equation or inequality, with each sum, mean and gradient taken for a letter."""

from contextlib import suppress

from . import kernel
from ._equations import Algebra
from ._rewriting import OutOfWork
from ._squares import nonnegative, prove_inequality
from ._unproved import Unproved
from .expansion import TooLarge
from .kernel import Theorem
from .printing import text
from .structure import inverses_in
from .terms import Term, are_inverses, inverse, minus, number, subterms

MAX_SHOWN = 400


def prove(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    try:
        return by_adding(goal, facts, squares)
    except Unproved:
        if not (inverses := _inverses(goal, facts)):
            raise
    return by_adding(goal, [*facts, *inverses], squares)


def by_adding(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    left = ""
    for unfold in (True, False):
        try:
            algebra = Algebra(
                [*facts, *_roots([goal, *squares], facts)], [goal, *squares], unfold=unfold
            )
            hints = [nonnegative(square, algebra.inequalities) for square in squares]
            if None in hints and goal.kind == "at_most":
                unclear = text(squares[hints.index(None)])
                raise Unproved(f"The facts do not show that {unclear} is not negative.")
            with suppress(OutOfWork):
                for _ in algebra.stages():
                    if theorem := (
                        algebra.prove(goal)
                        if goal.kind == "equal"
                        else prove_inequality(algebra, goal, list(filter(None, hints)))
                    ):
                        return theorem
            left = left or text(algebra.remainder(minus(*goal.parts)))
        except TooLarge as error:
            raise Unproved(str(error)) from None
        if not algebra.values:
            break
    left = left if len(left) < MAX_SHOWN else f"{left[:MAX_SHOWN]} ..."
    raise Unproved(f"Of {text(goal)}, the left side less the right is still {left}.")


def _roots(terms: list[Term], facts: list[Theorem]) -> list[Theorem]:
    """√x √x = x, for each root in these terms whose x is plainly not negative."""
    roots = (t for term in terms for t in subterms(term) if t.kind == "known")
    inside = [root.parts[0] for root in roots if root.label[0] == "sqrt"]
    known = Algebra(facts, inside, unfold=False).inequalities if inside else []
    return [kernel.root(x, sign) for x in inside if (sign := nonnegative(x, known))]


def _inverses(goal: Term, facts: list[Theorem]) -> list[Theorem]:
    """(a b)⁻¹ = b⁻¹ a⁻¹ and the like, for the inverses that occur, where the facts show it."""
    found = []
    for part in inverses_in(goal, *(fact.statement for fact in facts)):
        if (guess := _by_factors(a := part.parts[0])) is not part:
            with suppress(Unproved):
                sides = (by_adding(side, facts, []) for side in are_inverses(a, guess).parts)
                found.append(kernel.inverse(a, guess, kernel.conjoin(*sides)))
    return found


def _by_factors(a: Term) -> Term:
    """What the inverse is, if each factor has one."""
    if a.kind == "number" and a.label:
        return number(1 / a.label)
    if a.kind == "known" and a.label[0] == "inverse":
        return a.parts[0]
    if a.kind == "known" and a.label[0] == "sqrt":
        return Term("compose", a, _by_factors(a.parts[0]))
    if a.kind in ("scale", "compose", "power", "adjoint", "identity"):
        order = -1 if a.kind == "compose" else 1
        return Term(a.kind, *map(_by_factors, a.parts[::order]), label=a.label)
    return inverse(a)
