"""The report that every command writes: JSON, Markdown and self-contained HTML.

It knows no paper, and loads neither pytest, Hypothesis nor torch.
"""

from ._neighbours import COMPANIONS
from ._record import Report, run_record
from ._terminal import terminal_summary
from ._write import rewrite_report, write_figure, write_report

__all__ = [
    "COMPANIONS",
    "Report",
    "rewrite_report",
    "run_record",
    "terminal_summary",
    "write_figure",
    "write_report",
]
