"""Taking a theorem at other spaces and symbols. Its proof goes through the kernel again."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from . import kernel
from ._random import random_in
from ._search import search
from ._search._unproved import Unproved
from .arithmetic import is_dimension, typed
from .expansion import TooLarge, normal_form
from .kernel import Assumption, Theorem
from .labels import EXAMPLES, standing_for, stated
from .notation import Expression, Map, Written, identity, read, variable
from .scope import ANY
from .statements import Fact, cite, hypothesis, theorem_of
from .terms import (
    BINDERS,
    LINE,
    Function,
    Operator,
    ProofError,
    Space,
    Term,
    apply,
    describe,
    fresh,
    quantified,
    subterms,
    symbol,
)

Values = Mapping[Term, Term]


def specialise(
    fact: Fact | Theorem,
    replacing: Mapping[Expression, Expression],
    given: Sequence[Fact | Theorem] | None = None,
) -> Theorem:
    """The theorem with its sizes and fixed symbols replaced, all at once: `{d: n, A: B * B}`.

    It no longer assumes a hypothesis that follows from `given`, nor such a definition of a symbol
    that is replaced.
    """
    theorem = theorem_of(fact)
    if not isinstance(replacing, Mapping):
        raise ProofError("Give what to replace as a dictionary: specialise(theorem, {d: n, A: B}).")
    replay = _Replay(theorem, _spaces(theorem, replacing))
    values = _values(theorem, replacing, replay)
    facts, met = [*map(theorem_of, given or [])], []
    for assumed in theorem.assumptions:
        statement = replay.term(assumed.statement, values)
        is_replaced = bool(assumed.defines) and all(head in values for head in assumed.defines)
        if given is not None and (assumed.kind == "hypothesis" or is_replaced):
            with suppress(Unproved, TooLarge):
                met.append((assumed, stated(search(statement, facts, []), statement, facts)))
                replay.supposed.add(assumed)
    found = replay.theorem(theorem, values)
    if found.statement is not (statement := replay.term(theorem.statement, values)):
        found = kernel.restate(found, statement)
    # The facts stay outside the lemma, so what they assume does not pass for the lemma's own.
    for assumed, proof in met:
        found = kernel.discharge(kernel.assume(assumed.name, proof.statement), found)
    for _, proof in met[::-1]:
        found = kernel.modus_ponens(found, proof)
    return found


def _spaces(theorem: Theorem, replacing: Mapping[Expression, Expression]) -> dict[str, Space]:
    terms = [theorem.statement, *(assumed.statement for assumed in theorem.assumptions)]
    shapes = {p.type for term in terms for p in subterms(term) if isinstance(p.type, Operator)}
    names = {name for shape in shapes for space in shape for name in space}
    spaces = {}
    for old, new in replacing.items():
        if is_dimension(size := read(old)):
            name, *more = size.parts[0].shape.target
            if more or name not in names or name == LINE or name.isdecimal():
                raise ProofError(f"{size} is none of the theorem's sizes. Give one from `sizes`.")
            spaces[name] = identity(new).term.shape.target
    return spaces


def _values(
    theorem: Theorem, replacing: Mapping[Expression, Expression], replay: "_Replay"
) -> Values:
    values = {}
    for key, new in replacing.items():
        if is_dimension(old := variable(key)):
            continue
        if old not in _symbols(theorem):
            raise ProofError(
                f"{old} is none of the theorem's fixed symbols. Import the symbol from the "
                "theorem's module. For the variable of a ∀, call `use` afterwards."
            )
        wanted = replay.type(old.type)
        values[old] = value = read(new, wanted)
        if value.type != wanted:
            raise ProofError(
                f"{typed(value)} cannot stand for {old} {describe(wanted)}. Replace its sizes too."
            )
        if found := random_in(value):
            raise ProofError(f"{found[0]} is random, so it cannot stand in for the fixed {old}.")
    return values


def _symbols(theorem: Theorem) -> frozenset[Term]:
    """All that its statement, its assumptions and its conditions speak of."""
    return frozenset[Term]().union(*(term.free for term in _terms(theorem)))


def _terms(theorem: Theorem) -> list[Term]:
    conditions = (need.product for need in theorem.needs)
    return [theorem.statement, *(a.statement for a in theorem.assumptions), *conditions]


class _Replay:
    """Each rule again. The assumptions in `supposed` become hypotheses, to be discharged."""

    def __init__(self, whole: Theorem, spaces: Mapping[str, Space]) -> None:
        self.whole, self.spaces = whole, spaces
        self.supposed: set[Assumption] = set()
        self._terms: dict[Any, Term] = {}
        self._theorems: dict[Any, Theorem] = {}

    def type(self, of: Any) -> Any:
        """A type, or a space. Anything else stays."""
        match of:
            case Operator(target, source):
                return Operator(self.type(target), self.type(source))
            case Function(arguments, result):
                return Function(tuple(map(self.type, arguments)), self.type(result))
            case tuple():
                return sum((self.spaces.get(name, (name,)) for name in of), ())
        return of

    def term(self, term: Term, values: Values) -> Term:
        values = {old: new for old, new in values.items() if old in term.free}
        if (key := (term, frozenset(values.items()))) not in self._terms:
            self._terms[key] = self._term(term, values)
        return self._terms[key]

    def _term(self, term: Term, values: dict[Term, Term]) -> Term:
        label = term.label
        if term.kind == "symbol":
            return values.get(term) or symbol(label[0], self.type(term.type))
        if term.kind in BINDERS:
            values = self._binding(term.parts[:-1], term.free, values)
        parts = [self.term(part, values) for part in term.parts]
        match term.kind:
            case "apply":
                return apply(*parts)
            case "known":
                label = label[0], self.type(label[1])
            case "zero" | "identity":
                label = self.type(label)
            case "entry" if [*map(len, parts[0].shape)] != [*map(len, term.parts[0].shape)]:
                raise ProofError(
                    f"The proof takes the block {term}, so its spaces cannot become direct sums. "
                    "Replace each by one size."
                )
        return Term(term.kind, *parts, label=label)

    def _binding(
        self, variables: Sequence[Term], free: frozenset[Term], values: Values
    ) -> dict[Term, Term]:
        """The values, and for each variable a symbol that is not printed like one of theirs."""
        taken, inside = {s for old in free for s in self.term(old, values).free}, dict(values)
        names = {s.label[0] for s in taken - {self.term(old, {}) for old in free}}
        for old in variables:
            new = symbol(old.label[0], self.type(old.type))
            clashes = new in taken or new.label[0] in names
            inside[old] = fresh(new.label[0], new.type, taken) if clashes else new
            taken.add(inside[old])
        return inside

    def theorem(self, node: Theorem, values: Values) -> Theorem:
        symbols = _symbols(node)
        values = {old: new for old, new in values.items() if old in symbols}
        if (key := (node, frozenset(values.items()))) not in self._theorems:
            is_same = all(self.term(term, values) is term for term in _terms(node))
            if is_same and self.supposed.isdisjoint(node.assumptions):
                self._theorems[key] = node
            else:
                self._theorems[key] = standing_for(self._rule(node, values), node)
        return self._theorems[key]

    def _rule(self, node: Theorem, values: Values) -> Theorem:
        def moved(term: Term) -> Term:
            return self.term(term, values)

        if node.rule == "generalise":
            old = node.statement.parts[0]
            inside = self._binding([old], _symbols(node) - {old}, values)
            return kernel.generalise(inside[old], self.theorem(node.premises[0], inside))
        statement, data = moved(node.statement), node.data
        given = [self.theorem(premise, values) for premise in node.premises]
        match node.rule:
            case "assume" | "define":
                return self._assumed(node, statement, values)
            case "law":
                return kernel.law(data[0], *map(self.type, data[1:]))
            case "combine":
                steps = (
                    kernel.Step(moved(a), self.theorem(t, values), moved(b)) for a, t, b in data[0]
                )
                signs = ((factor, self.theorem(t, values)) for factor, t in data[1])
                return kernel.combine(statement, steps, signs)
            case "congruence":
                return self._congruence(node.statement, given, values)
            case "square":
                return kernel.square(moved(data[0]), *given)
            case "vanishes":
                return kernel.vanishes(statement.parts[0], *given)
            case "counts":
                return kernel.counts(statement.parts[1].parts[0])
            case "root":
                return kernel.root(statement.parts[0].parts[1], *given)
            case "inverse":
                return kernel.inverse(statement.parts[0].parts[0], statement.parts[1], *given)
            case "restate":
                return kernel.restate(given[0], statement)
            case "conjunct":
                return kernel.conjunct(given[0], data[0])
            case "discharge":
                return kernel.discharge(self.theorem(data[0], values), *given)
            case "instantiate":
                return kernel.instantiate(given[0], moved(data[0]))
            case "witness":
                return kernel.witness(statement, moved(data[0]), *given)
            case "induction":
                return kernel.induction(statement, *given)
        # Each other rule takes its premises alone.
        found: Theorem = getattr(kernel, node.rule)(*given)
        return found

    def _assumed(self, node: Theorem, statement: Term, values: Values) -> Theorem:
        [assumed] = node.assumptions
        name, source, scope = assumed.name, assumed.source, assumed.scope
        if assumed in self.supposed:
            return kernel.assume(name, statement)
        if assumed not in self.whole.assumptions:
            return kernel.assume(name, statement, source, scope)
        if not assumed.defines:
            example = self._example(node, values)
            if source or scope != ANY:
                return cite(name, source, statement, scope=scope, example=example)
            return hypothesis(name, statement, example=example)
        if wrong := [h for h in assumed.defines if self.term(h, values).kind != "symbol"]:
            raise ProofError(
                f"“{name}” defines {wrong[0]}. Replace that by a symbol, or let `given` show that "
                f"{statement}."
            )
        return kernel.define(name, *(quantified(clause)[1] for clause in statement.parts))

    def _example(self, node: Theorem, values: Values) -> dict[Term, Any]:
        """Its formulas still serve. Its numbers do while each space only has another name."""
        names = [name for space in self.spaces.values() for name in space]
        is_renaming = len({n for n in names if n != LINE and not n.isdecimal()}) == len(names)
        example = {}
        for old, value in EXAMPLES.get(node, {}).items():
            if (new := self.term(old, values)).kind != "symbol":
                continue
            if isinstance(value, Written | Map | Term):
                example[new] = self.term(read(value), values)
            elif is_renaming and len(names) == len(self.spaces):
                example[new] = value
        return example

    def _congruence(self, old: Term, equations: list[Theorem], values: Values) -> Theorem:
        """Parts that differed may now agree, and a function may have become a formula."""
        pairs = zip(*(side.parts for side in old.parts), strict=True)
        differed = [(a, b) for a, b in pairs if normal_form(a) != normal_form(b)]
        needed = [
            equation
            for pair, equation in zip(differed, equations, strict=True)
            if len({normal_form(self.term(part, values)) for part in pair}) > 1
        ]
        new = self.term(old, values)
        if not needed:
            return kernel.combine(new)
        (f, *left), (g, *right) = ([self.term(p, values) for p in s.parts] for s in old.parts)
        if old.parts[0].kind != "apply" or "lambda" not in (f.kind, g.kind):
            return kernel.congruence(new.parts[0], new.parts[1], *needed)
        # Of any function, then of this one; and from there to the other, by their equation.
        heads = [] if normal_form(f) == normal_form(g) else [needed.pop(0)]
        taken = {s for term in (f, *left, *right) for s in term.free}.union(*map(_symbols, needed))
        any_ = fresh("f", f.type, taken)
        general = kernel.congruence(apply(any_, *left), apply(any_, *right), *needed)
        links = [kernel.instantiate(kernel.generalise(any_, general), f), *heads]
        for argument in right if heads else []:
            links[1] = kernel.instantiate(links[1], argument)
        a, b = (Term("identity", label=Operator(space, space)) for space in new.parts[0].shape)
        return kernel.combine(new, [kernel.Step(a, link, b) for link in links])
