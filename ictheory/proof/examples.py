"""Terms at concrete matrices. This shares no algebra with the kernel, and so can check it."""

import copy
import functools
import random
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
import sympy as sp

from . import exact
from ._random import LAW_OF
from ._values._drawing import SMALL_INDICES, random_matrix
from ._values._evaluating import operation, steps_to
from ._values._formal import Polynomial, is_formal
from ._values._functions import Settled
from ._values._truth import Truth, truth
from .arithmetic import is_dimension
from .exact import Matrix, Unclear, Undefined
from .kernel import Assumption, counted
from .notation import SEEN, Expression, Map, Written, read, variable
from .terms import (
    INDEX,
    LINE,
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

MAX_SIZE = 64
KNOWN_WORK = 20
"""The work of one function of fixed meaning, where that of a product is 1."""


class Bound(NamedTuple):
    """The values of one binder's variables, and of the terms in which they are the innermost."""

    variables: frozenset[Term]
    computed: dict[Term, Any]
    outer: "Bound | None" = None

    def inside(self, values: Mapping[Term, Any]) -> "Bound":
        return Bound(frozenset(values), dict(values), self)

    def values(self) -> dict[Term, Any]:
        own = {variable: self.computed[variable] for variable in self.variables}
        return self.outer.values() | own if self.outer else own


class Call(NamedTuple):
    """One value of a function that has no formula. `term` is None under a variable."""

    function: Term
    arguments: list[Any]
    value: Matrix
    term: Term | None


class Example:
    """A value for every symbol: the one given, else that of its definition, else a random one.

    A given value is a number, a list of rows, an array or an expression; for a function it is a
    `mapping`, or a Python function of arrays; for a `random_variable` it is a list of equally
    likely values. A dimension can be given too. Arithmetic is exact, unless `rounded`: then it is
    in floats, and no symbol is drawn.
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
        # The conditions that a recipe or a recursion meets outright, and where those start.
        self.adopted = set[Term]()
        self.starts: list[Term] = []
        self.work = 0
        self.drawn: list[Term] = []
        self.calls: dict[Any, Call] = {}
        self.computed: dict[Term, Any] = {}
        self.unbound = Bound(frozenset(), self.computed)
        for key, value in given.items():
            self._give(variable(key), value)
        self.recipes = {
            f: formula for f, formula in SEEN.items() if f not in self.values
        } | self.recipes
        self._fit_direct_sums()

    def __call__(self, e: Expression) -> Any:
        return self.value(read(e), self.unbound)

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

    def holds(self, statement: Term) -> bool | None:
        """None if it is not certain: a ∀ can only be sampled, and a witness may be missed."""
        return {Truth.TRUE: True, Truth.FALSE: False}.get(truth(self, statement, self.unbound))

    def meets(self, statement: Term, *, surely: bool = False) -> bool:
        """It holds wherever it is tried, and has its witnesses and limits. Or it holds `surely`."""
        try:
            found = truth(self, statement, self.unbound, surely=surely)
        except Undefined:
            return False
        return found >= (Truth.TRUE if surely else Truth.SAMPLED)

    def value(self, term: Term, bound: Bound) -> Any:
        """A matrix; a whole number for an index; a Python function for a function."""
        while bound.outer and bound.variables.isdisjoint(term.free):
            bound = bound.outer
        if term not in bound.computed:
            bound.computed[term] = self._compute(term, bound)
        return bound.computed[term]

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
        drawn = random_matrix(self.random, rows, columns, family)
        return self.matrix(drawn) if self.rounded else drawn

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
        array = np.array(entries, dtype=object)
        array = array.reshape(len(array) if array.ndim else 1, -1)
        if self.rounded:
            return array if is_formal(array) else array.astype(float)
        numbers = [x if type(x) is Polynomial else exact.real_number(x) for x in array.flat]
        return np.fromiter(numbers, object).reshape(array.shape)

    def needed_by(self, term: Term) -> frozenset[Term]:
        """The symbols of a term, and those of their recipes and definitions."""
        found, waiting = set[Term](), set(term.free)
        while waiting:
            found.add(symbol := waiting.pop())
            if (behind := self.definitions.get(symbol, self.recipes.get(symbol))) is not None:
                waiting |= behind.free - found
        return frozenset(found)

    def parts_behind(self, *terms: Term) -> frozenset[Term]:
        """The parts of these terms, and of the recipes and definitions that they need."""
        needed = (symbol for term in terms for symbol in self.needed_by(term))
        behind = {self.definitions.get(s, self.recipes.get(s, s)) for s in needed}
        return frozenset[Term]().union(*map(_parts, (*terms, *behind)))

    def _give(self, key: Term, value: Any) -> None:
        if is_dimension(key) and len(space := key.parts[0].shape.target) == 1:
            self._fix(space[0], _whole(value, key, least=1))
        elif key.kind != "symbol":
            raise ProofError(f"Only a symbol or a size takes a value, and not {key}.")
        elif key in LAW_OF:
            self._give_law(key, value)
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
            self.values[key] = self._from_python(key, value)
        else:
            self.values[key] = self.matrix(value)
            self._fit(key.shape, self.values[key].shape)

    def _give_law(self, x: Term, values: Any) -> None:
        if LAW_OF[x].kind != "mean":
            raise ProofError(f"{x} is a Gaussian, so it takes no value. Give its covariance one.")
        matrices = [*map(self.matrix, values)] if isinstance(values, Iterable) else []
        if len({matrix.shape for matrix in matrices}) != 1:
            raise ProofError(f"{x} is random. Give a list of equally likely values, of one size.")
        self._fit(x.shape, matrices[0].shape)
        self._fitting(x, matrices[0])
        law, table = _head(LAW_OF[x].parameter), np.hstack(matrices)
        self.values[law] = table if law is LAW_OF[x].parameter else lambda _: table

    def _from_python(self, symbol: Term, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            try:  # It gets copies, since it may write into them.
                return self.matrix(function(*map(copy.copy, arguments)))
            except (TypeError, AttributeError, LookupError, sp.SympifyError):
                if not is_formal(*arguments):
                    raise
            raise Unclear(f"{symbol} is no polynomial. Give it as a `mapping`.")

        return call

    def _fit(self, shape: Operator, lengths: tuple[int, ...]) -> None:
        for space, length in zip(shape, lengths, strict=True):
            if len(space) == 1:
                self._fix(space[0], length)

    def _fix(self, name: str, length: int) -> None:
        if self.dimensions.setdefault(name, int(name) if name.isdecimal() else length) != length:
            raise ProofError(f"The values give the space {name} two dimensions.")

    def _fit_direct_sums(self) -> None:
        """A value on d ⊕ ℝ gives d its dimension."""
        for key in filter(_is_sized, self.values):
            for space, length in zip(key.shape, self.values[key].shape, strict=True):
                loose = [n for n in space if n not in self.dimensions and not n.isdecimal()]
                if len(set(loose)) == 1:
                    rest = self.size(tuple(name for name in space if name not in loose))
                    self.dimensions[loose[0]] = max(1, (length - rest) // len(loose))

    def _compute(self, term: Term, bound: Bound) -> Any:
        self.work += KNOWN_WORK if term.kind == "known" else 1
        if term in self.definitions:
            return self._defined(term)
        if term in self.values:
            return self._fitting(term, self.values[term])
        if term in self.recipes:
            return self.value(self.recipes[term], self.unbound)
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
        return operation(self, term, parts, bound)

    def _fitting(self, term: Term, value: Any) -> Any:
        if _is_sized(term) and value.shape != tuple(map(self.size, term.shape)):
            raise ProofError(f"The value of {term} does not fit its spaces' sizes. Give the sizes.")
        return value

    def _applied(self, term: Term, function: Any, arguments: list[Any], bound: Bound) -> Any:
        head = term.parts[0]
        is_whole = isinstance(function, Settled) or head not in self.values
        if self.rounded or is_whole or function is not self.values[head]:
            return function(*arguments)
        key = head, *map(_key, arguments)
        if key not in self.calls:
            value = self._fitting(term, function(*arguments))
            self.calls[key] = Call(head, arguments, value, None if bound.outer else term)
        return self.calls[key].value

    def _function(self, variables: Iterable[Term], body: Term, bound: Bound) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            pairs = zip(variables, arguments, strict=True)
            given = {v: self.matrix(a) if isinstance(v.type, Operator) else a for v, a in pairs}
            return self.value(body, bound.inside(given))

        return call

    def _defined(self, symbol: Term) -> Any:
        clauses, cases = self.definitions[symbol].parts, dict[int, Callable[..., Any]]()
        for variables, equation in map(quantified, clauses):
            left, right = equation.parts
            if _head(left) is symbol:
                place = counted(left.parts[1])[1] if len(clauses) > 1 else 0
                cases[place] = self._function(variables, right, self.unbound)
        if not isinstance(symbol.type, Function):
            return cases[0]()
        table: dict[Any, Any] = {}
        last = max(cases)

        def call(*arguments: Any) -> Any:
            key = tuple(map(_key, arguments))
            if key not in table and len(clauses) == 1:
                table[key] = cases[0](*arguments)
            elif key not in table:
                # From the base upwards, so that a deep recursion stays shallow in Python.
                for index in steps_to(arguments[0] + 1):
                    if (earlier := (index, *key[1:])) not in table:
                        at = [index - last] * (index >= last)
                        table[earlier] = exact.short(cases[min(index, last)](*at, *arguments[1:]))
            return table[key]

        return call

    def _random_function(self, of: Function) -> Callable[..., Any]:
        table: dict[Any, Any] = {}
        probes: dict[Type, Any] = {}

        def key(value: Any, kind: Type) -> Any:
            if isinstance(kind, Function):  # Equal functions must get one key.
                at = [probes.setdefault(k, self.draw(k)) for k in kind.arguments]
                return key(value(*at), kind.result)
            if is_formal(value):
                raise Unclear("A function with no formula has no mean and no gradient here.")
            return tuple(map(exact.key_of, value.flat)) if isinstance(kind, Operator) else value

        def call(*arguments: Any) -> Any:
            if (seen := tuple(map(key, arguments, of.arguments))) not in table:
                table[seen] = self.draw(of.result)
            return table[seen]

        return call


@functools.cache
def _parts(term: Term) -> frozenset[Term]:
    return frozenset(subterms(term))


def _key(argument: Any) -> Any:
    """A fraction is slow to hash."""
    if not isinstance(argument, np.ndarray):
        return argument
    return tuple(x.as_integer_ratio() if type(x) is Fraction else x for x in argument.flat)


def variable_of(law: Term) -> Term | None:
    """The random variable, if this symbol is the law of one that is not Gaussian."""
    others = (x for x, of in LAW_OF.items() if of.kind == "mean")
    return next((x for x in others if _head(LAW_OF[x].parameter) is law), None)


def _head(term: Term) -> Term:
    return term.parts[0] if term.kind == "apply" else term


def _is_sized(term: Term) -> bool:
    """A law may hold any number of values."""
    return isinstance(term.type, Operator) and variable_of(_head(term)) is None


def _whole(value: Any, of: Term, least: int) -> int:
    if not isinstance(value, int | np.integer | sp.Integer) or value < least:
        raise ProofError(f"{of} takes a whole number from {least} up, and not {value!r}.")
    return int(value)
