"""Deciding the limit of a sequence that obeys a linear recurrence, as powers and their sums do."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

import numpy as np

from .. import exact
from ..exact import Matrix, Unclear
from ..kernel import counted
from ..structure import is_known
from ..terms import Function, Term, quantified

if TYPE_CHECKING:
    from ..examples import Example

MAX_ORDER = 40
_ADDING = ("add", "plus", "next", "real", "row", "stack", "adjoint", "trace", "entry")
_MULTIPLYING = ("scale", "times", "compose", "inner")


def order(example: "Example", term: Term, m: Term) -> float:
    """The entries obey one recurrence in m of at most this order. It is infinite if unknown."""
    if m not in term.free or term is m:
        return 1 + (term is m)
    if term.kind in (*_ADDING, *_MULTIPLYING, "power"):
        orders = [order(example, part, m) for part in term.parts]
        if term.kind in _ADDING:
            return sum(orders) + (term.kind == "next")
        return math.prod(orders * min(term.label or 1, MAX_ORDER))
    varying = [part for part in term.parts if m in part.free]
    if len(varying) > 1 or _degree(varying[0], {m}) > 1:
        return math.inf
    if is_known(term, "power") and m not in term.parts[0].free:
        return example.size(term.shape.target)
    if is_known(term, "sum") and m not in term.parts[1].free and term.parts[1].kind == "lambda":
        return 1 + order(example, *term.parts[1].parts[::-1])
    if term.kind == "apply" and len(term.parts) == 2 and term.parts[0] in example.definitions:
        return _of_recursion(example, example.definitions[term.parts[0]])
    return math.inf


def limit(sequence: Callable[[int], Matrix], order: float) -> Matrix | None:
    """It has one just if each root of its steps' shortest recurrence is in the open unit disc."""
    if order > MAX_ORDER:
        raise Unclear("No short recurrence is known.")
    length = int(order)
    values = np.stack([sequence(k).ravel() for k in range(2 * length + 1)], 1)
    if not exact.is_rational(values):
        raise Unclear("The sequence is not rational.")
    steps = np.diff(values)
    table, pivots = exact.reduced(np.vstack([steps[:, k : k + length + 1] for k in range(length)]))
    p = recurrence = np.array([*-table[:, len(pivots)], 1], object)
    while len(p) > 1:  # The test of Schur and Cohn.
        if abs(p[0]) >= 1:
            return None
        p = (p - p[0] * p[::-1])[1:] / (1 - p[0] ** 2)
    average = values[:, : len(recurrence)] @ recurrence / recurrence.sum()
    return np.reshape(average, sequence(0).shape)


def _of_recursion(example: "Example", definition: Term) -> float:
    """Its state is the last few values of each sequence, if each step is affine in them."""
    clauses = [*map(quantified, definition.parts)]
    lefts = [equation.parts[0].parts for _, equation in clauses]
    if len(clauses) == 1 or any(len(left) != 2 for left in lefts):
        return math.inf
    heads = {head for head, _ in lefts}
    if any(_degree(e.parts[1], heads, *variables) > 1 for variables, e in clauses if variables):
        return math.inf
    shapes = (head.type.result for head in heads if isinstance(head.type, Function))
    entries = sum(math.prod(map(example.size, shape)) for shape in shapes)
    return 1 + entries * max(counted(index)[1] for _, index in lefts)


def _degree(term: Term, unknowns: set[Term], *barred: Term) -> float:
    """As a polynomial in these symbols, or in their values. Nothing else may hold the barred."""
    if term in unknowns or (term.kind == "apply" and term.parts[0] in unknowns):
        is_fixed = term.kind == "apply" and term.free == {term.parts[0]}
        return math.inf if is_fixed else 1
    if term.free.isdisjoint([*unknowns, *barred]):
        return 0
    degrees = [_degree(part, unknowns, *barred) for part in term.parts]
    if term.kind in _ADDING:
        return max(degrees)
    return sum(degrees) if term.kind in _MULTIPLYING else math.inf
