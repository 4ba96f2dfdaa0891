"""`ictheory init`: the ledger that it writes has LaTeX's numbers, and always loads."""

import json
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from typer.testing import CliRunner

from ictheory.cli import app
from ictheory.harness.ledger import read_ledger

THEOREMS = r"\newtheorem{theorem}{Theorem} \newtheorem{lemma}[theorem]{Lemma}"
T, L, E = (
    rf"\begin{{{name}}} a \end{{{name}}}" + "\n" for name in ("theorem", "lemma", "equation")
)
PAPER = r"""\documentclass{article}
\newcommand{\R}{\mathbb{R}}
\newcommand{\norm}[1]{\left\| #1 \right\|}
\DeclareMathOperator{\tr}{tr}
\newtheorem{theorem}{Theorem}[section]
\newtheorem{lemma}[theorem]{Lemma}
\title{On Poincar\'e's \\ \emph{ridge}\thanks{Funded.}}
\author{Ada One\thanks{Here.} \\ A University \and Bo Tw\"o$^1$}
\begin{document}
\section{Results}
\begin{lemma}[Trace]\label{trace} For $A \in \R^{n \times n}$, 5\% of \$1 is
  \begin{equation}\label{cyclic} \tr A = \tr A^\top. \end{equation}
\end{lemma}
\begin{theorem}\label{main} By Lemma~\ref{trace} and \eqref{cyclic}, $\norm{f'''} > 0$.\end{theorem}
\appendix
\section{Proofs}
\begin{proof}[Proof of Theorem~\ref{main}] Use \cref{trace,cyclic}:
  \begin{align} a &= b \nonumber \\ &= c \\ d &\overset{\eqref{cyclic}}{=} \nicefrac12 \end{align}
\end{proof}
\end{document}
"""


@pytest.fixture
def init(tmp_path, monkeypatch):
    """The ledger's tables, once the harness has accepted them, and what the command said."""
    monkeypatch.chdir(tmp_path)

    def init(source):
        Path("paper.tex").write_text(source, "utf-8")
        result = CliRunner().invoke(app, ["init", "paper.tex", "--suite", "suite"])
        assert result.exit_code == 0, result.output
        read_ledger(text := Path("suite/ledger.toml").read_text("utf-8"))
        ledger = tomllib.loads(text)
        return ledger | {"claim": {claim["id"]: claim for claim in ledger["claim"]}}, result.output

    return init


def test_a_ledger_has_the_papers_title_macros_and_claims(init):
    ledger, output = init(PAPER)
    assert ledger["paper"] == {"title": "On Poincaré's ridge", "authors": "Ada One, Bo Twö"}
    assert ledger["macros"] == {
        "R": r"\mathbb{R}",
        "norm": r"\left\| #1 \right\|",
        "tr": r"\operatorname{tr}",
    }
    claims = ledger["claim"]
    assert list(claims) == ["lemma-1.1", "eq-1", "thm-1.2", "eq-2", "eq-3"]
    assert claims["lemma-1.1"] == {
        "id": "lemma-1.1",
        "part": "Results",
        "place": "Lemma 1.1",
        "title": "Trace",
        "statement": "For $A \\in \\mathbb{R}^{n \\times n}$, 5% of \\$1 is\n"
        r"$$\operatorname{tr} A = \operatorname{tr} A^\top.$$",
    }
    statement = r"By Lemma 1.1 and (1), $\left\| f''' \right\| > 0$."
    assert claims["thm-1.2"]["statement"] == statement
    assert claims["thm-1.2"]["paper_uses"] == ["lemma-1.1", "eq-1"]
    assert claims["eq-2"]["formula"] == r"\begin{aligned} a &= b \\ &= c \end{aligned}"
    assert claims["eq-3"]["formula"] == r"d \overset{\text{(1)}}{=} \frac12"
    assert output.startswith(f"Wrote {Path('suite/ledger.toml')}: 2 statements, 3 equations, 3 ")


