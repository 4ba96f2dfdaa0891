"""A statement with ∀, ∃ or ⇒, as `ictheory.proof.latex` prints one."""

import functools
from collections.abc import Callable

from ..proof import analysis, statements
from ..proof.structure import is_known
from ..proof.terms import Term
from . import _algebra as algebra
from ._reader import Reader
from .lexing import Node, Signs, Unread, plain, written
from .reading import STEPS, Reading, read, relation_of, side
from .symbols import Symbols, Undeclared
from .syntax import split

QUANTIFIERS = {"∀": "forall", "∃": "exists"}
Trees = Callable[[Signs], Node]


def is_logical(signs: Signs) -> bool:
    starts = bool(signs) and signs[0].value in QUANTIFIERS
    return starts or any(s.kind == "ARROW" or s.value == "is invertible" for s in signs)


def read_statement(signs: Signs, symbols: Symbols) -> Reading:
    signs = tuple(sign for sign in signs if sign.kind != "GAP")
    # A choice of reading is known by its node, so each side is parsed once.
    trees = functools.cache(lambda each: side(each, symbols))
    return read(lambda reader: _statement(reader, signs, trees), symbols)


def _statement(reader: Reader, signs: Signs, trees: Trees) -> Term:
    values = [sign.value for sign in signs]
    if signs and values[0] in QUANTIFIERS and ":" in values:
        names, body = signs[1 : values.index(":")], signs[values.index(":") + 1 :]
        return _quantified(reader, QUANTIFIERS[values[0]], split(names, "COMMA"), body, trees)
    premise, *conclusions = split(signs, "ARROW")
    if conclusions:
        if conclusions[1:] or signs[len(premise)].value != "⇒":
            raise Unread("Only one ⇒ is read at a time. Add brackets, or write each direction.")
        return statements.implies(*(_statement(reader, s, trees) for s in (premise, *conclusions)))
    if (parts := split(signs, "COMMA"))[1:]:
        return statements.all_of(*(_statement(reader, part, trees) for part in parts))
    return _plain(reader, signs, trees)


def _quantified(reader: Reader, kind: str, names: list[Signs], body: Signs, trees: Trees) -> Term:
    statement = _statement(reader, body, trees)
    for name in names[::-1]:
        known = reader.symbols.called(name) or [
            x for x in statement.free if x.label[0] == plain(name)
        ]
        if not known:
            raise Undeclared(written(name))
        statement = Term(kind, next((x for x in known if x in statement.free), known[0]), statement)
    return statement


def _plain(reader: Reader, signs: Signs, trees: Trees) -> Term:
    sides = split(signs, "RELATION")
    if signs and signs[-1].kind == "TEXT" and not sides[1:]:
        term = algebra.sized(reader.read(trees(signs[:-1])))
        if signs[-1].value == "is invertible":
            return statements.invertible(term)
        if signs[-1].value == "exists" and is_known(term, "gradient"):
            return analysis.has_gradient(term.parts[0], term.parts[1], term)
    if len(sides) == 1 and signs and (signs[0].value, signs[-1].value) == ("(", ")"):
        return _statement(reader, signs[1:-1], trees)
    sign = signs[len(sides[0])].value if sides[1:] else ""
    if len(sides) == 3 and sign == "→" and plain(sides[2]) == "∞":
        [limit, index] = split(sides[1], "TEXT")
        values = algebra.alike(reader.read(trees(sides[0])), reader.read(trees(limit)), "equal")
        return analysis.tends_to(reader.term(index), *values)
    if len(sides) != 2 or sign not in (*STEPS, "≠"):
        raise Unread(f"`{written(signs)}` is not understood as one statement.")
    return relation_of(reader, trees(sides[0]), sign, trees(sides[1]))
