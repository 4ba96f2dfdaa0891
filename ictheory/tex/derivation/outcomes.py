"""What checking a document finds."""

from dataclasses import dataclass, field
from typing import Literal

from ...proof import Theorem
from ...proof.counterexamples import Counterexample
from ...proof.terms import Term
from ..tokens import Formula

Outcome = Literal["proved", "fails", "undecided", "unread"]
Role = Literal["checked", "skipped", "given"]


@dataclass
class CheckedStep:
    """One relation between neighbouring sides, at the line of its sign."""

    file: str
    line: int
    left: str
    relation: str
    right: str
    """These three are LaTeX as written, less spacing and sizing."""
    outcome: Outcome = "unread"
    message: str = ""
    """One line, with the counterexample, the near miss and the line to add. Empty if proved."""
    reading: Term | None = None
    """In the author's symbols."""
    theorem: Theorem | None = None
    """Of the reading, with each defined symbol written out."""
    counterexample: Counterexample | None = None
    inverses: list[Term] = field(default_factory=list)
    """What is taken to be invertible, because its inverse is written."""
    notes: list[str] = field(default_factory=list)
    """Choices that the reading made."""
    suggestion: Term | None = None
    """A near miss that the kernel proves."""
    offer: str = ""
    """A line such as `assume A^\\top = A`, with which the kernel proves the step."""
    missing: list[str] = field(default_factory=list)
    """The symbols that are not declared, in LaTeX."""
    may_be_given: bool = False
    """It is undecided, though it may be false, because the text may give it or what it needs."""
    follows: int | None = None
    """The line of what it follows from, if that is neither proved nor assumed."""
    same_slip_as: int | None = None
    """The line of the step before, if one wrong side makes both fail."""


@dataclass
class Told:
    """A declaration, a definition or an assumption, as it was read."""

    file: str
    line: int
    kind: Literal["declared", "defined", "assumed"]
    latex: str


@dataclass
class Display:
    formula: Formula
    role: Role = "checked"
    steps: list[CheckedStep] = field(default_factory=list)
    told: list[Told] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    r"""Signs in it that make no step, such as `\approx`."""


@dataclass
class Derivation:
    """A whole document. `told` holds what comments, a symbols file and the prose said."""

    displays: list[Display] = field(default_factory=list)
    told: list[Told] = field(default_factory=list)

    @property
    def steps(self) -> list[CheckedStep]:
        return [step for display in self.displays for step in display.steps]
