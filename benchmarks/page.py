"""The benchmarks' report: what was compared, each case, the targets, and how time grows."""

from collections.abc import Sequence
from typing import Any

from ictheory.report import Report, exhibits
from ictheory.report.exhibits import Exhibit

from .comparison import MORE_MEMORY, SLACK_MB, Row
from .targets import ARITHMETIC, Target

SIZE = (
    "Unless a case says otherwise, it has the paper's size: 250 layers, 25 pairs of 64 × 64 fields "
    "and one query, in float64, with the Laplacian k_x and the Laplace k_y."
)

UNNAMED = ", which does not name its processor"


def ratio_text(row: Row) -> str:
    return "{:.2f} ({:.2f} to {:.2f})".format(*row.ratio) if row.ratio else ""


def benchmark_report(
    rows: Sequence[Row], stated: Sequence[Target], run: dict[str, Any], other: str
) -> Report:
    """`other` names what the working tree was compared with, if anything."""
    card = f" with {run['hardware']}" * (run["device"] != "cpu")
    intro = f"This is {run['code']}" + f", beside {other}" * bool(other)
    intro += f". It ran on {run['processor']}{card}, on {run['threads']} thread"
    intro += "s" * (run["threads"] > 1) + "."
    shown = [_outcome(rows, other)] * bool(other)
    shown += [_targets(rows, stated), _cases(rows), *_key(rows)]
    floors = {row.label: row.floors for row in rows}
    shown += [
        _growth(axis, floors)
        for axis, sizes in ARITHMETIC.items()
        if all(f"{axis} {size}" in floors for size in sizes)
    ]
    results = {
        row.name: row.record() | {"ratio": row.ratio, "verdict": row.verdict} for row in rows
    }
    return Report("benchmarks", "Benchmarks", intro, run, [], shown, results=results)


def _outcome(rows: Sequence[Row], other: str) -> Exhibit:
    if alarms := [f"{row.label} ({row.problem})" for row in rows if row.problem]:
        return exhibits.note(f"✗ Worse than before: {'; '.join(alarms)}.")
    if not (compared := sum(bool(row.ratio) for row in rows)):
        return exhibits.note("⚠ No case was compared.")
    if other.endswith(UNNAMED):
        return exhibits.note("⚠ No regression was found, if the baseline is of this processor.")
    if noisy := [row.label for row in rows if row.verdict == "too noisy to tell"]:
        return exhibits.note(
            f"⚠ No regression was found, but too noisy to tell: {'; '.join(noisy)}."
        )
    return exhibits.note(f"✓ No regression in the {compared} of {len(rows)} cases that both ran.")


def _targets(rows: Sequence[Row], stated: Sequence[Target]) -> Exhibit:
    def line(target: Target) -> list[Any]:
        value, limit = target.measured(rows), round(target.limit, 2)
        if value is None:
            return [target.work, None, limit, "? not measured in this run"]
        result = f"✗ missed by {value / target.limit - 1:.1%}" if target.missed(rows) else "✓ met"
        return [target.work, float(f"{value:.3g}") or "none measurable", limit, result]

    header = ["Work", "Measured", "At most", "Result"]
    return exhibits.table(
        "Targets: fixed goals, which are no part of the gate", header, map(line, stated)
    )


def _cases(rows: Sequence[Row]) -> Exhibit:
    def line(row: Row) -> list[Any]:
        memory = [side and round(max(0, side["added_mb"]), 1) for side in (row.now, row.then)]
        time = 1e3 * row.seconds if row.seconds < 0.1 else round(1e3 * row.seconds)
        return [row.words, time, ratio_text(row), *memory, row.verdict]

    header = ["Case", "Time (ms)", "Time over the other's", "Memory (MB)", "The other's", "Gate"]
    return exhibits.table("Every case", header, map(line, rows))


def _key(rows: Sequence[Row]) -> list[Exhibit]:
    columns = (
        "Time is the median of a call. Time over the other's is below 1 if today's code is faster, "
        "and has a 95% interval. Memory is the most that one call has allocated at one time. "
        f"The gate says slower above {max(row.limit for row in rows):.2f}, if the interval "
        f"excludes 1, and more memory above {MORE_MEMORY:.2f} times the other's plus "
        f"{SLACK_MB:g} MB. A case is new if the other has no figure for it. Long cases that "
        "only a target needs are not compared."
    )
    return [exhibits.note(SIZE), exhibits.note(columns)]


def _growth(axis: str, floors: dict[str, float]) -> Exhibit:
    sizes, work = list(ARITHMETIC[axis]), list(ARITHMETIC[axis].values())
    times = [floors[f"{axis} {size}"] / floors[f"{axis} {sizes[0]}"] for size in sizes]
    lines = [
        exhibits.line("measured", sizes, times),
        exhibits.line("growth of the arithmetic", sizes, [w / work[0] for w in work], dashed=True),
    ]
    return exhibits.plot(
        f"Forward pass by {axis}", lines, x=axis, y="time over the first", log="xy"
    )
