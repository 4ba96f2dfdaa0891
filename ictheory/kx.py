"""The input kernels k_x of Appendix H, and a plain RBF.

Any callable `(grid, f, g) -> (..., a, b)` on stacks of a and b fields serves as a k_x.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

import torch
from torch import Tensor

from . import _validate
from ._pairs import FieldPairs, Pairs
from .torus import Torus

__all__ = ["RBF", "Energy", "GradientRBF", "InputKernel", "Laplacian", "Linear"]

InputKernel = Callable[[Torus, Tensor, Tensor], Tensor]


class _BuiltIn(ABC):
    title: ClassVar[str]

    def __call__(self, grid: Torus, f: Tensor, g: Tensor) -> Tensor:
        return self._formula(FieldPairs(grid, f, g))

    @abstractmethod
    def _formula(self, pairs: Pairs) -> Tensor: ...


@dataclass(frozen=True)
class Linear(_BuiltIn):
    """<f, g>."""

    title = "linear"

    def _formula(self, pairs: Pairs) -> Tensor:
        return pairs.inner()


@dataclass(frozen=True)
class _WithWidth(_BuiltIn):
    """exp(-gap² / 2σ²), unless a subclass says otherwise."""

    sigma: float = 1.0

    def __post_init__(self) -> None:
        _validate.positive("The width sigma", self.sigma)

    @staticmethod
    def gap(pairs: Pairs) -> Tensor:
        """What σ is a width of."""
        return pairs.distance()

    def _formula(self, pairs: Pairs) -> Tensor:
        return torch.exp(-((self.gap(pairs) / self.sigma) ** 2) / 2)


class Laplacian(_WithWidth):
    """exp(-‖f - g‖ / σ)."""

    title = "Laplacian"

    def _formula(self, pairs: Pairs) -> Tensor:
        return torch.exp(-self.gap(pairs) / self.sigma)


@dataclass(frozen=True)
class GradientRBF(_WithWidth):
    """exp(-‖∇f - ∇g‖² / 2σ²). The default σ = 2π matches σ = 1 on a field of frequency 1."""

    title = "gradient RBF"
    sigma: float = 2 * math.pi

    @staticmethod
    def gap(pairs: Pairs) -> Tensor:
        return pairs.gradient_distance()


class Energy(_WithWidth):
    """exp(-(‖f‖² - ‖g‖²)² / 2σ²)."""

    title = "energy"

    @staticmethod
    def gap(pairs: Pairs) -> Tensor:
        return pairs.energy_gap()


class RBF(_WithWidth):
    """exp(-‖f - g‖² / 2σ²)."""

    title = "RBF"


PAPER: dict[str, type[_BuiltIn]] = {
    "linear": Linear,
    "laplacian": Laplacian,
    "gradient-rbf": GradientRBF,
    "energy": Energy,
}
"""The paper's four, in its order, under the names that commands and stored results use."""

BY_NAME = PAPER | {"rbf": RBF}
