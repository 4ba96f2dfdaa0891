"""A released import path. The code is in `ictheory.check`."""

from ..check import parametrize_with_checks

__all__ = ["parametrize_with_checks"]
