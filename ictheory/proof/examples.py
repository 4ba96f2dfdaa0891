"""Terms at concrete matrices. This shares no algebra with the kernel, and so can check it."""

import functools
import itertools
import math
import random
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any

import numpy as np
import sympy as sp
from numpy.typing import NDArray

from .kernel import Assumption
from .notation import SEEN, SIZES, Expression, Map, exact, read, variable
from .terms import INDEX, LINE, Function, Operator, ProofError, Space, Term, Type, quantified

Matrix = NDArray[Any]
Bound = Mapping[Term, Any]

TRIED_INDICES = 4
FAMILIES = ("generic", "unitary", "low rank", "positive", "unitary", "projection", "sparse")
"""The kinds of matrix that are drawn. A statement about all operators is tried at these and 0."""


class Undefined(ProofError):
    """A term has no value at this example, as the inverse of a singular matrix has none."""


class Example:
    """A value for every symbol: the one given, else that of its definition, else a random one.

    A given value is a number, a list of rows, an array or an expression; for a function it is a
    `mapping`, or a Python function of arrays. A dimension can be given too. Arithmetic is exact,
    unless `rounded`: then it is in floats, and no symbol is drawn.
    """

    def __init__(
        self,
        given: Mapping[Expression, Any],
        assumptions: Iterable[Assumption] = (),
        seed: Any = 0,
        *,
        rounded: bool = False,
    ) -> None:
        self.random, self.rounded = random.Random(str(seed)), rounded
        self.dimensions: dict[str, int] = {LINE: 1}
        self.values: dict[Term, Any] = {}
        self.recipes: dict[Term, Term] = {}
        self.definitions = {a.defines: a.statement for a in assumptions if a.defines}
        self.drawn: list[Term] = []
        self._known: dict[Term, Any] = {}
        for key, value in given.items():
            self._give(variable(key), value)

    def __call__(self, e: Expression) -> Any:
        return self.value(read(e), {})

    def sides(self, statement: Term) -> tuple[Matrix, Matrix]:
        """The two sides of an equation or an inequality."""
        if statement.kind not in ("equal", "at_most"):
            raise ProofError("Only = and ≤ have sides. Take an instance, or one part, with `use`.")
        return self(statement.parts[0]), self(statement.parts[1])

    def set(self, symbol: Term, value: Any) -> None:
        self.values[symbol] = value
        self._known.clear()

    def holds(self, statement: Term, bound: Bound | None = None) -> bool | None:
        """None if a statement about all values held at each value that was tried."""
        bound, parts = bound or {}, statement.parts
        if statement.kind in ("equal", "at_most"):
            gap = self.value(parts[1], bound) - self.value(parts[0], bound)
            return _is_zero(gap) if statement.kind == "equal" else _is_positive(gap)
        if statement.kind == "implies":
            try:
                premise = self.holds(parts[0], bound)
            except Undefined:
                return True
            if premise is False:
                return True
            conclusion = self.holds(parts[1], bound)
            return conclusion if premise or conclusion else None
        if statement.kind == "and":
            answers = {self.holds(part, bound) for part in parts}
            return False if False in answers else None if None in answers else True
        variables, statement = quantified(statement)
        indices_alone = all(v.type == INDEX for v in variables)
        for turn, family in enumerate(
            FAMILIES[:TRIED_INDICES] if indices_alone else (*FAMILIES, "0")
        ):
            tried = {
                v: turn % TRIED_INDICES if v.type == INDEX else self.draw(v.type, family)
                for v in variables
            }
            if self.holds(statement, {**bound, **tried}) is False:
                return False
        return None

    def value(self, term: Term, bound: Bound) -> Any:
        """A matrix; a whole number for an index; a Python function for a function."""
        if not term.free.isdisjoint(bound):
            return self._compute(term, bound)
        if term not in self._known:
            self._known[term] = self._compute(term, {})
        return self._known[term]

    def draw(self, of: Type, family: str = "generic") -> Any:
        if isinstance(of, Function):
            return self._random_function(of)
        if not isinstance(of, Operator):
            return self.random.randrange(TRIED_INDICES)
        return self._random_matrix(self.size(of.target), self.size(of.source), family)

    def size(self, space: Space) -> int:
        for name in space:
            if name in self.dimensions and (name not in SIZES or SIZES[name].is_Symbol):
                continue
            size = SIZES.get(name, sp.Symbol(name))
            # A size such as 2d follows from d, unless a value fixes it and nothing fixes d.
            known = all(str(part) in self.dimensions for part in size.free_symbols)
            if not size.is_Symbol and (known or name not in self.dimensions):
                lengths = {part: self.size((str(part),)) for part in size.free_symbols}
                self.dimensions[name] = int(size.subs(lengths))
            elif name not in self.dimensions:
                # Unequal sizes show what holds only for square matrices.
                unused = [n for n in (2, 3) if n not in self.dimensions.values()]
                self.dimensions[name] = self.random.choice(unused or (1, 2, 3))
        return sum(self.dimensions[name] for name in space)

    def matrix(self, entries: Any) -> Matrix:
        """A list of numbers is a column."""
        array = np.array(entries, dtype=float if self.rounded else object)
        array = array.reshape(len(array) if array.ndim else 1, -1)
        return array if self.rounded else np.vectorize(_number, otypes=[object])(array)

    def _give(self, key: Term, value: Any) -> None:
        if key.kind == "trace":
            self.dimensions[key.parts[0].shape.target[0]] = int(value)
        elif isinstance(value, Map) or (isinstance(value, sp.Basic) and not value.is_number):
            self.recipes[key] = read(value, key.type)
        elif isinstance(key.type, Function):
            self.values[key] = lambda *arguments: self.matrix(value(*arguments))
        elif isinstance(key.type, Operator):
            self.values[key] = self.matrix(value)
            for space, length in zip(key.type, self.values[key].shape, strict=True):
                if len(space) == 1 and self.dimensions.setdefault(space[0], length) != length:
                    raise ProofError(f"The values give the space {space[0]} two dimensions.")
        else:
            self.values[key] = int(value)

    def _compute(self, term: Term, bound: Bound) -> Any:
        if term in bound:
            return bound[term]
        if term in self.definitions:
            return self._defined(term)
        if term in self.values:
            value = self.values[term]
            if isinstance(term.type, Operator) and value.shape != tuple(map(self.size, term.type)):
                raise ProofError(f"The value of {term.label[0]} does not fit its spaces' sizes.")
            return value
        if term in self.recipes or term in SEEN:
            return self.value(self.recipes.get(term) or SEEN[term], bound)
        if term.kind == "symbol":
            if self.rounded:
                raise ProofError(f"Give {term.label[0]} a value.")
            self.drawn.append(term)
            return self.values.setdefault(term, self.draw(term.type))
        if term.kind == "lambda":
            return self._function(term.parts[:-1], term.parts[-1], bound)
        return self._operation(term, [self.value(part, bound) for part in term.parts])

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
            case "compose" | "power":
                return functools.reduce(np.matmul, parts * (term.label or 1))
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
            case "apply":
                return parts[0](*parts[1:])
        return self.matrix(_known(term.label[0], parts, self.rounded))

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
                        table[earlier] = cases[index > 0](*at, *arguments[1:])
            return table[key]

        return call

    def _random_function(self, of: Function) -> Callable[..., Any]:
        table: dict[Any, Any] = {}
        probes: dict[Type, Any] = {}

        def key(value: Any, kind: Type) -> Any:
            if isinstance(kind, Function):  # Equal functions must get one key.
                at = [probes.setdefault(k, self.draw(k)) for k in kind.arguments]
                return key(value(*at), kind.result)
            return tuple(map(_simplified, value.flat)) if isinstance(kind, Operator) else value

        def call(*arguments: Any) -> Any:
            if (seen := tuple(map(key, arguments, of.arguments))) not in table:
                table[seen] = self.draw(of.result)
            return table[seen]

        return call

    def _random_matrix(self, rows: int, columns: int, family: str) -> Matrix:
        def plain(*shape: int, among: tuple[int, ...] = (-3, -2, -1, 1, 2, 3, 4)) -> Matrix:
            return self.matrix(np.reshape(self.random.choices(among, k=math.prod(shape)), shape))

        if family in ("sparse", "0"):
            return plain(rows, columns, among=(0, 0, 1, 1, -1) if family == "sparse" else (0,))
        if family == "low rank":
            rank = max(1, min(rows, columns) - 1)
            return plain(rows, rank) @ plain(rank, columns)
        if family == "positive" and rows == columns:
            root = plain(rows, self.random.randint(1, rows + 1))
            return np.asarray(root @ root.T / self.random.choice([1, (root * root).sum()]))
        if family in ("unitary", "projection"):
            size = max(rows, columns)
            normal, order = plain(size, 1), self.random.sample(range(size), size)
            projection = normal @ normal.T / (normal * normal).sum()
            mirror = (np.eye(size, dtype=int) - 2 * projection)[order] * plain(
                size, 1, among=(1, -1)
            )
            return np.asarray((mirror if family == "unitary" else projection)[:rows, :columns])
        return plain(rows, columns)


