"""Finding a suite's folder and importing its files, under the names that pytest gives them."""

import sys
import traceback
from collections.abc import Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

import pytest

from .ledger import LedgerError


def find_folder(name: str, root: Path) -> Path:
    """The folder of this name under `root`, or else that of the package of this name."""
    if (root / name / "ledger.toml").exists():
        return root / name
    try:
        spec = find_spec(name)
    except (ImportError, ValueError):
        spec = None
    if not (spec and spec.submodule_search_locations):
        raise LedgerError(
            f"theorem_suite is {name!r}, which is neither a package nor a folder with a "
            "ledger.toml. Correct it in your pytest settings."
        )
    return Path(next(iter(spec.submodule_search_locations)))


def import_tests(folder: Path) -> Iterator[tuple[Path, ModuleType]]:
    """The test_*.py files of the folder and of the packages inside it."""
    for path in sorted(folder.iterdir()):
        if is_package(path):
            yield from import_tests(path)
        elif path.match("test_*.py"):
            yield path, import_file(path, folder)


def is_package(folder: Path) -> bool:
    return folder.name.isidentifier() and (folder / "__init__.py").is_file()


def import_file(file: Path, folder: Path) -> ModuleType:
    root, name = folder.resolve(), ".".join(file.relative_to(folder).with_suffix("").parts)
    while is_package(root):
        root, name = root.parent, f"{root.name}.{name}"
    if str(root) not in sys.path:
        sys.path.insert(0, str(root))
    try:
        return import_module(name)
    except (Exception, SystemExit, pytest.skip.Exception, pytest.fail.Exception) as error:
        raise LedgerError(f"Cannot import {file}{_cause(error, folder.resolve())}") from None


def _cause(error: BaseException, folder: Path) -> str:
    """The last line of the suite's own that the error passed through, the error and the remedy."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).parent == folder]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    remedy = "Mend it, and run again."
    if isinstance(error, ImportError):
        style = "from .helpers import x" if is_package(folder) else "from helpers import x"
        remedy = f"Install what is missing. Import a file of this suite as in `{style}`."
    return f"{place}: {type(error).__name__}: {str(error).rstrip('.')}. {remedy}"
