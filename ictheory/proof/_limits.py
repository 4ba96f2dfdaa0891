"""Proving that a sequence converges."""

from ._unproved import Unproved
from .kernel import Theorem
from .terms import Term


def prove(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    raise Unproved(f"No fact gives {goal}.")
