"""Holding a claim's theorems to the ledger: what they assume, and what they rest on."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ..report.claims import Claim, Result, beneath


def held_to_ledger(
    claim: Claim, results: Sequence[Result], claims: Mapping[str, Claim], provable: set[str]
) -> list[Result]:
    """The results, with each check failed whose theorems disagree with the ledger.

    `provable` holds the claims that have a symbolic support check of their own.
    """
    supports = beneath({name: each.rests_on for name, each in claims.items()}, [claim.id])
    allowed = {name for support in supports for name in claims[support].assumes}
    used = {name for result in results for theorem in result.theorems for name in theorem["uses"]}
    complete = all(result.outcome == "passed" for result in results)
    unused = [name for name in claim.rests_on if complete and name in provable - used]

    def problem(theorem: Mapping[str, Any]) -> str | None:
        if strays := [name for name in theorem["uses"] if name not in supports]:
            return f"uses a theorem of {strays[0]}. Add that to the rests_on of {claim.id}"
        # The report shows a chain's facts, so they need declaring only beside other `assumes`.
        if not (theorem["declared"] or claim.assumes):
            return None
        for assumed in theorem["assumes"]:
            # What another suite's lemma brings is shown beside the verdict instead.
            is_own = assumed["kind"] != "definition" and "origin" not in assumed
            if is_own and assumed["name"] not in allowed:
                remedy = f"Prove that, or list it under `assumes` in {claim.id}"
                return f"assumes “{assumed['name']}”: ${assumed['statement']}$. {remedy}"
        if unused and theorem["declared"]:
            return f"uses no theorem of {unused[0]}. Use one, or move that id to paper_uses"
        return None

    def held(result: Result) -> Result:
        # All that a formula's theorem assumes is in the ledger, among the claim's declarations.
        if result.reading:
            return result
        if found := next(filter(None, map(problem, result.theorems)), None):
            return replace(result, outcome="failed", message=f"The proof {found}.", theorems=[])
        return result

    return [*map(held, results)]
