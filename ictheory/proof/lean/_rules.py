"""Each rule of the kernel as a step in Lean. Lean checks the proofs: they are not trusted."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from .. import kernel
from ..kernel import Assumption, Theorem
from ..scope import FINITE
from ..terms import SCALAR, Term, are_inverses, substitute, subterms
from ._conditions import as_needed, at_conclusion, has_mean, is_trace_class, split, under
from ._reasons import is_atom, outside_atoms
from ._statements import Variable, call, gaussian_of, nested, parameters, variable_of
from ._steps import Steps, conjunct

HYPOTHESES = {
    "bounded": ("Bounded", "Bounded.bounded"),
    "archimedean": ("Archimedean", "Archimedean.closed"),
    "coercive": ("Coercive", "Rule.coercive"),
}
"""The laws that Lean does not prove: the class that grants each, and its name there."""

OF_MEANS = {
    "mean of one": "Law.one",
    "mean is linear": "Law.linear",
    "mean of a multiple": "Law.multiple",
    "mean of an adjoint": "Law.adjoint",
    "mean of an inner product": "Law.inner",
    "mean is positive": "Law.positive",
}

NAMED = ("combine", "congruence", "conjoin", "generalise", "discharge", "witness", "choose")
"""The rules whose steps are long enough to be written only once."""


MAX_STEPS = 60
"""Lean's time grows much faster than the length of one declaration."""


class Proof(NamedTuple):
    """`says` is a theorem's statement, with the conditions that Lean's proof has in it."""

    text: str
    says: Term


@functools.cache
def symbols_of(theorem: Theorem) -> list[Variable]:
    return parameters(as_needed(theorem, False), *(a.statement for a in theorem.assumptions))


@functools.cache
def is_lemma(theorem: Theorem) -> bool:
    """What an author stated is declared once. The search's own steps go inside, up to a limit."""
    if theorem.rule == "restate":
        [premise] = theorem.premises
        return not (premise.statement is theorem.statement and is_lemma(premise))
    is_long = theorem.rule in NAMED and _length(theorem) > MAX_STEPS
    return is_long or theorem.rule in ("induction", "law")


@functools.cache
def _length(theorem: Theorem) -> int:
    return 1 + sum(1 if is_lemma(p) else _length(p) for p in dict.fromkeys(theorem.premises))


