"""Reading LaTeX: the formulas in a text, the paper's macros, and what is wrong with either."""

import graphlib
import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Literal, NamedTuple
from xml.etree.ElementTree import Element, ParseError, fromstring

import math_core
from latex2mathml.symbols_parser import convert_symbol

COMMAND = re.compile(r"\\([A-Za-z]+|.)", re.S)
COMMENT = re.compile(r"(\\.)|%.*")
MATH = r"(?:\\text\{[^{}]*\}|\\.|[^\\$])++"
DELIMITED = re.compile(
    rf"\$\$(?P<dollars>{MATH})\$\$|\\\[(?P<brackets>(?:\\.|[^\\])+?)\\\]"
    rf"|\$(?P<dollar>{MATH})\$|\\\((?P<parentheses>(?:\\.|[^\\])+?)\\\)"
    r"|\\(?P<escaped>[$%&#_])|(?P<unpaired>\$|\\[][()])|\\\\",
    re.S,
)

# What LaTeX or a common package has and the converter lacks, in terms that it knows.
SYNONYMS = {
    **dict.fromkeys(("mbox", "hbox", "textnormal", "textup", "textmd"), r"\text{#1}"),
    **dict.fromkeys(("mathnormal", "smash", "mathclap", "mathllap", "mathrlap"), "{#1}"),
    **dict.fromkeys(("mathbbm", "mathds"), r"\mathbb{#1}"),
    "pmb": r"\boldsymbol{#1}",
    "substack": r"\begin{subarray}{c}#1\end{subarray}",
    "varliminf": r"\mathop{\underline{\lim}}",
    "varlimsup": r"\mathop{\overline{\lim}}",
    "tag": r"\qquad\text{(#1)}",
    "cr": r"\\",
    "strut": "",
}
RESPELLINGS = (
    # The converter would number equations, and not as the paper does.
    (r"\\(begin|end)\{equation\*?\}|\\label\{[^{}]*\}", ""),
    (r"\\(begin|end)\{(split|(fl)?align\*?|align(ed)?at\*?(\}\{\d)?)\}", r"\\\1{aligned}"),
    (r"\\(begin|end)\{(gather|multline)\*?\}", r"\\\1{gathered}"),
    (r"\\(begin|end)\{(?:small)?(\w?matrix)(\*\}\[[lcr]\]|\*?\})", r"\\\1{\2}"),
)


class LatexError(ValueError):
    """It names the cause and the remedy."""


class Piece(NamedTuple):
    """A stretch of prose. An "unpaired" one is a delimiter that nothing matches."""

    kind: Literal["words", "inline", "display", "unpaired"]
    text: str


def pieces(prose: str) -> Iterator[Piece]:
    start = 0
    for found in DELIMITED.finditer(prose):
        yield Piece("words", prose[start : found.start()])
        start, text = found.end(), found[found.lastgroup or 0]
        match found.lastgroup:
            case "dollars" | "brackets":
                yield Piece("display", text)
            case "dollar" | "parentheses":
                yield Piece("inline", text)
            case "unpaired":
                yield Piece("unpaired", text)
            case _:
                yield Piece("words", text)
    yield Piece("words", prose[start:])


def displays(latex: str, at_newlines: bool = True) -> list[str]:
    """The lines of a formula. A group or an environment stays whole."""
    latex = _respelled(latex)
    lines, start, depth = [], 0, 0
    for token in re.finditer(r"\\\\(\[[-\d.]+\w\w\])?|\\[A-Za-z]+|\\.|[{}\n]", latex):
        depth += token[0] in ("{", r"\begin", r"\left")
        depth -= token[0] in ("}", r"\end", r"\right")
        if not depth and (token[0].startswith(r"\\") or (token[0] == "\n" and at_newlines)):
            lines.append(latex[start : token.start()])
            start = token.end()
    return [line for line in (*lines, latex[start:]) if line.strip()]


