"""Checking a derivation from its LaTeX. docs/steps.md is the manual."""
