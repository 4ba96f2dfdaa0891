"""Statements, and the assumptions that a proof starts from."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from . import kernel
from ._random import random_in, require_fixed_laws
from .arithmetic import index_of, typed
from .kernel import Theorem
from .labels import EXAMPLES
from .laws import is_below
from .notation import Expression, Written, read, read_alike, variable
from .scope import ANY, FINITE
from .terms import (
    LINE,
    STATEMENT,
    Operator,
    ProofError,
    Term,
    are_inverses,
    identity,
    subterms,
)


def equal(left: Expression, right: Expression) -> Term:
    return kernel.equality(*_sides(left, right))


def at_most(low: Expression, high: Expression) -> Term:
    """For operators, high - low is positive: self-adjoint, with no ⟨x, (high - low)x⟩ below 0."""
    return Term("at_most", *_sides(low, high))


def below(low: Expression, high: Expression) -> Term:
    """low < high. For operators, high - low is positive and invertible."""
    low, high = _sides(low, high)
    if low.free | high.free and (index := index_of(low)) and index_of(high):
        return at_most(Term("real", Term("next", index)), high)
    return is_below(low, high)


def invertible(a: Expression) -> Term:
    """A scalar is not zero, or an operator has a bounded inverse. Then 1/a or a⁻¹ means that."""
    return are_inverses(read(a), Written(read(a)).inv().term)


def all_of(*statements: Term) -> Term:
    if not (parts := [*map(as_statement, statements)]):
        raise ProofError("Give at least one statement.")
    return parts[0] if len(parts) == 1 else Term("and", *parts)


def implies(premise: Term, conclusion: Term) -> Term:
    return Term("implies", as_statement(premise), as_statement(conclusion))


def for_all(*variables_and_statement: Expression) -> Term:
    """`for_all(x, y, statement)`. A variable is an index, a scalar, an operator or a function."""
    return _quantified("forall", *variables_and_statement)


def exists(*variables_and_statement: Expression) -> Term:
    """`exists(x, y, statement)`, with variables as in `for_all`."""
    return _quantified("exists", *variables_and_statement)


def hypothesis(name: str, *statements: Term, example: Mapping[Any, Any] | None = None) -> Theorem:
    """`example` gives symbols values that meet it, where a search would not find them."""
    _require_text(name, "hypothesis(name, statement)")
    statement = all_of(*statements)
    shapes = [part.type for part in subterms(statement) if isinstance(part.type, Operator)]
    # With no symbol to restrict, it is a fact about the spaces, and only finite ones are tried.
    is_about_spaces = not statement.free and {*sum(sum(shapes, ()), ())} != {LINE}
    return cite(name, "", statement, scope=FINITE if is_about_spaces else ANY, example=example)


def cite(
    name: str,
    source: str,
    *statements: Term,
    scope: str = FINITE,
    example: Mapping[Any, Any] | None = None,
) -> Theorem:
    """A textbook fact, with the place where a reader finds it.

    With `scope="any"`, the source states it for every Hilbert space in which its traces exist.
    """
    for words in (name, source):
        _require_text(words, "cite(name, source, statement)")
    theorem = _of_nothing_random(kernel.assume(name, all_of(*statements), source, scope))
    EXAMPLES[theorem] = {variable(symbol): value for symbol, value in (example or {}).items()}
    return theorem


def define(name: str, equations: Mapping[Expression, Expression]) -> Theorem:
    """`{f(x): body}` for all x, or `{P(0): start, P(l + 1): step}` for all l.

    A recursion may have more steps, and more sequences. A step may use a sequence above it at the
    same index.
    """
    _require_pairs(equations, "define")
    heads = {left.parts[0] if left.kind == "apply" else left for left in map(read, equations)}
    arguments = (a for left in map(read, equations) if left.kind == "apply" for a in left.parts)
    if not equations or (len(equations) == 1 and any(a.kind != "symbol" for a in arguments)):
        raise ProofError(f"“{name}” needs {{f(x): body}}, or both a base and a step.")
    if len(heads) > 1 and len(heads) == len(equations):
        raise ProofError(f"“{name}” defines different symbols. Call `define` once for each.")
    stated = (equal(left, right) for left, right in equations.items())
    return _of_nothing_random(kernel.define(name, *stated))


@dataclass(frozen=True, eq=False)
class Fact:
    """A named hypothesis that is a list of equations.

    `recipes` builds symbols that meet it from unconstrained ones, where a search would not.
    """

    name: str
    equations: Mapping[Expression, Expression]
    recipes: Mapping[Expression, Expression] = field(default_factory=dict)

    def __post_init__(self) -> None:
        _require_pairs(self.equations, "Fact")

    @functools.cached_property
    def statement(self) -> Term:
        return all_of(*(equal(left, right) for left, right in self.equations.items()))

    @functools.cached_property
    def theorem(self) -> Theorem:
        return hypothesis(self.name, self.statement, example=self.recipes)


def self_adjoint(a: Expression) -> Fact:
    return Fact(f"{read(a)} is self-adjoint", {Written(read(a)).T: a})


def unitary(u: Expression) -> Fact:
    return Fact(f"{read(u)} is unitary", _equations(Term("adjoint", read(u)), read(u)))


def inverts(inverse: Expression, a: Expression) -> Fact:
    candidate, a = read(inverse), read(a)
    is_square = a.shape.target == a.shape.source
    recipes = {candidate: Written(a).inv()} if candidate.kind == "symbol" and is_square else {}
    return Fact(f"{candidate} inverts {a}", _equations(candidate, a), recipes)


def theorem_of(fact: Fact | Theorem) -> Theorem:
    if not isinstance(fact, Fact | Theorem):
        raise ProofError(
            "A fact is a theorem or a hypothesis. Call a lemma, or assume a statement."
        )
    return fact.theorem if isinstance(fact, Fact) else fact


def as_statement(statement: Any) -> Term:
    if isinstance(statement, Term) and statement.type == STATEMENT:
        return statement
    remedy = "Write it with equal, at_most or for_all."
    remedy = "Give its `.statement`." if isinstance(statement, Fact | Theorem) else remedy
    raise ProofError(f"{statement!r} is no statement. {remedy}")


def _quantified(kind: str, *variables_and_statement: Expression) -> Term:
    *variables, last = variables_and_statement
    statement = as_statement(last)
    for each in map(variable, variables[::-1]):
        require_fixed_laws(each, statement)
        statement = Term(kind, each, statement)
    return statement


def _of_nothing_random(assumed: Theorem) -> Theorem:
    """After y := Ax, an expectation would take y for a constant."""
    if found := random_in(assumed.statement):
        raise ProofError(
            f"{assumed.statement} is about one value of the random {found[0]}. Put that inside "
            "an expectation, or make it the argument of a function."
        )
    return assumed


def _require_text(words: Any, call: str) -> None:
    if not isinstance(words, str):
        raise ProofError(f"{words!r} stands where words belong. Write {call}.")


def _require_pairs(equations: Any, call: str) -> None:
    if not isinstance(equations, Mapping):
        raise ProofError(f"Give the equations as a dictionary: {call}(name, {{left: right}}).")


def _sides(left: Expression, right: Expression) -> list[Term]:
    a, b = sides = read_alike(left, right)
    if a.type != b.type:
        raise ProofError(f"{typed(a)} and {typed(b)} cannot be compared. Check the sizes.")
    return sides


def _equations(a: Term, b: Term) -> dict[Term, Term]:
    return {p: identity(p.shape.target) for p in (Term("compose", a, b), Term("compose", b, a))}
