"""The report of a run of planted faults or of mutants."""

import typer

from ictheory.cli._common import plain_errors
from ictheory.report import Report, exhibits, write_report

from .catching import OPTIONS


def publish(folder, subject, title, intro, summary, shown, results):
    shown = [exhibits.note(summary), *shown]
    report = Report(subject, title, intro, OPTIONS.record(), [], shown, results=results)
    with plain_errors(ValueError, OSError), folder.replacing() as draft:
        write_report(report, draft)
    typer.echo(f"{summary}\nReport: {folder.page}")
