"""LaTeX as MathML that is safe to embed, that browsers set well, and that wraps on a phone."""

import html
import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import convert_to_element
from markupsafe import Markup, escape

# No link, style or colour: the LaTeX may be anybody's.
ATTRIBUTES = {
    *("accent", "accentunder", "columnalign", "displaystyle", "fence", "form", "linethickness"),
    *("mathvariant", "maxsize", "minsize", "movablelimits", "notation", "stretchy", "width"),
}
ACCENTS = {"˙": ("dot", "˙"), "^": ("hat", "ˆ"), "~": ("tilde", "˜"), "¯": ("bar", "¯")}
"""The converter's sign, with a class for the style sheet and the font's own accent."""

BRACED = (
    (r"\\mathrm\{(\w)\}", r"\\mathrm{{\1}}"),
    (r"\\begin\{(\w*matrix|cases)\}", r"{\g<0>"),
    (r"\\end\{(\w*matrix|cases)\}", r"\g<0>}"),
)
"""Without more braces the converter slants one upright letter, and parts a matrix's brackets."""

OPENING, CLOSING = set("([{⟨"), set(")]}⟩")
ARROWS, RELATIONS, SIGNS = set("⟹⟺⇒⇔"), set("=≠≤≥<>≈∼∝≡→↦∈⪯⪰"), set("+−±")
LEADS = {*RELATIONS, *OPENING, *ARROWS, *",:"}
SCRIPTS = ("msub", "msup", "msubsup")
TALL = ("mfrac", "mtable", "munder", "munderover")

UNBROKEN = 11
"""A stretch of a formula up to this wide, in ems, stays on one line."""


def prose(text: str, words: Callable[[str], Markup]) -> Markup:
    """A ledger's prose, with its $...$ typeset and the rest marked up by `words`."""
    first, *rest = re.split(r"\$([^$]+)\$([.,;:)]*)", text)
    # A browser would break the line between a formula and its full stop.
    return words(first) + Markup("").join(
        Markup('<span class="unbroken">{}{}</span>{}').format(inline(latex), stop, words(after))
        for latex, stop, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    )


def with_scripts(text: str) -> Markup:
    """Plain text, with W_q and Σ^-½ set as they are read. A name such as held_out is left."""
    first, *rest = re.split(r"(?<![A-Za-z\d_]\S)(?<=\S)([_^])(-?[^\W_])(?![a-z\d_])", text)
    return escape(first) + Markup("").join(
        Markup("<{0}>{1}</{0}>{2}").format("sub" if sign == "_" else "sup", script, after)
        for sign, script, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    )


def inline(latex: str) -> Markup:
    return _typeset(latex, "")


def formula(latex: str) -> Markup:
    """Displayed formulas, one for each line of the text."""
    lines = (_typeset(line, "true") for line in latex.strip().splitlines())
    return Markup("").join(Markup("<div>{}</div>").format(line) for line in lines)


@lru_cache(maxsize=4096)
def _typeset(latex: str, displaystyle: str) -> Markup:
    braced = latex
    for pattern, replacement in BRACED:
        braced = re.sub(pattern, replacement, braced)
    try:
        _mend(root := convert_to_element(braced))
        return Markup(_wrapping(list(_tokens(root, 0)), displaystyle))
    except Exception:  # The converter's errors have no common class.
        return Markup("<code>{}</code>").format(latex)


def _mend(node: Element) -> None:
    """Turn the converter's output into the part of MathML that every browser has."""
    node.attrib = {name: value for name, value in node.items() if name in ATTRIBUTES}
    for child in node:
        _mend(child)
    if node.text:
        node.text = html.unescape(node.text)
        _mend_token(node, node.text)
    node[:] = [c[0] if c.tag == "mrow" and len(c) == 1 else c for c in node]
    if node.tag == "mover" and node[1].text in ACCENTS:
        name, node[1].text = ACCENTS[node[1].text]
        node.attrib, node[1].attrib = {"accent": "true", "class": name}, {"stretchy": "false"}
    elif node.tag in SCRIPTS:
        _mend_scripts(node)
    elif node.tag in ("mrow", "mtd"):
        _mend_row(node)


def _mend_scripts(node: Element) -> None:
    if node.tag == "msub" and node[0].tag in SCRIPTS:
        _join_scripts(node)
    base, *scripts = node
    for operator in (found for script in scripts for found in script.iter("mo")):
        operator.attrib |= {"lspace": "0", "rspace": "0"}
    if node.tag == "msup" and set("".join(scripts[0].itertext())) <= set("′″"):
        node.tag = "mrow"  # The font's prime is raised already.
    elif node.tag != "msup" and base.text in set("fFPTVWY"):
        node.set("class", "overhang")


def _join_scripts(node: Element) -> None:
    """An index on a letter that has a script goes below that script, or after a comma."""
    (base, *scripts), index = node[0], node[1]
    if node[0].tag != "msup":
        both, comma = Element("mrow"), Element("mo")
        comma.text, both[:], index = ",", [scripts.pop(0), comma, index], both
    node.tag, node[:] = "msubsup" if scripts else "msub", [base, index, *scripts]


