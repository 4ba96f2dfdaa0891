"""Statements, and the assumptions that a proof starts from."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import sympy as sp

from . import kernel
from .kernel import Theorem
from .notation import Expression, Map, inverse, read, read_alike, variable
from .printing import text
from .terms import ProofError, Term, identity


def equal(left: Expression, right: Expression) -> Term:
    return kernel.equality(*read_alike(left, right))


def at_most(low: Expression, high: Expression) -> Term:
    """For operators, high - low is positive: self-adjoint, with no ⟨x, (high - low)x⟩ below 0."""
    return Term("at_most", *read_alike(low, high))


def invertible(a: Expression) -> Term:
    """A scalar is not zero, or an operator has a bounded inverse. Then 1/a or a⁻¹ means that."""
    pair = read(a), inverse(read(a))
    products = (Term("compose", *order) for order in (pair, pair[::-1]))
    return all_of(*(Term("equal", p, identity(p.shape.target)) for p in products))


def all_of(*statements: Term) -> Term:
    return statements[0] if len(statements) == 1 else Term("and", *statements)


def implies(premise: Term, conclusion: Term) -> Term:
    return Term("implies", premise, conclusion)


def for_all(*variables_and_statement: Expression) -> Term:
    """`for_all(x, y, statement)`. A variable is an index, a scalar, an operator or a function."""
    *variables, statement = variables_and_statement
    for each in variables[::-1]:
        statement = Term("forall", variable(each), statement)
    return read(statement)


def hypothesis(name: str, *statements: Term, example: Mapping[Any, Any] | None = None) -> Theorem:
    """`example` gives symbols values that meet it, where a search would not find them."""
    return cite(name, "", *statements, example=example)


def cite(
    name: str, source: str, *statements: Term, example: Mapping[Any, Any] | None = None
) -> Theorem:
    """A textbook fact, with the place where a reader finds it."""
    values = [(variable(symbol), value) for symbol, value in (example or {}).items()]
    return kernel.assume(name, all_of(*statements), source, values)


def define(name: str, equations: Mapping[Expression, Expression]) -> Theorem:
    """`{f(x): body}` for all x, or `{P(0): start, P(l + 1): step}` for all l."""
    return kernel.define(name, *(equal(left, right) for left, right in equations.items()))


@dataclass(frozen=True, eq=False)
class Fact:
    """A named hypothesis that is a list of equations.

    `recipes` builds symbols that meet it from unconstrained ones, where a search would not.
    """

    name: str
    equations: Mapping[Expression, Expression]
    recipes: Mapping[Expression | Map, Expression] = field(default_factory=dict)

    @functools.cached_property
    def statement(self) -> Term:
        return all_of(*(equal(left, right) for left, right in self.equations.items()))

    @functools.cached_property
    def theorem(self) -> Theorem:
        return hypothesis(self.name, self.statement, example=self.recipes)


def self_adjoint(a: Expression) -> Fact:
    return Fact(f"{text(a)} is self-adjoint", {a.T: a})


def unitary(u: Expression) -> Fact:
    equations = {u.T * u: sp.Identity(u.cols), u * u.T: sp.Identity(u.rows)}
    return Fact(f"{text(u)} is unitary", equations)


def inverts(inverse: Expression, a: Expression) -> Fact:
    equations = {inverse * a: sp.Identity(a.cols), a * inverse: sp.Identity(a.rows)}
    recipes = {inverse: sp.Inverse(a)} if inverse.is_symbol and a.is_square else {}
    return Fact(f"{text(inverse)} inverts {text(a)}", equations, recipes)


def theorem_of(fact: Fact | Theorem) -> Theorem:
    if not isinstance(fact, Fact | Theorem):
        raise ProofError(
            "A fact is a theorem or a hypothesis. Call a lemma, or assume a statement."
        )
    return fact.theorem if isinstance(fact, Fact) else fact
