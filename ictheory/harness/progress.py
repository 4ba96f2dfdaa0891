"""Progress on stderr: a bar on a terminal, and a line now and then in a log."""

import math
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from typing import TypeVar

from rich.console import Console
from rich.progress import Progress, TextColumn

T = TypeVar("T")

FIRST_LINE, NEXT_LINE = 5.0, 30.0
"""Seconds before a log gets its first line, and between its lines. Short work stays silent."""


@contextmanager
def progress(
    label: str, total: float | None = None, *, bar: bool = True
) -> Iterator[Callable[[float], None]]:
    """Give `advance(amount)`. With no `total`, only the time that has passed is shown.

    `bar=False` asks for lines on a terminal too, as when several processes share it.
    """
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    columns = TextColumn("{task.description}", markup=False), *Progress.get_default_columns()[1:]
    bars = Progress(
        *columns,
        console=console,
        transient=True,
        redirect_stdout=False,
        speed_estimate_period=math.inf,
    )
    advance = partial(bars.advance, bars.add_task(label, total=total))
    if bar and console.is_terminal:
        with bars:
            yield advance
        return

    # A thread writes the lines, so that they go on while one long call does.
    def log() -> None:
        task, pause = bars.tasks[0], FIRST_LINE
        while not ended.wait(pause):
            state = f"{task.percentage:.0f}%" if total else "running"
            console.print(f"{label}: {state} after {timedelta(seconds=round(task.elapsed or 0))}")
            pause = NEXT_LINE

    ended = threading.Event()
    (writer := threading.Thread(target=log, daemon=True)).start()
    try:
        yield advance
    finally:
        ended.set()
        writer.join()


def tracked(items: Collection[T], label: str) -> Iterator[T]:
    """The items, with their progress shown."""
    with progress(label, len(items)) as advance:
        for item in items:
            yield item
            advance(1)
