"""What an author says of a theorem, beside its logic. No rule reads it."""

from typing import Any, NamedTuple

from . import kernel
from .kernel import Theorem
from .terms import Term


class Label(NamedTuple):
    name: str = ""
    claim: str = ""


EXAMPLES: dict[Theorem, dict[Term, Any]] = {}
"""For a hypothesis, values that meet it."""

_LABELS: dict[Theorem, Label] = {}


def labelled(theorem: Theorem, name: str, claim: str = "") -> Theorem:
    """A copy of the theorem that has this name, and is of this claim."""
    _LABELS[copy := kernel.restate(theorem, theorem.statement)] = Label(name, claim)
    return copy


def label_of(theorem: Theorem) -> Label:
    if theorem.rule in ("assume", "define"):
        return Label(theorem.assumptions[0].name)
    return _LABELS.get(theorem, Label())
