"""How a lemma of the library is made."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

from .. import kernel
from .._search import REACH, Reach
from .._search._equalities import unfolded, value_of
from ..arithmetic import dimension
from ..kernel import Theorem
from ..labels import Label, first_paragraph, labelled
from ..notation import Written
from ..tactics import derive, induct
from ..terms import ProofError, Term, subterms

Lemma = Callable[..., Theorem]


def proved_within(reach: Reach) -> Callable[[Lemma], Lemma]:
    """A decorator. The lemma is proved once at each of its spaces, and assumes nothing."""

    def decorate(proof: Lemma) -> Lemma:
        @functools.cache
        @functools.wraps(proof)
        def proved(*spaces: Any) -> Theorem:
            token = REACH.set(reach)
            try:
                theorem = proof(*spaces)
            finally:
                REACH.reset(token)
            if theorem.assumptions or theorem.statement.free:
                raise ProofError(f"{proof.__name__} is not about all values, or assumes something.")
            return labelled(theorem, Label(first_paragraph(proof), "", proved, is_of_library=True))

        return proved

    return decorate


def spaces_of(term: Term) -> tuple[Written, Written]:
    """Its rows and columns, as a lemma takes them."""
    target, source = term.shape
    return Written(dimension(target)), Written(dimension(source))


def by_recursion(statement: Term, *facts: Theorem, squares: Sequence[Any] = ()) -> Theorem:
    """`induct`, which is also told the recursion of each sum and power.

    The squares are for the step.
    """
    known, waiting = list(facts), list(kernel.induction_goals(statement))
    for term in waiting:
        found = [*filter(None, map(unfolded, subterms(term)))]
        known += found
        waiting += map(value_of, found)
    base = [derive(waiting[0], *known)] if squares else []
    return induct(statement, *base, *known, squares=squares)
