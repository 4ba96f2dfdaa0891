"""Finding exact values that meet assumptions."""

import bisect
import copy
import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from . import kernel
from ._values._drawing import SMALL_INDICES, TRIED_FAMILIES
from ._values._functions import FORMS, formula, is_sequence
from ._values._repairing import drawn, is_general, repair, settled
from .arithmetic import index_of
from .examples import Example, Given
from .kernel import Assumption, Theorem
from .labels import EXAMPLES
from .notation import variable
from .structure import ancestors, assumptions_of, conjuncts, is_known
from .terms import (
    GAUSSIAN,
    INDEX,
    Function,
    Operator,
    ProofError,
    Term,
    Type,
    apply,
    fresh,
    quantified,
    subterms,
)

ATTEMPTS = 24
MAX_WORK = 150_000
"""Of the search for one model, in terms evaluated."""

PREMISE = "the premise"


class Setting:
    """What some theorems and premises assume, and the values that they or the caller give.

    Its examples also give a value to each symbol of `about`.
    """

    def __init__(
        self, theorems: Sequence[Theorem], at: Given, about: Term, premises: Sequence[Term] = ()
    ) -> None:
        if theorems:
            kernel.conjoin(*theorems)  # It refuses two definitions of one symbol.
        self.about, self.assumptions = about, assumptions_of(theorems)
        self.assumptions += [Assumption(PREMISE, "hypothesis", premise) for premise in premises]
        self.conditions = {
            part: assumption
            for assumption in self.assumptions
            if not assumption.defines
            for part in conjuncts(assumption.statement)
        }
        for positive in _covariances(about, *(a.statement for a in self.assumptions)):
            self.conditions.setdefault(positive, Assumption("a covariance", "hypothesis", positive))
        self.given: dict[Term, Any] = {}
        for theorem in ancestors(theorems):
            if theorem in EXAMPLES and theorem.assumptions[0] in self.assumptions:
                self.given = EXAMPLES[theorem] | self.given
        self.given |= {variable(symbol): value for symbol, value in at.items()}

    def start(self, seed: Any = 0) -> Example:
        """The given values, and those that a hypothesis gives as a definition would."""
        example = Example(self.given, self.assumptions, seed)
        recipes, example.recipes = example.recipes, {}
        for symbol, recipe in recipes.items():
            if _is_open(example, symbol, recipe):
                example.recipes[symbol] = recipe
        for condition in self.conditions:
            with suppress(ProofError):
                self._adopt(example, condition)
        return example

    def unmet(self, example: Example) -> list[Term]:
        return [condition for condition in self.conditions if not example.meets(condition)]

    def models(self, seed: Any, attempts: int = ATTEMPTS) -> Iterator[Example]:
        """Examples that meet every assumption, of many kinds: singular, rectangular, and small."""
        work = MAX_WORK
        for attempt in range(attempts):
            example = self.start(f"{seed} {attempt}")
            symbols = self._draw(example, attempt)
            is_met = repair(example, symbols, self.conditions, work)
            work -= example.work
            if is_met:
                work = MAX_WORK
                yield example
            if work < 0 or not (is_met or symbols or attempt < 5):
                return

    def within(self, conditions: Sequence[Term]) -> "Setting":
        """The setting with only these of its conditions."""
        fewer = copy.copy(self)
        fewer.conditions = {c: a for c, a in self.conditions.items() if c in conditions}
        return fewer

    def culprits(self, has_model: Callable[["Setting"], bool]) -> list[Term]:
        """Conditions that have no model together, though they do if any one is left out."""

        @functools.cache
        def fails(*conditions: Term) -> bool:
            return not has_model(self.within(conditions))

        found, rest = list[Term](), list(self.conditions)
        while count := bisect.bisect(
            range(len(rest)), False, key=lambda k: fails(*rest[:k], *found)
        ):
            found, rest = [rest[count - 1], *found], rest[: count - 1]
        return found

    def _adopt(self, example: Example, condition: Term) -> None:
        """Meet `symbol = value`, `f(x) = value` for all x, or the step of a recursion, outright."""
        variables, equation = quantified(condition)
        if equation.kind != "equal":
            return
        left, right = equation.parts
        head, *arguments = left.parts if left.kind in ("apply", "real") else [left]
        if arguments == variables:
            value = index_of(right) if head.type == INDEX else right
            if value is not None and _is_open(example, head, value):
                example.recipes[head] = Term("lambda", *variables, value) if variables else value
                example.adopted.add(condition)
        elif len(arguments) == 1 and variables == [(step := kernel.counted(arguments[0]))[0]]:
            stated = {c.parts[0]: c.parts[1] for c in self.conditions if c.kind == "equal"}
            bases, taken = [], set(self._needed(example))
            for first in (apply(head, Term("count", label=k)) for k in range(step[1])):
                taken.add(value := stated.get(first) or fresh("c", first.type, taken))
                bases.append(Term("equal", first, value))
            definition = kernel.define("", *bases, equation).statement
            if _is_open(example, head, *(definition.free - {head})):
                example.definitions[head] = definition
                example.adopted.add(condition)
                example.starts += [base.parts[0] for base in bases]

    def _needed(self, example: Example) -> frozenset[Term]:
        return frozenset[Term]().union(*map(example.needed_by, [self.about, *self.conditions]))

    def _unknowns(self, example: Example) -> list[Term]:
        needed = (symbol for symbol in self._needed(example) if _is_open(example, symbol))
        return sorted(needed, key=lambda symbol: repr(symbol.label))

    def _draw(self, example: Example, attempt: int) -> list[Term]:
        """Give each unknown a first value. Every other attempt takes generic ones."""
        sequences = self._write_functions(example, attempt)
        symbols = self._unknowns(example)
        if attempt % 6 == 5:
            shapes = (symbol.type for symbol in symbols if isinstance(symbol.type, Operator))
            spaces = sorted({name for shape in shapes for space in shape for name in space})
            size = example.random.choice([1, 2, 4])
            example.dimensions = dict.fromkeys(spaces, size) | example.dimensions
        for symbol in symbols:
            family = example.random.choice(TRIED_FAMILIES) if attempt % 2 else "generic"
            if symbol in sequences and isinstance(symbol.type, Function):
                value: Any = settled(symbol.type, drawn(example, symbol.type.result, family))
            elif symbol.type == INDEX and attempt % 2 == 0:
                value = example.random.randrange(2, SMALL_INDICES)  # So a sum has cross terms.
            else:
                value = example.draw(symbol.type, family)
            example.set(symbol, value)
        example.drawn += symbols
        return symbols

    def _write_functions(self, example: Example, attempt: int) -> list[Term]:
        """Give a formula to each function that is asked about at all its arguments at once.

        The sequences that are returned get none. They are to be `Settled`, so that a condition
        can be solved for their terms.
        """
        general = [c for c in self.conditions if is_general(c) and c not in example.adopted]
        limited = frozenset[Term]().union(*map(example.needed_by, general))
        held = example.parts_behind(*self.conditions) if attempt % 4 else ()
        parts = example.parts_behind(self.about, *self.conditions)
        formal = (example.needed_by(p) for p in parts if is_known(p, "gradient", GAUSSIAN))
        varied, taken, sequences = frozenset[Term]().union(*formal), set(parts), []

        def coefficient(of: Type) -> Term:
            taken.add(found := fresh("c", of, taken))
            return found

        for symbol in self._unknowns(example):
            of = symbol.type
            if not isinstance(of, Function) or any(type(a) is Function for a in of.arguments):
                continue
            if is_sequence(of) and (attempt % 4 < 3 if symbol in limited else symbol in held):
                sequences.append(symbol)
            elif symbol in limited or (symbol in varied and set(of.arguments) != {INDEX}):
                form = example.random.choice(FORMS) if attempt and symbol in limited else FORMS[0]
                example.recipes[symbol] = formula(of, form, coefficient)
        return sequences


def _is_open(example: Example, symbol: Term, *values: Term) -> bool:
    """The symbol has no value yet, and these would not give it a circular one."""
    taken = example.values, example.recipes, example.definitions, *map(example.needed_by, values)
    return symbol.kind == "symbol" and not any(symbol in each for each in taken)


def _covariances(*terms: Term) -> Iterator[Term]:
    """That each fixed covariance is positive."""
    for term in terms:
        for part in subterms(term):
            if is_known(part, GAUSSIAN) and (covariance := part.parts[0]).free <= term.free:
                yield Term("at_most", Term("zero", label=covariance.shape), covariance)
