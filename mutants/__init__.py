"""Random changes to the code, which measure how much its tests catch: `python -m mutants`."""
