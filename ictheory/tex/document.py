"""Reading a LaTeX or Markdown file: its formulas and directives in order, with macros expanded."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ._definitions import from_text
from ._lexer import DIRECTIVE, ICT, lex
from ._macros import Expander
from ._passages import Passage, mathematics, passages, with_remarks
from ._sentence import Sentence
from ._source import BadSource
from .tokens import Directive, Formula, Token, Tokens

__all__ = ["BadSource", "Document", "read_document", "tokenise"]


@dataclass(frozen=True)
class Document:
    items: list[Formula | Directive]
    """Those of a symbols file come first."""
    files: list[Path]
    """All that were read."""


def read_document(path: Path, symbols: Path | None = None) -> Document:
    """Whatever is wrong with a file raises a BadSource."""
    expander, sentence = Expander(path.parent), Sentence()
    items: list[Formula | Directive] = []
    waiting: list[Token] = []  # A directive may stand above the macros that it uses.
    for found in passages(expander.read(path), expander):
        if isinstance(found, Token):
            if found.text.startswith(DIRECTIVE):
                waiting.append(found)
            else:
                sentence.hear(found.text)
        elif formula := _formula(found, sentence):
            items += [*(_directive(line, expander) for line in waiting), formula]
            waiting.clear()
    items += [_directive(line, expander) for line in waiting]
    if symbols:
        lines = _symbol_lines(expander.sources.read(symbols), str(symbols))
        expander.meanings = expander.local | {k: v for k, v in expander.meanings.items() if v}
        items[:0] = [_directive(line, expander) for line in lines]
    return Document(items, list(dict.fromkeys(expander.sources.files)))


def tokenise(text: str, macros: Mapping[str, str] = {}) -> Tokens:
    r"""One formula. The macros are as in a ledger: `{"norm": r"\left\| #1 \right\|"}`."""
    expander = Expander()
    for name, body in macros.items():
        expander.define(f"\\{name}", from_text(body))
    return _tokens(lex(text), expander)


def _tokens(tokens: list[Token], expander: Expander) -> Tokens:
    return mathematics(with_remarks(expander.expanded(tokens)))


def _formula(passage: Passage, sentence: Sentence) -> Formula | None:
    if not (tokens := mathematics(passage.parts)):
        return None
    _, file, line = passage.opening
    environment = passage.environment.rstrip("*")
    before = sentence.before(is_display=bool(environment))
    formula = Formula(tokens, file, line, passage.closing.line, environment, passage.labels, before)
    sentence.pass_over(formula)
    return formula


def _directive(line: Token, expander: Expander) -> Directive:
    said = line.text.removeprefix(DIRECTIVE).strip()
    word = re.split(r"(?<=.)[\s%\\]", said, maxsplit=1)[0]
    rest = lex(said.removeprefix(word), line.file, line.line)
    return Directive(word, _tokens(rest, expander), line.file, line.line)


def _symbol_lines(text: str, file: str) -> list[Token]:
    lines = (re.sub(rf"^\s*({ICT})?\s*", "", line) for line in text.split("\n"))
    numbered = enumerate(lines, 1)
    return [Token(DIRECTIVE + line, file, k) for k, line in numbered if line[:1] not in ("", "%")]
