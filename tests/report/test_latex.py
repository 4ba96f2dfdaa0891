"""A ledger's LaTeX is set as LaTeX would set it, or the ledger is refused."""

import json
import re
from html import unescape

import jsonschema
import pytest
from markupsafe import escape

from ictheory.harness.ledger import LedgerError, read_ledger
from ictheory.report import _mathml, rewrite_report, write_report
from ictheory.report.latex import Converter

from . import sample_report as sample
from .test_report import SCHEMA, section, with_claims

ENTRY = '[[claim]]\nid = "a"\ntitle = "t"\nplace = "p"\nstatement = "s"\n'
MACROS = {"norm": r"\left\| #1 \right\|", "R": r"\mathbb R", "sq": r"\norm{#1}^2 \dotsc"}


def shown(html):
    """Its text, with each piece of mathematics in «»."""
    marked = re.sub("<math[^>]*>", "«", html).replace("</math>", "»")
    return unescape(re.sub("<[^>]*>|[\u2061\ufe00\ufe01]", "", marked))


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (r'formula = "\nabla L = A^\top r"', r"claim a, in formula.*\\nabla.*single quotes"),
        (r'formula = "a = \nu"', r"\\nu as a control"),
        (r'formula = "\norm{x}"', r"\\norm as a control"),
        (r'repaired = "x \to \rho"', r"in repaired.*\\to "),
        ('formula = """\na = b\nc \\ne d"""', r"\\ne as a control"),
        (r'remarks = ["So $\frac12$."]', r"in remarks.*\\frac"),
        (r'cited = "By \textbf{Jensen}"', r"\\textbf"),
        ('[macros]\nT = "^\\top"', r"macro T.*\\top"),
        ('[[symbol]]\nname = "b"\nmeaning = "$\\beta$"', r"symbol b, in meaning.*\\beta"),
        (r"repair = '$50% of x$'", r"Write \\% for per cent"),
        (r"repair = '$x % y$'", r"Write \\% for per cent"),
        (r"formula = 'p = 50% x'", r"Write \\% for per cent"),
        (r"repair = 'If $x \le y, stop'", r"A \$ has no partner"),
        (r"repair = 'If $$x$, stop'", r"A \$ has no partner"),
        (r"repair = 'If \(x, stop'", r"A \\\( has no partner"),
        (r"formula = '$x$'", "remove the delimiters"),
        (r"formula = '\[x\]'", "remove the delimiters"),
        (r"formula = '\norm{x}'", r'claim a, in formula: Unknown command "\\norm".*\[macros\]'),
        (r"hypothesis = 'If $\Rn$'", r'in hypothesis: Unknown command "\\Rn"'),
        (r"formula = '\frac{a}{b'", "Expected closing"),
        (r"formula = '\eqref{a}'", "Write the number"),
        (r"formula = '\def\a#1{\a{#1#1}} \a x'", r"under \[macros\]"),
        ("[macros]\na = '\\a{#1#1}'", r"never ends: \\a uses \\a"),
        ("[macros]\na = '\\b'\nb = 'x \\a'", "never ends"),
        ("[macros]\nok = 'x'\na = '\\oops'", r'The macro a: Unknown command "\\oops"'),
        ("[macros]\n'\\a' = 'x'", "no backslash"),
        ("[macros]\na = 1", r"Write \[macros\] once"),
        ("[[macros]]\na = 'x'", r"Write \[macros\] once"),
    ],
)
def test_latex_that_would_be_misread_is_refused(lines, message):
    with pytest.raises(LedgerError, match=message):
        read_ledger(ENTRY + lines)


@pytest.mark.parametrize(
    "lines",
    [
        r'formula = "\\nabla L = A^\\top r"',
        r'formula = "a = b\nc = d"',
        'formula = """\na = b\nu = v\n"""',
        "formula = '''\n\\nu = 2 % a comment\n\\nabla'''",
        r'repair = "One.\ne.g. 50% of it,\tor $5"',
        "formula = '\\norm x'\n[macros]\nnorm = '\\|#1\\|'",
    ],
)
def test_honest_escapes_and_newlines_are_read(lines):
    assert [claim.id for claim in read_ledger(ENTRY + lines)] == ["a"]


