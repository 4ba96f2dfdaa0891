"""Finding why a word is trace class, or why a mean exists. Lean checks the first."""

import functools
import itertools
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from .. import scope
from ..expansion import Word, expand, letters, normal_form, readings, reverse, traced
from ..structure import is_known
from ..terms import LINE, Term, quantified, substitute
from ._conditions import MEAN_MARK, TRACE_CLASS_MARK


class NoReason(Exception):
    """The conditions at hand do not give one that a step needs."""


class Reason(NamedTuple):
    """A condition at these values of its variables is about `subject`.

    With no condition, the subject is a sum or a mean of operators that are trace class.
    """

    subject: Term
    condition: Term | None = None
    values: tuple[Term, ...] = ()


def outside_atoms(terms: Iterable[Term]) -> Iterator[Term]:
    """The parts that an expansion reads. It takes the values of functions for letters."""
    seen, waiting = set(), list(terms)
    while waiting:
        if (term := waiting.pop()) not in seen:
            seen.add(term)
            yield term
            waiting += () if is_atom(term) else term.parts


def is_atom(term: Term) -> bool:
    return term.kind in ("apply", "known")


def words_of(operator: Term) -> list[Word]:
    """Those that are not of rank one. The empty word is an identity."""
    return [word for _, word in scope._words(operator)]


def rotated_words(terms: Iterable[Term]) -> list[Word]:
    """The words whose traces are one loop only after a rotation."""
    loops: dict[Word, dict[Word, None]] = {}
    for part in outside_atoms(terms):
        if part.kind in ("trace", "inner"):
            diagonal = (row[k] for k, row in enumerate(expand(traced(part))))
            for word in (word for p in diagonal for _, word in p):
                if word and all(letter.source != LINE for letter in word):
                    loops.setdefault(min(readings(word)), {})[min(word, reverse(word))] = None
    return [word for words in loops.values() if len(words) > 1 for word in words]


def why_trace_class(
    word: Word, atoms: Mapping[str, Term], conditions: Iterable[Term]
) -> list[Reason]:
    """A stretch of it is trace class, or two of its letters are Hilbert-Schmidt."""
    factors = [atoms[letter.name] for letter in word]
    for atom in filter(scope._is_trace_class, factors):
        return [Reason(atom)]
    symbols = frozenset[Term]().union(*(atom.free for atom in factors))
    known = {
        reading: reason
        for condition in conditions
        for reason in _instances(condition, TRACE_CLASS_MARK, symbols)
        for found in words_of(reason.subject)
        for reading in (found, reverse(found))
    }
    for start, end in itertools.combinations(range(len(word) + 1), 2):
        if word[start:end] in known:
            return [known[word[start:end]]]
    pairs = ((letter, *reverse((letter,))) for letter in word)
    schmidt = [reason for pair in pairs if (reason := known.get(pair) or known.get(pair[::-1]))]
    if len(schmidt) > 1:
        return schmidt[:2]
    if len(factors) == 1 and is_known(factors[0], "sum"):
        return [Reason(factors[0])]
    raise NoReason


def why_integrable(mean: Term, conditions: Iterable[Term]) -> list[Reason]:
    """One reason for each summand that `scope` asks for. A higher moment will do."""
    known = {
        normal_form(reason.subject): reason
        for condition in conditions
        for reason in _instances(condition, MEAN_MARK, mean.free)
    }
    reasons = []
    for mark in scope._integrands(mean):
        enough = normal_form(mark.parts[0]), *scope._higher_moments(mark.parts[0])
        if not (found := [known[summand] for summand in enough if summand in known]):
            raise NoReason
        reasons.append(found[0])
    return [*dict.fromkeys(reasons)]


def atoms_of(terms: Iterable[Term]) -> dict[str, Term]:
    return {name: atom for term in terms for name, atom in letters(term).items()}


@functools.cache
def _instances(condition: Term, label: object, symbols: frozenset[Term]) -> list[Reason]:
    """The condition, if it has this mark, with these symbols for its variables in every way."""
    variables, body = quantified(condition)
    if (mark := body.parts[0]).label != label:
        return []
    ordered = sorted(symbols, key=lambda symbol: symbol.label[0])
    choices = ([s for s in ordered if s.type == x.type] or [x] for x in variables)
    return [
        Reason(
            substitute(mark.parts[0], dict(zip(variables, values, strict=True))), condition, values
        )
        for values in itertools.product(*choices)
    ]
