"""LaTeX as tokens, without its comments and verbatim text.

A token that starts with % is no mathematics. It is a whole `%ict` line, or a marker.
"""

import re

from .tokens import Token

DIRECTIVE = "%ict "
PARAGRAPH = r"\par"
VERBATIM = r"(?:[BL]?[Vv]erbatim|lstlisting|minted|comment|filecontents|CCSXML)\*?"
ICT = r"%[ \t]*ict(?!\S)"

LEXEME = re.compile(
    r"(?P<plain>[^\\%\s]+)|(?P<space>\s+)"
    rf"|(?:{ICT}(?P<directive>[^\n]*)|%[^\n]*)(?:\n[ \t]*+(?!\n))?"
    rf"|\\begin[ ]*\{{(?P<verbatim>{VERBATIM})\}}(?:.*?\\end[ ]*\{{(?P=verbatim)\}}|(?P<open>.*))"
    r"|\\(?:url|href|path|lstinline(?:\[[^]\n]{0,200}\])?|mintinline\{\w+\})\{[^{}\n]*\}"
    r"|\\(?:[vV]erb\*?|lstinline(?:\[[^]\n]{0,200}\])?|mintinline\{\w+\})"
    r"(?P<bar>[^A-Za-z\s{}\\])[^\n]{0,1000}?(?P=bar)"
    r"|(?P<side>\\begin|\\end)[ ]*(?P<environment>\{[\w*@ -]+\})"
    r"|(?P<command>\\(?:[A-Za-z@]+|.|\Z))",
    re.S,
)


def lex(text: str, file: str = "", line: int = 1) -> list[Token]:
    tokens: list[Token] = []
    for found in LEXEME.finditer(text):
        lexeme = found[0]
        match found.lastgroup:
            case "plain":
                tokens += [Token(character, file, line) for character in lexeme]
                continue
            case "space":
                tokens.append(Token(PARAGRAPH if lexeme.count("\n") > 1 else " ", file, line))
            case "command":
                tokens.append(Token("\\ " if lexeme[-1].isspace() else lexeme, file, line))
            case "environment":
                tokens.append(Token(found["side"] + found["environment"], file, line))
            case "directive":
                tokens.append(Token(DIRECTIVE + found["directive"], file, line))
            case "open":  # It is refused only if it is reached.
                tokens.append(Token(rf"\begin{{{found['verbatim']}}}", file, line))
        line += lexeme.count("\n")
    return tokens
