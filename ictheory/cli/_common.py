"""The options that the commands share, and how a command ends."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from typer.core import TyperGroup

ReportDir = Annotated[Path, typer.Option(metavar="DIR", help="Folder for the report.")]
Seed = Annotated[int, typer.Option(help="Seed of every random draw.")]
Device = Annotated[str, typer.Option(help="torch device of the transformer, such as cpu or cuda.")]

AS_EXPECTED, NOT_AS_EXPECTED, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


class Commands(TyperGroup):
    """What holds for every command. To say more on Ctrl-C, add a note to the KeyboardInterrupt."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # A pipe's encoding, such as cp1252 on Windows, may lack the paper's symbols.
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
        return super().main(*args, **kwargs)

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt as interrupt:
            typer.echo(" ".join(["Interrupted.", *getattr(interrupt, "__notes__", [])]), err=True)
            raise typer.Exit(INTERRUPTED) from None


@contextmanager
def plain_errors(*kinds: type[Exception]) -> Iterator[None]:
    """Turn these errors into one message and exit status 2."""
    try:
        yield
    except kinds as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(BAD_INPUT) from None


def finish(verdicts: Iterable[str]) -> NoReturn:
    """End a command with the status that its verdicts call for."""
    unsettled = {"failed", "inconclusive"}.intersection(verdicts)
    raise typer.Exit(NOT_AS_EXPECTED if unsettled else AS_EXPECTED)
