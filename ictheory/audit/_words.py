"""An audit's finding, and whatever qualifies it, in words."""

from collections.abc import Iterator
from typing import Any

from . import _grading, _readout
from ._choice import CONTAINED_IN, MOST_NOISE, NEGLIGIBLE, TOLERATED
from ._fitting import ROUNDING

AuditResults = dict[str, Any]

DIVERGED = 100
"""The distance from the BLUP, over its size, at which the limit would hide the BLUP itself."""

TITLES = {
    "blup": "the best linear predictor (BLUP)",
    "descent": "gradient descent",
    "conjugate-gradient": "conjugate gradients",
    "newton": "Newton-Schulz iteration",
    "momentum": "descent with momentum",
    "preconditioned": "descent in another kernel than the task's",
    "gd++": "GD++, which is descent that also transforms the inputs",
}


def sentences(results: AuditResults) -> list[str]:
    """The finding, and then whatever qualifies it."""
    return [_finding(results), *_remarks(results)]


def _finding(results: AuditResults) -> str:
    name, closest, candidates = results["algorithm"], results["closest"], results["candidates"]
    start, limit = f"Algorithm: {name}.", percent(results["limit"])
    if closest is None:
        return f"{start} Every candidate is ruled out.{_ruled_out(results)}"
    low, high = map(percent, results["interval"])
    share = f"{percent(results['unexplained'])} of the path unexplained"
    share += f" (95% interval {low} to {high})"
    if name in candidates:
        form = candidates[name]["form"]
        finding = f"{start} The layers run {TITLES[name]}: {form}. That leaves {share}."
        return " ".join([finding, *_caveats(results)])
    if name == "inconclusive":
        return (
            f"{start} The closest candidate, {closest}, leaves {share}. The limit is {limit}, and "
            f"{results['windows']:,} windows, which is the budget, do not decide."
        )
    if objection := _ruled_out(results):
        return f"{start}{objection} Of the others, {closest} leaves {share}. The limit is {limit}."
    return f"{start} The closest candidate, {closest}, leaves {share}. The limit is {limit}."


def _caveats(results: AuditResults) -> Iterator[str]:
    """What a reader of the name alone would get wrong."""
    name, candidates = results["algorithm"], results["candidates"]
    descent = candidates["descent"]
    within = not descent["objection"] and descent["interval"][1] <= results["limit"]
    if within and name in CONTAINED_IN["descent"]:
        yield (
            "In effect it is plain descent, which is within the limit too, and leaves "
            f"{percent(descent['unexplained'])}."
        )
    if (distance := results["layers"]["distance_from_blup"][-1]) is None or distance > DIVERGED:
        yield "But the layers diverge, so their largest mode hides what they do in the others."
    elif distance > 0.9:  # An untrained model is near 1, on either side.
        yield "But the last layer is little or no closer to the BLUP than a prediction of zero."


def _ruled_out(results: AuditResults) -> str:
    """Why the table's closest candidate is not `closest`, if it is not."""
    scored = {n: c for n, c in results["candidates"].items() if c["unexplained"] is not None}
    name = min(scored, key=lambda name: scored[name]["unexplained"], default=None)
    if name is None or not scored[name]["objection"]:
        return ""
    return (
        f" The closest candidate, {name}, leaves {percent(scored[name]['unexplained'])}, but is "
        f"ruled out: {scored[name]['objection']}."
    )


