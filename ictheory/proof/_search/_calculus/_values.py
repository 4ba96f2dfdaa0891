"""The value of a sum, a power, a mean or a gradient, in atoms that cannot be taken apart."""

import itertools
from collections.abc import Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import Any, Self

from ... import kernel
from ...expansion import gap, name_of
from ...kernel import Theorem
from ...structure import is_known
from ...terms import GAUSSIAN, INDEX, Term, minus, subterms
from .. import _order, _slopes, arbitrary, search
from .._differentiation import gradient_by_rules
from .._equalities import added, chained, differ, replaced, then, value_of
from .._equations import Algebra
from .._rewriting import OutOfWork
from .._unproved import Unproved
from . import _gradients, _means, _powers, _sums
from ._linear import Opened
from ._summands import composed, embedding, summands, total

KINDS = ("sum", "power", "delta", "mean", GAUSSIAN, "gradient")
MAX_STEPS, MAX_DEPTH, MAX_ROUNDS = 2000, 8, 6

Bounds = tuple[Theorem, ...]
"""i < n, for each sum that has been opened."""


_OUTER = ContextVar["Evaluator | None"]("outer", default=None)


class Evaluator:
    """Within its `with`, a search from these facts or more starts from what it has found."""

    def __init__(self, facts: list[Theorem]) -> None:
        outer = _OUTER.get()
        outer = outer if outer and {*outer.facts} <= {*facts} else None
        self.facts: list[Theorem] = facts
        self.depth: int = outer.depth + 1 if outer else 0
        self.covariances: dict[Term, Theorem] = dict(outer.covariances) if outer else {}
        self.values: dict[Any, Theorem | None] = dict(outer.values) if outer else {}
        self.on_indices = [
            p for fact in facts for p in _conjuncts(fact) if _is_of_indices(p.statement)
        ]

    def __enter__(self) -> Self:
        self.token = _OUTER.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        _OUTER.reset(self.token)

    def simplified(self, term: Term, bounds: Bounds = ()) -> Theorem | None:
        """term = its normal form under the facts. None if it has that form."""
        found: Theorem | None = None
        for _ in range(MAX_ROUNDS):
            current = value_of(found) if found else term
            step = replaced(current, lambda atom: self.value(atom, bounds))
            if not (step := step or self._by_facts(current, bounds)):
                break
            found = chained(found, step)
        return found

    def value(self, atom: Term, bounds: Bounds = (), *, by_facts: bool = True) -> Theorem | None:
        """The facts are used in the atom's body, and then the laws alone on what comes of it."""
        if not is_known(atom, *KINDS):
            return None
        bounds = _relevant(bounds, atom)
        key = name_of(atom), by_facts, *(bound.statement for bound in bounds)
        if key not in self.values:
            if len(self.values) > MAX_STEPS or len(bounds) > MAX_DEPTH:
                raise Unproved(f"{atom} is too large to take apart. Prove a part of it first.")
            self.values[key] = None  # Until it is known, the atom stands for itself.
            step = self._inside(atom, bounds) if by_facts else self._step(atom, bounds)
            found = then(step, lambda term: self._evaluated(term, bounds))
            self.values[key] = found or (
                self.value(atom, bounds, by_facts=False) if by_facts else None
            )
        return self.values[key]

    def opened(self, atom: Term, *beside: Term, bounds: Bounds = ()) -> Opened:
        return Opened.at(
            atom, arbitrary(atom.parts[1].parts[0], [*self.facts, *bounds], atom, *beside)
        )

    def bound(self, opened: Opened) -> Theorem | None:
        return (
            kernel.assume("the bound", _less(opened.x, opened.parameter))
            if opened.kind == "sum"
            else None
        )

    def expansion(self, atom: Term) -> tuple[Term, Term, Term, list[Term], Theorem] | None:
        def simplified(term: Term) -> Theorem:
            return self.simplified(term) or added(term, term)

        return _gradients.expansion(
            atom,
            lambda like: arbitrary(like, self.facts, atom),
            simplified,
            lambda goal: search(goal, self.facts, []),
        )

    def _evaluated(self, term: Term, bounds: Bounds) -> Theorem | None:
        return replaced(term, lambda atom: self.value(atom, bounds, by_facts=False))

    def _inside(self, atom: Term, bounds: Bounds) -> Theorem | None:
        if is_known(atom, "gradient"):
            if expansion := self.expansion(atom):
                return _slopes.of_polynomial(atom, *expansion)
            return gradient_by_rules(atom, self.facts, self.expansion)
        if is_known(atom, "power"):
            base = self.simplified(atom.parts[0], bounds)
            if base and differ(*base.statement.parts):
                other = Term("known", value_of(base), atom.parts[1], label=atom.label)
                return kernel.congruence(atom, other, base)
        return self._in_body(atom, bounds, self.simplified)

    def _in_body(
        self, atom: Term, bounds: Bounds, rewrite: Callable[[Term, Bounds], Theorem | None]
    ) -> Theorem | None:
        if not is_known(atom, "sum", "mean", GAUSSIAN):
            return None
        bound = self.bound(opened := self.opened(atom, bounds=bounds))
        found = rewrite(opened.body, (*bounds, bound) if bound else bounds)
        return (
            opened.under(found, bound) if found and differ(opened.body, value_of(found)) else None
        )

    def _step(self, atom: Term, bounds: Bounds) -> Theorem | None:
        def less(i: Term, j: Term) -> Theorem | None:
            return self._of_indices(_less(i, j), bounds)

        match kind := atom.label[0]:
            case "gradient":
                return None
            case "power":
                return _powers.power_value(atom)
            case "delta":
                return _sums.delta_value(atom, less)
        if found := (kind == "sum" and _sums.by_its_count(atom)) or self._in_body(
            atom, bounds, self._evaluated
        ):
            return found
        if found := (opened := self.opened(atom, bounds=bounds)).taken_apart():
            return found
        if kind == "sum":
            return _sums.picked(opened, less) or opened.oriented()
        found = _means.with_sums_outside(opened)
        if kind == GAUSSIAN and not found:
            found = _means.moment(
                opened, self._covariance, lambda term: self._evaluated(term, bounds)
            )
        return found or opened.oriented()

    def _by_facts(self, term: Term, bounds: Bounds) -> Theorem | None:
        facts = [*self.facts, *self.covariances.values()]
        if all(term.free.isdisjoint(fact.statement.free) for fact in facts):
            return None
        algebra = Algebra(facts, [term], unfold=True)
        premises = (
            (fact, self._of_indices(fact.statement.parts[0], bounds))
            for fact in algebra.conditionals
        )
        if more := [kernel.modus_ponens(fact, premise) for fact, premise in premises if premise]:
            algebra = Algebra([*facts, *more], [term], unfold=True)
        with suppress(OutOfWork):
            settled(algebra)
            parts, (targets, sources) = [], term.shape
            places = itertools.product(range(len(targets)), range(len(sources)))
            for (i, j), rest in zip(places, algebra.reduced(term), strict=True):
                block, right = (
                    algebra.rules.term(rest, targets[i], sources[j]),
                    embedding(sources, j),
                )
                right = right if len(sources) == 1 else Term("adjoint", right)
                parts.append(composed(embedding(targets, i), block, right))
            if differ(term, reduced := total(parts, term.shape)):
                return algebra.prove(Term("equal", term, reduced))
        return None

    def _of_indices(self, goal: Term, bounds: Bounds) -> Theorem | None:
        """An inequality of indices that follows by adding at most three known ones."""
        if not _is_of_indices(goal):
            return None
        known = [*bounds, *self.on_indices]
        for chosen in (c for size in range(4) for c in itertools.combinations(known, size)):
            rest = gap(goal)
            for fact in chosen:
                rest = minus(rest, gap(fact.statement))
            if all(part.factor > 0 for part in summands(rest)):
                return _order.prove(goal, list(chosen), [])
        return None

    def _covariance(self, sigma: Term) -> Theorem:
        """To call a symbol a covariance is to assume that it is positive."""
        if sigma not in self.covariances:
            goal = Term("at_most", Term("zero", label=sigma.shape), sigma)
            try:
                self.covariances[sigma] = search(
                    goal, [p for f in self.facts for p in _conjuncts(f) if not _has_mean(p)], []
                )
            except Unproved:
                if sigma.kind != "symbol":
                    raise Unproved(
                        f"The facts do not show that the covariance {sigma} is positive."
                    ) from None
                self.covariances[sigma] = kernel.assume(f"{sigma} is a covariance", goal)
        return self.covariances[sigma]


