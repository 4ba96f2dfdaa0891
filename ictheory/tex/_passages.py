"""Telling the mathematics of a document from its prose."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ._lexer import DIRECTIVE, PARAGRAPH
from ._macros import Expander
from ._source import BadSource, place
from ._stream import NESTING, TokenStream, joined
from .tokens import Token, Tokens

WITH_COLUMNS = ("alignat", "xalignat", "xxalignat", "IEEEeqnarray", "empheq")
DISPLAYS = (
    *("equation", "align", "flalign", "gather", "multline", "eqnarray", "displaymath", "dmath"),
    *WITH_COLUMNS,
)
STARRED = [name + star for name in DISPLAYS for star in ("", "*")]
OPENINGS = {
    "$": ("", "$"),
    r"\(": ("", r"\)"),
    r"\begin{math}": ("", r"\end{math}"),
    "$$": ("display", "$$"),
    r"\[": ("display", r"\]"),
    **{rf"\begin{{{name}}}": (name, rf"\end{{{name}}}") for name in STARRED},
    **{f"\\{name}": (name, rf"\end{name}") for name in STARRED},
}
"""What opens mathematics, with its environment and what closes it."""
CLOSINGS = {closing for environment, closing in OPENINGS.values() if environment} - {"$$"}
REMARKS = {
    **dict.fromkeys((r"\nonumber", r"\notag", r"\qedhere", r"\displaybreak"), 0),
    **dict.fromkeys((r"\IEEEnonumber", r"\IEEEyesnumber", r"\allowdisplaybreaks"), 0),
    **dict.fromkeys((r"\label", r"\tag", r"\stepcounter", r"\refstepcounter"), 1),
    **dict.fromkeys((r"\addtocounter", r"\setcounter"), 2),
}
LENGTH = re.compile(
    r" ?\[[-+ ]*([\d.,]+ ?(pt|em|ex|mm|cm|in|bp|pc|mu)|[\d.]* ?\\\w*(skip|jot|amount|height)) ?\]"
)


class Remark(NamedTuple):
    """A command among mathematics that is none: a label, a tag, or a change to a counter."""

    command: str
    arguments: list[list[Token]]


@dataclass(frozen=True)
class Passage:
    environment: str
    """With its star."""
    parts: list[Token | Remark]
    opening: Token
    closing: Token

    @property
    def labels(self) -> tuple[str, ...]:
        remarks = (part for part in self.parts if isinstance(part, Remark))
        return tuple(joined(r.arguments[0]) for r in remarks if r.command == r"\label")


def passages(tokens: Iterator[Token], expander: Expander) -> Iterator[Token | Passage]:
    """The expander's tokens, with each formula gathered. Its directives come before it."""
    for token in tokens:
        if token.text in OPENINGS:
            if token.text == "$" and _takes_dollar(expander.stream):
                token = token._replace(text="$$")
            expander.in_math = True
            environment, inner, closing = _gather(token, tokens, expander)
            expander.in_math = False
            yield from (t for t in inner if t.text.startswith(DIRECTIVE))
            yield Passage(environment, with_remarks(inner), token, closing)
        elif token.text in CLOSINGS:
            raise BadSource(f"{place(token)}{token.text} closes no display. Add its opening.")
        else:
            yield token


def with_remarks(tokens: list[Token]) -> list[Token | Remark]:
    stream = TokenStream([token for token in tokens if token.text[0] != "%"])
    parts: list[Token | Remark] = []
    while stream.rest:
        token = stream.rest.pop()
        if token.text in REMARKS:
            stream.command, count = token, REMARKS[token.text]
            if count and not stream.accept("*"):
                stream.optional()
            parts.append(Remark(token.text, [stream.argument() for _ in range(count)]))
        elif token.text in (r"\eqno", r"\leqno"):
            parts.append(Remark(r"\tag", [stream.rest[::-1]]))
            break
        else:
            parts.append(token)
            if token.text == r"\\":
                _drop_row_spacing(stream.rest)
    return parts


def mathematics(parts: Iterable[Token | Remark]) -> Tokens:
    """The tokens alone, with single spaces between them and none at the ends."""
    tokens: list[Token] = []
    for part in parts:
        if isinstance(part, Token):
            if part.text not in (" ", PARAGRAPH):
                tokens.append(part)
            elif tokens and tokens[-1].text != " ":
                tokens.append(part if part.text == " " else part._replace(text=" "))
    return tuple(tokens[:-1] if tokens and tokens[-1].text == " " else tokens)


def _takes_dollar(stream: TokenStream) -> bool:
    return bool(stream.rest and stream.rest[-1].text == "$" and stream.rest.pop())


def _gather(
    opening: Token, tokens: Iterator[Token], expander: Expander
) -> tuple[str, list[Token], Token]:
    environment, closing = OPENINGS[opening.text]
    environment = _without_columns(environment, expander.stream)
    inner: list[Token] = []
    depth, begun, is_broken = 0, 0, False
    for token in tokens:
        text = token.text
        if len(text) == 1 and text not in "${}" and not is_broken:
            inner.append(token)
            continue
        if text == "$" and closing == "$$" and _takes_dollar(expander.stream):
            text = "$$"
        # A column of a table may be >{$}c<{$}, and a display may hold \text{$x$}.
        if text == closing and (depth <= 0 or environment):
            if depth > 0:
                raise BadSource(f"{place(opening)}a {{ in this display is never closed. Add a }}.")
            return environment, inner, token
        if is_broken and text != " " and text != PARAGRAPH:
            break
        if depth <= 0 and text in OPENINGS and OPENINGS[text][0]:
            if environment.startswith("gather") and "align" in text:
                name, within, _ = _gather(token, tokens, expander)
                inner += _numbered_as(name, within, token)
            elif environment in ("", "display") and "begin" in text and _is_empty(inner):
                # Markdown often has dollars around an environment that is a display itself.
                environment, within, _ = _gather(token, tokens, expander)
                inner += within
            else:
                break
            continue
        # A blank line within dollars shows that one is missing, unless an environment is open.
        if text == PARAGRAPH and closing[0] == "$" and begun <= 0:
            if closing == "$" and depth <= 0:
                break
            is_broken = is_broken or (depth <= 0 and not _is_empty(inner))
        begun += text.startswith(r"\begin{") - text.startswith(r"\end{")
        depth += NESTING.get(text, 0)
        inner.append(token)
    raise BadSource(f"{place(opening)}{opening.text} is never closed. Add its {closing}.")


def _is_empty(inner: list[Token]) -> bool:
    return not mathematics(with_remarks(inner))


def _numbered_as(environment: str, rows: list[Token], at: Token) -> list[Token]:
    """The rows of an align within a gather, each marked as having a number or none."""
    mark = at._replace(text=r"\nonumber" if environment.endswith("*") else r"\IEEEyesnumber")
    return [*(t for token in rows for t in [mark] * (token.text == r"\\") + [token]), mark]


def _without_columns(environment: str, stream: TokenStream) -> str:
    if environment.rstrip("*") in WITH_COLUMNS:
        stream.optional()
        columns = joined(stream.argument())
        if environment == "empheq":
            return columns.partition("=")[0]
    return environment


def _drop_row_spacing(rest: list[Token]) -> None:
    if rest and rest[-1].text == "*":
        rest.pop()
    if LENGTH.match("".join(token.text for token in reversed(rest[-20:]))):
        while rest.pop().text != "]":
            pass
