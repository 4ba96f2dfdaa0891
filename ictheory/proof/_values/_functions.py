"""Values for an unknown function that can be written down whole, as a random one cannot."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..exact import Matrix
from ..terms import INDEX, SCALAR, Function, Operator, Term, Type, inverse, number, symbol
from ._formal import is_surely_above

SETTLED_AT = 2
MAX_INDICES = 2

FORMS = (
    ("quadratic", "linear", "constant"),
    ("quadratic",),
    ("linear",),
    ("linear", "constant"),
    ("constant",),
    ("falling",),
)
"""The summands of the formulas that are tried."""


@dataclass(frozen=True, eq=False)
class Settled:
    """A sequence that is constant from `SETTLED_AT` on. `table` has an axis for each index."""

    table: Matrix

    def __call__(self, *indices: Any) -> Any:
        return self.table[tuple(map(_place, indices))]

    def places(self) -> Iterator[tuple[int, ...]]:
        return np.ndindex(self.table.shape[:-2])


def is_sequence(of: Type) -> bool:
    return isinstance(of, Function) and of.arguments in ((INDEX,), (INDEX,) * MAX_INDICES)


def formula(of: Function, form: tuple[str, ...], coefficient: Callable[[Operator], Term]) -> Term:
    """A function of indices and operators, with a new unknown in each summand."""
    names = ("x" if kind != INDEX else "ℓ" for kind in of.arguments)
    variables = [symbol(x + "′" * k, of.arguments[k]) for k, x in enumerate(names)]
    summands = [coefficient(of.result)] if "constant" in form else []
    for x in (Term("real", v) if v.type == INDEX else v for v in variables):
        size = Term("inner", x, x)
        if "quadratic" in form:
            summands.append(Term("scale", size, coefficient(of.result)))
        if "linear" in form:
            summands.append(_linear(x, of.result, coefficient))
        if "falling" in form:
            factor = inverse(Term("add", number(1), size))
            summands.append(Term("scale", factor, coefficient(of.result)))
    return Term("lambda", *variables, Term("add", *summands) if summands[1:] else summands[0])


def _place(index: Any) -> Any:
    is_late = type(index) is not int and is_surely_above(index, SETTLED_AT)
    return SETTLED_AT if is_late else min(index, SETTLED_AT)


def _linear(x: Term, result: Operator, coefficient: Callable[[Operator], Term]) -> Term:
    if x.type == SCALAR:
        return Term("scale", x, coefficient(result))
    if result == SCALAR:
        return Term("inner", coefficient(x.shape), x)
    image = Term("compose", coefficient(Operator(result.target, x.shape.target)), x)
    if image.type == result:
        return image
    return Term("compose", image, coefficient(Operator(x.shape.source, result.source)))
