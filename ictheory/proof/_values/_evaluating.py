"""The value of each kind of term, from the values of its parts."""

import functools
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from .. import exact
from ..exact import Matrix, Unclear, Undefined
from ..expansion import MAX_DEGREE
from ..terms import GAUSSIAN, INDEX, LINE, Function, Operator, ProofError, Term, number
from . import _formal
from ._formal import is_formal

if TYPE_CHECKING:
    from ..examples import Bound, Example

MAX_STEPS = 10_000
"""Of one sum or recursion."""

ROUNDING = 1e-9
_MINUS_ONE = number(-1)


def operation(example: "Example", term: Term, parts: list[Any], bound: "Bound") -> Any:
    match term.kind:
        case "count":
            return term.label
        case "next":
            return parts[0] + 1
        case "number" | "real":
            return example.matrix(parts[0] if parts else term.label)
        case "zero" | "identity":
            rows, columns = map(example.size, term.shape)
            return example.matrix(np.eye(rows, columns, dtype=int) * int(term.kind != "zero"))
        case "add" | "plus":
            return sum(parts[1:], parts[0])
        case "scale" if term.parts[0] is _MINUS_ONE:
            return -parts[1]
        case "scale" | "times":
            return parts[0] * parts[1]
        case "compose":
            return exact.product(*parts)
        case "power":
            return _power(example, parts[0], term.label)
        case "adjoint":
            return parts[0].T
        case "trace":
            return example.matrix(parts[0].trace())
        case "inner":
            return exact.product(parts[0].reshape(1, -1), parts[1].reshape(-1, 1))
        case "row" | "stack":
            return np.concatenate(parts, int(term.kind == "row"))
        case "entry":
            ends = zip(term.parts[0].shape, term.label, strict=True)
            cuts = (slice(example.size(s[:k]), example.size(s[: k + 1])) for s, k in ends)
            return parts[0][tuple(cuts)]
        case "known":
            return example.matrix(_known(example, term, parts, bound))
    raise ProofError(f"{term} is a statement, and has no value. Ask whether it `holds`.")


def steps_to(index: Any) -> range:
    if index > MAX_STEPS:
        raise Unclear("A sum or a recursion is too long.")
    return range(index)


def _known(example: "Example", term: Term, parts: list[Any], bound: "Bound") -> Any:
    match name := term.label[0]:
        case "sum":
            return sum(map(parts[1], steps_to(parts[0])), example(Term("zero", label=term.shape)))
        case "power":
            return _power(example, *parts)
        case "delta":
            gap = parts[0] - parts[1]
            is_apart = _formal.is_surely_above(gap, 0) or _formal.is_surely_above(-gap, 0)
            return int(not is_apart and gap == 0)
        case "gradient":
            steps = _formal.variables(-_formal.new_family(), *parts[1].shape)
            return _formal.slopes(parts[0](parts[1] + steps).item(), steps)
        case "mean":
            values = outcomes(example, term, parts[0])
            return sum(map(parts[1], values)) / len(values)
        case _ if name == GAUSSIAN:
            return _gaussian_mean(example, term, parts, bound)
        case _ if is_formal(*parts):
            return _formal.known_value(name, parts)
        case "inverse" if example.rounded:
            return np.linalg.inv(parts[0])
    return exact.known_value(name, parts)


def outcomes(example: "Example", mean: Term, law: Matrix) -> list[Matrix]:
    """A law that is not Gaussian is read as equally likely values, side by side."""
    [of] = _arguments(mean)
    if not isinstance(of, Operator) or mean.parts[0].type != (of.target, of.source * 2):
        raise Unclear(f"{mean.parts[0]} cannot be read as values of the variable.")
    return np.hsplit(law, law.shape[1] // example.size(of.source))


def _gaussian_mean(example: "Example", term: Term, parts: list[Any], bound: "Bound") -> Matrix:
    (covariance, function), family = parts, _formal.new_family()
    target, source = term.parts[0].shape
    [of], vector = _arguments(term), Operator(target, (LINE,))
    if target != source or of not in (vector, Function((INDEX,), vector)):
        raise Unclear(f"{term.parts[0]} is no covariance of the variable.")
    if not _is_covariance(example, term.parts[0], bound):
        raise Unclear(f"The covariance {term.parts[0]} is not seen to be positive at all values.")

    @functools.cache
    def copy(place: int) -> Matrix:
        return _formal.variables(family, len(covariance), copy=len(steps_to(place)))

    return _formal.gaussian_mean(function(copy(0) if of == vector else copy), family, covariance)


def _is_covariance(example: "Example", term: Term, bound: "Bound") -> bool:
    """Where it varies with an outer variable, it must be positive at all values of that."""
    if not is_formal(value := example.value(term, bound)):
        if not (_is_nearly_positive if example.rounded else exact.is_positive)(value):
            raise Undefined(f"The covariance {term} is not positive at this example.")
        return True
    parts = _formal.coefficients(value)
    if not all(exact.is_zero(part - part.T) for part in parts.values()):
        return False
    if all(max(monomial) < 0 for monomial in parts if monomial) and _is_definite(parts[()]):
        return True
    if term.kind in ("add", "scale"):
        try:
            return all(_is_covariance(example, part, bound) for part in term.parts)
        except Undefined:
            return False
    if term.kind == "compose":
        a, b = (example.value(part, bound) for part in term.parts)
        if a.T.shape == b.shape and all(map(exact.is_zero, _formal.coefficients(a.T - b).values())):
            return True
    return _formal.is_surely_positive(value)


def _is_definite(matrix: Matrix) -> bool:
    return exact.is_positive(matrix) and exact.is_invertible(matrix)


def _is_nearly_positive(matrix: Matrix) -> bool:
    slack = ROUNDING * np.abs(matrix).max()
    return bool(max(np.abs(matrix - matrix.T).max(), -np.linalg.eigvalsh(matrix)[0]) <= slack)


def _power(example: "Example", base: Matrix, exponent: Any) -> Matrix:
    if exponent > MAX_DEGREE and not example.rounded:
        raise Unclear("The exponent is too large.")
    if exponent < 2:
        return base if exponent else example.matrix(np.eye(len(base), dtype=int))
    half = _power(example, base, exponent // 2)
    square = exact.product(half, half)
    return exact.short(exact.product(square, base) if exponent % 2 else square)


def _arguments(mean: Term) -> tuple[Any, ...]:
    return cast(Function, mean.parts[1].type).arguments
