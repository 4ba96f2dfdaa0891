"""The tokens that are still to be read, and the arguments of a command among them."""

from collections.abc import Iterable, Sequence

from ._lexer import DIRECTIVE, PARAGRAPH
from ._source import BadSource, place
from .tokens import Token

NESTING = {"{": 1, "}": -1}


class Unfinished(BadSource):
    """The file ends inside an argument, an environment or a condition."""


class TokenStream:
    def __init__(self, tokens: Sequence[Token]) -> None:
        self.rest = list(reversed(tokens))
        self.command = Token("")
        """The one whose arguments are being read."""
        self.conditions: list[bool] = []
        r"""For each open `\if`, whether it could be decided."""
        self.least_left = len(tokens)
        self.work = 0
        """What macros have made since the source itself last advanced."""

    def push(self, tokens: Sequence[Token]) -> None:
        self.rest += reversed(tokens)

    def here(self, texts: Iterable[str]) -> list[Token]:
        """Tokens that stand where the command does."""
        _, file, line = self.command
        return [Token(text, file, line) for text in texts]

    def take(self) -> Token:
        if not self.rest:
            raise Unfinished(
                f"{place(self.command)}{self.command.text} is never finished. "
                "Add the brace, bracket or ending that it lacks."
            )
        return self.rest.pop()

    def peek(self) -> str:
        """The next token that is not space."""
        return next((t.text for t in reversed(self.rest) if not _is_blank(t.text)), "")

    def word(self) -> Token:
        """Take that token. A directive that is passed over stays to be read."""
        passed = []
        while _is_blank((token := self.take()).text):
            passed += [token] * (token.text != " ")
        if passed:
            group = (
                [*self.until("}"), Token("}", token.file, token.line)] if token.text == "{" else []
            )
            self.push(group + passed)
        return token

    def accept(self, text: str) -> bool:
        return self.peek() == text and bool(self.word())

    def argument(self) -> list[Token]:
        """A group without its braces, or one token."""
        token = self.word()
        return self.until("}") if token.text == "{" else [token]

    def optional(self) -> list[Token] | None:
        return ungrouped(self.until("]")) if self.accept("[") else None

    def until(self, *ending: str) -> list[Token]:
        """All before the ending, which is dropped. Within braces it does not count."""
        tokens, depth = [], 0
        while True:
            tokens.append(token := self.take())
            if depth <= 0 and token.text == ending[-1] and texts(tokens[-len(ending) :]) == ending:
                return tokens[: -len(ending)]
            depth += NESTING.get(token.text, 0)

    def has_argument(self) -> bool:
        return self.peek() not in ("", "}", PARAGRAPH)


def texts(tokens: Iterable[Token]) -> tuple[str, ...]:
    return tuple(token.text for token in tokens)


def joined(tokens: Iterable[Token]) -> str:
    """A name, such as that of a file or a label."""
    return "".join(token.text for token in tokens if token.text[0] != "%").strip()


def ungrouped(tokens: list[Token]) -> list[Token]:
    """TeX takes the braces off a delimited argument that is one group."""
    depth = 0
    for count, token in enumerate(tokens, 1):
        if (depth := depth + NESTING.get(token.text, 0)) <= 0:
            return tokens[1:-1] if 1 < count == len(tokens) else tokens
    return tokens


def _is_blank(text: str) -> bool:
    return text == " " or text.startswith(DIRECTIVE)
