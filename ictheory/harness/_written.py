"""Finding a check that was written and would not run.

Two records are needed. Only the source shows a `@check` that is never reached, and only the calls
show that one in a loop was made three times and kept once.
"""

import ast
import inspect
import sys
import warnings
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._importing import is_package

Line = tuple[Path, int]

MADE = "__ictheory_checks__"
"""Where a module lists what was made as it loaded. So the list goes when the module does."""


@dataclass(frozen=True)
class Made:
    """One use of `@check`. It is equal to itself in a second import of its file."""

    function: str
    checks: tuple[str, ...]
    lines: tuple[Line, ...]


def callers() -> tuple[tuple[Line, ...], dict[str, Any]]:
    """The running lines, out to the nearest module's top level, and that module's names."""
    lines, names, frame = [], {}, inspect.currentframe()
    while frame:
        names = frame.f_globals
        lines.append((Path(names.get("__file__") or "").resolve(), frame.f_lineno))
        frame = None if frame.f_code.co_name == "<module>" else frame.f_back
    return tuple(lines), names


def register(function: str, checks: tuple[str, ...], called_at: tuple[Line, ...]) -> Made:
    lines, names = callers()
    made = Made(function, checks, (*called_at, *lines))
    names.setdefault(MADE, []).append(made)
    return made


def left_out(folder: Path, kept: Collection[Made]) -> Iterator[str]:
    """The place of each check that is written under the folder, and is not among those kept."""
    files = {file.resolve(): (file, inside) for file, inside in _sources(folder, inside=True)}
    for module in list(sys.modules.values()):
        listed: list[Made] = getattr(module, "__dict__", {}).get(MADE, [])
        for made in listed:
            path, line = made.lines[-1]
            if path in files and files[path][1] and (made not in kept or listed.count(made) > 1):
                yield f"{files[path][0]}, line {line}: the check {made.function}"
    reached = {line for made in kept for line in made.lines}
    for path, (file, inside) in files.items():
        for first, last in _spans(file, inside):
            if not any((path, line) in reached for line in range(first, last + 1)):
                yield f"{file}, line {first}: this check"


def _sources(folder: Path, *, inside: bool) -> Iterator[tuple[Path, bool]]:
    """Each Python file, and whether it is in the suite's own packages."""
    for path in sorted(folder.glob("[!.]*")):
        if inside and is_package(path):
            yield from _sources(path, inside=True)
        elif path.is_dir():
            # Another suite, or an environment, answers for its own checks.
            marks = ("ledger.toml", "pyvenv.cfg", "conda-meta")
            if not (path.is_symlink() or any(any(path.glob(mark)) for mark in marks)):
                yield from _sources(path, inside=False)
        elif path.suffix == ".py":
            yield path, inside


def _spans(file: Path, inside: bool) -> Iterator[tuple[int, int]]:
    """The first and last line of each use of `check`. The file is read, and never run."""
    try:
        with warnings.catch_warnings(action="ignore"):
            nodes = list(ast.walk(ast.parse(file.read_bytes())))
    except (OSError, SyntaxError, ValueError):
        return
    ours = {
        alias.asname or alias.name
        for node in nodes
        if isinstance(node, ast.ImportFrom) and node.module == "ictheory.harness.checks"
        for alias in node.names
        if alias.name == "check"
    }
    functions = (n for n in nodes if isinstance(n, ast.FunctionDef | ast.AsyncFunctionDef))
    tests = [function for function in functions if function.name.startswith("test")]
    # Beside the suite, an ordinary test may make a check in order to test it.
    tried = set() if inside else {n for t in tests for line in t.body for n in ast.walk(line)}
    for node in nodes:
        if isinstance(node, ast.Call) and node not in tried and _calls_check(node, ours):
            yield node.lineno, node.end_lineno or node.lineno
    # The suite may have wrapped `check` in a decorator of its own.
    for test in tests:
        if inside and test.decorator_list and "evidence" in [a.arg for a in test.args.args[:1]]:
            yield test.decorator_list[0].lineno, test.lineno


def _calls_check(call: ast.Call, ours: Collection[str]) -> bool:
    """By its import, or else by its name and a role, since a helper may pass it on."""
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
    given = [*call.args, *(keyword.value for keyword in call.keywords)]
    words = {each.value for each in given if isinstance(each, ast.Constant)}
    has_role = bool(words & {"support", "counterexample", "control"})
    return (isinstance(call.func, ast.Name) and name in ours) or (name == "check" and has_role)
