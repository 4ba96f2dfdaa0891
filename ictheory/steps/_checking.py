"""Going through a document: what each comment and each clause is for."""

import itertools
import re
from collections.abc import Callable
from contextlib import suppress

from ..proof import latex
from ..tex import declarations
from ..tex.clauses import Clause, clauses
from ..tex.document import BadSource, Document
from ..tex.lexing import Signs, Unread, lex, written
from ..tex.logic import is_logical, read_statement
from ..tex.reading import STEPS, Misfit, read_relation, side
from ..tex.symbols import Symbols, Undeclared
from ..tex.tokens import Directive, Formula, spelled
from ._assuming import assumption, source
from ._deciding import Question
from ._facts import Knowledge, Said, existence
from ._judging import Referee
from ._outcomes import Derivation, Display, Step, Told

GIVES = re.compile(
    r"\b(let|assum\w+|suppos\w+|consider|given|defin\w+|denot\w+|satisf\w+|solves?|set(ting)?"
    r"|such that|subject to|model|update\w*|iterat\w+|where"
    r"|with(?=(\s+\S+){0,2}\s*$)|if|since|requir\w+)\b",
    re.I,
)
CONCLUDES = re.compile(
    r"\b(then|hence|thus|so(?! that)|therefore|gives|yields|shows?|follows|implies|becomes"
    r"|we (have|get|obtain|find|see))\b",
    re.I,
)
ROLES = {"skip": "skipped", "given": "given"}


def check_document(
    document: Document,
    progress: Callable[[int, int], None] | None = None,
    *,
    comment: str = "%ict ",
    advise: bool = True,
) -> Derivation:
    """`comment` starts each line that is offered. `advise` seeks near misses and plain facts."""
    displays = [item for item in document.items if isinstance(item, Formula) and item.environment]
    walk = _Walk(displays, comment, advise)
    for item in document.items:
        if isinstance(item, Directive):
            walk.obey(item)
        elif not item.environment:
            walk.notice(item)
        else:
            walk.check(item)
            if progress:
                progress(len(walk.found.displays), len(displays))
    return walk.found


