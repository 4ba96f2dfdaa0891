"""Small documents, and what checking them finds."""

import tempfile
from pathlib import Path

from ictheory.tex.derivation import check_document
from ictheory.tex.document import read_document

DECLARED = r"""
%ict let A, B, C : n x n
%ict let X : n x p
%ict let x, y, z : n
%ict let w, \beta : p
%ict let a, b, \lambda : scalar
"""


def checked(source, suffix=".tex"):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, f"paper{suffix}")).write_text(source, encoding="utf-8")
        return check_document(read_document(path))


def steps_of(display, *lines, prose=""):
    """The steps of one `align`, after `DECLARED` and these `%ict` lines."""
    comments = "".join(f"%ict {line}\n" for line in lines)
    return checked(
        f"{DECLARED}{comments}{prose}\n\\begin{{align}}\n{display}\n\\end{{align}}"
    ).steps


def outcomes(display, *lines, prose=""):
    return " ".join(step.outcome for step in steps_of(display, *lines, prose=prose))
