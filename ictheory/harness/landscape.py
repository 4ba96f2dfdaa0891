"""A released import path. The code is in `ictheory.theory.landscape`."""

from ..theory.landscape import Slope, Task, orbit
from ..theory.landscape import gradient_and_projection as along

__all__ = ["Slope", "Task", "along", "orbit"]
