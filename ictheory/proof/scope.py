"""What the scope `trace-class` asks of one theorem."""

from ._rewriting import word_as_term
from .expansion import TRACE_CLASS, Word, name_of, readings, reverse, traced_words
from .kernel import Theorem
from .terms import Term, subterms


def trace_class(theorem: Theorem) -> list[Term]:
    """If these products and their rotations are trace class, so is all that the proof traces."""
    if theorem.scope != TRACE_CLASS:
        return []
    words = {min(readings(word)) for term in theorem.traces for word in traced_words(term)}
    needed: list[Word] = []
    for word in sorted(words, key=lambda word: (len(word), word)):
        if not _follows(word, needed):
            needed.append(word)
    parts = (part for term in theorem.traces for part in subterms(term))
    atoms = {name_of(p): p for p in parts if p.kind in ("symbol", "apply", "known")}
    return [word_as_term(word, atoms) for word in needed]


def _follows(word: Word, needed: list[Word]) -> bool:
    """A product is trace class if one factor is, or if two are Hilbert-Schmidt."""
    known = {reading for each in needed for reading in readings(each)}
    stretches = (reading[:stop] for reading in readings(word) for stop in range(1, len(word)))
    hilbert_schmidt = [x for x in word if (x, *reverse((x,))) in known]
    return len(hilbert_schmidt) > 1 or not known.isdisjoint(stretches)
