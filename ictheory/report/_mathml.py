"""LaTeX as MathML that is safe to embed, and that browsers set well in the pages' font."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from xml.etree.ElementTree import Element

from markupsafe import Markup, escape

from ._wrapping import SCRIPTS, is_fenced, wrapping
from .latex import Converter, LatexError, Piece, displays, pieces

# No link, id, colour or position: the LaTeX may be anybody's.
ATTRIBUTES = {
    *("accent", "accentunder", "displaystyle", "form", "largeop", "linethickness", "lspace"),
    *("mathvariant", "maxsize", "minsize", "movablelimits", "notation", "rspace", "scriptlevel"),
    *("stretchy", "symmetric", "width"),
}
STYLES = re.compile(r"(?:text-align|justify-items|padding|border|margin-left(?=:-0\.))[^;]*;")
ACCENTS = {"˙": "dot", "ˆ": "hat", "˜": "tilde", "¯": "bar"}
TALL = ("mfrac", "mtable", "munder", "munderover")

SCRIPT = re.compile(
    r"((?<![A-Za-z\d_]\S)(?<=\S)_|(?<![A-Za-z\d_]{2})(?<=\S)\^)"
    r"((?<=\^)[-−]?\d+[a-z]?|[-−]?[^\W_])(?![a-z\d_])"
)

STANDARD = Converter({})
"""For a checked formula, whose meaning no macro of the ledger may change."""


def prose(text: str, words: Callable[[str], Markup], converter: Converter) -> Markup:
    """A ledger's prose, with its formulas typeset and the rest marked up by `words`."""
    shown, taken = [], 0
    for (kind, part), after in pairwise([*pieces(text), Piece("words", "")]):
        if kind == "inline":
            # A browser would break the line between a formula and its full stop.
            taken = len(after.text) - len(after.text.lstrip(".,;:)"))
            unbroken = Markup('<span class="unbroken">{}{}</span>')
            shown.append(unbroken.format(inline(part, converter), after.text[:taken]))
        elif kind == "display":
            lines = _lines(displays(part, at_newlines=False), converter)
            shown.append(Markup('<span class="formula">{}</span>').format(lines))
        else:
            shown.append(words(part[taken:]))
            taken = 0
    return Markup("").join(shown)


def with_scripts(text: str) -> Markup:
    """Plain text, with W_q and Σ^-½ set as they are read. A name such as held_out is left."""
    first, *rest = SCRIPT.split(text)
    return escape(first) + Markup("").join(
        Markup("<{0}>{1}</{0}>{2}").format("sub" if sign == "_" else "sup", script, after)
        for sign, script, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    )


def inline(latex: str, converter: Converter = STANDARD) -> Markup:
    lines = displays(latex, at_newlines=False)
    return Markup("<br>").join(_typeset(line, converter, display=False) for line in lines)


def formula(latex: str, converter: Converter = STANDARD) -> Markup:
    """Displayed formulas, one for each line of the text."""
    return _lines(displays(latex), converter)


def _lines(lines: list[str], converter: Converter) -> Markup:
    typeset = (_typeset(line, converter, display=True) for line in lines)
    return Markup("").join(Markup('<span class="line">{}</span>').format(t) for t in typeset)


@lru_cache(maxsize=4096)
def _typeset(latex: str, converter: Converter, display: bool) -> Markup:
    try:
        _adjust(root := converter(latex, display))
        return Markup(wrapping(root, display))
    except (LatexError, RecursionError):  # A stored report may hold what a ledger now may not.
        return Markup("<code>{}</code>").format(latex)


def _adjust(node: Element) -> None:
    style = "".join(STYLES.findall(node.get("style", "")))
    node.attrib = {name: value for name, value in node.items() if name in ATTRIBUTES}
    if style:
        node.set("style", style)
    for child in node:
        _adjust(child)
    if node.tag == "mpadded" and node.find("*/mrow/mo") is not None:
        node.tag, node.attrib = "mrow", {}  # Brackets with a script must be free to wrap too.
    elif node.tag == "mover" and node[1].text in ACCENTS:
        node.set("class", ACCENTS[node[1].text])
    elif node.tag == "mover" and node[1].text == "\N{COMBINING LOW LINE}":
        node[1].text = "‾"  # The low line would touch the letters.
    elif node.tag in SCRIPTS:
        _adjust_scripts(node)
    elif is_fenced(node):
        # A space would make f(x) look like a product, and a mere subscript would enlarge brackets.
        is_tall = any(part.tag in TALL for part in node.iter())
        for bracket in (node[0], node[-1]):
            bracket.attrib = {"lspace": "0", "rspace": "0", "stretchy": str(is_tall).lower()}


def _adjust_scripts(node: Element) -> None:
    if node.tag == "msub" and node[0].tag in SCRIPTS:
        _join_scripts(node)
    if node.tag == "msup" and set("".join(node[1].itertext())) <= set("′″‴"):
        node.tag = "mrow"  # The font's prime is raised already.
    elif node.tag != "msup" and node[0].text in set("fFPTVWY"):
        node.set("class", "overhang")


def _join_scripts(node: Element) -> None:
    """An index on a letter that has a script goes below that script, or after a comma."""
    (base, *scripts), index = node[0], node[1]
    if node[0].tag != "msup":
        both, comma = Element("mrow"), Element("mo", rspace="0")
        comma.text, both[:], index = ",", [scripts.pop(0), comma, index], both
    node.tag, node[:] = "msubsup" if scripts else "msub", [base, index, *scripts]
