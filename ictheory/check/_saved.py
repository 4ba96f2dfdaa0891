"""A failing case on disk, and what is said about it."""

import io
import zipfile
from dataclasses import fields
from pathlib import Path
from typing import Any

import numpy as np

from ..harness import tolerance
from ..harness.files import write_file
from ..torus import Torus
from ._judge import Comparison
from ._laws import LAWS, Law
from ._model import Case

FORMAT = 1
KEYS = {field.name: field.name for field in fields(Case)} | {"scale_factor": "reach"}
"""The key in the file for each field of a case."""


def describe(found: Comparison) -> str:
    case = ", ".join(f"{name} {value:.3g}" for name, value in found.case.summary().items())
    if found.code_error:
        return f"{found.code_error.explain()}\nCase: {case}."
    share = f" ({found.error / found.size:.2g} relative)" if found.size else ""
    return (
        f"The error {found.error:.3g}{share} is {found.ratio:.3g} times what rounding explains; "
        f"a pass needs less than {tolerance.LIMIT:g}.\nCase: {case}."
    )


def save(path: Path, claim: str, found: Comparison) -> None:
    sides = {} if found.code_error else {"actual": found.actual, "expected": found.expected}
    arrays: dict[str, Any] = {key: getattr(found.case, name) for name, key in KEYS.items()} | sides
    np.savez(buffer := io.BytesIO(), format=FORMAT, claim=claim, law=found.law.name, **arrays)
    write_file(path, buffer.getvalue())


def read(path: Path, grid: Torus) -> tuple[str, Law, Case]:
    """The claim, the law and the case. Bad input raises ValueError."""
    try:
        with np.load(path, allow_pickle=False) as saved:
            if saved["format"] != FORMAT:
                raise ValueError(f"its format is {saved['format']}, not {FORMAT}")
            values = {name: saved[key].astype(float)[()] for name, key in KEYS.items()}
            claim, law, case = str(saved["claim"]), LAWS[str(saved["law"])], Case(**values)
    except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise ValueError(
            f"Cannot replay {path}: {error}. Give a case that `ictheory check` saved."
        ) from None
    if case.query.shape != grid.shape:
        raise ValueError(
            f"{path} holds fields of shape {case.query.shape}, but the file's grid is "
            f"{grid.shape}. Replay it with the file that it was saved for."
        )
    return claim, law, case
