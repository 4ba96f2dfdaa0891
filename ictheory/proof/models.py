"""Finding exact values that meet assumptions."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from . import kernel
from ._drawing import FAMILIES
from ._solving import solved
from ._truth import telling_values
from .exact import Matrix, Undefined
from .examples import Example, Given
from .expansion import gap
from .kernel import Assumption, Theorem
from .labels import EXAMPLES
from .notation import variable
from .structure import ancestors, assumptions_of, conjuncts
from .terms import INDEX, SCALAR, Function, Operator, Term, subterms

ATTEMPTS, REPAIRS = 24, 24
MAX_LENGTH = 600
PREMISE = "the premise"


class Setting:
    """What some theorems and premises assume, and the values that they or the caller give."""

    def __init__(
        self,
        theorems: Sequence[Theorem],
        at: Given,
        premises: Sequence[Term] = (),
    ) -> None:
        if theorems:
            kernel.conjoin(*theorems)  # It refuses two definitions of one symbol.
        self.assumptions = assumptions_of(theorems)
        self.assumptions += [Assumption(PREMISE, "hypothesis", premise) for premise in premises]
        self.conditions = {
            part: assumption
            for assumption in self.assumptions
            if not assumption.defines
            for part in conjuncts(assumption.statement)
        }
        self.given: dict[Term, Any] = {}
        for theorem in ancestors(theorems):
            if theorem in EXAMPLES and theorem.assumptions[0] in self.assumptions:
                self.given = EXAMPLES[theorem] | self.given
        self.given |= {variable(symbol): value for symbol, value in at.items()}

    def start(self, seed: Any = 0) -> Example:
        """The given values, and those that a hypothesis of the form `symbol = value` gives."""
        example = Example(self.given, self.assumptions, seed)
        stated = [condition.parts for condition in self.conditions if condition.kind == "equal"]
        recipes, example.recipes = [*example.recipes.items(), *stated], {}
        for left, right in recipes:
            taken = {*example.values, *example.recipes, *example.definitions}
            if left.kind == "symbol" and left not in taken | example.needed_by(right):
                example.recipes[left] = right
        return example

    def unmet(self, example: Example) -> list[Term]:
        return [condition for condition in self.conditions if not example.meets(condition)]

    def models(self, about: Term, seed: Any, attempts: int = ATTEMPTS) -> Iterator[Example]:
        """Examples that meet every assumption, of many kinds: singular, rectangular, and small."""
        for attempt in range(attempts):
            example = self.start(f"{seed} {attempt}")
            symbols = _unknowns(example, [about, *self.conditions])
            if attempt % 6 == 5:
                shapes = (symbol.type for symbol in symbols if isinstance(symbol.type, Operator))
                spaces = sorted({name for shape in shapes for space in shape for name in space})
                size = example.random.choice([1, 2, 4])
                example.dimensions = dict.fromkeys(spaces, size) | example.dimensions
            for symbol in symbols:
                family = example.random.choice(FAMILIES) if attempt % 2 else "generic"
                example.set(symbol, example.draw(symbol.type, family))
            example.drawn += symbols
            if self._repair(example, symbols):
                yield example
            elif not symbols and attempt >= 5:
                return

    def _repair(self, example: Example, symbols: list[Term]) -> bool:
        """Solve one unmet condition at a time for one of its symbols, or draw that symbol anew."""
        holding = {c: example.needed_by(c).intersection(symbols) for c in self.conditions}
        operators = [symbol for symbol in symbols if isinstance(symbol.type, Operator)]
        # A condition about all values is slow to sample, so it waits until the others are met.
        is_met: dict[Term, bool] = {}
        for _ in range(REPAIRS):
            for group in ([c for c in holding if not is_general(c)], holding):
                is_met |= {c: example.meets(c) for c in group if c not in is_met}
                if unmet := [c for c in group if not is_met[c]]:
                    break
            else:
                return True
            # Each solution has longer numbers than the last. A reader could not use these.
            if any(len(str(example.values[s].tolist())) > MAX_LENGTH for s in operators):
                return False
            # A condition on many symbols often follows from those on few.
            fewest = min(len(holding[c]) for c in unmet)
            condition = example.random.choice([c for c in unmet if len(holding[c]) == fewest])
            if not (candidates := [s for s in symbols if s in holding[condition]]):
                return False
            others = {s: [c for c in holding if s in holding[c]] for s in candidates}
            # A symbol that few assumptions speak of disturbs the fewest.
            weights = [len({self.conditions[c] for c in others[s]}) ** -3 for s in candidates]
            [symbol] = example.random.choices(candidates, weights)
            nearby = [c for c in others[symbol] if c not in unmet or len(holding[c]) == fewest]
            is_solved = symbol in operators and _solve(example, symbol, nearby, condition)
            is_solved = is_solved or _redraw(example, symbol, nearby, condition)
            is_alone = all(len(holding[c]) == 1 for c in nearby)
            if not is_solved and is_alone and symbol.type in (SCALAR, INDEX):
                return False  # Another round would try the same numbers.
            is_met = {c: met for c, met in is_met.items() if symbol not in holding[c]}
        return False


def is_general(condition: Term) -> bool:
    """Whether it is about all values, so that an example can only sample it."""
    return any(part.kind == "forall" for part in subterms(condition))


def _unknowns(example: Example, terms: list[Term]) -> list[Term]:
    """The symbols that these terms depend on, and that have no value yet."""
    needed = frozenset[Term]().union(*map(example.needed_by, terms))
    taken = {*example.values, *example.recipes, *example.definitions}
    return sorted(needed - taken, key=lambda symbol: repr(symbol.label))


def _redraw(example: Example, symbol: Term, conditions: list[Term], unmet: Term) -> bool:
    """Seek a value that meets all the conditions, or else the unmet one. A function is constant."""
    of = symbol.type.result if isinstance(symbol.type, Function) else symbol.type
    values = [example.draw(of, family) for family in example.random.sample(FAMILIES, len(FAMILIES))]
    if of in (SCALAR, INDEX):
        values += telling_values(example, Term("and", unmet, *conditions), of, example.unbound)
    if isinstance(symbol.type, Function):
        values = [lambda *_, value=value: value for value in values if np.any(value)]
    fitting = []
    for value in values:
        example.set(symbol, value)
        if example.meets(unmet):
            if all(example.meets(condition) for condition in conditions):
                return True
            fitting.append(value)
    example.set(symbol, [*fitting, *values][0])
    return False


def _solve(example: Example, symbol: Term, conditions: list[Term], unmet: Term) -> bool:
    """Give the symbol a value, not zero, that meets those equations in which it is linear."""
    if unmet.kind != "equal":
        return False
    before = example.values[symbol]
    equations = [c for c in dict.fromkeys([unmet, *conditions]) if c.kind == "equal"]

    def gaps(value: Matrix) -> list[Matrix]:
        example.set(symbol, value)
        return [example(gap(equation)) for equation in equations]

    solution = None
    with suppress(Undefined):
        solution = solved(gaps, example.draw(symbol.type), example.random)
    is_solved = solution is not None and bool(solution.any())
    example.set(symbol, solution if is_solved else before)
    return is_solved
