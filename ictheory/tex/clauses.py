"""A display as its statements: where each starts and ends, and what is only said beside it."""

import re
from dataclasses import dataclass, field

from .lexing import Node, Signs, plain
from .syntax import CLOSING, OPENING

CONDITION = re.compile(
    r"\W*(if|when(ever)?|where|with|for|provided|assuming|s\.? ?t\.|subject to|such that)(?!\w)",
    re.I,
)
RANGING = re.compile(r"\W*((for|where|with)( (all|any|each|every))?)?", re.I)
JOINT = re.compile(r"\W*(and|so|hence|thus|then|therefore|i\.e\.|and (so|hence|thus))\W*$", re.I)
REASON = re.compile(r"\b(since|because|as|or|otherwise|unless|if|when|only)\b|\$", re.I)
ORDERS = "≤≥<>≠⪯⪰≺≻"
_LAYOUT, _OPERATORS = ("AMP", "GAP"), ("SIGN", "TIMES", "SLASH", "RELATION")


@dataclass
class Clause:
    """Sides with a relation between each two, as in a = b ≤ c."""

    sides: list[Signs] = field(default_factory=lambda: [()])
    relations: list[Node] = field(default_factory=list)
    arrow: str = ""
    """The ⇒ or ⇔ that leads to it."""
    conditions: list["Clause"] = field(default_factory=list)
    """What follows it after "if" or "where"."""
    doubt: str = ""
    """Why it may mean something else than was read."""

    def extend(self, signs: Signs) -> None:
        for sign, is_free in zip(signs, _outermost(signs), strict=True):
            if sign.kind != "RELATION" or not is_free:
                self.sides[-1] += (sign,) * (sign.kind not in _LAYOUT or not is_free)
            elif self.sides[-1] or [r.value for r in self.relations[-1:]] != [sign.value]:
                self.relations.append(sign)
                self.sides.append(())


def clauses(signs: Signs, *, are_given: bool = False) -> list[Clause]:
    """In a claim, `, λ > 0` at the end is a condition. Where all is given, it is one more fact."""
    found: list[Clause] = []
    above: dict[int, Clause] = {}
    arrow = ""
    for row in _rows(signs):
        aside = ""
        for column, cell in enumerate(_cells(row)):
            owner = above.get(column) or (found[-1] if found else None)
            for k, (lead, piece) in enumerate(_pieces(cell)):
                arrow = lead.value if lead.kind == "ARROW" else arrow
                is_later = bool(k or column)
                if lead.kind == "TEXT" and not JOINT.match(lead.value) and (is_later or not piece):
                    aside = lead.value
                elif is_later and not aside and not arrow and not are_given and _is_bound(piece):
                    aside = "for" * bool(
                        owner
                        and not _is_bound(
                            owner.sides[0] + (*owner.relations[:1],) + owner.sides[-1]
                        )
                    )
                if is_later and _is_range(piece) and RANGING.fullmatch(aside):
                    continue
                if owner and aside:
                    _add_aside(owner, aside, piece)
                elif column in above and not (k or arrow) and _starts_with_relation(piece):
                    above[column].extend(piece)
                elif piece:
                    above[column] = owner = Clause(arrow=arrow)
                    owner.extend(piece)
                    found.append(owner)
                    arrow = ""
    return found


def _add_aside(owner: Clause, words: str, piece: Signs) -> None:
    if CONDITION.fullmatch(words.rstrip(" :")) and piece:
        owner.conditions.append(condition := Clause())
        condition.extend(piece)
    elif REASON.search(words) or _has_relation(piece) or CONDITION.match(words):
        owner.doubt = f"The words beside it, “{words}”, may give a fact."


def _is_range(piece: Signs) -> bool:
    """As in i = 1, …, n, or ∀x. A shape, as in x ∈ ℝⁿ, is none."""
    letters = r"\w(,\w)*"
    forms = rf"{letters}(=\w,.*….*|∈[^ℝ].*)|\w≤{letters}≤\w|∀{letters}(∈.*)?|{letters}"
    return bool(re.fullmatch(rf"\(?({forms})\)?", plain(piece)))


def _is_bound(piece: Signs) -> bool:
    """As in λ > 0."""
    return bool(re.fullmatch(rf"\w+([{ORDERS}]\w+)+", plain(piece)))


def _outermost(signs: Signs) -> list[bool]:
    """For each sign, that no pair of brackets holds it. A bracket left open hides no step."""
    is_free, opened = [True] * len(signs), list[int]()
    for k, sign in enumerate(signs):
        is_aligned = sign.kind == "RELATION" and k and signs[k - 1].kind in ("AMP", "ROW")
        if is_aligned and all(signs[j].kind != "BEGIN" for j in opened):
            opened.clear()
        if sign.kind in OPENING:
            opened.append(k)
        elif sign.kind in CLOSING and opened:
            start = opened.pop()
            is_free[start + 1 : k] = [False] * (k - start - 1)
    return is_free


def _cut(signs: Signs, kind: str) -> list[Signs]:
    pieces: list[Signs] = [()]
    for sign, is_free in zip(signs, _outermost(signs), strict=True):
        if sign.kind == kind and is_free:
            pieces.append(())
        else:
            pieces[-1] += (sign,)
    return pieces


