"""Expanding macros and following inputs, as far as TeX is needed to read a paper's mathematics."""

import re
from collections import ChainMap
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextlib import suppress
from pathlib import Path

from ._conditions import BRANCHES, DECIDED, branch, is_condition
from ._definitions import DEFINERS, Macro, Meaning, braced
from ._lexer import VERBATIM, lex
from ._markdown import lex_markdown
from ._source import BadSource, Sources, place
from ._stream import TokenStream, Unfinished, joined
from .tokens import Token

MOST_WORK = 1_000_000
"""The tokens that one use of a macro may make. Each expansion counts as 10 more."""
WORK_PER_BYTE = 30
"""All uses together may make that many again, and this many for each byte of the paper."""
DEEPEST = 40


def _commands(names: str) -> set[str]:
    return {f"\\{name}" for name in names.split()}


NUMBERING = _commands(
    "newtheorem spnewtheorem declaretheorem newaliascnt newcounter numberwithin counterwithin "
    "counterwithout @addtoreset"
)
"""All that a style file passes on, besides its macros."""
STRUCTURE = NUMBERING | _commands(
    "title author maketitle chapter section subsection subsubsection paragraph appendix item par "
    "label ref eqref cref Cref autoref cite citep citet footnote thanks caption tag nonumber notag "
    r"\ and And AND normalsize small begin{document} end{document} left right"
)
"""A paper may restyle these, but they keep their meaning."""
ARGUMENTS = dict.fromkeys(
    _commands(
        "sqrt hat widehat bar overline underline tilde widetilde vec dot ddot check breve mathbf "
        "mathrm mathit mathsf mathcal mathbb mathfrak mathscr boldsymbol bm pmb text underbrace "
        "overbrace boxed operatorname"
    ),
    1,
) | dict.fromkeys(_commands("frac dfrac tfrac cfrac nicefrac binom overset underset stackrel"), 2)
OPENERS = ("{", r"\begingroup", r"\bgroup", r"\begin{", "%begin{")
CLOSERS = ("}", r"\endgroup", r"\egroup", r"\end{", "%end{")
INPUTS = _commands("input include subfile import subimport InputIfFileExists")
PACKAGES = _commands("usepackage RequirePackage")
DISTRIBUTED = re.compile(r"(glyphtounicode|xy|xypic|epsf|psfig|amssym|pdfcolor|tcilatex)(\.\w+)?")
"""Files that a preamble inputs from TeX's own folders."""
KNOWN_CLASSES = re.compile(
    r"(ext|els)?article|book|report|memoir|scr(artcl|book|reprt)|ams(art|book|proc)|minimal|"
    r"IEEEtran|ieeeconf|revtex.*|llncs|svjour.*|svproc|siam.*|acmart|(lipics|oasics).*|"
    r"jmlr|(colt|alt|l4dc|clear|midl)\d*"
)
"""Any other class is read like a style, if it is in the paper's folder."""


