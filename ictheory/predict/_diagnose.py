"""What the Gram operator and the fields say about how well the theory fits the data."""

import math
from dataclasses import dataclass

import numpy as np
import torch

from ..harness.tolerance import rounding
from ..kernels import SeparableKernel
from ._files import Array
from ._task import Windows

WEAK_ATTENTION = 0.1
SEAM_RATIO = 1.5


@dataclass(frozen=True)
class Gram:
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


def describe_gram(kernel: SeparableKernel, contexts: Array) -> Gram:
    n, ranks, conditions, couplings = contexts.shape[1], [], [], []
    for f in torch.from_numpy(contexts):
        table = kernel.weights(f, f).numpy()
        values = np.linalg.eigvalsh(table)
        kept = values[values > rounding(n * values[-1])]
        ranks.append(len(kept))
        conditions.append(float(kept[-1] / kept[0]) if len(kept) else math.inf)
        own = np.sqrt(table.diagonal())
        live = own > 0
        shares = np.abs(table[live][:, live]) / np.outer(own[live], own[live])
        couplings += list(shares.sum(1) - shares.diagonal())
    ky_condition, modes = float(kernel.symbol.max() / kernel.symbol.min()), kernel.grid.size
    return Gram(
        size=n * modes,
        rank=min(ranks) * modes,
        condition=max(conditions) * ky_condition,
        kx_size=n,
        kx_rank=min(ranks),
        kx_condition=max(conditions),
        ky_condition=ky_condition,
        coupling=float(np.median(couplings or [0])),
    )


def identity_warnings(gram: Gram) -> list[str]:
    if gram.kx_size == 1 or not gram.kx_rank or gram.coupling >= WEAK_ATTENTION:
        return []
    return [
        f"Attention is nearly the identity: a typical input gives all the others a weight of "
        f"{gram.coupling:.2g} in all, and itself 1. A new input is then predicted as nearly zero. "
        "Use a wider --sigma or another --kx, or give a context whose inputs lie closer together."
    ]


def reach_warnings(kernel: SeparableKernel, windows: Windows) -> list[str]:
    """For a k_x that gives an input a weight of 1 on itself, as all but the linear one do."""
    stacks = zip(torch.from_numpy(windows.query), torch.from_numpy(windows.f), strict=True)
    attention = torch.cat([kernel.weights(query, f).sum(1) for query, f in stacks])
    if not (far := int((attention < WEAK_ATTENTION).sum())):
        return []
    return [
        f"{far} of the {len(attention)} queries lie so far from the context that they are "
        "predicted as nearly zero. Check that the query has the units and scaling of the context."
    ]


def seam_warnings(f: Array, u: Array) -> list[str]:
    """For contexts of shape (windows, n, *shape)."""
    rough = [name for name, stack in (("inputs", f), ("outputs", u)) if _has_seam(stack)]
    if not rough:
        return []
    return [
        f"The {' and '.join(rough)} look non-periodic: they jump or bend where opposite edges "
        "meet. k_y wraps round, so a shallow transformer mixes those edges and needs more layers. "
        "The BLUP does not depend on k_y; a smaller --ky-sigma mixes less."
    ]


def _has_seam(stack: Array) -> bool:
    """Whether, on some axis, first or second differences are largest by far across the edge."""
    floor = rounding(stack.size * np.abs(stack).max())
    for axis in range(2, stack.ndim):
        change = np.moveaxis(stack, axis, 0).reshape(stack.shape[axis], -1)
        for order in (1, 2):
            change = np.roll(change, -1, 0) - change
            sizes = np.linalg.norm(change, axis=1)
            inside, across = sizes[:-order], sizes[-order:]
            if len(inside) and across.max() > SEAM_RATIO * inside.max() + floor:
                return True
    return False
