"""A paper's macros in the form that a ledger has: expanded, with #1 for an argument."""

import re
from collections.abc import Container

from ._definitions import Macro
from ._lexer import lex
from ._macros import Expander
from ._passages import mathematics
from ._source import BadSource
from ._stream import texts
from .tokens import spelled


def exported(expander: Expander, left_out: Container[str]) -> dict[str, str | None]:
    """By their names without a backslash. None for one that this form cannot hold."""
    return {
        name[1:]: _body(name, expander)
        for name, meaning in expander.meanings.items()
        if meaning and name not in left_out and re.fullmatch(r"\\[A-Za-z]+", name)
    }


def _body(name: str, expander: Expander) -> str | None:
    meaning = expander.meanings[name]
    parameters = meaning.parameters if isinstance(meaning, Macro) else ()
    if any(parameter.default is not None or parameter.ending for parameter in parameters):
        return None
    marks = [f"#{number}" for number in range(1, len(parameters) + 1)]
    try:
        body = expander.trial(lex(name + "".join(f"{{{mark}}}" for mark in marks)))
    except BadSource:  # The paper never uses it in this way.
        return None
    latex = spelled(mathematics(token for token in body if token.text[0] != "%"))
    # A ledger counts the arguments by the highest that the body uses.
    return latex if name not in texts(body) and all(m in latex for m in marks[-1:]) else None
