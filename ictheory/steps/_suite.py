"""Starting a suite from a paper's source: a ledger with a claim for all that the paper numbers."""

import re
import textwrap
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..report.latex import COMMAND, Converter, LatexError, displays, pieces
from ..tex.document import BadSource
from ..tex.outline import EQUATION, Numbered, Outline, read_outline
from ..tex.tokens import Formula, spelled

SHORT = {
    "Theorem": "Thm",
    "Proposition": "Prop",
    "Corollary": "Cor",
    "Definition": "Def",
    EQUATION: "Eq.",
}
SIGNS = {"*": "star", "∗": "star", "⋆": "star", "'": "prime", "′": "prime", "’": "prime"}
LAYOUT = {
    r"\\(nicefrac|sfrac)(?![A-Za-z])": r"\\frac",
    r"\\m(left|right)\b": r"\\\1",
    r"\\mbox\b": r"\\text",
    r"\\(vspace\*?|hspace\*)\{[^{}]*\}": "",
    r"(?<=\})\\nolimits(?![A-Za-z])": "",
    r"\\(normalfont|upshape|small|footnotesize|allowbreak|nobreak|hfill|lefteqn|MoveEqLeft)\b": " ",
}
"""Commands that change only the look, in terms that the report can set."""
CONTROL = re.compile(r"[\0-\x09\x0b-\x1f\x7f]")


@dataclass(frozen=True)
class Started:
    ledger: Path
    statements: int
    equations: int
    macros: int
    warnings: list[str]


def start_suite(paper: Path, suite: Path) -> Started:
    """Bad input raises a ValueError, and then nothing is written."""
    ledger = suite / "ledger.toml"
    outline = read_outline(paper)
    if not outline.numbered:
        raise BadSource(
            f"{paper}: it has no numbered statement or equation. Give the paper's main file."
        )
    draft = _LedgerDraft(outline, paper)
    try:
        suite.mkdir(parents=True, exist_ok=True)
        with ledger.open("x", encoding="utf-8", errors="replace") as file:
            file.write(draft.text)
    except OSError as error:
        if isinstance(error, FileExistsError) and suite.is_dir():
            raise ValueError(f"{ledger} exists already. Give --suite another folder.") from None
        raise ValueError(
            f"Cannot write {ledger}: {error.strerror}. Give --suite another folder."
        ) from None
    equations = sum(numbered.kind == EQUATION for numbered in outline.numbered)
    statements = len(outline.numbered) - equations
    return Started(ledger, statements, equations, len(draft.macros), draft.warnings)


