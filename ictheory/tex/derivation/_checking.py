"""Going through a document: what each comment and each clause is for."""

import itertools
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from ...proof.terms import SCALAR
from .. import declarations
from ..clauses import Clause, clauses
from ..document import BadSource, Document
from ..lexing import Node, Signs, Unread, lex, plain, written
from ..reading import STEPS, Misfit, read_relation, side
from ..symbols import Symbols, Undeclared
from ..tokens import Directive, Formula, Token, spelled
from ._assuming import assumption, source
from ._deciding import Question
from ._facts import RECENT, Knowledge, Said
from ._judging import Referee
from ._telling import MARKED, Listener
from .outcomes import CheckedStep, Derivation, Display, Role

GIVES = re.compile(
    r"\b(let|assum\w+|suppos\w+|consider|given|defin\w+|denot\w+|satisf\w+|solves?|set(ting)?"
    r"|such that|subject to|model|update\w*|iterat\w+|where"
    r"|eigen\w+|constraints?|conditions?|system|equations|decomposition|factori[sz]ation|svd"
    r"|with(?=(\s+\S+){0,2}\s*$)|if|since|requir\w+)\b",
    re.I,
)
CONCLUDES = re.compile(
    r"\b(then|hence|thus|so(?! that)|therefore|gives|yields|shows?|follows|implies|becomes"
    r"|we (have|get|obtain|find|see))\b",
    re.I,
)
ROLES: dict[str, Role] = {"skip": "skipped", "given": "given"}
Row = list[tuple[CheckedStep, Said | None]]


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
    for place, item in enumerate(document.items):
        if isinstance(item, Directive):
            walk.obey(item)
        elif not item.environment:
            walk.notice(item)
        else:
            for after in _rest_of_sentence(item, document.items[place + 1 : place + RECENT]):
                walk.notice(after)
            walk.check(item)
            if progress:
                progress(len(walk.found.displays), len(displays))
    return walk.found


def _rest_of_sentence(display: Formula, items: list[Formula | Directive]) -> Iterator[Formula]:
    """As in "where A = Aᵀ", which explains the display before it."""
    for item in items:
        if isinstance(item, Directive) or item.environment:
            return
        if re.match(rf"{re.escape(display.before)}\s*\$", item.before):
            yield item


