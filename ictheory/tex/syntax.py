"""One side of a relation as a tree."""

import functools
import itertools
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import lark

from .lexing import Node, Signs, Unread, plain, written

OPENING, CLOSING = ("OPEN", "LANGLE", "LBRACE", "BEGIN"), ("CLOSE", "RANGLE", "RBRACE", "END")
MAX_DEPTH = 40


def parse(signs: Signs) -> Node:
    """Each node's `parts` hold all its signs, brackets too, so it can be written again."""
    if not signs:
        raise Unread("A side is empty.")
    depths = itertools.accumulate((s.kind in OPENING) - (s.kind in CLOSING) for s in signs)
    if max(depths) > MAX_DEPTH:
        raise Unread(f"Brackets are nested more than {MAX_DEPTH} deep.")
    parser = _parser().parse_interactive()
    for sign in _with_paired_bars(_with_numbers(signs)):
        try:
            parser.feed_token(lark.Token(sign.kind, sign))
        except lark.UnexpectedToken:
            raise Unread(f"`{written([sign])}` is not understood here.") from None
    try:
        tree: Any = parser.feed_token(lark.Token("$END", ""))
    except lark.UnexpectedToken:
        raise Unread(f"`{written(signs)}` is not complete. Check its brackets.") from None
    return _node(tree)


def inside(node: Node) -> list[Node]:
    """The parts that are no brackets, commas or other single signs."""
    return [part for part in node.parts if part.kind.islower()]


def lone(node: Node) -> Node | None:
    """The one factor of a sum, if it has no other and no sign."""
    while node.kind in ("sum", "term", "product") and len(node.parts) == 1:
        [node] = node.parts
    return node if node.kind == "factor" else None


def walk(node: Node) -> Iterator[Node]:
    yield node
    for part in node.parts:
        yield from walk(part)


def split(signs: Signs, kind: str) -> list[Signs]:
    """At each sign of this kind that no bracket holds."""
    pieces, depth = [list[Node]()], 0
    for sign in signs:
        depth += (sign.kind in OPENING) - (sign.kind in CLOSING)
        if sign.kind == kind and not depth:
            pieces.append([])
        else:
            pieces[-1].append(sign)
    return [*map(tuple, pieces)]


def ends_operand(sign: Node) -> bool:
    return sign.kind in ("LETTER", "DIGIT", "NUMBER", "SUB", "SUP", "RBAR", *CLOSING)


class _Fed(lark.lexer.Lexer):
    """The signs are fed to the parser one by one."""

    def __init__(self, _: object) -> None:
        pass

    def lex(self, *_: Any) -> Iterator[lark.Token]:
        return iter(())


@functools.cache
def _parser() -> lark.Lark:
    grammar = (files(__package__) / "formula.lark").read_text(encoding="utf-8")
    return lark.Lark(grammar, start="sum", parser="lalr", lexer=_Fed)


def _node(tree: Any) -> Node:
    if isinstance(tree, lark.Token):
        sign: Node = tree.value
        return sign
    parts = tuple(map(_node, tree.children))
    if tree.data == "brackets" and parts[0].value + parts[-1].value not in ("()", "[]", "{}"):
        raise Unread(f"`{parts[0].latex}` is closed by `{parts[-1].latex}`.")
    return Node(str(tree.data), parts=parts)


def _with_numbers(signs: Signs) -> Iterator[Node]:
    for is_number, run in itertools.groupby(signs, lambda s: s.kind == "DIGIT" or s.value == "."):
        found = tuple(run)
        text = plain(found)
        if is_number and text.count(".") < 2 and not text.endswith(".") and len(text) < 100:
            yield Node("NUMBER", text, text, found[0].at)
        else:
            yield from found


def _with_paired_bars(signs: Iterator[Node]) -> list[Node]:
    """A bar closes if one like it is open and an operand has just ended."""
    paired, opened, waiting = list[Node](), list[str](), [*signs][::-1]
    while waiting:
        sign = waiting.pop()
        last = opened[-1] if opened else ""
        if sign.value == "|" != last and waiting and waiting[-1][:2] == sign[:2]:
            sign = sign._replace(value="‖", latex=sign.latex + waiting.pop().latex)
        below = waiting[-1].parts if waiting and waiting[-1].kind == "SUB" else ()
        if sign.value == "|" != last and any(part.value == "=" for part in below):
            sign = (script := waiting.pop())._replace(value="|", latex=sign.latex + script.latex)
            paired.append(sign)  # As in f(t)|_{t=0}.
            continue
        if sign.kind == "BAR":
            closes = last == sign.value and ends_operand(paired[-1])
            sign = sign._replace(kind="RBAR" if closes else "LBAR")
        if sign.kind in CLOSING and last in ("|", "‖"):
            raise Unread("A bar `|` has no partner. One that means “given” is not read.")
        if sign.kind in ("LBAR", *OPENING):
            opened.append(sign.value)
        elif sign.kind in ("RBAR", *CLOSING) and opened:
            opened.pop()
        paired.append(sign)
    return paired
