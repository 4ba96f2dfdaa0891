"""The checks of one black box: a user's `predict`, or the built-in transformer on their KERNEL."""

import shlex
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from importlib import resources
from pathlib import Path
from typing import NoReturn

from ..harness import exhibits
from ..harness.checks import Check, Result
from ..harness.evidence import Evidence, Mismatch
from ..harness.ledger import read_ledger
from ..harness.options import Options
from ..harness.tolerance import distance, norm
from ..harness.verdicts import Finding, verdict
from ..theory.symmetry import CLASSES
from . import _cases as cases
from . import _saved, _symmetry
from ._box import Box, Breach, OutOfBudget, built_in
from ._causes import likely_cause
from ._inputs import SEARCH_DECADES, Inputs
from ._judge import Comparison, Judge
from ._target import Target

RESERVE = 700
"""The weight of what is kept for shrinking a failure, beside the weights of the checks."""

CAUSE_LAYERS = 150

PARTS = {"code": "Your predict", "kernel": "Your KERNEL, on the built-in transformer"}


def boxes(target: Target, budget: int) -> dict[str, Box]:
    found = {}
    if target.predict is not None:
        found["code"] = Box(target.predict, target.grid, budget, target.kernel)
    if target.kernel is not None:
        found["kernel"] = Box(built_in(target.kernel), target.grid, budget)
    return found


