"""What a report is made of: claims, and the results of their checks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from .exhibits import Exhibit, plain

Role = Literal["support", "counterexample", "control"]
Method = Literal["symbolic", "exact", "numerical", "statistical"]
Outcome = Literal["passed", "failed", "error", "inconclusive", "skipped", "not-run"]

FORMULA = "formula"
"""As a claim's `proof`, it says that the formula, or its repaired form, is the whole statement."""

Graph = Mapping[str, Sequence[str]]
"""Each claim's id, and those that it rests on directly."""


@dataclass(frozen=True)
class Claim:
    """Prose may hold LaTeX between dollar signs. `formula` and `repaired` are LaTeX alone."""

    id: str
    title: str
    place: str
    statement: str
    formula: str = ""
    part: str = ""
    main: bool = False
    aliases: Sequence[str] = ()
    rests_on: Sequence[str] = ()
    hypothesis: str = ""
    repair: str = ""
    repaired: str = ""
    consequence: str = ""
    matters: bool = False
    cited: str = ""
    remarks: Sequence[str] = ()
    assumes: Sequence[str] = ()
    paper_uses: Sequence[str] = ()
    slip: str = ""
    same_slip_as: str = ""
    unproved: str = ""
    proof: str | Sequence[str] = ()
    lemmas: Sequence[str] = ()
    example: str = ""
    misprints: Sequence[str] = ()
    differs: str = ""
    own: bool = False
    declarations: str = ""

    @property
    def proofs(self) -> Sequence[str]:
        return [self.proof] if isinstance(self.proof, str) else self.proof


@dataclass
class Result:
    """One check's entry in a report. "failed" is a wrong value, and "error" an exception.

    `reading` says how a claim's formula was read. If that only defines, it is the check's role too.
    """

    name: str
    role: Role | Literal["reading"]
    method: Method
    outcome: Outcome
    examples: int = 0
    worst_ratio: float | None = None
    worst_case: Any = None
    message: str = ""
    false_alarm_rate: float | None = None
    exhibits: list[Exhibit] = field(default_factory=list)
    theorems: list[dict[str, Any]] = field(default_factory=list)
    counterexamples: list[dict[str, Any]] = field(default_factory=list)
    reading: dict[str, Any] = field(default_factory=dict)

    def record(self) -> dict[str, Any]:
        """Only a check that has theorems has that key, and only such a check is a proof."""
        optional = "theorems", "counterexamples", "reading"
        absent = [key for key in optional if not getattr(self, key)]
        return {key: value for key, value in plain(self).items() if key not in absent}


def beneath(graph: Graph, names: Sequence[str]) -> list[str]:
    """These claims, and all that they rest on, nearest first."""
    found = list(dict.fromkeys(names))
    for name in found:
        found += [support for support in graph[name] if support not in found]
    return found
