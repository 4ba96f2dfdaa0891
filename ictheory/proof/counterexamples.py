"""A statement that is false, with all that a reader needs to see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import sympy as sp

from .examples import Example
from .kernel import Theorem
from .models import Setting, conjuncts
from .notation import Expression
from .printing import text
from .terms import Function, ProofError, Term, quantified


@dataclass(frozen=True)
class Counterexample:
    """`values` has each symbol that was given or drawn. Only = and ≤ have `sides`."""

    statement: Term
    values: Mapping[Term, Any]
    sides: tuple[Any, ...]

    @classmethod
    def of(cls, statement: Term, example: Example) -> "Counterexample":
        if example.holds(body := quantified(statement)[1]) is False:
            statement = body
        if statement.kind == "and":
            false = next(part for part in conjuncts(statement) if example.holds(part) is False)
            return cls.of(false, example)
        sides = example.sides(statement) if statement.kind in ("equal", "at_most") else ()
        values = {s: v for s, v in example.values.items() if not isinstance(s.type, Function)}
        formulas = {s: v for s, v in example.recipes.items() if isinstance(s.type, Function)}
        return cls(statement, values | formulas, sides)

    def table(self, called: Sequence[str] | None = None) -> dict[str, str]:
        """Each symbol and each side, with its value. `called` gives the sides other names."""
        sides = zip(called or map(text, self.statement.parts), self.sides, strict=False)
        pairs = [*((text(symbol), value) for symbol, value in self.values.items()), *sides]
        return {name: numbers(value) for name, value in pairs}

    def __str__(self) -> str:
        return "; ".join(f"{name} = {value}" for name, value in self.table().items())


def numbers(value: Any) -> str:
    """A scalar, a column in brackets, or a list of rows."""
    if not isinstance(value, np.ndarray):
        return text(value) if isinstance(value, Term) else str(value)
    matrix = sp.Matrix(value).applyfunc(sp.simplify)
    return str(
        matrix[0] if len(matrix) == 1 else tuple(matrix) if matrix.cols == 1 else matrix.tolist()
    )


def example_at(
    statement: Term, facts: Sequence[Theorem], at: Mapping[Expression, Any], seed: Any
) -> Example:
    """The example to judge a statement at: these values, or else the best that is found."""
    setting = Setting(facts, at)
    if not at and setting.is_general:
        raise ProofError("A fact here is about all x. Give values that you know meet it, in `at`.")
    if not at:
        found = setting.counterexample(statement, seed) or next(
            setting.models(statement, seed), None
        )
        if found is None:
            raise ProofError("No example was found that meets the facts. Give one with `at`.")
        return found
    example = setting.start(seed)
    if unmet := setting.unmet(example):
        name = setting.conditions[unmet[0]].name
        raise ProofError(f"The example does not meet “{name}”. Mend its values.")
    example.holds(statement)
    if hidden := [text(s) for s in example.drawn if not isinstance(s.type, Function)]:
        raise ProofError(f"A counterexample shows every value. Give {', '.join(hidden)} too.")
    return example
