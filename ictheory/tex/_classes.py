"""The numbering that a publisher's class sets up, which a paper's own source does not show."""

import re

from ._counters import Counters
from .tokens import Token

USUAL = ("theorem", "lemma", "corollary", "proposition", "definition", "conjecture", "example")
FURTHER = ("remark", "note", "exercise", "problem", "property", "question", "solution", "case")


class DocumentClass:
    def __init__(self, counters: Counters, name: str = "article", options: str = "") -> None:
        self.counters, self.name = counters, name
        self.has_chapters = False
        if self._is("IEEE|ieeeconf|revtex"):
            counters.show_as("section", r"\Roman{section}")
        if self._is("IEEE|ieeeconf"):
            counters.show_as("subsection", r"\thesection-\Alph{subsection}")
        elif self._is("llncs|svjour|svproc"):
            within = "section" * ("envcountsect" in options)
            self._provide(USUAL + FURTHER, "envcountsame" in options, within)
        elif self._is("siam"):
            self._provide(USUAL[:5], True, "section")
            counters.number_within("equation", "section")
        elif self._is("acmart"):
            self._provide(USUAL, True, "section")
        elif self._is(r"jmlr|(colt|alt|l4dc|clear|midl)\d*$"):
            self._provide((*USUAL[:6], "remark", "axiom"), True)
            self._provide(("example",), False)
        elif self._is("lipics|oasics"):
            self._provide((*USUAL, *FURTHER[:3], "observation", "claim"), True)
        elif self._is("book|report|memoir|scrbook|scrreprt|amsbook"):
            self.use_chapters()
            counters.set("secnumdepth", 1 if name == "memoir" else 3 if name == "amsbook" else 2)

    def start_document(self, section: str = r"\arabic{section}") -> None:
        r"""IEEE's own \newtheorem does not show a section in Roman numerals."""
        counters = self.counters
        if self._is("IEEE") and "amsthm" not in counters.expander.packages:
            for name in counters.kinds:
                if counters.parents.get(name) == "section":
                    counters.show_as(name, rf"{section}.\arabic{{{name}}}")

    def use_chapters(self) -> None:
        if not self.has_chapters and not self._is("amsbook"):
            self.counters.number_within("section", "chapter")
            if not self.counters.parents["equation"]:
                self.counters.number_within("equation", "chapter")
        self.counters.parents["section"], self.has_chapters = "chapter", True

    def start_appendix(self) -> None:
        counters, top = self.counters, "chapter" if self.has_chapters else "section"
        for name in (top, "section", "subsection"):
            counters.set(name, 0)
        counters.show_as(top, rf"\Alph{{{top}}}")
        self.start_document(r"\thesection")
        is_run_on = self._is("revtex") and not counters.parents["equation"]
        if self._is("elsarticle|revtex"):
            counters.number_within("equation", "section")
        if is_run_on:
            counters.show_as("equation", r"\thesection\arabic{equation}")

    def _is(self, names: str) -> bool:
        return bool(re.match(names, self.name))

    def _provide(self, environments: tuple[str, ...], is_shared: bool, within: str = "") -> None:
        for name in environments:
            shares = "theorem" * (is_shared and name != "theorem")
            self.counters.add_kind(name, [Token(name.capitalize())], shares, within)
