import pytest


@pytest.fixture
def seeds(pytestconfig):
    """One seed, or ten under `--profile thorough`."""
    return range(10 if pytestconfig.getoption("--ictheory-profile") == "thorough" else 1)
