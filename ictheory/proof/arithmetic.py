"""The term that each sign of arithmetic stands for. Nothing is cancelled or multiplied out."""

from fractions import Fraction
from functools import reduce

from . import terms
from .laws import power_of
from .terms import LINE, SCALAR, Operator, ProofError, Space, Term, inverse, number

MAX_COORDINATES = 2
"""A size up to this is ℝ ⊕ ... ⊕ ℝ. A larger number names a space, as a symbol does."""

MAX_INDEX = 100
REAL_FUNCTIONS = ("exp", "log", "sin", "cos", "tanh", "Abs")


def plus(a: Term, b: Term) -> Term:
    if a.shape != b.shape:
        remedy = " For a multiple of I, write identity(d)." * (SCALAR in (a.type, b.type))
        raise ProofError(f"{typed(a)} and {typed(b)} cannot be added.{remedy}")
    return Term("add", *(a.parts if a.kind == "add" else [a]), b)


def negative(a: Term) -> Term:
    return Term("scale", number(-1), a)


def times(a: Term, b: Term) -> Term:
    """A scalar stands on the left of what it scales."""
    if SCALAR in (a.shape, b.shape):
        return Term("scale", *((a, b) if a.type == SCALAR else (b, a)))
    if a.shape.source != b.shape.target:
        raise ProofError(f"{typed(a)} cannot be applied to {typed(b)}. Check the sizes.")
    return Term("compose", a, b)


def over(a: Term, b: Term) -> Term:
    if b.shape != SCALAR:
        raise ProofError(f"{typed(b)} is no scalar, so it cannot divide. Multiply by its inverse.")
    reciprocal = number(1 / b.label) if b.kind == "number" and b.label else inverse(b)
    return reciprocal if a is number(1) else times(reciprocal, a)


def power(base: Term, exponent: Term) -> Term:
    """Of a power that is not whole, a half or an index, the kernel knows nothing."""
    if exponent is number(-1):
        return inverse(base)
    if base.shape.target != base.shape.source or exponent.type != SCALAR:
        raise ProofError(
            f"{typed(base)} has no power {exponent}. A base is square, and an exponent is a scalar."
        )
    if exponent.kind != "number" or exponent.label.denominator > 2:
        if index := index_of(exponent):
            return power_of(base, index)
        if base.type != SCALAR:
            raise ProofError(
                f"The power {exponent} of the operator {base} is no term. Give it a name with "
                "`unknown`, and state what you know of it."
            )
        return Term("known", base, exponent, label=("Pow", base.shape))
    count, halves = exponent.label.as_integer_ratio()
    base = Term("known", base, label=("sqrt", base.shape)) if halves == 2 else base
    base = inverse(base) if count < 0 else base
    return base if (abs(count), halves) == (1, 2) else Term("power", base, label=abs(count))


def real_function(name: str, argument: Term) -> Term:
    if argument.type != SCALAR:
        raise ProofError(
            f"{name} takes a real number, and not {typed(argument)}. Give a function of an "
            "operator a name with `unknown`, and state what you know of it."
        )
    return Term("known", argument, label=(name, SCALAR))


def determinant(a: Term) -> Term:
    if a.shape.target != a.shape.source:
        raise ProofError(f"{typed(a)} is not square, so it has no determinant.")
    return Term("known", a, label=("det", SCALAR))


def dimension(space: Space) -> Term:
    return Term("trace", terms.identity(space))


def is_dimension(term: Term) -> bool:
    return term.kind == "trace" and term.parts[0].kind == "identity"


def as_space(size: Term) -> Space:
    """A sum of sizes, such as d + 1 or 2d, is the direct sum of their spaces."""
    if size.kind == "scale" and size.parts[1].kind == "number" != size.parts[0].kind:
        size = Term("scale", *size.parts[::-1])
    first = size.parts[0] if size.parts else size
    count = int(first.label) if first.kind == "number" and first.label % 1 == 0 else 0
    if is_dimension(size):
        return first.shape.target
    if size.kind == "add":
        return sum(map(as_space, size.parts), ())
    if size.kind == "scale" and 0 < count < MAX_INDEX:
        return as_space(size.parts[1]) * count
    if size.kind == "number" and count > 0:
        return (LINE,) * count if count <= MAX_COORDINATES else (str(count),)
    raise ProofError(
        f"{size} is no size. Give a name from `sizes`, a whole number, or a sum of these."
    )


def as_index(term: Term) -> Term:
    if (found := index_of(term)) is None:
        raise ProofError(
            f"{term} is no index. Write sums and products of symbols from `index` and of whole "
            f"numbers below {MAX_INDEX}, with nothing subtracted."
        )
    return found


def index_of(term: Term) -> Term | None:
    """The index that a scalar counts, if it is one. A whole number is added last."""
    starts, steps = list[Term | None](), Fraction(0)
    for summand in term.parts if term.kind == "add" else [term]:
        subtracted = summand.kind == "scale" and summand.parts[0] is number(-1)
        if (part := summand.parts[1] if subtracted else summand).kind == "number":
            steps += -part.label if subtracted else part.label
        elif summand.kind == "real":
            starts += summand.parts
        elif summand.kind in ("add", "scale") or (summand.kind == "power" and summand.label):
            parts = [*map(index_of, summand.parts)] * (summand.label or 1)
            starts.append(_joined("plus" if summand.kind == "add" else "times", parts))
        else:
            return None
    if steps % 1 or not 0 <= steps < MAX_INDEX:
        return None
    if not starts:
        return Term("count", label=int(steps))
    index = _joined("plus", starts)
    for _ in range(int(steps)):
        index = index and Term("next", index)
    return index


def predecessor(index: Term) -> Term | None:
    """The k, if the index is k + 1 whatever its symbols are."""
    if index.kind == "count":
        return Term("count", label=index.label - 1) if index.label else None
    if index.kind in ("symbol", "next"):
        return index.parts[0] if index.parts else None
    (a, b), (before_a, before_b) = index.parts, map(predecessor, index.parts)
    if index.kind == "plus":
        return _joined("plus", [a, before_b]) or _joined("plus", [before_a, b])
    return _joined("plus", [_joined("times", [before_a, b]), before_b])


def _joined(kind: str, parts: list[Term | None]) -> Term | None:
    return reduce(lambda a, b: a and b and Term(kind, a, b), parts)


def zero(shape: Operator) -> Term:
    return Term("zero", label=shape)


def typed(term: Term) -> str:
    return f"{term} {terms.describe(term.type)}"
