"""What would make a failing step true: one small change, or one plain fact."""

import itertools
from collections.abc import Callable, Iterator
from contextlib import suppress

from ...proof.terms import LINE, SCALAR, Term
from ..document import tokenise
from ..lexing import Node, Unread, lex, plain, written
from ..reading import Misfit, read_relation
from ..symbols import Symbols
from ..syntax import parse
from ._assuming import statements_of
from ._deciding import GIVING_UP, Question
from ._facts import Knowledge, Said

MAX_CHANGES, MAX_PROOFS, MAX_OFFERS = 300, 4, 24
TURNED = dict(zip("≤≥⪯⪰<>≺≻", "≥≤⪰⪯><≻≺", strict=True))
TRANSPOSE, INVERSE, MINUS = (lex(tokenise(text))[0] for text in (r"^\top", "^{-1}", "-"))
TWO, HALF = (parse(lex(tokenise(text))).parts[0].parts[0].parts[0] for text in ("2", r"\frac12"))

Change = tuple[str, Node]


def near_miss(
    sides: tuple[Node, str, Node], symbols: Symbols, knowledge: Knowledge, failed: Question | None
) -> tuple[str, Term] | None:
    """A change to one side that the kernel proves, and its name."""
    example, proofs = failed and failed.example(), 0
    for change, candidate in itertools.islice(_candidates(*sides), MAX_CHANGES):
        with suppress(Unread, Misfit, *GIVING_UP):
            reading = read_relation(*candidate, symbols)
            question = Question(
                reading, knowledge, symbols.counts, failed.premises if failed else ()
            )
            shown = reading.as_written
            if shown.parts[0] is shown.parts[-1] or (example and not example.meets(question.goal)):
                continue
            if not (question.plain_proof() or example) and question.refutation(1):
                continue
            if (theorem := question.plain_proof() or question.proof()) and question.is_met(theorem):
                return change, shown
            if (proofs := proofs + 1) == MAX_PROOFS:
                break
    return None


def rescue(question: Question, symbols: Symbols) -> str:
    """The LaTeX of one plain fact with which the kernel proves the statement."""
    proofs = 0
    for latex in itertools.islice(_plain_facts(question.goal, symbols), MAX_OFFERS):
        with suppress(Unread, Misfit):
            [(statement, _)] = statements_of(lex(tokenise(latex)), symbols)
            helped = question.given(Said(statement))
            if helped.refutation(1):
                continue
            if (theorem := helped.proof(thoroughly=False)) and helped.is_met(theorem):
                return latex
            if (proofs := proofs + 1) == MAX_PROOFS:
                break
    return ""


def _plain_facts(goal: Term, symbols: Symbols) -> Iterator[str]:
    """The weakest come first."""
    known = {
        written(meaning.name): meaning.shape
        for meaning in symbols.meanings()
        if meaning.term in goal.free and meaning.name
    }
    scalars = [name for name, of in known.items() if of == SCALAR]
    others = {name: of for name, of in known.items() if of != SCALAR}
    squares = [name for name, of in others.items() if of.target == of.source]
    yield from (rf"{a}^\top = {a}" for a in squares)
    if goal.kind != "equal" or any(part.kind == "known" for part in goal.parts):
        yield from (f"{s} {sign} 0" for s in scalars for sign in (r"\ge", ">"))
        yield from (rf"{a} \succeq 0" for a in squares)
    pairs = [*itertools.combinations(others, 2)]
    yield from (f"{a} {b} = {b} {a}" for a, b in pairs if a in squares and others[a] == others[b])
    yield from (
        rf"{a}^\top {a} = {'1' if of.source == (LINE,) else 'I'}" for a, of in others.items()
    )
    yield from (f"{a}^2 = {a}" for a in squares)
    for a, b in pairs:
        if others[a].target == others[b].target and not {a, b} & {*squares}:
            yield rf"{a}^\top {b} = 0"


def _candidates(left: Node, sign: str, right: Node) -> Iterator[tuple[str, tuple[Node, str, Node]]]:
    """The right side is the newer, so it is the likelier to hold the slip."""
    if sign in TURNED:
        yield "the other direction", (left, TURNED[sign], right)
    # With another sign, an inequality is often true for no reason but that.
    for changes in (_transposes, *[_signs] * (sign not in TURNED), _orders, _factors, _inverses):
        yield from ((name, (left, sign, new)) for name, new in _anywhere(changes, right))
        yield from ((name, (new, sign, right)) for name, new in _anywhere(changes, left))


def _anywhere(changes: Callable[[Node], Iterator[Change]], node: Node) -> Iterator[Change]:
    yield from changes(node)
    for k, part in enumerate(node.parts if node.kind.islower() else ()):
        for name, new in _anywhere(changes, part):
            yield name, node._replace(parts=(*node.parts[:k], new, *node.parts[k + 1 :]))


def _toggled(node: Node, script: Node, marks: tuple[str, ...], name: str) -> Iterator[Change]:
    if node.kind == "factor" and node.parts[0].kind not in ("NUMBER", "WORD", "fraction"):
        kept = tuple(p for p in node.parts if p.kind != "SUP" or plain(p.parts) not in marks)
        yield name, node._replace(parts=kept if kept != node.parts else (*kept, script))


def _transposes(node: Node) -> Iterator[Change]:
    return _toggled(node, TRANSPOSE, ("⊤", "T", "′", "·"), "a transpose")


def _inverses(node: Node) -> Iterator[Change]:
    return _toggled(node, INVERSE, ("-1",), "an inverse")


def _signs(node: Node) -> Iterator[Change]:
    if node.kind == "term":
        kept = tuple(part for part in node.parts if part.value != "-")
        yield "a sign", node._replace(parts=kept if kept != node.parts else (MINUS, *kept))


def _orders(node: Node) -> Iterator[Change]:
    places = [k for k, part in enumerate(node.parts) if node.kind == "product" and part.parts]
    for i, j in sorted(itertools.combinations(places, 2), key=lambda pair: pair[1] - pair[0]):
        parts = list(node.parts)
        parts[i], parts[j] = parts[j], parts[i]
        yield "two factors exchanged", node._replace(parts=tuple(parts))


def _factors(node: Node) -> Iterator[Change]:
    if node.kind != "product":
        return
    first, rest = node.parts[0], node.parts[1:]
    is_number = first.parts[0].kind in ("NUMBER", "fraction") and rest and rest[0].kind == "factor"
    for start in ((), (TWO,), (HALF,)) if is_number else ():
        yield "a factor", node._replace(parts=(*start, *rest))
    for factor in () if is_number else (TWO, HALF):
        yield "a factor", node._replace(parts=(factor, *node.parts))
    for k, part in enumerate(node.parts):
        if part.kind == "factor" and rest and all(each.kind == "factor" for each in node.parts):
            yield "a factor", node._replace(parts=node.parts[:k] + node.parts[k + 1 :])
