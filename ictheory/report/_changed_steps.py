"""What changed between two reports of `ictheory steps`. A step that only moved has not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from .migrations import Record


def changed_steps(old: Record, new: Record) -> Iterator[str]:
    """From each report's `results`. What was told counts too, since the outcomes rest on it."""
    was, now = (
        dict.fromkeys(f"{told['kind']}: {_one_line(told['latex'])}" for told in results["told"])
        for results in (old, new)
    )
    yield from (f"no longer {told}" for told in was if told not in now)
    yield from (f"now {told}" for told in now if told not in was)
    before, after = _by_text(old["steps"]), _by_text(new["steps"])
    for text in before | after:
        for a, b in _paired(before[text], after[text]):
            if a and b and a["outcome"] != b["outcome"]:
                yield _line(b, f"{a['outcome']} -> {b['outcome']}")
            elif a and b and a["lean"] is not False and b["lean"] is False:
                yield _line(b, "not accepted by Lean")
            elif a and not b:
                yield _line(a, f"removed, was {a['outcome']}")
            elif b and not a:
                yield _line(b, f"added, as {b['outcome']}")


def _by_text(steps: Iterable[Record]) -> dict[str, list[Record]]:
    found = defaultdict(list)
    for step in steps:
        found[_written(step).replace(" ", "")].append(step)
    return found


def _paired(
    old: Sequence[Record], new: Sequence[Record]
) -> Iterator[tuple[Record | None, Record | None]]:
    """Steps that read alike, in order. If some came or went, those with one outcome go together."""
    lost, gained = list(old), list(new)
    for a in old if len(old) != len(new) else ():
        if b := next((b for b in gained if b["outcome"] == a["outcome"]), None):
            lost.remove(a)
            gained.remove(b)
            yield a, b
    yield from zip_longest(lost, gained)


def _line(step: Record, change: str) -> str:
    return f"{step['file']}:{step['line']}: {change}: {_written(step)}"


def _written(step: Record) -> str:
    return f"{step['left']} {step['relation']} {step['right']}"


def _one_line(latex: str) -> str:
    return "; ".join(latex.splitlines())
