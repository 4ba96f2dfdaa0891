"""Writing terms in SymPy. Nothing here is trusted: a report prints the term that was read."""

import functools
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import sympy as sp

from . import terms
from .terms import INDEX, LINE, SCALAR, Function, Operator, ProofError, Space, Term

Expression = Any
"""A SymPy expression, a number, a term, or a function made here."""

MAX_COORDINATES = 2
"""A size up to this is ℝ ⊕ ... ⊕ ℝ. A larger number names a space, as a symbol does."""


class Index(sp.Symbol):  # type: ignore[misc]
    """A symbol that runs over 0, 1, 2, ..."""


class Inner(sp.Expr):  # type: ignore[misc]
    is_commutative = True


class _Leaf(sp.Atom):  # type: ignore[misc]
    """A term that SymPy cannot look into."""

    term: Term

    def __new__(cls, term: Term) -> Any:
        leaf = sp.Basic.__new__(cls)
        leaf.term = term
        return leaf

    def _hashable_content(self) -> tuple[str]:
        return (_spelling(self.term),)

    def _sympystr(self, _: Any) -> str:
        return _spelling(self.term)


@functools.cache
def _spelling(term: Term) -> str:
    """SymPy sorts sums by this, so it must not depend on the order in which terms were made."""
    return f"{term.kind} {term.label}({', '.join(map(_spelling, term.parts))})"


class _Scalar(_Leaf, sp.AtomicExpr):  # type: ignore[misc]
    is_commutative = True


class _Matrix(_Leaf, sp.MatrixExpr):  # type: ignore[misc]
    @property
    def shape(self) -> tuple[Expression, ...]:
        return tuple(sum(SIZES[name] for name in space) for space in self.term.shape)


SIZES: dict[str, Expression] = {LINE: sp.Integer(1)}
"""The size that each space's name stands for."""

SIGNED: dict[Term, Expression] = {}
"""Scalars that SymPy was told more of. No proof uses that, and no counterexample may defy it."""


def written(term: Term) -> Expression:
    """The term as something that SymPy can add and multiply."""
    return _Scalar(term) if term.type == SCALAR else _Matrix(term)


def sizes(names: str) -> Any:
    """Hilbert spaces, each written as its dimension, which may be infinite."""
    return sp.symbols(names, integer=True, positive=True)


def index(name: str) -> Expression:
    return Index(name, integer=True, nonnegative=True)


def operators(names: str, rows: Expression, columns: Expression) -> list[Expression]:
    """One unknown operator for each name in "A, B". A vector has one column.

    A tuple of sizes is a direct sum.
    """
    if isinstance(rows, tuple) or isinstance(columns, tuple):
        shape = Operator(_space(rows), _space(columns))
        return [written(terms.symbol(name, shape)) for name in names.split(", ")]
    return [sp.MatrixSymbol(name, rows, columns) for name in names.split(", ")]


def identity(*size: Expression) -> Expression:
    """On one space, or on the direct sum of several."""
    return sp.Identity(*size) if len(size) == 1 else written(terms.identity(_space(size)))


def blocks(*rows: Sequence[Expression]) -> Expression:
    """An operator between direct sums. A 0 takes its size from its row and its column."""
    one, table = sp.Identity(1), [[*map(sp.sympify, row)] for row in rows]
    table = [[e if e.is_Matrix or e == 0 else e * one for e in row] for row in table]
    heights = [next((e.rows for e in row if e.is_Matrix), 1) for row in table]
    widths = [next((e.cols for e in line if e.is_Matrix), 1) for line in zip(*table, strict=True)]
    return sp.BlockMatrix(
        [
            [e if e.is_Matrix else sp.ZeroMatrix(h, w) for e, w in zip(row, widths, strict=True)]
            for row, h in zip(table, heights, strict=True)
        ]
    )


def entry(operator: Expression, row: int, column: int = 1) -> Expression:
    """One block of an operator between direct sums, counted from 1."""
    return written(Term("entry", read(operator), label=(row - 1, column - 1)))


