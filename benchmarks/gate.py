"""Run the benchmarks, and compare their floors and memory with the baseline for this device."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import torch
import typer

from ictheory.cli._common import Device, ReportDir, plain_errors
from ictheory.harness.files import require_writable, write_file
from ictheory.harness.options import Options
from ictheory.harness.report import write_report

from .comparison import compare
from .page import benchmark_report

FORMAT = 1
FOLDER = Path(__file__).parent


def run_benchmarks(device, threads, names=()):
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
            *([f"{FOLDER}/{name}" for name in names] or [FOLDER]),
        ]
        if subprocess.run(command, cwd=FOLDER.parent, env=environment, check=False).returncode:
            typer.echo("A benchmark gave a wrong answer or crashed; see above.", err=True)
            raise typer.Exit(1)
        cases = json.loads(output.read_text())["benchmarks"]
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


def main(
    record: Annotated[bool, typer.Option("--record", help="Write a new baseline.")] = False,
    device: Device = "cpu",
    threads: Annotated[int, typer.Option(min=1, help="Each count has its own baseline.")] = 1,
    report_dir: ReportDir = Path("reports/benchmarks"),
):
    with plain_errors(ValueError):
        options = Options(device=device)
        require_writable(report_dir)
        kind = "cpu" if device == "cpu" else torch.cuda.get_device_name(device)
        kind += f" {threads} threads" * (threads > 1)
        path = FOLDER / "baselines" / f"{re.sub(r'[^a-z0-9]+', '-', kind.lower())}.json"
        record_command = f"make baseline DEVICE={device} THREADS={threads}"
        baseline = None if record else read_baseline(path, record_command)

    cases = run_benchmarks(device, threads)
    if baseline is None:
        # Each case's median of three runs, so that one lucky or unlucky run does not set the bar.
        runs = [cases, run_benchmarks(device, threads), run_benchmarks(device, threads)]
        baseline = cases = {
            name: sorted((run[name] for run in runs), key=lambda case: case["floors"])[1]
            for name in cases
        }
        rounded = {
            name: {key: float(f"{value:.3g}") for key, value in case.items()}
            for name, case in cases.items()
        }
        write_file(
            path,
            json.dumps({"format": FORMAT, **options.record(), "cases": rounded}, indent=1) + "\n",
        )
        typer.echo(f"Recorded {path}")
    # Noise passes and a regression stays, so an alarm must sound three times running.
    for _ in range(2):
        if suspects := [row.name for row in compare(cases, baseline) if row.regressed]:
            cases |= run_benchmarks(device, threads, suspects)

    rows = compare(cases, baseline)
    for row in rows:
        typer.echo(f"{row.label:<44} {row.summary}")
    typer.echo(
        f"Report: {write_report(benchmark_report(rows, cases, options, threads), report_dir)}"
    )
    if alarms := [row for row in rows if row.problem]:
        typer.echo(
            f"{len(alarms)} of {len(rows)} benchmarks raise an alarm. "
            f"If the change is intended, run: {record_command}",
            err=True,
        )
        raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
