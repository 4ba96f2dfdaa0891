import statistics

import pytest
import torch

from ictheory.harness.evidence import Evidence
from ictheory.harness.options import full_precision

from .measuring import clock, floor_seconds, memory_of, synchronised
from .worker import GATE

CPU = torch.device("cpu")


def pytest_configure(config):
    config.addinivalue_line("markers", "for_targets: too long to compare two commits on")
    config.addinivalue_line("markers", "cpu_only: has nothing to run on a GPU")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--ictheory-device") != "cpu":
        items[:] = [item for item in items if not item.get_closest_marker("cpu_only")]
    for item in items:
        item.add_marker(pytest.mark.benchmark(timer=clock))


def pytest_generate_tests(metafunc):
    if "device" in metafunc.fixturenames:
        device = torch.device(metafunc.config.getoption("--ictheory-device"))
        metafunc.parametrize("device", [device], ids=[device.type])


@pytest.fixture
def evidence(request):
    """Every case checks its answer, by a comparison that could have failed."""
    yield (evidence := Evidence())
    assert evidence.accepted.count or request.config.getoption("--timed", False)


@pytest.fixture
def measure(benchmark, request):
    """Run the work, and give its result. For the gate, also record its memory or its times."""
    gate = request.config.stash.get(GATE, None)

    def measure(work, dtype=torch.float64, device=CPU):
        work = synchronised(work, device)
        with full_precision():
            if gate is None:
                return benchmark(work)
            start, result = clock(), work()  # The first call imports, and fills caches.
            seconds = clock() - start
            if request.config.getoption("--timed"):
                time_in_turn(work, seconds, lambda: floor_seconds(dtype, device))
                pytest.skip("The answer was checked when the case was weighed.")
            added, peak = benchmark.pedantic(memory_of, (work, device))
            benchmark.extra_info.update(added_mb=added, peak_mb=peak)
        return result

    def time_in_turn(work, seconds, floor):
        def wait():
            gate.send(None)
            gate.recv()

        gate.send(min(seconds, _seconds_of(work)) if seconds < 0.2 else seconds)
        (rounds, calls), floors = gate.recv(), [floor()]
        benchmark.pedantic(lambda: _repeat(work, calls), setup=wait, rounds=rounds)
        wait()
        floors.append(floor())
        times = [time / calls for time in benchmark.stats.stats.data]
        benchmark.extra_info.update(times=times, floor_ms=1e3 * statistics.mean(floors))

    return measure


def _seconds_of(work):
    start = clock()
    work()
    return clock() - start


def _repeat(work, calls):
    for _ in range(calls):
        work()