def _remarks(results: AuditResults) -> Iterator[str]:
    name, candidates, noise = results["algorithm"], results["candidates"], results["noise"]
    if others := results["indistinguishable"]:
        yield (
            f"⚠ These windows cannot tell {name} from {' or '.join(others)}, so the simplest is "
            "named. More layers, or windows with more pairs, may tell them apart."
        )
    if name == "inconclusive":
        yield "A larger number of windows raises the budget."
    if results["refined"]:
        left = percent(candidates["preconditioned"]["unexplained"])
        yield f"The layers' kernels differ slightly from the task's. Their own leave {left}."
    elif name in candidates and results["unexplained"] > 2 * noise + NEGLIGIBLE:
        yield "The fit is close but not exact: it leaves more than the model's noise explains."
    yield from _learned(results)
    if any(step < -2 * error for step, error in _steps(results)):
        yield "⚠ Some steps are negative: those layers climb the loss."
    if name == "none" and results["negated"]:
        yield "⚠ Minus the answer is far closer to the BLUP. Return the prediction, not the slot."
    if name == "none" and results["closest"] == "blup" and results["condition"] > 1e6:
        yield (
            f"⚠ K̂ has a condition number near {results['condition']:.0e} on these windows, so the "
            "BLUP itself depends on rounding. Use fewer pairs."
        )
    if name == "none" and results["closest"] == "conjugate-gradient" and noise > TOLERATED:
        yield (
            "⚠ Rounding delays deep runs of conjugate gradients, and differently in each "
            "implementation. Audit the first layers alone, or run the model in float64."
        )
    if results["grading"]:
        yield from _grading.sentences(results["grading"])
    if results["readout"]:
        missed = None if name in candidates else results["unexplained"]
        yield from _readout.sentences(results["readout"], missed)
    if count := results["skipped_layers"]:
        yield f"The first {count} of the layers predict zero, and were left out of the fits."
    if noise > NEGLIGIBLE:
        warning = "⚠ " * (noise > MOST_NOISE)
        yield f"{warning}The model's noise between calls is {percent(noise)} of the path."
    kind, gap = "linear" if results["linear"] else "not linear", results["nonlinearity"] ** 0.5
    yield (
        f"The model is {kind} in the outputs: superposing two tasks has a relative error of "
        + f"{gap:.2g}"
        + (", which its noise explains." if results["linear"] and gap > 0.01 else ".")
    )
    pairs = " to ".join(dict.fromkeys(str(end(results["pairs"])) for end in (min, max)))
    yield (
        f"This holds on {results['windows']:,} windows of {pairs} pairs, half for fitting and half "
        f"for scoring. The table of layers rests on {results['layers']['windows']:,}, where "
        f"the BLUP's own error is {results['blup_error']:.3g}."
    )


def _learned(results: AuditResults) -> Iterator[str]:
    name, candidates = results["algorithm"], results["candidates"]
    fit = candidates.get(name, {})
    if not fit.get("hermitian", True):
        yield (
            "⚠ The model's kernel is not Hermitian, as when W_q and W_k differ: it differs from "
            f"its adjoint by {percent(fit['asymmetry'] ** 0.5)} of its size. The layers follow the "
            "recursion of descent, but it descends no loss."
        )
    if results.get("learned") == "A" and min(results["cosines"]["covariance"]) < 0:
        yield "⚠ In some layers, fᵀA f is negative on average over the inputs: they climb the loss."
    if "without_mixing" in fit:
        yield f"Without the blocks that mix, GD++ leaves {percent(fit['without_mixing'])}."
    if "gammas" in fit and "weighs by" not in fit["form"]:
        weight = "fᵀA f_i" if "linear_attention" in fit else "k_x(f, f_i)"
        yield f"Each layer takes γ Σ_i w_i f_i from every input f, where w_i = {weight}."
    if cosines := results.get("cosines"):
        meaning = (
            "Each layer adds Σ_i (fᵀA f_i) k_y * r_i, for the query f and the residuals r_i."
            if results["learned"] == "A"
            else "Each layer applies k_x to W_q f and W_k f_i."
        )
        yield (
            f"{meaning} Σ is the second moment of the windows' inputs. It has rank "
            f"{cosines['rank']:,}, and the cosine to Σ⁻¹ is taken on its range."
        )
    if cosines and cosines["condition"] > 1e3:
        yield (
            f"Σ has the condition number {cosines['condition']:.0e}, so the cosines give weight to "
            "directions that the inputs hardly hold, and that training may not have reached."
        )
    if "output_symbols" in results:
        yield "In place of k_y, the layers apply multipliers of their own: see output_symbols."


def _steps(results: AuditResults) -> Iterator[tuple[float, float]]:
    fit = results["candidates"].get(results["algorithm"], {})
    return zip(fit.get("steps", []), fit.get("step_errors", []), strict=False)


def percent(share: float) -> str:
    if share < ROUNDING:
        return "0%"
    return f"{100 * share:.0f}%" if 0.1 <= share < 1e3 else f"{100 * share:.2g}%"
