"""Run the theorem suite against each planted fault, and say which claim caught it."""

import functools
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Annotated

import typer

from ictheory.cli._common import ReportDir, plain_errors
from ictheory.harness import exhibits
from ictheory.harness.files import require_writable
from ictheory.harness.options import Options
from ictheory.harness.report import Report, write_report
from ictheory.harness.suite import Suite

from .catalogue import GROUPS
from .planting import first_catch

INTRO = (
    "Each fault was planted in the core from outside, and the quick theorem suite ran until a "
    "check saw a wrong value. A crash does not count, nor does a check that fails with no fault."
)


def main(
    name: Annotated[str, typer.Argument(help="Only the faults whose name holds this text.")] = "",
    report_dir: ReportDir = Path("reports/faults"),
):
    chosen = [
        (group, fault, first)
        for group, (faults, first) in GROUPS.items()
        for fault in faults
        if name in fault.name
    ]
    with plain_errors(ValueError):
        require_writable(report_dir)
        if not chosen:
            raise ValueError(f"No fault's name holds {name!r}. They are in faults/catalogue.py.")
    suite = Suite("properties")

    @functools.cache
    def passes_unharmed(key):
        return suite.checks[key].run(Options(shrink=False)).outcome == "passed"

    # Each fault gets a new process, forked from one that has loaded the libraries but not the core.
    os.environ |= {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(
        ["torch", "scipy.stats", "scipy.integrate", "sympy", "hypothesis", "pytest"]
    )
    rows, caught = [], 0
    with ProcessPoolExecutor(min(4, os.cpu_count()), context, max_tasks_per_child=1) as pool:
        runs = [pool.submit(first_catch, fault, first) for _, fault, first in chosen]
        for (group, fault, _), run in zip(chosen, runs, strict=True):
            key, claim, ratio = run.result() or (None, "SURVIVED", None)
            if key and not passes_unharmed(key):
                claim = f"{claim} FAILS WITH NO FAULT"
            elif key:
                caught += 1
            typer.echo(f"{group:<12} {fault.name:<46} {claim}")
            rows.append([group, fault.name, claim, key and suite.checks[key].name, ratio])

    summary = f"{caught} of {len(rows)} planted faults were caught by a wrong value."
    table = exhibits.table(
        "What caught each fault", ["Part", "Fault", "Claim", "Check", "Ratio"], rows
    )
    results = {"planted": len(rows), "caught": caught}
    report = Report(
        "faults",
        "Planted faults",
        INTRO,
        Options().record(),
        [],
        [exhibits.note(summary), table],
        results=results,
    )
    typer.echo(f"{summary}\nReport: {write_report(report, report_dir)}")
    raise typer.Exit(caught < len(rows))


typer.run(main)
