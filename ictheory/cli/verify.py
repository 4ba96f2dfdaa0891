"""`ictheory verify`: the theorem suite, from any folder."""

import os
import subprocess
import sys
import tempfile
from importlib import resources
from pathlib import Path
from typing import Annotated

import typer

from ..harness.files import require_writable
from ._common import Device, ReportDir, Seed, plain_errors

PYTEST_USAGE_ERROR = 4


def verify(
    claims: Annotated[
        list[str] | None,
        typer.Argument(metavar="CLAIM", help="Ids such as thm-3.1 or eq-42. Default: all."),
    ] = None,
    profile: Annotated[str, typer.Option(help="quick or thorough.")] = "quick",
    seed: Seed = 0,
    device: Device = "cpu",
    report_dir: ReportDir = Path("reports/latest"),
) -> None:
    """Check the paper's claims and write a report."""
    with plain_errors(ValueError):
        require_writable(report_dir)
    suite = Path(str(resources.files("ictheory.properties")))
    command = [
        sys.executable,
        "-P",
        "-m",
        "pytest",
        str(suite),
        f"--config-file={suite / 'verify.ini'}",
    ]
    command += [f"--profile={profile}", f"--seed={seed}", f"--device={device}"]
    command += [f"--report-dir={report_dir}", *(f"--claim={claim}" for claim in claims or [])]
    # The user's pytest settings and plugins could deselect claims or leave files behind.
    environment = {
        name: text for name, text in os.environ.items() if not name.startswith("PYTEST_")
    }
    with tempfile.TemporaryDirectory() as scratch:
        environment |= {
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",
            "OPENBLAS_NUM_THREADS": "1",
            "HYPOTHESIS_STORAGE_DIRECTORY": scratch,
        }
        status = subprocess.run(command, env=environment, check=False).returncode
    raise typer.Exit({0: 0, PYTEST_USAGE_ERROR: 2}.get(status, 1))
