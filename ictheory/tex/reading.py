"""A formula as a term: the one reading that its shapes allow, or why there is none."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from ..proof import statements, terms
from ..proof.expansion import TooLarge, normal_form
from ..proof.structure import is_known
from ..proof.terms import SCALAR, ProofError, Term, subterms
from . import _algebra as algebra
from ._algebra import Misfit
from ._operators import ANY_COUNT
from ._reader import Choice, Reader, Shift, gravest
from .lexing import Node, Signs, Unread, plain
from .symbols import Symbols, Undeclared
from .syntax import parse, walk

__all__ = ["ANY_COUNT", "STEPS", "Misfit", "Reading", "read", "read_relation", "side"]

STEPS = ("=", "≡", "≤", "≥", "⪯", "⪰", "<", ">", "≺", "≻")
MAX_READINGS, MAX_SHIFT = 48, 4

Taken = frozenset[Hashable]


@dataclass(frozen=True)
class Reading:
    term: Term
    """With each defined symbol written out."""
    as_written: Term
    shifts: dict[Term, Term]
    """Each index k that is read as k + 1, because k - 1 is written."""
    notes: list[str]
    doubts: list[str]
    """Why another reading may be meant. It may then be proved, but not refuted."""


def side(signs: Signs, symbols: Symbols) -> Node:
    """Its tree. This also takes note of what the side tells about its letters and marks."""
    tree = parse(symbols.with_phrases(signs))
    for factor in (node for node in walk(tree) if node.kind == "factor"):
        atom, *scripts = factor.parts
        if atom.kind in ("brackets", "matrix"):
            symbols.adjoint_marks.update(plain(script.parts) for script in scripts)
        for script in scripts if atom.value == "∑" else ():
            symbols.indices.update(letters := {s.value for s in script.parts if s.kind == "LETTER"})
            symbols.limits.update(letters if script.kind == "SUP" else ())
    return tree


def read_relation(left: Node, sign: str, right: Node, symbols: Symbols) -> Reading:
    return read(lambda reader: relation_of(reader, left, sign, right), symbols)


def read(build: Callable[[Reader], Term], symbols: Symbols) -> Reading:
    """It raises `Misfit` if no reading has the right shapes, and `Unread` if two have."""
    tried = _Tried(build, symbols)
    found = [*tried.readings(("open",))] or [*tried.readings(("open", "fallback"))][:1]
    guess = next(tried.guesses(surely=bool(found)), None)
    if not found:
        raise tried.fault(guess)
    (taken, reader, term), others = found[0], found[1:]
    for other, _, differing in others:
        if not _is_same(term, differing):
            raise Unread(f"It is not clear {tried.offered[min(taken ^ other, key=str)][1]}.")
    if reader.means and not any(reader.means):
        raise Unread(
            r"Nothing in its mean is declared random. "
            r"Write `let x : random n`, or `assume x \sim N(0, S)`."
        )
    doubts = [f"`{guess}` was read as a transpose, and may be a symbol."] * bool(guess)
    parts = [*subterms(term)]
    limits = {s for part in parts if is_known(part, "sum") for s in part.parts[0].free}
    if ANY_COUNT in term.free and (limits - {ANY_COUNT} or _has_size(parts)):
        doubts.append("A sum has no limits, so its length is not known.")
    shown = term
    with suppress(Unread, Misfit, ProofError):
        shown = build(Reader(symbols, False, taken, reader.shifts))
    notes = [
        f"{k} stands for {later}, since less is written." for k, later in reader.shifts.items()
    ]
    notes = [*dict.fromkeys(reader.notes + notes)]
    return Reading(
        term,
        shown,
        reader.shifts,
        notes,
        [*dict.fromkeys(reader.doubts + reader.other_shapes + doubts)],
    )


class _Tried:
    """The readings of one formula, each made once."""

    def __init__(self, build: Callable[[Reader], Term], symbols: Symbols) -> None:
        self.build, self.symbols = build, symbols
        self.offered: dict[Hashable, tuple[Choice, str]] = {}
        self.made: dict[Taken, tuple[Reader, Term | Exception]] = {}

    def readings(self, kinds: tuple[Choice, ...]) -> Iterator[tuple[Taken, Reader, Term]]:
        """Those with the right shapes, the fewest second choices first."""
        waiting = [frozenset[Hashable]()]
        for taken in waiting:
            if len(self.made) > MAX_READINGS and taken not in self.made:
                if kinds == ("open",):
                    raise Unread("It can be read in too many ways. Add brackets.")
                return
            reader, term = self.made.get(taken) or self.made.setdefault(taken, self._make(taken))
            self.offered |= reader.offered
            more = (taken | {key} for key, (kind, _) in reader.offered.items() if kind in kinds)
            waiting += (each for each in more if each not in waiting)
            if isinstance(term, Term):
                yield taken, reader, term

    def guesses(self, *, surely: bool) -> Iterator[str]:
        """Names such as w* with which the shapes fit, if they are symbols and no transposes."""
        marks = {key[0] for key, (kind, _) in self.offered.items() if kind == "guess"}  # type: ignore[index]
        if marks and not (surely and marks <= self.symbols.adjoint_marks):
            for taken, _, _ in self.readings(("open", "guess")):
                yield from (
                    about for kind, about in map(self.offered.__getitem__, taken) if kind == "guess"
                )

    def fault(self, guess: str | None) -> Exception:
        if guess:
            return Undeclared(guess)
        first = [r for taken, (r, _) in self.made.items() if self._is_usual(taken)]
        faults = [self.made[reader.taken][1] for reader in first]
        fault = gravest([each for each in faults if isinstance(each, Exception)])
        if isinstance(fault, Misfit):
            if doubts := first[0].other_shapes:
                return Unread(f"{fault} But {doubts[0]}")
            with suppress(Unread, ProofError):  # The message is then in the author's symbols.
                self.build(Reader(self.symbols, False, frozenset(), first[0].shifts))
        return fault

    def _is_usual(self, taken: Taken) -> bool:
        return all(self.offered[key][0] == "open" for key in taken)

    def _make(self, taken: Taken) -> tuple[Reader, Term | Exception]:
        shifts: dict[Term, Term] = {}
        for _ in range(MAX_SHIFT + 1):
            reader = Reader(self.symbols, True, taken, dict(shifts))
            try:
                return reader, self.build(reader)
            except Shift as shift:
                shifts[shift.index] = Term("next", shifts.get(shift.index, shift.index))
            except (Unread, Misfit) as fault:
                return reader, fault
            except (ProofError, TooLarge) as fault:
                return reader, Unread(str(fault))
        return reader, Unread("Too much is subtracted from an index.")


def relation_of(reader: Reader, left: Node, sign: str, right: Node) -> Term:
    is_order = sign not in ("=", "≡", "≠")
    first, second = reader.each(reader.read, (left, right))
    a, b = algebra.alike(first, second, "ordered" if is_order else "equal")
    if sign == "≡":
        reader.doubts.append("≡ may define.")
    if sign == "≠":
        gap = a if b.kind == "zero" else terms.minus(a, b)
        return statements.invertible(gap if a.type == SCALAR else Term("inner", gap, gap))
    if not is_order:
        return statements.equal(a, b)
    if not algebra.is_square(a):
        raise Unread(f"{sign} is read only between scalars or square matrices.")
    if a.type != SCALAR and sign in ("≤", "≥", "<", ">"):
        reader.doubts.append(f"{sign} between matrices may be meant entry by entry.")
        reader.notes.append(f"{sign} is read as the order of positive semidefinite matrices.")
    low, high = (a, b) if sign in ("≤", "⪯", "<", "≺") else (b, a)
    return (
        statements.at_most(low, high)
        if sign in ("≤", "≥", "⪯", "⪰")
        else statements.below(low, high)
    )


def _is_same(a: Term, b: Term) -> bool:
    with suppress(TooLarge):
        return bool(normal_form(a) == normal_form(b))
    return False


def _has_size(parts: list[Term]) -> bool:
    """Whether a number stands there that may be the length of a sum."""
    return any(part.kind in ("real", "trace") and not part.parts[0].parts for part in parts)
