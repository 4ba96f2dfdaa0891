"""Proving one relation that holds sums, powers, means or gradients."""

from . import _order
from .kernel import Theorem
from .terms import Term


def prove(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    return _order.prove(goal, facts, squares)
