"""What the Gram operator and the fields say about how well the theory fits the data."""

import math
from dataclasses import dataclass

import numpy as np

from ..harness.tolerance import rounding
from ..kernels import SeparableKernel
from ._errors import norms
from ._select import NOISE_GAIN, KernelCandidate
from ._solve import FittedWindow
from ._space import has_seam
from .data import Array, PredictionTask

WEAK_ATTENTION = 0.1
KY_RATIO, KY_LOSS = 1.5, 0.05
"""k_y holds a transformer back if it multiplies the error by this much, and adds this much."""


@dataclass(frozen=True)
class GramSummary:
    """K̂ = K_x ⊗ k_y, so each mode of the grid has K_x's rank. Of many windows, the worst.

    A condition is that on the range. `coupling` is the median, over the context, of the attention
    that an input gives all the others, where it gives itself 1.
    """

    size: int
    rank: int
    condition: float
    kx_size: int
    kx_rank: int
    kx_condition: float
    ky_condition: float
    coupling: float


def describe_gram(kernel: SeparableKernel, windows: list[FittedWindow]) -> GramSummary:
    n, ranks, conditions, couplings = int(windows[0].context.counts.sum()), [], [], []
    for window in windows:
        kept = window.fit.values[window.fit.inverses() > 0]
        ranks.append(len(kept))
        conditions.append(float(kept[-1] / kept[0]) if len(kept) else math.inf)
        own = np.sqrt(window.table.diagonal())
        live, counts = own > 0, window.context.counts[own > 0]
        shares = np.abs(window.table[live][:, live]) / np.outer(own[live], own[live])
        couplings += list(np.repeat(shares @ counts - shares.diagonal(), counts))
    ky_condition, modes = float(kernel.symbol.max() / kernel.symbol.min()), kernel.grid.size
    return GramSummary(
        size=n * modes,
        rank=min(ranks) * modes,
        condition=max(conditions) * ky_condition,
        kx_size=n,
        kx_rank=min(ranks),
        kx_condition=max(conditions),
        ky_condition=ky_condition,
        coupling=float(np.median(couplings or [0])),
    )


def identity_warnings(gram: GramSummary) -> list[str]:
    if gram.kx_size == 1 or not gram.kx_rank or gram.coupling >= WEAK_ATTENTION:
        return []
    return [
        f"Attention is nearly the identity: a typical input gives all the others a weight of "
        f"{gram.coupling:.2g} in all, and itself 1. A prediction then ignores its input. "
        "Use a wider --sigma or another --kx, or give a context whose inputs lie closer together."
    ]


def far_query_warnings(attention: Array) -> list[str]:
    """For a k_x that gives an input a weight of 1 on itself, as all but the linear one do."""
    if not (far := int((attention < WEAK_ATTENTION).sum())):
        return []
    return [
        f"{far} of the {len(attention)} queries lie so far from the context that their "
        "predictions ignore them. Check that the query has the units and scaling of the context."
    ]


def noise_warning(chosen: KernelCandidate, smoothed: KernelCandidate) -> str:
    """`smoothed` is the chosen kernel with its best ridge."""
    return (
        f"The outputs look noisy: a ridge of {smoothed.ridge:.3g} lowers the leave-one-out error "
        f"from {chosen.interpolant_error:.3g} to {smoothed.error:.3g}. "
        + "Leave out --ridge to have it chosen. " * (chosen.score > smoothed.score + NOISE_GAIN)
        + "A transformer has no ridge, so stop it at the recommended depth."
    )


def pair_warnings(task: PredictionTask, nearest: Array) -> list[str]:
    """`nearest` is each query's distance from the context."""
    if task.trajectories:
        return []
    warnings = []
    if task.truth is not None and (seen := int((nearest == 0).sum())):
        warnings.append(
            f"{seen} of the {len(nearest)} queries are inputs of the context, which flatters the "
            "error. Score other queries."
        )
    blank = (norms(task.windows.u[0]) == 0) & (norms(task.windows.f[0]) > 0)
    if blank.any():
        warnings.append(
            f"{blank.sum()} outputs of the context are all zero, though their inputs are not. If "
            "they were never written, leave them out with --samples."
        )
    return warnings


def ky_warnings(errors: dict[str, float], space: str, chosen: KernelCandidate) -> list[str]:
    """`errors` are those of validation at one depth. On `points`, k_y mixes nothing."""
    unmixed = errors["points"]
    error = errors.get("torus", unmixed) if space == "points" else errors[space]
    scale = chosen.error / chosen.score if chosen.score else 1  # Below 1 for a large mean.
    if not error > max(KY_RATIO * unmixed, unmixed + KY_LOSS * scale):
        return []
    figures = f"validation error is {error:.3g}, and {unmixed:.3g} with a k_y that mixes no points"
    if space == "points":
        return [
            "The outputs are read as a mesh with equal weights, though nothing but their values "
            "says so. On a line k_y, and not the depth, would hold the transformer back: there the "
            f"{figures}. Store any coordinates and weights with the fields, or pass --space points."
        ]
    return [
        f"k_y, and not the depth, holds the transformer back: its {figures}. Pass a smaller "
        "--ky-sigma, or --ky identity. If the outputs lie on a mesh, pass --space points."
    ]


def seam_warnings(task: PredictionTask, u: Array) -> list[str]:
    """For a transformer whose k_y smooths. `u` holds the context's outputs as they are fitted."""
    if task.outputs.layout.space != "torus" or not has_seam(u, task.grid):
        return []
    return [
        "The outputs look non-periodic: they jump or bend where opposite edges meet, and on the "
        "torus k_y mixes those edges. Leave out --space to have a box tried."
    ]


def radius_warnings(radius: Array, count: int, coverage: float, covered: float | None) -> list[str]:
    """`count` errors calibrated the radius, and it holds the share `covered` of the outputs."""
    if not np.isfinite(radius).all():
        return [
            f"The radius is infinite: the context gives {count} errors to calibrate on, too few "
            f"for a coverage of {coverage:g}. Give more distinct pairs or frames, or lower "
            "--coverage."
        ]
    # Three standard deviations, from the context's draw and the queries'.
    chance = 3 * math.sqrt(coverage * (1 - coverage) * (1 / count + 1 / len(radius)))
    if covered is None or covered >= coverage - chance:
        return []
    return [
        f"The radius covers {covered:.0%} of the true outputs, far from the {100 * coverage:g}% "
        "asked for, so do not rely on it. Check that the queries come from the context's source."
    ]


def baseline_warnings(errors: dict[str, float] | None) -> list[str]:
    if not errors:
        return []
    best = min(sorted(errors.keys() - {"prediction", "blup"}), key=errors.__getitem__)
    if errors["prediction"] <= errors[best] + math.sqrt(rounding(1)):
        return []
    better = errors["blup"] < errors[best]
    remedy = "another depth: see the recommended one" if better else "more pairs, or another kernel"
    return [f"The prediction is worse than the {best} baseline. It needs {remedy}."]
