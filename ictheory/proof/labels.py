"""What an author says of a theorem, beside its logic. No rule reads it."""

import inspect
from collections.abc import Iterable
from typing import Any, NamedTuple

from . import kernel
from .kernel import Theorem
from .terms import Term


class Label(NamedTuple):
    """`lemma` is the function that made the theorem, if any."""

    name: str = ""
    claim: str = ""
    lemma: Any = None
    is_of_library: bool = False


EXAMPLES: dict[Theorem, dict[Term, Any]] = {}
"""For a hypothesis, values that meet it."""

_LABELS: dict[Theorem, Label] = {}
_CLAIMS: dict[Any, str] = {}
_FACTS: dict[Theorem, tuple[Theorem, ...]] = {}


def labelled(theorem: Theorem, label: Label) -> Theorem:
    """A copy of the theorem that has this label."""
    _LABELS[copy := kernel.restate(theorem, theorem.statement)] = label
    return copy


def stated(found: Theorem, statement: Term, facts: Iterable[Theorem]) -> Theorem:
    """What a search found, as the author's step from these facts. Reports skip what is between."""
    _FACTS[step := kernel.restate(found, statement)] = tuple(facts)
    return step


def adopt(lemma: Any, claim: str) -> None:
    """A lemma or a theorem that names no claim is of the first claim that names it."""
    _CLAIMS.setdefault(lemma, claim)


def label_of(theorem: Theorem) -> Label:
    if theorem.rule in ("assume", "define"):
        return Label(theorem.assumptions[0].name)
    label = _LABELS.get(theorem, Label())
    return label._replace(claim=label.claim or _CLAIMS.get(label.lemma or theorem, ""))


def first_paragraph(function: Any) -> str:
    """Of its docstring, or else its name."""
    return " ".join((inspect.getdoc(function) or function.__name__).split("\n\n")[0].split())
