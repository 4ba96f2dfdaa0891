"""Finding a suite's folder and importing its files, under the names that pytest gives them."""

import itertools
import os
import sys
import traceback
from collections.abc import Iterable, Iterator
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType

import pytest

from .ledger import LedgerError, home_of

_BORROWED: dict[Path, dict[str, ModuleType]] = {}
"""The modules of each borrowed suite, which are in `sys.modules` only while it is imported."""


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
    root, packages = _root_of(folder)
    name = ".".join([*packages, *file.relative_to(folder).with_suffix("").parts])
    _take_names(root, _names_of(folder))
    try:
        return import_module(name)
    except (Exception, SystemExit, pytest.skip.Exception, pytest.fail.Exception) as error:
        raise LedgerError(f"Cannot import {file}{_cause(error, folder.resolve())}") from None


def borrow(file: str | os.PathLike[str]) -> ModuleType:
    """A module of another suite. Its files, and the caller's, may have the same names.

    A relative path starts from the folder of the calling file.
    """
    caller = Path(sys._getframe(1).f_globals.get("__file__", ""))
    if (path := caller.parent.joinpath(file).resolve()).suffix != ".py" or not path.is_file():
        raise LedgerError(f"There is no Python file {path}. Give its path from your own file.")
    if (folder := home_of(path)) is None or folder == home_of(caller):
        raise LedgerError(f"{path} is of no other suite with a ledger.toml. Import it as usual.")
    names, search_path = _names_of(folder), list(sys.path)
    own = _removed(filter(_is_of_a_suite, names))
    sys.modules.update(_BORROWED.get(folder, {}))
    sys.path[:] = [entry for entry in sys.path if not Path(entry, "ledger.toml").is_file()]
    try:
        return import_file(path, folder)
    finally:
        _BORROWED[folder] = _removed(filter(_is_of_a_suite, names))
        sys.modules.update(own)
        sys.path[:] = search_path


def _take_names(root: Path, names: Iterable[str]) -> None:
    """Make these names mean the modules in the root, though another suite has had them."""
    _removed(name for name in names if _is_of_a_suite(name) and not _is_in(root, name))
    others = (Path(entry) for entry in itertools.takewhile(str(root).__ne__, sys.path))
    if str(root) not in sys.path or any((other / "ledger.toml").is_file() for other in others):
        sys.path[:] = [str(root), *(entry for entry in sys.path if entry != str(root))]


def _root_of(folder: Path) -> tuple[Path, list[str]]:
    """The folder that its modules are imported from, and the packages from there down to it."""
    root, packages = folder.resolve(), list[str]()
    while is_package(root):
        root, packages = root.parent, [root.name, *packages]
    return root, packages


def _names_of(folder: Path) -> set[str]:
    """The top-level names of a suite's modules."""
    if packages := _root_of(folder)[1]:
        return {packages[0]} - {"ictheory"}
    files = (*folder.glob("*.py"), *folder.glob("*/*.py"))
    return {file.relative_to(folder).parts[0].removesuffix(".py") for file in files} - {"ictheory"}


def _loaded(name: str) -> list[str]:
    """A module and its submodules, if it is loaded."""
    names = list(sys.modules) if name in sys.modules else []
    return sorted(each for each in names if each.partition(".")[0] == name)


def _file(name: str) -> Path:
    """Of a loaded module. A folder with no __init__.py has that of a module in it."""
    files = (getattr(sys.modules[each], "__file__", None) for each in _loaded(name))
    return Path(next(filter(None, files), "")).resolve()


def _is_of_a_suite(name: str) -> bool:
    return home_of(_file(name)) is not None


def _is_in(root: Path, name: str) -> bool:
    return any(_file(name).is_relative_to((root / n).resolve()) for n in (name, f"{name}.py"))


def _removed(names: Iterable[str]) -> dict[str, ModuleType]:
    return {each: sys.modules.pop(each) for name in list(names) for each in _loaded(name)}


def _cause(error: BaseException, folder: Path) -> str:
    """The last line of the suite's own that the error passed through, the error and the remedy."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if Path(frame.filename).parent == folder]
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    remedy = "Mend it, and run again."
    if isinstance(error, ImportError):
        style = "from .helpers import x" if is_package(folder) else "from helpers import x"
        remedy = f"Install what is missing. Import a file of this suite as in `{style}`."
        remedy += " For a file of another suite, call `borrow`."
    return f"{place}: {type(error).__name__}: {str(error).rstrip('.')}. {remedy}"