class Expander:
    """Whoever reads its tokens sets `in_math`, and may take a command's arguments from `stream`."""

    def __init__(self, folder: Path | None = None, most_work: int = MOST_WORK) -> None:
        """With no folder, no file is read."""
        self._most_work = most_work
        self.sources = Sources(folder or Path())
        self._reads_files = folder is not None
        self.meanings: MutableMapping[str, Meaning] = {}
        self.local: dict[str, Meaning] = {}
        """The meanings that ended with their groups."""
        self.packages: dict[str, Token] = {}
        """Where each package, and each option of one, is asked for."""
        self.stream = TokenStream([])
        self.in_math = False
        self._groups: list[dict[str, Meaning]] = []
        self._open: list[Path] = []
        self._styles: set[Path] = set()
        self._is_flat = False
        r"""No group ends a definition: in a preamble, whose braces hold arguments such as that of
        \AtBeginDocument, and in Markdown."""
        self._has_begun = self._has_ended = self._is_global = False
        self._work = self._depth = 0
        self._rewriters: dict[str, Callable[[], object]] = {
            **dict.fromkeys(_commands("xspace protect relax long noexpand"), lambda: None),
            **dict.fromkeys(_commands("lstset lstdefinestyle lstdefinelanguage"), self._drop_code),
            r"\string": lambda: self.stream.take(),
            r"\global": self._global,
            r"\begin": self._environment,
            r"\end": self._environment,
            r"\ensuremath": self._ensuremath,
            r"\csname": self._csname,
            r"\expandafter": self._expandafter,
            r"\@ifstar": lambda: self._choose(lambda: self.stream.accept("*")),
            r"\@ifnextchar": self._ifnextchar,
            r"\IfFileExists": self._if_file_exists,
            r"\endinput": lambda: self.stream.rest.clear(),
        }
        self._built_in = {*self._rewriters, *DEFINERS, *DECIDED, *BRANCHES, *INPUTS, *PACKAGES}

    def read(self, path: Path, at: Token | None = None) -> Iterator[Token]:
        text = self.sources.read(path, at)
        if at and path.resolve() in self._open:
            raise BadSource(f"{place(at)}{path} inputs itself. Remove this {at.text}.")
        is_markdown = path.suffix.lower() in (".md", ".markdown")
        self._is_flat |= is_markdown and not at
        self._open.append(path.resolve())
        try:
            yield from self._run((lex_markdown if is_markdown else lex)(text, str(path)))
        finally:
            self._open.pop()

    def expanded(self, tokens: Sequence[Token], in_math: bool = True) -> list[Token]:
        before = self.in_math, self._has_ended
        self.in_math, self._has_ended = in_math, False
        try:
            return list(self._run(tokens))
        finally:
            self.in_math, self._has_ended = before

    def trial(self, tokens: Sequence[Token]) -> list[Token]:
        """A short expansion, of which nothing lasts."""
        other = Expander(most_work=10_000)
        other.meanings = ChainMap({}, self.meanings)
        return other.expanded(tokens)

    def name(self) -> str:
        """The next argument, expanded, as a name."""
        return joined(self.expanded(self.stream.argument()))

    def define(self, name: str, meaning: Meaning, is_global: bool = False) -> None:
        if name in STRUCTURE or name in self._built_in or not name.startswith("\\"):
            return
        if is_global:
            for group in self._groups:
                group.pop(name, None)
        elif self._groups:
            self._groups[-1].setdefault(name, self.meanings.get(name))
        self.meanings[name] = meaning

    def _run(self, tokens: Sequence[Token]) -> Iterator[Token]:
        if self._depth > DEEPEST:
            raise BadSource(
                f"{place(self.stream.command)}macros or files are nested over {DEEPEST} deep. "
                "Look for one that uses itself."
            )
        outer, self.stream = self.stream, TokenStream(tokens)
        self._depth += 1
        rest = self.stream.rest
        try:
            while rest and not self._has_ended:
                token = rest.pop()
                if token.text[0] not in "\\{}%":
                    yield token
                elif stays := self._step(token):
                    yield from self._obey(stays)
        finally:
            self.stream = outer
            self._depth -= 1

    def _step(self, token: Token) -> Token | None:
        """Expand it once, or else give it back."""
        stream = self.stream
        stream.command = token
        meaning = self.meanings.get(token.text)
        if isinstance(meaning, Macro):
            return None if self._expand(meaning) else token
        text = meaning or token.text
        if text in self._rewriters:
            self._rewriters[text]()
            return None
        if text in BRANCHES or is_condition(text, stream):
            return None if branch(text, stream, self.meanings, self.in_math) else token
        return token._replace(text=text) if meaning else token

    def _expand(self, macro: Macro) -> bool:
        """A macro that rests on more of TeX than is known here stays an unknown command."""
        stream = self.stream
        if not all(name in self._built_in or self.meanings.get(name) for name in macro.internals):
            return False
        if (arguments := macro.arguments(stream)) is None:
            return False
        sizes = (len(arguments[part]) if isinstance(part, int) else 1 for part in macro.body)
        self._spend(10 + sum(sizes))
        _, file, line = stream.command
        for part in reversed(macro.body):
            if isinstance(part, int):
                stream.push(arguments[part])
            else:
                stream.rest.append(Token(part, file, line))
        return True

    def _spend(self, work: int) -> None:
        stream = self.stream
        if len(stream.rest) < stream.least_left:
            stream.least_left, stream.work = len(stream.rest), 0
        stream.work += work
        self._work += work
        allowed = 2 * MOST_WORK + WORK_PER_BYTE * self.sources.size
        if stream.work > self._most_work or self._work > allowed:
            raise BadSource(
                f"{place(stream.command)}the macro {stream.command.text} never ends, or grows past "
                f"the limit of {MOST_WORK:,} tokens. Look for a definition that uses itself."
            )

    def _obey(self, token: Token) -> Iterator[Token]:
        text, stream = token.text, self.stream
        stream.command = token
        if text in DEFINERS:
            is_global, self._is_global = self._is_global or text in (r"\gdef", r"\xdef"), False
            for name, meaning in list(DEFINERS[text](stream, self.meanings)):
                self.define(name, meaning, is_global)
        elif text in INPUTS and self._reads_files:
            yield from self._input(token)
        elif text in PACKAGES and self._reads_files:
            yield from self._packages(token)
        elif text == r"\documentclass" and not self._has_begun and self._reads_files:
            yield from self._class(token)
        elif text == r"\documentclass" and len(self._open) > 1:
            # A subfile, or a figure that also compiles alone.
            stream.until(r"\begin{document}")
            stream.rest[:] = reversed(stream.until(r"\end{document}"))
        else:
            self._follow(token)
            yield token

    def _follow(self, token: Token) -> None:
        """Keep up with a token that is passed on."""
        text = token.text
        if text in ARGUMENTS:
            self._brace_arguments(ARGUMENTS[text])
        elif text == r"\begin{document}":
            self._is_flat, self._has_begun = False, True
        elif text == r"\end{document}":
            self._has_ended = True
        elif self._is_flat:
            return
        elif text.startswith(OPENERS):
            if re.fullmatch(rf"\\begin\{{{VERBATIM}\}}", text):
                raise BadSource(f"{place(token)}{text} is never closed. Add its \\end.")
            self._groups.append({})
        elif text.startswith(CLOSERS) and self._groups:
            for name, meaning in self._groups.pop().items():
                self.local[name], self.meanings[name] = self.meanings[name], meaning

    def _brace_arguments(self, count: int) -> None:
        r"""In `\frac\a\b` each macro is one argument, however many tokens it makes."""
        stream = self.stream
        held: list[Token] = []
        for left in reversed(range(count)):
            macro = self.meanings.get(stream.peek())
            is_macro = isinstance(macro, Macro) and not macro.parameters
            if is_macro or (left and stream.peek() == "{"):
                held += braced(stream.argument(), stream.command)
            elif left and stream.has_argument():
                held.append(stream.word())
        self._spend(len(held) // 10)
        stream.push(held)

    def _input(self, at: Token) -> Iterator[Token]:
        stream = self.stream
        if stream.peek() == "{":
            name = self.name()
        else:
            letters = [stream.word()]
            while stream.rest and not re.match(r"[ {}%\\]", stream.rest[-1].text):
                letters.append(stream.take())
            name = joined(self.expanded(letters))
        if at.text.endswith("import"):
            name = str(Path(name, self.name()))
        is_optional = "Exists" in at.text or at.file.endswith((".sty", ".cls", ".clo"))
        if path := self._find(name, at):
            yield from self.read(path, at)
        elif not (is_optional or DISTRIBUTED.fullmatch(name)):
            raise BadSource(
                f"{place(at)}there is no file {name} in the paper's folder. "
                f"Add it, or remove this {at.text}."
            )

    def _find(self, name: str, at: Token) -> Path | None:
        name = name.strip('"')
        names = [name] if name.endswith(".tex") else [f"{name}.tex", name]
        return self.sources.find(names, at) if self._reads_files else None

    def _packages(self, at: Token) -> Iterator[Token]:
        options, names = joined(self.stream.optional() or []), self.name()
        self.packages |= dict.fromkeys(re.findall(r"[\w-]+", f"{options} {names}"), at)
        for name in names.split(","):
            yield from self._style(f"{name.strip()}.sty", at)

    def _class(self, at: Token) -> Iterator[Token]:
        r"""It passes on `\documentclass{options}{name}`."""
        self._is_flat = True
        options, name = self.stream.optional() or [], self.name()
        self.stream.push([*braced(options, at), *braced(self.stream.here(name), at)])
        yield at
        if not KNOWN_CLASSES.fullmatch(Path(name).name):
            yield from self._style(f"{name}.cls", at)

    def _style(self, name: str, at: Token) -> Iterator[Token]:
        path = self.sources.find([name], at)
        if path and path not in self._styles:
            self._styles.add(path)
            before = self._is_flat, self._has_begun
            self._is_flat = True
            # A publisher's style may change what a brace or a % is, which is not followed.
            with suppress(Unfinished):
                yield from (token for token in self.read(path, at) if token.text in NUMBERING)
            (self._is_flat, self._has_begun), self._has_ended = before, False

    def _global(self) -> None:
        self._is_global = self.stream.peek() in (*DEFINERS, r"\long")

    def _drop_code(self) -> None:
        """The settings of a listing may hold any character."""
        while self.stream.optional() is not None or self.stream.peek() == "{":
            if self.stream.peek() == "{":
                self.stream.argument()

    def _environment(self) -> None:
        stream, command = self.stream, self.stream.command
        if stream.peek() == "{":
            stream.push([command._replace(text=f"{command.text}{{{self.name()}}}")])

    def _ensuremath(self) -> None:
        stream = self.stream
        inner = stream.argument()
        self._spend(len(inner))
        begin, end = stream.here([r"\begin{math}", r"\end{math}"])
        stream.push(inner if self.in_math else [begin, *inner, end])

    def _csname(self) -> None:
        name = joined(self.expanded(self.stream.until(r"\endcsname")))
        self.stream.push(self.stream.here([f"\\{name}"]))

    def _expandafter(self) -> None:
        stream = self.stream
        held = [stream.word()]
        while stream.accept(r"\expandafter"):
            held.append(stream.word())
        stays = self._step(stream.word())
        stream.push([*held, stays] if stays else held)

    def _choose(self, test: Callable[[], object]) -> None:
        yes, no = self.stream.argument(), self.stream.argument()
        self._spend(len(yes) + len(no))
        self.stream.push(yes if test() else no)

    def _ifnextchar(self) -> None:
        wanted = joined(self.stream.argument()).replace(r"\bgroup", "{")
        self._choose(lambda: self.stream.peek() == wanted)

    def _if_file_exists(self) -> None:
        name = self.name()
        self._choose(lambda: self._find(name, self.stream.command))
