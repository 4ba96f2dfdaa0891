"""A vocabulary for proofs: chains of equalities between operators of symbolic size.

Each link names the facts that it uses. It is proved if those facts alone reduce it to zero,
refuted if it fails at rational matrices that meet the facts, and otherwise undecided.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import sympy as sp

from ..proof._examples import Example
from ..proof._notation import Applied, Expression, Inner, text
from ..proof._reduction import reduces
from . import exhibits
from .evidence import Evidence

CROSS_CHECKS = {"quick": 2, "thorough": 10}
"""The random rational examples on which each chain is also evaluated, by profile."""


def sizes(names: str) -> Any:
    return sp.symbols(names, integer=True, positive=True)


def operators(names: str, rows: Expression, columns: Expression) -> list[Expression]:
    """One unknown operator for each name in "A, B". A vector has one column."""
    return [sp.MatrixSymbol(name, rows, columns) for name in names.split(", ")]


def blocks(*rows: Sequence[Expression]) -> Expression:
    return sp.BlockMatrix(rows)


def inner(a: Expression, b: Expression) -> Expression:
    return Inner(a, b)


def squared_norm(a: Expression) -> Expression:
    return Inner(a, a)


def function(name: str, size: Expression, sees: Callable[..., Any]) -> Callable[..., Any]:
    """An unknown function with square values. In examples it depends only on `sees(*arguments)`."""
    symbol = sp.MatrixSymbol(name, size, size)
    return lambda *arguments: Applied(symbol, sees(*arguments), *arguments)


@dataclass(frozen=True, eq=False)
class Fact:
    """A named hypothesis: equations, each used by replacing its left side with its right.

    An equation with one symbol on the left also defines that symbol in examples. For any other,
    `recipes` builds symbols that meet it from unconstrained ones.
    """

    name: str
    equations: Mapping[Expression, Expression]
    recipes: Mapping[Expression, Expression] = field(default_factory=dict)


def self_adjoint(a: Expression) -> Fact:
    free = _free(a)
    return Fact(f"{a} is self-adjoint", {a.T: a}, {a: free + free.T})


def unitary(u: Expression) -> Fact:
    one, skew = sp.Identity(u.rows), _free(u) - _free(u).T
    cayley = (one - skew) * sp.Inverse(one + skew)
    return Fact(f"{u} is unitary", {u.T * u: one, u * u.T: one}, {u: cayley})


def inverts(inverse: Expression, a: Expression) -> Fact:
    one = sp.Identity(a.rows)
    equations = {inverse * a: one, a * inverse: one}
    return Fact(f"{inverse} inverts {a}", equations, {inverse: sp.Inverse(a)})


def _free(a: Expression) -> Expression:
    return sp.MatrixSymbol(f"seed of {a}", *a.shape)


@dataclass(frozen=True)
class Chain:
    """`Chain(title, a).equals(b, fact).equals(c)` reads a = b = c, the first link by `fact`."""

    title: str
    start: Expression
    links: tuple[tuple[Expression, tuple[Fact, ...]], ...] = ()

    def equals(self, expression: Expression, *by: Fact) -> "Chain":
        return Chain(self.title, self.start, (*self.links, (expression, by)))

    @property
    def facts(self) -> list[Fact]:
        return list(dict.fromkeys(fact for _, by in self.links for fact in by))

    def __str__(self) -> str:
        lines = [f"  {text(self.start)}"]
        for expression, by in self.links:
            lines.append(f"= {text(expression)}")
            lines += [f"      by {fact.name}: {_stated(fact)}" for fact in by]
        return "\n".join(lines)


def prove(evidence: Evidence, *chains: Chain) -> None:
    """Record each chain as proved. A false link fails the check, and an open one leaves it open."""
    for chain in chains:
        _require_content(chain)
        evidence.show(exhibits.code(chain.title, str(chain)))
        count, seed = CROSS_CHECKS[evidence.options.profile], evidence.options.seed
        examples = [_example(chain.facts, {}, f"{seed} {index}") for index in range(count)]
        left = chain.start
        for right, by in chain.links:
            link = f"{text(left)} = {text(right)}"
            for example in examples:
                if example(left) != example(right):
                    values = {text(symbol): text(example(symbol)) for symbol in example.drawn}
                    evidence.holds(False, case={"link": link} | values)
            if not _follows(left, right, by):
                evidence.undecided(f"{link} does not reduce by the facts that it names.")
            for fact in by:
                if _follows(left, right, [other for other in by if other is not fact]):
                    raise ValueError(f"{link} does not need “{fact.name}”. Leave it out.")
            left = right
    evidence.holds(bool(chains))


def refute(
    evidence: Evidence,
    actual: Expression,
    claimed: Expression,
    *facts: Fact,
    at: Mapping[Expression, Any] | None = None,
    called: tuple[str, str] | None = None,
) -> None:
    """Record that the two sides differ, though the facts hold: at these values, or at random.

    `called` names the sides in the report, where their formulas would not read well.
    """
    example = _example(facts, at or {}, str(evidence.options.seed))
    names = called or (text(actual), f"the printed {text(claimed)}")
    sides = {names[0]: example(actual), names[1]: example(claimed)}
    if at and (hidden := [symbol for symbol in example.drawn if not symbol.is_integer]):
        raise ValueError(f"A counterexample shows every value. Give {hidden} too.")
    shown = {text(symbol): example(symbol) for symbol in at} | sides if at else {}
    case = {name: text(value) for name, value in shown.items()}
    evidence.fails(
        example(actual) == example(claimed),
        case=case or f"{text(actual)} ≠ {text(claimed)}, at random rational matrices",
    )


def _follows(left: Expression, right: Expression, by: Sequence[Fact]) -> bool:
    return reduces(left, right, (pair for fact in by for pair in fact.equations.items()))


def _stated(fact: Fact) -> str:
    return ", ".join(f"{text(a)} = {text(b)}" for a, b in fact.equations.items())


def _require_content(chain: Chain) -> None:
    ends = {chain.start, chain.links[-1][0] if chain.links else chain.start}
    if len(ends) == 1:
        raise ValueError(f"“{chain.title}” ends where it starts, so it proves nothing.")
    if any(ends == {a, b} for fact in chain.facts for a, b in fact.equations.items()):
        raise ValueError(f"“{chain.title}” assumes its own conclusion.")


def _example(facts: Sequence[Fact], given: Mapping[Any, Any], seed: str) -> Example:
    """Values that meet all the facts at once, which also shows that the facts are consistent."""
    recipes: dict[Any, Any] = {}
    for fact in facts:
        defined = {a: b for a, b in fact.equations.items() if a.is_symbol}
        recipes = defined | dict(fact.recipes) | recipes
    example = Example(recipes, given, seed)
    for fact in facts:
        if any(example(a) != example(b) for a, b in fact.equations.items()):
            raise ValueError(f"The example does not meet “{fact.name}”. Mend its values.")
    return example
