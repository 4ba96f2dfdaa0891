"""A whole run on one file, with its report; and the replay of one case."""

import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from ..harness import exhibits
from ..harness.options import Options, full_precision
from ..harness.report import Report
from . import _saved
from ._audit import PARTS, Audit, boxes
from ._box import ARGUMENTS, Breach
from ._judge import Judge
from ._laws import decoy
from ._target import Target

BUDGET = 5500

INTRO = (
    "These verdicts are about the code in this file, and say nothing about the paper. They speak "
    "for the cases that ran, which the tables below describe."
)


def audits(target: Target, budget: int, seed: int, folder: Path) -> list[Audit]:
    if budget < 1:
        raise ValueError(f"The budget is a positive number of layers; got {budget}.")
    options = Options(seed=seed)
    return [
        Audit(target, name, box, options, folder) for name, box in boxes(target, budget).items()
    ]


def report(parts: list[Audit]) -> Report:
    """Run every check."""
    findings = [finding for part in parts for finding in part.findings()]
    first, facts = parts[0], {part.subject: _facts(part) for part in parts}
    shown = []
    for part in parts:
        shown.append(exhibits.note(_coverage_line(part.subject, facts[part.subject])))
        if rows := [[name, len(c), *_extent(c)] for name, c in part.judged.items() if c]:
            header = ["Check", "Cases", "Pairs", "Layers", "Input amplitude", "Output amplitude"]
            shown.append(exhibits.table(f"{PARTS[part.subject]}: what was covered", header, rows))
    flags = ["--budget", str(first.box.budget), "--seed", str(first.options.seed)]
    command = shlex.join(["ictheory", "check", first.target.file, *flags])
    shown.append(exhibits.code("Repeat this run", command))
    title = f"{Path(first.target.file).name}, held to the theory"
    return Report("code", title, INTRO, first.options.record(), findings, shown, results=facts)


def details(report: Report) -> str:
    """What the table of verdicts leaves out: each failure, each skip, and the coverage."""
    said: dict[str, str] = {}
    for finding in report.findings:
        for result in finding.checks:
            if result.outcome not in ("passed", "not-run"):
                heading = f"{finding.claim.id} {result.outcome}: {result.name}"
                said.setdefault(result.message, heading)
    blocks = [f"{heading}\n{message}" for message, heading in said.items()]
    blocks += [_coverage_line(subject, facts) for subject, facts in report.results.items()]
    return "\n\n".join(blocks) + "\n"


def replay(target: Target, path: Path) -> tuple[bool, str]:
    """Whether the saved case passes now, and what it shows. Bad input raises ValueError."""
    claim, law, case = _saved.read(path, target.grid)
    box = boxes(target, sys.maxsize).get(claim.partition("-")[0])
    if box is None or (law.name == "equal" and box.declared is None):
        raise ValueError(f"{path} is a case of {claim}, but {target.file} lacks what that checks.")
    with full_precision():
        # An earlier call shows the precision, and fills any cache as the whole run did.
        with suppress(Breach):
            box.call(decoy(case, *ARGUMENTS))
        found = Judge(box).compare(law, case)
    outcome = "passes" if found.holds else "fails"
    return found.holds, f"{claim} {outcome} on this case.\n{_saved.describe(found)}"


def _facts(part: Audit) -> dict[str, Any]:
    cases, box = [case for cases in part.judged.values() for case in cases], part.box
    measured = any(
        check.claim.endswith("assumption-3.5") and result.outcome == "passed"
        for check, result in part.results.items()
    )
    return {
        "precision": str(box.dtype).removeprefix("torch."),
        "budget": box.budget,
        "layers_run": box.spent,
        "calls": box.calls,
        "most_pairs": max((case["pairs"] for case in cases), default=0),
        "most_layers": max((case["layers"] for case in cases), default=0),
        "symmetry": (part.symmetry or "none") if measured else None,
    }


def _coverage_line(subject: str, facts: dict[str, Any]) -> str:
    line = (
        "{part}: {layers_run:,} of {budget:,} layers used in {calls:,} calls, judged as "
        "{precision}. Cases passed up to {most_pairs} pairs and up to {most_layers} layers."
    ).format(part=PARTS[subject], **facts)
    symmetry = f" Symmetry class (Assumption 3.5): {facts['symmetry']}."
    return line + symmetry * bool(facts["symmetry"])


def _extent(cases: list[dict[str, float]]) -> list[str]:
    """The range of each entry of the cases' summaries."""
    columns = ([case[name] for case in cases] for name in cases[0])
    return [" to ".join(dict.fromkeys(f"{end(c):.3g}" for end in (min, max))) for c in columns]
