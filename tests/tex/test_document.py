"""Reading a document: where its formulas are, what its macros make, and what is refused."""

import cProfile
import os
from pathlib import Path

import pytest

from ictheory.tex.document import BadSource, read_document, tokenise
from ictheory.tex.tokens import Directive, Formula, spelled


@pytest.fixture
def read(tmp_path, monkeypatch):
    """The items of a main file, with other files beside it, all in the folder `paper`."""
    monkeypatch.chdir(tmp_path)

    def read(source, others=None, name="main.tex", symbols=None):
        for file, text in {name: source, **(others or {})}.items():
            (path := Path("paper", file)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_document(Path("paper", name), symbols and Path("paper", symbols)).items

    return read


def said(items):
    words = (f"{item.word}: " if isinstance(item, Directive) else "" for item in items)
    return [word + spelled(item.tokens) for word, item in zip(words, items, strict=True)]


@pytest.mark.parametrize(
    ("source", "environment"),
    [
        ("$a = b$", ""),
        (r"\( a = b \)", ""),
        (r"\ensuremath{a = b}", ""),
        ("$$a = b$$", "display"),
        (r"\[ a = b \]", "display"),
        (r"\begin {equation*} a = b \end {equation*}", "equation"),
        (r"\begin{alignat*}{2} a = b \end{alignat*}", "alignat"),
        (r"\begin{IEEEeqnarray}{rCl} a = b \end{IEEEeqnarray}", "IEEEeqnarray"),
        (r"\begin{empheq}[box=\fbox]{align} a = b \end{empheq}", "align"),
        (r"\begin{subequations}\begin{gather} a = b \end{gather}\end{subequations}", "gather"),
        (r"\def\be{\begin{eqnarray}}\def\ee{\end{eqnarray}} \be a = b \ee", "eqnarray"),
        (r"\def\[{\begin{align}}\def\]{\end{align}} \[ a = b \]", "align"),
        (r"\newcommand\eq[2]{\begin{#1}#2\end{#1}} \eq{multline}{a = b}", "multline"),
        (r"\newenvironment{eq}{\equation}{\endequation} \begin{eq}a = b\end{eq}", "equation"),
        (r"\newenvironment{eq}{$$}{$$} \begin{eq}a = b\end{eq}", "display"),
        (r"\[ a \label{x} = b \tag*{($*$)} \nonumber \notag \qedhere \]", "display"),
        (r"\begin{gather}\begin{align*} a = b \end{align*}\end{gather}", "gather"),
        (r"$$ a = b \eqno(3) $$", "display"),
    ],
)
def test_each_way_to_open_mathematics(read, source, environment):
    [formula] = read(source)
    assert (spelled(formula.tokens), formula.environment) == ("a = b", environment)


@pytest.mark.parametrize(
    ("definition", "use", "expansion"),
    [
        (r"\newcommand*\T{^\top}", r"A\T B", r"A^\top B"),
        (r"\newcommand{\ip}[2]{(#1,#2)}", r"\ip x {y z}", "(x,y z)"),
        (r"\newcommand{\n}[2][2]{|#2|_{#1}}", r"\n{x}\n[F]{y}", "|x|_{2}|y|_{F}"),
        (r"\newcommand{\a}{1}\renewcommand{\a}{2}\providecommand{\a}{3}", r"\a", "2"),
        (r"\def\ip<#1,#2>{#2#1}", r"\ip<a,{b,c}>", "b,ca"),
        (r"\def\make#1{\def#1##1{(##1)}}\make\p", r"\p x", "(x)"),
        (r"\def\a{1}\let\b=\a\def\a{2}", r"\a\b", "21"),
        (r"\def\a{1}\edef\a{\a2}", r"\a", "12"),
        (r"\let\t\phi\let\phi\varphi\let\varphi\t", r"\phi\varphi", r"\varphi\phi"),
        (r"\let\old\hat\renewcommand{\hat}[1]{\old{#1}'}", r"\hat x", r"\hat{x}'"),
        (r"\let\nc\newcommand\nc{\a}{b}", r"\a", "b"),
        (r"\DeclareMathOperator*{\tr}{Tr}", r"\tr A", r"\operatorname{Tr} A"),
        (r"\DeclarePairedDelimiter\abs||", r"\abs*x\abs[\big]y", r"\left|x\right|\left|y\right|"),
        (r"\DeclarePairedDelimiterX\ip[2]<>{#1,#2}", r"\ip ab", r"\left<a,b\right>"),
        (r"\NewDocumentCommand\n{O{2} m}{#2_#1}", r"\n{x}\n[F]y", "x_2y_F"),
        (r"\newcommand{\R}{\ensuremath{\mathbb R}\xspace}", r"\R^n", r"\mathbb R^n"),
        (r"\makeatletter\def\a{\@ifstar{s}{p}}\makeatother", r"\a*\a", "sp"),
        (r"\def\a#1{\ifx\relax#1\relax e\else f\fi}", r"\a{}\a\alpha", "e f"),
        (r"\newenvironment{m}{\begin{x}}{\end{x}}", r"\begin{m}a\end{m}", r"\begin{x}a\end{x}"),
        (r"\def\s{a+b}", r"\frac\s\s\hat\s\frac{1}\s", r"\frac{a+b}{a+b}\hat{a+b}\frac{1}{a+b}"),
        (r"\def\a{1}\begin{proof}\def\a{2}\end{proof}{\def\a{3}}", r"\a", "1"),
        (r"\documentclass{x}\AtBeginDocument{\def\a{1}}\begin{document}", r"\a", "1"),
        (r"\newif\iflong\longtrue\iflong\def\a{1}\else\def\a{2}\fi", r"\a", "1"),
        (r"\def\v{0}\ifnum\v=1 \def\a{1}\else\def\a{2}\fi", r"\a", "2"),
        (
            r"\def\each#1{\ifx\each#1\else\one{#1}\expandafter\each\fi}"
            r"\def\one#1{\expandafter\def\csname b#1\endcsname{\bm{#1}}}\each ABC\each",
            r"\bA\bC",
            r"\bm{A}\bm{C}",
        ),
    ],
)
def test_each_way_to_define_a_macro(read, definition, use, expansion):
    assert said(read(f"{definition}\n${use}$")) == [expansion]


@pytest.mark.parametrize(
    "definition",
    [
        r"\newcommand{\a}[1]{\ifthenelse{\equal{#1}{}}{0}{#1}}",
        r"\def\a#1{\ifdim\wd0>1pt \a{#1}\else #1\fi}",
        r"\def\a{\@unheardof}",
        r"\NewDocumentCommand{\a}{s m}{\IfBooleanTF{#1}{$}{#2}}",
    ],
)
def test_a_macro_that_is_a_program_stays_an_unknown_command(read, definition):
    assert said(read(definition + r" $\a{x}$")) == [r"\a{x}"]


def test_a_condition_that_cannot_be_decided_is_not_guessed(read):
    source = r"\ifpdf $a$ \else $b \ifodd\x + \else - \fi c$ \fi"
    assert said(read(source)) == ["a", r"b \ifodd\x + \else - \fi c"]


def test_rows_lose_their_spacing_but_keep_a_commutator(read):
    rows = r"a \\* b \\[2pt] c \\ [-.5\baselineskip] d \\ [A, B] \\[x]"
    [formula] = read(rf"\begin{{align}}{rows}\end{{align}}")
    assert spelled(formula.tokens) == r"a \\ b \\ c \\ d \\ [A, B] \\[x]"


def test_text_within_mathematics_keeps_its_dollars(read):
    source = r"$$a \text{ if $b$}$$ and $c \text{ for $d$}$$e$"
    assert said(read(source)) == [r"a \text{ if $b$}", r"c \text{ for $d$}", "e"]


def test_what_is_not_typeset_is_no_mathematics(read):
    source = r"""
        % $a$
        5\% of \$3 is $b$ \verb|$| \url{x.org/%20$} \lstinline{$} \\% $c$
        \begin{verbatim} $$ \input{absent} \end{verbatim}
        \begin{lstlisting}[language=R] x$y \end{lstlisting}
        \begin{comment} \[ d \] \end{comment}
        \lstset{literate={$}{a}1} \excludecomment{old} \begin{old} $ \end{old}
        \iffalse $e \iff f$ \ifx ab $ \fi $g$ \else $α ≤ β$ \fi
        \newcommand{\drop}[1]{} \drop{$h$}
        \end{document} $i \begin{verbatim}
    """
    assert said(read(source)) == ["b", "α ≤ β"]


SOURCE = r"""\newcommand{\eq}{=}
%ict let X : n x p % the design
Let $X$ be tall. Then, for $y$,
\begin{align}
  a &\eq b \label{one} \\ %ict skip
    % no step
    &= c \label{two}
\end{align}
"""


@pytest.mark.parametrize(
    "source",
    [
        SOURCE.encode(),
        SOURCE.replace("\n", "\r\n").encode("utf-8-sig"),
        SOURCE.replace("design", "désign").encode("latin-1"),
    ],
)
def test_each_item_knows_its_place(read, source):
    items = read(source)
    assert said(items) == ["let: X : n x p", "X", "y", "skip: ", r"a &= b \\ &= c"]
    assert [item.line for item in items] == [2, 3, 3, 5, 4]
    display = items[-1]
    assert (display.file, display.last_line) == (str(Path("paper/main.tex")), 8)
    assert display.labels == ("one", "two")
    assert [token.line for token in display.tokens if token.text == "="] == [5, 7]


def test_a_formula_has_the_words_of_its_sentence(read):
    source = r"""\section{Setting} Let $A$, i.e.\ a \emph{matrix}~\cite{k}, and $B$ obey

        \[ C, \]

        where $D$ is so. If \[ E. \] Then $F$

        So $G$"""
    start = "Let $, i.e. a matrix , and"
    expected = ["Let", start, f"{start} $ obey", f"{start} $ obey $ where", "If", "Then", "So"]
    assert [formula.before for formula in read(source)] == expected


def test_a_directive_may_stand_above_its_macros_or_before_an_argument(read):
    source = "%ict let \\X : n\n\\def\\X{x}\\def\\f#1{(#1)}\n\\[ \\f %ict given eq:a\n {y} \\]"
    assert said(read(source)) == ["let: x : n", "given: eq:a", "(y)"]


def test_a_symbols_file_comes_first_and_uses_the_papers_macros(read):
    symbols = "% Sizes\n\nlet \\X : n  % tall\n%ict assume \\Y > 0\r\nskip 42\n"
    items = read(r"$a$ \def\X{x} {\def\Y{y}}", {"s.ict": symbols}, symbols="s.ict")
    assert said(items) == ["let: x : n", "assume: y > 0", "skip: 42", "a"]
    assert (Path(items[1].file), items[1].line) == (Path("paper/s.ict"), 4)


def test_inputs_and_local_styles_are_followed(read):
    others = {
        "ours.sty": "\\def\\a{1} $no$ \\RequirePackage{ours}\\input{absent}\\endinput\\def\\a{2}",
        "parts/one.tex": "\n$\\a$ \\input two",
        "parts/two.tex": "$b$",
        "three.tex": r"\documentclass[main]{subfiles}$no$\begin{document}$c$\end{document}$no$",
    }
    source = r"""\input{glyphtounicode}\usepackage[x]{amsmath, ours}\begin{document}
        \include{parts/one} \subfile{three.tex} $d$"""
    items = read(source, others)
    assert said(items) == ["1", "b", "c", "d"]
    assert (Path(items[0].tokens[0].file), items[0].line) == (Path("paper/parts/one.tex"), 2)
    files = read_document(Path("paper/main.tex")).files
    assert files == [Path("paper", name) for name in ("main.tex", *others)]


def test_markdown(read):
    page = r"""---
title: "$no$"
---
<!-- ict let x : n -->
It costs $5, or 10% of $50:
$$ a = b % so $$
%ict skip
Not `$c$` nor ``a ` $d$``, but $ e $ and $`f`$, at US$3 or \$4.

```python
$$ no $$
```
~~~math
g = h \newcommand{\l}{l}
~~~
<!-- $no$
%ict assume x > 0 -->
> $$
> \begin{align} i &= j \end{align}
> $$

$\newcommand{\k}{K}$ \input{absent} \[ \k \] \begin{equation} \l \end{equation} for 7$.
"""
    items = read(page, name="page.md")
    assert list(zip(said(items), (item.line for item in items), strict=True)) == [
        *[("let: x : n", 4), ("a = b", 6), ("skip: ", 7), ("e", 8), ("f", 8), ("g = h", 13)],
        *[("assume: x > 0", 17), ("i &= j", 18), ("K", 22), ("l", 22)],
    ]
    formulas = [item for item in items if isinstance(item, Formula)]
    assert [bool(formula.environment) for formula in formulas] == [1, 0, 0, 1, 1, 1, 1]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("\\[ a\n\n\\[ b \\]", r"\[ is never closed"),
        ("$$ a\n\nThen $$ b $$", "$$ is never closed"),
        ("$a\n\n$b$", "$ is never closed"),
        (r"\begin{align} a \end{align*}", r"\begin{align} is never closed"),
        (r"\[ \frac{a}{b \]", "a { in this display is never closed"),
        (r"a \end{equation}", "closes no display"),
        (r"\begin{verbatim} $a$", r"\begin{verbatim} is never closed"),
        (r"\iffalse $a$", r"\iffalse is never finished"),
        (r"\newcommand{\a}{b", r"\newcommand is never finished"),
        (r"\def\a{\a}\a", r"the macro \a never ends"),
        (r"\def\a{x\b}\def\b{\a y}$\a$", "never ends"),
        (r"\def\a#1{\a{#1#1}}\a x", "never ends"),
        (r"\def\a{\csname\a\endcsname}\a", "nested over 40 deep"),
        (r"\def\d#1{#1#1#1#1#1#1#1#1}" + r"\d{" * 12 + "x" + "}" * 12, "grows past the limit"),
        (r"\input{main}", "inputs itself"),
        (r"\input{absent}", "there is no file absent"),
        (r"\input{|ls}", "would run a command"),
        (r'\input{"|ls"}', "would run a command"),
        (r"\input{../outside}", "outside the paper's folder"),
        (r"\usepackage{../outside}", "outside the paper's folder"),
    ],
)
def test_bad_input_is_refused_with_its_line(read, source, message):
    with pytest.raises(BadSource) as refused:
        read("\n" + source, {"../outside.tex": "$a$", "../outside.sty": ""})
    assert str(refused.value).startswith(f"{Path('paper/main.tex')}:2: ")
    assert message in str(refused.value)


