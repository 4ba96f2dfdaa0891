"""The paper's claims as checks: `pytest -m theorem`."""
