"""A program that reads the id of a process group, and kills that group when its input ends.

The system closes the pipe however the process at its other end dies, even by kill -9.
"""

import os
import signal
import subprocess
import sys
from contextlib import suppress

if __name__ == "__main__" and (group := sys.stdin.read()):
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", group], capture_output=True)
    else:
        with suppress(OSError):
            os.killpg(int(group), signal.SIGKILL)
