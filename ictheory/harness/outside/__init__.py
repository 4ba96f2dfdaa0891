"""Checks of a user's own kernel or implementation."""
