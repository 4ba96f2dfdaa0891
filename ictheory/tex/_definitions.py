"""A macro, and each way to define one."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from ._lexer import lex
from ._stream import TokenStream, joined, texts, ungrouped
from .tokens import Token

Texts = tuple[str, ...]
Body = tuple[str | int, ...]
"""A number stands for the argument with that index."""

PROGRAMMING = re.compile(r"\\(.*@.+|.+@|if(?!f$).*|futurelet|afterassignment|loop|catcode|@for)")


@dataclass(frozen=True)
class Parameter:
    default: Texts | None = None
    """If there is one, the argument is optional, and in brackets."""
    ending: Texts = ()


@dataclass(frozen=True)
class Macro:
    body: Body
    parameters: tuple[Parameter, ...] = ()
    opening: Texts = ()
    """What must come before the first argument."""
    is_sized: bool = False
    """A star or a size in brackets may follow its name."""
    partner: Body = ()
    """The other end of an environment. Both ends are expanded, or neither."""

    @cached_property
    def internals(self) -> set[str]:
        """The commands in it that make it a program, and more than an abbreviation."""
        return {t for t in self.body + self.partner if isinstance(t, str) and PROGRAMMING.match(t)}

    def arguments(self, stream: TokenStream) -> list[list[Token]] | None:
        """None, with those that were read put back, if some are missing."""
        if self.is_sized and not stream.accept("*"):
            stream.optional()
        if not all(map(stream.accept, self.opening)):
            return None
        found: list[list[Token]] = []
        for parameter in self.parameters:
            if parameter.default is not None:
                given = stream.optional()
                found.append(stream.here(parameter.default) if given is None else given)
            elif parameter.ending:
                found.append(ungrouped(stream.until(*parameter.ending)))
            elif stream.has_argument():
                found.append(stream.argument())
            else:
                stream.push([t for given in found for t in braced(given, stream.command)])
                return None
        return found


Meaning = Macro | str | None
r"""A text is the token that `\let` gave it, in its built-in sense. None is no meaning of ours."""
Definitions = Iterator[tuple[str, Meaning]]
Meanings = Mapping[str, Meaning]


def braced(tokens: list[Token], at: Token) -> list[Token]:
    return [Token("{", at.file, at.line), *tokens, Token("}", at.file, at.line)]


def from_text(latex: str) -> Macro:
    """In the ledger's form, where the highest #n gives the number of arguments."""
    body = _body(lex(latex), 9)
    count = max((part + 1 for part in body if isinstance(part, int)), default=0)
    return Macro(body, (Parameter(),) * count)


def _body(tokens: Iterable[Token], count: int) -> Body:
    parts: list[str | int] = []
    rest = (token.text for token in tokens)
    for text in rest:
        if text != "#" or (after := next(rest, "#")) == "#":
            parts.append(text)
        elif after in "123456789"[:count]:
            parts.append(int(after) - 1)
        else:
            parts += [text, after]
    return tuple(parts)


def _name(stream: TokenStream) -> str:
    stream.accept("*")
    return joined(stream.argument())


def _parameters(stream: TokenStream) -> tuple[Parameter, ...]:
    count = joined(stream.optional() or [])
    parameters = [Parameter()] * (int(count) if re.fullmatch("[0-9]", count) else 0)
    if (default := stream.optional()) is not None:
        parameters[:1] = [Parameter(texts(default))]
    return tuple(parameters)


def _newcommand(stream: TokenStream, known: Meanings) -> Definitions:
    name, parameters = _name(stream), _parameters(stream)
    yield name, Macro(_body(stream.argument(), len(parameters)), parameters)


def _providecommand(stream: TokenStream, known: Meanings) -> Definitions:
    return (found for found in _newcommand(stream, known) if not known.get(found[0]))


def _document_command(stream: TokenStream, known: Meanings) -> Definitions:
    """With a kind of argument other than m and O, the command stays unknown."""
    name, kinds, body = _name(stream), TokenStream(stream.argument()), stream.argument()
    parameters = []
    while kinds.peek() in ("m", "O"):
        is_optional = kinds.word().text == "O" and kinds.has_argument()
        parameters.append(Parameter(texts(kinds.argument()) if is_optional else None))
    yield name, None if kinds.peek() else Macro(_body(body, len(parameters)), tuple(parameters))


