"""The kernel's theorems and counterexamples, as a report keeps them.

Every formula here is printed from the term that was checked.
"""

from collections.abc import Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

import numpy as np
import sympy as sp

from ..proof import Theorem, latex, lean
from ..proof.counterexamples import Counterexample, Shown
from ..proof.kernel import Assumption
from ..proof.labels import label_of
from ..proof.models import PREMISE
from ..proof.scope import trace_class
from ..proof.structure import ancestors, fingerprint
from ..proof.terms import LINE, Operator, Term, describe, subterms

FOR_LEAN = ContextVar("for_lean", default=False)
"""While it is set, a theorem's record carries its export, which `lean.SecondCheck` takes out."""


@dataclass(frozen=True)
class Proved:
    """`whole`: it is the claim's whole statement. `declared`: the ledger lists what it assumes."""

    name: str
    theorem: Theorem
    whole: bool = False
    declared: bool = True

    def record(self) -> dict[str, Any]:
        theorem = self.theorem
        if type(theorem) is not Theorem:
            raise TypeError("Only a theorem of ictheory.proof's kernel is a proof.")
        lemmas = (label_of(ancestor).claim for ancestor in ancestors([theorem]))
        products = trace_class(theorem)
        return {
            "name": self.name,
            "statement": latex(theorem.statement),
            "fingerprints": _fingerprints(theorem.statement, theorem.assumptions, products),
            "scope": theorem.scope,
            "fixed_sizes": _has_fixed_sizes([theorem.statement], theorem.assumptions),
            "assumes": [*map(_assumption, theorem.assumptions)],
            "trace_class": [*map(_product, products)],
            "whole": self.whole,
            "declared": self.declared,
            "uses": sorted(set(filter(None, lemmas))),
            "symbols": _symbols([theorem.statement], theorem.assumptions),
            "steps": _steps(theorem),
        } | ({"lean": lean.export(theorem, self.name)._asdict()} if FOR_LEAN.get() else {})


def counterexample_record(
    statement: Term,
    found: Counterexample,
    given: Iterable[Assumption],
    called: Sequence[str] | None,
) -> dict[str, Any]:
    """The record's `statement` is the part that is false, and `called` names its sides."""
    given = [*given, *(Assumption(PREMISE, "hypothesis", p) for p in found.premises)]
    return {
        "statement": latex(found.statement),
        "fingerprints": _fingerprints(statement, given, []),
        "values": [*map(_shown, found.values)],
        "sides": [*map(_value, found.sides)],
        **({"called": list(called)} if called else {}),
        "assumes": [*map(_assumption, given)],
        "symbols": _symbols([found.statement], given),
    }


def _assumption(assumption: Assumption) -> dict[str, str]:
    source = {"source": assumption.source} if assumption.source else {}
    statement = latex(assumption.statement)
    return {"name": assumption.name, "kind": assumption.kind, "statement": statement} | source


def _fingerprints(
    statement: Term, assumptions: Iterable[Assumption], products: Iterable[Term]
) -> dict[str, Any]:
    return {
        "statement": fingerprint(statement),
        "assumes": [fingerprint(assumption.statement) for assumption in assumptions],
        "trace_class": [*map(fingerprint, products)],
    }


def _product(product: Term) -> str:
    if product.kind != "lambda":
        return latex(product)
    *variables, value = map(latex, product.parts)
    return rf"{value} \text{{ for all }} {', '.join(variables)}"


def _has_fixed_sizes(statements: list[Term], assumptions: Iterable[Assumption]) -> bool:
    """It speaks of numbers and of matrices of given sizes, and of no space that could be any."""
    terms = [*statements, *(assumption.statement for assumption in assumptions)]
    shapes = (p.type for term in terms for p in subterms(term) if isinstance(p.type, Operator))
    return all(n == LINE or n.isdecimal() for shape in shapes for space in shape for n in space)


def _symbols(statements: list[Term], assumptions: Iterable[Assumption]) -> list[dict[str, Any]]:
    terms = [*statements, *(assumption.statement for assumption in assumptions)]
    free = set().union(*(term.free for term in terms))
    symbols = (part for term in terms for part in subterms(term) if part.kind == "symbol")
    return [
        {"name": s.label[0], "latex": latex(s), "type": describe(s.type), "bound": s not in free}
        for s in dict.fromkeys(symbols)
    ]


def _shown(shown: Shown) -> str:
    at = rf"\left({', '.join(map(_value, shown.arguments))}\right)" if shown.arguments else ""
    return f"{latex(shown.term)}{at} = {_value(shown.value)}"


def _value(value: Any) -> str:
    if not isinstance(value, np.ndarray):
        return latex(value) if isinstance(value, Term) else str(value)
    matrix = sp.Matrix(value).applyfunc(sp.simplify)
    return str(sp.latex(matrix[0] if len(matrix) == 1 else matrix, mat_str="bmatrix", mat_delim=""))


def _steps(theorem: Theorem) -> list[dict[str, Any]]:
    """What the author stated, in order. A step is `by` earlier steps, lemmas and assumptions."""
    steps: list[dict[str, Any]] = []
    cited: dict[Theorem, list[dict[str, Any]]] = {}

    def reasons(node: Theorem) -> list[dict[str, Any]]:
        if node not in cited:
            cited[node] = cite(node)
        return cited[node]

    def cite(node: Theorem) -> list[dict[str, Any]]:
        if node.rule in ("assume", "define"):
            [assumption] = node.assumptions
            if assumption in theorem.assumptions:
                return [{"assumption": assumption.name}]
            return [{"assumption": assumption.name, "supposed": latex(node.statement)}]
        if (label := label_of(node)).claim not in ("", label_of(theorem).claim):
            return [{"lemma": label.name, "claim": label.claim}]
        every = [reason for premise in node.premises for reason in reasons(premise)]
        by = [reason for place, reason in enumerate(every) if reason not in every[:place]]
        if node.rule not in ("restate", "induction") and node is not theorem:
            return by
        statement = latex(node.statement)
        if not (steps and by == [{"step": len(steps)}] and steps[-1]["statement"] == statement):
            steps.append({"statement": statement, "by": by, "induction": node.rule == "induction"})
        return [{"step": len(steps)}]

    reasons(theorem)
    return steps
