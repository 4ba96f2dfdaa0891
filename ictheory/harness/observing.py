"""Running a check's body, and reading its result off the evidence. It needs no pytest."""

import traceback
from collections.abc import Callable
from dataclasses import replace

from ..report.claims import Result
from ..report.exhibits import plain
from ._values import Incomparable
from .evidence import Evidence, Mismatch, Undecided
from .options import Options, full_precision


class Skipped(Exception):
    """The check asked not to be run."""


def observe(body: Callable[[Evidence], None], blank: Result, options: Options) -> Result:
    """`blank` has the check's name, role and method."""
    evidence = Evidence(options)
    tally = evidence.accepted if blank.role == "support" else evidence.rejected
    try:
        with full_precision():
            body(evidence)
        if not tally.count:
            raise Undecided("No comparison could have told true from false.")
        theorems = [proved.record() for proved in evidence.theorems if blank.role == "support"]
        result = replace(
            blank, outcome="passed", theorems=theorems, counterexamples=evidence.counterexamples
        )
    except Undecided as reason:
        result = replace(blank, outcome="inconclusive", message=str(reason))
    except Skipped as reason:
        result = replace(blank, outcome="skipped", message=str(reason))
    except Mismatch as mismatch:
        result = replace(blank, outcome="failed", message=str(mismatch))
    except (Exception, SystemExit) as error:
        message = str(error) if isinstance(error, Incomparable) else traceback.format_exc()
        result = replace(blank, outcome="error", message=message)
        evidence.failure.case = plain(evidence.case)
    if evidence.failure.count and result.outcome not in ("failed", "error"):
        result = replace(
            blank, outcome="failed", message="A comparison failed, and the check went on."
        )
    if evidence.refusal and result.outcome not in ("failed", "error"):
        result = replace(blank, outcome="error", message=evidence.refusal)
    if result.method == "exact" and not evidence.is_exact:
        result.method = "numerical"
    result.reading = evidence.reading
    if result.reading and (result.role, result.outcome) == ("support", "passed"):
        result.role = "support" if result.theorems else "reading"
    shown = evidence.failure if result.outcome in ("failed", "error") else tally
    result.examples, result.worst_case, result.exhibits = tally.count, shown.case, evidence.exhibits
    if isinstance(ratio := plain(shown.ratio), float):
        result.worst_ratio = ratio
    return result
