"""A checked document as the plain data of report.json's `results`."""

import json
from collections import Counter
from dataclasses import asdict
from functools import cache
from typing import Any, get_args

from ..harness.theorems import assumption_record, counterexample_record, product_latex
from ..proof import latex
from ..proof.kernel import Assumption
from ..proof.scope import integrable
from ..proof.structure import inverted
from ..proof.terms import Term
from ..tex.derivation.outcomes import CheckedStep, Derivation, Display, Outcome, Told
from ._rows import row_at, rows_of

StepsResults = dict[str, Any]


def results_of(derivation: Derivation, prefix: str) -> StepsResults:
    """`prefix` starts each line that the author is to add."""
    steps: list[dict[str, Any]] = []
    told, displays = [*map(_told, derivation.told)], []
    for display in derivation.displays:
        displays.append(_display(display, len(steps), len(told)))
        steps += (_step(step, prefix) for step in display.steps)
        told += map(_told, display.told)
    counts = Counter(step["outcome"] for step in steps)
    missing = dict.fromkeys(symbol for step in steps for symbol in step["missing"])
    return {
        "passed": 0 < counts["proved"] == len(steps),
        "counts": {outcome: counts[outcome] for outcome in get_args(Outcome)},
        "steps": steps,
        "displays": displays,
        "told": told,
        "missing": [f"{prefix}let {symbol} : ?" for symbol in missing],
    }


def _transposed(printed: Any) -> Any:
    """The kernel prints an adjoint with a star, which here may be part of a name."""
    return json.loads(json.dumps(printed).replace("^{*}", r"^{\\top}"))


def _latex(term: Term) -> str:
    return str(_transposed(latex(term)))


def _told(told: Told) -> dict[str, Any]:
    return asdict(told) if told.kind == "declared" else dict(_transposed(asdict(told)))


@cache  # Many steps share an assumption.
def _assumption(assumption: Assumption) -> Any:
    return _transposed(assumption_record(assumption))


def _step(step: CheckedStep, prefix: str) -> dict[str, Any]:
    theorem, found = step.theorem, step.counterexample
    assumed = theorem.assumptions if theorem else ()
    return {
        "file": step.file,
        "line": step.line,
        "outcome": step.outcome,
        "left": step.left,
        "relation": step.relation,
        "right": step.right,
        "message": step.message,
        "reading": None if step.reading is None else _latex(step.reading),
        "notes": step.notes,
        "inverses": [*map(_latex, step.inverses)],
        "assumes": [_assumption(a) for a in assumed if inverted(a.statement) not in step.inverses],
        "scope": theorem.scope if theorem else None,
        "integrable": [*map(product_latex, integrable(theorem))] if theorem else [],
        "counterexample": found
        and _transposed(counterexample_record(found.statement, found, [], None)),
        "suggestion": None if step.suggestion is None else _latex(step.suggestion),
        "offer": prefix + step.offer if step.offer else None,
        "missing": step.missing,
        "follows": step.follows,
        "same_slip_as": step.same_slip_as,
        "lean": None,
    }


def _display(display: Display, first_step: int, first_told: int) -> dict[str, Any]:
    formula, rows = display.formula, rows_of(display.formula)
    shown: list[dict[str, Any]] = [{"latex": row.latex, "steps": [], "told": []} for row in rows]
    for position, step in enumerate(display.steps, first_step):
        shown[row_at(step.line, rows)]["steps"].append(position)
    for position, told in enumerate(display.told, first_told):
        shown[row_at(told.line, rows)]["told"].append(position)
    return {
        "file": formula.file,
        "line": formula.line,
        "labels": [*formula.labels],
        "role": display.role,
        "rows": shown,
        "unchecked": display.unchecked,
    }