class _Walk:
    def __init__(self, displays: list[Formula], comment: str, advise: bool) -> None:
        self.displays, self.found = displays, Derivation()
        self.symbols, self.knowledge = Symbols(), Knowledge()
        self.judge = Referee(self.symbols, self.knowledge, comment, advise)
        self.roles: dict[int, str] = {}
        self.last_side: Signs = ()
        self.unproved: list[tuple[Step, Said]] = []

    def obey(self, directive: Directive) -> None:
        file, line = directive.file, directive.line
        try:
            if directive.word in ROLES:
                self._mark(directive)
            elif directive.word == "let":
                declared = declarations.let(lex(directive.tokens), self.symbols)
                self.found.told += (Told(file, line, "declared", each) for each in declared)
            elif directive.word != "assume":
                raise Unread(f"“{directive.word}” is none of let, assume, skip and given.")
            else:
                self._assume(lex(directive.tokens), file, line)
        except Undeclared as fault:
            raise BadSource(f"{file}:{line}: {fault} Put a `let` line above this one.") from None
        except (Unread, Misfit) as fault:
            raise BadSource(f"{file}:{line}: {fault}") from None

    def _assume(self, signs: Signs, file: str, line: int) -> None:
        if is_logical(signs):
            reading = read_statement(signs, self.symbols)
            if reading.shifts:
                raise Unread("Nothing can be subtracted from an index here. Add to the others.")
            self.symbols.assume(reading.term)
            self.knowledge.assumed.add(Said(reading.term, line, written(signs)))
            self.found.told.append(Told(file, line, "assumed", latex(reading.as_written)))
            return
        found = clauses(signs, are_given=True)
        if not found or not all(clause.relations for clause in found):
            raise Unread(r"Give a relation, as in `assume A^\top = A`.")
        for clause in found:
            for k in range(len(clause.relations)):
                self._give(clause, k, self.found.told)

    def _mark(self, directive: Directive) -> None:
        """The next display, or those with these labels or at these lines."""
        names = spelled(directive.tokens).replace(",", " ").split()
        places = [] if names else [len(self.found.displays)]
        for name in names:
            line = int(name) if name.isdecimal() and len(name) < 10 else 0
            found = [
                k
                for k, each in enumerate(self.displays)
                if name in each.labels or each.line <= line <= each.last_line
            ]
            if len(found) != 1 or found[0] < len(self.found.displays):
                raise Unread(
                    f"“{name}” does not name one display further down. Give its label or its "
                    "line, or nothing for the next display. Put a remark after a %."
                )
            places += found
        self.roles |= dict.fromkeys(places, ROLES[directive.word])

    def notice(self, formula: Formula) -> None:
        """Mathematics within a line may declare a symbol, or seem to give a fact."""
        for clause in clauses(lex(formula.tokens), are_given=True):
            for k, sign in enumerate(clause.relations):
                with suppress(Unread, Misfit):
                    if sign.value == "∈":
                        self._declare(clause, k, self.found.told)
                    elif _gives(formula.before):
                        statement, _ = assumption(clause, k, self.symbols)
                        self.knowledge.mentioned.add(
                            Said(statement, formula.line, source(clause, k))
                        )

    def check(self, formula: Formula) -> None:
        role = self.roles.get(len(self.found.displays), "checked")
        self.found.displays.append(display := Display(formula, role))  # type: ignore[arg-type]
        found = clauses(lex(formula.tokens * (role != "skipped")), are_given=role == "given")
        if found and found[0].relations and not found[0].sides[0]:
            found[0].sides[0] = self.last_side
        self.last_side = found[-1].sides[-1] if found else ()
        done = self._define_ahead(found, display)
        above, rows = list[Said](), list[list[Step]]()
        self.unproved.clear()
        for clause in found:
            unproved, start = list[Said](), len(display.steps)
            for k in range(len(clause.relations)):
                if (id(clause), k) not in done:
                    unproved += self._relation(display, clause, k, above)
            if steps := display.steps[start:]:
                self._count_once(clause, steps)
                above = unproved
                rows.append(steps)
        if any(s.follows for row in rows[1:] for s in row) or any(c.arrow for c in found[1:]):
            self._spare_start(rows[0] if rows else [])
        for step, said in self.unproved:
            if (step.outcome == "undecided" and step.offer.endswith(said.latex)) or step.follows:
                self.knowledge.mentioned.add(said)

    def _define_ahead(self, found: list[Clause], display: Display) -> set[tuple[int, int]]:
        """A display may use a new name before the row, or the "where", that explains it."""
        asides = [each for clause in found for each in clause.conditions]
        waiting, done = [c for c in (*found, *asides) if c.relations], set[tuple[int, int]]()
        while True:
            count = len(done)
            for clause in waiting:
                with suppress(Unread, Misfit):
                    is_new = clause.sides[0] and not self.symbols.exactly(clause.sides[0])
                    if clause.relations[0].value == "∈":
                        self._declare(clause, 0, display.told)
                    elif not is_new or not self._define(clause, 0, display.told):
                        continue
                    done.add((id(clause), 0))
            waiting = [clause for clause in waiting if (id(clause), 0) not in done]
            if len(done) == count:
                break
        for clause in found:
            clause.conditions = [c for c in clause.conditions if (id(c), 0) not in done]
        return done

    def _relation(self, display: Display, clause: Clause, k: int, above: list[Said]) -> list[Said]:
        """It gives what the relation says, if that is neither proved nor assumed."""
        sign = clause.relations[k]
        left, right = map(written, clause.sides[k : k + 2])
        step = Step(sign.at.file, sign.at.line, left, sign.latex, right)
        try:
            if display.role == "given" and sign.value in (*STEPS, ":=", "=:", "∼", "≠"):
                self._give(clause, k, display.told)
                return []
            if self._define(clause, k, display.told):
                return []
            if sign.value in (":=", "=:"):
                raise Unread("Only a name, or a function of names, can be defined.")
            if sign.value[0] == "=" and sign.value not in STEPS:
                raise Unread(f"`{sign.latex}` is no plain equation.")
        except (Unread, Misfit) as fault:
            self.judge.refuse(step, fault)
            display.steps.append(step)
            return []
        if sign.value not in STEPS:
            display.unchecked.append(sign.latex)
            return []
        is_alone = len(clause.relations) == 1 and not clause.arrow
        is_alone &= all(earlier.outcome != "proved" for earlier in display.steps)
        may_be_given = is_alone and (_gives(display.formula.before) or self._is_update(clause))
        question = self.judge.judge(step, clause, k, above, may_be_given)
        display.steps.append(step)
        if question is None or step.outcome == "proved":
            return []
        self.unproved.append(
            (step, said := Said(question.reading.term, step.line, source(clause, k)))
        )
        return [said]

    def _is_update(self, clause: Clause) -> bool:
        """As in x_{k+1} = ..., where nothing is assumed of the sequence."""
        name = clause.sides[0]
        found = declarations.is_name(name) and self.symbols.find(name[0].value, name[1:])
        if not found or not found[1] or found[0].value:
            return False
        return not self.knowledge.assumed.by_symbol.get(found[0].term)

    def _give(self, clause: Clause, k: int, told: list[Told]) -> None:
        sign = clause.relations[k]
        if sign.value == "∈":
            if not self._declare(clause, k, told):
                raise Unread("Declare a shape with `let`.")
        elif sign.value == "∼":
            declarations.distribute(*clause.sides[k : k + 2], self.symbols)
            told.append(Told(sign.at.file, sign.at.line, "assumed", source(clause, k)))
        elif not self._define(clause, k, told):
            statement, shown = assumption(clause, k, self.symbols)
            self.symbols.assume(statement)
            self.knowledge.assumed.add(Said(statement, sign.at.line, source(clause, k)))
            told.append(Told(sign.at.file, sign.at.line, "assumed", latex(shown)))

    def _declare(self, clause: Clause, k: int, told: list[Told]) -> bool:
        at, declared = (
            clause.relations[k].at,
            declarations.member(*clause.sides[k : k + 2], self.symbols),
        )
        told += (Told(at.file, at.line, "declared", each) for each in declared)
        return bool(declared)

    def _define(self, clause: Clause, k: int, told: list[Told]) -> bool:
        """Whether the relation is a definition. If so, it is made."""
        sign, (left, right) = clause.relations[k], clause.sides[k : k + 2]
        left, right = (right, left) if sign.value == "=:" else (left, right)
        is_marked = sign.value in (":=", "=:")
        if not (is_marked or (sign.value in ("=", "≡") and not k)):
            return False
        if not (head := declarations.head(left, self.symbols, is_marked=is_marked)):
            if is_marked and declarations.is_name(left):  # A recursion.
                statement, shown = assumption(clause, k, self.symbols)
                self.knowledge.assumed.add(Said(statement, sign.at.line, source(clause, k)))
                told.append(Told(sign.at.file, sign.at.line, "assumed", latex(shown)))
                return True
            return False
        shown, reading = declarations.define(*head, right, self.symbols, is_marked=is_marked)
        told.append(Told(sign.at.file, sign.at.line, "defined", shown))
        for condition in existence(reading.term):
            self.knowledge.written.add(Said(condition))
        return True

    def _count_once(self, clause: Clause, steps: list[Step]) -> None:
        """One wrong side makes the steps before and after it fail."""
        first = len(clause.relations) - len(steps)
        for k, (one, other) in enumerate(itertools.pairwise(steps), first):
            if (one.outcome, other.outcome, one.same_slip_as) != ("fails", "fails", None):
                continue
            with suppress(Unread, Misfit):
                left, right = (side(clause.sides[j], self.symbols) for j in (k, k + 2))
                outer = Question(
                    read_relation(left, "=", right, self.symbols),
                    self.knowledge,
                    self.symbols.counts,
                )
                if outer.plain_proof() or (not outer.refutation(1) and outer.proof()):
                    other.same_slip_as = one.line

    def _spare_start(self, first_row: list[Step]) -> None:
        """A column of equations starts from one that is given, or that is to be solved."""
        for step in first_row:
            if step.counterexample and len(first_row) == 1:
                step.outcome, step.counterexample, step.suggestion = "undecided", None, None
                step.offer = f"assume {step.left} {step.relation} {step.right}"
                step.message = (
                    "What comes next starts from it, and it does not follow from what is declared. "
                    f"If it is given, add `{self.judge.comment}{step.offer}`."
                )


def _gives(words: str) -> bool:
    """Whether a sentence leads up to something that it stipulates."""
    return bool(GIVES.search(CONCLUDES.split(words)[-1]))
