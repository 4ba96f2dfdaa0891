"""The core, the main claims and the benchmarks' code, on a simulated device that is no GPU."""

import subprocess
import sys
from pathlib import Path

BENCHMARKS = ["test_layers[simulated-25]", "test_training[simulated-laplacian]"]


def test_on_the_simulated_device():
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.device.simulated"]
    command += ["--device=simulated", "--benchmark-disable", "tests/device/on_device.py"]
    command += [f"benchmarks/test_transformer.py::{name}" for name in BENCHMARKS]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "skipped" not in done.stdout
