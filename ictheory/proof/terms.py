"""Typed terms. Trusted: a term that exists is well typed, and never changes.

A vector is an operator from ℝ, and a scalar is an operator from ℝ to ℝ.
"""

import itertools
import math
from collections.abc import Iterable, Iterator, Mapping
from fractions import Fraction
from typing import Any, NamedTuple, NoReturn, Self, TypeAlias, cast

Space = tuple[str, ...]
"""A direct sum of real Hilbert spaces, by their names. The name "7" is the space of dimension 7."""

LINE = "ℝ"
INDEX, STATEMENT = "an index", "a statement"


class Operator(NamedTuple):
    """The bounded linear maps from one space to another."""

    target: Space
    source: Space


class Function(NamedTuple):
    """All maps, linear or not. A sequence is a function of an index."""

    arguments: tuple[Any, ...]
    result: Operator


Type: TypeAlias = Operator | Function | str
SCALAR = Operator((LINE,), (LINE,))


class ProofError(ValueError):
    """A term is ill typed, or a rule does not apply."""


class Sealed:
    """Instances cannot be changed or copied, and the classes cannot be extended."""

    __slots__ = ()

    def _refuse(self, *_: Any) -> NoReturn:
        raise ProofError(f"A {type(self).__name__} cannot be changed or copied.")

    __setattr__ = __delattr__ = __reduce_ex__ = _refuse

    def __repr__(self) -> str:
        from .printing import text

        return text(self)

    def _repr_latex_(self) -> str:
        from .printing import displayed

        return displayed(self)

    def __init_subclass__(cls) -> None:
        if cls.__bases__ != (Sealed,):
            raise ProofError("Terms and theorems cannot be subclassed.")


class Term(Sealed):
    """`_type` lists the kinds. Terms that are written alike are one object."""

    __slots__ = ("free", "kind", "label", "parts", "type")
    kind: str
    parts: tuple["Term", ...]
    label: Any
    type: Type
    free: frozenset["Term"]

    def __new__(cls, kind: str, *parts: "Term", label: Any = None) -> Self:
        if {*map(type, parts)} - {Term} or type(kind) is not str or not is_plain(label):
            raise ProofError("A term is made of terms, names and exact numbers.")
        if (key := (kind, parts, label)) not in _TERMS:
            term = object.__new__(cls)
            free = frozenset([term] if kind == "symbol" else []).union(*(p.free for p in parts))
            bound = parts[:-1] if kind in BINDERS else ()
            fields = free.difference(bound), kind, label, parts, _type(kind, parts, label)
            for name, value in zip(cls.__slots__, fields, strict=True):
                object.__setattr__(term, name, value)
            _TERMS[key] = term
        return cast(Self, _TERMS[key])

    def __bool__(self) -> bool:
        if self.type == STATEMENT:  # `p and q` would quietly be q.
            raise ProofError("A statement is not True or False. Prove it, or join it by all_of.")
        return True

    @property
    def shape(self) -> Operator:
        if not isinstance(self.type, Operator):
            raise ProofError(f"An operator is needed here, and not {describe(self.type)}.")
        return self.type


_TERMS: dict[Any, Term] = {}
BINDERS = ("lambda", "forall", "exists")
GAUSSIAN = "Gaussian mean"


def _type(kind: str, parts: tuple[Term, ...], label: Any) -> Type:
    types = [part.type for part in parts]
    alike = len(set(types)) == 1
    if kind in BINDERS and not all(part.kind == "symbol" for part in parts[:-1]):
        raise ProofError("Only a symbol can be a variable.")
    match kind, types, label:
        case "symbol", [], (str(), of) if _is_type(of):
            return cast(Type, of)
        case "number", [], Fraction():
            return SCALAR
        case "zero", [], Operator() if _is_type(label):
            return label
        case "identity", [], Operator(target, source) if _is_type(label) and target == source:
            return label
        case "add", [Operator() as first, *_], None if alike:
            return first
        case "scale", [scalar, Operator() as scaled], None if scalar == SCALAR:
            return scaled
        case "compose", [Operator(target, a), Operator(b, source)], None if a == b:
            return Operator(target, source)
        case "power", [Operator(target, source)], int() if target == source and label >= 0:
            return types[0]
        case "adjoint", [Operator(target, source)], None:
            return Operator(source, target)
        case "trace", [Operator(target, source)], None if target == source:
            return SCALAR
        case "inner", [Operator(), Operator()], None if alike:
            return SCALAR
        case "row", [Operator(target, _), *_], None if {p.shape.target for p in parts} == {target}:
            return Operator(target, sum((p.shape.source for p in parts), ()))
        case "stack", [Operator(_, source), *_], None if all(
            p.shape.source == source for p in parts
        ):
            return Operator(sum((p.shape.target for p in parts), ()), source)
        case "entry", [Operator(target, source)], (int(i), int(j)) if 0 <= i < len(
            target
        ) and 0 <= j < len(source):
            return Operator((target[i],), (source[j],))
        # A function with a fixed meaning, such as exp. It is no symbol, so it cannot be replaced.
        case "known", _, (str(), Operator() as result) if _is_type(
            Function((INDEX, *types), result)
        ):
            return result
        case "apply", [Function(wanted, result), *given], None if (
            tuple(given) == wanted and parts[0].kind == "symbol"
        ):
            return result
        case "lambda", [*variables, Operator() as result], None if (
            0 < len(variables) == len(set(parts[:-1]))
        ):
            return Function(tuple(variables), result)
        case "count", [], int() if label >= 0:
            return INDEX
        case "next" | "real", [index], None if index == INDEX:
            return INDEX if kind == "next" else SCALAR
        case "plus" | "times", [index, _], None if alike and index == INDEX:
            return INDEX
        case "equal", [Operator(), Operator()], None if alike:
            return STATEMENT
        case "at_most", [Operator(target, source), Operator()], None if alike and target == source:
            return STATEMENT
        case ("and", [_, *_], None) | ("implies", [_, _], None) if set(types) == {STATEMENT}:
            return STATEMENT
        case "forall" | "exists", [_, body], None if body == STATEMENT:
            return STATEMENT
    raise ProofError(f"“{kind}” does not apply to {' and '.join(map(describe, types)) or label}.")


