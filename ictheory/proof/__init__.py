"""Proofs about operators between real Hilbert spaces. docs/proofs.md is the manual.

`terms`, `expansion`, `scope` and `kernel` are trusted. The rest reads, searches and prints.
"""

from .examples import Example
from .kernel import Theorem
from .notation import (
    blocks,
    entry,
    exp,
    identity,
    index,
    inner,
    mapping,
    operators,
    scalars,
    sizes,
    sqrt,
    squared_norm,
    trace,
    unknown,
    zero,
)
from .printing import latex, text
from .statements import (
    Fact,
    all_of,
    at_most,
    cite,
    define,
    equal,
    for_all,
    hypothesis,
    implies,
    invertible,
    inverts,
    self_adjoint,
    unitary,
)
from .tactics import Chain, Unproved, derive, induct, lemma, parts, under, use, vanishes
from .terms import ProofError

__all__ = [
    "Chain",
    "Example",
    "Fact",
    "ProofError",
    "Theorem",
    "Unproved",
    "all_of",
    "at_most",
    "blocks",
    "cite",
    "define",
    "derive",
    "entry",
    "equal",
    "exp",
    "for_all",
    "hypothesis",
    "identity",
    "implies",
    "index",
    "induct",
    "inner",
    "invertible",
    "inverts",
    "latex",
    "lemma",
    "mapping",
    "operators",
    "parts",
    "scalars",
    "self_adjoint",
    "sizes",
    "sqrt",
    "squared_norm",
    "text",
    "trace",
    "under",
    "unitary",
    "unknown",
    "use",
    "vanishes",
    "zero",
]
