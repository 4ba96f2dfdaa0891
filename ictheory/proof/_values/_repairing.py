"""Changing an example's values, one symbol at a time, until it meets some conditions."""

import functools
import itertools
from collections.abc import Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any

import numpy as np

from ..exact import Matrix, Undefined
from ..examples import Example, variable_of
from ..expansion import gap
from ..structure import conjuncts, convergence, inverted, slope
from ..terms import INDEX, SCALAR, Function, Operator, Term, minus, subterms
from ._drawing import SMALL_INDICES, TRIED_FAMILIES
from ._functions import SETTLED_AT, Settled
from ._solving import solved
from ._truth import Truth, opened, telling_values, truth

Point = dict[Term, Any]

REPAIRS = 24
MAX_LENGTH = 600
MAX_POINTS = 16
"""At which a condition about all values is solved."""

MAX_SIGNS = 4
SLACKS = Fraction(1), Fraction(1, 10), Fraction(1, 1000)


@functools.cache
def is_general(condition: Term) -> bool:
    """Whether it is about all values, so that an example can only sample it."""
    return any(part.kind == "forall" for part in subterms(condition))


def repair(
    example: Example, symbols: list[Term], conditions: Mapping[Term, Any], work: int
) -> bool:
    """Solve one unmet condition at a time for one of its symbols, or draw that symbol anew.

    `conditions` has the assumption that each is a part of.
    """
    holding = {c: example.needed_by(c).intersection(symbols) for c in conditions}
    operators = [symbol for symbol in symbols if isinstance(symbol.type, Operator)]
    # A condition about all values is slow to sample, so it waits until the others are met.
    groups = [c for c in holding if not is_general(c)], holding
    is_met: dict[Term, bool] = {}
    for _ in range(REPAIRS):
        for group in groups:
            is_met |= {c: example.meets(c) for c in group if c not in is_met}
            if unmet := [c for c in group if not is_met[c]]:
                break
        else:
            return True
        # Each solution has longer numbers than the last. A reader could not use these.
        is_long = any(len(str(example.values[s].tolist())) > MAX_LENGTH for s in operators)
        if is_long or example.work > work:
            return False
        # A condition on many symbols often follows from those on few.
        fewest = min(len(holding[c]) for c in unmet)
        condition = example.random.choice([c for c in unmet if len(holding[c]) == fewest])
        if not (candidates := [s for s in symbols if s in holding[condition]]):
            return False
        others = {s: [c for c in holding if s in holding[c]] for s in candidates}
        # A symbol that few assumptions speak of disturbs the fewest.
        weights = [len({conditions[c] for c in others[s]}) ** -3 for s in candidates]
        [symbol] = example.random.choices(candidates, weights)
        nearby = [c for c in others[symbol] if c not in unmet or len(holding[c]) == fewest]
        is_solved = _solve(example, symbol, nearby, condition)
        is_solved = is_solved or _redraw(example, symbol, nearby, condition)
        is_alone = all(len(holding[c]) == 1 for c in nearby)
        of = symbol.type.result if isinstance(symbol.type, Function) else symbol.type
        if not is_solved and is_alone and of in (SCALAR, INDEX):
            return False  # Another round would try the same numbers.
        is_met = {c: met for c, met in is_met.items() if symbol not in holding[c]}
    return False


def settled(of: Function, values: Iterator[Matrix]) -> Settled:
    """A sequence with the next few of these values."""
    places = (SETTLED_AT + 1,) * len(of.arguments)
    table = np.stack([next(values) for _ in np.ndindex(places)])
    return Settled(table.reshape(*places, *table.shape[1:]))


def drawn(example: Example, of: Operator, family: str) -> Iterator[Matrix]:
    return (example.draw(of, family) for _ in itertools.count())


def _redraw(example: Example, symbol: Term, conditions: list[Term], unmet: Term) -> bool:
    """Seek a value that meets all the conditions, or else the unmet one."""
    fitting, tried = list[Any](), list[Any]()
    for value in _values(example, symbol, conditions, unmet):
        example.set(symbol, value)
        tried.append(value)
        if not fitting and example.meets(unmet):
            fitting.append(value)
        if fitting and _meets_all(example, conditions):
            return True
    example.set(symbol, [*fitting, *tried][0])
    return False


def _meets_all(example: Example, conditions: list[Term]) -> bool:
    """The one that fails is moved to the front, since it is likely to fail again."""
    for place, condition in enumerate(conditions):
        if not example.meets(condition):
            conditions.insert(0, conditions.pop(place))
            return False
    return True


