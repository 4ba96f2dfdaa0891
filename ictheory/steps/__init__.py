"""Checking a derivation from its LaTeX. docs/steps.md is the manual."""

import os
from pathlib import Path

from ..harness.progress import progress
from ..proof.lean import find_lean
from ..tex.derivation import check_document
from ..tex.document import read_document
from ._checked import CheckedDocument

__all__ = ["CheckedDocument", "check_steps"]


def check_steps(
    file: str | os.PathLike[str],
    symbols: str | os.PathLike[str] | None = None,
    *,
    lean: bool = False,
) -> CheckedDocument:
    """Prove or refute each step in the displays of a .tex or .md file.

    `symbols` is a file of declarations. With `lean`, Lean checks each proved step's theorem too.
    Bad input raises ValueError.
    """
    if lean:
        find_lean()  # Refuses before any work.
    document = read_document(Path(file), None if symbols is None else Path(symbols))
    with progress("Checking the steps", 1) as advance:
        shown = 0.0

        def show(done: int, total: int) -> None:
            nonlocal shown
            share = done / max(total, 1)
            advance(share - shown)
            shown = share

        derivation = check_document(document, show, comment="" if symbols else "%ict ")
    inputs = [Path(name) for name in (file, symbols, *document.files) if name]
    return CheckedDocument(derivation, inputs, has_symbols_file=symbols is not None, lean=lean)
