"""Entries that stand for many numbers at once: polynomials in formal variables.

Variables come in families. A family is the entries of a Gaussian or of a variable about which all
values are asked, or else a *step*: so small that a product of two of its entries is zero.
"""

import functools
import itertools
import math
from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import Any, NoReturn

import numpy as np
import sympy as sp

from .. import exact
from ..exact import Matrix, Unclear

Monomial = tuple[int, ...]

FAMILY_SIZE = 2**32
MAX_PRODUCTS = 1_000_000
MAX_DETERMINANT = 5

_FAMILIES = itertools.count(1)


class Polynomial:
    """A monomial lists its variables in order. Those of a step are negative."""

    __slots__ = ("terms",)

    def __init__(self, terms: Iterable[tuple[Monomial, Any]]) -> None:
        sums: dict[Monomial, Any] = {}
        for monomial, c in terms:
            sums[monomial] = sums[monomial] + c if monomial in sums else c
        self.terms = {monomial: c for monomial, c in sums.items() if c != 0}

    def __add__(self, other: Any) -> Any:
        if isinstance(other, np.ndarray):
            return NotImplemented
        return Polynomial([*self.terms.items(), *terms_of(other).items()])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, np.ndarray):
            return NotImplemented
        if not isinstance(other, Polynomial):
            return Polynomial((monomial, c * other) for monomial, c in self.terms.items())
        if len(self.terms) * len(other.terms) > MAX_PRODUCTS:
            raise Unclear("A polynomial grows too long.")
        (left, a), (right, b) = _whole(self), _whole(other)
        product = Polynomial(
            (tuple(sorted(m + n)), c * d)
            for (steps, first), (others, second) in itertools.product(left.items(), right.items())
            if steps.isdisjoint(others)
            for (m, c), (n, d) in itertools.product(first, second)
        )
        return product * Fraction(1, a * b)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> Any:
        return self * -1

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __truediv__(self, other: Any) -> Any:
        return self * (Fraction(1) / other)

    def __pow__(self, exponent: Any) -> Any:
        return math.prod([self] * exponent) if exponent >= 0 else self._refuse()

    def _refuse(self, *_: Any) -> NoReturn:
        raise Unclear("Only a polynomial is computed at all values at once.")

    # A Python function that branches on an entry must not get an answer.
    __bool__ = __abs__ = __rtruediv__ = __rpow__ = _refuse
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _refuse
    __hash__ = object.__hash__


def terms_of(entry: Any) -> dict[Monomial, Any]:
    return entry.terms if isinstance(entry, Polynomial) else {(): entry}


def is_formal(*values: Any) -> bool:
    entries = (value.flat if isinstance(value, np.ndarray) else [value] for value in values)
    return Polynomial in map(type, itertools.chain(*entries))


def new_family() -> int:
    return next(_FAMILIES)


def variables(family: int, rows: int, columns: int = 1, copy: int = 0) -> Matrix:
    first = family * FAMILY_SIZE + copy * rows * columns
    entries = [Polynomial([((first + k,), Fraction(1))]) for k in range(rows * columns)]
    return np.array(entries, object).reshape(rows, columns)


def index_from(least: int) -> Any:
    """It stands for every index from this one on. As a square, it is seen not to be negative."""
    return variables(new_family(), 1).item() ** 2 + least


def coefficients(matrix: Matrix) -> dict[Monomial, Matrix]:
    """The matrix that multiplies each monomial. The constant one is always there."""
    found: dict[Monomial, Matrix] = defaultdict(lambda: np.full(matrix.shape, Fraction(0)))
    for place, entry in np.ndenumerate(matrix):
        for monomial, c in terms_of(entry).items():
            found[monomial][place] = Fraction(c) if type(c) is int else c
    return {(): found[()]} | found


def is_surely_positive(matrix: Matrix) -> bool:
    """At all values: it is a sum of squares times positive matrices, or a positive quadratic."""
    parts = coefficients(matrix)
    if matrix.size > 1 or max(map(len, parts)) > 2:
        return all(m[::2] == m[1::2] and exact.is_positive(c) for m, c in parts.items())
    places = {v: k for k, v in enumerate(sorted({v for m in parts for v in m}), 1)}
    form = np.full((len(places) + 1,) * 2, Fraction(0))
    for monomial, c in parts.items():
        form[(*(places[v] for v in monomial), 0, 0)[:2]] = c.item()
    return exact.is_positive(form + form.T)


def is_surely_above(entry: Any, number: int) -> bool:
    start = terms_of(entry).get((), 0)
    is_above = not exact.is_positive(np.array([[number - start]], object))
    return is_above and is_surely_positive(np.array([[entry - start]], object))


