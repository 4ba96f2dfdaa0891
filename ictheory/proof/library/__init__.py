"""Lemmas for any suite. docs/library.md lists them.

Each takes spaces, as `sizes` gives them, and gives a theorem about all operators between those.
`use` takes it at your own terms.
"""
