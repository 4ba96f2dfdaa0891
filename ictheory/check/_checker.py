"""Running the checks of one model in order, within its budget."""

import shlex
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple, NoReturn

from ..harness.checks import Check
from ..harness.evidence import Evidence, Mismatch
from ..harness.options import Options
from ..report.claims import Result
from . import _saved
from ._blup import SolverInputs
from ._cases import Trials
from ._causes import likely_cause
from ._claims import claims_about
from ._inputs import Inputs
from ._judge import Comparison, Judge
from ._model import BadCall, Model, OutOfBudget, Solver

SHRINKING_WEIGHT = 700
"""The weight of what is kept for shrinking a failure, beside the weights of the checks."""

CAUSE_LAYERS = 150


class Stage(NamedTuple):
    """One check. Its `weight` sets its share of the budget."""

    claim: str
    name: str
    weight: int
    body: Callable[["Checker", Evidence], object]


class Checker:
    """`subject` starts each claim's id. `judged` holds the cases that told true from false.

    `failing` holds the files of the failing cases by name, for the caller to put in `folder`.
    """

    def __init__(
        self,
        file: str,
        subject: str,
        model: Model,
        plan: Sequence[Stage],
        options: Options,
        folder: Path,
    ) -> None:
        self.file, self.subject, self.model = file, subject, model
        self.options, self.folder, self.judge = options, folder, Judge(model)
        self.results: dict[Check, Result] = {}
        self.judged: dict[str, list[dict[str, float]]] = {}
        self.failing: dict[str, bytes] = {}
        self.symmetry: str | None = None
        self.weights = {
            Check(f"{subject}-{of}", "support", "numerical", name, partial(self._run, body)): weight
            for of, name, weight, body in plan
        }
        self.checks = list(self.weights)
        self.claims = claims_about(subject)

    @cached_property
    def inputs(self) -> Inputs:
        return (SolverInputs if isinstance(self.model, Solver) else Inputs)(
            self.model, self.options.seed
        )

    def result(self, check: Check) -> Result:
        """Run the checks in order up to this one, so that its cases never depend on the caller."""
        for earlier in self.checks[: self.checks.index(check) + 1]:
            if earlier not in self.results:
                self.current = earlier
                failed = self._failed(earlier.claim)
                self.results[earlier] = (
                    earlier.result("not-run", f"Not checked, since {failed} failed.")
                    if failed
                    else earlier.run(self.options)
                )
        return self.results[check]

    def require(self, trials: Trials, evidence: Evidence) -> list[Comparison]:
        """Each law holds on its case, as far as this check's share of the budget goes."""
        judged = self.judged.setdefault(self.current.name, [])
        compared = []
        try:
            for law, case in trials:
                found = self.judge.compare(law, case)
                if not found.holds:
                    self.fail(evidence, found)
                evidence.accept(found.error, found.bound, size=found.size, case=case.summary())
                judged += [case.summary()] * found.informative
                # Only the plot of convergence needs its cases again, and cases can be large.
                compared += [found] * (law.name == "limit")
        except OutOfBudget:
            if not judged:
                raise
        return compared

    def fail(self, evidence: Evidence, found: Comparison) -> NoReturn:
        """Shrink the case, guess its cause, save it, and end the check."""
        # A tenth of what is left is kept for the cause, and for the other checks.
        with self.model.allowance(0.9 * (self.model.budget - self.model.spent)):
            found, passing = self.judge.shrink(found)
        with self.model.allowance(CAUSE_LAYERS):
            cause = likely_cause(self.model, found, passing)
        path = self.folder / f"{self.current.claim}.npz"
        self.failing[path.name] = _saved.encode(self.current.claim, found, self.model)
        with suppress(Mismatch):  # It records the ratio; the message below says more.
            evidence.accept(found.error, found.bound, size=found.size, case=found.case.summary())
        replay = shlex.join(["ictheory", "check", self.file, "--replay", str(path)])
        lines = [_saved.describe(found), cause and f"Likely cause: {cause}", f"Replay: {replay}"]
        raise Mismatch("\n".join(filter(None, lines)))

    def _failed(self, claim: str) -> str | None:
        """This claim or one beneath it, if it has failed."""
        for check, result in self.results.items():
            if check.claim == claim and result.outcome in ("failed", "error"):
                return claim
        return next(filter(None, map(self._failed, self.claims[claim].rests_on)), None)

    def _share(self) -> float:
        """Of the layers left: by weight, but an equal part at least, so cheap checks still run."""
        waiting = [weight for check, weight in self.weights.items() if check not in self.results]
        return max(waiting[0] / (sum(waiting) + SHRINKING_WEIGHT), 1 / (len(waiting) + 1))

    def _run(self, body: Callable[["Checker", Evidence], object], evidence: Evidence) -> None:
        try:
            inputs = self.inputs  # Their search is paid for before the budget is shared out.
            with self.model.allowance(self._share() * self.model.left):
                body(self, evidence)
        except BadCall as bad_call:
            self.fail(evidence, Comparison.of_bad_call(bad_call))
        except OutOfBudget:
            evidence.undecided("The budget ended before a case was judged. Raise --budget.")
        if self.claims[self.current.claim].rests_on and not inputs.varies:
            evidence.undecided(inputs.NEVER_VARIES)