def _number(value: Any) -> Any:
    """A Fraction, or a SymPy number if it is irrational."""
    if type(value) is Fraction and type(value.numerator) is int:
        return value
    if isinstance(value, int | np.integer | Fraction):
        return Fraction(int(value.numerator), int(value.denominator))
    if not isinstance(value := sp.sympify(value), sp.Expr) or not value.is_number:
        raise ProofError(f"{value} is no number. Give a matrix as rows of one length.")
    return exact(value) if value.is_Rational or value.is_Float else value


def _simplified(value: Any) -> Any:
    return value if isinstance(value, Fraction | int) else _number(sp.simplify(value))


def _is_zero(matrix: Matrix) -> bool:
    # SymPy takes long over a number that is plainly not zero.
    if any(abs(x.evalf(30) if isinstance(x, sp.Basic) else x) > 1e-10 for x in matrix.flat):
        return False
    answers = [x == 0 or (isinstance(x, sp.Basic) and x.equals(0)) for x in matrix.flat]
    if None in answers and False not in answers:
        raise Undefined("SymPy cannot tell whether a number is zero.")
    return all(answers)


def _is_positive(matrix: Matrix) -> bool:
    if not _is_zero(matrix - matrix.T):
        return False
    if matrix.size == 1:
        return bool(_simplified(matrix.item()) >= 0)
    # A symmetric matrix has no negative eigenvalue when its polynomial's signs alternate.
    coefficients = sp.Matrix(matrix).charpoly().all_coeffs()
    return all(sign * c >= 0 for sign, c in zip(itertools.cycle((1, -1)), coefficients))


def _known(name: str, parts: list[Matrix], rounded: bool) -> Any:
    if name == "inverse" and rounded:
        return np.linalg.inv(parts[0])
    matrices = [sp.Matrix(part) for part in parts]
    try:
        if name in ("inverse", "det", "Pow"):
            power = matrices[1][0] if name == "Pow" else -1
            value = matrices[0].det() if name == "det" else matrices[0] ** power
        elif all(len(matrix) == 1 for matrix in matrices):
            value = getattr(sp, name)(*(m[0] for m in matrices)) if parts else getattr(sp, name)
        else:
            raise ValueError
    except (ValueError, AttributeError):
        value = sp.nan
    entries = value.tolist() if value.is_Matrix else [[value]]
    if not all(x.is_real for row in entries for x in row):
        raise Undefined(f"“{name}” has no real value at this example.")
    return entries
