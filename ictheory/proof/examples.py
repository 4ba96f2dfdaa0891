"""Terms at concrete matrices. This shares no algebra with the kernel, and so can check it."""

import copy
import functools
import math
import random
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
import sympy as sp

from . import exact
from ._drawing import FAMILIES, SMALL_INDICES, landmarks, random_matrix
from .arithmetic import is_dimension
from .exact import Matrix, Unclear, Undefined
from .expansion import MAX_DEGREE
from .kernel import Assumption
from .notation import SEEN, Expression, Map, Written, read, variable
from .structure import inverted
from .terms import (
    INDEX,
    LINE,
    SCALAR,
    Function,
    Operator,
    ProofError,
    Space,
    Term,
    Type,
    quantified,
    subterms,
)

Given = Mapping[Expression, Any]
Bound = Mapping[Term, Any]

MAX_SIZE = 64
MAX_DEPTH, MAX_ARGUMENT = 100, 10_000
"""The largest index that is tried in a recursion or an exponent, and in any other function."""


class Call(NamedTuple):
    """One value of a function that has no formula. `term` is None under a variable."""

    function: Term
    arguments: list[Any]
    value: Matrix
    term: Term | None


class Example:
    """A value for every symbol: the one given, else that of its definition, else a random one.

    A given value is a number, a list of rows, an array or an expression; for a function it is a
    `mapping`, or a Python function of arrays. A dimension can be given too. Arithmetic is exact,
    unless `rounded`: then it is in floats, and no symbol is drawn.
    """

    def __init__(
        self,
        given: Given,
        assumptions: Iterable[Assumption] = (),
        seed: Any = 0,
        *,
        rounded: bool = False,
    ) -> None:
        self.random, self.rounded = random.Random(str(seed)), rounded
        self.dimensions: dict[str, int] = {LINE: 1}
        self.values: dict[Term, Any] = {}
        self.recipes: dict[Term, Term] = {}
        self.definitions = {head: a.statement for a in assumptions for head in a.defines}
        self.drawn: list[Term] = []
        self.calls: dict[Any, Call] = {}
        self.computed: dict[Term, Any] = {}
        for key, value in given.items():
            self._give(variable(key), value)
        self.recipes = {
            f: formula for f, formula in SEEN.items() if f not in self.values
        } | self.recipes
        self._fit_direct_sums()

    def __call__(self, e: Expression) -> Any:
        return self.value(read(e), {})

    def sides(self, statement: Term) -> tuple[Matrix, Matrix]:
        """The two sides of an equation or an inequality."""
        if statement.kind not in ("equal", "at_most"):
            raise ProofError("Only = and ≤ have sides. Take an instance, or one part, with `use`.")
        return self(statement.parts[0]), self(statement.parts[1])

    def set(self, symbol: Term, value: Any) -> None:
        self.values[symbol] = value
        self.forget()

    def forget(self) -> None:
        self.computed.clear()
        self.calls.clear()

    def holds(self, statement: Term, bound: Bound | None = None) -> bool | None:
        """None if it was not seen to be false, but is not certain: a ∀ can only be sampled."""
        bound, parts = bound or {}, statement.parts
        if statement.kind in ("equal", "at_most"):
            gap = self.value(parts[1], bound) - self.value(parts[0], bound)
            return exact.is_zero(gap) if statement.kind == "equal" else exact.is_positive(gap)
        if operator := inverted(statement):
            return exact.is_invertible(self.value(operator, bound))
        if statement.kind == "implies":
            try:
                premise = self.holds(parts[0], bound)
            except Undefined:
                return None
            conclusion = premise is False or self.holds(parts[1], bound)
            return conclusion if premise or conclusion else None
        if statement.kind == "and":
            answer: bool | None = True
            for part in parts:
                if (found := self.holds(part, bound)) is False:
                    return False
                answer = answer and found
            return answer
        variables, statement = quantified(statement)
        for tried in self._samples(variables, statement):
            with suppress(Unclear):
                if self.holds(statement, {**bound, **tried}) is False:
                    return False
        return None

    def value(self, term: Term, bound: Bound) -> Any:
        """A matrix; a whole number for an index; a Python function for a function."""
        if not term.free.isdisjoint(bound):
            return self._compute(term, bound)
        if term not in self.computed:
            self.computed[term] = self._compute(term, {})
        return self.computed[term]

    def draw(self, of: Type, family: str = "generic") -> Any:
        if isinstance(of, Function):
            return self._random_function(of)
        if not isinstance(of, Operator):
            return self.random.randrange(SMALL_INDICES)
        rows, columns = map(self.size, of)
        if max(rows, columns) > MAX_SIZE:
            raise Unclear(
                f"Exact examples have at most {MAX_SIZE} rows. Name the size with `sizes`."
            )
        return self.matrix(random_matrix(self.random, rows, columns, family))

    def size(self, space: Space) -> int:
        for name in space:
            if name.isdecimal():
                self.dimensions[name] = int(name)
            elif name not in self.dimensions:
                # Unequal sizes show what holds only for square matrices.
                unused = [n for n in (2, 3) if n not in self.dimensions.values()]
                self.dimensions[name] = self.random.choice(unused or (1, 2, 3))
        return sum(self.dimensions[name] for name in space)

    def matrix(self, entries: Any) -> Matrix:
        """A list of numbers is a column."""
        array = np.array(entries, dtype=float if self.rounded else object)
        array = array.reshape(len(array) if array.ndim else 1, -1)
        return array if self.rounded else np.vectorize(exact.real_number, otypes=[object])(array)

    def needed_by(self, term: Term) -> frozenset[Term]:
        """The symbols of a term, and those of their recipes and definitions."""
        found, waiting = set[Term](), set(term.free)
        while waiting:
            found.add(symbol := waiting.pop())
            if (behind := self.definitions.get(symbol, self.recipes.get(symbol))) is not None:
                waiting |= behind.free - found
        return frozenset(found)

    def telling_values(self, statement: Term, of: Type) -> list[Any]:
        """For an index or a scalar, values at which the statement's truth may change."""
        needed, parts = self.needed_by(statement), list(subterms(statement))
        functions = [s.type for s in needed if isinstance(s.type, Function)]
        if any(isinstance(argument, Function) for f in functions for argument in f.arguments):
            marks = [Fraction(1, 2), Fraction(-1, 3)]  # An expectation is too slow for more.
        else:
            given = [v for s, v in self.values.items() if s in needed and s.type in (SCALAR, INDEX)]
            numbers = [p.label for p in parts if p.kind == "number"]
            numbers += [value if isinstance(value, int) else value.item() for value in given]
            marks = landmarks(Fraction(x) for x in numbers if isinstance(x, int | Fraction))
        if of == SCALAR:
            return [*map(self.matrix, marks)]
        is_deep = any(s in self.definitions for s in needed) or any(_is_power(p) for p in parts)
        largest = MAX_DEPTH if is_deep else MAX_ARGUMENT if functions else math.inf
        return sorted({min(math.ceil(abs(x)), largest) for x in marks})

    def _samples(self, variables: list[Term], body: Term) -> Iterator[Bound]:
        def sample(family: str) -> dict[Term, Any]:
            return {v: self.draw(v.type, family) for v in variables}

        indices = [v for v in variables if v.type == INDEX]
        families = FAMILIES[:SMALL_INDICES] if indices == variables else (*FAMILIES, "0")
        for turn, family in enumerate(families):
            yield sample(family) | dict.fromkeys(indices, turn % SMALL_INDICES)
        for v in (v for v in variables if v.type in (INDEX, SCALAR)):
            yield from (sample("generic") | {v: x} for x in self.telling_values(body, v.type))

    def _give(self, key: Term, value: Any) -> None:
        if is_dimension(key) and len(space := key.parts[0].shape.target) == 1:
            self._fix(space[0], _whole(value, key, least=1))
        elif key.kind != "symbol":
            raise ProofError(f"Only a symbol or a size takes a value, and not {key}.")
        elif key.type == INDEX:
            self.values[key] = _whole(value, key, least=0)
        elif isinstance(value, Map | Written) or (
            isinstance(value, sp.Expr) and value.free_symbols
        ):
            if (recipe := read(value, key.type)).type != key.type:
                raise ProofError(f"The value of {key} does not fit its spaces.")
            self.recipes[key] = recipe
        elif isinstance(key.type, Function):
            if not callable(value):
                raise ProofError(f"{key} is a function. Give it a `mapping` or a Python function.")
            # It gets copies, since it may write into them.
            self.values[key] = lambda *arguments: self.matrix(value(*map(copy.copy, arguments)))
        else:
            self.values[key] = self.matrix(value)
            for space, length in zip(key.shape, self.values[key].shape, strict=True):
                if len(space) == 1:
                    self._fix(space[0], length)

    def _fix(self, name: str, length: int) -> None:
        if self.dimensions.setdefault(name, int(name) if name.isdecimal() else length) != length:
            raise ProofError(f"The values give the space {name} two dimensions.")

    def _fit_direct_sums(self) -> None:
        """A value on d ⊕ ℝ gives d its dimension."""
        for key in (key for key in self.values if isinstance(key.type, Operator)):
            for space, length in zip(key.shape, self.values[key].shape, strict=True):
                loose = [n for n in space if n not in self.dimensions and not n.isdecimal()]
                if len(set(loose)) == 1:
                    rest = self.size(tuple(name for name in space if name not in loose))
                    self.dimensions[loose[0]] = max(1, (length - rest) // len(loose))

    def _compute(self, term: Term, bound: Bound) -> Any:
        if term in bound:
            return bound[term]
        if term in self.definitions:
            return self._defined(term)
        if term in self.values:
            return self._fitting(term, self.values[term])
        if term in self.recipes:
            return self.value(self.recipes[term], bound)
        if term.kind == "symbol":
            if self.rounded:
                raise ProofError(f"Give {term} a value.")
            self.drawn.append(term)
            return self.values.setdefault(term, self.draw(term.type))
        if term.kind == "lambda":
            return self._function(term.parts[:-1], term.parts[-1], bound)
        parts = [self.value(part, bound) for part in term.parts]
        if term.kind == "apply":
            return self._applied(term, parts[0], parts[1:], bound)
        return self._operation(term, parts)

    def _fitting(self, term: Term, value: Any) -> Any:
        if isinstance(term.type, Operator) and value.shape != tuple(map(self.size, term.type)):
            raise ProofError(f"The value of {term} does not fit its spaces' sizes. Give the sizes.")
        return value

    def _applied(self, term: Term, function: Any, arguments: list[Any], bound: Bound) -> Any:
        head = term.parts[0]
        if self.rounded or head in bound or head in self.definitions or head not in self.values:
            return function(*arguments)
        key = head, *(tuple(a.flat) if isinstance(a, np.ndarray) else a for a in arguments)
        if key not in self.calls:
            value = self._fitting(term, function(*arguments))
            self.calls[key] = Call(head, arguments, value, None if bound else term)
        return self.calls[key].value

    def _operation(self, term: Term, parts: list[Any]) -> Any:
        match term.kind:
            case "count":
                return term.label
            case "next":
                return parts[0] + 1
            case "number" | "real":
                return self.matrix(parts[0] if parts else term.label)
            case "zero" | "identity":
                rows, columns = map(self.size, term.shape)
                return self.matrix(np.eye(rows, columns, dtype=int) * int(term.kind != "zero"))
            case "add":
                return sum(parts)
            case "scale":
                return parts[0].item() * parts[1]
            case "compose":
                return parts[0] @ parts[1]
            case "power" if term.label > MAX_DEGREE:
                raise Unclear("The exponent is too large.")
            case "power":
                one = self.matrix(np.eye(len(parts[0]), dtype=int))
                return functools.reduce(lambda a, b: exact.short(a @ b), parts * term.label, one)
            case "adjoint":
                return parts[0].T
            case "trace" | "inner":
                return self.matrix((parts[0] * parts[1]).sum() if parts[1:] else parts[0].trace())
            case "row" | "stack":
                return np.concatenate(parts, int(term.kind == "row"))
            case "entry":
                ends = zip(term.parts[0].shape, term.label, strict=True)
                cuts = (slice(self.size(s[:k]), self.size(s[: k + 1])) for s, k in ends)
                return parts[0][tuple(cuts)]
            case "known" if self.rounded and term.label[0] == "inverse":
                return np.linalg.inv(parts[0])
            case "known":
                return self.matrix(exact.known_value(term.label[0], parts))
        raise ProofError(f"{term} is a statement, and has no value. Ask whether it `holds`.")

    def _function(self, variables: Iterable[Term], body: Term, bound: Bound) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            pairs = zip(variables, arguments, strict=True)
            given = {v: self.matrix(a) if isinstance(v.type, Operator) else a for v, a in pairs}
            return self.value(body, {**bound, **given})

        return call

    def _defined(self, symbol: Term) -> Any:
        cases = []
        for variables, clause in map(quantified, self.definitions[symbol].parts):
            cases.append(self._function(variables, clause.parts[1], {}))
        if not isinstance(symbol.type, Function):
            return cases[0]()
        table: dict[Any, Any] = {}

        def call(*arguments: Any) -> Any:
            key = tuple(tuple(a.flat) if isinstance(a, np.ndarray) else a for a in arguments)
            if key not in table and len(cases) == 1:
                table[key] = cases[0](*arguments)
            elif key not in table:
                # From the base upwards, so that a deep recursion stays shallow in Python.
                for index in range(arguments[0] + 1):
                    if (earlier := (index, *key[1:])) not in table:
                        at = [index - 1] * (index > 0)
                        table[earlier] = exact.short(cases[index > 0](*at, *arguments[1:]))
            return table[key]

        return call

    def _random_function(self, of: Function) -> Callable[..., Any]:
        table: dict[Any, Any] = {}
        probes: dict[Type, Any] = {}

        def key(value: Any, kind: Type) -> Any:
            if isinstance(kind, Function):  # Equal functions must get one key.
                at = [probes.setdefault(k, self.draw(k)) for k in kind.arguments]
                return key(value(*at), kind.result)
            return tuple(map(exact.key_of, value.flat)) if isinstance(kind, Operator) else value

        def call(*arguments: Any) -> Any:
            if (seen := tuple(map(key, arguments, of.arguments))) not in table:
                table[seen] = self.draw(of.result)
            return table[seen]

        return call


def _whole(value: Any, of: Term, least: int) -> int:
    if not isinstance(value, int | np.integer | sp.Integer) or value < least:
        raise ProofError(f"{of} takes a whole number from {least} up, and not {value!r}.")
    return int(value)


def _is_power(term: Term) -> bool:
    return term.kind == "known" and term.label[0] == "Pow"
