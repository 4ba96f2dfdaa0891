"""Exact numbers and matrices of them: reading, comparing, and functions such as the inverse."""

import functools
import itertools
import math
from contextlib import suppress
from fractions import Fraction
from typing import Any

import numpy as np
import sympy as sp
from numpy.typing import NDArray
from sympy.polys.matrices import DomainMatrix

from ._sympy import exact
from .expansion import MAX_DEGREE
from .terms import ProofError

Matrix = NDArray[Any]

MAX_BITS = 10_000
"""Of a numerator or a denominator. A repeated square passes any limit within a few steps."""

MAX_ROOT_BITS = 200
"""SymPy factors the number under a root again in each product."""

MAX_ARGUMENT = 3000
"""Of exp and its kin. To compare a sum with zero, SymPy may compute this many digits."""


class Undefined(ProofError):
    """A term has no value at this example, as the inverse of a singular matrix has none."""


class Unclear(Undefined):
    """A term may have a value at this example, but it cannot be computed."""


def real_number(value: Any) -> Any:
    """A Fraction, or a SymPy number if it is irrational."""
    if type(value) is Fraction and type(value.numerator) is int:
        return value
    if isinstance(value, int | np.integer | Fraction):
        return Fraction(int(value.numerator), int(value.denominator))
    if isinstance(value, float):
        return exact(value)
    if not isinstance(value := sp.sympify(value), sp.Expr) or not (
        value.is_number and value.is_real
    ):
        raise ProofError(f"{value} is no real number. Give a matrix as rows of one length.")
    if value.atoms(sp.Float) and not value.is_Float:
        raise ProofError(f"{value} is not exact. Write fractions in it.")
    return exact(value) if value.is_Rational or value.is_Float else value


def key_of(value: Any) -> int:
    """Equal numbers have one key, however they are written."""
    scaled = value * 10**20
    return int(scaled.evalf(60).round() if isinstance(scaled, sp.Basic) else round(scaled))


def short(matrix: Matrix) -> Matrix:
    """The matrix, unless its numbers are too long to go on with."""
    fractions = (x.as_integer_ratio() for x in matrix.flat if type(x) is Fraction)
    if any(part.bit_length() > MAX_BITS for fraction in fractions for part in fraction):
        raise Unclear("The numbers grow too long.")
    powers = (power for x in matrix.flat if isinstance(x, sp.Basic) for power in x.atoms(sp.Pow))
    if any(p.base.is_Integer and int(p.base).bit_length() > MAX_ROOT_BITS for p in powers):
        raise Unclear("A number under a root grows too long.")
    return matrix


def logarithm(value: Any) -> float:
    """Of a number that is not negative, and may be out of a float's range."""
    if not _sign(value):
        return -math.inf
    if isinstance(value, Fraction):
        return math.log(value.numerator) - math.log(value.denominator)
    return float(sp.log(sp.N(value)))


def is_rational(matrix: Matrix) -> bool:
    return {*map(type, matrix.flat)} == {Fraction}


def product(a: Matrix, b: Matrix) -> Matrix:
    """Over one denominator, since whole numbers multiply far more quickly than fractions."""
    if a.shape[1] == 1 or a.dtype != object or not (is_rational(a) and is_rational(b)):
        return np.asarray(a @ b)
    (left, first), (right, second) = _whole(a), _whole(b)
    entries = [Fraction(x, first * second) for x in (left @ right).flat]
    return np.fromiter(entries, object).reshape(len(a), -1)


def reduced(matrix: Matrix) -> tuple[Matrix, list[int]]:
    """The rows of a rational matrix's reduced echelon form that are not zero, and their pivots."""
    rows = [[sp.QQ(*x.as_integer_ratio()) for x in row] for row in matrix]
    table, pivots = DomainMatrix(rows, matrix.shape, sp.QQ).rref()
    entries = [Fraction(int(x.numerator), int(x.denominator)) for x in table.to_list_flat()]
    return np.array(entries, object).reshape(matrix.shape)[: len(pivots)], list(pivots)


def is_zero(matrix: Matrix) -> bool:
    signs = [*map(_sign, matrix.flat)]
    if None in signs and not any(signs):
        raise Unclear("A number is too close to zero to tell.")
    return not any(signs)


