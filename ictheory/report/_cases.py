"""The case of a counterexample, as a reader would write it."""

import math
import re
from contextlib import suppress
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from ._mathml import inline, with_scripts
from .exhibits import RAISED

PROSE = re.compile(r"(?<![^\W_])[A-Za-z]{3,}(?![\w(])|\b(?:at|if|in|is|of|on|or)\b|\. |[<>≤≥≠≈~]")
"""What shows that a text is more than one expression."""


def labelled(label: str, value: Any) -> Markup:
    """An equation only between plain expressions: "at m = 10" and 0.8 would make a false one."""
    *_, last = label.split("=")
    is_equation = not (
        PROSE.search(label)
        or re.fullmatch(r"[\W\d]*", last)
        or (isinstance(value, str) and (PROSE.search(value) or "=" in value))
        or isinstance(value, dict)
    )
    sign = (" ≈ " if _is_rounded(value) else " = ") if is_equation else ": "
    return _text(label) + sign + as_written(value)


def as_written(value: Any) -> Markup:
    if isinstance(value, dict):
        return Markup("({})").format(Markup("; ").join(labelled(*item) for item in value.items()))
    if _is_matrix(value):
        rows = r" \\ ".join(" & ".join(_number(entry) for entry in row) for row in value)
        return inline(rf"\begin{{bmatrix}}{rows}\end{{bmatrix}}")
    if isinstance(value, list):
        return Markup("({})").format(Markup(", ").join(map(as_written, value)))
    if isinstance(value, float):
        power = re.compile(r"e\+?(-?)0*(\d+)")
        return _text(power.sub(lambda m: f" × 10{(m[1] + m[2]).translate(RAISED)}", _number(value)))
    if (z := _complex(value)) is not None:
        return _text(f"{z.real:.3g} {'-' if z.imag < 0 else '+'} {abs(z.imag):.3g}i")
    return _text(str(value))


def _complex(value: Any) -> complex | None:
    """A report stores a complex number as Python's text of it."""
    with suppress(TypeError, ValueError):
        if re.search(r"\d[+-].*\dj", value):
            return complex(value)
    return None


def _is_matrix(value: Any) -> bool:
    rows = value if isinstance(value, list) else []
    if not (rows and all(isinstance(row, list) and 0 < len(row) == len(rows[0]) for row in rows)):
        return False
    is_small = max(len(rows), len(rows[0])) <= 6
    return is_small and all(_is_plain_number(entry) for row in rows for entry in row)


def _is_plain_number(value: Any) -> bool:
    return type(value) in (int, float) and "e" not in _number(value)


def _number(value: float) -> str:
    """Three digits, or a small fraction that the value is but for rounding."""
    if isinstance(value, int) or not math.isfinite(value):
        return str(value)
    short, fraction = f"{value:z.3g}", Fraction(value).limit_denominator(20)
    is_fraction = abs(value) < 1000 and _is_close(fraction, value)
    return str(fraction) if is_fraction and not _is_close(float(short), value) else short


def _is_rounded(value: Any) -> bool:
    if isinstance(value, list):
        return any(map(_is_rounded, value))
    if _complex(value) is not None:
        return True  # Its text may have been rounded already.
    return isinstance(value, float) and not (
        math.isfinite(value) and _is_close(Fraction(_number(value)), value)
    )


def _is_close(a: float | Fraction, b: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-14)


def _text(text: str) -> Markup:
    text = re.sub(r"<(\w+, \w+)>", r"⟨\1⟩", text)
    return with_scripts(re.sub(r"(?<!\w)-|-(?![A-Za-z]{2})", "−", text))
