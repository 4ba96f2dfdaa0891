"""Handing theorems and counterexamples to a check's evidence. docs/proofs.md is the manual."""

import itertools
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ..proof import (
    Chain,
    Fact,
    ProofError,
    Theorem,
    all_of,
    blocks,
    equal,
    hypothesis,
    inner,
    invertible,
    inverts,
    latex,
    operators,
    self_adjoint,
    sizes,
    squared_norm,
    text,
    unitary,
)
from ..proof.counterexamples import Counterexample, example_at
from ..proof.examples import Undefined
from ..proof.expansion import normal_form
from ..proof.models import assumptions_of, conjuncts, instances, model
from ..proof.notation import Expression, function, read_alike
from ..proof.statements import theorem_of
from ..proof.tactics import Reason
from ..proof.terms import BINDERS, Term, subterms
from . import exhibits
from .evidence import Evidence
from .theorems import Proved, counterexample_record, name_of

__all__ = [
    "Chain",
    "Fact",
    "blocks",
    "disprove",
    "establish",
    "function",
    "inner",
    "inverts",
    "operators",
    "prove",
    "refute",
    "self_adjoint",
    "sizes",
    "squared_norm",
    "text",
    "unitary",
]

CROSS_CHECKS = {"quick": 2, "thorough": 10}
"""The exact examples at which each theorem is also evaluated, by profile."""


def establish(
    evidence: Evidence,
    theorem: Theorem,
    *,
    whole: bool = False,
    at: Mapping[Expression, Any] | None = None,
) -> None:
    """Record a theorem. `whole` says that it is the claim's whole statement, or its repaired form.

    Its assumptions need a model. `at` gives values for one, where a search would not find them.
    """
    if type(theorem) is not Theorem:
        raise TypeError(f"establish takes a theorem, as `derive` gives; got {theorem!r}.")
    _require_distinct_names(theorem.statement, [theorem])
    _record(evidence, Proved(name_of(theorem), theorem, whole), at or {})


def prove(evidence: Evidence, *chains: Chain) -> None:
    """Record each chain as a theorem. It assumes its facts, and that no divisor is zero."""
    for chain in chains:
        if not chain.links or chain.sides[0] == chain.sides[-1]:
            raise ProofError(f"“{chain.title}” ends where it starts, so it proves nothing.")
        evidence.show(exhibits.code(chain.title, str(chain)))
        theorem = chain.theorem(*_divisors(chain))
        _require_each_fact_matters(chain)
        _record(evidence, Proved(chain.title, theorem, declared=False), {})
    if not chains:
        evidence.holds(False)


def disprove(
    evidence: Evidence,
    statement: Term,
    *facts: Reason,
    at: Mapping[Expression, Any] | None = None,
    called: tuple[str, str] | None = None,
) -> None:
    """Record that a statement is false, though the facts hold: at these values, or at found ones.

    `called` names the two sides, where their formulas would not read well.
    """
    known = [*map(theorem_of, facts)]
    _require_distinct_names(statement, known)
    example = example_at(statement, known, at or {}, evidence.options.seed)
    if example.holds(statement) is not False:
        evidence.fails(True, case=f"{text(statement)} holds at the example.")
    found = Counterexample.of(statement, example)
    evidence.counterexamples.append(counterexample_record(found, assumptions_of(known), called))
    evidence.fails(example.holds(found.statement) is not False, case=found.table(called))


def refute(
    evidence: Evidence,
    actual: Expression,
    claimed: Expression,
    *facts: Reason,
    at: Mapping[Expression, Any] | None = None,
    called: tuple[str, str] | None = None,
) -> None:
    """`disprove`, for the statement that what the paper prints, `claimed`, equals `actual`."""
    called = called or (text(actual), f"the printed {text(claimed)}")
    left, right = read_alike(actual, claimed)
    if left.type == right.type or not at:
        disprove(evidence, equal(left, right), *facts, at=at, called=called)
        return
    # A misprint may not even be well typed. Where its spaces have one size, it still has a value.
    both = all_of(equal(left, left), equal(right, right))
    example = example_at(both, [*map(theorem_of, facts)], at, evidence.options.seed)
    found = Counterexample(both, example.values, (example(left), example(right)))
    evidence.fails(found.sides[0].tolist() == found.sides[1].tolist(), case=found.table(called))


