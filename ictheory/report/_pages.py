"""Rendering the pages: what the templates are given, and their filters."""

import base64
import operator
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
from jinja2.runtime import Context
from markupsafe import Markup

from . import _cases, _mathml, _names, _proofs, _readings, _record, exhibits
from ._graph import drawings
from ._lemmas import lemmas
from ._neighbours import COMPANIONS, neighbours
from ._slips import CLASSES, slips
from .latex import Converter
from .migrations import completed
from .verdicts import LABELS, LIMIT, MEANINGS, REJECTION, UNSETTLED

TEMPLATES = Path(__file__).with_name("templates")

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
    "proved": "✓",
    "fails": "✗",
    "undecided": "?",
    "unread": "–",
}


def pages(stored: Mapping[str, Any], folder: Path) -> dict[str, str]:
    """Each page's name and text. The folder has the report's pictures."""
    record = completed(stored)
    around, is_paper = neighbours(record, folder), record["subject"] == "paper"
    listed = _record.listed(record)
    errata = slips(listed) if is_paper else {}
    at_home = around.paper["claims"] if around.paper else []
    context = {
        "report": record,
        "folder": folder,
        "with_macros": Converter(record["macros"]),
        "around": around,
        "is_paper": is_paper,
        "listed": listed,
        "claims": {claim["id"]: claim for claim in record["claims"]},
        "places": {claim["id"]: claim["place"] for claim in at_home},
        "errata": errata,
        "slip_of": {
            claim["id"]: slip
            for group in errata.values()
            for slip in group
            if not slip.typo
            for claim in (slip.claim, *slip.echoes)
        },
        "lemmas": lemmas(listed),
        "drawings": list(drawings(listed)) if is_paper else [],
    }

    def render(page: str) -> str:
        homes = {claim["id"]: f"{around.root}index.html" for claim in at_home}
        homes |= {claim["id"]: "index.html" * (page != "index.html") for claim in record["claims"]}
        addresses = {name: f"{home}#{quote(name)}" for name, home in homes.items()}
        name = f"steps{Path(page).suffix}" if record["subject"] == "steps" else page
        template = _templates().get_template(f"{name}.j2")
        return template.render(context, page=page, addresses=addresses)

    return {page: render(page) for page in ("report.md", "index.html", *["errata.html"] * is_paper)}


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=jinja2.select_autoescape(["html.j2"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    filters = [
        *(_mathml.inline, _mathml.formula, _mathml.with_scripts),
        *(_cases.labelled, _cases.as_written, _record.failures),
        *(_names.in_full, _names.numbered, _names.index),
        *(_proofs.passed, _proofs.theorems, _proofs.statements, _proofs.in_errata),
        *(_proofs.assumptions, _proofs.notation, _record.totals, _record.unlisted),
        *(_proofs.deciding, _proofs.reach, _proofs.standing, _proofs.unproved),
        *(_proofs.means, _proofs.lean_limit, _proofs.from_library),
        *(_proofs.brought, _proofs.borrowed, _proofs.conventions),
        *(_readings.reader_of, _readings.as_read, _readings.with_skips),
        *(_readings.comments, _readings.shorthands),
        *(cell, markdown, code, linked, prose, image, counted),
    ]
    templates.filters |= {function.__name__: function for function in filters}
    templates.tests |= {"containing": operator.contains, "caught": _readings.is_caught}
    templates.globals |= {
        "SIGNS": SIGNS,
        "LABELS": LABELS,
        "MEANINGS": MEANINGS,
        "UNSETTLED": UNSETTLED,
        "CLASSES": CLASSES,
        "COMPANIONS": COMPANIONS,
        "NAMES": _names.KINDS,
        "KINDS": _proofs.KINDS,
        "MATH_FONT": _address("font/woff2", (TEMPLATES / "math.woff2").read_bytes()),
        "LIMIT": LIMIT,
        "REJECTION": REJECTION,
    }
    return templates


def cell(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:z.3g}"
    if isinstance(value, list):
        return f"[{', '.join(map(cell, value))}]"
    if isinstance(value, dict):
        return "; ".join(f"{key} = {cell(item)}" for key, item in value.items())
    return "" if value is None else str(value)


def markdown(value: Any) -> str:
    """Text that stays text inside a Markdown line or table cell."""
    return re.sub(r"([\\`*_\[\]<>|$&~#!@])", r"\\\1", " ".join(cell(value).split()))


def code(latex: str) -> str:
    """A checked formula for Markdown, where only some viewers would typeset it."""
    return f"`{'; '.join(latex.replace('`', '').splitlines())}`"


@jinja2.pass_context
def prose(context: Context, text: str) -> Markup:
    """A ledger's prose. It shows a claim by its place, since an id says little in print."""
    converter = context["with_macros"]
    return _mathml.prose(text, lambda words: linked(context, words, by_place=True), converter)


@jinja2.pass_context
def linked(context: Context, text: str, by_place: bool = False) -> Markup:
    """Plain text with each claim's id as a link. An id that is a mere word must stand alone."""
    addresses, places = context["addresses"], context["places"] if by_place else {}
    parts = [text] if text in addresses else re.split(r"(\w+(?:-\w+(?:\.\w+)*)+)", text)
    link = Markup('<a href="{}">{}</a>')
    shown = (link.format(addresses[p], places.get(p, p)) if p in addresses else p for p in parts)
    return Markup("").join(shown)


def image(exhibit: exhibits.Exhibit, folder: Path) -> str:
    if exhibit["kind"] == "picture":
        return _address("image/png", (folder / exhibit["file"]).read_bytes())
    from .plots import plot_svg  # matplotlib takes a second to load.

    return _address("image/svg+xml", plot_svg(exhibit))


def counted(count: int, one: str, several: str = "") -> str:
    return f"{count:,} {one if count == 1 else several or one + 's'}"


def _address(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(content).decode()}"
