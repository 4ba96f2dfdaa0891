"""A whole run on one file, with its report; and the replay of one case."""

import shlex
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..harness.options import Options, full_precision
from ..harness.progress import progress
from ..report import Report, exhibits
from . import _saved
from ._checker import Checker
from ._claims import PARTS, findings
from ._judge import Judge
from ._laws import perturbed
from ._model import BadCall, Model, Solver, built_in
from ._plan import plan
from ._target import Target

BUDGET = 5500

INTRO = (
    "These verdicts are about the code in this file, and say nothing about the paper. They speak "
    "for the cases that ran, which the tables below describe."
)


def models(target: Target, budget: int) -> dict[str, Model]:
    """What the file gives to check, by the word that starts the ids of its claims."""
    found, grids, kernel = {}, (target.input_grid, target.grid), target.kernel
    if target.predict is not None:
        found["code"] = Model(
            "predict", target.predict, grids, budget, kernel, steps_divided=target.steps_divided
        )
    if target.blup is not None:
        found["blup"] = solver = Solver("blup", target.blup, grids, budget, kernel)
        solver.ridge = target.ridge
    if kernel is not None:
        found["kernel"] = Model("transformer", built_in(kernel), grids, budget, kernel)
    return found


def checkers(target: Target, budget: int, seed: int, folder: Path) -> list[Checker]:
    if budget < 1:
        raise ValueError(f"The budget is a positive number of layers; got {budget}.")
    options = Options(seed=seed)
    return [
        Checker(target.file, subject, model, plan(subject, model), options, folder)
        for subject, model in models(target, budget).items()
    ]


def report(parts: list[Checker], notes: Sequence[str] = ()) -> Report:
    """Run every check."""
    found = []
    for part in parts:
        with progress(f"Checking the {part.subject}", part.model.budget) as part.model.on_call:
            results = {check: part.result(check) for check in part.checks}
        found += findings(part.claims, results, part.symmetry)
    first, facts = parts[0], {part.subject: _facts(part) for part in parts}
    shown = [exhibits.note(note) for note in notes]
    for part in parts:
        shown.append(exhibits.note(_coverage_line(part.subject, facts[part.subject])))
        if rows := [[name, len(c), *_extent(c)] for name, c in part.judged.items() if c]:
            header = ["Check", "Cases", "Pairs", "Layers", "Input amplitude", "Output amplitude"]
            shown.append(exhibits.table(f"{PARTS[part.subject]}: what was covered", header, rows))
    flags = ["--budget", str(first.model.budget), "--seed", str(first.options.seed)]
    command = shlex.join(["ictheory", "check", first.file, *flags])
    shown.append(exhibits.code("Repeat this run", command))
    title = f"{Path(first.file).name}, held to the theory"
    return Report("code", title, INTRO, first.options.record(), found, shown, results=facts)


def details(report: Report) -> str:
    """What the table of verdicts leaves out: each failure, each skip, and the coverage."""
    said: dict[str, str] = {}
    for finding in report.findings:
        for result in finding.checks:
            if result.outcome not in ("passed", "not-run"):
                heading = f"{finding.claim.id} {result.outcome}: {result.name}"
                said.setdefault(result.message, heading)
    blocks = [f"{heading}\n{message}" for message, heading in said.items()]
    blocks += [
        f"{finding.claim.id} {finding.verdict}: {finding.claim.consequence}"
        for finding in report.findings
        if finding.claim.consequence
    ]
    blocks += [_coverage_line(subject, facts) for subject, facts in report.results.items()]
    return "\n\n".join(blocks) + "\n"


def replay(target: Target, path: Path) -> tuple[bool, str]:
    """Whether the saved case passes now, and what it shows. Bad input raises ValueError."""
    claim, law, case = _saved.read(path, target.input_grid, target.grid)
    model = models(target, sys.maxsize).get(claim.partition("-")[0])
    if model is None or (law.name in ("equal", "blup value") and model.declared is None):
        raise ValueError(f"{path} is a case of {claim}, but {target.file} lacks what that checks.")
    with full_precision():
        # An earlier call shows the precision, and fills any cache as the whole run did.
        with suppress(BadCall):
            model.call(perturbed(case, *model.ARGUMENTS))
        found = Judge(model).compare(law, case)
    outcome = "passes" if found.holds else "fails"
    return found.holds, f"{claim} {outcome} on this case.\n{_saved.describe(found)}"


def _facts(part: Checker) -> dict[str, Any]:
    cases, model = [case for cases in part.judged.values() for case in cases], part.model
    measured = any(
        check.claim.endswith("assumption-3.5") and result.outcome == "passed"
        for check, result in part.results.items()
    )
    return {
        "input_space": str(model.input_grid),
        "output_space": str(model.grid),
        "precision": str(model.dtype).removeprefix("torch."),
        "budget": model.budget,
        "layers_run": model.spent,
        "calls": model.calls,
        "most_pairs": max((case["pairs"] for case in cases), default=0),
        "most_layers": max((case["layers"] for case in cases), default=0),
        "symmetry": (part.symmetry or "none") if measured else None,
    }


def _coverage_line(subject: str, facts: dict[str, Any]) -> str:
    used, reached = f"{facts['calls']:,} calls", f"{facts['most_pairs']} pairs"
    if subject != "blup":
        used = f"{facts['layers_run']:,} of {facts['budget']:,} layers used in {used}"
        reached += f" and up to {facts['most_layers']} layers"
    passed = f"Cases passed up to {reached}." if facts["most_pairs"] else "No case passed."
    spaces = " to ".join(dict.fromkeys((facts["input_space"], facts["output_space"])))
    line = f"{PARTS[subject]}: {used} on {spaces}, judged as {facts['precision']}. {passed}"
    symmetry = f" Symmetry class (Assumption 3.5): {facts['symmetry']}."
    return line + symmetry * bool(facts["symmetry"])


def _extent(cases: list[dict[str, float]]) -> list[str]:
    """The range of each entry of the cases' summaries."""
    columns = ([case[name] for case in cases] for name in cases[0])
    return [" to ".join(dict.fromkeys(f"{end(c):.3g}" for end in (min, max))) for c in columns]
