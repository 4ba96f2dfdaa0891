"""A failing case on disk, and what is said about it."""

import io
import zipfile
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

import numpy as np

from ..harness import tolerance
from ..harness.user_code import Array
from ..space import Space
from . import _blup, _laws
from ._judge import Comparison
from ._laws import Law
from ._lookalikes import SPACE
from ._model import CodeCase, Model, roots_of

FORMAT = 2
"""Format 1 records no space."""

LAWS = {law.name: law for law in (*_laws.LAWS, SPACE, *_blup.LAWS)}
KEYS = {field.name: field.name for field in fields(CodeCase)} | {"scale_factor": "reach"}
"""The key in the file for each field of a case."""

SIDES = ("input", "output")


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


def encode(claim: str, found: Comparison, model: Model) -> bytes:
    case = _scaled(found.case, 1 / model.roots)
    arrays: dict[str, Any] = {key: getattr(case, name) for name, key in KEYS.items()}
    for side, space in zip(SIDES, (model.input_grid, model.grid), strict=True):
        arrays |= {f"{side}_space": space.kind, f"{side}_weights": _weights(space)}
    if not found.code_error:
        roots = 1 if found.law.numbers else model.roots
        arrays |= {"actual": found.actual / roots, "expected": found.expected / roots}
    np.savez(buffer := io.BytesIO(), format=FORMAT, claim=claim, law=found.law.name, **arrays)
    return buffer.getvalue()


def _scaled(case: CodeCase, factor: Array) -> CodeCase:
    return replace(case, u=case.u * factor, w=case.w * factor if case.w.size else case.w)


def _weights(space: Space) -> Array:
    """They have no channel axis, so their shape tells whether the fields do."""
    weights = roots_of(space).reshape(-1, *space.points)[0] ** 2
    return np.asarray(weights / weights.sum())


def is_saved_case(path: Path) -> bool:
    """Whether this file is one that `check` wrote, under the name that it gave it."""
    try:
        return _read(path)[0] == path.stem
    except ValueError:
        return False


def read(path: Path, input_grid: Space, grid: Space) -> tuple[str, Law, CodeCase]:
    """The claim, the law and the case. Bad input raises ValueError."""
    claim, law, case, spaces = _read(path)
    for shape, wanted in ((case.query.shape, input_grid.shape), (case.u.shape[1:], grid.shape)):
        if shape != wanted:
            raise ValueError(
                f"{path} holds fields of shape {shape}, but the file's grid is {wanted}. Replay it "
                "with the file that it was saved for."
            )
    for (kind, weights), space in zip(spaces, (input_grid, grid), strict=False):
        own = _weights(space)
        if (
            kind != space.kind
            or weights.shape != own.shape
            or not np.allclose(weights, own, 1e-6, 0)
        ):
            saved = "other weights or channels" if kind == space.kind else f"a space of kind {kind}"
            raise ValueError(
                f"{path} was saved for {saved}, but the file declares {space}. Replay it with the "
                "file that it was saved for."
            )
    return claim, law, _scaled(case, roots_of(grid))


def _read(path: Path) -> tuple[str, Law, CodeCase, list[tuple[str, Array]]]:
    try:
        with np.load(path, allow_pickle=False) as saved:
            if (version := saved["format"]) not in range(1, FORMAT + 1):
                raise ValueError(f"its format is {version}, and this release reads 1 to {FORMAT}")
            spaces = [
                (str(saved[f"{side}_space"]), saved[f"{side}_weights"].astype(float))
                for side in SIDES
                if version > 1
            ]
            values = {name: saved[key].astype(float)[()] for name, key in KEYS.items()}
            claim, law, case = str(saved["claim"]), LAWS[str(saved["law"])], CodeCase(**values)
    except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile) as error:
        raise ValueError(
            f"Cannot replay {path}: {error}. Give a case that `ictheory check` saved."
        ) from None
    return claim, law, case, spaces
