"""The errata: each slip once, by class."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from .migrations import Record

CLASSES = {
    # class: (one, several)
    "statement": ("slip that changes a statement", "slips that change a statement"),
    "gap": ("gap in a proof", "gaps in a proof"),
    "unclassed": (
        "point that changes a statement or an argument",
        "points that change a statement or an argument",
    ),
    "misprint": ("misprint", "misprints"),
}


@dataclass
class Slip:
    """`echoes` are the other claims in which the same slip shows.

    With a `typo` it is one of the claim's misprints, which no check shows.
    """

    claim: Record
    kind: str
    echoes: list[Record] = field(default_factory=list)
    number: int = 0
    typo: str = ""

    @property
    def anchor(self) -> str:
        return f"misprint/{self.number}" if self.typo else str(self.claim["id"])


def slips(claims: Sequence[Record]) -> dict[str, list[Slip]]:
    """By class, gravest first, and numbered throughout."""
    claims = [claim for claim in claims if not claim["own"]]
    wrong = {c["id"]: c for c in claims if c["verdict"] in ("corrected", "conditional", "refuted")}
    found: dict[str, Slip] = {}
    origins = {name: _origin(name, wrong) for name in wrong}
    for name in sorted(wrong, key=lambda name: origins[name] != name):
        if origins[name] == name:
            found[name] = Slip(wrong[name], _class_of(wrong[name]))
        else:
            found[origins[name]].echoes.append(wrong[name])
    groups = {kind: [slip for slip in found.values() if slip.kind == kind] for kind in CLASSES}
    groups["misprint"] += [Slip(c, "misprint", typo=t) for c in claims for t in c["misprints"]]
    for number, slip in enumerate((slip for group in groups.values() for slip in group), 1):
        slip.number = number
    return {kind: group for kind, group in groups.items() if group}


def _origin(name: str, wrong: Mapping[str, Record]) -> str:
    """The end of its chain of `same_slip_as`, among the slips that this run showed."""
    chain = [name]
    while (other := wrong[chain[-1]]["same_slip_as"]) in wrong:
        if other in chain:
            return str(min(chain[chain.index(other) :]))
        chain.append(other)
    return chain[-1]


def _class_of(claim: Record) -> str:
    is_minor = claim["verdict"] == "corrected" and not claim["matters"]
    return str(claim["slip"] or ("misprint" if is_minor else "unclassed"))
