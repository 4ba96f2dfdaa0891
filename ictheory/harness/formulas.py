"""The checks of a claim whose symbols are declared: its `formula` and `repaired` are decided."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

from ..proof import latex
from ..proof.guards import require_content
from ..proof.labels import Label, labelled
from ..proof.naming import require_distinct_names, require_no_hidden_variable
from ..proof.terms import ProofError
from ..report.claims import FORMULA, Claim
from ..report.latex import displays
from ..tex.derivation import check_document
from ..tex.derivation.outcomes import CheckedStep, Derivation
from ._excerpt import CONTINUES, Excerpt
from .checks import Check
from .evidence import Evidence, Mismatch
from .proofs import establish
from .theorems import counterexample_record

TITLES = {"formula": "The printed formula", "repaired": "The repaired formula"}


def formula_checks(claim: Claim, macros: Mapping[str, str]) -> Iterator[tuple[str, Check]]:
    """Each with a label for pytest. A bad declaration raises a ValueError."""
    if not (claim.declarations or FORMULA in claim.proofs):
        return
    excerpt = Excerpt(claim.declarations, macros)
    with excerpt.quoting():
        check_document(excerpt.document())
    if problem := _mismatch(claim, excerpt):
        raise ValueError(f"{problem}.")
    for field in (name for name in TITLES if getattr(claim, name)):
        body = functools.partial(_decide, claim, field, excerpt)
        if field == "formula" and _is_a_slip(claim):
            check = Check(claim.id, "counterexample", "exact", f"{TITLES[field]} fails", body)
        else:
            check = Check(claim.id, "support", "symbolic", TITLES[field], body)
        yield f"{claim.id} {field}", check


def _is_a_slip(claim: Claim) -> bool:
    """Whether the ledger says that the printed formula fails. A hypothesis is to be declared."""
    return bool(claim.repair or claim.repaired or (claim.slip and not claim.hypothesis))


def _mismatch(claim: Claim, excerpt: Excerpt) -> str | None:
    lines, is_whole = len(displays(claim.formula)), FORMULA in claim.proofs
    last = max(excerpt.roles, default=0)
    problems = {
        "it has declarations, so it needs a formula": not lines,
        "its formula is its proof, so it needs declarations": not claim.declarations,
        f"its formula has no line {last} to skip or to take as given": last > lines,
        "its formula is its proof, so the one that holds is needed in `repaired`": (
            is_whole and _is_a_slip(claim) and not claim.repaired
        ),
        "its formula is its proof, so no line of it can be skipped or given": (
            is_whole and last and not claim.repaired
        ),
    }
    return next((problem for problem, present in problems.items() if present), None)


def _decide(claim: Claim, field: str, excerpt: Excerpt, evidence: Evidence) -> None:
    text, is_printed = getattr(claim, field), field == "formula"
    is_to_fail = is_printed and _is_a_slip(claim)  # Its repair is known, so none is sought.
    document = excerpt.document(text, with_roles=is_printed)
    found = check_document(document, comment="", advise=not is_to_fail)
    steps = [*map(_step, found.steps)]
    steps += _passed_over(found)
    skipped = [k for k, role in excerpt.roles.items() if role == "skip" and is_printed]
    evidence.reading = {
        "field": field,
        "displays": sum(not CONTINUES.match(line) for line in displays(text)),
        "skipped": sorted(skipped),
        "told": _told(found),
        "steps": steps,
    }
    failed = [s for s in found.steps if s.outcome == "fails" and s.same_slip_as is None]
    if is_to_fail:
        _refute(evidence, failed, steps)
    elif failed:
        advice = " If the paper is wrong, give the claim a `repair`." * is_printed
        raise Mismatch(
            f"{TITLES[field]} fails at line {failed[0].line}. {failed[0].message}{advice}"
        )
    else:
        _require_decided(evidence, steps)
        is_whole = FORMULA in claim.proofs and not claim.unproved
        _prove(evidence, TITLES[field], found, steps, is_whole=is_whole)


def _refute(evidence: Evidence, failed: list[CheckedStep], steps: list[dict[str, Any]]) -> None:
    if not failed:
        _require_decided(evidence, steps)
        raise Mismatch(
            "The ledger gives a slip, but no step of the printed formula fails. Compare the "
            "formula and its declarations with the paper, or remove the repair."
        )
    for step in failed:
        if found := step.counterexample:
            evidence.counterexamples.append(counterexample_record(found.statement, found, [], None))
        evidence.fails(False, case=step.message)


def _prove(
    evidence: Evidence,
    title: str,
    found: Derivation,
    steps: list[dict[str, Any]],
    *,
    is_whole: bool,
) -> None:
    for number, (step, record) in enumerate(zip(found.steps, steps, strict=True), 1):
        if step.theorem and record["outcome"] == "proved":
            name = title + f", step {number}" * bool(steps[1:] or evidence.reading["skipped"])
            try:
                establish(evidence, labelled(step.theorem, Label(name)), whole=is_whole)
            except ProofError as fault:
                record |= {"outcome": "undecided", "message": str(fault)}
        elif is_whole and step.theorem and step.theorem.assumptions:
            evidence.undecided(f"Line {step.line} is assumed, so it is no proof of the claim.")
    _require_decided(evidence, steps)
    if not evidence.theorems:
        if is_whole or not any(display.steps or display.told for display in found.displays):
            evidence.undecided(f"{title} has no step that says more than what is declared.")
        evidence.holds(True)


def _require_decided(evidence: Evidence, steps: list[dict[str, Any]]) -> None:
    for step in steps:
        if step["outcome"] in ("unread", "undecided"):
            evidence.undecided(f"Line {step['line']} is {step['outcome']}. {step['message']}")


def _step(step: CheckedStep) -> dict[str, Any]:
    """A step that the kernel accepts is only "read" if it repeats a definition or an assumption."""
    outcome, message = str(step.outcome), step.message
    if theorem := step.theorem:
        try:
            outcome = "undecided"
            require_distinct_names(theorem.statement, theorem.assumptions)
            require_no_hidden_variable(theorem.statement, theorem.assumptions)
            outcome = "read"
            require_content(theorem, "It", whole=True)
            outcome = "proved"
        except ProofError as fault:
            message = "It only repeats what is declared." if outcome == "read" else str(fault)
    reading = None if step.reading is None else latex(step.reading)
    return _entry(step.line, outcome, message) | {"reading": reading, "notes": step.notes}


def _passed_over(found: Derivation) -> Iterator[dict[str, Any]]:
    """What makes no step must not seem to have been checked."""
    for display in found.displays:
        if display.unchecked or not (display.steps or display.told):
            what = (
                f"`{display.unchecked[0]}` makes no step" if display.unchecked else "It has no step"
            )
            yield _entry(
                display.formula.line, "unread", f"{what}. Leave the line out, or `skip` it."
            )


def _entry(line: int, outcome: str, message: str) -> dict[str, Any]:
    return {"line": line, "outcome": outcome, "message": message, "reading": None, "notes": []}


def _told(found: Derivation) -> list[dict[str, Any]]:
    """`printed` marks what the formula itself defines or gives."""
    every = [*found.told, *(told for display in found.displays for told in display.told)]
    return [{"kind": t.kind, "latex": t.latex, "printed": t.file == "formula"} for t in every]
