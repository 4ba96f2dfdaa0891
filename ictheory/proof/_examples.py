"""Expressions at concrete rational matrices. This shares no code with the symbolic reduction."""

import functools
import operator
import random
from collections.abc import Mapping
from typing import Any

import sympy as sp

from ._notation import Applied, Expression, Inner


class Example:
    """A value for every symbol: the one given, else that of its recipe, else a random one."""

    def __init__(self, recipes: Mapping[Any, Any], given: Mapping[Any, Any], seed: str) -> None:
        self.recipes, self.random = recipes, random.Random(seed)
        self.values: dict[Any, Any] = {}
        self.drawn: list[Any] = []
        for symbol, entries in given.items():
            value = sp.sympify(entries)
            if symbol.is_Matrix:
                value = sp.ImmutableMatrix(entries if isinstance(entries, list) else [entries])
                sizes = zip(symbol.shape, map(sp.Integer, value.shape), strict=True)
                self.values |= {size: length for size, length in sizes if size.is_Symbol}
            self.values[symbol] = value

    def __call__(self, e: Expression) -> Any:
        if e not in self.values:
            self.values[e] = self._compute(e)
        return self.values[e]

    def _compute(self, e: Expression) -> Any:
        if e in self.recipes:
            return self(self.recipes[e])
        if isinstance(e, sp.Symbol | sp.MatrixSymbol):
            self.drawn.append(e)
            return self._draw(e)
        if isinstance(e, Applied):
            key = (e.args[0], self(e.args[1]))
            return self.values.setdefault(key, self._draw(e.args[0]))
        if isinstance(e, sp.BlockMatrix):
            rows = (sp.ImmutableMatrix.hstack(*map(self, row)) for row in e.blocks.tolist())
            return sp.ImmutableMatrix.vstack(*rows)
        if e.is_Number:
            return e
        parts = [self(part) for part in e.args]
        if isinstance(e, sp.Add | sp.Mul):
            return functools.reduce(operator.add if isinstance(e, sp.Add) else operator.mul, parts)
        if isinstance(e, sp.Pow | sp.MatPow):
            return parts[0] ** self(e.exp)
        if isinstance(e, Inner):
            return sum(parts[0].multiply_elementwise(parts[1]))
        if isinstance(e, sp.Trace):
            return parts[0].trace()
        if isinstance(e, sp.Transpose):
            return parts[0].T
        return sp.ImmutableMatrix(e.func(*parts))

    def _draw(self, symbol: Any) -> Any:
        if symbol.is_integer:
            return sp.Integer(self.random.randint(2, 3))
        if not symbol.is_Matrix:
            return sp.Rational(self.random.randint(1, 999), 7)
        rows, columns = map(self, symbol.shape)
        entries = [sp.Rational(self.random.randint(-999, 999), 7) for _ in range(rows * columns)]
        return sp.ImmutableMatrix(rows, columns, entries)
