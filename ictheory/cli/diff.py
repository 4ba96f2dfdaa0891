"""`ictheory diff`: a gate on verdicts."""

from pathlib import Path
from typing import Annotated

import typer

from ..harness.diff import changes, read_standings
from ._common import NOT_AS_EXPECTED, plain_errors


def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="A report's folder or report.json.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The report to compare with it.")],
) -> None:
    """List what changed between two reports.

    That is: claims that were added or removed, or whose verdict, strongest method or assumptions
    changed. The exit status is 1 if there are any.
    """
    with plain_errors(ValueError):
        before, after = read_standings(old), read_standings(new)
    if found := changes(before, after):
        typer.echo("\n".join(found))
        raise typer.Exit(NOT_AS_EXPECTED)
    typer.echo(f"No change. Claims compared: {len(after)}.")
