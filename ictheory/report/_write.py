"""Putting a report on disk."""

import hashlib
import io
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import exhibits
from ._pages import pages
from ._record import Report
from .files import write_file

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def write_report(report: Report, folder: Path) -> Path:
    """Write report.json, report.md, index.html and a paper's errata.html. Give the index."""
    return rewrite_report(folder, report.record())


def rewrite_report(folder: Path, record: dict[str, Any]) -> Path:
    """The same from a report's JSON form, as any release stored it beside its pictures."""
    files = pages(record, folder)
    if "files" in record:
        digests = {name: hashlib.sha256(text.encode()).hexdigest() for name, text in files.items()}
        record = record | {"files": record["files"] | digests}
    files["report.json"] = json.dumps(record, indent=1, allow_nan=False, ensure_ascii=False) + "\n"
    for name, text in files.items():
        write_file(folder / name, text)
    return folder / "index.html"


def write_figure(figure: "Figure", title: str, path: Path) -> exhibits.Exhibit:
    """Save a figure as PNG in the report's folder, and give the exhibit that shows it."""
    figure.savefig(
        buffer := io.BytesIO(), format="png", bbox_inches="tight", metadata={"Software": None}
    )
    write_file(path, buffer.getvalue())
    return exhibits.picture(title, path.name)
