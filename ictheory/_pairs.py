"""What the built-in k_x measure on every pair of fields, computed without cancellation."""

import math
from typing import Protocol

import torch
from torch import Tensor

from ._placement import is_traced, kept
from .points import Points
from .space import Space

LONG_ROW = 1024
"""On a CPU, `pdist` is vectorised and `cdist` is not. From this size on, that pays."""


class Pairs(Protocol):
    """Each method gives a (..., a, b) table over the pairs (f_i, g_j)."""

    def inner(self) -> Tensor:
        """<f, g>."""

    def distance(self) -> Tensor:
        """‖f - g‖."""

    def gradient_distance(self) -> Tensor:
        """‖∇f - ∇g‖."""

    def energy_gap(self) -> Tensor:
        """‖f‖² - ‖g‖²."""


def unit_of(rows: Tensor) -> Tensor:
    """A power of two near the largest entry. Dividing by it is exact, and squares stay in range."""
    peak = rows.detach().abs().amax((-2, -1), keepdim=True)
    return torch.where(peak > 0, peak / torch.frexp(peak).mantissa / 2, 1)


def smallest(rows: Tensor) -> Tensor:
    """The row of least norm. Subtracting it removes a shared offset, and swamps no other row."""
    rows = rows.detach()
    return rows.take_along_dim(rows.square().sum(-1, keepdim=True).argmin(-2, keepdim=True), -2)


@kept
def _gradient_gains(grid: Space, device: torch.device, dtype: torch.dtype) -> Tensor:
    """The symbol of |∇|, kept so that no layer copies it to the device."""
    return grid.minus_laplacian().sqrt().to(device, dtype)


def _among(rows: Tensor) -> Tensor:
    """The distances above the diagonal."""
    i, j = torch.triu_indices(len(rows), len(rows), 1, device=rows.device)
    return rows.new_zeros(len(rows), len(rows)).index_put_((i, j), torch.pdist(rows))


class FieldPairs:
    """The pairs of two stacks of fields."""

    def __init__(self, grid: Space, f: Tensor, g: Tensor) -> None:
        f, g = grid.flatten(f), grid.flatten(g)
        batch = torch.broadcast_shapes(f.shape[:-2], g.shape[:-2])
        # One stack, so that a field which is in both gets the same rounding in both.
        rows = torch.cat([f.expand(*batch, -1, -1), g.expand(*batch, -1, -1)], -2)
        self.grid, self.count, self.unit = grid, f.shape[-2], unit_of(rows)
        self.rows = rows / self.unit

    def inner(self) -> Tensor:
        f, g = self._split(self._weighed(self.rows))
        return f @ g.mT / self.grid.size * self.unit * self.unit

    def distance(self) -> Tensor:
        if not isinstance(self.grid, Points):
            return self._distance(self.rows)
        return self._distance(self._weighed(self.rows - self._centre()))  # Weighing rounds.

    def gradient_distance(self) -> Tensor:
        modes = self.grid.analyse(self.grid.unflatten(self.rows - self._centre()))
        gains = _gradient_gains(self.grid, modes.device, modes.dtype)
        return self._distance(self.grid.flatten(modes * gains))

    def energy_gap(self) -> Tensor:
        centre = self._centre()
        below, above = map(self.grid.unflatten, (self.rows - centre, self.rows + centre))
        f, g = self._split(self.grid.inner(below, above)[..., None])
        return (f - g.mT) * self.unit * self.unit

    def _centre(self) -> Tensor:
        return smallest(self._split(self.rows)[1])

    def _weighed(self, rows: Tensor) -> Tensor:
        return self.grid.flatten(self.grid.weighed(self.grid.unflatten(rows)))

    def _split(self, rows: Tensor) -> tuple[Tensor, Tensor]:
        return rows[..., : self.count, :], rows[..., self.count :, :]

    def _distance(self, rows: Tensor) -> Tensor:
        # True differences: ‖f‖² + ‖g‖² - 2<f, g> would lose half the digits of a small distance.
        count, size = rows.shape[-2:]
        # `pdist` also measures each stack within itself, which is much waste if one is far larger.
        alike = count <= 4 * min(self.count, count - self.count)
        if rows.is_cpu and size >= LONG_ROW and alike and not is_traced(rows):
            table = torch.stack([_among(one) for one in rows.reshape(-1, count, size)])
            table = table.view(*rows.shape[:-1], count)[..., : self.count, self.count :]
        else:
            table = torch.cdist(*self._split(rows), compute_mode="donot_use_mm_for_euclid_dist")
        return table / math.sqrt(self.grid.size) * self.unit
