"""How far a statement is seen to hold at an example."""

import functools
import itertools
import math
from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import numpy as np

from .. import exact
from ..exact import Matrix, Unclear, Undefined
from ..expansion import gap
from ..structure import convergence, inverted, is_known, slope
from ..terms import GAUSSIAN, INDEX, SCALAR, Function, Operator, Term, Type, subterms
from . import _formal, _recurrences
from ._drawing import FAMILIES, SMALL_INDICES, landmarks
from ._functions import Settled
from ._solving import solved

if TYPE_CHECKING:
    from ..examples import Bound, Example

MAX_DEPTH, MAX_ARGUMENT = 100, 10_000
"""The largest index that is tried in a recursion or an exponent, and in a Python function."""

MAX_WORK = 1_000_000
"""Of one quantifier, in terms evaluated."""

MAX_CASES, SHORT_RECURRENCE = 125, 12
LEAST_FALL = 0.1
LATE_INDICES = (1000, 10**6, 10**9), (16, 32, 64)
"""Where a limit is watched: that of a formula, and that of a recursion, a sum or a power."""


_inverted = functools.cache(inverted)


class Truth(IntEnum):
    """DOUBTFUL: no witness or limit was seen. SAMPLED: it held wherever it was tried."""

    FALSE, DOUBTFUL, SAMPLED, TRUE = range(4)


def truth(example: "Example", statement: Term, bound: "Bound", *, surely: bool = False) -> Truth:
    """`surely` tries a ∀ at all values at once, which is slower, and does not sample it."""
    parts, example.work = statement.parts, example.work + 1
    if statement.kind in ("equal", "at_most"):
        left, right = (example.value(side, bound) for side in parts)
        return Truth.TRUE if _is_met(statement.kind, right - left) else Truth.FALSE
    if statement.kind == "and" and (operator := _inverted(statement)):
        is_invertible = exact.is_invertible(_constant(example.value(operator, bound)))
        return Truth.TRUE if is_invertible else Truth.FALSE
    if statement.kind == "implies":
        return _implies(example, statement, bound, surely)
    if statement.kind == "and":
        least = Truth.TRUE
        for part in parts:
            if not (least := min(least, truth(example, part, bound, surely=surely))):
                break
        return least
    if statement.kind == "exists":
        return _exists(example, statement, bound, surely)
    if found := convergence(statement):
        return _converges(example, *found, bound)
    if found := slope(statement):
        with suppress(Undefined):
            example.value(found[2], bound)  # It is computed only where every step is smooth.
            return Truth.TRUE
        return Truth.DOUBTFUL
    return (_everywhere if surely else _sampled)(example, *opened(statement), bound)


def opened(statement: Term) -> tuple[list[Term], Term]:
    """The variables of the leading ∀s, but not those of a limit or a slope, and the rest."""
    variables = []
    while statement.kind == "forall" and not (convergence(statement) or slope(statement)):
        variables.append(statement.parts[0])
        statement = statement.parts[1]
    return variables, statement


def telling_values(example: "Example", statement: Term, of: Type, bound: "Bound") -> list[Any]:
    """For an index or a scalar, values at which the statement's truth may change."""
    needed = example.needed_by(statement)
    functions = [s.type for s in needed if isinstance(s.type, Function)]
    if any(isinstance(argument, Function) for f in functions for argument in f.arguments):
        marks = [Fraction(1, 2), Fraction(-1, 3)]  # An expectation is too slow for more.
    else:
        held = example.values | bound.values()
        given = [v for s, v in held.items() if s in needed and s.type in (SCALAR, INDEX)]
        numbers = [p.label for p in subterms(statement) if p.kind == "number"]
        numbers += [value.item() if isinstance(value, np.ndarray) else value for value in given]
        marks = landmarks(frozenset(Fraction(x) for x in numbers if type(x) in (int, Fraction)))
    if of == SCALAR:
        return [*map(example.matrix, marks)]
    values = map(example.values.get, needed)
    is_opaque = any(callable(value) and not isinstance(value, Settled) for value in values)
    largest = min(_largest_index(example, statement), MAX_ARGUMENT if is_opaque else math.inf)
    return sorted({min(math.ceil(abs(x)), largest) for x in marks})


