"""A second checker: the kernel's theorems as one Lean 4 file. docs/lean.md is the manual."""

from ._running import Answer, check, find_lean, source
from ._theorems import Export, export

__all__ = ["Answer", "Export", "check", "export", "find_lean", "source"]
