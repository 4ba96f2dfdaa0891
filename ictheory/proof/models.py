"""Finding exact values that meet assumptions: a model of them, or a counterexample under them."""

import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

import numpy as np
import sympy as sp
from sympy.polys.matrices import DomainMatrix

from .examples import FAMILIES, Example, Matrix, Undefined
from .expansion import gap
from .kernel import Assumption, Theorem
from .notation import SIGNED, Expression, variable
from .terms import Operator, Term, quantified, subterms

ATTEMPTS, REPAIRS = 24, 24
COUNTEREXAMPLE_ATTEMPTS = 14
MAX_LENGTH = 600


def ancestors(theorems: Iterable[Theorem]) -> list[Theorem]:
    """These theorems, and all that they were made from."""
    found = dict.fromkeys(waiting := list(theorems))
    while waiting:
        new = [premise for premise in waiting.pop().premises if premise not in found]
        found |= dict.fromkeys(new)
        waiting += new
    return list(found)


def assumptions_of(theorems: Iterable[Theorem]) -> list[Assumption]:
    return list(dict.fromkeys(a for theorem in theorems for a in theorem.assumptions))


def instances(theorem: Theorem) -> list[Term]:
    """What the proof took from its hypotheses and cited facts, at the values that it chose."""

    def is_taken(node: Theorem) -> bool:
        while node.rule in ("instantiate", "conjunct", "modus_ponens"):
            node = node.premises[0]
        return node.rule == "assume"

    held = (n for n in ancestors([theorem]) if set(n.assumptions) <= set(theorem.assumptions))
    taken = (node.statement for node in held if node.premises and is_taken(node))
    return [statement for statement in dict.fromkeys(taken) if statement.kind != "forall"]


def conjuncts(statement: Term) -> list[Term]:
    if statement.kind != "and":
        return [statement]
    return [part for each in statement.parts for part in conjuncts(each)]


class Setting:
    """What some theorems assume, and the values that they or the caller give."""

    def __init__(self, theorems: Sequence[Theorem], at: Mapping[Expression, Any]) -> None:
        self.assumptions = assumptions_of(theorems)
        self.conditions = {
            part: assumption
            for assumption in self.assumptions
            if not assumption.defines
            for part in conjuncts(assumption.statement)
        }
        self.given: dict[Term, Any] = {}
        for theorem in ancestors(theorems):
            if theorem.rule == "assume" and theorem.assumptions[0] in self.assumptions:
                self.given = dict(theorem.data) | self.given
        self.given |= {variable(symbol): value for symbol, value in at.items()}

    @property
    def is_general(self) -> bool:
        """Whether a condition is about all x, so that an example can only sample it."""
        return any(part.kind == "forall" for c in self.conditions for part in subterms(c))

    def start(self, seed: Any = 0) -> Example:
        """The given values, and those that a hypothesis of the form `symbol = value` gives."""
        example = Example(self.given, self.assumptions, seed)
        stated = [condition.parts for condition in self.conditions if condition.kind == "equal"]
        recipes, example.recipes = [*example.recipes.items(), *stated], {}
        for left, right in recipes:
            taken = {*example.values, *example.recipes, *example.definitions}
            if left.kind == "symbol" and left not in taken | _needs(example, right):
                example.recipes[left] = right
        return example

    def unmet(self, example: Example) -> list[Term]:
        return [condition for condition in self.conditions if not _meets(example, condition)]

    def models(self, about: Term, seed: Any, attempts: int = ATTEMPTS) -> Iterator[Example]:
        """Examples that meet every assumption, of many kinds: singular, rectangular, and small."""
        for attempt in range(attempts):
            example = self.start(f"{seed} {attempt}")
            symbols = _unknowns(example, [about, *self.conditions])
            if attempt % 6 == 5:
                spaces = sorted({name for s in symbols for space in s.shape for name in space})
                size = example.random.choice([1, 2, 4])
                example.dimensions = {
                    n: size for n in spaces if not n.isdigit()
                } | example.dimensions
            for symbol in symbols:
                family = example.random.choice(FAMILIES) if attempt % 2 else "generic"
                example.set(symbol, example.draw(symbol.type, family))
            example.drawn += symbols
            if self._repair(example, symbols):
                yield example

    def _repair(self, example: Example, symbols: list[Term]) -> bool:
        """Solve one unmet condition at a time for one of its symbols, or draw that symbol anew."""
        holding = {c: set(_unknowns(example, [c], symbols)) for c in self.conditions}
        for _ in range(REPAIRS):
            if not (unmet := self.unmet(example)):
                return True
            # Each solution has longer numbers than the last. A reader could not use these.
            if any(len(str(example.values[symbol].tolist())) > MAX_LENGTH for symbol in symbols):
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
            if not _solve(example, symbol, nearby, condition):
                for family in example.random.sample(FAMILIES, len(FAMILIES)):
                    example.set(symbol, example.draw(symbol.type, family))
                    if _meets(example, condition):
                        break
        return False

    def counterexample(self, statement: Term, seed: Any = 0) -> Example | None:
        """Values at which the statement is false. Each assumption is decided there, not sampled."""
        if self.is_general:
            return None
        statement = quantified(statement)[1]
        for example in self.models(statement, seed, COUNTEREXAMPLE_ATTEMPTS):
            with suppress(Undefined):
                if _keeps_signs(example) and example.holds(statement) is False:
                    return example
        return None


