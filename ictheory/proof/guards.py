"""What a theorem must be, beyond true, to count as a proof of something."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

import numpy as np

from ._random import random_in
from ._values._repairing import is_general
from .exact import Undefined
from .examples import Example, Given, variable_of
from .expansion import expand, normal_form
from .kernel import Theorem
from .models import ATTEMPTS, Setting
from .naming import require_distinct_names, require_no_hidden_variable
from .notation import Written, variable
from .printing import latex
from .structure import (
    Consequent,
    ancestors,
    conclusions,
    conjuncts,
    convergence,
    instances,
    inverses_in,
    inverted,
    is_known,
    slope,
    strict,
)
from .terms import Function, Operator, ProofError, Term, substitute, subterms, variables_for

TAKING = ("instantiate", "conjunct")
SIZES_TRIED, BRIEF = 4, 2


def require_content(theorem: Theorem, title: str, *, whole: bool) -> None:
    """It reads as it is, and no part of it is A = A or is assumed."""
    require_distinct_names(theorem.statement, theorem.assumptions)
    require_no_hidden_variable(theorem.statement, theorem.assumptions)
    if any(not any(map(any, expand(p.parts[0]))) for p in inverses_in(theorem.statement)):
        raise ProofError(f"{title} divides by zero, so it has no meaning.")
    taken = instances(theorem, ("hypothesis", "cited"), TAKING)
    halves = {h for fact in taken for part in conjuncts(fact) if inverted(part) for h in part.parts}
    assumed = [fact for fact in taken if fact not in halves]
    defined = instances(theorem, ("definition",), TAKING)
    witnessed = {node.statement: node for node in ancestors([theorem]) if node.rule == "witness"}
    # Whole parts are compared too, since their variables may have other names.
    whole_parts = [
        Consequent((), p) for p in conjuncts(theorem.statement) if p.kind in ("forall", "implies")
    ]
    for premises, statement in (*(claims := [*_claims(theorem.statement)]), *whole_parts):
        if any(_is_idle(each.statement) for each in _claims(statement, opening=True)):
            raise ProofError(f"{title} ends where it starts: {statement} proves nothing.")
        facts = [*assumed, *premises]
        fact = _restated(statement, facts)
        if fact is None and statement in witnessed:
            fact = _restated(witnessed[statement].premises[0].statement, facts)
        if fact is not None:
            raise ProofError(
                f"{title} assumes its own conclusion: {statement} only rearranges {fact}. "
                "Prove it from other facts, or leave that part out."
            )
    if whole and all(_restated(each.statement, defined) is not None for each in claims):
        raise ProofError(f"{title} only repeats a definition, so it does not prove a claim.")


def models_of(
    theorem: Theorem, title: str, at: Sequence[Given], seed: Any, count: int
) -> list[Example]:
    """Up to `count` examples of its assumptions, from the first values. A premise may use any."""
    setting = Setting([theorem], at[0], theorem.statement)
    _require_true(setting, seed)
    if not (examples := list(itertools.islice(_telling_models(setting, seed), count))):
        raise ProofError(f"The best example found for {title} {_missed(setting, seed)}")
    # A random function seldom meets a premise, so a fact about all functions is tried where used.
    for instance in instances(theorem, ("hypothesis", "cited"), (*TAKING, "modus_ponens")):
        with suppress(Undefined):
            if instance.kind != "forall" and examples[0].holds(instance) is False:
                raise ProofError(
                    f"The example found for {title} does not meet {instance}, which the "
                    "proof takes from what it assumes. If it can, give values that meet it."
                )
    for premises in dict.fromkeys(
        each.premises for each in _claims(theorem.statement, opening=True)
    ):
        if premises and not any(_models_with(premises, theorem, at, seed)):
            raise ProofError(
                f"No example was found for {title} that meets its premise "
                f"{', '.join(map(str, premises))}. If it can hold, give values that meet it."
            )
    return examples


def _telling_models(setting: Setting, seed: Any) -> Iterator[Example]:
    found = (example for example in setting.models(seed) if _is_lively(example, setting))
    # On a line all operators commute, so a slip in a general fact would not show there.
    if any(is_general(c) or a.kind == "cited" for c, a in setting.conditions.items()):
        given = setting.start().dimensions
        return (e for e in found if {n for s, n in e.dimensions.items() if s not in given} != {1})
    return found


def _missed(setting: Setting, seed: Any) -> str:
    """The fewest assumptions that were not met together, and what to try."""
    if not (culprits := setting.culprits(lambda fewer: any(_telling_models(fewer, seed)))):
        return "has a symbol at zero, or only empty sums. Give other values in `at=`."
    named = " together with ".join(f"“{setting.conditions[c].name}” ({c})" for c in culprits)
    if any(setting.within(culprits).models(seed)):
        named += ", except with a symbol at zero, with only empty sums, or in one dimension"
    symbols = sorted({variable_of(s) or s for culprit in culprits for s in culprit.free}, key=repr)
    if not symbols:
        return f"does not meet {named}. Check whether that is true as written."
    verb = "mend the" if setting.given.keys() & symbols else "give"
    laws = any(map(random_in, symbols))
    functions = any(isinstance(symbol.type, Function) for symbol in symbols)
    return (
        f"does not meet {named}. If that can hold, {verb} values for "
        f"{', '.join(map(str, symbols))} in `at=`, or in the `example` of a hypothesis or a claim."
        + " The value of a function is a `mapping`." * functions
        + " The value of a random variable is a list of equally likely values." * laws
    )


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
    starts = (*at[::-1], *[others] * (len(others) < len(at[0])), *zeros)
    # A start that will not do takes long to fail, so each gets a brief turn first.
    for attempts, values in itertools.product((BRIEF, ATTEMPTS), starts):
        yield from Setting([theorem], values, about, premises).models(seed, attempts)


def _is_lively(example: Example, setting: Setting) -> bool:
    """No drawn operator is zero, and not every sum of a drawn length is empty."""
    parts, drawn = example.parts_behind(setting.about, *setting.conditions), {*example.drawn}
    counts = [part.parts[0] for part in parts if is_known(part, "sum")]
    lengths = [example(count) for count in counts if count.free and count.free <= drawn]
    values = (example.values[s] for s in drawn if isinstance(s.type, Operator))
    return all(map(np.any, values)) and (any(lengths) or not lengths)


def _claims(
    statement: Term, premises: tuple[Term, ...] = (), *, opening: bool = False
) -> Iterator[Consequent]:
    """Its `conclusions`, of which low < high is one. `opening` goes inside each ∃ too."""
    parts = statement.parts
    if strict(statement) or inverted(statement) or convergence(statement) or slope(statement):
        yield Consequent(premises, statement)
    elif statement.kind == "and":
        yield from (each for p in parts for each in _claims(p, premises, opening=opening))
    elif statement.kind == "implies":
        yield from _claims(parts[1], (*premises, parts[0]), opening=opening)
    elif statement.kind == "forall" or (opening and statement.kind == "exists"):
        yield from _claims(parts[1], premises, opening=opening)
    else:
        yield Consequent(premises, statement)


def _is_idle(statement: Term) -> bool:
    """It reads A = A, A ≤ A or A → A."""
    limit = convergence(statement)
    sides = (
        statement.parts if statement.kind in ("equal", "at_most") else limit[1:] if limit else ()
    )
    return len({*map(latex, sides)}) == 1


def _restated(statement: Term, facts: list[Term]) -> Term | None:
    """A fact that gives the statement with no work. Of an ∃ or a <, each part must be so given."""
    if (fact := _repeated(statement, facts)) is not None:
        return fact
    if statement.kind == "exists":
        variable, body = statement.parts
        [chosen] = variables_for([variable.type], statement, *facts)
        existences = (p for f in facts for p in conjuncts(f) if p.kind == "exists")
        alike = [p.parts for p in existences if p.parts[0].type == variable.type]
        goal = substitute(body, {variable: chosen})
        tried = [[], *([substitute(said, {x: chosen})] for x, said in alike)]
        return next((f for more in tried if (f := _restated(goal, facts + more)) is not None), None)
    if statement.kind == "and" and not inverted(statement):
        found = [_restated(part, facts) for part in statement.parts]
        return None if None in found else found[0]
    return None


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
