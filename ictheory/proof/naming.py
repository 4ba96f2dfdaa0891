"""Refusing names that would make a reader see another statement than the kernel does."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Any

from .arithmetic import is_dimension
from .kernel import Assumption
from .printing import latex
from .structure import conclusions, conjuncts, is_known
from .terms import BINDERS, INDEX, SCALAR, Function, Operator, ProofError, Term, subterms


def require_distinct_names(statement: Term, assumptions: Sequence[Assumption]) -> None:
    """Functions of different arguments may share a name, as expectations do."""
    terms = [statement, *(assumption.statement for assumption in assumptions)]
    meanings: dict[Any, Any] = {}
    for look, meaning, term in itertools.chain(*map(_looks, terms)):
        if meanings.setdefault(look, meaning) != meaning:
            raise _alike(term)
    free = sorted(frozenset[Term]().union(*(term.free for term in terms)), key=repr)
    bound = [v for term in terms for binder in _binders(term) for v in binder.parts[:-1]]
    sequences = {_look(s) for s in (*free, *bound) if _kind(s)[1] == (INDEX,)}
    for symbol in (s for s in (*free, *bound) if not isinstance(s.type, Function)):
        name, _, subscript = _look(symbol).rpartition("_")
        if name in sequences and subscript.isdecimal():
            raise _alike(symbol)
    shapes = (p.type for term in terms for p in subterms(term) if isinstance(p.type, Operator))
    spaces = {name for shape in shapes for space in shape for name in space}
    counted = {_look(part) for term in terms for part in subterms(term) if is_dimension(part)}
    for symbol in (*free, *(variable for variable in bound if _look(variable) in counted)):
        if symbol.type in (SCALAR, INDEX) and symbol.label[0] in spaces:
            raise ProofError(
                f"{symbol} names both a number and a size. Use the size, or rename one."
            )
    for total in (p for term in terms for p in subterms(term) if is_known(p, "sum")):
        if _look(i := total.parts[1].parts[0]) in map(_look, total.parts[0].free):
            raise _alike(i)
    for binder in (binder for term in terms for binder in _binders(term)):
        constants = [p for p in subterms(binder) if p.kind == "known" and not p.parts]
        for variable in binder.parts[:-1]:
            others = sorted(binder.parts[-1].free - {variable}, key=repr) + constants
            if _kind(variable) in map(_kind, others):
                raise _alike(variable)
            for other in others if variable.type == INDEX else []:
                if isinstance(other.type, Operator) and _look(other).endswith(
                    f"_{_look(variable)}"
                ):
                    raise ProofError(
                        f"{other} is one fixed symbol, but reads as a sequence in {variable}. "
                        "Make it one with `unknown`, or rename one."
                    )


def require_no_hidden_variable(statement: Term, assumptions: Sequence[Assumption]) -> None:
    """After y := x + t, a variable t around y would seem to reach into it, and does not."""
    facts = [a.statement for a in assumptions if not a.defines]
    premises = [premise for each in conclusions(statement) for premise in each.premises]
    defined = {head: a.statement.free for a in assumptions for head in a.defines}
    stated = (part.parts for fact in facts for part in conjuncts(fact) if part.kind == "equal")
    by_name = _closed({a: b.free for a, b in [*stated][::-1] if a.kind == "symbol"} | defined)
    # A sum or a gradient is misread more easily than a ∀, so it is held to more.
    by_any = _closed(dict(pair for f in facts + premises for pair in _determined(f)) | by_name)
    for term in (statement, *(assumption.statement for assumption in assumptions)):
        for binder in _binders(term):
            if binder.kind == "lambda" and binder not in _differentiated(term):
                _require_unrelated(binder, assumptions)
            holds = by_any if binder.kind == "lambda" else by_name
            for symbol in sorted(binder.free.intersection(holds), key=lambda s: s.label[0]):
                if hidden := [v for v in binder.parts[:-1] if v in holds[symbol]]:
                    raise ProofError(
                        f"{symbol} is given in terms of one fixed {hidden[0]}, but {hidden[0]} is "
                        f"a variable in {binder}. Make {symbol} a function of it with `unknown`, "
                        "or rename the variable."
                    )


def _closed(holds: dict[Term, frozenset[Term]]) -> dict[Term, frozenset[Term]]:
    for symbol in list(holds):
        while more := {s for t in holds[symbol] for s in holds.get(t, ())} - holds[symbol]:
            holds[symbol] |= more
    return holds


def _determined(fact: Term) -> Iterator[tuple[Term, frozenset[Term]]]:
    """Each symbol that a fact gives a value, as y = t and P(A + tI) = I do, with that value's."""
    for sides in (part.parts for part in conjuncts(fact) if part.kind == "equal"):
        if sides[1].kind == "identity" and sides[0].kind == "compose":
            sides = sides[0].parts
        named = next((k for k, side in enumerate(sides) if side.kind == "symbol"), None)
        if named is not None:
            yield sides[named], sides[1 - named].free


def _require_unrelated(function: Term, assumptions: Sequence[Assumption]) -> None:
    """A hypothesis that ties P to one x would seem to hold at each x of a mean over x."""
    is_sum = function.parts[0].type == INDEX
    operators = {s for s in function.free if is_sum or not isinstance(s.type, Function)}
    for assumption in (a for a in assumptions if not a.defines and a.statement.free & operators):
        if fixed := [v for v in function.parts[:-1] if v in assumption.statement.free]:
            raise ProofError(
                f"“{assumption.name}” ({assumption.statement}) is about one fixed {fixed[0]}, but "
                f"{fixed[0]} is a variable in {function}. Assume it for all, or rename one."
            )


def _differentiated(term: Term) -> set[Term]:
    """In a gradient at x, a fact about that x is meant, and is so read."""
    return {part.parts[0] for part in subterms(term) if is_known(part, "gradient")}


def _kind(symbol: Term) -> tuple[str, Any]:
    return _look(symbol), getattr(symbol.type, "arguments", None)


def _alike(term: Term) -> ProofError:
    return ProofError(f"Two different things are printed as {term}. Rename one.")


@functools.cache
def _binders(term: Term) -> list[Term]:
    return [part for part in subterms(term) if part.kind in BINDERS]


@functools.cache
def _looks(term: Term) -> list[tuple[Any, Any, Term]]:
    """How each named thing in a term is printed, and what it is."""
    found: list[tuple[Any, Any, Term]] = []
    for part in subterms(term):
        if part in term.free or (is_dimension(part) and len(part.parts[0].shape.target) == 1):
            found.append((_kind(part), part, part))
        elif part.kind == "apply":
            found.append(((_look(part), None), _kind(part.parts[0]), part))
        elif part.kind in ("known", "trace"):
            found.append(((_look(part), None), part.kind, part))
    return found


@functools.cache
def _look(term: Term) -> str:
    """Its LaTeX, less what a reader would not notice."""
    shown = unicodedata.normalize("NFKC", latex(term))
    return re.sub(r"\\mathrm|\\operatorname|[{}\s]", "", shown)
