"""What is known at one place in a document, and which of it bears on a step."""

import functools
import itertools
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from ...proof import Theorem, at_most, equal, for_all, hypothesis, invertible, terms
from ...proof.arithmetic import dimension, zero
from ...proof.kernel import Assumption
from ...proof.notation import Written
from ...proof.structure import inverted, is_known
from ...proof.terms import INDEX, LINE, STATEMENT, Operator, Term, subterms
from ..clauses import Clause

_PLACES = itertools.count()
RECENT = 8
"""Of the earlier steps, inverses and remarks, only this many bear on a step: time stays linear."""

WRITTEN, ONES = "it is written", ("𝟏", "1_", "𝟙")


class Said(NamedTuple):
    """A statement, where it stands, and its LaTeX."""

    statement: Term
    line: int = 0
    latex: str = ""
    theorem: Theorem | None = None


@dataclass
class Shelf:
    """Statements, found by the symbols that they share with others."""

    by_symbol: dict[Hashable, list[Said]] = field(default_factory=lambda: defaultdict(list))
    order: dict[Term, int] = field(default_factory=dict)

    def add(self, said: Said) -> None:
        if said.statement not in self.order:
            self.order[said.statement] = next(_PLACES)
            for key in said.statement.free or spaces(said.statement):
                self.by_symbol[key].append(said)

    def forget(self, symbol: Term) -> None:
        for said in self.by_symbol.pop(symbol, []):
            del self.order[said.statement]
            for other in said.statement.free - {symbol}:
                self.by_symbol[other] = [each for each in self.by_symbol[other] if each is not said]

    def tied_to(self, *statements: Term) -> list[Said]:
        """All that shares a symbol with these, directly or through one another."""
        waiting, seen = [*_keys(statements)], set[Hashable]()
        found = dict[Term, Said]()
        while waiting:
            if (key := waiting.pop()) not in seen:
                seen.add(key)
                for said in self.by_symbol.get(key, ()):
                    found[said.statement] = said
                    waiting += _keys([said.statement])
        return sorted(found.values(), key=lambda said: self.order[said.statement])

    def recent(self, *statements: Term) -> list[Said]:
        lists = (self.by_symbol.get(key, [])[-RECENT:] for key in _keys(statements))
        found = {said.statement: said for each in lists for said in each}
        return sorted(found.values(), key=lambda said: self.order[said.statement])[-RECENT:]


@dataclass
class Knowledge:
    assumed: Shelf = field(default_factory=Shelf)
    proved: Shelf = field(default_factory=Shelf)
    written: Shelf = field(default_factory=Shelf)
    """That each earlier inverse and root exists. A counterexample must meet it."""
    nearby: set[Term] = field(default_factory=set)
    """Those of this display. A proof takes no others: two sections may invert XᵀX and XXᵀ."""
    mentioned: Shelf = field(default_factory=Shelf)
    """What the text may have given. It proves nothing, but a counterexample must meet it."""
    has_model: dict[frozenset[Assumption], bool] = field(default_factory=dict)
    inline: dict[str, Clause] = field(default_factory=dict)
    """The equations within a line that would define a name, by that name."""

    def note_inverses(self, term: Term) -> None:
        for condition in existence(term):
            a = inverted(condition) if condition.kind == "and" else None
            # The same fact, in a form that needs no root of an example.
            self.written.add(Said(invertible(*a.parts) if a and is_known(a, "sqrt") else condition))
            self.nearby.add(condition)

    def forget(self, symbol: Term) -> None:
        for shelf in (self.assumed, self.proved, self.written, self.mentioned):
            shelf.forget(symbol)


@functools.cache
def fact(name: str, statement: Term) -> Theorem:
    return hypothesis(name, statement, example=dict(_solved(statement)))