def _largest_index(example: "Example", term: Term) -> float:
    """Each further sum multiplies the work, and the mean of a long sum is a long polynomial."""
    parts = example.parts_behind(term)
    sums = [part for part in parts if is_known(part, "sum")]
    if sums and any(is_known(part, GAUSSIAN) for part in parts):
        return SMALL_INDICES
    if any(is_known(inner, "sum") for outer in sums for inner in subterms(outer.parts[1])):
        return math.isqrt(MAX_DEPTH)
    is_deep = any(is_known(part, "sum", "power", "Pow") for part in parts)
    return MAX_DEPTH if is_deep or not parts.isdisjoint(example.definitions) else math.inf


def _is_met(kind: str, excess: Matrix) -> bool:
    """Of the right side. If it is formal, the answer must be the same at all its values."""
    if _formal.is_formal(excess):
        if kind == "at_most" and _formal.is_surely_positive(excess):
            return True
        if excess.size == 1 and _formal.is_surely_above(-excess.item(), 0):
            return False
        excess = _constant(excess)
    return exact.is_zero(excess) if kind == "equal" else exact.is_positive(excess)


def _constant(matrix: Matrix) -> Matrix:
    if not _formal.is_formal(matrix):
        return matrix
    constant, *others = _formal.coefficients(matrix).values()
    if not all(map(exact.is_zero, others)):
        raise Unclear("It varies with a variable.")
    return constant


def _implies(example: "Example", statement: Term, bound: "Bound", surely: bool) -> Truth:
    premise = Truth.DOUBTFUL
    with suppress(Undefined):
        if not (premise := truth(example, statement.parts[0], bound)):
            return Truth.TRUE
    if premise == Truth.DOUBTFUL and not surely:
        return Truth.SAMPLED
    conclusion = truth(example, statement.parts[1], bound, surely=surely)
    if not conclusion and premise < Truth.TRUE:
        with suppress(Undefined):
            premise = max(premise, truth(example, statement.parts[0], bound, surely=True))
    return conclusion if premise == Truth.TRUE else max(conclusion, Truth.DOUBTFUL)


def _sampled(example: "Example", variables: list[Term], body: Term, bound: "Bound") -> Truth:
    # A search for a witness is slow when it fails, so the first doubt ends the sampling.
    enough = Truth.DOUBTFUL if any(p.kind == "exists" for p in subterms(body)) else Truth.FALSE
    found, limit = [], example.work + MAX_WORK
    for tried in _samples(example, variables, body, bound):
        if example.work > limit:
            return Truth.DOUBTFUL
        with suppress(Unclear):
            found.append(truth(example, body, bound.inside(tried)))
            if found[-1] <= enough:
                break
    least = min([*found, Truth.SAMPLED]) if found else Truth.DOUBTFUL
    is_sequence = least and body.kind == "at_most" and [v.type for v in variables] == [INDEX]
    return Truth.FALSE if is_sequence and _fails_late(example, variables[0], body, bound) else least


def _fails_late(example: "Example", m: Term, inequality: Term, bound: "Bound") -> bool:
    """Its gap has a limit that is not positive, as that of 1/1000 ≤ 0.99ᵐ has."""

    def at(index: int) -> Matrix:
        return _constant(example.value(gap(inequality), bound.inside({m: index})))

    if (order := _recurrences.order(example, gap(inequality), m)) <= SHORT_RECURRENCE:
        with suppress(Undefined):
            found = _recurrences.limit(at, order)
            return found is not None and not exact.is_positive(found)
    return False


def _samples(
    example: "Example", variables: list[Term], body: Term, bound: "Bound"
) -> Iterator[dict[Term, Any]]:
    def sample(family: str) -> dict[Term, Any]:
        return {v: example.draw(v.type, family) for v in variables}

    indices = [v for v in variables if v.type == INDEX]
    families = FAMILIES[:SMALL_INDICES] if indices == variables else (*FAMILIES, "0")
    for turn, family in enumerate(families):
        yield sample(family) | dict.fromkeys(indices, turn % SMALL_INDICES)
    if len(variables) == len(indices) == 1 and _has_settled(example, body):
        return
    for v in (v for v in variables if v.type in (INDEX, SCALAR)):
        for value in telling_values(example, body, v.type, bound):
            yield sample("generic") | {v: value}


def _has_settled(example: "Example", body: Term) -> bool:
    """An index only picks terms of `Settled` sequences, so a large one shows nothing new."""
    return all(
        isinstance(example.values.get(part.parts[0]), Settled)
        for part in example.parts_behind(body)
        if part.type != INDEX and any(p.type == INDEX for p in part.parts)
    )


