"""However `verify` is stopped, nothing that it started runs on."""

import os
import signal
import subprocess
import sys

import pytest

STUBBORN = """
import signal, time
signal.signal(signal.SIGTERM, signal.SIG_IGN)
print("started", flush=True)
time.sleep(100)
"""
# It stands in for pytest, which would take seconds to import the harness.
PYTEST = f"import subprocess, sys; subprocess.run([sys.executable, '-c', {STUBBORN!r}])"


@pytest.mark.parametrize(
    ("number", "status"), [(signal.SIGTERM, 130), (signal.SIGKILL, -signal.SIGKILL)]
)
def test_a_subprocess_of_a_check_ends_too(tmp_path, number, status):
    (tmp_path / "pytest.py").write_text(PYTEST)
    (scratch := tmp_path / "scratch").mkdir()
    environment = os.environ | {"TMPDIR": str(scratch), "PYTHONPATH": str(tmp_path)}
    command = [sys.executable, "-m", "ictheory", "verify"]
    with subprocess.Popen(command, cwd=scratch, env=environment, stdout=subprocess.PIPE) as verify:
        assert verify.stdout.readline() == b"started\n"
        verify.send_signal(number)
        # Every process holds this pipe, so it ends when the last of them does.
        assert verify.communicate(timeout=60) == (b"", None)
    assert verify.returncode == status
    assert number == signal.SIGKILL or list(scratch.iterdir()) == []