def is_positive(matrix: Matrix) -> bool:
    if matrix.size == 1:
        return _is_not_negative(matrix.item())
    if not is_zero(matrix - matrix.T):
        return False
    if is_rational(matrix):
        corner, edge = matrix[0, 0], matrix[1:, :1]
        if corner <= 0:
            return corner == 0 and is_zero(edge) and is_positive(matrix[1:, 1:])
        return is_positive(matrix[1:, 1:] - edge @ edge.T / corner)
    # A symmetric matrix has no negative eigenvalue when its polynomial's signs alternate.
    coefficients = sp.Matrix(matrix).charpoly().all_coeffs()
    return all(_is_not_negative(s * c) for s, c in zip(itertools.cycle((1, -1)), coefficients))


def is_invertible(matrix: Matrix) -> bool:
    if matrix.size == 1:
        return not is_zero(matrix)
    if is_rational(matrix):
        return matrix.shape == (len(reduced(matrix)[1]),) * 2
    return matrix.shape == matrix.shape[::-1] and not is_zero(np.array([sp.Matrix(matrix).det()]))


def known_value(name: str, parts: list[Matrix]) -> list[list[Any]]:
    """The value of a function that has a fixed meaning."""
    if name == "Pow" and abs(parts[1].item()) > MAX_DEGREE:
        raise Unclear("The exponent is too large.")
    if name in ("exp", "sin", "cos", "tanh") and abs(parts[0].item()) > MAX_ARGUMENT:
        raise Unclear(f"The argument of {name} is too large.")
    if name == "sqrt" and parts[0].size > 1:
        return _root(parts[0])
    if name == "inverse" and not is_invertible(parts[0]):
        raise Undefined("A matrix has no inverse at this example.")
    if name == "inverse" and is_rational(parts[0]):
        if (size := len(parts[0])) == 1:
            return [[1 / parts[0].item()]]
        return [*reduced(np.hstack([parts[0], np.eye(size, dtype=int).tolist()]))[0][:, size:]]
    a, *b = [*map(sp.Matrix, parts)] or [None]
    if name == "inverse" or (name == "Pow" and len(a) > 1):
        value = a ** (b[0][0] if b else -1)
    elif name in ("det", "Pow"):
        value = a[0] ** b[0][0] if b else a.det()
    else:
        value = getattr(sp, name)(0 if is_zero(parts[0]) else a[0]) if parts else getattr(sp, name)
    entries: list[list[Any]] = value.tolist() if value.is_Matrix else [[value]]
    if not all(x.is_real for row in entries for x in row):
        raise Undefined(f"“{name}” has no real value at this example.")
    return entries


def _whole(matrix: Matrix) -> tuple[Matrix, int]:
    ratios = [x.as_integer_ratio() for x in matrix.flat]
    below = math.lcm(*(q for _, q in ratios))
    return np.fromiter([p * (below // q) for p, q in ratios], object).reshape(matrix.shape), below


def _sign(value: Any) -> int | None:
    if type(value) is Fraction:
        value = value.numerator
    if not isinstance(value, sp.Basic) or value.is_Rational:
        return int(bool(value > 0)) - int(bool(value < 0))
    return _sign_of_irrational(value)


@functools.lru_cache(1000)
def _sign_of_irrational(value: Any) -> int | None:
    """SymPy's own test can take minutes over a zero in exp or tanh."""
    with suppress(sp.PrecisionExhausted):
        if (near := value.evalf(15, strict=True)) != 0:
            return 1 if near > 0 else -1
    return 0 if sp.expand(value.as_numer_denom()[0]) == 0 else None


def _is_not_negative(value: Any) -> bool:
    if (sign := _sign(value)) is None:
        raise Unclear("A number is too close to zero to tell.")
    return sign >= 0


def _root(matrix: Matrix) -> list[list[Any]]:
    if not is_positive(matrix):
        raise Undefined("A matrix that is not positive has no root.")
    if not is_zero(matrix - np.diag(np.diag(matrix))):
        raise Unclear("Only the root of a diagonal matrix is computed.")
    return [[sp.sqrt(x) for x in row] for row in matrix]
