"""A theorem's whole derivation as Lean declarations. Only their headers are trusted."""

import functools
import graphlib
from typing import NamedTuple

from .. import scope
from ..kernel import Theorem
from ..structure import ancestors
from ..terms import Term
from ._conditions import as_listed, as_needed, split
from ._reasons import NoReason
from ._rules import Rules, is_lemma, symbols_of
from ._statements import comment, parameters
from ._steps import FINITE, TOLD, Declaration, Steps


class Export(NamedTuple):
    """`name` is the last of `declarations`, which has each name's text, in Lean's order.

    `scope` is the one in which it states the theorem.
    """

    name: str
    declarations: dict[str, str]
    scope: str
    title: str = ""


def export(theorem: Theorem, title: str = "") -> Export:
    """The theorem, after all that its statement and its proof need.

    It is in its own scope or, if a step needs more than is listed, in finite dimension.
    """
    try:
        found, reach = _declaration(theorem, all_finite=False), theorem.scope
    except NoReason:
        found, reach = _declaration(theorem, all_finite=True), scope.FINITE
    return Export(found.name, found.texts, reach, title)


def _declaration(theorem: Theorem, all_finite: bool) -> Declaration:
    order = graphlib.TopologicalSorter({node: node.premises for node in ancestors([theorem])})
    # From the leaves up, so that a long derivation needs no deep recursion.
    for node in order.static_order():
        if is_lemma(node):
            _lemma(node, all_finite)
    needed = as_needed(theorem, all_finite)
    fixed = needed.free.union(*(a.statement.free for a in theorem.assumptions))
    listed = as_listed(theorem, fixed, all_finite)
    if listed is needed and is_lemma(theorem):
        return _lemma(theorem, all_finite)
    return Writer(theorem, all_finite).theorem(listed, is_cited=True)


@functools.cache
def _lemma(theorem: Theorem, all_finite: bool) -> Declaration:
    return Writer(theorem, all_finite).theorem(as_needed(theorem, all_finite), is_cited=False)


@functools.cache
def _abbreviation(statement: Term) -> Declaration:
    writer = Steps()
    binders = writer.binders(parameters(statement))
    return writer.declare("def", "assumed", f"{binders} : Prop :=\n  {writer.term(statement)}")


class Writer(Rules):
    """Writes one theorem."""

    def __init__(self, theorem: Theorem, all_finite: bool) -> None:
        super().__init__(theorem, all_finite)
        self.subject = theorem

    def theorem(self, statement: Term, is_cited: bool) -> Declaration:
        """The header is trusted to say what the kernel's theorem says."""
        theorem, (conditions, statement) = self.subject, split(statement)
        self.bound = symbols_of(theorem)
        symbols, lines = self.binders(self.bound), []
        if self.is_finite:
            lines.append(f"({self.name(FINITE, FINITE)} : FiniteDimension)")
        for assumption in theorem.assumptions:
            short = self.use(_abbreviation(assumption.statement), parameters(assumption.statement))
            why = comment(f"{assumption.kind}: {assumption.name}")
            lines.append(f"({self.hypothesis(assumption)} : {short}) {why}")
        for condition in conditions:
            self.conditions[condition] = name = self.step_name()
            lines.append(f"({name} : {self.term(condition)})")
        lines.append(f": {self.term(statement)} := (")
        self.shared = {}
        prove = self.proof if is_cited else self.rule
        proof = self.block(lambda: self.convert(*prove(theorem), statement))
        lines.append(f"with_terms [{', '.join(self.shared)}]")
        # A symbol that only the proof mentions may have any value.
        lines += [f"have {self.binders([v])[1:-1]} := default;" for v in self.loose]
        told = self.all_told() if self.told else None
        hypothesis = [f"({self.name(TOLD, TOLD)} : {self.use(told)})"] if told else []
        text = "\n".join([symbols, *hypothesis, *lines, f"{proof})"])
        return self.declare("theorem", "proved", text.replace("\n", "\n  "))._replace(told=told)

    def all_told(self) -> Declaration:
        return self.declare("abbrev", "told", f": Prop :=\n  {' ∧ '.join(self.told)} ∧ True")

    def cite(self, lemma: Theorem) -> str:
        found = _lemma(lemma, self.all_finite)
        facts = [self.hear(found.told)] if found.told else []
        if self.all_finite or lemma.scope == scope.FINITE:
            facts.append(self.name(FINITE, FINITE))
        return self.use(found, symbols_of(lemma), *facts, *map(self.hypothesis, lemma.assumptions))
