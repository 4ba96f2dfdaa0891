"""Putting a report on disk."""

import io
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import exhibits, swap
from ._listing import as_json, sealed
from ._pages import pages
from ._record import Report
from .files import digest, write_file
from .migrations import RECORD

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def write_report(report: Report, folder: Path) -> Path:
    """Write report.json, report.md, index.html and a paper's errata.html. Give the index."""
    record = report.record()
    for name, text in (pages(record, folder) | {RECORD: as_json(record)}).items():
        write_file(folder / name, text)
    return folder / "index.html"


def rewrite_report(folder: Path, record: dict[str, Any]) -> Path:
    """The same from a report's JSON form, as any release stored it beside its pictures."""
    with swap.drafting(folder) as draft:
        for name, text in (written := pages(record, folder)).items():
            write_file(draft / name, text)
        if "files" in record:
            digests = {name: digest(draft / name) for name in written}
            record = sealed(record, record["files"] | digests)
        write_file(draft / RECORD, as_json(record))
        names = [*written, RECORD]
        earlier = {name: digest(folder / name) for name in names if (folder / name).is_file()}
        swap.commit(draft, names, earlier)
    return folder / "index.html"


def write_figure(figure: "Figure", title: str, path: Path) -> exhibits.Exhibit:
    """Save a figure as PNG in the report's folder, and give the exhibit that shows it."""
    figure.savefig(
        buffer := io.BytesIO(), format="png", bbox_inches="tight", metadata={"Software": None}
    )
    write_file(path, buffer.getvalue())
    return exhibits.picture(title, path.name)