class _LedgerDraft:
    """It holds only LaTeX that the report can set, since a ledger with any other is refused."""

    def __init__(self, outline: Outline, paper: Path) -> None:
        self.converter = Converter({})
        self.warnings = list(outline.doubts)
        self.ids: dict[Numbered, str] = {}
        self._name_claims(outline.numbered)
        claims = ["\n".join(self._claim(numbered)) for numbered in outline.numbered]
        self.macros = self._macros(outline, "".join(claims))
        if not outline.title:
            self.warnings.append(f"{paper}: no \\title was found. Write the title in the ledger.")
        head = ["[paper]", _entry("title", outline.title or paper.stem)]
        head += [_entry("authors", ", ".join(outline.authors))] * bool(outline.authors)
        macros = ["[macros]", *(_entry(name, body) for name, body in self.macros.items())]
        self.text = (
            "\n\n".join(map("\n".join, [head, macros])) + "\n\n" + "\n\n".join(claims) + "\n"
        )

    def _name_claims(self, claims: list[Numbered]) -> None:
        counts: dict[str, int] = {}
        for claim in claims:
            name = first = _slug(f"{SHORT.get(claim.kind, claim.kind).rstrip('.')} {claim.number}")
            while name in counts:
                counts[first] += 1
                name = f"{first}-{counts[first]}"
            if name != first:
                self._warn(claim, f"there is an earlier {_title(claim)}, so this one is {name}.")
            counts[name], self.ids[claim] = 1, name

    def _claim(self, claim: Numbered) -> Iterator[str]:
        yield "[[claim]]"
        yield _entry("id", self.ids[claim])
        if claim.section:
            yield _entry("part", claim.section)
        yield _entry("place", f"{SHORT.get(claim.kind, claim.kind)} {claim.number}")
        yield _entry("title", claim.note or _title(claim))
        if claim.kind == EQUATION and isinstance(formula := claim.text[0], Formula):
            yield _entry("statement", f"{_title(claim)} holds as printed.")
            latex = _display(formula)
            if fault := self._fault(latex):
                self._warn(claim, f"the formula of {self.ids[claim]} is left as a comment. {fault}")
            entry = _entry("formula", latex)
            yield textwrap.indent(entry, "# ") if fault else entry
        else:
            yield _entry("statement", self._statement(claim) or _title(claim))
        if claim.uses:
            yield f"paper_uses = [{', '.join(_quoted(self.ids[used]) for used in claim.uses)}]"

    def _statement(self, claim: Numbered) -> str:
        written, faults = [], []
        for part in claim.text:
            if isinstance(part, str):
                written.append(_as_words(part))
            elif latex := _display(part):
                piece = f"$${latex}$$" if part.environment else rf"\({latex}\)"
                # Two formulas in dollars that touch would open a display.
                if not part.environment and "$" not in latex and written[-1]:
                    piece = f"${latex}$"
                is_whole = sum(found.kind != "words" for found in pieces(piece)) == 1
                fault = self._fault(latex) or ("" if is_whole else "It holds a dollar sign.")
                faults += [fault] * bool(fault)
                piece = _as_words(latex) if fault else piece
                written.append(f"\n{piece}\n" if part.environment else piece)
        if faults:
            self._warn(claim, f"{self.ids[claim]} shows some LaTeX as plain text. {faults[0]}")
        return "\n".join(filter(None, map(str.strip, "".join(written).split("\n"))))

    def _macros(self, outline: Outline, claims: str) -> dict[str, str]:
        """The claims have their macros expanded. These are for what the user will write."""
        # A command that is still there has its built-in meaning, which a macro would change.
        bodies = {name: _restyled(body) for name, body in outline.macros.items() if body}
        built_in = set(COMMAND.findall(" ".join([claims, *bodies.values()])))
        kept = {
            name: body
            for name, body in bodies.items()
            if name not in built_in and not self._fault(re.sub(r"#\d", "{x}", body), name, body)
        }
        if left := [f"\\{name}" for name in outline.macros if name not in kept]:
            listed = ", ".join(left[:8]) + f" and {len(left) - 8} more" * (len(left) > 8)
            self.warnings.append(
                f"[macros] leaves out {listed}: each has an optional argument, or is no "
                "mathematics that the report can set. The claims do not need them."
            )
        return kept

    def _fault(self, latex: str, *macro: str) -> str:
        """Why the report cannot set it, or cannot take it as a macro's name and body."""
        try:
            if macro:
                Converter({macro[0]: macro[1]})
            for line in displays(latex):
                self.converter(line, display=True)
        except LatexError as error:
            return str(error)
        return ""

    def _warn(self, claim: Numbered, message: str) -> None:
        self.warnings.append(f"{claim.file}:{claim.line}: {message}")


def _title(claim: Numbered) -> str:
    return f"{claim.kind} {claim.number}"


def _slug(name: str) -> str:
    """Other signs, such as a dagger or a Greek letter, go by the last word of their names."""
    letters = (c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))
    words = (
        f"-{SIGNS.get(c) or unicodedata.name(c, 'x').split()[-1]}-" if c in SIGNS or c > "~" else c
        for c in letters
    )
    return re.sub(r"[^a-z0-9.]+", "-", "".join(words).lower()).strip("-.")


def _display(formula: Formula) -> str:
    """One display of the ledger, on one line. Marks of alignment stay only between rows."""
    depth, outermost = 0, {}
    for index, (text, _, _) in enumerate(formula.tokens):
        depth += text.startswith(("{", r"\begin{")) - text.startswith(("}", r"\end{"))
        if not depth:
            outermost[index] = text
    if r"\\" in outermost.values():
        name = "aligned" if "&" in outermost.values() else "gathered"
        latex = rf"\begin{{{name}}} {spelled(formula.tokens)} \end{{{name}}}"
    else:
        latex = spelled(
            token._replace(text=" ") if outermost.get(index) == "&" else token
            for index, token in enumerate(formula.tokens)
        )
    return _restyled(latex)


def _restyled(latex: str) -> str:
    for pattern, replacement in LAYOUT.items():
        latex = re.sub(rf"(?<!\\){pattern}", replacement, latex)
    # A last backslash is a space that has lost its end.
    return re.sub(r"(?<!\\)\\$", "", " ".join(CONTROL.sub("", latex).split()))


def _as_words(text: str) -> str:
    """Nothing in it opens mathematics."""
    return re.sub(r"\\(?![A-Za-z])", r"\\ ", text).replace("$", r"\$")


def _entry(key: str, text: str) -> str:
    return f"{key} = {_quoted(text)}"


def _quoted(text: str) -> str:
    """As the manual asks: in single quotes, where a backslash is itself."""
    text = CONTROL.sub("", text)
    if "'''" in text:
        return '"""' + text.replace("\\", r"\\").replace('"', r"\"") + '"""'
    if "\n" in text:
        return f"'''\n{text}'''"
    return f"'''{text}'''" if "'" in text else f"'{text}'"
