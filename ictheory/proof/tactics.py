"""Proving by search. Every result comes from the kernel, so a fault here proves nothing false."""

import functools
import itertools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

from . import kernel
from ._search import arbitrary, search
from ._search._unproved import Unproved
from .arithmetic import typed
from .counterexamples import Uncertain, counterexample
from .exact import Unclear
from .expansion import TooLarge, normal_form
from .kernel import Theorem
from .labels import Label, first_paragraph, label_of, labelled, stated
from .naming import require_distinct_names, require_no_hidden_variable
from .notation import Expression, Map, mapping, read, variable
from .printing import text
from .statements import Fact, as_statement, at_most, equal, theorem_of
from .structure import assumptions_of
from .terms import (
    ProofError,
    Term,
    identity,
    quantified,
    substitute,
    subterms,
)

Reason = Fact | Theorem


class _CaseFails(Unproved):
    """Its first sentence names the base or the step of an induction."""


def derive(statement: Term, *facts: Reason, squares: Sequence[Expression] = ()) -> Theorem:
    """Prove a statement from these facts alone. A fact about all x is taken at the x that occur.

    For an inequality, `squares` may list terms of which the gap is a sum: products of squares,
    indices, ⟨x, Px⟩ with P positive, and what the facts show not to be negative.
    """
    known = list(map(theorem_of, facts))
    with _proving(statement, known):
        return stated(search(statement, known, list(map(read, squares))), statement, known)


def induct(statement: Term, *facts: Reason, squares: Sequence[Expression] = ()) -> Theorem:
    """Prove `for_all(l, ...)` by induction, with the base and the step found as by `derive`."""
    known, hints = list(map(theorem_of, facts)), list(map(read, squares))
    with _proving(statement, known):
        try:
            return _induction(statement, known, hints)
        except Unproved:
            if (steps := _steps_back(known)) < 2:
                raise
        # A recursion of p steps needs the statement at p indices in a row.
        (k, body), indices = statement.parts, [statement.parts[0]]
        while len(indices) < steps:
            indices.append(Term("next", indices[-1]))
        row = Term("and", *(substitute(body, {k: each}) for each in indices))
        whole = _induction(Term("forall", k, row), known, hints)
        k = arbitrary(k, [whole])
        first = kernel.conjunct(kernel.instantiate(whole, k), 0)
        return kernel.restate(kernel.generalise(k, first), statement)


def is_derivable(statement: Term) -> bool:
    """From no facts, but that an index is not negative."""
    indices = [part for part in subterms(statement) if part.kind == "real"]
    with suppress(Unproved, TooLarge):
        return bool(search(statement, [], indices))
    return False


def use(fact: Reason, *values: Expression, given: Sequence[Reason] | None = None) -> Theorem:
    """A fact about all x, ... at these values. Its premise, if any, is derived from `given`."""
    theorem = theorem_of(fact)
    for value in values:
        if theorem.statement.kind != "forall":
            raise ProofError(f"{theorem.statement} has no variable left for {value!r}.")
        theorem = kernel.instantiate(theorem, _value_for(theorem.statement.parts[0], value))
    if given is not None and theorem.statement.kind != "implies":
        raise ProofError(f"{text(theorem.statement)} has no premise. Leave out `given`.")
    if given is not None:
        theorem = kernel.modus_ponens(theorem, derive(theorem.statement.parts[0], *given))
    return theorem


def under(function: Callable[[Map], Expression], fact: Reason) -> Theorem:
    """From a = b for all x: E(x ↦ a) = E(x ↦ b), for a function E of functions."""
    theorem = theorem_of(fact)
    variables, body = quantified(theorem.statement)
    if not variables or body.kind != "equal":
        raise ProofError(f"{text(theorem.statement)} is no equation about all x.")
    left, right = (read(function(mapping(*variables, side))) for side in body.parts)
    return kernel.congruence(left, right, theorem)


def parts(fact: Reason) -> list[Theorem]:
    """The theorems that `all_of` joined."""
    theorem = theorem_of(fact)
    if theorem.statement.kind != "and":
        raise ProofError(f"{theorem.statement} is one statement, so it has no parts.")
    return [kernel.conjunct(theorem, k) for k in range(len(theorem.statement.parts))]


def vanishes(x: Expression, *facts: Reason) -> Theorem:
    """x = 0, because the facts give ‖x‖² ≤ 0."""
    return kernel.vanishes(read(x), derive(at_most(Term("inner", read(x), read(x)), 0), *facts))


def together(*facts: Reason) -> Theorem:
    """The theorem that all of these hold."""
    return kernel.conjoin(*map(theorem_of, facts))


def discharge(premise: Reason, fact: Reason) -> Theorem:
    """premise ⇒ fact, which no longer assumes that hypothesis."""
    return kernel.discharge(theorem_of(premise), theorem_of(fact))


def generalise(*variables_and_fact: Any) -> Theorem:
    """`generalise(x, y, fact)` is the fact for all x and y, of which it must assume nothing."""
    *variables, fact = variables_and_fact
    theorem = theorem_of(fact)
    for each in variables[::-1]:
        theorem = kernel.generalise(variable(each), theorem)
    return theorem


def witness(statement: Term, value: Expression, *facts: Reason) -> Theorem:
    """`exists(x, ...)`, because the facts show it of this value."""
    if as_statement(statement).kind != "exists":
        raise ProofError(f"{statement} does not start with ∃. Write it with `exists`.")
    bound, body = statement.parts
    term = _value_for(bound, value)
    return kernel.witness(statement, term, derive(substitute(body, {bound: term}), *facts))


