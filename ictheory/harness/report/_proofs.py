"""What the pages gather from the kernel's theorems and counterexamples."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import sympy

from ...proof import latex

Record = Mapping[str, Any]


def passed(claim: Record, role: str) -> list[Record]:
    return [c for c in claim["checks"] if (c["role"], c["outcome"]) == (role, "passed")]


def theorems(claim: Record) -> list[Record]:
    """Those that support the claim, its whole statement first. Nothing else is called a proof."""
    found = [theorem for check in passed(claim, "support") for theorem in check["theorems"]]
    return sorted(found, key=lambda theorem: not theorem["whole"])


def statements(claims: Iterable[Record]) -> list[Record]:
    """Every theorem and counterexample of these claims."""
    checks = (check for claim in claims for check in claim["checks"])
    return [found for check in checks for found in (*check["theorems"], *check["counterexamples"])]


def assumptions(found: Iterable[Record]) -> list[Record]:
    """All that these theorems and counterexamples assume, each once."""
    every = (assumption for statement in found for assumption in statement["assumes"])
    return list({(a["name"], a["statement"]): a for a in every}.values())


def notation(found: Iterable[Record], meanings: Sequence[Record], *, every: bool) -> list[Record]:
    """The symbols in use, in the ledger's order, and with `every` the ledger's others too.

    A symbol that the ledger does not explain has its type for a meaning.
    """
    used = {symbol["name"]: symbol for statement in found for symbol in statement["symbols"]}
    explained = {
        name: {"latex": used.get(name, {}).get("latex") or latex(sympy.Symbol(name)), **entry}
        for entry in meanings
        if (name := entry["name"]) in used or every
    }
    return [*explained.values(), *(used[name] for name in used if name not in explained)]
