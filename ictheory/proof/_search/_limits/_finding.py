"""The limit of a term, from the limits of its parts."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import reduce
from typing import NamedTuple

from ... import kernel
from ...arithmetic import index_of
from ...kernel import Theorem
from ...library import iterations, limits, squeezing
from ...structure import is_known
from ...terms import INDEX, LINE, Term, are_inverses, inverse, minus, number
from .. import _algebraic, _calculus
from .._calculus._summands import embedding
from .._equalities import at, differ, value_of
from .._unproved import Unproved
from . import _geometric, _given
from ._sequences import FIRST, Sequences, applied, limit_in, reciprocal, tidy, zero_like

MAX_STEPS = 400


class Growth(NamedTuple):
    """The theorem gives the limit of the term divided by (m + 1)^degree."""

    degree: int
    theorem: Theorem


class Finder:
    def __init__(self, known: Sequences) -> None:
        self.known, self.m = known, known.m
        self.in_use: list[Theorem] = []
        self.found: dict[Term, Growth] = {}
        self.steps = 0
        self.count = Term("real", Term("next", self.m))

    def limit(self, term: Term) -> Theorem:
        growth = self._growth(term)
        if growth.degree > 0:
            raise Unproved(
                f"{term} has no known limit: it may grow as {self.m} to the power {growth.degree}."
            )
        return self._raised(term, growth, 0)

    @contextmanager
    def without(self, fact: Theorem) -> Iterator[None]:
        """A fact that leads from one term to another must not lead back."""
        self.in_use.append(fact)
        try:
            yield
        finally:
            self.in_use.pop()

    def _growth(self, term: Term) -> Growth:
        if term not in self.found:
            self.steps += 1
            if self.steps > MAX_STEPS:
                raise Unproved(f"The limit of {term} takes too many steps. Prove a part first.")
            degree, theorem = self._search(term)
            self.found[term] = self._as(term, degree, theorem)
        return self.found[term]

    def _search(self, term: Term) -> Growth:
        known = self.known
        if not known.varying(term):
            return Growth(0, known.constant(tidy(term) if self.m in term.free else term))
        if found := _given.stated(self, term):
            return Growth(0, found)
        try:
            return self._by_parts(term)
        except Unproved:
            if found := _given.implied(self, term):
                return Growth(0, found)
            raise

    def _by_parts(self, term: Term) -> Growth:
        known, first = self.known, term.parts[0]
        match term.kind:
            case "add":
                parts = [*map(self._growth, term.parts)]
                degree = max(part.degree for part in parts)
                raised = (
                    self._raised(*each, degree) for each in zip(term.parts, parts, strict=True)
                )
                return Growth(degree, reduce(known.sum, raised))
            case "scale" if first.kind == "number":
                degree, theorem = self._growth(term.parts[1])
                return Growth(degree, known.multiple(first, theorem))
            case "scale" | "compose":
                a, b = map(self._growth, term.parts)
                return Growth(a.degree + b.degree, known.product(a.theorem, b.theorem))
            case "adjoint":
                degree, theorem = self._growth(first)
                lemma, values = limits.limit_of_adjoint, known.pair(theorem)
                return Growth(degree, applied(lemma, first.shape, values, theorem))
            case "real" if first is self.m:
                rest = known.multiple(number(-1), self._reciprocals())
                return Growth(1, known.sum(known.constant(number(1)), rest))
            case "known" | "apply":
                return self._of_atom(term)
        return self._growth(_in_sums_and_products(term))

    def _of_atom(self, atom: Term) -> Growth:
        if is_known(atom, "sqrt") or (
            is_known(atom, "inverse") and is_known(atom.parts[0], "sqrt")
        ):
            return Growth(0, self._of_root(atom))
        if is_known(atom, "inverse") and is_known(atom.parts[0], "power"):
            with suppress(Unproved):
                return Growth(0, _geometric.of_inverse_powers(self, atom))
        if is_known(atom, "inverse"):
            return self._of_inverse(atom.parts[0])
        try:
            return Growth(0, self._of_sequence(atom))
        except Unproved:
            # Facts may give a value to a function of m: `_given` tries those.
            equation = (
                _calculus.simplified(atom, self.known.facts) if atom.kind == "known" else None
            )
            if not (equation and differ(atom, value_of(equation))):
                raise
            with suppress(Unproved):
                degree, theorem = self._growth(value_of(equation))
                return self._as(atom, degree, theorem, equation)
            raise

    def _of_sequence(self, atom: Term) -> Theorem:
        known = self.known
        place, *others = (k for k, part in enumerate(atom.parts) if self.m in part.free)
        index = atom.parts[place]
        if index.type == INDEX and index is not self.m and not others:
            first, second = (known.at_index(index, k) for k in (FIRST, Term("next", FIRST)))
            skipped = index_of(tidy(minus(Term("real", second), Term("real", Term("next", first)))))
            step = skipped and Term("times", Term("next", skipped), self.m)
            if skipped and step and not differ(index, Term("plus", step, first)):
                parts = *atom.parts[:place], self.m, *atom.parts[place + 1 :]
                whole = self.limit(Term(atom.kind, *parts, label=atom.label))
                values = known.pair(whole)
                return applied(
                    limits.limit_of_subsequence, atom.shape, (*values, skipped, first), whole
                )
        if index is self.m and not others:
            if is_known(atom, "power"):
                return _geometric.of_powers(known, atom.parts[0])
            if is_known(atom, "sum"):
                return _geometric.of_series(self, atom)
            if atom.kind == "apply" and (found := _geometric.of_iteration(self, atom)):
                return found
        raise Unproved(
            f"{atom} has no known limit. Name a fact that gives its limit or, for all {self.m}, "
            "its value or a bound on its squared error."
        )

    def _of_inverse(self, term: Term) -> Growth:
        known, (degree, theorem) = self.known, self._growth(term)
        limit = limit_in(theorem)
        if limit.shape.target != limit.shape.source:
            raise Unproved(f"{inverse(term)} has no known limit, since {term} is not square.")
        try:
            inverts = known.shown(are_inverses(limit, inverse(limit)))
        except Unproved:
            raise Unproved(
                f"{inverse(term)} has no known limit: the facts do not show that {limit} is "
                f"invertible, which {self._weighted(term, degree)} tends to."
            ) from None
        known.facts.append(inverts)
        s, r = (self._weighted(number(1), d) for d in (degree, -degree))
        undo = _algebraic.prove(
            Term("equal", Term("scale", r, s), number(1)), [self._inverts()], []
        )
        values = known.function(term), limit, known.function(s), known.function(r)
        premises = theorem, inverts, kernel.generalise(self.m, undo)
        found = applied(iterations.limit_of_scaled_inverse, limit.shape[:1], values, *premises)
        return Growth(-degree, known.at_limit(found, reciprocal(limit)))

    def _of_root(self, atom: Term) -> Theorem:
        """√a, or its inverse, tends to 0 if its square does."""
        known, inside = self.known, atom.parts[0]
        square = inside if is_known(atom, "sqrt") else inverse(inside.parts[0])
        small = self.limit(square)
        if differ(limit_in(small), zero_like(square)):
            raise Unproved(f"{atom} has no known limit. That of a root is known only if it is 0.")
        bound = known.shown_late(
            Term("at_most", Term("compose", Term("adjoint", atom), atom), square)
        )
        values = known.function(atom), zero_like(atom), known.function(square), known.start
        return applied(squeezing.limit_by_squeezing, atom.shape, values, small, bound)

    def _raised(self, term: Term, growth: Growth, degree: int) -> Theorem:
        if growth.degree == degree:
            return growth.theorem
        factors = [self._reciprocals()] * (degree - growth.degree)
        found = reduce(lambda b, a: self.known.product(a, b), factors, growth.theorem)
        return self._as(term, degree, found).theorem

    def _as(self, term: Term, degree: int, theorem: Theorem, *equations: Theorem) -> Growth:
        """The theorem, said of this term and its weight."""
        weighted, known = self._weighted(term, degree), self.known
        if differ(known.function(weighted), known.pair(theorem)[0]):
            equations = *equations, self._inverts()
        return Growth(degree, known.moved(theorem, weighted, limit_in(theorem), *equations))

    def _weighted(self, term: Term, degree: int) -> Term:
        base = inverse(self.count) if degree > 0 else self.count
        weight = base if abs(degree) == 1 else Term("power", base, label=abs(degree))
        return Term("scale", weight, term) if degree else term

    def _reciprocals(self) -> Theorem:
        return self.known.moved(limits.limit_of_reciprocals(), inverse(self.count), number(0))

    def _inverts(self) -> Theorem:
        """m + 1 is invertible."""
        law = at(kernel.law("coercive", (LINE,)), self.count)
        return kernel.modus_ponens(law, kernel.counts(self.m))


def _in_sums_and_products(term: Term) -> Term:
    """The same term, with another operation outermost."""
    first = term.parts[0]
    if term.kind == "power" and term.label > 1:
        halves = term.label // 2, term.label - term.label // 2
        return Term("compose", *(Term("power", first, label=half) for half in halves))
    if term.kind == "power":
        return first
    if term.kind == "inner" and first.shape.source == (LINE,):
        return Term("compose", Term("adjoint", first), term.parts[1])
    if term.kind == "entry":
        left, right = map(embedding, first.shape, term.label)
        return Term("compose", Term("adjoint", left), Term("compose", first, right))
    if (found := tidy(term)) is term:
        raise Unproved(
            f"{term} has no known limit: in infinite dimension, a trace does not keep limits in "
            "norm. Bound it by a sequence that tends to 0."
        )
    return found