def settled(algebra: Algebra) -> None:
    """Have it adopt its equations as rules, and seek few others."""
    with suppress(OutOfWork):
        for _ in itertools.islice(algebra.stages(), 3):
            pass


def _has_mean(fact: Theorem) -> bool:
    return any(is_known(part, GAUSSIAN) for part in subterms(fact.statement))


def _less(i: Term, j: Term) -> Term:
    return Term("at_most", Term("real", Term("next", i)), Term("real", j))


def _relevant(bounds: Bounds, atom: Term) -> Bounds:
    """Those on the atom's variables, and on theirs."""
    symbols, kept = set(atom.free), []
    for bound in bounds[::-1]:
        if not symbols.isdisjoint(bound.statement.parts[0].free):
            symbols |= bound.statement.free
            kept.append(bound)
    return tuple(kept[::-1])


def _is_of_indices(statement: Term) -> bool:
    is_plain = not any(part.kind in ("known", "apply") for part in subterms(statement))
    return statement.kind == "at_most" and is_plain and {s.type for s in statement.free} <= {INDEX}


def _conjuncts(fact: Theorem) -> list[Theorem]:
    if fact.statement.kind != "and":
        return [fact]
    parts = (kernel.conjunct(fact, k) for k in range(len(fact.statement.parts)))
    return [each for part in parts for each in _conjuncts(part)]
