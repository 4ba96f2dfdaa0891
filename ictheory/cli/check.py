"""`ictheory check`: hold a user's own kernel or implementation to the theory."""

from pathlib import Path
from typing import Annotated

import typer

from ._common import ReportDir, Seed, finish, plain_errors


def check(
    file: Annotated[
        Path, typer.Argument(metavar="FILE.py", help="Defines predict, blup or KERNEL.")
    ],
    budget: Annotated[
        int | None,
        typer.Option(
            metavar="LAYERS", help="Most layers to run, over all calls of each.  [default: 5500]"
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
    from ..check import _folder, _run, _target
    from ..harness.user_code import explained, silenced
    from ..report import terminal_summary

    home = Path.cwd()  # The user's file may change the working directory.
    with plain_errors(ValueError, OSError), explained():
        if replay is not None:
            passes, text = _run.replay(_target.load(file), home / replay)
            typer.echo(text)
            finish([] if passes else ["failed"])
        folder = _folder.CheckFolder(report_dir, file)
        target = _target.load(file)
        shown = report_dir if Path.cwd() == home else home / report_dir
        parts = _run.checkers(target, _run.BUDGET if budget is None else budget, seed, shown)
    with silenced():
        report = _run.report(parts, target.notes)
    typer.echo("\n\n".join([*target.notes, _run.details(report)]))
    with plain_errors(ValueError, OSError):
        folder.write(report, parts)
    typer.echo(terminal_summary(report, folder.page), nl=False)
    finish(report.counts())
