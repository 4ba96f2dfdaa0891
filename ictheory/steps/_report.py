"""A checked document in words: for the terminal, and for the head of its report."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from ._record import StepsResults

SHAPES = "Put a shape for each ?: `n x p` is a matrix, `n` a vector and `scalar` a number."
NO_STEP = (
    "No step was found, so nothing was checked, and that is not a pass. "
    "A step is an =, ≤ or ≥ between two sides of a display, other than a definition."
)


def text(results: StepsResults, remarks: Sequence[str]) -> str:
    """What the terminal shows. `remarks` follow the counts."""
    missing = [f"These symbols are not declared. {SHAPES}", *results["missing"]]
    paragraphs = (
        _problems(results["steps"]),
        missing if results["missing"] else [],
        [finding(results), *unchecked(results), *remarks],
    )
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def finding(results: StepsResults) -> str:
    steps, counts = results["steps"], results["counts"]
    if not steps:
        return NO_STEP
    words = {outcome: f"{count} {outcome}" for outcome, count in counts.items()}
    if echoes := sum(step["same_slip_as"] is not None for step in steps):
        words["fails"] += f" ({_counted(counts['fails'] - echoes, 'slip')})"
    return f"{_counted(len(steps), 'step')}: {', '.join(words.values())}."


def unchecked(results: StepsResults) -> Iterator[str]:
    """A sentence on what the counts leave out, if they leave out anything."""
    roles = Counter(display["role"] for display in results["displays"])
    parts = [_counted(roles[r], f"{r} display") for r in ("skipped", "given") if roles[r]]
    if signs := [sign for display in results["displays"] for sign in display["unchecked"]]:
        parts.append(f"{_counted(len(signs), 'other sign')} ({' '.join(dict.fromkeys(signs))})")
    if parts:
        yield f"Not checked: {', '.join(parts)}."


def _problems(steps: Sequence[dict[str, Any]]) -> list[str]:
    """One line for each, in a compiler's form, so that an editor can go to it."""
    lines: list[str] = []
    for step in steps:
        if step["same_slip_as"] is not None:
            lines[-1] += f" The next step, on line {step['line']}, fails by the same slip."
        elif step["outcome"] != "proved":
            message = " ".join(step["message"].split())
            lines.append(f"{step['file']}:{step['line']}: {step['outcome']}: {message}")
    return lines


def _counted(count: int, one: str) -> str:
    return f"{count} {one}{'s' * (count != 1)}"
