"""What gives a name its meaning: `let`, `X ∈ ℝⁿˣᵖ`, a definition, or a law."""

import re

from ..proof import analysis, arithmetic, latex, terms
from ..proof.terms import INDEX, LINE, Function, Operator, Term
from . import _operators
from ._algebra import Misfit, sized
from ._reader import Reader
from .lexing import Node, Signs, Unread, plain, written
from .reading import Reading, read, side
from .symbols import Meaning, Symbols, Undeclared, kernel_name, size_of
from .syntax import split

NO_NAMES = ("I", "𝐈", "𝕀", "Id", "∑", "∇", "∂", "𝟙", "𝟏", "𝟎", "LHS", "RHS")


def let(signs: Signs, symbols: Symbols) -> tuple[list[str], list[Term]]:
    """`names : shape`. It gives each declaration in LaTeX, and the symbols that start afresh."""
    marked = tuple(s._replace(kind="OF") if s.value in (":", "∈") else s for s in signs)
    if len(halves := split(marked, "OF")) != 2 or not all(halves):
        raise Unread("Write it as in `let X : n x p`, `let y, e : n` or `let c : scalar`.")
    names, shape = tuple(split(halves[0], "COMMA")), halves[1]
    is_random = plain(shape).startswith("random")
    of = _type(
        shape[1 if shape[0].kind == "WORD" else len("random") :] if is_random else shape, symbols
    )
    renewed = []
    for name in names:
        known = symbols.exactly(name) if name else None
        if known and arithmetic.is_dimension(known.term):
            if of in (INDEX, terms.SCALAR):
                continue
            raise Unread(f"`{written(name)}` is a size, so it cannot be a matrix too.")
        symbol = symbols.declare(name, of, names)
        if known and not known.from_prose and symbols.exactly(name) is not known:
            symbols.forget(symbol)
            renewed.append(symbol)
        if is_random and not isinstance(symbol.type, Operator):
            raise Unread(f"`{written(name)}` can be random only with a normal law, by `assume`.")
        if is_random:
            symbols.laws[symbol] = analysis.random_variable(symbol.label[0], symbol).term
    described = "random " * is_random + _described(of)
    return [rf"{written(name)} : \text{{{described}}}" for name in names], renewed


def _type(signs: Signs, symbols: Symbols) -> terms.Type:
    if plain(signs) in ("index", "ℕ"):
        return INDEX
    pairs = zip(signs, (*signs[1:], Node("")), strict=True)
    arrows = [k for k, (a, b) in enumerate(pairs) if a.value == "→" or a.value + b.value == "->"]
    if not arrows:
        return symbols.shape(signs)
    start = arrows[0] + 1 + (signs[arrows[0]].value == "-")
    arguments = tuple(map(symbols.shape, split(signs[: arrows[0]], "COMMA")))
    return Function(arguments, symbols.shape(signs[start:]))


def _described(of: terms.Type) -> str:
    if isinstance(of, Function):
        return f"{', '.join(map(_described, of.arguments))} → {_described(of.result)}"
    return size_of(of) if isinstance(of, Operator) else of


def member(names: Signs, of: Signs, symbols: Symbols) -> list[str]:
    """`X ∈ ℝⁿˣᵖ` in the source. What `let` declared stands."""
    if not is_shape(of):
        return []
    shape = symbols.shape(of[1].parts) if of[1:] else terms.SCALAR
    listed = tuple(name for name in split(names, "COMMA") if is_name(name))
    found = []
    for name in listed:
        known = symbols.exactly(name)
        if not known or (known.from_prose and known.shape != shape):
            symbols.declare(name, shape, listed, in_prose=True)
            found.append(rf"{written(name)} : \text{{{size_of(shape)}}}")
    return found


def is_shape(signs: Signs) -> bool:
    return bool(re.fullmatch(r"[ℝ𝐑](\^.*)?", plain(signs))) and len(signs) < 3


def is_name(signs: Signs) -> bool:
    """A letter or a word with its scripts, which do not transpose or raise it."""
    if not signs or signs[0].kind not in ("LETTER", "WORD") or signs[0].value in NO_NAMES:
        return False
    return all(
        s.kind == "SUB"
        or (
            s.kind == "SUP"
            and s.parts
            and (s.parts[0].kind in ("OPEN", "WORD") or plain(s.parts) in tuple("·⋆′+-"))
        )
        for s in signs[1:]
    )


