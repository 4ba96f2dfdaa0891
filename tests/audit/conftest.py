import pytest


@pytest.fixture
def seeds(pytestconfig):
    """One seed, or ten under `--profile thorough`."""
    return range(10 if pytestconfig.getoption("--ictheory-profile") == "thorough" else 1)


@pytest.fixture
def rough_worths(monkeypatch):
    """No windows are added for the table of layers. That comes after the finding, and is slow."""
    monkeypatch.setattr("ictheory.audit._layers.PRECISION", (0, float("inf")))
