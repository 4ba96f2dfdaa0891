"""Sums, products and blocks of matrices. I and 0 take their sizes from what is beside them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ..proof import arithmetic, terms
from ..proof.terms import LINE, SCALAR, Operator, Space, Term
from .lexing import Unread
from .symbols import size_of


class Misfit(Exception):
    """The shapes are wrong, on any reading."""


class Unsized(NamedTuple):
    """I, 0, or a term that these leave open. `usual` is its shape if nothing gives it one."""

    at: Callable[[Operator], Term]
    is_square: bool
    usual: Operator | None = None
    is_zero: bool = False


Value = Term | Unsized
IDENTITY = Unsized(lambda shape: terms.identity(shape.target), True)
ZERO = Unsized(arithmetic.zero, False, SCALAR, is_zero=True)


def sized(value: Value, shape: Operator | None = None) -> Term:
    if isinstance(value, Term):
        return value
    if (shape := shape or value.usual) is None:
        raise Unread(r"The size of an `I` or a `0` is not clear. Write `I_n` or `0_{n \times p}`.")
    if value.is_square:
        if shape == SCALAR:
            raise Misfit("I is a matrix, and stands where a scalar does.")
        _require_same(*shape, f"I is square, and stands beside a matrix that is {size_of(shape)}.")
    return value.at(shape)


def mapped(value: Value, change: Callable[[Term], Term]) -> Value:
    """For a change that keeps the shape."""
    if isinstance(value, Term):
        return change(value)
    return value._replace(at=lambda shape: change(sized(value, shape)))


def alike(a: Value, b: Value, verb: str) -> tuple[Term, Term]:
    shapes = [v.shape for v in (a, b) if isinstance(v, Term)]
    shape = shapes[0] if shapes else _usual(a, b)
    first, second = sized(a, shape), sized(b, shape)
    message = f"{_both(first, second)}, so they cannot be {verb}."
    if first.type != second.type and SCALAR in (first.type, second.type):
        scalar, other = sorted((first, second), key=lambda term: term.type != SCALAR)
        is_plain = all(symbol.type == SCALAR for symbol in scalar.free)
        if is_plain and (verb == "added" or not scalar.free or verb == "ordered"):
            remedy = "I" if is_square(other) else "a matrix of ones"
            raise Unread(f"{message} If {scalar} stands for a multiple of {remedy}, write that.")
    for one, another in zip(first.shape, second.shape, strict=True):
        _require_same(one, another, message)
    return first, second


def plus(a: Value, b: Value) -> Value:
    if isinstance(a, Unsized) and isinstance(b, Unsized):
        usual = _usual(a, b) or (None if a.is_square else b.usual)
        is_square = a.is_square or b.is_square
        return Unsized(
            lambda s: arithmetic.plus(sized(a, s), sized(b, s)),
            is_square,
            usual,
            a.is_zero and b.is_zero,
        )
    return arithmetic.plus(*alike(a, b, "added"))


def times(a: Value, b: Value) -> Value:
    a, b = _beside(a, b, 0), _beside(b, a, 1)
    if isinstance(a, Term) and isinstance(b, Term):
        if SCALAR not in (a.type, b.type):
            message = f"{_both(a, b)}, so they cannot be multiplied."
            _require_same(a.shape.source, b.shape.target, message)
        return arithmetic.times(a, b)
    if isinstance(a, Unsized) and isinstance(b, Unsized):
        if a.is_square and b.is_square:
            return Unsized(lambda s: arithmetic.times(sized(a, s), sized(b, s)), True)
        return ZERO
    loose, known = (a, b) if isinstance(a, Unsized) else (b, a)
    assert isinstance(loose, Unsized)
    assert isinstance(known, Term)
    if known.type == SCALAR:
        return mapped(loose, lambda term: arithmetic.times(known, term))
    space = known.shape.target if loose is a else known.shape.source
    filled = loose.at(Operator(space, space) if loose.is_square else SCALAR)
    product = arithmetic.times(*((filled, known) if loose is a else (known, filled)))
    if loose.is_square:
        return product
    return Unsized(lambda s: product if s == known.shape else ZERO.at(s), False, known.shape, True)


def _beside(value: Value, other: Value, end: int) -> Value:
    """In a product, blocks that leave a size open are square, if they are not all numbers."""
    if isinstance(value, Term) or value.is_square or value.is_zero:
        return value
    if value.usual or not isinstance(other, Term) or other.type == SCALAR:
        return sized(value)
    return sized(value, Operator(other.shape[end], other.shape[end]))


def adjoint(value: Value) -> Value:
    if isinstance(value, Term):
        return Term("adjoint", value)
    usual = value.usual and Operator(*value.usual[::-1])
    return value._replace(at=lambda s: Term("adjoint", value.at(Operator(*s[::-1]))), usual=usual)


def square(term: Term, lacks: str) -> Term:
    """Of a vector, a power or a root may be meant entry by entry."""
    message = f"{term} is {size_of(term.shape)}, so it has no {lacks}."
    if not is_square(term) and (LINE,) in term.shape and lacks not in ("trace", "determinant"):
        raise Unread(message)
    _require_same(*term.shape, message)
    return term


def blocks(rows: Sequence[Sequence[Value]]) -> Value:
    if len(set(map(len, rows))) > 1:
        raise Unread("The rows of a matrix have different numbers of entries.")
    heights, widths = dict[int, Space](), dict[int, Space]()
    cells = [(i, j, value) for i, row in enumerate(rows) for j, value in enumerate(row)]
    for i, j, value in cells:
        if isinstance(value, Term):
            message = f"{value} is {size_of(value.shape)}, and does not fit its row and column."
            _require_same(heights.setdefault(i, value.shape.target), value.shape.target, message)
            _require_same(widths.setdefault(j, value.shape.source), value.shape.source, message)
    for i, j, value in cells * len(rows):
        is_identity = isinstance(value, Unsized) and value.is_square
        if is_identity and (space := heights.get(i) or widths.get(j)):
            heights.setdefault(i, space), widths.setdefault(j, space)

    def at(shape: Operator) -> Term:
        """Each row or column that is still open takes one summand of the shape."""
        tall, wide = (
            _filled(heights, len(rows), shape.target),
            _filled(widths, len(rows[0]), shape.source),
        )
        entries = (
            (sized(v, Operator(tall[i], wide[j])) for j, v in enumerate(row))
            for i, row in enumerate(rows)
        )
        return Term("stack", *(Term("row", *row) for row in entries))

    numbers = Operator((LINE,) * len(rows), (LINE,) * len(rows[0]))
    if (len(heights), len(widths)) == (len(rows), len(rows[0])):
        return at(numbers)
    are_numbers = all(v.type == SCALAR if isinstance(v, Term) else v.is_zero for *_, v in cells)
    return Unsized(at, False, numbers if are_numbers else None)


def _filled(known: dict[int, Space], count: int, space: Space) -> list[Space]:
    if len(known) < count != len(space):
        raise Unread(r"The size of a block is not clear. Write `I_n` or `0_{n \times p}`.")
    return [known.get(k) or (space[k],) for k in range(count)]


def is_square(term: Term) -> bool:
    return term.shape.target == term.shape.source


def is_column(value: Value) -> bool:
    return isinstance(value, Term) and value.type != SCALAR and value.shape.source == (LINE,)


def _usual(*values: Value) -> Operator | None:
    shapes = (value.usual for value in values if isinstance(value, Unsized))
    return next((shape for shape in shapes if shape not in (None, SCALAR)), None)


def _both(a: Term, b: Term) -> str:
    return f"{a} is {size_of(a.shape)} and {b} is {size_of(b.shape)}"


def _require_same(a: Space, b: Space, message: str) -> None:
    """The text may say that p = q + r, or cut one size into blocks in two ways."""
    if a == b:
        return
    whole, cut = sorted((a, b), key=len)
    is_named = len(whole) == 1 and whole[0] != LINE and whole[0] not in cut and len(cut) > 1
    if sorted(a) == sorted(b) or (is_named and {*cut} != {LINE}) or whole == (str(len(cut)),):
        raise Unread(f"{message} If these sizes are equal, declare them with the same blocks.")
    raise Misfit(message)
