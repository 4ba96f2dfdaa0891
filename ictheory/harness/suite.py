"""A folder of checks with its ledger.

The checks are listed by importing the files, not from what pytest collected, so a check that was
left out of a run is still known, and shows as not run.
"""

import subprocess
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ..report.claims import Claim, Result
from ..report.verdicts import Finding, verdict
from ._importing import find_folder, import_tests
from ._named import named_checks
from ._written import left_out
from .agreement import held_to_ledger
from .checks import Check
from .formulas import formula_checks
from .ledger import LedgerError, read_ledger, read_macros, read_paper, read_symbols, reading
from .origins import Origins

BUILT_IN = "ictheory.properties"


def key_of(check: Check) -> str:
    """The same in a wheel and in a checkout, unlike a module name or a node id."""
    return f"{check.claim}: {check.name}"


class Suite:
    """`source` is a folder, or the `theorem_suite` setting: a folder under `root`, or a package.

    Whatever is wrong with the suite raises a LedgerError that names the file.
    """

    def __init__(self, source: Path | str, root: Path = Path()) -> None:
        self.folder = source if isinstance(source, Path) else find_folder(source, root)
        self.ledger = self.folder / "ledger.toml"
        with reading(self.ledger) as text:
            self.claims, self.symbols = read_ledger(text), read_symbols(text)
            self.paper, self.macros = read_paper(text), read_macros(text)
        self.origins = Origins(self.folder)
        self.checks: dict[str, Check] = {}
        self.formulas = dict(each for claim in self.claims for each in self._formulas_of(claim))
        self.named = self.formulas | {
            label: check
            for claim in self.claims
            for label, check in named_checks(claim, self.folder, self.origins)
        }
        for check in self.named.values():
            self._add(str(self.ledger), [check])
        kept = set()
        for file, module in import_tests(self.folder):
            for name, member in vars(module).items():
                if name.startswith("test_") and callable(member):
                    self._add(f"{file}: {name}", getattr(member, "checks", []))
                    kept.add(member.made)
        if place := next(left_out(self.folder, kept), None):
            raise LedgerError(
                f"{place} would never run. Give it a name test_* of its own, at the top level of a "
                f"test_*.py file in {self.folder} or in a package there. For variants, use over=."
            )
        for claim in self.claims:
            if problem := _mismatch(claim, self._checks_of(claim)):
                raise LedgerError(f"{self.ledger}: {claim.id} {problem}.")

    @property
    def is_built_in(self) -> bool:
        return self.folder.samefile(find_folder(BUILT_IN, self.folder))

    def revision(self) -> dict[str, Any]:
        """The git commit of the suite, and whether its files have changed since."""

        def git(*words: str) -> str:
            command = ["git", "--no-optional-locks", "-C", str(self.folder), *words]
            return subprocess.run(command, capture_output=True, check=True).stdout.decode().strip()

        try:
            # An installed suite may lie inside a repository that does not hold it.
            git("ls-files", "--error-unmatch", self.ledger.name)
            changed = git("status", "--porcelain", "--", "*.py", self.ledger.name)
            return {"commit": git("rev-parse", "HEAD"), "uncommitted_changes": bool(changed)}
        except (OSError, subprocess.CalledProcessError):
            return {"commit": None, "uncommitted_changes": False}

    def require_member(self, key: str, where: object) -> None:
        if key not in self.checks:
            raise LedgerError(
                f"{where}: the check {key!r} is outside the suite. Make it a function in a "
                f"test_*.py file of {self.folder}, or set theorem_suite to its own folder."
            )

    def findings(
        self, results: Mapping[str, Result], command: Callable[[Claim], str]
    ) -> list[Finding]:
        for key in results:
            self.require_member(key, "A collected file")
        findings, by_id = [], {claim.id: claim for claim in self.claims}
        # A formula's theorems are no lemmas, so no other proof could use them.
        written = (c for c in self.checks.values() if c not in self.formulas.values())
        provable = {
            c.claim for c in written if (c.role, c.method) == ("support", "symbolic")
        } - self.origins.restating
        for claim in self.claims:
            checks = [results.get(key_of(c)) or c.result("not-run") for c in self._checks_of(claim)]
            checks = held_to_ledger(claim, checks, by_id, provable)
            findings.append(Finding(claim, verdict(claim, checks), checks, command(claim)))
        return findings

    def _formulas_of(self, claim: Claim) -> list[tuple[str, Check]]:
        try:
            return [*formula_checks(claim, self.macros)]
        except ValueError as error:
            raise LedgerError(f"{self.ledger}: The claim {claim.id}: {error}") from None

    def _checks_of(self, claim: Claim) -> list[Check]:
        return [check for check in self.checks.values() if check.claim == claim.id]

    def _add(self, function: str, checks: Sequence[Check]) -> None:
        if not checks:
            raise LedgerError(f"{function} names no claim. Decorate it with @check.")
        for check in checks:
            if check.claim not in {claim.id for claim in self.claims}:
                raise LedgerError(
                    f"{function} names the claim {check.claim!r}, which {self.ledger} lacks. "
                    "Add it there, or correct the id."
                )
            if self.checks.setdefault(key_of(check), check) is not check:
                raise LedgerError(
                    f"{function}: two checks are named {key_of(check)!r}. Reword a docstring."
                )


def _mismatch(claim: Claim, checks: Sequence[Check]) -> str | None:
    """Words in the ledger count only when a check backs them."""
    roles = {check.role for check in checks}
    refuted = "counterexample" in roles
    dropped = refuted or any(check.without_hypothesis for check in checks)
    symbolic = any((check.role, check.method) == ("support", "symbolic") for check in checks)
    explained = claim.repair or claim.hypothesis
    problems = {
        "has only a control, so it needs support": roles == {"control"} and not claim.cited,
        "says what is unproved, so it needs a symbolic check": claim.unproved and not symbolic,
        "gives a repair, so it needs a counterexample": claim.repair and not refuted,
        "gives a hypothesis, so it needs a check without it": claim.hypothesis and not dropped,
        "gives a repair or a hypothesis, so it needs support": explained and "support" not in roles,
        "has support and a counterexample, so it needs a repair or a hypothesis": (
            refuted and "support" in roles and not explained
        ),
    }
    return next((problem for problem, present in problems.items() if present), None)
