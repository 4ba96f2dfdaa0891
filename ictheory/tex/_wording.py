"""LaTeX prose as plain text: titles, authors and the words of a statement."""

import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import cycle
from typing import Any

from pylatexenc import latex2text

from ._stream import TokenStream, joined
from .tokens import Formula, Token, spelled

REFERENCE = re.compile(r"\\(eq|auto|[cC]|[vV]|labelc|thm|theorem|lemma|corollary|equation)?ref")
ASIDE = re.compile(
    r"\\(label|thanks|footnote|footnotetext|inst|index|[vh]space|color|textcolor|orcid\w*|\w*[ft]?n"
    r"oteref|fnref|corref|thanksref|textsuperscript|IEEEauthorrefmark|IEEEmembership|setlength)"
)
"""A command whose first argument is no part of the words."""
BETWEEN_AUTHORS = r"\\(?:and|And|AND|Name|name|IEEEauthorblockN)\b"
AFTER_NAME = r"\\\\|\\(?:[Ee]mail|addr|IEEEauthorblockA|affil\w*)\b"
PRIVATE = range(0xF0000, 0x110000)
"""Characters that no text has. One stands for each formula while the words are converted."""


def without_asides(tokens: Iterable[Token], numbers: Mapping[str, str]) -> list[Token]:
    """References are written as their numbers, and citations as their keys."""
    stream, kept = TokenStream([t for t in tokens if t.text[0] != "%"]), []
    while stream.rest:
        token = stream.command = stream.rest.pop()
        is_citation = token.text.startswith(r"\cite")
        if is_citation or REFERENCE.fullmatch(token.text) or ASIDE.fullmatch(token.text):
            stream.accept("*")
            while stream.optional() is not None:
                pass
            keys = joined(stream.argument() if stream.has_argument() else []).split(",")
            if not ASIDE.fullmatch(token.text):
                kept += stream.here(
                    ", ".join(_number(k.strip(), token.text, numbers) for k in keys)
                )
        elif token.text == r"\footnotemark":
            stream.optional()
        else:
            kept.append(token)
    return kept


def with_numbers(formula: Iterable[Token], numbers: Mapping[str, str]) -> list[Token]:
    """Each reference in a formula is written as its number."""
    stream, kept = TokenStream(list(formula)), []
    while stream.rest:
        token = stream.command = stream.rest.pop()
        if REFERENCE.fullmatch(token.text) and stream.peek() == "{":
            number = _number(joined(stream.argument()), token.text, numbers)
            kept += stream.here([r"\text", "{", *number, "}"])
        else:
            kept.append(token)
    return kept


def _number(label: str, command: str, numbers: Mapping[str, str]) -> str:
    """`numbers` holds names such as "Theorem 3", of which a plain reference prints the end."""
    if command.startswith(r"\cite") or label not in numbers:
        return f"[{label.replace('_', '-')}]"
    number = numbers[label].partition("\t")[2]
    named = numbers[label].replace("\t", " ")
    return {r"\ref": number, r"\eqref": f"({number})"}.get(command, named)


def plain(tokens: Iterable[Token], numbers: Mapping[str, str] = {}) -> str:
    """One line, in which mathematics is text too."""
    return _text(spelled(without_asides(tokens, numbers)))


def authors(tokens: Iterable[Token]) -> list[str]:
    latex = re.sub(r"\$[^$]*\$", "", spelled(without_asides(tokens, {})))
    blocks = (re.split(AFTER_NAME, block)[0] for block in re.split(BETWEEN_AUTHORS, latex))
    names = (name for block in blocks for name in re.split(r"\\q?quad|,|\band\b", block))
    return [name for name in (_text(re.sub(r"^\s*\}", "", name)) for name in names) if name]


def wording(parts: Sequence[Token | Formula], numbers: Mapping[str, str]) -> list[str | Formula]:
    """Plain words, and the formulas between them."""
    marks = map(chr, cycle(PRIVATE))
    formulas = {next(marks): part for part in parts if isinstance(part, Formula)}
    holes = cycle(formulas)
    tokens = [Token(next(holes)) if isinstance(part, Formula) else part for part in parts]
    pieces = re.split(f"([{chr(PRIVATE[0])}-{chr(PRIVATE[-1])}])", plain(tokens, numbers))
    return [formulas.get(piece, piece) for piece in pieces]


def _text(latex: str) -> str:
    latex = re.sub(r"(\\begin\{(?:itemize|enumerate)\})\s*\[[^]]*\]", r"\1", latex)
    latex = re.sub(r"\\\\(\[[^]]*\])?|\\(par|newline|q?quad)\b", " ", latex)
    try:
        text = _converter().latex_to_text(latex)
    except Exception:  # It has no one error for a command that lacks its arguments.
        text = re.sub(r"\\[A-Za-z]*|[{}]", "", latex)
    return " ".join(text.split())


@cache
def _converter() -> Any:
    logging.getLogger("pylatexenc").addHandler(logging.NullHandler())
    known = latex2text.get_default_latex_context_db()
    # It would drop these with their arguments.
    texts = ("texttt", "textsf", "textup", "textnormal", "mbox")
    macros = [latex2text.MacroTextSpec(name, discard=False) for name in texts]
    known.add_context_category("ours", macros=macros, prepend=True)
    return latex2text.LatexNodes2Text(known, strict_latex_spaces="based-on-source")
