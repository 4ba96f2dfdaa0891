"""The checks that need no test function: a claim names its theorems in the ledger."""

import functools
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..proof import Theorem
from ..proof.labels import first_paragraph, label_of
from ..report.claims import FORMULA, Claim
from ._importing import import_file
from .checks import Check
from .evidence import Evidence
from .ledger import LedgerError
from .origins import Origins, files_of
from .proofs import establish


def named_checks(claim: Claim, folder: Path, origins: Origins) -> Iterator[tuple[str, Check]]:
    """A check for each entry of `proof` and `lemmas`, with a label for pytest."""
    at = claim.example and _find(claim.example, claim, folder)
    references = [*(name for name in claim.proofs if name != FORMULA), *claim.lemmas]
    if claim.example and not references:
        raise LedgerError(
            f"{folder / 'ledger.toml'}: {claim.id} has an example, so it needs a proof."
        )
    for reference in references:
        lemma, name = _find(reference, claim, folder), reference.partition(":")[2]
        if not (callable(lemma) or isinstance(lemma, Theorem)):
            raise LedgerError(
                f"{folder / 'ledger.toml'}: {claim.id} names {reference}, which is no lemma. "
                "Name a function that gives a theorem."
            )
        origins.adopt(lemma, claim.id)
        title = first_paragraph(lemma) if callable(lemma) else label_of(lemma).name or name
        whole = reference in claim.proofs and not claim.unproved
        body = functools.partial(_establish, lemma, whole, at or None)
        yield f"{claim.id} {reference}", Check(claim.id, "support", "symbolic", title, body)


def _establish(lemma: Any, whole: bool, at: Any, evidence: Evidence) -> None:
    establish(evidence, lemma() if callable(lemma) else lemma, whole=whole, at=at)


def _find(reference: str, claim: Claim, folder: Path) -> Any:
    """What "module:name" names, in the suite's folder or in its folder `proofs`."""
    module, _, name = reference.partition(":")
    files = files_of(module, folder)
    start = f"{folder / 'ledger.toml'}: {claim.id} names {reference!r}"
    if not all(word.isidentifier() for word in (*module.split("."), name)):
        raise LedgerError(f'{start}. Write it as "module:name", without .py.')
    if not (file := next(filter(Path.is_file, files), None)):
        raise LedgerError(f"{start}, but there is no file {files[0]}. Add it, or correct the name.")
    if not hasattr(found := import_file(file, folder), name):
        raise LedgerError(f"{start}, but {file} has no {name}. Correct the name.")
    return getattr(found, name)
