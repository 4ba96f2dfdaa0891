"""`ictheory init`: a first ledger, from a paper's LaTeX."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ._common import plain_errors


def init(
    paper: Annotated[Path, typer.Argument(metavar="PAPER.tex", help="The paper's main file.")],
    suite: Annotated[Path, typer.Option(metavar="DIR", help="Folder for the new ledger.toml.")],
) -> None:
    """Start a suite from a paper's LaTeX.

    The ledger gets a claim for each numbered statement and equation, under the paper's own numbers.
    No file is overwritten.
    """
    from ..steps._suite import start_suite

    with plain_errors(ValueError):
        started = start_suite(paper, suite)
    for warning in started.warnings:
        typer.echo(warning, err=True)
    counts = (
        f"{count} {noun}{'s' * (count != 1)}"
        for count, noun in (
            (started.statements, "statement"),
            (started.equations, "equation"),
            (started.macros, "macro"),
        )
    )
    typer.echo(f"Wrote {started.ledger}: {', '.join(counts)}.")
    typer.echo(
        "Each claim is not-run until it has a check. To see them all:\n"
        f"  ictheory verify --suite {shlex.quote(str(suite))}"
    )
