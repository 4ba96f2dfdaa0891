"""Whose each lemma is: a claim's of the suite that runs, or another suite's.

A lemma belongs to the nearest ledger.toml above the file that defines it. With none there, it is
the running suite's own, and answers to that suite's ledger.
"""

import inspect
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from ..proof import Fact, Theorem, tactics
from ..proof.kernel import Assumption
from ..proof.labels import label_of, original
from ..proof.statements import theorem_of
from ..proof.structure import ancestors
from ..report.claims import Claim
from .ledger import Paper, home_of, read_ledger, read_paper, reading

_TACTICS = vars(tactics)


class Origins:
    """As the suite in this folder sees them. With no folder, no lemma is another suite's."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder and folder.resolve()
        self.restating: set[str] = set()
        """The claims that name another suite's lemma."""
        self._adopted: dict[Any, str] = {}
        self._homes: dict[Any, Path | None] = {}
        self._ledgers: dict[Path, tuple[Paper, list[Claim]]] = {}

    def adopt(self, lemma: Any, claim: str) -> None:
        """A lemma or a theorem of this suite that names no claim is of the first that names it."""
        if isinstance(lemma, Theorem):
            lemma = label_of(lemma).lemma or original(lemma)
        if self._other_home(lemma):
            self.restating.add(claim)
        else:
            self._adopted.setdefault(lemma, claim)

    def claim_of(self, theorem: Theorem) -> str:
        """Its claim in this suite, if it has one."""
        label = label_of(theorem)
        if label.is_of_library or self.is_borrowed(theorem):
            return ""
        return label.claim or self._adopted.get(label.lemma or original(theorem), "")

    def is_borrowed(self, theorem: Theorem) -> bool:
        label = label_of(theorem)
        return not label.is_of_library and self._other_home(label.lemma) is not None

    def origin(self, borrowed: Theorem) -> dict[str, str]:
        """Its paper, and its claim there if it has one."""
        label = label_of(borrowed)
        home = self._other_home(label.lemma)
        assert home is not None
        if home not in self._ledgers:
            with reading(home / "ledger.toml") as text:
                self._ledgers[home] = read_paper(text), read_ledger(text)
        paper, claims = self._ledgers[home]
        origin = {"paper": paper.title, "url": paper.url}
        for claim in claims:
            if claim.id == label.claim if label.claim else _names(claim, label.lemma, home):
                return origin | {"claim": claim.id, "place": claim.place}
        return origin

    def borrowed(self, theorem: Theorem, holding: Assumption | None = None) -> list[Theorem]:
        """The other suites' lemmas that it uses, itself or through this suite's lemmas.

        With `holding`, those from which it inherits that assumption.
        """
        found, seen, waiting = [], set(), [theorem]
        while waiting:
            if (node := waiting.pop()) in seen or holding not in (None, *node.assumptions):
                continue
            seen.add(node)
            found += [node] * self.is_borrowed(node)
            if not (self.is_borrowed(node) and _is_fixed(label_of(node).lemma)):
                waiting += node.premises[::-1]
        return found

    def paper_of(self, assumption: Assumption, theorem: Theorem) -> str | None:
        """The other suite's, if the theorem has this assumption from a lemma of one."""
        lemmas = (each for each in self.borrowed(theorem, assumption) if _brings(each, assumption))
        return next((self.origin(lemma)["paper"] for lemma in lemmas), None)

    def _other_home(self, lemma: Any) -> Path | None:
        if lemma not in self._homes:
            code = getattr(_written(lemma), "__code__", None)
            home = code and self.folder and home_of(Path(code.co_filename))
            self._homes[lemma] = None if home == self.folder else home
        return self._homes[lemma]


ORIGINS = ContextVar[Origins | None]("origins", default=None)
"""Those of the suite whose check is running."""


def _brings(borrowed: Theorem, assumption: Assumption) -> bool:
    """Of its own accord. A lemma with arguments may have been handed its caller's hypothesis."""
    if _is_fixed(lemma := label_of(borrowed).lemma):
        return True
    names = _written(lemma).__globals__.values()
    own = {a for v in names if isinstance(v, Theorem | Fact) for a in theorem_of(v).assumptions}
    made = (n for n in ancestors([borrowed]) if not n.premises and assumption in n.assumptions)
    return any(own.intersection(original(node).assumptions) for node in made)


def _is_fixed(lemma: Any) -> bool:
    function = _written(lemma)
    return not (
        inspect.signature(function, follow_wrapped=False).parameters or function.__closure__
    )


def _written(lemma: Any) -> Any:
    """The function under `@lemma`, though that may itself wrap another."""
    return inspect.unwrap(lemma, stop=lambda f: getattr(f, "__globals__", _TACTICS) is not _TACTICS)


def _names(claim: Claim, lemma: Any, home: Path) -> bool:
    function = _written(lemma)
    file = Path(function.__code__.co_filename).resolve()
    references = (reference.partition(":") for reference in (*claim.proofs, *claim.lemmas))
    return any(
        function.__globals__.get(name) is lemma and file in files_of(module, home)
        for module, _, name in references
    )


def files_of(module: str, folder: Path) -> list[Path]:
    """Where a module that a ledger names may be: in the suite's folder, or in `proofs` there."""
    return [folder / inside / f"{module.replace('.', '/')}.py" for inside in ("", "proofs")]
