"""Which statement each proof is of, and what it refers to."""

import re
from collections import deque
from dataclasses import dataclass, field

ENVIRONMENT = re.compile(r"pf|prf|.*proof.*", re.I)
STYLE = r"(?:\\\w+\b|\W)*"
OPENED = rf"\0(?:Proof (?:of )?{STYLE})?"
MARKED = (
    r"\\(?:(?P<heading>\w*section|chapter|paragraph)|text\w\w|bf|it|sc|em|emph|bfseries|noindent"
    r"|proof)\b\W*(?:\w+ )?"
)
SUBJECT = (
    r"Proofs?\W*(?:(?:[Ss]ketch|[Oo]utline)\W*)?(?:(?:of|for)\b(?:[^.]{0,25} of )?|[\[(])"
    rf"{STYLE}(?:the )?(?P<kind>[A-Z][a-z]*)?\W*"
)
NUMBER = r"(?P<number>(?:[A-Z]\.?)?\d+(?:\.\d+)*)\.?[]})]"
LOWEST = 9
"""The level of a proof that starts with bold words, and that any heading ends."""


@dataclass
class WrittenProof:
    subject: str
    """A label, or a name such as "Theorem 3"."""
    level: int = LOWEST
    references: list[str] = field(default_factory=list)


class Proofs:
    """A proof is an environment, or what follows a heading such as "Proof of Theorem 3"."""

    def __init__(self) -> None:
        self.found: list[WrittenProof] = []
        self._open: list[WrittenProof] = []
        self._headed: list[WrittenProof] = []
        self._words: deque[str] = deque(maxlen=100)
        self._stated, self._is_proved, self._level = "", False, LOWEST

    def hear(self, text: str) -> None:
        """The next token of prose."""
        # The space keeps a command apart from the letters after it.
        self._words.append(" " if text in ("~", "\\ ", r"\par") else text + " " * (len(text) > 1))
        if text in ("]", "}") and (named := self._heading(NUMBER)):
            self._head(f"{named['kind']} {named['number']}", named)

    def state(self, subject: str) -> None:
        self._stated, self._is_proved = subject, False

    def begin(self, environment: str) -> None:
        is_headed = self._headed and self._is_proved
        self._open.append(WrittenProof(self._headed[-1].subject if is_headed else self._stated))
        self.found.append(self._open[-1])
        self._is_proved = True
        self._words.clear()
        self._words.append("\0Proof of " if re.search("(?i)proof.?of", environment) else "\0Proof ")

    def end(self) -> None:
        if self._open:
            proof = self._open.pop()
            self._headed = [headed for headed in self._headed if headed.subject != proof.subject]

    def end_section(self, level: int) -> None:
        self._headed = [proof for proof in self._headed if proof.level < level]
        self._level = level

    def refer(self, labels: list[str]) -> None:
        if labels and (heading := self._heading("")):
            self._head(labels[0], heading)
        elif within := self._open or self._headed:
            within[-1].references += labels

    def _heading(self, ending: str) -> re.Match[str] | None:
        words = "".join(self._words)
        start = OPENED if self._open else MARKED
        return re.search(f"{start}{SUBJECT}{ending}$", words) if "Proof" in words else None

    def _head(self, subject: str, heading: re.Match[str]) -> None:
        self._words.clear()
        if self._open:
            self._open[-1].subject = subject
        else:
            proof = WrittenProof(subject, self._level if heading["heading"] else LOWEST)
            self._headed = [*(other for other in self._headed if other.level < proof.level), proof]
            self.found.append(proof)
            self._stated, self._is_proved = subject, True
