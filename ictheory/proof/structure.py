"""Taking statements and derivations apart."""

import functools
import hashlib
import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from .kernel import Assumption, Theorem
from .laws import has_gradient, is_below
from .terms import (
    BINDERS,
    INDEX,
    ProofError,
    Term,
    are_inverses,
    fresh,
    identity,
    inverse,
    minus,
    substitute,
    subterms,
    variables_for,
)


class Consequent(NamedTuple):
    """One thing that a statement says, and the premises that it says it under."""

    premises: tuple[Term, ...]
    statement: Term


def conclusions(statement: Term, premises: tuple[Term, ...] = ()) -> Iterator[Consequent]:
    """The variables of the ∀s are left free."""
    if convergence(statement) or slope(statement):
        yield Consequent(premises, statement)
    elif statement.kind == "forall":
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


def inverses_in(*terms: Term) -> list[Term]:
    """Each a⁻¹ that these terms hold."""
    parts = (part for term in terms for part in subterms(term))
    return [*dict.fromkeys(part for part in parts if is_known(part, "inverse"))]


def is_known(term: Term, *names: str) -> bool:
    """Whether it is the value of one of these functions of fixed meaning."""
    return term.kind == "known" and term.label[0] in names


def strict(statement: Term) -> tuple[Term, ...] | None:
    """low and high, if the statement is low < high."""
    first = statement.parts[0]
    is_strict = first.kind == "at_most" and statement is is_below(*first.parts)
    return first.parts if is_strict else None


def convergent(m: Term, term: Term, limit: Term) -> Term:
    """For every p, from some N on: p D*D ≤ I, where D = term - limit. So ‖D‖² ≤ 1/p."""
    p, start = (fresh(name, INDEX, {m, *term.free, *limit.free}) for name in "pN")
    return _convergent(p, start, m, term, limit)


def _convergent(p: Term, start: Term, m: Term, term: Term, limit: Term) -> Term:
    error = minus(term, limit)
    size = Term("scale", Term("real", p), Term("compose", Term("adjoint", error), error))
    is_late = Term("at_most", Term("real", start), Term("real", m))
    late = Term("implies", is_late, Term("at_most", size, identity(error.shape.source)))
    return Term("forall", p, Term("exists", start, Term("forall", m, late)))


@functools.cache
def convergence(statement: Term) -> tuple[Term, Term, Term] | None:
    """m, the term and its limit, if that is what the statement says."""
    with suppress(IndexError, ValueError, ProofError):
        p, start, m = (_part(statement, *[1] * depth, 0) for depth in range(3))
        term, negated = _part(statement, 1, 1, 1, 1, 0, 1, 1).parts
        limit = negated.parts[1]
        is_apart = len({p, start, m}) == 3 and not (
            {p, start} & term.free or {p, start, m} & limit.free
        )
        if is_apart and statement is _convergent(p, start, m, term, limit):
            return m, term, limit
    return None


@functools.cache
def slope(statement: Term) -> tuple[Term, Term, Term] | None:
    """The function, the point and the gradient, if the statement is that the gradient exists."""
    with suppress(IndexError, ValueError, ProofError):
        h, epsilon, radius = (_part(statement, *[1] * depth, 0) for depth in (0, 1, 3))
        t, small = _part(statement, 1, 1, 1, 1, 1).parts
        value = _part(small, 1, 0, 1, 1, 1, 1, 0)
        function, point = value.parts
        variables = h, t, epsilon, radius
        is_apart = is_known(value, "gradient") and len({*variables} - value.free) == 4
        if is_apart and fingerprint(statement) == fingerprint(
            has_gradient(function, point, value, *variables)
        ):
            return function, point, value
    return None


def _part(term: Term, *path: int) -> Term:
    return functools.reduce(lambda whole, place: whole.parts[place], path, term)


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
