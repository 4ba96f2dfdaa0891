"""Drawing, computing and repairing the values of an `Example`."""
