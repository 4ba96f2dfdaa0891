"""From LaTeX's tokens to what a reader sees: no spacing, no sizing, and one form for each sign."""

import itertools
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from . import _spellings as spellings
from .tokens import Token, Tokens, spelled

OVER_EQUALS = dict.fromkeys(("def", "def.", "Δ", r"\triangle"), ":=") | {
    mark: f"={mark}" for mark in ("d", "D", "𝒟", "p", "!", "?", "set", "law")
}


class Node(NamedTuple):
    """One sign of a formula or, once parsed, a part of it. A script has its signs as `parts`."""

    kind: str
    value: str = ""
    latex: str = ""
    at: Token = Token("")
    parts: tuple["Node", ...] = ()


Signs = tuple[Node, ...]


class Unread(Exception):
    """A formula is not understood, or is ambiguous. The message names the place and a remedy."""


def written(nodes: Iterable[Node]) -> str:
    """The LaTeX of some signs, or of parsed parts."""
    pairs = itertools.pairwise([Node(""), *nodes])
    texts = (
        "{}" * (a.kind == b.kind in ("SUB", "SUP")) + (b.latex or written(b.parts))
        for a, b in pairs
    )
    return spelled(map(Token, texts))


def plain(nodes: Iterable[Node]) -> str:
    """What they say, however it was spelled."""
    marks = {"SUB": "_", "SUP": "^"}
    return "".join(marks.get(node.kind, node.value) + plain(node.parts) for node in nodes)


def lex(tokens: Sequence[Token]) -> Signs:
    signs: list[Node] = []
    for sign in _Lexer(tokens).signs():
        last = signs[-1] if signs else Node("")
        if (pair := last.value + sign.value) in (":=", "=:", "<=", ">=") and last.value:
            value = {"<=": "≤", ">=": "≥"}.get(pair, pair)
            signs[-1] = Node("RELATION", value, last.latex + sign.latex, last.at)
        elif last.latex == r"\not" and sign.kind == "RELATION":
            signs[-1] = Node("RELATION", "≠" if sign.value == "=" else "¬", written([last, sign]))
        elif (last.kind, sign.kind) == ("SUP", "SUB"):
            signs.insert(-1, sign)
        else:
            signs.append(sign)
    if over := [k for k, sign in enumerate(signs) if sign.latex == r"\over"]:
        above, below = tuple(signs[: over[0]]), tuple(signs[over[0] + 1 :])
        return _fraction(signs[over[0]].at._replace(text=r"\frac"), above, below)
    return tuple(signs)


