"""`ictheory reproduce`: the paper's experiments."""

from pathlib import Path
from typing import Annotated

import typer

from ..report.files import in_the_way
from ..report.folder import ReportFolder
from ._common import Device, Seed, finish, plain_errors

PICTURES = (
    "fig-[3-6].png",
    "fig-2-long.png",
    "fig-2-deep.png",
    "fig-[12]-*[1-5].svg",
    "pde-*-1.svg",
    "*-training-1.svg",
)
"""What a run may write beside its pages."""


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
    from ..report import terminal_summary
    from ..reproduce import _experiments

    path = report_dir or Path("reports/experiments-quick" if quick else "reports/experiments")
    try:
        with plain_errors(ValueError, OSError):
            folder = ReportFolder(path, writes=PICTURES)
            ignore = path / "trials" / ".gitignore"
            if ignore.exists() and ignore.read_bytes().strip() != b"*":
                raise in_the_way(ignore)
            options = Options("quick" if quick else "thorough", seed, device)
            if not (report := _experiments.reproduce(experiments or [], options, folder)):
                return
    except KeyboardInterrupt as interrupt:
        interrupt.add_note(f"The same command resumes from the trials in {path}.")
        raise
    typer.echo(terminal_summary(report, folder.page), nl=False)
    if quick:
        typer.echo(_experiments.INTRO["quick"])
    for run in report.results["diverged"]:
        typer.echo(f"Warning: the run {run} diverged.", err=True)
    finish(report.counts())
