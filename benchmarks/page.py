"""The benchmarks' report: targets, ratios and scaling."""

from ictheory.report import Report, exhibits

from .comparison import SLOWER, by_label
from .targets import ARITHMETIC, targets


def scaling_plot(axis, cases):
    sizes, work = list(ARITHMETIC[axis]), list(ARITHMETIC[axis].values())
    floors = [cases[f"{axis} {size}"]["floors"] for size in sizes]
    lines = [
        exhibits.line("measured", sizes, floors),
        exhibits.line(
            "growth of the arithmetic", sizes, [floors[0] * w / work[0] for w in work], dashed=True
        ),
    ]
    return exhibits.plot(f"Forward pass by {axis}", lines, x=axis, y="floors", log="xy")


def target_row(target, cases):
    value, limit = target.measured(cases), round(target.limit, 2)
    if value is None:
        return [target.work, None, limit, "? not measured in this run"]
    result = f"✗ missed by {value / target.limit - 1:.0%}" if target.missed(cases) else "✓ met"
    return [target.work, float(f"{value:.3g}") or "none measurable", limit, result]


def benchmark_report(rows, cases, options, threads):
    alarms = "; ".join(f"{row.label} ({row.problem})" for row in rows if row.problem)
    labelled, stated = by_label(cases), targets(threads)
    missed = "; ".join(target.work for target in stated if target.missed(labelled))
    shown = [
        exhibits.note(
            f"✗ Against the baseline, an earlier run: {alarms}."
            if alarms
            else "✓ No regression against the baseline, which is an earlier run."
        ),
        exhibits.note(
            f"✗ Missed targets: {missed}. A target is a fixed goal, which code can miss without "
            "having become slower. A release needs them all."
            if missed
            else "✓ Every target that this run measured is met."
        ),
        exhibits.table(
            "Targets",
            ["Work", "Measured", "At most", "Result"],
            [target_row(target, labelled) for target in stated],
        ),
    ]
    shown += [
        scaling_plot(axis, labelled)
        for axis, sizes in ARITHMETIC.items()
        if all(f"{axis} {size}" in labelled for size in sizes)
    ]
    table = [
        [
            row.label,
            row.now and row.now["floors"],
            row.then and row.then["floors"],
            row.change,
            row.now and max(0, round(row.now["added_mb"])),
            row.problem or "ok",
        ]
        for row in rows
    ]
    shown.append(
        exhibits.table(
            "Every case", ["Case", "Floors", "Baseline", "Ratio", "Added MB", "Gate"], table
        )
    )
    intro = (
        "A floor is the time of 250 bare products of 26×25 by 25×4096, in the same dtype, device "
        f"and run; here on {threads} CPU thread{'s' * (threads > 1)}. "
        f"The gate fails at {SLOWER:.2f} times the baseline, and targets on the growth of time "
        "allow the same factor for noise."
    )
    return Report("benchmarks", "Benchmarks", intro, options.record(), [], shown, results=cases)
