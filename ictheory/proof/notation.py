"""Writing terms in Python. Nothing here is trusted: a report prints the term that was read."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from fractions import Fraction
from numbers import Integral
from typing import Any, NoReturn

import sympy as sp

from . import arithmetic, terms
from ._random import require_fixed_laws
from ._sympy import exact, from_sympy, refuse_to_rewrite, to_sympy
from .terms import INDEX, LINE, SCALAR, Function, Operator, ProofError, Space, Term

Expression = Any
"""A `Written`, a `Map`, a term, a number, or one of the SymPy forms that are accepted."""


def _sign(build: Callable[[Term, Term], Term], *, reflected: bool = False) -> Any:
    def method(self: "Written", other: Expression) -> "Written":
        return Written(build(*[self.term, read(other)][:: -1 if reflected else 1]))

    return method


class Written:
    """A term with the signs of arithmetic. Each builds a larger term, exactly as it is written."""

    __slots__ = ("term",)
    # SymPy and NumPy then leave a product with one of their values to this class.
    _op_priority, __array_ufunc__ = 100.0, None

    def __init__(self, term: Term) -> None:
        self.term = term

    def __add__(self, other: Expression) -> "Written":
        return Written(arithmetic.plus(*read_alike(self, other)))

    def __radd__(self, other: Expression) -> "Written":
        """Python's `sum` starts from 0, which nobody wrote."""
        return self if _is_zero(other) else Written(read(other)) + self

    def __sub__(self, other: Expression) -> "Written":
        return self + -Written(read(other, self.term.shape))

    def __rsub__(self, other: Expression) -> "Written":
        return Written(read(other, self.term.shape)) - self

    def __neg__(self) -> "Written":
        return Written(arithmetic.negative(self.term))

    def __pos__(self) -> "Written":
        return self

    def __abs__(self) -> "Written":
        return Written(arithmetic.real_function("Abs", self.term))

    __mul__ = __matmul__ = _sign(arithmetic.times)
    __rmul__ = __rmatmul__ = _sign(arithmetic.times, reflected=True)
    __truediv__, __rtruediv__ = _sign(arithmetic.over), _sign(arithmetic.over, reflected=True)
    __pow__, __rpow__ = _sign(arithmetic.power), _sign(arithmetic.power, reflected=True)

    def adjoint(self) -> "Written":
        return Written(Term("adjoint", self.term))

    def inv(self) -> "Written":
        return Written(terms.inverse(self.term))

    @property
    def T(self) -> "Written":
        return self.adjoint()

    # SymPy's other spellings.
    transpose, inverse, I = adjoint, inv, property(inv)  # noqa: E741
    rows, cols = property(lambda self: self.shape[0]), property(lambda self: self.shape[1])

    @property
    def shape(self) -> tuple["Written", ...]:
        return tuple(Written(arithmetic.dimension(space)) for space in self.term.shape)

    def __eq__(self, other: object) -> Any:
        return WrittenAlike(isinstance(other, Written) and self.term is other.term)

    def __ne__(self, other: object) -> Any:
        return WrittenAlike(not self.__eq__(other))

    def __hash__(self) -> int:
        return hash(self.term)

    def _refuse_to_compare(self, _: object) -> NoReturn:
        raise ProofError("A term cannot be compared in Python. State it with at_most(low, high).")

    __lt__ = __le__ = __gt__ = __ge__ = _refuse_to_compare
    diff = subs = xreplace = replace = expand = simplify = doit = refuse_to_rewrite
    _sympy_ = to_sympy

    def __repr__(self) -> str:
        return repr(self.term)

    def _repr_latex_(self) -> str:
        return self.term._repr_latex_()

    def _latex(self, _: object) -> str:
        return self._repr_latex_().strip("$")


class WrittenAlike:
    """What == gives. It serves a dictionary, and is no truth value that evidence would take."""

    def __init__(self, alike: bool) -> None:
        self.alike = alike

    def __bool__(self) -> bool:
        return self.alike

    def __repr__(self) -> str:
        return "a comparison of two terms' spelling"


class Map:
    """A function, which need not be linear. A sequence is a function of an index."""

    def __init__(self, term: Term) -> None:
        self.term = term

    def __call__(self, *arguments: Expression) -> Written:
        assert isinstance(self.term.type, Function)
        types = self.term.type.arguments
        if len(arguments) != len(types):
            raise ProofError(f"{self} takes {len(types)} arguments, not {len(arguments)}.")
        return Written(terms.apply(self.term, *map(read, arguments, types)))

    def __repr__(self) -> str:
        return repr(self.term)


def sizes(names: str) -> Any:
    """Hilbert spaces, each written as its dimension, which may be infinite. One name gives one."""
    if fixed := [name for name in _split(names) if name == LINE or name.isdecimal()]:
        raise ProofError(f"{fixed[0]} cannot name a space. Give a fixed size as a number.")
    found = tuple(Written(arithmetic.dimension((name,))) for name in _split(names))
    return found[0] if len(found) == 1 and "," not in names else found


def scalars(names: str) -> list[Written]:
    """One unknown real number for each name in "s, t"."""
    return [Written(terms.symbol(name, SCALAR)) for name in _split(names)]


def index(name: str) -> Written:
    """A symbol that runs over 0, 1, 2, ..."""
    return Written(Term("real", terms.symbol(name, INDEX)))


def operators(names: str, rows: Expression, columns: Expression) -> list[Written]:
    """One unknown operator for each name in "A, B". A vector has one column.

    A tuple of sizes is a direct sum.
    """
    return [Written(terms.symbol(name, _shape(rows, columns))) for name in _split(names)]


