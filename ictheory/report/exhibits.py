"""What a report can show beside a verdict. Each exhibit is plain JSON data."""

import dataclasses
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

Exhibit = dict[str, Any]

RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "*()")


def plain(value: Any) -> Any:
    """The value in exact built-in types, as strict JSON and pytest-xdist both require."""
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return {f.name: plain(getattr(value, f.name)) for f in dataclasses.fields(value)}
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else str(value)
    if hasattr(value, "free_symbols"):
        return written(value)
    return value if value is None or type(value) in (bool, int) else str(value)


def written(expression: Any) -> str:
    """A SymPy expression, as a reader would write it on one line."""
    text = re.sub(r"\*\*(\d+(?![\d.])|\(-\d+\))", lambda m: m[0].translate(RAISED), str(expression))
    for pattern, sign in {r"\*\*": "^", r"\*": "·", r"\bpi\b": "π", r"\boo\b": "∞"}.items():
        text = re.sub(pattern, sign, text, flags=re.ASCII)
    return text


def note(text: str) -> Exhibit:
    """A paragraph. One that starts with ⚠ or ✗ is shown as an alert."""
    return {"kind": "note", "text": text}


def code(title: str, text: str) -> Exhibit:
    """Text that keeps its lines: a command, a traceback, a chain of equalities."""
    return {"kind": "code", "title": title, "text": text}


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[Any]]) -> Exhibit:
    return {"kind": "table", "title": title, "header": list(header), "rows": plain(list(rows))}


def line(
    label: str, x: Any, y: Any, *, band: tuple[Any, Any] | None = None, dashed: bool = False
) -> dict[str, Any]:
    """One curve of a plot. `band` is its lower and upper edge; a dashed line is a prediction.

    A curve may also be given "bars": a list of intervals, each as [x, low, high].
    """
    return {"label": label, "x": plain(x), "y": plain(y), "band": plain(band), "dashed": dashed}


def plot(title: str, lines: Sequence[dict[str, Any]], *, x: str, y: str, log: str = "y") -> Exhibit:
    """Curves, with the axes' labels. `log` names the logarithmic axes: "", "x", "y" or "xy"."""
    return {"kind": "plot", "title": title, "lines": list(lines), "x": x, "y": y, "log": log}


def picture(title: str, file: str) -> Exhibit:
    """A PNG file in the report's folder, which the page embeds."""
    return {"kind": "picture", "title": title, "file": file}
