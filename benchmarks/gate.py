"""Run the benchmarks, and hold them to the baseline for this device and to the stated targets."""

import functools
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import pytest
import typer

from ictheory.cli._common import Device, ReportDir, plain_errors
from ictheory.harness.options import Options
from ictheory.report import write_report
from ictheory.report.files import write_file
from ictheory.report.folder import ReportFolder

from .comparison import by_label, compare, label_of
from .page import benchmark_report
from .targets import targets

FORMAT = 1
FOLDER = Path(__file__).parent


def run_benchmarks(device, threads, only, names=()):
    """What each case measured, by name. A case that fails or is skipped is absent."""
    environment = {
        name: text for name, text in os.environ.items() if not name.startswith("PYTEST_")
    }
    environment |= {
        f"{library}_NUM_THREADS": str(threads) for library in ("OMP", "MKL", "OPENBLAS")
    }
    with tempfile.TemporaryDirectory() as scratch:
        output = Path(scratch, "benchmarks.json")
        command = [sys.executable, "-m", "pytest", "-q", "--benchmark-quiet", f"--device={device}"]
        command += [
            f"--benchmark-json={output}",
            *(["-k", only] if only else []),
            *([f"{FOLDER}/{name}" for name in names] or [FOLDER]),
        ]
        status = subprocess.run(command, cwd=FOLDER.parent, env=environment, check=False).returncode
        if only and status in (pytest.ExitCode.USAGE_ERROR, pytest.ExitCode.NO_TESTS_COLLECTED):
            raise ValueError(f"--only {only!r} selects no case. It is read as pytest reads -k.")
        if status:
            typer.echo("A benchmark gave a wrong answer or crashed; see above.", err=True)
            raise typer.Exit(1)
        cases = json.loads(output.read_text() or '{"benchmarks": []}')["benchmarks"]
    return {case["fullname"].removeprefix(f"{FOLDER.name}/"): case["extra_info"] for case in cases}


def read_baseline(path, record_command):
    if not path.exists():
        typer.echo(f"There is no baseline {path}. Record one with: {record_command}", err=True)
        raise typer.Exit(1)
    try:
        baseline = json.loads(path.read_text("utf-8-sig"))
        if baseline["format"] != FORMAT:
            raise ValueError(f"its format is {baseline['format']}, and this release reads {FORMAT}")
        return baseline["cases"]
    except (ValueError, KeyError, TypeError) as error:
        raise ValueError(
            f"Cannot read {path}: {error}. Restore it, or run: {record_command}"
        ) from None


def median_of_three(run):
    """Each case's median, so that one lucky or unlucky run does not set the bar."""
    runs = [run() for _ in range(3)]
    return {
        name: sorted((each[name] for each in runs), key=lambda case: case["floors"])[1]
        for name in runs[0]
    }


def write_baseline(path, cases, options):
    rounded = {
        name: {key: float(f"{value:.3g}") for key, value in case.items()}
        for name, case in cases.items()
    }
    record = {"format": FORMAT, **options.record(), "cases": rounded}
    write_file(path, json.dumps(record, indent=1) + "\n")
    typer.echo(f"Recorded {path}")


def suspects(cases, baseline, required):
    """The cases that have regressed, or that make a required target miss."""
    labelled = by_label(cases)
    missing = {label for target in required if target.missed(labelled) for label in target.labels}
    regressed = {row.name for row in compare(cases, baseline) if row.regressed}
    return [name for name in cases if name in regressed or label_of(name) in missing]


def main(
    record: Annotated[bool, typer.Option("--record", help="Write a new baseline.")] = False,
    only: Annotated[
        str, typer.Option(help="Only these cases, as for pytest -k. --record keeps the others.")
    ] = "",
    require_targets: Annotated[
        bool, typer.Option("--require-targets", help="Fail if a stated target is missed.")
    ] = False,
    device: Device = "cpu",
    threads: Annotated[int, typer.Option(min=1, help="Each count has its own baseline.")] = 1,
    baseline_file: Annotated[
        Path | None, typer.Option("--baseline", help="Use this file, and not the device's own.")
    ] = None,
    report_dir: ReportDir = Path("reports/benchmarks"),
):
    run = functools.partial(run_benchmarks, device, threads, only)
    required = targets(threads) if require_targets else []
    with plain_errors(ValueError, OSError):
        options, folder = Options(device=device), ReportFolder(report_dir)
        kind = "cpu" if device == "cpu" else options.record()["hardware"]
        kind += f" {threads} threads" * (threads > 1)
        name = re.sub(r"[^a-z0-9]+", "-", kind.lower())
        path = baseline_file or FOLDER / "baselines" / f"{name}.json"
        record_command = f"make baseline DEVICE={device} THREADS={threads}"
        record_command += f" BASELINE={baseline_file}" if baseline_file else ""
        fresh = record and not (only and path.exists())
        baseline = {} if fresh else read_baseline(path, record_command)

        cases = median_of_three(run) if record else run()
        if record:
            write_baseline(path, baseline := baseline | cases, options)
        if only:
            baseline = {name: case for name, case in baseline.items() if name in cases}
        # Noise passes and a regression stays, so an alarm must sound three times running.
        for _ in range(2):
            if names := suspects(cases, baseline, required):
                cases |= run(names)

        rows = compare(cases, baseline)
        with folder.replacing() as draft:
            write_report(benchmark_report(rows, cases, options, threads), draft)

    for row in rows:
        typer.echo(f"{row.label:<44} {row.summary}")
    typer.echo(f"Report: {folder.page}")
    failed, labelled = False, by_label(cases)
    for target in targets(threads):
        value = target.measured(labelled)
        if target.missed(labelled):
            typer.echo(f"Missed: {target.work} is {value:.3g}, above {target.limit:.3g}.", err=True)
            failed |= require_targets
        elif value is None and require_targets and device == "cpu" and not only:
            typer.echo(f"Not measured: {target.work}. Mend benchmarks/targets.py.", err=True)
            failed = True
    if alarms := [row for row in rows if row.problem]:
        typer.echo(
            f"{len(alarms)} of {len(rows)} benchmarks raise an alarm. "
            f"If the change is intended, run: {record_command}",
            err=True,
        )
    raise typer.Exit(failed or bool(alarms))


if __name__ == "__main__":
    typer.run(main)
