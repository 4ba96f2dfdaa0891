"""A theorem's whole derivation as Lean declarations. Lean checks the proofs: they are not trusted.

A declaration is named by a hash of its text, so those of several processes can be joined.
"""

import functools
import graphlib
import hashlib
import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from .. import kernel
from ..expansion import name_of, normal_form
from ..kernel import Assumption, Theorem
from ..scope import ANY
from ..structure import ancestors
from ..terms import SCALAR, Function, Operator, Term, Type, apply, are_inverses, substitute, symbol
from ._statements import Notation, Variable, call, comment, nested, variable_of, variables_of

FINITE, MEANING = "finite", "meaning"


class Export(NamedTuple):
    """`name` is the last of `declarations`, which has each name's text, in Lean's order."""

    name: str
    declarations: dict[str, str]
    title: str = ""


def export(theorem: Theorem, title: str = "") -> Export:
    """The theorem, after all that its statement and its proof need."""
    order = graphlib.TopologicalSorter({node: node.premises for node in ancestors([theorem])})
    # From the leaves up, so that a long derivation needs no deep recursion.
    for node in order.static_order():
        _assumptions(node)
        if _is_lemma(node):
            _lemma(node)
    while theorem.rule == "restate" and not _is_lemma(theorem):
        [theorem] = theorem.premises
    return _lemma(theorem)._replace(title=title)


@functools.cache
def _assumptions(theorem: Theorem) -> tuple[Assumption, ...]:
    """The kernel knows what √ and ⁻¹ mean. Lean is told, by one more hypothesis for each."""
    told = [a for premise in theorem.premises for a in _assumptions(premise) if a.kind == MEANING]
    if theorem.rule == "root":
        told.append(_roots(theorem.premises[0].statement.parts[0].shape))
    if theorem.rule == "inverse":
        told.append(_inverses(theorem.statement.parts[0].parts[0].shape))
    return tuple(dict.fromkeys([*theorem.assumptions, *told]))


def _roots(shape: Operator) -> Assumption:
    x = symbol("x", shape)
    positive = kernel.assume("", Term("at_most", Term("zero", label=shape), x))
    law = kernel.generalise(x, kernel.discharge(positive, kernel.root(x, positive)))
    return Assumption("what a square root is", MEANING, law.statement)


def _inverses(shape: Operator) -> Assumption:
    a, b = symbol("a", shape), symbol("b", Operator(*shape[::-1]))
    both = kernel.assume("", are_inverses(a, b))
    law = kernel.generalise(b, kernel.discharge(both, kernel.inverse(a, b, both)))
    return Assumption("what an inverse is", MEANING, kernel.generalise(a, law).statement)


def _parameters(statements: Iterable[Term]) -> list[Variable]:
    return sorted(frozenset[Variable]().union(*map(variables_of, statements)), key=repr)


@functools.cache
def _symbols(theorem: Theorem) -> list[Variable]:
    return _parameters([theorem.statement, *(a.statement for a in _assumptions(theorem))])


def _is_lemma(theorem: Theorem) -> bool:
    """What an author stated is declared once. The search's own steps go inside its proof."""
    if theorem.rule == "restate":
        [premise] = theorem.premises
        return not (premise.statement is theorem.statement and _is_lemma(premise))
    return theorem.rule == "induction"


@functools.cache
def _lemma(theorem: Theorem) -> Export:
    return Writer().theorem(theorem)


@functools.cache
def _abbreviation(statement: Term) -> Export:
    writer = Writer()
    binders = writer.binders(_parameters([statement]))
    return writer.declare("def", "assumed", f"{binders} : Prop :=\n  {writer.term(statement)}")


def _atoms(terms: Iterable[Term]) -> Iterator[Term]:
    """The values of functions that an expansion takes for letters."""
    seen, waiting = set(), list(terms)
    while waiting:
        if (term := waiting.pop()) not in seen:
            seen.add(term)
            if term.kind in ("apply", "known"):
                yield term
            else:
                waiting += term.parts


