"""A claim's formula under its declarations, as a document whose steps can be checked."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from ..report.latex import displays
from ..tex.document import Document, tokenise
from ..tex.tokens import Directive, Formula, Token, Tokens
from ._shorthand import Shorthand, Words, shorthand

DECLARATIONS = "declarations"
CONTINUES = re.compile(r"[&\s]*([-+=<>]|:=|\\(le|ge|leq|geq|preceq|succeq)(?![A-Za-z]))")


@dataclass
class Excerpt:
    """Whatever is wrong with a declaration raises a ValueError that quotes it."""

    declarations: str
    macros: Mapping[str, str]
    directives: list[Directive] = field(init=False, default_factory=list)
    shorthands: list[Shorthand] = field(init=False, default_factory=list)
    roles: dict[int, str] = field(init=False, default_factory=dict)
    """The lines of `formula` that are to be skipped, or taken as given."""

    def __post_init__(self) -> None:
        for number, line in enumerate(self.declarations.splitlines(), 1):
            with self.quoting(number):
                self._obey(number, *re.split(r"(?<=.)(?=[\s\\])|$", line, maxsplit=1))

    @contextmanager
    def quoting(self, number: int = 0) -> Iterator[None]:
        """Without a number, the fault itself says which line it is at."""
        try:
            yield
        except ValueError as fault:
            place, message = re.findall(rf"(?:{DECLARATIONS}:(\d+): )?(.*)", str(fault), re.S)[0]
            line = self.declarations.splitlines()[number - 1 if number else int(place) - 1]
            raise ValueError(f"in the declaration `{line}`: {message}") from None

    def _obey(self, number: int, word: str, rest: str) -> None:
        if word in ("let", "assume"):
            tokens = self._tokens(rest, DECLARATIONS, number)
            self.directives.append(Directive(word, tokens, DECLARATIONS, number))
        elif word == "read":
            printed, joint, meant = rest.partition(" as ")
            words = () if meant == "nothing" else self._words(meant)
            self.shorthands.append(shorthand(self._words(printed) * bool(joint), words))
        elif word in ("skip", "given"):
            if not re.fullmatch(r"([\s,]+[1-9]\d{0,3})+", rest):
                raise ValueError(f"Give the lines of the formula, as in `{word} 2, 3`.")
            self.roles |= dict.fromkeys(map(int, re.findall(r"\d+", rest)), word)
        elif not word.startswith("%"):
            raise ValueError("Start it with let, assume, read, use, skip or given.")

    def document(self, latex: str = "", *, with_roles: bool = False) -> Document:
        """A line that starts with a sign goes on from the line above."""
        items: list[Formula | Directive] = [*self.directives]
        above = ""
        for number, line in enumerate(displays(latex), 1):
            role = self.roles.get(number, "checked") if with_roles else "checked"
            if role == "skip":
                continue
            tokens, last = self._tokens(line, "formula", number), items[-1] if items else None
            if CONTINUES.match(line) and isinstance(last, Formula) and role == above:
                items[-1] = replace(last, tokens=last.tokens + tokens, last_line=number)
            else:
                items += [Directive(role, (), "formula", number)] * (role == "given")
                items.append(Formula(tokens, "formula", number, number, "display"))
            above = role
        return Document(items, [])

    def _words(self, latex: str) -> Words:
        return tuple(token.text for token in tokenise(latex, self.macros))

    def _tokens(self, latex: str, file: str, line: int) -> Tokens:
        words = self._words(latex)
        for each in self.shorthands:
            words = each.applied(words)
        return tuple(Token(word, file, line) for word in words)