def test_an_unclosed_display_in_markdown_is_refused(read):
    with pytest.raises(BadSource, match=r"page.md:2: \$\$ is never closed"):
        read("So\n$$ a\n\nand\n\n$$ b $$", name="page.md")


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="It needs links and named pipes.")
def test_only_regular_files_in_the_folder_are_read(read, tmp_path):
    read("", {"../outside.tex": "$a$", "inside.tex": "$b$"})
    Path("paper/out.tex").symlink_to(tmp_path / "outside.tex")
    Path("paper/in.tex").symlink_to("inside.tex")
    Path("paper/loop.tex").symlink_to("loop.tex")
    os.mkfifo("paper/pipe.tex")
    assert said(read(r"\input{in}")) == ["b"]
    for name, message in {
        "out": "outside the paper's folder",
        (tmp_path / "outside").as_posix(): "outside the paper's folder",
        "pipe": "not a regular file",
        "loop": "there is no file",
    }.items():
        with pytest.raises(BadSource, match=message):
            read(rf"\input{{{name}}}")


def test_a_file_that_is_too_large_or_no_text_is_refused(read):
    with pytest.raises(BadSource, match="limit of 10 MB"):
        read("%" * 10_000_001)
    with pytest.raises(BadSource, match="5,000 files"):
        read(r"\input{a}" * 80, {"a.tex": r"\input{b}" * 80, "b.tex": ""})
    with pytest.raises(BadSource, match="not UTF-8"):
        read("$a$".encode("utf-16"))
    with pytest.raises(BadSource, match="cannot be read"):
        read_document(Path("absent.tex"))


@pytest.mark.parametrize("name", ["main.tex", "page.md"])
def test_the_work_is_linear_in_the_size(read, name):
    def calls(count):
        source = "$\\def\\T{^\\top}$\n\n" + "so $x$ has\n$$ (A B)\\T = B\\T A\\T $$\n" * count
        with cProfile.Profile() as profile:
            assert len(read(source, name=name)) == 2 * count
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(1000) < 11 * calls(100)


def test_one_formula_with_a_ledgers_macros():
    macros = {"norm": r"\left\| #1 \right\|", "unit": r"\norm{u}"}
    tokens = tokenise(r" \unit = \norm x \label{a} % so", macros)
    assert spelled(tokens) == r"\left\| u \right\| = \left\| x \right\|"
    assert spelled(tokenise(r"\input{a}")) == r"\input{a}"
    with pytest.raises(BadSource, match=r"^the macro \\a never ends"):
        tokenise(r"\a", {"a": r"\a"})
