"""A formula as something that is given."""

import itertools
from collections.abc import Iterator

from ...proof import all_of, for_all, implies
from ...proof.terms import INDEX, Term, subterms
from ..clauses import Clause, clauses
from ..lexing import Signs, Unread, plain, written
from ..reading import STEPS, Reading, read_relation, side
from ..symbols import Symbols
from ._facts import lengths

RUNNING = set("ijklℓt")


def statements_of(signs: Signs, symbols: Symbols) -> list[tuple[Term, Term]]:
    """Each with its defined symbols written out, and as it is written."""
    return [
        assumption(clause, k, symbols)
        for clause in clauses(signs)
        for k in range(len(clause.relations))
    ]


def assumption(clause: Clause, k: int, symbols: Symbols) -> tuple[Term, Term]:
    """Relation number k of a clause. What is said of x_i is said for all i."""
    if clause.doubt:
        raise Unread(clause.doubt)
    reading = relation(clause, k, symbols)
    premises = [*conditions(clause, symbols)]
    running = _running(reading.term, symbols)
    for name in clause.variables:
        named = symbols.called(name) or [x for x in reading.term.free if x.label[0] == plain(name)]
        running += [x for x in named[:1] if x not in running]
    if reading.shifts.keys() - {*running} or (
        premises and any(r.shifts for r in (reading, *premises))
    ):
        raise Unread("Nothing can be subtracted from this index. Add to the others in its place.")
    term, shown = reading.term, reading.as_written
    if premises:
        term = implies(all_of(*(each.term for each in premises)), term)
        shown = implies(all_of(*(each.as_written for each in premises)), shown)
    return for_all(*running, term), for_all(*running, shown)


def relation(clause: Clause, k: int, symbols: Symbols) -> Reading:
    if (sign := clause.relations[k]).value not in (*STEPS, "≠", ":=", "=:"):
        raise Unread(f"`{sign.latex}` is not read.")
    left, right = (side(signs, symbols) for signs in clause.sides[k : k + 2])
    return read_relation(left, sign.value.strip(":"), right, symbols)


def conditions(clause: Clause, symbols: Symbols) -> Iterator[Reading]:
    for condition in clause.conditions:
        if any(sign.value == "…" for sign in condition.sides[-1]):
            raise Unread("A range is read only if it is whole, as i = 1, …, n. Write its bounds.")
        if not condition.relations:
            raise Unread(f"The condition `{written(condition.sides[0])}` is not understood.")
        yield from (relation(condition, k, symbols) for k in range(len(condition.relations)))


def source(clause: Clause, k: int) -> str:
    left, right = map(written, clause.sides[k : k + 2])
    return f"{left} {clause.relations[k].latex} {right}"


def _running(statement: Term, symbols: Symbols) -> list[Term]:
    applied = (part for part in subterms(statement) if part.kind == "apply")
    found = {x for part in applied for argument in part.parts[1:] for x in argument.free}
    fixed = {*lengths(statement), *itertools.chain(*(n.free for n in symbols.counts.values()))}
    indices = (x for x in found & statement.free - fixed if x.type == INDEX)
    letters = (RUNNING | symbols.running) - symbols.limits
    return sorted((x for x in indices if x.label[0] in letters), key=str)
