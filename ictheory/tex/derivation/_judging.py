"""The outcome of one step, with all the care that an accusation needs."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...proof import kernel, text
from ...proof.counterexamples import Counterexample
from ...proof.structure import inverted
from ...proof.terms import INDEX, Function, Term, quantified
from ..clauses import Clause
from ..lexing import Unread
from ..reading import ANY_COUNT, Misfit, side
from ..symbols import Symbols, Undeclared
from . import _repairs
from ._assuming import conditions, relation, source
from ._deciding import GLANCE, Question
from ._facts import WRITTEN, Knowledge, Said, existence, lengths, spaces
from .outcomes import CheckedStep

MAX_SHOWN = 200


@dataclass
class Referee:
    symbols: Symbols
    knowledge: Knowledge
    comment: str
    """What a line that is offered starts with."""
    advises: bool
    """Whether to seek near misses and plain facts."""

    def judge(
        self, step: CheckedStep, clause: Clause, k: int, above: Sequence[Said], may_be_given: bool
    ) -> Question | None:
        """`above` is what the row before said, and was not proved."""
        try:
            question = self._question(step, clause, k)
        except (Unread, Misfit) as fault:
            self.refuse(step, fault)
            if isinstance(fault, Misfit):
                self._suggest(step, clause, k, None)
            return None
        theorem = question.plain_proof()
        step.counterexample = None if theorem else question.refutation(GLANCE)
        if theorem := theorem or (None if step.counterexample else question.proof()):
            self._accept(step, question, theorem)
        else:
            step.counterexample = step.counterexample or question.refutation()
            self._doubt(step, question, clause, k, above, may_be_given)
        if step.outcome != "fails":
            self.knowledge.note_inverses(question.reading.term)
        return question

    def refuse(self, step: CheckedStep, fault: Exception) -> None:
        step.outcome = "fails" if isinstance(fault, Misfit) else "unread"
        step.message = str(fault)
        step.missing = fault.names if isinstance(fault, Undeclared) else []

    def _question(self, step: CheckedStep, clause: Clause, k: int) -> Question:
        reading = relation(clause, k, self.symbols)
        step.reading, step.notes = reading.as_written, reading.notes + reading.doubts
        step.inverses = _inverses(existence(reading.term))
        self.symbols.settle(reading.term)
        try:
            premises = [Said(each.term, step.line) for each in conditions(clause, self.symbols)]
        except (Unread, Misfit) as fault:
            premises, clause.doubt = [], f"Its condition is not read: {fault}"
        return Question(reading, self.knowledge, self.symbols.counts, tuple(premises))

    def _accept(self, step: CheckedStep, question: Question, theorem: kernel.Theorem) -> None:
        if not question.is_met(theorem):
            step.outcome = "undecided"
            step.message = (
                "It follows from what is assumed, but no values were found that meet all that: "
                f"{'; '.join(text(a.statement) for a in theorem.assumptions)}."
            )
            return
        step.outcome, step.theorem, step.counterexample = "proved", theorem, None
        used = _inverses([a.statement for a in theorem.assumptions if a.name == WRITTEN])
        step.inverses = [*dict.fromkeys(step.inverses + used)]
        if theorem.assumptions and not question.premises and not question.reading.shifts:
            self.knowledge.proved.add(Said(theorem.statement, step.line, theorem=theorem))

    def _doubt(
        self,
        step: CheckedStep,
        question: Question,
        clause: Clause,
        k: int,
        above: Sequence[Said],
        may_be_given: bool,
    ) -> None:
        """It is not proved. It fails only if nothing else explains that."""
        step.outcome, step.may_be_given = "undecided", step.counterexample is not None
        hints = [*self.knowledge.mentioned.recent(question.goal), *above]
        hints = [*dict.fromkeys(h for h in hints if h.statement is not question.reading.term)]
        if hints and not (found := step.counterexample and question.given(*hints).refutation()):
            for said in (above, *([hint] for hint in hints[::-1]), hints):
                if said and self._follows(step, question, said):
                    return
            if step.counterexample:
                step.counterexample = None
                lines = ", ".join(dict.fromkeys(str(hint.line) for hint in hints))
                step.message = f"It may rest on line {lines}, which is neither proved nor assumed."
                return
        elif hints:
            step.counterexample = found
        if may_be_given and step.counterexample:
            step.counterexample, step.offer = None, f"assume {source(clause, k)}"
            step.message = (
                "It does not follow from what is declared, and the text seems to give it. "
                f"If so, put `{self.comment}given` before it, or write := to define."
            )
            return
        self._explain(step, question, clause, k)

    def _follows(self, step: CheckedStep, question: Question, said: Sequence[Said]) -> bool:
        helped = question.given(*said)
        if helped.refutation(GLANCE) or not (theorem := helped.proof()):
            return False
        if not helped.is_met(theorem):
            return False
        step.counterexample, step.follows, step.may_be_given = None, said[-1].line, True
        step.offer = f"assume {', '.join(each.latex for each in said)}"
        step.message = f"It follows from line {step.follows}, which is neither proved nor assumed."
        return True

    def _explain(self, step: CheckedStep, question: Question, clause: Clause, k: int) -> None:
        found, doubts = step.counterexample, question.reading.doubts
        caution = clause.doubt or _may_be_rows(question)
        if found is None:
            step.message = "Neither a proof nor a counterexample was found."
            return
        if doubts or caution:
            step.outcome, step.counterexample = "unread" if doubts else "undecided", None
            step.message = f"It is false as it was read. {doubts[0] if doubts else caution}"
        else:
            step.outcome, step.message = "fails", _false_at(found, clause.relations[k].value)
        self._suggest(step, clause, k, question)
        if fact := self.advises and _repairs.rescue(question, self.symbols):
            step.offer = f"assume {fact}"
            step.message += f" It holds with `{self.comment}{step.offer}`."

    def _suggest(self, step: CheckedStep, clause: Clause, k: int, failed: Question | None) -> None:
        if not self.advises:
            return
        left, right = (side(signs, self.symbols) for signs in clause.sides[k : k + 2])
        sides = left, clause.relations[k].value, right
        if found := _repairs.near_miss(sides, self.symbols, self.knowledge, failed):
            change, step.suggestion = found
            step.message += f" With {change}, the kernel proves {text(step.suggestion)}."


def _may_be_rows(question: Question) -> str:
    """The terms of a sum may be the rows of a matrix, though they were declared apart."""
    statements = question.goal, *(fact.statement for fact in question.facts)
    symbols = [x for s in statements for x in s.free if x.type != INDEX]
    sizes, counts = {n for s in statements for n in spaces(s)}, lengths(*statements)
    shared = sizes.intersection(map(str, counts))
    if ANY_COUNT in counts:
        shapes = (x.type.result for x in symbols if isinstance(x.type, Function))
        shared |= sizes.difference(*(target + source for target, source in shapes))
    return "".join(
        f"The sum may run over the {n} rows or columns of a matrix." for n in sorted(shared)[:1]
    )


def _inverses(conditions: list[Term]) -> list[Term]:
    found = (inverted(body) for _, body in map(quantified, conditions) if body.kind == "and")
    return [*filter(None, found)]


def _false_at(found: Counterexample, sign: str) -> str:
    called = ["left", "right"][:: -1 if sign in "≥⪰>≻" else 1]
    values = found.table(called)
    sides = {name: values.pop(name) for name in ("left", "right") if name in values}
    at = "; ".join(f"{name} = {value}" for name, value in values.items())
    message = f"It is false at {at}" if at else "It is false"
    if sides and sum(map(len, sides.values())) < MAX_SHOWN:
        message += f": the left side is {sides['left']}, and the right is {sides['right']}"
    return message + "."
