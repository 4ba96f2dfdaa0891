"""The term that each sign of arithmetic stands for. Nothing is cancelled or multiplied out."""

from fractions import Fraction

from . import terms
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
    """Of a power that is neither whole nor a half, the kernel knows nothing."""
    if exponent is number(-1):
        return inverse(base)
    if base.shape.target != base.shape.source or exponent.type != SCALAR:
        raise ProofError(
            f"{typed(base)} has no power {exponent}. A base is square, and an exponent is a scalar."
        )
    if exponent.kind != "number" or exponent.label.denominator > 2:
        if base.type != SCALAR and _start_and_steps(exponent) is None:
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
    if (found := _start_and_steps(term)) is None:
        raise ProofError(
            f"{term} is no index. Write ℓ, ℓ + 1, ..., or a whole number below {MAX_INDEX}."
        )
    index, steps = found
    if index is None:
        return Term("count", label=steps)
    for _ in range(steps):
        index = Term("next", index)
    return index


def _start_and_steps(term: Term) -> tuple[Term | None, int] | None:
    """ℓ and k, if the term is ℓ + k for a small whole k. The ℓ may be absent."""
    starts, steps = list[Term](), Fraction(0)
    for summand in term.parts if term.kind == "add" else [term]:
        subtracted = summand.kind == "scale" and summand.parts[0] is number(-1)
        if (part := summand.parts[1] if subtracted else summand).kind == "number":
            steps += -part.label if subtracted else part.label
        elif summand.kind == "real":
            starts += summand.parts
        else:
            return None
    if len(starts) > 1 or steps % 1 or not 0 <= steps < MAX_INDEX:
        return None
    return next(iter(starts), None), int(steps)


def zero(shape: Operator) -> Term:
    return Term("zero", label=shape)


def typed(term: Term) -> str:
    return f"{term} {terms.describe(term.type)}"
