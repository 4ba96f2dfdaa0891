"""Run the theorem suite against each planted fault, and say which claim caught it."""

import multiprocessing
import os
from pathlib import Path
from typing import Annotated

# Before the libraries load: their thread pools would not survive a fork.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

import typer

from ictheory.cli._common import ReportDir, plain_errors
from ictheory.harness.progress import progress
from ictheory.report import exhibits
from ictheory.report.folder import ReportFolder

from .catalogue import GROUPS
from .catching import CHECKS, first_catch, passes_unharmed
from .reporting import publish

INTRO = (
    "Each fault stood in for one function of the core, and the quick theorem suite ran until a "
    "check saw a wrong value. A crash does not count, nor does a check that fails with no fault."
)


def catches(names):
    """Each fault's first catch, and those of the catching checks that pass with no fault."""
    # Each task has a new fork of this process, so that nothing a fault caches reaches another.
    workers = min(4, os.cpu_count())
    with multiprocessing.get_context("fork").Pool(workers, maxtasksperchild=1) as pool:
        found = []
        with progress("Planting faults", len(names)) as advance:
            for catch in pool.imap(first_catch, names):
                found.append(catch)
                advance(1)
        keys = list({key for key, _ in found if key})
        passed = pool.map(passes_unharmed, keys, chunksize=1)
    return found, {key for key, passes in zip(keys, passed, strict=True) if passes}


def main(
    name: Annotated[str, typer.Argument(help="Only the faults whose name holds this text.")] = "",
    report_dir: ReportDir = Path("reports/faults"),
):
    parts = {f.name: part for part, faults in GROUPS.items() for f in faults if name in f.name}
    with plain_errors(ValueError):
        folder = ReportFolder(report_dir)
        if not parts:
            raise ValueError(f"No fault's name holds {name!r}. They are listed in faults/.")
    found, sound = catches(list(parts))
    rows = []
    for (fault, part), (key, ratio) in zip(parts.items(), found, strict=True):
        claim = (
            CHECKS[key].claim + " FAILS WITH NO FAULT" * (key not in sound) if key else "SURVIVED"
        )
        typer.echo(f"{part:<12} {fault:<46} {claim}")
        rows.append([part, fault, claim, key and CHECKS[key].name, ratio])

    caught = sum(key in sound for key, _ in found)
    summary = f"{caught} of {len(rows)} planted faults were caught by a wrong value."
    header = ["Part", "Fault", "Claim", "Check", "Ratio"]
    shown = [exhibits.table("What caught each fault", header, rows)]
    results = {"planted": len(rows), "caught": caught}
    publish(folder, "faults", "Planted faults", INTRO, summary, shown, results)
    raise typer.Exit(caught < len(rows))


typer.run(main)
