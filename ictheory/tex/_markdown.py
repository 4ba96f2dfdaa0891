"""Markdown as the tokens that the same page would have in LaTeX."""

import re

from ._lexer import DIRECTIVE, ICT, PARAGRAPH, lex
from .tokens import Token

IN_PARAGRAPH = r"(?!\n[ \t]*\n)"
INLINE = rf"(?:{IN_PARAGRAPH}(?!\\\[|<!--|{ICT})(?:\\text\{{[^{{}}]*\}}|\\.|[^\\$`]))++"
DISPLAYS = r"(?:equation|align|alignat|flalign|gather|multline|eqnarray|displaymath)\*?"

PIECE = re.compile(
    r"\A---[ \t]*\n(?=[\w\"'#-]).*?\n(?:---|\.\.\.)[ \t]*$"
    r"|^[ \t>]*(?P<fence>`{3,}+|~{3,}+)[ \t]*+(?P<language>[^`\n]*)$"
    r"(?P<fenced>.*?)(?:^[ \t>]*(?P=fence)[`~]*[ \t]*$|(?P<endless>\Z))"
    r"|<!--(?P<comment>.*?)(?:-->|\Z)"
    rf"|(?<![\w\\])(?P<directive>{ICT}[^\n]*)"
    r"|\$`(?P<quoted>[^`\n]+)`\$"
    rf"|(?P<ticks>`++)(?:{IN_PARAGRAPH}[^`]|(?!(?P=ticks)(?!`))`++)*+(?P=ticks)|`++"
    r"|(?P<latex>\$\$(?:\\.|.)*?(?:\$\$|\Z)"
    rf"|\\begin\{{(?P<name>{DISPLAYS})\}}.*?(?:\\end\{{(?P=name)\}}|\Z)"
    rf"|\\\[(?:{IN_PARAGRAPH}(?:\\[^][]|[^\\]))*+\\\]"
    rf"|\\\((?:{IN_PARAGRAPH}(?:\\[^()]|[^\\]))*+\\\)"
    rf"|^\\(?:(?:re)?newcommand|def|DeclareMathOperator)\b(?:[^\n]|\n(?=[ \t}}]))*"
    # Money is told from mathematics as Pandoc tells it, but `$ x $` is allowed.
    rf"|\$(?=\d){INLINE}(?<!\s)\$(?![\d$])|\$(?![\d\s]){INLINE}\$(?!\d)"
    rf"|\$(?=[ ]+[^\d ]){INLINE}\$(?![\d$]))"
    r"|\]\([^()\s]*\)|\\[a-z]*ref\{[^{}]*\}"
    r"|(?P<gap>\n(?:[ \t]*\n)*|[^\S\n]+)|(?P<words>\w+|\\[^A-Za-z\n]|.)",
    re.S | re.M,
)
CLOSING = re.compile(r"(\$\$?|\\[])])\Z")
QUOTE = re.compile(r"^[ \t]*>[ \t>]*", re.M)


def lex_markdown(text: str, file: str) -> list[Token]:
    tokens: list[Token] = []
    line, is_quoted = 1, bool(QUOTE.match(text))
    for found in PIECE.finditer(text):
        if words := found["words"]:
            tokens += [Token(c, file, line) for c in words if c not in "\\{}[*#%$>"]
        elif gap := found["gap"]:
            tokens.append(Token(PARAGRAPH if gap.count("\n") > 1 else " ", file, line))
        elif latex := _mathematics(found):
            # A % within does not hide the closing delimiter, as it would in LaTeX.
            body, *closing = CLOSING.split(QUOTE.sub("", latex) if is_quoted else latex)
            tokens += lex(body, file, line) + lex("".join(closing), file, line + body.count("\n"))
        elif comment := found["comment"] or found["directive"]:
            for number, row in enumerate(comment.split("\n"), line):
                if said := re.match(r"\s*%?[ \t]*ict(?!\S)(.*)", row):
                    tokens.append(Token(DIRECTIVE + said[1], file, number))
        if breaks := found[0].count("\n"):
            line += breaks
            is_quoted = bool(QUOTE.match(text, text.rfind("\n", 0, found.end()) + 1))
    return tokens


def _mathematics(found: re.Match[str]) -> str:
    if found["quoted"]:
        return f"${found['quoted']}$"
    if (found["language"] or "").strip() in ("math", "{math}"):
        body = found["fenced"].replace("$$", "")
        return rf"\begin{{displaymath}}{body}" + r"\end{displaymath}" * (found["endless"] is None)
    return found["latex"] or ""
