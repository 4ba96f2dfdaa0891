"""Browsers break no line of MathML. So nest boxes that wrap, the best breaks outermost."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

OPENING, CLOSING = set("([{⟨"), set(")]}⟩")
ARROWS, RELATIONS, SIGNS = set("⟹⟺⇒⇔"), set("=≠≤≥<>≈∼∝≡→↦∈⪯⪰≔"), set("+−±")
INVISIBLE = "\u2061\u2063\ufe00\ufe01"
FENCES = OPENING | CLOSING | set("|‖⌊⌋⌈⌉\N{INVISIBLE SEPARATOR}")
THICK_SPACE = "0.2777778em"
SCRIPTS = ("msub", "msup", "msubsup")

UNBROKEN = 11
"""A stretch of a formula up to this wide, in ems, stays on one line."""


class _Token(NamedTuple):
    """`depth` counts the brackets around it."""

    node: Element
    depth: int


def wrapping(math: Element, display: bool) -> str:
    return _boxes(list(_tokens(math, 0)), display)


def is_fenced(node: Element) -> bool:
    r"""Whether it is a group between \left and \right, or a matrix in its brackets."""
    ends = [node[0], node[-1]] if node.tag == "mrow" and len(node) > 1 else []
    free = (
        e.text in FENCES and e.get("stretchy") != "false" and not e.get("minsize") for e in ends
    )
    return bool(ends) and all(free)


def _tokens(row: Element, depth: int) -> Iterator[_Token]:
    """The row's parts in reading order, with each group that is too wide for a line opened."""
    arrows = [place for place, node in enumerate(row) if node.text in ARROWS]
    for place, node in enumerate(row):
        if node.get("width") == THICK_SPACE and (place - 1 in arrows or place + 1 in arrows):
            continue  # A line could break there, and leave the arrow alone.
        base = node[0] if node.tag in SCRIPTS else node
        if base.tag == "mrow" and _width(base) > UNBROKEN and base.find("mtable") is None:
            if is_fenced(base):
                _fix_brackets(base)
            # Unlike other brackets, bars do not say whether they open or close.
            *first, last = _tokens(base, depth + (base[0].text in ("|", "‖")))
            if base[0].text in ("|", "‖") and first:
                first[0] = _Token(first[0].node, depth)
            if base is not node:
                # A bare bracket under a script would lose its size.
                node[0] = Element("mrow")
                node[0].extend([last.node, Element("mi")])
            yield from (*first, last if base is node else _Token(node, last.depth))
            continue
        if node.text in SIGNS and node.get("rspace") != "0":
            node.set("form", "infix")  # Or it would lose its spaces at the start of a box.
        depth -= base.text in CLOSING
        yield _Token(node, depth)
        depth += base.text in OPENING


def _fix_brackets(group: Element) -> None:
    """Brackets that may end up on different lines cannot stretch to the same height."""
    is_tall = any(group.find(part) is not None for part in (".//mtable/mtr[2]", ".//munder"))
    large = {"minsize": "2.4em", "maxsize": "2.4em", "symmetric": "true"}
    for bracket in (group[0], group[-1]):
        bracket.attrib |= large if is_tall else {"stretchy": "false"}


def _boxes(tokens: Sequence[_Token], display: bool) -> str:
    width = sum(_width(token.node) for token in tokens)
    costs = {place: _cost(*pair) for place, pair in enumerate(pairwise(tokens), 1)}
    best = min(filter(None, costs.values()), default=None)
    if best and width > UNBROKEN:
        cuts = [0, *(place for place in costs if costs[place] == best), len(tokens)]
        parts = (_boxes(tokens[start:end], display) for start, end in pairwise(cuts))
        return f'<span class="wrap">{"".join(parts)}</span>'
    math = Element("math", {"displaystyle": "true"} if display else {})
    if width > 1.5 * UNBROKEN:
        math.set("style", f"--ems: {width:.0f}")  # The style sheet shrinks it to fit.
    math.extend(token.node for token in tokens)
    return tostring(math, "unicode", short_empty_elements=False)


def _cost(before: _Token, after: _Token) -> tuple[int, int] | None:
    """How bad a line break between the two would be; None if there may be none."""
    places = [
        before.node.get("width") in ("1em", "2em", THICK_SPACE) or after.node.text in ARROWS,
        after.node.text in RELATIONS and after.node.get("lspace") != "0",
        before.node.text == "," and after.node.tag != "mspace",
        after.node.text in SIGNS and after.node.get("form") == "infix",
        "width" in before.node.attrib or (before.node.text in CLOSING and after.node.tag == "mi"),
    ]
    if not any(places):
        return None
    # A product breaks only after the sums in its brackets have.
    return after.depth + (places.index(True) == len(places) - 1), places.index(True)


def _width(node: Element) -> float:
    """Roughly, in ems."""
    parts = [_width(child) for child in node]
    if node.tag in ("mfrac", "mtable", "mover", "munder", "munderover"):
        return max(parts, default=0)
    if node.tag in SCRIPTS:
        return parts[0] + 0.7 * max(parts[1:])
    if node.text in ARROWS | RELATIONS | SIGNS:
        return 1.3
    room = 0.8 if node.tag == "mtd" else 0.2 if node.get("width") else 0
    return sum(parts) + room + 0.55 * len((node.text or "").strip(INVISIBLE))
