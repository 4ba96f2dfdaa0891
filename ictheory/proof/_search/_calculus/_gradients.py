"""The gradient of a polynomial: the part of f(x + t h) that is linear in t."""

from collections.abc import Callable

from ... import kernel
from ...expansion import readings
from ...kernel import Theorem
from ...structure import is_known
from ...terms import GAUSSIAN, SCALAR, Term, apply, fresh, number, symbol
from .._equalities import value_of
from ._linear import Opened
from ._summands import Summand, summands, total


def expansion(
    atom: Term,
    arbitrary: Callable[..., Term],
    simplified: Callable[[Term], Theorem],
    prove: Callable[[Term], Theorem],
) -> tuple[Term, Term, Term, list[Term], Theorem] | None:
    """The arguments that `_slopes` takes after the atom. None if the function is no polynomial."""
    function, point = atom.parts
    h, t = arbitrary(symbol("h", point.type)), arbitrary(symbol("t", SCALAR))
    moved = simplified(apply(function, Term("add", point, Term("scale", t, h))))
    by_degree: dict[int, list[Summand]] = {}
    for part in summands(value_of(moved)):
        loops = tuple(loop for loop in part.loops if part.atoms.get(loop[0].name) is not t)
        rest = part._replace(loops=loops)
        if rest.holds(t, *rest.letters):
            return None
        by_degree.setdefault(len(part.loops) - len(loops), []).append(rest)
    slopes = [_represented(part, h) for part in by_degree.get(1, [])]
    if not all(slopes):
        return None
    value = total([*filter(None, slopes)], point.shape)
    degrees = range(max([1, *by_degree]) + 1)
    start, slope, *higher = (total([p.term for p in by_degree.get(k, [])], SCALAR) for k in degrees)
    tail = [Term("scale", Term("power", t, label=k), c) for k, c in enumerate(higher, 2)]
    here, along = apply(function, point), Term("inner", value, h)
    statement = Term(
        "equal", moved.statement.parts[0], Term("add", here, Term("scale", t, along), *tail)
    )
    one = number(1)
    steps = [(one, moved, one), (one, prove(Term("equal", start, here)), one)]
    steps.append((t, prove(Term("equal", slope, along)), one))
    return value, h, t, higher, kernel.combine(statement, (kernel.Step(*step) for step in steps))


def _represented(part: Summand, h: Term) -> Term | None:
    """The g with ⟨g, h⟩ equal to this product, which is linear in h."""
    if len(holding := [x for x in part.letters if part.holds(h, x)]) != 1:
        return None
    [letter] = holding
    if is_known(atom := part.atoms[letter.name], "sum", "mean", GAUSSIAN):
        bound = atom.parts[1].parts[0]
        opened = Opened.at(atom, fresh(bound.label[0], bound.type, part.term.free))
        inside = [_represented(p, h) for p in summands(part.with_value(letter, opened.body))]
        return opened.of(total([*filter(None, inside)], h.shape)) if all(inside) else None
    if atom is not h:
        return None
    loop = next(loop for loop in part.loops if letter in loop)
    first, *word = next(w for w in readings(loop) if w[0].name == letter.name and w[0].is_adjoint)
    loops = tuple(each for each in part.loops if each is not loop)
    return part._replace(shape=h.shape, block=first.entry, loops=loops, word=tuple(word)).term
