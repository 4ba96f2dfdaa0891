import statistics

import pytest
import torch

from ictheory.harness.evidence import Evidence
from ictheory.harness.options import full_precision

from .measuring import clock, floor_seconds, memory_of, synchronised

SECONDS_A_CASE = 0.6
MOST_ROUNDS = 15
CPU = torch.device("cpu")


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.benchmark(timer=clock))


def pytest_generate_tests(metafunc):
    if "device" in metafunc.fixturenames:
        device = torch.device(metafunc.config.getoption("--ictheory-device"))
        metafunc.parametrize("device", [device], ids=[device.type])


@pytest.fixture
def evidence():
    """Every case checks its answer, by a comparison that could have failed."""
    yield (evidence := Evidence())
    assert evidence.accepted.count


@pytest.fixture
def measure(benchmark):
    """Time the work, record its floors and memory, and give its result."""

    def measure(work, dtype=torch.float64, device=CPU):
        work, floors = synchronised(work, device), []
        with full_precision():
            if benchmark.disabled:
                return benchmark(work)
            # The first call is also the warm-up.
            start = clock()
            added, peak = memory_of(work, device)
            rounds = min(MOST_ROUNDS, max(2, round(SECONDS_A_CASE / (clock() - start))))

            def take_floor():
                floors.append(floor_seconds(dtype, device))

            # A floor on each side of every round, so that both see the same machine.
            result = benchmark.pedantic(work, setup=take_floor, rounds=rounds)
            take_floor()
        times = benchmark.stats.stats.data
        ratios = [2 * time / sum(floors[i : i + 2]) for i, time in enumerate(times)]
        benchmark.extra_info.update(
            floors=statistics.median_low(ratios),
            floor_ms=1e3 * statistics.median(floors),
            added_mb=added,
            peak_mb=peak,
        )
        return result

    return measure
