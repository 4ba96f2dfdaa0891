"""The operators W_q, W_k and the blocks of W_v. Each object holds one operator for every layer."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from functools import partial
from itertools import repeat
from typing import Any

import torch
from torch import Tensor, nn

from . import _validate
from .space import Space

__all__ = ["BlockValue", "Dense", "Multiplier", "Scalar", "Weight", "inverse_sqrt"]

FieldMap = Callable[[Tensor], Tensor]


class Weight(nn.Module, ABC):
    """One linear operator for each layer, stored in the parameter `values`."""

    def __init__(self, values: Tensor, shape: tuple[int, ...]) -> None:
        super().__init__()
        if values.shape[1:] != shape or values.ndim == 0 or not values.is_floating_point():
            raise ValueError(
                f"{type(self).__name__} takes a real floating-point tensor of shape "
                f"{('layers', *shape)}; got {values.dtype} of shape {tuple(values.shape)}."
            )
        _validate.finite("A weight", values)
        self.values = nn.Parameter(values.detach().clone())

    def __len__(self) -> int:
        return len(self.values)

    def operators(self, like: Tensor) -> Iterator[FieldMap]:
        """Each layer's operator on fields, in the dtype and on the device of `like`."""
        return (partial(self._act, layer) for layer in self.values.to(like).unbind())

    @abstractmethod
    def _act(self, layer: Tensor, fields: Tensor) -> Tensor: ...

    def _move_to(self, grid: Space) -> None:
        if (own := getattr(self, "grid", grid)) != grid:
            raise ValueError(
                f"A {type(self).__name__} weight is tied to the points of {own}. Only Scalar and "
                "Multiplier weights go to another resolution."
            )


class Scalar(Weight):
    """c_ℓ I, from values of shape (layers,)."""

    def __init__(self, values: Tensor) -> None:
        super().__init__(values, ())

    def _act(self, layer: Tensor, fields: Tensor) -> Tensor:
        return layer * fields


class Multiplier(Weight):
    """A multiplier R_ℓ of the modes, from real values Re R - Im R of shape (layers, *shape).

    On the torus a real operator has Re R even and Im R odd, so the one real array holds both and
    every entry has an effect. Elsewhere R is real. Ones are the identity, and the sum of products
    of two arrays is the operators' Hilbert-Schmidt inner product.
    """

    def __init__(self, grid: Space, values: Tensor) -> None:
        super().__init__(values, grid.shape)
        self.grid = grid

    def _act(self, layer: Tensor, fields: Tensor) -> Tensor:
        return self.grid.multiply(self.grid.symbol_of(layer), fields)

    def _move_to(self, grid: Space) -> None:
        if grid != self.grid:
            values = self.grid.carry(self.values.detach(), grid).contiguous()
            self.grid, self.values = grid, nn.Parameter(values, self.values.requires_grad)


class Dense(Weight):
    """Any operator on a small grid, from matrices of shape (layers, size, size)."""

    def __init__(self, grid: Space, values: Tensor) -> None:
        super().__init__(values, (grid.size, grid.size))
        self.grid = grid

    def _act(self, layer: Tensor, fields: Tensor) -> Tensor:
        return self.grid.unflatten(self.grid.flatten(fields) @ layer.T)


class BlockValue(nn.ModuleDict):
    """W_v = [[ff, fu], [uf, uu]], acting on a pair (f, u). A block that is left out is zero."""

    def __init__(
        self,
        *,
        uu: Weight | None = None,
        ff: Weight | None = None,
        fu: Weight | None = None,
        uf: Weight | None = None,
    ) -> None:
        blocks = {"ff": ff, "fu": fu, "uf": uf, "uu": uu}
        super().__init__({name: block for name, block in blocks.items() if block is not None})
        if not self:
            raise ValueError("W_v needs at least one block, as in BlockValue(uu=Scalar(values)).")


def operators_of(weight: Weight | None, layers: int, like: Tensor) -> Iterator[FieldMap]:
    """`weight.operators(like)`, where no weight is the identity."""
    return repeat(nn.Identity(), layers) if weight is None else weight.operators(like)


def inverse_sqrt(covariance: Tensor) -> Tensor:
    """Σ^-½ of a symmetric positive matrix, with finite gradients at repeated eigenvalues."""
    _validate.finite("The covariance", covariance)
    symmetric = (covariance + covariance.mT) / 2
    root: Tensor = _InverseSqrt.apply(symmetric)  # type: ignore[no-untyped-call]
    return root


class _InverseSqrt(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, matrix: Tensor) -> Any:
        values, vectors = torch.linalg.eigh(matrix)
        if not (values > 0).all():
            raise ValueError("Σ^-½ needs positive eigenvalues. Restrict Σ to its range first.")
        ctx.save_for_backward(roots := values.sqrt()[..., None, :], vectors)
        return vectors / roots @ vectors.mT

    @staticmethod
    @torch.autograd.function.once_differentiable
    def backward(ctx: Any, gradient: Tensor) -> Any:
        roots, vectors = ctx.saved_tensors
        # The divided differences of λ^-½, in a form that never divides by a gap.
        slopes = -1 / (roots * roots.mT * (roots + roots.mT))
        return vectors @ (slopes * (vectors.mT @ gradient @ vectors)) @ vectors.mT
