"""What the Gram operator and the fields say about how well the theory fits the data."""

import math
from dataclasses import dataclass

import numpy as np

from ..harness.tolerance import rounding
from ..kernels import SeparableKernel
from ._errors import ENOUGH_ERRORS, norms
from ._select import KernelCandidate
from ._solve import FittedWindow
from .data import Array, PredictionTask

WEAK_ATTENTION = 0.1
SEAM_RATIO = 1.5
NOISE_GAIN = 0.01
"""A ridge that takes this much off the relative error is smoothing more than rounding."""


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
        f"{gram.coupling:.2g} in all, and itself 1. A new input is then predicted as nearly zero. "
        "Use a wider --sigma or another --kx, or give a context whose inputs lie closer together."
    ]


def far_query_warnings(attention: Array) -> list[str]:
    """For a k_x that gives an input a weight of 1 on itself, as all but the linear one do."""
    if not (far := int((attention < WEAK_ATTENTION).sum())):
        return []
    return [
        f"{far} of the {len(attention)} queries lie so far from the context that they are "
        "predicted as nearly zero. Check that the query has the units and scaling of the context."
    ]


def noise_warnings(chosen: KernelCandidate, smoothed: KernelCandidate, pairs: int) -> list[str]:
    """`smoothed` is the chosen kernel with its best ridge."""
    exact = chosen.interpolant_error
    if pairs < ENOUGH_ERRORS or not exact - smoothed.error > NOISE_GAIN:
        return []
    unused = chosen.error > smoothed.error + NOISE_GAIN
    return [
        f"The outputs look noisy: a ridge of {smoothed.ridge:.3g} "
        f"lowers the leave-one-out error from {exact:.3g} to {smoothed.error:.3g}. "
        + "Leave out --ridge to have it chosen. " * unused
        + "A transformer has no ridge, so stop it at the recommended depth."
    ]


def radius_warnings(radius: Array, count: int, coverage: float) -> list[str]:
    if np.isfinite(radius).all():
        return []
    return [
        f"The radius is infinite: the context gives {count} errors to calibrate on, too few for a "
        f"coverage of {coverage:g}. Give more distinct pairs or frames, or lower --coverage."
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


def seam_warnings(task: PredictionTask) -> list[str]:
    stacks = {
        "inputs": (task.windows.f, task.input_grid),
        "outputs": (task.windows.u, task.outputs.grid),
    }
    rough = [name for name, (stack, grid) in stacks.items() if _has_seam(stack, grid.point_axes)]
    if not rough:
        return []
    return [
        f"The {' and '.join(rough)} look non-periodic: they jump or bend where opposite edges "
        "meet. k_y wraps round, so a shallow transformer mixes those edges and needs more layers. "
        "The BLUP does not depend on k_y; a smaller --ky-sigma mixes less."
    ]


def _has_seam(stack: Array, axes: tuple[int, ...]) -> bool:
    """Whether, on some axis, first or second differences are largest by far across the edge."""
    floor = rounding(stack.size * np.abs(stack).max())
    for axis in axes:
        change = np.moveaxis(stack, axis, 0).reshape(stack.shape[axis], -1)
        for order in (1, 2):
            change = np.roll(change, -1, 0) - change
            sizes = norms(change)
            inside, across = sizes[:-order], sizes[-order:]
            if len(inside) and across.max() > SEAM_RATIO * inside.max() + floor:
                return True
    return False
