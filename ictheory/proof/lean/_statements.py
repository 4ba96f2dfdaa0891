"""Terms in Lean's notation. Lean cannot check that this keeps their meaning, so it is trusted."""

import functools
import re
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from ..terms import (
    BINDERS,
    GAUSSIAN,
    INDEX,
    LINE,
    SCALAR,
    Function,
    Operator,
    Space,
    Term,
    Type,
    subterms,
)
from ._conditions import MARKS, TRACE_CLASS_MARK, mark_of

RESERVED = re.compile(
    "Op|Nat|Space|Known|Law|Rule|And|Eq|Exists|rfl|funext|default|"
    "FiniteDimension|Roots|Bounded|Archimedean|Coercive|Gaussians"
)
"""The names in an export that a symbol must not hide."""

BINDING = {"forall": "(∀ {}, {})", "exists": "(∃ {}, {})", "lambda": "(fun {} => {})"}
COUNTING = {"next": "Nat.succ", "plus": "Nat.add", "times": "Nat.mul"}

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
    """A symbol; a function such as exp, of which Lean is told nothing; or the law of a mean.

    The type of a law holds those of its parameter and of its values.
    """

    name: str
    type: Type
    role: str = "symbol"


def variable_of(term: Term) -> Variable:
    if term.kind == "symbol":
        return Variable(*term.label)
    name, result = term.label
    arguments = tuple(part.type for part in term.parts)
    if values := _averaged(term):
        return Variable(name, Function((arguments[0], values), SCALAR), "law")
    return Variable(name, Function(arguments, result) if arguments else result, "function")


@functools.cache
def variables_of(term: Term) -> frozenset[Variable]:
    known = (part for part in subterms(term) if part.kind == "known" and part.label not in MARKS)
    unexplained = (part for part in known if not (_is_defined(part) or gaussian_of(part)))
    return frozenset(map(variable_of, (*term.free, *unexplained)))


def parameters(*statements: Term) -> list[Variable]:
    return sorted(frozenset[Variable]().union(*map(variables_of, statements)), key=repr)


def _is_defined(known: Term) -> bool:
    """Whether Analysis.lean defines this function, at these types."""
    name, result = known.label
    is_square = result.target == result.source
    wanted = {
        "sum": [INDEX, Function((INDEX,), result)],
        "power": is_square and [result, INDEX],
        "delta": result == SCALAR and [INDEX, INDEX],
        "inverse": [Operator(*result[::-1])],
        "sqrt": is_square and [result],
        "gradient": [Function((result,), SCALAR), result],
    }
    return wanted.get(name) == [part.type for part in known.parts]


def _averaged(known: Term) -> Type | None:
    """Of a mean: the type of its variable."""
    match known.label[0], [part.type for part in known.parts]:
        case name, [_, Function((values,), result)] if name in ("mean", GAUSSIAN):
            return values if result == known.type else None
    return None


def gaussian_of(known: Term) -> str | None:
    """Of a Gaussian's mean: "vector" or "sequence"."""
    match known.label[0], [part.type for part in known.parts]:
        case name, [Operator(target, source), _] if name == GAUSSIAN and target == source:
            vector = Operator(target, (LINE,))
            kinds: dict[Type | None, str] = {
                vector: "vector",
                Function((INDEX,), vector): "sequence",
            }
            return kinds.get(_averaged(known))
    return None


def escaped(name: str) -> str:
    """Whatever a name is, it fits between « and », and stays unlike every other."""
    return "".join(c if c.isprintable() and c not in "«»⊕%" else f"%{ord(c)};" for c in name)


def comment(text: str) -> str:
    return f"-- {' '.join(text.split())}"


class Notation:
    """The names in one declaration, and the declarations and classes that it needs."""

    def __init__(self) -> None:
        self.names: dict[Hashable, str] = {}
        self.bound: list[Variable] = []
        self.loose: dict[Variable, None] = {}
        self.needs: dict[str, str] = {}
        self.classes: set[str] = set()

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
        return " ".join(f"({self.name(v, v.name)} : {self.type_of(v)})" for v in variables)

    def type_of(self, variable: Variable) -> str:
        if variable.role == "law" and isinstance(variable.type, Function):
            return "({} → Law ({}))".format(*map(self.type, variable.type.arguments))
        return self.type(variable.type)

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

    def law_of(self, mean: Term) -> str:
        if kind := gaussian_of(mean):
            self.classes.add("Gaussians")
            return call(f"Gaussians.{kind}", self.term(mean.parts[0]))
        return call(self.variable(variable_of(mean)), self.term(mean.parts[0]))

    def term(self, term: Term) -> str:
        label: Any = term.label
        if term.kind in BINDERS:
            with self.binding(term.parts[:-1]) as binders:
                return BINDING[term.kind].format(binders, self.term(term.parts[-1]))
        if mark := mark_of(term):
            [subject] = mark.parts
            if mark.label == TRACE_CLASS_MARK:
                return call("Op.IsTraceClass", self.term(subject))
            return call("Law.Integrable", self.law_of(subject), self.term(subject.parts[1]))
        if term.kind == "known" and _averaged(term):
            return call("Law.mean", self.law_of(term), self.term(term.parts[1]))
        parts = [*map(self.term, term.parts)]
        match term.kind:
            case "known" if _is_defined(term):
                return call(f"Known.{label[0]}", *parts)
            case "symbol" | "known":
                return call(self.variable(variable_of(term)), *parts)
            case "apply":
                return call(*parts)
            case "number":
                return call("Op.number", str(label) if str(label).isdigit() else f"({label})")
            case "count":
                return str(label)
            case "next" | "plus" | "times":
                return call(COUNTING[term.kind], *parts)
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
