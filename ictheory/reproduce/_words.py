"""Each experiment's result in a sentence or two. They are computed from its criterion alone."""

from collections.abc import Callable, Iterable

from .. import kx
from ._criteria import Criterion, Interval

UNTRAINED = "depth 0"
"""Figure 1's column for the loss before the first layer."""


def in_words(claim: str, criterion: Criterion) -> str:
    if criterion.diverged():
        return "A run diverged, so the criterion cannot be judged in full."
    return next(tell for start, tell in TELLERS.items() if claim.startswith(start))(criterion)


def _ranking(criterion: Criterion) -> str:
    rows = criterion.rows
    falls = sum(criterion.mark(row[UNTRAINED]) == "✓" for row in rows.values())
    rivals = {
        data: {name: criterion.mark(cell) for name, cell in row.items() if name != UNTRAINED}
        for data, row in rows.items()
    }
    best = sum(set(marks.values()) == {"✓"} for marks in rivals.values())
    share = "all" if falls == len(rows) else f"{falls or 'none'} of the"
    sentences = [
        f"The matched kernel's loss clearly falls with depth on {share} {len(rows)} kinds of data, "
        f"and is clearly the lowest on {best or 'none'}."
    ]
    for data, marks in rivals.items():
        if "✗" in marks.values():
            gain, winner = max((-rows[data][n].mean, n) for n in marks if marks[n] == "✗")
            sentences.append(
                f"On {_titled(data)} {_kernels([winner])} does better, by {gain:.1%} of the loss "
                "of predicting zero."
            )
        elif level := [name for name in marks if marks[name] == "?"]:
            sentences.append(
                f"On {_titled(data)} these draws do not separate it from {_kernels(level)}."
            )
    return " ".join(sentences)


def _alignment(criterion: Criterion) -> str:
    closed = sorted(100 * cell.mean for cell in _cells(criterion))
    if closed[-1] <= -1:
        found = (
            f"On average Eq. 15 falls with every kernel. Training widens the gap to full alignment "
            f"by {-closed[-1]:.0f}% to {-closed[0]:.0f}%, where the criterion asks it to close"
        )
    else:
        spread = f"{closed[0]:.0f}% to {closed[-1]:.0f}"
        share = f"at most {closed[-1]:.2g}" if closed[-1] < 1 else spread
        found = (
            f"Training closes {share}% of the gap to full alignment, where the criterion asks for"
        )
    return f"{found} {criterion.above:.0%}. This depends on settings that the paper leaves open."


def _whitening(criterion: Criterion) -> str:
    closed = _cells(criterion)[0].mean
    return f"In the worst layer, training closes {closed:.2%} of the gap to that point."


def _likeness(criterion: Criterion) -> str:
    return f"Its mean cosine with the true field is {_cells(criterion)[0].mean:.4f}."


def _baselines(criterion: Criterion) -> str:
    def rows_within(marks: str) -> list[str]:
        return [name for name, row in criterion.rows.items() if criterion.meets(row, marks)]

    if winners := rows_within("✓"):
        return f"The transformer beats all three baselines, with {_kernels(winners)}."
    if close := rows_within("✓?"):
        cells = (item for name in close for item in criterion.rows[name].items())
        level = dict.fromkeys(base for base, cell in cells if criterion.mark(cell) == "?")
        return (
            f"With {_kernels(close)}, these windows do not separate the transformer from the "
            f"{_joined(level)} baseline. No kernel is shown to beat all three."
        )
    return "With each kernel, some baseline does better."


def _cells(criterion: Criterion) -> list[Interval]:
    return [cell for row in criterion.rows.values() for cell in row.values()]


def _kernels(names: list[str]) -> str:
    return f"the {_joined(map(_titled, names))} kernel{'s' * (len(names) > 1)}"


def _titled(label: str) -> str:
    """A label such as "gradient-rbf data", with its kernel's name as prose has it."""
    name, *rest = label.split()
    return " ".join([kx.PAPER[name].title, *rest])


def _joined(words: Iterable[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


TELLERS: dict[str, Callable[[Criterion], str]] = {
    "fig-1": _ranking,
    "fig-2": _alignment,
    "fig-": _likeness,
    "thm-": _whitening,
    "pde-": _baselines,
}
"""By the start of a claim's id."""