@pytest.mark.parametrize(
    ("text", "expected", "displays"),
    [
        (r"$$x \le y$$ holds", "«x≤y» holds", 1),
        (r"\(x\), \[y\].", "«x», «y».", 1),
        ("$$x\n= y$$", "«x=y»", 1),
        ("$a$$b$.", "«a»«b».", 0),
        (r"\$5 or \$6", "$5 or $6", 0),
        (r"$50\% + \$1$ is 50% or 5\%", "«50%+$1» is 50% or 5%", 0),
        (r"$\text{if $x$}$ <b>", "«if\xa0x» <b>", 0),
    ],
)
def test_prose_has_latexs_delimiters(text, expected, displays):
    html = _mathml.prose(text, escape, _mathml.STANDARD)
    assert (shown(html), html.count('class="formula"')) == (expected, displays)


@pytest.mark.parametrize(
    ("latex", "expected"),
    [
        (r"\mathbb R \mathcal H \mathscr{F} \mathfrak g \mathbbm 1", "«ℝℋℱ𝔤𝟙»"),
        (r"x \sim y", "«x∼y»"),
        (r"\sq{x} \in \R", "«‖x‖2…∈ℝ»"),
        (r"\upmu \mbox{a} \sum_{\substack{i \\ j}}", "«μa∑ij»"),
        ("a % b\nc \\\\[2pt] d", "«a»«c»«d»"),
        ("\\begin{equation}\nx \\label{eq:x}\n\\end{equation}", "«x»"),
    ],
)
def test_a_formula_has_latexs_letters(latex, expected):
    assert shown(_mathml.formula(latex, Converter(MACROS))) == expected


def test_a_starred_operator_has_its_limit_below():
    html = _mathml.formula(r"\operatorname*{arg\,min}_x f")
    assert re.fullmatch(r"arg\sminx", shown(re.search("<munder>.*</munder>", html)[0]))


@pytest.mark.parametrize("name", ["aligned", "align", "align*", "split"])
@pytest.mark.parametrize("gap", [" ", "\n"])
def test_an_alignment_has_its_rows_and_no_numbers(name, gap):
    html = _mathml.formula(
        gap.join([rf"\begin{{{name}}}", r"a &= b \\", rf"c &= d \end{{{name}}}"])
    )
    assert [shown(row) for row in re.findall("<mtr>.*?</mtr>", html)] == ["a=b", "c=d"]


def test_long_brackets_under_a_script_can_wrap():
    html = _mathml.formula(rf"\left({' + '.join('abcdefghijkl')}\right)^* x")
    assert "«+f»" in shown(html)


def test_no_colour_position_or_markup_gets_through():
    html = _mathml.formula(r"\color{red} x \hspace{-99em} \text{<i>}")
    assert shown(html) == "«x<i>»"
    assert not re.search(" style=|<i>", html)


def test_stored_macros_set_the_ledgers_text_and_no_theorem(tmp_path):
    proof = sample.passed("support", "symbolic", theorems=[sample.THEOREM | {"statement": r"\pi"}])
    fields = {"formula": r"\pi \R", "remarks": [r"$\norm y$ or $\gone$"]}
    report = with_claims(sample.finding("a", "A", "verified", proof, **fields))
    report.run["macros"] = MACROS | {"pi": "3"}
    write_report(report, tmp_path)
    jsonschema.validate(record := json.loads((tmp_path / "report.json").read_bytes()), SCHEMA)
    text = shown(section(rewrite_report(tmp_path, record).read_text("utf-8"), "a"))
    assert all(part in text for part in ("«3ℝ»", r"«‖y‖» or \gone", "«π»"))
