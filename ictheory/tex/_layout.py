"""How a display is set out: its rows, their columns, and the pieces of a column."""

import re

from .lexing import Node, Signs, plain
from .syntax import CLOSING, OPENING

SPACING, _OPERATORS = ("AMP", "GAP"), ("SIGN", "TIMES", "SLASH", "RELATION")
NUMBER = re.compile(r"\(([A-Z]?[\d.]+[a-z]?|[a-z]|[ivx]+|[·⋆†]+)\)")
"""That of an equation, written by hand."""
JOINT = re.compile(r"\W*(and|or|so|hence|thus|then|therefore|where|with|for|i\.e\.)\b", re.I)


def outermost(signs: Signs) -> list[bool]:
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
    for sign, is_free in zip(signs, outermost(signs), strict=True):
        if sign.kind == kind and is_free:
            pieces.append(())
        else:
            pieces[-1] += (sign,)
    return pieces


def rows_of(signs: Signs) -> list[Signs]:
    """Rows that only break a long side are joined."""
    rows: list[Signs] = []
    for row in filter(_bare, _cut(_without_inner_breaks(_unwrapped(signs)), "ROW")):
        if rows and _continues(rows[-1], row):
            while row[0].kind in SPACING:
                row = row[1:]
            start = _before_remark(rows[-1])
            is_repeated = row[0][:2] == start[-1][:2] and row[0].value != "-"
            rows[-1] = start + row[is_repeated:] + rows[-1][len(start) :]
        else:
            rows.append(row)
    return rows


def _unwrapped(signs: Signs) -> Signs:
    """A system of equations may stand behind one large brace."""
    kinds = [sign.kind for sign in signs]
    if kinds[:1] == ["BEGIN"] and signs[0].value.endswith("cases") and kinds.count("END") == 1:
        return tuple(sign for sign in signs if sign.kind not in ("BEGIN", "END"))
    is_open = signs and signs[0].value == "{" and not any(sign.value == "}" for sign in signs)
    return signs[1:] if is_open else signs


def _without_inner_breaks(signs: Signs) -> Signs:
    """Within brackets, only a matrix has rows and columns."""
    kept, matrices = list[Node](), 0
    for sign, is_free in zip(signs, outermost(signs), strict=True):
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
    if start.kind in ("RELATION", "ARROW", "TEXT") or start.value == "∀" or "…" in plain(row)[:8]:
        return False
    if not (has_relation(above) and has_relation(_before_remark(row))):
        return True
    is_indented = row[0].kind in SPACING and (above[0].kind != "AMP" or row[1].kind == "GAP")
    if start.value == "-":
        return is_indented or starts_with_relation(above)
    return start.kind in _OPERATORS


def may_continue(signs: Signs) -> bool:
    """Whether a row `&- ...` starts an equation, though it may as well go on with a side."""
    return any(row[0].kind == "AMP" and row[1].value == "-" for row in rows_of(signs)[1:])


def on_one_row(signs: Signs) -> Signs:
    """`multline` holds one formula, however it is broken."""
    return sum(_cut(signs, "ROW"), ())


def _before_remark(row: Signs) -> Signs:
    """A reason at the end of a row would cut a side that goes on below."""
    kept = list(row)
    while len(_bare(tuple(kept))) > 1 and kept[-1].kind in ("TEXT", *SPACING):
        if kept[-1].kind == "TEXT" and JOINT.fullmatch(kept[-1].value):
            break
        kept.pop()
    return tuple(kept)


def cells_of(row: Signs) -> list[Signs]:
    """The row's columns of equations. Other & only align."""
    cells: list[Signs] = [()]
    pieces = _cut(row, "AMP")
    for k, piece in enumerate(pieces):
        so_far, bare = _bare(cells[-1]), _bare(piece)
        is_whole = bare and has_relation(so_far) and so_far[-1].kind not in _OPERATORS
        if is_whole and (
            bare[0].kind not in _OPERATORS
            or (bare[0].kind == "RELATION" and not _bare(pieces[k - 1]))
            or (bare[0].kind == "SIGN" and k > 1 and has_relation(sum(pieces[k:], ())))
        ):
            cells.append(())
        cells[-1] += piece
    return cells


def pieces_of(cell: Signs) -> list[tuple[Node, Signs]]:
    """What commas, gaps, words and arrows set apart, each with the words or arrow before it."""
    pieces: list[tuple[Node, Signs]] = [(Node(""), ())]
    for sign, is_free in zip(cell, outermost(cell), strict=True):
        if is_free and sign.kind in ("TEXT", "ARROW", "COMMA", "GAP"):
            pieces.append((sign, ()))
        else:
            pieces[-1] = pieces[-1][0], (*pieces[-1][1], sign)
    joined: list[tuple[Node, Signs]] = []
    for lead, piece in pieces:
        while piece and piece[-1].value == ".":
            piece = piece[:-1]
        is_aside = lead.kind == "GAP" and joined and has_relation(joined[-1][1])
        if joined and (remark := _remark(piece)):
            lead, piece = remark, ()
        elif is_aside and _is_bracketed(piece) and joined[-1][1][-1].kind not in _OPERATORS:
            piece = (
                ()
                if NUMBER.fullmatch(plain(piece))
                else piece[1:-1]
                if has_relation(piece[1:-1])
                else piece
            )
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
    """One word that stands apart, or a reason in brackets, as a stretch of words."""
    if len(piece) == 1 and piece[0].kind == "WORD" and piece[0].latex.startswith(r"\text"):
        return piece[0]._replace(kind="TEXT")
    if not _is_bracketed(piece):
        return None
    is_remark = any(sign.kind in ("TEXT", "WORD") for sign in piece[1:2])
    if is_remark and piece[1].kind == "TEXT":
        return Node("TEXT", " ".join(sign.value for sign in piece[1:-1]))
    return Node("TEXT", piece[1].value) if is_remark and len(piece) == 3 else None


def _is_bracketed(piece: Signs) -> bool:
    return len(piece) > 2 and piece[0].kind == "OPEN" and not any(outermost(piece)[1:-1])


def _stands_alone(lead: Node, before: Signs, piece: Signs) -> bool:
    if not has_relation(before) or before[-1].kind in _OPERATORS or piece[0].kind == "RELATION":
        return False
    if lead.kind == "GAP" and piece[0].kind in _OPERATORS:
        return False
    return has_relation(piece) or piece[0].value == "∀"


def _bare(signs: Signs) -> Signs:
    return tuple(sign for sign in signs if sign.kind not in SPACING)


def has_relation(signs: Signs) -> bool:
    return len(_cut(signs, "RELATION")) > 1


def starts_with_relation(signs: Signs) -> bool:
    return [sign.kind for sign in _bare(signs)[:1]] == ["RELATION"]