def inner(a: Expression, b: Expression) -> Expression:
    """⟨a, b⟩ = Tr(a*b), for two vectors or two operators."""
    return Inner(a, b)


def squared_norm(a: Expression) -> Expression:
    return Inner(a, a)


class Map:
    """A function, which need not be linear. A sequence is a function of an index."""

    def __init__(self, term: Term) -> None:
        self.term = term

    def __call__(self, *arguments: Expression) -> Expression:
        assert isinstance(self.term.type, Function)
        types = self.term.type.arguments
        if len(arguments) != len(types):
            raise ProofError(f"This function takes {len(types)} arguments, not {len(arguments)}.")
        return written(terms.apply(self.term, *map(read, arguments, types)))


def unknown(name: str, *like: Expression, rows: Expression = 1, columns: Expression = 1) -> Map:
    """A function of arguments like these. `unknown("P", l, rows=d, columns=d)` is a sequence."""
    types = tuple(variable(argument).type for argument in like)
    return Map(terms.symbol(name, Function(types, Operator(_space(rows), _space(columns)))))


def mapping(*variables_and_value: Expression) -> Map:
    """`mapping(x, A * x)` is the function x ↦ Ax."""
    *variables, value = variables_and_value
    return Map(Term("lambda", *map(variable, variables), read(value)))


def function(name: str, size: Expression, sees: Callable[..., Any]) -> Callable[..., Any]:
    """An unknown function with square values. In examples it depends only on `sees(*arguments)`."""

    def call(*arguments: Expression) -> Expression:
        value = unknown(name, *arguments, rows=size, columns=size)(*arguments)
        seen = sees(*arguments)
        SEEN[read(value)] = read(unknown(f"{name} as seen", seen, rows=size, columns=size)(seen))
        return value

    return call


SEEN: dict[Term, Term] = {}
"""For each value of a `function`, the term that stands for it in examples."""


def variable(e: Expression) -> Term:
    """Like `read`, but an index stays an index."""
    return read(e, INDEX if isinstance(e, Index) else None)


def read(e: Expression, like: terms.Type | None = None) -> Term:
    """The term that an expression stands for. `like` gives 0 and I their spaces."""
    if isinstance(e, Term | Map | _Leaf):
        return e if isinstance(e, Term) else e.term
    return _read(sp.sympify(e), like)


def read_alike(*expressions: Expression) -> list[Term]:
    """Terms of one type. A 0, or an identity on a direct sum, takes its spaces from the others."""
    telling = [e for e in expressions if not _adapts(e)]
    like = read(telling[0]).type if telling else None
    return [read(e, like if _adapts(e) else None) for e in expressions]


def _adapts(e: Expression) -> bool:
    if isinstance(e, sp.MatMul):
        return all(_adapts(factor) for factor in e.args if factor.is_Matrix)
    return isinstance(e, sp.Identity | sp.ZeroMatrix) or (
        isinstance(e, int | sp.Integer) and e == 0
    )


