"""A failing case on disk, and what is said about it."""

import io
import zipfile
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np

from ..harness import tolerance
from ..torus import Torus
from . import _blup, _laws
from ._judge import Comparison
from ._laws import Law
from ._model import CodeCase

FORMAT = 1
LAWS = {law.name: law for law in (*_laws.LAWS, *_blup.LAWS)}
KEYS = {field.name: field.name for field in fields(CodeCase)} | {"scale_factor": "reach"}
"""The key in the file for each field of a case."""


def describe(found: Comparison) -> str:
    summary = found.case.summary()
    if found.law in _blup.LAWS:
        del summary["layers"]
    case = ", ".join(f"{name} {value:.3g}" for name, value in summary.items())
    if found.code_error:
        return f"{found.code_error.explain()}\nCase: {case}."
    share = f" ({found.error / found.size:.2g} relative)" if found.size else ""
    return (
        f"The error {found.error:.3g}{share} is {found.ratio:.3g} times what rounding explains; "
        f"a pass needs less than {tolerance.LIMIT:g}.\nCase: {case}."
    )


def encode(claim: str, found: Comparison) -> bytes:
    sides = {} if found.code_error else {"actual": found.actual, "expected": found.expected}
    arrays: dict[str, Any] = {key: getattr(found.case, name) for name, key in KEYS.items()} | sides
    np.savez(buffer := io.BytesIO(), format=FORMAT, claim=claim, law=found.law.name, **arrays)
    return buffer.getvalue()


def is_saved_case(path: Path) -> bool:
    """Whether this file is one that `check` wrote, under the name that it gave it."""
    try:
        return _read(path)[0] == path.stem
    except ValueError:
        return False


def read(path: Path, input_grid: Torus, grid: Torus) -> tuple[str, Law, CodeCase]:
    """The claim, the law and the case. Bad input raises ValueError."""
    claim, law, case = _read(path)
    for shape, wanted in ((case.query.shape, input_grid.shape), (case.u.shape[1:], grid.shape)):
        if shape != wanted:
            raise ValueError(
                f"{path} holds fields of shape {shape}, but the file's grid is {wanted}. Replay it "
                "with the file that it was saved for."
            )
    return claim, law, case


def _read(path: Path) -> tuple[str, Law, CodeCase]:
    try:
        with np.load(path, allow_pickle=False) as saved:
            if saved["format"] != FORMAT:
                raise ValueError(f"its format is {saved['format']}, not {FORMAT}")
            values = {name: saved[key].astype(float)[()] for name, key in KEYS.items()}
            claim, law, case = str(saved["claim"]), LAWS[str(saved["law"])], CodeCase(**values)
    except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise ValueError(
            f"Cannot replay {path}: {error}. Give a case that `ictheory check` saved."
        ) from None
    return claim, law, case
