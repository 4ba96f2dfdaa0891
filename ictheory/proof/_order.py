"""Proving an equation, an inequality or invertibility, with the library's facts on order."""

from . import _algebraic, kernel
from .kernel import Theorem
from .terms import Term


def prove(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    if goal.kind == "and":
        return kernel.conjoin(*(_algebraic.prove(part, facts, squares) for part in goal.parts))
    return _algebraic.prove(goal, facts, squares)
