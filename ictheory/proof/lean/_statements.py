"""Terms in Lean's notation. Lean cannot check that this keeps their meaning, so it is trusted."""

import functools
import re
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from ..terms import BINDERS, INDEX, LINE, Function, Operator, Space, Term, Type, subterms

RESERVED = re.compile("Op|Nat|Space|FiniteDimension|Rule|And|Eq|rfl|funext|default")
"""The names in an export that a symbol must not hide."""

PLAIN = re.compile(r"[A-Za-zα-κμ-ω]([0-9]*|_[A-Za-z0-9])")
"""Names that are certainly no keyword, and so need no quotes."""

INFIX = {
    "add": " + ",
    "compose": " * ",
    "scale": " • ",
    "equal": " = ",
    "at_most": " ≤ ",
    "and": " ∧ ",
    "implies": " → ",
}


class Variable(NamedTuple):
    """A symbol, or a function such as exp, of which Lean is told nothing."""

    name: str
    type: Type
    is_known: bool = False


def variable_of(term: Term) -> Variable:
    if term.kind == "symbol":
        return Variable(*term.label)
    name, result = term.label
    arguments = tuple(part.type for part in term.parts)
    return Variable(name, Function(arguments, result) if arguments else result, is_known=True)


@functools.cache
def variables_of(term: Term) -> frozenset[Variable]:
    known = (part for part in subterms(term) if part.kind == "known")
    return frozenset(map(variable_of, (*term.free, *known)))


def escaped(name: str) -> str:
    """Whatever a name is, it fits between « and », and stays unlike every other."""
    return "".join(c if c.isprintable() and c not in "«»⊕%" else f"%{ord(c)};" for c in name)


def comment(text: str) -> str:
    return f"-- {' '.join(text.split())}"


class Notation:
    """The names in one declaration, and the other declarations that it needs."""

    def __init__(self) -> None:
        self.names: dict[Hashable, str] = {}
        self.bound: list[Variable] = []
        self.loose: dict[Variable, None] = {}
        self.needs: dict[str, str] = {}

    def name(self, thing: Hashable, wish: str) -> str:
        """No two things share a name, so Lean's binders capture what the kernel's do."""
        while thing not in self.names:
            if not RESERVED.fullmatch(wish) and wish not in self.names.values():
                self.names[thing] = wish
            wish += "′"
        name = self.names[thing]
        return name if PLAIN.fullmatch(name) else f"«{escaped(name)}»"

    def variable(self, variable: Variable) -> str:
        if variable not in self.bound:
            self.loose[variable] = None
        return self.name(variable, variable.name)

    def binders(self, variables: Iterable[Variable]) -> str:
        return " ".join(f"({self.name(v, v.name)} : {self.type(v.type)})" for v in variables)

    @contextmanager
    def binding(self, symbols: Iterable[Term]) -> Iterator[str]:
        outer, variables = self.bound, [*map(variable_of, symbols)]
        self.bound = outer + variables
        yield self.binders(variables)
        self.bound = outer

    def space(self, space: Space) -> str:
        # A summand's number spells its name, so that all processes agree on it.
        numbers = [0 if name == LINE else int.from_bytes(b"\1" + name.encode()) for name in space]
        constant = f"Space.«{'⊕'.join(map(escaped, space))}»"
        self.needs[constant] = f"abbrev {constant} : Space := {numbers}"
        return constant

    def type(self, of: Type) -> str:
        if isinstance(of, Operator):
            return f"Op {self.space(of.target)} {self.space(of.source)}"
        if isinstance(of, Function):
            return f"({' → '.join(map(self.type, (*of.arguments, of.result)))})"
        return {INDEX: "Nat"}[of]

    def term(self, term: Term) -> str:
        label: Any = term.label
        if term.kind in BINDERS:
            with self.binding(term.parts[:-1]) as binders:
                body = self.term(term.parts[-1])
            return ("(∀ {}, {})" if term.kind == "forall" else "(fun {} => {})").format(
                binders, body
            )
        parts = [*map(self.term, term.parts)]
        match term.kind:
            case "symbol" | "known":
                return call(self.variable(variable_of(term)), *parts)
            case "apply":
                return call(*parts)
            case "number":
                return call("Op.number", str(label) if str(label).isdigit() else f"({label})")
            case "count":
                return str(label)
            case "next":
                return call("Nat.succ", *parts)
            case "zero":
                return call("Op.zero", *map(self.space, label))
            case "identity":
                return call("Op.identity", self.space(label.target))
            case "adjoint":
                return f"{parts[0]}†"
            case "power":
                return call("Op.power", *parts, str(label))
            case "entry":
                return call("Op.entry", *map(str, label), *parts)
            case "real" | "trace" | "inner":
                return call(f"Op.{term.kind}", *parts)
            case "row" | "stack":
                return nested(f"Op.{term.kind}", parts)
        return f"({INFIX[term.kind].join(parts)})"


def call(function: str, *arguments: str) -> str:
    return f"({' '.join((function, *arguments))})" if arguments else function


def nested(function: str, parts: list[str]) -> str:
    """f a (f b c)."""
    return functools.reduce(lambda rest, part: call(function, part, rest), parts[::-1])
