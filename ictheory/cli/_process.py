"""Running a program so that neither it nor its subprocesses outlive this process."""

import os
import signal
import subprocess
import sys
from contextlib import ExitStack, suppress
from typing import Any

from ..report.interrupts import handling, uninterrupted
from . import _guard

GRACE = 5.0
"""Seconds that the program gets to stop, before it is killed."""


def run(command: list[str], environment: dict[str, str]) -> int:
    """Give its exit status."""
    with ExitStack() as stack:
        with uninterrupted():
            guard = [sys.executable, "-I", "-S", _guard.__file__]
            pipe = stack.enter_context(_start_group(guard, stdin=subprocess.PIPE, bufsize=0)).stdin
            assert pipe
            child = _start_group(command, env=environment)
            pipe.write(str(child.pid).encode())
            stack.callback(_stop, child)
        with handling(["SIGTSTP"], lambda *_: _suspend_with(child)):
            return child.wait()


def _start_group(command: list[str], **options: Any) -> subprocess.Popen[bytes]:
    if sys.platform == "win32":
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    return subprocess.Popen(command, start_new_session=True, **options)


def _stop(child: subprocess.Popen[bytes]) -> None:
    """Ask first, so that a report can finish moving into place. The guard kills the rest."""
    with uninterrupted(), suppress(OSError, subprocess.TimeoutExpired):
        if child.poll() is None:
            if sys.platform == "win32":
                child.send_signal(signal.CTRL_BREAK_EVENT)  # terminate() cannot be held back.
            else:
                os.killpg(child.pid, signal.SIGTERM)
            child.wait(GRACE)


def _suspend_with(child: subprocess.Popen[bytes]) -> None:
    """The terminal's Ctrl-Z does not reach another group."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError):
            os.killpg(child.pid, signal.SIGSTOP)
            signal.raise_signal(signal.SIGSTOP)
            os.killpg(child.pid, signal.SIGCONT)