def _rows(signs: Signs) -> list[Signs]:
    """Rows that only break a long side are joined."""
    rows: list[Signs] = []
    for row in filter(_bare, _cut(_without_inner_breaks(signs), "ROW")):
        if rows and _continues(rows[-1], row):
            while row[0].kind in _LAYOUT:
                row = row[1:]
            is_repeated = row[0][:2] == _bare(rows[-1])[-1][:2] and row[0].value != "-"
            rows[-1] = _before_remark(rows[-1]) + row[is_repeated:]
        else:
            rows.append(row)
    return rows


def _without_inner_breaks(signs: Signs) -> Signs:
    """Within brackets, only a matrix has rows and columns."""
    kept, matrices = list[Node](), 0
    for sign, is_free in zip(signs, _outermost(signs), strict=True):
        matrices += (sign.kind == "BEGIN") - (sign.kind == "END")
        if is_free or sign.kind not in ("GAP", *(() if matrices else ("AMP", "ROW"))):
            kept.append(sign)
    return tuple(kept)


def _continues(above: Signs, row: Signs) -> bool:
    end, start = _bare(_before_remark(above))[-1], _bare(row)[0]
    if end.kind in _OPERATORS:
        return True
    if end.kind in ("COMMA", "TEXT") or end.value == ".":
        return False
    if start.kind in ("RELATION", "ARROW", "TEXT") or _is_range(_bare(row)):
        return False
    if not (_has_relation(above) and _has_relation(_before_remark(row))):
        return True
    is_indented = row[0].kind in _LAYOUT and (above[0].kind != "AMP" or row[1].kind == "GAP")
    return start.kind in _OPERATORS and (is_indented or _starts_with_relation(above))


def _before_remark(row: Signs) -> Signs:
    """A reason at the end of a row would cut a side that goes on below."""
    kept = list(row)
    while len(_bare(tuple(kept))) > 1 and kept[-1].kind in ("TEXT", *_LAYOUT):
        if kept[-1].kind == "TEXT" and (
            JOINT.match(kept[-1].value) or REASON.search(kept[-1].value)
        ):
            break
        kept.pop()
    return tuple(kept)


def _cells(row: Signs) -> list[Signs]:
    """The row's columns of equations. Other & only align."""
    cells: list[Signs] = [()]
    pieces = _cut(row, "AMP")
    for k, piece in enumerate(pieces):
        so_far, bare = _bare(cells[-1]), _bare(piece)
        is_whole = bare and _has_relation(so_far) and so_far[-1].kind not in _OPERATORS
        if is_whole and (
            bare[0].kind not in _OPERATORS
            or (bare[0].kind == "RELATION" and not _bare(pieces[k - 1]))
            or (bare[0].kind == "SIGN" and k > 1 and _has_relation(sum(pieces[k:], ())))
        ):
            cells.append(())
        cells[-1] += piece
    return cells


def _pieces(cell: Signs) -> list[tuple[Node, Signs]]:
    """What commas, gaps, words and arrows set apart, each with the words or arrow before it."""
    pieces: list[tuple[Node, Signs]] = [(Node(""), ())]
    for sign, is_free in zip(cell, _outermost(cell), strict=True):
        if is_free and sign.kind in ("TEXT", "ARROW", "COMMA", "GAP"):
            pieces.append((sign, ()))
        else:
            pieces[-1] = pieces[-1][0], (*pieces[-1][1], sign)
    joined: list[tuple[Node, Signs]] = []
    for lead, piece in pieces:
        while piece and piece[-1].value == ".":
            piece = piece[:-1]
        if remark := _remark(piece):
            lead, piece = remark, ()
        if not (piece or lead.kind in ("TEXT", "ARROW")):
            continue
        before = joined[-1][1] if joined else ()
        is_apart = (
            lead.kind in ("TEXT", "ARROW") or not joined or _stands_alone(lead, before, piece)
        )
        if is_apart and (before or not joined or lead.kind in ("TEXT", "ARROW")):
            joined.append((lead, piece))
        else:
            comma = (lead,) * (lead.kind == "COMMA" and bool(before))
            joined[-1] = joined[-1][0], before + comma + piece
    return joined


def _remark(piece: Signs) -> Node | None:
    """A reason or a number in brackets, as one stretch of words."""
    if not piece or piece[0].kind != "OPEN" or any(_outermost(piece)[1:-1]):
        return None
    is_remark = any(sign.kind in ("TEXT", "WORD") for sign in piece[1:2])
    if is_remark and piece[1].kind == "TEXT":
        return Node("TEXT", " ".join(sign.value for sign in piece[1:-1]))
    return Node("TEXT", piece[1].value) if is_remark and len(piece) == 3 else None


def _stands_alone(lead: Node, before: Signs, piece: Signs) -> bool:
    if not _has_relation(before) or before[-1].kind in _OPERATORS or piece[0].kind == "RELATION":
        return False
    if lead.kind == "GAP" and piece[0].kind in _OPERATORS:
        return False
    return _has_relation(piece) or piece[0].value == "∀"


def _bare(signs: Signs) -> Signs:
    return tuple(sign for sign in signs if sign.kind not in _LAYOUT)


def _has_relation(signs: Signs) -> bool:
    return len(_cut(signs, "RELATION")) > 1


def _starts_with_relation(signs: Signs) -> bool:
    return [sign.kind for sign in _bare(signs)[:1]] == ["RELATION"]
