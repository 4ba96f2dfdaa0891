"""What a theorem must be, beyond true, to count as a proof of something."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from .exact import Undefined
from .examples import Example, Given
from .expansion import expand, normal_form
from .kernel import Theorem
from .models import Setting, is_general
from .naming import require_distinct_names, require_no_hidden_variable
from .notation import Written, variable
from .printing import latex
from .structure import Consequent, conclusions, conjuncts, instances, inverses_in, inverted
from .terms import Operator, ProofError, Term, subterms

TAKING = ("instantiate", "conjunct")
SIZES_TRIED = 4


def require_content(theorem: Theorem, title: str, *, whole: bool) -> None:
    """It reads as it is, and no part of it is A = A or is assumed."""
    require_distinct_names(theorem.statement, theorem.assumptions)
    require_no_hidden_variable(theorem.statement, theorem.assumptions)
    if any(not any(map(any, expand(p.parts[0]))) for p in inverses_in(theorem.statement)):
        raise ProofError(f"{title} divides by zero, so it has no meaning.")
    taken = instances(theorem, ("hypothesis", "cited"), TAKING)
    halves = {h for fact in taken for part in conjuncts(fact) if inverted(part) for h in part.parts}
    assumed = [fact for fact in taken if fact not in halves]
    defined, only_defines = instances(theorem, ("definition",), TAKING), True
    # Whole parts are compared too, since their variables may have other names.
    whole_parts = (Consequent((), part) for part in conjuncts(theorem.statement))
    for premises, statement in (*conclusions(theorem.statement), *whole_parts):
        if statement.kind in ("equal", "at_most") and len({*map(latex, statement.parts)}) == 1:
            raise ProofError(f"{title} ends where it starts: {statement} proves nothing.")
        if (fact := _repeated(statement, [*assumed, *premises])) is not None:
            raise ProofError(
                f"{title} assumes its own conclusion: {statement} only rearranges {fact}. "
                "Prove it from other facts, or leave that part out."
            )
        only_defines &= statement.kind == "forall" or _repeated(statement, defined) is not None
    if whole and only_defines:
        raise ProofError(f"{title} only repeats a definition, so it does not prove a claim.")


def models_of(
    theorem: Theorem, title: str, at: Sequence[Given], seed: Any, count: int
) -> list[Example]:
    """Up to `count` examples of its assumptions, from the first values. A premise may use any."""
    setting = Setting([theorem], at[0])
    _require_true(setting, seed)
    found: Iterator[Example] = filter(_is_lively, setting.models(theorem.statement, seed))
    # On a line all operators commute, so a slip in a general fact would not show there.
    if any(is_general(c) or a.kind == "cited" for c, a in setting.conditions.items()):
        given = setting.start().dimensions
        found = (e for e in found if {n for s, n in e.dimensions.items() if s not in given} != {1})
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


def _require_true(setting: Setting, seed: Any) -> None:
    """A cited fact with no free symbol must hold at every size, and not only at a model's."""
    for fact, assumption in setting.conditions.items():
        for attempt in range(SIZES_TRIED if assumption.kind == "cited" and not fact.free else 0):
            with suppress(Undefined):
                if Example({}, seed=f"{seed} {attempt}").holds(fact) is False:
                    raise ProofError(
                        f"The cited fact “{assumption.name}” is false as written: {fact}. "
                        "Compare it with its source."
                    )


def _models_with(
    premises: tuple[Term, ...], theorem: Theorem, at: Sequence[Given], seed: Any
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


def _repeated(statement: Term, facts: Iterable[Term]) -> Term | None:
    """The part of a fact, if any, that says the statement with its summands moved or turned round.

    (A + B)² = A² + 2AB + B² is more than AB = BA: it has summands that the fact lacks.
    """
    forms = {normal_form(statement), normal_form(_turned(statement))}
    for fact in facts:
        opened = (each.statement for each in conclusions(fact) if not each.premises)
        for part in (*conjuncts(fact), *opened):
            if normal_form(part) in forms and _summands(statement) <= _summands(part):
                return part
            # That an inverse exists is no formula to rearrange, so only its own two sides count.
            if inverted(part) and _sides(statement) in map(_sides, part.parts):
                return part
    return None


def _turned(statement: Term) -> Term:
    return Term("equal", *statement.parts[::-1]) if statement.kind == "equal" else statement


def _sides(statement: Term) -> set[Any]:
    return set(map(normal_form, statement.parts)) if statement.kind == "equal" else set()


def _summands(statement: Term) -> int:
    """How many different ones its sides have, when multiplied out."""
    relations = (part for part in subterms(statement) if part.kind in ("equal", "at_most"))
    entries = (zip(*(sum(expand(side), ()) for side in r.parts), strict=True) for r in relations)
    return sum(len({*left, *right}) for pairs in entries for left, right in pairs)
