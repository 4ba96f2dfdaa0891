"""Taking statements and derivations apart."""

import functools
import hashlib
import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .kernel import Assumption, Theorem
from .terms import BINDERS, Term, are_inverses, inverse, substitute, variables_for


class Consequent(NamedTuple):
    """One thing that a statement says, and the premises that it says it under."""

    premises: tuple[Term, ...]
    statement: Term


def conclusions(statement: Term, premises: tuple[Term, ...] = ()) -> Iterator[Consequent]:
    """The variables of the ∀s are left free."""
    if statement.kind == "forall":
        yield from conclusions(statement.parts[1], premises)
    elif statement.kind == "implies":
        yield from conclusions(statement.parts[1], (*premises, statement.parts[0]))
    elif statement.kind == "and" and not inverted(statement):
        for part in statement.parts:
            yield from conclusions(part, premises)
    else:
        yield Consequent(premises, statement)


def conjuncts(statement: Term) -> list[Term]:
    """That an operator is invertible counts as one."""
    if statement.kind != "and" or inverted(statement):
        return [statement]
    return [part for each in statement.parts for part in conjuncts(each)]


def inverted(statement: Term) -> Term | None:
    """The a, if the statement is that a is invertible."""
    first = statement.parts[0]
    if (statement.kind, first.kind) != ("and", "equal") or first.parts[0].kind != "compose":
        return None
    a = first.parts[0].parts[0]
    return a if statement is are_inverses(a, inverse(a)) else None


@functools.cache
def fingerprint(term: Term) -> str:
    """It changes with the term, but not with its printing or with the names of its variables."""
    parts = term.parts
    if term.kind in BINDERS:
        variables = variables_for((v.type for v in parts[:-1]), term)
        parts = (*variables, substitute(parts[-1], dict(zip(parts, variables, strict=False))))
    content = json.dumps([term.kind, term.label, *map(fingerprint, parts)], default=str)
    return hashlib.sha256(content.encode()).hexdigest()[:16]


def ancestors(theorems: Iterable[Theorem]) -> list[Theorem]:
    """These theorems, and all that they were made from."""
    found = dict.fromkeys(waiting := list(theorems))
    while waiting:
        new = [premise for premise in waiting.pop().premises if premise not in found]
        found |= dict.fromkeys(new)
        waiting += new
    return list(found)


def assumptions_of(theorems: Iterable[Theorem]) -> list[Assumption]:
    return list(dict.fromkeys(a for theorem in theorems for a in theorem.assumptions))


def instances(theorem: Theorem, kinds: tuple[str, ...], rules: tuple[str, ...]) -> list[Term]:
    """What the proof took by these rules alone from its assumptions of these kinds."""

    def is_taken(node: Theorem) -> bool:
        while node.rule in rules:
            node = node.premises[0]
        return not node.premises and any(a.kind in kinds for a in node.assumptions)

    held = (n for n in ancestors([theorem]) if set(n.assumptions) <= set(theorem.assumptions))
    return list(dict.fromkeys(node.statement for node in held if is_taken(node)))
