"""The input kernels k_x of Appendix H, and a plain RBF.

Any callable `(grid, f, g) -> (..., a, b)` on stacks of a and b fields serves as a k_x.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, ClassVar

import torch
from torch import Tensor, nn

from . import _validate
from ._pairs import FieldPairs, Pairs
from .space import Space

__all__ = ["RBF", "Energy", "GradientRBF", "InputKernel", "Laplacian", "Linear"]

InputKernel = Callable[[Space, Tensor, Tensor], Tensor]


class _BuiltIn(ABC):
    title: ClassVar[str]

    def __call__(self, grid: Space, f: Tensor, g: Tensor) -> Tensor:
        self._require(grid)
        return self._formula(FieldPairs(grid, f, g))

    def _require(self, grid: Space) -> None:
        if isinstance(getattr(self, "kind", self), GradientRBF):
            _validate.has_laplacian(grid, "kx.GradientRBF", "kx.RBF()")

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

    def __new__(cls, sigma: Any = None) -> Any:
        # torch trains, moves and saves only the parameters that a module holds.
        learned = isinstance(sigma, nn.Parameter)
        return LearnedWidth(cls(sigma.item()), sigma) if learned else super().__new__(cls)

    def __post_init__(self) -> None:
        _validate.positive("The width sigma", self.sigma)

    @staticmethod
    def gap(pairs: Pairs) -> Tensor:
        """What σ is a width of."""
        return pairs.distance()

    @staticmethod
    def profile(widths: Tensor) -> Tensor:
        """The kernel, at a gap of this many widths."""
        return torch.exp(-(widths**2) / 2)

    def _formula(self, pairs: Pairs) -> Tensor:
        return self.profile(self.gap(pairs) / self.sigma)


class LearnedWidth(nn.Module, _BuiltIn):
    """What `RBF(nn.Parameter(...))` and the like give. The width is |σ|, so training is free."""

    forward = _BuiltIn.__call__

    def __init__(self, kind: _WithWidth, sigma: nn.Parameter) -> None:
        super().__init__()
        self.kind, self.sigma = kind, sigma

    def _formula(self, pairs: Pairs) -> Tensor:
        gap = self.kind.gap(pairs)
        return self.kind.profile(gap / self.sigma.to(gap).abs())


class Laplacian(_WithWidth):
    """exp(-‖f - g‖ / σ)."""

    title = "Laplacian"

    @staticmethod
    def profile(widths: Tensor) -> Tensor:
        return torch.exp(-widths)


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
