"""Taking in what a document declares, defines and assumes."""

import itertools
from contextlib import suppress
from dataclasses import dataclass, replace

from ...proof import latex
from ...proof.arithmetic import is_dimension
from .. import declarations
from ..clauses import Clause, clauses
from ..lexing import Node, Signs, Unread, plain, written
from ..logic import is_logical, read_statement
from ..reading import Misfit
from ..symbols import Symbols
from ..syntax import split
from ..tokens import Token
from ._assuming import assumption, source
from ._facts import Knowledge, Said
from .outcomes import Told

MARKED = (":=", "=:")


@dataclass
class Listener:
    """It adds what it takes in to `told`. What it cannot take raises `Unread` or `Misfit`."""

    symbols: Symbols
    knowledge: Knowledge
    told: list[Told]

    def let(self, signs: Signs, at: Token) -> None:
        declared, renewed = declarations.let(signs, self.symbols)
        self._declared(declared, at)
        for symbol in renewed:
            self.knowledge.forget(symbol)

    def assume(self, signs: Signs, at: Token) -> None:
        signs = tuple(sign for sign in signs if sign.value != "$")
        if is_logical(signs):
            reading = read_statement(signs, self.symbols)
            if reading.shifts:
                raise Unread("Nothing can be subtracted from an index here. Add to the others.")
            self._assumed(
                Said(reading.term, at.line, written(signs)), latex(reading.as_written), at
            )
            return
        found = clauses(signs, are_given=True)
        if not found or not all(clause.relations for clause in found):
            raise Unread(r"Give a relation, as in `assume A^\top = A`.")
        for clause in (each for listed in found for each in _spelled_out(listed)):
            for k in range(len(clause.relations)):
                self.give(clause, k)

    def give(self, clause: Clause, k: int) -> None:
        """Relation number k of the clause is no claim."""
        sign = clause.relations[k]
        if sign.value == "∈":
            if not self.declare(clause, k):
                raise Unread(
                    r"This set is not read. Write a relation such as `A \succ 0`, or `let`."
                )
        elif sign.value in ("∼", r"\perp"):
            take = declarations.distribute if sign.value == "∼" else declarations.separate
            take(clause.sides[k], clause.sides[k + 1], self.symbols)
            self.told.append(Told(sign.at.file, sign.at.line, "assumed", source(clause, k)))
        elif not self.define(clause, k):
            self._assume(clause, k)

    def declare(self, clause: Clause, k: int) -> bool:
        """Whether the ∈ gives a shape."""
        found = declarations.member(clause.sides[k], clause.sides[k + 1], self.symbols)
        self._declared(found, clause.relations[k].at)
        return bool(found)

    def define(self, clause: Clause, k: int) -> bool:
        """Whether the relation is a definition. If so, it is made."""
        sign, (left, right) = clause.relations[k], clause.sides[k : k + 2]
        if sign.value == "=:" or (
            sign.value == ":=" and self._is_new(right) and not self._is_new(left)
        ):
            left, right = right, left
        is_marked = sign.value in MARKED
        if not (is_marked or (sign.value in ("=", "≡") and not k)):
            return False
        head = declarations.head(left, self.symbols, is_marked=is_marked)
        said = self.knowledge.inline.pop(plain(left), None) if head else None
        if said and not is_marked and plain(said.sides[1]) != plain(right):
            with suppress(Unread, Misfit):  # The text defined it first, so this is a step.
                return not self.define(said, 0)
        if head and clause.is_case:
            raise Unread("A definition by cases is not read.")
        if head:
            shown, reading = declarations.define(*head, right, self.symbols, is_marked=is_marked)
            self.told.append(Told(sign.at.file, sign.at.line, "defined", shown))
            self.knowledge.note_inverses(reading.term)
            return True
        if is_recursion := is_marked and declarations.is_name(left):
            self._assume(clause, k)
        return is_recursion

    def _is_new(self, side: Signs) -> bool:
        return bool(declarations.head(side, self.symbols, is_marked=False))

    def define_as_in_prose(self, found: list[Clause]) -> None:
        """An equation within a line defines a name that these clauses use, and do not define."""
        used = {sign.value for clause in found for sign in itertools.chain(*clause.sides)}
        defined = {plain(clause.sides[0]) for clause in found}
        for name, clause in [*self.knowledge.inline.items()]:
            if clause.sides[0][0].value in used and name not in defined:
                with suppress(Unread, Misfit):
                    self.define(clause, 0)
                self.knowledge.inline.pop(name, None)

    def define_ahead(self, found: list[Clause]) -> list[Clause]:
        """A display may use a new name before the row, or the "where", that explains it.

        This gives the clauses whose first relation it took.
        """
        asides = [each for clause in found for each in clause.conditions]
        waiting, done = [c for c in (*found, *asides) if c.relations and c.sides[0]], list[Clause]()
        while taken := [clause for clause in waiting if self._introduces(clause)]:
            waiting, done = [clause for clause in waiting if clause not in taken], done + taken
        for clause in found:
            clause.conditions = [each for each in clause.conditions if each not in done]
        return done

    def _introduces(self, clause: Clause) -> bool:
        with suppress(Unread, Misfit):
            if clause.relations[0].value == "∈":
                return self.declare(clause, 0) or declarations.is_shape(clause.sides[1])
            return not self.symbols.exactly(clause.sides[0]) and self.define(clause, 0)
        return False

    def _assume(self, clause: Clause, k: int) -> None:
        (statement, shown), at = assumption(clause, k, self.symbols), clause.relations[k].at
        self._assumed(Said(statement, at.line, source(clause, k)), latex(shown), at)

    def _assumed(self, said: Said, shown: str, at: Token) -> None:
        if said.statement.kind == "equal" and all(map(is_dimension, said.statement.parts)):
            raise Unread("Two sizes cannot be made equal. Declare the shapes with one of them.")
        self.symbols.assume(said.statement)
        self.knowledge.assumed.add(said)
        self.told.append(Told(at.file, at.line, "assumed", shown))

    def _declared(self, found: list[str], at: Token) -> None:
        self.told += (Told(at.file, at.line, "declared", each) for each in found)


def _spelled_out(clause: Clause) -> list[Clause]:
    """`a, b > 0` says it of each, and `a ∈ (0, 1]` is two bounds."""
    sign, right = clause.relations[0], clause.sides[1]
    if clause.relations[1:] or sign.value == "∼":
        return [clause]
    names, ends = split(clause.sides[0], "COMMA"), split(right[1:-1], "COMMA")
    if (
        sign.value != "∈"
        or len(ends) != 2
        or right[0].value not in "(["
        or right[-1].value not in ")]"
    ):
        return [replace(clause, sides=[name, right]) for name in names]
    signs = ("<" if end.value in "()" else "≤" for end in (right[0], right[-1]))
    bounds = [Node("RELATION", value, value, sign.at) for value in signs]
    return [replace(clause, sides=[ends[0], name, ends[1]], relations=bounds) for name in names]