def _keeps_signs(example: Example) -> bool:
    signed = ((SIGNED[s], value.item()) for s, value in example.values.items() if s in SIGNED)
    return not any(sp.failing_assumptions(x, **symbol.assumptions0) for symbol, x in signed)


def _meets(example: Example, condition: Term) -> bool:
    try:
        return example.holds(condition) is not False
    except Undefined:
        return False


def _needs(example: Example, term: Term) -> set[Term]:
    """The symbols of a term, and those of their recipes and definitions."""
    found, waiting = set[Term](), set(term.free)
    while waiting:
        found.add(symbol := waiting.pop())
        if behind := example.definitions.get(symbol) or example.recipes.get(symbol):
            waiting |= behind.free - found
    return found


def _unknowns(example: Example, terms: list[Term], among: list[Term] | None = None) -> list[Term]:
    """The operators that these terms depend on and that have no value yet, or are `among` these."""
    needed = set().union(*(_needs(example, term) for term in terms))
    if among is None:
        taken = {*example.values, *example.recipes, *example.definitions}
        among = [s for s in needed - taken if isinstance(s.type, Operator)]
    return sorted(needed.intersection(among), key=lambda symbol: repr(symbol.label))


def _solve(example: Example, symbol: Term, conditions: list[Term], unmet: Term) -> bool:
    """Give the symbol a value, not zero, that meets those equations in which it is linear."""
    if unmet.kind != "equal":
        return False
    before = example.values[symbol]
    gaps = [gap(condition) for condition in conditions if condition.kind == "equal"]

    def at(value: Matrix) -> list[Matrix]:
        example.set(symbol, value)
        return [example.value(each, {}).ravel() for each in gaps]

    solution = None
    with suppress(Undefined, sp.polys.polyerrors.CoercionFailed):
        units = example.matrix(np.eye(before.size, dtype=int))
        start, *moved = (at(unit.reshape(before.shape)) for unit in (0 * units[0], *units))
        probe = example.draw(symbol.type)
        rows = []
        for k, found in enumerate(at(probe)):
            slopes = np.stack([each[k] - start[k] for each in moved], 1)
            if (slopes @ probe.ravel() + start[k] == found).all():
                rows += np.column_stack([slopes, -start[k]]).tolist()
            elif gaps[k] is gap(unmet):
                rows = []
                break
        solution = _solution(rows, probe.ravel(), example) if rows else None
    solved = solution is not None and any(solution)
    example.set(symbol, example.matrix(solution).reshape(before.shape) if solved else before)
    return bool(solved)


def _solution(rows: list[list[Any]], free: Matrix, example: Example) -> Any:
    """A solution of [A | b]: at random, or the shortest, which is what a pseudoinverse gives."""
    system = DomainMatrix.from_Matrix(sp.Matrix(rows)).convert_to(sp.QQ)
    reduced, pivots = system.rref()
    if len(free) in pivots:
        return None
    table = reduced.to_Matrix()[: len(pivots), :]
    a, b = table[:, :-1], table[:, -1]
    if any(b) and example.random.random() < 1 / 2:
        return example.matrix(list(a.T * (a * a.T).solve(b))).ravel()
    solution = free.copy()
    solution[list(pivots)] = 0
    if pivots:
        solution[list(pivots)] = example.matrix(list(b - a * sp.Matrix(solution))).ravel()
    return solution


def model(
    theorems: Sequence[Theorem], about: Term, at: Mapping[Expression, Any], seed: Any, count: int
) -> list[Example]:
    """Up to `count` examples of the assumptions, in which no symbol that was sought is zero."""
    examples = Setting(theorems, at).models(about, seed)
    lively = (
        e
        for e in examples
        if all(np.any(e.values[s]) for s in e.drawn if isinstance(s.type, Operator))
    )
    return list(itertools.islice(lively, count))
