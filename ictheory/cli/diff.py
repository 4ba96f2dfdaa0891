"""`ictheory diff`: a gate on verdicts."""

from pathlib import Path
from typing import Annotated

import typer

from ..report.diff import compare, read_comparable
from ._common import NOT_AS_EXPECTED, plain_errors


def diff(
    old: Annotated[Path, typer.Argument(metavar="OLD", help="A report's folder or report.json.")],
    new: Annotated[Path, typer.Argument(metavar="NEW", help="The report to compare with it.")],
) -> None:
    """List what changed between two reports.

    That is: what is claimed, the checks and theorems that support it, and the verdicts. The exit
    status is 1 if anything did.
    """
    with plain_errors(ValueError):
        found = compare(read_comparable(old), read_comparable(new))
    typer.echo("\n".join([*(found.changes or [f"No change. {found.compared}"]), *found.caveat]))
    if found.changes:
        raise typer.Exit(NOT_AS_EXPECTED)
