"""What a document is made of, once its macros are expanded."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple


class Token(NamedTuple):
    r"""One character, one command such as `\alpha`, or `\begin{name}` or `\end{name}`.

    A run of white space is one " ". What a macro expands to stands where the macro was used.
    """

    text: str
    file: str = ""
    line: int = 0


Tokens = tuple[Token, ...]


@dataclass(frozen=True)
class Formula:
    """Mathematics without its delimiters, comments, labels and tags."""

    tokens: Tokens
    file: str
    line: int
    last_line: int
    environment: str = ""
    r"""Such as "align", with no star. It is "display" for `\[` and `$$`, and "" within a line."""
    labels: tuple[str, ...] = ()
    before: str = ""
    """The words of its sentence that come before it, with "$" for each formula among them."""


@dataclass(frozen=True)
class Directive:
    """A `%ict` comment or a line of a symbols file: its first word, and the rest as mathematics."""

    word: str
    tokens: Tokens
    file: str
    line: int


def spelled(tokens: Iterable[Token]) -> str:
    """LaTeX that gives these tokens again."""
    marked = "\0".join(token.text for token in tokens)
    return re.sub(r"(\\[A-Za-z]+)\0(?=[A-Za-z])", r"\1 ", marked).replace("\0", "").strip()
