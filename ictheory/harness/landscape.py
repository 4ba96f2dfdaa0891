"""A released import path. The code is in `ictheory.theory.landscape`."""

from ..theory.landscape import Slope, Task, along, orbit

__all__ = ["Slope", "Task", "along", "orbit"]