def _mend_token(node: Element, text: str) -> None:
    if (variant := node.get("mathvariant", "normal")) != "normal":
        node.text = "".join(_styled(letter, variant) for letter in text)
        del node.attrib["mathvariant"]
    elif text in ARROWS | RELATIONS | OPENING | CLOSING | {":"} and node.tag == "mi":
        node.tag = "mo"
    elif node.tag == "mi" and text in set("ΓΔΘΛΞΠΣΥΦΨΩ∇"):
        node.set("mathvariant", "normal")
    elif node.tag == "mo" and (text in set("|‖/*") or text.isalpha()):
        node.text = text.replace("*", "∗")
        node.attrib |= dict.fromkeys(("lspace", "rspace"), "0.1em" if text.isalpha() else "0")


def _styled(letter: str, variant: str) -> str:
    """Browsers ignore mathvariant="bold", so use Unicode's own bold letter."""
    name = re.sub("LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
    for style in (variant.replace("bold-", "bold "), variant.removesuffix("-italic")):
        try:
            return unicodedata.lookup(f"MATHEMATICAL {style} {name}")
        except KeyError:
            continue
    return letter


def _mend_row(row: Element) -> None:
    """Only a tall group stretches its brackets, and a sign after an operator is not a sum's."""
    is_matrix = row.find("mtable/mtr[2]") is not None
    is_tall = any(part.tag in TALL and len(part) > 1 for part in row.iter())
    previous = None
    for child in (child for child in row if child.tag != "mspace"):
        if child.tag == "mo" and child.text in SIGNS:
            is_sign = previous is None or previous.get("form") == "prefix" or previous.text in LEADS
            child.set("form", "prefix" if is_sign else "infix")
        elif child.tag == "mo" and child.text in OPENING | CLOSING | {"|", "‖"}:
            stretches = is_matrix or (is_tall and child.get("fence") == "true")
            child.set("stretchy", str(stretches or "minsize" in child.attrib).lower())
        previous = child


class _Token(NamedTuple):
    """`depth` counts the brackets around it."""

    node: Element
    depth: int


def _tokens(row: Element, depth: int) -> Iterator[_Token]:
    """The row's parts in reading order, with each group that is too wide for a line opened."""
    for node in row:
        base = node[0] if node.tag in SCRIPTS else node
        if base.tag == "mrow" and _width(base) > UNBROKEN and base.find("mtable") is None:
            _fix_brackets(base)
            *first, last = _tokens(base, depth)
            if base is not node:
                # A bare bracket under a script would lose its size.
                node[0] = Element("mrow")
                node[0].extend([last.node, Element("mi")])
            yield from (*first, last if base is node else _Token(node, last.depth))
            continue
        depth -= base.text in CLOSING or base.get("form") == "postfix"
        yield _Token(node, depth)
        depth += base.text in OPENING or (base.get("form") == "prefix" and base.text not in SIGNS)


def _fix_brackets(group: Element) -> None:
    """Brackets that may end up on different lines cannot stretch to the same height."""
    is_tall = group.find(".//mtable/mtr[2]") is not None
    large = {"minsize": "2.4em", "maxsize": "2.4em", "symmetric": "true"}
    for bracket in group.findall("mo[@fence][@stretchy='true']"):
        bracket.attrib |= large if is_tall else {"stretchy": "false"}


def _wrapping(tokens: Sequence[_Token], displaystyle: str) -> str:
    """Browsers break no line of MathML. So nest boxes that wrap, the best breaks outermost."""
    width = sum(_width(token.node) for token in tokens)
    costs = {place: _cost(*pair) for place, pair in enumerate(pairwise(tokens), 1)}
    best = min(filter(None, costs.values()), default=None)
    if best and width > UNBROKEN:
        cuts = [0, *(place for place in costs if costs[place] == best), len(tokens)]
        parts = (_wrapping(tokens[start:end], displaystyle) for start, end in pairwise(cuts))
        return f'<span class="wrap">{"".join(parts)}</span>'
    math = Element("math", {"displaystyle": displaystyle} if displaystyle else {})
    if width > 1.5 * UNBROKEN:
        math.set("style", f"--ems: {width:.0f}")  # The style sheet shrinks it to fit.
    math.extend(token.node for token in tokens)
    return tostring(math, "unicode", short_empty_elements=False)


def _cost(before: _Token, after: _Token) -> tuple[int, int] | None:
    """How bad a line break between the two would be; None if there may be none."""
    places = [
        before.node.get("width") in ("1em", "2em", "0.278em") or after.node.text in ARROWS,
        after.node.text in RELATIONS,
        before.node.text == "," and after.node.tag != "mspace",
        after.node.text in SIGNS and after.node.get("form") == "infix",
        before.node.tag == "mspace" or (before.node.text in CLOSING and after.node.tag == "mi"),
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
    return sum(parts) + 0.55 * len(node.text or "") + {"mtd": 0.8, "mspace": 0.2}.get(node.tag, 0)
