"""A run's results, in words, tables and plots."""

from typing import Any

from ..harness.exhibits import Exhibit, code, line, note, plot, table
from ._settings import MAX_LAYERS

Results = dict[str, Any]

BASELINES = {
    "zero": "Zero",
    "mean": "Mean of the context's outputs",
    "persistence": "Persistence (the frame before)",
}


def summary(results: Results) -> list[str]:
    gram = results["gram"]
    return [
        _accuracy(results),
        _depth_needed(results),
        f"Kernel: k_x {_kernel(results['kx'], results['sigma'])}, k_y "
        f"{_kernel(results['ky'], results['ky_sigma'])}; step {results['step']:.4g}.",
        f"Gram operator: rank {gram['rank']:,} of {gram['size']:,}, condition "
        f"{_condition(gram['condition'])}.",
        f"Theorem 3.1 on this data: {results['theorem']}.",
    ]


def exhibits(results: Results, picture: Exhibit) -> list[Exhibit]:
    shown = [note(f"⚠ {warning}") for warning in results["warnings"]]
    if errors := results["errors"]:
        rows = [[_method(results), errors["prediction"]]]
        rows += [["The BLUP", errors["blup"]]] if results["layers"] else []
        rows += [[label, errors[name]] for name, label in BASELINES.items() if name in errors]
        shown.append(table("Mean relative L² error", ["Predictor", "Error"], rows))
    return [
        *shown,
        picture,
        *_by_depth(results),
        *_choices(results),
        _gram(results),
        code("How the data were read", "\n".join(results["axes"])),
    ]


def _method(results: Results) -> str:
    return f"The transformer of depth {results['layers']:,}" if results["layers"] else "The BLUP"


def _kernel(name: str, sigma: float | None) -> str:
    return name if sigma is None else f"{name} of width {sigma:.4g}"


def _condition(value: float | None) -> str:
    return "infinite" if value is None else f"{value:.3g}"


def _accuracy(results: Results) -> str:
    if errors := results["errors"]:
        baselines = ", ".join(f"{name} {errors[name]:.3g}" for name in BASELINES if name in errors)
        return (
            f"{_method(results)} has a mean relative L² error of {errors['prediction']:.3g} "
            f"(baselines: {baselines})."
        )
    estimate = results["leave_one_out_error"]
    return (
        f"{_method(results)} is not scored, since there are no true outputs, or all are zero."
        + ("" if estimate is None else f" The BLUP's leave-one-out error is {estimate:.3g}.")
    )


def _depth_needed(results: Results) -> str:
    within = f"within {100 * results['tolerance']:g}% of the BLUP"
    if results["depth_needed"] is None:
        return (
            f"No depth up to {results['by_depth']['depth'][-1]:.0e} comes {within}; a smaller "
            "--ky-sigma or --sigma converges sooner."
        )
    beyond = " That is more than --layers runs." * (results["depth_needed"] > MAX_LAYERS)
    return f"A depth of {results['depth_needed']:,} comes {within}.{beyond}"


def _by_depth(results: Results) -> list[Exhibit]:
    curves, needed = results["by_depth"], results["depth_needed"]
    last = 100 * max(needed, results["layers"] or 1) if needed else curves["depth"][-1]
    depths = [depth for depth in curves["depth"] if depth <= last]
    gaps, ends = curves["gap"][: len(depths)], [depths[0], depths[-1]]
    lines, header, columns = [], ["Layers"], [[f"{depth:,}" for depth in depths]]
    title = "Distance by depth"
    if results["errors"]:
        errors, own = curves["error"][: len(depths)], results["errors"]["blup"]
        lines += [
            line("error", depths, errors),
            line("the BLUP's own", ends, [own] * 2, dashed=True),
        ]
        title = f"Error by depth, of which the BLUP's own is {own:.3g}"
        header += ["Error", "More layers remove"]
        columns += [errors, [error - own for error in errors]]
    lines += [
        line("distance from the BLUP", depths, gaps),
        line("tolerance", ends, [results["tolerance"]] * 2, dashed=True),
    ]
    rows = [
        row
        for depth, *row in zip(depths, *columns, gaps, strict=True)
        if depth == needed or str(depth).rstrip("0") == "1"
    ]
    return [
        plot("Error by depth", lines, x="layers", y="mean relative L² norm", log="xy"),
        table(title, [*header, "Distance from the BLUP"], rows),
    ]


def _choices(results: Results) -> list[Exhibit]:
    best: dict[str, list[Any]] = {}
    for candidate in results["candidates"]:
        best.setdefault(candidate["kx"], list(candidate.values()))
    return [
        table("Each k_x at its best width", ["k_x", "Width", "Leave-one-out error"], best.values()),
        note(f"{summary(results)[2]} The step is 1/λmax of the Gram operator."),
    ]


def _gram(results: Results) -> Exhibit:
    gram = results["gram"]
    return table(
        "The Gram operator" + (", in the worst window" if results["windows"] > 1 else ""),
        ["Part", "Rank", "Condition on its range"],
        [
            [
                "k_x",
                f"{gram['kx_rank']:,} of {gram['kx_size']:,}",
                _condition(gram["kx_condition"]),
            ],
            ["k_y", "full", _condition(gram["ky_condition"])],
            ["Whole", f"{gram['rank']:,} of {gram['size']:,}", _condition(gram["condition"])],
        ],
    )
