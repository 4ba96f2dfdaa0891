"""A display as the rows that its page shows, so that each can wrap and be marked."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..tex.tokens import Formula, Token, spelled

LAYOUT = re.compile(r"\\(begin|end)\{(split|aligned|gathered)\}")
OPTION = re.compile(r"\A(\*|\[([tbc]|-?[\d.]+ ?[a-z]{2})\])")
"""What may follow the start of a layout, or the end of a row."""

REFERENCE = re.compile(r"\\(?:eq|auto|[cC])?ref\{([^{}]*)\}")


@dataclass
class ShownRow:
    """Rows that share a line of the source are one, since a step is known only by its line."""

    latex: str
    line: int
    last_line: int


def rows_of(formula: Formula) -> list[ShownRow]:
    rows: list[ShownRow] = []
    for tokens in _split(formula):
        if latex := REFERENCE.sub(_label, OPTION.sub("", spelled(tokens))).strip():
            lines = [token.line for token in tokens if token.text != " "]
            if rows and lines[0] <= rows[-1].last_line:
                rows[-1].latex += f"\n{latex}"
                rows[-1].last_line = lines[-1]
            else:
                rows.append(ShownRow(latex, lines[0], lines[-1]))
    return rows or [ShownRow("", formula.line, formula.last_line)]


def row_at(line: int, rows: Sequence[ShownRow]) -> int:
    return max(bisect_right(rows, line, key=lambda row: row.line) - 1, 0)


def _label(reference: re.Match[str]) -> str:
    """The typesetter has nothing to refer to, and would refuse the whole row."""
    label = re.sub(r"[\\_^$&#%~]", "-", reference[1])
    return rf"\text{{({label})}}"


def _split(formula: Formula) -> Iterator[list[Token]]:
    """At each end of a row that is outside all groups, and without the marks of its columns."""
    row: list[Token] = []
    depth = columns = 0
    for token in formula.tokens:
        text = token.text
        if not depth and (text == r"\\" or LAYOUT.fullmatch(text)):
            yield row
            row, columns = [], 0
        elif not depth and text == "&":
            columns += 1
            # Every second mark stands between two equations.
            if columns % 2 == 0 and formula.environment != "eqnarray":
                row.append(token._replace(text=r"\qquad"))
        else:
            depth += text in ("{", r"\left") or text.startswith(r"\begin{")
            depth -= text in ("}", r"\right") or text.startswith(r"\end{")
            row.append(token)
    yield row