def test_verify_shows_every_claim_as_not_run(init):
    ledger, _ = init(PAPER)
    command = [sys.executable, "-m", "ictheory", "verify", "--suite", "suite", "--report-dir", "r"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 1, done.stderr
    assert done.stdout.endswith("\n0 of 5 claims were run: 5 not run.\n")
    claims = json.loads(Path("r/report.json").read_text("utf-8"))["claims"]
    assert {c["id"]: c["verdict"] for c in claims} == dict.fromkeys(ledger["claim"], "not-run")


@pytest.mark.parametrize(
    ("preamble", "body", "ids"),
    [
        (THEOREMS, T + L + T, "thm-1 lemma-2 thm-3"),
        (r"\newtheorem{theorem}{Theorem}\newtheorem*{lemma}{Lemma}", L + T, "thm-1"),
        (
            r"\newtheorem{theorem}{Theorem}[subsection]\numberwithin{equation}{section}",
            rf"\section{{a}}\subsection{{b}}{T}{E}\section*{{c}}{E}\section{{d}}{T}\appendix"
            rf"\section{{e}}{E}",
            "thm-1.1.1 eq-1.1 eq-1.2 thm-2.0.1 eq-a.1",
        ),
        (
            r"\declaretheorem[name=Proposition,numberwithin=section]{theorem}"
            r"\declaretheorem{lemma}[sibling=theorem]",
            rf"\section{{a}}{T}{L}\begin{{restatable}}[b]{{lemma}}{{again}}c\end{{restatable}}"
            rf"\again*{T}",
            "prop-1.1 lemma-1.2 lemma-1.3 prop-1.4",
        ),
        (
            r"\newtheorem{theorem}{Theorem}\newaliascnt{lemma}{theorem}"
            r"\newtheorem{lemma}[lemma]{Lemma}",
            T + L,
            "thm-1 lemma-2",
        ),
        (
            THEOREMS
            + r"\newenvironment{mine}[1]{\renewcommand\thetheorem{#1}\theorem}{\endtheorem}",
            rf"\begin{{mine}}{{B}} a \end{{mine}}{T}",
            "thm-b thm-2",
        ),
        (
            "",
            rf"{E}\setcounter{{equation}}{{8}}{E}\addtocounter{{equation}}{{-9}}"
            rf"\renewcommand{{\theequation}}{{S\roman{{equation}}}}{E}",
            "eq-1 eq-9 eq-si",
        ),
        ("", rf"\begin{{subequations}}{E}{E}\end{{subequations}}{E}", "eq-1a eq-1b eq-2"),
        (
            "",
            r"\begin{align} a \\ b \notag \\ c \tag{$\star$} \\ d \tag{by convexity} \\"
            r"\begin{matrix} e \\ f \end{matrix} \sum_{\substack{i \\ j}} \\ \end{align}" + E,
            "eq-1 eq-star eq-2 eq-4",
        ),
        (
            r"\newcommand\numberthis{\addtocounter{equation}{1}\tag{\theequation}}",
            r"\[ a \] \begin{align*} b \\ c \numberthis \end{align*} \[ d \tag{1'} \]"
            r"\begin{multline} e \\ f \end{multline}",
            "eq-1 eq-1-prime eq-2",
        ),
        (r"\documentclass{book}", rf"\chapter{{a}}{E}\appendix\chapter{{b}}{E}", "eq-1.1 eq-a.1"),
        (r"\documentclass{llncs}", T + L, "thm-1 lemma-1"),
        (r"\documentclass[envcountsame]{llncs}", T + L, "thm-1 lemma-2"),
        (r"\documentclass{acmart}", rf"\section{{a}}{T}{L}{E}", "thm-1.1 lemma-1.2 eq-1"),
        (
            r"\documentclass{IEEEtran}\usepackage{amsthm}\newtheorem{theorem}{Theorem}[section]",
            rf"\section{{a}}\section{{b}}{T}\appendices\section{{c}}{T}",
            "thm-ii.1 thm-a.1",
        ),
    ],
)
def test_claims_have_the_numbers_of_latex(init, preamble, body, ids):
    ledger, _ = init(rf"{preamble}\begin{{document}}{body}\end{{document}}")
    assert list(ledger["claim"]) == ids.split()


def test_a_local_class_or_style_may_set_up_the_numbers(init):
    Path("ours.sty").write_text(THEOREMS)
    Path("ours.cls").write_text(r"\def\theequation{E\@arabic\c@equation}")
    ledger, _ = init(r"\documentclass{ours}\usepackage{ours}" + T + L + E)
    assert list(ledger["claim"]) == ["thm-1", "lemma-2", "eq-e1"]


@pytest.mark.parametrize(
    ("source", "doubt"),
    [
        (r"\documentclass{theirs}", "the class theirs may number in a way of its own"),
        (r"\usepackage[showonlyrefs]{mathtools}", "showonlyrefs leaves some out"),
        (r"\setcounter{equation}{\numexpr 1 + 1}", "the counter equation is left as it was"),
        (r"\ifpdf", r"under an \if that may be false"),
    ],
)
def test_a_doubt_about_the_numbers_is_told(init, source, doubt):
    assert doubt in init(source + E)[1].partition("paper.tex:1: ")[2]


@pytest.mark.parametrize(
    "proof",
    [
        r"\begin{proof}[Proof of Theorem \ref{t}] By \ref{l}, Theorem \ref{t} holds. \end{proof}",
        r"\begin{proof}[of \Cref{t}] See \autoref{l} in \ref{s} for \eqref{own}. \end{proof}",
        r"\begin{proof}[Proof of Theorem 1] \[ a = b \tag{by \cref{l}} \] \end{proof}",
        r"\begin{proof}[\textbf{Proof of Theorem~\ref{t}}] Lemma \ref{item}. \end{proof}",
        r"\subsection{Proof of Theorem~\ref{t}} By \ref{l}. \subsection{Next} See \ref{other}.",
        r"\section{Proof of \cref{t}} \begin{lemma} b \end{lemma} \begin{proof} \ref{other}"
        r"\end{proof} \begin{proof} By \ref{l}. \end{proof}",
        r"\noindent\textbf{Proof of Theorem \ref{t}.} By \ref{l}. \qed See \ref{other}.",
        r"\newenvironment{proofof}[1]{\par{\bf Proof of #1.}}{}"
        r"\begin{proofof}{Theorem \ref{t}} By \ref{l}. \end{proofof} See \ref{other}.",
        r"\newtheorem*{again}{Theorem}\begin{again}[\ref{t}] a \end{again}"
        r"\begin{proof} Lemma \ref{l} gives it. \end{proof}",
    ],
)
def test_a_proof_may_come_later_than_its_theorem(init, proof):
    ledger, _ = init(
        THEOREMS
        + r"""\section{One}\label{s}
        \begin{theorem}\label{t} \begin{equation}\label{own} a \end{equation} \end{theorem}
        Proof of Theorem \ref{t} is below, after \ref{other}.
        \begin{lemma}\label{l} \begin{enumerate} \item\label{item} b \end{enumerate} \end{lemma}
        \begin{lemma}\label{other} c \end{lemma}
        \begin{proof} Because of Lemma \ref{l}. \end{proof}"""
        + proof
    )
    uses = {name: claim.get("paper_uses") for name, claim in ledger["claim"].items()}
    assert (uses["thm-1"], uses["lemma-2"], uses["lemma-3"]) == (["lemma-2"], None, ["lemma-2"])


def test_what_the_report_cannot_set_is_named_and_the_ledger_still_loads(init):
    ledger, output = init(
        r"""\newcommand{\opt}[1][2]{x_#1} \newcommand{\loops}{\loops} \newcommand{\fine}{y}
        \let\old\hat \renewcommand{\hat}[1]{\old{#1}'}
        \begin{theorem} So $\unheardof{a}$$b$ and \[ c \text{$\unheardof$} \\[d] \] \end{theorem}
        \begin{equation} \unheardof = \opt \end{equation}
        \begin{equation} \hat\opt \tag{1} \end{equation}"""
    )
    claims = ledger["claim"]
    assert list(claims) == ["thm-1", "eq-1", "eq-1-2"]
    assert claims["thm-1"]["statement"].startswith(r"So \unheardof{a}\(b\) and")
    assert ("formula" in claims["eq-1"], ledger["macros"]["fine"]) == (False, "y")
    assert "# formula = '\\unheardof = x_2'" in Path("suite/ledger.toml").read_text("utf-8")
    for warning in (
        r"paper.tex:3: no \newtheorem for theorem was found",
        "paper.tex:3: thm-1 shows some LaTeX as plain text",
        "paper.tex:4: the formula of eq-1 is left as a comment",
        "paper.tex:5: there is an earlier Equation 1",
        r"[macros] leaves out \opt, \loops, \old, \hat:",
        r"no \title was found",
    ):
        assert warning in output


@pytest.mark.parametrize(
    ("source", "suite", "message"),
    [
        (E, "old", "exists already"),
        (E, "paper.tex", "Cannot write"),
        ("$a$", "new", "no numbered statement or equation"),
        (r"\begin{equation} a", "new", "paper.tex:1: "),
    ],
)
def test_a_refusal_writes_nothing(tmp_path, monkeypatch, source, suite, message):
    monkeypatch.chdir(tmp_path)
    Path("old").mkdir()
    files = {Path("paper.tex"): source, Path("old/ledger.toml"): "mine"}
    for path, text in files.items():
        path.write_text(text)
    result = CliRunner().invoke(app, ["init", "paper.tex", "--suite", suite])
    assert (result.exit_code, message in result.output) == (2, True), result.output
    assert {path: path.read_text() for path in Path().rglob("*.*")} == files
    assert not Path("new").exists()


def test_it_loads_no_torch_or_pytest(tmp_path):
    (tmp_path / "paper.tex").write_text(PAPER)
    code = (
        "import sys; from ictheory.cli import app;"
        "app(['init', 'paper.tex', '--suite', 'suite'], standalone_mode=False);"
        "print({'torch', 'pytest'} & set(sys.modules))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.stdout.endswith("set()\n"), done.stderr