def choose(existence: Reason, x: Expression, proof: Callable[[Theorem], Reason]) -> Theorem:
    """Let x be what exists. `proof` gets that fact about x, and shows something that has no x."""
    theorem = theorem_of(existence)
    if theorem.statement.kind != "exists":
        raise ProofError(f"{theorem.statement} does not start with ∃. Take it apart with `use`.")
    bound, body = theorem.statement.parts
    name = _value_for(bound, variable(x))
    chosen = kernel.assume(f"the choice of {name}", substitute(body, {bound: name}))
    return kernel.choose(theorem, generalise(name, discharge(chosen, proof(chosen))))


def congruent(left: Expression, right: Expression, *facts: Reason) -> Theorem:
    """Two values of one function are equal, because the facts show their arguments to be."""
    pairs = zip(read(left).parts, read(right).parts, strict=False)
    each = (derive(equal(a, b), *facts) for a, b in pairs if normal_form(a) != normal_form(b))
    return kernel.congruence(read(left), read(right), *each)


def lemma(claim: Any = "") -> Any:
    """Prove once, when first called. The docstring names the theorem.

    Write `@lemma("id")` for a step of a claim, unless the ledger names the lemma.
    """

    def decorate(proof: Callable[..., Theorem]) -> Callable[..., Theorem]:
        @functools.cache
        @functools.wraps(proof)
        def proved(*arguments: object) -> Theorem:
            if type(theorem := proof(*arguments)) is not Theorem:
                raise ProofError(f"{proof.__name__} must return a theorem, as `derive` gives.")
            return labelled(theorem, Label(first_paragraph(proof), claim, proved))

        return proved

    return lemma()(claim) if callable(claim) else decorate


@dataclass(frozen=True)
class Chain:
    """`Chain(title, a).equals(b, fact).equals(c)` reads a = b = c, the first link by `fact`."""

    title: str
    start: Expression
    links: tuple[tuple[Expression, tuple[Reason, ...]], ...] = ()

    def equals(self, expression: Expression, *by: Reason) -> "Chain":
        return Chain(self.title, self.start, (*self.links, (expression, by)))

    @property
    def facts(self) -> list[Reason]:
        return list(dict.fromkeys(fact for _, by in self.links for fact in by))

    @property
    def sides(self) -> list[Expression]:
        return [self.start, *(side for side, _ in self.links)]

    def theorem(self, *also: Reason) -> Theorem:
        """The first side equals the last. Each link uses its own facts, and `also`."""
        steps = []
        for (left, right), (_, by) in zip(itertools.pairwise(self.sides), self.links, strict=True):
            link = equal(left, right)
            with _proving(link, [*map(theorem_of, (*self.facts, *also))]):
                known = [*map(theorem_of, by + also)]
                steps.append(stated(search(link, known, []), link, known))
        statement = equal(self.sides[0], self.sides[-1])
        a, b = map(identity, statement.parts[0].shape)
        whole = kernel.combine(statement, [kernel.Step(a, step, b) for step in steps])
        return labelled(whole, Label(self.title))

    def __str__(self) -> str:
        lines = [f"  {text(self.start)}"]
        for expression, by in self.links:
            lines.append(f"= {text(expression)}")
            lines += [f"      by {_name(fact)}: {text(fact.statement)}" for fact in by]
        return "\n".join(lines)


def _induction(statement: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    goals, k, cases = kernel.induction_goals(statement), statement.parts[0], []
    names = f"The base, at {k} = 0,", f"The step, from {k} to {k} + 1,"
    for name, goal in zip(names, goals, strict=True):
        try:
            cases.append(stated(search(goal, facts, squares), goal, facts))
        except Unproved as reason:
            remedy = " A stronger statement may carry over where this one does not." * bool(cases)
            raise _CaseFails(f"{name} is not proved. {reason}{remedy}") from None
    return kernel.induction(statement, *cases)


def _steps_back(facts: list[Theorem]) -> int:
    """The largest p for which an assumption gives a sequence at ℓ + p."""
    parts = (p for a in assumptions_of(facts) for p in subterms(a.statement) if p.kind == "next")
    return max((kernel.counted(part)[1] for part in parts), default=0)


def _value_for(bound: Term, value: Expression) -> Term:
    if (term := read(value, bound.type)).type != bound.type:
        raise ProofError(f"{typed(term)} cannot stand for {typed(bound)}.")
    return term


def _name(fact: Reason) -> str:
    return label_of(theorem_of(fact)).name or "a lemma"


@contextmanager
def _proving(statement: Term, facts: list[Theorem]) -> Iterator[None]:
    """If the search gives up, say whether the statement is false or undecided."""
    assumptions = assumptions_of(facts)
    require_no_hidden_variable(as_statement(statement), assumptions)
    try:
        yield
    except RecursionError:
        raise Unproved("The statement is undecided: a term is nested too deeply.") from None
    except (Unproved, TooLarge) as reason:
        require_distinct_names(statement, assumptions)
        if isinstance(reason, Unproved) and reason.counterexample:
            raise
        undecided = f"{text(statement)} is undecided by the facts that it names. {reason}"
        try:
            found = counterexample(statement, facts, {})
        except (Uncertain, Unclear):
            found = None
        if found is None:
            raise Unproved(undecided) from None
        case = f" {str(reason).partition('.')[0]}." * isinstance(reason, _CaseFails)
        raise Unproved(f"{text(found.statement)} is false at {found}.{case}", found) from None
