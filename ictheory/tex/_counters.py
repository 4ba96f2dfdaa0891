r"""LaTeX's counters and theorem environments. A number's form is the macro `\the...`, as there."""

import re
from string import ascii_uppercase
from typing import NamedTuple

from ._definitions import from_text
from ._macros import Expander
from ._stream import joined
from .tokens import Token, spelled

HEADINGS = ("chapter", "section", "subsection", "subsubsection", "paragraph")
STYLES = ("arabic", "alph", "Alph", "roman", "Roman")
NUMERALS = (("C", 100), ("XC", 90), ("L", 50), ("XL", 40), ("X", 10))
UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")


class Kind(NamedTuple):
    """An environment for statements: the word that it prints, and its counter if it has one."""

    name: list[Token]
    counter: str


class Counters:
    def __init__(self, expander: Expander) -> None:
        self.expander = expander
        self.values = {"secnumdepth": 3}
        self.parents: dict[str, str] = {}
        self.aliases: dict[str, str] = {}
        self.kinds: dict[str, Kind] = {}
        for style in STYLES:
            expander.define(rf"\@{style}", f"\\{style}")
        for name in ("equation", "chapter", "section"):
            self.new(name)
        self.new("subsection", "section")
        self.new("subsubsection", "subsection")

    def new(self, name: str, within: str = "") -> None:
        self.values[name] = 0
        self.expander.define(rf"\c@{name}", from_text(f"{{{name}}}"), is_global=True)
        self.number_within(name, within)

    def number_within(self, name: str, parent: str, style: str = r"\arabic") -> None:
        self.parents[self.aliases.get(name, name)] = self.aliases.get(parent, parent)
        self.show_as(name, rf"\the{parent}." * bool(parent) + f"{style}{{{name}}}")

    def show_as(self, name: str, form: str, is_global: bool = True) -> None:
        self.expander.define(rf"\the{name}", from_text(form), is_global)

    def value(self, name: str) -> int:
        return self.values.get(self.aliases.get(name, name), 0)

    def set(self, name: str, value: int) -> None:
        self.values[self.aliases.get(name, name)] = value

    def step(self, name: str) -> None:
        self.set(name, self.value(name) + 1)
        self.restart_within(name)

    def restart_within(self, name: str) -> None:
        stepped = [self.aliases.get(name, name)]
        for parent in stepped:
            stepped += [c for c, p in self.parents.items() if p == parent and c not in stepped]
        self.values |= dict.fromkeys(stepped[1:], 0)

    def shown(self, name: str) -> str:
        shown = self.evaluated(self.expander.expanded([Token(rf"\the{name}")]))
        return re.sub(r"\\the([a-zA-Z]+)", lambda left: str(self.value(left[1])), shown)

    def evaluated(self, tokens: list[Token]) -> str:
        return re.sub(
            rf"\\({'|'.join(STYLES)}|value) ?\{{([^{{}}]*)\}} ?",
            lambda found: _styled(self.value(found[2]), found[1]),
            spelled(token for token in tokens if token.text[0] != "%"),
        )

    def change(self, command: str, arguments: list[list[Token]]) -> bool:
        """Step a counter, set it or add to it. False if the amount is no plain number."""
        name = joined(arguments[0])
        if command.endswith("stepcounter"):
            self.step(name)
        elif re.fullmatch(r"[-+]?[0-9]{1,9}", amount := self.evaluated(arguments[1])):
            self.set(name, int(amount) + self.value(name) * (command == r"\addtocounter"))
        else:
            return False
        return True

    def add_kind(self, environment: str, name: list[Token], shares: str, within: str) -> None:
        if shares:
            self.show_as(environment, rf"\the{shares}")
            if shares != environment:
                self.aliases[environment] = self.aliases.get(shares, shares)
        else:
            self.aliases.pop(environment, None)
            self.new(environment, within)
        self.kinds[environment] = Kind(name, environment)

    def declare(self, command: str) -> None:
        """Obey one of the commands that set numbering up, and take its arguments."""
        expander, stream = self.expander, self.expander.stream
        is_starred, options = stream.accept("*"), stream.optional() or []
        name = expander.name()
        match command[1:]:
            case "newtheorem" | "spnewtheorem" | "newmdtheoremenv":
                shares = joined(stream.optional() or [])
                title = expander.expanded(stream.argument())
                if shares == name:  # The counter is an alias already.
                    self.kinds[name] = Kind(title, name)
                elif is_starred:
                    self.kinds[name] = Kind(title, "")
                else:
                    self.add_kind(name, title, shares, joined(stream.optional() or []))
            case "declaretheorem":
                self._declare_theorem(
                    name, joined([*options, Token(","), *(stream.optional() or [])])
                )
            case "newsiamthm" | "newsiamremark":
                self.add_kind(name, stream.argument(), "theorem", "")
            case "newaliascnt":
                self.add_kind(name, [], expander.name(), "")
                del self.kinds[name]
            case "newcounter":
                self.new(name)
                self.parents[name] = joined(stream.optional() or [])
            case other:
                parent = expander.name() * (other != "counterwithout")
                if is_starred or other == "@addtoreset":
                    self.parents[self.aliases.get(name, name)] = parent
                else:
                    self.number_within(name, parent, joined(options) or r"\arabic")

    def _declare_theorem(self, environments: str, options: str) -> None:
        pairs = (option.partition("=") for option in options.split(","))
        given = {key.strip(): value.strip(" {}") for key, _, value in pairs}

        def first(*keys: str) -> str:
            return next((given[key] for key in keys if key in given), "")

        for name in map(str.strip, environments.split(",")):
            title = [Token(first("name", "title", "heading") or name.capitalize() or " ")]
            if given.get("numbered") == "no":
                self.kinds[name] = Kind(title, "")
            else:
                shares = first("sibling", "numberlike", "sharenumber")
                self.add_kind(name, title, shares, first("parent", "numberwithin", "within"))


def _styled(value: int, style: str) -> str:
    if style in ("arabic", "value") or not 0 <= value < 400:
        return str(value)
    if style.lower() == "alph":
        shown = ascii_uppercase[value - 1 : value] if value <= 26 else str(value)
    else:
        shown = ""
        for numeral, worth in NUMERALS:
            count, value = divmod(value, worth)
            shown += numeral * count
        shown += UNITS[value]
    return shown.lower() if style.islower() else shown
