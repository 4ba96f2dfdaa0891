"""What changed between two reports: what is claimed, how it is supported, and the verdicts."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ._changed_steps import changed_steps
from ._formulas import changed_formulas, formulas_of
from .migrations import Record, read_record
from .verdicts import UNSETTLED

STRENGTH = ("none", "statistical", "numerical", "exact", "symbolic", "proof")
"""The methods, weakest first. A check with theorems is a proof, whatever method it names."""

WORDS = ("formula", "hypothesis", "repair", "repaired", "unproved")
"""The ledger's fields that say what is claimed. Of `statement`, the mathematics counts too."""

MATHEMATICS = re.compile(
    r"\$+[^$]+\$+|\\\(.+?\\\)|\\\[.+?\\\]|\S*[^A-Za-z\s.,;:!?()'\"‘’“”-]\S*", re.DOTALL
)
"""LaTeX, and any word that holds more than plain letters and punctuation."""

FINDINGS = {
    "audit": ("algorithm", "linear"),
    "faults": ("planted", "caught"),
    "mutants": ("scores",),
}
"""What is compared of the `results` of a report that has no claims."""


@dataclass
class Difference:
    """`doubts` are the claims with a formula that may have changed, or only its notation."""

    compared: str
    changes: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    @property
    def caveat(self) -> list[str]:
        claims = ", ".join(dict.fromkeys(self.doubts))
        return [
            "One report holds its formulas only as LaTeX, so these could be compared "
            f"only in outline: {claims}. Read them, and keep a new report to compare with."
        ] * bool(claims)


def read_comparable(report: Path) -> Record:
    return read_record(report, lambda record: _compare(record, record, ()))


def kind_of(record: Record) -> str:
    is_audit = record["subject"] == "code" and "algorithm" in record.get("results", {})
    return "audit" if is_audit else str(record["subject"])


def compare(old: Record, new: Record, only: Sequence[str] = ()) -> Difference:
    """Of these claims, or of all. Reports that cannot be compared raise ValueError."""
    if (kind := kind_of(old)) != kind_of(new):
        raise ValueError(
            f"One report is of the kind “{kind}”, and the other of the kind “{kind_of(new)}”. "
            "Give two reports of one command."
        )
    if kind not in (*FINDINGS, "steps") and not (old["claims"] or new["claims"]):
        raise ValueError(f"Reports of the kind “{kind}” hold no verdicts, so nothing can differ.")
    return _compare(old, new, only)


def _compare(old: Record, new: Record, only: Sequence[str]) -> Difference:
    if kind_of(old) == "steps":
        changes = [*changed_steps(old["results"], new["results"])]
        return Difference(f"Steps compared: {len(new['results']['steps'])}.", changes)
    if keys := FINDINGS.get(kind_of(old)):
        values = ((key, old["results"][key], new["results"][key]) for key in keys)
        changes = [f"{key}: {a} -> {b}" for key, a, b in values if a != b]
        return Difference(f"Findings compared: {', '.join(keys)}.", changes)
    before, after = ({c["id"]: c for c in record["claims"]} for record in (old, new))
    names = [name for name in {**before, **after} if name in (only or [name])]
    idle = sum(after[name]["verdict"] == "not-run" for name in names if name in after)
    found = Difference(f"Claims compared: {len(names) - idle}." + f" Not run: {idle}." * bool(idle))
    was, now = old.get("macros", {}), new.get("macros", {})
    found.changes += [
        f"macro {m}: {was[m]} -> {now[m]}" for m in was if now.get(m, was[m]) != was[m]
    ]
    for name in names:
        lines = _of_claim(before.get(name), after.get(name), is_paper=old["subject"] == "paper")
        for line in dict.fromkeys(lines):
            found.changes += [f"{name}: {line}"] if line else []
            found.doubts += [] if line else [name]
    return found


def _of_claim(old: Record | None, new: Record | None, *, is_paper: bool) -> Iterator[str | None]:
    """A line for each change, and None for each doubt."""
    if old is None or new is None:
        yield f"added, as {new['verdict']}" if new else "removed"
        return
    if old["verdict"] != new["verdict"]:
        yield f"verdict {old['verdict']} -> {new['verdict']}"
    # The words of any other report are this package's own.
    for name, was in _words(old).items() if is_paper else []:
        if (now := _words(new).get(name, was)).replace(" ", "") != was.replace(" ", ""):
            yield f"{name} “{was}” -> “{now}”"
    yield from _of_declarations(old, new)
    if old["verdict"] not in UNSETTLED and new["verdict"] not in UNSETTLED:
        yield from _of_proofs(old, new)
    for role in ("support", "counterexample", "control"):
        before, after = (_methods(claim, role) for claim in (old, new))
        is_told = sum(before.values()) == sum(after.values()) and _method(old) != _method(new)
        if before != after and not is_told:
            yield f"{role} checks {_counted(before)} -> {_counted(after)}"


def _of_declarations(old: Record, new: Record) -> Iterator[str]:
    before, after = (
        {"".join(line.split()): line for line in lines.splitlines() if not line.startswith("%")}
        for lines in (old.get("declarations", ""), new.get("declarations", ""))
    )
    yield from (f"no longer declares “{before[key]}”" for key in before if key not in after)
    yield from (f"now declares “{after[key]}”" for key in after if key not in before)
    if [key for key in before if key in after] != [key for key in after if key in before]:
        yield "its declarations are in another order"


def _of_proofs(old: Record, new: Record) -> Iterator[str | None]:
    if _method(old) != _method(new):
        yield f"strongest method {_method(old)} -> {_method(new)}"
    # A report of the first release has neither scopes nor theorems.
    has_all = "scope" in old and "scope" in new
    if has_all and old["scope"] != new["scope"]:
        yield f"scope {old['scope']} -> {new['scope']}"
    before, after = (formulas_of(claim, "theorems") for claim in (old, new))
    if has_all or (before and after):
        yield from changed_formulas(before, after, "proves", "assumes")
    before, after = (formulas_of(claim, "counterexamples") for claim in (old, new))
    if has_all:
        yield from changed_formulas(before, after, "disproves", "takes as given")


def _methods(claim: Record, role: str) -> Counter[str]:
    checks = (check for check in claim["checks"] if check["role"] == role)
    rates = ((check["method"], check.get("false_alarm_rate")) for check in checks)
    return Counter(method + f" at the rate {rate}" * bool(rate) for method, rate in rates)


def _counted(methods: Counter[str]) -> str:
    return ", ".join(f"{count} {method}" for method, count in sorted(methods.items())) or "none"


def _words(claim: Record) -> dict[str, str]:
    words = {"statement": " ".join(MATHEMATICS.findall(claim["statement"]))}
    words |= {name: claim[name] for name in WORDS if name in claim}
    return {name: " ".join(text.split()) for name, text in words.items()}


def _method(claim: Record) -> str:
    """A counterexample's method must not hide that the support has become weaker."""
    checks = [check for check in claim["checks"] if check["outcome"] == "passed"]
    support, counterexamples = (
        [check for check in checks if check["role"] == role]
        for role in ("support", "counterexample")
    )
    methods = ["proof" if c.get("theorems") else c["method"] for c in support or counterexamples]
    return str(max(methods, key=STRENGTH.index, default="none"))