class Writer(Notation):
    """Writes one declaration."""

    def __init__(self) -> None:
        super().__init__()
        self.serial = itertools.count()
        self.steps: dict[Theorem, str] = {}
        self.lines: list[str] = []
        self.in_proof = False

    def term(self, term: Term) -> str:
        """A proof repeats its terms many times over, and Lean reads those in ⟪ ⟫ only once."""
        text = super().term(term)
        is_shared = self.in_proof and isinstance(term.type, Operator) and text[0] + text[-1] == "()"
        return f"⟪{text[1:-1]}⟫" if is_shared else text

    def declare(self, keyword: str, prefix: str, text: str) -> Export:
        name = f"{prefix}_{hashlib.sha256(text.encode()).hexdigest()[:12]}"
        return Export(name, self.needs | {name: f"{keyword} {name} {text}"})

    def theorem(self, theorem: Theorem) -> Export:
        """The header is trusted to say what the kernel's theorem says."""
        self.bound = _symbols(theorem)
        lines = [self.binders(self.bound)]
        if theorem.scope != ANY:
            lines.append(f"({self.name(FINITE, FINITE)} : FiniteDimension)")
        for assumption in _assumptions(theorem):
            short = self.use(
                _abbreviation(assumption.statement), _parameters([assumption.statement])
            )
            why = comment(f"{assumption.kind}: {assumption.name}")
            lines.append(f"({self.hypothesis(assumption)} : {short}) {why}")
        lines.append(f": {self.term(theorem.statement)} := (")
        self.in_proof = True
        proof = self.block(lambda: self.rule(theorem))
        # A symbol that only the proof mentions may have any value.
        lines += [f"have {self.binders([v])[1:-1]} := default;" for v in self.loose]
        text = "\n".join([*lines, f"{proof})"])
        return self.declare("theorem", "proved", text.replace("\n", "\n  "))

    def block(self, prove: Callable[[], str], symbols: Sequence[Term] = ()) -> str:
        """A proof, after the steps that it needs. Earlier steps about `symbols` are of no use."""
        outer, rebound = (self.steps, self.lines), set(map(variable_of, symbols))
        self.steps = {t: name for t, name in self.steps.items() if rebound.isdisjoint(_symbols(t))}
        self.lines = lines = []
        lines.append(prove())
        self.steps, self.lines = outer
        return "\n".join(lines)

    def for_all(self, x: Term, prove: Callable[[], str]) -> str:
        with self.binding([x]) as binder:
            return f"(fun {binder} => {self.block(prove, [x])})"

    def hypothesis(self, assumption: Assumption) -> str:
        known = sum(isinstance(thing, Assumption) for thing in self.names)
        return self.name(assumption, f"h{known + 1}")

    def use(self, other: Export, variables: Iterable[Variable], *facts: str) -> str:
        self.needs |= other.declarations
        return call(other.name, *map(self.variable, variables), *facts)

    def proof(self, theorem: Theorem) -> str:
        if _is_lemma(theorem):
            facts = [self.name(FINITE, FINITE)] * (theorem.scope != ANY)
            facts += map(self.hypothesis, _assumptions(theorem))
            return self.use(_lemma(theorem), _symbols(theorem), *facts)
        if theorem.rule not in ("combine", "congruence", "conjoin", "generalise", "discharge"):
            return self.rule(theorem)
        if theorem not in self.steps:
            # Lean infers what the other rules state.
            stated = f" : {self.term(theorem.statement)}" if theorem.rule == "combine" else ""
            proof = self.rule(theorem)
            self.steps[theorem] = name = self.name(object(), f"s{next(self.serial)}")
            self.lines.append(f"have {name}{stated} := {proof};")
        return self.steps[theorem]

    def rule(self, theorem: Theorem) -> str:
        statement, premises, data = theorem.statement, theorem.premises, theorem.data
        match theorem.rule:
            case "assume" | "define":
                return self.hypothesis(theorem.assumptions[0])
            case "combine":
                return self.combine(statement, *data)
            case "congruence":
                return self.congruence(statement.parts[0], statement.parts[1], premises)
            case "restate":
                return self.saying(premises[0], statement)
            case "generalise":
                return self.for_all(statement.parts[0], lambda: self.proof(*premises))
            case "discharge":
                name = self.hypothesis(data[0].assumptions[0])
                body = self.block(lambda: self.proof(*premises))
                return f"(fun ({name} : {self.term(statement.parts[0])}) => {body})"
            case "modus_ponens":
                needed = premises[0].statement.parts[0]
                return call(self.proof(premises[0]), self.saying(premises[1], needed))
            case "induction":
                motive = self.for_all(statement.parts[0], lambda: self.term(statement.parts[1]))
                cases = map(self.saying, premises, kernel.induction_goals(statement))
                return call("Rule.induction", motive, *cases)
            case "root":
                x = statement.parts[0].parts[1]
                positive = self.saying(premises[0], Term("at_most", Term("zero", label=x.shape), x))
                return call(self.hypothesis(_roots(x.shape)), self.term(x), positive)
            case "inverse":
                [a], b = statement.parts[0].parts, statement.parts[1]
                both = self.saying(premises[0], are_inverses(a, b))
                return call(self.hypothesis(_inverses(a.shape)), self.term(a), self.term(b), both)
            case "vanishes":
                return self.vanishes(statement.parts[0], premises[0])
        proofs = [*map(self.proof, premises)]
        match theorem.rule:
            case "conjoin":
                return nested("And.intro", proofs)
            case "conjunct":
                return _conjunct(proofs[0], data[0], len(premises[0].statement.parts))
            case "instantiate":
                return call(*proofs, self.term(data[0]))
            case "square":
                rule = "Rule.sandwich" if proofs else "Rule.square"
                return call(rule, self.term(data[0]), *proofs)
            case "counts":
                return call("Rule.counts", self.term(statement.parts[1].parts[0]))
            case "trace":
                return call("Rule.trace", *proofs, self.expand(statement))
        return call(f"Rule.{theorem.rule}", *proofs)

    def combine(
        self, statement: Term, steps: Sequence[kernel.Step], signs: Sequence[tuple[object, Theorem]]
    ) -> str:
        terms, zeros = [statement], []
        for a, theorem, b in steps:
            rule = "Rule.scalarStep" if theorem.statement.parts[0].type == SCALAR else "Rule.step"
            zeros.append("\n    " + call(rule, self.term(a), self.proof(theorem), self.term(b)))
            terms += [a, theorem.statement, b]
        zero = nested("Rule.steps", [*zeros, "Rule.noSteps"])
        total = "\n    " + self.expand(*terms, *(theorem.statement for _, theorem in signs))
        if statement.kind == "equal":
            return call("Rule.equation", zero, total)
        positive = "Rule.noSigns"
        for factor, theorem in signs:
            positive = call("Rule.sign", f"({factor})", self.proof(theorem), positive)
        return call("Rule.inequality", zero, positive, total)

    def vanishes(self, x: Term, theorem: Theorem) -> str:
        size = Term("compose", Term("adjoint", x), x)
        traced = size.type != theorem.statement.parts[0].type
        size = Term("trace", size) if traced else size
        small = self.saying(theorem, Term("at_most", size, Term("zero", label=size.shape)))
        if traced:
            return call("Rule.traceVanishes", self.term(x), small, self.expand(x))
        return call("Rule.vanishes", self.term(x), small)

    def expand(self, *terms: Term) -> str:
        """Lean is shown why atoms that are written differently are one letter."""
        first: dict[str, Term] = {}
        pairs = [(atom, first.setdefault(name_of(atom), atom)) for atom in _atoms(terms)]
        same = (self.congruence(atom, other) for atom, other in pairs if atom is not other)
        return f"(by expand [{', '.join(same)}])"

    def congruence(self, left: Term, right: Term, equations: Iterable[Theorem] = ()) -> str:
        """Replace the parts that differ. `equations` are for those that do not expand alike."""
        given, holes, parts, proofs = iter(equations), [], [], []
        for a, b in zip(left.parts, right.parts, strict=True):
            parts.append(a if a is b else self.fresh(a.type))
            if a is not b:
                holes.append(parts[-1])
                theorem = None if normal_form(a) == normal_form(b) else next(given)
                inferred = theorem and theorem.statement.parts == (a, b)
                sides = "_ _" if inferred else f"{self.term(a)} {self.term(b)}"
                proofs.append(f"{sides} {self.equal(a, b, theorem)}")
        if not holes:
            return call("Eq.refl", self.term(left))
        operation = self.term(Term("lambda", *holes, Term(left.kind, *parts, label=left.label)))
        start = call("Eq.refl", operation)
        return functools.reduce(functools.partial(call, "Rule.congruent"), proofs, start)

    def equal(self, a: Term, b: Term, theorem: Theorem | None) -> str:
        """a = b, for two terms of any type: by the theorem, or else because they expand alike."""
        if not isinstance(a.type, Function | Operator):
            return "rfl"
        statement = kernel.equality(a, b)
        if isinstance(a.type, Operator):
            return self.saying(theorem, statement) if theorem else self.expand(statement)
        variables = [*map(self.fresh, a.type.arguments)]
        values = apply(a, *variables), apply(b, *variables)
        at = theorem and functools.reduce(kernel.instantiate, variables, theorem)

        def pointwise(left: list[Term]) -> str:
            if not left:
                return self.equal(*values, at)
            return call("funext", self.for_all(left[0], lambda: pointwise(left[1:])))

        return pointwise(variables)

    def saying(self, theorem: Theorem, statement: Term) -> str:
        return self.convert(self.proof(theorem), theorem.statement, statement)

    def convert(self, proof: str, old: Term, new: Term) -> str:
        """A proof of one statement becomes a proof of another with the same normal form."""
        if old is new:
            return proof
        match old.kind:
            case "forall":
                x = self.fresh(old.parts[0].type)
                old, new = (substitute(s.parts[1], {s.parts[0]: x}) for s in (old, new))
                return self.for_all(x, lambda: self.convert(call(proof, self.term(x)), old, new))
            case "implies":
                given = self.name(object(), f"s{next(self.serial)}")
                premise = self.convert(given, new.parts[0], old.parts[0])
                conclusion = self.convert(call(proof, premise), old.parts[1], new.parts[1])
                return f"(fun {given} => {conclusion})"
            case "and":
                parts = [_conjunct(proof, k, len(old.parts)) for k in range(len(old.parts))]
                return nested("And.intro", [*map(self.convert, parts, old.parts, new.parts)])
        return call(f"Rule.{old.kind}", proof, self.expand(old, new))

    def fresh(self, of: Type) -> Term:
        return symbol(f"x{next(self.serial)}·", of)


def _conjunct(proof: str, position: int, count: int) -> str:
    position %= count
    return proof + ".2" * position + ".1" * (position < count - 1)
