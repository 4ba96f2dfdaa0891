"""Checks of a user's own kernel or implementation."""

from ._pytest import parametrize_with_checks

__all__ = ["parametrize_with_checks"]