class _Lexer:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.waiting = list(tokens)[::-1]
        self.environments: list[bool] = []

    def signs(self) -> Iterator[Node]:
        while self.waiting:
            yield from self._next(self.waiting.pop())

    def _next(self, token: Token) -> Signs:
        text = token.text
        if text in spellings.UNSEEN or text in spellings.WRAPPERS:
            return ()
        if text in spellings.UNSEEN_WITH_ARGUMENT:
            self._skip("*")
            self._argument()
            return ()
        if text in spellings.KERNS:
            ahead = "".join(each.text[0] for each in self.waiting[:-20:-1])
            length = re.match(r" ?[-+]?[\d.]+ ?[a-z]{2}", ahead)
            del self.waiting[len(self.waiting) - (length.end() if length else 0) :]
            return ()
        if text in spellings.SWITCHES:  # It reaches to the end of its group.
            self.waiting += (token._replace(text=t) for t in ("{", spellings.SWITCHES[text]))
            return ()
        if text in spellings.SIZES:
            return self._sized(spellings.SIZES[text])
        if text in spellings.SIGNS:
            return (Node(*spellings.SIGNS[text], text, token),)
        if text in spellings.UPRIGHT | spellings.TEXT | spellings.REFERENCES:
            return self._words(token)
        if text in spellings.FONTS or text in spellings.ACCENTS:
            return self._decorated(token)
        if text in spellings.FRACTIONS:
            return _fraction(token, lex(self._argument()), lex(self._argument()))
        if text.startswith((r"\begin{", r"\end{")):
            return self._environment(token)
        match text:
            case "{":
                self.waiting.append(token)
                return self._group(self._argument())
            case "_" | "^":
                parts = lex(self._argument())
                latex = f"{text}{{{written(parts)}}}"
                return (Node("SUB" if text == "_" else "SUP", "", latex, token, parts),)
            case "'" | "′" | "’":
                return (Node("SUP", "", "'", token, (Node("OTHER", "′", "'"),)),)
            case r"\sqrt" if self._ahead() != "[":
                return (Node("SQRT", "√", text, token), *_braced(lex(self._argument())))
            case r"\overset" | r"\stackrel" | r"\underset":
                return _marked(token, lex(self._argument()), lex(self._argument()))
            case r"\underbrace" | r"\overbrace":
                inside = lex(self._argument())
                is_labelled = self._skip("_" if text == r"\underbrace" else "^")
                return inside + (_hint(lex(self._argument())) if is_labelled else ())
        kind = "LETTER" if spellings.is_letter(text) else "OTHER"
        return (Node("DIGIT" if spellings.is_digit(text) else kind, text, text, token),)

    def _ahead(self) -> str:
        while self.waiting and self.waiting[-1].text == " ":
            self.waiting.pop()
        return self.waiting[-1].text if self.waiting else ""

    def _skip(self, text: str) -> bool:
        return self._ahead() == text and bool(self.waiting.pop())

    def _argument(self) -> Tokens:
        r"""A group, or else one token. In `X^\mathrm{T}`, that brings its own argument."""
        if not self._skip("{"):
            if not self.waiting:
                return ()
            first = self.waiting.pop()
            styles = spellings.UPRIGHT, spellings.TEXT, spellings.FONTS, spellings.ACCENTS
            if not any(first.text in each for each in styles):
                return (first,)
            return (first, first._replace(text="{"), *self._argument(), first._replace(text="}"))
        found, depth = [], 1
        while self.waiting:
            found.append(token := self.waiting.pop())
            if not (depth := depth + (token.text == "{") - (token.text == "}")):
                return tuple(found[:-1])
        return tuple(found)

    def _group(self, inside: Tokens) -> Signs:
        """Braces are not printed, so they bind nothing. Only a script may need them."""
        signs = lex(inside)
        is_one = all(sign.kind in ("SUB", "SUP") for sign in signs[1:])
        return _braced(signs) if self._ahead() in ("^", "_", "'") and not is_one else signs

    def _sized(self, side: str) -> Signs:
        if self._skip(".") or not self.waiting:
            return ()
        if side and (text := self._ahead()) in ("<", ">"):
            self.waiting[-1] = self.waiting[-1]._replace(text="⟨" if text == "<" else "⟩")
        signs = self._next(self.waiting.pop())
        return tuple(s._replace(kind=side + "BAR") if s.kind == "BAR" else s for s in signs)

    def _words(self, token: Token) -> Signs:
        self._skip("*")
        inside = self._argument()
        latex = f"{token.text}{{{''.join(t.text for t in inside)}}}"
        words = "".join(each.text for each in inside if each.text not in "{}")
        if token.text in spellings.UPRIGHT and not (
            " " in words.strip() or words in spellings.CONNECTIVES
        ):
            signs = lex(inside)
            if len(signs) < 2 or any(sign.kind != "LETTER" for sign in signs):
                return tuple(
                    s._replace(latex=f"{token.text}{{{s.latex}}}") if s.kind == "LETTER" else s
                    for s in signs
                )
            return (Node("WORD", plain(signs), latex, token),)
        if (
            words.isalpha()
            and words not in spellings.CONNECTIVES
            and token.text not in spellings.REFERENCES
        ):
            return (Node("WORD" if words[1:] else "LETTER", words, latex, token),)
        latex = f"{token.text}{{{spelled(inside)}}}"
        return (Node("TEXT", words.strip(), latex, token),) if words.strip() else ()

    def _decorated(self, token: Token) -> Signs:
        signs = lex(self._argument())
        font, accent = spellings.FONTS.get(token.text), spellings.ACCENTS.get(token.text, "")
        if accent and [s.kind for s in signs if s.kind not in ("SUB", "SUP")] != ["LETTER"]:
            return (Node("OTHER", token.text, f"{token.text}{{{written(signs)}}}", token),)

        def changed(sign: Node) -> Node:
            if sign.kind != "LETTER" and sign.value != "1":
                return sign
            value = spellings.in_font(sign.value, font) if font else sign.value + accent
            return Node("LETTER", value, f"{token.text}{{{sign.latex}}}", token)

        return tuple(map(changed, signs))

    def _environment(self, token: Token) -> Signs:
        """One that only lays out rows leaves no sign."""
        command, _, name = token.text.rstrip("*}").partition("{")
        if command == r"\end":
            is_seen = self.environments.pop() if self.environments else True
            return (Node("END", name, token.text, token),) * is_seen
        if self._ahead() and re.fullmatch(r"\][tbclr]\[", spelled(self.waiting[-3:])):
            del self.waiting[-3:]
        columns = f"{{{spelled(self._argument())}}}" if name in ("array", "alignedat") else ""
        is_layout = name in spellings.LAYOUTS or (name == "array" and self._holds_relation())
        self.environments.append(not is_layout)
        return (Node("BEGIN", name, token.text + columns, token),) * (not is_layout)

    def _holds_relation(self) -> bool:
        for token in reversed(self.waiting):
            if token.text.startswith((r"\begin{", r"\end{", r"\text")):
                break
            if spellings.SIGNS.get(token.text, ("",))[0] == "RELATION":
                return True
        return False


def _braced(signs: Signs) -> Signs:
    return (Node("LBRACE", "", "{"), *signs, Node("RBRACE", "", "}"))


def _fraction(token: Token, above: Signs, below: Signs) -> Signs:
    """A derivative becomes the operator ∂ with its variable below, and its body in brackets."""
    signs = (Node("FRAC", "/", token.text, token), *_braced(above), *_braced(below))
    kinds = [sign.kind for sign in below[1:] if sign.kind not in ("SUB", "SUP")]
    if not (above and kinds == ["LETTER"] and above[0].value == below[0].value in ("d", "∂")):
        return signs
    variable = Node("SUB", "", f"_{{{written(below[1:])}}}", token, below[1:])
    body = (Node("OPEN", "(", "("), *above[1:], Node("CLOSE", ")", ")")) if above[1:] else ()
    return (Node("WORD", "∂", r"\partial", token), variable, *body)


def _marked(token: Token, mark: Signs, signs: Signs) -> Signs:
    """A reason over a sign changes nothing. Some marks do: =ᵈ is no equation."""
    latex = f"{token.text}{{{written(mark)}}}{{{written(signs)}}}"
    if len(signs) != 1 or signs[0].kind not in ("RELATION", "ARROW"):
        return (Node("OTHER", token.text, latex, token),)
    [sign] = signs
    if sign.value == "=" and (value := OVER_EQUALS.get(plain(mark))):
        return (sign._replace(value=value, latex=latex),)
    return signs + _hint(mark)


def _hint(label: Signs) -> Signs:
    """A label such as "= 0" says something that a step may need."""
    says = plain(label) in ("0", "I") or any(sign.kind == "RELATION" for sign in label)
    return (Node("HINT", "", " ", parts=label),) * says
