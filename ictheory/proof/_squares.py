"""Finding the certificate of an inequality: its gap as a sum of terms that are not negative."""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

import numpy as np

from . import kernel
from ._equations import Algebra
from .expansion import Monomial, Word, gap, normal_form, readings, reverse
from .kernel import Theorem
from .terms import LINE, SCALAR, Term, identity, number

MAX_ROOTS = 16
RATIOS = [Fraction(sign * a, b) for a, b in ((1, 1), (2, 1), (1, 2)) for sign in (1, -1)]


def prove_inequality(algebra: Algebra, statement: Term, hints: Sequence[Theorem]) -> Theorem | None:
    """Try the given inequalities and the hints, and then squares that the gap suggests."""
    wanted = gap(statement)
    given = [t for t in (*algebra.inequalities, *hints) if gap(t.statement).type == wanted.type]
    return _as_sum(algebra, statement, given) or _as_sum(
        algebra, statement, [*given, *_suggested(algebra, wanted)]
    )


def _as_sum(algebra: Algebra, statement: Term, parts: list[Theorem]) -> Theorem | None:
    from scipy.optimize import nnls  # SciPy takes long to load, and most proofs have no inequality.

    parts = [*parts, kernel.square(identity(gap(statement).shape.target))]
    columns = [
        {(place, m): c for place, p in enumerate(algebra.reduced(gap(s))) for m, c in p.items()}
        for s in (statement, *(part.statement for part in parts))
    ]
    keys = list(dict.fromkeys(itertools.chain(*columns)))
    table = np.array([[float(column.get(key, 0)) for column in columns] for key in keys], ndmin=2)
    # Floats only propose the weights. The kernel adds them up exactly.
    weights = nnls(table[:, 1:], table[:, 0])[0] if keys else np.zeros(len(parts))
    exact = (Fraction(weight).limit_denominator(10**6) for weight in weights)
    return algebra.prove(statement, [(c, t) for c, t in zip(exact, parts, strict=True) if c])


def _suggested(algebra: Algebra, wanted: Term) -> Iterator[Theorem]:
    """The squares of the roots of the gap's monomials, and of their sums in pairs."""
    if max(map(len, wanted.shape)) > 1:
        return
    found = (root for m in algebra.reduced(wanted)[0] for root in _roots(algebra, m, wanted))
    roots = list(dict.fromkeys(found))[:MAX_ROOTS]
    sums = [
        Term("add", a, Term("scale", number(ratio), b))
        for a, b in itertools.combinations(roots, 2)
        for ratio in RATIOS
        if a.type == b.type
    ]
    for x in (*roots, *sums):
        middles = [
            t for t in algebra.inequalities if gap(t.statement).shape.source == x.shape.target
        ]
        for middle in (None, *middles):
            square = kernel.square(x, middle)
            yield square if gap(square.statement).type == wanted.type else kernel.trace(square)


def _roots(algebra: Algebra, key: Monomial, wanted: Term) -> Iterator[Term]:
    """Terms x whose x*x, or x*Px, or the trace of that, is this monomial."""
    counts, [space] = Counter(key[0]), wanted.shape.target
    half = tuple(sorted(loop for loop, count in counts.items() for _ in range(count // 2)))
    odd = [loop for loop, count in counts.items() if count % 2]
    words: list[Word] = []
    if wanted.type != SCALAR:
        words = [] if odd else _halves(key[1])
    elif len(odd) < 2:
        words = [w for reading in readings(odd[0]) for w in _halves(reading)] if odd else [()]
    elif len(odd) == 2:
        # ‖x‖²‖y‖² is the square of the operator x y*, of rank one.
        xs, ys = ([w for r in readings(o) if r[0].target == LINE for w in _halves(r)] for o in odd)
        pairs = [pair for x, y in itertools.product(xs, ys) for pair in ((x, y), (y, x))]
        words = [x + reverse(y) for x, y in pairs if x and y]
    for word in words:
        ends = (word[0].target, word[-1].source) if word else (space, space)
        yield algebra.rules.term({(half, word): Fraction(1)}, *ends)


def _halves(word: Word) -> list[Word]:
    """The w with word = w*w, or w*Pw for one letter P."""
    half = word[(len(word) + 1) // 2 :]
    return [half] if word[: len(half)] == reverse(half) else []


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
        factors = _factors(term)[1]
        for start in range(1, len(factors)):
            right = functools.reduce(lambda a, b: Term("compose", a, b), factors[start:])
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
    scalars, operators = _factors(term)
    constant = math.prod(s.label for s in scalars if s.kind == "number")
    counts = Counter(s for s in scalars if s.kind != "number")
    factors = [number(constant)] * (constant != 1)
    factors += [s if count == 1 else Term("power", s, label=count) for s, count in counts.items()]
    if operators:
        factors.append(functools.reduce(lambda a, b: Term("compose", a, b), operators))
    return functools.reduce(lambda b, a: Term("scale", a, b), factors[::-1] or [number(1)])


def _factors(term: Term) -> tuple[list[Term], list[Term]]:
    """The scalars of a product, and its other factors in order."""
    if term.kind not in ("scale", "compose"):
        return ([term], []) if term.type == SCALAR else ([], [term])
    (scalars, operators), (more, others) = map(_factors, term.parts)
    if term.kind == "scale" and operators:
        scalars, operators = [term.parts[0]], []
    return scalars + more, operators + others
