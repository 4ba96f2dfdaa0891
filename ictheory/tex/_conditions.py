r"""TeX's `\if ... \else ... \fi`.

Where the answer depends on more than the source, both branches are read and the three commands
stay as tokens, so that no formula is read with a guess in it.
"""

import operator
import re

from ._definitions import Macro, Meanings
from ._stream import TokenStream

DECIDED = {r"\iftrue", r"\iffalse", r"\ifx", r"\ifdefined", r"\ifmmode"}
BRANCHES = {r"\else", r"\fi"}
COMPARISONS = {"<": operator.lt, "=": operator.eq, ">": operator.gt}


def is_condition(text: str, stream: TokenStream) -> bool:
    r"""One that takes braces, such as \ifthenelse, has no \fi."""
    return text in DECIDED or (text.startswith(r"\if") and text != r"\iff" and stream.peek() != "{")


def branch(text: str, stream: TokenStream, known: Meanings, in_math: bool) -> bool:
    r"""Obey a condition, an \else or a \fi. False if it is to stay as a token."""
    if text in BRANCHES:
        if not stream.conditions:
            return False
        is_decided = stream.conditions[-1]
        if text == r"\else" and is_decided:
            _skip(stream, known, {r"\fi"})
        if text == r"\fi" or is_decided:
            stream.conditions.pop()
        return is_decided
    answer = _answer(text, stream, known, in_math)
    if answer is not False or _skip(stream, known, BRANCHES) == r"\else":
        stream.conditions.append(answer is not None)
    return answer is not None


def _answer(text: str, stream: TokenStream, known: Meanings, in_math: bool) -> bool | None:
    match text:
        case r"\ifdefined":
            return bool(known.get(stream.word().text))
        case r"\ifx":
            first, second = stream.word().text, stream.word().text
            if second.endswith("undefined") or (second == r"\relax" and not in_math):
                return first.startswith("\\") and not known.get(first)
            empty = dict.fromkeys((r"\empty", r"\@empty"), Macro(()))
            meanings = [known.get(name) or empty.get(name, name) for name in (first, second)]
            return meanings[0] == meanings[1]
        case r"\ifnum" if not in_math:
            return _comparison(stream, known)
    return {r"\iftrue": True, r"\iffalse": False, r"\ifmmode": in_math}.get(text)


def _comparison(stream: TokenStream, known: Meanings) -> bool | None:
    r"""A switch such as `\ifnum\draft=1`. Its few tokens are prose, and may stay."""
    ahead = (known.get(token.text) or token.text for token in reversed(stream.rest[-12:]))
    text = "".join("".join(map(str, t.body)) if isinstance(t, Macro) else t for t in ahead)
    found = re.match(r" ?([0-9]{1,9}) ?([<=>]) ?([0-9]{1,9})", text)
    return bool(COMPARISONS[found[2]](int(found[1]), int(found[3]))) if found else None


def _skip(stream: TokenStream, known: Meanings, endings: set[str]) -> str:
    depth, before = 0, ""
    while True:
        text = stream.take().text
        meaning = known.get(text) or text
        if isinstance(meaning, str):
            if not depth and meaning in endings:
                return meaning
            depth += is_condition(meaning, stream) and before != r"\newif"
            depth -= meaning == r"\fi"
        before = text
