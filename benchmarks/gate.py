"""Run the benchmarks on the working tree and on another commit, in turn, and compare the two."""

import math
import re
import signal
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from ictheory.cli._common import Device, ReportDir, plain_errors
from ictheory.harness.options import Options
from ictheory.harness.progress import tracked
from ictheory.report import write_report
from ictheory.report.folder import ReportFolder

from . import sides
from .baseline import read_baseline, write_baseline
from .comparison import Row
from .measuring import processor
from .page import UNNAMED, benchmark_report, ratio_text
from .sides import Measured, Setting
from .targets import LAST_RELEASE, targets

BASELINES = Path(__file__).parent / "baselines"


def measure(
    roots: Sequence[Path], setting: Setting, recorded: dict[str, Measured], *, long_cases: bool
) -> list[Row]:
    """`roots` has the working tree, and any other commit. Without one, `recorded` stands in."""
    rows = []
    with sides.started(roots, setting, timed=False) as (today, *older):
        if today.errors or not today.cases:
            unknown = f"--only {setting.only!r} selects no case. It is read as pytest reads -k."
            raise ValueError("\n".join(today.errors) or unknown)
        cases = {name: case for name, case in today.cases.items() if long_cases or not case[1]}
        for side in older:
            side.require_its_own(name for name, (_, is_long) in cases.items() if not is_long)
        for name in tracked(cases, "Checking answers and memory"):
            words, is_long = cases[name][0], cases[name][1] and not setting.only
            others = [side for side in older if name in side.cases and not is_long]
            now, *then = sides.begin(name, [today, *others])
            if "error" in now:
                typer.echo(f"{now['error']}\n{name} gave a wrong answer or crashed.", err=True)
                raise typer.Exit(1)
            ran = [each for each in then if "error" not in each]
            row = Row(name, words, now, ran[0] if ran else recorded.get(name), is_long)
            if row.takes_more_memory:  # One of Python's own tables may have grown, just once.
                [again] = sides.begin(name, [today])
                row.now = min(now, again, key=lambda each: each.get("added_mb", math.inf))
            rows.append(row)
    if older and not any(row.then for row in rows) and not setting.only:
        raise ValueError("The other commit can run none of today's cases. Name a later BASE.")
    while due := [row for row in rows if row.needs_a_pass]:
        with sides.started(roots, setting, timed=True) as running:
            for row in tracked(due, f"Timing {len(due)} cases, pass {len(due[0].passes) + 1}"):
                row.passes.append(sides.time_in_turn(row.name, running[: 2 if row.then else 1]))
    return rows


def main(
    base: Annotated[
        str | None, typer.Option(help="The commit to compare with.", show_default=LAST_RELEASE)
    ] = None,
    baseline_file: Annotated[
        Path | None, typer.Option("--baseline", help="Compare with this file, and no commit.")
    ] = None,
    record: Annotated[bool, typer.Option("--record", help="Write a baseline.")] = False,
    only: Annotated[
        str, typer.Option(help="Only these cases, as for pytest -k. --record keeps the others.")
    ] = "",
    all_targets: Annotated[
        bool, typer.Option("--targets", help="Also run the long cases that only targets need.")
    ] = False,
    require_targets: Annotated[
        bool, typer.Option("--require-targets", help="The same, and fail if one is missed.")
    ] = False,
    device: Device = "cpu",
    threads: Annotated[int, typer.Option(min=1)] = 1,
    report_dir: ReportDir = Path("reports/benchmarks"),
) -> None:
    with plain_errors(ValueError, OSError), ExitStack() as stack:
        folder, roots, recorded = ReportFolder(report_dir), [sides.ROOT], {}
        run = Options(device=device).record() | {"processor": processor(), "threads": threads}
        run["code"] = sides.working_tree()
        if record or baseline_file:
            if base:
                raise ValueError("A baseline is compared with no commit. Drop BASE or BASELINE.")
            kind = ("cpu" if device == "cpu" else run["hardware"]) + f" {threads} threads" * (
                threads > 1
            )
            path = baseline_file or BASELINES / f"{re.sub(r'[^a-z0-9]+', '-', kind.lower())}.json"
            command = f"make baseline DEVICE={device} THREADS={threads} BASELINE={path}"
            fresh = record and not (only and path.exists())
            baseline = {"cases": {}} if fresh else read_baseline(path, run, command)
            if record and not fresh and "processor" not in baseline:
                raise ValueError(f"{path} names no processor. Record every case, with: {command}")
            recorded = {} if record else baseline["cases"]
            other = "" if record else _describe(path, baseline)
        else:
            other = sides.commit_named(base or LAST_RELEASE)
            roots.append(stack.enter_context(sides.checked_out(base or LAST_RELEASE)))
        long_cases = all_targets or require_targets or bool(only)
        rows = measure(roots, Setting(device, threads, only), recorded, long_cases=long_cases)
        if record:
            write_baseline(path, run, baseline["cases"] | {row.name: row.record() for row in rows})
            typer.echo(f"Recorded {path}. Compare with: make bench BASELINE={path}")
        stated = targets(beside_the_release=other.startswith(LAST_RELEASE))
        with folder.replacing() as draft:
            write_report(benchmark_report(rows, stated, run, other), draft)

    for row in rows:
        verdict = row.problem.upper() or row.verdict * bool(other)
        typer.echo(f"{row.label:<36}{1e3 * row.seconds:9.1f} ms  {ratio_text(row):<21} {verdict}")
    typer.echo(f"Report: {folder.page}")
    missed = False
    for target in stated:
        if (value := target.measured(rows)) is None:
            if require_targets and device == "cpu" and not only:
                typer.echo(f"Not measured: {target.work}. Its cases did not run.", err=True)
                missed = True
        elif target.missed(rows):
            typer.echo(f"Missed: {target.work} is {value:.3g}, above {target.limit:.3g}.", err=True)
            missed = True
    if alarms := [row for row in rows if row.problem]:
        typer.echo(f"{len(alarms)} of {len(rows)} cases are worse than in {other}.", err=True)
    raise typer.Exit(bool(alarms or (require_targets and missed)))


def _describe(path: Path, baseline: dict[str, str]) -> str:
    unnamed = UNNAMED * ("processor" not in baseline)
    code = f" from {baseline['code']}" if "code" in baseline else ""
    return f"the baseline {path.name}, recorded{code} on {baseline.get('created')}{unnamed}"


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So the checkout is removed.
    typer.run(main)
