"""The options and the error handling that the commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

ReportDir = Annotated[Path, typer.Option(metavar="DIR", help="Folder for the report.")]
Seed = Annotated[int, typer.Option(help="Seed of every random draw.")]
Device = Annotated[str, typer.Option(help="torch device of the transformer, such as cpu or cuda.")]


@contextmanager
def plain_errors(*kinds: type[Exception]) -> Iterator[None]:
    """Turn these errors into one message and exit status 2."""
    try:
        yield
    except kinds as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(2) from None
