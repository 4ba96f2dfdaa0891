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
from ..proof.counterexamples import Counterexample, Shown, Uniform
from ..proof.kernel import Assumption
from ..proof.labels import label_of
from ..proof.models import PREMISE
from ..proof.printing import RANDOM_MARK
from ..proof.scope import integrable, trace_class
from ..proof.structure import ancestors, fingerprint, is_known
from ..proof.terms import LINE, Operator, Term, describe, subterms
from ._steps import steps_of
from .origins import ORIGINS, Origins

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
        origins = ORIGINS.get() or Origins()
        products, means = trace_class(theorem), integrable(theorem)
        borrowed = origins.borrowed(theorem)
        papers = {a: origins.paper_of(a, theorem) for a in theorem.assumptions if borrowed}
        optional = {
            "integrable": [*map(product_latex, means)],
            "borrowed": _distinct(_borrowed(lemma, origins.origin(lemma)) for lemma in borrowed),
        }
        record = {
            "name": self.name,
            "statement": latex(theorem.statement),
            "fingerprints": _fingerprints(theorem.statement, theorem.assumptions, products, means),
            "scope": theorem.scope,
            "fixed_sizes": _has_fixed_sizes([theorem.statement], theorem.assumptions),
            "assumes": [assumption_record(a, papers.get(a)) for a in theorem.assumptions],
            "trace_class": [*map(product_latex, products)],
            "whole": self.whole,
            "declared": self.declared,
            "uses": sorted(set(filter(None, map(origins.claim_of, ancestors([theorem]))))),
            "symbols": _symbols([theorem.statement], theorem.assumptions),
            "steps": steps_of(theorem, origins),
        } | {key: found for key, found in optional.items() if found}
        return record | (
            {"lean": lean.export(theorem, self.name)._asdict()} if FOR_LEAN.get() else {}
        )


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
        "fingerprints": _fingerprints(statement, given),
        "values": [*map(_shown, found.values)],
        "sides": [*map(_value, found.sides)],
        **({"called": list(called)} if called else {}),
        "assumes": [*map(assumption_record, given)],
        "symbols": _symbols([found.statement], given),
    }


def _borrowed(lemma: Theorem, origin: dict[str, str]) -> dict[str, Any]:
    return {
        "name": label_of(lemma).name,
        "origin": origin,
        "statement": latex(lemma.statement),
        "assumes": [*map(assumption_record, lemma.assumptions)],
    }


def _distinct(records: Iterable[dict[str, Any]]) -> list[dict[str, Any]]:
    return [*{repr(record): record for record in records}.values()]


def assumption_record(assumption: Assumption, paper: str | None = None) -> dict[str, str]:
    """`paper` is that of another suite, whose lemma brings it."""
    statement = latex(assumption.statement)
    record = {"name": assumption.name, "kind": assumption.kind, "statement": statement}
    record |= {"source": assumption.source} if assumption.source else {}
    return record if paper is None else record | {"origin": paper}


def _fingerprints(
    statement: Term,
    assumptions: Iterable[Assumption],
    products: Sequence[Term] = (),
    means: Sequence[Term] = (),
) -> dict[str, Any]:
    return {
        "statement": fingerprint(statement),
        "assumes": [fingerprint(assumption.statement) for assumption in assumptions],
        "trace_class": [*map(fingerprint, products)],
    } | ({"integrable": [*map(fingerprint, means)]} if means else {})


def product_latex(product: Term) -> str:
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
    parts = [part for term in terms for part in subterms(term)]
    drawn = _laws(terms)
    return [
        {
            "name": s.label[0].partition(RANDOM_MARK)[0],
            "latex": latex(s),
            "type": f"the law of {describe(drawn[s].type)}" if s in drawn else describe(s.type),
            "bound": s not in free,
        }
        for s in dict.fromkeys(part for part in parts if part.kind == "symbol")
    ]


def _laws(terms: list[Term]) -> dict[Term, Term]:
    """Each law that is not Gaussian, with a variable that is drawn from it."""
    means = (part.parts for term in terms for part in subterms(term) if is_known(part, "mean"))
    return {law: function.parts[0] for law, function in means if function.kind == "lambda"}


def _shown(shown: Shown) -> str:
    at = rf"\left({', '.join(map(_value, shown.arguments))}\right)" if shown.arguments else ""
    if isinstance(law := shown.value, Uniform):
        values = ", ".join(map(_value, law.values))
        return rf"{latex(shown.term)}{at} \text{{ is uniform on }} {values}"
    return f"{latex(shown.term)}{at} = {_value(shown.value)}"


def _value(value: Any) -> str:
    if not isinstance(value, np.ndarray):
        return latex(value) if isinstance(value, Term) else str(value)
    matrix = sp.Matrix(value).applyfunc(sp.simplify)
    return str(sp.latex(matrix[0] if len(matrix) == 1 else matrix, mat_str="bmatrix", mat_delim=""))
