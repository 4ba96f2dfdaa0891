"""The input kernels k_x of Appendix H.

Any callable `(grid, f, g) -> (..., a, b)` on stacks of a and b fields serves as a k_x.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

import torch
from torch import Tensor

from . import _validate
from ._pairs import FieldPairs, Pairs
from .torus import Torus

__all__ = ["Energy", "GradientRBF", "InputKernel", "Laplacian", "Linear"]

InputKernel = Callable[[Torus, Tensor, Tensor], Tensor]


class _BuiltIn(ABC):
    def __call__(self, grid: Torus, f: Tensor, g: Tensor) -> Tensor:
        return self._formula(FieldPairs(grid, f, g))

    @abstractmethod
    def _formula(self, pairs: Pairs) -> Tensor: ...


@dataclass(frozen=True)
class Linear(_BuiltIn):
    """<f, g>."""

    def _formula(self, pairs: Pairs) -> Tensor:
        return pairs.inner()


@dataclass(frozen=True)
class _WithWidth(_BuiltIn):
    sigma: float = 1.0

    def __post_init__(self) -> None:
        _validate.positive("The width sigma", self.sigma)


class Laplacian(_WithWidth):
    """exp(-‖f - g‖ / σ)."""

    def _formula(self, pairs: Pairs) -> Tensor:
        return torch.exp(-pairs.distance() / self.sigma)


@dataclass(frozen=True)
class GradientRBF(_WithWidth):
    """exp(-‖∇f - ∇g‖² / 2σ²). The default σ = 2π matches σ = 1 on a field of frequency 1."""

    sigma: float = 2 * math.pi

    def _formula(self, pairs: Pairs) -> Tensor:
        return torch.exp(-((pairs.gradient_distance() / self.sigma) ** 2) / 2)


class Energy(_WithWidth):
    """exp(-(‖f‖² - ‖g‖²)² / 2σ²)."""

    def _formula(self, pairs: Pairs) -> Tensor:
        return torch.exp(-((pairs.energy_gap() / self.sigma) ** 2) / 2)