def _values(example: Example, symbol: Term, conditions: list[Term], unmet: Term) -> Iterator[Any]:
    """A function is constant, unless it is a sequence that can be seen to vary."""
    before, whole = example.values[symbol], symbol.type
    of = whole.result if isinstance(whole, Function) else whole
    families = example.random.sample(TRIED_FAMILIES, len(TRIED_FAMILIES))
    values = [example.draw(of, family) for family in families]
    if of in (SCALAR, INDEX):
        values += telling_values(example, Term("and", unmet, *conditions), of, example.unbound)
    if (x := variable_of(symbol)) is not None:
        values = [*_laws(example, x.shape), *values]
    if not isinstance(whole, Function):
        yield from sorted(values, key=lambda value: not np.any(value))
    elif not isinstance(before, Settled):
        yield from (lambda *_, value=value: value for value in values if np.any(value))
    else:
        good: dict[tuple[Any, ...], Matrix] = {}
        for value in filter(np.any, values):
            example.set(symbol, settled(whole, itertools.repeat(value)))
            if _meets_all(example, conditions):
                good[tuple(value.flat)] = value
            if len(good) > SETTLED_AT:
                break
        yield from [settled(whole, itertools.cycle(good.values()))] if good else []
        yield from (settled(whole, itertools.repeat(value)) for value in good.values())
        yield from (settled(whole, drawn(example, whole.result, family)) for family in families)
    if unmet.kind == "at_most" and of not in (SCALAR, INDEX):
        for size in SLACKS:
            example.set(symbol, before)
            slack = size * example.draw(unmet.parts[0].type, "contraction")
            if _solve(example, symbol, conditions, unmet, slack):
                yield example.values[symbol]


def _laws(example: Example, of: Operator) -> Iterator[Matrix]:
    """Independent signs, a linear image of them, and a scalar with a Gaussian's first moments."""
    rows, columns = shape = tuple(map(example.size, of))
    if rows * columns <= MAX_SIGNS:
        corners = itertools.product((1, -1), repeat=rows * columns)
        yield (signs := example.matrix(np.hstack([np.reshape(c, shape) for c in corners])))
        yield example.draw(Operator(of.target, of.target)) @ signs
    if rows == columns == 1:
        yield example.matrix([[-2, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 2]])


def _solve(
    example: Example, symbol: Term, conditions: list[Term], unmet: Term, slack: Any = None
) -> bool:
    """Give the symbol a value, not zero, that meets those equations in which it is linear.

    With a slack, the unmet condition is an inequality, and that is to be its gap.
    """
    before, of = example.values[symbol], symbol.type
    wrap: Any
    if isinstance(before, Settled) and isinstance(of, Function):
        probe, wrap = settled(of, drawn(example, of.result, "generic")).table, Settled
    elif isinstance(of, Operator):
        probe, wrap = example.draw(of), np.asarray
    else:
        return False

    def at(term: Term, point: Point) -> Matrix:
        return np.ravel(example.value(term, example.unbound.inside(point)))

    def gaps(value: Matrix) -> list[Matrix]:
        example.set(symbol, wrap(value))
        found = [np.concatenate([at(*zero) for zero in each]) for each in zeros if each]
        return found if slack is None else [example(gap(unmet)) - slack, *found]

    solution = None
    with suppress(Undefined):
        zeros = [[*_zeros(example, c, {})] for c in dict.fromkeys([unmet, *conditions])]
        if zeros[0] or slack is not None:
            solution = solved(gaps, probe, example.random)
    is_solved = solution is not None and bool(solution.any())
    example.set(symbol, wrap(solution) if is_solved else before)
    return is_solved


def _zeros(example: Example, condition: Term, point: Point) -> Iterator[tuple[Term, Point]]:
    """Terms that a condition sets to zero, each with values for its variables."""

    def axis(x: Term) -> list[Any]:
        return [k if x.type == INDEX else example.draw(x.type) for k in range(SMALL_INDICES)]

    if condition.kind == "equal":
        yield gap(condition), point
    elif limit := convergence(condition):
        yield minus(*limit[1:]), point | {limit[0]: SMALL_INDICES}
    elif condition.kind == "and" and not inverted(condition):
        for part in conjuncts(condition):
            yield from _zeros(example, part, point)
    elif condition.kind == "implies":
        if truth(example, condition.parts[0], example.unbound.inside(point)) == Truth.TRUE:
            yield from _zeros(example, condition.parts[1], point)
    elif condition.kind == "forall" and not slope(condition):
        variables, body = opened(condition)
        for values in itertools.islice(itertools.product(*map(axis, variables)), MAX_POINTS):
            yield from _zeros(example, body, point | dict(zip(variables, values, strict=True)))
