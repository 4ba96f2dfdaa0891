"""What an author says of a theorem, beside its logic. No rule reads it."""

import inspect
from collections.abc import Iterable
from typing import Any, NamedTuple

from . import kernel
from .kernel import Theorem
from .terms import Term


class Label(NamedTuple):
    """`lemma` is the function that made the theorem, if any. `claim` is an id in its own suite."""

    name: str = ""
    claim: str = ""
    lemma: Any = None
    is_of_library: bool = False


LAW_NAMES = {
    "sum": "The recursion of a sum",
    "power": "The recursion of a power",
    "delta": "The recursion of Kronecker's δ",
    "bounded": "Every operator is bounded",
    "coercive": "An operator above I is invertible",
    "archimedean": "The Archimedean property",
    "gradient": "The gradient gives the slopes",
    "mean of one": "The mean of 1 is 1",
    "mean is linear": "The mean is linear",
    "mean of a multiple": "A mean of multiples of one operator",
    "mean of an adjoint": "The mean of an adjoint",
    "mean of an inner product": "The mean of an inner product",
    "mean is positive": "The mean of what is positive is positive",
    "covariance": "The covariance of a Gaussian",
    "rotation": "Two independent Gaussians may be rotated",
}
"""What a report calls each of `laws.LAWS`."""

EXAMPLES: dict[Theorem, dict[Term, Any]] = {}
"""For a hypothesis, values that meet it."""

_LABELS: dict[Theorem, Label] = {}
_FACTS: dict[Theorem, tuple[Theorem, ...]] = {}
_ORIGINALS: dict[Theorem, Theorem] = {}


def labelled(theorem: Theorem, label: Label) -> Theorem:
    """A copy of the theorem that has this label."""
    _LABELS[copy := kernel.restate(theorem, theorem.statement)] = label
    return copy


def label_of(theorem: Theorem) -> Label:
    if theorem.rule in ("assume", "define"):
        return Label(theorem.assumptions[0].name)
    if theorem.rule == "law":
        return Label(LAW_NAMES[theorem.data[0]], is_of_library=True)
    return _LABELS.get(original(theorem), Label())


def stated(found: Theorem, statement: Term, facts: Iterable[Theorem]) -> Theorem:
    """What a search found, as the author's step from these facts. Reports skip what is between."""
    _FACTS[step := kernel.restate(found, statement)] = tuple(facts)
    return step


def facts_of(step: Theorem) -> set[Theorem] | None:
    """The originals of the facts that it was `stated` from, if it was."""
    facts = _FACTS.get(original(step))
    return None if facts is None else set(map(original, facts))


def standing_for(theorem: Theorem, source: Theorem) -> Theorem:
    """A theorem just made, which is the source at other spaces or symbols, takes its labels."""
    _ORIGINALS[theorem] = original(source)
    return theorem


def original(theorem: Theorem) -> Theorem:
    return _ORIGINALS.get(theorem, theorem)


def first_paragraph(function: Any) -> str:
    """Of its docstring, or else its name."""
    return " ".join((inspect.getdoc(function) or function.__name__).split("\n\n")[0].split())
