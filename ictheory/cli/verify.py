"""`ictheory verify`: a suite of checks, from any folder. It runs pytest with our own settings."""

import os
import sys
import tempfile
from contextlib import suppress
from importlib import resources
from pathlib import Path
from typing import Annotated

import typer

from ..report.interrupts import signals_as_interrupt
from ..report.migrations import RECORD
from ..report.swap import recover
from ._common import AS_EXPECTED, BAD_INPUT, NOT_AS_EXPECTED, Device, ReportDir, Seed, plain_errors
from ._process import run as _run

STATUS = {0: AS_EXPECTED, 2: BAD_INPUT, 4: BAD_INPUT}
"""By pytest's status, which is 2 for a file that it cannot collect and 4 for bad usage."""


def verify(
    claims: Annotated[
        list[str] | None,
        typer.Argument(metavar="CLAIM", help="Ids such as thm-3.1 or eq-42. Default: all."),
    ] = None,
    profile: Annotated[str, typer.Option(help="quick or thorough.")] = "quick",
    seed: Seed = 0,
    device: Device = "cpu",
    report_dir: ReportDir = Path("reports/latest"),
    suite: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Your own folder of ledger.toml and test_*.py files."),
    ] = None,
    expect: Annotated[
        Path | None,
        typer.Option(metavar="REPORT", help="Exit 1 if the run differs from this earlier report."),
    ] = None,
    lean: Annotated[bool, typer.Option("--lean", help="Have Lean check the theorems too.")] = False,
) -> None:
    """Check a paper's claims and write a report."""
    with plain_errors(ValueError):
        if suite and not suite.is_dir():
            raise ValueError(
                f"{suite} is not a folder. Give --suite the folder that holds ledger.toml."
            )
    built_in = Path(str(resources.files("ictheory.properties")))
    folder = (suite or built_in).resolve()
    settings = [("claim", claim) for claim in claims or []]
    settings += [("profile", profile), ("seed", str(seed)), ("device", device)]
    paths = {"report-dir": report_dir, "suite": suite, "expect": expect}
    settings += [(name, str(path)) for name, path in paths.items() if path]
    command = [sys.executable, "-P", "-m", "pytest", str(folder)]
    command += [f"--config-file={built_in / 'verify.ini'}"]
    command += [f"--rootdir={folder}", f"--confcutdir={folder}"]
    command += [f"--ictheory-{name}={value}" for name, value in settings]
    command += ["--ictheory-lean"] * lean
    # The user's pytest settings and plugins could deselect claims or leave files behind.
    environment = {
        name: text for name, text in os.environ.items() if not name.startswith("PYTEST_")
    }
    if suite:
        environment["PYTHONDONTWRITEBYTECODE"] = "1"
    with signals_as_interrupt(), tempfile.TemporaryDirectory() as scratch:
        environment |= {
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "OPENBLAS_NUM_THREADS": "1",
            "HYPOTHESIS_STORAGE_DIRECTORY": scratch,
        }
        recover(report_dir)  # Or a killed run's report would pass for this one's.
        earlier = _stamp(report_dir / RECORD)
        status = _run(command, environment)
    # Compiled code can end the process with status 0, as Fortran's STOP does.
    if status == 0 and _stamp(report_dir / RECORD) == earlier:
        typer.echo("The run ended before its report. Look for code that exits Python.", err=True)
        raise typer.Exit(NOT_AS_EXPECTED)
    raise typer.Exit(STATUS.get(status, NOT_AS_EXPECTED))


def _stamp(file: Path) -> tuple[int, int] | None:
    """It changes when the file is replaced."""
    with suppress(OSError):
        return file.stat().st_ino, file.stat().st_mtime_ns
    return None
