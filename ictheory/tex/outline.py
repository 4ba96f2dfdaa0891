"""A paper's title, macros, and numbered statements and equations, with the numbers of LaTeX."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from . import _ledger_macros, _proofs, _wording
from ._classes import FURTHER, USUAL, DocumentClass
from ._counters import HEADINGS, Counters
from ._lexer import lex
from ._macros import KNOWN_CLASSES, NUMBERING, Expander
from ._passages import REMARKS, Passage, Remark, mathematics, passages
from ._rows import Row, is_numbered, rows, without_prose
from ._source import place
from ._stream import TokenStream, joined
from .tokens import Formula, Token

EQUATION = "Equation"
ENVIRONMENT = re.compile(r"[\\%](begin|end)\{(.+)\}|\\(end|)(\w+)")
FLOATS = re.compile(r"(sub|wrap)?(figure|table)\*?|algorithm\w*\*?")
UNPROVED = ("Definition", "Assumption", "Remark", "Example", "Notation")


@dataclass(eq=False)
class Numbered:
    """A statement or an equation. The `text` of an equation is its one formula."""

    kind: str
    number: str
    file: str
    line: int
    section: str
    text: list[str | Formula] = field(default_factory=list)
    note: str = ""
    """The words in brackets after a statement's number."""
    uses: list["Numbered"] = field(default_factory=list)
    """What its proofs refer to."""


@dataclass
class Outline:
    title: str = ""
    authors: list[str] = field(default_factory=list)
    numbered: list[Numbered] = field(default_factory=list)
    macros: dict[str, str | None] = field(default_factory=dict)
    """Expanded, in the ledger's form. None for one that this form cannot hold."""
    doubts: list[str] = field(default_factory=list)
    """Where the numbers may not be LaTeX's. Each starts with its file and line."""


def read_outline(path: Path) -> Outline:
    """Whatever is wrong with a file raises a BadSource."""
    return _Outliner(path).outline


@dataclass
class _Statement:
    """One that is being read. If it has no number, it is in no outline."""

    environment: str
    numbered: Numbered
    note: list[Token]
    parts: list[Token | Formula] = field(default_factory=list)
    equations: list[Numbered] = field(default_factory=list)


