"""`ictheory audit`: which algorithm a model's layers run."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from ..report.folder import ReportFolder
from ._common import ReportDir, Seed, plain_errors


def audit(
    file: Annotated[
        Path, typer.Argument(metavar="FILE.py", help="Defines KERNEL, layers and, if any, window.")
    ],
    windows: Annotated[
        int, typer.Option(help="Windows to start with. More are drawn while in doubt.")
    ] = 48,
    pairs: Annotated[
        int | None, typer.Option(help="Pairs in each of the default windows.  [default: 16]")
    ] = None,
    seed: Seed = 0,
    report_dir: ReportDir = Path("reports/audit"),
) -> None:
    """Find which algorithm your model's layers run, and write a report."""
    from ..audit import audit as run
    from ..audit._pictures import FILES
    from ..audit._task import read_file
    from ..harness.user_code import explained, silenced

    flags = ["--windows", windows, "--seed", seed, *["--pairs", pairs] * (pairs is not None)]
    command = shlex.join(map(str, ["ictheory", "audit", file, *flags]))
    home = report_dir.absolute()  # The user's file may change the working directory.
    with plain_errors(ValueError, OSError), explained():
        folder = ReportFolder(report_dir, writes=FILES, inputs=[file])
        layers, kernel, window = read_file(file)
        with silenced():
            found = run(layers, kernel, window, windows=windows, pairs=pairs, seed=seed)
        typer.echo(found)
        found.write(home, command=command)
    typer.echo(f"Report: {folder.page}")
