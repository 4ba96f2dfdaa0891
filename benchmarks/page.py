"""The benchmarks' report: targets, ratios and scaling."""

from ictheory.harness import exhibits
from ictheory.harness.report import Report

from .comparison import SLOWER, label_of
from .problems import DTYPES, KX

ARITHMETIC = {
    "layers": {size: size for size in (25, 250, 2500)},
    "points": {size: size for size in (400, 4096, 40960)},
    "pairs": {size: size * (size + 1) for size in (25, 80, 250)},
}


def targets(cases):
    """Each target's wording, measured value and limit."""
    floors = {label: case["floors"] for label, case in cases.items()}
    yield (
        "Forward pass, worst k_x and precision (floors)",
        max(floors[f"forward {kx} {dtype}"] for kx in KX for dtype in DTYPES),
        2,
    )
    yield (
        "Forward and backward pass, worst k_x (floors)",
        max(floors[f"training {kx}"] for kx in KX),
        15,
    )
    yield "Training a batch of 32 (peak MB)", cases["training a batch of 32"]["peak_mb"], 2000
    # One state of the paper's size takes 0.85 MB.
    yield (
        "Memory added by going from 250 to 2,500 layers (MB)",
        cases["layers 2500"]["added_mb"] - cases["layers 250"]["added_mb"],
        8.5,
    )
    for axis, work in ARITHMETIC.items():
        small, large = (25, 250) if axis == "pairs" else list(work)[1:]
        growth = floors[f"{axis} {large}"] / floors[f"{axis} {small}"]
        yield (
            f"Ten times the {axis} (time ratio, against the arithmetic's)",
            growth,
            work[large] / work[small],
        )
    if "blup auto" in cases:
        yield (
            "BLUP against GPyTorch's exact solve (time ratio)",
            floors["blup auto"] / floors["blup by gpytorch"],
            1,
        )
        yield (
            "Iterate at depth 10⁶ against depth 10 (time ratio)",
            floors["iterate 1000000"] / floors["iterate 10"],
            SLOWER,
        )
        yield (
            "Reference with 250 pairs, mode by mode (peak MB)",
            cases["250 pairs mode by mode"]["peak_mb"],
            2000,
        )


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


def benchmark_report(rows, cases, options, threads):
    alarms = [f"{row.label} ({row.problem})" for row in rows if row.problem]
    shown = [
        exhibits.note(
            f"✗ Alarms: {'; '.join(alarms)}." if alarms else "✓ No regression against the baseline."
        )
    ]
    if all(row.now for row in rows):
        labelled = {label_of(name): case for name, case in cases.items()}
        met = [
            [name, round(value, 3), round(limit, 2), "✓ met" if value <= limit else "✗ missed"]
            for name, value, limit in targets(labelled)
        ]
        shown.append(exhibits.table("Targets", ["Work", "Measured", "At most", "Result"], met))
        shown += [scaling_plot(axis, labelled) for axis in ARITHMETIC]
    table = [
        [
            row.label,
            row.now and row.now["floors"],
            row.then and row.then["floors"],
            row.change,
            row.now and round(row.now["added_mb"]),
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
        f"and run; here on {threads} CPU thread(s). "
        f"The gate fails at {SLOWER:.2f} times the baseline."
    )
    return Report("benchmarks", "Benchmarks", intro, options.record(), [], shown, results=cases)
