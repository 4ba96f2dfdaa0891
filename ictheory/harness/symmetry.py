"""A released import path. The code is in `ictheory.theory.symmetry`."""

from ..theory.symmetry import CLASSES, CONDITION, Change, random_change

__all__ = ["CLASSES", "CONDITION", "Change", "random_change"]
