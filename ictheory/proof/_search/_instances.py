"""Taking a fact about all x, ... at the terms in sight, where no function's arguments guide it."""

import functools
import itertools
from collections.abc import Iterator, Sequence

from .. import kernel
from ..expansion import normal_form
from ..kernel import Theorem
from ..terms import Term, quantified, subterms

MAX_INSTANCES = 24
"""Of one fact."""


def instances(fact: Theorem, terms: Sequence[Term], *, by_type: bool) -> list[Theorem]:
    """Where a part of the fact is written as a part of these terms is, and then, if `by_type`, at
    any of their parts. The first term counts most."""
    variables, body = quantified(fact.statement)
    parts = dict.fromkeys(p for term in terms for p in subterms(term) if p.free <= term.free)
    patterns = [p for p in subterms(body) if p.parts and p.free.intersection(variables)]
    pairs = itertools.product(patterns, parts)
    matches = [found for pair in pairs if (found := _match(*pair, variables, {}))]
    matches.sort(key=len, reverse=True)
    plainest = sorted(
        (part for part in parts if part.free), key=lambda part: len([*subterms(part)])
    )

    def choices() -> Iterator[tuple[Term, ...]]:
        for match in (
            [*matches, {}] if by_type else [m for m in matches if len(m) == len(variables)]
        ):
            options = [
                [match[v]] if v in match else [part for part in plainest if part.type == v.type]
                for v in variables
            ]
            yield from itertools.islice(itertools.product(*options), MAX_INSTANCES)

    distinct: dict[object, tuple[Term, ...]] = {}
    for values in choices():
        distinct.setdefault(tuple(map(normal_form, values)), values)
        if len(distinct) == MAX_INSTANCES:
            break
    return [functools.reduce(kernel.instantiate, values, fact) for values in distinct.values()]


def _match(
    pattern: Term, term: Term, variables: Sequence[Term], found: dict[Term, Term]
) -> dict[Term, Term] | None:
    if pattern.type != term.type:
        return None
    if pattern in variables:
        return found if found.setdefault(pattern, term) is term else None
    if (pattern.kind, pattern.label, len(pattern.parts)) != (
        term.kind,
        term.label,
        len(term.parts),
    ):
        return None
    pairs = zip(pattern.parts, term.parts, strict=True)
    is_alike = all(_match(a, b, variables, found) is not None for a, b in pairs)
    return found if is_alike else None
