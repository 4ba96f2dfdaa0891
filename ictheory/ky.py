"""The output kernels k_y of Appendix H, summed over periodic images and scaled to unit mass.

Any callable `(grid) -> symbol` serves as a k_y. The symbol has the grid's shape, in `fftn` order.
"""

from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor

from . import _validate
from .torus import Torus

__all__ = ["Gaussian", "Laplace", "OutputKernel"]

OutputKernel = Callable[[Torus], Tensor]


@dataclass(frozen=True)
class _Smoothing:
    sigma: float = 1 / 16

    def __post_init__(self) -> None:
        _validate.positive("The width sigma", self.sigma)


class Gaussian(_Smoothing):
    """exp(-|x - y|² / 2σ²), whose symbol is exp(-2π²σ²|ν|²)."""

    def __call__(self, grid: Torus) -> Tensor:
        return torch.exp(self._log_symbol(grid))

    def _log_symbol(self, grid: Torus) -> Tensor:
        return -(self.sigma**2) * grid.minus_laplacian() / 2


class Laplace(_Smoothing):
    """exp(-|x - y| / σ), whose symbol in d dimensions is (1 + 4π²σ²|ν|²)^(-(d+1)/2)."""

    def __call__(self, grid: Torus) -> Tensor:
        return (1 + self.sigma**2 * grid.minus_laplacian()).pow(-(len(grid.points) + 1) / 2)
