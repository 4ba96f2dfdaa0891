"""The ledger: every claim in words. It may explain a verdict, but it never asserts one."""

import difflib
import graphlib
import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

Graph = Mapping[str, Sequence[str]]
"""Each claim's id, and those that it rests on directly."""


class LedgerError(ValueError):
    """The ledger is malformed, or does not match the checks."""


@dataclass(frozen=True)
class Claim:
    """Prose may hold LaTeX between dollar signs. `formula` and `repaired` are LaTeX alone."""

    id: str
    title: str
    place: str
    statement: str
    formula: str = ""
    part: str = ""
    main: bool = False
    aliases: Sequence[str] = ()
    rests_on: Sequence[str] = ()
    hypothesis: str = ""
    repair: str = ""
    repaired: str = ""
    consequence: str = ""
    matters: bool = False
    cited: str = ""
    remarks: Sequence[str] = ()


def read_ledger(text: str) -> list[Claim]:
    claims = []
    for entry in tomllib.loads(text).get("claim", []):
        try:
            claims.append(Claim(**entry))
        except TypeError as error:
            raise LedgerError(f"Ledger entry {entry.get('id')}: {error}. See `Claim`.") from None
    names = Counter(name for claim in claims for name in (claim.id, *claim.aliases))
    if repeated := [name for name, count in names.items() if count > 1]:
        raise LedgerError(f"The ledger names {', '.join(repeated)} twice. Keep one entry of each.")
    graph = {claim.id: claim.rests_on for claim in claims}
    if unknown := {name for names in graph.values() for name in names} - set(graph):
        raise LedgerError(f"A claim rests on {', '.join(sorted(unknown))}, which the ledger lacks.")
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        raise LedgerError(f"These claims rest on each other: {error.args[1]}.") from None
    return claims


def find_claim(claims: Sequence[Claim], name: str) -> Claim:
    """The claim with this id or alias."""
    known = {alias: claim for claim in claims for alias in (claim.id, *claim.aliases)}
    if name.lower() not in known:
        closest = difflib.get_close_matches(name.lower(), known, cutoff=0)
        raise LedgerError(f"There is no claim {name!r}. The closest ids are {', '.join(closest)}.")
    return known[name.lower()]


def beneath(graph: Graph, names: Sequence[str]) -> list[str]:
    """These claims, and all that they rest on, nearest first."""
    found = list(dict.fromkeys(names))
    for name in found:
        found += [support for support in graph[name] if support not in found]
    return found