def identity(*size: Expression) -> Written:
    """On one space, or on the direct sum of several."""
    return Written(terms.identity(_space(size)))


def zero(rows: Expression, columns: Expression = 1) -> Written:
    return Written(arithmetic.zero(_shape(rows, columns)))


def blocks(*rows: Sequence[Expression]) -> Written:
    """An operator between direct sums. A 0 takes its size from its row and its column."""
    if not all(isinstance(row, Sequence) and row and len(row) == len(rows[0]) for row in rows):
        raise ProofError("Give each row as a list, all of one length: blocks([A, B], [C, D]).")

    def spaces(lines: Any, end: int) -> list[Space]:
        shapes = ([read(e).shape for e in line if not _is_zero(e)] for line in lines)
        return [[*line, SCALAR][0][end] for line in shapes]

    widths = spaces(zip(*rows, strict=True), 1)
    lines = (
        Term("row", *(read(e, Operator(height, w)) for e, w in zip(row, widths, strict=True)))
        for row, height in zip(rows, spaces(rows, 0), strict=True)
    )
    return Written(Term("stack", *lines))


def entry(operator: Expression, row: int, column: int = 1) -> Written:
    """One block of an operator between direct sums, counted from 1."""
    rows, columns = map(len, read(operator).shape)
    if rows == columns == 1:
        raise ProofError(f"{read(operator)} has no blocks. `entry` does not give a coordinate.")
    if not (1 <= row <= rows and 1 <= column <= columns):
        raise ProofError(f"{read(operator)} has {rows} × {columns} blocks, counted from 1.")
    return Written(Term("entry", read(operator), label=(row - 1, column - 1)))


def trace(a: Expression) -> Written:
    return Written(Term("trace", read(a)))


def inner(a: Expression, b: Expression) -> Written:
    """⟨a, b⟩ = Tr(a*b), for two vectors or two operators."""
    return Written(Term("inner", *read_alike(a, b)))


def squared_norm(a: Expression) -> Written:
    return inner(a, a)


def sqrt(a: Expression) -> Written:
    """The positive root of a scalar or an operator. It has a meaning where `a` is positive."""
    return Written(arithmetic.power(read(a), terms.number(Fraction(1, 2))))


def exp(s: Expression) -> Written:
    return Written(arithmetic.real_function("exp", read(s)))


def unknown(name: str, *like: Expression, rows: Expression = 1, columns: Expression = 1) -> Map:
    """A function of arguments like these. `unknown("P", l, rows=d, columns=d)` is a sequence."""
    types = tuple(variable(argument).type for argument in like)
    return Map(terms.symbol(name, Function(types, _shape(rows, columns))))


def mapping(*variables_and_value: Expression) -> Map:
    """`mapping(x, A * x)` is the function x ↦ Ax."""
    *variables, value = variables_and_value
    for each in variables:
        require_fixed_laws(variable(each), read(value))
    return Map(Term("lambda", *map(variable, variables), read(value)))


def function(name: str, size: Expression, sees: Callable[..., Any]) -> Callable[..., Written]:
    """An unknown function with square values. In examples it depends only on `sees(*arguments)`."""

    def call(*arguments: Expression) -> Written:
        head = unknown(name, *arguments, rows=size, columns=size)
        types = (read(argument).type for argument in arguments)
        variables = [Written(terms.symbol(f"x_{k}", of)) for k, of in enumerate(types, 1)]
        seen = sees(*variables)
        value = unknown(f"{name} as seen", seen, rows=size, columns=size)(seen)
        SEEN[head.term] = mapping(*variables, value).term
        return head(*arguments)

    return call


SEEN: dict[Term, Term] = {}
"""For each `function`, the formula that stands for it in examples."""


def variable(e: Expression) -> Term:
    """Like `read`, but an index stays an index."""
    term = read(e)
    return term.parts[0] if term.kind == "real" else term


def read(e: Expression, like: terms.Type | None = None) -> Term:
    """The term that an expression stands for. `like` gives 0 its spaces, or asks for an index."""
    if isinstance(like, Operator) and _is_zero(e):
        return arithmetic.zero(like)
    term = _read(e)
    return arithmetic.as_index(term) if like == INDEX != term.type else term


def read_alike(*expressions: Expression) -> list[Term]:
    """A 0 takes its spaces from the others."""
    like = next((read(e).type for e in expressions if not _is_zero(e)), SCALAR)
    return [read(e, like if _is_zero(e) else None) for e in expressions]


def _read(e: Expression) -> Term:
    match e:
        case Term():
            return e
        case Written() | Map():
            return e.term
        case sp.Basic() | sp.MatrixBase():
            return from_sympy(e)
        case float():
            return terms.number(exact(e))
        case Integral() if not isinstance(e, bool):
            return terms.number(int(e))
        case Fraction() | str():
            with suppress(ValueError, ZeroDivisionError):
                return terms.number(Fraction(e))
    raise ProofError(
        f"{e!r} is no term. Give one operator, scalar or number. `operators` and `scalars` give "
        'lists, so unpack those: [s] = scalars("s").'
    )


def _is_zero(e: Expression) -> bool:
    return isinstance(e, Integral | float | Fraction) and not isinstance(e, bool) and not e


def _split(names: str) -> list[str]:
    return re.findall(r"(?:\(.*?\)|[^,\s])+", names)


def _shape(rows: Expression, columns: Expression) -> Operator:
    return Operator(_space(rows), _space(columns))


def _space(size: Expression) -> Space:
    return (
        sum(map(_space, size), ()) if isinstance(size, tuple) else arithmetic.as_space(read(size))
    )
