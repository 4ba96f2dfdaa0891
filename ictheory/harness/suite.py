"""A package of checks with its ledger.

The checks are listed by importing the package, not from what pytest collected, so a check that
was left out of a run is still known, and shows as not run.
"""

import pkgutil
from collections.abc import Mapping, Sequence
from importlib import import_module, resources

from .checks import Check, Result
from .ledger import Claim, LedgerError, read_ledger
from .options import Options
from .verdicts import Finding, verdict


def key_of(check: Check) -> str:
    """The same in a wheel and in a checkout, unlike a module name or a node id."""
    return f"{check.claim}: {check.name}"


class Suite:
    def __init__(self, package: str) -> None:
        self.claims = read_ledger((resources.files(package) / "ledger.toml").read_text("utf-8"))
        self.checks: dict[str, Check] = {}
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            if module.name.rpartition(".")[2].startswith("test_"):
                for name, member in vars(import_module(module.name)).items():
                    if name.startswith("test_") and callable(member):
                        self._add(f"{module.name}.{name}", getattr(member, "checks", []))
        if unknown := {c.claim for c in self.checks.values()} - {c.id for c in self.claims}:
            raise LedgerError(f"A check names {', '.join(sorted(unknown))}. Add it to the ledger.")
        for claim in self.claims:
            _require_matching(claim, self._checks_of(claim))

    def findings(self, results: Mapping[str, Result], options: Options) -> list[Finding]:
        if strays := set(results) - set(self.checks):
            raise LedgerError(f"The check {min(strays)!r} is outside the suite. Move it there.")
        findings = []
        for claim in self.claims:
            checks = [results.get(key_of(c)) or c.result("not-run") for c in self._checks_of(claim)]
            command = f"ictheory verify {claim.id} {options.flags}"
            findings.append(Finding(claim, verdict(claim, checks), checks, command))
        return findings

    def _checks_of(self, claim: Claim) -> list[Check]:
        return [check for check in self.checks.values() if check.claim == claim.id]

    def _add(self, function: str, checks: Sequence[Check]) -> None:
        if not checks:
            raise LedgerError(f"{function} names no claim. Decorate it with @check.")
        for check in checks:
            if self.checks.setdefault(key_of(check), check) is not check:
                raise LedgerError(f"Two checks are named {key_of(check)!r}. Reword a docstring.")


def _require_matching(claim: Claim, checks: Sequence[Check]) -> None:
    """Words in the ledger count only when a check backs them."""
    roles = {check.role for check in checks}
    refuted = "counterexample" in roles
    dropped = refuted or any(check.without_hypothesis for check in checks)
    explained = claim.repair or claim.hypothesis
    problems = {
        "needs a check or a reason for citing": not (roles - {"control"} or claim.cited),
        "gives a repair, so it needs a counterexample": claim.repair and not refuted,
        "gives a hypothesis, so it needs a check without it": claim.hypothesis and not dropped,
        "gives a repair or a hypothesis, so it needs support": explained and "support" not in roles,
        "has support and a counterexample, so it needs a repair or a hypothesis": (
            refuted and "support" in roles and not explained
        ),
    }
    for problem, present in problems.items():
        if present:
            raise LedgerError(f"The ledger's {claim.id} {problem}.")
