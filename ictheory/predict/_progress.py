"""Progress, on stderr."""

from collections.abc import Iterable
from contextlib import AbstractContextManager
from typing import TypeVar

from rich.console import Console
from rich.progress import track

T = TypeVar("T")


def tracked(items: Iterable[T], label: str) -> Iterable[T]:
    console = Console(stderr=True)
    return track(items, label, console=console, transient=True, disable=not console.is_terminal)


def spinning(label: str) -> AbstractContextManager[object]:
    return Console(stderr=True).status(label)
