"""Handing theorems and counterexamples to a check's evidence. docs/proofs.md is the manual."""

import itertools
from collections.abc import Mapping, Sequence
from contextlib import suppress

from ..proof import (
    Chain,
    Fact,
    Theorem,
    blocks,
    equal,
    hypothesis,
    inner,
    invertible,
    inverts,
    operators,
    self_adjoint,
    sizes,
    squared_norm,
    text,
    unitary,
)
from ..proof.counterexamples import Uncertain, counterexample
from ..proof.exact import Undefined
from ..proof.examples import Given
from ..proof.guards import models_of, require_content
from ..proof.labels import label_of
from ..proof.naming import require_distinct_names, require_no_hidden_variable
from ..proof.notation import Expression, function
from ..proof.statements import as_statement, theorem_of
from ..proof.structure import assumptions_of, inverses_in
from ..proof.tactics import Reason, is_derivable
from ..proof.terms import Term
from ..report import exhibits
from ._importing import borrow
from .evidence import Evidence
from .theorems import Proved, counterexample_record

__all__ = [
    "Chain",
    "Fact",
    "blocks",
    "borrow",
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
    at: Given | Sequence[Given] | None = None,
) -> None:
    """Record a theorem. `whole` says that it is the claim's whole statement, or its repaired form.

    Its assumptions need a model. `at` gives values for one, where a search would not find them.
    So does each premise in its statement. If one needs other values, `at` may be a list.
    """
    if type(theorem) is not Theorem:
        raise TypeError(f"establish takes a theorem, as `derive` gives; got {theorem!r}.")
    _record(
        evidence,
        Proved(label_of(theorem).name, theorem, whole),
        [at] if isinstance(at, Mapping) else at or [{}],
    )


def prove(evidence: Evidence, *chains: Chain) -> None:
    """Record each chain as a theorem. It assumes its facts, and that each inverse in it exists."""
    for chain in chains:
        if not isinstance(chain, Chain):
            raise TypeError(f"prove takes chains, and establish a theorem; got {chain!r}.")
        evidence.show(exhibits.code(chain.title, str(chain)))
        _record(
            evidence, Proved(chain.title, chain.theorem(*_divisors(chain)), declared=False), [{}]
        )
    if not chains:
        evidence.holds(False)


def disprove(
    evidence: Evidence,
    statement: Term,
    *facts: Reason,
    at: Given | None = None,
    called: tuple[str, str] | None = None,
) -> None:
    """Record that a statement is false, though the facts hold: at these values, or at found ones.

    `called` names the two sides, where their formulas would not read well.
    """
    if not isinstance(at or {}, Mapping):
        raise TypeError("`at` is one dictionary of values, as in at={A: [[0, 1], [0, 0]]}.")
    assumptions = assumptions_of(known := [*map(theorem_of, facts)])
    require_distinct_names(as_statement(statement), assumptions)
    require_no_hidden_variable(statement, assumptions)
    try:
        found = counterexample(statement, known, at or {}, evidence.options.seed, is_derivable)
    except Uncertain as reason:
        evidence.undecided(f"{statement} is undecided. {reason}")
    if found:
        evidence.counterexamples.append(
            counterexample_record(statement, found, assumptions, called)
        )
    missed = "holds there" if at else "held wherever it was tried. Give a counterexample as `at=`"
    evidence.fails(not found, case=found.table(called) if found else f"{statement} {missed}.")


def refute(
    evidence: Evidence,
    actual: Expression,
    claimed: Expression,
    *facts: Reason,
    at: Given | None = None,
    called: tuple[str, str] | None = None,
) -> None:
    """`disprove`, for the statement that what the paper prints, `claimed`, equals `actual`."""
    called = called or (text(actual), f"the printed {text(claimed)}")
    disprove(evidence, equal(actual, claimed), *facts, at=at, called=called)


def _record(evidence: Evidence, proved: Proved, at: Sequence[Given]) -> None:
    theorem, options = proved.theorem, evidence.options
    title = f"“{proved.name}”" if proved.name else f"“{theorem.statement}”"
    require_content(theorem, title, whole=proved.whole)
    # The evaluator shares no algebra with the kernel, so this would show a fault in either.
    for example in models_of(theorem, title, at, options.seed, CROSS_CHECKS[options.profile]):
        with suppress(Undefined):
            if example.holds(theorem.statement) is False:
                evidence.holds(False, case={str(s): v for s, v in example.values.items()})
    evidence.theorems.append(proved)
    evidence.holds(True)


def _divisors(chain: Chain) -> list[Theorem]:
    links = [equal(*pair) for pair in itertools.pairwise(chain.sides)]
    divisors = (p.parts[0] for p in inverses_in(*links, *(fact.statement for fact in chain.facts)))
    return [hypothesis(f"{text(a)} has an inverse", invertible(a)) for a in divisors]
