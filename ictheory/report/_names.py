"""What a paper calls its statements, and the index of them in the paper's order."""

import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

KINDS = {
    "thm": "Theorem",
    "prop": "Proposition",
    "lemma": "Lemma",
    "cor": "Corollary",
    "def": "Definition",
    "assumption": "Assumption",
    "remark": "Remark",
    "eq": "Equation",
    "fig": "Figure",
    "table": "Table",
    "app": "Appendix",
    "sec": "Section",
}
"""Each word as an id or a place shortens it, and in full."""

STATEMENTS, REST = "Numbered statements", "Passages with no number of their own"
GROUPS = {
    "Equation": "Equations",
    "Figure": "Figures and tables",
    "Table": "Figures and tables",
    "Appendix": REST,
    "Section": REST,
}

_IN_FULL = KINDS | {word.lower(): word for word in KINDS.values()}
_NUMBERED = re.compile(r"([a-z]+)[-. ]+((?:[a-z]\.?)?\d+(?:\.\d+)*)", re.IGNORECASE)


class Entry(NamedTuple):
    name: str
    claim: Mapping[str, Any]


def in_full(place: str) -> str:
    """Thm 2 as Theorem 2."""
    return re.sub(r"^([A-Z][a-z]+)\.?(?= )", lambda m: _IN_FULL.get(m[1].lower(), m[0]), place)


def numbered(claim: Mapping[str, Any]) -> list[str]:
    """Each name such as Theorem A.2 that the claim's place, id and aliases spell."""
    found = map(_NUMBERED.fullmatch, (claim["place"], claim["id"], *claim["aliases"]))
    kinds = ((_IN_FULL.get(match[1].lower()), match[2].upper()) for match in found if match)
    return list(dict.fromkeys(f"{kind} {number}" for kind, number in kinds if kind))


def index(claims: Iterable[Mapping[str, Any]]) -> dict[str, list[Entry]]:
    """Numbers go in their own order, appendices last. The rest keep the ledger's."""
    groups: dict[str, list[Entry]] = {group: [] for group in (STATEMENTS, *GROUPS.values())}
    for claim in claims:
        for name in numbered(claim):
            groups[GROUPS.get(name.split()[0], STATEMENTS)].append(Entry(name, claim))
        if not numbered(claim):
            groups[REST].append(Entry(in_full(claim["place"]), claim))
    return {
        group: entries if group == REST else sorted(entries, key=_position)
        for group, entries in groups.items()
        if entries
    }


def _position(entry: Entry) -> tuple[bool, list[tuple[str, int]]]:
    parts = re.findall(r"([A-Z])|(\d+)", entry.name.split()[1])
    return entry.name.startswith("Table"), [(letter, int(digits or 0)) for letter, digits in parts]
