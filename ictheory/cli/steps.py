"""`ictheory steps`: a derivation, checked from its LaTeX."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ..report.folder import ReportFolder
from ._common import AS_EXPECTED, NOT_AS_EXPECTED, ReportDir, plain_errors


def steps(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A .tex or .md file.")],
    symbols: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Declarations, as in %ict comments but without %ict."),
    ] = None,
    report_dir: ReportDir = Path("reports/steps"),
    lean: Annotated[bool, typer.Option("--lean", help="Have Lean check the theorems too.")] = False,
) -> None:
    """Prove or refute each step in a paper's displays, and write a report.

    Declare each symbol in a comment, such as `%ict let X : n x p`. The exit status is 0 only if
    there is a step, and all are proved.
    """
    from ..harness.lean import FILE
    from ..steps import check_steps

    flags = [*["--symbols", symbols] * (symbols is not None), *["--lean"] * lean]
    command = shlex.join(map(str, ["ictheory", "steps", file, *flags]))
    with plain_errors(ValueError, OSError):
        ReportFolder(report_dir, writes=[FILE] * lean, inputs=[file, symbols])  # Before any work.
        checked = check_steps(file, symbols, lean=lean)
        typer.echo(checked)
        page = checked.write(report_dir, command=command)
    typer.echo(f"Report: {page}")
    raise typer.Exit(AS_EXPECTED if checked.passed else NOT_AS_EXPECTED)
