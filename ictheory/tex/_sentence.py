"""The words that lead up to a formula."""

import re
from collections import deque

from ._lexer import PARAGRAPH
from ._stream import NESTING
from .tokens import Formula

LONGEST = 500
END = re.compile(
    r"(?<!\b[A-Za-z]\.[A-Za-z])(?<!\b[Ee]q)(?<!\b[Ee]qs)(?<!\bcf)(?<!\bresp)[.?!][)_]*\s"
)
HEADING = re.compile(r"\\(chapter|(sub)*section|(sub)?paragraph|title|author)$")
UNSPOKEN = re.compile(r"\\(label|[a-zA-Z]*ref|cite[a-z]*|[vh]space|color|textcolor|index)$")
BOUNDARY = re.compile(r"\\(begin|end)\{(?!itemize|enumerate|subequations)")


class Sentence:
    def __init__(self) -> None:
        self._letters: deque[str] = deque(maxlen=LONGEST)
        self._unspoken: int | None = None
        """The depth of braces within an argument that is no part of the sentence."""
        self._after_display = self._after_paragraph = False

    def hear(self, text: str) -> None:
        """The next token of prose."""
        if self._unspoken is not None:
            self._unspoken += NESTING.get(text, 0)
            if self._unspoken <= 0 and text in ("}", PARAGRAPH):
                self._unspoken = None
        elif text in (" ", "~", "\\ ", r"\\", r"\item", PARAGRAPH):
            self._letters.append(" ")
            # A sentence may run through a display that has blank lines around it.
            self._after_paragraph |= text == PARAGRAPH and not self._after_display
        elif len(text) == 1 and text not in NESTING:
            self._add(text)
        elif HEADING.match(text) or BOUNDARY.match(text):
            self._letters.clear()
            self._unspoken = 0 if HEADING.match(text) else None
        elif UNSPOKEN.match(text):
            self._unspoken = 0

    def before(self, is_display: bool) -> str:
        if self._after_paragraph and not is_display:
            return ""
        return " ".join(END.split("".join(self._letters) + " ")[-1].split())

    def pass_over(self, formula: Formula) -> None:
        self._after_paragraph &= not formula.environment
        self._add("$")
        self._after_display = bool(formula.environment)
        closing = (t.text for t in reversed(formula.tokens) if not re.match(r"[ }]|\\end", t.text))
        if next(closing, "") == "." and next(closing, "") != r"\right":
            self._letters.clear()
        elif formula.environment:
            self._letters.append(" ")

    def _add(self, letter: str) -> None:
        if self._after_paragraph:
            self._letters.clear()
        self._letters.append(letter)
        self._after_display = self._after_paragraph = False