@functools.cache
def _read(e: Expression, like: terms.Type | None) -> Term:
    if like == INDEX:
        return _index(e)
    if isinstance(e, sp.Identity | sp.ZeroMatrix) or e == 0:
        shape = Operator(*map(_space, getattr(e, "shape", (1, 1))))
        if isinstance(like, Operator) and (
            e == 0 or _Matrix(Term("zero", label=like)).shape == e.shape
        ):
            shape = like
        return Term("identity" if isinstance(e, sp.Identity) else "zero", label=shape)
    match e:
        case Index():
            return Term("real", _index(e))
        case sp.Symbol() if e.is_integer:
            return Term("trace", terms.identity(_space(e)))
        case sp.Symbol():
            if e.is_nonnegative or e.is_nonpositive or e.is_nonzero:
                SIGNED[terms.symbol(e.name, SCALAR)] = e
            return terms.symbol(e.name, SCALAR)
        case sp.MatrixSymbol():
            return terms.symbol(e.name, Operator(*map(_space, e.shape)))
        case sp.Rational() | sp.Float():
            return terms.number(exact(e))
        case sp.Add():
            return Term("add", *sorted(read_alike(*e.args), key=_place_in_sum))
        case sp.Mul():
            return _product(e, like)
        case sp.Pow() if e.base.is_Rational and e.base > 0 and e.exp.is_Add:
            return read(sp.expand_power_exp(e))
        case sp.Pow() | sp.MatPow():
            return _power(read(e.base), e.exp)
        case sp.Transpose() | sp.Adjoint():
            return Term("adjoint", read(e.arg))
        case sp.Trace():
            return Term("trace", read(e.arg))
        case Inner():
            return Term("inner", *read_alike(*e.args))
        case sp.BlockMatrix() | sp.MatrixBase():
            rows = (e.blocks if isinstance(e, sp.BlockMatrix) else e).tolist()
            return Term("stack", *(Term("row", *map(read, row)) for row in rows))
        case sp.NumberSymbol():
            return Term("known", label=(str(e), SCALAR))
        case sp.Determinant():
            return Term("known", read(e.arg), label=("det", SCALAR))
        case sp.core.function.AppliedUndef():
            return read(unknown(e.name, *e.args)(*e.args))
        case sp.Function() if e.func.__name__ in REAL_FUNCTIONS:
            return Term("known", *map(read, e.args), label=(e.func.__name__, SCALAR))
    raise ProofError(f"A proof cannot hold {e}. Give it a name, and state what you know of it.")


REAL_FUNCTIONS = ("exp", "log", "sin", "cos", "tanh", "Abs")


def exact(value: Any) -> Fraction:
    """0.5 is exact. 0.1 is not, since the computer holds another number."""
    if isinstance(value, float | sp.Float) and Fraction(repr(float(value))) != float(value):
        raise ProofError(
            f'{float(value)} is not exact. Write a fraction, such as Rational(1, 10) or "1/10".'
        )
    return Fraction(float(value) if isinstance(value, sp.Float) else value)


def _space(size: Expression) -> Space:
    if isinstance(size, tuple):
        return sum(map(_space, size), ())
    if (size := sp.sympify(size)).is_Integer and size <= MAX_COORDINATES:
        return (LINE,) * int(size)
    SIZES[str(size)] = size
    return (str(size),)


def _index(e: Expression) -> Term:
    steps, start = e.as_coeff_Add()
    if not (steps.is_Integer and 0 <= steps < 100 and (start == 0 or isinstance(start, Index))):
        raise ProofError(f"{e} is no index. Write ℓ, ℓ + 1, ..., or a whole number below 100.")
    if start == 0:
        return Term("count", label=int(steps))
    return Term("next", _index(e - 1)) if steps else terms.symbol(start.name, INDEX)


def _product(e: Expression, like: terms.Type | None) -> Term:
    scalars = [read(factor) for factor in e.args if not factor.is_Matrix]
    matrices = [read(factor, like) for factor in e.args if factor.is_Matrix] or [scalars.pop()]
    found = functools.reduce(lambda a, b: Term("compose", a, b), matrices)
    for scalar in scalars[::-1]:
        found = Term("scale", scalar, found)
    return found


def _power(base: Term, exponent: Expression) -> Term:
    if not exponent.is_Rational or exponent.q > 2:
        return Term("known", base, read(exponent), label=("Pow", base.shape))
    if exponent.q == 2:
        base = Term("known", base, label=("sqrt", base.shape))
    if exponent.p < 0:
        base = inverse(base)
    return base if abs(exponent.p) == 1 else Term("power", base, label=abs(exponent.p))


def inverse(operator: Term) -> Term:
    """The kernel knows nothing of it. Only a hypothesis says that it inverts."""
    return Term("known", operator, label=("inverse", Operator(*operator.shape[::-1])))


def _place_in_sum(term: Term) -> tuple[bool, bool, int]:
    """SymPy forgets the order of a sum. A paper starts with what is short and positive."""
    first = term.parts[0] if term.kind == "scale" else term
    negative = first.kind == "number" and first.label < 0
    return negative, term.kind == "number", len(list(terms.subterms(term)))