class Rules(Steps, ABC):
    """Writes one proof. With `all_finite`, every step is taken in finite dimension."""

    def __init__(self, theorem: Theorem, all_finite: bool) -> None:
        super().__init__(all_finite or theorem.scope == FINITE)
        self.all_finite = all_finite
        self.steps: dict[Theorem, Proof] = {}
        self.lines: list[str] = []

    @abstractmethod
    def cite(self, lemma: Theorem) -> str:
        """A proof of `as_needed(lemma)`, by its own declaration."""

    def block(self, prove: Callable[[], str], symbols: Sequence[Term] = ()) -> str:
        """A proof, after the steps that it needs. Earlier steps about `symbols` are of no use."""
        outer, rebound = (self.steps, self.lines), set(map(variable_of, symbols))
        self.steps = {t: p for t, p in self.steps.items() if rebound.isdisjoint(symbols_of(t))}
        self.lines = lines = list[str]()
        last = super().block(prove, symbols)
        self.steps, self.lines = outer
        return "\n".join(["in_steps", *lines, f"and_so {last}"]) if lines else last

    def hypothesis(self, assumption: Assumption) -> str:
        known = sum(isinstance(thing, Assumption) for thing in self.names)
        return self.name(assumption, f"h{known + 1}")

    def proof(self, theorem: Theorem) -> Proof:
        """The conditions at hand must give those that the theorem needs as a whole."""
        if theorem in self.steps:
            return self.steps[theorem]
        if is_lemma(theorem):
            text, says = self.cite(theorem), as_needed(theorem, self.all_finite)
        elif theorem.rule == "restate":
            return self.proof(*theorem.premises)
        else:
            text, says = self.rule(theorem)
        conditions, says = split(says)
        text = call(text, *map(self.meet, conditions))
        if conditions or theorem.rule in NAMED:
            # Lean infers what the other rules state.
            stated = f" : {self.term(says)}" if theorem.rule == "combine" else ""
            self.steps[theorem] = Proof(name := self.step_name(), says)
            self.lines.append(f"have {name}{stated} := {text};")
        return self.steps.get(theorem, Proof(text, says))

    def saying(self, theorem: Theorem, statement: Term) -> str:
        return self.convert(*self.proof(theorem), statement)

    def rule(self, theorem: Theorem) -> Proof:
        """These rules keep the conditions within a statement. The others have none left."""
        statement, premises, data = theorem.statement, theorem.premises, theorem.data
        match theorem.rule:
            case "law":
                return self.law(data[0], statement)
            case "restate":
                return self.proof(*premises)
            case "generalise":
                x = statement.parts[0]
                with self.binding([x]) as binder:
                    text, says = self.within(premises[0], x)
                return Proof(f"(fun {binder} => {text})", Term("forall", x, says))
            case "discharge":
                name, premise = self.hypothesis(data[0].assumptions[0]), statement.parts[0]
                text, says = self.within(premises[0])
                text = f"(fun ({name} : {self.term(premise)}) => {text})"
                return Proof(text, Term("implies", premise, says))
            case "conjoin":
                parts = [self.within(p) if self.asked(p) else self.proof(p) for p in premises]
                text = nested("And.intro", [part.text for part in parts])
                return Proof(text, Term("and", *(part.says for part in parts)))
            case "conjunct":
                text, says = self.proof(*premises)
                return Proof(conjunct(text, data[0], len(says.parts)), says.parts[data[0]])
            case "instantiate":
                text, says = self.proof(*premises)
                instance = substitute(says.parts[1], {says.parts[0]: data[0]})
                return Proof(call(text, self.term(data[0])), instance)
            case "modus_ponens":
                text, says = self.proof(premises[0])
                return Proof(call(text, self.saying(premises[1], says.parts[0])), says.parts[1])
        return Proof(self.outright(theorem), statement)

    def asked(self, theorem: Theorem) -> list[Term]:
        return split(as_needed(theorem, self.is_finite))[0]

    def within(self, theorem: Theorem, *rebound: Term) -> Proof:
        """The theorem under its conditions, in a block of its own."""
        conditions, found = self.asked(theorem), []

        def prove() -> str:
            found.append(self.proof(theorem))
            return found[0].text

        text = self.block(lambda: self.given(conditions, prove), rebound)
        return Proof(text, under(conditions, found[0].says))

    def outright(self, theorem: Theorem) -> str:
        statement, premises, data = theorem.statement, theorem.premises, theorem.data
        match theorem.rule:
            case "assume" | "define":
                return self.hypothesis(theorem.assumptions[0])
            case "combine":
                return self.combine(statement, *data)
            case "congruence":
                equations = (functools.partial(self.pointwise, premise) for premise in premises)
                return self.congruence(statement.parts[0], statement.parts[1], equations)
            case "induction":
                cases = map(self.saying, premises, kernel.induction_goals(statement))
                return call("Rule.induction", self.motive(statement), *cases)
            case "witness":
                instance = substitute(statement.parts[1], {statement.parts[0]: data[0]})
                holds = self.saying(premises[0], instance)
                return call("Rule.witness", self.motive(statement), self.term(data[0]), holds)
            case "choose":
                x, body = premises[1].statement.parts
                existence = self.saying(premises[0], found := Term("exists", x, body.parts[0]))
                each = self.saying(premises[1], premises[1].statement)
                return call(
                    "Rule.choose", self.motive(found), self.term(statement), existence, each
                )
            case "root":
                self.classes.add("Roots")
                x = statement.parts[0].parts[1]
                positive = self.saying(premises[0], Term("at_most", Term("zero", label=x.shape), x))
                return f"({call('Rule.root', self.term(x), positive)} : {self.term(statement)})"
            case "inverse":
                [a], b = statement.parts[0].parts, statement.parts[1]
                both = self.saying(premises[0], are_inverses(a, b))
                return call("Rule.inverse", self.term(a), self.term(b), both)
            case "vanishes":
                return self.vanishes(statement.parts[0], premises[0])
        proofs = [self.proof(premise).text for premise in premises]
        match theorem.rule:
            case "square":
                rule = "Rule.sandwich" if proofs else "Rule.square"
                return call(rule, self.term(data[0]), *proofs)
            case "counts":
                return call("Rule.counts", self.term(statement.parts[1].parts[0]))
            case "trace":
                return call(
                    "Rule.trace", *proofs, self.meet(is_trace_class(statement.parts[1].parts[0]))
                )
        return call(f"Rule.{theorem.rule}", *proofs)

    def motive(self, statement: Term) -> str:
        return self.for_all(statement.parts[0], lambda: self.term(statement.parts[1]))

    def pointwise(self, theorem: Theorem, variables: Sequence[Term], equation: Term) -> str:
        return self.saying(functools.reduce(kernel.instantiate, variables, theorem), equation)

    def law(self, name: str, statement: Term) -> Proof:
        """Lean has its own statement of each law, and must find that the kernel's is the same."""
        means = (part for part in subterms(statement) if part.kind == "known")
        if name in OF_MEANS:
            text = self.for_all(
                statement.parts[0], lambda: call(OF_MEANS[name], self.law_of(next(means)))
            )
        elif name in ("covariance", "rotation"):
            text = f"Gaussians.{gaussian_of(next(means))}_{name}"
        elif name in HYPOTHESES:
            granted_by, text = HYPOTHESES[name]
            self.classes.add(granted_by)
        else:
            text = f"Rule.{name}"
        says = at_conclusion(statement, functools.partial(_conditions_of_law, name))
        return Proof(f"({text} : {self.term(says)})", says)

    def combine(
        self, statement: Term, steps: Sequence[kernel.Step], signs: Sequence[tuple[object, Theorem]]
    ) -> str:
        terms, zeros = [statement], []
        for a, theorem, b in steps:
            rule = "Rule.scalarStep" if theorem.statement.parts[0].type == SCALAR else "Rule.step"
            text, says = self.proof(theorem)
            zeros.append("\n    " + call(rule, self.term(a), text, self.term(b)))
            terms += [a, says, b]
        zero, positive = nested("Rule.steps", [*zeros, "Rule.noSteps"]), "Rule.noSigns"
        for factor, theorem in signs:
            text, says = self.proof(theorem)
            positive = call("Rule.sign", f"({factor})", text, positive)
            terms.append(says)
        total = "\n    " + self.expand(*terms)
        if statement.kind == "equal":
            return call("Rule.equation", zero, total)
        return call("Rule.inequality", zero, positive, total)

    def vanishes(self, x: Term, theorem: Theorem) -> str:
        square = Term("compose", Term("adjoint", x), x)
        size = square if square.type == theorem.statement.parts[0].type else Term("trace", square)
        small = self.saying(theorem, Term("at_most", size, Term("zero", label=size.shape)))
        if size is square:
            return call("Rule.vanishes", self.term(x), small)
        return call("Rule.traceVanishes", self.term(x), small, self.meet(is_trace_class(square)))


def _conditions_of_law(name: str, conclusion: Term) -> list[Term]:
    """As Analysis.lean has them."""
    match name:
        case "mean is linear" | "mean of an inner product":
            return [has_mean(m) for m in outside_atoms(conclusion.parts[1:]) if is_atom(m)][::-1]
        case "rotation":
            return [has_mean(conclusion.parts[0])]
        case "covariance":
            return [is_trace_class(conclusion.parts[0].parts[0])]
    return []
