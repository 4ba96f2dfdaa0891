"""The clock, the floor, the peak memory and the processor's name, on Linux."""

import ctypes
import platform
import re
import tempfile
import time
from pathlib import Path

import torch


def processor() -> str:
    """A virtual machine may give several generations one name, so their numbers are added."""
    text = Path("/proc/cpuinfo").read_text()
    name, family, model = (
        re.search(rf"^{key}\s*: (.*)", text, re.M) for key in ("model name", "cpu family", "model")
    )
    numbers = f", family {family[1]} model {model[1]}" if family and model else ""
    return (name[1] if name else platform.machine()) + numbers


def clock():
    """Wall time, less the time that this thread spent waiting for a core that others held."""
    while True:
        before, now, after = _waited(), time.perf_counter_ns(), _waited()
        if before == after:  # A wait between the two readings would count as work.
            return (now - before) / 1e9


def _waited():
    return int(Path("/proc/thread-self/schedstat").read_text().split()[1])


def synchronised(work, device):
    """The work, made to wait for the device: CUDA calls return before their kernels have run."""

    def run():
        result = work()
        if device.type == "cuda":
            torch.cuda.synchronize(device)
        return result

    return run


def floor_seconds(dtype, device):
    """250 bare products of 26×25 by 25×4096, which follow the machine's speed through a run."""
    left, right = (
        torch.ones(shape, dtype=dtype, device=device) for shape in ((26, 25), (25, 4096))
    )

    def products(count):
        for _ in range(count):
            torch.mm(left, right)

    synchronised(lambda: products(10), device)()
    start = clock()
    synchronised(lambda: products(50), device)()  # A fifth of them, to keep a pass short.
    return 5 * (clock() - start)


def memory_of(work, device):
    """Run the work once. Give the MB that it added at its peak, and the total at that peak.

    Allocations are counted, since the resident size of one call varies by a factor of two.
    """
    if device.type == "cuda":
        torch.cuda.reset_peak_memory_stats(device)
        before = torch.cuda.memory_allocated(device)
        work()
        added = torch.cuda.max_memory_allocated(device) - before
    else:
        before, added = _resident_bytes(), _most_bytes_allocated(work)
    return added / 1e6, (before + added) / 1e6


def _resident_bytes():
    ctypes.CDLL(None).malloc_trim(0)  # glibc holds on to what was freed.
    return 1024 * int(re.search(r"VmRSS:\s+(\d+)", Path("/proc/self/status").read_text())[1])


def _most_bytes_allocated(work):
    import memray  # It is installed only on Linux, and other systems run the cases untimed.

    summed = memray.FileFormat.AGGREGATED_ALLOCATIONS
    with tempfile.TemporaryDirectory() as scratch:
        log = Path(scratch) / "allocations"
        with memray.Tracker(log, file_format=summed, trace_python_allocators=True):
            work()
        return memray.FileReader(log).metadata.peak_memory
