"""`ictheory check`: hold a user's own kernel or implementation to the theory."""

import os
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from ..harness.files import require_writable
from ._common import ReportDir, Seed, plain_errors


def check(
    file: Annotated[
        Path, typer.Argument(metavar="FILE.py", help="Defines SHAPE and predict, KERNEL, or both.")
    ],
    budget: Annotated[
        int | None,
        typer.Option(
            metavar="LAYERS", help="Most layers to run, over all calls of predict.  [default: 5500]"
        ),
    ] = None,
    seed: Seed = 0,
    replay: Annotated[
        Path | None,
        typer.Option(metavar="CASE.npz", help="Rerun one saved case, and write no report."),
    ] = None,
    report_dir: ReportDir = Path("reports/check"),
) -> None:
    """Check your own implementation or kernel, and write a report."""
    from rich.console import Console
    from rich.progress import Progress

    from ..check import _run, _target
    from ..harness.report import terminal_summary, write_report

    # Fixed before the user's file runs, since it may change the working directory.
    home = Path.cwd()
    with plain_errors(ValueError):
        if replay is None:
            require_writable(report_dir)
        target = _target.load(file)
        if Path.cwd() != home:
            report_dir, replay = home / report_dir, replay and home / replay
        if replay is not None:
            passes, text = _run.replay(target, replay)
            typer.echo(text)
            raise typer.Exit(0 if passes else 1)
        parts = _run.checkers(target, _run.BUDGET if budget is None else budget, seed, report_dir)

    console = Console(stderr=True)
    progress = Progress(console=console, transient=True, disable=not console.is_terminal)
    # A print in predict would come thousands of times. A replay shows it.
    with progress, open(os.devnull, "w", encoding="utf8") as sink, redirect_stdout(sink):
        for part in parts:
            task = progress.add_task(f"Checking the {part.subject}", total=part.model.budget)
            part.model.on_call = partial(progress.advance, task)
        report = _run.report(parts)
    with plain_errors(OSError):
        page = write_report(report, report_dir)
    typer.echo(f"{_run.details(report)}\n{terminal_summary(report, page)}", nl=False)
    raise typer.Exit(1 if {"failed", "inconclusive"} & report.counts().keys() else 0)
