"""The steps that the kernel takes in silence, written out for Lean, which checks them.

They are: multiplying out, reading a statement another way, and meeting a condition.
"""

import functools
import hashlib
import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from .. import kernel, scope
from ..expansion import Word, name_of, normal_form
from ..structure import fingerprint
from ..terms import INDEX, Operator, Term, Type, apply, substitute, symbol
from . import _reasons
from ._conditions import TRACE_CLASS_MARK, has_mean, is_trace_class, split, under
from ._reasons import Reason
from ._statements import Notation, Variable, call, nested, parameters

FINITE, TOLD = "finite", "told"

Pointwise = Callable[[Sequence[Term], Term], str]
"""From variables, and the equation of two functions at them: its proof."""


class Declaration(NamedTuple):
    """`texts` has each name's text in Lean's order, with `name` last."""

    name: str
    texts: dict[str, str]
    classes: frozenset[str]
    told: "Declaration | None" = None


class Steps(Notation):
    """`conditions` has the name of the proof of each one at hand. `told` has what Lean is told."""

    def __init__(self, is_finite: bool = False) -> None:
        super().__init__()
        self.is_finite = is_finite
        self.serial = itertools.count()
        self.conditions: dict[Term, str] = {}
        self.told: list[str] = []
        self.shared: dict[str, int] | None = None

    def term(self, term: Term) -> str:
        """A proof repeats its terms many times over, so it lists them in `shared`, by number."""
        text = super().term(term)
        if self.shared is None or not isinstance(term.type, Operator) or term.kind == "symbol":
            return text
        return f"⟪{self.shared.setdefault(text, len(self.shared))}⟫"

    def declare(self, keyword: str, prefix: str, text: str) -> Declaration:
        """It is named by a hash of its text, so those of several processes can be joined."""
        text = "".join(f"[{name}] " for name in sorted(self.classes)) + text
        name = f"{prefix}_{hashlib.sha256(text.encode()).hexdigest()[:12]}"
        texts = self.needs | {name: f"{keyword} {name} {text}"}
        return Declaration(name, texts, frozenset(self.classes))

    def use(self, other: Declaration, variables: Iterable[Variable] = (), *facts: str) -> str:
        if other.name not in self.needs:
            self.needs |= other.texts
            self.classes |= other.classes
        return call(other.name, *map(self.variable, variables), *facts)

    def fresh(self, of: Type) -> Term:
        return symbol(f"x{next(self.serial)}·", of)

    def step_name(self) -> str:
        return self.name(object(), f"s{next(self.serial)}")

    def block(self, prove: Callable[[], str], symbols: Sequence[Term] = ()) -> str:
        """A proof within a binder. Earlier conditions on `symbols` are of no use there."""
        outer = self.conditions
        self.conditions = {c: name for c, name in outer.items() if c.free.isdisjoint(symbols)}
        proof, self.conditions = prove(), outer
        return proof

    def for_all(self, x: Term, prove: Callable[[], str]) -> str:
        with self.binding([x]) as binder:
            return f"(fun {binder} => {self.block(prove, [x])})"

    def given(self, conditions: Sequence[Term], prove: Callable[[], str]) -> str:
        """A proof of `under(conditions, ...)`."""
        if not conditions:
            return prove()
        names = {condition: self.step_name() for condition in conditions}
        binders = " ".join(f"({names[c]} : {self.term(c)})" for c in conditions)
        outer, self.conditions = self.conditions, self.conditions | names
        body, self.conditions = self.block(prove), outer
        return f"(fun {binders} => {body})"

    # Multiplying out.

    def expand(self, *terms: Term, small: Sequence[Word] = ()) -> str:
        """Lean is shown why words are trace class, and why atoms written unalike are one letter."""
        words = [*small, *_reasons.rotated_words(terms)]
        if self.is_finite:
            facts = [self.name(FINITE, FINITE)] * bool(words)
        else:
            atoms = _reasons.atoms_of(terms) if words else {}
            found = (_reasons.why_trace_class(word, atoms, self.conditions) for word in words)
            reasons = dict.fromkeys(itertools.chain(*found))
            facts = [*map(self.reason, reasons)]
            terms += tuple(reason.subject for reason in reasons)
        first: dict[str, Term] = {}
        values = filter(_reasons.is_atom, _reasons.outside_atoms(terms))
        pairs = [(atom, first.setdefault(name_of(atom), atom)) for atom in values]
        same = (self.congruence(a, b) for a, b in pairs if fingerprint(a) != fingerprint(b))
        return f"(by expand [{', '.join(same)}] [{', '.join(facts)}])"

    def congruence(self, left: Term, right: Term, equations: Iterable[Pointwise] = ()) -> str:
        """Replace the parts that differ. `equations` are for those that do not expand alike."""
        given, holes, parts, proofs = iter(equations), [], [], []
        for a, b in zip(left.parts, right.parts, strict=True):
            is_same = fingerprint(a) == fingerprint(b)
            parts.append(a if is_same else self.fresh(a.type))
            if not is_same:
                holes.append(parts[-1])
                equation = None if normal_form(a) == normal_form(b) else next(given)
                proofs.append(f"{self.term(a)} {self.term(b)} {self.equal(a, b, equation)}")
        if not holes:
            return call("Eq.refl", self.term(left))
        operation = self.term(Term("lambda", *holes, Term(left.kind, *parts, label=left.label)))
        start = call("Eq.refl", operation)
        return functools.reduce(functools.partial(call, "Rule.congruent"), proofs, start)

    def equal(self, a: Term, b: Term, equation: Pointwise | None) -> str:
        """a = b, for two terms of any type: by the equation, or else because they expand alike."""
        if a.type == INDEX:
            return call("Rule.index", self.term(a), self.term(b), self.expand(a, b))
        variables = [*map(self.fresh, getattr(a.type, "arguments", ()))]
        values = kernel.equality(*(apply(f, *variables) if variables else f for f in (a, b)))

        def pointwise(left: list[Term]) -> str:
            if left:
                return call("funext", self.for_all(left[0], lambda: pointwise(left[1:])))
            return equation(variables, values) if equation else self.expand(values)

        return pointwise(variables)

    # Statements.

    def convert(self, proof: str, old: Term, new: Term) -> str:
        """A proof of one statement becomes a proof of another with the same normal form.

        The conditions in the new one must give those in the old.
        """
        if fingerprint(old) == fingerprint(new):
            return proof
        (asked, old), (granted, new) = split(old), split(new)
        if asked or granted:
            return self.given(
                granted, lambda: self.convert(call(proof, *map(self.meet, asked)), old, new)
            )
        match old.kind:
            case "forall":
                x = self.fresh(old.parts[0].type)
                old, new = (substitute(s.parts[1], {s.parts[0]: x}) for s in (old, new))
                return self.for_all(x, lambda: self.convert(call(proof, self.term(x)), old, new))
            case "exists":
                x, name = self.fresh(old.parts[0].type), self.step_name()
                old, new = (substitute(s.parts[1], {s.parts[0]: x}) for s in (old, new))
                each = self.for_all(x, lambda: f"fun {name} => {self.convert(name, old, new)}")
                return call("Rule.exists_imp", proof, each)
            case "implies":
                name = self.step_name()
                premise = self.convert(name, new.parts[0], old.parts[0])
                conclusion = self.convert(call(proof, premise), old.parts[1], new.parts[1])
                return f"(fun {name} => {conclusion})"
            case "and":
                parts = [conjunct(proof, k, len(old.parts)) for k in range(len(old.parts))]
                return nested("And.intro", [*map(self.convert, parts, old.parts, new.parts)])
        return call(f"Rule.{old.kind}", proof, self.expand(old, new))

    # Conditions.

    def meet(self, condition: Term) -> str:
        """A proof of the condition, from those at hand."""
        for other, name in self.conditions.items():
            if fingerprint(other) == fingerprint(condition):
                return name
        if condition.kind == "forall":
            x = self.fresh(condition.parts[0].type)
            body = substitute(condition.parts[1], {condition.parts[0]: x})
            return self.for_all(x, lambda: self.meet(body))
        [subject] = (mark := condition.parts[0]).parts
        if mark.label == TRACE_CLASS_MARK:
            return self.expand(subject, small=_reasons.words_of(subject))
        if scope.is_polynomial(subject):
            return self.tell(condition)
        reasons = _reasons.why_integrable(subject, self.conditions)
        # Splitting a function into its summands may rotate its traces.
        functions = (mean.parts[1] for mean in (subject, *(r.subject for r in reasons)))
        needed = {product for f in functions for _, product in scope.needs_of(f)}
        products = sorted((p for p in needed if not scope.is_integrand(p)), key=fingerprint)
        traces = [*map(is_trace_class, products)]
        fact = self.tell(under([*(has_mean(r.subject) for r in reasons), *traces], condition))
        return call(fact, *map(self.reason, reasons), *map(self.meet, traces))

    def reason(self, reason: Reason) -> str:
        subject, condition, values = reason
        if condition is not None:
            return call(self.conditions[condition], *map(self.term, values))
        if subject.label[0] != "sum":
            return self.tell(is_trace_class(subject))
        each = self.meet(is_trace_class(subject.parts[1]))
        return call("Rule.traceClassSum", *map(self.term, subject.parts), each)

    def tell(self, statement: Term) -> str:
        """A fact about means that `scope` vouches for at all values of its symbols."""
        fact = self.hear(_closed(statement))
        return call(fact, *map(self.variable, parameters(statement)))

    def hear(self, facts: Declaration) -> str:
        """Their proof, from the theorem's hypothesis `told`."""
        if (name := self.use(facts)) not in self.told:
            self.told.append(name)
        return self.name(TOLD, TOLD) + ".2" * self.told.index(name) + ".1"


@functools.cache
def _closed(statement: Term) -> Declaration:
    writer = Steps()
    binders = writer.binders(parameters(statement))
    text = f"∀ {binders}, " * bool(binders) + writer.term(statement)
    return writer.declare("abbrev", "fact", f": Prop :=\n  {text}")


def conjunct(proof: str, position: int, count: int) -> str:
    position %= count
    return proof + ".2" * position + ".1" * (position < count - 1)
