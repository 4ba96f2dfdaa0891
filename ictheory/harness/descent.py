"""A released import path. The code is in `ictheory.theory.descent`."""

from ..theory.descent import descent_bound, limit_bound, window_bound

__all__ = ["descent_bound", "limit_bound", "window_bound"]
