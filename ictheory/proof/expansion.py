"""Multiplying out. Trusted: terms with one expansion are equal in every Hilbert space.

An operator expands to a table of polynomials, one for each pair of summands of its two spaces.
The letters do not commute. What closes on itself is a *loop*, a scalar that commutes with all:
the trace of a word, or a word from ℝ to ℝ, such as ⟨x, Ay⟩.
"""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache, reduce
from types import MappingProxyType
from typing import Any, NamedTuple

from .terms import (
    LINE,
    SCALAR,
    Function,
    Operator,
    ProofError,
    Term,
    apply,
    identity,
    minus,
    substitute,
    variables_for,
)

MAX_PRODUCTS = 50_000
"""The most pairs of monomials in one product."""

MAX_DEGREE = 300
"""The largest exponent, and the most letters in one monomial of a power."""

MAX_LETTERS = 2_000_000
"""The most letters that are written on the way to one power."""


class TooLarge(ProofError):
    """An expansion would take too long."""


class Letter(NamedTuple):
    """One entry of a symbol or of a function's value, or the adjoint of that entry."""

    name: str
    entry: tuple[int, int]
    is_adjoint: bool
    target: str
    source: str


Word = tuple[Letter, ...]
Monomial = tuple[tuple[Word, ...], Word]
"""Its loops, sorted, and its word. The empty word is an identity."""
Polynomial = Mapping[Monomial, Fraction]
Table = tuple[tuple[Polynomial, ...], ...]

DIMENSION = "dimension"
UNIT: Monomial = ((), ())


def reverse(word: Word) -> Word:
    """The adjoint of a word."""
    return tuple(Letter(x.name, x.entry, not x.is_adjoint, x.source, x.target) for x in word[::-1])


def readings(loop: Word) -> list[Word]:
    """A trace is the same after a rotation, and after an adjoint."""
    return [word[k:] + word[:k] for word in (loop, reverse(loop)) for k in range(len(loop))]


@cache
def monomial(loops: tuple[Word, ...], word: Word) -> Monomial:
    """Every stretch of the word from ℝ to ℝ becomes a loop."""
    found, rest, start = list(loops), list[Letter](), None
    for letter in word:
        start = len(rest) if letter.target == LINE else start
        rest.append(letter)
        if letter.source == LINE and start is not None:
            found.append(min(readings(tuple(rest[start:]))))
            rest, start = rest[:start], None
    return tuple(sorted(found)), tuple(rest)


def total(terms: Iterable[tuple[Monomial, Fraction]]) -> Polynomial:
    sums: dict[Monomial, Fraction] = {}
    for key, value in terms:
        sums[key] = sums[key] + value if key in sums else value
    return MappingProxyType({key: value for key, value in sums.items() if value})


def times(p: Polynomial, q: Polynomial) -> Polynomial:
    if len(p) * len(q) > MAX_PRODUCTS:
        raise TooLarge(f"A product has over {MAX_PRODUCTS:,} terms. Give its parts names.")
    return total((monomial(m[0] + n[0], m[1] + n[1]), p[m] * q[n]) for m in p for n in q)


def trace(p: Polynomial, space: str) -> Polynomial:
    def closed(loops: tuple[Word, ...], word: Word, c: Fraction) -> tuple[Monomial, Fraction]:
        if not word and (space == LINE or space.isdecimal()):
            return (loops, ()), c * (1 if space == LINE else int(space))
        loop = min(readings(word)) if word else (Letter(DIMENSION, (0, 0), False, space, space),)
        return monomial((*loops, loop), ()), c

    return total(closed(*key, c) for key, c in p.items())


def _sum(polynomials: Iterable[Polynomial]) -> Polynomial:
    return total(term for p in polynomials for term in p.items())


def _product(a: Table, b: Table) -> Table:
    columns = list(zip(*b, strict=True))
    return tuple(tuple(_sum(map(times, row, column)) for column in columns) for row in a)


def _power(base: Table, exponent: int, one: Table) -> Table:
    found, written = one, 0
    for _ in range(exponent):
        found = _product(found, base)
        keys = (key for row in found for p in row for key in p)
        lengths = [len(word) + sum(map(len, loops)) for loops, word in keys]
        written += sum(lengths)
        if max([exponent, *lengths]) > MAX_DEGREE or written > MAX_LETTERS:
            raise TooLarge("A power is too large to multiply out. Prove it by induction.")
    return found


