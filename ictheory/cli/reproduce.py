"""`ictheory reproduce`: the paper's experiments."""

from pathlib import Path
from typing import Annotated

import typer

from ..harness.files import require_writable
from ._common import Device, Seed, plain_errors

INTERRUPTED = 130


def reproduce(
    experiments: Annotated[
        list[str] | None,
        typer.Argument(metavar="EXPERIMENT", help="fig-1, fields, fig-2 or pde. Default: all."),
    ] = None,
    quick: Annotated[
        bool, typer.Option("--quick", help="A small version, which takes seconds.")
    ] = False,
    seed: Seed = 0,
    device: Device = "cpu",
    report_dir: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR",
            help="Folder for the report and the finished trials. "
            "Default: reports/experiments, or reports/experiments-quick.",
        ),
    ] = None,
) -> None:
    """Run the paper's experiments and write a report.

    The same command resumes an interrupted run. Under torchrun, the processes share the trials.
    """
    from ..harness.options import Options
    from ..harness.report import terminal_summary, write_report
    from ..harness.verdicts import UNSETTLED
    from ..reproduce import _experiments

    folder = report_dir or Path("reports/experiments-quick" if quick else "reports/experiments")
    try:
        with plain_errors(ValueError, OSError):
            require_writable(folder)
            options = Options("quick" if quick else "thorough", seed, device)
            if not (report := _experiments.reproduce(experiments or [], options, folder)):
                return
            typer.echo(terminal_summary(report, write_report(report, folder)), nl=False)
    except KeyboardInterrupt:
        typer.echo(f"Interrupted. The same command resumes from the trials in {folder}.", err=True)
        raise typer.Exit(INTERRUPTED) from None
    if quick:
        typer.echo(_experiments.INTRO["quick"])
    for run in report.results["diverged"]:
        typer.echo(f"Warning: the run {run} diverged.", err=True)
    raise typer.Exit(int(any(finding.verdict in UNSETTLED for finding in report.findings)))
