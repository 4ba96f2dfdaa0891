"""Proving one equation or inequality, with each sum, mean and gradient taken for a letter."""

from contextlib import suppress

from .. import kernel
from ..expansion import TooLarge
from ..kernel import Theorem
from ..printing import text
from ..terms import Term, minus, subterms
from ._equations import Algebra
from ._rewriting import OutOfWork
from ._squares import nonnegative, prove_inequality
from ._unproved import Unproved

MAX_SHOWN = 400


def prove(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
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
