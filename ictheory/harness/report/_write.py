"""Rendering the pages, and putting them on disk."""

import base64
import io
import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import jinja2
from latex2mathml.converter import convert
from markupsafe import Markup, escape

from .. import exhibits, tolerance
from ..files import write_file
from ..verdicts import MEANINGS, UNSETTLED
from ._graph import drawings
from ._record import Report, listed, totals, unlisted

if TYPE_CHECKING:
    from matplotlib.figure import Figure

# A sign beside every verdict, so that colour never carries the meaning alone.
SIGNS = {
    "verified": "✓",
    "reproduced": "✓",
    "conditional": "◐",
    "corrected": "✎",
    "cited": "§",
    "refuted": "✗",
    "not-reproduced": "≠",
    "failed": "✗",
    "inconclusive": "?",
    "not-run": "–",
}


def write_report(report: Report, folder: Path) -> Path:
    """Write report.json, report.md, index.html and the paper's errata.html. Give the index."""
    record = report.record()
    write_file(
        folder / "report.json",
        json.dumps(record, indent=1, allow_nan=False, ensure_ascii=False) + "\n",
    )
    templates = _templates(folder)
    for page in ("report.md", "index.html", *["errata.html"] * (report.subject == "paper")):
        write_file(folder / page, templates.get_template(f"{page}.j2").render(report=record))
    return folder / "index.html"


def write_figure(figure: "Figure", title: str, path: Path) -> exhibits.Exhibit:
    """Save a figure as PNG in the report's folder, and give the exhibit that shows it."""
    figure.savefig(
        buffer := io.BytesIO(), format="png", bbox_inches="tight", metadata={"Software": None}
    )
    write_file(path, buffer.getvalue())
    return exhibits.picture(title, path.name)


def _templates(folder: Path) -> jinja2.Environment:
    def image(exhibit: exhibits.Exhibit) -> str:
        if exhibit["kind"] == "picture":
            kind, content = "png", (folder / exhibit["file"]).read_bytes()
        else:
            from .plots import plot_svg  # matplotlib takes a second to load.

            kind, content = "svg+xml", plot_svg(exhibit)
        return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"

    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__name__.rpartition(".")[0], "."),
        autoescape=jinja2.select_autoescape(["html.j2"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "prose": _prose,
        "formula": _formula,
        "cell": _cell,
        "markdown": _markdown,
        "image": image,
        "totals": totals,
        "listed": listed,
        "unlisted": unlisted,
        "drawings": drawings,
    }
    templates.globals |= {
        "SIGNS": SIGNS,
        "MEANINGS": MEANINGS,
        "UNSETTLED": UNSETTLED,
        "tolerance": tolerance,
    }
    return templates


def _prose(text: str) -> Markup:
    """The ledger's prose, with its $...$ typeset. Never apply this to a user's text."""
    parts = text.split("$")
    return Markup("").join(Markup(convert(p)) if i % 2 else escape(p) for i, p in enumerate(parts))


def _formula(latex: str) -> Markup:
    """Displayed formulas, one for each line of the text, so that a phone can fit them."""
    return Markup("".join(convert(line, display="block") for line in latex.strip().splitlines()))


def _cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:z.3g}"
    if isinstance(value, list):
        return f"[{', '.join(map(_cell, value))}]"
    if isinstance(value, dict):
        return "; ".join(f"{key} = {_cell(item)}" for key, item in value.items())
    return "" if value is None else str(value)


def _markdown(value: Any) -> str:
    """Text that stays text inside a Markdown line or table cell."""
    return re.sub(r"([\\`*_\[\]<>|$&~#!@])", r"\\\1", " ".join(_cell(value).split()))
