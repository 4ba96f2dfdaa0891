"""What the pages say of a claim's formula, where a program has read it."""

import re
from collections.abc import Iterator

from ._proofs import passed
from ._slips import Slip
from .latex import displays
from .migrations import Record

OUTCOMES = {
    ("counterexample", "passed"): "machine-read, and refuted",
    ("support", "passed"): "machine-read, and proved from its declarations",
    ("reading", "passed"): "machine-read, with nothing to prove",
    ("counterexample", "failed"): "machine-read, and not refuted",
    ("support", "failed"): "machine-read, and it fails",
}


def reader_of(claim: Record, field: str) -> Record | None:
    """The check that read `formula` or `repaired`, if one ran."""
    return next((c for c in claim["checks"] if c["reading"].get("field") == field), None)


def as_read(check: Record) -> str:
    words = OUTCOMES.get((check["role"], check["outcome"]), "not decided")
    return words + ", but for what is marked" * bool(check["reading"]["skipped"])


def with_skips(latex: str, check: Record | None) -> str:
    """The formula, with a mark on each line that was not read."""
    skipped, mark = check["reading"]["skipped"] if check else [], r" \quad \text{(not read)}"
    marked = (line + mark * (k in skipped) for k, line in enumerate(displays(latex), 1))
    return "\n".join(marked) if skipped else latex


def is_caught(slip: Slip) -> bool:
    """Whether a printed formula in which it shows was read, and refuted."""
    checks = (c for claim in (slip.claim, *slip.echoes) for c in passed(claim, "counterexample"))
    return not slip.typo and any(check["reading"] for check in checks)


def comments(claim: Record) -> str:
    return " ".join(re.findall(r"^%\s*(.*)", claim["declarations"], re.M))


def shorthands(claim: Record) -> Iterator[tuple[str, str]]:
    """The two sides of each `read` line, with a box for each hole."""
    lines = re.sub(r"#(\d)", r"{\\square_\1}", claim["declarations"])
    yield from re.findall(r"^read\b\s*(.*?) as (.*)", lines, re.M)