def _everywhere(example: "Example", variables: list[Term], body: Term, bound: "Bound") -> Truth:
    cases = [_all_values(example, v.type) for v in variables]
    if 0 < math.prod(map(len, cases)) <= MAX_CASES:
        tried = (dict(zip(variables, case, strict=True)) for case in itertools.product(*cases))
        with suppress(Undefined):
            found = (truth(example, body, bound.inside(each), surely=True) for each in tried)
            if all(each == Truth.TRUE for each in found):
                return Truth.TRUE
    return Truth.DOUBTFUL


def _all_values(example: "Example", of: Type) -> list[Any]:
    """Cases that together cover every value. A function has none."""
    if isinstance(of, Operator):
        return [_formal.variables(_formal.new_family(), *map(example.size, of))]
    return [*range(SMALL_INDICES), _formal.index_from(SMALL_INDICES)] if of == INDEX else []


def _exists(example: "Example", statement: Term, bound: "Bound", surely: bool) -> Truth:
    (variable, body), limit = statement.parts, example.work + MAX_WORK
    for value in _witnesses(example, statement, bound):
        if example.work > limit:
            return Truth.DOUBTFUL
        inside = bound.inside({variable: value})
        with suppress(Undefined):
            if (found := truth(example, body, inside, surely=surely)) >= Truth.SAMPLED:
                return max(found, truth(example, body, inside, surely=True))
    for value in (cases := _all_values(example, variable.type)):
        with suppress(Undefined):
            if truth(example, body, bound.inside({variable: value}), surely=True) == Truth.FALSE:
                continue
        return Truth.DOUBTFUL
    return Truth.FALSE if cases else Truth.DOUBTFUL


def _witnesses(example: "Example", statement: Term, bound: "Bound") -> Iterator[Any]:
    """The values in sight, what an equation can be solved for, and some others."""
    variable, body = statement.parts
    for part in subterms(body):
        if part.type == variable.type and part.free <= statement.free:
            with suppress(Undefined):
                yield example.value(part, bound)
    if isinstance(of := variable.type, Function):
        yield example.draw(of)
    elif not isinstance(of, Operator):
        yield from (*range(SMALL_INDICES), *telling_values(example, body, INDEX, bound))
    else:
        equations = [p for p in subterms(body) if p.kind == "equal" and p.free <= body.free]

        def gaps(value: Matrix) -> list[Matrix]:
            inside = bound.inside({variable: value})
            return [_constant(example.value(gap(equation), inside)) for equation in equations]

        with suppress(Undefined):
            if (solution := solved(gaps, example.draw(of), example.random)) is not None:
                yield solution
        yield example.matrix(np.eye(*map(example.size, of), dtype=int))
        yield from telling_values(example, body, SCALAR, bound) if of == SCALAR else ()
        yield from (example.draw(of, family) for family in ("0", *FAMILIES))


def _converges(example: "Example", m: Term, term: Term, limit: Term, bound: "Bound") -> Truth:
    """An error with no recurrence must be seen to fall, and not to level out."""

    def error(index: Any) -> Matrix:
        return np.asarray(example.value(term, bound.inside({m: index})) - end)

    def fall(*matrices: Matrix) -> float:
        """The logarithm of the factor by which the largest entry falls, from one to the next."""
        first, second = (exact.logarithm(max(map(abs, _constant(x).flat))) for x in matrices)
        return first - second if second > -math.inf else math.inf

    with suppress(Undefined):
        end = _constant(example.value(limit, bound))
        with suppress(Undefined):
            late = _formal.coefficients(error(_formal.index_from(SMALL_INDICES)))
            if all(map(exact.is_zero, late.values())):
                return Truth.TRUE
            if not exact.is_zero(late[()]):
                _constant(error(SMALL_INDICES))  # No other variable may cancel it.
                return Truth.FALSE
        with suppress(Undefined):
            order = 1 + _recurrences.order(example, term, m)
            found = _recurrences.limit(lambda k: _constant(error(k)), order)
            return Truth.TRUE if found is not None and exact.is_zero(found) else Truth.FALSE
        largest = _largest_index(example, term)
        if indices := next((each for each in LATE_INDICES if each[-1] <= largest), None):
            a, b, c = (np.hstack([error(k), error(k + 1)]) for k in indices)
            # A series that diverges slowly may pass the limit, but its steps do not shrink.
            if fall(b, c) >= max(0.9 * fall(a, b), LEAST_FALL) and fall(b - a, c - b) >= LEAST_FALL:
                return Truth.SAMPLED
    return Truth.DOUBTFUL
