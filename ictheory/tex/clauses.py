"""A display as its statements: where each starts and ends, and what is only said beside it."""

import re
from dataclasses import dataclass, field

from . import _layout as layout
from .lexing import Node, Signs, plain, written
from .syntax import split

CONDITION = re.compile(
    r"\W*(if|when(ever)?|where|with|for( (all|any|each|every))?|provided( that)?|assuming"
    r"|s\.? ?t\.|subject to|such that)\W*",
    re.I,
)
FACT = re.compile(r"\b(since|because|as|or|otherwise|unless|only)\b|\$", re.I)
FOR_ALL = re.compile(r"\W*for (all|any|each|every)\W*", re.I)
BOUND = re.compile(r"\(?\w+([≤≥<>≠⪯⪰≺≻]\w+)+\)?")
_LETTERS, _INDICES = r"\w(,\w)*", r"[ijklℓst](,[ijklℓst])*"
VARIABLES = re.compile(rf"∀?{_LETTERS}(∈ℝ(\^.*)?)?")
_LAST = "[nmNMTK]"
_LISTED = rf"[01],([12],)?([23],)?…(,{_LAST}(-1)?)?"
WHOLE_RANGE = re.compile(
    rf"\(?∀?({_INDICES}(={_LISTED}|∈(.{_LISTED}.|\[{_LAST}\]|ℕ)|≥[01])|[01]≤{_INDICES}≤{_LAST})\)?"
)
"""As in i = 1, …, n. That is taken to leave out no term of a sequence."""


@dataclass(eq=False)
class Clause:
    """Sides with a relation between each two, as in a = b ≤ c."""

    sides: list[Signs] = field(default_factory=lambda: [()])
    relations: list[Node] = field(default_factory=list)
    arrow: str = ""
    """The ⇒ or ⇔ that leads to it."""
    conditions: list["Clause"] = field(default_factory=list)
    """What follows it after "if" or "where"."""
    is_case: bool = False
    """A condition follows "if", so other rows may say something else."""
    variables: list[Signs] = field(default_factory=list)
    """The names that follow it after ∀."""
    doubt: str = ""
    """Why it may mean something else than was read."""

    def extend(self, signs: Signs) -> "Clause":
        for sign, is_free in zip(signs, layout.outermost(signs), strict=True):
            if sign.kind != "RELATION" or not is_free:
                self.sides[-1] += (sign,) * (sign.kind not in layout.SPACING or not is_free)
            elif self.sides[-1] or [r.value for r in self.relations[-1:]] != [sign.value]:
                self.relations.append(sign)
                self.sides.append(())
        return self


def clauses(signs: Signs, *, are_given: bool = False, is_one_row: bool = False) -> list[Clause]:
    """In a claim, `, λ > 0` at the end is a condition. Where all is given, it is one more fact."""
    gathered = _Gathering(are_given)
    kept = tuple(sign for sign in signs if sign.kind != "HINT")
    kept = layout.on_one_row(kept) if is_one_row else kept
    for row in layout.rows_of(kept):
        gathered.words = ""
        for column, cell in enumerate(layout.cells_of(row)):
            for k, (lead, piece) in enumerate(layout.pieces_of(cell)):
                gathered.add(lead, piece, column, is_first=not k)
    labels = (written(sign.parts) for sign in signs if sign.kind == "HINT")
    doubts = [f"`{label}`, over or under a part, may give a fact." for label in labels]
    doubts += ["A row that starts with - may go on from the one above."] * layout.may_continue(kept)
    for clause in gathered.found if doubts else ():
        clause.doubt = doubts[0]
    return gathered.found


class _Gathering:
    def __init__(self, are_given: bool) -> None:
        self.are_given, self.found = are_given, list[Clause]()
        self.above: dict[int, Clause] = {}
        """The last clause of each column."""
        self.words = self.arrow = ""

    def add(self, lead: Node, piece: Signs, column: int, *, is_first: bool) -> None:
        """`lead` is the comma, the words or the arrow before the piece."""
        owner = self.above.get(column) or (self.found[-1] if self.found else None)
        if lead.kind == "ARROW":
            self.arrow, self.words = lead.value, ""
        elif lead.kind == "TEXT" and not (lead.value == "and" and CONDITION.fullmatch(self.words)):
            self.words = lead.value
        is_new_row = is_first and not column
        if owner and not self.arrow and self._is_aside(owner, piece, is_new_row):
            return
        if column in self.above and is_first and layout.starts_with_relation(piece):
            self.above[column].extend(piece)
        elif piece:
            clause = self.above[column] = Clause(arrow=self.arrow).extend(piece)
            clause.doubt, self.arrow = self._doubt(), ""
            self.found.append(clause)

    def _is_aside(self, owner: Clause, piece: Signs, is_new_row: bool) -> bool:
        """If the piece only qualifies the clause before it, that takes it in."""
        text, is_condition = plain(piece), CONDITION.fullmatch(self.words)
        is_quantified = text.startswith("∀") or FOR_ALL.fullmatch(self.words)
        if WHOLE_RANGE.fullmatch(text) or (is_quantified and VARIABLES.fullmatch(text)):
            names = split(piece[text.startswith("∀") :], "RELATION")[0]
            owner.variables += split(names, "COMMA") if VARIABLES.fullmatch(text) else []
            return True
        if is_new_row and layout.has_relation(piece) and not is_quantified:
            return False
        if piece and (
            is_condition or is_quantified or (not self.words and self._limits(owner, piece))
        ):
            owner.is_case |= bool(re.match(r"\W*(if|when)", self.words))
            owner.conditions.append(Clause().extend(piece[text.startswith("∀") :]))
            return True
        if self.words:
            owner.doubt = owner.doubt or self._doubt()
        if self.words and piece and piece[0].kind in ("SIGN", "TIMES", "RELATION"):
            owner.extend(piece)
            return True
        return bool(self.words) and not layout.has_relation(piece)

    def _limits(self, owner: Clause, piece: Signs) -> bool:
        """Whether a piece after a comma says for which values the clause holds."""
        text = plain(piece)
        if "…" in text or re.fullmatch(r"\w(,\w)*∈[^ℝ].*|[ijklℓst\d]+([≤≥<>≠]\w+)+", text):
            return bool(re.search("[ijklℓst]", text)) or not self.are_given
        said = plain([*owner.sides[0], *owner.relations[:1], *owner.sides[-1]])
        return bool(BOUND.fullmatch(text)) and not (self.are_given or BOUND.fullmatch(said))

    def _doubt(self) -> str:
        is_telling = FACT.search(self.words) or any(
            CONDITION.fullmatch(" ".join(self.words.split()[:count])) for count in (1, 2)
        )
        return f"The words beside it, “{self.words}”, may give a fact." * bool(is_telling)