def _record(evidence: Evidence, proved: Proved, at: Mapping[Expression, Any]) -> None:
    theorem, options = proved.theorem, evidence.options
    title = f"“{proved.name or text(theorem.statement)}”"
    # A chain may end in a hypothesis that it has rearranged: the first release allowed that.
    form = normal_form if proved.declared else id
    assumed = [p for a in theorem.assumptions if not a.defines for p in conjuncts(a.statement)]
    assumed += [equal(*part.parts[::-1]) for part in assumed if part.kind == "equal"]
    if set(map(form, conjuncts(theorem.statement))) <= set(map(form, assumed)):
        raise ProofError(f"{title} assumes its own conclusion.")
    examples = model([theorem], theorem.statement, at, options.seed, CROSS_CHECKS[options.profile])
    if not examples:
        names = ", ".join(f"“{a.name}”" for a in theorem.assumptions if not a.defines)
        raise ProofError(
            f"The best example found for {title} does not meet {names}, or has a symbol at zero. "
            "If they can all hold at once, give values that meet them."
        )
    # A random function seldom meets a premise, so a fact about all functions is tried where used.
    for instance in instances(theorem):
        with suppress(Undefined):
            if examples[0].holds(instance) is False:
                raise ProofError(
                    f"The example found for {title} does not meet {text(instance)}, which the "
                    "proof takes from what it assumes. If it can, give values that meet it."
                )
    # The evaluator shares no algebra with the kernel, so this would show a fault in either.
    for example in examples:
        with suppress(Undefined):
            if example.holds(theorem.statement) is False:
                evidence.holds(False, case=Counterexample.of(theorem.statement, example).table())
    evidence.theorems.append(proved)
    evidence.holds(True)


def _require_distinct_names(statement: Term, theorems: list[Theorem]) -> None:
    """Functions of different arguments may share a name, as expectations do."""
    terms = [statement, *(assumption.statement for assumption in assumptions_of(theorems))]
    parts = [(part, term) for term in terms for part in subterms(term)]
    named = {part for part, term in parts if part in term.free or _is_dimension(part)}
    names = Counter((latex(each), getattr(each.type, "arguments", None)) for each in named)
    twice = [name for (name, _), count in names.items() if count > 1]
    for binder in (part for part, _ in parts if part.kind in BINDERS):
        twice += sorted({*map(latex, binder.parts[:-1])} & {*map(latex, binder.free)})
    if twice:
        raise ProofError(f"Two different symbols are printed as {twice[0]}. Rename one.")


def _is_dimension(term: Term) -> bool:
    return term.kind == "trace" and term.parts[0].kind == "identity"


def _divisors(chain: Chain) -> list[Theorem]:
    links = [equal(*pair) for pair in itertools.pairwise(chain.sides)]
    parts = (part for s in (*links, *(f.statement for f in chain.facts)) for part in subterms(s))
    divisors = (p.parts[0] for p in parts if p.kind == "known" and p.label[0] == "inverse")
    return [hypothesis(f"{text(a)} has an inverse", invertible(a)) for a in dict.fromkeys(divisors)]


def _require_each_fact_matters(chain: Chain) -> None:
    for pair, (_, by) in zip(itertools.pairwise(chain.sides), chain.links, strict=True):
        link = equal(*pair)
        is_expansion = normal_form(link.parts[0]) == normal_form(link.parts[1])
        for fact in by:
            others = link.free.union(*(f.statement.free for f in by if f is not fact))
            unrelated = fact.statement.free and others.isdisjoint(fact.statement.free)
            if isinstance(fact, Fact) and (is_expansion or unrelated):
                raise ProofError(f"{text(link)} does not need “{fact.name}”. Leave it out.")