class _Outliner:
    def __init__(self, path: Path) -> None:
        self.outline = Outline()
        self.expander = Expander(path.parent)
        self.counters = Counters(self.expander)
        self.document_class = DocumentClass(self.counters)
        self.proofs = _proofs.Proofs()
        self.labels: dict[str, list[Numbered]] = {}
        self.numbers: dict[str, str] = {}
        self.statements: list[_Statement] = []
        self.stating: list[_Statement] = []
        self.restatements: dict[str, str] = {}
        self.front: dict[str, list[list[Token]]] = {"title": [], "author": []}
        self.labelled: list[tuple[str, str, list[Numbered]]] = [("", "", [])]
        r"""For each open environment: its name, and the number and claims of a \label there."""
        self.parent_equations: list[int] = []
        self.section, self.is_main_matter = "", True
        for found in passages(self.expander.read(path), self.expander):
            if isinstance(found, Passage):
                self._passage(found)
            else:
                self._token(found)
        self._finish()

    def _token(self, token: Token) -> None:
        text = token.text
        self.expander.stream.command = token
        is_taken = len(text) > 1 and (self._environment(token) or self._command(token))
        if not is_taken:
            self.proofs.hear(text)
            if self.stating:
                self.stating[-1].parts.append(token)

    def _command(self, token: Token) -> bool:
        """Whether it was one that prints no words of a statement."""
        text, expander, stream = token.text, self.expander, self.expander.stream
        if text in NUMBERING:
            self.counters.declare(text)
        elif text.endswith("counter") and text in REMARKS:
            arguments = [expander.expanded(stream.argument()) for _ in range(REMARKS[text])]
            self._change_counter(Remark(text, arguments), token)
        elif text == r"\label":
            stream.optional()
            self._label(expander.name(), *self.labelled[-1][1:])
        elif text == r"\documentclass" and stream.peek() == "{":
            options, name = expander.name(), Path(expander.name()).name
            self.document_class = DocumentClass(self.counters, name, options)
            if not KNOWN_CLASSES.fullmatch(name):
                self._doubt(token, f"the class {name} may number in a way of its own")
        elif text == r"\mathtoolsset":
            expander.packages |= dict.fromkeys(re.findall(r"\w+", expander.name()), token)
        elif found := re.fullmatch(r"\\(?:icml|colt|alt|aistats)?(title|author)\*?", text):
            stream.accept("*")
            stream.optional()
            self.front[found[1]].append(stream.argument() if stream.has_argument() else [])
        elif text[1:] in HEADINGS:
            self._heading(text[1:])
            return False
        elif _wording.REFERENCE.fullmatch(text) or text == r"\hyperref":
            self.proofs.refer(self._referred(stream))
            return False
        elif text in (r"\appendix", r"\appendices"):
            self.document_class.start_appendix()
        elif text in (r"\frontmatter", r"\mainmatter", r"\backmatter"):
            self.is_main_matter = text == r"\mainmatter"
        elif text in self.restatements:
            self.proofs.state(self.restatements[text])
        elif text in (r"\qed", r"\endproof"):
            self.proofs.end_section(HEADINGS.index("paragraph"))
        else:
            return False
        return True

    def _referred(self, stream: TokenStream) -> list[str]:
        """The labels of the reference that is next, which stays to be read."""
        ahead = joined(reversed(stream.rest[-500:]))
        found = re.match(r"\*?\s*[{[]([^]{}]*)", ahead)
        return [label.strip() for label in found[1].split(",")] if found else []

    def _heading(self, name: str) -> None:
        stream, level = self.expander.stream, HEADINGS.index(name)
        if name == "chapter":
            self.document_class.use_chapters()
        is_counted = not stream.accept("*") and level <= self.counters.value("secnumdepth")
        if is_counted and name != "paragraph" and (level or self.is_main_matter):
            self.counters.step(name)
            shown = f"{name.capitalize()}\t{self.counters.shown(name)}"
            self.labelled[-1] = (self.labelled[-1][0], shown, [])
        elif self.document_class.name.startswith("scr"):
            self.counters.restart_within(name)  # KOMA does so at a heading with no number too.
        self.proofs.end_section(level)
        stream.optional()
        if level == (0 if self.document_class.has_chapters else 1) and stream.has_argument():
            title = stream.argument()
            self.section = _wording.plain(self.expander.expanded(title, False), self.numbers)
            stream.push([*stream.here("{"), *title, *stream.here("}")])

    def _environment(self, token: Token) -> bool:
        r"""Whether it begins or ends a statement. A user's environment may say `\lemma`."""
        if not (found := ENVIRONMENT.fullmatch(token.text)):
            return False
        side, name = found[1] or found[3] or "begin", found[2] or found[4] or ""
        if not found[1]:
            is_inside = self.expander.meanings.get(rf"\begin{{{self.labelled[-1][0]}}}")
            if name not in self.counters.kinds or not (is_inside or side == "end"):
                return False
        if side == "end":
            return self._end(name)
        is_own = token.text[0] == "%"
        self.labelled.append((name, "", [] if FLOATS.fullmatch(name) else self.labelled[-1][2]))
        if _proofs.ENVIRONMENT.fullmatch(name):
            self.proofs.begin(name)
            return True
        if name == "document":
            self.document_class.start_document()
        elif name in ("appendix", "appendices"):
            self.document_class.start_appendix()
        elif name == "subequations":
            self._begin_subequations()
        elif name.startswith("rep") and name[3:] in self.counters.kinds and not is_own:
            self.proofs.state(self.expander.name())
        elif not is_own or name in self.counters.kinds:
            return self._begin_statement(name, token)
        return False

    def _end(self, name: str) -> bool:
        if self.labelled[-1][0] == name:
            self.labelled.pop()
        if _proofs.ENVIRONMENT.fullmatch(name):
            self.proofs.end()
        elif name == "subequations" and self.parent_equations:
            self.counters.set("equation", self.parent_equations.pop())
        elif self.stating and self.stating[-1].environment == name:
            self.stating.pop()
            return True
        return False

    def _begin_subequations(self) -> None:
        self.counters.step("equation")
        number = self.counters.shown("equation")
        self.labelled[-1] = ("subequations", f"{EQUATION}\t{number}", [])
        self.parent_equations.append(self.counters.value("equation"))
        self.counters.set("equation", 0)
        self.counters.show_as("equation", number + r"\alph{equation}", is_global=False)

    def _begin_statement(self, environment: str, token: Token) -> bool:
        expander, kinds = self.expander, self.counters.kinds
        name, command = environment, ""
        if name in (*USUAL, *FURTHER, "assumption", "claim") and name not in kinds:
            self.counters.add_kind(name, [Token(name.capitalize())], "", "")
            self._doubt(token, f"no \\newtheorem for {name} was found, so it is counted 1, 2, 3")
        if name not in kinds and not name.startswith("restatable"):
            return False
        note = expander.expanded(expander.stream.optional() or [], in_math=False)
        if name.startswith("restatable"):
            name, command = expander.name(), f"\\{expander.name()}"
            if environment.endswith("*") or name not in kinds:
                self._doubt(token, f"this {environment} is left out, and not counted")
                return False
        title, counter = kinds[name]
        kind = _wording.plain(title) or name.capitalize()
        numbered = Numbered(kind, "", token.file, token.line, self.section)
        self.stating.append(_Statement(environment, numbered, note))
        if counter:
            self.counters.step(counter)
            numbered.number = _wording.plain(lex(self.counters.shown(counter)), self.numbers)
        if numbered.number:
            self.statements.append(self.stating[-1])
            self._add([numbered])
            self.labelled[-1] = (environment, f"{numbered.kind}\t{numbered.number}", [numbered])
            subject = self.restatements[command] = f"\0{len(self.statements)}"
            self.labels[subject] = [numbered]
            self.labels.setdefault(f"{numbered.kind} {numbered.number}", [numbered])
        else:
            subject = next(_references([*title, *note]), "")
        if numbered.kind not in UNPROVED:
            self.proofs.state(subject)
        return True

    def _passage(self, passage: Passage) -> None:
        tokens = mathematics(passage.parts)
        _, file, line = passage.opening
        formula = Formula(tokens, file, line, passage.closing.line, passage.environment.rstrip("*"))
        self.proofs.hear("$")
        if self.stating:
            self.stating[-1].parts.append(formula)
        elif references := list(_references(list(tokens))):
            self.proofs.refer(references)
        equations: list[tuple[str, Row]] = []
        waiting: Row = []
        for row in rows(passage):
            waiting += row
            if number := self._number(passage, row):
                equations.append((number, waiting))
                waiting = []
        if equations:  # Rows with no number go with the next that has one, or else the last.
            equations[-1][1].extend(waiting)
        for number, parts in equations:
            self._add_equation(number, parts, formula)

    def _number(self, passage: Passage, row: Row) -> str:
        if is_counted := is_numbered(passage, row):
            self.counters.step("equation")
        number = self.counters.shown("equation") if is_counted else ""
        remarks = [part for part in row if isinstance(part, Remark)]
        for remark in remarks:
            if remark.command.endswith("counter"):
                self._change_counter(remark, passage.opening)
            elif remark.command == r"\tag":
                self.proofs.refer(references := list(_references(remark.arguments[0])))
                number = self.counters.evaluated(remark.arguments[0])
                is_reason = references or " " in _wording.plain(lex(number))
                if is_reason and all(other.command != r"\label" for other in remarks):
                    number = ""  # Such as \tag{by convexity}.
        if not re.fullmatch(r"[\w.]*", number):
            number = _wording.plain(lex(number), self.numbers).strip("()")
        return number

    def _add_equation(self, number: str, parts: Row, display: Formula) -> None:
        found = []
        if tokens := tuple(without_prose(mathematics(parts))):
            first = next(token for token in tokens if token.text != " ")
            formula = replace(display, tokens=tokens)
            found = [Numbered(EQUATION, number, first.file, first.line, self.section, [formula])]
        self._add(found)
        for statement in self.stating:
            statement.equations += found
        for name, _, claims in self.labelled:
            claims += found * (name == "subequations")
        for part in parts:
            if isinstance(part, Remark) and part.command == r"\label":
                self._label(joined(part.arguments[0]), f"{EQUATION}\t{number}", found)

    def _add(self, found: list[Numbered]) -> None:
        self.outline.numbered += found
        if found and False in self.expander.stream.conditions:
            at = Token("", found[0].file, found[0].line)
            self._doubt(at, r"this is counted, though it is under an \if that may be false")

    def _label(self, label: str, shown: str, claims: list[Numbered]) -> None:
        self.labels[label] = claims
        if shown:
            self.numbers[label] = shown

    def _change_counter(self, remark: Remark, at: Token) -> None:
        name = joined(remark.arguments[0])
        if not self.counters.change(*remark) and name in self.counters.values:
            self._doubt(at, f"the counter {name} is left as it was, for want of a plain number")

    def _doubt(self, at: Token, cause: str) -> None:
        self.outline.doubts.append(f"{place(at)}{cause}. Compare the numbers with your PDF.")

    def _finish(self) -> None:
        outline, expander = self.outline, self.expander
        for name in ("showonlyrefs", "autonum"):
            if at := expander.packages.get(name):
                self._doubt(at, f"every equation is counted, though {name} leaves some out")
        for title in self.front["title"]:
            outline.title = _wording.plain(expander.expanded(title, False), self.numbers)
        for block in self.front["author"]:
            outline.authors += _wording.authors(expander.expanded(block, False))
        for statement in self.statements:
            statement.numbered.note = _wording.plain(statement.note, self.numbers)
            statement.numbered.text = _wording.wording(statement.parts, self.numbers)
        for numbered in outline.numbered:
            numbered.text = [self._resolved(part) for part in numbered.text]
        own = {s.numbered: {s.numbered, *s.equations} for s in self.statements}
        for proof in self.proofs.found:
            used = [claim for label in proof.references for claim in self.labels.get(label, [])]
            for subject in self.labels.get(proof.subject, []):
                others = (claim for claim in used if claim not in own.get(subject, {subject}))
                subject.uses = list(dict.fromkeys((*subject.uses, *others)))
        numbering = {rf"\the{name}" for name in (*self.counters.parents, *self.counters.kinds)}
        outline.macros = _ledger_macros.exported(expander, numbering)

    def _resolved(self, part: str | Formula) -> str | Formula:
        if isinstance(part, str):
            return part
        tokens = _wording.with_numbers(without_prose(part.tokens), self.numbers)
        return replace(part, tokens=tuple(tokens))


def _references(tokens: list[Token]) -> Iterator[str]:
    if any(token.text.endswith("ref") for token in tokens):
        for found in re.finditer(rf"{_wording.REFERENCE.pattern}\*?\{{([^{{}}]*)", joined(tokens)):
            yield from (label.strip() for label in found[2].split(","))
