"""The output kernels k_y of Appendix H, scaled to unit mass. Each is a function of -Δ.

Any callable `(grid) -> symbol` serves as a k_y, with the modes in the order of the space's basis.
"""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor

from . import _validate
from .space import Space

__all__ = ["Gaussian", "Identity", "Laplace", "OutputKernel"]

OutputKernel = Callable[[Space], Tensor]


@dataclass(frozen=True)
class Identity:
    """No smoothing: the symbol is 1."""

    def __call__(self, grid: Space) -> Tensor:
        return torch.ones(grid.shape, dtype=torch.float64)


@dataclass(frozen=True)
class _Smoothing:
    sigma: float = 1 / 16

    def __post_init__(self) -> None:
        _validate.positive("The width sigma", self.sigma)

    def _levels(self, grid: Space) -> Tensor:
        """The symbol of -σ²Δ."""
        _validate.has_laplacian(grid, f"ky.{type(self).__name__}", "ky.Identity()")
        return self.sigma**2 * grid.minus_laplacian()


class Gaussian(_Smoothing):
    """exp(-|x - y|² / 2σ²), which is exp(σ²Δ / 2)."""

    def __call__(self, grid: Space) -> Tensor:
        return torch.exp(self._log_symbol(grid))

    def _log_symbol(self, grid: Space) -> Tensor:
        return -self._levels(grid) / 2


class Laplace(_Smoothing):
    """exp(-|x - y| / σ), which in d dimensions is (1 - σ²Δ)^(-(d+1)/2)."""

    def __call__(self, grid: Space) -> Tensor:
        return (1 + self._levels(grid)).pow(-(len(grid.points) + 1) / 2)
