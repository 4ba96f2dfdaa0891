"""Test a seeded sample of mutants, and the kernel without each of its side conditions."""

import os
from pathlib import Path
from typing import Annotated

# Before the libraries load: their thread pools would not survive a fork.
os.environ.update(OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")

import typer

from faults.reporting import publish
from ictheory.cli._common import ReportDir, plain_errors
from ictheory.harness.suite import Suite
from ictheory.report.folder import ReportFolder

from . import making, scoring
from .running import outcomes

PROGRESS = making.ROOT / "reports" / "mutants-progress"
INTRO = (
    "A mutant is the code with one small change, made by mutmut's operators. There are "
    "{population}, and a quarter are set aside for strengthening the tests. With the seed {seed}, "
    "mutants were drawn from {pool} until {size} were in reach. One is out of reach if it changes "
    "only a message or, outside the proof kernel, the refusal of bad input. The quick theorem "
    "suite had {seconds:g} seconds of CPU time for each mutant of the core or the reference "
    "solver. The kernel was judged by its own tests. A mutant is equivalent if it changes no "
    "result beyond rounding. The notes on survivors are model-labelled."
)


def main(
    seed: Annotated[int, typer.Option(help="It puts the mutants in a random order.")] = 1,
    size: Annotated[int, typer.Option(min=1, help="How many in reach to test.")] = 200,
    seconds: Annotated[float, typer.Option(min=0, help="The suite's CPU time for each.")] = 10,
    tuning: Annotated[
        bool, typer.Option("--tuning", help="Draw from those set aside for tuning the tests.")
    ] = False,
    report_dir: ReportDir = Path("reports/mutants"),
):
    with plain_errors(ValueError, OSError):
        folder, revision = ReportFolder(report_dir), Suite("properties").revision()
        population = making.population()
        groups = making.sample(population, seed, size, tuning), making.side_conditions()
        found = outcomes([mutant for group in groups for mutant in group], seconds, PROGRESS)
    drawn, conditions = ([scoring.entry(x, *found[x.id]) for x in group] for group in groups)
    scores = scoring.scores(drawn, conditions)
    run = {"seed": seed, "size": size, "seconds": seconds, "tuning": tuning}
    run |= {"population": len(population), **revision}
    publish(
        folder,
        "mutants",
        "Mutants",
        INTRO.format(**run, pool="that quarter" if tuning else "the rest")
        + (f" The last commit was {run['commit'][:7]}." if run["commit"] else ""),
        scoring.summary(scores),
        scoring.tables(scores, drawn, conditions),
        run | {"scores": scores, "mutants": drawn, "side_conditions": conditions},
    )
    raise typer.Exit(not scoring.meets_target(scores))


typer.run(main)
