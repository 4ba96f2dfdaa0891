"""The ledger: every claim in words. It may explain a verdict, but it never asserts one."""

import difflib
import graphlib
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import MISSING, dataclass, fields, replace
from pathlib import Path
from typing import Any, TypeVar

from ..report.claims import Claim
from ..report.latex import LatexError
from ._declarations import written_out
from ._ledger_latex import require_sound_latex

Table = TypeVar("Table", "Claim", "Paper", "Symbol")

TABLES = ("paper", "claim", "symbol", "macros", "declarations")
"""All that a ledger holds at its top level."""

SLIPS = ("statement", "gap", "misprint")
"""A slip changes a statement, leaves a gap in a proof, or is a misprint."""

FORMS: dict[object, tuple[str, Callable[[Any], bool]]] = {
    str: ("text in quotes", lambda value: isinstance(value, str)),
    bool: ("true or false", lambda value: isinstance(value, bool)),
    Sequence[str]: (
        'a list of texts, such as ["a", "b"]',
        lambda value: isinstance(value, list) and all(isinstance(item, str) for item in value),
    ),
    str | Sequence[str]: (
        "text in quotes, or a list of texts",
        lambda value: isinstance(value, str) or FORMS[Sequence[str]][1](value),
    ),
}
"""How a field of each type is written, and the test of that."""


class LedgerError(ValueError):
    """The ledger is malformed, or does not match the checks."""


@dataclass(frozen=True)
class Symbol:
    name: str
    meaning: str


@dataclass(frozen=True)
class Paper:
    title: str
    authors: str = ""
    url: str = ""


def home_of(file: Path) -> Path | None:
    """The folder of the nearest ledger above a file."""
    folders = file.resolve().parents if file.is_file() else []
    return next((folder for folder in folders if (folder / "ledger.toml").is_file()), None)


@contextmanager
def reading(ledger: Path) -> Iterator[str]:
    """Its text. Whatever is wrong with that raises a LedgerError that names the file."""
    try:
        yield ledger.read_text("utf-8-sig")
    except OSError as error:
        raise LedgerError(
            f"Cannot read {ledger}: {error.strerror}. A suite lists its claims there."
        ) from None
    except UnicodeDecodeError:
        raise LedgerError(f"{ledger} is not UTF-8 text. Save it as UTF-8.") from None
    except LedgerError as error:
        raise LedgerError(f"{ledger}: {error}") from None


def read_paper(text: str) -> Paper:
    if (table := _parse(text).get("paper")) is None:
        raise LedgerError('It names no paper. Start it with [paper], and then title = "...".')
    return _record(Paper, table, "[paper]")


def read_symbols(text: str) -> list[Symbol]:
    """What the symbols of the theorems mean."""
    entries = _parse(text).get("symbol", [])
    if not isinstance(entries, list):
        raise LedgerError("Start each symbol with [[symbol]], in two pairs of brackets.")
    return [_record(Symbol, entry, f"Symbol number {k}") for k, entry in enumerate(entries, 1)]


def read_macros(text: str) -> dict[str, str]:
    """The paper's own LaTeX commands, by their names without a backslash."""
    macros = _parse(text).get("macros", {})
    if not (isinstance(macros, dict) and all(isinstance(body, str) for body in macros.values())):
        raise LedgerError(r"Write [macros] once, and under it lines such as R = '\mathbb{R}'.")
    return macros


def read_ledger(text: str, also: Sequence[str] = ()) -> list[Claim]:
    """`also` names the further tables that the caller reads for itself."""
    tables, known = _parse(text), (*TABLES, *also)
    if strays := [name for name in tables if name not in known]:
        (nearest,) = difflib.get_close_matches(strays[0].lower(), known, n=1, cutoff=0)
        raise LedgerError(
            f"It has the unknown table or key {strays[0]!r}. The nearest valid name is "
            f"{nearest!r}. Rename it, move it into a table, or remove it."
        )
    entries = tables.get("claim")
    if not (entries and isinstance(entries, list) and all(isinstance(e, dict) for e in entries)):
        raise LedgerError("It lists no claims. Start each one with [[claim]].")
    claims = [
        _record(Claim, entry, f"The claim {entry.get('id', f'number {number}')}")
        for number, entry in enumerate(entries, 1)
    ]
    if unclassed := [claim.id for claim in claims if claim.slip not in ("", *SLIPS)]:
        raise LedgerError(f"The claim {unclassed[0]}: slip is one of {', '.join(SLIPS)}.")
    names = Counter(name for claim in claims for name in (claim.id, *claim.aliases))
    if repeated := [name for name, count in names.items() if count > 1]:
        raise LedgerError(f"The ledger names {', '.join(repeated)} twice. Keep one entry of each.")
    graph = {claim.id: claim.rests_on for claim in claims}
    named = {name for c in claims for name in (*c.rests_on, *c.paper_uses, c.same_slip_as) if name}
    if unknown := named - set(graph):
        raise LedgerError(
            f"A claim names {', '.join(sorted(unknown))}, which the ledger lacks. "
            "Add it, or correct the id."
        )
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        raise LedgerError(
            f"These claims rest on each other: {error.args[1]}. Remove one link."
        ) from None
    read_symbols(text)  # Their LaTeX is checked too, so they must be well formed.
    try:
        require_sound_latex(text, read_macros(text))
    except LatexError as error:
        raise LedgerError(str(error)) from None
    return [_with_shared(claim, tables.get("declarations", {})) for claim in claims]


def _with_shared(claim: Claim, shared: Any) -> Claim:
    if not (isinstance(shared, dict) and all(isinstance(text, str) for text in shared.values())):
        raise LedgerError("Write [declarations] once, and under it a name for each text of them.")
    try:
        return replace(claim, declarations=written_out(claim.declarations, shared))
    except ValueError as error:
        raise LedgerError(f"The claim {claim.id}: {error}") from None


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise LedgerError(
            f"It is not valid TOML: {error}. Mend that line; LaTeX goes in 'single quotes'."
        ) from None


def _record(kind: type[Table], table: Any, label: str) -> Table:
    """A table of the ledger as a dataclass, if it has the right fields with the right types."""
    known = {field.name: field for field in fields(kind)}
    if not isinstance(table, dict):
        raise LedgerError(f"{label} is not a table. Write it once, with one pair of brackets.")
    if unknown := [name for name in table if name not in known]:
        raise LedgerError(f"{label} has the unknown field {unknown[0]}. Use {', '.join(known)}.")
    for name, field in known.items():
        if name not in table:
            if field.default is MISSING and field.default_factory is MISSING:
                raise LedgerError(f"{label} has no {name}. Add one.")
        elif field.type in FORMS and not FORMS[field.type][1](table[name]):
            raise LedgerError(f"{label}: write {name} as {FORMS[field.type][0]}.")
    return kind(**table)


def find_claim(claims: Sequence[Claim], name: str) -> Claim:
    """The claim with this id or alias."""
    known = {alias: claim for claim in claims for alias in (claim.id, *claim.aliases)}
    folded = {alias.lower(): claim for alias, claim in known.items()}
    if (claim := known.get(name) or folded.get(name.lower())) is None:
        closest = difflib.get_close_matches(name.lower(), known, cutoff=0)
        raise LedgerError(f"There is no claim {name!r}. The closest ids are {', '.join(closest)}.")
    return claim