def head(signs: Signs, symbols: Symbols, *, is_marked: bool) -> tuple[Signs, list[Signs]] | None:
    """The name and the arguments, if an equation with this left side defines. := is marked."""
    signs = symbols.with_phrases(signs)
    start = next((k for k, sign in enumerate(signs) if sign.kind == "OPEN"), len(signs))
    name, arguments = signs[:start], split(signs[start + 1 : -1], "COMMA") if signs[start:] else []
    is_square = (
        is_name(name[:-1]) and (is_marked or name[0].value.islower()) and plain(name[-1:]) == "^2"
    )  # As in σ² := ...
    if is_square and (is_marked if symbols.exactly(name) else not symbols.exactly(name[:-1])):
        return name, []
    if not is_name(name) or not all(map(is_name, arguments)):
        return None
    if signs[start:] and (signs[start].value != "(" or signs[-1].kind != "CLOSE"):
        return None
    operator = [Node("factor", parts=name), Node("factor")]
    if (arguments or name[0].kind == "WORD") and _operators.named(Reader(symbols, True), operator):
        return None
    known = symbols.exactly(name)
    if is_marked:
        found = symbols.find(name[0].value, name[1:])
        is_term = found and any(plain(index) not in symbols.indices for index in found[1])
        is_bound = known and not known.value and known.term in symbols.used and not arguments
        return None if known and (is_term or is_bound) else (name, arguments)
    if known:
        return (
            (name, arguments)
            if known.term in symbols.definable and not known.value and not arguments
            else None
        )
    # With A declared, A* and A′ may be its transpose. Of a vector, w* = ... gives an optimum.
    stem, mark = symbols.find(name[0].value, name[1:]), plain(name[-1].parts)
    is_adjoint = stem and (mark == "′" or (mark == "·" and stem[0].shape.source != (LINE,)))
    return None if is_adjoint else (name, arguments)


def define(
    name: Signs, arguments: list[Signs], body: Signs, symbols: Symbols, *, is_marked: bool
) -> tuple[str, Reading]:
    """It gives the definition in LaTeX, and the reading of its right side."""
    tree, slots = side(body, symbols), symbols.slots(name)
    symbols.indices.update(slots)
    known = symbols.exactly(name)
    declared = known.shape if known and not known.value else None

    def build(reader: Reader) -> Term:
        variables = reader.each(
            lambda a: _operators.variable(reader, a.parts), [Node("", parts=a) for a in arguments]
        )
        value = sized(reader.read(tree), declared)
        if declared and value.type != declared:
            raise Misfit(
                f"`{written(name)}` is declared as {size_of(declared)}, "
                f"and {value} is {size_of(value.shape)}."
            )
        variables = [
            *(terms.symbol(x, INDEX) for x in slots if terms.symbol(x, INDEX) in value.free),
            *variables,
        ]
        return Term("lambda", *variables, value) if variables else value

    reading = read(build, symbols)
    if reading.shifts:
        raise Unread("In a definition, nothing can be subtracted from an index.")
    value = reading.term
    if (
        not is_marked
        and arguments
        and not {*value.parts[-1 - len(arguments) : -1]} <= value.parts[-1].free
    ):
        raise Undeclared(written(name))  # As in rank(X) = p.
    if known and not known.value and known.term in value.free:
        raise Unread(f"`{written(name)}` is defined by itself. Write `assume` for a recursion.")
    slots = [
        x for x in slots if value.kind == "lambda" and terms.symbol(x, INDEX) in value.parts[:-1]
    ]
    symbols.used |= value.free
    symbol = terms.symbol(kernel_name(name, slots), value.type)
    symbols.give(
        name,
        slots,
        Meaning(symbol, name, value, is_loose=not is_marked, doubts=tuple(reading.doubts)),
    )
    shown = reading.as_written
    left = terms.apply(symbol, *shown.parts[:-1]) if shown.kind == "lambda" else symbol
    return (
        f"{latex(left)} := {latex(shown.parts[-1] if shown.kind == 'lambda' else shown)}",
        reading,
    )


def distribute(names: Signs, law: Signs, symbols: Symbols) -> None:
    """`x, y ∼ 𝒩(μ, Σ)`."""
    for name in split(names, "COMMA"):
        x = _operators.variable(Reader(symbols, True), name)
        symbols.laws[x] = read(lambda reader, x=x: _operators.law(reader, x, law), symbols).term  # type: ignore[misc]
        symbols.settle(x)


def separate(first: Signs, second: Signs, symbols: Symbols) -> None:
    """`x ⊥ y`, of two random symbols."""
    pair = frozenset(_operators.variable(Reader(symbols, True), name) for name in (first, second))
    if len(pair & symbols.laws.keys()) != 2:
        raise Unread(r"⊥ is read only of two random symbols. For vectors, write `x^\top y = 0`.")
    symbols.unrelated.add(pair)
