"""What each layer of a trained §5.3 model has learned, read from its weights."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from matplotlib.colors import SymLogNorm
from matplotlib.figure import Figure
from torch import Tensor

from .. import sampling
from ..torus import Torus
from ._training import leading_modes, mean_cosine
from ._trials import Numbers

EXCITED_ENERGY = 0.99
"""The excited modes are those that hold this share of the inputs' energy."""


def multipliers(grid: Torus, run: Numbers) -> Tensor:
    """The complex R of all queries and then all keys, of shape (stages, 2 · layers, *shape)."""
    values = torch.from_numpy(np.concatenate([run["query.values"], run["key.values"]], 1)).double()
    return torch.complex(grid.reflect(values) + values, grid.reflect(values) - values) / 2


def symbols(grid: Torus, name: str, run: Numbers) -> Tensor:
    """Each layer's W_q*W_k, less what the k_x of this name cannot see: (stages, layers, *shape)."""
    query, key = multipliers(grid, run).chunk(2, 1)
    product = query.conj() * key
    if name == "linear":  # A sign can move between r_ℓ and W_q.
        return -torch.from_numpy(run["value.uu.values"])[..., None, None] * product
    return product.abs().to(product) if name == "energy" else product


def mode_sets(grid: Torus) -> dict[str, Tensor]:
    """Masks of the grid's shape. The constant mode has no variance, and is in neither."""
    variance = sampling.field_covariance(grid)
    excited = leading_modes(variance.flatten(), EXCITED_ENERGY)
    return {"excited": grid.unflatten(excited), "all": variance > 0}


def precision(grid: Torus) -> Tensor:
    """The symbol of Σ⁻¹. It is infinite on the constant mode."""
    return 1 / sampling.field_covariance(grid)


def cosine(left: Tensor, right: Tensor, modes: Tensor) -> float:
    """The mean Hilbert-Schmidt cosine, on these modes, between two stacks of multipliers."""
    rows = (torch.view_as_real(stack[:, modes].to(torch.complex128)) for stack in (left, right))
    return mean_cosine(*(row.flatten(1) for row in rows))


def agreement(layers: Tensor, modes: Tensor) -> float:
    """The mean cosine between two different layers."""
    return (len(layers) * cosine(layers, layers, modes) - 1) / (len(layers) - 1)


def figure(grid: Torus, learned: Mapping[str, Tensor], layers: Sequence[int]) -> Figure:
    """The real parts of these layers' symbols, with a row for each k_x, over I and Σ⁻¹."""
    variance = sampling.field_covariance(grid)
    rows = {name: list(stack[list(layers)].real) for name, stack in learned.items()}
    rows["to compare"] = [torch.ones_like(variance), precision(grid)]
    drawn = Figure(figsize=(4.6, 7.6), dpi=110, layout="constrained")
    axes = drawn.subplots(len(rows), len(layers), subplot_kw={"xticks": [], "yticks": []})
    scale = SymLogNorm(linthresh=1, vmin=-1000, vmax=1000)
    for panels, (name, row) in zip(axes, rows.items(), strict=True):
        panels[0].set_ylabel(name)
        for panel, symbol in zip(panels, row, strict=False):
            unit = symbol[variance == variance.max()].abs().mean()
            shown = np.fft.fftshift((symbol / unit).where(variance > 0, torch.nan).numpy())
            image = panel.imshow(shown, "RdBu_r", norm=scale, interpolation="nearest")
            panel.set_facecolor("0.6")
        for panel in panels[len(row) :]:
            panel.set_axis_off()
    titles = [*(f"layer {layer + 1}" for layer in layers), "I", "Σ⁻¹"]
    for panel, title in zip([*axes[0], *axes[-1, :2]], titles, strict=True):
        panel.set_title(title, fontsize=11)
    ticks = [-1000, -100, -10, -1, 0, 1, 10, 100, 1000]
    bar = drawn.colorbar(image, ax=axes, location="bottom", aspect=30, pad=0.015, extend="both")
    bar.set_ticks(ticks, labels=[str(tick) for tick in ticks])
    return drawn
