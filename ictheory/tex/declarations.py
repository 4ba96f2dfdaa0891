"""What gives a name its meaning: `let`, `X ∈ ℝⁿˣᵖ`, a definition, or a law."""

from ..proof import analysis, arithmetic, latex, terms
from ..proof.terms import INDEX, LINE, Function, Operator, Term
from . import _operators
from ._algebra import sized
from ._reader import Reader
from .lexing import Node, Signs, Unread, plain, written
from .reading import Reading, read, side
from .symbols import Meaning, Symbols, kernel_name, size_of
from .syntax import split

NO_NAMES = ("I", "𝐈", "𝕀", "Id", "∑", "∇", "∂")


def let(signs: Signs, symbols: Symbols) -> list[str]:
    """`names : shape`. It gives each declaration in LaTeX."""
    marked = tuple(s._replace(kind="OF") if s.value in (":", "∈") else s for s in signs)
    if len(halves := split(marked, "OF")) != 2 or not all(halves):
        raise Unread("Write it as in `let X : n x p`, `let y, e : n` or `let c : scalar`.")
    names, shape = tuple(split(halves[0], "COMMA")), halves[1]
    is_random = plain(shape).startswith("random")
    of = _type(
        shape[1 if shape[0].kind == "WORD" else len("random") :] if is_random else shape, symbols
    )
    for name in names:
        known = symbols.exactly(name) if name else None
        if known and arithmetic.is_dimension(known.term):
            if of in (INDEX, terms.SCALAR):
                continue
            raise Unread(f"`{written(name)}` is a size, so it cannot be a matrix too.")
        symbol = symbols.declare(name, of, names)
        symbols.laws.pop(symbol, None)
        if is_random and not isinstance(symbol.type, Operator):
            raise Unread(f"`{written(name)}` can be random only with a normal law, by `assume`.")
        if is_random:
            symbols.laws[symbol] = analysis.random_variable(symbol.label[0], symbol).term
    return [
        rf"{written(name)} : \text{{{'random ' * is_random}{_described(of)}}}" for name in names
    ]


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
    if not of or of[0].value not in ("ℝ", "𝐑") or [s.kind for s in of[1:]] not in ([], ["SUP"]):
        return []
    shape = symbols.shape(of[1].parts) if of[1:] else terms.SCALAR
    listed = tuple(name for name in split(names, "COMMA") if is_name(name))
    found = []
    for name in listed:
        known = symbols.exactly(name)
        result = known and getattr(known.term.type, "result", known.term.type)
        if not known or (known.from_prose and result != shape):
            symbols.declare(name, shape, listed, in_prose=True)
            found.append(rf"{written(name)} : \text{{{size_of(shape)}}}")
    return found


def is_name(signs: Signs) -> bool:
    """A letter or a word with its scripts, which do not transpose or raise it."""
    if not signs or signs[0].kind not in ("LETTER", "WORD") or signs[0].value in NO_NAMES:
        return False
    return all(
        s.kind == "SUB"
        or (
            s.kind == "SUP"
            and s.parts
            and (s.parts[0].kind in ("OPEN", "WORD") or plain(s.parts) in "·⋆′")
        )
        for s in signs[1:]
    )


def head(signs: Signs, symbols: Symbols, *, is_marked: bool) -> tuple[Signs, list[Signs]] | None:
    """The name and the arguments, if an equation with this left side defines. := is marked."""
    signs = symbols.with_phrases(signs)
    start = next((k for k, sign in enumerate(signs) if sign.kind == "OPEN"), len(signs))
    name, arguments = signs[:start], split(signs[start + 1 : -1], "COMMA") if signs[start:] else []
    is_square = is_marked and is_name(name[:-1]) and plain(name[-1:]) == "^2"  # As in σ² := ...
    if is_square and (symbols.exactly(name) or not symbols.exactly(name[:-1])):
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
        return None if known and is_term else (name, arguments)
    if known:
        return (
            (name, arguments)
            if known.term in symbols.definable and not known.value and not arguments
            else None
        )
    # With A declared, A* and A′ may be its transpose. Of a vector, w* = ... gives an optimum.
    stem = symbols.find(name[0].value, name[1:])
    is_adjoint = stem and plain(name[-1].parts) in ("′", "·")
    is_optimum = (
        is_adjoint
        and getattr(stem[0].term.type, "source", ()) == (LINE,)
        and plain(name[-1].parts) == "·"
    )
    return None if is_adjoint and not is_optimum else (name, arguments)


def define(
    name: Signs, arguments: list[Signs], body: Signs, symbols: Symbols, *, is_marked: bool
) -> tuple[str, Reading]:
    """It gives the definition in LaTeX, and the reading of its right side."""
    tree, slots = side(body, symbols), symbols.slots(name)
    symbols.indices.update(slots)
    known = symbols.exactly(name)
    declared = known and not known.value and getattr(known.term.type, "result", known.term.type)

    def build(reader: Reader) -> Term:
        variables = reader.each(
            lambda a: _operators.variable(reader, a.parts), [Node("", parts=a) for a in arguments]
        )
        value = sized(reader.read(tree), declared or None)
        if declared and value.type != declared:
            raise _operators.Misfit(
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
    if known and not known.value and known.term in value.free:
        raise Unread(f"`{written(name)}` is defined by itself. Write `assume` for a recursion.")
    slots = [
        x for x in slots if value.kind == "lambda" and terms.symbol(x, INDEX) in value.parts[:-1]
    ]
    symbol = terms.symbol(kernel_name(name, slots), value.type)
    symbols.give(
        name,
        slots,
        Meaning(symbol, "", value, is_loose=not is_marked, doubts=tuple(reading.doubts)),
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
