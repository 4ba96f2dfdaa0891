"""Exact numbers and matrices of them: reading, comparing, and functions such as the inverse."""

import itertools
from fractions import Fraction
from typing import Any

import numpy as np
import sympy as sp
from numpy.typing import NDArray

from ._sympy import exact
from .expansion import MAX_DEGREE
from .terms import ProofError

Matrix = NDArray[Any]

MAX_BITS = 10_000
"""Of a numerator or a denominator. A repeated square passes any limit within a few steps."""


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


def simplified(value: Any) -> Any:
    return value if isinstance(value, Fraction | int) else real_number(sp.simplify(value))


def short(matrix: Matrix) -> Matrix:
    """The matrix, unless its numbers are too long to go on with."""
    fractions = (x.as_integer_ratio() for x in matrix.flat if type(x) is Fraction)
    if any(part.bit_length() > MAX_BITS for fraction in fractions for part in fraction):
        raise Unclear("The numbers grow too long.")
    return matrix


def is_zero(matrix: Matrix) -> bool:
    # SymPy takes long over a number that is plainly not zero.
    if any(abs(x.evalf(30) if isinstance(x, sp.Basic) else x) > 1e-10 for x in matrix.flat):
        return False
    answers = [x == 0 or (isinstance(x, sp.Basic) and x.equals(0)) for x in matrix.flat]
    if None in answers and False not in answers:
        raise Unclear("SymPy cannot tell whether a number is zero.")
    return all(answers)


def is_positive(matrix: Matrix) -> bool:
    if not is_zero(matrix - matrix.T):
        return False
    if matrix.size == 1:
        return _is_not_negative(matrix.item())
    # A symmetric matrix has no negative eigenvalue when its polynomial's signs alternate.
    coefficients = sp.Matrix(matrix).charpoly().all_coeffs()
    return all(_is_not_negative(s * c) for s, c in zip(itertools.cycle((1, -1)), coefficients))


def is_invertible(matrix: Matrix) -> bool:
    return matrix.shape == matrix.shape[::-1] and not is_zero(np.array([sp.Matrix(matrix).det()]))


def known_value(name: str, parts: list[Matrix]) -> list[list[Any]]:
    """The value of a function that has a fixed meaning."""
    if name == "Pow" and abs(parts[1].item()) > MAX_DEGREE:
        raise Unclear("The exponent is too large.")
    if name == "sqrt" and parts[0].size > 1:
        return _root(parts[0])
    if name == "inverse" and not is_invertible(parts[0]):
        raise Undefined("A matrix has no inverse at this example.")
    a, *b = [*map(sp.Matrix, parts)] or [None]
    if name == "inverse" or (name == "Pow" and len(a) > 1):
        value = a ** (b[0][0] if b else -1)
    elif name in ("det", "Pow"):
        value = a[0] ** b[0][0] if b else a.det()
    else:
        value = getattr(sp, name)(sp.simplify(a[0])) if parts else getattr(sp, name)
    entries: list[list[Any]] = value.tolist() if value.is_Matrix else [[value]]
    if not all(x.is_real for row in entries for x in row):
        raise Undefined(f"“{name}” has no real value at this example.")
    return entries


def _is_not_negative(value: Any) -> bool:
    if (answer := simplified(value) >= 0) not in (True, False):
        raise Unclear("SymPy cannot tell the sign of a number.")
    return bool(answer)


def _root(matrix: Matrix) -> list[list[Any]]:
    if not is_positive(matrix):
        raise Undefined("A matrix that is not positive has no root.")
    if not is_zero(matrix - np.diag(np.diag(matrix))):
        raise Unclear("Only the root of a diagonal matrix is computed.")
    return [[sp.sqrt(x) for x in row] for row in matrix]