def _def(stream: TokenStream, known: Meanings) -> Definitions:
    name, pattern = stream.word().text, stream.until("{")
    endings: list[list[str]] = [[]]
    before = name
    for text in texts(pattern):
        if text == "#":
            endings.append([])
        elif before != "#" and not (text == " " and re.fullmatch(r"\\[A-Za-z@]+| ", before)):
            endings[-1].append(text)
        before = text
    parameters = tuple(Parameter(ending=tuple(ending)) for ending in endings[1:])
    yield name, Macro(_body(stream.until("}"), len(parameters)), parameters, tuple(endings[0]))


def _edef(stream: TokenStream, known: Meanings) -> Definitions:
    r"""Its plain macros are replaced now, once, so that `\edef\a{\a b}` ends."""
    for name, macro in _def(stream, known):
        assert isinstance(macro, Macro)
        body: list[str | int] = []
        for part in macro.body:
            inner = known.get(str(part))
            is_plain = isinstance(inner, Macro) and not inner.parameters and len(inner.body) < 1000
            body += inner.body if isinstance(inner, Macro) and is_plain else [part] * (part != name)
        yield name, replace(macro, body=tuple(body))


def _let(stream: TokenStream, known: Meanings) -> Definitions:
    is_tex = stream.command.text == r"\let"
    name = stream.word().text if is_tex else _name(stream)
    stream.accept("=")
    other = stream.word().text if is_tex else _name(stream)
    is_nothing = other in (r"\relax", r"\undefined", r"\@undefined", "")
    yield name, None if is_nothing else known.get(other) or other


def _newif(stream: TokenStream, known: Meanings) -> Definitions:
    name = _name(stream)
    yield name, r"\iffalse"
    for value in ("true", "false"):
        yield f"\\{name[3:]}{value}", Macro((r"\let", name, rf"\if{value}"))


def _operator(stream: TokenStream, known: Meanings) -> Definitions:
    yield _name(stream), Macro((r"\operatorname", "{", *texts(stream.argument()), "}"))


def _paired_delimiter(stream: TokenStream, known: Meanings) -> Definitions:
    r"""It always gets \left and \right, which tell an opening bar from a closing one."""
    has_body = stream.command.text.endswith("X")
    name = _name(stream)
    parameters = _parameters(stream) if has_body else (Parameter(),)
    left, right = (texts(stream.argument()) or (".",) for _ in range(2))
    inner = _body(stream.argument(), len(parameters)) if has_body else (0,)
    inner = tuple(part for part in inner if part != r"\delimsize")
    yield name, Macro((r"\left", *left, *inner, r"\right", *right), parameters, is_sized=True)


def _environment(stream: TokenStream, known: Meanings) -> Definitions:
    """Markers stand at its ends, since it is a group and may be a proof."""
    name, parameters = _name(stream), _parameters(stream)
    begin = (f"%begin{{{name}}}", *_body(stream.argument(), len(parameters)))
    end = (*_body(stream.argument(), 0), f"%end{{{name}}}")
    yield rf"\begin{{{name}}}", Macro(begin, parameters, partner=end)
    yield rf"\end{{{name}}}", Macro(end, partner=begin)


def _hidden_environment(stream: TokenStream, known: Meanings) -> Definitions:
    name = _name(stream)
    yield rf"\begin{{{name}}}", Macro((), (Parameter(ending=(rf"\end{{{name}}}",)),))


def _other_environment(stream: TokenStream, known: Meanings) -> Definitions:
    """It stays unknown, and its code is not read as if it were the paper's text."""
    name = _name(stream)
    _parameters(stream)
    for _ in range(1 if stream.command.text == r"\NewEnviron" else 3):
        stream.argument()
    yield rf"\begin{{{name}}}", None


DEFINERS: dict[str, Callable[[TokenStream, Meanings], Definitions]] = {
    f"\\{name}": definer
    for names, definer in {
        "newcommand renewcommand DeclareRobustCommand newrobustcmd": _newcommand,
        "providecommand": _providecommand,
        "NewDocumentCommand RenewDocumentCommand DeclareDocumentCommand": _document_command,
        "def gdef": _def,
        "edef xdef": _edef,
        "let LetLtxMacro NewCommandCopy": _let,
        "newif": _newif,
        "DeclareMathOperator": _operator,
        "DeclarePairedDelimiter DeclarePairedDelimiterX": _paired_delimiter,
        "newenvironment renewenvironment": _environment,
        "excludecomment lstnewenvironment DefineVerbatimEnvironment": _hidden_environment,
        "NewEnviron NewDocumentEnvironment RenewDocumentEnvironment": _other_environment,
    }.items()
    for name in names.split()
}