def traced(term: Term) -> Term:
    """The operator whose trace a trace or an inner product is."""
    a, *b = term.parts
    return Term("compose", Term("adjoint", a), *b) if b else a


@cache
def name_of(atom: Term) -> str:
    """Two values of one function share a name when their arguments have one expansion."""
    return repr((atom.label, atom.kind, [*map(normal_form, atom.parts)]))


@cache
def expand(term: Term) -> Table:
    """An index expands as the scalar that it counts."""
    shape = term.type if isinstance(term.type, Operator) else SCALAR

    def table(entry: Any) -> Table:
        rows, columns = range(len(shape.target)), range(len(shape.source))
        return tuple(tuple(total(entry(i, j)) for j in columns) for i in rows)

    if term.kind in ("symbol", "apply", "known"):
        name, (target, source) = name_of(term), shape
        return table(
            lambda i, j: [
                (monomial((), (Letter(name, (i, j), False, target[i], source[j]),)), Fraction(1))
            ]
        )
    parts = [expand(part) for part in term.parts]
    match term.kind:
        case "number" | "count":
            return table(lambda i, j: [(UNIT, Fraction(term.label))])
        case "zero" | "identity":
            return table(lambda i, j: [(UNIT, Fraction(term.kind == "identity" and i == j))])
        case "real":
            return parts[0]
        case "next":
            return table(lambda i, j: [*parts[0][0][0].items(), (UNIT, Fraction(1))])
        case "add" | "plus":
            return table(lambda i, j: _sum(part[i][j] for part in parts).items())
        case "scale" | "times":
            return table(lambda i, j: times(parts[0][0][0], parts[1][i][j]).items())
        case "compose":
            return _product(*parts)
        case "power":
            return _power(parts[0], term.label, expand(identity(shape.target)))
        case "adjoint":
            return table(
                lambda i, j: [((s, reverse(w)), c) for (s, w), c in parts[0][j][i].items()]
            )
        case "trace" | "inner":
            inside = traced(term)
            diagonal = enumerate(inside.shape.target)
            return ((_sum(trace(expand(inside)[i][i], space) for i, space in diagonal),),)
        case "row":
            return tuple(sum(rows, ()) for rows in zip(*parts, strict=True))
        case "stack":
            return sum(parts, ())
        case "entry":
            return ((parts[0][term.label[0]][term.label[1]],),)
    raise ProofError("Only an operator has an expansion.")


def gap(statement: Term) -> Term:
    """The right side less the left: zero in an equation, and positive in an inequality."""
    return minus(*statement.parts[::-1])


@cache
def normal_form(term: Term) -> Any:
    """Terms of any type that have one normal form mean the same."""
    if isinstance(term.type, Function):
        if term.kind == "symbol":
            return term.label
        variables = variables_for(term.type.arguments, term)
        return tuple(v.label for v in variables), normal_form(apply(term, *variables))
    if term.kind in ("forall", "exists"):
        [variable] = variables_for([term.parts[0].type], term)
        body = substitute(term.parts[1], {term.parts[0]: variable})
        return term.kind, variable.label, normal_form(body)
    if term.kind in ("equal", "at_most"):
        return term.kind, normal_form(gap(term))
    if term.kind in ("and", "implies"):
        return term.kind, tuple(map(normal_form, term.parts))
    return term.type, tuple(tuple(sorted(p.items())) for row in expand(term) for p in row)


@cache
def letters(term: Term) -> dict[str, Term]:
    """The term behind each name in an expansion."""
    if term.kind in ("symbol", "apply", "known"):
        return {name_of(term): term}
    return {name: atom for part in term.parts for name, atom in letters(part).items()}


def loop_as_term(loop: Word, atoms: Mapping[str, Term]) -> Term:
    if loop[0].name == DIMENSION:
        return Term("trace", identity((loop[0].target,)))
    term = word_as_term(min(readings(loop), key=lambda word: word[0].target != LINE), atoms)
    return term if term.type == SCALAR else Term("trace", term)


def word_as_term(word: Word, atoms: Mapping[str, Term]) -> Term:
    """`atoms` has the term behind each letter's name."""

    def letter(x: Letter) -> Term:
        atom = atoms[x.name]
        if isinstance(atom.type, str):
            return Term("real", atom)
        if max(map(len, atom.shape)) > 1:
            atom = Term("entry", atom, label=x.entry)
        return Term("adjoint", atom) if x.is_adjoint else atom

    return reduce(lambda a, b: Term("compose", a, b), map(letter, word))
