"""The rows of a display, each of which may have a number."""

from collections.abc import Iterator

from ._passages import Passage, Remark
from ._stream import NESTING, TokenStream
from .tokens import Token

UNNUMBERED = ("", "display", "displaymath", "xxalignat")
ONE_NUMBER = ("equation", "multline", "dmath", *UNNUMBERED)

Row = list[Token | Remark]


def rows(passage: Passage) -> Iterator[Row]:
    if passage.environment.rstrip("*") in ONE_NUMBER:
        yield passage.parts
        return
    row: Row = []
    depth = 0
    for part in passage.parts:
        text = part.text if isinstance(part, Token) else ""
        depth += NESTING.get(text, 0) + text.startswith(r"\begin{") - text.startswith(r"\end{")
        row.append(part)
        if text == r"\\" and not depth:
            yield row
            row = []
    yield row


def is_numbered(passage: Passage, row: Row) -> bool:
    """Whether the row steps the counter of equations."""
    said = {part.command for part in row if isinstance(part, Remark)}
    if said & {r"\nonumber", r"\notag", r"\IEEEnonumber", r"\tag"}:
        return False
    is_starred = passage.environment.endswith("*") or passage.environment in UNNUMBERED
    return not is_starred or r"\IEEEyesnumber" in said


def without_prose(tokens: tuple[Token, ...]) -> list[Token]:
    r"""Less each \intertext, and the end of the last row."""
    stream, kept = TokenStream(tokens), []
    while stream.rest:
        token = stream.command = stream.rest.pop()
        if token.text in (r"\intertext", r"\shortintertext"):
            stream.argument()
        else:
            kept.append(token)
    while kept and kept[-1].text in (" ", r"\\", "&"):
        kept.pop()
    return kept
