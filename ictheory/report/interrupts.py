"""The signals that ask a program to stop: Ctrl-C, `kill`, a closed terminal and Ctrl-Break."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from types import FrameType

STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def signals_as_interrupt() -> AbstractContextManager[None]:
    """Let each of them unwind like Ctrl-C, so that the block can clean up after itself."""
    return handling(STOPS, signal.default_int_handler)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold them back until the block has ended."""
    held: list[int] = []
    try:
        with handling(STOPS, lambda number, _: held.append(number)):
            yield
    finally:
        if held:
            signal.raise_signal(held[0])


@contextmanager
def handling(
    names: Iterable[str], handler: Callable[[int, FrameType | None], object]
) -> Iterator[None]:
    """Handle those of these signals that the system has, unless they are ignored, as by nohup."""
    with ExitStack() as restore:
        if threading.current_thread() is threading.main_thread():
            for number in (getattr(signal, name) for name in names if hasattr(signal, name)):
                if (previous := signal.getsignal(number)) not in (signal.SIG_IGN, None):
                    restore.callback(signal.signal, number, previous)
                    signal.signal(number, handler)
        yield
