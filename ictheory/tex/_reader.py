"""One reading of a tree as a term. Where there are two, it follows the choices that it is given."""

import re
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal, TypeVar

from ..proof import arithmetic, laws, terms
from ..proof.expansion import expand
from ..proof.terms import INDEX, LINE, SCALAR, Function, Operator, ProofError, Term, number
from . import _algebra as algebra
from . import _operators
from ._algebra import Misfit, Value, sized
from .lexing import Node, Signs, Unread, plain, written
from .symbols import INDEX_LETTERS, Meaning, Symbols, Undeclared, size_of
from .syntax import inside, lone, parse

Choice = Literal["open", "fallback", "guess"]
"""Both readings are usual; the second serves only if the first fails; it needs a new symbol."""

TRANSPOSES = ("⊤", "T", "𝐓", "t", "H", "·", "′", "†")
T = TypeVar("T")


class Shift(Exception):
    """An index such as k - 1 is written, so the formula is about k + 1."""

    def __init__(self, index: Term) -> None:
        self.index = index


@dataclass
class Reader:
    symbols: Symbols
    unfolds: bool
    """Whether a defined symbol is written out."""
    taken: frozenset[Hashable] = frozenset()
    """The choices at which the second reading is taken."""
    shifts: dict[Term, Term] = field(default_factory=dict)
    offered: dict[Hashable, tuple[Choice, str]] = field(default_factory=dict)
    bound: dict[str, Term] = field(default_factory=dict)
    summed: list[Term] = field(default_factory=list)
    used: list[Meaning] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    other_shapes: list[str] = field(default_factory=list)
    """The doubts that would also excuse a wrong shape."""
    means: list[bool] = field(default_factory=list)
    """For each mean, whether something in it is random."""

    def takes_second(self, key: Hashable, kind: Choice, about: str) -> bool:
        self.offered[key] = kind, about
        return key in self.taken

    def read(self, node: Node) -> Value:
        """A sum."""
        if node.kind != "sum":
            raise Unread(f"`{written([node])}` is not understood here.")
        total, opened = None, set[Term]()
        with_each = self.each(self._summand, node.parts)
        for (value, sums), part in zip(with_each, node.parts, strict=True):
            if isinstance(value, Term) and opened & value.free:
                raise Unread(f"It is not clear whether a sum takes in `{written([part])}`.")
            opened |= sums
            total = value if total is None else algebra.plus(total, value)
        assert total is not None
        return total

    def term(self, signs: Signs) -> Term:
        return sized(self.read(parse(signs)))

    def each(self, read: Callable[[Node], T], nodes: Iterable[Node]) -> list[T]:
        """It goes on past a fault, so that one message can name all that is not declared."""
        found, faults = [], list[Exception]()
        for node in nodes:
            try:
                found.append(read(node))
            except (Unread, Misfit) as fault:
                faults.append(fault)
        if faults:
            raise gravest(faults)
        return found

    def _summand(self, node: Node) -> tuple[Value, set[Term]]:
        *signs, product = node.parts
        self.summed, outer = [], self.summed
        value = self.product(list(product.parts))
        sums, self.summed = set(self.summed), outer
        for _ in range(sum(sign.value == "-" for sign in signs)):
            value = algebra.mapped(value, arithmetic.negative)
        return value, sums

    def product(self, items: list[Node]) -> Value:
        """It takes all the items."""
        value = self._run(items)
        while items:
            sign, other = items.pop(0), self._run(items)
            are_matrices = all(isinstance(v, Term) and v.type != SCALAR for v in (value, other))
            if algebra.is_column(value) and algebra.is_column(other):
                if sign.latex not in (r"\cdot", "·", "⋅"):
                    raise Unread(f"`{sign.latex}` between two vectors is not understood.")
                value = Term("inner", *algebra.alike(value, other, "multiplied"))
                continue
            if are_matrices and sign.latex in ("*", r"\ast"):
                raise Unread(f"`{sign.latex}` may be another product than that of matrices.")
            value = algebra.times(value, other)
        return value

    def _run(self, items: list[Node]) -> Value:
        """Factors side by side, and slashes, up to the next dot."""
        value, faults = None, list[Exception]()
        while items and items[0].kind != "TIMES":
            try:
                if items[0].kind == "SLASH":
                    divisor = self.operand(items.pop(0), items)
                    value = value and self._over(value, divisor)
                else:
                    factor = self.factor(items)
                    value = factor if value is None or faults else algebra.times(value, factor)
            except (Unread, Misfit) as fault:
                faults.append(fault)
        if faults or value is None:
            raise gravest(faults or [Unread("A product has no first factor.")])
        return value

    def operand(self, operator: Node, items: list[Node], kind: Choice = "open") -> Value:
        """With no brackets, it is all the factors that follow, or the first alone."""
        if not items or items[0].kind != "factor":
            raise Unread(f"`{written([operator])}` has nothing to apply to.")
        about = f"how far `{written([operator])}` reaches in `{written([operator, *items])}`"
        value = self.factor(items)
        follows = items and items[0].kind == "factor" and not _operators.named(self, items)
        if follows and not self.takes_second(id(operator), kind, about):
            while items and items[0].kind == "factor" and not _operators.named(self, items):
                value = algebra.times(value, self.factor(items))
        return value

    def _over(self, value: Value, divisor: Value) -> Value:
        below = sized(divisor)
        if below.type != SCALAR:
            raise Unread(f"{below} is {size_of(below.shape)}, so it cannot divide.")
        return algebra.mapped(value, lambda term: arithmetic.over(term, below))

    def factor(self, items: list[Node]) -> Value:
        """It takes one item, and all that this applies to."""
        if operator := _operators.named(self, items):
            return operator(self, items.pop(0), items)
        atom, *scripts = flattened(items.pop(0))
        if atom.kind in ("LETTER", "WORD"):
            return self._named(atom, tuple(scripts), items)
        if atom.kind == "NUMBER" and scripts and scripts[0].kind == "SUB":
            return self._constant(atom, tuple(scripts))
        if atom.kind in ("bars", "angles"):
            return _operators.measured(self, atom, tuple(scripts))
        value, place = self._atom(atom), plain(scripts[:1])
        if atom.kind == "brackets" and (found := re.fullmatch(r"_([1-9])(?:,?([1-9]))?", place)):
            value = self._block(sized(value), int(found[1]), int(found[2] or 0))
            del scripts[0]
        return self.scripted(value, tuple(scripts))

    def _block(self, whole: Term, row: int, column: int) -> Term:
        rows, columns = map(len, whole.shape)
        if (
            rows * columns == 1
            or row > rows
            or not (0 < column <= columns or columns == 1 > column)
        ):
            raise Unread(f"An entry of {whole} is read only if its size is a sum, or at most 4.")
        if {*whole.shape.target, *whole.shape.source} != {LINE}:
            self.other_shapes.append(f"A subscript on {whole} was read as the number of a block.")
        return Term("entry", whole, label=(row - 1, max(column - 1, 0)))

    def _atom(self, atom: Node) -> Value:
        parts = inside(atom)
        match atom.kind:
            case "NUMBER":
                if "." in atom.value:
                    self.doubts.append(f"{atom.value} may be rounded.")
                return number(Fraction(atom.value)) if Fraction(atom.value) else algebra.ZERO
            case "brackets" if len(parts) == 1:
                return self._bracketed(atom, parts[0])
            case "fraction":
                return self._over(*self.each(lambda group: self.read(*inside(group)), parts))
            case "root":
                return self.power(self.read(*inside(parts[0])), number(Fraction(1, 2)))
            case "matrix":
                rows = self.each(lambda row: self.each(self.read, inside(row)), parts)
                if (name := atom.parts[0].value) == "vmatrix":
                    return arithmetic.determinant(
                        algebra.square(sized(algebra.blocks(rows)), "determinant")
                    )
                if name.endswith("matrix") != (name == "Vmatrix") or name == "array":
                    return algebra.blocks(rows)
            case "group":
                raise Unread(f"It is not clear what the script of `{written([atom])}` stands on.")
        raise Unread(f"`{written([atom])}` is not understood.")

    def _bracketed(self, atom: Node, content: Node) -> Value:
        """Blocks may stand in square brackets with only space between them."""
        factors = content.parts[0].parts[-1].parts if content.kind == "sum" else ()
        if atom.parts[0].value != "[" or content.parts[1:] or not factors[1:]:
            return self.read(content)
        row = Unread(f"`{written([atom])}` may be a row of blocks. Write that with `bmatrix`.")
        names = [f for f in factors if f.parts and f.parts[0].kind == "LETTER"]
        if len(names) < len(factors):
            return self.read(content)
        if not any(script.kind == "SUP" for name in names for script in name.parts):
            self.other_shapes.append(str(row))
        try:
            return self.read(content)
        except Misfit:
            raise row from None

    def _named(self, atom: Node, scripts: Signs, items: list[Node]) -> Value:
        after = flattened(items[0]) if items else (atom,)
        if atom.value == "δ" and not scripts and [p.kind for p in inside(after[0])] == ["relation"]:
            i, sign, j = inside(after[0])[0].parts
            if sign.value == "=" and items.pop(0):
                return self.scripted(
                    laws.delta_of(*(self.index(sized(self.read(k))) for k in (i, j))), after[1:]
                )
        if atom.value in self.bound and not (scripts and scripts[0].kind == "SUB"):
            return self.scripted(self.bound[atom.value], scripts)
        if (found := self.symbols.find(atom.value, scripts)) is None:
            return self._constant(atom, scripts)
        meaning, indices, count = found
        labels = {sign.value for script in scripts[:count] for sign in script.parts}
        name, scripts = written([atom, *scripts[:count]]), scripts[count:]
        if varying := (labels - {s.value for index in indices for s in index}) & self.bound.keys():
            raise Unread(
                f"`{name}` is one symbol, and does not vary with {min(varying)} as it seems to."
            )
        term = self.meant(meaning)
        arguments = [self._subscript(index, name) for index in indices]
        if isinstance(term.type, Function) and term.type.arguments[len(indices) :]:
            if scripts or not items or (call := flattened(items[0]))[0].kind != "brackets":
                raise Unread(f"`{name}` is a function. Write its arguments after it, in brackets.")
            wanted = term.type.arguments[len(indices) :]
            arguments += self.arguments(name, wanted, inside(flattened(items.pop(0))[0]))
            return self.scripted(terms.apply(term, *arguments), call[1:])
        if term.type == SCALAR and not scripts and items and _is_call(items[0]):
            raise Unread(f"`{name}` is a scalar, but may be a function here. Declare it with ->.")
        return self.scripted(terms.apply(term, *arguments) if indices else term, scripts, name)

    def meant(self, meaning: Meaning) -> Term:
        self.doubts += meaning.doubts
        self.used.append(meaning)
        term = meaning.value if self.unfolds and meaning.value else meaning.term
        return terms.substitute(term, self.shifts)

    def arguments(self, name: str, wanted: tuple[terms.Type, ...], given: list[Node]) -> list[Term]:
        if len(wanted) != len(given):
            raise Unread(f"`{name}` takes {len(wanted)} arguments, and has {len(given)} here.")
        found = []
        for of, node in zip(wanted, given, strict=True):
            if isinstance(of, Function):
                found.append(self._function(node, of))
                continue
            value = self.read(node)
            found.append(self.index(sized(value)) if of == INDEX else sized(value, Operator(*of)))
            if found[-1].type != of:
                shapes = size_of(found[-1].shape), size_of(Operator(*of))
                raise Misfit(f"{found[-1]} is {shapes[0]}, where `{name}` takes {shapes[1]}.")
        return found

    def _function(self, node: Node, of: Function) -> Term:
        """An argument that is a sequence: its name, or i ↦ term."""
        if node.kind == "relation" and node.parts[1].value == "↦" and of.arguments == (INDEX,):
            i, outer = terms.symbol(plain(node.parts[:1]), INDEX), self.bound
            self.bound = outer | {i.label[0]: Term("real", i)}
            try:
                return Term("lambda", i, sized(self.read(node.parts[2]), of.result))
            finally:
                self.bound = outer
        name = flattened(one) if (one := lone(node)) else ()
        for symbol in self.symbols.called(name):
            if symbol.type == of:
                return symbol
        raise Unread(f"`{written([node])}` stands where a function belongs.")

    def _subscript(self, signs: Signs, name: str) -> Term:
        """W_v is another name than W_k, and no term of that sequence."""
        free = {s.value for s in signs if s.kind == "LETTER"} & INDEX_LETTERS - {*self.bound}
        self.symbols.indices.update(free)
        try:
            return self.index(self.term(signs))
        except (Undeclared, ProofError):
            raise Undeclared(name) from None
        except Unread:
            if len(signs) == 1:
                raise Undeclared(name) from None
            raise

    def index(self, term: Term) -> Term:
        """A size or a scalar counts too, where it stands for an index."""
        term = self._counted(term)
        summands = term.parts if term.kind == "add" else [term]
        offsets = {part: constant(part) for part in summands}
        rest = [part for part in summands if offsets[part] is None]
        offset = sum(offsets[part] or 0 for part in summands)
        found = arithmetic.index_of(Term("add", *rest, number(max(offset, 0))))
        if found is None or offset % 1:
            raise Unread(f"{term} is no index. Only a whole number can be subtracted from one.")
        for _ in range(-int(offset)):
            if (earlier := arithmetic.predecessor(found)) is None:
                bound = {symbol for value in self.bound.values() for symbol in value.free}
                if len(found.free) == 1 and not found.free & bound:
                    raise Shift(*found.free)
                raise Unread(f"The index {term} may be below zero.")
            found = earlier
        return found

    def _counted(self, term: Term) -> Term:
        if term.type == SCALAR and (term.kind == "symbol" or arithmetic.is_dimension(term)):
            counted = Term("real", terms.symbol(str(term), INDEX))
            return terms.substitute(self.symbols.counts.setdefault(term, counted), self.shifts)
        if term.kind == "zero":
            return number(0)
        if term.kind in ("add", "scale"):
            return Term(term.kind, *map(self._counted, term.parts))
        return term

    def _constant(self, atom: Node, scripts: Signs) -> Value:
        """A name that needs no declaring."""
        below = scripts[0].parts if scripts and scripts[0].kind == "SUB" else ()
        name, rest = atom.value, scripts[bool(below) :]
        if name in ("I", "𝐈", "𝕀", "Id", "id"):
            one = terms.identity(self.symbols.shape(below).target) if below else algebra.IDENTITY
            return self.scripted(one, rest)
        if name in ("0", "𝟎"):
            shape = self.symbols.shape(below) if below else None
            is_clear = shape and not algebra.is_column(arithmetic.zero(shape))
            return self.scripted(sized(algebra.ZERO, shape) if is_clear else algebra.ZERO, rest)
        if name in self.symbols.indices and not below:
            index = Term("real", terms.symbol(name, INDEX))
            return self.scripted(terms.substitute(index, self.shifts), rest)
        if name in ("1", "𝟏", "𝟙") and self.symbols.letter(plain(below)):
            ones = terms.symbol(f"𝟏_{plain(below)}", self.symbols.shape(below))
            return self.scripted(ones, rest)
        if name == "π" and not below:
            return self.scripted(Term("known", label=("pi", SCALAR)), rest)
        if name == "e" and not below and rest and plain(rest[0].parts) not in (*TRANSPOSES, "2"):
            exponent = arithmetic.real_function("exp", self.term(rest[0].parts))
            return self.scripted(exponent, rest[1:])
        if name == "δ" and len(pair := [s for s in below if s.kind != "COMMA"]) == 2:
            first, second = (self._subscript((s,), written([atom, scripts[0]])) for s in pair)
            return self.scripted(laws.delta_of(first, second), rest)
        labels = [s for s in rest[:1] if s.parts and s.parts[0].kind in ("OPEN", "WORD")]
        raise Undeclared(written([atom, *scripts[: bool(below)], *labels]))

    def scripted(self, value: Value, scripts: Signs, name: str = "") -> Value:
        """`name` is that of the symbol, if the scripts stand on one."""
        for script in scripts:
            mark, whole = plain(script.parts), name + written([script])
            if script.kind == "SUB":
                raise Unread(f"The subscript `{written([script])}` is not understood here.")
            if name and (mark in ("⋆", "+", "-") or re.fullmatch(r"\([^/()]*\)", mark)):
                raise Undeclared(whole)
            if mark.removeprefix("-") in TRANSPOSES and self._transposes(value, script, name):
                value = algebra.adjoint(value)
                value = self.power(value, number(-1)) if mark.startswith("-") else value
            elif not (name and mark in ("·", "′")):
                value = self.power(value, self._exponent(script, whole if name else ""))
            else:
                assert isinstance(value, Term)
                value = terms.symbol(whole, value.shape)
            name = ""
        return value

    def _exponent(self, script: Node, name: str) -> Term:
        try:
            return self.term(script.parts)
        except Undeclared:
            if name and script.parts[0].kind == "WORD":
                raise Undeclared(name) from None
            raise

    def _transposes(self, value: Value, script: Node, name: str) -> bool:
        sign, whole = script.parts[-1], name + written([script])
        is_scalar = isinstance(value, Term) and value.type == SCALAR
        if is_scalar and sign.latex in ("T", "'", r"\prime") and _is_of_scalars(value):
            if sign.value == "′" and not name:
                raise Unread(
                    f"`{sign.latex}` on {value} may be a derivative. Write `\\frac{{d}}{{dt}}`."
                )
            if sign.value == "T":
                return False
        if sign.value == "†":
            raise Unread(f"`{whole}` may be a transpose or a pseudo-inverse.")
        if sign.value in ("·", "′"):
            if name and is_scalar and sign.value not in self.symbols.adjoint_marks - {"′"}:
                raise Undeclared(whole)
            if name and is_scalar:
                self.doubts.append(f"`{whole}` was read as a transpose, and may be a symbol.")
                return True
            return not (name and self.takes_second((sign.value, name), "guess", whole))
        known = self.symbols.letter(sign.value)
        counts = sign.value in self.bound or sign.value in self.symbols.indices
        if sign.latex == sign.value and (known.term.type == SCALAR if known else counts):
            if is_scalar or (sign.value == "t" and not algebra.is_column(value)):
                return not (isinstance(value, Term) and algebra.is_square(value))
            if isinstance(value, Term) and algebra.is_square(value):
                about = f"whether `{whole}` is a transpose or a power"
                return not self.takes_second(id(script), "open", about)
        elif sign.value in ("t", "H") and isinstance(value, Term) and algebra.is_square(value):
            self.doubts.append(f"`{whole}` was read as a transpose, and may be a power.")
            return not is_scalar
        return True

    def power(self, base: Value, exponent: Term) -> Value:
        if (fixed := constant(exponent)) is not None:
            exponent = number(fixed)
        if exponent.type != SCALAR:
            raise Unread(f"The exponent {exponent} is no scalar.")

        def raised(term: Term) -> Term:
            lacks = "inverse" if fixed == -1 else f"power {exponent}"
            if fixed is not None or algebra.square(term, lacks).type == SCALAR:
                return arithmetic.power(algebra.square(term, lacks), self._whole(exponent))
            return arithmetic.power(term, Term("real", self.index(exponent)))

        if isinstance(base, algebra.Unsized) and not base.is_square:
            return raised(sized(base))
        return algebra.mapped(base, raised)

    def _whole(self, exponent: Term) -> Term:
        """The exponent as an index, if it is made of indices."""
        if exponent.free and all(symbol.type == INDEX for symbol in exponent.free):
            try:
                return Term("real", self.index(exponent))
            except Unread:
                pass
        return exponent


