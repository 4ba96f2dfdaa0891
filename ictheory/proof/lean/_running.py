"""Joining exports into one file, and reading what Lean says of it."""

import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from ._statements import comment
from ._theorems import Export

PRELUDE = ("Operators", "Analysis", "Rules", "Laws", "Expansion", "Tactic", "Model")
MODEL = "Plane.is_a_model"
AXIOMS = {"propext", "Classical.choice", "Quot.sound"}
"""Lean's own. A `sorry`, a failed step or compiled code would each add another."""

MAX_ERRORS = 10
"""Another version of Lean may give hundreds."""

ANSWER = re.compile(r"'(\S+)' (?:depends on axioms: \[([^]]*)\]|does not depend on any axioms)")

OPENING = """/-! # The theorems and their steps. The end of the file lists those of the report. -/

open Operators Operators.Notation
variable [Operators]
set_option maxHeartbeats 0"""


class Answer(NamedTuple):
    """`accepted` has the names of the exports that Lean checked."""

    accepted: frozenset[str]
    complaints: list[str]
    version: str


def find_lean() -> str:
    if found := shutil.which("lean"):
        return found
    raise ValueError(
        "Lean is not on PATH. Install it with `micromamba create -p DIR -c conda-forge "
        "lean4=4.33.0`, and add DIR/bin to PATH."
    )


def source(exports: Sequence[Export]) -> str:
    """A file that needs nothing but Lean."""
    prelude = [(resources.files(__package__) / f"{p}.lean").read_text("utf-8") for p in PRELUDE]
    declarations = {name: text for each in exports for name, text in each.declarations.items()}
    titles = _titles(exports).items()
    questions = "".join(f"#print axioms {name} {comment(title)}\n" for name, title in titles)
    return "\n\n".join([*map(str.strip, prelude), OPENING, *declarations.values(), questions])


def check(exports: Sequence[Export]) -> Answer:
    """Run Lean on `source(exports)`. It must list a theorem's axioms for the theorem to count."""
    lean = find_lean()
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "Theorems.lean")).write_text(source(exports), "utf-8")
        run = subprocess.run([lean, "--json", file], capture_output=True, encoding="utf-8")
    messages = [json.loads(line) for line in run.stdout.split("\n") if line.startswith("{")]
    complaints = [
        f"line {message['pos']['line']}: {message['data'].splitlines()[0]}"
        for message in messages
        if message["severity"] == "error"
    ][:MAX_ERRORS]
    if run.returncode and not complaints:
        complaints.append(f"Lean ended with status {run.returncode}. {run.stderr[:300]}".strip())
    answers = filter(None, (ANSWER.fullmatch(message["data"]) for message in messages))
    sound = {found[1] for found in answers if set(re.findall(r"[^,\s]+", found[2] or "")) <= AXIOMS}
    complaints += [f"{name} is not proved." for name in _titles(exports) if name not in sound]
    version = subprocess.run([lean, "--short-version"], capture_output=True, encoding="utf-8")
    accepted = sound - {MODEL} if MODEL in sound else ()
    return Answer(frozenset(accepted), complaints, version.stdout.strip())


def _titles(exports: Sequence[Export]) -> dict[str, str]:
    return {MODEL: "The laws have a model."} | {each.name: each.title for each in exports}