def is_plain(value: Any) -> bool:
    if value is None or type(value) in (str, int):
        return True
    if type(value) in (tuple, Operator, Function):
        return all(map(is_plain, value))
    if type(value) is Fraction:
        # Fraction copies the parts of another number as they are, though NumPy's can overflow.
        top, bottom = value.as_integer_ratio()
        return type(top) is type(bottom) is int and bottom > 0 and math.gcd(top, bottom) == 1
    return False


def _is_type(of: Any) -> bool:
    match of:
        case Operator(tuple([_, *_]), tuple([_, *_])):
            return all(isinstance(name, str) for name in of.target + of.source)
        case Function(tuple([_, *_]), Operator()):
            return all(map(_is_type, (*of.arguments, of.result)))
    return bool(of == INDEX)


def describe(of: Type) -> str:
    if isinstance(of, Operator):
        return f"({' ⊕ '.join(of.source)} → {' ⊕ '.join(of.target)})"
    if isinstance(of, Function):
        return f"a function of {', '.join(map(describe, of.arguments))}"
    return of


def symbol(name: str, of: Type) -> Term:
    return Term("symbol", label=(name, of))


def number(value: Fraction | int) -> Term:
    return Term("number", label=Fraction(value))


def identity(space: Space) -> Term:
    return Term("identity", label=Operator(space, space))


def minus(a: Term, b: Term) -> Term:
    return Term("add", a, Term("scale", number(-1), b))


def inverse(a: Term) -> Term:
    """The inverse of an operator that has one. Of any other, it is some operator."""
    return Term("known", a, label=("inverse", Operator(*a.shape[::-1])))


def are_inverses(a: Term, b: Term) -> Term:
    products = Term("compose", a, b), Term("compose", b, a)
    return Term("and", *(Term("equal", p, identity(p.shape.target)) for p in products))


def apply(function: Term, *arguments: Term) -> Term:
    if function.kind == "lambda" and len(arguments) == len(function.parts) - 1:
        return substitute(function.parts[-1], dict(zip(function.parts, arguments, strict=False)))
    return Term("apply", function, *arguments)


def substitute(term: Term, values: Mapping[Term, Term]) -> Term:
    """Replace free symbols all at once. A variable that would capture a symbol is renamed."""
    values = {old: new for old, new in values.items() if old in term.free}
    if wrong := [old for old, new in values.items() if old.type != new.type]:
        raise ProofError(f"{wrong[0].label[0]} stands for {describe(wrong[0].type)} alone.")
    if not values or term.kind == "symbol":
        return values.get(term, term)
    if term.kind in BINDERS:
        incoming = set().union(*(value.free for value in values.values()))
        for variable in (variable for variable in term.parts[:-1] if variable in incoming):
            taken = {*incoming, *term.free, *term.parts[:-1], *values.values()}
            values[variable] = fresh(variable.label[0], variable.type, taken)
    parts = [substitute(part, values) for part in term.parts]
    return apply(*parts) if term.kind == "apply" else Term(term.kind, *parts, label=term.label)


def fresh(name: str, of: Type, taken: Iterable[Term]) -> Term:
    """The first of name, name′, name′′, ... that is not taken."""
    names = {other.label[0] for other in taken if other.kind == "symbol"}
    return next(symbol(n, of) for k in itertools.count() if (n := name + "′" * k) not in names)


def variables_for(types: Iterable[Type], *terms: Term) -> list[Term]:
    """Variables that these terms do not hold. The choice does not depend on the bound names."""
    taken = [free for term in terms for free in term.free]
    chosen: list[Term] = []
    for of in types:
        chosen.append(fresh("·", of, taken + chosen))
    return chosen


def quantified(statement: Term) -> tuple[list[Term], Term]:
    """The variables of the leading ∀s, and what is said of them."""
    variables = []
    while statement.kind == "forall":
        variables.append(statement.parts[0])
        statement = statement.parts[1]
    return variables, statement


def subterms(term: Term) -> Iterator[Term]:
    """Each distinct part of a term, itself first."""
    seen, waiting = set(), [term]
    while waiting:
        if (part := waiting.pop()) not in seen:
            seen.add(part)
            yield part
            waiting += part.parts[::-1]
