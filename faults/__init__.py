"""Planted faults, which show that the theorem suite can fail: `python -m faults`."""