class _Walk:
    def __init__(self, displays: list[Formula], comment: str, advise: bool) -> None:
        self.displays, self.found = displays, Derivation()
        self.symbols, self.knowledge = Symbols(), Knowledge()
        self.referee = Referee(self.symbols, self.knowledge, comment, advise)
        self.listener = Listener(self.symbols, self.knowledge, self.found.told)
        self.roles: dict[int, Role] = {}
        self.last_side: Signs = ()

    def obey(self, directive: Directive) -> None:
        at = Token("", directive.file, directive.line)
        try:
            if directive.word in ROLES:
                self._mark(directive)
            elif directive.word == "let":
                self.listener.let(lex(directive.tokens), at)
            elif directive.word == "assume":
                self.listener.assume(lex(directive.tokens), at)
            else:
                raise Unread(f"“{directive.word}” is none of let, assume, skip and given.")
        except (Unread, Misfit) as fault:
            remedy = " Put a `let` line above this one." * isinstance(fault, Undeclared)
            raise BadSource(f"{at.file}:{at.line}: {fault}{remedy}") from None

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
                        self.listener.declare(clause, k)
                    elif not k and sign.value in ("=", ":=") and self._would_define(clause):
                        self.knowledge.inline[plain(clause.sides[0])] = clause
                    else:
                        statement, _ = assumption(clause, k, self.symbols)
                        said = Said(statement, formula.line, source(clause, k))
                        self.knowledge.mentioned.add(said)

    def _would_define(self, clause: Clause) -> bool:
        """In terms of a matrix or a vector: "η = 0.1" only gives an example."""
        known = (
            m for sign in clause.sides[1] for m in self.symbols.names.get(sign.value, {}).values()
        )
        is_general = any(meaning.shape != SCALAR for meaning in known)
        return is_general and bool(
            declarations.head(clause.sides[0], self.symbols, is_marked=False)
        )

    def check(self, formula: Formula) -> None:
        role = self.roles.get(len(self.found.displays), "checked")
        self.found.displays.append(display := Display(formula, role))
        signs, is_one_row = (
            lex(formula.tokens * (role != "skipped")),
            formula.environment == "multline",
        )
        found = clauses(signs, are_given=role == "given", is_one_row=is_one_row)
        if found and found[0].relations and not found[0].sides[0]:
            found[0].sides[0] = self.last_side
        self.last_side = found[-1].sides[-1] if found else ()
        if found and found[-1].relations and self._goes_on():
            found[-1].sides[-1] += (Node("OTHER", "…", r"\dots"),)
        if CONCLUDES.search(formula.before) and not _gives(formula.before):
            named = (self.symbols.exactly(c.sides[0]) for c in found if c.sides[0])
            self.symbols.definable -= {meaning.term for meaning in named if meaning}
        self.knowledge.nearby.clear()
        self.listener.define_as_in_prose(found)
        listener = replace(self.listener, told=display.told)
        defined, rows = listener.define_ahead(found), list[Row]()
        for clause, following in itertools.zip_longest(found, found[1:]):
            is_premise = bool(following and following.arrow == "⇒")
            above = [said for step, said in (rows[-1] if rows else []) if said]
            claimed = range(clause in defined, len(clause.relations))
            judged = (
                self._relation(display, listener, clause, k, above, is_premise) for k in claimed
            )
            if not clause.relations:
                display.unchecked += (s.latex for s in clause.sides[0] if s.value in STEPS)
            if row := [*filter(None, judged)]:
                self._count_once(clause, [step for step, _ in row])
                rows.append(row)
        is_column = any(step.follows for row in rows[1:] for step, _ in row)
        if rows and (is_column or any(clause.arrow for clause in found[1:])):
            self._spare_start([step for step, _ in rows[0]])
        for step, said in itertools.chain(*rows):
            if said and step.outcome == "undecided" and step.may_be_given:
                self.knowledge.mentioned.add(said)

    def _goes_on(self) -> bool:
        """Whether the next display carries on this one's last side, which is then not whole."""
        following = len(self.found.displays)
        for formula in self.displays[following : following + 1]:
            for clause in clauses(lex(formula.tokens))[:1]:
                start = clause.sides[0][:1]
                is_bare = not clause.relations or plain(start) != "-"
                return is_bare and [sign.kind for sign in start] in (["SIGN"], ["TIMES"])
        return False

    def _relation(
        self,
        display: Display,
        listener: Listener,
        clause: Clause,
        k: int,
        above: list[Said],
        is_premise: bool,
    ) -> tuple[CheckedStep, Said | None] | None:
        """The step, if it is one, and what it says, if that was read and not proved."""
        sign = clause.relations[k]
        left, right = map(written, clause.sides[k : k + 2])
        step = CheckedStep(sign.at.file, sign.at.line, left, sign.latex, right)
        try:
            if display.role == "given" and (clause.arrow == "⇒" or is_premise):
                raise Unread("An implication is given only by `assume`.")
            if display.role == "given" and sign.value in (*STEPS, *MARKED, "∼", "≠"):
                listener.give(clause, k)
                return None
            if listener.define(clause, k):
                return None
            if sign.value in MARKED:
                raise Unread("Only a name, or a function of names, can be defined.")
            if sign.value[0] == "=" and sign.value not in STEPS:
                raise Unread(f"`{sign.latex}` is no plain equation.")
        except (Unread, Misfit) as fault:
            self.referee.refuse(step, fault)
            display.steps.append(step)
            return step, None
        if sign.value not in STEPS:
            display.unchecked.append(sign.latex)
            return None
        is_alone = len(clause.relations) == 1 and not clause.arrow
        is_alone &= all(earlier.outcome != "proved" for earlier in display.steps)
        may_be_given = is_alone and (_gives(display.formula.before) or self._is_update(clause))
        may_be_given |= _sets_gradient_to_zero(clause, k)
        question = self.referee.judge(step, clause, k, above, may_be_given)
        display.steps.append(step)
        if question is None or step.outcome == "proved":
            return step, None
        return step, Said(question.reading.term, step.line, source(clause, k))

    def _is_update(self, clause: Clause) -> bool:
        """As in w = w - ..., or x_{k+1} = ... where nothing is assumed of the sequence."""
        name, value = clause.sides
        if declarations.is_name(name) and plain(value).startswith(
            tuple(plain(name) + s for s in "+-")
        ):
            return clause.relations[0].value == "="
        found = declarations.is_name(name) and self.symbols.find(name[0].value, name[1:])
        if not found or not found[1] or found[0].value:
            return False
        return not self.knowledge.assumed.by_symbol.get(found[0].term)

    def _count_once(self, clause: Clause, steps: list[CheckedStep]) -> None:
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

    def _spare_start(self, first_row: list[CheckedStep]) -> None:
        """A column of equations starts from one that is given, or that is to be solved."""
        for step in first_row:
            if step.counterexample and len(first_row) == 1:
                step.outcome, step.counterexample, step.suggestion = "undecided", None, None
                step.may_be_given = True
                step.offer = f"assume {step.left} {step.relation} {step.right}"
                step.message = (
                    "What comes next starts from it, and it does not follow from what is declared. "
                    f"If it is given, add `{self.referee.comment}{step.offer}`."
                )


def _sets_gradient_to_zero(clause: Clause, k: int) -> bool:
    is_zero = clause.relations[k].value == "=" and {"0", "𝟎"} & {
        *map(plain, clause.sides[k : k + 2])
    }
    return bool(is_zero) and any(
        sign.value in ("∇", "∂") for sign in itertools.chain(*clause.sides)
    )


def _gives(words: str) -> bool:
    """Whether a sentence leads up to something that it stipulates."""
    return bool(GIVES.search(CONCLUDES.split(words)[-1]))
