"""Refusing a ledger's LaTeX where the report would not show what was meant."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from typing import Any

from ..report.latex import COMMENT, Converter, LatexError, Piece, displays, pieces

FORMULAS = ("formula", "repaired")
PROSE = (
    *("statement", "hypothesis", "repair", "consequence"),
    *("cited", "remarks", "misprints", "differs", "unproved", "meaning"),
)
ESCAPE = "\0"
"""It stands for a backslash that TOML would join with the next letter into a control character."""


def require_sound_latex(ledger: str, macros: Mapping[str, str]) -> None:
    """Raise a LatexError that says where the first fault is. The ledger is otherwise valid."""
    # Once it is parsed, the \n of \nabla cannot be told from the end of a line.
    marked = re.sub(r"\\(?:([befnrt])|.)", lambda m: rf"\u0000{m[1]}" if m[1] else m[0], ledger)
    standard = Converter({})
    for place, field, text in _texts(tomllib.loads(marked)):
        if word := next(_lost_commands(field, text, standard, macros), None):
            raise LatexError(
                f"{place}: in double quotes, TOML reads the \\{word[0]} of \\{word} as a control "
                "character. Put LaTeX in 'single quotes', or in '''three''' for several lines."
            )
    converter = Converter(macros)
    for place, field, text in _texts(tomllib.loads(ledger)):
        try:
            if field in FORMULAS:
                _check_formula(text, converter)
            elif field in PROSE:
                _check_prose(text, converter)
            elif field == "macro":
                _check_percent(text)
        except LatexError as error:
            raise LatexError(f"{place}: {error}") from None


def _texts(tables: Mapping[str, Any]) -> Iterator[tuple[str, str, str]]:
    """Each text, after its place in words and its field."""
    for name, body in tables.get("macros", {}).items():
        yield f"The macro {name}", "macro", body
    shared = tables.get("declarations")
    for name, text in shared.items() if isinstance(shared, dict) else ():
        yield f"The declarations {name}", "declarations", str(text)
    entries = [("[paper]", tables.get("paper"))]
    entries += [(f"The claim {claim['id']}", claim) for claim in tables["claim"]]
    entries += [(f"The symbol {symbol['name']}", symbol) for symbol in tables.get("symbol", [])]
    for label, entry in entries:
        for field, value in entry.items() if isinstance(entry, dict) else ():
            for text in value if isinstance(value, list) else [value]:
                if isinstance(text, str):
                    yield f"{label}, in {field}", field, text


def _lost_commands(
    field: str, text: str, standard: Converter, macros: Mapping[str, str]
) -> Iterator[str]:
    r"""The escapes that were meant as commands. "a = b\nc = d" and "So.\ne.g." hold none."""
    is_latex = field in (*FORMULAS, "macro", "declarations")
    for piece in [Piece("display", text)] if is_latex else pieces(text):
        for word in re.findall(f"{ESCAPE}([A-Za-z]+)", piece.text):
            is_known = word in macros or (len(word) > 1 and standard.knows(word))
            if piece.kind == "words":
                is_command = is_known and len(word) > 2
            else:
                is_command = is_known or (len(word) > 3 and word.islower())
            if is_command or word[0] in "bef":
                yield word


def _check_formula(latex: str, converter: Converter, at_newlines: bool = True) -> None:
    _check_percent(latex)
    for line in displays(latex, at_newlines):
        converter(line, display=True)


def _check_prose(text: str, converter: Converter) -> None:
    # A lone dollar sign, far from any LaTeX, is money.
    is_plain = text.count("$") == 1 and not re.search(r"[\\^_=]", text)
    for kind, latex in pieces(text):
        if kind == "unpaired" and not is_plain:
            raise LatexError(rf"A {latex} has no partner. Add it; a dollar sign itself is \$.")
        if kind in ("inline", "display"):
            if COMMENT.sub(r"\1", last := latex.rpartition("\n")[2]) != last:
                raise LatexError(r"A % hides the end of its formula. Write \% for per cent.")
            _check_formula(latex, converter, at_newlines=False)


def _check_percent(latex: str) -> None:
    if re.search(r"\d%", latex):
        raise LatexError(r"A % after a number starts a comment. Write \% for per cent.")
