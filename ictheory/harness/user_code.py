"""Importing and calling a user's code, so that whatever goes wrong gets one clear message."""

import inspect
import os
import sys
import tempfile
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from .tolerance import as_array

Array = NDArray[Any]

LONGEST_MESSAGE = 1000


class CodeError(ValueError):
    """The user's code raised, or returned something unusable. Long `parts` are cut short."""

    def __init__(self, *parts: str) -> None:
        cut = (p if len(p) <= LONGEST_MESSAGE else f"{p[:LONGEST_MESSAGE]}...\n" for p in parts)
        super().__init__("".join(cut).rstrip())
        self.whole = "".join(parts).rstrip()

    def explain(self) -> str:
        """The message. If it was cut, this saves the whole of it and says where."""
        if str(self) == self.whole:
            return self.whole
        with tempfile.NamedTemporaryFile(prefix="ictheory-", suffix=".txt", delete=False) as file:
            file.write(self.whole.encode(errors="backslashreplace"))
        return f"{self}\nAll {len(self.whole):,} characters are in {file.name}"


class NotFinite(CodeError):
    """An answer holds NaN or infinite values."""


@contextmanager
def explained() -> Iterator[None]:
    """Give a CodeError the message that a command shows."""
    try:
        yield
    except CodeError as error:
        raise ValueError(error.explain()) from None


@contextmanager
def silenced() -> Iterator[None]:
    """Drop what is printed, since a print in a user's function would come thousands of times."""
    with open(os.devnull, "w", encoding="utf8") as sink, redirect_stdout(sink):
        yield


def import_file(path: Path) -> ModuleType:
    """Run the file as a module."""
    # A name of its own, so that a file called torch.py or __main__.py displaces nothing.
    module = ModuleType(f"_ictheory_user_{path.stem}")
    module.__file__ = str(path)
    # As under `python FILE.py`: siblings can be imported, and dataclasses can find the module.
    sys.modules[module.__name__] = module
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.insert(0, folder)
    try:
        # Compiled afresh: cached bytecode can miss an edit made within the same second.
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        place = f" at line {lines[-1]}" if lines else ""
        raise CodeError(
            f"Importing {path} stopped{place} with ",
            f"{type(error).__name__}: {error}\n",
            "Repair that, and keep any script under `if __name__ == '__main__':`.",
        ) from None
    return module


def require_signature(name: str, function: object, arguments: Sequence[str]) -> None:
    """Raise ValueError unless the function can be called with these positional arguments."""
    wanted = f"Define it as {name}({', '.join(arguments)})."
    if not callable(function):
        raise ValueError(f"{name} is not a function. {wanted}")
    target = function.forward if isinstance(function, torch.nn.Module) else function
    try:
        # A wrapper may take other arguments than the function that it wraps.
        signature = inspect.signature(target, follow_wrapped=False)
    except ValueError:  # Compiled code may not tell. Its first call will.
        return
    try:
        signature.bind(*arguments)
    except TypeError:
        raise ValueError(f"{name} takes ({', '.join(signature.parameters)}). {wanted}") from None


def call(name: str, function: Callable[..., Any], arguments: Mapping[str, Any]) -> Any:
    """Call by position. An exception becomes a CodeError, and Ctrl-C gains a note of the call."""
    try:
        return function(*arguments.values())
    except (Exception, SystemExit) as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        shown = traceback.format_exception(type(error), error, frames)
        raise CodeError(f"{describe(name, arguments)} raised an exception.\n", *shown) from None
    except KeyboardInterrupt as interrupt:
        frames = interrupt.__traceback__ and interrupt.__traceback__.tb_next
        place = "".join(traceback.format_tb(frames, limit=1)).rstrip()
        interrupt.add_note(f"It was in {describe(name, arguments)}:\n{place}")
        raise


def call_for_array(
    name: str,
    function: Callable[..., Any],
    arguments: Mapping[str, Any],
    shape: Sequence[int | str],
    precisions: Sequence[str] = ("float32", "float64"),
) -> tuple[Array, str]:
    """`call`, and then `read_array` on what it returns."""
    returned = call(name, function, arguments)
    return read_array(lambda: f"{describe(name, arguments)} returned", returned, shape, precisions)


def read_array(
    source: Callable[[], str],
    value: Any,
    shape: Sequence[int | str],
    precisions: Sequence[str] = ("float32", "float64"),
) -> tuple[Array, str]:
    """A float64 copy of an array of any framework, and the name of the dtype that it had.

    An axis that `shape` gives a name may have any positive length. `source()` starts a message.
    """
    try:
        if isinstance(value, list | tuple) and value and torch.is_tensor(value[0]):
            value = torch.stack(list(value))
        array = value if torch.is_tensor(value) else np.asarray(value)
    except (TypeError, ValueError, RuntimeError):
        array = np.empty((), object)
    dtype = array.dtype
    precision = (
        str(dtype)[len("torch.") :] if isinstance(dtype, torch.dtype) else dtype.type.__name__
    )
    fits = len(array.shape) == len(shape) and all(
        size > 0 if isinstance(wanted, str) else size == wanted
        for size, wanted in zip(array.shape, shape, strict=True)
    )
    if not fits or precision not in precisions:
        raise CodeError(
            f"{source()} {type(value).__name__} of dtype {precision} and shape "
            f"{tuple(array.shape)}. Return float32 or float64 of shape "
            + str(tuple(shape)).replace("'", "")
            + "."
        )
    if not np.isfinite(copy := as_array(array).copy()).all():
        raise NotFinite(
            f"{source()} NaN or infinite values. Look for a division by zero, or for steps so "
            "large that the layers overflow."
        )
    return copy, precision


def describe(name: str, arguments: Mapping[str, Any]) -> str:
    """A call with its arguments' shapes, as in `predict(f[3, 8], steps[5])`."""
    shown = (
        f"{key}{list(value.shape)}" if isinstance(value, np.ndarray) else key
        for key, value in arguments.items()
    )
    return f"{name}({', '.join(shown)})"
