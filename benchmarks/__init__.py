"""Regression benchmarks. `python -m benchmarks.gate` compares them with a baseline."""
