"""Whether the theorems, or the counterexamples, of a claim are the same in two reports."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from ._outline import may_be_the_same


class RecordedFormula(NamedTuple):
    """A statement or an assumption. A report of release 0.1 has no fingerprints."""

    name: str
    kind: str
    latex: str
    fingerprint: str | None
    scope: str = ""
    assumes: tuple["RecordedFormula", ...] = ()
    types: tuple[tuple[str, str], ...] = ()


Matches = list[tuple[RecordedFormula, RecordedFormula]]
TRACE_CLASS = "trace class"


def formulas_of(claim: Mapping[str, Any], key: str) -> list[RecordedFormula]:
    return [_formula(found) for check in claim["checks"] for found in check.get(key) or []]


def changed_formulas(
    old: Sequence[RecordedFormula], new: Sequence[RecordedFormula], says: str, assumes: str
) -> Iterator[str | None]:
    """A line for each change, and None for each formula whose notation alone may have changed."""
    pairs, lost, gained = _paired(old, new)
    yield from _lines(pairs, lost, gained, says)
    yield from (f"scope {a.scope} -> {b.scope}" for a, b in pairs if a.scope != b.scope)
    for sides in [*(([a], [b]) for a, b in pairs), (lost, gained)]:
        before, after = ({pair for f in side for pair in f.types} for side in sides)
        for (name, was), (other, now) in itertools.product(
            sorted(before - after), sorted(after - before)
        ):
            if name == other:
                yield f"{name} was {was}, and is now {now}"
        # Release 0.1 listed other products, which were not always enough.
        skipped = "" if all(f.fingerprint for side in sides for f in side) else TRACE_CLASS
        assumed = (
            {a: None for f in side for a in f.assumes if a.kind != skipped} for side in sides
        )
        yield from _lines(*_paired(*map(list, assumed)), assumes)


def _formula(found: Mapping[str, Any]) -> RecordedFormula:
    listed = [(a["name"], a["kind"], a["statement"]) for a in found["assumes"]]
    listed += [("", TRACE_CLASS, product) for product in found.get("trace_class", [])]
    listed += [("", "integrable", mean) for mean in found.get("integrable", [])]
    hashes = [None] * len(listed)
    if prints := found.get("fingerprints"):
        hashes = prints["assumes"] + prints["trace_class"] + prints.get("integrable", [])
    return RecordedFormula(
        found.get("name", ""),
        "the whole claim" if found.get("whole") else "",
        found["statement"],
        prints["statement"] if prints else None,
        found.get("scope", ""),
        tuple(RecordedFormula(*each, digest) for each, digest in zip(listed, hashes, strict=True)),
        tuple((symbol["name"], symbol["type"]) for symbol in found.get("symbols", [])),
    )


def _paired(
    old: Sequence[RecordedFormula], new: Sequence[RecordedFormula]
) -> tuple[Matches, list[RecordedFormula], list[RecordedFormula]]:
    """The formulas that are or may be the same, and the others of each side."""
    pairs, lost, gained = Matches(), list(old), list(new)
    for wanted in (True, None):
        for a in list(lost):
            if b := next((b for b in gained if _is_same(a, b) is wanted), None):
                pairs.append((a, b))
                lost.remove(a)
                gained.remove(b)
    return pairs, lost, gained


def _lines(
    pairs: Matches, lost: list[RecordedFormula], gained: list[RecordedFormula], verb: str
) -> Iterator[str | None]:
    yield from (None for a, b in pairs if not _is_same(a, b))
    for when, formulas in (("no longer", lost), ("now", gained)):
        for name, kind, latex, *_ in formulas:
            title = " ".join(filter(None, [when, verb, name, kind and f"({kind})"]))
            yield f"{title}: {'; '.join(latex.splitlines())}"


def _is_same(a: RecordedFormula, b: RecordedFormula) -> bool | None:
    """None if one has no fingerprint, and only their notation may differ."""
    if a.kind != b.kind:
        return False
    if bool(a.fingerprint) == bool(b.fingerprint):
        reads_alike = (a.latex, a.types) == (b.latex, b.types) and bool(
            a.types or not a.fingerprint
        )
        return reads_alike or (bool(a.fingerprint) and a.fingerprint == b.fingerprint)
    return a.latex == b.latex or (None if may_be_the_same(a.latex, b.latex) else False)
