"""Small steps between equations, which need no search."""

from collections.abc import Callable, Iterable
from functools import reduce

from .. import kernel
from ..arithmetic import predecessor
from ..expansion import normal_form
from ..kernel import Step, Theorem
from ..structure import is_known
from ..terms import Operator, Term, identity, number

Values = Callable[[Term], Theorem | None]
"""For an atom, perhaps a theorem atom = value."""


def value_of(equation: Theorem) -> Term:
    return equation.statement.parts[1]


def at(theorem: Theorem, *values: Term) -> Theorem:
    return reduce(kernel.instantiate, values, theorem)


def added(left: Term, right: Term, equations: Iterable[Theorem] = ()) -> Theorem:
    """left = right, as the sum of these equations."""
    a, b = map(identity, left.shape)
    return kernel.combine(Term("equal", left, right), [Step(a, each, b) for each in equations])


def turned(equation: Theorem) -> Theorem:
    left, right = equation.statement.parts
    a, b = map(identity, left.shape)
    step = Step(Term("scale", number(-1), a), equation, b)
    return kernel.combine(Term("equal", right, left), [step])


def then(first: Theorem | None, following: Values) -> Theorem | None:
    """From a = b, and b = c if `following` gives that: a = c."""
    second = first and following(value_of(first))
    return chained(first, second) if second else first


def chained(first: Theorem | None, second: Theorem) -> Theorem:
    """From a = b, if that is given, and b = c: a = c."""
    return added(first.statement.parts[0], value_of(second), [first, second]) if first else second


def replaced(term: Term, values: Values) -> Theorem | None:
    """term = the same with each atom's value in its place. None if nothing changes."""
    if not isinstance(term.type, Operator):
        return None
    if term.kind in ("apply", "known") and (found := values(term)):
        return found
    parts, equations = list(term.parts), []
    for place, part in enumerate(term.parts):
        if (found := replaced(part, values)) and differ(part, value_of(found)):
            parts[place] = value_of(found)
            equations.append(found)
    if not equations:
        return None
    return kernel.congruence(term, Term(term.kind, *parts, label=term.label), *equations)


def differ(a: Term, b: Term) -> bool:
    return bool(normal_form(a) != normal_form(b))


def unfolded(atom: Term) -> Theorem | None:
    """A sum or a power at 0 or at k + 1, by its recursion."""
    if is_known(atom, "sum"):
        (count, operand), law = atom.parts, kernel.law("sum", atom.shape)
    elif is_known(atom, "power"):
        (operand, count), law = atom.parts, kernel.law("power", atom.shape.target)
    else:
        return None
    if before := predecessor(count):
        return at(kernel.conjunct(law, 1), operand, before)
    return None if differ(count, Term("count", label=0)) else at(kernel.conjunct(law, 0), operand)
