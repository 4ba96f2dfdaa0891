"""The experiments' report, from a run's findings or from an earlier report alone."""

import json
import shutil
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib import resources
from pathlib import Path
from typing import Any

from ..harness.ledger import find_claim, read_ledger
from ..report import Report, exhibits, write_report
from ..report.claims import Claim, Result
from ..report.files import write_file
from ..report.folder import ReportFolder
from ..report.migrations import RECORD
from ..report.plots import plot_svg
from ..report.verdicts import UNSETTLED, Finding
from ._criteria import CONFIDENCE, Criterion
from ._depth_report import with_bars
from ._training_report import MAGNIFIED, with_magnified
from ._words import in_words

INTRO = {
    "thorough": "Run again at the paper's sizes, with controls.",
    "quick": "A quick run, far below the paper's sizes: its verdicts say nothing about the paper.",
}
HOW_TO_READ = (
    "Each verdict is computed by the criterion shown with it. "
    f"Brackets and bands are {CONFIDENCE:.0%} Student intervals for a mean. "
    "An interval is marked ✓ if it meets its threshold, ✗ if it lies on the wrong side, and ? "
    "if it spans it. An experiment is undecided if only intervals marked ? keep it from its "
    "criterion: that is not met, and not contradicted either. "
    "In Figure 1 a rival's bar is the interval of the criterion, for its loss less the matched "
    "kernel's, so it reaches the matched curve exactly where the table has ?. "
    "Elsewhere a band is for one curve alone. "
    "A relative loss is a loss over that of predicting zero."
)
RUN = ("created", "profile", "seed", "device", "hardware", "caller_tf32", "versions")
"""The keys of report.json that say how the numbers were made."""

_TEXT = resources.files(__package__).joinpath("claims.toml").read_text("utf-8")


def claim_named(name: str) -> Claim:
    return find_claim(read_ledger(_TEXT, also=["open"]), name)


def plot_files(
    findings: Sequence[Finding], criteria: Mapping[str, Criterion]
) -> dict[str, exhibits.Exhibit]:
    """The plots that are also kept as files, by their names."""
    files: dict[str, exhibits.Exhibit] = {}
    for finding in findings:
        plots = (
            e
            for e in _told(finding, criteria).exhibits
            if e["kind"] == "plot" and e["title"] != MAGNIFIED
        )
        files |= {f"{finding.claim.id}-{k}.svg": plot for k, plot in enumerate(plots, 1)}
    return files


def publish(
    findings: Sequence[Finding], results: Mapping[str, Any], run: Mapping[str, Any], folder: Path
) -> Report:
    """Write the pages beside the pictures. `results` has the criteria."""
    criteria = results["criteria"]
    findings = [_told(finding, criteria) for finding in findings]
    report = Report(
        "experiments",
        "The paper's experiments",
        INTRO[run["profile"]],
        run,
        findings,
        _preface(results),
        results=results,
        labels={f.claim.id: _label(f, criteria.get(f.claim.id)) for f in findings},
    )
    write_report(report, folder)
    return report


def republish(folder: Path) -> None:
    """Give a stored report today's words, plots and pages. No number or verdict changes."""
    record = json.loads((folder / RECORD).read_bytes())
    criteria = {name: Criterion.read(c) for name, c in record["results"]["criteria"].items()}
    findings = [
        Finding(
            claim_named(claim["id"]),
            claim["verdict"],
            [Result(**check) for check in claim["checks"]],
            claim["command"],
            claim["exhibits"],
        )
        for claim in record["claims"]
    ]
    with ReportFolder(folder).replacing() as draft:
        for shown in (e for f in findings for e in f.exhibits if e["kind"] == "picture"):
            shutil.copy(folder / shown["file"], draft)
        for name, plot in plot_files(findings, criteria).items():
            write_file(draft / name, plot_svg(plot))
        run = {key: record[key] for key in RUN}
        publish(findings, record["results"] | {"criteria": criteria}, run, draft)


def _told(finding: Finding, criteria: Mapping[str, Criterion]) -> Finding:
    if (criterion := criteria.get(finding.claim.id)) is None:
        return finding
    claim = replace(finding.claim, consequence=in_words(finding.claim.id, criterion))
    shown = [with_bars(claim.id, exhibit, criteria) for exhibit in finding.exhibits]
    return replace(finding, claim=claim, exhibits=with_magnified(shown))


def _label(finding: Finding, criterion: Criterion | None) -> str:
    """One vocabulary for all: what the paper never ran could not be called reproduced."""
    if criterion is None or finding.verdict in UNSETTLED:
        return ""
    if criterion.undecided():
        return "undecided"
    return "criterion met" if finding.verdict == "reproduced" else "criterion missed"


def _preface(results: Mapping[str, Any]) -> list[exhibits.Exhibit]:
    sizes = [
        [group, ", ".join(f"{k} {v}" for k, v in settings.items() if k not in ("seed", "device"))]
        for group, settings in results["settings"].items()
    ]
    choices = [
        [row["setting"], row["value"]]
        for row in tomllib.loads(_TEXT)["open"]
        if results["settings"].keys() & row["in"]
    ]
    return [
        *(exhibits.note(f"⚠ The run {run} diverged.") for run in results["diverged"]),
        exhibits.note(HOW_TO_READ),
        exhibits.table("The sizes of this run", ["trials", "settings"], sizes),
        exhibits.table("Settings that the paper leaves open", ["setting", "value used"], choices),
    ]
