"""An inequality's gap as a sum of given terms, and the terms whose form shows their sign."""

import functools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from .. import kernel
from ..expansion import gap, normal_form
from ..kernel import Theorem
from ..terms import LINE, SCALAR, Term, identity, number
from ._equations import Algebra
from ._linear import combination, pruned


def prove_inequality(algebra: Algebra, statement: Term, hints: Sequence[Theorem]) -> Theorem | None:
    """From the given inequalities and the hints, each times a number."""
    wanted = gap(statement)
    parts = [t for t in (*algebra.inequalities, *hints) if gap(t.statement).type == wanted.type]
    parts.append(kernel.square(identity(wanted.shape.target)))
    target, *columns = (
        {(place, m): c for place, p in enumerate(algebra.reduced(gap(s))) for m, c in p.items()}
        for s in (statement, *(part.statement for part in parts))
    )
    if pruned(target, [{(0, 0): column} for column in columns]) is None:
        return None
    weights = combination(target, columns, [1 + len(part.assumptions) for part in parts])
    if weights is None:
        return None
    return algebra.prove(statement, [(c, parts[k]) for k, c in weights.items()])


def nonnegative(term: Term, known: Sequence[Theorem]) -> Theorem | None:
    """0 ≤ term by its form: a sum or product of squares, indices, ⟨x, Px⟩ and known terms."""

    def fits(theorem: Theorem) -> bool:
        return bool(normal_form(gap(theorem.statement)) == normal_form(term))

    return next((theorem for theorem in _by_form(term, known) if fits(theorem)), None)


def _by_form(term: Term, known: Sequence[Theorem]) -> Iterator[Theorem]:
    yield from known
    x = term.parts[0] if term.parts else term
    if term.kind == "real":
        yield kernel.counts(x)
    elif term.kind == "number" and term.label >= 0:
        one = kernel.square(identity((LINE,)))
        yield kernel.combine(Term("at_most", number(0), term), signs=[(term.label, one)])
    elif term.kind == "power" and term.label % 2 == 0:
        yield kernel.square(Term("power", x, label=term.label // 2))
    elif term.kind == "inner":
        yield from (kernel.trace(square) for side in term.parts for square in _squares(side, known))
    elif term.kind == "identity":
        yield kernel.square(term)
    elif term.kind == "compose":
        factors = factors_of(term)[1]
        for start in range(1, len(factors)):
            right = composed(*factors[start:])
            yield from _squares(right, known)
    elif term.kind in ("add", "scale", "power", "trace"):
        parts = [t for part in term.parts if (t := nonnegative(part, known))]
        if len(parts) == len(term.parts):
            yield _assembled(term, parts)
    if term.kind in ("scale", "compose") and (gathered := _gathered(term)) is not term:
        yield from _by_form(gathered, known)


def _assembled(term: Term, parts: list[Theorem]) -> Theorem:
    if term.kind == "add":
        statement = Term("at_most", Term("zero", label=term.shape), term)
        return kernel.combine(statement, signs=[(Fraction(1), part) for part in parts])
    if term.kind == "trace":
        return kernel.trace(parts[0])
    if term.kind == "power" and term.label > 1:
        return kernel.square(Term("power", term.parts[0], label=term.label // 2), parts[0])
    return functools.reduce(kernel.product, parts)


def _squares(x: Term, known: Sequence[Theorem]) -> Iterator[Theorem]:
    yield kernel.square(x)
    yield from (
        kernel.square(x, t) for t in known if gap(t.statement).shape.source == x.shape.target
    )


def _gathered(term: Term) -> Term:
    """A product with its scalars in front: the numbers as one, and a repeated scalar as a power."""
    scalars, operators = factors_of(term)
    constant = math.prod(s.label for s in scalars if s.kind == "number")
    counts = Counter(s for s in scalars if s.kind != "number")
    factors = [number(constant)] * (constant != 1)
    factors += [s if count == 1 else Term("power", s, label=count) for s, count in counts.items()]
    if operators:
        factors.append(composed(*operators))
    return functools.reduce(lambda b, a: Term("scale", a, b), factors[::-1] or [number(1)])


def composed(*factors: Term) -> Term:
    return functools.reduce(lambda a, b: Term("compose", a, b), factors)


def factors_of(term: Term) -> tuple[list[Term], list[Term]]:
    """The scalars of a product, and its other factors in order."""
    if term.kind not in ("scale", "compose"):
        return ([term], []) if term.type == SCALAR else ([], [term])
    (scalars, operators), (more, others) = map(factors_of, term.parts)
    if term.kind == "scale" and operators:
        scalars, operators = [term.parts[0]], []
    return scalars + more, operators + others