def _solved(statement: Term) -> Iterator[tuple[Term, Written]]:
    """Values that meet an equation, for a symbol that is a summand or for those in blocks."""
    if statement.kind != "equal":
        return
    for one, other in (statement.parts, statement.parts[::-1]):
        summands = one.parts if one.kind == "add" else [one]
        for k, x in [*enumerate(summands)][::-1]:
            rest = [*summands[:k], *summands[k + 1 :]]
            if x.kind == "symbol" and not any(x in term.free for term in (other, *rest)):
                yield x, Written(functools.reduce(terms.minus, rest, other))
                return
        rows = [row.parts for row in one.parts] if one.kind == "stack" else []
        if rows and (len(rows), len(rows[0])) == tuple(map(len, one.shape)):
            cells = ((x, (i, j)) for i, row in enumerate(rows) for j, x in enumerate(row))
            blocks = [(x, at) for x, at in cells if x.kind == "symbol" and x not in other.free]
            yield from ((x, Written(Term("entry", other, label=at))) for x, at in blocks)


def taken_for_granted(*statements: Term) -> list[Theorem]:
    """That what is written exists, and what a vector of ones is."""
    found = [fact(WRITTEN, condition) for s in statements for condition in existence(s)]
    symbols = sorted({x for s in statements for x in s.free}, key=str)
    ones = [x for x in symbols if x.label[0].startswith(ONES) and isinstance(x.type, Operator)]
    return [*dict.fromkeys([*found, *(_ones(x) for x in ones if x.shape.source == (LINE,))])]


@functools.cache
def existence(statement: Term) -> list[Term]:
    """Each inverse is of an invertible matrix, and each root of a positive one."""
    found = []
    for part in _written(statement):
        if not is_known(part, "inverse", "sqrt") or part.parts[0].kind == "number":
            continue
        [a] = part.parts
        bound = sorted(a.free - statement.free, key=str)
        is_norm = a.kind == "inner" and a.parts[0] is a.parts[1]
        if all(x.type == INDEX for x in bound) and not (is_norm and part.label[0] == "sqrt"):
            exists = invertible(a) if part.label[0] == "inverse" else at_most(zero(a.shape), a)
            found.append(for_all(*bound, exists))
    return [*dict.fromkeys(found)]


def _written(statement: Term) -> Iterator[Term]:
    """Its terms. a < b holds an inverse of b - a, which nobody wrote."""
    if statement.type != STATEMENT:
        yield from subterms(statement)
    elif statement.kind == "and" and (operator := inverted(statement)):
        yield from subterms(operator)
    else:
        yield from (term for part in statement.parts for term in _written(part))


def lengths(*statements: Term) -> list[Term]:
    """The indices that count the terms of a sum."""
    sums = (part for s in statements for part in subterms(s) if is_known(part, "sum"))
    free = frozenset[Term]().union(*(s.free for s in statements))
    return sorted({x for each in sums for x in each.parts[0].free} & free, key=str)


def replaced(term: Term, values: dict[Term, Term]) -> Term:
    """Unlike a symbol, a dimension has no substitution of its own."""
    if term in values:
        return values[term]
    if not values or not term.parts:
        return term
    return Term(term.kind, *(replaced(part, values) for part in term.parts), label=term.label)


@functools.cache
def _ones(x: Term) -> Theorem:
    space = x.shape.target
    size = sum(1 if name == LINE else int(name) if name.isdecimal() else 3 for name in space)
    example = {x: [1] * size} | {
        dimension((n,)): 3 for n in space if n != LINE and not n.isdecimal()
    }
    return hypothesis(
        "a vector of ones", equal(Term("inner", x, x), dimension(space)), example=example
    )


@functools.cache
def spaces(statement: Term) -> frozenset[str]:
    shapes = (part.type for part in subterms(statement) if isinstance(part.type, Operator))
    return frozenset(name for shape in shapes for space in shape for name in space) - {LINE}


def _keys(statements: Iterable[Term]) -> Iterator[Hashable]:
    for statement in statements:
        yield from (*statement.free, *spaces(statement))
        yield from (x.label[0] for x in statement.free if x.type == INDEX)
