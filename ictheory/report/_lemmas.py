"""Where each lemma that a proof cites is shown, so that a link leads to that very lemma."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ._proofs import theorems
from .migrations import Record


@dataclass
class Lemmas:
    """`anchors` is by claim and name. `steps` has, by claim, the lemmas that it does not list."""

    anchors: dict[tuple[str, str], str] = field(default_factory=dict)
    steps: dict[str, list[Record]] = field(default_factory=dict)

    def place(self, claim: str, name: str) -> None:
        number = 1 + sum(home == claim for home, _ in self.anchors)
        self.anchors.setdefault((claim, name), f"{claim}/{number}")


def lemmas(claims: Sequence[Record]) -> Lemmas:
    found, names = Lemmas(), {claim["id"] for claim in claims}
    shown = [(claim["id"], theorem) for claim in claims for theorem in theorems(claim)]
    for name, theorem in shown:
        found.place(name, theorem["name"])
    for by in (by for _, theorem in shown for step in theorem["steps"] for by in step["by"]):
        # Earlier releases kept no statement of a cited lemma.
        is_known = by.get("claim") in names and "statement" in by
        if is_known and (by["claim"], by["lemma"]) not in found.anchors:
            found.place(by["claim"], by["lemma"])
            found.steps.setdefault(by["claim"], []).append(by)
    return found
