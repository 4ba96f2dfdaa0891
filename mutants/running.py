"""Judging many mutants, the likeliest checks first, and keeping each outcome as it comes."""

import hashlib
import json
from collections import Counter
from functools import partial

import libcst as cst

from ictheory.harness.progress import tracked
from ictheory.report.files import write_file

from .judging import KERNEL_TESTS, SURVIVED, afresh, judge, kernel_tests, survey, theorem_checks
from .making import ROOT


def baseline():
    _require_passing("A test of the kernel", kernel_tests)
    return survey()


def _require_passing(name, test):
    """A test that fails with no mutant would seem to catch them all."""
    if (afresh(test, {}) or [None])[0] != SURVIVED:
        raise ValueError(f"“{name}” fails with no mutant. Mend it first.")


def outcomes(mutants, seconds, folder):
    """Each mutant's outcome and its cause. Those in `folder` are reused if no code has changed."""
    folder = folder / _fingerprint()
    checks = _kept(folder / "checks.json", baseline)
    found, wins = {}, Counter()
    for mutant in tracked(mutants, "Testing mutants"):
        outcome, cause = found[mutant.id] = _kept(
            folder / f"{mutant.id}-{seconds:g}.json",
            lambda mutant=mutant: judge(mutant, likeliest(mutant, checks, wins), seconds),
        )
        if outcome != SURVIVED:
            wins.update([cause, (cause, mutant.file)])
    # The survey ran these in this process. They must pass in a fork too.
    for key in checks.keys() & wins.keys():
        _require_passing(key, partial(theorem_checks, {key: checks[key]["home"]}, seconds))
    return found


def likeliest(mutant, checks, wins):
    """The checks that run the mutant's line: first those that are cheap and have caught others."""
    lines = {key: check["lines"].get(mutant.file, []) for key, check in checks.items()}
    # A constant or a class's attribute is set on import, before any check.
    on_import = not any(isinstance(node, cst.FunctionDef) for node in mutant.path)
    keys = [key for key in checks if on_import or any(n in mutant.lines for n in lines[key])]
    # Checks of one claim tend to miss the same mutants, so the claims take turns.
    costs, turns = {}, Counter()

    def cost(key):
        return checks[key]["seconds"] / (1 + wins[key] + 4 * wins[key, mutant.file])

    for key in sorted(keys, key=cost):
        turns[claim := key.partition(":")[0]] += 1
        costs[key] = cost(key) * turns[claim] ** 0.5
    return {key: checks[key]["home"] for key in sorted(keys, key=costs.get)}


def _kept(file, compute):
    if not file.exists():
        write_file(file, json.dumps(compute()))
    return json.loads(file.read_bytes())


def _fingerprint():
    files = [*ROOT.glob("ictheory/**/*.py"), *ROOT.glob("properties/**/*.py"), *KERNEL_TESTS]
    files.append(ROOT / "mutants" / "judging.py")
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(files))).hexdigest()[:12]
