"""A proof as its reader sees it: what the author stated, and from what."""

from collections.abc import Iterable, Iterator
from typing import Any

from ..proof import Theorem, latex
from ..proof.labels import facts_of, label_of, original
from .origins import Origins

Reasons = list[dict[str, Any]]


def steps_of(theorem: Theorem, origins: Origins) -> list[dict[str, Any]]:
    """In order. A step is `by` earlier steps, assumptions, and lemmas that are not unfolded."""
    steps: list[dict[str, Any]] = []
    cited: dict[Theorem, Reasons] = {}

    def reasons(node: Theorem) -> Reasons:
        if node not in cited:
            cited[node] = named(node) or unfolded(node)
        return cited[node]

    def named(node: Theorem) -> Reasons:
        label = label_of(node)
        if node.rule in ("assume", "define"):
            is_supposed = node.assumptions[0] not in theorem.assumptions
            supposed = {"supposed": latex(node.statement)} if is_supposed else {}
            return [{"assumption": label.name} | supposed]
        if label.is_of_library:
            return [{"library": label.name, "statement": latex(node.statement)}]
        if origins.is_borrowed(node):
            return [{"borrowed": label.name, "origin": origins.origin(node)}]
        if (claim := origins.claim_of(node)) not in ("", origins.claim_of(theorem)):
            return [{"lemma": label.name, "claim": claim, "statement": latex(node.statement)}]
        return []

    def unfolded(node: Theorem) -> Reasons:
        by = _once(reason for source in _sources(node) for reason in reasons(source))
        return step(node, by) if node.rule in ("restate", "induction") or node is theorem else by

    def step(node: Theorem, by: Reasons) -> Reasons:
        statement = latex(node.statement)
        if not (steps and by == [{"step": len(steps)}] and steps[-1]["statement"] == statement):
            steps.append({"statement": statement, "by": by, "induction": node.rule == "induction"})
        return [{"step": len(steps)}]

    if by := named(theorem):
        step(theorem, by)
    else:
        unfolded(theorem)
    return steps


def _sources(node: Theorem) -> Iterator[Theorem]:
    """Its premises. Of what a search found: the facts and the library's lemmas that it took."""
    if (facts := facts_of(node)) is None:
        yield from node.premises
        return
    seen, waiting = set(), list(node.premises)
    while waiting:
        if (inner := waiting.pop()) not in seen:
            seen.add(inner)
            if original(inner) in facts or label_of(inner).is_of_library:
                yield inner
            else:
                waiting += inner.premises[::-1]


def _once(reasons: Iterable[dict[str, Any]]) -> Reasons:
    """The author's come first. A lemma is one reason, at however many spaces."""
    distinct: dict[str, dict[str, Any]] = {}
    for reason in reasons:
        name = reason.get("library") or (reason.get("lemma") and reason["claim"] + reason["lemma"])
        distinct.setdefault(name or repr(reason), reason)
    return sorted(distinct.values(), key=lambda reason: "library" in reason)