def gaussian_mean(matrix: Matrix, family: int, covariance: Matrix) -> Matrix:
    """Over independent copies of one vector, by Isserlis's sum over pairings."""

    @functools.cache
    def moment(own: Monomial) -> Any:
        if not own or len(own) % 2:
            return int(not own)
        (copy, i), *others = (divmod(v % FAMILY_SIZE, len(covariance)) for v in own)
        return sum(
            covariance[i, j] * moment(own[1:k] + own[k + 1 :])
            for k, (other, j) in enumerate(others, 1)
            if other == copy
        )

    def mean(entry: Any) -> Any:
        parts = (rest * moment(own) for own, rest in _split(entry, family).items())
        return _plain(Polynomial(term for part in parts for term in part.terms.items()))

    return np.array([*map(mean, matrix.flat)], object).reshape(matrix.shape)


def slopes(entry: Any, steps: Matrix) -> Matrix:
    """What multiplies each of these variables."""
    monomials = [next(iter(step.terms)) for step in steps.flat]
    parts = _split(entry, monomials[0][0] // FAMILY_SIZE)
    found = [_plain(parts[m]) if m in parts else Fraction(0) for m in monomials]
    return np.array(found, object).reshape(steps.shape)


def known_value(name: str, parts: list[Matrix]) -> Matrix:
    """A function of fixed meaning, a few steps away from a point, by its Taylor series."""
    if name == "det" and len(parts[0]) <= MAX_DETERMINANT:
        return np.array([[_determinant(parts[0])]], object)
    if name == "Pow" and is_formal(parts[1]):
        return known_value("exp", [parts[1] * known_value("log", parts[:1])])
    point = coefficients(parts[0])[()]
    held = {v // FAMILY_SIZE for x in parts[0].flat for m in terms_of(x) for v in m}
    if max(held, default=0) > 0 or (name != "inverse" and point.size > 1):
        raise Unclear(f"“{name}” is no polynomial, so its mean or its gradient is not computed.")
    value = np.array(exact.known_value(name, [point, *parts[1:]]), object)
    value = np.vectorize(_number, otypes=[object])(value)
    step, total = parts[0] - point, value
    if name == "inverse":
        for _ in held:
            total = value - value @ step @ total
        return np.asarray(total)
    t = sp.Dummy(real=True)
    formula = t ** parts[1].item() if name == "Pow" else getattr(sp, name)(t)
    for order in range(1, max(1, len(held)) + 1):
        slope = formula.diff(t, order).subs(t, point.item()) / math.factorial(order)
        if not slope.is_real or (name == "Abs" and exact.is_zero(point)):
            raise Unclear(f"“{name}” has no slope at this example.")
        total = total + step.item() ** order * _number(slope)
    return np.asarray(total)


def _number(value: Any) -> Any:
    return float(value) if isinstance(value, float | sp.Float) else exact.real_number(value)


def _determinant(matrix: Matrix) -> Any:
    if len(matrix) == 1:
        return matrix.item()
    minors = (np.delete(matrix[1:], k, 1) for k in range(len(matrix)))
    return sum((-1) ** k * matrix[0, k] * _determinant(minor) for k, minor in enumerate(minors))


def _whole(p: Polynomial) -> tuple[dict[frozenset[int], list[tuple[Monomial, Any]]], int]:
    """Its terms by their steps, over one denominator: fractions multiply ten times more slowly."""
    is_rational = all(type(c) in (int, Fraction) for c in p.terms.values())
    below = math.lcm(*(c.denominator for c in p.terms.values())) if is_rational else 1
    if below.bit_length() > exact.MAX_BITS:
        raise Unclear("The numbers grow too long.")
    groups = defaultdict(list)
    for monomial, c in p.terms.items():
        steps = frozenset(v // FAMILY_SIZE for v in monomial if v < 0)
        groups[steps].append((monomial, c.numerator * below // c.denominator if is_rational else c))
    return groups, below


def _split(entry: Any, family: int) -> dict[Monomial, Polynomial]:
    """What multiplies each monomial of this family."""
    groups = defaultdict(list)
    for monomial, c in terms_of(entry).items():
        own = tuple(v for v in monomial if v // FAMILY_SIZE == family)
        groups[own].append((tuple(v for v in monomial if v not in own), c))
    return {own: Polynomial(terms) for own, terms in groups.items()}


def _plain(p: Polynomial) -> Any:
    return p if any(p.terms) else p.terms.get((), Fraction(0))