def constant(term: Term) -> Fraction | None:
    """The number, if the term is one however it is written."""
    if term.free or term.type != SCALAR:
        return None
    [[polynomial]] = expand(term)
    return None if any(map(any, polynomial)) else sum(polynomial.values(), Fraction(0))


def flattened(factor: Node) -> Signs:
    """An atom and its scripts, of which some may stand outside its braces."""
    atom, *scripts = factor.parts or [factor]
    if atom.kind == "group" and (one := lone(*inside(atom))):
        return (*flattened(one), *scripts)
    return (atom, *scripts)


def gravest(faults: list[Exception]) -> Exception:
    """What was not understood comes first, since it may be the cause of a wrong shape."""
    if names := [name for f in faults if isinstance(f, Undeclared) for name in f.names]:
        return Undeclared(*names)
    return min(faults, key=lambda fault: isinstance(fault, Misfit))


def _is_of_scalars(value: Value) -> bool:
    """Nobody transposes such a term."""
    return isinstance(value, Term) and all(x.type in (SCALAR, INDEX) for x in value.free)


def _is_call(item: Node) -> bool:
    """Nobody writes a product as σ(x)."""
    if item.kind != "factor" or item.parts[0].kind != "brackets" or item.parts[1:]:
        return False
    one = lone(inside(item.parts[0])[0])
    return one is not None and one.parts[0].kind == "LETTER" and len(one.parts) == 1
