"""Deciding an identity at any size, as one between polynomials in letters that do not commute.

Every move replaces equals by equals, so a difference that reaches zero is zero. One that does not
may still be zero: the rewriting is not complete.
"""

from collections.abc import Iterable
from typing import Any

import sympy as sp

from ._notation import Applied, Expression, Inner

MAX_REWRITES = 20


def reduces(left: Expression, right: Expression, rules: Iterable[tuple[Any, Any]]) -> bool:
    """Whether left - right becomes zero when each rule's left side is replaced by its right."""
    left, right = (sp.block_collapse(e) if e.is_Matrix else e for e in (left, right))
    reducer, pairs = _Reducer(list(rules)), [(left, right)]
    if isinstance(left, sp.BlockMatrix) and left.structurally_equal(right):
        pairs = list(zip(left.blocks, right.blocks, strict=True))
    return all(reducer.rewrite(reducer.read(a) - reducer.read(b)) == 0 for a, b in pairs)


class _Reducer:
    def __init__(self, rules: list[tuple[Any, Any]]) -> None:
        self.letters: dict[Any, Any] = {}
        self.matrices: dict[Any, Expression] = {}
        self.rules: list[tuple[Any, Any]] = []
        stated = [old for old, _ in rules]
        # A rule holds transposed too, unless that would undo it, as Kᵀ → K would.
        rules += [(a.T, b.T) for a, b in rules if a.is_Matrix and b != a.T and a.T not in stated]
        patterns = [self.read(old) for old, _ in rules]
        # The second pass applies the rules inside the functions on their own right sides.
        for _ in range(2):
            self.rules = [(p, self.read(new)) for p, (_, new) in zip(patterns, rules, strict=True)]

    def read(self, e: Expression) -> Any:
        """The expression as a polynomial. What is not understood becomes a letter of its own."""
        if isinstance(e, sp.Identity | sp.ZeroMatrix):
            return sp.Integer(isinstance(e, sp.Identity) * 1)
        if isinstance(e, sp.Add):
            return sp.Add(*map(self.read, e.args))
        if isinstance(e, sp.Mul):
            return sp.Mul(*map(self.read, e.args))
        if isinstance(e, sp.Pow) or (isinstance(e, sp.MatPow) and e.exp.is_Integer and e.exp > 0):
            return self.read(e.base) ** e.exp
        if isinstance(e, Inner):
            return self._trace(self.read(e.args[0].T * e.args[1]), e.args[0].cols)
        if isinstance(e, sp.Trace):
            return self._trace(self.read(e.arg), e.arg.rows)
        if not e.is_Matrix:
            return e
        key, base = e, e.arg if isinstance(e, sp.Transpose) else e
        if isinstance(base, Applied):
            key = (type(e), base.args[0], *(self.rewrite(self.read(a)) for a in base.args[2:]))
        letter = self.letters.setdefault(key, sp.Symbol(f"#{len(self.letters)}", commutative=False))
        self.matrices[letter] = e
        return letter

    def rewrite(self, polynomial: Any) -> Any:
        polynomial = sp.expand(polynomial)
        for _ in range(MAX_REWRITES):
            before, polynomial = polynomial, sp.expand(polynomial.subs(self.rules))
            if polynomial == before:
                break
        return polynomial

    def _trace(self, polynomial: Any, size: Any) -> Any:
        """The trace is linear, cyclic and blind to a transpose. Nothing else is assumed."""
        total = sp.Integer(0)
        for term in sp.Add.make_args(self.rewrite(polynomial)):
            total += sp.Mul(*term.args_cnc()[0]) * self._word_trace(_word(term), size)
        return total

    def _word_trace(self, word: list[Any], size: Any) -> Any:
        if not word:
            return size
        names = []
        for letters in (word, [self.read(self.matrices[x].T) for x in reversed(word)]):
            for start, first in enumerate(letters):
                turned = self.rewrite(sp.Mul(*letters[start:], *letters[:start]))
                if not turned.is_Add and len(_word(turned)) < len(word):
                    return self._trace(turned, self.matrices[first].rows)
                names.append(f"Tr({turned})")
        return sp.Symbol(min(names))


def _word(term: Any) -> list[Any]:
    powers = (factor.as_base_exp() for factor in term.args_cnc()[1])
    return [letter for letter, count in powers for _ in range(count)]