class Audit:
    """`subject` is a key of PARTS. `judged` holds the cases that told true from false."""

    def __init__(self, target: Target, subject: str, box: Box, options: Options, folder: Path):
        self.target, self.subject, self.box = target, subject, box
        self.options, self.folder, self.judge = options, folder, Judge(box)
        self.results: dict[Check, Result] = {}
        self.judged: dict[str, list[dict[str, float]]] = {}
        self.symmetry: str | None = None
        self.weights = {
            Check(f"{subject}-{of}", "support", "numerical", name, partial(self._run, body)): weight
            for of, name, weight, body in self._plan()
        }
        self.checks = list(self.weights)
        self.claims = {
            (name := f"{subject}-{claim.id}"): replace(
                claim,
                id=name,
                part=PARTS[subject],
                rests_on=[f"{subject}-{other}" for other in claim.rests_on],
            )
            for claim in read_ledger(
                (resources.files(__package__) / "claims.toml").read_text("utf8")
            )
            if any(check.claim == f"{subject}-{claim.id}" for check in self.checks)
        }

    @cached_property
    def inputs(self) -> Inputs:
        return Inputs(self.box, self.options.seed)

    def _plan(self) -> list[tuple[str, str, int, Callable[[Evidence], object]]]:
        """Each check's claim, its name, its weight in the budget, and its body."""

        def on(trials: Callable[[Inputs], cases.Trials]) -> Callable[[Evidence], object]:
            return partial(self._try, trials)

        plan = [
            ("interface", "The same call gives the same answer", 100, on(cases.repeats)),
            ("interface", "The answer is finite and as precise as its dtype", 120, on(cases.calls)),
            ("attention", "Attention varies at some input amplitude", 0, self._attention),
            ("linear", "κ(f, g) v is linear in v", 120, on(cases.linear)),
            ("hermitian", "<w, κ(f, g) v> = <κ(g, f) w, v>", 120, on(cases.hermitian)),
            ("positive", "No outputs have negative energy", 1400, on(cases.positive)),
            ("assumption-3.5", "The symmetry class is measured", 40, self._classify),
            ("thm-3.1", "One layer is its step times a sum over pairs", 340, on(cases.additive)),
            ("thm-3.1", "The order of the context is ignored", 80, on(cases.orders)),
            ("thm-3.1", "Deep runs equal gradient descent", 1900, on(cases.descent)),
            ("prop-3.3", "The error is the predicted one at each depth", 550, self._converge),
        ]
        if self.box.declared is not None:
            plan.insert(6, ("equals-kernel", "One layer applies KERNEL", 120, on(cases.equal)))
        if self.subject == "kernel":
            plan.append(("thm-3.6", "The gradient is a multiple of Σ^½", 0, self._stationary))
        return plan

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

    def findings(self) -> list[Finding]:
        found = []
        for claim in self.claims.values():
            results = [self.result(check) for check in self.checks if check.claim == claim.id]
            measured = claim.id.endswith("assumption-3.5") and results[0].outcome == "passed"
            if measured and self.symmetry != CLASSES[0]:
                condition = f"$S$ is {self.symmetry}." if self.symmetry else "$S = I$."
                claim = replace(claim, hypothesis=condition)
            outcomes = [result for result in results if result.outcome != "passed"]
            notes = [exhibits.note(r.message) for r in outcomes if r.outcome == "skipped"]
            found.append(Finding(claim, verdict(claim, results), results, exhibits=notes))
        return found

    def _failed(self, claim: str) -> str | None:
        """This claim or one beneath it, if it has failed."""
        for check, result in self.results.items():
            if check.claim == claim and result.outcome in ("failed", "error"):
                return claim
        return next(filter(None, map(self._failed, self.claims[claim].rests_on)), None)

    def _share(self) -> float:
        """Of the layers left: by weight, but an equal part at least, so cheap checks still run."""
        waiting = [weight for check, weight in self.weights.items() if check not in self.results]
        return max(waiting[0] / (sum(waiting) + RESERVE), 1 / (len(waiting) + 1))

    def _run(self, body: Callable[[Evidence], object], evidence: Evidence) -> None:
        try:
            varies = self.inputs.varies
            with self.box.allowance(self._share() * self.box.left):
                body(evidence)
        except Breach as breach:
            self._fail(evidence, Comparison.of_breach(breach))
        except OutOfBudget:
            evidence.undecided("The budget ended before a case was judged. Raise --budget.")
        if self.claims[self.current.claim].rests_on and not varies:
            evidence.undecided(
                f"At every input amplitude from 1e-{SEARCH_DECADES} to 1e{SEARCH_DECADES}, "
                "attention is the identity or constant, so faults could hide. Look at the kernel's "
                "width, and for normalised rows."
            )

    def _try(
        self, trials: Callable[[Inputs], cases.Trials], evidence: Evidence
    ) -> list[Comparison]:
        judged = self.judged.setdefault(self.current.name, [])
        compared = []
        try:
            for law, case in trials(self.inputs):
                found = self.judge.compare(law, case)
                if not found.holds:
                    self._fail(evidence, found)
                evidence.accept(found.error, found.bound, size=found.size, case=case.summary())
                judged += [case.summary()] * found.informative
                compared += [found] * (law.name == "limit")
        except OutOfBudget:
            if not judged:
                raise
        return compared

    def _fail(self, evidence: Evidence, found: Comparison) -> NoReturn:
        # A tenth of what is left is kept for the cause, and for the other checks.
        with self.box.allowance(0.9 * (self.box.budget - self.box.spent)):
            found, passing = self.judge.shrink(found)
        with self.box.allowance(CAUSE_LAYERS):
            cause = likely_cause(self.box, found, passing)
        _saved.save(path := self.folder / f"{self.current.claim}.npz", self.current.claim, found)
        with suppress(Mismatch):  # It records the ratio; the message below says more.
            evidence.accept(found.error, found.bound, size=found.size, case=found.case.summary())
        replay = shlex.join(["ictheory", "check", self.target.file, "--replay", str(path)])
        lines = [_saved.describe(found), cause and f"Likely cause: {cause}", f"Replay: {replay}"]
        raise Mismatch("\n".join(filter(None, lines)))

    def _attention(self, evidence: Evidence) -> None:
        if not self.inputs.responds:
            raise Mismatch(
                "One layer returns zero at every input amplitude.\nLikely cause: a zero kernel, or "
                "an off-by-one that loses a layer."
            )
        case = {"input amplitude": self.inputs.scale, "contrast": self.inputs.contrast}
        if self.inputs.varies:
            evidence.holds(self.inputs.responds, case=case)

    def _converge(self, evidence: Evidence) -> None:
        compared = self._try(cases.limits, evidence)
        case, depths = compared[0].case, [len(found.case.steps) for found in compared]
        with self.box.allowance(1):
            blup = self.box.layer(case.f, case.u, case.query)
        measured, predicted = (
            [distance(getattr(found, side), blup) / (norm(blup) or 1) for found in compared]
            for side in ("actual", "expected")
        )
        lines = [
            exhibits.line("measured", depths, measured),
            exhibits.line("theory", depths, predicted, dashed=True),
        ]
        title = "Distance from the best linear predictor"
        evidence.show(exhibits.plot(title, lines, x="layers", y="relative error"))

    def _classify(self, evidence: Evidence) -> None:
        found = _symmetry.changes(self.judge, self.inputs, self.options.seed)
        for change in found.values():
            if change.breach:
                self._fail(evidence, change)
        self.symmetry = _symmetry.widest(found)
        rows = [
            [kind, "invariant" if change.holds else "changes", change.error / (change.size or 1)]
            for kind, change in found.items()
        ]
        evidence.show(exhibits.table("Each class of S", ["S", "κ", "Relative change"], rows))
        # Either answer is a result. Only a measurement that resolves neither is not.
        if any(change.informative for change in found.values()):
            evidence.holds(True, case={"class": self.symmetry or "none"})

    def _stationary(self, evidence: Evidence) -> None:
        assert self.target.kernel is not None
        _symmetry.stationary(evidence, self.target.kernel, self.inputs, self.symmetry)
