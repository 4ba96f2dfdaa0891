"""What a theorem must be, beyond true, to count as a proof of something."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from .exact import Undefined
from .examples import Example, Values
from .expansion import normal_form
from .kernel import Theorem
from .models import Setting
from .naming import require_distinct_names, require_no_hidden_variable
from .notation import Written, variable
from .structure import conclusions, conjuncts, instances
from .terms import Operator, ProofError, Term

TAKING = ("instantiate", "conjunct")


def require_content(theorem: Theorem, title: str, *, whole: bool) -> None:
    """It reads as it is, and no part of it is A = A or is assumed."""
    require_distinct_names(theorem.statement, theorem.assumptions)
    require_no_hidden_variable(theorem.statement, theorem.assumptions)
    assumed = _forms(taken := instances(theorem, ("hypothesis", "cited"), TAKING))
    defined = _forms(instances(theorem, ("definition",), TAKING))
    if _closed_forms([theorem.statement]) & _closed_forms(taken):
        raise ProofError(f"{title} assumes its own conclusion, {theorem.statement}.")
    only_defines = True
    for premises, statement in conclusions(theorem.statement):
        if statement.kind != "and" and statement.parts[0] is statement.parts[1]:
            raise ProofError(f"{title} ends where it starts: {statement} proves nothing.")
        if _forms([statement]) <= assumed | _forms(premises):
            raise ProofError(f"{title} assumes its own conclusion, {statement}.")
        only_defines &= _forms([statement]) <= defined
    if whole and only_defines:
        raise ProofError(f"{title} only repeats a definition, so it does not prove a claim.")


def models_of(
    theorem: Theorem, title: str, at: Sequence[Values], seed: Any, count: int
) -> list[Example]:
    """Up to `count` examples of its assumptions, from the first values. A premise may use any."""
    setting = Setting([theorem], at[0])
    found = filter(_is_lively, setting.models(theorem.statement, seed))
    if not (examples := list(itertools.islice(found, count))):
        unmet = setting.unmet(setting.start(seed)) or list(setting.conditions)
        named = "; ".join(f"“{setting.conditions[c].name}” ({c})" for c in unmet[:3])
        raise ProofError(
            f"The best example found for {title} does not meet {named}, or has a symbol at zero. "
            "If all that it assumes can hold at once, give values that meet it."
        )
    # A random function seldom meets a premise, so a fact about all functions is tried where used.
    for instance in instances(theorem, ("hypothesis", "cited"), (*TAKING, "modus_ponens")):
        with suppress(Undefined):
            if instance.kind != "forall" and examples[0].holds(instance) is False:
                raise ProofError(
                    f"The example found for {title} does not meet {instance}, which the "
                    "proof takes from what it assumes. If it can, give values that meet it."
                )
    for premises in dict.fromkeys(each.premises for each in conclusions(theorem.statement)):
        if premises and not any(_models_with(premises, theorem, at, seed)):
            raise ProofError(
                f"No example was found for {title} that meets its premise "
                f"{', '.join(map(str, premises))}. If it can hold, give values that meet it."
            )
    return examples


def _models_with(
    premises: tuple[Term, ...], theorem: Theorem, at: Sequence[Values], seed: Any
) -> Iterator[Example]:
    """Two premises may need different values, and one may force a symbol to be zero."""
    about = Term("and", *premises)
    own = sorted((s for s in about.free if isinstance(s.type, Operator)), key=repr)
    others = {variable(s): value for s, value in at[0].items() if variable(s) not in own}
    zeros = [others | {s: Written(Term("zero", label=s.shape))} for s in own]
    for values in (*at[::-1], *[others] * (len(others) < len(at[0])), *zeros):
        yield from Setting([theorem], values, premises).models(about, seed)


def _is_lively(example: Example) -> bool:
    return all(np.any(example.values[s]) for s in example.drawn if isinstance(s.type, Operator))


def _closed_forms(statements: Iterable[Term]) -> set[Any]:
    """Of each part, whatever its variables are called."""
    return {normal_form(part) for statement in statements for part in conjuncts(statement)}


def _forms(statements: Iterable[Term]) -> set[Any]:
    """Of each part, as it stands and turned round. The variables of a ∀ are left free."""
    found = set()
    for premises, statement in (each for s in statements for each in conclusions(s)):
        for part in [] if premises else _equations(statement):
            found.add(normal_form(part))
            if part.kind == "equal":
                found.add(normal_form(Term("equal", *part.parts[::-1])))
    return found


def _equations(statement: Term) -> tuple[Term, ...]:
    return statement.parts if statement.kind == "and" else (statement,)
