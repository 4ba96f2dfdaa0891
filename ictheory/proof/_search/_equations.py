"""Finding the certificate of an equation: instances of the facts, congruence, and completion."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from .. import kernel
from ..arithmetic import predecessor
from ..expansion import DIMENSION, Letter, Polynomial, expand, name_of, normal_form
from ..kernel import Step, Theorem
from ..terms import (
    LINE,
    SCALAR,
    Function,
    Operator,
    Space,
    Term,
    apply,
    identity,
    minus,
    quantified,
    subterms,
    variables_for,
)
from ._rewriting import OPERATOR_WEIGHT, Equation, OutOfWork, Rewriter

WORK = 40_000
"""Monomials that one search may handle. Unlike a time limit, it is the same on every machine."""

MAX_INSTANCES = 200


class Algebra:
    """What follows from some facts about some terms.

    With `unfold`, a letter that an equation gives as the left side is replaced by the right side.
    """

    def __init__(self, facts: Iterable[Theorem], goals: Sequence[Term], *, unfold: bool) -> None:
        self.atoms: dict[str, Term] = {}
        self.equations: list[Theorem] = []
        self.inequalities: list[Theorem] = []
        self.general: list[tuple[Theorem, list[Term], Term]] = []
        self.unmatched: list[Theorem] = []
        self.conditionals: list[Theorem] = []
        self.instances: set[Any] = set()
        for fact in facts:
            self._learn(fact)
        for goal in goals:
            self._notice(goal)
        self._instantiate()
        self.values = {} if not unfold else self._values()
        self.weights: dict[tuple[str, tuple[int, int]], int] = {}
        self.rules = Rewriter(self.atoms, self._weigh, WORK)
        for equation in self.equations:
            self._admit(equation)

    def prove(self, statement: Term, signs: Sequence[Any] = ()) -> Theorem | None:
        """`signs` are the inequalities of the certificate, if the statement is one."""
        difference = minus(*statement.parts)
        for c, theorem in signs:
            gap = minus(*theorem.statement.parts[::-1])
            difference = Term("add", difference, Term("scale", Term("number", label=c), gap))
        steps, (targets, sources) = [], difference.shape
        for (i, j), polynomial in _entries(difference):
            rest, used = self.rules.reduce(polynomial, targets[i])
            if rest:
                return None
            for multiple in used:
                a, theorem, b = self.rules.step(multiple, targets[i], sources[j])
                if len(targets + sources) > 2:
                    a = Term("compose", embedding(targets, i), a)
                    b = Term("compose", b, Term("adjoint", embedding(sources, j)))
                steps.append(Step(a, theorem, b))
        return kernel.combine(statement, steps, signs)

    def stages(self) -> Iterator[None]:
        """Learn more, and pause whenever it is worth trying the goal again."""
        yield
        for stage in itertools.count():
            found = [self.rules.advance() for _ in range(len(self.equations) + 2 * stage + 1)]
            if not (self._join_equal_values() or any(found)):
                return
            yield

    def reduced(self, term: Term) -> list[Polynomial]:
        return [self.rules.reduce(p, term.shape.target[i])[0] for (i, _), p in _entries(term)]

    def remainder(self, term: Term) -> Term:
        """The first entry of the term that does not reduce to zero."""
        self.rules.work = WORK // 4
        spaces = itertools.product(*term.shape)
        try:
            rests = zip(self.reduced(term), spaces, strict=True)
            return next((self.rules.term(rest, *ends) for rest, ends in rests if rest), term)
        except OutOfWork:
            return term

    def _learn(self, fact: Theorem) -> None:
        statement = fact.statement
        if statement.kind == "and":
            for position in range(len(statement.parts)):
                self._learn(kernel.conjunct(fact, position))
        elif statement.kind == "forall":
            variables, body = quantified(statement)
            if pattern := next((p for p in subterms(body) if _binds(p, variables)), None):
                self.general.append((fact, variables, pattern))
            else:
                self.unmatched.append(fact)
        elif statement.kind == "implies":
            self.conditionals.append(fact)
        elif statement.kind == "equal":
            self.equations.append(fact)
            self._notice(statement)
        elif statement.kind == "at_most":
            self.inequalities.append(fact)
            self._notice(statement)
            if statement.parts[0].type != SCALAR:
                self._learn(kernel.self_adjoint(fact))

    def _notice(self, term: Term) -> None:
        for atom in _atoms(term):
            self.atoms.setdefault(name_of(atom), atom)

    def _instantiate(self) -> None:
        """Take each general fact at the arguments that occur, and at those that this brings in."""
        tried = 0
        while tried < len(self.atoms):
            atom, tried = list(self.atoms.values())[tried], tried + 1
            for fact, variables, pattern in list(self.general):
                values = _match(pattern, atom)
                if values is None or len(self.instances) >= MAX_INSTANCES:
                    continue
                chosen = [values[variable] for variable in variables]
                if (key := (fact, *map(normal_form, chosen))) not in self.instances:
                    self.instances.add(key)
                    self._learn(functools.reduce(kernel.instantiate, chosen, fact))

    def _values(self) -> dict[tuple[str, tuple[int, int]], list[Polynomial]]:
        values: dict[tuple[str, tuple[int, int]], list[Polynomial]] = {}
        for equation in self.equations:
            for (_, left), (_, right) in zip(*map(_entries, equation.statement.parts), strict=True):
                letters = _letters(left)
                if len(letters) == 1 and letters[0].name not in {x.name for x in _letters(right)}:
                    values.setdefault(letters[0][:2], []).append(right)
        return values

    def _weigh(self, letter: Letter) -> int:
        """A letter outweighs each monomial of its value."""
        if (key := letter[:2]) not in self.weights:
            plain = letter.target == letter.source == LINE or letter.name == DIMENSION
            self.weights[key] = 1 if plain else OPERATOR_WEIGHT
            weights = [self.rules.weight(m) for value in self.values.get(key, []) for m in value]
            self.weights[key] += max(weights, default=0)
        return self.weights[key]

    def _admit(self, theorem: Theorem) -> None:
        """Each entry of the equation, and of its adjoint."""
        for sides in (
            theorem.statement.parts,
            [Term("adjoint", s) for s in theorem.statement.parts],
        ):
            targets, sources = sides[0].shape
            for (i, j), polynomial in _entries(minus(*sides)):
                entry = (i, j) if len(targets + sources) > 2 else None
                prove = functools.partial(_part_of, theorem, sides, entry)
                self.rules.add(Equation(polynomial, targets[i], sources[j], prove))

    def _join_equal_values(self) -> bool:
        """A function has equal values where the rules show its arguments to be equal."""
        seen: dict[Any, Term] = {}
        count = len(self.equations)
        # A sum or a mean that has a value is known by that, and its body is long.
        valued = {e.statement.parts[0] for e in self.equations}
        valued = {a for a in valued if a.kind == "known" and a.parts[-1].kind == "lambda"}
        for atom in [atom for atom in self.atoms.values() if atom.parts and atom not in valued]:
            first = seen.setdefault((atom.label, *map(self._reduced_form, atom.parts)), atom)
            if first is not atom and (first, atom) not in self.instances:
                self.instances.add((first, atom))
                pairs = zip(atom.parts, first.parts, strict=True)
                parts = [self._equal(a, b) for a, b in pairs if normal_form(a) != normal_form(b)]
                if all(parts):
                    self.equations.append(kernel.congruence(atom, first, *filter(None, parts)))
                    self._admit(self.equations[-1])
        return len(self.equations) > count

    def _reduced_form(self, term: Term) -> Any:
        if term.kind == "lambda":
            return term.type, self._reduced_form(_opened(term))
        if not isinstance(term.type, Operator):
            return normal_form(term)
        return term.type, *(frozenset(p.items()) for p in self.reduced(term))

    def _equal(self, a: Term, b: Term) -> Theorem | None:
        variables, statement = quantified(kernel.equality(a, b))
        self._notice(statement)
        theorem = self.prove(statement)
        for variable in variables[::-1]:
            theorem = theorem and kernel.generalise(variable, theorem)
        return theorem


def _entries(term: Term) -> list[tuple[tuple[int, int], Polynomial]]:
    return [((i, j), p) for i, row in enumerate(expand(term)) for j, p in enumerate(row)]


def _letters(p: Polynomial) -> list[Letter]:
    return [letter for loops, word in p for letter in itertools.chain(word, *loops)]


def _opened(function: Term) -> Term:
    assert isinstance(function.type, Function)
    return apply(function, *variables_for(function.type.arguments, function))


@functools.cache
def _atoms(term: Term) -> tuple[Term, ...]:
    """The symbols and the values of functions, innermost first."""
    if term.kind == "lambda":
        return _atoms(_opened(term))
    inner = [atom for part in term.parts for atom in _atoms(part)]
    is_atom = term.kind in ("symbol", "apply", "known") and not isinstance(term.type, Function)
    return tuple(dict.fromkeys([*inner, *[term] * is_atom]))


def _binds(pattern: Term, variables: list[Term]) -> bool:
    bound = _match(pattern, pattern) if pattern.kind == "apply" else None
    return bound is not None and pattern.parts[0] not in variables and set(variables) <= set(bound)


def _match(pattern: Term, atom: Term) -> dict[Term, Term] | None:
    """What stands where the pattern has a symbol. Any instance is true, so the rest is ignored."""
    if atom.kind != "apply" or atom.parts[0] is not pattern.parts[0]:
        return None
    values: dict[Term, Term] = {}
    for wanted, found in zip(pattern.parts[1:], atom.parts[1:], strict=True):
        while wanted.kind == "next":
            if (before := predecessor(found)) is None:
                return None
            wanted, found = wanted.parts[0], before
        if wanted.kind == "count" and normal_form(wanted) != normal_form(found):
            return None
        values.setdefault(wanted, found)
    return values


def _part_of(theorem: Theorem, sides: Sequence[Term], entry: tuple[int, int] | None) -> Theorem:
    if tuple(sides) != theorem.statement.parts:
        theorem = kernel.congruence(sides[0], sides[1], theorem)
    if entry is not None:
        left, right = (Term("entry", side, label=entry) for side in sides)
        theorem = kernel.congruence(left, right, theorem)
    return theorem


def embedding(space: Space, place: int) -> Term:
    zeros = [Term("zero", label=Operator((name,), (space[place],))) for name in space]
    return Term("stack", *zeros[:place], identity((space[place],)), *zeros[place + 1 :])