class Converter:
    """LaTeX as MathML, with a paper's macros. Bad macros or bad LaTeX raise a LatexError."""

    def __init__(self, macros: Mapping[str, str]) -> None:
        self.macros = SYNONYMS | {name: _respelled(body) for name, body in macros.items()}
        _require_an_end(self.macros)
        bodies = {name: self._with_symbols(body) for name, body in self.macros.items()}
        try:
            self._core = _core(bodies)
        except math_core.LatexError as error:
            name = list(bodies)[int(re.findall(r"\d+", str(error))[0])]
            raise LatexError(f"The macro {name}: {_advice(error)}") from None

    def knows(self, command: str) -> bool:
        return command in self.macros or _is_built_in(command) or bool(_symbol(command))

    def __call__(self, latex: str, display: bool) -> Element:
        latex = self._with_symbols(_respelled(latex))
        if re.search(r"(?<!\\)#\d", latex):  # Nothing would see that it never ends.
            raise LatexError("Define a macro with arguments under [macros], not in a formula.")
        try:
            mathml = self._core.convert_with_local_state(latex, displaystyle=display)
            root = fromstring(mathml.replace("&ApplyFunction;", "\N{FUNCTION APPLICATION}"))
        except math_core.LatexError as error:
            raise LatexError(_advice(error)) from None
        except ParseError:
            raise LatexError("It holds a control character. Remove it.") from None
        if root.find(".//a") is not None:
            raise LatexError(r"\eqref has nothing to refer to. Write the number itself.")
        return root

    def _with_symbols(self, latex: str) -> str:
        return COMMAND.sub(lambda c: c[0] if c[1] in self.macros else _symbol(c[1]) or c[0], latex)


def _respelled(latex: str) -> str:
    latex = COMMENT.sub(r"\1", latex)
    for pattern, replacement in RESPELLINGS:
        latex = re.sub(pattern, replacement, latex)
    # The converter has no mathematics within text.
    return re.sub(
        r"\\text\{[^{}]*\}",
        lambda text: re.sub(r"(?<!\\)\$([^$]+)\$", r"}{\1}\\text{", text[0]),
        latex,
    )


def _require_an_end(macros: Mapping[str, str]) -> None:
    """The converter counts expansions, but one that doubles its argument fills the memory first."""
    uses = {name: COMMAND.findall(body) for name, body in macros.items()}
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        cycle = " uses ".join(f"\\{name}" for name in reversed(error.args[1]))
        raise LatexError(f"A macro never ends: {cycle}. Define it without itself.") from None


def _core(macros: dict[str, str]) -> math_core.LatexToMathML:
    # Without allow_unreliable_rendering, \widetilde is unknown.
    return math_core.LatexToMathML(
        macros=macros, fancy_error=False, allow_unreliable_rendering=True
    )


@cache
def _is_built_in(command: str) -> bool:
    try:
        _core({}).convert_with_local_state(f"\\{command}", displaystyle=False)
    except math_core.LatexError as error:
        return "Unknown command" not in str(error)
    return True


def _symbol(command: str) -> str:
    r"""The character for a name that the converter lacks, such as \dotsc or \upmu, if any."""
    code = command.isalpha() and not _is_built_in(command) and convert_symbol(f"\\{command}")
    if not code or unicodedata.combining(character := chr(int(code, 16))):
        return ""
    return re.sub("[#$%&]", r"\\\g<0>", character)


def _advice(error: math_core.LatexError) -> str:
    cause = str(error).split(": ", 1)[-1]
    if re.search(r'(command|Unexpected) "(\$|\\[][()])"', cause):
        return f"{cause} This is mathematics already, so remove the delimiters."
    if cause.startswith("Unknown command"):
        return f"{cause} Correct it, or define it under [macros]."
    if cause.startswith("Invalid macro name"):
        return "Name it with letters alone, and no backslash."
    return f"{cause} Correct the LaTeX."
