"""The table of verdicts that a run prints."""

from pathlib import Path

from rich import box
from rich.console import Console
from rich.table import Table

from ._proofs import brought, deciding, standing, unproved
from ._record import Report, listed, totals, unlisted
from .migrations import completed


def terminal_summary(report: Report, page: Path) -> str:
    record = completed(report.record())
    table = Table("Claim", "Verdict", "Shown", box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in ("Checks", "Cases", "Worst ratio"):
        table.add_column(heading, justify="right")
    # The main claims come last, where the eye lands when the run ends.
    for claim in sorted(listed(record), key=lambda claim: claim["main"]):
        row = totals(claim["checks"])
        remark = "support failed" if claim["failed_supports"] else claim["label"]
        flag = f" ({remark})" if remark else ""
        table.add_row(
            claim["id"],
            claim["verdict"] + flag,
            standing(claim),
            row["checks"],
            row["cases"],
            row["ratio"],
        )
    console = Console(width=100, color_system=None, markup=False, emoji=False)
    with console.capture() as capture:
        console.print(table, *filter(None, [unlisted(record)]))
        for claim in listed(record):
            if claim["partly_proved"] and (claim["main"] or record["selected"]):
                console.print(f"\n{claim['id']}, left unproved:", *unproved(claim).split())
            assumed = brought(deciding(claim))
            for paper in dict.fromkeys(each["origin"] for each in assumed):
                names = "; ".join(each["name"] for each in assumed if each["origin"] == paper)
                console.print(f"\n{claim['id']} assumes, from “{paper}”: {names}.")
    counts = ", ".join(f"{count} {verdict}" for verdict, count in report.counts().items())
    return f"{capture.get()}\n{counts}\nReport: {page}\n"
